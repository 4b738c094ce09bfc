"""Print the built site with Chromium: as a book, as its chapters, and as a formula sheet."""

import io
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from pypdf import PdfReader, PdfWriter

from scripts.common import chromium, contents
from scripts.common.settings import SETTINGS
from scripts.common.static_server import served
from scripts.common.templates import templates
from scripts.downloads import on_paper

_LEFT_OUT = ("calculators/", "practice/", "instructors/", "assignment/")
# Printing only the links takes half the time, and every page still breaks in the same place.
_ONLY_LINKS = "body, body * { visibility: hidden !important } a[data-page] { visibility: visible !important }"
# The styles give each number a fixed width, so filling them in moves nothing.
_FILL_IN_PAGE_NUMBERS = """(pages) => document.querySelectorAll("[data-page]").forEach((link) => {
    link.dataset.page = pages[link.hash.slice(1)] ?? "";
})"""


@dataclass(frozen=True)
class Part:
    """A page of the site. `section` is its chapter, or other group, in the menu."""

    address: str
    title: str
    section: str

    @property
    def id(self) -> str:
        return self.address.replace("/", "-")


def write_pdfs(site: Path, menu: Sequence[Part], styles_at: Callable[[str], str]) -> None:
    """`styles_at` gives the site's stylesheet for a page whose root is at an address."""
    parts = [part for part in menu if part.address and not part.address.startswith(_LEFT_OUT)]
    (sheet,) = (part for part in parts if part.address == "reference/formula-sheet/")
    with served(site) as url, chromium.launched() as browser:
        tab = browser.new_page()
        tab.emulate_media(media="print")

        def show(html: str) -> None:
            tab.route(url + "book", lambda route: route.fulfill(body=html, content_type="text/html"), times=1)
            tab.goto(url + "book")
            tab.evaluate("document.fonts.ready")

        def save(name: str) -> None:
            tab.pdf(path=site / "downloads" / name, format="A4", print_background=True, outline=True, tagged=True)

        # Chromium cannot look up a page number, so a first printing finds them.
        show(_bound(site, parts, url, styles_at(url)))
        hiding = tab.add_style_tag(content=_ONLY_LINKS)
        pages = _page_numbers(PdfReader(io.BytesIO(tab.pdf(format="A4"))))
        hiding.evaluate("(style) => style.remove()")
        tab.evaluate(_FILL_IN_PAGE_NUMBERS, pages)
        save("oddsguide.pdf")
        show(_bound(site, [sheet], url, styles_at(url)))
        save("formula-sheet.pdf")
    _write_chapters(site, parts, pages)


def _bound(site: Path, parts: Sequence[Part], root: str, styles: str) -> str:
    ids = {part.address: part.id for part in parts}
    articles = {
        address: on_paper.article((site / address / "index.html").read_text("utf-8"), address, ids) for address in ids
    }
    template = templates.get_template("book.html")
    return template.render(parts=parts, articles=articles, root=root, styles=styles, home=SETTINGS.public_url)


def _page_numbers(book: PdfReader) -> dict[str, int]:
    numbers = {page.indirect_reference.idnum: n for n, page in enumerate(book.pages, 1) if page.indirect_reference}
    return {name.lstrip("/"): numbers[place.raw_get("/Page").idnum] for name, place in book.named_destinations.items()}


def _write_chapters(site: Path, parts: Sequence[Part], pages: dict[str, int]) -> None:
    """A chapter keeps the book's page numbers, so that its references to other chapters still hold."""
    book = PdfReader(site / "downloads/oddsguide.pdf")
    for chapter in contents.chapters():
        places = [place for place, part in enumerate(parts) if part.section == chapter.title]
        writer = PdfWriter()
        for page in book.pages[pages[parts[places[0]].id] - 1 : pages[parts[places[-1] + 1].id] - 1]:
            writer.add_page(page, excluded_keys=["/Annots"])
        writer.add_metadata({"/Title": f"oddsguide: {chapter.title}"})
        writer.write(site / f"downloads/{chapter.slug}.pdf")
