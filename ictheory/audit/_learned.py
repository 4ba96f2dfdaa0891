"""What the layers have learned: each one's matrix or symbol, and what it resembles."""

from typing import Any

import numpy as np
import torch

from ..harness.user_code import Array
from ..kernels import SeparableKernel
from ..space import Space
from ..weights import Dense, Multiplier, Weight
from . import _modes, _probes
from ._choice import TOLERATED, interval, limit, resamples
from ._matrices import MOST_DENSE, LinearLayers, images
from ._observed import Observed, squares

INPUTS_FOR_SIGMA = 4000, 250
"""Σ is estimated from the first number of inputs, or the second for each value if that is more."""

GROUPS = 40
"""The inputs are resampled in this many groups of windows."""

SINGULAR = 1e-12
"""A variance below this share of the largest is zero, since inputs may have passed float32."""


def symmetry(asymmetry: float, noise: float) -> dict[str, Any]:
    return {"hermitian": asymmetry < limit(4 * noise), "asymmetry": asymmetry}


def asymmetry(linear: LinearLayers) -> float:
    """The share by which the layers' A ⊗ M differ from their adjoints."""
    keys = _with_adjoints(linear.inputs, linear.keys, _modes.roots(linear.inputs))
    values = _with_adjoints(linear.outputs, linear.values, np.ones(linear.outputs.shape))
    size, agreement = (keys * values).sum(1)
    return float(max(2 - 2 * agreement / size, 0))


def _with_adjoints(space: Space, weight: Weight, roots: Array) -> Array:
    """Each layer's inner product with itself, and with its adjoint."""
    own = _entries(weight, roots)
    adjoint = space.reflect(weight.values).numpy() if isinstance(weight, Multiplier) else own.mT
    return np.stack([squares(own, 1), (own * adjoint).reshape(len(own), -1).sum(1)])


def _entries(weight: Weight, roots: Array) -> Array:
    """In an orthonormal basis. Sums of their products are Hilbert-Schmidt inner products."""
    values = weight.values.numpy()
    return (
        values if isinstance(weight, Multiplier) else roots.reshape(-1, 1) * values / roots.ravel()
    )


def described(seen: Observed, weight: Weight, key: str) -> dict[str, Any]:
    """The operators as matrices under this key, and as symbols, with zeros for skipped layers."""
    space, found = seen.task.input_grid, {}
    if space.size <= MOST_DENSE:
        # <f, A g> is the sum of these entries times the plain values of f and g.
        weights = _modes.roots(space).reshape(-1, 1) ** 2 / space.size
        found[key] = weights * _matrices(space, weight)
    if isinstance(weight, Multiplier):
        found["symbols"] = weight.values.numpy()
    return {name: _with_skipped(seen, values) for name, values in found.items()}


def output_symbols(seen: Observed, linear: LinearLayers) -> dict[str, Any]:
    """What the layers apply to the residuals, if that is a multiplier other than k_y."""
    kernel, values = seen.task.kernel, linear.values.values.numpy()
    if isinstance(kernel, SeparableKernel) and isinstance(linear.values, Multiplier):
        used = values[squares(values, 1) > 0]
        if _probes.share([(used, kernel.symbol.numpy())]) > TOLERATED / 10:
            return {"output_symbols": _with_skipped(seen, values)}
    return {}


def cosines(seen: Observed, weight: Weight) -> dict[str, Any]:
    """Each layer's cosine to I, and to Σ⁻¹ and Σ on the range of the inputs' second moment Σ.

    Above MOST_DENSE values, Σ is taken to be a multiplier too.
    """
    space, roots = seen.task.input_grid, _modes.roots(seen.task.input_grid)
    moments, whole = _second_moments(seen), space.size <= MOST_DENSE
    if whole:
        own = roots.reshape(-1, 1) * _matrices(space, weight) / roots.ravel()
    else:
        own = weight.values.numpy().reshape(len(weight), -1)

    def on_range(sigma: Array) -> tuple[Array, Array]:
        """The operators on Σ's range, in its eigenbasis, and its eigenvalues there."""
        variances, vectors = np.linalg.eigh(sigma) if whole else (sigma, sigma)
        kept = variances > SINGULAR * variances.max()
        return vectors[:, kept].T @ own @ vectors[:, kept] if whole else own[:, kept], variances[
            kept
        ]

    def cosine(operators: Array, diagonal: Array) -> Array:
        products = (operators.diagonal(0, 1, 2) if whole else operators) @ diagonal
        sizes = np.sqrt(squares(operators, 1) * squares(diagonal, 0))
        return np.asarray(products / np.where(sizes > 0, sizes, 1))

    def to_inverse(counts: Array) -> Array:
        operators, variances = on_range(np.tensordot(counts, moments, 1))
        return cosine(operators, variances.min() / variances)

    found = to_inverse(np.ones(GROUPS))
    resampled = np.stack([to_inverse(counts) for counts in resamples(GROUPS)[:200]])
    # Noise in Σ lowers the cosine, and resampling lowers it again. The interval allows for both.
    low, high = interval(resampled - resampled.mean(0)).T
    bias = found - resampled.mean(0)
    ends = found + low + np.minimum(bias, 0), found + high + np.maximum(bias, 0)
    operators, variances = on_range(moments.sum(0))
    return {
        "identity": _with_skipped(seen, cosine(own, np.ones(space.size))),
        "inverse_covariance": _with_skipped(seen, found),
        "interval": _with_skipped(seen, np.clip(np.stack(ends, 1), -1, 1)),
        "covariance": _with_skipped(seen, cosine(operators, variances)),
        "rank": len(variances),
        "condition": variances.max() / variances.min(),
    }


def _second_moments(seen: Observed) -> Array:
    """For each group of windows. They are drawn for this alone, and the model is not run."""
    task, rng = seen.task, np.random.default_rng(np.random.SeedSequence(0, spawn_key=[2]))
    space, whole = task.input_grid, task.input_grid.size <= MOST_DENSE
    wanted = max(INPUTS_FOR_SIGMA[0], INPUTS_FOR_SIGMA[1] * space.size * whole)
    moments = []
    for _ in range(GROUPS):
        inputs: list[Array] = []
        while len(inputs) < wanted / GROUPS:
            window = task.draw(rng)
            inputs += [*window.f, window.query]
        rows = np.stack(inputs) * _modes.roots(space)
        if whole:
            moments.append((flat := rows.reshape(len(rows), -1)).T @ flat)
        else:
            moments.append(np.square(abs(_modes.spectrum(space, rows))).sum(0).ravel())
    return np.stack(moments)


def _matrices(space: Space, weight: Weight) -> Array:
    units = np.eye(space.size).reshape(-1, *space.shape)
    return images(weight, units).reshape(-1, space.size, space.size).mT


def _with_skipped(seen: Observed, values: Array) -> Array:
    return np.concatenate([np.zeros((seen.skipped, *values.shape[1:])), values])


def multiples_of_identity(space: Space, steps: Array) -> Weight:
    symbols = np.multiply.outer(steps, np.ones(space.shape))
    return Multiplier(space, torch.from_numpy(symbols)).requires_grad_(False)


def scaled(first: LinearLayers, steps: Array) -> Weight:
    """These multiples of the first layer's A."""
    values = torch.from_numpy(np.multiply.outer(steps, first.keys.values[0].numpy()))
    kind = Multiplier if isinstance(first.keys, Multiplier) else Dense
    return kind(first.inputs, values).requires_grad_(False)
