"""No result is typed, and every equation holds, wherever a reader can see it. None of this needs the built site."""

import re

import pytest
from matplotlib.text import Text

from scripts import figures, widgets
from scripts.checks import page_numbers, typed_numbers
from scripts.checks.arithmetic import false_equations
from scripts.common.paths import ROOT
from scripts.labs import cells
from scripts.labs.run import run, start
from scripts.pages.page import load
from scripts.questions import Numeric, of_lesson

PLOTTING = [*(ROOT / "scripts/figures").glob("*.py"), *(ROOT / "scripts/widgets").glob("*.py")]


def false_labels(figure):
    return [equation for label in figure.findobj(Text) for equation in false_equations(label.get_text())]


def test_a_page(markdown_page):
    page = load(markdown_page)
    assert page_numbers.typed(page) + page_numbers.false(page) == []
    for fence in page.fences("figure"):
        assert false_labels(figures.drawn(fence.fields("draw", "alt", "caption")["draw"].text, page.names)) == []


def test_a_lab(lab, pytestconfig):
    if not pytestconfig.getoption("--pages"):
        start(cells.names())
    source, results = cells.read(lab), run(lab)
    code = [cell for cell in source if cell.is_code]
    filled = [result.cell.prose for result in results if not result.cell.is_code]
    typed = typed_numbers.in_prose(
        [cell.prose for cell in source if not cell.is_code],
        [cell.source for cell in code],
        [prose.text for prose in filled],
        [result.printed for result in results],
    )
    drawings = [result.cell for result in results if result.drawing]
    labels = [message for cell in drawings for message in typed_numbers.in_labels(cell.source, str(cell.place))]
    assert typed + labels + page_numbers.false_in(filled) == []


def test_a_lessons_questions(lesson):
    texts = set()
    for question in of_lesson(lesson):
        if isinstance(question, Numeric):
            texts |= {text for p in question.variants for text in (p.prompt, p.hint, *p.steps, *p.mistakes)}
        else:
            texts |= {question.prompt, question.hint, *question.right, *question.wrong.values()}
    false = {re.sub(r"[\d.]+", "#", equation): equation for text in texts for equation in false_equations(text)}
    module = ROOT / f"scripts/questions/bank/{lesson.replace('-', '_')}.py"
    assert typed_numbers.in_questions(module) + list(false.values()) == []


@pytest.mark.parametrize(
    "module", sorted(set(PLOTTING) - {ROOT / "scripts/figures/svg.py"}), ids=lambda path: path.stem
)
def test_a_figures_labels(module):
    assert typed_numbers.in_labels(module.read_text("utf-8"), str(module.relative_to(ROOT))) == []


def test_a_widgets_caption_and_still(widget):
    found = widgets.find(widget)
    assert false_equations(found.caption) + false_equations(found.alt) + false_labels(found.still()) == []
