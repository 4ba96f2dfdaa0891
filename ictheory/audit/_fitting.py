"""Fitting each candidate in the task's kernel to the model's path.

Parameters and forms are chosen on the fitting windows alone. A candidate's forms come simplest
first, and a later one is kept only if it is clearly better.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice, product
from typing import Any, TypeVar

import numpy as np
from scipy.optimize import minimize_scalar

from ..harness.user_code import Array
from . import _iterations as iterations
from ._iterations import Combine, Iterates
from ._problem import Problem

FITTING, SCORING = slice(0, None, 2), slice(1, None, 2)
"""The two halves of the windows."""

ROUNDING = 1e-9
"""A share this small is not told from zero, since float32 code can leave it."""

HOPELESS = 0.03
"""A costly fit that leaves this share early on is not carried further."""

CUTOFFS = np.outer(10.0 ** np.arange(-14, -3), [1, 2, 5]).ravel()
"""Where a pseudo-inverse may cut the eigenvalues off, relative to the largest."""

DRIFTS = (0.003, 1.0)
"""How far a coefficient is expected to move between layers: hardly, or by its own size."""

Key = TypeVar("Key")
Recurrence = Callable[[Array, Array, Combine], Iterates]


@dataclass(frozen=True)
class PathFit:
    """`errors` is as in `Problem.errors`, for the first windows or all of them.

    An `objection` rules the candidate out. A `flexible` form has a whole kernel for its parameters,
    and a `layered` one has another in each layer.
    """

    form: str
    errors: Array
    parameters: dict[str, Any] = field(default_factory=dict)
    objection: str = ""
    flexible: bool = False
    layered: bool = False

    @property
    def loss(self) -> float:
        return float(self.errors[FITTING].mean())


def best(fits: Iterable[PathFit], noise: float) -> PathFit:
    """The first of the fits that no later one clearly beats. None can beat the model's noise."""
    kept, least = None, np.inf
    for fit in fits:
        if kept is None or fit.loss < 0.8 * least:
            kept, least = fit, fit.loss
        if least < 1.1 * noise + ROUNDING:
            break
    assert kept is not None
    return kept


def descent(problem: Problem) -> Iterator[PathFit]:
    by = _divisor(problem, iterations.descent)
    yield _recurrence("a step for each layer", problem, by, iterations.descent)

    for power, words in enumerate(["", " on the squared residual"]):
        search = partial(
            iterations.conjugate_gradient, problem.k, problem.u, conjugate=False, power=power
        )
        steps = _steps_taken(problem, search())
        yield PathFit(f"steps by exact line search{words}", problem.errors(search()), steps)

    def loss(p: Problem) -> float:
        return _coefficients(p.divided(by), iterations.descent)[2]

    ridge = _ridge(problem.part(FITTING).first_layers(16), loss)
    form = f"a step for each layer, on the loss with a ridge of {ridge:.3g}"
    yield _recurrence(form, problem.with_ridge(ridge), by, iterations.descent)


def momentum(problem: Problem) -> Iterator[PathFit]:
    by = _divisor(problem, iterations.descent)
    yield _recurrence("the heavy ball", problem, by, iterations.heavy_ball)
    yield _recurrence("Nesterov's look-ahead", problem, by, iterations.nesterov)


def conjugate_gradient(problems: dict[str, Problem]) -> Iterator[PathFit]:
    def errors(
        p: Problem, axes: tuple[int, ...] = (1, 2), dtype: type = float, power: int = 0
    ) -> Array:
        run = partial(iterations.conjugate_gradient, axes=axes, power=power)
        return p.errors(run(p.k.astype(dtype), p.u.astype(dtype)))

    # Rounding delays conjugate gradients by whole layers, so the precision is part of the form.
    for dtype, (on, problem) in product((np.float64, np.float32), problems.items()):
        yield PathFit(f"on {on}, in {dtype.__name__}", errors(problem, (1, 2), dtype))
        yield PathFit(f"on each block of {on}, in {dtype.__name__}", errors(problem, (2,), dtype))
    on, problem = next(iter(problems.items()))
    yield PathFit("on the normal equations", errors(problem, power=1))
    yield PathFit("on the normal equations of each block", errors(problem, (2,), power=1))
    ridge = _ridge(problem.part(slice(0, 16, 2), None).first_layers(6), lambda p: errors(p).mean())
    yield PathFit(f"on {on} with a ridge of {ridge:.3g}", errors(problem.with_ridge(ridge)))


def newton(problems: dict[str, Problem]) -> Iterator[PathFit]:
    for (on, problem), power, skipped in product(problems.items(), (0, 1), (1, 0)):
        yield _newton(on, problem, power, skipped)


def blup(problems: dict[str, Problem]) -> Iterator[PathFit]:
    def errors(p: Problem, cutoff: float = 0.0) -> Array:
        return p.errors(iterations.solve(p.k, p.u, cutoff))

    yield PathFit("at once", errors(next(iter(problems.values()))))
    for on, problem in problems.items():
        part = problem.part(FITTING, 256).first_layers(2)
        ridge = _ridge(part, lambda p: errors(p).mean())
        yield PathFit(f"with a ridge of {ridge:.3g} on {on}", errors(problem.with_ridge(ridge)))
        cutoff = CUTOFFS[np.argmin([errors(part, cutoff).mean() for cutoff in CUTOFFS])]
        yield PathFit(f"by a pseudo-inverse of {on}, cut at {cutoff:.1g}", errors(problem, cutoff))


def _newton(on: str, problem: Problem, power: int, skipped: int) -> PathFit:
    """From a multiple of K̂ to this power. Unless it is `skipped`, the start is the first layer."""

    def errors(p: Problem, size: float) -> Array:
        return p.errors(islice(iterations.newton(p.k, p.u, size * p.k**power), skipped, None))

    def first_layer(k: Array, u: Array, combine: Combine) -> Iterates:
        """The start and its first iterate are both of this form."""
        yield combine(k**power * u, k ** (2 * power + 1) * u)

    by = _divisor(problem, first_layer)
    part = problem.part(FITTING).divided(by).first_layers(24)
    size = _minimise(lambda size: errors(part, size).mean(), 1e-7, 2, 1e-8)
    typical = size / np.median(problem.divisors[by]) ** (1 + power)
    form = f"on {on}, from {typical:.3g} {'K̂' if power else 'I'}"
    form += " as the first layer" * (not skipped) + f", scaled by {by}" * bool(by)
    return PathFit(form, errors(problem.divided(by), size))


def next_coefficients(
    columns: Array, target: Array, previous: Array, drift: float = 1.0
) -> tuple[Array, Array]:
    """Least squares for one layer, and its standard errors.

    Once a path has converged, its coefficients have no effect that rises above the noise. So that
    they take no wild values, they are expected within `drift` of the previous layer's.
    """
    gram, right = columns @ columns.T, columns @ (target - previous @ columns)
    if not (np.isfinite(gram).all() and np.isfinite(right).all() and gram.any()):
        return previous, np.ones_like(previous)
    freely = previous + np.linalg.lstsq(gram, right)[0]
    prior = np.mean(np.square(target - freely @ columns)) * np.eye(len(gram))
    change = np.linalg.lstsq(gram + prior / drift**2, right)[0]
    return previous + change, np.sqrt((prior @ np.linalg.pinv(gram + prior)).diagonal())


def _coefficients(
    problem: Problem, recurrence: Recurrence, drift: float = 1.0
) -> tuple[Array, Array, float]:
    """Each layer's coefficients given the earlier ones, their standard errors, and the loss."""
    found: list[tuple[Array, Array]] = []
    reached = np.zeros_like(problem.path[:, 0])

    def combine(*directions: Array) -> Array:
        nonlocal reached
        root = np.sqrt(problem.weights[:, len(found), None, None])
        moves = np.stack([problem.predict(direction) for direction in directions])
        target = root * (problem.path[:, len(found)] - reached)
        previous = found[-1][0] if found else np.zeros(len(moves))
        columns = (root * moves).reshape(len(moves), -1)
        # The second layer is the first to have a momentum, so there is none to stay near.
        allowed = drift if len(found) > 1 else 1.0
        found.append(next_coefficients(columns, target.ravel(), previous, allowed))
        reached = reached + _weighed(found[-1][0], *moves)
        return _weighed(found[-1][0], *directions)

    loss = problem.errors(recurrence(problem.k, problem.u, combine)).mean()
    coefficients, deviations = np.stack(found, 1)
    return coefficients, deviations, float(loss)


def _recurrence(form: str, problem: Problem, by: str, recurrence: Recurrence) -> PathFit:
    scaled, unit = problem.divided(by), np.median(1 / problem.divisors[by])
    part = scaled.part(FITTING)
    tried = {drift: _coefficients(part, recurrence, drift) for drift in DRIFTS}
    coefficients, deviations, _ = tried[first_good({key: fit[2] for key, fit in tried.items()})]
    rows = iter(coefficients)
    errors = scaled.errors(recurrence(scaled.k, scaled.u, lambda *d: _weighed(next(rows), *d)))
    parameters = {"steps": unit * coefficients[:, 0], "step_errors": unit * deviations[:, 0]}
    objection = ""
    if coefficients.shape[1] > 1:
        # The first layer has no move to keep.
        parameters |= {"momenta": coefficients[:, 1], "momentum_errors": deviations[:, 1]}
        steps = np.abs(coefficients[:, 0])
        if len(steps) > 1 and np.median(steps[1:]) < steps[0] / 20:
            objection = "the later layers repeat the first move, and take no gradient step"
    return PathFit(form + f", with steps divided by {by}" * bool(by), errors, parameters, objection)


def _weighed(coefficients: Array, *directions: Array) -> Array:
    return np.asarray(sum(c * d for c, d in zip(coefficients, directions, strict=True)))


def _divisor(problem: Problem, recurrence: Recurrence) -> str:
    """What the steps are divided by, which the first layer shows."""
    first = problem.part(FITTING).first_layers(1)
    losses = {by: _coefficients(first.divided(by), recurrence)[2] for by in first.divisors}
    # One that helps a poor fit a little does so by chance, and may be wild on other windows.
    return first_good(losses) if 2 * min(losses.values()) < losses[""] else ""


def first_good(losses: dict[Key, float]) -> Key:
    least = min(losses.values())
    return next(name for name, loss in losses.items() if loss <= 1.1 * least + ROUNDING)


def _steps_taken(problem: Problem, iterates: Iterates) -> dict[str, Array]:
    """The median over the windows of each step that a descent took, and its standard error."""
    steps, before = [], np.zeros_like(problem.u)
    size = partial(np.linalg.norm, axis=(1, 2))
    for alpha in islice(iterates, problem.path.shape[1]):
        steps.append(np.nan_to_num(size(alpha - before) / size(problem.u - problem.k * before)))
        before = alpha
    # The rank of a median has a standard deviation of √N / 2.
    low, middle, high = np.quantile(steps, 0.5 + np.array([-0.5, 0, 0.5]) / len(before) ** 0.5, 1)
    return {"steps": middle, "step_errors": (high - low) / 2}


def _ridge(problem: Problem, loss: Callable[[Problem], float]) -> float:
    """A ridge above K̂'s norm would hide K̂, and then anything would look like a solver."""
    largest = float(np.median(problem.divisors[""]))
    return _minimise(lambda r: loss(problem.with_ridge(r)), 1e-14 * largest, largest, 1e-5)


def _minimise(loss: Callable[[float], float], low: float, high: float, precision: float) -> float:
    """The best positive number: on a coarse logarithmic grid, and then by Brent."""

    def bounded(logarithm: float) -> float:
        return min(float(loss(np.exp(logarithm))), 1e100)

    grid = np.linspace(np.log(low), np.log(high), 10)
    index = int(np.argmin([bounded(x) for x in grid]))
    bounds = grid[max(index - 1, 0)], grid[min(index + 1, len(grid) - 1)]
    found = minimize_scalar(bounded, bounds=bounds, options={"xatol": precision})
    return float(np.exp(found.x))
