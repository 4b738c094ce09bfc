"""Every example gives what its page shows: pasted from the built page into Python, into R and into a sheet."""

import multiprocessing
import re
from functools import cache

import numpy as np
import pytest
from selectolax.lexbor import LexborHTMLParser

import oddsguide as og
from scripts.checks.excel import check_sheet
from scripts.checks.r import check_r
from scripts.common.paths import with_local_data
from scripts.pages.page import load
from scripts.pages.python_examples import tidy
from tests.pages import pasting


@cache
def boxes(html, language):
    return LexborHTMLParser(html).css(f".example[data-language={language}]")


def shown(site, case, language):
    """Return an example's code, as its copy button gives it, and the output under it."""
    box = boxes(site.html(case.page), language)[case.number]
    return box.css_first("code").text(), "".join(output.text() for output in box.css("samp"))


@pytest.fixture(scope="session")
def paste(tmp_path_factory):
    """Each paste gets a new process and an empty folder. The libraries are loaded just once, where forking allows."""
    context = multiprocessing.get_context(
        "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"
    )
    context.set_forkserver_preload([*pasting.SLOW_TO_LOAD, pasting.__name__])

    def run(code):
        folder = tmp_path_factory.mktemp("paste")
        (folder / "pasted.py").write_text(code, "utf-8")
        (process := context.Process(target=pasting.run, args=[str(folder)])).start()
        process.join()
        return process.exitcode, *((folder / name).read_text("utf-8") for name in ("stdout", "stderr"))

    return run


def test_copied_python_runs_alone_and_prints_what_the_page_shows(python_case, site, paste):
    example = load(python_case.page).examples[python_case.number].python
    code, output = shown(site, python_case, "python")
    assert not re.search(r"(?m)^import (statsmodels|sklearn|matplotlib)( |$)", code), "import the part that it uses"
    status, stdout, stderr = paste(code)
    complaints = [complaint for step in example.steps for complaint in step.complaints]
    for complaint in complaints:
        assert tidy(complaint) in tidy(stderr)
        output = (output + "\n").replace(tidy(complaint), "", 1)
    assert tidy(stdout).rstrip() == output.rstrip(), stderr
    assert bool(stderr) == bool(complaints), stderr
    assert bool(status) == example.steps[-1].failed, stderr


def test_copied_r_agrees_with_the_page_and_with_python(r_case, site, rscript):
    example = [each for each in load(r_case.page).examples if each.r][r_case.number]
    code, output = shown(site, r_case, "r")
    assert output == example.r.output
    check_r(example, code)


def test_a_copied_sheet_agrees_with_the_page_and_with_python(excel_case, site):
    example = [each for each in load(excel_case.page).examples if each.sheet][excel_case.number]
    copied = (
        boxes(site.html(excel_case.page), "excel")[excel_case.number].css_first("button").attrs["data-clipboard-text"]
    )
    assert copied == example.sheet.pasted()
    computed = re.findall(r"(?m)(?:^|\t)([-=\d.][^\t\n]*)", re.sub(r'"[^"]*"', "", copied))
    assert [cell for cell in computed if re.search(r"\d\.\d|,\S", cell)] == [], "a decimal comma would misread it"
    check_sheet(example)


def code_of(lesson, label):
    (code,) = (each.python.code for each in load(f"lessons/{lesson}.md").examples if each.python.fence.label == label)
    return code


def test_the_delta_method_survives_a_spline_in_the_predictor_that_is_changed():
    code = code_of("effects-in-probability", "risks")
    code = code.replace("np.log(arsenic)", "bs(arsenic, df=4)").replace("schooling=band", "arsenic=band")
    exec(with_local_data(code.replace('"0 years"', "1.0").replace('"Over 10 years"', "3.0")), names := {})
    for level, mean, slopes in ((1.0, names["p0"], names["s0"]), (3.0, names["p1"], names["s1"])):
        right = names["fit"].get_prediction(names["wells"].assign(arsenic=level), average=True)
        assert names["interval"](mean, slopes) == pytest.approx([right.predicted, *right.conf_int()[0]], abs=1e-5)


@pytest.mark.parametrize(
    ("lesson_name", "label", "columns"),
    [
        ("first-model", "model", "rentals"),
        ("categorical-predictors", "model", "Survived Age"),
        ("measures-of-fit", "rivals", "Survived Age"),
        ("confounding-and-interactions", "study", "died age"),
        ("choosing-a-threshold", "calls", "bought car_cover"),
        ("roc-and-calibration", "bands", "spam dollar"),
        ("checking-a-model", "test", "switched distance"),
        ("checking-a-model", "binned", "switched distance"),
    ],
)
def test_blanks_in_a_readers_file_count_as_missing_rows(lesson_name, label, columns, tmp_path, capsys):
    code = code_of(lesson_name, label)
    file = re.search(r'"data/(\w+)\.csv"', code)
    data = og.load(file[1])
    is_blank = np.random.default_rng(0).random(len(data)) < 0.1

    def printed(rows):
        rows.to_csv(tmp_path / "mine.csv", index=False)
        exec(code.replace(file[0], repr(str(tmp_path / "mine.csv"))), {})
        return capsys.readouterr().out

    for column in columns.split():
        assert printed(data.assign(**{column: data[column].mask(is_blank)})) == printed(data[~is_blank]), column
