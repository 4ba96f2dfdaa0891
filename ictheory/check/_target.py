"""The user's file: importing it, and reading SHAPE, predict and KERNEL from it."""

import sys
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType
from typing import Any

from ..kernels import OperatorKernel
from ..torus import Torus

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
    module = _import(Path(source)) if isinstance(source, str | Path) else source
    file = str(getattr(module, "__file__", "FILE.py"))
    predict, kernel, shape = (getattr(module, n, None) for n in ("predict", "KERNEL", "SHAPE"))
    if predict is None and kernel is None:
        raise ValueError(f"{file} defines neither predict nor KERNEL. {CONTRACT}")
    if predict is not None and not callable(predict):
        raise ValueError(f"predict in {file} is not a function. {CONTRACT}")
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


def _import(path: Path) -> ModuleType:
    if not path.is_file():
        raise ValueError(f"There is no file {path}. {CONTRACT}")
    # A name of its own, so that a file called torch.py or __main__.py displaces nothing.
    module = ModuleType(f"_ictheory_checked_{path.stem}")
    module.__file__ = str(path)
    # As under `python FILE.py`: siblings can be imported, and dataclasses can find the module.
    sys.modules[module.__name__] = module
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.insert(0, folder)
    try:
        # Compiled afresh: cached bytecode can miss an edit made within the same second.
        exec(compile(path.read_bytes(), path, "exec"), vars(module))
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == str(path)]
        place = f" at line {lines[-1]}" if lines else ""
        raise ValueError(
            f"Importing {path} stopped{place} with {type(error).__name__}: {error}\n"
            "Repair that, and keep any script under `if __name__ == '__main__':`."
        ) from None
    return module
