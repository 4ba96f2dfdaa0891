"""Input checks that the transformer, the reference and the samplers share."""

import math
import warnings

import torch
from numpy.typing import ArrayLike
from torch import Tensor

from .points import Points
from .space import Space


def positive(name: str, value: float) -> None:
    if not (math.isfinite(value) and value > 0):
        raise ValueError(f"{name} must be a positive, finite number; got {value}.")


def has_laplacian(grid: Space, name: str, instead: str) -> None:
    if isinstance(grid, Points):
        raise ValueError(
            f"{name} needs derivatives, and {grid} has no geometry. Use {instead}, or a Box or a "
            "Torus."
        )


def finite(name: str, values: Tensor) -> None:
    if values.numel() and not all_finite(values):
        raise ValueError(f"{name} holds NaN or infinite values. Remove or fill them first.")


def all_finite(*tensors: Tensor) -> bool:
    if torch.compiler.is_compiling():  # A graph cannot branch on values.
        return True
    # A maximum passes on any NaN, and is several times faster than testing every entry.
    peaks = torch.stack([tensor.detach().abs().amax() for tensor in tensors])
    # Under vmap, only the tensor of the whole batch can be read.
    return peaks.is_meta or math.isfinite(torch.func.debug_unwrap(peaks).max())


def warn_of_overflow(result: Tensor, message: str) -> None:
    """To the caller of a module's `forward`."""
    if not all_finite(result):
        warnings.warn(message, RuntimeWarning, stacklevel=5)


def step_sizes(steps: ArrayLike | Tensor) -> Tensor:
    listed = steps.tolist() if hasattr(steps, "tolist") else steps
    sizes = torch.tensor(listed, dtype=torch.float64, device="cpu")
    if sizes.ndim != 1:
        raise ValueError("steps must list one size for each layer, as in [0.01] * 250.")
    finite("steps", sizes)
    if (sizes < 0).any():
        raise ValueError("A step size is positive: the minus sign of Thm 3.1 is applied for you.")
    return sizes


def fields(grid: Space, name: str, stack: Tensor) -> None:
    _layout(grid, name, stack)
    finite(name, stack)


def _layout(grid: Space, name: str, stack: Tensor) -> None:
    if not isinstance(stack, Tensor) or stack.dtype not in (torch.float32, torch.float64):
        found = stack.dtype if isinstance(stack, Tensor) else type(stack).__name__
        raise TypeError(
            f"{name} must be a float64 or float32 tensor, not {found}. "
            f"Convert it with torch.as_tensor({name}, dtype=torch.float64)."
        )
    axes = len(grid.shape)
    if stack.ndim <= axes or stack.shape[-axes:] != grid.shape or 0 in stack.shape:
        raise ValueError(
            f"{name} has shape {tuple(stack.shape)}, but a stack of fields on {grid} has shape "
            f"(..., count, {', '.join(map(str, grid.shape))}) with a count of 1 or more. "
            f"Pass a single field as {name}[None]."
        )


def window(input_grid: Space, grid: Space, f: Tensor, u: Tensor, query: Tensor) -> None:
    _layout(input_grid, "f", f)
    _layout(grid, "u", u)
    _layout(input_grid, "query", query)
    pairs = f.shape[: input_grid.axes[0]]
    if u.shape[: grid.axes[0]] != pairs or query.shape[: input_grid.stack_axis] != pairs[:-1]:
        raise ValueError(
            "f and u must hold as many fields, and all three must have the same batch axes; got "
            f"f {tuple(f.shape)}, u {tuple(u.shape)} and query {tuple(query.shape)}."
        )
    if len({(stack.dtype, stack.device) for stack in (f, u, query)}) > 1:
        raise TypeError(
            "f, u and query differ in dtype or device. Convert with u.to(f), and so on."
        )
    if not all_finite(f, u, query):  # One read for all three: a GPU must be waited for each time.
        for name, stack in (("f", f), ("u", u), ("query", query)):
            finite(name, stack)


def in_precision(name: str, result: Tensor, inputs: Tensor) -> Tensor:
    if result.is_complex() or (result.is_floating_point() and result.itemsize < inputs.itemsize):
        raise TypeError(
            f"{name} returned {result.dtype} for {inputs.dtype} inputs. Compute it in the inputs' "
            "dtype, or digits are lost unseen."
        )
    return result.to(inputs.dtype)
