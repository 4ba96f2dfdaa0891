"""The PDEs: a solver for each, and an analytic solution that owes nothing to it."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import scipy.integrate
import scipy.special
import torch
from torch import Tensor

from ..harness import tolerance
from ..torus import Torus

TIME_STEP = 0.01
DIRECTION = (1.0, 0.5)
"""Advection's velocity, for a coefficient of 1."""

ACCURACY = 1e-10
"""The relative and the absolute tolerance of a step of Burgers' integrator."""

PdeSolver = Callable[[Torus, float, Tensor, Tensor], Tensor]
"""(grid, coefficient, field, times) -> the solution at each time. The first time is 0."""

Analytic = Callable[[Torus, float, Tensor], tuple[Tensor, Tensor, float]]
"""(grid, coefficient, times) -> the field, the solution, and the solver's own relative error."""


def poisson(grid: Torus, a: float, source: Tensor, times: Tensor) -> Tensor:
    """-(a / 4π²) Δu = source, with zero mean. Time plays no part."""
    inverse = (4 * math.pi**2 / (a * grid.minus_laplacian())).nan_to_num(posinf=0)
    return grid.multiply(inverse, source)


def heat(grid: Torus, a: float, start: Tensor, times: Tensor) -> Tensor:
    """u_t = a Δu."""
    return grid.multiply(torch.exp(-a * times[:, None, None] * grid.minus_laplacian()), start)


def advection(grid: Torus, a: float, start: Tensor, times: Tensor) -> Tensor:
    """u_t + a v·∇u = 0."""
    along = torch.tensordot(times.new_tensor(DIRECTION), grid.frequencies(), 1)
    return grid.multiply(torch.exp(-2j * math.pi * a * times[:, None, None] * along), start)


def burgers(grid: Torus, a: float, start: Tensor, times: Tensor) -> Tensor:
    """u_t + u u_x = a u_xx, by the method of lines with spectral derivatives."""
    derivative = 2j * math.pi * grid.half(grid.frequencies()[0]).numpy()

    def slope(time: float, u: np.ndarray) -> np.ndarray:
        flux = a * derivative * np.fft.rfft(u) - np.fft.rfft(u * u / 2)
        return np.fft.irfft(derivative * flux, grid.size)

    # Each frame ends a step: on this stiff system, interpolating within steps loses accuracy.
    frames = [start.numpy()]
    for span in pairwise(times.tolist()):
        solution = scipy.integrate.solve_ivp(
            slope, span, frames[-1], "DOP853", rtol=ACCURACY, atol=ACCURACY
        )
        frames.append(solution.y[:, -1])
    return torch.from_numpy(np.stack(frames))


def _points(grid: Torus) -> tuple[Tensor, ...]:
    lines = [torch.arange(n, dtype=torch.float64) / n for n in grid.shape]
    return torch.meshgrid(*lines, indexing="ij")


WAVES = ((1, 0, 0.3), (2, -3, 1.1))
"""The frequencies (p, q) and the phase of each plane wave cos(2π(px + qy) + phase)."""


def _waves(x: Tensor, y: Tensor, gain: Callable[[int], float | Tensor] = lambda _: 1) -> Tensor:
    """The sum of the plane waves, each times `gain(p² + q²)`."""
    terms = [gain(p * p + q * q) * (2 * math.pi * (p * x + q * y) + s).cos() for p, q, s in WAVES]
    return torch.stack(terms).sum(0)


def _poisson_waves(grid: Torus, a: float, times: Tensor) -> tuple[Tensor, Tensor, float]:
    x, y = _points(grid)
    return _waves(x, y, lambda square: a * square), _waves(x, y), 0.0


def _heat_waves(grid: Torus, a: float, times: Tensor) -> tuple[Tensor, Tensor, float]:
    (x, y), decay = _points(grid), -4 * math.pi**2 * a * times[:, None, None]
    return _waves(x, y), _waves(x, y, lambda square: torch.exp(decay * square)), 0.0


def _moved_waves(grid: Torus, a: float, times: Tensor) -> tuple[Tensor, Tensor, float]:
    (x, y), way = _points(grid), a * times[:, None, None]
    return _waves(x, y), _waves(x - DIRECTION[0] * way, y - DIRECTION[1] * way), 0.0


def _cole(grid: Torus, a: float, times: Tensor) -> tuple[Tensor, Tensor, float]:
    """Cole's solution from sin 2πx: u = -2a φ_x / φ, where φ solves the heat equation."""
    x, k = _points(grid)[0], torch.arange(1, grid.size, dtype=torch.float64)
    bessel = torch.from_numpy(scipy.special.ive(range(grid.size), 1 / (4 * math.pi * a)))
    terms = bessel[1:] * torch.exp(-4 * math.pi**2 * a * times[:, None] * k**2)
    angles = 2 * math.pi * k[:, None] * x
    u = 8 * math.pi * a * (k * terms) @ angles.sin() / (bessel[0] + 2 * terms @ angles.cos())
    # The modes that the grid cannot hold are smaller than its two highest.
    tail = tolerance.norm(torch.fft.rfft(u, norm="ortho")[:, -2:].abs()) / tolerance.norm(u)
    return torch.sin(2 * math.pi * x), u, ACCURACY + tail


@dataclass(frozen=True)
class PdeFamily:
    solve: PdeSolver
    analytic: Analytic
    coefficients: tuple[float, float]
    """The range from which each window's coefficient is drawn."""
    line: int | None = None
    """The number of points, for an equation in one dimension."""

    def grid(self, size: int) -> Torus:
        return Torus(self.line) if self.line else Torus(size, size)


EQUATIONS = {
    "poisson": PdeFamily(poisson, _poisson_waves, (0.5, 2.0)),
    "heat": PdeFamily(heat, _heat_waves, (0.01, 0.1)),
    "advection": PdeFamily(advection, _moved_waves, (0.5, 2.0)),
    "burgers": PdeFamily(burgers, _cole, (0.02, 0.05), line=128),
}


def frame_times(frames: int) -> Tensor:
    return TIME_STEP * torch.arange(frames, dtype=torch.float64)
