"""Options, and the one server that all test processes share. pytest reads these only from the project's root."""

import os
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from scripts.common.contents import lessons
from scripts.common.paths import page_named
from scripts.common.static_server import served


def _pages(names: str) -> list[str]:
    pages = [page_named(name) for name in names.split(",")]
    if unlisted := {page for page in pages if page.startswith("lessons/")} - {lesson.page for lesson in lessons()}:
        raise SystemExit(f"Add {', '.join(unlisted)} to a chapter in mkdocs.yml.")
    return pages


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--pages", default=[], type=_pages, help="build and test only these paths under docs/, comma-separated"
    )
    parser.addoption("--quick", action="store_true", help="leave out all that needs a browser")
    parser.addoption("--no-skips", action="store_true", help="fail if any test is skipped")


def pytest_configure(config: pytest.Config) -> None:
    if not hasattr(config, "workerinput"):
        stack = ExitStack()
        config.add_cleanup(stack.close)
        folder = Path(stack.enter_context(TemporaryDirectory()), "site")
        os.environ.update(TEST_SITE_FOLDER=str(folder), TEST_SITE_URL=stack.enter_context(served(folder)))


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Function]) -> None:
    if config.getoption("--quick"):
        items[:] = [item for item in items if not {"browser", "firefox"} & set(item.fixturenames)]
    # Each process is dealt a run of tests. In this order the first has work to do while the second builds the site.
    items.sort(key=lambda item: "site" in item.fixturenames)


def pytest_sessionfinish(session: pytest.Session) -> None:
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--no-skips") and reporter.stats.get("skipped"):
        reporter.write_line("\nTests were skipped, which --no-skips counts as a failure.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
