"""The unit torus: periodic fields, and their Fourier modes."""

import math
from typing import Self

import torch
from torch import Tensor

from .space import Space


class Torus(Space):
    """Sampled at j / n along 1 to 3 axes. Its modes are in `fftn` order."""

    def hartley(self, fields: Tensor) -> Tensor:
        """Real Fourier coordinates: orthogonal, self-inverse, and diagonal for even symbols."""
        modes: Tensor = torch.fft.fftn(fields, dim=self.point_axes, norm="ortho")
        return modes.real - modes.imag

    analyse = synthesise = hartley

    def multiply(self, symbol: Tensor, fields: Tensor) -> Tensor:
        modes = torch.fft.rfftn(fields, dim=self.point_axes)
        product: Tensor = torch.fft.irfftn(modes * self.half(symbol).to(modes), self.points)
        return product

    def reflect(self, symbol: Tensor) -> Tensor:
        return symbol.flip(self.point_axes).roll([1] * len(self.points), self.point_axes)

    def half(self, symbol: Tensor) -> Tensor:
        return symbol[..., : self.shape[-1] // 2 + 1]

    def symbol_of(self, values: Tensor) -> Tensor:
        mirror = self.reflect(values)
        return torch.complex(mirror + values, mirror - values) / 2

    def amplitudes(self, fields: Tensor) -> Tensor:
        modes: Tensor = torch.fft.rfftn(fields, dim=self.point_axes, norm="forward")
        return modes

    def frequencies(self) -> Tensor:
        return self._product([_signed(torch.arange(n, dtype=torch.float64)) for n in self.points])

    def minus_laplacian(self) -> Tensor:
        return 4 * math.pi**2 * self.frequencies().square().sum(0)

    def carry(self, symbol: Tensor, other: Self) -> Tensor:
        for axis, old, new in zip(self.point_axes, self.points, other.points, strict=True):
            nu, line = _signed(torch.arange(new, device=symbol.device)), symbol.movedim(axis, -1)
            alias = torch.where(2 * nu == -new, -nu, nu)  # The Nyquist mode stands for ν and -ν.
            mean = (line[..., nu % old] + line[..., alias % old]) / 2
            symbol = (mean * (2 * nu.abs() <= old)).movedim(-1, axis)
        return symbol


def _signed(indices: Tensor) -> Tensor:
    n = len(indices)
    return (indices + n // 2) % n - n // 2
