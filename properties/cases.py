"""One window with its kernel. `Case(**worst_case)` rebuilds one from a report."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch

import ictheory as ict
from ictheory.harness.tolerance import as_array, norm, rounding
from ictheory.theory.descent import descent_bound, limit_bound

from .formulas import POINTS, TORUS, weights
from .kernels import Modulated, name_on, output_kernel
from .spaces import space_of

KINDS = {kind.title: kind for kind in ict.kx.BY_NAME.values()}
KX = tuple(kind.title for kind in ict.kx.PAPER.values())
KY = ("Gaussian", "Laplace")
FAMILIES = {name: name for name in (*KX, "sum", "modulated")}
"""Each k_x in Eq. 13; a sum of two such kernels; and one whose blocks are not self-adjoint."""
STRUCTURES = {name: name for name in ("Laplacian", "sum", "modulated")}
"""One family for each way in which the reference solver works."""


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
    channels: int | None = None
    input_shape: tuple[int, ...] | None = None
    """Given this, the inputs lie on a space of their own: `input_space` with `input_channels`."""
    input_channels: int | None = None
    space: str = TORUS
    input_space: str = TORUS

    def __post_init__(self):
        # A report shows these fields, so they say what is used. It stores a shape as a list.
        vars(self).update(shape=tuple(self.shape), ky=name_on(self.space, self.ky))
        if self.input_shape is None:
            vars(self)["input_space"] = self.space

    @cached_property
    def grid(self):
        return space_of(self.space, self.shape, self.channels)

    @cached_property
    def input_grid(self):
        if self.input_shape is None:
            return self.grid
        return space_of(self.input_space, self.input_shape, self.input_channels)

    @property
    def exists(self):
        """Bare points have no gradient."""
        return (self.family, self.input_space) != ("gradient RBF", POINTS)

    @cached_property
    def roots(self):
        return np.sqrt(weights(self.shape, self.space)).reshape(self.grid.points)

    def weighed(self, outputs):
        """Values whose plain norm is the space's, as `kernel.matrix` takes them."""
        return as_array(outputs) * self.roots

    def unweighed(self, values):
        """The stack of outputs with these weighed values."""
        return torch.from_numpy(np.reshape(values, (-1, *self.grid.shape)) / self.roots)

    def norm(self, outputs):
        return norm(self.weighed(outputs))

    def agree(self, evidence, found, expected, bound):
        """Compare outputs in the norm of their space."""
        sides = self.weighed(found), self.weighed(expected)
        evidence.agree(*sides, bound, case=evidence.case or self)

    @property
    def dtype(self):
        return getattr(torch, self.precision)

    @cached_property
    def covariance(self):
        # Only white noise keeps the constant mode, which would swamp a smooth field.
        gamma = self.gamma * (self.input_space != POINTS)
        symbol = ict.sampling.field_covariance(
            self.input_grid, gamma=gamma, constant_mode=not gamma
        )
        return self.input_scale**2 * symbol

    def separable(self, kx, ky=None, blur=None):
        k_x = KINDS[kx]() if kx == "linear" else KINDS[kx](self.width * self.typical_gap(kx))
        k_y = output_kernel(ky or self.ky, (blur or self.blur) / max(self.grid.points), self.space)
        return ict.SeparableKernel(self.grid, k_x, k_y, self.input_grid)

    def typical_gap(self, kx):
        """The root mean square of what k_x measures between two inputs."""
        if kx == "energy":
            return math.sqrt(4 * self.covariance.square().sum())
        gain = self.input_grid.minus_laplacian() if kx == "gradient RBF" else 1
        return math.sqrt(2 * (self.covariance * gain).sum())

    @cached_property
    def kernel(self):
        if self.family == "sum":
            second = "RBF" if self.input_space == POINTS else "gradient RBF"
            return self.separable("Laplacian") + self.separable(second, "Gaussian", 2 * self.blur)
        if self.family == "modulated":
            return self.modulated(self.separable("Laplacian"))
        return self.separable(self.family)

    def modulated(self, base):
        return Modulated(base, self.gain, torch.cat(self.window[::2]))

    def gain(self, f):
        """A field on the outputs' grid, from the input's values, repeated if they are too few."""
        if self.input_shape is not None:
            index = torch.arange(self.grid.size, device=f.device) % self.input_grid.size
            f = self.grid.unflatten(self.input_grid.flatten(f)[..., index])
        return 1 + torch.tanh(f / self.input_scale) / 3

    @cached_property
    def window(self):
        """f, u and the queries, rounded to the case's precision so that both sides see the same."""
        generator = torch.Generator().manual_seed(self.seed)
        x = ict.sampling.random_fields(
            self.input_grid, self.pairs + self.queries, seed=generator, covariance=self.covariance
        )
        u = self.output_scale * torch.randn(
            self.pairs, *self.grid.shape, generator=generator, dtype=x.dtype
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
    def joint(self):
        """λmax of the Gram operator of the context and the queries together."""
        return ict.reference.spectrum(self.kernel, torch.cat(self.window[::2]))[-1]

    @property
    def sensitivity(self):
        """The condition of the BLUP. A query far larger than the context magnifies errors too."""
        return self.condition * self.joint / self.spectrum[-1]

    @cached_property
    def steps(self):
        return np.array(self.fractions) * (2 / self.spectrum[-1])

    def model(self, steps=None):
        return ict.ContinuumTransformer.gradient_descent(
            self.kernel, self.steps if steps is None else steps
        )

    def bound(self, steps=None):
        steps, outputs = self.steps if steps is None else steps, self.norm(self.window[1])
        return descent_bound(self.spectrum[-1], steps, outputs, self.dtype, joint=self.joint)

    def limit_bound(self, steps):
        """What rounding explains between these layers and the BLUP."""
        return self.bound(steps) + limit_bound(self.sensitivity, self.norm(self.window[1]))

    @property
    def best_step(self):
        """The step that contracts fastest, and its rate ρ."""
        rate = (self.condition - 1) / (self.condition + 1)
        return 2 / (self.spectrum[-1] + self.spectrum[0]), rate

    def steps_to_converge(self):
        """Enough of the best step to bring ρ^m below rounding."""
        step, rate = self.best_step
        return [step] * math.ceil(math.log(rounding(1)) / math.log(max(rate, 0.1)))


class Opaque(ict.OperatorKernel):
    """The same kernel with its structure hidden, so that the module takes the plain path."""

    def __init__(self, kernel):
        super().__init__(kernel.grid, kernel.input_grid)
        self.kernel = kernel

    def apply(self, query, key, value):
        return self.kernel.apply(query, key, value)
