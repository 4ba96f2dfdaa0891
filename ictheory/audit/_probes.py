"""Experiments on the model itself: its linearity, and the form of its first layer.

Each result is a share: a squared discrepancy over the squared size of what was compared.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from .. import reference
from ..harness.user_code import Array
from ._modes import roots
from ._observed import GROWTH, Observed, squares
from ._task import Draw

Runner = Callable[[Array, Array, Array], Array]
"""(f, u, query) to a prediction, or to one for each layer."""

PROBED_WINDOWS, SUPERPOSED_WINDOWS = 8, 48


def tolerance(noise: float) -> float:
    """The share below which a probe finds nothing: 1% of the size, or what the noise explains."""
    return 1e-4 + 4 * noise


def nonlinearity(seen: Observed) -> tuple[Array, Array]:
    """For each layer, how far the answer to (u + w)/√2 is from that sum of the answers to u and w.

    The sum is as large as a real task's outputs. The noise on w is given too.
    """
    sums = []
    for index, (f, u, query, _) in enumerate(seen.windows[:SUPERPOSED_WINDOWS]):
        w = _another_task(seen, seen.windows[index - 1], f)
        answer, together = seen.run(f, w, query), seen.run(f, (u + w) / 2**0.5, query)
        apart = (seen.paths[index] + answer) / 2**0.5
        change = seen.run(f, GROWTH * w, query) - GROWTH * answer
        size = (squares(together, 1) + squares(apart, 1)) / 2
        sums.append([squares(together - apart, 1), squares(change, 1) / 2, size])
    gap, moved, size = (seen.weights[: len(sums), None] * sums).sum(0)
    size = np.where(size > 0, size, 1)
    return gap / size, moved / size


def _another_task(seen: Observed, other: Draw, f: Array) -> Array:
    """The other window's task on the inputs f, as its BLUP carries it there, at its own size."""
    weigh = roots(seen.task.grid)
    w = weigh * reference.blup(seen.task.kernel, other.f, other.u / weigh, f)
    if not (size := np.square(w).mean()):
        return np.resize(other.u, w.shape)
    return np.asarray(w * np.sqrt(np.square(other.u).mean() / size))


def row_sum_spread(layer: Runner, windows: Sequence[Draw]) -> float:
    """How much the sum of the attention weights depends on the query. For a softmax it does not."""

    def sides(window: Draw) -> tuple[Array, Array]:
        same = np.broadcast_to(window.u[0], window.u.shape)
        sums = np.stack([layer(window.f, same, query) for query in _queries(window)])
        return sums, np.broadcast_to(sums.mean(0), sums.shape)

    return share(map(sides, windows[:PROBED_WINDOWS]))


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

    return share(map(sides, windows[:PROBED_WINDOWS], windows[1:]))


def asymmetry(layer: Runner, windows: Sequence[Draw]) -> float:
    """How far <w, K̂u> is from <K̂w, u>, for the K̂ of this layer and outputs on one pair each."""

    def sides(window: Draw) -> tuple[Any, Any]:
        f, u, w = window.f, np.zeros_like(window.u), np.zeros_like(window.u)
        u[0] = window.u[0]
        w[-1] = image = layer(f, u, f[-1])
        return np.vdot(image, image), np.vdot(layer(f, w, f[0]), u[0]) if image.any() else 0.0

    return share(map(sides, windows[:PROBED_WINDOWS]))


def _queries(window: Draw) -> list[Array]:
    return [window.query, *window.f[:2], window.f[-1]]


def share(pairs: Iterable[tuple[Array, Array]]) -> float:
    """The squared gap between the sides of these pairs, over the squared size of the first."""
    gap, size = np.sum([(squares(abs(a - b), 0), squares(abs(a), 0)) for a, b in pairs], 0)
    return float(gap / size) if size else 0.0
