import re
from functools import cache
from unicodedata import normalize

import pytest
from pypdfium2 import PdfDocument

from scripts import widgets
from scripts.common import contents
from scripts.common.paths import DOCS
from scripts.pages import notes

pytestmark = pytest.mark.usefixtures("browser")


def letters(text):
    return re.sub(r"[^a-z0-9]", "", normalize("NFKC", text).lower())


@cache
def pages_of(file):
    with PdfDocument(file) as document:
        return [normalize("NFKC", page.get_textpage().get_text_bounded()) for page in document]


def test_the_contents_give_the_page_on_which_each_lesson_starts(site):
    book = pages_of(site.folder / "downloads/oddsguide.pdf")
    listing = "\n".join(letters(line) for line in book[1].split("\n"))
    for lesson in contents.lessons():
        number = int(re.search(rf"(?m)^{letters(lesson.title)}\n?(\d+)$", listing)[1])
        heading = re.search(r"(?m)^# (.*)", (DOCS / lesson.page).read_text("utf-8"))[1]
        assert letters(heading) in letters(book[number - 1]), lesson.title


def test_the_book_has_figures_and_solutions(site):
    text = letters("".join(pages_of(site.folder / "downloads/oddsguide.pdf")[:14]))
    assert "figure1" in text and "solution" in text and "answer" in text


def test_the_formula_sheet_is_whole_on_two_pages(site):
    sheet = pages_of(site.folder / "downloads/formula-sheet.pdf")
    text = letters("".join(sheet))
    assert len(sheet) <= 2
    assert [note.id for note in notes.collect("formula") if letters(note.fields["name"].text) not in text] == []
    assert "formula-sheet.pdf" in site.html("reference/formula-sheet.md")


def test_the_book_makes_sense_on_paper(site):
    pages = pages_of(site.folder / "downloads/oddsguide.pdf")
    text = " ".join(" ".join(pages).split())
    assert re.findall(r".{30}\b(?:[Dd]rag|slider|folded|Press Run)\b.{30}", text) == []
    assert text.count("You can change this figure yourself at") == len(widgets.names())
    assert len(re.findall(r"\(p\. ?\d+\)", text)) > 200 and "(p. )" not in text
    number = int(re.search(r"Lesson: Betting odds ?p\. ?(\d+)", text)[1])
    assert "against" in pages[number - 1]
    assert [number for number, page in enumerate(pages[1:], 2) if len(page) < 150] == []


def test_each_chapter_has_a_pdf_of_its_own_on_the_instructors_page(site):
    for chapter in contents.chapters():
        pages = pages_of(site.folder / f"downloads/{chapter.slug}.pdf")
        assert re.match(rf"\d+chapter{chapter.title[0]}", letters(pages[0])) and len(pages) > 15
    offered = re.findall(r"downloads/([\w-]+)\.pdf", site.html("instructors.md"))
    assert offered == ["oddsguide", "formula-sheet", *(chapter.slug for chapter in contents.chapters())]
