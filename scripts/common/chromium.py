"""Find and start the Chromium that is installed on this machine."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from scripts.common.settings import SETTINGS

if TYPE_CHECKING:
    from playwright.sync_api import Browser

HOW_TO_INSTALL = "install Chromium or Chrome, and put it on PATH or its path in CHROMIUM"
_USUAL_PLACES = [
    "chromium-headless-shell",  # It draws no browser window, and so opens a page in half the time.
    "chromium",
    "google-chrome",
    "chromium-browser",
    "chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
]


def executable() -> str | None:
    places = [SETTINGS.chromium] if SETTINGS.chromium else _USUAL_PLACES
    return next(filter(None, map(shutil.which, places)), None)


@contextmanager
def launched(*flags: str) -> Iterator["Browser"]:
    from playwright.sync_api import sync_playwright

    if not executable():
        raise RuntimeError(f"This needs a browser: {HOW_TO_INSTALL}.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=executable(), args=flags)
