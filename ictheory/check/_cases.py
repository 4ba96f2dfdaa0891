"""The cases on which each law is tried. Cheap ones come first, since the budget may end a list."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import torch

from ..harness.user_code import Array
from . import _laws as laws
from ._inputs import LAYERS, PAIRS, Inputs
from ._laws import Law
from ._lookalikes import SPACE
from ._model import CodeCase, unit
from ._spectrum import extremes, least_by_mode

Trials = Iterator[tuple[Law, CodeCase]]


def window(inputs: Inputs, pairs: int, layers: int = 0, scale_factor: float = 1.0) -> CodeCase:
    """With stable and unequal steps, or else the one step of 1 that reads the kernel."""
    fields = scale_factor * inputs.f[: pairs + 1]
    case = _case(inputs, fields[1:], fields[0], scale_factor)
    if not layers:
        return case
    # A deep run takes small steps: once it had converged, its last layers could do anything.
    rates = inputs.rng.uniform(0.2, 1, layers) * min(laws.LARGEST_RATE, 5 / layers)
    return replace(case, steps=rates / (inputs.model.norm_bound(case.f) or 1))


def _case(inputs: Inputs, f: Array, query: Array, scale_factor: float = 1.0) -> CodeCase:
    return CodeCase(f, inputs.outputs(f), query, w=inputs.white(len(f)), scale_factor=scale_factor)


def _swept(inputs: Inputs, pairs: int, layers: int = 0) -> Iterator[CodeCase]:
    """One window at every amplitude of the outputs, and then of the inputs."""
    for amplitude in (1, *inputs.amplitudes):
        case = window(inputs, pairs, layers)
        yield replace(case, u=amplitude * case.u)
    for scale_factor in inputs.scale_factors:
        case = window(inputs, pairs, layers, scale_factor)
        # Far apart, a bounded kernel gives zero for any query but one in the context.
        yield replace(case, query=case.f[0]) if scale_factor > 1 else case


def _blocks(inputs: Inputs) -> Iterator[CodeCase]:
    """Single pairs: apart, equal, close, smooth and rough, and at every amplitude."""
    f, scale, grid = inputs.f, inputs.scale, inputs.model.input_grid
    smooth = scale * np.stack([inputs.smooth(grid), inputs.smooth(grid)])
    rough = scale * inputs.white(2, grid)
    for key, query in (f[:2], f[[0, 0]], f[2:4], (f[0] + f[1] / 16, f[0]), smooth, rough):
        yield _case(inputs, key[None], query)
    yield from _swept(inputs, 1)
    # The field that ended the sweep, in case a fault ended it.
    scale_factor = max([1.0, *inputs.scale_factors])
    yield _case(
        inputs, scale_factor * inputs.largest[None], scale_factor * inputs.largest, scale_factor
    )


def calls(inputs: Inputs) -> Trials:
    for pairs, layers in ((1, 0), (2, 2), (3, 5)):
        case = window(inputs, pairs, layers)
        # A narrow kernel gives zero for any query but one in the context.
        yield laws.CALL, replace(case, query=case.f[0]) if pairs == 2 else case
    if inputs.model.dtype == torch.float64:
        for query in inputs.f[2:10]:
            yield laws.PRECISION, replace(window(inputs, 1), query=query)


def repeats(inputs: Inputs) -> Trials:
    for pairs, layers in ((2, 2), (1, 1)):
        yield laws.REPEAT, window(inputs, pairs, layers)
    case = window(inputs, 4, 3)
    yield laws.REPEAT, replace(case, query=case.f[0])


def linear(inputs: Inputs) -> Trials:
    for case in _swept(inputs, 1):
        yield laws.LINEAR, case
    case = window(inputs, 1)
    yield laws.LINEAR, replace(case, u=0 * case.u)


def hermitian(inputs: Inputs) -> Trials:
    for case in _blocks(inputs):
        # Noise alone is nearly orthogonal to κv, which would leave both sides near zero.
        yield laws.HERMITIAN, replace(case, w=case.w + unit(inputs.model.call(case)))


def positive(inputs: Inputs) -> Trials:
    model, rng, pool = inputs.model, inputs.rng, inputs.f
    most = 16 if model.grid.size <= 2**16 else 8

    def by_mode(f: Array, scale_factor: float = 1.0) -> Trials:
        for u in least_by_mode(model, f, rng):
            yield laws.POSITIVE, CodeCase(f, unit(u), f[0], scale_factor=scale_factor)

    def by_krylov(f: Array, share: float) -> Trials:
        # The cap keeps the basis in memory whatever the budget.
        size = min(int(share * model.left) // len(f), 2**26 // (len(f) * model.grid.size), 1000)
        yield laws.POSITIVE, CodeCase(f, unit(extremes(model, f, size, rng)[1][0]), f[0])

    yield from by_mode(pool[:1])
    yield from by_mode(pool[:4])
    yield from by_krylov(pool[:1], 1 / 8)
    # A k_x that is barely not positive shows it on close inputs along a line.
    # One that is cut off or clamped shows it on a line that reaches into its tail.
    for length, count in ((1 / 2, 5), (1 / 16, 5), (1 / 2, most)):
        yield from by_mode(
            pool[0] + np.multiply.outer(length * np.arange(count), pool[1] - pool[0])
        )
    yield from by_krylov(pool[:2], 1 / 4)
    yield from by_mode(pool[:most])
    for scale_factor in inputs.scale_factors:
        yield from by_mode(scale_factor * pool[:4], scale_factor)
    yield from by_krylov(pool[:6], 9 / 10)


def spaces(inputs: Inputs) -> Trials:
    for pairs in (1, 2, 3):
        yield SPACE, window(inputs, pairs)


def additive(inputs: Inputs) -> Trials:
    for pairs in (2, 1, PAIRS, 8):
        yield laws.ADDITIVE, window(inputs, pairs, 1)
    yield laws.EVERY_SIZE, window(inputs, PAIRS)
    case = window(inputs, 3, 1)
    yield laws.ADDITIVE, replace(case, f=case.f[[0, 1, 0]])
    case = window(inputs, 2, 1)
    for steps in (np.ones(1), 1e-4 * case.steps, 1e4 * case.steps):
        yield laws.ADDITIVE, replace(case, steps=steps)
    for case in _swept(inputs, 3, 1):
        yield laws.ADDITIVE, case


def descent(inputs: Inputs) -> Trials:
    for pairs, layers in ((2, 2), (1, 4), (3, 5), (PAIRS, 3)):
        yield laws.DESCENT, window(inputs, pairs, layers)
    for case in _swept(inputs, 2, 3):
        yield laws.DESCENT, case
    # Where attention is faint but not yet zero, a threshold on it shows.
    for scale_factor in (3.0, 10.0):
        if scale_factor < max([1.0, *inputs.scale_factors]):
            case = window(inputs, 4, 2, scale_factor)
            yield laws.DESCENT, replace(case, query=case.f[0])
    case = window(inputs, 3, 4)
    yield laws.DESCENT, replace(case, query=case.f[1], steps=np.full(4, case.steps[0]))
    yield laws.DESCENT, replace(case, f=case.f[[0, 1, 0]], steps=case.steps / 2)
    yield laws.DESCENT, window(inputs, 3, 40)
    # The oracle costs a call for each pair and layer, so the largest run is only resumed.
    if inputs.model.left > 3 * LAYERS:
        yield laws.DESCENT, window(inputs, 2, LAYERS)
    if inputs.model.left > 2 * LAYERS + PAIRS:
        yield laws.RESUME, window(inputs, PAIRS, LAYERS)
    while True:
        pairs = int(inputs.rng.integers(1, PAIRS + 1))
        deepest = np.clip(inputs.model.left // (4 * (pairs + 1)), 2, LAYERS)
        yield laws.DESCENT, window(inputs, pairs, int(inputs.rng.integers(2, deepest + 1)))


def orders(inputs: Inputs) -> Trials:
    for pairs, layers in ((3, 3), (PAIRS, 4), (10, 20)):
        yield laws.ORDER, window(inputs, pairs, layers)


def limits(inputs: Inputs) -> Trials:
    """One problem at growing depths. Its step is bold, and the error of the top mode halves."""
    model, case = inputs.model, window(inputs, 2)
    values, vectors = extremes(model, case.f, min(model.left // 6, 60), inputs.rng)
    largest = max(values[1], model.norm_bound(case.f) / 2) or 1
    case = replace(case, u=unit(vectors[1]) / largest)
    for layers in (1, 2, 4, 8, 16, 32, 56):
        yield laws.LIMIT, replace(case, steps=np.full(layers, laws.LARGEST_RATE / largest))


def equal(inputs: Inputs) -> Trials:
    for case in _blocks(inputs):
        yield laws.EQUAL, case
    for case in (
        window(inputs, 1, scale_factor=scale_factor)
        for scale_factor in (1.0, *inputs.scale_factors)
    ):
        near = case.f[0] + (case.query - case.f[0]) / max(case.scale_factor, 1)
        yield laws.EQUAL, replace(case, u=case.w, query=near)
    yield laws.EQUAL, window(inputs, PAIRS)
