"""GD++: descent whose layers also transform the inputs, f ← f - Σ_i weight(f, f_i) B f_i."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import torch
from torch import Tensor

from .. import kx
from ..harness.user_code import Array
from ..kernels import SeparableKernel
from ..space import Space
from ..weights import FieldMap
from . import _learned, _tokens
from ._choice import TOLERATED, Score
from ._fitting import FITTING, HOPELESS, PathFit, first_good
from ._gammas import Targets, first_step, multiples, next_gamma
from ._marquardt import marquardt
from ._matrices import LinearLayers, inner
from ._observed import Observed
from ._other_kernel import divisor
from ._tokens import AttentionLayer, Tokens, flat

FITTED_VALUES = 2**17
"""The steps and γ are fitted on as many windows as hold this many input values, or on 24."""

MOST_MATRIX, MOST_SYMBOL = 32, 64
"""On inputs of up to so many values, B may be any matrix; or else any multiplier."""

MOST_PARAMETERS = 1300
"""In all layers together, when they are fitted together."""


def plain(seen: Observed) -> Iterator[PathFit]:
    """In the task's kernel, with a step and B = γ I for each layer."""
    kernel, depth = seen.task.kernel, seen.paths.shape[1]
    if not isinstance(kernel, SeparableKernel) or type(kernel.kx) not in kx.BY_NAME.values():
        objection = "KERNEL's k_x is not built in, and the layers are not linear attention"
        yield PathFit("", np.full_like(seen.weights, np.inf), objection=objection)
        return
    space, smooth = (
        kernel.input_grid,
        flat(kernel.grid, partial(kernel.grid.multiply, kernel.symbol)),
    )

    def table(f: Tensor, g: Tensor) -> Tensor:
        return kernel.kx(space, space.unflatten(f), space.unflatten(g))

    rows = slice(0, 2 * max(24, FITTED_VALUES // seen.windows[0].f.size), FITTING.step)
    layer, typical = AttentionLayer(table, smooth), np.median([len(w.f) for w in seen.windows])
    targets = {by: Targets(seen, rows, by) for by in (None, float(typical))}
    pairs = first_good({by: first_step(each, layer)[2] for by, each in targets.items()})
    for words, move in _moves(seen).items():
        layers, parameters = multiples(targets[pairs], [replace(layer, move=move)] * depth, True)
        form = f"a step and a γ for each layer{words}{_tokens.divided(pairs)}"
        yield PathFit(form, _tokens.errors(seen, layers, pairs), parameters)


def with_matrices(seen: Observed, linear: LinearLayers, nonlinear: bool) -> Iterator[PathFit]:
    """With each layer's A as it was read. B is fitted on other windows, as many as it needs."""
    space, pairs, layers = linear.inputs, divisor(seen, linear), linear.layers()
    read = _learned.symmetry(_learned.asymmetry(linear), seen.noise.mean()) | {
        "linear_attention": True
    }

    def fit(words: str, layers: Sequence[AttentionLayer], **parameters: Array) -> PathFit:
        form = f"a matrix for each layer{_tokens.divided(pairs)}, and {words}"
        return PathFit(form, _tokens.errors(seen, layers, pairs), read | parameters, flexible=True)

    targets = Targets(seen.standard(48), slice(None), pairs)
    tables = {"": None, " that weighs by <f, f_i>": inner(space, lambda g: g)}
    ways = {
        f"a γ{weighed}{smoothed}": [replace(a, move=move, move_table=table) for a in layers]
        for (smoothed, move), (weighed, table) in product(_moves(seen).items(), tables.items())
    }
    trials = {words: multiples(targets, way[:3], False)[0] for words, way in ways.items()}
    words = first_good(
        {w: _tokens.errors(seen, t, pairs)[FITTING].mean() for w, t in trials.items()}
    )
    found, parameters = multiples(targets, ways[words], False)
    yield fit(words, found, **{key: parameters[key] for key in ("gammas", "gamma_errors")})

    if space.size > MOST_SYMBOL:
        return
    count = space.size**2 if space.size <= MOST_MATRIX else space.size
    targets = Targets(seen.standard(3 * count + 200), slice(None), pairs)
    kind = "a matrix" if space.size <= MOST_MATRIX else "a multiplier"
    if (moves := _operators(space, targets, layers)) is None:
        return
    shape = (-1, space.size, space.size) if space.size <= MOST_MATRIX else (-1, *space.shape)
    words, found = f"{kind} B for the inputs", _moving(space, layers, moves[None])
    yield (pure := fit(words, found, input_maps=moves.reshape(shape).numpy()))

    # Full weights leave small blocks that mix inputs and outputs. They may refine GD++, no more.
    depth, mixed = len(layers), 4 * space.size + 1
    unmoved = _tokens.errors(seen, layers, pairs)[FITTING].mean()
    small = seen.task.grid.size == 1 and moves.numel() + depth * mixed <= MOST_PARAMETERS
    if nonlinear and small and pure.loss < min(HOPELESS, unmoved / 2):

        def full(copies: Tensor) -> list[AttentionLayer]:
            entries, mixings = copies.split([moves.numel(), depth * mixed], 1)
            moving = _moving(space, layers, entries.unflatten(1, moves.shape))
            return [
                replace(a, mixing=b) for a, b in zip(moving, mixings.split(mixed, 1), strict=True)
            ]

        def gaps(copies: Tensor) -> Tensor:
            path = _tokens.predictions(targets.start, full(copies))
            return torch.cat([targets.gaps(*each) for each in enumerate(path)], 1)

        refined, _ = marquardt(gaps, torch.cat([moves.ravel(), moves.new_zeros(depth * mixed)]))
        yield fit(
            f"{words}, with small blocks that mix inputs and outputs",
            full(refined[None]),
            input_maps=refined[: moves.numel()].reshape(shape).numpy(),
            without_mixing=np.array(Score(pure, seen.sizes).share),
        )


def _moves(seen: Observed) -> dict[str, FieldMap]:
    """On one grid, Eq. 7 passes the inputs' update through k_y too."""
    kernel, moves = seen.task.kernel, {"": lambda x: x}
    one_grid = kernel.input_grid == kernel.grid
    if isinstance(kernel, SeparableKernel) and one_grid and (kernel.symbol != 1).any():
        smooth = partial(kernel.grid.multiply, kernel.symbol)
        moves[", with k_y in the inputs' update"] = flat(kernel.grid, smooth)
    return moves


def _moving(space: Space, layers: Sequence[AttentionLayer], moves: Tensor) -> list[AttentionLayer]:
    """`moves` is (windows or 1, layers that move the inputs, entries of B)."""

    def move(entries: Tensor) -> FieldMap:
        if space.size <= MOST_MATRIX:
            return lambda x: x @ entries.unflatten(1, (space.size, -1)).mT
        return flat(
            space, partial(space.multiply, space.symbol_of(space.unflatten(entries)[:, None]))
        )

    moving = [replace(a, move=move(b)) for a, b in zip(layers, moves.unbind(1), strict=False)]
    return [*moving, *layers[len(moving) :]]


def _operators(space: Space, targets: Targets, layers: Sequence[AttentionLayer]) -> Tensor | None:
    """The entries of each layer's B, or None if no B helps some layer."""
    identity = np.eye(space.size).ravel() if space.size <= MOST_MATRIX else np.ones(space.size)
    # One random mixture of a window's output values stands for them all.
    mixture = np.random.default_rng(0).choice([-1.0, 1.0], targets.paths[:, 0].shape)
    z, found = targets.start, []
    for index, layer in enumerate(layers[:-1]):

        def gaps(copies: Tensor, index: int = index, z: Tokens = z) -> Tensor:
            after = _moving(space, [layers[index]], copies[:, None])[0](z)
            left = targets.gaps(index + 1, after.prediction + layers[index + 1].added(after))
            return (left * torch.from_numpy(mixture)).sum(1, keepdim=True)

        scalar = replace(layer, move=lambda x: x)
        (gamma, _), _, _ = next_gamma(targets, index, z, scalar, layers[index + 1], 0, False, True)
        entries, loss = marquardt(gaps, torch.from_numpy(gamma * identity))
        if loss > HOPELESS / 100:
            again = marquardt(gaps, torch.from_numpy(0 * identity))
            entries, loss = min((entries, loss), again, key=lambda fit: fit[1])
        unmoved = float(gaps(torch.from_numpy(0 * identity)[None]).square().sum())
        if not loss < min(HOPELESS, max(unmoved / 2, TOLERATED)):
            return None
        found.append(entries)
        z = _moving(space, [layer], entries[None, None])[0](z)
    return torch.stack(found) if found else None
