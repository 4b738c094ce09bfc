"""What every widget promises, tried on its own page in Chromium."""

import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from scripts import widgets
from scripts.common import contents

# The room that a lesson leaves on a 320 px phone, then the narrowest of each wider layout.
WIDTHS = [304, 510, 660]
SLIDERS, BOXES, RADIOS = '.live [type="range"]', ".live input[data-kind]", '.live [type="radio"]'
MARKUP = '"><b id="planted">bold</b>'
JUNK = ["", "abc", "NaN", "Infinity", "1e999", "-1e15", "1e15", "1/0", "1..2", MARKUP]
# Only these have rates that can rightly be undefined, for want of anything to divide by.
WITH_RATES = {"confusion-matrix", "threshold"}

# Visits every end of every control, then seeded mixtures of settings, and lists what looks wrong.
SWEEP = """(mayBeUndefined) => {
    const form = document.querySelector(".live"), faults = new Map(), height = form.offsetHeight;
    const all = (selector) => [...form.querySelectorAll(selector)];
    const broken = mayBeUndefined ? /NaN|Infinity|null|undefined%|="[^"]*undefined/ : /NaN|Infinity|null|undefined/;
    const enter = (input, value) => {
        input.value = value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
    };
    const inspect = () => {
        const report = (fault) => faults.has(fault) || faults.set(fault,
            `${fault} at ${all("input[data-kind], :checked").map((input) => input.value).join(" ")}`);
        const shown = all(":scope > :not(script)").map((part) => part.outerHTML).join("");
        if (broken.test(shown)) report(shown.match(broken)[0]);
        if (form.offsetHeight !== height) report(`the height changes by ${form.offsetHeight - height}px`);
        if (document.documentElement.scrollWidth > innerWidth) report("the page scrolls sideways");
        const frame = form.getBoundingClientRect();
        const texts = all(".chart text").map((text) => [text.textContent, text.getBoundingClientRect()]);
        texts.forEach(([words, a], n) => {
            if (a.width && (a.left < frame.left || a.right > frame.right)) report(`"${words}" sticks out`);
            for (const [other, b] of texts.slice(0, n)) {
                const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
                const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
                if (across > 1 && down > 3) report(`"${words}" hits "${other}"`);
            }
        });
    };
    let seed = 1;
    const pick = (items) => items[(seed = (seed * 48271) % 2147483647) % items.length];
    const controls = all("input[name]");
    const settings = (input) => input.type === "range"
        ? Array.from({ length: 21 }, (_, n) => Number(input.min) + (n * (input.max - input.min)) / 20)
        : [input.dataset.min, input.dataset.max, "0", "1", "7", "0.123456", "1e-300", input.defaultValue];
    const apply = (input, value) => {
        if (input.type === "radio") input.click();
        else enter(input, value);
        inspect();
    };
    inspect();
    for (const input of controls) {
        for (const value of settings(input)) apply(input, value);
        form.querySelector("[data-reset]").click();
    }
    for (let n = 0; n < 250; n++) {
        const input = pick(controls);
        apply(input, pick(settings(input)));
    }
    return [...faults.values()].slice(0, 8);
}"""


@pytest.fixture
def open_widget(widget, visit):
    def open_at(values=None, **options):
        query = urlencode({f"{widget}.{key}": value for key, value in (values or {}).items()})
        tab = visit(f"embed/{widget}/?{query}", **options)
        expect(tab.locator(".sentence")).not_to_be_empty()
        return tab

    return open_at


def sentence(tab):
    return tab.locator(".sentence").text_content()


def settings(tab):
    return tab.locator(f"{BOXES}, {RADIOS}:checked").evaluate_all("(all) => all.map((input) => input.value)")


def change_by_keyboard(tab):
    """Move the first slider, or else choose another option and retype any first box. Return the last one's name."""
    if tab.locator(SLIDERS).count():
        tab.locator(SLIDERS).first.press("PageDown")
    else:
        if tab.locator(RADIOS).count():
            tab.locator(f"{RADIOS}:checked").first.press("ArrowRight")
        if tab.locator(BOXES).count():
            tab.locator(BOXES).first.select_text()
            tab.locator(BOXES).first.press("3")
    return tab.evaluate("document.activeElement.name")


def test_the_keyboard_changes_the_announced_sentence(open_widget):
    tab = open_widget()
    before = sentence(tab)
    change_by_keyboard(tab)
    assert sentence(tab) != before
    assert sentence(tab) in tab.get_by_role("status").all_text_contents()


def test_arrow_keys_take_each_slider_from_end_to_end(open_widget):
    tab = open_widget()
    for slider in tab.locator(SLIDERS).all():
        low, high, step = (float(slider.get_attribute(name)) for name in ("min", "max", "step"))
        slider.press("Home")
        slider.evaluate("""(slider) => {
            window.spoken = [slider.ariaValueText];
            slider.onchange = () => spoken.push(slider.ariaValueText);
        }""")
        presses = round((high - low) / step)
        for _ in range(presses):
            tab.keyboard.down("ArrowRight")
        assert float(slider.input_value()) == pytest.approx(high)
        spoken = tab.evaluate("spoken")
        assert all(spoken)
        assert len(set(spoken)) == presses + 1


@pytest.mark.parametrize("gesture", ["click", "tap"])
def test_a_mouse_or_a_finger_works_the_controls(open_widget, gesture):
    tab = open_widget(width=375, has_touch=gesture == "tap")
    before = sentence(tab)
    if tab.locator(SLIDERS).count():
        getattr(tab.locator(SLIDERS).first, gesture)(position={"x": 30, "y": 14})
    elif tab.locator(RADIOS).count():
        getattr(tab.locator(".choice label:not(:has(:checked))").first, gesture)()
    else:
        getattr(tab.locator(BOXES).first, gesture)()
        tab.keyboard.type("1")
    assert sentence(tab) != before
    getattr(tab.get_by_role("button", name="Reset"), gesture)()
    assert sentence(tab) == before


def test_the_address_keeps_the_state_until_a_reset(widget, open_widget):
    tab = open_widget()
    start = sentence(tab), settings(tab)
    key = change_by_keyboard(tab)
    changed = sentence(tab), settings(tab)
    expect(tab).to_have_url(re.compile(rf"[?&]{widget}\.{key}="))
    tab.reload()
    assert (sentence(tab), settings(tab)) == changed
    tab.get_by_role("button", name="Reset").press("Enter")
    assert (sentence(tab), settings(tab)) == start
    expect(tab).to_have_url(re.compile(r"/\??$"))


def test_junk_in_the_address_gives_the_defaults(widget, open_widget):
    tab = open_widget()
    start = sentence(tab), settings(tab)
    keys = tab.locator(".live input[name]").evaluate_all("(all) => all.map((input) => input.name)")
    for junk in JUNK:
        query = urlencode({f"{widget}.{key}": junk for key in [*keys, "unknown"]})
        tab.goto(f"{tab.url.partition('?')[0]}?{query}")
        assert (sentence(tab), settings(tab)) == start, junk
        assert not tab.locator("#planted").count()


def test_typed_junk_gets_a_message_that_names_the_box(open_widget):
    tab = open_widget()
    start = sentence(tab)
    for number, box in enumerate(tab.locator(BOXES).all()):
        for junk in [MARKUP, "1e15"] if number else JUNK:
            box.fill(junk)
            box.blur()
            assert box.get_attribute("aria-label") in tab.get_by_role("alert").inner_text(), junk
            assert box.get_attribute("aria-invalid") == "true"
            assert sentence(tab).startswith("No result yet") and box.input_value() == junk
            assert not tab.locator(":is(.chart, [data-text], [data-result]):visible").count()
            message, own = tab.get_by_role("alert").bounding_box(), box.bounding_box()
            assert (
                min(abs(message["y"] - own["y"] - own["height"]), abs(message["y"] + message["height"] - own["y"])) < 9
            )
            assert not tab.locator("#planted").count()
            tab.get_by_role("button", name="Reset").press("Enter")
            assert not tab.locator(".problem").text_content() and sentence(tab) == start


def swipe(tab, target, across, down):
    box, devtools = target.bounding_box(), tab.context.new_cdp_session(tab)
    x, y = box["x"] + 0.85 * box["width"], box["y"] + box["height"] / 2
    for step in range(9):
        point = {"x": x + across * step / 8, "y": y + down * step / 8}
        devtools.send(
            "Input.dispatchTouchEvent", {"type": "touchMove" if step else "touchStart", "touchPoints": [point]}
        )
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_scrolling_over_a_chart_or_a_slider_changes_nothing_but_a_drag_does(open_widget):
    tab = open_widget(width=375, has_touch=True, is_mobile=True)
    tab.add_style_tag(content="body { padding: 300px 8px 2000px }")
    everything = "(all) => all.map((input) => input.value)"
    start = tab.locator(".live input").evaluate_all(everything)
    for target in tab.locator(f".chart, {SLIDERS}").all():
        target.evaluate("(each) => each.scrollIntoView({block: 'center'})")
        swipe(tab, target, 10, -100)
        assert tab.locator(".live input").evaluate_all(everything) == start
    for target in tab.locator(f".draggable, {SLIDERS}").all():
        tab.reload()
        tab.add_style_tag(content="body { padding: 300px 8px 2000px }")
        tab.get_by_role("button", name="Reset").press("Enter")
        target.evaluate("(each) => each.scrollIntoView({block: 'center'})")
        swipe(tab, target, -200, 6)
        assert tab.locator(".live input").evaluate_all(everything) != start


def resize(tab, width):
    tab.set_viewport_size({"width": width, "height": 800})
    tab.evaluate("async () => { for (const _ of [1, 2]) await new Promise(requestAnimationFrame) }")


def test_no_setting_breaks_a_number_a_label_or_the_layout(widget, open_widget):
    tab = open_widget()
    for width in WIDTHS:
        resize(tab, width)
        tab.get_by_role("button", name="Reset").press("Enter")
        assert tab.evaluate(SWEEP, widget in WITH_RATES) == [], width


def test_nothing_moves_when_the_script_arrives(open_widget):
    def boxes():
        for width in WIDTHS:
            resize(tab, width)
            yield from tab.locator(".live").bounding_box().values()

    tab = open_widget()
    drawn = list(boxes())
    tab.route("**/*.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    tab.reload()
    assert not sentence(tab)
    assert list(boxes()) == pytest.approx(drawn, abs=1)


def test_the_still_figure_stands_in_without_javascript_and_in_print(widget, visit, open_widget):
    printed = open_widget()
    expect(printed.locator("svg.plot")).to_be_hidden()
    printed.emulate_media(media="print")
    for tab in (printed, visit(f"embed/{widget}/", width=320, java_script_enabled=False)):
        assert tab.get_by_role("img", name=widgets.find(widget).alt).is_visible()
        assert tab.locator(".live").is_hidden()


def framed(tab, sandbox):
    tab.set_content(f'<iframe sandbox="{sandbox}" src="{tab.url}" width="700" height="780"></iframe>')
    frame = tab.locator("iframe").element_handle().content_frame()
    expect(frame.locator(".sentence")).not_to_be_empty()
    return frame


def test_works_in_a_sandboxed_frame(open_widget):
    frame = framed(open_widget(), "allow-scripts")
    assert frame.evaluate("origin") == "null"
    before = sentence(frame)
    change_by_keyboard(frame)
    assert sentence(frame) != before
    frame.wait_for_function("location.search.length > 1")


def test_links_from_a_frame_to_its_lesson_in_a_new_tab(widget, open_widget, site):
    lesson = widgets.find(widget).lesson
    assert lesson in [each.slug for each in contents.lessons()]
    tab = open_widget()
    # A partial build may lack the lesson.
    tab.context.route("**/lessons/**", lambda route: route.fulfill(content_type="text/html", body="Lesson"))
    frame = framed(tab, "allow-scripts allow-popups allow-popups-to-escape-sandbox")
    with tab.context.expect_page() as opened:
        frame.get_by_role("link", name="Read the lesson").click()
    expect(opened.value).to_have_url(f"{site.url}lessons/{lesson}/#widget-{widget}")
    assert opened.value.evaluate("origin") != "null"


def test_a_turned_phone_gets_the_drawing_of_a_fresh_visit(open_widget):
    drawings = "(all) => all.map((chart) => chart.innerHTML)"
    tab = open_widget(width=375)
    resize(tab, 660)
    turned = tab.locator(".chart").evaluate_all(drawings)
    tab.reload()
    assert turned == tab.locator(".chart").evaluate_all(drawings)
