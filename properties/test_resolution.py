"""`model.on`: at another resolution, the model is the same on the modes that both grids have."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import as_array, norm, rounding
from ictheory.weights import BlockValue, Multiplier

from . import series
from .cases import KX, Case
from .drawing import seeds
from .formulas import DIRICHLET, NEUMANN, TORUS
from .matrices import attention_of
from .spaces import EACH_GRID, GRIDS, drawn_and_fixed, grids, space_of

FAMILIES = (*KX, "sum", "softmax")


@dataclass(frozen=True)
class Move:
    """A model with a random multiplier for every weight, built on one grid and run on another."""

    family: str = "sum"
    space: str = TORUS
    built_on: tuple[int, ...] = (6, 4)
    run_on: tuple[int, ...] = (5, 7)
    channels: int | None = None
    seed: int = 0

    @cached_property
    def case(self):
        return Case(self.family, shape=self.built_on, space=self.space, channels=self.channels)

    def grid(self, shape):
        return space_of(self.space, shape, self.channels)

    @cached_property
    def model(self):
        grid, rng = self.case.grid, np.random.default_rng([self.seed, 0])
        w_q, w_k, *blocks = (
            Multiplier(grid, torch.from_numpy(size * rng.uniform(-1, 1, (2, *grid.shape))))
            for size in (1, 1, 0.2, 0.2, 0.2, 0.5)
        )
        value = BlockValue(**dict(zip(("ff", "fu", "uf", "uu"), blocks, strict=True)))
        return ict.ContinuumTransformer(attention_of(self.case), value, w_q, w_k)

    def functions(self, counts):
        """Seven series of about unit norm, in the first so many modes along each axis."""
        shape = 7, *[self.channels] * bool(self.channels), *counts
        return np.random.default_rng([self.seed, 1]).normal(size=shape) / np.prod(counts) ** 0.5

    def fields(self, functions, shape, device):
        return torch.tensor(series.sample(functions, shape, self.space), device=device)

    def series(self, fields, shape):
        return series.interpolate(as_array(fields), shape, self.space)


def both_predictions(move, device, counts=None):
    """By the moved model; by the first one, as a series sampled on the new grid; and a bound."""
    functions = move.functions(counts or series.shared([move.built_on, move.run_on], move.space))
    here, there = (move.fields(functions, shape, device) for shape in (move.built_on, move.run_on))
    first = move.series(move.model(*here.split(3)), move.built_on)
    found = move.model.on(move.grid(move.run_on))(*there.split(3))
    bound = rounding(max(*move.built_on, *move.run_on) * (norm(there) + norm(found)))
    return found, series.sample(first, move.run_on, move.space), bound


def moves(families):
    sizes = st.integers(3, 9)
    pairs = st.integers(1, 3).flatmap(lambda axes: st.tuples(*[st.tuples(*[sizes] * axes)] * 2))
    rest = st.sampled_from([None, 2]), seeds
    return pairs.flatmap(
        lambda pair: st.builds(Move, st.sampled_from(families), grids, *map(st.just, pair), *rest)
    )


FIXED = {space: [Move(family, space) for family in ("sum", "softmax")] for space in GRIDS}


@check(
    "resolution",
    "support",
    "numerical",
    **drawn_and_fixed({"": FAMILIES}, moves, FIXED),
    effort=0.6,
)
def test_resolved_fields(evidence, move):
    """On fields that both grids resolve, a model of multipliers predicts one function on both"""
    evidence.agree(*both_predictions(move, evidence.device))


@check("resolution", "control", "numerical", over=EACH_GRID)
def test_one_mode_too_many(evidence, space):
    """One more mode, which the coarser grid does not resolve, changes the prediction"""
    move = Move("linear", space, (9,), (4,), seed=evidence.options.seed)
    [count] = series.shared([move.run_on], space)
    evidence.differ(*both_predictions(move, evidence.device, (count + 1,)), case=move)


@check("resolution", "control", "numerical")
def test_pointwise_products(evidence):
    """A kernel that multiplies fields point by point makes new modes, and depends on the grid"""
    move = Move("Laplacian", built_on=(5,), run_on=(9,), seed=evidence.options.seed)
    move.model.attention = ict.ModulatedKernel(move.model.attention)
    evidence.differ(*both_predictions(move, evidence.device), case=move)


@check("resolution", "support", "numerical", over=EACH_GRID)
def test_inputs_of_their_own(evidence, space):
    """With inputs on another kind of space, either grid can change alone, or both"""
    other = {TORUS: DIRICHLET, DIRICHLET: NEUMANN, NEUMANN: TORUS}[space]
    rng = np.random.default_rng(evidence.options.seed)
    case = Case("gradient RBF", shape=(4, 5), space=space, input_shape=(8,), input_space=other)
    weights = [
        Multiplier(case.input_grid, torch.from_numpy(w)) for w in rng.uniform(0, 1, (2, 3, 8))
    ]
    model = ict.ContinuumTransformer(case.kernel, case.model().value, *weights)
    inputs, outputs = rng.normal(size=(4, 5)) / 2, rng.normal(size=(3, 3, 3))

    def predicted(model):
        shape = model.grid.points
        x = torch.tensor(
            series.sample(inputs, model.input_grid.points, other), device=evidence.device
        )
        u = torch.tensor(series.sample(outputs, shape, space)).to(x)
        return series.interpolate(as_array(model(x[:3], u, x[3:])), shape, space)[:, :3, :3]

    for grid, input_grid in [((7, 4), None), ((4, 5), (13,)), ((6, 6), (6,))]:
        moved = model.on(space_of(space, grid), input_grid and space_of(other, input_grid))
        bound = rounding(13 * norm(outputs))
        evidence.holds(moved.input_grid.points == (input_grid or (8,)), case=case)
        evidence.agree(predicted(moved), predicted(model), bound, case={"to": moved.attention})


def multiplied(move, model, functions, device):
    """The series of W_q f in the first layer."""
    shape = model.grid.points
    fields = move.fields(functions, shape, device)
    return move.series(next(model.query.operators(fields))(fields), shape)


@check("resolution", "support", "numerical", over=EACH_GRID)
def test_modes_that_one_grid_lacks(evidence, space):
    """A multiplier is zero on new modes, and on the coarse grid's own it gives the same values

    That includes the top mode, which the coarse grid does not resolve. On the torus it is a cosine.
    """
    for coarse, fine in [((4,), (9,)), ((5,), (8,)), ((4, 2), (7, 6))]:
        for shapes in ((coarse, fine), (fine, coarse)):
            move = Move("linear", space, *shapes, seed=evidence.options.seed)
            models = move.model, move.model.on(move.grid(move.run_on))
            functions = series.split_nyquist(move.functions(coarse), len(coarse), space)
            found, expected = (
                series.sample(multiplied(move, model, functions, evidence.device), coarse, space)
                for model in models
            )
            evidence.agree(found, expected, rounding(max(fine) * norm(expected)), case=move)
        move = Move("linear", space, coarse, fine, seed=evidence.options.seed)
        new = move.functions(fine)
        new[(..., *map(slice, functions.shape[1:]))] = 0
        left = multiplied(move, move.model.on(move.grid(fine)), new, evidence.device)
        evidence.accept(norm(left), rounding(max(fine) * norm(new)), size=norm(new), case=move)
