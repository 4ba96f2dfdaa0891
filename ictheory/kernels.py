"""Operator-valued kernels κ, and the attention H̃ that a layer applies."""

import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Protocol, final

import torch
from torch import Tensor

from . import _validate
from ._placement import on_cpu
from .kx import InputKernel
from .ky import Gaussian, Laplace, OutputKernel
from .torus import Torus

MAX_DENSE_BYTES = 2**30


class Attention(Protocol):
    """Any operator-valued H̃, on stacks of a queries, b keys and b values.

    Values lie on `grid`. So do queries and keys, unless the object has an `input_grid`.
    """

    grid: Torus

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Row i is Σ_j H̃(query, key)_ij value_j."""


class OperatorKernel(ABC):
    """A kernel κ(f, g) = Cov(u_f, u_g), for f on `input_grid` and u on `grid`.

    A subclass defines `apply`.
    """

    def __init__(self, grid: Torus, input_grid: Torus | None = None) -> None:
        self.grid, self.input_grid = grid, input_grid or grid
        for given in (self.grid, self.input_grid):
            if not isinstance(given, Torus):
                raise TypeError(f"A kernel needs a grid such as Torus(64, 64); got {given!r}.")

    @abstractmethod
    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        """Row i is Σ_j κ(query_i, key_j) value_j, for stacks with any shared batch axes."""

    def __add__(self, other: "OperatorKernel") -> "SumKernel":
        return SumKernel(self, other)

    def matrix(self, f: Tensor, g: Tensor) -> Tensor:
        """The blocks κ(f_i, g_j) of two unbatched stacks, as one matrix in physical space."""
        size = self.grid.size
        rows, columns = len(f) * size, len(g) * size
        if (needed := rows * columns * f.element_size()) > MAX_DENSE_BYTES:
            raise ValueError(
                f"The dense {rows} × {columns} kernel matrix needs {needed / 2**30:.1f} GiB; the "
                f"limit is {MAX_DENSE_BYTES / 2**30:g} GiB. Use fewer fields or a coarser grid, or "
                "a sum of separable kernels, which is solved mode by mode."
            )
        basis = self.grid.unflatten(torch.eye(size, dtype=f.dtype, device=f.device))[:, None]
        queries, matrix = f.expand(size, *f.shape), f.new_empty(rows, len(g), size)
        for j, key in enumerate(g):
            matrix[:, j] = (
                attend(self, queries, key.expand(size, 1, *key.shape), basis).flatten(1).T
            )
        return matrix.flatten(1)


@final
class SeparableKernel(OperatorKernel):
    """Eq. 13: κ(f, g) v = k_x(f, g) (k_y * v)."""

    def __init__(
        self, grid: Torus, kx: InputKernel, ky: OutputKernel, input_grid: Torus | None = None
    ) -> None:
        super().__init__(grid, input_grid)
        if any(isinstance(part, type) or not callable(part) for part in (kx, ky)):
            raise TypeError("k_x and k_y must be callables, such as kx.Linear() and ky.Gaussian().")
        self.kx, self.ky, self.symbol = kx, ky, _even_symbol(grid, ky)
        self._moved: dict[tuple[torch.device, torch.dtype], Tensor] = {}

    def __repr__(self) -> str:
        inputs = "" if self.input_grid == self.grid else f", input_grid={self.input_grid}"
        return f"SeparableKernel({self.grid}, {self.kx}, {self.ky}{inputs})"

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
        if (place := (value.device, value.dtype)) not in self._moved:  # Once, not in every layer.
            with torch.inference_mode(False):
                self._moved[place] = self.symbol.to(*place)
        smoothed = self.grid.flatten(self.grid.multiply(self._moved[place], value))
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

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        return self.gain(query) * self.base.apply(query, key, self.gain(key) * value)


class Softmax:
    """Eq. 3's attention, softmax_j <query_i, key_j>. It is not a kernel: rows are normalised."""

    def __init__(self, grid: Torus, input_grid: Torus | None = None) -> None:
        self.grid, self.input_grid = grid, input_grid or grid

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        scores = self.input_grid.flatten(query) @ self.input_grid.flatten(key).mT
        weights = (scores / self.input_grid.size).softmax(-1)
        return self.grid.unflatten(weights @ self.grid.flatten(value))


def input_grid_of(attention: Attention) -> Torus:
    return getattr(attention, "input_grid", attention.grid)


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


def _even_symbol(grid: Torus, ky: OutputKernel) -> Tensor:
    built_in = isinstance(ky, Gaussian | Laplace)  # One's own may need the default device.
    symbol = torch.as_tensor((on_cpu(ky) if built_in else ky)(grid), device="cpu")
    if symbol.requires_grad:
        raise ValueError(
            "The symbol of k_y is computed once and cannot be trained. Detach it, or learn a "
            "weights.Multiplier as the value operator."
        )
    if symbol.shape != grid.shape:
        raise ValueError(
            f"k_y must return a symbol of shape {grid.shape}, in the order of grid.frequencies(); "
            f"it returned {tuple(symbol.shape)}."
        )
    _validate.finite("The symbol of k_y", symbol)
    # A symbol made by transforming a stencil is real, even and positive only up to rounding.
    noise = 30 * torch.finfo((symbol * 1.0).dtype).eps * symbol.abs().max()
    even = (symbol.real.double() + grid.reflect(symbol.real.double())) / 2
    if (symbol - even).abs().max() > noise:
        raise ValueError(
            "The symbol of k_y must be real and the same at ν and -ν, or the kernel is not "
            "Hermitian. Centre the stencil on index 0, and use signed frequencies."
        )
    if even.min() < -noise:
        warnings.warn(
            f"k_y is not positive: its symbol reaches {even.min():.3g}, so descent diverges on "
            "that mode. Sum k_y over periodic images, or give its symbol directly.",
            stacklevel=3,
        )
    return even
