"""The likely cause of a failure, where its pattern matches a known fault. It decides nothing."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

import numpy as np
import torch

from ..harness import tolerance
from ..harness.tolerance import distance, norm, rounding
from ._judge import Comparison
from ._laws import declared_layer, descend, one_layer, perturbed
from ._model import Array, BadCall, Model, OutOfBudget, rms
from ._spectrum import hartley

NEGATED = "a negated prediction. Return O_m query; the paper's slot holds minus that."
TRANSPOSED = "a transposed grid: the answer's axes are in reverse order."
STALE = "a stale cache, keyed by shape or id."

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
    """The c with actual = c · expected, if there is one."""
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


def _impulse(model: Model, f: Array, at: tuple[int, ...]) -> Array:
    point = np.zeros(model.grid.shape)
    point[at] = 1
    return model.block(f, f, point)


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
    f, axes = found.case.query, range(len(model.grid.shape))
    stencil = _impulse(model, f, (0,) * len(axes))
    moved = _impulse(model, f, (-1,) * len(axes))
    slack = norm(stencil) * rounding(1, model.dtype) ** 0.5
    if distance(np.roll(stencil, -1, tuple(axes)), moved) < slack:
        symbol = np.fft.fftn(stencil)
        if np.abs(symbol.imag).max() > slack:
            firsts = [
                symbol[tuple(int(a == b and n > 1) for b in axes)] for a, n in enumerate(f.shape)
            ]
            cells = np.round(-np.angle(firsts) * f.shape / (2 * np.pi), 2) + 0.0
            yield (
                f"a shifted stencil: k_y is off centre by {cells.tolist()} cells. Centre it on "
                "index 0, not on (N - 1)/2, and use signed frequencies."
            )
    yield from _single(model, found)
    yield "unlike treatment of query and key, normalised rows, or a k_y that is not symmetric."


def _positive(model: Model, found: Comparison) -> Causes:
    case, shape = found.case, model.grid.shape
    f, corner = case.f[0], (0,) * (len(shape) - 1) + (-1,)
    response, strongest = np.abs(_impulse(model, f, corner)), model.top_eigenpair(f)[1]
    if shape == shape[::-1] and response[corner[::-1]] == response.max() > response[corner]:
        yield TRANSPOSED
    if all(np.sum(v * model.block(f, f, v)) < 0 for v in (strongest, np.ones(shape) + strongest)):
        yield NEGATED
    if len(case.f) == 1:
        index = np.abs(hartley(model, case.u[0])).argmax()
        mode = model.grid.frequencies().flatten(1)[:, index].int().tolist()
        yield (
            f"k_y is not positive, near frequency {mode}: a Mexican hat, a truncated stencil, or "
            "a function of the shortest torus distance. Sum it over periodic images, in float64."
        )
    yield "k_x is not positive, or κ's arguments are swapped and its blocks are not self-adjoint."


def _additive(model: Model, found: Comparison) -> Causes:
    case, pairs = found.case, len(found.case.f)
    if pairs == 1:
        yield "a step that is ignored, clipped or applied twice."
    if _explains(found, found.expected / pairs):
        yield "steps divided by n (a mean over the context in place of the sum)."
    if _factor(found):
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
    highest = np.reshape(model.grid.shape, (-1,) + (1,) * len(model.grid.shape)) / 2
    nyquist = (model.grid.frequencies().abs().numpy() == highest).any(0)
    lost = hartley(model, nyquist * hartley(model, found.actual - found.expected))
    if _explains(found, found.expected + lost):
        yield "a lost or mishandled Nyquist mode."
    if factor is not None:
        yield (
            f"k_x or the mass of k_y differs, here by the factor {factor:.9g}: another width or "
            "derivative, an epsilon under a root, or a sum in place of a mean."
        )
    yield from _slight(model, found)
    yield "another k_y: its width, its frequencies or its periodic images."


PATTERNS: dict[str, Callable[[Model, Comparison], Causes]] = {
    "call": _call,
    "repeat": _repeat,
    "order": _order,
    "linear": _linear,
    "hermitian": _hermitian,
    "positive": _positive,
    "additive": _additive,
    "descent": _descent,
    "equal": _equal,
}
