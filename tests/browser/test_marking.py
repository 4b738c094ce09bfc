"""Reading and marking replies, with the browser's own code."""

import pytest

from scripts.common.formatting import show
from scripts.questions import Numeric, Problem, everything, of_lesson
from scripts.questions.html import inline, marking_key


@pytest.fixture
def verdicts(call_js):
    def mark(replies, answer, kind="number", places=3, **more):
        problem = Problem(prompt="", hint="", steps=[], mistakes={}, answer=answer, kind=kind, places=places, **more)
        marks = call_js("js/practice/mark.js", "mark", [[reply, marking_key(problem)] for reply in replies])
        return {each["verdict"] for each in marks}

    return mark


def test_the_ways_that_students_type_a_number(verdicts):
    quarter = [".25", "0,25", "1/4", " 1 / 4 ", "2.5e-1", "2,5E−1", "+0.250", "０．２５", "= 0.25", "¼", "0,250"]
    assert verdicts([*quarter, "25%", "25 %", "25 percent", "1 in 4", "1 out of 4"], 0.25, "share") == {"right"}
    assert verdicts([*quarter, "1:4", "1 to 4", "2 TO 8"], 0.25, "odds") == {"right"}
    assert verdicts(["−57.7", "– 57,7%", "-57.68"], -57.684, "percent", 1) == {"right"}
    assert verdicts(["1250", "1 250", "1,250.0", "1,250", "$1,250", "1,250 cases."], 1250) == {"right"}
    assert verdicts(["2,478", "171÷69", "odds = 171/69 = 2.478", "about 2.478", "2.478x"], 171 / 69, "odds") == {
        "right"
    }
    assert verdicts(["4 to 1 against", "1 to 4 in favour", "4-to-1 against"], 0.25, "odds") == {"right"}
    assert verdicts(["4/1 against", "4 - 1 against", "1-4 on"], 0.25, "odds") == {"right"}
    assert verdicts(["4 to 1", "1 to 4 against"], 0.25, "odds") == {"wrong"}
    assert verdicts(["18.5% increase", "+18.5%", "18.5 per cent higher"], 18.53, "percent", 1) == {"right"}
    assert verdicts(["18.5% decrease", "18.5% lower"], 18.53, "percent", 1) == {"wrong"}
    assert verdicts(["18.5% decrease", "−18.5% fall"], -18.53, "percent", 1) == {"right"}
    assert verdicts(["2 points", "2 percentage points", "2 pp", "2% points"], 2, "points", 0) == {"right"}


def test_an_unclear_reply_gets_a_question_back(verdicts):
    unclear = [
        "",
        "1.25 million",
        "1.25k",
        "abc",
        "1/0",
        "0/0",
        "1.2.3",
        "1e999",
        "NaN",
        "0x10",
        "2²",
        "1 1/4",
        "1½",
        "<b>1</b>",
        "1:4",
        "5%",
    ]
    assert verdicts(unclear, 1.25) == {"ask"}
    assert verdicts(["25", "1:4"], 0.25, "share") == {"ask"}
    assert verdicts(["0.25"], 25, "percent", 1) == {"ask"}


def test_rounding(verdicts):
    assert verdicts(["0.062", "0.063", "0.0625", "1/16"], 0.0625) == {"right"}
    assert verdicts(["0.061", "0.064", "0.06", "-0.0625"], 0.0625) == {"wrong"}
    assert verdicts(["20.127", "20.121"], 2858 / 142, by_hand=1 / 0.0497) == {"right"}


def test_a_whole_answer_is_exact(verdicts):
    assert verdicts(["3", "3.0", "6/2"], 3, places=0) == {"right"}
    assert verdicts(["3.4", "2.6", "3.01"], 3, places=0) == {"wrong"}


@pytest.mark.parametrize(
    ("name", "reply", "words"),
    [
        ("review-mailing-probability", "5%", "rounded too far"),
        ("review-drop-model-b", "2.47", "percentage of the training score"),
        ("review-drop-model-b", "2 points lower", ""),
        ("review-rain", "0.43", "That is the probability"),
        ("review-rain", "0.9", "Try the hint"),
        ("coefficient-to-percent", "19%", "rounded too far"),
    ],
)
def test_the_feedback_names_what_went_wrong(call_js, name, reply, words):
    (question,) = (each for each in everything() if each.id == name)
    problem = question.variants[0]
    (result,) = call_js("js/practice/mark.js", "mark", [[reply, marking_key(problem)]])
    assert words in result["feedback"] and (result["verdict"] == "wrong") == bool(words)


def test_an_exam_asks_nothing_that_depends_on_the_figure(call_js):
    key = marking_key(Problem(prompt="", hint="", steps=[], mistakes={}, answer=0.25, kind="share", places=3))
    marks = call_js("js/practice/mark.js", "mark", [[reply, key, True] for reply in ("25", "35")])
    assert [each["verdict"] for each in marks] == ["right", "wrong"]


def test_every_variant_accepts_its_answer_as_printed_and_names_each_mistake(lesson, call_js):
    calls, expected = [], []
    for problem in (p for question in of_lesson(lesson) if isinstance(question, Numeric) for p in question.variants):
        places = 2 if problem.is_whole and not problem.places else problem.places
        printed = [problem.shown_answer, problem.shown_number.replace(",", "").replace(".", ",")]
        replies = dict.fromkeys([*printed, repr(float(problem.answer))], "")
        replies |= {show(value, f".{places}f"): inline(why) for why, value in problem.mistakes.items()}
        calls += [[reply, marking_key(problem)] for reply in replies]
        expected += [{"verdict": "wrong" if why else "right", "feedback": why} for why in replies.values()]
    assert call_js("js/practice/mark.js", "mark", calls) == expected
