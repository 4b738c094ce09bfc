"""Run labs in the background, and keep each cell's output."""

import json
import subprocess
import sys
from collections.abc import Iterable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice

from scripts.common.paths import ROOT, with_local_data
from scripts.labs.cells import Cell, read
from scripts.pages.source import Fence, Prose

Lab = tuple[Cell, ...]
# What one cell gave: each output's kind and text.
Outputs = list[tuple[str, str]]

_SETUP = f"""
%reset -f
import sys as _sys
_sys.path.insert(0, {str(ROOT)!r})
from scripts.labs import kernel as _kernel
_kernel.set_up()
"""
_background = ThreadPoolExecutor()
_started: dict[Lab, Future[dict[Lab, list[Outputs]]]] = {}


@dataclass(frozen=True)
class Result:
    """A cell after the run. A prose cell's source now has its values filled in."""

    cell: Cell
    printed: str = ""
    drawing: str = ""

    def figure_fields(self) -> dict[str, Prose]:
        return Fence(self.cell.place, "", "figure", "", self.cell.source).fields("alt", "caption")


def start(names: Iterable[str]) -> None:
    """Begin running those that are new or changed. They share a kernel, since starting one is most of a lab's time."""
    labs = [lab for lab in map(read, names) if lab not in _started]
    if labs:
        _started.update(dict.fromkeys(labs, _background.submit(_execute, labs)))


def run(name: str) -> list[Result]:
    start([name])
    lab = read(name)
    with lab[0].place.blamed_for("running the labs"):
        if _started[lab].exception():
            # The kernel died. That may be another lab's doing, so the next call tries this one afresh.
            _started.pop(lab).result()
    results = map(_result, lab, _started[lab].result()[lab])
    return [result for result in results if "values" not in result.cell.tags]


def _execute(labs: list[Lab]) -> dict[Lab, list[Outputs]]:
    sources = json.dumps([source for lab in labs for source in [_SETUP, *map(_as_code, lab)]])
    command = [sys.executable, "-m", "scripts.labs.execute"]
    outputs = iter(json.loads(subprocess.check_output(command, input=sources.encode(), cwd=ROOT)))
    return {lab: list(islice(outputs, 1, len(lab) + 1)) for lab in labs}


def _as_code(cell: Cell) -> str:
    """Prose becomes code that prints it with its values filled in, at that point in the analysis."""
    if cell.is_code:
        return with_local_data(cell.source)
    return f"_kernel.print_filled({cell.place.page!r}, {cell.place.line + 1}, {cell.source!r}, globals())"


def _result(cell: Cell, outputs: Outputs) -> Result:
    printed, drawings, others = (
        [text for kind, text in outputs if kind == wanted] for wanted in ("printed", "drawing", "other")
    )
    if others:
        raise cell.place.error(f"a cell may only print or draw, but gave:\n{others[0][-1500:]}")
    if len(drawings) > 1:
        raise cell.place.error("draw one figure in a cell")
    text = "".join(printed).rstrip()
    return Result(cell, text, "".join(drawings)) if cell.is_code else Result(replace(cell, source=text))
