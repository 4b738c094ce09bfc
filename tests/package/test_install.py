"""The package installs by itself and works outside the checkout. These tests download its dependencies."""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from scripts.common.paths import ROOT

USE = """
import importlib.util, oddsguide as og
assert not importlib.util.find_spec("mkdocs") and not importlib.util.find_spec("scripts")
model = og.fit("Survived ~ Class + Age + Gender", og.load("titanic"), event="Yes")
print(round(model.table.coefficient["Gender = Male"], 4))
"""


def test_a_wheel_and_a_git_url_each_fit_the_titanic_model(tmp_path):
    source = tmp_path / "source"
    shutil.copytree(ROOT / "oddsguide", source / "oddsguide", ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    for command in ("init -q", "add .", "-c user.name=test -c user.email=test@example.org commit -qm Test"):
        subprocess.run(["git", *command.split()], cwd=source, check=True)
    subprocess.run([sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, source], check=True)
    venv.create(tmp_path / "clean")
    python = Path(sysconfig.get_path("scripts", "venv", {"base": tmp_path / "clean"}), "python")
    pip = [sys.executable, "-m", "pip", "--python", python]
    for target in (*tmp_path.glob("*.whl"), f"git+{source.as_uri()}"):
        subprocess.run([*pip, "install", "-q", "--no-compile", target], check=True)
        assert subprocess.check_output([python, "-I", "-c", USE], cwd=tmp_path, text=True).strip() == "-2.4201"
        subprocess.run([*pip, "uninstall", "-qy", "oddsguide"], check=True)
