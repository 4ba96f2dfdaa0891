"""Mistakes that an implementation of the paper could make, each attached to one function."""

import math

import torch

from ictheory._fast.spectral import TILE_MODES
from ictheory.kernels import OperatorKernel
from ictheory.sampling import field_covariance
from ictheory.torus import Torus
from ictheory.weights import BlockValue, Scalar

from . import spaces
from .planting import Fault, attribute, calling, result

MODEL = "transformer:ContinuumTransformer"
SPECTRAL = "_fast.spectral:SpectralLayers"
TABLES = "_fast.transposed:scaled_tables"
TILED = "_fast.spectral:TiledLayers.__init__"
MULTIPLIED = "_fast.multiplied_pairs:MultipliedPairs"


def unmasked(right, model, z, w):
    after, axis = right(model, z, w), model.grid.stack_axis
    if isinstance(model.attention, OperatorKernel):
        return after
    x, values = torch.cat([z.f, z.query], axis), torch.cat([0 * z.u, z.slot], axis)
    leak = model.attention.apply(w.query(x), w.key(x), w.value["uu"](values))
    return after._replace(slot=after.slot + leak.narrow(axis, -1, 1))


def leaking(after, layers, state, tables):
    return after + tables[0][..., -1:] * state[:, -1:] * layers.symbols[0]


def without_weak_modes(layers, *_):
    peak = torch.stack(layers.symbols).amax(0)
    return layers.start * (peak >= 1e-8 * peak.max())


def with_steps_negated(model, *_):
    model.value["uu"].values.neg_()
    return model


def with_mean_loss(right, kernel, value, w_q, w_k, f, u, query):
    if len(value) == 1 and isinstance(value["uu"], Scalar):
        value = BlockValue(uu=Scalar(value["uu"].values / u.shape[kernel.grid.stack_axis]))
    return right(kernel, value, w_q, w_k, f, u, query)


def shifted(fields, layers, _):
    if not isinstance(grid := layers.grid, Torus):
        return fields
    return grid.multiply(torch.exp(-1j * math.pi * grid.frequencies()[-1] / grid.shape[-1]), fields)


def twice_unless_zero(pairs, grid, *_):
    if not isinstance(grid, Torus):
        return pairs.count
    is_zero = grid.half(grid.frequencies()[-1]).flatten() == 0
    return (1 - is_zero.to(pairs.count) / 2) / (grid.channels or 1)


def softmax_of_columns(_, softmax, query, key, value):
    grid = softmax.grid
    query, key, value = map(grid.flatten, (grid.weighed(query), grid.weighed(key), value))
    return grid.unflatten((query @ key.mT / grid.size).softmax(-2) @ value)


TRANSFORMER = [
    Fault("missing mask under softmax", f"{MODEL}._equation_7", unmasked, "at a time (softmax)"),
    Fault("query's column leaks past the mask", f"{SPECTRAL}._layer", result(leaking)),
    Fault("prediction not negated", f"{MODEL}.forward", result(lambda found, *_: -found)),
    Fault("flipped sign of the step", f"{MODEL}.gradient_descent", result(with_steps_negated)),
    Fault("steps divided by n", "transformer:tuned_layers", with_mean_loss),
    Fault(
        "swapped query and key weights",
        f"{MODEL}._equation_7",
        lambda right, model, z, w: right(model, z, w._replace(query=w.key, key=w.query)),
        "eq-7",
    ),
    Fault(
        "swapped learned multipliers",
        f"{MULTIPLIED}.__init__",
        lambda right, pairs, grid, x, n, query, key: right(pairs, grid, x, n, key, query),
        "gradients (torus)",
    ),
    Fault(
        "first step used in every layer",
        TABLES,
        lambda right, table, steps: right(table, steps[:1].expand_as(steps)),
    ),
    Fault(
        "layer 250 skipped",
        TABLES,
        lambda right, table, steps: right(table, steps * (torch.arange(len(steps)) != 249)),
        "250 layers of step",
    ),
    Fault(
        "residuals never updated",
        f"{SPECTRAL}._layer",
        lambda right, self, state, tables: state + right(self, self.start, tables) - self.start,
    ),
    Fault("half-cell shift", f"{SPECTRAL}._fields", result(shifted)),
    Fault(
        "Nyquist mode counted twice",
        f"{MULTIPLIED}.__init__",
        attribute("count", twice_unless_zero),
        "gradients (torus)",
    ),
    Fault(
        "modes below 10⁻⁸ dropped",
        f"{SPECTRAL}.__init__",
        attribute("start", without_weak_modes),
    ),
    Fault(
        "hidden float32 in the steps",
        TILED,
        attribute("steps", lambda self, *_: self.steps.float()),
        "in tiles",
    ),
    Fault(
        "one part in 10⁸ a layer",
        TABLES,
        lambda right, table, steps: right(table, steps * (1 + 1e-8)),
    ),
    Fault(
        "tiles paired with the wrong window",
        TILED,
        attribute(
            "table", lambda self, *_: self.table.roll(int(self.start.shape[2] > TILE_MODES), 0)
        ),
        "in tiles",
    ),
    Fault(
        "gradient cut at the keys",
        f"{MULTIPLIED}._table",
        lambda right, pairs, even, odd: right(pairs, even, odd.detach()),
        "gradients (torus)",
    ),
    Fault(
        "learned layers multiplied in the wrong order",
        "_fast.transposed:TransposedLayers.__init__",
        attribute("backwards", lambda self, *_: [*self.backwards][::-1]),
        "gradients (torus)",
    ),
    Fault(
        "swapped multipliers in a shallow linear model",
        "_fast:linear_tables",
        lambda right, grid, x, n, query, key, steps: right(grid, x, n, key, query, steps),
        "gradients (torus)",
    ),
    Fault(
        "dense weight transposed",
        "weights:Dense._act",
        lambda right, weight, layer, fields: right(weight, layer.T, fields),
        "eq-7",
    ),
    Fault(
        "softmax over the queries",
        "kernels:Softmax.apply",
        softmax_of_columns,
        "at a time (softmax)",
    ),
]


def forward_difference_gains(_, grid, device, dtype):
    axes = zip(grid.frequencies(), grid.points, strict=True)
    return sum((2 * n * (math.pi * nu / n).sin()) ** 2 for nu, n in axes).sqrt().to(device, dtype)


def modulated_by_query(_, kernel, query, key, value):
    gain = kernel.gain(query)
    return gain * kernel.base.apply(query, key, gain.mean(kernel.grid.stack_axis, True) * value)


MATRIX_PRODUCT = "use_mm_for_euclid_dist"

KERNELS = [
    Fault(
        "missing cell area in distances",
        "_pairs:FieldPairs._distance",
        result(lambda table, pairs, _: table * math.sqrt(pairs.grid.size)),
        "offset (Laplacian)",
    ),
    Fault(
        "missing cell area in inner products",
        "_pairs:FieldPairs.inner",
        result(lambda table, pairs: table * pairs.grid.size),
        "offset (linear)",
    ),
    Fault(
        "epsilon under the Laplacian's root",
        "kx:Laplacian.gap",
        result(lambda gap, _: (gap**2 + 1e-8).sqrt()),
        "offset (Laplacian)",
    ),
    Fault(
        "distances from a Gram expansion",
        "_pairs:FieldPairs._distance",
        calling("_pairs:torch.cdist", lambda right, f, g, **_: right(f, g, 2, MATRIX_PRODUCT)),
        "offset (Laplacian)",
    ),
    Fault(
        "forward differences in the gradient RBF",
        "_pairs:_gradient_gains",
        forward_difference_gains,
        "offset (gradient RBF)",
    ),
    Fault(
        "energy kernel without the half",
        "kx:Energy._formula",
        result(lambda table, *_: table**2),
        "offset (energy)",
    ),
    Fault(
        "lost Nyquist mode in k_y",
        "ky:Laplace.__call__",
        result(lambda symbol, _, grid: symbol * (2 * grid.frequencies()[-1] > -grid.shape[-1])),
        "app-h-ky",
    ),
    Fault(
        "Laplace symbol of two dimensions everywhere",
        "ky:Laplace.__call__",
        result(lambda symbol, _, grid: symbol ** (3 / (len(grid.points) + 1))),
        "app-h-ky",
    ),
    Fault(
        "Mexican-hat k_y",
        "ky:Gaussian.__call__",
        result(lambda symbol, ky, grid: symbol * (1 - ky.sigma**2 * grid.minus_laplacian())),
        "app-h-ky",
    ),
    Fault(
        "hidden float32 in k_y",
        "kernels:_even_symbol",
        result(lambda symbol, *_: symbol.float().double()),
        "app-h-ky",
    ),
    Fault(
        "frequencies without 2π",
        "torus:Torus.minus_laplacian",
        result(lambda symbol, _: symbol / (2 * math.pi) ** 2),
        "app-h-ky",
    ),
    Fault(
        "modulation by the query on both sides",
        "kernels:ModulatedKernel.apply",
        modulated_by_query,
        "block Gram operator is self-adjoint",
    ),
    Fault(
        "channels counted as a dimension in k_y",
        "ky:Laplace.__call__",
        result(lambda s, _, grid: s ** ((len(grid.shape) + 1) / (len(grid.points) + 1))),
        "eq-13",
    ),
]


FACTOR = "reference._factor:Factor"
BY_MODE = "reference._structures:ByMode"


def with_jitter(inverses, factor, *_):
    return inverses / (1 + 1e-8 * factor.eigen[0].max(1, keepdims=True) * inverses)


def without_dead_modes(right, system, **keywords):
    for blocks in right(system, **keywords):
        yield blocks._replace(cross=blocks.cross * (blocks.scale > 0))


def conjugated(answer, system, *_):
    return system.grid.reflect(torch.from_numpy(answer)).numpy()


REFERENCE = [
    Fault("hidden jitter", f"{FACTOR}.inverses", result(with_jitter), "BLUP is -νᵀ"),
    Fault(
        "no rank decision",
        "reference._factor:rounding_level",
        result(lambda level, _: 0 * level),
        "repeated input",
    ),
    Fault(
        "BLUP loses the modes where k_y underflows",
        f"{BY_MODE}.blocks",
        without_dead_modes,
        "does not depend on k_y",
    ),
    Fault("conjugated Fourier modes", f"{BY_MODE}._by_block", result(conjugated)),
    Fault(
        "closed form one layer short",
        f"{FACTOR}.gains",
        lambda right, factor, step, m, scale: right(factor, step, max(m - 1, 0), scale),
        "80-digit",
    ),
    Fault(
        "closed form cancels at small eigenvalues",
        "reference._factor:fitted_share",
        lambda _, rates, m: 1 - (1 - rates) ** m,
        "80-digit",
    ),
    Fault(
        "stable range 1/λmax",
        "reference:max_step",
        result(lambda step, *_: step / 2),
        "end of the stable range",
    ),
    Fault(
        "posterior variance of half the modes",
        "reference:posterior_variance",
        calling("reference._structures:Kronecker.blocks", lambda right, k: right(k, half=True)),
        "exact expected loss",
    ),
    Fault(
        "ridge added to k_x and not to κ",
        f"{FACTOR}.inverses",
        lambda right, factor, ridge, scale: right(factor, ridge, 1.0 if ridge else scale),
        "averages the layers",
    ),
]


def unsigned(frequencies, grid):
    return torch.stack([nu % n for nu, n in zip(frequencies, grid.points, strict=True)])


def with_squared_covariance(right, grid, *batch, seed, covariance=None):
    covariance = field_covariance(grid) if covariance is None else covariance
    return right(grid, *batch, seed=seed, covariance=covariance**2)


def from_the_first_seed(right, grid, batch, generator):
    return right(grid, batch, torch.Generator().manual_seed(generator.initial_seed()))


def first_window_for_all(root, _):
    return root[:1].expand_as(root) if root.ndim > 2 else root


SAMPLERS = [
    Fault(
        "frequencies numbered 0 to N - 1",
        "sampling:field_covariance",
        calling("torus:Torus.frequencies", result(unsigned)),
        "repaired series",
    ),
    Fault(
        "white noise without cell area",
        "sampling:_white_noise",
        result(lambda noise, grid, *_: noise / math.sqrt(grid.size)),
        "eq-14",
    ),
    Fault(
        "covariance used as its own root",
        "sampling:random_fields",
        with_squared_covariance,
        "eq-14",
    ),
    Fault(
        "one noise shared by the terms of a sum",
        "sampling:gaussian_outputs",
        calling("sampling:_white_noise", from_the_first_seed),
        "def-3.2",
    ),
    Fault(
        "outputs drawn without k_y",
        "sampling:gaussian_outputs",
        calling("torus:Torus.multiply", lambda _, grid, symbol, fields: fields),
        "def-3.2",
    ),
    Fault(
        "random operator with ψ = φ",
        "sampling:random_operator",
        calling("sampling:random_fields", result(lambda fields, *_: fields[[0, 0]])),
        "sec-5.1-operators",
    ),
    Fault(
        "first window's covariance for a whole batch",
        "sampling:_matrix_root",
        result(first_window_for_all),
        "Windows of a batch",
    ),
]

GROUPS = {
    "transformer": TRANSFORMER,
    "kernels": KERNELS,
    "reference": REFERENCE,
    "samplers": SAMPLERS,
    "box": spaces.BOX,
    "points": spaces.POINTS,
    "resolution": spaces.RESOLUTION,
    "tokens": spaces.TOKENS,
}
FAULTS = {fault.name: fault for faults in GROUPS.values() for fault in faults}
