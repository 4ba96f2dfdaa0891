"""The unit torus on a regular grid: its inner product and its Fourier modes."""

import math
from dataclasses import dataclass
from numbers import Integral

import torch
from torch import Tensor


@dataclass(frozen=True, init=False, repr=False)
class Torus:
    """A grid of 1 to 3 axes. A field is a real tensor whose last axes have the grid's shape."""

    shape: tuple[int, ...]

    def __init__(self, *shape: int) -> None:
        if not 1 <= len(shape) <= 3 or not all(isinstance(n, Integral) and n > 0 for n in shape):
            raise ValueError(
                f"A torus takes 1 to 3 positive whole sizes, as in Torus(64, 64); got {shape}."
            )
        object.__setattr__(self, "shape", tuple(int(n) for n in shape))

    def __repr__(self) -> str:
        return f"Torus({', '.join(map(str, self.shape))})"

    @property
    def size(self) -> int:
        """The number of grid points."""
        return math.prod(self.shape)

    @property
    def axes(self) -> tuple[int, ...]:
        """The axes of a tensor that the grid occupies, counted from the end."""
        return tuple(range(-len(self.shape), 0))

    def inner(self, f: Tensor, g: Tensor) -> Tensor:
        """<f, g> = mean(f g), which is the same on every grid that resolves f and g."""
        return (f * g).mean(self.axes)

    def frequencies(self) -> Tensor:
        """The signed integer frequencies ν, of shape (axes, *shape), in `fftn` order."""
        lines = [(torch.arange(n, dtype=torch.float64) + n // 2) % n - n // 2 for n in self.shape]
        return torch.stack(torch.meshgrid(*lines, indexing="ij"))

    def minus_laplacian(self) -> Tensor:
        """The symbol of -Δ: 4π²|ν|²."""
        return 4 * math.pi**2 * self.frequencies().square().sum(0)

    def flatten(self, fields: Tensor) -> Tensor:
        """(..., *shape) -> (..., size)."""
        return fields.flatten(self.axes[0])

    def unflatten(self, rows: Tensor) -> Tensor:
        """(..., size) -> (..., *shape)."""
        return rows.reshape(*rows.shape[:-1], *self.shape)

    def reflect(self, symbol: Tensor) -> Tensor:
        """ν -> symbol(-ν)."""
        return symbol.flip(self.axes).roll([1] * len(self.shape), self.axes)

    def half(self, symbol: Tensor) -> Tensor:
        """The part of a symbol that `rfftn` keeps."""
        return symbol[..., : self.shape[-1] // 2 + 1]

    def multiply(self, symbol: Tensor, fields: Tensor) -> Tensor:
        """Apply the Fourier multiplier with this symbol, given in `fftn` order."""
        modes = torch.fft.rfftn(fields, dim=self.axes)
        product: Tensor = torch.fft.irfftn(modes * self.half(symbol).to(modes), self.shape)
        return product

    def hartley(self, fields: Tensor) -> Tensor:
        """Real Fourier coordinates: orthogonal, self-inverse, and diagonal for even symbols."""
        modes: Tensor = torch.fft.fftn(fields, dim=self.axes, norm="ortho")
        return modes.real - modes.imag
