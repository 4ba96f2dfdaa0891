"""The windows' systems K̂α = Û in their eigenbases, beside the path that the model took on each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from .. import reference
from ..harness.user_code import Array
from ..kernels import OperatorKernel, separable_terms
from ._iterations import Iterates
from ._modes import coordinates, roots
from ._observed import Observed
from ._task import Draw

FITTED_BLOCKS = 64
"""Parameters are fitted on this many blocks, those where the path is largest. Scores use all."""

KX_ALONE = "k_x's Gram matrix"
"""A separable kernel without its k_y. The blocks are then the grid's points."""


@dataclass(frozen=True)
class Problem:
    """K̂ splits into independent blocks, such as Fourier modes, each with a few output values.

    `divisors` holds, by name, the numbers by which a model might divide its steps in each window.
    """

    k: Array  # (windows, blocks, eigenvectors)
    u: Array  # The same.
    cross: Array  # (windows, blocks, values, eigenvectors): νᵀ
    path: Array  # (windows, layers, blocks, values)
    weights: Array  # (windows, layers)
    divisors: dict[str, Array]

    def predict(self, alpha: Array) -> Array:
        return np.asarray(np.einsum("wbve,wbe->wbv", self.cross, alpha))

    def errors(self, iterates: Iterates) -> Array:
        """The weighted squared distance from the model, for each window and layer."""
        layers = zip(self.path.swapaxes(0, 1), iterates, strict=False)
        squares = [np.square(self.predict(alpha) - seen).sum((1, 2)) for seen, alpha in layers]
        errors = self.weights * np.stack(squares, 1)
        return np.where(np.isnan(errors), np.inf, errors)

    def condition(self) -> float:
        """The median condition number of a block, on its range."""
        return float(np.median(self.k.max(2) / np.where(self.k > 0, self.k, np.inf).min(2)))

    def divided(self, by: str) -> "Problem":
        """The same solutions, with K̂'s largest eigenvalue near 1."""
        divisor = self.divisors[by][:, None, None]
        return replace(self, k=self.k / divisor, u=self.u / divisor)

    def with_ridge(self, ridge: float) -> "Problem":
        return replace(self, k=self.k + ridge)

    def first_layers(self, count: int) -> "Problem":
        return replace(self, path=self.path[:, :count], weights=self.weights[:, :count])

    def part(self, windows: slice, most_blocks: int | None = FITTED_BLOCKS) -> "Problem":
        path, weights = self.path[windows], self.weights[windows]
        sizes = np.einsum("wl,wlbv,wlbv->b", weights, path, path)
        blocks = np.argsort(-sizes)[:most_blocks]
        k, u, cross = (array[windows][:, blocks] for array in (self.k, self.u, self.cross))
        divisors = {name: values[windows] for name, values in self.divisors.items()}
        return Problem(k, u, cross, path[:, :, blocks], weights, divisors)


class Eigenbasis(NamedTuple):
    """One window's part of a `Problem`, and the largest absolute row sum of each block."""

    k: Array
    u: Array
    cross: Array
    row_sums: Array


def problems(seen: Observed, kernel: OperatorKernel, *, probe: bool = True) -> dict[str, Problem]:
    """The problem under each of the names K̂ and KX_ALONE that applies.

    With `probe`, the model is asked what it divides its steps by.
    """
    bases = [factor(kernel, window)[1] for window in seen.windows]
    gains = np.array([_gain(seen, kernel, window) if probe else 1.0 for window in seen.windows])
    return {
        name: _build(seen, kernel, gains, name, [each.pop(name) for each in bases])
        for name in [*bases[0]]
    }


def _gain(seen: Observed, kernel: OperatorKernel, window: Draw) -> float:
    """The first layer over the kernel's attention. It is read at another query than is scored."""
    arguments = window.f, window.u, window.f[0]
    first, own = seen.run(*arguments)[0], seen.task.attend(*arguments, kernel)
    return float(np.vdot(own, first) / np.vdot(own, own))


def _build(
    seen: Observed, kernel: OperatorKernel, gains: Array, name: str, systems: Sequence[Eigenbasis]
) -> Problem:
    windows, paths, weights = seen.windows, seen.paths, seen.weights
    # A window with fewer pairs is filled up with eigenvectors that have no effect.
    longest = max(system.k.shape[-1] for system in systems)
    k, u, cross = (np.stack([_pad(system[i], longest) for system in systems]) for i in range(3))
    if separable_terms(kernel) and name != KX_ALONE:
        paths = coordinates(kernel.grid, paths)
    largest, ones = k.max((1, 2)), np.ones(len(k))
    candidates = {
        "": ones,
        "the number of pairs": np.array([len(window.f) for window in windows]),
        "K̂'s largest eigenvalue": largest,
        "K̂'s trace": k.sum((1, 2)),
        "K̂'s Frobenius norm": np.linalg.norm(k, axis=(1, 2)),
        "K̂'s largest row sum": np.array([system.row_sums.max() for system in systems]),
        "the sum of K̂'s extreme eigenvalues": largest + [s.k.min() for s in systems],
        "a number that the model takes from the context": 1 / np.abs(gains),
    }
    divisors: dict[str, Array] = {}
    for by, values in candidates.items():
        values = values * np.median((largest / values)[largest > 0])
        usable = np.isfinite(values).all() and values.min() > 0
        if usable and not any(np.allclose(values, known, atol=0) for known in divisors.values()):
            divisors[by] = values
    path = paths.reshape(*paths.shape[:2], *cross.shape[1:3])
    return Problem(k, u, cross, path, weights, divisors)


def factor(kernel: OperatorKernel, window: Draw) -> tuple[Array, dict[str, Eigenbasis]]:
    """The window's BLUP, and its system under each of the names K̂ and KX_ALONE that applies."""
    system, u = reference.system_of(kernel, window.f, window.query[None]), window.u
    terms = len(separable_terms(kernel))
    data = coordinates(kernel.grid, u).reshape(len(u), -1).T if terms else u.reshape(1, -1)
    parts = [_rotate(blocks, data[blocks.modes]) for blocks in system.blocks()]
    bases = {"K̂": Eigenbasis(*map(np.concatenate, zip(*parts, strict=True)))}
    if terms == 1:
        [blocks] = system.blocks()
        flat = blocks._replace(scale=np.ones_like(blocks.scale))
        bases[KX_ALONE] = _rotate(flat, u.reshape(len(u), -1).T)
    weigh = roots(kernel.grid)
    return weigh * system.blup(u / weigh)[0], bases


def _rotate(blocks: reference.Blocks, data: Array) -> Eigenbasis:
    (values, vectors), scale = blocks.factor.eigen, blocks.scale.reshape(-1, 1, 1)
    kept = scale * (values > blocks.factor.level).mT
    return Eigenbasis(
        (kept * values.mT)[:, 0],
        (data[:, None] @ vectors)[:, 0],
        kept * (blocks.cross @ vectors),
        (scale[:, 0] * np.abs(blocks.factor.gram).sum(2)).max(1),
    )


def _pad(array: Array, length: int) -> Array:
    return np.pad(array, [(0, 0)] * (array.ndim - 1) + [(0, length - array.shape[-1])])
