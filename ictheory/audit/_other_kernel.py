"""Descent in kernels that are read off the model.

If the model runs descent, its predictions at the context's inputs give its residuals, and each
layer adds its own kernel, applied to those residuals.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import chain

import numpy as np

from ..harness.user_code import Array, CodeError
from . import _learned, _modes, _probes, _tokens
from ._choice import limit
from ._fitting import FITTING, HOPELESS, ROUNDING, PathFit, best, first_good, next_coefficients
from ._lone_pair import LonePair, lone_pairs
from ._matrices import LinearLayers
from ._observed import Observed, squares

AVERAGES = "the first layer's weights have the same sum for every query, as an average's do"

FIRST_KERNEL = "the one that the first layer applies"

TRIAL_WINDOWS = 8
"""Reading a kernel is dear, so it goes past this many windows only if it may fit."""

Residuals = Callable[[int], Array]
"""For a window's index, what each layer finds left of the outputs: (layers, n, *shape)."""


def preconditioned(
    seen: Observed,
    linear: LinearLayers | None,
    nonlinearity: float,
    row_sum_spread: float,
    each_layer: bool,
) -> PathFit:
    """The two shares are the first layer's. Without `each_layer`, only its kernel is read."""
    fits = []
    if linear:
        fits.append(_earned(seen, _with_matrices(seen, linear)))
        if fits[0].loss < limit(seen.noise.mean()) and not fits[0].objection:
            return fits[0]
    try:
        if objection := _objection(seen, nonlinearity, row_sum_spread):
            return fits[0] if fits else _refused(seen, objection)
        forms = chain(fits, (_earned(seen, fit) for fit in _forms(seen, each_layer)))
        return best(forms, seen.noise.mean())
    except CodeError:
        return _refused(seen, "the model fails on the calls that would read its kernel")


def divisor(seen: Observed, linear: LinearLayers) -> float | None:
    """The `pairs` of `Tokens.of`: whether the model divides its steps by their number."""
    first = linear.layers()[:1]
    options = None, float(linear.pairs)
    return first_good({by: _tokens.errors(seen, first, by)[FITTING].mean() for by in options})


def _forms(seen: Observed, each_layer: bool) -> Iterator[PathFit]:
    @cache
    def residuals(index: int) -> Array:
        f, u, *_ = seen.windows[index]
        return np.asarray(u - np.insert(seen.ask(f, u, f)[:, :-1], 0, 0, 1).swapaxes(0, 1))

    fit = _one_kernel(seen, residuals, TRIAL_WINDOWS)
    if len(seen.windows) > TRIAL_WINDOWS and fit.errors.mean() < HOPELESS:
        fit = _one_kernel(seen, residuals, len(seen.windows))
    # Where this fit may be named, no seed changes what is said of its symmetry.
    probed = seen.standard(_probes.PROBED_WINDOWS) if each_layer else seen
    asymmetry = _probes.asymmetry(partial(_first_layer, seen), probed.windows)
    yield replace(fit, parameters=fit.parameters | _learned.symmetry(asymmetry, seen.noise[0]))
    trials = {}
    for lone in lone_pairs(seen) if each_layer and seen.paths.shape[1] > 1 else ():
        try:
            trials[lone] = _each_layer(seen, residuals, lone, 2).mean()
        except CodeError:  # The model need not take such inputs.
            continue
        if trials[lone] < ROUNDING:
            break
    if trials and min(trials.values()) < HOPELESS:
        lone = first_good(trials)
        errors = _each_layer(seen, residuals, lone, len(seen.windows))
        parameters = _learned.symmetry(lone.asymmetry(), seen.noise.mean())
        yield PathFit("another in each layer", errors, parameters, flexible=True, layered=True)


def _refused(seen: Observed, objection: str) -> PathFit:
    return PathFit("", np.full_like(seen.weights, np.inf), objection=objection)


def _objection(seen: Observed, nonlinearity: float, row_sum_spread: float) -> str:
    tolerance = _probes.tolerance(seen.noise[0])
    if nonlinearity > 4 * limit(seen.noise[0]):
        return "the first layer is not linear in the outputs"
    if row_sum_spread < tolerance:
        return AVERAGES
    if _probes.context_dependence(partial(_first_layer, seen), seen.windows) > tolerance:
        return "the first layer is not a sum of one term for each pair"
    return ""


def _earned(seen: Observed, fit: PathFit) -> PathFit:
    """The first layer fits by construction, so only what the others add to it is evidence."""
    added = seen.weights * squares(seen.paths - seen.paths[:, :1], 2)
    excused = 3 * seen.noise.mean() + ROUNDING + fit.errors[:, 0].mean()
    if fit.errors.mean() > added[: len(fit.errors)].mean() / 10 + excused:
        return replace(fit, objection="the later layers do not apply a kernel to the residuals")
    return fit


def _with_matrices(seen: Observed, linear: LinearLayers) -> PathFit:
    pairs = divisor(seen, linear)
    form = f"a matrix for each layer{_tokens.divided(pairs)}"
    errors = _tokens.errors(seen, linear.layers(), pairs)
    parameters = _learned.symmetry(_learned.asymmetry(linear), seen.noise.mean())
    layered = linear.variety() > ROUNDING + 10 * seen.noise.mean()
    parameters |= {"linear_attention": True}
    return PathFit(form, errors, parameters, flexible=True, layered=layered)


def _first_layer(seen: Observed, f: Array, u: Array, query: Array) -> Array:
    # The factor keeps a model's noise from being read off and then explained by itself.
    return np.asarray(seen.run(f, 1.001 * u, query)[0] / 1.001 if u.any() else u[0])


def _one_kernel(seen: Observed, residuals: Residuals, count: int) -> PathFit:
    """Each layer adds a multiple of the first, applied to its residuals."""
    first, weights = partial(_first_layer, seen), seen.weights[:count]
    moves = [
        [first(f, residual, query) for residual in residuals(index)]
        for index, (f, _, query, _) in enumerate(seen.windows[:count])
    ]
    columns, paths = (np.reshape(x, (*weights.shape, -1)) for x in (moves, seen.paths[:count]))
    found, errors = [(np.ones(1), np.zeros(1))], np.zeros_like(weights)
    reached = np.zeros_like(paths[:, 0])
    for layer, root in enumerate(np.sqrt(weights.T[..., None])):
        column, target = root * columns[:, layer], root * (paths[:, layer] - reached)
        fitted = column[FITTING].reshape(1, -1), target[FITTING].ravel()
        found.append(next_coefficients(*fitted, found[-1][0]))
        reached = reached + found[-1][0] * columns[:, layer]
        errors[:, layer] = squares(target - found[-1][0] * column, 1)
    steps, deviations = np.concatenate(found[1:], 1)
    parameters = {"relative_steps": steps, "relative_step_errors": deviations}
    return PathFit(FIRST_KERNEL, errors, parameters, flexible=True)


def _each_layer(seen: Observed, residuals: Residuals, lone: LonePair, count: int) -> Array:
    """Each layer's kernel is read on one pair at a time, and summed over the window's pairs."""
    spectrum, paths = partial(_modes.spectrum, seen.task.grid), []
    for index, (f, _, query, _) in enumerate(seen.windows[:count]):
        kernels = np.stack([lone.kernels(f, key, query[None])[0] for key in f], 1)
        paths.append((kernels * spectrum(residuals(index))).sum(1).cumsum(0))
    return seen.errors(np.stack(paths) - spectrum(seen.paths[:count]))
