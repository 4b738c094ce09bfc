"""The partial builds of `make serve` leave nothing stale. They run in a small copy of the project."""

import json
import os
import shutil
import sys
import zipfile
from subprocess import PIPE, Popen

from scripts.common.paths import ROOT

NAV = "\nnav: [{One: [chapters/one/index.md, {Lesson: lessons/logarithms.md}]}]"
LESSON = "# One\n\n```term word\nname: Word\nmeaning: MEANING\n```\n"
LAB = "# %% [markdown]\n# # Lab\n\n# %%\nprint('PRINTED'.lower())\n"
# For each line of input, a process that stays alive builds as `mkdocs serve --dirty` does.
BUILDER = """
import json, sys
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
for _ in sys.stdin:
    try:
        config = load_config(exclude_docs="/embed/\\n/assets/\\n/downloads/*\\n!/downloads/small*\\n!*.apkg")
        build(config, dirty=True)
        print("null", flush=True)
    except Abort as fault:
        print(json.dumps(str(fault)), flush=True)
"""


def test_pages_and_downloads_follow_the_files_that_they_are_made_from(tmp_path):
    for name in ("scripts", "oddsguide", "docs/assets"):
        shutil.copytree(ROOT / name, tmp_path / name)
    shutil.copy(ROOT / "package.json", tmp_path)
    (tmp_path / "mkdocs.yml").write_text((ROOT / "mkdocs.yml").read_text("utf-8").partition("\nnav:")[0] + NAV, "utf-8")
    site = tmp_path / "site"

    def save(files):
        for name, text in files.items():
            (tmp_path / "docs" / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / "docs" / name).write_text(text, "utf-8")
        print(file=builder.stdin, flush=True)
        return json.loads(builder.stdout.readline())

    command, without_tools = [sys.executable, "-c", BUILDER], os.environ | {"PATH": ""}
    with Popen(command, cwd=tmp_path, env=without_tools, stdin=PIPE, stdout=PIPE, encoding="utf-8") as builder:
        pages = {"chapters/one/index.md": "# Chapter", "glossary.md": "# Terms\n\n::: glossary"}
        assert not save(
            pages | {"lessons/logarithms.md": LESSON, "labs/small.md": "::: lab small", "labs/small.py": LAB}
        )
        glossary = (site / "glossary/index.html").stat().st_mtime_ns
        assert not save({"lessons/logarithms.md": f"{LESSON}\nMore prose."})
        assert "More prose" in (site / "lessons/logarithms/index.html").read_text("utf-8")
        assert (site / "glossary/index.html").stat().st_mtime_ns == glossary

        changes = {
            "lessons/logarithms.md": LESSON.replace("MEANING", "A zebra."),
            "labs/small.py": LAB.replace("PRINTED", "GIRAFFE"),
        }
        assert "docs/broken.md:1" in save(changes | {"broken.md": "{{ unknown }}"})
        assert not save({"broken.md": "Mended."})

    assert "A zebra." in (site / "glossary/index.html").read_text("utf-8")
    assert b"A zebra." in zipfile.ZipFile(site / "downloads/flash-cards.apkg").read("collection.anki2")
    assert "giraffe" in (site / "labs/small/index.html").read_text("utf-8")
    assert "GIRAFFE" in (site / "downloads/small.ipynb").read_text("utf-8")
