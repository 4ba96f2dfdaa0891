"""Eq. 7: the module computes the printed layer for any weights, on each of its paths."""

import math
from dataclasses import replace

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Scalar

from .cases import KX, STRUCTURES, Case, Opaque
from .drawing import fixed_cases, fixed_unlike_cases, unlike_windows, windows
from .matrices import WEIGHTS, attention_matrix, attention_of, random_weight
from .spaces import drawn_and_fixed, spaces

BLOCKS = ("ff", "fu", "uf", "uu")


def printed_layers(case, z, w_q, w_k, w_v, mask):
    """Z ← Z + (H̃(W_q X, W_k X) M (W_v Z)ᵀ)ᵀ in whole matrices, for Z of shape (2, n + 1, size)."""
    grid, growth = case.grid, 1.0
    for q, k, v in zip(w_q, w_k, w_v, strict=True):
        h = attention_matrix(case, z[0] @ q.T, z[0] @ k.T)
        values = np.einsum("abxy,bjy->ajx", v, z) * mask[:, None]
        z = z + (values.reshape(2, -1) @ h.T).reshape(z.shape)
        growth *= 1 + norm(h) / math.sqrt(grid.size) * np.linalg.norm(v, 2, (2, 3)).sum()
    return z, growth


def both_sides(case, kinds, blocks, device, masked=True):
    """For each query: the module's Z_m and the printed one, weighed, and what rounding explains."""
    grid, layers, rng = case.grid, len(case.fractions), np.random.default_rng(case.seed)
    (w_q, q), (w_k, k) = (random_weight(kind, grid, case.space, layers, rng) for kind in kinds[:2])
    value, v = {}, np.zeros((layers, 4, grid.size, grid.size))
    for name in blocks:
        value[name], v[:, BLOCKS.index(name)] = random_weight(
            kinds[2], grid, case.space, layers, rng, 0.5 / case.pairs
        )
    model = ict.ContinuumTransformer(attention_of(case), BlockValue(**value), w_q, w_k)
    state = list(model.states(*case.on(device)))[-1]
    f, u, queries = (case.weighed(stack).reshape(len(stack), -1) for stack in case.window)
    for i, query in enumerate(queries):
        start = np.stack([np.vstack([f, query]), np.vstack([u, 0 * query])])
        mask = np.append(np.ones(case.pairs), not masked)
        z, growth = printed_layers(case, start, q, k, v.reshape(layers, 2, 2, *v.shape[2:]), mask)
        context = [s[i] if case.family == "softmax" else s for s in (state.f, state.u)]
        found = torch.cat([context[0], state.query[i, None], context[1], state.slot[i, None]])
        yield (
            case.weighed(found).reshape(z.shape),
            z,
            rounding(growth * (norm(start) + norm(z)), case.dtype),
            norm(z - start),
        )


def layer_cases(family):
    small = {
        "pairs": st.integers(1, 3),
        "fractions": st.sampled_from([(0.5,), (0.5,) * 3]),
        "channels": st.sampled_from([None, None, 2]),
        "space": spaces,
    }
    return st.tuples(
        windows(family, input_scale=1.0, output_scale=1.0, gamma=0.0, **small),
        st.tuples(*[st.sampled_from(WEIGHTS)] * 3),
        st.sampled_from([("uu",), ("ff", "uu"), BLOCKS]),
    )


LAYERS = STRUCTURES | {"softmax": "softmax"}
FIXED_LAYERS = {
    space: [(case, ("multiplier", "dense", "multiplier"), BLOCKS) for case in cases]
    for space, cases in fixed_cases("modulated", "softmax", queries=1).items()
}


@check(
    "eq-7",
    "support",
    "numerical",
    **drawn_and_fixed(LAYERS, layer_cases, FIXED_LAYERS),
    effort=0.6,
)
def test_layer_as_printed(evidence, drawn):
    """With any W_q, W_k and W_v, the module equals Eq. 7 in whole matrices, one query at a time"""
    for found, expected, bound, change in both_sides(*drawn, evidence.device):
        evidence.agree(found, expected, bound, size=change)


@check("eq-7", "support", "numerical")
def test_each_block(evidence):
    """Each other block of W_v has its printed effect beside a scalar block uu"""
    case = Case(seed=evidence.options.seed)
    for block in BLOCKS[:3]:
        sides = both_sides(case, ["scalar"] * 3, (block, "uu"), evidence.device)
        for found, expected, bound, change in sides:
            evidence.agree(found, expected, bound, size=change, case={"block": block})


@check("eq-7", "control", "numerical", over={k: k for k in ("Laplacian", "softmax")})
def test_without_the_mask(evidence, family):
    """Eq. 7 without the mask is told apart"""
    case = Case(family, seed=evidence.options.seed)
    for found, expected, bound, _ in both_sides(
        case, WEIGHTS, BLOCKS, evidence.device, masked=False
    ):
        evidence.differ(found, expected, bound, case=case)


def path_cases(family):
    # On few points two fields can nearly meet, where the Laplacian kernel has a kink.
    roomy = st.sampled_from([(9,), (12,), (3, 4), (4, 3), (4, 4), (3, 2, 3)])
    return st.tuples(
        unlike_windows(
            family,
            shape=roomy,
            input_shape=st.none() | roomy,
            input_scale=1.0,
            output_scale=1.0,
            gamma=0.0,
            blur=st.floats(0.1, 9),
        ),
        st.sampled_from([("multiplier",) * 2] * 3 + [(), ("dense",), ("dense", "multiplier")]),
    )


def shallow(case):
    return replace(case, family="linear", fractions=case.fractions[:2])


# With one query, and as many layers as pairs, multipliers take the most tuned path that they can.
FIXED_PATHS = {
    label: [(case, ("multiplier",) * 2) for case in (*cases, shallow(cases[0]))] + [(cases[0], ())]
    for label, cases in fixed_unlike_cases(*KX, ky="Gaussian", shape=(3, 4), queries=1).items()
}


@check(
    "eq-7",
    "support",
    "numerical",
    **drawn_and_fixed({k: k for k in (*KX, "sum")}, path_cases, FIXED_PATHS),
    effort=0.6,
)
def test_fast_paths(evidence, drawn):
    """The tuned layers equal the plain ones, in batches, and so do all their gradients"""
    case, kinds = drawn
    rng, steps = np.random.default_rng(case.seed), torch.from_numpy(case.steps / len(case.steps))
    weights = [
        random_weight(kind, case.input_grid, case.input_space, len(steps), rng)[0] for kind in kinds
    ]
    value = BlockValue(uu=Scalar(-steps))
    window = [torch.stack([s, s.flip(-1)]).requires_grad_() for s in case.on(evidence.device)]
    probe = torch.from_numpy(rng.normal(size=(2, case.queries, *case.grid.shape))).to(window[2])
    sides = []
    for kernel in (case.kernel, Opaque(case.kernel)):
        model = ict.ContinuumTransformer(kernel, value, *weights)
        prediction = model(*window)
        gradients = torch.autograd.grad(prediction, [*window, *model.parameters()], probe)
        sides.append([case.weighed(prediction), *gradients])
    # The steps add up to 2/λmax at most, so each result is a sum of terms of order ‖u‖ ‖probe‖.
    scale = case.norm(window[1]) * norm(probe.cpu().numpy() / case.roots)
    scale *= max(1, case.spectrum[-1], steps.sum())
    for fast, plain in zip(*sides, strict=True):
        evidence.agree(fast, plain, rounding(scale + len(steps) * norm(plain), case.dtype))


@check(
    "eq-7",
    "support",
    "numerical",
    effort=0.4,
    cases=windows(
        "Laplacian", shape=st.sampled_from([(4099,), (50, 45), (17, 16, 19)]), space=spaces
    ),
)
def test_large_grids(evidence, case):
    """On large grids, for one query and in tiles for many, a batch equals the plain layers"""
    f, u, query = (torch.stack([s, s.flip(0), -s]) for s in case.on(evidence.device))
    plain = ict.ContinuumTransformer.gradient_descent(Opaque(case.kernel), case.steps)
    expected, model = plain.slots(f, u, query), case.model()
    many, half = torch.cat([query] * 12, 1), (len(case.steps) + 1) // 2
    sides = [
        (model.slots(f, u, query[:, :1])[half], expected[half, :, :1]),
        (model(f, u, query[:, :1]), -expected[-1, :, :1]),
        (model(f, u, many)[:, : case.queries], -expected[-1]),
    ]
    for found, wanted in sides:
        for fast, one in zip(found, wanted, strict=True):
            case.agree(evidence, fast, one, case.bound())
