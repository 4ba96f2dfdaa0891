"""The windows that Hypothesis draws. `Case(**worst_case)` rebuilds one from a report."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.theory.descent import window_bound

KX = ("linear", "Laplacian", "gradient RBF", "energy")
KY = ("Gaussian", "Laplace")
FAMILIES = {name: name for name in (*KX, "sum", "modulated")}
"""Each k_x in Eq. 13; a sum of two such kernels; and one whose blocks are not self-adjoint."""


@dataclass(frozen=True)
class Case:
    family: str = "Laplacian"
    ky: str = "Laplace"
    shape: tuple[int, ...] = (5, 4)
    pairs: int = 4
    queries: int = 2
    fractions: tuple[float, ...] = (0.5, 0.2, 0.8)
    """The steps, as fractions of 2/λmax."""
    gamma: float = 0.0
    """0 is white noise, and 4 is the paper's smooth field."""
    width: float = 1.0
    """σ_x over the typical gap between two inputs, so that attention is neither I nor constant."""
    blur: float = 0.3
    """σ_y in cells."""
    input_scale: float = 1.0
    output_scale: float = 1.0
    precision: str = "float64"
    seed: int = 0

    @property
    def grid(self):
        return ict.Torus(*self.shape)

    @property
    def dtype(self):
        return getattr(torch, self.precision)

    @cached_property
    def covariance(self):
        # Only white noise keeps the constant mode, which would swamp a smooth field.
        symbol = ict.sampling.field_covariance(
            self.grid, gamma=self.gamma, constant_mode=not self.gamma
        )
        return self.input_scale**2 * symbol

    def separable(self, kx, ky=None, blur=None):
        spread = {
            "Laplacian": (ict.kx.Laplacian, 2 * self.covariance.sum()),
            "gradient RBF": (
                ict.kx.GradientRBF,
                2 * (self.covariance * self.grid.minus_laplacian()).sum(),
            ),
            "energy": (ict.kx.Energy, 4 * self.covariance.square().sum()),
        }
        k_x = (
            ict.kx.Linear()
            if kx == "linear"
            else spread[kx][0](self.width * math.sqrt(spread[kx][1]))
        )
        k_y = getattr(ict.ky, ky or self.ky)((blur or self.blur) / max(self.shape))
        return ict.SeparableKernel(self.grid, k_x, k_y)

    @cached_property
    def kernel(self):
        if self.family == "sum":
            return self.separable("Laplacian") + self.separable(
                "gradient RBF", "Gaussian", 2 * self.blur
            )
        if self.family == "modulated":
            return ict.ModulatedKernel(
                self.separable("Laplacian"), lambda f: 1 + torch.tanh(f / self.input_scale) / 3
            )
        return self.separable(self.family)

    @cached_property
    def window(self):
        """f, u and the queries, rounded to the case's precision so that both sides see the same."""
        generator = torch.Generator().manual_seed(self.seed)
        x = ict.sampling.random_fields(
            self.grid, self.pairs + self.queries, seed=generator, covariance=self.covariance
        )
        u = self.output_scale * torch.randn(
            self.pairs, *self.shape, generator=generator, dtype=x.dtype
        )
        return tuple(stack.to(self.dtype) for stack in (x[: self.pairs], u, x[self.pairs :]))

    def on(self, device):
        return [stack.to(device) for stack in self.window]

    @cached_property
    def spectrum(self):
        return ict.reference.spectrum(self.kernel, self.window[0])

    @property
    def condition(self):
        return self.spectrum[-1] / self.spectrum[0] if self.spectrum[0] > 0 else math.inf

    @cached_property
    def sensitivity(self):
        """The condition of the BLUP. A query far larger than the context magnifies errors too."""
        joint = ict.reference.spectrum(self.kernel, torch.cat(self.window[::2]))[-1]
        return self.condition * joint / self.spectrum[-1]

    @cached_property
    def steps(self):
        return np.array(self.fractions) * ict.reference.max_step(self.kernel, self.window[0])

    def model(self, steps=None):
        return ict.ContinuumTransformer.gradient_descent(
            self.kernel, self.steps if steps is None else steps
        )

    def bound(self, steps=None):
        return window_bound(
            self.kernel, *self.window, self.steps if steps is None else steps, self.dtype
        )


class Opaque(ict.OperatorKernel):
    """The same kernel with its structure hidden, so that the module takes the plain path."""

    def __init__(self, kernel):
        super().__init__(kernel.grid)
        self.kernel = kernel

    def apply(self, query, key, value):
        return self.kernel.apply(query, key, value)


seeds = st.integers(0, 2**32 - 1)
shapes = st.one_of(
    st.tuples(st.integers(2, 17)),
    st.tuples(st.integers(2, 6), st.integers(1, 6)),
    st.tuples(st.integers(1, 3), st.integers(2, 4), st.integers(1, 3)),
)


def windows(family, **fixed):
    """Any window: rough or smooth, singular or not, in both precisions and at extreme scales."""
    drawn = {
        "family": st.just(family),
        "ky": st.sampled_from(KY),
        "shape": shapes,
        "pairs": st.integers(1, 6),
        "queries": st.integers(1, 3),
        "fractions": st.lists(st.floats(0.02, 0.98), min_size=1, max_size=12).map(tuple),
        "gamma": st.sampled_from([0.0, 1.0, 4.0]),
        "width": st.floats(0.5, 2),
        "blur": st.floats(0.1, 3),
        "input_scale": st.sampled_from([1.0, 1e-3, 1e3]),
        "output_scale": st.sampled_from([1.0, 1e-20, 1e20]),
        "precision": st.sampled_from(["float64", "float32"]),
        "seed": seeds,
    }
    fixed = {k: v if isinstance(v, st.SearchStrategy) else st.just(v) for k, v in fixed.items()}
    return st.builds(Case, **(drawn | fixed))


def regular_windows(family, condition=1e4, **fixed):
    """Float64 windows whose K̂ has a bounded condition number, so that K̂⁻¹ means something."""
    regular = {
        "pairs": st.integers(1, 4),
        "gamma": 0.0,
        "width": st.floats(0.4, 1),
        "blur": st.floats(0.05, 0.25),
        "precision": "float64",
    }
    return windows(family, **(regular | fixed)).filter(lambda case: case.condition < condition)
