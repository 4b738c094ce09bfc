import re
import unicodedata

from fontTools.ttLib import TTFont
from selectolax.lexbor import LexborHTMLParser

from scripts.common.paths import DOCS
from scripts.pages import notes
from scripts.pages.asks import asks_of
from scripts.pages.page import NOTE_FIELDS, load
from scripts.pages.source import Directive
from scripts.tools.subset_font import FONT


def test_no_markup_is_left_raw(any_page, site):
    page = LexborHTMLParser(site.html(any_page))
    page.strip_tags(["code", "pre", "script", "style", "textarea"])
    assert re.findall(r"\{\{|\*\*|\\[a-z]{2,}|\]\(|^(?:!!!|\?\?\?|:::)|wzxhzdk", page.root.text(), re.M) == []


def test_ids_are_unique(any_page, site):
    ids = [tag.id for tag in LexborHTMLParser(site.html(any_page)).css("article [id]")]
    assert {name for name in ids if ids.count(name) > 1} == set()


def test_the_maths_font_has_every_character(any_page, site):
    used = "".join(tag.text() for tag in LexborHTMLParser(site.html(any_page)).css("math"))
    visible = {character for character in used if unicodedata.category(character) not in ("Cf", "Zs", "Cc")}
    assert visible - set(map(chr, TTFont(FONT).getBestCmap())) == set(), "extend scripts/tools/subset_font.py"


def test_a_lesson_has_all_its_parts(lesson):
    page = load(f"lessons/{lesson}.md")
    assert page.settings.get("description")
    assert page.fences("figure") and page.fences("mistake")
    assert page.examples and [str(example.place) for example in page.examples if not example.r] == []
    assert any(isinstance(block, Directive) and block.name == "questions" for block in page.blocks)


def test_each_section_says_how_else_readers_ask_for_it(markdown_page):
    page, file = load(markdown_page), DOCS / markdown_page
    lab = file.with_suffix(".py")
    anchors = re.findall(r"(?m)^(?:# )?#{2,3} .*\{#([\w-]+)\}$", (lab if lab.exists() else file).read_text("utf-8"))
    asks = asks_of(page)
    assert set(asks) <= {"", *anchors}
    if not page.settings.get("search", {}).get("exclude"):
        assert "" in asks, "add an asks fence for the whole page"
        assert set(anchors) - set(asks) - {"questions", "mistakes"} == set(), "add an asks fence"


def test_no_term_formula_or_mistake_is_defined_twice():
    for kind in NOTE_FIELDS:
        assert notes.collect(kind)
