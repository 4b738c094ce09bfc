"""Fit by maximum likelihood with statsmodels, on columns rescaled so that their units cannot matter."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.linalg import qr
from statsmodels.discrete.discrete_model import DiscreteModel, Logit

from oddsguide._fitting.columns import Values
from oddsguide._fitting.design import Design
from oddsguide._fitting.formula import Factor
from oddsguide._fitting.outcome import Outcome
from oddsguide._fitting.separation import refuse_separation
from oddsguide._labels import listed
from oddsguide._numbers import Floats

_COLLINEAR_BELOW = 1e-7  # The share of a column left unexplained, at which R's lm gives up too.
_ROWS_AT_ONCE = 8192


@dataclass(frozen=True)
class Estimate:
    """Coefficients for the columns minus `centre`, with covariance `root @ root.T`."""

    centre: Floats
    coefficients: Floats
    root: Floats
    log_likelihood: float

    def log_odds(self, matrix: Floats) -> Floats:
        # Column by column, because BLAS can give identical rows different last bits and so break ties.
        total = np.zeros(len(matrix))
        for column, centre, coefficient in zip(matrix.T, self.centre, self.coefficients, strict=True):
            total += (column - centre) * coefficient
        return total

    def standard_errors(self, matrix: Floats) -> Floats:
        return np.hypot.reduce(np.abs((matrix - self.centre) @ self.root), axis=1)

    def uncentred(self) -> tuple[Floats, Floats]:
        """Return the usual coefficients and their standard errors."""
        shift = np.eye(len(self.centre))
        shift[0] -= self.centre
        return shift @ self.coefficients, np.hypot.reduce(np.abs(shift @ self.root), axis=1)


class _CountedLogit(Logit):
    """statsmodels' Logit, with frequency counts, and with both derivatives from one pass that cannot overflow."""

    def __init__(self, matrix: Floats, outcome: Outcome) -> None:
        super().__init__(outcome.happened.astype(float), matrix, check_rank=False, hasconst=False)
        self._counts = outcome.weights
        self._latest: tuple[bytes, Floats, Floats] | None = None

    def _blocks(self) -> Iterator[tuple[Floats, Floats, Floats]]:
        """Yield a few rows at a time, which saves memory, with their outcomes as ±1 and their counts."""
        for start in range(0, len(self.exog), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            yield self.exog[rows], 2 * self.endog[rows] - 1, self._counts[rows]

    def loglike(self, params: Floats) -> float:
        total = 0.0
        for block, signs, counts in self._blocks():
            margins = signs * (block @ params)
            total += ((np.minimum(margins, 0) - np.log1p(np.exp(-np.abs(margins)))) * counts).sum()
        return float(total)

    def score(self, params: Floats) -> Floats:
        return self._derivatives(params)[0]

    def hessian(self, params: Floats) -> Floats:
        return self._derivatives(params)[1]

    def _derivatives(self, params: Floats) -> tuple[Floats, Floats]:
        if not self._latest or self._latest[0] != params.tobytes():
            score, hessian = np.zeros(len(params)), np.zeros((len(params), len(params)))
            for block, signs, counts in self._blocks():
                miss = 1 / (1 + np.exp(signs * (block @ params)))
                counted = miss * counts
                score += (signs * counted) @ block
                hessian -= (block.T * (counted * (1 - miss))) @ block
            self._latest = params.tobytes(), score, hessian
        return self._latest[1].copy(), self._latest[2].copy()

    def climb(self, start: Floats, **options: Any) -> Floats:
        """Run one of statsmodels' optimisers. Its callers judge the result for themselves."""
        with warnings.catch_warnings(action="ignore"):
            try:
                # Logit's own `fit` would go on to work out several statistics for every row, which we do not need.
                found = DiscreteModel.fit(
                    self, start, disp=False, callback=lambda *_: None, skip_hessian=True, **options
                )
            except np.linalg.LinAlgError:
                return start
        return found.params

    def proves_overlap(self, params: Floats) -> bool:
        """Whether `params` is a maximum so clear that separation is impossible.

        Along a separating direction, the slope of the log likelihood would be at least its curvature
        divided by the length of the longest row, and no row of whitened columns is longer than √rows.
        """
        score, hessian = self._derivatives(params)
        slope = np.linalg.norm(score) + 1e-13 * self._counts.sum()
        bound = max(np.sqrt(len(self.exog)), 1e6) * slope  # The million also demands convergence.
        return bool(np.isfinite(hessian).all() and np.linalg.eigvalsh(-hessian)[0] > bound)


@np.errstate(all="ignore")
def estimate(design: Design, values: dict[Factor, Values], outcome: Outcome) -> Estimate:
    rows, zero = len(outcome.happened), np.zeros(len(design.columns))
    matrix = design.matrix(values, rows)
    centre, spread = _standardise(matrix, design, np.mean, lambda sizes: sizes.max())
    # The QR decomposition gives uncorrelated columns to fit, and shows any collinearity on its diagonal.
    whitened, triangle = qr(matrix, mode="economic", overwrite_a=True, check_finite=False)
    _refuse_collinearity(triangle, np.abs(centre) / spread, design)
    whitened *= np.sqrt(rows)
    model = _CountedLogit(whitened, outcome)
    params = model.climb(zero, maxiter=20, tol=1e-6)
    if model.proves_overlap(params):
        return _finished(model, params, centre, np.sqrt(rows) * np.linalg.inv(triangle) / spread[:, None])

    # Separation, or else an outlier that has squashed every other row together.
    matrix = design.matrix(values, rows)
    centre, spread = _standardise(matrix, design, np.median, lambda sizes: np.median(sizes[sizes > 0]))
    refuse_separation(design, values, matrix, outcome)
    model = _CountedLogit(matrix, outcome)
    params = model.climb(zero, method="minimize", min_method="trust-exact", maxiter=500)
    params = model.climb(params, maxiter=100, tol=0, ridge_factor=0)
    return _finished(model, params, centre, np.diag(1 / spread))


def _standardise(
    matrix: Floats, design: Design, middle: Callable[[Floats], Any], size: Callable[[Floats], Any]
) -> tuple[Floats, Floats]:
    """Centre and scale the columns in place. Without an intercept, centring would change the model."""
    centre, spread = np.zeros(matrix.shape[1]), np.ones(matrix.shape[1])
    for place in range(1 if design.formula.has_intercept else 0, matrix.shape[1]):
        column = matrix[:, place]
        centre[place] = middle(column) if design.formula.has_intercept else 0
        column -= centre[place]
        sizes = np.abs(column)
        if not sizes.max() > 1e-14 * abs(centre[place]):
            raise ValueError(
                f"{design.names[place]!r} is constant in the rows used, so it has no effect to estimate. Leave it out."
            )
        spread[place] = size(sizes)
        column /= spread[place]
    return centre, spread


def _refuse_collinearity(triangle: Floats, offsets: Floats, design: Design) -> None:
    rows, columns = triangle.shape
    if rows < columns:
        raise ValueError(
            f"{rows} rows cannot estimate {columns} coefficients, so {listed(map(repr, design.names))} are "
            "collinear. Use fewer predictors or more rows."
        )
    scaled = triangle / np.linalg.norm(triangle, axis=0)
    # Values far from zero carry rounding noise that centring makes look like variation.
    unexplained = np.abs(np.diag(scaled)) < np.maximum(_COLLINEAR_BELOW, 1e-15 * np.maximum.accumulate(offsets))
    if unexplained.any():
        last = int(unexplained.argmax())
        weights = np.linalg.solve(scaled[:last, :last], scaled[:last, last])
        partners = [repr(design.names[place]) for place in np.flatnonzero(np.abs(weights) > 1e-6)]
        raise ValueError(
            f"{design.names[last]!r} is collinear with {listed(partners)}: it can be worked out from the rest, so "
            "their effects cannot be told apart. Leave one of them out; for high powers, center() the column first."
        )


def _finished(model: _CountedLogit, params: Floats, centre: Floats, unscale: Floats) -> Estimate:
    try:
        root = np.linalg.inv(np.linalg.cholesky(-model.hessian(params))).T
    except np.linalg.LinAlgError:
        root = np.full(unscale.shape, np.nan)
    # The Newton decrement: the step that is left to take, in standard errors.
    if not np.linalg.norm(model.score(params) @ root) < 1e-5:
        raise ValueError(
            "The fit did not converge, as happens when the predictors come very near to separation or collinearity. "
            "Look for extreme values, and try fewer predictors."
        )
    return Estimate(centre, unscale @ params, unscale @ root, model.loglike(params))
