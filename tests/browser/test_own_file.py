"""From a reader's file to her report, through the page."""

import subprocess

import pandas as pd
import pytest
from playwright.sync_api import expect

import oddsguide as og
from scripts.common import runtimes

pytestmark = pytest.mark.skipif(not runtimes.folders(), reason="install Node.js, so that npm is on PATH")
PAGE = "reference/your-own-data/"
ODD_NAME, ODD_LABEL = 'far "m"); stop("ran', "<b id=planted>\\ é “x”"
PATIENCE = 120_000


def choose(tab, name, contents):
    tab.get_by_label("Choose a CSV file").set_input_files({"name": name, "mimeType": "text/csv", "buffer": contents})


def saved(tab, control):
    with tab.expect_download() as download:
        control.click()
    return download.value.path()


def test_from_a_messy_file_to_the_same_numbers_in_her_own_r(visit, violations, rscript, tmp_path):
    wells = og.load("wells").rename(columns={"distance": ODD_NAME}).replace("0 years", ODD_LABEL)
    contents = ("My survey;;;\n\n" + wells.to_csv(sep=";", decimal=",", index=False)).encode("utf-8-sig")
    tab, sent = visit(PAGE, width=375), []
    tab.context.on("request", lambda request: sent.append((request.method, request.url, request.post_data)))
    choose(tab, "my wells.csv", contents)
    expect(tab.get_by_label("Outcome")).to_be_visible(timeout=PATIENCE)
    tab.get_by_role("button", name="Run the recipe").click()
    expect(tab.locator(".refusal")).to_contain_text("Choose the outcome")
    tab.get_by_label("Outcome").select_option("switched")
    tab.get_by_label("The event").select_option("1")
    for name in (ODD_NAME, "schooling"):
        tab.get_by_role("checkbox", name=name).check()
    tab.get_by_label("Baseline of schooling").select_option(ODD_LABEL)
    tab.get_by_role("button", name="Run the recipe").click()
    example = tab.locator(".example[data-language=r]").first
    expect(example.get_by_role("status")).to_contain_text("Done", timeout=PATIENCE)
    expect(example.get_by_role("img")).to_have_count(2)
    assert violations(tab) == [] and not tab.locator("#planted").count()

    in_page = pd.read_csv(saved(tab, tab.get_by_role("link", name="Save odds-ratios.csv")))
    model = og.fit(f"switched ~ `{ODD_NAME}` + schooling", wells, baselines={"schooling": ODD_LABEL})
    assert list(in_page.adjusted) == pytest.approx(list(model.table.odds_ratio[1:]))
    assert saved(tab, tab.get_by_role("link", name="Save plot-1.png")).read_bytes().startswith(b"\x89PNG")
    (tmp_path / "my wells.csv").write_bytes(contents)
    script = saved(tab, tab.get_by_role("button", name="Save the script"))
    subprocess.run(["env", "LC_ALL=C.UTF-8", rscript, script], cwd=tmp_path, check=True, capture_output=True)
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "odds-ratios.csv"), in_page)

    example.get_by_role("textbox").press_sequentially("# an edit")
    assert [
        request for request in sent if request[0] not in ("GET", "HEAD") or request[2] or "wells" in request[1]
    ] == []
    stored = tab.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}, history.state])")
    assert "schooling" not in stored and tab.evaluate("caches.keys()") == []
    # webR opens a database when it starts, and it must stay empty.
    (origin,) = tab.context.storage_state(indexed_db=True)["origins"]
    assert [store for database in origin["indexedDB"] for store in database["stores"] if store["records"]] == []


def test_a_file_that_cannot_be_used_is_told_why(visit, tmp_path):
    tab = visit(PAGE)
    (big := tmp_path / "big.csv").write_bytes(b"1,2\n" * 6_500_000)
    tab.get_by_label("Choose a CSV file").set_input_files(big)
    expect(tab.locator(".refusal")).to_contain_text("over 25 MB")
    choose(tab, "book.xlsx", b"PK\x03\x04\xff")
    expect(tab.locator(".refusal")).to_contain_text("Save As", timeout=PATIENCE)
    choose(tab, "numbers.csv", b"a,b\n1,2\n3,4,5\n6,7\n8,9\n")
    expect(tab.locator(".refusal")).to_contain_text("Line 3 does not have", timeout=PATIENCE)
