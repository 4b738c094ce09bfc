"""Add a built site's new pages, anchors, downloads and question ids to the list of permanent ones.

Usage: make site, then python -m scripts.tools.published
"""

from pathlib import Path

from selectolax.lexbor import LexborHTMLParser

from scripts import questions
from scripts.common.paths import ROOT

LIST = ROOT / "tests/published.txt"
_LINKABLE = "article :is(h2, h3, h4, .term, .formula, .mistake, .widget, .moved, .handout > p)[id]"


def addresses(site: Path) -> set[str]:
    found = {f"question:{question.id}" for question in questions.everything()}
    found |= {f"/{folder}/{file.name}" for folder in ("data", "downloads") for file in (site / folder).iterdir()}
    for file in site.rglob("index.html"):
        page = "/" + file.relative_to(site).as_posix().removesuffix("index.html")
        tags = LexborHTMLParser(file.read_text("utf-8")).css(_LINKABLE)
        found |= {page, *(f"{page}#{tag.id}" for tag in tags)}
    # A build without Chromium has no PDFs; other tests look for those.
    return {address for address in found if not address.endswith(".pdf")}


def listed() -> list[str]:
    return LIST.read_text("utf-8").split()


if __name__ == "__main__":
    new = sorted(addresses(ROOT / "site") - set(listed()))
    LIST.write_text("".join(f"{line}\n" for line in [*listed(), *new]), "utf-8", newline="\n")
    print(f"Added {len(new)} addresses to {LIST.relative_to(ROOT)}.")
