"""The user's code as a black box. Every call is counted, and held to the interface.

Outputs are held as weighed values throughout `check`, so that a plain sum of products is their
space's inner product. The user's code and the saved cases see plain values. Inputs stay plain.
"""

import hashlib
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar

import numpy as np
import torch

from ..harness.tolerance import norm
from ..harness.user_code import Array, CodeError, NotFinite, call_for_array, describe
from ..kernels import OperatorKernel
from ..space import Space
from ..theory.descent import weighed
from ..transformer import ContinuumTransformer

POWER_ITERATIONS = 4


def rms(values: Array) -> float:
    return norm(values) / float(np.sqrt(values.size))


def unit(values: Array) -> Array:
    """Scaled to a root mean square of 1. Zero stays zero."""
    return values / (rms(values) or 1)


def roots_of(space: Space) -> Array:
    """The factor from a plain field to its weighed values."""
    return weighed(space, np.ones(space.shape))


@dataclass(frozen=True)
class CodeCase:
    """The arguments of one call.

    `w` is a second stack of outputs, for the laws that need one. `scale_factor` is the inputs'
    amplitude over the one at which attention varies.
    """

    f: Array
    u: Array
    query: Array
    steps: Array = field(default_factory=lambda: np.ones(1))
    w: Array = field(default_factory=lambda: np.zeros(0))
    scale_factor: float = 1.0

    def summary(self) -> dict[str, float]:
        sizes = {"pairs": len(self.f), "layers": len(self.steps)}
        return sizes | {"input amplitude": rms(self.f), "output amplitude": rms(self.u)}


class OutOfBudget(Exception):
    """The next call would run more layers than are allowed."""


class BadCall(Exception):
    """The call on this case broke the interface."""

    def __init__(self, error: CodeError, case: CodeCase) -> None:
        self.error, self.case, self.may_be_overflow = error, case, isinstance(error, NotFinite)


class Model:
    """`grid` is that of the outputs. `declared` is the kernel that the code should equal.

    The budget is counted in layers.
    """

    ARGUMENTS: ClassVar[tuple[str, ...]] = ("f", "u", "query", "steps")

    def __init__(
        self,
        name: str,
        function: Callable[..., Any],
        grids: tuple[Space, Space],
        budget: int,
        declared: OperatorKernel | None,
        *,
        steps_divided: bool = False,
    ) -> None:
        self.name, self.function, self.declared = name, function, declared
        (self.input_grid, self.grid), self.steps_divided = grids, steps_divided
        self.roots = roots_of(self.grid)
        self.budget = self.limit = budget
        self.spent = self.calls = 0
        self.dtype, self._answered = torch.float64, False
        self.on_call: Callable[[int], None] = lambda layers: None
        self._step = 1.0
        self._buffers: dict[tuple[str, int], Array] = {}
        self._tops: dict[bytes, tuple[float, Array]] = {}

    @property
    def left(self) -> int:
        return self.limit - self.spent

    @contextmanager
    def allowance(self, layers: float) -> Iterator[None]:
        """Allow this many layers from now, as far as the whole budget goes."""
        outer, self.limit = self.limit, min(self.spent + int(layers), self.budget)
        try:
            yield
        finally:
            self.limit = outer

    def call(self, case: CodeCase, *, fresh: bool = False) -> Array:
        """The prediction. Arrays are refilled unless `fresh`, so a cache keyed by id goes stale."""
        if len(case.steps) > self.left:
            raise OutOfBudget
        self.spent, self.calls = self.spent + len(case.steps), self.calls + 1
        self.on_call(len(case.steps))
        given = {name: getattr(case, name) for name in self.ARGUMENTS}
        given["u"] = case.u / self.roots
        if self.steps_divided:
            given["steps"] = case.steps * len(case.f)
        passed = {n: a.copy() if fresh else self._refill(n, a) for n, a in given.items()}
        try:
            answer, precision = call_for_array(self.name, self.function, passed, self.grid.shape)
            for name, before in given.items():
                if passed[name].tobytes() != before.tobytes():
                    called = describe(self.name, given)
                    raise CodeError(f"{called} changed its argument {name}. Work on a copy.")
        except CodeError as error:
            raise BadCall(error, case) from None
        if not self._answered:
            self.dtype, self._answered = getattr(torch, precision), True
        return answer * self.roots

    def layer(self, f: Array, u: Array, query: Array) -> Array:
        """Σ_j κ(query, f_j) u_j: one layer, over its step."""
        return self.call(CodeCase(f, u, query, np.full(1, self._step))) / self._step

    @contextmanager
    def probe_step(self, f: Array) -> Iterator[None]:
        """Read a weak kernel with a step above 1: a closed form in 1 - rλ would lose its digits."""
        gain = self.norm_bound(f)
        self._step = 4.0 ** np.floor(-np.log2(gain) / 2) if 0 < gain < 1 else 1.0
        try:
            yield
        finally:
            self._step = 1.0

    def block(self, f: Array, g: Array, v: Array) -> Array:
        """κ(f, g) v."""
        return self.layer(g[None], v[None], f)

    def gram(self, f: Array, u: Array) -> Array:
        """K̂ u."""
        return np.stack([self.layer(f, u, query) for query in f])

    def top_eigenpair(self, f: Array) -> tuple[float, Array]:
        """Roughly ‖κ(f, f)‖, and a field that attains it, by power iteration."""
        if (key := hashlib.sha256(f.tobytes()).digest()) not in self._tops:
            image = 1 + np.random.default_rng(0).standard_normal(self.grid.shape)
            gain = 0.0
            for _ in range(POWER_ITERATIONS):
                image = self.block(f, f, unit(image))
                # A block that lacks its weights has a norm far above its eigenvalues.
                gain = max(gain, rms(image))
            self._tops[key] = gain, unit(image)
        return self._tops[key]

    def norm_bound(self, f: Array) -> float:
        """Σ_i ‖κ(f_i, f_i)‖, which bounds ‖K̂‖ for a positive kernel."""
        return sum(self.top_eigenpair(one)[0] for one in f)

    def _refill(self, name: str, values: Array) -> Array:
        buffer = self._buffers.get((name, len(values)))
        if buffer is None or buffer.shape != values.shape or not buffer.flags.writeable:
            buffer = self._buffers[name, len(values)] = np.empty(values.shape)
        buffer[...] = values
        return buffer


class Solver(Model):
    """A `blup`. It takes no steps, so a "layer" is one call, and `gram` gives its fit."""

    ARGUMENTS = ("f", "u", "query")
    ridge = 0.0

    @contextmanager
    def probe_step(self, f: Array) -> Iterator[None]:
        yield


def built_in(kernel: OperatorKernel) -> Callable[..., Any]:
    """The built-in transformer as a `predict`."""

    @lru_cache(maxsize=4)
    def transformer(steps: tuple[float, ...]) -> ContinuumTransformer:
        return ContinuumTransformer.gradient_descent(kernel, steps)

    def predict(f: Array, u: Array, query: Array, steps: Array) -> torch.Tensor:
        # The search for an amplitude overflows on purpose, and looks at the answer itself.
        with torch.no_grad(), warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            window = map(torch.from_numpy, (f, u, query[None]))
            return transformer(tuple(steps)).forward(*window)[0]

    return predict
