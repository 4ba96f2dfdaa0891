"""Operator-valued kernels κ, and the attention H̃ that a layer applies."""

import inspect
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, Self, TypeVar, final

import torch
from torch import Tensor

from . import _validate
from ._placement import Constant, on_cpu
from .kx import InputKernel, _BuiltIn
from .ky import Gaussian, Identity, Laplace, OutputKernel
from .space import Space

MAX_DENSE_BYTES = 2**30


class Attention(Protocol):
    """Any operator-valued H̃, on stacks of a queries, b keys and b values.

    Values lie on `grid`. So do queries and keys, unless the object has an `input_grid`.
    """

    grid: Space

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Row i is Σ_j H̃(query, key)_ij value_j."""


class OperatorKernel(ABC):
    """A kernel κ(f, g) = Cov(u_f, u_g), for f on `input_grid` and u on `grid`.

    A subclass defines `apply`.
    """

    def __init__(self, grid: Space, input_grid: Space | None = None) -> None:
        self.grid, self.input_grid = _require_spaces(grid, input_grid or grid)

    @abstractmethod
    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Row i is Σ_j κ(query_i, key_j) value_j, for stacks with any shared batch axes."""

    def __add__(self, other: "OperatorKernel") -> "SumKernel":
        return SumKernel(self, other)

    def on(self, grid: Space, input_grid: Space | None = None) -> "OperatorKernel":
        """The same kernel at another resolution. A subclass that has one defines this."""
        raise _no_resolutions(self)

    def matrix(self, f: Tensor, g: Tensor) -> Tensor:
        """The blocks κ(f_i, g_j) of two unbatched stacks, as one matrix on weighed values."""
        size = self.grid.size
        rows, columns = len(f) * size, len(g) * size
        if (needed := rows * columns * f.element_size()) > MAX_DENSE_BYTES:
            raise ValueError(
                f"The dense {rows} × {columns} kernel matrix needs {needed / 2**30:.1f} GiB; the "
                f"limit is {MAX_DENSE_BYTES / 2**30:g} GiB. Use fewer fields or a coarser grid, or "
                "a sum of separable kernels, which is solved mode by mode."
            )
        basis = self.grid.unflatten(torch.eye(size, dtype=f.dtype, device=f.device))[:, None]
        basis = self.grid.unweighed(basis)
        queries, matrix = f.expand(size, *f.shape), f.new_empty(rows, len(g), size)
        for j, key in enumerate(g):
            images = attend(self, queries, key.expand(size, 1, *key.shape), basis)
            matrix[:, j] = self.grid.weighed(images).flatten(1).T
        return matrix.flatten(1)


@final
class SeparableKernel(OperatorKernel):
    """Eq. 13: κ(f, g) v = k_x(f, g) (k_y * v)."""

    def __init__(
        self, grid: Space, kx: InputKernel, ky: OutputKernel, input_grid: Space | None = None
    ) -> None:
        super().__init__(grid, input_grid)
        if any(isinstance(part, type) or not callable(part) for part in (kx, ky)):
            raise TypeError("k_x and k_y must be callables, such as kx.Linear() and ky.Gaussian().")
        if isinstance(kx, _BuiltIn):
            kx._require(self.input_grid)
        self.kx, self.ky, self.symbol = kx, ky, _even_symbol(grid, ky)
        self._symbol = Constant(self.symbol)

    def __repr__(self) -> str:
        inputs = "" if self.input_grid == self.grid else f", input_grid={self.input_grid}"
        return f"SeparableKernel({self.grid}, {self.kx}, {self.ky}{inputs})"

    def on(self, grid: Space, input_grid: Space | None = None) -> "SeparableKernel":
        return SeparableKernel(grid, self.kx, self.ky, _inputs_at(self, grid, input_grid))

    def weights(self, f: Tensor, g: Tensor) -> Tensor:
        """The table k_x(f_i, g_j)."""
        table = self.kx(self.input_grid, f, g)
        counts = (f.shape[self.input_grid.stack_axis], g.shape[self.input_grid.stack_axis])
        if not isinstance(table, Tensor) or table.shape[-2:] != counts:
            raise ValueError(
                f"k_x must return a tensor of shape (..., {counts[0]}, {counts[1]}), one entry for "
                f"each pair; it returned {getattr(table, 'shape', type(table).__name__)}."
            )
        return _validate.in_precision("k_x", table, f)

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        smoothed = self.grid.flatten(self.grid.multiply(self._symbol.like(value), value))
        return self.grid.unflatten(self.weights(query, key) @ smoothed)


@final
class SumKernel(OperatorKernel):
    """κ₁ + κ₂ + ..., also written with `+`."""

    def __init__(self, *parts: OperatorKernel) -> None:
        if len(grids := {(part.grid, input_grid_of(part)) for part in parts}) != 1:
            raise ValueError("A sum needs one or more kernels, all on the same grids.")
        super().__init__(*grids.pop())
        self.parts = parts

    def __repr__(self) -> str:
        return " + ".join(map(repr, self.parts))

    def on(self, grid: Space, input_grid: Space | None = None) -> "SumKernel":
        return SumKernel(*(moved_to(part, grid, input_grid) for part in self.parts))

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return torch.stack([part.apply(query, key, value) for part in self.parts]).sum(0)


class ModulatedKernel(OperatorKernel):
    """M(f) κ(f, g) M(g), where M(f) multiplies point by point by `gain(f)`.

    Its blocks neither commute nor are self-adjoint, and it is not a convolution.
    """

    def __init__(self, base: OperatorKernel, gain: Callable[[Tensor], Tensor] = torch.sigmoid):
        super().__init__(base.grid, input_grid_of(base))
        if gain is torch.sigmoid and self.input_grid != self.grid:
            raise ValueError(f"Give a gain that maps fields on {self.input_grid} to {self.grid}.")
        self.base, self.gain = base, gain

    def __repr__(self) -> str:
        return f"ModulatedKernel({self.base})"

    def on(self, grid: Space, input_grid: Space | None = None) -> Self:
        _require_constructor(self, ModulatedKernel)
        return type(self)(moved_to(self.base, grid, input_grid), self.gain)

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return self.gain(query) * self.base.apply(query, key, self.gain(key) * value)


class Softmax:
    """Eq. 3's attention, softmax_j <query_i, key_j>. It is not a kernel: rows are normalised."""

    def __init__(self, grid: Space, input_grid: Space | None = None) -> None:
        self.grid, self.input_grid = _require_spaces(grid, input_grid or grid)

    def on(self, grid: Space, input_grid: Space | None = None) -> Self:
        _require_constructor(self, Softmax)
        return type(self)(grid, _inputs_at(self, grid, input_grid))

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        query, key = (self.input_grid.flatten(self.input_grid.weighed(x)) for x in (query, key))
        weights = (query @ key.mT / self.input_grid.size).softmax(-1)
        return self.grid.unflatten(weights @ self.grid.flatten(value))


def input_grid_of(attention: Attention) -> Space:
    return getattr(attention, "input_grid", attention.grid)


Moved = TypeVar("Moved", bound=Attention)


def moved_to(attention: Moved, grid: Space, input_grid: Space | None) -> Moved:
    """`attention.on`, which is always told the grid of the inputs."""
    if not hasattr(attention, "on"):
        raise _no_resolutions(attention)
    moved: Moved = attention.on(grid, _inputs_at(attention, grid, input_grid))
    return moved


def _inputs_at(attention: Attention, grid: Space, input_grid: Space | None) -> Space:
    """Where the inputs go. A change of more than the resolution is refused."""
    before = attention.grid, input_grid_of(attention)
    after = _require_spaces(grid, input_grid or (grid if before[0] == before[1] else before[1]))
    for old, new in zip(before, after, strict=True):
        if len({(space.kind, len(space.points), space.channels) for space in (old, new)}) > 1:
            raise ValueError(
                f"{new} is not {old} at another resolution. Keep the kind of space, its number "
                "of axes and its channels, or build a new model."
            )
    return after[1]


def _no_resolutions(attention: Attention) -> ValueError:
    return ValueError(
        f"{type(attention).__name__} does not say what it is at another resolution. Give it a "
        "method on(grid, input_grid) that builds it there."
    )


def _require_constructor(attention: Attention, parent: type) -> None:
    """Another constructor may need more arguments, or reset them to defaults in silence."""
    if inspect.getattr_static(type(attention), "__init__") is not vars(parent)["__init__"]:
        raise _no_resolutions(attention)


def _require_spaces(grid: Space, input_grid: Space) -> tuple[Space, Space]:
    for given in (grid, input_grid):
        if not isinstance(given, Space):
            raise TypeError(
                f"A kernel needs a grid such as Torus(64, 64) or Points(5); got {given!r}."
            )
    return grid, input_grid


def attend(attention: Attention, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
    """`attention.apply`, checked: a wrong shape would otherwise broadcast in silence."""
    name, result = f"{type(attention).__name__}.apply", attention.apply(query, key, value)
    shape = (*query.shape[: input_grid_of(attention).axes[0]], *attention.grid.shape)
    if result.shape != shape:
        raise ValueError(
            f"{name} must return one field for each query, of shape {shape}; it returned "
            f"{tuple(result.shape)}. Count the axes from the end, to allow batch axes."
        )
    return _validate.in_precision(name, result, query)


def separable_terms(kernel: Attention) -> list[SeparableKernel]:
    """The terms of a sum of separable kernels, or none if the kernel is anything else."""
    if isinstance(kernel, SumKernel):
        groups = [separable_terms(part) for part in kernel.parts]
        return [term for group in groups for term in group] if all(groups) else []
    return [kernel] if isinstance(kernel, SeparableKernel) else []


def _even_symbol(grid: Space, ky: OutputKernel) -> Tensor:
    # One's own k_y may need the default device.
    built_in = isinstance(ky, Gaussian | Identity | Laplace)
    symbol = torch.as_tensor((on_cpu(ky) if built_in else ky)(grid), device="cpu")
    if symbol.requires_grad:
        raise ValueError(
            "The symbol of k_y is computed once and cannot be trained. Detach it, or learn a "
            "weights.Multiplier as the value operator."
        )
    if symbol.shape != grid.shape:
        raise ValueError(
            f"k_y must return a symbol of shape {grid.shape}, with one number for each mode; "
            f"it returned {tuple(symbol.shape)}."
        )
    _validate.finite("The symbol of k_y", symbol)
    # A symbol made by transforming a stencil is real, even and positive only up to rounding.
    noise = 30 * torch.finfo((symbol * 1.0).dtype).eps * symbol.abs().max()
    even = (symbol.real.double() + grid.reflect(symbol.real.double())) / 2
    if (symbol - even).abs().max() > noise:
        raise ValueError(
            "The symbol of k_y must be real and the same at ν and -ν, or the kernel is not "
            "Hermitian. On a torus, centre the stencil on index 0, and use signed frequencies."
        )
    if even.min() < -noise:
        warnings.warn(
            f"k_y is not positive: its symbol reaches {even.min():.3g}, so descent diverges on "
            "that mode. Sum k_y over periodic images, or give its symbol directly.",
            stacklevel=3,
        )
    return even
