"""A space is an inner product on fields, and an orthonormal basis in which k_y is diagonal."""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Integral
from typing import Self

import torch
from torch import Tensor


@dataclass(frozen=True, init=False, repr=False)
class Space(ABC):
    """A field is a real tensor whose last axes have the space's `shape`, and so is a symbol.

    With `channels`, that shape starts with a channel axis, which no change of basis touches.
    """

    shape: tuple[int, ...]
    channels: int | None = None

    def __init__(self, *points: int, channels: int | None = None) -> None:
        if not 1 <= len(points) <= 3 or not all(map(is_size, points)):
            name = type(self).__name__
            raise ValueError(
                f"A {name.lower()} takes 1 to 3 positive whole sizes, as in {name}(64, 64); "
                f"got {points}."
            )
        if channels is not None and not is_size(channels):
            raise ValueError(f"channels must be a positive whole number; got {channels!r}.")
        vars(self)["shape"] = tuple(int(n) for n in (channels, *points) if n)
        vars(self)["channels"] = channels and int(channels)

    def __repr__(self) -> str:
        channels = [f"channels={self.channels}"] * bool(self.channels)
        arguments = [*map(str, self.points), *self._options(), *channels]
        return f"{type(self).__name__}({', '.join(arguments)})"

    def _options(self) -> list[str]:
        return []

    @property
    def kind(self) -> str:
        """What stays the same at every resolution."""
        return type(self).__name__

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

    def flatten(self, fields: Tensor) -> Tensor:
        """(..., *shape) -> (..., size)."""
        return fields.flatten(self.axes[0])

    def unflatten(self, rows: Tensor) -> Tensor:
        """(..., size) -> (..., *shape)."""
        return rows.reshape(*rows.shape[:-1], *self.shape)

    def inner(self, f: Tensor, g: Tensor) -> Tensor:
        """<f, g> is the mean of f g, and so the same on every grid that resolves f and g."""
        return (self.weighed(f) * self.weighed(g)).mean(self.axes)

    def weighed(self, fields: Tensor) -> Tensor:
        """The values, scaled so that every point counts alike in <f, g>."""
        return fields

    def unweighed(self, values: Tensor) -> Tensor:
        return values

    @abstractmethod
    def analyse(self, fields: Tensor, /) -> Tensor:
        """The real coordinates of the modes. The mean of two fields' products is <f, g>."""

    @abstractmethod
    def synthesise(self, coordinates: Tensor, /) -> Tensor:
        """The inverse of `analyse`."""

    def multiply(self, symbol: Tensor, fields: Tensor) -> Tensor:
        """Scale each mode by its entry in the symbol."""
        coordinates = self.analyse(fields)
        return self.synthesise(coordinates * symbol.to(coordinates))

    # The torus alone has pairs of complex modes, at ν and -ν. Elsewhere a mode is its own mirror.

    def reflect(self, symbol: Tensor) -> Tensor:
        """ν -> symbol(-ν)."""
        return symbol

    def half(self, symbol: Tensor) -> Tensor:
        """The part of a symbol that determines the rest."""
        return symbol

    def symbol_of(self, values: Tensor) -> Tensor:
        """The symbol R of the real operator with these values of Re R - Im R."""
        return values

    def amplitudes(self, fields: Tensor) -> Tensor:
        """The complex amplitudes of the modes that `half` keeps."""
        real = self.analyse(fields) / math.sqrt(math.prod(self.points))
        return torch.complex(real, torch.zeros_like(real))

    @abstractmethod
    def frequencies(self) -> Tensor:
        """Each mode's whole numbers, of shape (len(points), *shape)."""

    @abstractmethod
    def minus_laplacian(self) -> Tensor:
        """The symbol of -Δ."""

    @abstractmethod
    def carry(self, symbol: Tensor, other: Self) -> Tensor:
        """The symbol at another resolution: the same on the shared modes, and zero on new ones."""

    def _product(self, lines: list[Tensor]) -> Tensor:
        return torch.stack([k.expand(self.shape) for k in torch.meshgrid(*lines, indexing="ij")])


def is_size(n: object) -> bool:
    return isinstance(n, Integral) and int(n) > 0
