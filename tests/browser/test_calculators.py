"""The calculators, with a reader's own numbers and words."""

import re

import pytest
from playwright.sync_api import expect

from scripts.checks.arithmetic import equations
from tests.browser.test_site import CLIPBOARD, copied
from tests.browser.test_widget_values import retype

MARKUP = "<b id=planted>"
# For each calculator: what is typed, then what its sentence and working must hold.
CASES = [
    ("converter", {"quote": "9 to 1 against"}, ["A chance of 10%", "1 ÷ 9 = 0.11111"]),
    ("converter", {"z": "-3"}, ["exp(−3) = 0.049787", "20.09 to 1 against"]),
    ("converter", {"p": "99.97%"}, ["0.9997 ÷ 0.0003 = 3,332.3"]),
    (
        "odds-ratio",
        {"a": "104", "b": "10,933", "c": "189", "d": "10845"},
        ["0.5458 times", "0.429 to 0.694", "p < 0.001", "25.014"],
    ),
    (
        "odds-ratio",
        {"a": "7", "b": "2", "c": "3", "d": "8"},
        ["rough with so small a count", "Fisher’s exact test gives p = 0.07"],
    ),
    ("odds-ratio", {"a": "8", "b": "0", "c": "1", "d": "9"}, ["is infinite", "= 107.67", "from 3.85 to 3,013"]),
    ("odds-ratio-to-probability", {"b": "-0.86", "p": "30%"}, ["57.7% lower", "30% to 15.4%"]),
    (
        "confusion-matrix",
        {"tp": "0", "fn": "10", "fp": "0", "tn": "990"},
        ["Accuracy is 99.0%", "undefined", "990 ÷ 1,000 = 99.0%"],
    ),
]


@pytest.mark.parametrize(
    "name", ["converter", "odds-ratio", "odds-ratio-to-probability", "confusion-matrix", "explain-output"]
)
def test_the_first_box_is_on_a_phones_first_screen(visit, name):
    box = visit(f"calculators/{name}/", width=375).locator(".live :is([data-kind], textarea)").first.bounding_box()
    assert box["y"] + 36 < 560


@pytest.mark.parametrize(("name", "typed", "phrases"), CASES)
def test_her_numbers_give_a_sentence_true_working_and_a_link(visit, site, name, typed, phrases):
    tab = visit(f"calculators/{name}/", width=375, **CLIPBOARD)
    for key, text in typed.items():
        retype(tab, key, text)
    sentence, steps = tab.locator(".sentence").inner_text(), tab.locator(".steps li").all_inner_texts()
    assert [phrase for phrase in phrases if phrase not in " ".join([sentence, *steps])] == [], [sentence, *steps]
    sums = [equation for step in steps for equation in equations(step)]
    assert len(sums) >= 2 and [each.text for each in sums if not each.holds] == []
    link = copied(tab, tab.get_by_role("button", name="Copy link"))
    assert "?" not in link
    expect(visit(link.removeprefix(site.url)).locator(".sentence")).to_have_text(sentence)


def test_a_quote_must_say_which_way_round_it_is_and_nothing_stale_shows(visit):
    tab = visit("calculators/converter/")
    retype(tab, "quote", "9 to 1")
    expect(tab.get_by_role("alert")).to_contain_text("which way round")
    expect(tab.locator(".steps")).not_to_contain_text("÷")
    expect(tab.locator(".tabbed-set")).to_be_hidden()


def test_her_labels_stay_text_and_her_numbers_reach_the_code(visit):
    tab = visit("calculators/odds-ratio/", **CLIPBOARD)
    tab.get_by_label("Name of the first group").fill(MARKUP)
    tab.get_by_label("Name of the event").fill("Passed")
    retype(tab, "b", "25")
    expect(tab.locator(".sentence")).to_contain_text(f"The odds of “Passed” in “{MARKUP}”")
    assert not tab.locator("#planted").count()
    assert copied(tab, tab.get_by_role("button", name="Copy", exact=True).first).startswith("a = 183\nb = 25\nc = 67\n")
    expect(tab.locator(".output").first).to_be_hidden()
    assert tab.locator("[data-language=r] code").text_content().startswith("a <- 183\nb <- 25\n")
    other = visit("calculators/odds-ratio-to-probability/#base-rate.p=0.513")
    assert (
        other.locator("[data-clipboard-text]")
        .first.get_attribute("data-clipboard-text")
        .startswith("Odds ratio\t2\nStart\t=513/1000\n")
    )


def test_explaining_a_printout_from_paste_to_link(visit, site, violations):
    tab, asked = visit("calculators/explain-output/", width=375, **CLIPBOARD), []
    tab.wait_for_load_state("networkidle")
    tab.on("request", lambda request: asked.append(request.url))
    tab.get_by_role("button", name="Try an example").click()
    tab.get_by_label("The event").press_sequentially(MARKUP)
    tab.get_by_label("The baseline of smoker").fill("No")
    expected = f"“{MARKUP}” are multiplied by 1.23 (95% interval 0.882 to 1.71; p = 0.22) for smoker = Yes against No"
    expect(tab.locator(".sentences")).to_contain_text(expected)
    tab.locator(".case select").select_option("Yes")
    tab.locator(".case input").press_sequentially("sixty")
    expect(tab.locator(".case small").last).to_contain_text("does not read")
    tab.locator(".case input").fill("60")
    expect(tab.locator(".probability-of-case")).to_have_text(re.compile(r"is 50\.\d%"))
    assert asked == [] and violations(tab) == [] and not tab.locator("#planted").count()
    assert (
        tab.evaluate("document.documentElement.scrollWidth <= innerWidth") and tab.locator(".chart circle").count() == 2
    )
    link = copied(tab, tab.get_by_role("button", name="Copy link"))
    tab.wait_for_function("history.state?.entered.some(([, value]) => value === '60')")
    tab.reload()
    for each in (tab, visit(link.removeprefix(site.url))):
        expect(each.locator(".sentences")).to_contain_text(expected)
        expect(each.locator(".case input")).to_have_value("60")
    tab.get_by_label("Your output").fill(tab.get_by_label("Your output").input_value().replace("0.204", "0.304"))
    expect(tab.get_by_role("alert")).to_contain_text("“smokerYes” does not add up")
    expect(tab.locator(".sentences")).to_be_hidden()


@pytest.mark.parametrize(("name", "line", "chance"), [("odds", "+150", "40%"), ("quote", "−150", "60%")])
def test_a_moneyline_is_not_taken_for_odds_and_the_advice_works(visit, name, line, chance):
    tab = visit("calculators/converter/")
    box = tab.locator(f"input[data-kind][name={name}]")
    box.select_text()
    box.press_sequentially(line)
    box.blur()
    expect(tab.locator(".sentence")).to_contain_text("No result yet")
    box.fill(tab.locator(".problem").text_content().split("“")[1].rstrip("”."))
    expect(tab.locator(".sentence")).to_contain_text(f"A chance of {chance} ")
