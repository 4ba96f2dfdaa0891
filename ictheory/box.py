"""The unit box: fields between walls, and their sines or cosines."""

import math
from dataclasses import dataclass, field
from typing import Literal, Self, get_args

import torch
from torch import Tensor
from torch.nn.functional import pad

from ._placement import Constant
from .space import Space

Boundary = Literal["dirichlet", "neumann"]

SHORT_AXIS = 256
"""Up to this length, a matrix product is faster than the FFT."""


@dataclass(frozen=True, init=False, repr=False)
class Box(Space):
    """Sampled at the centres (j + ½) / n of its cells, along 1 to 3 axes.

    Its modes are sin(πkx) for k = 1, ..., n if fields vanish on the walls (Dirichlet), or cos(πkx)
    for k = 0, ..., n - 1 if their normal derivatives do (Neumann).
    """

    boundary: Boundary = "dirichlet"
    _lowest: int = field(default=1, compare=False)
    _matrices: dict[int, Constant] = field(init=False, compare=False)

    def __init__(
        self, *points: int, boundary: Boundary = "dirichlet", channels: int | None = None
    ) -> None:
        if boundary not in get_args(Boundary) or any(isinstance(n, str) for n in points):
            raise ValueError('Name the boundary as boundary="dirichlet" or boundary="neumann".')
        super().__init__(*points, channels=channels)
        vars(self).update(boundary=boundary, _lowest=int(boundary == "dirichlet"))
        vars(self)["_matrices"] = {
            n: Constant(
                self._to_modes(torch.eye(n, dtype=torch.float64, device="cpu")).contiguous()
            )
            for n in set(self.points)
            if n <= SHORT_AXIS
        }

    def _options(self) -> list[str]:
        return [f'boundary="{self.boundary}"']

    @property
    def kind(self) -> str:
        return f"{self.boundary.title()} Box"

    def analyse(self, fields: Tensor) -> Tensor:
        for axis, n in zip(self.point_axes, self.points, strict=True):
            lines, matrix = fields.movedim(axis, -1), self._matrices.get(n)
            lines = lines @ matrix.like(lines) if matrix else self._to_modes(lines)
            fields = lines.movedim(-1, axis)
        return fields

    def synthesise(self, coordinates: Tensor) -> Tensor:
        for axis, n in zip(self.point_axes, self.points, strict=True):
            lines, matrix = coordinates.movedim(axis, -1), self._matrices.get(n)
            lines = lines @ matrix.like(lines).T if matrix else self._from_modes(lines)
            coordinates = lines.movedim(-1, axis)
        return coordinates

    def _to_modes(self, lines: Tensor) -> Tensor:
        n = lines.shape[-1]
        sums: Tensor = torch.fft.rfft(lines, 2 * n).narrow(-1, self._lowest, n)
        return (sums * self._phases(n, lines)).real

    def _from_modes(self, lines: Tensor) -> Tensor:
        n = lines.shape[-1]
        sums: Tensor = torch.fft.fft(pad(lines * self._phases(n, lines), (self._lowest, 0)), 2 * n)
        return sums[..., :n].real

    def _phases(self, n: int, like: Tensor) -> Tensor:
        """The real part of phase_k exp(-iπkj / n) is mode k at the centre of cell j."""
        k = torch.arange(self._lowest, self._lowest + n, dtype=like.dtype, device=like.device)
        size = ((1 + (k % n).sign()) / n).sqrt()  # Modes 0 and n are ±1 at every centre.
        return torch.polar(size, math.pi / 2 * (self._lowest - k / n))

    def frequencies(self) -> Tensor:
        lines = [torch.arange(n, dtype=torch.float64) + self._lowest for n in self.points]
        return self._product(lines)

    def minus_laplacian(self) -> Tensor:
        return math.pi**2 * self.frequencies().square().sum(0)

    def carry(self, symbol: Tensor, other: Self) -> Tensor:
        sizes = zip(self.points[::-1], other.points[::-1], strict=True)
        return pad(symbol, [more for old, new in sizes for more in (0, new - old)])
