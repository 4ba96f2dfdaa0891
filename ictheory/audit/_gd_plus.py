"""GD++: descent whose layers also transform the inputs, f ← f - Σ_i weight(f, f_i) B f_i.

A layer's B shows only in the next layer's prediction, so they are fitted one after another.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import product

import numpy as np
import torch
from scipy.optimize import least_squares
from torch import Tensor

from .. import kx
from ..harness.progress import tracked
from ..harness.user_code import Array
from ..kernels import SeparableKernel
from ..space import Space
from ..weights import FieldMap
from . import _learned, _tokens
from ._choice import TOLERATED, Score
from ._fitting import FITTING, HOPELESS, ROUNDING, PathFit, first_good, next_coefficients
from ._marquardt import marquardt
from ._matrices import LinearLayers, inner
from ._observed import Observed, squares
from ._other_kernel import divisor
from ._tokens import AttentionLayer, Tokens, flat

FITTED_VALUES = 2**17
"""The steps and γ are fitted on as many windows as hold this many input values, or on 24."""

MOST_MATRIX, MOST_SYMBOL = 32, 64
"""On inputs of up to so many values, B may be any matrix; or else any multiplier."""

MOST_PARAMETERS = 1300
"""In all layers together, when they are fitted together."""

STARTS = (0.0, -0.3, -0.1, 0.03, 0.1, 0.2, 0.35, 0.5, 0.75, 1.0, 1.4)
"""Where the search for γ may start, as the share of their size by which it moves the inputs."""


class Targets:
    """The windows that are fitted, and the model's path on them."""

    def __init__(self, seen: Observed, rows: slice, pairs: float | None) -> None:
        self.start = Tokens.of(seen.windows[rows], pairs)
        weights = seen.weights[rows]
        self.paths = torch.from_numpy(seen.paths[rows].reshape(*weights.shape, -1))
        self.roots = torch.from_numpy(np.sqrt(weights / len(weights)))[..., None]

    def gaps(self, layer: int, prediction: Tensor) -> Tensor:
        """The sum of their squares is the share that is left unexplained."""
        return self.roots[:, layer] * (self.paths[:, layer] - prediction)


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
    pairs = first_good({by: _first_step(each, layer)[2] for by, each in targets.items()})
    for words, move in _moves(seen).items():
        layers, parameters = _multiples(targets[pairs], [replace(layer, move=move)] * depth, True)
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
    for (smoothed, move), (weighed, table) in product(_moves(seen).items(), tables.items()):
        moving = [replace(layer, move=move, move_table=table) for layer in layers]
        found, parameters = _multiples(targets, moving, False)
        gammas = {key: parameters[key] for key in ("gammas", "gamma_errors")}
        yield fit(f"a γ{weighed}{smoothed}", found, **gammas)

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


def _times(factor: float, operator: FieldMap | None) -> FieldMap:
    assert operator is not None
    return lambda fields: factor * operator(fields)


def _first_step(targets: Targets, layer: AttentionLayer) -> tuple[float, float, float]:
    """The step, its standard error, and the share that it leaves."""
    column = (targets.roots[:, 0] * layer.added(targets.start)).numpy().reshape(1, -1)
    target = targets.gaps(0, targets.start.prediction).numpy().ravel()
    [step], [error] = next_coefficients(column, target, np.zeros(1), np.inf)
    return step, error, float(squares(target - step * column[0], 0))


def _multiples(
    targets: Targets, layers: Sequence[AttentionLayer], with_steps: bool
) -> tuple[list[AttentionLayer], dict[str, Array]]:
    """The layers with each `move` times its γ and, `with_steps`, each `value` times its step."""
    step, error, _ = _first_step(targets, layers[0]) if with_steps else (1.0, 0.0, 0.0)
    z, found, rows, gamma, loss = targets.start, [], [], 0.0, 0.0
    for index, layer in enumerate(layers[:-1]):
        layer = replace(layer, value=_times(step, layer.value))
        kept = step, error
        (gamma, step), (gamma_error, error), loss = _next_gamma(
            targets, index, z, layer, layers[index + 1], gamma, with_steps, loss < HOPELESS
        )
        found.append(replace(layer, move=_times(gamma, layer.move)))
        rows.append((*kept, gamma, gamma_error))
        z = found[-1](z)
    found.append(replace(layers[-1], value=_times(step, layers[-1].value), move=None))
    steps, errors, gammas, gamma_errors = np.array([*rows, (step, error, 0, 0)]).T
    parameters = {"steps": steps, "step_errors": errors}
    return found, parameters | {"gammas": gammas[:-1], "gamma_errors": gamma_errors[:-1]}


def _next_gamma(
    targets: Targets,
    index: int,
    z: Tokens,
    layer: AttentionLayer,
    following: AttentionLayer,
    previous: float,
    with_step: bool,
    search: bool,
) -> tuple[Array, Array, float]:
    """This layer's γ and the following layer's step, their standard errors, and the share left."""
    after = layer(z)
    move, target = z.x - after.x, targets.gaps(index + 1, after.prediction).numpy().ravel()
    unit = float((z.x.norm(dim=(1, 2)) / move.norm(dim=(1, 2))).nanmedian().nan_to_num(0, 0))

    def column(gamma: float) -> Array:
        added = following.added(after._replace(x=z.x - gamma * move))
        return (targets.roots[:, index + 1] * added).nan_to_num(0, 0, 0).numpy().ravel()

    def step_for(column: Array) -> float:
        return float(column @ target / (column @ column or 1)) if with_step else 1.0

    def gaps(gamma: float) -> Array:
        return np.nan_to_num(target - step_for(added := column(gamma)) * added)

    def loss(gamma: float) -> float:
        return float(squares(gaps(gamma), 0))

    gamma = previous if search else 0.0
    # Once the path has converged, γ has no effect, and it stays as it was.
    if search and unit and loss(previous) > ROUNDING / 1000:
        start = min([previous / unit, *STARTS], key=lambda share: loss(share * unit))
        found = least_squares(
            lambda x: gaps((x[0] - 1) * unit), [start + 1], gtol=1e-14, max_nfev=15
        ).x[0]
        if loss(moved := (found - 1) * unit) < loss(previous) / 1.1:
            gamma = moved
    step, shift = step_for(here := column(gamma)), 1e-6 * (unit or 1)
    slopes = np.stack([step * (column(gamma + shift) - here) / shift, with_step * here])
    left = loss(gamma)
    variances = np.linalg.pinv(np.nan_to_num(slopes @ slopes.T)).diagonal() * left / len(target)
    return np.array([gamma, step]), np.sqrt(np.abs(variances)), left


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
    for index, layer in enumerate(tracked(layers[:-1], "Fitting GD++")):

        def gaps(copies: Tensor, index: int = index, z: Tokens = z) -> Tensor:
            after = _moving(space, [layers[index]], copies[:, None])[0](z)
            left = targets.gaps(index + 1, after.prediction + layers[index + 1].added(after))
            return (left * torch.from_numpy(mixture)).sum(1, keepdim=True)

        scalar = replace(layer, move=lambda x: x)
        (gamma, _), _, _ = _next_gamma(targets, index, z, scalar, layers[index + 1], 0, False, True)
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
