"""Turn MkDocs's list of files into ours: what ships, what is generated, and what must be made again."""

import re
from collections.abc import Callable
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.utils import write_file

from scripts.builder.freshness import Sources
from scripts.downloads.generated import generated_files
from scripts.labs import cells
from scripts.labs.run import start

_NOT_SHIPPED = re.compile(r".*\.py|assets/(?!mark\.svg|fonts/OFL\.txt).*")


class _Generated(File):
    """A file that is made only when the pages are done, and only if it is out of date."""

    def __init__(self, path: str, config: MkDocsConfig, make: Callable[[], str | bytes], *, is_stale: bool) -> None:
        super().__init__(path, None, config.site_dir, use_directory_urls=True, inclusion=InclusionLevel.NOT_IN_NAV)
        self._make, self._is_stale = make, is_stale

    def copy_file(self, dirty: bool = False) -> None:
        if self._is_stale or not dirty:
            content = self._make()
            write_file(content.encode() if isinstance(content, str) else content, self.abs_dest_path)


def is_excluded(path: str, config: MkDocsConfig) -> bool:
    return bool(config.exclude_docs and config.exclude_docs.match_file(path))


def arrange(files: Files, config: MkDocsConfig, sources: Sources) -> None:
    pages = [page for page in files.documentation_pages() if not is_excluded(page.src_uri, config)]
    _start_labs(files, pages)
    for page in pages:
        if sources.have_changed(page.src_uri):
            # Text held in memory counts as modified, so `make serve` builds the page again.
            text = page.content_string
            page.content_string = text
    for file in list(files):
        if _NOT_SHIPPED.fullmatch(file.src_uri):
            files.remove(file)
    for path, make in generated_files().items():
        if is_excluded(path, config):
            continue
        if isinstance(make, Path):
            files.append(File.generated(config, path, abs_src_path=str(make), inclusion=InclusionLevel.NOT_IN_NAV))
        else:
            files.append(_Generated(path, config, make, is_stale=sources.have_changed(path)))


def _start_labs(files: Files, pages: list[File]) -> None:
    """Their pages go to the back of the queue, which gives the kernel time to finish."""
    labs = [page for page in pages if page.src_uri.startswith("labs/") and page.name in cells.names()]
    start(page.name for page in labs)
    for page in labs:
        files.remove(page)
        files.append(page)
