"""The choice of k_x and its width, by leave-one-out error on the context."""

import itertools
import math
from dataclasses import dataclass
from functools import cache

import numpy as np
import torch

from .._pairs import FieldPairs
from ..harness.tolerance import rounding
from ..kx import Linear, _BuiltIn
from ..torus import Torus
from ._errors import mean_relative, norms
from ._files import Array
from ._progress import tracked
from ._settings import INPUT_KERNELS, WITH_WIDTH, Settings
from ._task import Windows

WIDTHS = [2.0**power for power in range(-3, 6)]
"""Multiples of the median of what the kernel measures between two inputs."""

MAX_PAIRS, MAX_WINDOWS = 1000, 200
"""Every candidate costs an eigendecomposition, so a larger context is sampled."""


@dataclass(frozen=True)
class Candidate:
    kx: str
    sigma: float | None
    error: float

    def kernel(self) -> _BuiltIn:
        return _built_in(self.kx, self.sigma)


class _Context:
    """One window's distinct inputs, measured once for all the candidates.

    The outputs of a repeated input are averaged, as the BLUP averages them. Left in, a copy would
    predict its twin perfectly under every kernel.
    """

    def __init__(self, f: Array, u: Array) -> None:
        seen: dict[bytes, int] = {}
        # Adding 0.0 makes -0.0 equal to 0.0 in its bytes.
        first = np.array([seen.setdefault((one + 0.0).tobytes(), i) for i, one in enumerate(f)])
        distinct = np.unique(first)
        outputs = np.stack([u[first == i].mean(0).ravel() for i in distinct])
        # Only inner products of outputs matter, and the triangular factor has the same ones.
        self.outputs = np.asarray(np.linalg.qr(outputs.T, mode="r")).T
        inputs = torch.from_numpy(f[distinct])
        pairs = FieldPairs(Torus(*f.shape[1:]), inputs, inputs)
        self.inner, self.energy_gap = cache(pairs.inner), cache(pairs.energy_gap)
        self.distance = cache(pairs.distance)
        self.gradient_distance = cache(pairs.gradient_distance)


def rank_candidates(windows: Windows, settings: Settings) -> list[Candidate]:
    """Every kernel and width that the settings leave open, the best first."""
    contexts = _sample(windows, settings.seed)
    sizes = np.concatenate([norms(context.outputs) for context in contexts])
    candidates = []
    for name in tracked([settings.kx] if settings.kx else INPUT_KERNELS, "Choosing k_x"):
        sigmas = [settings.sigma]
        if name in WITH_WIDTH and settings.sigma is None:
            scale = _scale(name, contexts, windows.f)
            sigmas = [scale * width for width in WIDTHS]
        for sigma in sigmas:
            kernel = _built_in(name, sigma)
            misses = [norms(leave_one_out(kernel._formula(c).numpy(), c.outputs)) for c in contexts]
            candidates.append(Candidate(name, sigma, mean_relative(np.concatenate(misses), sizes)))
    # Errors that differ only by rounding are a tie, which the earlier candidate wins.
    return sorted(candidates, key=lambda candidate: round(candidate.error, 12))


def leave_one_out(gram: Array, outputs: Array) -> Array:
    """u_i less the BLUP at f_i from the other pairs: (K⁻¹U)_i / (K⁻¹)_ii, one row for each i.

    For a singular K this is the limit of a vanishing ridge, which is the minimum-norm BLUP: K⁻¹
    becomes the projector on the null space where the other inputs span f_i, and K⁺ elsewhere.
    """
    values, vectors = np.linalg.eigh(gram)
    if values[-1] <= 0:
        return outputs
    floor = rounding(len(gram))
    null = values / values[-1] <= floor
    rows = vectors / np.maximum(values / values[-1], floor)
    shares = rows * vectors
    spanned = shares[:, null].sum(1) > shares[:, ~null].sum(1)
    rows *= null == spanned[:, None]
    return np.asarray(rows @ (vectors.T @ outputs) / (rows * vectors).sum(1, keepdims=True))


def _built_in(name: str, sigma: float | None) -> _BuiltIn:
    return Linear() if sigma is None else WITH_WIDTH[name](sigma)


def _sample(windows: Windows, seed: int) -> list[_Context]:
    random = np.random.default_rng(seed)
    count, n = windows.f.shape[:2]
    pairs = np.sort(random.permutation(n)[:MAX_PAIRS])
    chosen = (w for w in random.permutation(count) if windows.u[w].any())
    room = min(MAX_WINDOWS, MAX_PAIRS**2 // len(pairs) ** 2)
    return [
        _Context(windows.f[w, pairs], windows.u[w, pairs]) for w in itertools.islice(chosen, room)
    ]


def _scale(name: str, contexts: list[_Context], f: Array) -> float:
    """The median gap between two inputs, in the kernel's own measure. Rounding is no gap."""
    peak = float(np.abs(f).max()) or 1.0
    measure, unit = {
        "laplacian": ("distance", peak),
        "gradient-rbf": ("gradient_distance", peak * math.pi * max(f.shape[2:])),
        "energy": ("energy_gap", peak**2),
    }[name]
    gaps = np.concatenate([getattr(c, measure)().abs().numpy().ravel() for c in contexts])
    gaps = gaps[gaps > rounding(unit * f[0, 0].size)]
    return float(np.median(gaps)) if len(gaps) else unit
