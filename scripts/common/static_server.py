"""Serve a built site on this machine as GitHub Pages would: under a path, gzipped, and open to any origin."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import unquote, urlsplit

PREFIX = "/oddsguide/"


@cache
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), compresslevel=6)


@contextmanager
def served(folder: Path) -> Iterator[str]:
    """Serve `folder`, which may be filled later, and yield its address."""

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def do_GET(self) -> None:
            address = unquote(urlsplit(self.path).path)
            if address.endswith("/"):
                address += "index.html"
            file = (folder / address.removeprefix(PREFIX)).resolve()
            if not (file.is_relative_to(folder.resolve()) and file.is_file()):
                self.send_error(404)
                return
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/octet-stream")
            self.send_header("Access-Control-Allow-Origin", "*")
            self.send_header("Cache-Control", "max-age=600")
            if "gzip" in self.headers.get("Accept-Encoding", "") and file.suffix != ".gz":
                content = _gzipped(file, file.stat().st_mtime_ns)
                self.send_header("Content-Encoding", "gzip")
            else:
                content = file.read_bytes()
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if self.command == "GET":
                self.wfile.write(content)

        do_HEAD = do_GET  # webR asks for the size of its lazy files, and hangs without an answer.

        def handle(self) -> None:
            with suppress(ConnectionError):
                super().handle()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{PREFIX}"
        finally:
            server.shutdown()
