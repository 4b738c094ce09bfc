"""Tell which pages and downloads `make serve` must make again, although their own files have not changed.

Saving code or data restarts the server, so only text under docs/ counts here.
"""

import re
from functools import cached_property

from scripts.common import contents
from scripts.common.paths import DOCS
from scripts.downloads import recipe
from scripts.pages import notes, reading_time
from scripts.pages.page import NOTE_FIELDS, load

_FROM_A_LAB = re.compile(r"labs/([\w-]+)\.md|downloads/([\w-]+?)(?:-without-solutions)?\.ipynb")
_DIRECTIVE = re.compile(r"^::: (week|glossary|formula-sheet|practice flash-cards)", re.MULTILINE)
# What each file in the built site was made from.
_made_from: dict[str, object] = {}


class Sources:
    """The sources as one build finds them."""

    def __init__(self) -> None:
        self._changed: dict[str, object] = {}

    def have_changed(self, path: str) -> bool:
        source = self._of(path)
        if path in _made_from and _made_from[path] == source:
            return False
        # A build that stops may leave either version behind, so the file stays stale until one finishes.
        _made_from.pop(path, None)
        self._changed[path] = source
        return True

    def mark_as_built(self) -> None:
        _made_from.update(self._changed)

    def _of(self, path: str) -> object:
        if path.startswith("downloads/your-own-data."):
            return (DOCS / recipe.PAGE).read_bytes()
        if (found := _FROM_A_LAB.fullmatch(path)) and (lab := DOCS / f"labs/{found[1] or found[2]}.py").exists():
            return lab.read_bytes()
        if path == "downloads/flash-cards.apkg":
            return self._notes
        if path.endswith(".md") and (found := _DIRECTIVE.search((DOCS / path).read_text("utf-8"))):
            return self._minutes if found[1] == "week" else self._notes
        return None

    @cached_property
    def _notes(self) -> object:
        collected = [(kind, note) for kind in NOTE_FIELDS for note in notes.collect(kind)]
        return [(kind, note.id, note.lesson, [each.text for each in note.fields.values()]) for kind, note in collected]

    @cached_property
    def _minutes(self) -> object:
        return [reading_time.minutes(load(lesson.page)) for lesson in contents.lessons()]
