"""Score predicted probabilities against what happened."""

from __future__ import annotations

import math
import warnings
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from oddsguide._frames import from_arrow
from oddsguide._labels import MISSING, Labels
from oddsguide._numbers import Floats, as_count, as_floats, as_probabilities, share, shared_index
from oddsguide._rounding import significant
from oddsguide.tables import grid

if TYPE_CHECKING:
    import pandas as pd

_COUNTS = ("tp", "fp", "fn", "tn")
# Each rate as (part, whole), for single counts and for arrays of them alike. `yes` and `no` are the actual totals.
_RATES: dict[str, Any] = {
    "accuracy": lambda tp, fp, tn, yes, no: (tp + tn, yes + no),
    "precision": lambda tp, fp, tn, yes, no: (tp, tp + fp),
    "recall": lambda tp, fp, tn, yes, no: (tp, yes),
    "specificity": lambda tp, fp, tn, yes, no: (tn, no),
    "f1": lambda tp, fp, tn, yes, no: (2 * tp, tp + fp + yes),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Confusion:
    """The four counts of a confusion matrix, and the rates made from them.

    A rate with nothing to divide by is NaN, not 0.

    >>> from oddsguide import Confusion
    >>> print(Confusion(tp=44, fp=22, fn=17, tn=42))
                  predicted yes  predicted no
    actually yes             44            17
    actually no              22            42
    accuracy 0.688, precision 0.6667, recall 0.7213, specificity 0.6563, f1 0.6929

    Of the 61 real yeses, the model caught 44.
    """

    tp: int
    fp: int
    fn: int
    tn: int
    _rule: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        for cell in _COUNTS:
            object.__setattr__(self, cell, as_count(getattr(self, cell), cell, whole=True))

    @property
    def accuracy(self) -> float:
        """The share of all cases classed rightly."""
        return self._rate("accuracy")

    @property
    def precision(self) -> float:
        """The share of predicted yeses that are real."""
        return self._rate("precision")

    @property
    def recall(self) -> float:
        """The share of real yeses that are caught, also called sensitivity."""
        return self._rate("recall")

    @property
    def specificity(self) -> float:
        """The share of real noes that are left alone."""
        return self._rate("specificity")

    @property
    def f1(self) -> float:
        """The harmonic mean of precision and recall, as 2 TP / (2 TP + FP + FN)."""
        return self._rate("f1")

    def _rate(self, name: str) -> float:
        return share(*_RATES[name](self.tp, self.fp, self.tn, self.tp + self.fn, self.fp + self.tn))

    def __repr__(self) -> str:
        counts = (self.tp, self.fn, self.fp, self.tn)
        table = grid(("actually yes", "actually no"), ("predicted yes", "predicted no"), counts)
        rates = ", ".join(f"{name} {significant(self._rate(name))}" for name in _RATES)
        return f"{table}\n{rates}\n{self._rule}".rstrip()


@dataclass(frozen=True, kw_only=True)
class Concordance:
    concordant: float
    discordant: float
    tied: float
    c: float
    somers_d: float
    gamma: float
    tau_a: float
    pairs: int


def confusion(actual: ArrayLike, probability: ArrayLike, threshold: float = 0.5, *, event: Any = None) -> Confusion:
    """Predict the event wherever `probability >= threshold`, and count the four outcomes.

    `probability` is the event's. `event` names its label, and is needed unless `actual` is 0/1 or
    True/False; it need not occur, as in a small test fold. A missing value, unequal lengths or
    Series with different indexes are errors.

    >>> from oddsguide import confusion
    >>> result = confusion(["Yes", "No", "Yes", "No"], [0.9, 0.5, 0.4, 0.1], event="Yes")
    >>> print(result.tp, result.fp, result.fn, result.tn)
    1 1 1 1

    The second case sits exactly on the threshold, so it is predicted yes.
    """
    cut = as_probabilities(threshold, "threshold")
    if cut.ndim or np.isnan(cut):
        raise ValueError(f"threshold must be one number between 0 and 1, but got {threshold!r}.")
    label, happened, scores = _paired(actual, probability, event)
    flagged = as_probabilities(scores) >= _at_precision_of(probability, float(cut))
    tp = int(np.count_nonzero(flagged & happened))
    fp, fn = int(np.count_nonzero(flagged)) - tp, int(np.count_nonzero(happened)) - tp
    rule = f"Yes means {label!r}, predicted when p >= {float(cut):g}."
    return Confusion(tp=tp, fp=fp, fn=fn, tn=len(scores) - tp - fp - fn, _rule=rule)


def concordance(actual: ArrayLike, probability: ArrayLike, *, event: Any = None) -> Concordance:
    """Compare every case that had the event with every case that did not.

    The result has `concordant`, `discordant` and `tied` (shares of the `pairs`), `c` (the area under the
    ROC curve), `somers_d`, `gamma` and `tau_a`. Only the order of the scores matters, so log odds serve too.

    >>> from oddsguide import concordance
    >>> print(concordance([1, 0, 1, 0], [0.9, 0.5, 0.4, 0.1]).c)
    0.75

    In three of the four pairs, the case with the event has the higher score.
    """
    _, happened, scores = _paired(actual, probability, event)
    events, others = np.sort(scores[happened]), np.sort(scores[~happened])
    pairs = len(events) * len(others)
    if not pairs:
        raise ValueError("actual has only one outcome, so there are no pairs to compare. Include both outcomes.")
    concordant = int(np.searchsorted(others, events, side="left").sum())
    discordant = pairs - int(np.searchsorted(others, events, side="right").sum())
    lead = concordant - discordant
    return Concordance(
        concordant=concordant / pairs,
        discordant=discordant / pairs,
        tied=(pairs - concordant - discordant) / pairs,
        c=(pairs + lead) / (2 * pairs),
        somers_d=lead / pairs,
        gamma=share(lead, concordant + discordant),
        tau_a=lead / math.comb(len(scores), 2),
        pairs=pairs,
    )


def threshold_table(actual: ArrayLike, probability: ArrayLike, *, event: Any = None) -> pd.DataFrame:
    """Return what `confusion` gives at every distinct probability, highest `threshold` first.

    >>> from oddsguide import threshold_table
    >>> table = threshold_table([1, 0, 1, 0], [0.9, 0.5, 0.4, 0.1])
    >>> print(table[["threshold", "tp", "fp", "recall"]].to_string(index=False))
     threshold  tp  fp  recall
           0.9   1   0     0.5
           0.5   1   1     0.5
           0.4   2   1     1.0
           0.1   2   2     1.0

    Lowering the threshold catches more events, at the price of more false alarms.
    """
    import pandas as pd

    _, happened, scores = _paired(actual, probability, event)
    thresholds, tp, fp = _flagged_at_each(as_probabilities(scores), happened)
    yes, no = tp[-1], fp[-1]
    fn, tn = yes - tp, no - fp
    with np.errstate(invalid="ignore"):
        rates = {name: np.divide(*rate(tp, fp, tn, yes, no)) for name, rate in _RATES.items()}
    return pd.DataFrame({"threshold": thresholds, "tp": tp, "fp": fp, "fn": fn, "tn": tn, **rates}, copy=False)


def _flagged_at_each(scores: Floats, happened: NDArray[np.bool_]) -> tuple[Floats, NDArray[Any], NDArray[Any]]:
    """Return the distinct scores from the top down, and how many events and other rows score at least that."""
    events, others = scores.compress(happened), scores.compress(~happened)
    # Sorting each group and then merging the two is quicker than one argsort of all the rows.
    grouped = np.concatenate([np.sort(events), np.sort(others)])
    order = grouped.argsort(kind="stable")[::-1]
    ranked = grouped[order]
    last_of_each = np.flatnonzero(np.append(ranked[1:] != ranked[:-1], True))
    tp = np.cumsum(order < len(events))[last_of_each]
    return ranked[last_of_each], tp, last_of_each + 1 - tp


def cost_threshold(*, false_positive: float, false_negative: float) -> float:
    """Return the probability from which acting has the lower expected cost.

    It holds when the probabilities are calibrated and right decisions cost nothing.

    >>> from oddsguide import cost_threshold
    >>> print(cost_threshold(false_positive=20, false_negative=180))
    0.1

    When a miss costs nine false alarms, act on any case with at least one chance in ten.
    """
    for name, cost in (("false_positive", false_positive), ("false_negative", false_negative)):
        if not 0 <= as_floats(cost, name) < math.inf:
            raise ValueError(f"{name} must be a finite cost of zero or more, but got {cost!r}.")
    if false_positive == false_negative == 0:
        raise ValueError("Both costs are zero, so every threshold is as good as any other.")
    return float(false_positive) / (float(false_positive) + float(false_negative))


def _at_precision_of(probability: Any, threshold: float) -> float:
    # A float32 0.7 lies just below a float64 0.7, and would wrongly miss that threshold.
    dtype = np.asarray(probability).dtype
    return float(dtype.type(threshold)) if dtype.kind == "f" else threshold


def _paired(actual: Any, probability: Any, event: Any) -> tuple[Any, NDArray[np.bool_], Floats]:
    """Return the event's label, whether each case had it, and each case's score."""
    scores, outcomes = as_floats(probability, "probability"), np.asarray(actual)
    for name, array in (("actual", outcomes), ("probability", scores)):
        if array.ndim != 1:
            raise ValueError(
                f"{name} must be one column, but has the shape {array.shape}. "
                "From predict_proba, take only the event's column."
            )
    if len(outcomes) != len(scores) or not len(scores):
        raise ValueError(
            f"actual has {len(outcomes):,} values and probability has {len(scores):,}; they need the same "
            "length, of one or more. If the fit dropped rows, predict for the whole table instead."
        )
    shared_index(actual, probability)
    _refuse_missing("probability", np.isnan(scores))
    if event is None and outcomes.dtype.kind in "biuf" and not hasattr(actual, "recordmask"):
        happened = outcomes == 1
        if (happened | (outcomes == 0)).all():
            return True if outcomes.dtype.kind == "b" else 1, happened, scores
    labels = Labels.read(from_arrow(actual), "actual").merged()
    for note in labels.notes:
        warnings.warn(note, stacklevel=3)
    _refuse_missing("actual", labels.codes == MISSING)
    return *labels.event(event), scores


def _refuse_missing(name: str, missing: NDArray[np.bool_]) -> None:
    if missing.any():
        raise ValueError(
            f"{name} is missing (NaN) in {missing.sum():,} of {len(missing):,} rows, first at position "
            f"{missing.argmax()}. Such a row has no class: drop it from both actual and probability."
        )
