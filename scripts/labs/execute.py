"""Run cells with mkdocs-jupyter. The build starts this as a process: a JSON list of sources in, their outputs out."""

import json
import sys
from base64 import b64decode
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from mkdocs_jupyter.nbconvert2 import nb2html
from selectolax.lexbor import LexborHTMLParser, LexborNode

from scripts.labs.cells import KERNEL


def _output(box: LexborNode) -> tuple[str, str]:
    """Return its kind, which is "drawing", "printed" or "other", and its text."""
    kind = box.attributes.get("data-mime-type")
    if kind == "image/svg+xml" and (image := box.css_first("img")):
        return "drawing", b64decode(str(image.attrs["src"]).partition(",")[2]).decode()
    if kind == "text/plain" and (printed := box.css_first(":not(.jp-OutputArea-executeResult) > pre")):
        return "printed", printed.text()
    return "other", box.text().strip()


def main() -> None:
    cells = [nbformat.v4.new_code_cell(source) for source in json.load(sys.stdin)]
    with TemporaryDirectory() as folder:
        nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=KERNEL), file := Path(folder, "lab.ipynb"))
        html = nb2html(str(file), execute=True, allow_errors=True)
    # A parser drops the first newline in a <pre>, which must not be one that the cell printed.
    boxes = LexborHTMLParser(html.replace("<pre>", "<pre>\n")).css(".jp-Notebook > .jp-Cell")
    json.dump([list(map(_output, box.css(".jp-OutputArea-output"))) for box in boxes], sys.stdout)


if __name__ == "__main__":
    main()
