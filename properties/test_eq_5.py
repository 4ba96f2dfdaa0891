"""Eq. 5 on tokens alone: the module computes the printed layer, of which Eq. 7 is a case."""

import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Dense

from .cases import STRUCTURES, Case
from .drawing import fixed_cases, windows
from .matrices import WEIGHTS, attention_matrix, attention_of, random_weight
from .spaces import EACH_SPACE, drawn_and_fixed, space_of, spaces

LAYERS = 2


def both_sides(case, kinds, masked, device, transposed=True):
    """The module's tokens and those of Eq. 5 in whole matrices, weighed, and a bound."""
    grid, rng, tokens = case.grid, np.random.default_rng(case.seed), case.on(device)[0]
    weights, matrices = zip(
        *(random_weight(k, grid, case.space, LAYERS, rng) for k in kinds), strict=True
    )
    mask = rng.permutation(np.arange(len(tokens))) / 2 if masked else None
    # The second window of a batch.
    found = ict.TokenTransformer(attention_of(case), *weights)(
        torch.stack([-tokens, tokens]), mask
    )[1]
    x, growth = case.weighed(tokens).reshape(len(tokens), -1), 1.0
    m = np.kron(np.diag(mask) if masked else np.eye(len(x)), np.eye(grid.size))
    for w_v, w_q, w_k in zip(*matrices, strict=True):
        h = attention_matrix(case, x @ w_q.T, x @ w_k.T)
        h_m = (h if transposed else h.T) @ m
        x = x + (h_m @ (x @ w_v.T).ravel()).reshape(x.shape)
        growth *= 1 + norm(h_m) / math.sqrt(grid.size) * np.linalg.norm(w_v, 2)
    bound = rounding(growth * (case.norm(tokens) + norm(x)), case.dtype)
    return case.weighed(found).reshape(x.shape), x, bound


def token_cases(families):
    settings = {"input_scale": 1.0, "gamma": 0.0, "pairs": st.integers(1, 4), "space": spaces}
    cases = st.sampled_from(families).flatmap(
        lambda family: windows(family, channels=st.sampled_from([None, 2]), **settings)
    )
    return st.tuples(cases, st.tuples(*[st.sampled_from(WEIGHTS)] * 3), st.booleans())


FIXED = {
    space: [(case, WEIGHTS[::-1], case.family == "softmax") for case in cases]
    for space, cases in fixed_cases("softmax", "modulated").items()
}


@check(
    "eq-5",
    "support",
    "numerical",
    **drawn_and_fixed({"": (*STRUCTURES, "softmax")}, token_cases, FIXED),
)
def test_layer_as_printed(evidence, drawn):
    """With any weights and any diagonal mask, the module equals Eq. 5 in whole matrices"""
    evidence.agree(*both_sides(*drawn, evidence.device))


@check("eq-5", "control", "numerical")
def test_without_the_transposes(evidence):
    """The order of Eq. 3, which has no transposes, is told apart"""
    case = Case("softmax", seed=evidence.options.seed)
    evidence.differ(*both_sides(case, WEIGHTS, False, evidence.device, transposed=False), case=case)


def as_tokens(case, device, masked=True):
    """Z_m by Eq. 5, whose tokens are the pairs (f, u) as two channels; by Eq. 7; and a bound."""
    grid, rng = case.grid, np.random.default_rng(case.seed)
    w_q, w_k, *blocks = (random_weight("dense", grid, case.space, LAYERS, rng)[0] for _ in range(6))
    value = BlockValue(**dict(zip(("ff", "fu", "uf", "uu"), blocks, strict=True)))
    f, u, query = case.on(device)
    *_, z = ict.ContinuumTransformer(attention_of(case), value, w_q, w_k).states(f, u, query)

    pairs = space_of(case.space, case.shape, channels=2)
    attention = ict.Softmax(pairs)
    if case.family != "softmax":
        attention = ict.SeparableKernel(pairs, case.kernel.kx, case.kernel.ky)

    def of_blocks(ff, fu, uf, uu):
        return Dense(pairs, torch.cat([torch.cat([ff, fu], 2), torch.cat([uf, uu], 2)], 1))

    # Queries and keys see f alone. The √2 undoes the mean over the two channels.
    seeing_f = (of_blocks(math.sqrt(2) * w.values, *[0 * w.values] * 3) for w in (w_q, w_k))
    model = ict.TokenTransformer(attention, of_blocks(*(w.values for w in blocks)), *seeing_f)

    def tokens(f, u, query, slot):
        top, bottom = (
            torch.cat([row.reshape(-1, *grid.shape), last]) for row, last in ((f, query), (u, slot))
        )
        return torch.stack([top, bottom], 1)

    start, expected = tokens(f, u, query, 0 * query), tokens(*z)
    found = model(start, [1] * len(f) + [not masked])
    return (
        case.weighed(found),
        case.weighed(expected),
        rounding(case.norm(start) + LAYERS * case.norm(expected)),
    )


@check("eq-5", "support", "numerical", over=EACH_SPACE)
def test_contains_equation_7(evidence, space):
    """Eq. 7 is Eq. 5 on the pairs (f, u), with the last masked, if W_q and W_k see f alone"""
    for family in ("softmax", "linear", "Laplacian"):
        case = Case(family, shape=(3, 2), queries=1, space=space, seed=evidence.options.seed)
        evidence.agree(*as_tokens(case, evidence.device), case=case)


@check("eq-5", "control", "numerical")
def test_equation_7_needs_the_mask(evidence):
    """Without the mask, Eq. 5 on the pairs is not Eq. 7"""
    case = Case("softmax", shape=(3, 2), queries=1, seed=evidence.options.seed)
    evidence.differ(*as_tokens(case, evidence.device, masked=False), case=case)
