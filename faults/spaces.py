"""Mistakes on a box, on weighted points, in a change of resolution, and in Eq. 5 on tokens."""

import math
from dataclasses import replace
from unittest import mock

import torch
from torch.nn.functional import pad

import ictheory as ict

from .planting import Fault, calling, result

OTHER_WALLS = {"dirichlet": "neumann", "neumann": "dirichlet"}


def with_other_walls(right, box, *points, boundary="dirichlet", channels=None):
    right(box, *points, boundary=OTHER_WALLS[boundary], channels=channels)


def solved_on_a_torus(right, system, *arguments):
    if not isinstance(box := system.grid, ict.Box):
        return right(system, *arguments)
    with mock.patch.object(system, "grid", ict.Torus(*box.points, channels=box.channels)):
        return right(system, *arguments)


def with_one_norm(phases, box, n, _):
    return phases.sgn() * math.sqrt(2 / n) if box.boundary == "dirichlet" else phases


def at_the_left_edges(phases, box, n, _):
    return phases * torch.exp(1j * math.pi / 2 * (torch.arange(n) + box._lowest) / n).to(phases)


BOX = [
    Fault("sines swapped with cosines", "box:Box.__init__", with_other_walls, "mirror images"),
    Fault("eigenvalues off by one", "box:Box.frequencies", result(lambda k, _: k + 1), "∇f - ∇g"),
    Fault(
        "eigenvalues of the torus on a box",
        "box:Box.minus_laplacian",
        result(lambda symbol, _: 4 * symbol),
        "mirror images",
    ),
    Fault(
        "top mode with the others' norm", "box:Box._phases", result(with_one_norm), "explicit modes"
    ),
    Fault(
        "modes at the cells' edges", "box:Box._phases", result(at_the_left_edges), "explicit modes"
    ),
    Fault(
        "top mode lost on a long axis",
        "box:Box._from_modes",
        lambda right, box, lines: right(box, pad(lines[..., :-1], (0, 1))),
        "transformed by the FFT",
    ),
    Fault(
        "sine transform taken as its own inverse",
        "_fast.spectral:SpectralLayers._fields",
        calling("box:Box.synthesise", lambda _, box, modes: box.analyse(modes)),
        "reference solver (Dirichlet box)",
    ),
    Fault(
        "reference wraps round the walls",
        "reference._structures:ByMode._by_block",
        solved_on_a_torus,
        "underflows (Neumann box)",
    ),
]


def without(method):
    """The right function, for which alone this method of `Points` leaves the values as they are."""
    return calling(f"points:Points.{method}", lambda _, points, values: values)


def on_plain_values(right, kernel, f, g):
    roots = kernel.grid.weighed(f.new_ones(kernel.grid.shape)).flatten()
    return right(kernel, f, g) / roots.repeat(len(f))[:, None] * roots.repeat(len(g))


def on_even_points(right, grid, rng):
    is_mesh = isinstance(grid, ict.Points)
    return right(ict.Points(*grid.points, channels=grid.channels) if is_mesh else grid, rng)


def with_squared_weights(right, points, count, weights=None, channels=None):
    right(points, count, None if weights is None else [w**2 for w in weights], channels)


ON_POINTS = "(weighted points)"

POINTS = [
    Fault(
        "missing weight in the kernel's adjoint",
        "kernels:OperatorKernel.matrix",
        on_plain_values,
        "block Gram operator is self-adjoint",
    ),
    Fault(
        "missing weight in the adjoint of S",
        "theory.symmetry:_unitary",
        on_even_points,
        f"unchanged {ON_POINTS}",
    ),
    *(
        Fault(f"missing weight in {what}", target, without("weighed"), hint)
        for what, target, hint in [
            ("a distance", "_pairs:FieldPairs.distance", f"offset {ON_POINTS}"),
            ("an inner product", "_pairs:FieldPairs.inner", f"offset {ON_POINTS}"),
            ("an energy", "_pairs:FieldPairs.energy_gap", f"offset {ON_POINTS}"),
            ("the softmax", "kernels:Softmax.apply", "listed twice"),
            ("the dense solve", "reference._structures:Whole._by_block", f"matrices {ON_POINTS}"),
        ]
    ),
    Fault(
        "missing weight under learned multipliers",
        "_fast.multiplied_pairs:MultipliedPairs.__init__",
        without("analyse"),
        f"gradients {ON_POINTS}",
    ),
    Fault(
        "missing weight in white noise",
        "sampling:_white_noise",
        without("unweighed"),
        "own modes (white noise",
    ),
    Fault(
        "weights in place of their roots",
        "points:Points.__init__",
        with_squared_weights,
        "listed twice",
    ),
]


def by_index(_, grid, symbol, other):
    sizes = zip(grid.points[::-1], other.points[::-1], strict=True)
    return pad(symbol, [more for old, new in sizes for more in (0, new - old)])


def with_ones(right, grid, symbol, other):
    return right(grid, symbol - 1, other) + 1


def without_the_top_mode(carried, grid, _, other):
    return carried * (2 * other.frequencies()[0].abs() != min(grid.points[0], other.points[0]))


def with_width_in_cells(kernel, old, grid, *_):
    ky = replace(old.ky, sigma=old.ky.sigma * old.grid.points[0] / grid.points[0])
    return ict.SeparableKernel(grid, old.kx, ky, kernel.input_grid)


def with_the_old_symbol(kernel, old, grid, *_):
    symbol = old.grid.carry(old.symbol, grid)
    return ict.SeparableKernel(grid, old.kx, lambda _: symbol, kernel.input_grid)


MOVED = "one function on both"

RESOLUTION = [
    Fault("multiplier carried by index, not frequency", "torus:Torus.carry", by_index, MOVED),
    Fault(
        "multiplier on a box aligned at its top mode",
        "box:Box.carry",
        lambda right, box, symbol, other: right(box, symbol.flip(-1), other).flip(-1),
        MOVED,
    ),
    Fault("multiplier of 1 on new modes", "box:Box.carry", with_ones, "zero on new modes"),
    Fault(
        "Nyquist mode not carried",
        "torus:Torus.carry",
        result(without_the_top_mode),
        "zero on new modes",
    ),
    Fault(
        "k_y's width kept in cells",
        "kernels:SeparableKernel.on",
        result(with_width_in_cells),
        MOVED,
    ),
    Fault(
        "k_y zero on new modes",
        "kernels:SeparableKernel.on",
        result(with_the_old_symbol),
        "resolution-rate",
    ),
]

FORWARD = "tokens:TokenTransformer.forward"


def masking_the_receivers(right, model, tokens, mask=None):
    added = model.grid.flatten(right(model, tokens) - tokens)
    receives = 1 if mask is None else torch.as_tensor(mask).to(added)[:, None]
    return tokens + model.grid.unflatten(receives * added)


TOKENS = [
    Fault("tokens' mask ignored", FORWARD, lambda right, model, x, _=None: right(model, x), "eq-5"),
    Fault("mask on the tokens that receive", FORWARD, masking_the_receivers, "eq-5"),
    Fault("tokens without the residual", FORWARD, result(lambda y, _, x, *__: y - x), "app-a"),
    Fault(
        "tokens' queries swapped with keys",
        "tokens:attend",
        lambda right, attention, query, key, value: right(attention, key, query, value),
        "app-a",
    ),
    Fault(
        "tokens' layers in reverse order",
        "tokens:operators_of",
        result(lambda operators, *_: reversed([*operators])),
        "eq-5",
    ),
    Fault(
        "scores summed over a patch's points",
        "kernels:Softmax.apply",
        lambda right, h, query, key, value: right(h, query * h.input_grid.size, key, value),
        "app-a-limit",
    ),
]
