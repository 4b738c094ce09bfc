"""Weigh a page as a first-time reader downloads it, from our own server, which gzips everything."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from playwright.sync_api import Browser, Page

_SIZES = """() => Object.fromEntries(performance.getEntries()
    .filter((entry) => entry instanceof PerformanceResourceTiming)
    .map((entry) => [entry.name, entry.encodedBodySize]))"""


def kilobytes_loaded(tab: "Page") -> float:
    tab.wait_for_load_state("networkidle")
    sizes: dict[str, int] = tab.evaluate(_SIZES)
    if not all(sizes.values()):
        raise ValueError(f"The browser could not weigh some of these: {sizes}")
    return sum(sizes.values()) / 1000


def weigh(browser: "Browser", url: str) -> float:
    with browser.new_page(viewport={"width": 375, "height": 800}) as tab:
        tab.goto(url)
        tab.keyboard.press("End")
        return kilobytes_loaded(tab)
