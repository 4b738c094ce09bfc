"""Turn a table into the complete rows that a formula can use."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from oddsguide._fitting import columns, doubts
from oddsguide._fitting.columns import Values
from oddsguide._fitting.evaluate import Evaluator, refuse_undefined
from oddsguide._fitting.formula import Factor, Formula
from oddsguide._fitting.outcome import (
    NOT_FOR_WEIGHTS,
    Outcome,
    out_of_trials,
    read_cases,
    sounds_like_weights,
    yes_or_no,
)
from oddsguide._fitting.syntax import Node
from oddsguide._frames import column_of
from oddsguide._labels import Labels, listed


@dataclass(frozen=True)
class Sample:
    """With trials=, a row of the table is split in two here, so `index` may repeat."""

    index: pd.Index
    columns: dict[Any, Values]
    values: dict[Factor, Values]
    learnt: dict[Node, Any]
    outcome: Outcome
    rows_used: int
    rows_dropped: int
    warnings: list[str]


def sample_of(formula: Formula, data: pd.DataFrame, event: Any, counts: str | None, trials: str | None) -> Sample:
    if trials is not None and (counts is not None or event is not None):
        raise ValueError("trials= takes neither counts= nor event=: the outcome is each row's number of successes.")
    cases_column = trials if counts is None else counts
    cases = None if cases_column is None else read_cases(data, cases_column, are_trials=counts is None)
    whole = columns.read_all([*formula.outcome.columns, *formula.users], data)
    if cases is not None and not cases.all():
        _refuse_successes_without_trials(formula, whole, cases, trials)
        whole = {name: columns.select(values, cases > 0) for name, values in whole.items()}
        data, cases = data[cases > 0], cases[cases > 0]
    labelled = (name for name in formula.users if isinstance(whole[name], Labels))
    doubts.refuse_numbers_as_text(
        formula, whole, {name for name in labelled if column_of(data, name).dtype == "category"}
    )

    complete, kept = columns.complete_rows(whole, len(data))
    used = int(np.count_nonzero(complete))
    if not used:
        raise ValueError(f"No complete rows are left to fit. Blanks: {_blanks(whole) or 'none, as it has no rows'}.")
    index = data.index if used == len(data) else data.index[complete]
    cases = None if cases is None else cases[complete]

    learnt: dict[Node, Any] = {}
    results = _worked_out(formula.outcome, Evaluator(kept, learnt, cases))
    if trials is None or cases is None:
        outcome = yes_or_no(formula.outcome, results, event, cases)
    else:
        outcome, rows = out_of_trials(formula.outcome, results, cases)
        index, kept = index[rows], {name: columns.select(values, rows) for name, values in kept.items()}
    evaluator = Evaluator(kept, learnt, outcome.counts)
    values = {factor: _worked_out(factor, evaluator) for factor in formula.predictors}
    for found in values.values():
        if isinstance(found, Labels) and len(found.levels) < 2:
            raise ValueError(f"{found.name} is constant in the rows used: {found.tally()}. Leave it out.")

    warnings = [_dropped(formula, whole, used, len(data))] if used < len(data) else []
    warnings += doubts.doubts(formula, kept, learnt, outcome.cases)
    if counts is not None and sounds_like_weights(counts):
        warnings.append(f"{counts!r} sounds like weights. {NOT_FOR_WEIGHTS} If they are counts, rename the column.")
    predictors = {name: kept[name] for name in formula.users}
    return Sample(index, predictors, values, learnt, outcome, used, len(data) - used, warnings)


def _worked_out(factor: Factor, evaluator: Evaluator) -> Values:
    values = evaluator.factor(factor)
    if factor.node.kind == "column":
        return values
    refuse_undefined(factor.name, values)
    return values.select(slice(None)) if isinstance(values, Labels) else values


def _refuse_successes_without_trials(
    formula: Formula, whole: dict[Any, Values], cases: Any, trials: str | None
) -> None:
    successes = whole[formula.outcome.columns[0]]
    if trials is not None and not isinstance(successes, Labels) and (successes[cases == 0] > 0).any():
        raise ValueError(f"A row has successes, but no trials in {trials!r}. The trials are successes plus failures.")


def _blanks(whole: dict[Any, Values]) -> str:
    counts = {name: np.count_nonzero(columns.blanks(values)) for name, values in whole.items()}
    return listed(f"{count:,} in {name!r}" for name, count in counts.items() if count)


def _dropped(formula: Formula, whole: dict[Any, Values], used: int, rows: int) -> str:
    note = f"Dropped {rows - used:,} of {rows:,} rows for blanks: {_blanks(whole)}."
    if any(_may_have_lost_a_label(whole[name]) for name in formula.users):
        note += " read_csv takes the labels None and NA for blanks unless given keep_default_na=False, na_values=['']."
    return note


def _may_have_lost_a_label(values: Values) -> bool:
    # If None or NA is still a label, the file was read with the right options and its blanks are real.
    return isinstance(values, Labels) and bool(columns.blanks(values).any()) and not {"None", "NA"} & set(values.levels)
