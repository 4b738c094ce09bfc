"""What every page relies on: copying, linked tabs, the dark toggle, and sharing a figure."""

import re
from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from scripts import widgets
from scripts.pages.page import load

LESSON = "lessons/probability-and-odds/"
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def copied(tab, button):
    button.click()
    return tab.evaluate("navigator.clipboard.readText()")


def test_the_copy_buttons_give_clean_code_and_cells_and_tabs_stay_chosen(visit, site):
    example = load("lessons/probability-and-odds.md").examples[0]
    tab = visit(LESSON, **CLIPBOARD)
    assert copied(tab, tab.get_by_role("button", name="Copy", exact=True).first).rstrip() == example.python.code
    tab.locator(".tabbed-labels").get_by_text("Excel").first.click()
    assert copied(tab, tab.get_by_role("button", name="Copy cells").first) == example.sheet.pasted()
    tab.goto(site.url + "lessons/logarithms/")
    expect(tab.locator("[data-language=excel]").first).to_be_visible()


def test_the_menu_works_by_keyboard_and_is_skipped_while_closed(visit):
    tab = visit(LESSON, width=375)
    stops = []
    for _ in range(6):
        tab.keyboard.press("Tab")
        stops.append(
            tab.evaluate("[document.activeElement.ariaLabel, getComputedStyle(document.activeElement).outlineStyle]")
        )
    assert [name for name, _ in stops[:5]] == [None, "Menu", None, "Switch between light and dark mode", "Search"]
    assert "none" not in [outline for _, outline in stops[1:5]]
    tab.get_by_label("Menu", exact=True).first.press("Enter")
    tab.keyboard.press("Tab")
    expect(tab.get_by_role("link", name="Home")).to_be_focused()
    tab.keyboard.press("Escape")
    expect(tab.get_by_role("link", name="Home")).to_be_hidden()


def test_the_copy_button_covers_no_code_on_a_phone(visit):
    tab = visit("labs/titanic/", width=375)
    button, first_word = (tab.locator(part).first.bounding_box() for part in (".copy", ".highlight code > span"))
    assert button["y"] + button["height"] <= first_word["y"] + 1


def test_a_headings_link_fits_in_the_margin_of_a_phone(visit):
    tab = visit(LESSON, width=320)
    tab.add_style_tag(content=".headerlink { font-family: 'DejaVu Serif', Verdana }")  # The widest usual fonts.
    margin = tab.locator("h1").bounding_box()["x"]
    room = "(links) => links.map((link) => link.offsetWidth + parseFloat(getComputedStyle(link).marginLeft))"
    assert max(tab.locator(".headerlink").evaluate_all(room)) <= margin


def test_a_moved_sections_old_address_leads_to_it(visit, site):
    tab = visit("lessons/reading-the-output/#concordance")
    expect(tab).to_have_url(re.compile("lessons/measures-of-fit/#"))


def test_a_pasted_link_gets_a_title_a_description_and_a_picture(visit, site):
    tab = visit("labs/credit/")
    title, description, image = (
        tab.locator(f'meta[property="og:{name}"]').get_attribute("content")
        for name in ("title", "description", "image")
    )
    assert "logistic regression" in title and "credit" in description
    assert tab.request.get(image).headers["content-type"] == "image/png"


def test_figures_follow_the_toggle_and_the_choice_is_kept(visit):
    tab = visit(LESSON, color_scheme="light")
    curve = tab.locator("svg.plot [style*='stroke:var(--odds)']").first
    light = curve.evaluate("(mark) => getComputedStyle(mark).stroke")
    tab.get_by_role("button", name="dark mode").click()
    tab.reload()
    expect(curve).not_to_have_css("stroke", light)
    tab.emulate_media(media="print")
    expect(curve).to_have_css("stroke", light)


def test_a_lesson_reads_without_javascript(visit):
    tab = visit(LESSON, java_script_enabled=False, width=375)
    expect(tab.locator("math").first).to_be_visible()
    expect(tab.locator("[data-run]").first).to_be_hidden()
    tab.locator(".tabbed-labels").get_by_text("R", exact=True).first.click()
    expect(tab.locator("[data-language=r]").first).to_be_visible()


def test_an_instructor_shares_a_figure_with_her_own_numbers(visit, site):
    tab = visit("instructors/", **CLIPBOARD)
    expect(tab.locator(".share")).to_have_count(len(widgets.names()))
    tab.locator("[data-widget=three-scales]").get_by_role("textbox", name="Probability").fill("0.3")
    tab.locator("[data-widget=log-scale]").get_by_role("slider").press("ArrowRight")
    share = tab.locator(".share[data-name=three-scales]")
    expect(share.get_by_role("textbox").first).to_have_value(
        f"{site.url}lessons/log-odds/?three-scales.p=0.3#widget-three-scales"
    )
    link, frame = (copied(tab, share.get_by_role("button", name=name)) for name in ("Copy link", "Copy iframe code"))
    assert parse_qs(urlsplit(link).query) == {"three-scales.p": ["0.3"]} and "theme=light" in frame
    course_page = visit("embed/log-scale/")
    course_page.set_content(frame)
    expect(course_page.frame_locator("iframe").get_by_role("status")).to_contain_text("30%")


def test_the_offered_iframe_never_scrolls(widget, visit):
    tab, height, widths = visit(f"embed/{widget}/"), widgets.find(widget).height, [340, 375, 480, 640, 1100]
    opening = f'<iframe src="{tab.url}" height="{height}" style="border:0"'
    tab.set_content("".join(f'{opening} width="{width}"></iframe>' for width in widths))
    for width, frame in zip(widths, tab.main_frame.child_frames, strict=True):
        expect(frame.locator(".sentence")).not_to_be_empty()
        size = frame.locator("html").evaluate("(page) => [innerWidth, page.scrollWidth, page.scrollHeight]")
        assert size == [width, width, height]


def test_an_embed_grows_for_a_projector_keeps_its_theme_and_passes_on_its_numbers(visit, site):
    tab = visit("embed/three-scales/?theme=light&three-scales.p=0.3", width=1920, color_scheme="dark")
    expect(tab.locator("html")).to_have_css("background-color", "rgb(255, 254, 251)")
    assert tab.locator(".live").bounding_box()["width"] > 1000
    link = f"{site.url}lessons/log-odds/?three-scales.p=0.3#widget-three-scales"
    expect(tab.get_by_role("link")).to_have_attribute("href", link)


def test_a_figures_link_opens_on_it_with_its_numbers(visit, site):
    tab = visit("lessons/odds-ratios/", width=375, **CLIPBOARD)
    tab.get_by_label("Short sleep, obese").fill("99")
    link = copied(tab, tab.get_by_role("button", name="Copy link"))
    for address in (link, link.partition("#")[0]):
        box = visit(address.removeprefix(site.url), width=375).get_by_label("Short sleep, obese")
        expect(box).to_have_value("99")
        expect(box).to_be_in_viewport()
