"""One visit makes all of a page's checks, because loading it and axe-core costs more than they do."""

from scripts.benchmarks.weight import kilobytes_loaded
from scripts.common import assets, contents
from scripts.common.paths import address_of
from scripts.questions import of_lesson

MOST_KILOBYTES = 100
# The exam fetches 24 questions, each in all its variants.
OWN_BUDGETS = {"practice/mock-exam.md": 130}
MOST_FOR_AN_EMBED = 30
PHONE, DESKTOP = ({"width": width, "height": 800} for width in (375, 1280))
TOO_WIDE = """() => [document.documentElement, ...document.querySelectorAll(".equation")]
    .filter((box) => box.scrollWidth > box.clientWidth + 1)
    .map((box) => `${box.scrollWidth - box.clientWidth}px: ${box.textContent.trim().slice(0, 60)}`)"""
SHOW_QUESTIONS = """async (addresses) => {
    const cards = await Promise.all(addresses.map(async (address) => (await fetch(address)).json()));
    const title = document.querySelector("article h1");
    title.parentElement.replaceChildren(title);
    title.insertAdjacentHTML("afterend", cards.map((each) => each.at(-1)).join(""));
}"""
SCROLL_DOWN_AND_BACK = """async () => {
    scrollTo(0, document.documentElement.scrollHeight);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    scrollTo(0, 0);
}"""
UNFOLD = "document.querySelectorAll('details').forEach((box) => { box.open = true })"


def show_every_question(tab, lesson):
    """The drill and the mock exam pick at random, so each of their questions is shown here."""
    folder = f"../../{assets.FOLDER}questions/{lesson.slug}"
    tab.evaluate(SHOW_QUESTIONS, [f"{folder}/{question.id}.json" for question in of_lesson(lesson.slug)])
    tab.evaluate(UNFOLD)
    assert tab.locator(".question").count() >= 3


def test_is_light_fits_a_phone_and_passes_axe(any_page, visit, violations):
    tab = visit(address_of(any_page), width=PHONE["width"], color_scheme="dark", reduced_motion="reduce")
    tab.evaluate(UNFOLD)
    tab.evaluate(SCROLL_DOWN_AND_BACK)
    tab.evaluate("document.fonts.ready")
    assert tab.evaluate(TOO_WIDE) + violations(tab) == [], "on a phone, in the dark"
    most = MOST_FOR_AN_EMBED if any_page.startswith("embed/") else OWN_BUDGETS.get(any_page, MOST_KILOBYTES)
    assert kilobytes_loaded(tab) <= most

    tab.set_viewport_size(DESKTOP)
    tab.emulate_media(color_scheme="light")
    assert violations(tab) == [], "on a desktop, in the light"

    if lesson := next((each for each in contents.lessons() if each.page == any_page), None):
        tab.set_viewport_size(PHONE)
        show_every_question(tab, lesson)
        assert tab.evaluate(TOO_WIDE) + violations(tab) == [], "among its questions, on a phone"
