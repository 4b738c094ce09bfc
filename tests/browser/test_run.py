"""The Run buttons, with the real Pyodide and webR."""

import re

import pytest
from playwright.sync_api import expect

from scripts.common import runtimes
from scripts.common.paths import DOCS, with_data_at
from scripts.extension.example_html import download_for
from scripts.pages.page import load

pytestmark = pytest.mark.skipif(not runtimes.folders(), reason="install Node.js, so that npm is on PATH")
LESSON = "lessons/probability-and-odds/"
RUNNABLE = ".example[data-language=python]:has([data-run])"
PATIENCE = 120_000


def run(example, code=None):
    if code is not None:
        example.get_by_role("textbox").fill(code)
    example.locator("[data-run]").click()
    expect(example).not_to_have_attribute("data-running", "", timeout=PATIENCE)
    return example.locator("samp").text_content()


# Sends code to a language's worker as a button does. Edited code would restart it each time, which is slow.
EXECUTE = """async ([language, code]) => {
    const folder = document.querySelector("script[src$='run/page.js']").src;
    const [{ execute }, { examples }] = [await import(new URL("runtime.js", folder)), await import(folder)];
    const { runtime } = examples.find((each) => each.runtime.language === language);
    return (await execute(runtime, { code }, { status() {} })).output;
}"""


def in_r(tab):
    tab.locator(".tabbed-labels").get_by_text("R", exact=True).first.click()
    return tab.locator(".example[data-language=r]").first


@pytest.mark.parametrize("language", ["python", "r"])
def test_every_example_with_a_button_prints_what_the_page_shows(visit, site, language):
    tab, wrong, count = visit(LESSON), {}, 0
    for page in (path.relative_to(DOCS).as_posix() for path in sorted(DOCS.rglob("*.md"))):
        examples = [getattr(each, language) for each in load(page).examples if download_for(getattr(each, language))]
        buttons = re.findall(rf'(?s)data-language="{language}">(?:(?!data-language).)*? data-run=', site.html(page))
        assert len(buttons) == len(examples) and ("run/page.js" in site.html(page) or not examples), page
        for example in examples:
            output = tab.evaluate(EXECUTE, [language, with_data_at(example.code, site.url)])
            count += 1
            if comparable(output) != comparable(example.output):
                wrong[str(example.fence.place)] = output
    assert wrong == {} and count > 40


def comparable(output):
    """The browser names the line of an error. R versions word the call in a message differently, and wrap it."""
    output = re.sub(r"(?m)^Line \d+: .*\n", "", output)
    return re.sub(r"(?m)^(\d+: )?(Error|In)( in)?(?: .*? :|:)\s", r"\1\2: ", output).split()


def test_r_shows_warnings_plots_and_errors_and_can_be_stopped(visit, violations):
    tab = visit("lessons/first-model/", width=375)
    tab.get_by_role("button", name=re.compile(r"Run the R version \(1\d MB")).first.click()
    example = tab.locator(".example[data-language=r]:has(textarea)")
    expect(example.get_by_role("status")).to_contain_text("Done", timeout=PATIENCE)
    assert run(example, "x <- log(-1)\nplot(1:3)") == "Warning message:\nIn log(-1) : NaNs produced"
    expect(example.get_by_role("img")).to_be_visible()
    assert violations(tab) == []
    assert "'x' not found" in run(example, "x")
    assert "cut" in run(example, "repeat print('more')")
    example.get_by_role("textbox").fill("repeat {}")
    example.locator("[data-run]").click()
    expect(example.get_by_role("status")).to_have_text("Running…", timeout=PATIENCE)
    example.get_by_role("button", name="Stop").click()
    expect(example.locator("samp")).to_contain_text("did not finish")


@pytest.mark.parametrize(
    ("language", "tampering"),
    [("python", "import math; math.log = math.log10"), ("r", "options(digits = 1, OutDec = ',')")],
)
def test_edited_code_leaves_nothing_behind_and_edits_survive_back(visit, site, language, tampering):
    tab = visit("calculators/converter/", permissions=["clipboard-read", "clipboard-write"])
    example = in_r(tab) if language == "r" else tab.locator(RUNNABLE).first
    shown = run(example)
    run(example, tampering)
    example.get_by_role("button", name="Copy").click()
    assert tab.evaluate("navigator.clipboard.readText()") == tampering
    example.get_by_role("button", name="Reset").click()
    assert run(example) == shown
    example.get_by_role("textbox").fill("1 + 1")
    tab.goto(site.url + "credits/")
    tab.go_back()
    expect(example.get_by_role("textbox")).to_have_value("1 + 1")


def test_a_download_that_hangs_says_so(visit):
    tab = visit(LESSON)
    tab.clock.install()
    tab.context.route("**/manifest.json", lambda _: None)
    example = tab.locator(RUNNABLE).first
    example.locator("[data-run]").click()
    tab.clock.fast_forward(16_000)
    expect(example.get_by_role("status")).to_contain_text("Nothing has arrived")


def test_editing_errors_floods_and_endless_loops(visit, violations):
    tab = visit(LESSON, width=375)
    asked = []
    tab.context.on("request", lambda request: asked.append(request.url))
    tab.wait_for_load_state("networkidle")
    loaded = tab.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    assert [url for url in loaded if re.search(r"pyodide|webr|run/(python|r|worker)\.js", url)] == []
    example, other = tab.locator(RUNNABLE).all()[:2]
    expect(example.locator("[data-run]")).to_contain_text("MB download")
    original, editor = run(example), example.get_by_role("textbox")
    code = editor.input_value()
    for media, shown in (("print", "pre"), ("screen", "textarea")):
        tab.emulate_media(media=media)
        assert example.locator(".highlight > :is(pre, textarea):visible").evaluate("(box) => box.localName") == shown
    run(other)
    assert sum(url.endswith(".wasm") for url in asked) == 1
    assert run(example, code + "\nprint(6 * 7)") == original + "\n42"
    assert violations(tab) == []

    assert run(example, "x = 1\nprint(x / 0)") == "Line 2: print(x / 0)\nZeroDivisionError: division by zero"
    assert run(example, "print(x)").endswith("NameError: name 'x' is not defined")
    assert tab.evaluate(EXECUTE, ["python", "\nprint(1"]).startswith("Line 2: print(1\nSyntaxError")
    assert "only the standard library and numpy" in tab.evaluate(EXECUTE, ["python", "import pandas"])
    assert run(example, "print(“<b>bold</b>”)") == "<b>bold</b>"
    flood = run(example, "while True: print('more')")
    assert len(flood) < 11_000 and "cut" in flood

    editor.fill("while True:")
    editor.press("Enter")
    editor.press_sequentially("pass")
    editor.press("Control+Enter")
    expect(example.get_by_role("status")).to_have_text("Running…", timeout=PATIENCE)
    editor.press("Tab")
    tab.keyboard.press("Tab")
    expect(example.get_by_role("button", name="Stop")).to_be_focused()
    tab.keyboard.press("Enter")
    example.get_by_role("button", name="Reset").click()
    assert (editor.input_value(), run(example)) == (code, original)


@pytest.mark.parametrize("file", ["python.js*", "pyodide.asm.wasm", "pyodide.asm.mjs", "*.whl", "R.wasm"])
def test_a_failed_download_says_so_and_can_be_retried(visit, file):
    tab = visit("lessons/log-transforms/" if file == "*.whl" else "lessons/logarithms/")
    example = in_r(tab) if file == "R.wasm" else tab.locator(RUNNABLE).first
    shown = example.locator("samp").text_content()
    tab.context.route(f"**/{file}", lambda route: route.abort())
    run(example)
    expect(example.get_by_role("status")).to_contain_text("try again")
    tab.context.unroute(f"**/{file}")
    assert run(example).split() == shown.split()
    expect(example.get_by_role("status")).to_contain_text("Done")
