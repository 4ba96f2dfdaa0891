"""The unit torus on a regular grid: its inner product and its Fourier modes."""

import math
from dataclasses import dataclass
from numbers import Integral

import torch
from torch import Tensor


@dataclass(frozen=True, init=False, repr=False)
class Torus:
    """A grid of 1 to 3 axes. A field is a real tensor whose last axes have the grid's `shape`.

    With `channels`, that shape starts with a channel axis, which no Fourier transform touches.
    """

    shape: tuple[int, ...]
    channels: int | None = None

    def __init__(self, *points: int, channels: int | None = None) -> None:
        if not 1 <= len(points) <= 3 or not all(map(_is_size, points)):
            raise ValueError(
                f"A torus takes 1 to 3 positive whole sizes, as in Torus(64, 64); got {points}."
            )
        if channels is not None and not _is_size(channels):
            raise ValueError(f"channels must be a positive whole number; got {channels!r}.")
        object.__setattr__(self, "shape", tuple(int(n) for n in (channels, *points) if n))
        object.__setattr__(self, "channels", channels and int(channels))

    def __repr__(self) -> str:
        channels = f", channels={self.channels}" if self.channels else ""
        return f"Torus({', '.join(map(str, self.points))}{channels})"

    @property
    def points(self) -> tuple[int, ...]:
        """`shape` without the channel axis."""
        return self.shape[1:] if self.channels else self.shape

    @property
    def size(self) -> int:
        """The number of values in one field."""
        return math.prod(self.shape)

    @property
    def axes(self) -> tuple[int, ...]:
        """The axes of a tensor that one field occupies, counted from the end."""
        return tuple(range(-len(self.shape), 0))

    @property
    def point_axes(self) -> tuple[int, ...]:
        """`axes` without the channel axis."""
        return tuple(range(-len(self.points), 0))

    @property
    def stack_axis(self) -> int:
        """The axis along which a stack of fields (..., count, *shape) counts them."""
        return -len(self.shape) - 1

    def inner(self, f: Tensor, g: Tensor) -> Tensor:
        """<f, g> = mean(f g), which is the same on every grid that resolves f and g."""
        return (f * g).mean(self.axes)

    def frequencies(self) -> Tensor:
        """The signed integer frequencies ν, of shape (len(points), *shape), in `fftn` order."""
        lines = [(torch.arange(n, dtype=torch.float64) + n // 2) % n - n // 2 for n in self.points]
        return torch.stack([nu.expand(self.shape) for nu in torch.meshgrid(*lines, indexing="ij")])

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
        return symbol.flip(self.point_axes).roll([1] * len(self.points), self.point_axes)

    def half(self, symbol: Tensor) -> Tensor:
        """The part of a symbol that `rfftn` keeps."""
        return symbol[..., : self.shape[-1] // 2 + 1]

    def multiply(self, symbol: Tensor, fields: Tensor) -> Tensor:
        """Apply the Fourier multiplier with this symbol, given in `fftn` order."""
        modes = torch.fft.rfftn(fields, dim=self.point_axes)
        product: Tensor = torch.fft.irfftn(modes * self.half(symbol).to(modes), self.points)
        return product

    def hartley(self, fields: Tensor) -> Tensor:
        """Real Fourier coordinates: orthogonal, self-inverse, and diagonal for even symbols."""
        modes: Tensor = torch.fft.fftn(fields, dim=self.point_axes, norm="ortho")
        return modes.real - modes.imag


def _is_size(n: object) -> bool:
    return isinstance(n, Integral) and int(n) > 0
