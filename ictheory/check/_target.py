"""The user's file, and what it declares."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from pathlib import Path
from typing import Any

from .. import reference
from ..harness.user_code import import_file, require_signature
from ..kernels import OperatorKernel, input_grid_of
from ..space import Space
from ..torus import Torus
from ._model import Model, Solver

MAX_POINTS = 2**18

CONTRACT = """The file must define one or more of predict, blup and KERNEL:

    SHAPE = (8, 8)                    # a torus of 1 to 3 axes, or an ictheory.Torus, Box or Points

    def predict(f, u, query, steps):  # NumPy: (n, *SHAPE), (n, *SHAPE), SHAPE, (layers,)
        ...                           # returns O_m query, of shape SHAPE

    def blup(f, u, query):
        ...                           # returns the best linear predictor, of shape SHAPE

    KERNEL = ictheory.SeparableKernel(grid, kx, ky)  # or any ictheory.OperatorKernel"""


@dataclass(frozen=True)
class Target:
    """`grid` is that of the outputs. `notes` say what in the file is left unchecked."""

    file: str
    input_grid: Space
    grid: Space
    predict: Callable[..., Any] | None
    blup: Callable[..., Any] | None
    kernel: OperatorKernel | None
    ridge: float
    steps_divided: bool
    notes: list[str]


def load(source: object) -> Target:
    """Read a path, or a module that is already imported. Bad input raises ValueError."""
    if isinstance(source, str | Path) and not Path(source).is_file():
        raise ValueError(f"There is no file {source}. {CONTRACT}")
    module = import_file(Path(source)) if isinstance(source, str | Path) else source
    file, notes = str(getattr(module, "__file__", "FILE.py")), []
    predict, blup, kernel = (getattr(module, n, None) for n in ("predict", "blup", "KERNEL"))
    if blup is reference.blup:
        blup = None
    if predict is None and blup is None and kernel is None:
        raise ValueError(f"{file} defines nothing to check. {CONTRACT}")
    if predict is not None:
        require_signature("predict", predict, Model.ARGUMENTS)
    if blup is not None:
        try:
            require_signature("blup", blup, Solver.ARGUMENTS)
        except ValueError as error:
            if predict is None:
                raise
            # Beside predict, it may well be a helper that happens to have this name.
            blup, notes = None, [f"⚠ blup was not checked: {error}"]
    if kernel is not None and not (isinstance(kernel, OperatorKernel) and hasattr(kernel, "grid")):
        raise ValueError(f"KERNEL in {file} is not an ictheory kernel on a grid. {CONTRACT}")
    ridge = 0.0 if blup is None else getattr(module, "RIDGE", 0.0)
    if not (isinstance(ridge, Real) and 0 <= float(ridge) < math.inf):
        raise ValueError(f"RIDGE in {file} must be a finite number of 0 or more; got {ridge!r}.")
    if not isinstance(divided := getattr(module, "STEPS_DIVIDED_BY_N", False), bool):
        raise ValueError(f"STEPS_DIVIDED_BY_N in {file} must be True or False; got {divided!r}.")
    inputs = _grid(module, file, "INPUT_SHAPE", input_grid_of(kernel) if kernel else None)
    outputs = _grid(module, file, "OUTPUT_SHAPE", kernel.grid if kernel else None)
    return Target(file, inputs, outputs, predict, blup, kernel, float(ridge), divided, notes)


def _grid(module: object, file: str, name: str, of_kernel: Space | None) -> Space:
    """From the declaration with this name, or else from SHAPE, or else from KERNEL."""
    name = name if hasattr(module, name) else "SHAPE"
    shape: Any = getattr(module, name, None)
    if shape is None:
        shape = of_kernel
    try:
        if isinstance(shape, Space):
            grid = shape
        else:  # Bare sizes say nothing of walls, weights or channels, and KERNEL does.
            grid = of_kernel if of_kernel and tuple(shape) == of_kernel.shape else Torus(*shape)
    except (TypeError, ValueError):
        raise ValueError(
            f"{name} in {file} must be a space or a tuple of 1 to 3 sizes; got "
            f" {shape!r}. {CONTRACT}"
        ) from None
    if of_kernel and of_kernel != grid:
        raise ValueError(f"{name} is {shape}, but KERNEL is on {of_kernel}. Use one grid.")
    if grid.size > MAX_POINTS:
        raise ValueError(
            f"The grid has {grid.size:,} points; the limit is {MAX_POINTS:,}. Use a coarser one."
        )
    return grid
