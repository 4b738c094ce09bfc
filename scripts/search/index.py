"""Cut a finished page into the sections that a search can lead to."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from scripts.common.paths import address_of
from scripts.pages.asks import asks_of
from scripts.pages.page import Page
from scripts.search.linear_maths import linear

_NOT_PROSE = (
    ":is(svg, script, style, .headerlink, .questions, .practice, .live, .without-script, .share, .equation, .moved, "
    ".tabbed-labels, .example-tools, .copy, .output, .sheet, .before, .remember, .taught-in):not([data-symptom])"
)
_LONGEST_PREVIEW = 200
# A word that is in the text of more sections than this does little to choose between them.
_COMMON_SHARE = 0.1


class Entry(NamedTuple):
    """`words` are the section's distinct words. `asks` are the other ways to ask for it, and its error messages."""

    address: str
    title: str
    preview: str
    asks: str
    words: set[str]


class Indexed(NamedTuple):
    address: str
    title: str
    boost: float
    entries: list[Entry]


def indexed(page: Page, html: str) -> Indexed | None:
    options = page.settings.get("search", {})
    if options.get("exclude"):
        return None
    tree, asks = LexborHTMLParser(html), asks_of(page)
    for unwanted in reversed(tree.css(_NOT_PROSE)):
        unwanted.decompose()
    for formula in tree.css("math"):
        formula.replace_with(linear(formula))
    # Italics mark a character's claim, which may be wrong. A preview is plain text, and must not seem to make it.
    for italics in tree.css("em"):
        if re.match(r"[A-Z]\w* ", italics.text()):
            italics.replace_with(f"“{italics.text()}”")
    mistakes = []
    for box in tree.css(".mistake"):
        mistakes.append(_mistake(box))
        box.decompose()
    entries = []
    for heading, body in _sections(tree):
        anchor = "" if heading.tag == "h1" else str(heading.id)
        messages = [_text(output) for part in body for output in part.css("[data-symptom]")]
        other_names = [page.settings.get(name, "") for name in ("title", "description")] if not anchor else []
        asked = "\n".join(filter(None, [*asks.get(anchor, []), *other_names, *(text[:300] for text in messages)]))
        if body:
            words = _words(" ".join(part.text(separator=" ") for part in body))
            entries.append(Entry(anchor and f"#{anchor}", _text(heading), _preview(body), asked, words))
    title = " ".join(map(_text, tree.css("h1")))
    return Indexed(address_of(page.path), title, options.get("boost", 1), entries + mistakes)


def files(pages: Iterable[Indexed | None]) -> dict[str, str]:
    """The previews are a file apart, which can download while the browser is indexing the rest."""
    listed = list(filter(None, pages))
    entries = [entry for page in listed for entry in page.entries]
    sections_with = Counter(word for entry in entries for word in entry.words)
    common = {word for word, count in sections_with.items() if count > max(_COMMON_SHARE * len(entries), 10)}

    def searched(entry: Entry) -> list[str]:
        rare = entry.words - common
        # Without repeats, and in order, the words take little room.
        return [entry.address, entry.title, entry.asks, " ".join(sorted(rare - _words(f"{entry.title} {entry.asks}")))]

    index = [[page.address, page.title, page.boost, list(map(searched, page.entries))] for page in listed]
    parts = {"search.json": index, "search-previews.json": [entry.preview for entry in entries]}
    return {name: json.dumps(part, ensure_ascii=False, separators=(",", ":")) for name, part in parts.items()}


def _sections(tree: LexborHTMLParser) -> Iterator[tuple[LexborNode, list[LexborNode]]]:
    for heading in tree.css("h1, h2[id], h3[id]"):
        body, sibling = [], heading.next
        while sibling and sibling.tag not in ("h1", "h2", "h3"):
            if sibling.is_element_node:
                body.append(sibling)
            sibling = sibling.next
        yield heading, body


def _mistake(box: LexborNode) -> Entry:
    """The preview is the right version, so that the wrong one never stands alone."""
    wrong, *_, right = (_text(line).partition(" ")[2] for line in box.iter() if line.tag == "p")
    return Entry(f"#{box.id}", f"Common mistake: {wrong}", f"Right: {right}", "", _words(box.text(separator=" ")))


def _text(node: LexborNode) -> str:
    return " ".join(node.text().split())


def _preview(body: list[LexborNode]) -> str:
    """Return whole sentences from the first paragraph."""
    paragraph = next((_text(part) for part in body if part.tag == "p"), "")
    preview, *rest = re.split(r"(?<=[.?!]) (?=[A-Z])", paragraph)
    for sentence in rest:
        if len(preview) + len(sentence) > _LONGEST_PREVIEW and len(preview) > 40:
            break
        preview += f" {sentence}"
    return preview


def _words(text: str) -> set[str]:
    return set(re.findall(r"[^\W\d]\w+", text.lower()))
