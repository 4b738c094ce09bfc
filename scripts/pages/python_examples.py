"""Python examples: doctests in the source, plain scripts on the page."""

import ast
import doctest
import io
import re
import sys
import tempfile
import warnings
from contextlib import chdir, redirect_stdout
from dataclasses import dataclass, field
from typing import Any

from scripts.common.paths import with_local_data
from scripts.pages.source import Fence

LIBRARIES = {"numpy", "pandas", "scipy", "statsmodels", "patsy", "sklearn", "matplotlib"}
_PROMPT = re.compile(r"(?:>>>|\.\.\.)(?: |$)")
_TRACEBACK = "Traceback (most recent call last):\n"


@dataclass
class Step:
    """One statement and what it did. Complaints are the warnings and errors that go to stderr."""

    example: doctest.Example
    printed: str = ""
    complaints: list[str] = field(default_factory=list)
    failed: bool = False

    @property
    def output(self) -> str:
        return tidy("".join(f"{complaint}\n" for complaint in self.complaints) + self.printed)

    @property
    def doctest_output(self) -> str:
        marked = re.sub(r"(?m)^\n", "<BLANKLINE>\n", self.output)
        return _TRACEBACK + marked if self.failed else marked


@dataclass
class PythonExample:
    fence: Fence
    code: str
    steps: list[Step]
    variables: dict[str, Any]

    @property
    def output(self) -> str:
        return "".join(step.output for step in self.steps).rstrip()

    @property
    def imports(self) -> set[str]:
        """The packages that it needs beyond the standard library."""
        nodes = list(ast.walk(ast.parse(self.code)))
        names = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        names += [node.module or "" for node in nodes if isinstance(node, ast.ImportFrom)]
        return {name.partition(".")[0] for name in names} - sys.stdlib_module_names

    def check(self, *, may_use_package: bool) -> None:
        self.refuse_new_errors()
        for step in self.steps:
            place = self.fence.place.below(step.example.lineno + 1)
            if tidy(step.example.want) != step.doctest_output:
                raise place.error(
                    f"wrong output. The page says:\n{step.example.want or '(nothing)'}\nbut the code gives:\n"
                    f"{step.doctest_output or '(nothing: a script shows only what it prints)'}\n"
                    "If the code is right, run `make refresh`."
                )
            if step.failed and step is not self.steps[-1]:
                raise place.error("a script stops at an error, so only the last statement may raise one")
        self.refuse_unended_blocks()
        if unwanted := self.imports - LIBRARIES - ({"oddsguide"} if may_use_package else set()):
            raise self.fence.place.error(f"an example on this page may not import {', '.join(sorted(unwanted))}")

    def refuse_unended_blocks(self) -> None:
        """At the `python` prompt, a blank line ends a block, and only a blank line does."""
        lines = [*self.code.split("\n"), ""]
        for statement in ast.parse(self.code).body:
            start, end = statement.lineno, statement.end_lineno or statement.lineno
            if hasattr(statement, "body") and (lines[end].strip() or not all(map(str.strip, lines[start:end]))):
                raise self.fence.place.error(
                    f"so that it can be pasted at the prompt, {lines[start - 1]!r} needs a blank line after its "
                    "block, and none inside it"
                )

    def refuse_new_errors(self) -> None:
        for step in self.steps:
            if step.failed and not step.example.want.startswith(_TRACEBACK):
                raise self.fence.place.below(step.example.lineno + 1).error(
                    f"{step.complaints[0]}\nTo show this error on purpose, write {_TRACEBACK.strip()!r} under it."
                )

    def refreshed(self) -> str:
        """Return the fence's body with each statement followed by what it prints now."""
        lines = self.fence.body.split("\n")
        for step in reversed(self.steps):
            start = step.example.lineno + step.example.source.count("\n")
            lines[start : start + step.example.want.count("\n")] = step.doctest_output.splitlines()
        return "\n".join(lines)


def tidy(output: str) -> str:
    """Drop trailing spaces, and stop the clock in statsmodels' summaries, so that every run prints the same."""
    output = re.sub(r"(?m)^(Date: +)\w{3}, \d\d \w{3} \d{4}", r"\1Sat, 02 Jan 2027", output)
    output = re.sub(r"(?m)^(Time: +)\d\d:\d\d:\d\d", r"\g<1>09:00:00", output)
    return "".join(f"{line.rstrip()}\n" for line in output.splitlines())


def run(fence: Fence) -> PythonExample:
    """Run an example by itself, in an empty folder."""
    with fence.place.blamed_for("bad doctest"):
        parts = doctest.DocTestParser().parse(fence.body + "\n")
    statements = [part for part in parts if isinstance(part, doctest.Example)]
    between = "\n".join(part for part in parts if isinstance(part, str)).split("\n")
    if not statements or any(line.strip() for line in between):
        raise fence.place.error("no checker claims this Python: write it as a doctest, with >>> prompts")
    code = "\n".join(
        _PROMPT.sub("", line, count=1) for line in fence.body.split("\n") if not line or _PROMPT.match(line)
    )
    with fence.place.blamed_for("bad Python"):
        ast.parse(code)
    variables: dict[str, Any] = {"__name__": "__main__"}
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        steps = [_run_step(statement, variables) for statement in statements]
    return PythonExample(fence, code.strip(), steps, variables)


def _run_step(example: doctest.Example, variables: dict[str, Any]) -> Step:
    step = Step(example)
    with redirect_stdout(io.StringIO()) as printed, warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("default")
        try:
            exec(compile(with_local_data(example.source), "<example>", "exec"), variables)
        except Exception as error:
            step.failed, step.complaints = True, [f"{type(error).__name__}: {error}"]
    if not step.failed:
        step.printed = printed.getvalue()
        step.complaints = list(dict.fromkeys(f"{w.category.__name__}: {w.message}" for w in caught))
    return step
