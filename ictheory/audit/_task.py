"""What is audited: the user's model, the task's kernel, and windows of the task."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch

from .. import sampling
from .._modules import placed
from ..harness import user_code
from ..harness.user_code import Array, CodeError
from ..kernels import OperatorKernel, input_grid_of, separable_terms
from ..transformer import ContinuumTransformer
from ._modes import roots

CONTRACT = """The file must define:

    KERNEL = ictheory.SeparableKernel(grid, kx, ky)  # the task's kernel

    def layers(f, u, query):  # NumPy: (n, *shape), (n, *shape), shape
        ...                   # returns the prediction after each layer: (L, *shape)"""

PAIRS, MOST_PAIRS = 16, 2000
MOST_DENSE_ROWS = 1024
MOST_VALUES = 2**26
"""In the contexts' outputs of all windows, and in their paths."""

FLOATS = ("bfloat16", "float16", "float32", "float64")


class Draw(NamedTuple):
    """The context (f, u), a query, and the query's true output. Outputs are weighed."""

    f: Array
    u: Array
    query: Array
    truth: Array


def read_file(path: Path) -> tuple[Any, Any, Any]:
    """The file's `layers`, KERNEL and `window`. The last two may be None."""
    if not path.is_file():
        raise ValueError(f"There is no file {path}. {CONTRACT}")
    names = vars(user_code.import_file(path))
    if "layers" not in names:
        raise ValueError(f"{path} does not define layers. {CONTRACT}")
    return names["layers"], names.get("KERNEL"), names.get("window")


class AuditedTask:
    """Bad input raises ValueError, here or at the call that shows it.

    Its methods take and give outputs as weighed values, whose plain squares are the space's norm.
    """

    def __init__(self, layers: Any, kernel: Any, window: Any, pairs: int | None) -> None:
        self._transformer = layers if isinstance(layers, ContinuumTransformer) else None
        if self._transformer is not None:
            layers = partial(_one_query, layers)
        if not isinstance(kernel, OperatorKernel):
            raise ValueError(f"KERNEL is missing, or is not an ictheory kernel. {CONTRACT}")
        user_code.require_signature("layers", layers, ("f", "u", "query"))
        if window is not None:
            user_code.require_signature("window", window, ("rng",))
        if pairs is not None and window is not None:
            raise ValueError("pairs is for the default windows. Set the number in window(rng).")
        if window is None:
            _require_size(kernel, pairs := PAIRS if pairs is None else pairs)
            window = partial(self._gaussian_window, pairs)
        self.kernel, self.grid, self.input_grid = placed(kernel), kernel.grid, input_grid_of(kernel)
        self._layers: Callable[..., Any] = layers
        self._window, self._roots = window, roots(self.grid)
        self._depth: int | str = "L"
        self.calls = 0
        # A fault in the kernel is named as one, before anything else meets it.
        field = np.random.default_rng(0).standard_normal(self.input_grid.shape)
        self.attend(field[None], np.ones((1, *self.grid.shape)), field)

    def run(self, f: Array, u: Array, query: Array) -> Array:
        """The model's prediction after each layer."""
        self.calls += 1
        arguments = {"f": f.copy(), "u": u / self._roots, "query": query.copy()}
        shape = (self._depth, *self.grid.shape)
        path, _ = user_code.call_for_array("layers", self._layers, arguments, shape, FLOATS)
        self._depth = len(path)
        return np.asarray(path * self._roots)

    def ask(self, f: Array, u: Array, queries: Array) -> Array:
        """The path at each of several queries. A ContinuumTransformer takes them at once."""
        if self._transformer is None:
            return np.stack([self.run(f, u, query) for query in queries])
        self.calls += len(queries)
        arguments = {"f": f.copy(), "u": u / self._roots, "query": queries.copy()}
        layers = partial(_transformer_layers, self._transformer)
        shape = (self._depth, len(queries), *self.grid.shape)
        paths, _ = user_code.call_for_array("layers", layers, arguments, shape, FLOATS)
        return np.asarray(paths.swapaxes(0, 1) * self._roots)

    def attend(
        self, f: Array, u: Array, query: Array, kernel: OperatorKernel | None = None
    ) -> Array:
        """Σ_j κ(query, f_j) u_j, in the task's kernel unless another is given."""
        stacks = {"query": query[None], "key": f, "value": u / self._roots}
        tensors = {name: torch.tensor(stack) for name, stack in stacks.items()}
        with torch.no_grad():
            answer, _ = user_code.call_for_array(
                "KERNEL.apply", (kernel or self.kernel).apply, tensors, (1, *self.grid.shape)
            )
        return np.asarray(answer[0] * self._roots)

    def draw(self, rng: np.random.Generator) -> Draw:
        drawn = user_code.call("window", self._window, {"rng": rng})
        if not isinstance(drawn, tuple | list) or len(drawn) != len(Draw._fields):
            raise CodeError("window(rng) must return four arrays: f, u, query and truth.")

        def read(index: int, *shape: int | str) -> Array:
            source = f"For {Draw._fields[index]}, window(rng) returned"
            return user_code.read_array(lambda: source, drawn[index], shape, FLOATS)[0]

        inputs, outputs = self.input_grid.shape, self.grid.shape
        _require_size(self.kernel, len(f := read(0, "n", *inputs)))
        u, query, truth = read(1, len(f), *outputs), read(2, *inputs), read(3, *outputs)
        return Draw(f, u * self._roots, query, truth * self._roots)

    @staticmethod
    def require_room(count: int, window: Draw, path: Array) -> None:
        if (needed := count * max(window.u.size, path.size)) > MOST_VALUES:
            raise ValueError(
                f"{count:,} windows of this size hold {needed:,} values, and the limit is "
                f"{MOST_VALUES:,}. Use fewer windows or a coarser grid."
            )

    def _gaussian_window(self, pairs: int, rng: np.random.Generator) -> tuple[torch.Tensor, ...]:
        grid, seed = self.input_grid, torch.Generator().manual_seed(int(rng.integers(2**32)))
        covariance = sampling.field_covariance(grid, constant_mode=max(grid.points) == 1)
        f = sampling.random_fields(grid, pairs + 1, seed=seed, covariance=covariance)
        u = sampling.gaussian_outputs(self.kernel, f, seed=seed)
        return f[:-1], u[:-1], f[-1], u[-1]


def _require_size(kernel: OperatorKernel, pairs: int) -> None:
    if not 1 <= pairs <= MOST_PAIRS:
        raise ValueError(f"A window has 1 to {MOST_PAIRS:,} pairs; got {pairs:,}.")
    if not separable_terms(kernel) and (rows := pairs * kernel.grid.size) > MOST_DENSE_ROWS:
        raise ValueError(
            f"KERNEL is not separable, so its Gram matrix is formed whole. It has {rows:,} rows, "
            f"and the limit is {MOST_DENSE_ROWS:,}. Use fewer pairs or a coarser grid."
        )


def _one_query(model: ContinuumTransformer, f: Array, u: Array, query: Array) -> Any:
    return _transformer_layers(model, f, u, query[None])[:, 0]


@torch.no_grad()
def _transformer_layers(model: ContinuumTransformer, f: Array, u: Array, queries: Array) -> Any:
    # A k_x that is a float32 module takes no float64 inputs.
    modules = getattr(model, "kernel_modules", ())
    single = any(p.dtype == torch.float32 for module in modules for p in module.parameters())
    place = next(model.parameters()).device, torch.float32 if single else torch.float64
    stacks = (torch.from_numpy(stack).to(*place) for stack in (f, u, queries))
    return -model.slots(*stacks)[1:]
