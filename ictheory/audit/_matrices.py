"""Linear attention, read off the model.

Give one pair an input f so small that no layer changes its residual v, or any input. Each layer
then adds <query, A f> M v, and its operators A and M can be read entry by entry.
"""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import torch

from ..harness.user_code import Array, CodeError
from ..kernels import SeparableKernel
from ..space import Space
from ..weights import Dense, FieldMap, Multiplier, Weight
from . import _modes, _probes
from ._choice import NEGLIGIBLE
from ._fitting import ROUNDING
from ._observed import Observed, increments, squares
from ._tokens import AttentionLayer, Table, flat

MOST_DENSE = 64
"""A matrix on more values than this is not read, unless it is a multiplier."""

SMALL = 1e-4
QUERIES_AT_ONCE = 256

HEIGHTS = SMALL, 1, 1e3, 1e6
"""Sizes for the output. A model that is not linear in it needs a small one, but noise of a fixed
size drowns the answer to a tiny input unless it is large."""

REPEATS = 16, 2**12
"""A noisy model's entries are read this often, or until that makes this many readings in all."""

Form = Callable[[Array, Array], Array]
"""From several queries and one input to a number for each query and layer."""


@dataclass(frozen=True)
class LinearLayers:
    """The layers' A and M, in windows of this many pairs. M has the size of k_y."""

    inputs: Space
    outputs: Space
    keys: Weight
    values: Weight
    pairs: int

    def layers(self) -> list[AttentionLayer]:
        like = self.keys.values
        both = zip(self.keys.operators(like), self.values.operators(like), strict=True)
        return [AttentionLayer(inner(self.inputs, a), flat(self.outputs, m)) for a, m in both]

    def variety(self) -> float:
        """The share by which the layers are not multiples of one."""
        spectra = (
            torch.linalg.svdvals(weight.values.flatten(1)).square()
            for weight in (self.keys, self.values)
        )
        return max(float(each[1:].sum() / each.sum()) for each in spectra)


def inner(space: Space, operator: FieldMap) -> Table:
    """<f, operator g>."""
    weighed = flat(space, lambda g: space.weighed(space.weighed(operator(g))) / space.size)
    return lambda f, g: f @ weighed(g).mT


def read_layers(seen: Observed, nonlinear: bool, *, anchored: bool = False) -> LinearLayers | None:
    """None if the layers are not of this form.

    The other pairs are zero. If `anchored`, they keep real inputs, for a step that depends on them;
    then only the first layer is read.
    """
    task, (context, outputs, *_) = seen.task, seen.standard(2).windows[0]
    inputs, grid, noise = task.input_grid, task.grid, float(seen.noise.mean())
    size, small = np.sqrt(np.square(context).mean()), SMALL
    height, *louder = np.sqrt(np.square(outputs).mean()) * np.array(HEIGHTS[not nonlinear :])
    repeats = np.clip(REPEATS[1] // inputs.size**2, 1, REPEATS[0]) if noise > NEGLIGIBLE else 1
    # Rounding changes with the size of v. Terms that mix outputs with inputs are even in v.
    factors = np.outer(np.linspace(1, 2, repeats), [1, -1] if nonlinear else [1]).ravel()

    def added(queries: Array, f: Array, v: Array) -> Array:
        fs, us = context * anchored, np.zeros_like(outputs)
        fs[0], us[0] = small * size * f, height * v
        paths = np.mean([seen.ask(fs, c * us, size * queries) / c for c in factors], 0)
        return np.asarray(
            increments(paths)[:, : 1 if anchored else None] / small / size**2 / height
        )

    probes, v = _modes.white(inputs, 4), _modes.impulse(grid) * _modes.roots(grid)

    def bend() -> float:
        try:
            return _bend(inputs, lambda q, f: added(q, f, v), noise)
        except CodeError:
            return np.inf

    least, kept = bend(), height
    for height in louder if least > 1e-6 else ():
        if (bent := bend()) < least / 10:
            least, kept = bent, height
    height = kept
    try:
        gain = np.sqrt(squares(added(probes, probes[0], v), 2).max() / squares(v, 0)) * size**2
        small /= np.sqrt(max(gain, 1))
        if not bend() < 1:
            return None
        # Each layer's M is read at the query that it answers most.
        loudest = squares(added(probes, probes[0], v), 2).argmax(0)
        asked, rows = np.unique(loudest, return_inverse=True)
        each = rows, np.arange(len(rows))
        values = _operator(grid, lambda v: added(probes[asked], probes[0], v)[each], noise)
        direction = _to_size_of_ky(seen, values, v)
        dual = direction / np.maximum(squares(direction, 1), 1e-300)[:, None]

        def form(queries: Array, f: Array) -> Array:
            answers = added(queries, f, v)
            return np.asarray((answers.reshape(len(queries), *dual.shape) * dual).sum(2))

        return LinearLayers(inputs, grid, _keys(inputs, form, noise), values, len(context))
    except CodeError:  # The model need not take such inputs.
        return None


def read_form(space: Space, form: Form, noise: float) -> Weight | None:
    """Each layer's A for which the form is <query, A f>, if there is one."""
    return _keys(space, form, noise) if _bend(space, form, noise) < 1 else None


def images(weight: Weight, fields: Array) -> Array:
    """Each layer's operator, applied to the fields."""
    stack = torch.from_numpy(fields)
    return np.stack([operator(stack) for operator in weight.operators(stack)])


def _bend(space: Space, form: Form, noise: float) -> float:
    """How far the form is from bilinear, over what is tolerated."""
    f, g, *others = _modes.white(space, 6)
    queries = np.stack([*others, others[0] - 2 * others[1]])
    at_f, at_g, at_both = (form(queries, h) for h in (f, g, f - 2 * g))
    gap = _probes.share([(at_both, at_f - 2 * at_g), (at_f[-1], at_f[0] - 2 * at_f[1])])
    return gap / _probes.tolerance(4 * at_f.shape[1] * noise) if at_f.any() else np.inf


def _keys(space: Space, form: Form, noise: float) -> Weight:
    def applied(f: Array) -> Array:
        columns = []
        for start in range(0, space.size, QUERIES_AT_ONCE):
            units = np.eye(min(QUERIES_AT_ONCE, space.size - start), space.size, start)
            columns.append(form(space.size**0.5 * units.reshape(-1, *space.shape), f))
        column = np.concatenate(columns).T.reshape(-1, *space.shape)
        return np.asarray(column * space.size**0.5 / _modes.roots(space) ** 2)

    return _operator(space, applied, noise)


def _operator(space: Space, applied: Callable[[Array], Array], noise: float) -> Weight:
    """A multiplier if one fits, or else a matrix. `applied` gives a field's image in each layer."""
    symbols = space.analyse(torch.from_numpy(applied(_modes.impulse(space))))
    multiplier = Multiplier(space, symbols).requires_grad_(False)
    if not 1 < space.size <= MOST_DENSE:
        return multiplier
    [trial] = _modes.white(space, 1)
    gap = _probes.share([(applied(trial), images(multiplier, trial))])
    if gap < 10 * ROUNDING + 10 * len(symbols) * noise:
        return multiplier
    root = space.size**0.5
    columns = [applied(root * unit.reshape(space.shape)) / root for unit in np.eye(space.size)]
    matrices = np.stack(columns, -1).reshape(-1, space.size, space.size)
    return Dense(space, torch.from_numpy(matrices)).requires_grad_(False)


def _to_size_of_ky(seen: Observed, values: Weight, v: Array) -> Array:
    """Scale each layer's M, in place, so that a multiple of k_y becomes k_y. Give each M v."""
    kernel, own = seen.task.kernel, v
    if isinstance(kernel, SeparableKernel):
        own = kernel.grid.multiply(kernel.symbol, torch.from_numpy(v)).numpy()
    answers = images(values, v).reshape(len(values), -1)
    sizes = np.copysign(np.sqrt(squares(answers, 1) / squares(own, 0)), answers @ own.ravel())
    sizes[sizes == 0] = 1
    values.values.data.movedim(0, -1).div_(torch.from_numpy(sizes))
    return np.asarray(answers / sizes[:, None])
