"""Each layer's kernel on one pair, read from a context in which no other pair has any effect.

The pair's residual is then its output less the prediction at its input, and what a layer adds at a
query, over that residual, is the layer's kernel. The division is made mode by mode.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch

from .. import kx
from ..harness.user_code import Array, CodeError
from ..kernels import SeparableKernel
from ..weights import Weight
from . import _modes, _probes
from ._matrices import read_form
from ._observed import Observed, increments, squares
from ._task import Draw

FAR = 1e4

SQUARED_GAPS: dict[object, Callable[[Array], Array]] = {
    kx.RBF: lambda value: -2 * np.log(value),
    kx.GradientRBF: lambda value: -2 * np.log(value),
    kx.Laplacian: lambda value: np.log(value) ** 2,
}
"""The squared distance, in widths, at which each of these k_x has a value."""


@dataclass(frozen=True, eq=False)
class LonePair:
    """The context has `copies` of the pair. Its other inputs are multiplied by `others`."""

    seen: Observed
    windows: list[Draw]
    others: float
    copies: int | None

    def kernels(self, context: Array, key: Array, queries: Array) -> Array:
        """The spectrum of κ(query, key): (queries, layers, *shape)."""
        grid, height = self.seen.task.grid, np.sqrt(np.square(self.windows[0].u).mean())
        f, u = self.others * context, np.zeros((len(context), *grid.shape))
        f[: self.copies], u[: self.copies] = key, height * _modes.impulse(grid) * _modes.roots(grid)
        paths = _modes.spectrum(grid, self.seen.ask(f, u, np.concatenate([key[None], queries])))
        left = len(f[: self.copies]) * (height - np.insert(paths[0, :-1], 0, 0, 0))
        # A residual that has vanished shows nothing.
        floor = height**2 * self.seen.noise.mean() / 100 + 1e-300
        return np.asarray(increments(paths[1:]) * left.conj() / (abs(left) ** 2 + floor))

    def asymmetry(self) -> float:
        """How far κ(f, g) is from the adjoint of κ(g, f)."""
        return _probes.share(
            (self.kernels(f, f[0], query[None]), self.kernels(f, query, f[:1]).conj())
            for f, _, query, _ in self.windows
        )

    def query_key_products(self) -> Weight | None:
        """Each layer's W_q* W_k, if it applies the task's k_x to W_q f and W_k g.

        It is the cross term of the squared distance that k_x is a function of.
        """
        kernel, context = self.seen.task.kernel, self.windows[0].f
        if not isinstance(kernel, SeparableKernel) or type(kernel.kx) not in SQUARED_GAPS:
            return None
        space, zero = kernel.input_grid, np.zeros_like(context[:1])
        size = np.sqrt(np.square(context).mean())

        def gaps(queries: Array, f: Array) -> Array:
            values = self.kernels(context, size * f, size * queries).reshape(-1, *peak.shape)
            ratios = (values * peak.conj()).real.sum(2) / squares(abs(peak), 1)
            return np.asarray(SQUARED_GAPS[type(kernel.kx)](np.clip(ratios, 1e-12, 1)))

        def form(queries: Array, f: Array) -> Array:
            if isinstance(kernel.kx, kx.GradientRBF):  # Its cross term holds -Δ.
                f = _without_laplacian(self.seen, f)
            crossed = gaps(-queries, f) - gaps(queries, f)
            return np.asarray(
                np.nan_to_num(crossed * (getattr(kernel.kx, "sigma", 1) / size) ** 2 / 4)
            )

        try:
            [peak] = self.kernels(context, zero[0], zero)
            peak, probes = peak.reshape(len(peak), -1), _modes.white(space, 3)
            for _ in range(4):  # Towards half a width, where k_x is inverted most accurately.
                size /= 2 * np.sqrt(np.nanmax(gaps(probes[1:], probes[0]), initial=1e-4))
            return read_form(space, form, max(100 * self.seen.noise.mean(), 1e-9))
        except CodeError:
            return None


def lone_pairs(seen: Observed) -> list[LonePair]:
    """A pair has no effect if it is far away, for a k_x that decays, or zero, for a linear one.

    A step can remove one copy's residual whole, and then two are needed. Any k_x allows all copies.
    """
    windows = list(seen.standard(_probes.PROBED_WINDOWS).windows)
    ways = (FAR, 1), (0, 1), (FAR, 2), (1, None)
    return [LonePair(seen, windows, others, copies) for others, copies in ways]


def _without_laplacian(seen: Observed, f: Array) -> Array:
    levels = seen.task.input_grid.minus_laplacian().cpu()
    inverse = torch.where(levels > 0, 1 / levels, 0)
    return seen.task.input_grid.multiply(inverse, torch.from_numpy(f)).numpy()
