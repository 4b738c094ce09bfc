"""Connect the guide to MkDocs: pass each page to the extension, and add the generated files."""

import gc
import logging
import re
from pathlib import Path

from jinja2 import Environment, FileSystemBytecodeCache
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import Abort
from mkdocs.livereload import LiveReloadServer
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils import write_file
from watchdog.observers.polling import PollingObserver

from scripts.builder import stylesheet
from scripts.builder.freshness import Sources
from scripts.builder.site_files import arrange, is_excluded
from scripts.builder.theme_values import theme_values
from scripts.common import assets, chromium, runtimes
from scripts.common.paths import DOCS
from scripts.common.settings import SETTINGS
from scripts.extension import GuideExtension, as_input
from scripts.pages.page import load
from scripts.pages.source import PageError
from scripts.search import index, library

_menu: list[Page] = []
_command: list[str] = []
_sources: list[Sources] = []
# Kept between the partial builds of `make serve`.
_searchable: dict[str, index.Indexed | None] = {}


def _name_the_line(record: logging.LogRecord) -> bool:
    """MkDocs names the page with a broken link, but not the line."""
    found = re.match(r"Doc file '(.+?)' contains an? [\w ]*link '(.+?)'", record.getMessage())
    if found and (DOCS / found[1]).exists():
        before = (DOCS / found[1]).read_text("utf-8").split(f"({found[2]})")
        line = before[0].count("\n") + 1 if len(before) > 1 else 1
        record.msg, record.args = f"docs/{found[1]}:{line}: {record.getMessage()}", ()
    return True


logging.getLogger("mkdocs.structure.pages").addFilter(_name_the_line)


def _makes_pdfs(config: MkDocsConfig) -> bool:
    return _command != ["serve"] and bool(chromium.executable()) and not is_excluded("downloads/oddsguide.pdf", config)


def on_startup(command: str, dirty: bool) -> None:
    _command[:] = [command]
    # Nearly all that a build makes lasts to its end, so Python's frequent searches for garbage are wasted.
    gc.set_threshold(100_000)


def on_shutdown() -> None:
    gc.freeze()  # Or Python would spend a second collecting it all on the way out.


def on_config(config: MkDocsConfig) -> None:
    config.markdown_extensions.append(GuideExtension(offers_pdfs=_makes_pdfs(config)))  # type: ignore[arg-type]
    config.site_url, config.repo_url = SETTINGS.public_url, SETTINGS.repo_url
    config.extra["guide"] = theme_values()
    if not (runtimes.folders() and library.folder()):
        logging.getLogger("mkdocs.oddsguide").info(
            "Without npm and a connection, there is no search and no Run button."
        )


def on_files(files: Files, config: MkDocsConfig) -> None:
    _sources[:] = [Sources()]
    arrange(files, config, _sources[0])


def on_env(env: Environment, config: MkDocsConfig, files: Files) -> None:
    # Otherwise `make serve` would compile the theme again for every saved page.
    env.bytecode_cache = FileSystemBytecodeCache()


def on_nav(nav: Navigation, config: MkDocsConfig, files: Files) -> None:
    _menu[:] = nav.pages
    for page in nav.pages:
        # A partial build does not read every page, so a section's opening page takes the section's title.
        if page.is_index and page.parent:
            page.title = page.parent.title


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    return as_input(page.file.src_uri, page.file.content_string)


def on_page_content(html: str, page: Page, config: MkDocsConfig, files: Files) -> None:
    # MkDocs does not see the anchors in finished HTML, such as those of terms and widgets.
    page.present_anchor_ids = set(re.findall(r' id="([^"]+)"', html))
    _searchable[page.file.src_uri] = index.indexed(load(page.file.src_uri), html)


def on_post_build(config: MkDocsConfig) -> None:
    _sources[0].mark_as_built()
    for name, text in index.files(_searchable.values()).items():
        write_file(text.encode(), f"{config.site_dir}/{assets.FOLDER}{name}")
    if _makes_pdfs(config):
        from scripts.downloads.pdf import Part, write_pdfs

        parts = [Part(page.url, str(page.title), str((page.parent or page).title)) for page in _menu]
        write_pdfs(Path(config.site_dir), parts, stylesheet.for_page)


def on_serve(server: LiveReloadServer, config: MkDocsConfig, builder: object) -> None:
    # MkDocs looks for changes twice a second, which is longer than a page takes to build.
    watched = [config.docs_dir, config.config_file_path]
    for path in watched:
        server.unwatch(path)
    server.observer = PollingObserver(timeout=0.1)
    for path in watched:
        server.watch(path)


def on_build_error(error: Exception) -> None:
    if isinstance(error, PageError):
        raise Abort(f"The build stopped at {error}")
