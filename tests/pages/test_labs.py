import nbformat
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from selectolax.lexbor import LexborHTMLParser


def downloaded(site, lab):
    return nbformat.read(site.folder / f"downloads/{lab}.ipynb", as_version=4)


def test_both_downloads_run_in_an_empty_folder_and_the_whole_one_prints_what_the_page_shows(lab, site, tmp_path):
    """A kernel is slow to start, so they take turns in one, with every name forgotten in between."""
    bare, whole = (downloaded(site, name).cells for name in (f"{lab}-without-solutions", lab))
    both = new_notebook(metadata=downloaded(site, lab).metadata)
    both.cells = [*bare, new_code_cell("%reset -f"), *whole]
    NotebookClient(both, resources={"metadata": {"path": tmp_path}}).execute()

    outputs = [output for cell in bare for output in cell.get("outputs", [])]
    assert any("image/png" in output.get("data", {}) for output in outputs)
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []
    printed = ["".join(output.get("text", "") for output in cell.get("outputs", [])) for cell in whole]
    shown = [box.text() for box in LexborHTMLParser(site.html(f"labs/{lab}.md")).css("article samp")]
    assert [text.rstrip() for text in printed if text] == shown


def test_the_downloads_are_valid_and_differ_only_in_the_solutions(lab, site):
    bare, whole = (downloaded(site, name) for name in (f"{lab}-without-solutions", lab))
    nbformat.validate(whole)
    assert site.url + "data/" in "".join(cell.source for cell in whole.cells)
    skipped = [cell.source for cell in whole.cells if not cell.source.startswith(("# @title", "<details>"))]
    assert [cell.source for cell in bare.cells[2:]] == skipped[2:] and "# Your code here" in skipped


def test_the_download_has_none_of_the_sites_markup(lab, site):
    prose = "\n".join(cell.source for cell in downloaded(site, lab).cells if cell.cell_type == "markdown")
    assert [mark for mark in ("{{ ", "{#", "!!!", "???", ".md", "alt:") if mark in prose] == []


def test_a_lab_has_a_figure_and_a_folded_solution_for_every_task(lab, site):
    page = LexborHTMLParser(site.html(f"labs/{lab}.md"))
    assert page.css("figure svg[aria-label]")
    titles = [title.text() for title in page.css(".try > .admonition-title")]
    assert len(titles) >= 4
    assert titles == [f"Task {number}" for number in range(1, len(titles) + 1)]
    assert len(page.css(".try + details.solution:not([open])")) == len(titles)
