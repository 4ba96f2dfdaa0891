"""Experiments on the model itself: its noise, its linearity, and the form of its first layer.

Each result is a share: a squared discrepancy over the squared size of what was compared.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from ..harness.user_code import Array
from ._task import Draw

Runner = Callable[[Array, Array, Array], Array]
"""(f, u, query) to a prediction, or to one for each layer."""

PROBED_WINDOWS = 8

GROWTH = 1 + 1e-6
"""A repeated call is scaled by this, so that rounding and noise seeded by the data change too."""


def tolerance(noise: float) -> float:
    """The share below which a probe finds nothing: 1% of the size, or what the noise explains."""
    return 1e-4 + 4 * noise


def noise(run: Runner, windows: Sequence[Draw], paths: Array, weights: Array) -> Array:
    """For each layer, the share that changes at random from call to call."""
    again = [run(*(GROWTH * array for array in window[:3])) for window in windows]
    return np.asarray((weights * squares(np.stack(again) - paths, 2)).mean(0) / 2)


def nonlinearity(
    run: Runner, windows: Sequence[Draw], paths: Array, weights: Array
) -> tuple[Array, Array]:
    """For each layer, how far the answer to 2u + w is from twice that to u, plus that to w.

    Its noise is given too. A solver may round far more on w than on outputs that fit the inputs.
    """
    sums = []
    for (f, u, query, _), path in zip(windows[:PROBED_WINDOWS], paths, strict=False):
        w = -1.5 * np.roll(u, 1, 0)
        terms = np.stack([run(f, 2 * u + w, query), -2 * path, -run(f, w, query)])
        change = run(f, GROWTH * w, query) + terms[2]
        sums.append([squares(terms.sum(0), 1), squares(change, 1) / 2, squares(terms, 2).sum(0)])
    gap, moved, size = (weights[: len(sums), None] * sums).sum(0)
    size = np.where(size > 0, size, 1)
    return gap / size, moved / size


def row_sum_spread(layer: Runner, windows: Sequence[Draw]) -> float:
    """How much the sum of the attention weights depends on the query. For a softmax it does not."""

    def sides(window: Draw) -> tuple[Array, Array]:
        same = np.broadcast_to(window.u[0], window.u.shape)
        sums = np.stack([layer(window.f, same, query) for query in _queries(window)])
        return sums, np.broadcast_to(sums.mean(0), sums.shape)

    return _share(map(sides, windows[:PROBED_WINDOWS]))


def context_dependence(layer: Runner, windows: Sequence[Draw]) -> float:
    """How much it matters which inputs the pairs with zero outputs have. For a kernel it does not.

    One factor for all queries is allowed, since the step may depend on the context.
    """

    def sides(window: Draw, other: Draw) -> tuple[Array, Array]:
        half, f, u = (len(window.f) + 1) // 2, window.f.copy(), window.u.copy()
        f[half:], u[half:] = np.resize(other.f, f.shape)[half:], 0
        before, after = (
            np.stack([layer(g, u, q) for q in _queries(window)]) for g in (window.f, f)
        )
        return before, after * np.vdot(after, before) / (np.vdot(after, after) or 1)

    return _share(map(sides, windows[:PROBED_WINDOWS], windows[1:]))


def asymmetry(layer: Runner, windows: Sequence[Draw]) -> float:
    """How far <w, K̂u> is from <K̂w, u>, for the K̂ of this layer and outputs on one pair each."""

    def sides(window: Draw) -> tuple[Any, Any]:
        f, u, w = window.f, np.zeros_like(window.u), np.zeros_like(window.u)
        u[0] = window.u[0]
        w[-1] = image = layer(f, u, f[-1])
        return np.vdot(image, image), np.vdot(layer(f, w, f[0]), u[0]) if image.any() else 0.0

    return _share(map(sides, windows[:PROBED_WINDOWS]))


def squares(array: Array, axes: int) -> Array:
    """The sum of squares over all but the first axes."""
    return np.asarray(np.square(array).reshape(*array.shape[:axes], -1).sum(-1))


def _queries(window: Draw) -> list[Array]:
    return [window.query, *window.f[:2], window.f[-1]]


def _share(pairs: Iterable[tuple[Array, Array]]) -> float:
    gap, size = np.sum([(np.square(a - b).sum(), np.square(a).sum()) for a, b in pairs], 0)
    return float(gap / size) if size else 0.0
