"""Turn a page of the built site into a part of the book, which nobody can click or drag."""

from collections.abc import Mapping
from urllib.parse import urldefrag, urljoin

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scripts.common.settings import SETTINGS

_FOR_SCREENS = (
    "script, .headerlink, .needs-script, .hint, .more, .lab-link, .pdf-link, .moved, .on-screen, .still-note, "
    ".admonition.try:has(+ figure.widget)"
)


def article(html: str, address: str, ids: Mapping[str, str]) -> str:
    """`ids` maps the address of each page in the book to the prefix that keeps its ids apart."""
    inner = html[html.index(">", html.index("<article")) + 1 : html.rindex("</article>")]
    page = LexborHTMLParser(inner.replace("url(#", f"url(#{ids[address]}"), is_fragment=True)
    for unwanted in reversed(page.css(_FOR_SCREENS)):
        unwanted.decompose()
    for figure in page.css("figure.widget"):
        note = page.create_node("p")
        note.insert_child(f"You can change this figure yourself at {SETTINGS.site_url}{address}#{figure.id}")
        figure.css("figcaption")[0].insert_child(note)
    for box in page.css("details"):
        box.attrs["open"] = ""
    for summary in page.css("details.solution > summary"):
        summary.inner_html = "Solution"
    for node in page.css("[id]"):
        node.attrs["id"] = f"{ids[address]}{node.id}"
    for link in page.css("[href]"):
        _point_into_book(link, address, ids)
    return page.html or ""


def _point_into_book(link: LexborNode, address: str, ids: Mapping[str, str]) -> None:
    target = urljoin(SETTINGS.site_url + address, link.attrs["href"])
    page, anchor = urldefrag(target.removeprefix(SETTINGS.site_url))
    if page in ids:
        link.attrs["href"] = f"#{ids[page]}{anchor}"
        if link.tag == "a" and page != address:
            link.attrs["data-page"] = ""
    elif SETTINGS.public_url or not target.startswith(SETTINGS.site_url):
        link.attrs["href"] = target
    else:
        link.unwrap()
