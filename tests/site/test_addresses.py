"""Links within the site work under /oddsguide/, and links to it keep working."""

import re
import subprocess
from urllib.parse import urldefrag, urljoin, urlsplit

from selectolax.lexbor import LexborHTMLParser

from scripts.common.paths import ROOT
from scripts.tools import published


def test_every_link_and_anchor_leads_somewhere(site):
    pages = {file: LexborHTMLParser(file.read_text("utf-8")) for file in site.folder.rglob("*.html")}
    ids = {file: {tag.id for tag in page.css("[id]")} for file, page in pages.items()}
    broken = []
    for file, page in pages.items():
        for tag in page.css("[href], [src]"):
            link = tag.attrs.get("href") or tag.attrs.get("src")
            address, anchor = urldefrag(urljoin(site.url + file.relative_to(site.folder).as_posix(), link))
            if urlsplit(address).netloc == urlsplit(site.url).netloc:
                path = address.removeprefix(site.url).partition("?")[0]
                target = site.folder / (path + "index.html" * (not path or path.endswith("/")))
                if not target.is_file() or (anchor and anchor not in ids[target]):
                    broken.append(f"{file.relative_to(site.folder)}: {link}")
    assert broken == []


def test_the_list_of_published_addresses_is_the_site(site):
    now, promised = published.addresses(site.folder), set(published.listed())
    assert promised - now == set(), "course pages link to these, so they must stay"
    assert now - promised == set(), "run `make site` and `python -m scripts.tools.published`"


def test_that_list_has_never_lost_a_line():
    history = subprocess.check_output(["git", "log", "-p", "--format=", "--", published.LIST], cwd=ROOT, text=True)
    assert set(re.findall(r"^\+([^+\s]\S*)$", history, re.MULTILINE)) <= set(published.listed())


def test_pins_are_names_and_versions_only():
    assert all(
        re.match(r"[\w.-]+==[\w.]+( ;|$)", line) for line in (ROOT / "requirements.txt").read_text().splitlines()
    )
    assert '"resolved"' not in (ROOT / "package-lock.json").read_text()


def test_the_manuals_link_to_files_that_exist():
    prose = re.sub(r"`[^`\n]+`", "", "".join(path.read_text("utf-8") for path in ROOT.glob("*.md")))
    links = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert links and [link for link in links if not (ROOT / link).exists()] == []


def test_scripts_are_minified_in_a_hashed_folder_and_styles_suit_older_browsers(site):
    scripts = [file.relative_to(site.folder).as_posix() for file in site.folder.rglob("*.js")]
    assert scripts and [name for name in scripts if not re.match(r"assets/([0-9a-f]{10}|webr-[\d.]+)/", name)] == []
    ours = "".join(file.read_text("utf-8") for file in site.folder.glob("assets/*/js/**/*.js"))
    assert "@param" not in ours and "(?<" not in ours, "Safari before 16.4 cannot look behind"
    for page in site.folder.rglob("*.html"):
        styles = "".join(re.findall(r"(?s)<style>(.*?)</style>", page.read_text("utf-8")))
        assert re.findall(r"light-dark\(|[{;}]&|scripting:|@media[^{]*\(width[<>]", styles) == [], page


def test_every_page_has_a_title_and_a_description_of_its_own(site):
    heads = [file.read_text("utf-8") for file in site.folder.rglob("index.html") if "embed" not in file.parts]
    for pattern in ("<title>(.*?)</title>", 'name="description" content="(.*?)"'):
        found = [re.search(pattern, head)[1] for head in heads]
        assert {text for text in found if found.count(text) > 1} == set()
