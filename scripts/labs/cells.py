"""Read a lab's cells."""

import re
from dataclasses import dataclass
from functools import lru_cache

import jupytext

from scripts.common.paths import DOCS
from scripts.pages.source import Place, Prose

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}


@dataclass(frozen=True)
class Cell:
    place: Place
    is_code: bool
    source: str
    tags: tuple[str, ...]

    @property
    def prose(self) -> Prose:
        return Prose(self.place.below(1), self.source)


def names() -> list[str]:
    return sorted(path.stem for path in DOCS.glob("labs/*.py"))


def read(name: str) -> tuple[Cell, ...]:
    page = f"labs/{name}.py"
    return _cells(page, (DOCS / page).read_text("utf-8"))


@lru_cache(maxsize=16)
def _cells(page: str, text: str) -> tuple[Cell, ...]:
    starts = [Place(page, 1).within(text, found.start()) for found in re.finditer(r"(?m)^# %%", text)]
    return tuple(
        Cell(place, cell.cell_type == "code", cell.source, tuple(cell.metadata.get("tags", ())))
        for place, cell in zip(starts, jupytext.reads(text, "py:percent").cells, strict=True)
    )
