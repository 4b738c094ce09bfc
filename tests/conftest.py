"""The built site, and a browser to visit it. `--pages a.md,b.md` narrows both the build and the tests."""

import os
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock

from scripts import widgets
from scripts.builder.build import build
from scripts.common import chromium, contents
from scripts.common.paths import DOCS, ROOT, address_of
from scripts.labs import cells
from scripts.pages.page import parse
from scripts.pages.source import Fence


@cache
def examples(language):
    """Name each example by its file and line, and give its place among those of its language on its page."""
    found = {}
    for file in sorted(DOCS.rglob("*.md")):
        page = file.relative_to(DOCS).as_posix()
        blocks = parse(page, file.read_text("utf-8"))[1]
        fences = [block for block in blocks if isinstance(block, Fence) and block.language == language]
        found |= {Case(page, number, str(fence.place)): page for number, fence in enumerate(fences)}
    return found


class Case(NamedTuple):
    page: str
    number: int
    name: str

    def __str__(self):
        return self.name


def pytest_generate_tests(metafunc):
    """Run a test once for each value of any of these arguments that it takes."""
    markdown = sorted(path.relative_to(DOCS).as_posix() for path in DOCS.rglob("*.md"))
    embeds = {name: f"embed/{name}/index.html" for name in widgets.names()}
    choices = {
        "markdown_page": {page: page for page in markdown},
        "lab": {name: f"labs/{name}.md" for name in cells.names()},
        "any_page": {page: page for page in [*markdown, *embeds.values()]},
        "lesson": {lesson.slug: lesson.page for lesson in contents.lessons()},
        "widget": embeds,
        **{f"{language}_case": examples(language) for language in ("python", "r", "excel")},
    }
    chosen = metafunc.config.getoption("--pages")
    for name in sorted(set(choices) & set(metafunc.fixturenames)):
        values = [value for value, page in choices[name].items() if not chosen or page in chosen]
        metafunc.parametrize(name, values, ids=str)


@dataclass
class Site:
    folder: Path
    url: str

    def html(self, page):
        return (self.folder / address_of(page) / "index.html").read_text("utf-8")


@pytest.fixture(scope="session")
def site(pytestconfig):
    """Whichever process needs the site first builds it."""
    folder, url = Path(os.environ["TEST_SITE_FOLDER"]), os.environ["TEST_SITE_URL"]
    log = folder.with_name("build.log")
    with FileLock(folder.with_name("build.lock")):
        if not log.exists():
            without = ["*.pdf"] if pytestconfig.getoption("--quick") else []
            try:
                log.write_text(build(folder, url, pytestconfig.getoption("--pages"), without=without), "utf-8")
            except RuntimeError as failure:
                log.write_text(str(failure), "utf-8")
    assert not log.read_text("utf-8").startswith("The build failed"), log.read_text("utf-8")
    return Site(folder, url)


@pytest.fixture(scope="session")
def rscript():
    return shutil.which("Rscript") or pytest.skip("install R, so that Rscript is on PATH")


@pytest.fixture(scope="session")
def node():
    return shutil.which("node") or pytest.skip("install Node.js, so that node is on PATH")


@pytest.fixture(scope="session")
def node_modules():
    folder = ROOT / "node_modules"
    return folder if (folder / "axe-core").exists() else pytest.skip("install Node.js and run `npm ci`")


@pytest.fixture(scope="session")
def browser():
    if not chromium.executable():
        pytest.skip(chromium.HOW_TO_INSTALL)
    # No page here lives long enough to repay optimising its JavaScript or WebAssembly.
    with chromium.launched("--js-flags=--no-opt --no-wasm-tier-up --no-wasm-dynamic-tiering") as started:
        yield started
