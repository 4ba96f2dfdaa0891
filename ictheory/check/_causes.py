"""The likely cause of a failure, where its pattern matches a known fault. It decides nothing."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

import numpy as np
import torch

from ..harness import tolerance
from ..harness.tolerance import distance, norm, rounding
from ..harness.user_code import Array
from . import _blup
from ._judge import Comparison
from ._laws import declared_layer, descend, one_layer, perturbed
from ._lookalikes import mistakes, misweighed
from ._model import BadCall, Model, OutOfBudget, Solver, rms
from ._stencils import (
    ALSO_NEGATED,
    NEGATED,
    another_ky,
    impulse,
    not_positive,
    nyquist_part,
    shifted,
)

TRANSPOSED = "a transposed grid: the answer's axes are in reverse order."
STALE = "a stale cache, keyed by shape or id."
UNDECLARED_RIDGE = "a ridge, jitter or noise term. If it is meant, declare its size as RIDGE."

Causes = Iterator[str]


def likely_cause(model: Model, found: Comparison, passing: dict[str, int]) -> str:
    """The first pattern that fits, or nothing. `passing` holds the sizes that were seen to pass."""
    with suppress(OutOfBudget, BadCall):
        for name, size in passing.items():
            if size > 4 and found.law.name != "positive":
                return f"a limit or another code path for many {name}: with {size} it passes."
        if not found.code_error:
            return next(PATTERNS.get(found.law.name, _slight)(model, found), "")
    return ""


def _explains(found: Comparison, guess: Array) -> bool:
    """Whether the guess accounts for nearly all of the error."""
    return distance(found.actual, guess) < found.error / tolerance.RESOLUTION


def _factor(found: Comparison) -> float | None:
    """The c with actual = c · expected, if there is one. Between two numbers there always is."""
    size = norm(found.expected) or 1
    factor = float(np.sum(found.actual / size * (found.expected / size)))
    return factor if _explains(found, factor * found.expected) else None


def _single(model: Model, found: Comparison) -> Causes:
    if model.dtype == torch.float64 and found.error < rounding(2 * found.size, torch.float32):
        yield "hidden single precision (float32 code must return float32), an epsilon or jitter."


def _slight(model: Model, found: Comparison) -> Causes:
    yield from _single(model, found)
    if found.error < found.size / tolerance.RESOLUTION**2:
        yield "a small extra term, such as jitter, weight decay or momentum."


def _sum_for_mean(model: Model, factor: float) -> Causes:
    for grid in (model.input_grid, model.grid):
        counts = {"grid points": math.prod(grid.points), "values in a field": grid.size}
        for what, count in counts.items():
            if count == 1:
                continue
            if math.isclose(factor, count, rel_tol=1e-4):
                yield f"a sum in place of a mean: the factor {count} is the number of {what}."
            if math.isclose(factor, 1 / count, rel_tol=1e-4):
                yield f"a mean taken twice: the factor is one over {count}, the number of {what}."


def _space(model: Model, found: Comparison) -> Causes:
    with model.probe_step(found.case.f):
        causes = [cause for _, cause in mistakes(model, found.case, found.bound)]
    if causes:
        yield "\nA second cause: ".join(causes)
    yield from misweighed(model, found.case.f[0])


def _call(model: Model, found: Comparison) -> Causes:
    yield "unseeded noise, dropout that is left on, or a warm start."


def _repeat(model: Model, found: Comparison) -> Causes:
    yield f"state that outlives a call: a warm start, or {STALE}"


def _order(model: Model, found: Comparison) -> Causes:
    yield f"a causal mask, a positional term, pairs updated one after another, or {STALE}"


def _linear(model: Model, found: Comparison) -> Causes:
    amplitude = rms(found.case.u)
    if amplitude > 10:
        yield "clipping or saturation, which shows only for large outputs."
    elif amplitude < 1 / 10:
        yield "an absolute epsilon or threshold, which shows only for small outputs."
    yield from _slight(model, found)
    yield "a bias, an activation or a normalisation of the values."


def _hermitian(model: Model, found: Comparison) -> Causes:
    yield from misweighed(model, found.case.query)
    yield from shifted(model, found.case.query)
    yield from _single(model, found)
    yield "unlike treatment of query and key, normalised rows, or a k_y that is not symmetric."


def _positive(model: Model, found: Comparison) -> Causes:
    case, shape = found.case, model.grid.points
    f, corner = case.f[0], (0,) * (len(shape) - 1) + (-1,)
    response, strongest = np.abs(impulse(model, f, corner)), model.top_eigenpair(f)[1]
    if shape == shape[::-1] and response[corner[::-1]] == response.max() > response[corner]:
        yield TRANSPOSED
    if all(np.sum(v * model.block(f, f, v)) < 0 for v in (strongest, 1 + strongest)):
        yield NEGATED
    if len(case.f) == 1:
        yield not_positive(model, case.u[0])
    yield "k_x is not positive, or κ's arguments are swapped and its blocks are not self-adjoint."


def _additive(model: Model, found: Comparison) -> Causes:
    case, pairs = found.case, len(found.case.f)
    if pairs == 1:
        yield (
            "a step that is ignored, clipped or applied twice. If your code solves for the "
            "predictor and takes no steps, define it as blup(f, u, query)."
        )
    if _explains(found, found.expected / pairs):
        yield (
            "steps divided by n (a mean over the context in place of the sum). If that is meant, "
            "declare STEPS_DIVIDED_BY_N = True."
        )
    if model.steps_divided and _explains(found, found.expected * pairs):
        yield "STEPS_DIVIDED_BY_N is declared, but the steps are not divided."
    if model.grid.size > 1 and _factor(found):
        yield "normalised attention, or a step that depends on the context."
    if np.array_equal(model.call(perturbed(case, "f", "query")), found.actual):
        yield STALE
    yield from _slight(model, found)
    yield "attention that depends on the whole context: softmax, normalised rows, a fitted width."


def _descent(model: Model, found: Comparison) -> Causes:
    case = found.case
    f, u, steps = case.f, case.u, case.steps
    if _explains(found, steps.sum() * one_layer(model, case)):
        yield "residuals that are never updated: every layer sees the first outputs."
    unmasked = replace(
        case, f=np.concatenate([f, case.query[None]]), u=np.concatenate([u, 0 * u[:1]])
    )
    variants = {
        "a missing mask: the query's slot sends values too.": unmasked,
        "only the first step is used.": replace(case, steps=np.full_like(steps, steps[0])),
        "only the last step is used.": replace(case, steps=np.full_like(steps, steps[-1])),
        "the mean step is used.": replace(case, steps=np.full_like(steps, steps.mean())),
        "steps divided by n.": replace(case, steps=steps / len(f)),
        "steps divided by the depth.": replace(case, steps=steps / len(steps)),
        f"the wrong sign in the residual, or {NEGATED}": replace(case, u=-u, steps=-steps),
    }
    if len(steps) > 1:
        variants["an off-by-one: the last layer is lost."] = replace(case, steps=steps[:-1])
        variants["an off-by-one: the first layer is lost."] = replace(case, steps=steps[1:])
    for cause, variant in variants.items():
        if _explains(found, descend(model, variant)):
            yield cause
    if not 1 / 10 < rms(u) < 10:
        yield "clipping or an absolute threshold, which shows only at this output amplitude."
    yield from _slight(model, found)
    yield f"another kernel among the context than for the query, another optimiser, or {STALE}"


def _equal(model: Model, found: Comparison) -> Causes:
    case, factor = found.case, _factor(found)
    if _explains(found, -found.expected):
        yield NEGATED
    if found.expected.T.shape == model.grid.shape and _explains(found, found.expected.T):
        yield TRANSPOSED
    if _explains(found, declared_layer(model, replace(case, f=case.query[None], query=case.f[0]))):
        yield "swapped arguments: the query must receive κ(query, f_j) u_j."
    yield from _space(model, found)
    if _explains(found, found.expected + nyquist_part(model, found.actual - found.expected)):
        yield "a lost or mishandled Nyquist mode."
    if factor is not None:
        for cause in _sum_for_mean(model, abs(factor)):
            yield cause + ALSO_NEGATED * (factor < 0)
        yield (
            f"k_x or the mass of k_y differs, here by the factor {factor:.9g}: another width or "
            "derivative, an epsilon under a root, or a sum in place of a mean."
        )
    yield from shifted(model, case.query)
    yield from _slight(model, found)
    yield another_ky(model)


def _blup_linear(model: Model, found: Comparison) -> Causes:
    yield "a prior mean, clipping, or hyperparameters that are fitted to the outputs. Fix them."


def _blup_fit(model: Model, found: Comparison) -> Causes:
    if _explains(found, -found.expected):
        yield NEGATED
    if found.law is _blup.INTERPOLATION and norm(found.actual) < norm(found.expected):
        yield UNDECLARED_RIDGE
    yield from misweighed(model, found.case.f[0])
    yield (
        "a smoother that solves no system, a solver that stops early, another kernel for the query "
        "than for the context, or a mean that is subtracted, as by normalize_y."
    )


def _blup_value(model: Model, found: Comparison) -> Causes:
    assert isinstance(model, Solver)
    if _explains(found, -found.expected):
        yield NEGATED
    yield from _space(model, found)
    ridges = {
        "the declared RIDGE is not applied.": 0.0,
        "the ridge is the square of RIDGE, which is a variance.": model.ridge**2,
        "the ridge is the root of RIDGE, which is a variance.": model.ridge**0.5,
    }
    for (cause, ridge), with_ky in product(ridges.items(), (True, False)):
        if _explains(found, _blup.right_answer(model, found.case, ridge, with_ky=with_ky)):
            yield cause
    f, u = found.case.f[:1], found.case.u[:1]
    if not model.ridge and norm(model.gram(f, u)) < norm(u) - tolerance.LIMIT * found.bound:
        yield UNDECLARED_RIDGE
    yield (
        "another width or ridge than the declared ones, or a mean that is subtracted. Our norms "
        "are means over the grid and scikit-learn's are sums, so its length_scale is "
        f"σ·√{model.input_grid.size}."
    )


PATTERNS: dict[str, Callable[[Model, Comparison], Causes]] = {
    "call": _call,
    "repeat": _repeat,
    "order": _order,
    "linear": _linear,
    "hermitian": _hermitian,
    "positive": _positive,
    "additive": _additive,
    "descent": _descent,
    "space": _space,
    "equal": _equal,
    "blup call": _call,
    "blup repeat": _repeat,
    "blup linear": _blup_linear,
    "blup order": _order,
    "blup interpolation": _blup_fit,
    "blup shrinkage": _blup_fit,
    "blup consistency": _blup_fit,
    "blup space": _space,
    "blup value": _blup_value,
}
