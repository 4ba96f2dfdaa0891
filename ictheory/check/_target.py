"""The user's file: importing it, and reading SHAPE, predict and KERNEL from it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ..harness.user_code import import_file, require_signature
from ..kernels import OperatorKernel
from ..torus import Torus
from ._model import ARGUMENTS

MAX_POINTS = 2**18

CONTRACT = """The file must define an implementation, a kernel, or both:

    SHAPE = (8, 8)                    # 1 to 3 axes

    def predict(f, u, query, steps):  # NumPy: (n, *SHAPE), (n, *SHAPE), SHAPE, (layers,)
        ...                           # returns O_m query, of shape SHAPE

    KERNEL = ictheory.SeparableKernel(grid, kx, ky)  # or any ictheory.OperatorKernel"""


@dataclass(frozen=True)
class Target:
    file: str
    grid: Torus
    predict: Callable[..., Any] | None
    kernel: OperatorKernel | None


def load(source: object) -> Target:
    """Read a path, or a module that is already imported. Bad input raises ValueError."""
    if isinstance(source, str | Path) and not Path(source).is_file():
        raise ValueError(f"There is no file {source}. {CONTRACT}")
    module = import_file(Path(source)) if isinstance(source, str | Path) else source
    file = str(getattr(module, "__file__", "FILE.py"))
    predict, kernel, shape = (getattr(module, n, None) for n in ("predict", "KERNEL", "SHAPE"))
    if predict is None and kernel is None:
        raise ValueError(f"{file} defines neither predict nor KERNEL. {CONTRACT}")
    if predict is not None:
        require_signature("predict", predict, ARGUMENTS)
    if kernel is not None and not (isinstance(kernel, OperatorKernel) and hasattr(kernel, "grid")):
        raise ValueError(f"KERNEL in {file} is not an ictheory kernel on a grid. {CONTRACT}")
    try:
        grid = kernel.grid if kernel is not None and shape is None else Torus(*shape)  # type: ignore[misc]
    except (TypeError, ValueError):
        raise ValueError(
            f"SHAPE in {file} must be a tuple of 1 to 3 sizes; got {shape!r}. {CONTRACT}"
        ) from None
    if kernel is not None and kernel.grid != grid:
        raise ValueError(f"SHAPE is {grid.shape}, but KERNEL is on {kernel.grid}. Use one grid.")
    if grid.size > MAX_POINTS:
        raise ValueError(
            f"The grid has {grid.size:,} points; the limit is {MAX_POINTS:,}. Use a coarser one."
        )
    return Target(file, grid, predict, kernel)
