"""Assumption 3.5 for the kernels of Appendix H, and what it means for the weights.

The attention is the array of the entries κ(f, g) = k_x(f, g) T, where T convolves with k_y.
"""

from ictheory.proof import (
    all_of,
    define,
    derive,
    equal,
    exp,
    for_all,
    hypothesis,
    identity,
    implies,
    induct,
    inner,
    invertible,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    together,
    unitary,
    unknown,
    use,
)

from .trace_loss import EQ_9, in_the_mean
from .training import (
    CONJUGATE,
    ERROR,
    F1,
    F2,
    FRAME,
    LAYERS,
    LINEAR,
    LOSS,
    UNITARY,
    WEIGHTS,
    F,
    H,
    M,
    S,
    U,
    W_k,
    W_q,
    b,
    c,
    conjugate,
    d,
    ell,
    flipped,
    frame,
    i,
    linked,
    m,
    outputs,
    r,
    root,
    squared_error,
)

[sigma] = scalars("σ")
[vector_fields] = sizes("d′,")
(f, f_key), [T] = operators("f, f′", d, 1), operators("T", d, d)
[nabla] = operators("∇", vector_fields, d)
kappa = unknown("κ", f, f_key, rows=d, columns=d)

FORMULAS = {
    "linear": inner(f, f_key),
    "Laplacian": exp(-sqrt(squared_norm(f - f_key)) / sigma),
    "gradient RBF": exp(-squared_norm(nabla * f - nabla * f_key) / (2 * sigma**2)),
    "energy": exp(-((squared_norm(f) - squared_norm(f_key)) ** 2) / (2 * sigma**2)),
}
KERNELS = {
    name: define(f"Eq. 13 with the {name} k_x", {kappa(f, f_key): formula * T})
    for name, formula in FORMULAS.items()
}
INVARIANT = equal(kappa(S.T * f, S**-1 * f_key), kappa(f, f_key))
INVARIANT_IF_UNITARY = equal(kappa(S.T * f, S.T * f_key), kappa(f, f_key))

INVERTIBLE = hypothesis("S has a bounded inverse", invertible(S))
ROTATES = hypothesis("S is unitary", unitary(S).statement)
COMMUTES = hypothesis(
    "S commutes with Δ = −∇*∇",
    equal(S * nabla.T * nabla, nabla.T * nabla * S),
    # A quarter turn of the cosine and the sine of one frequency.
    example={S: [[1, 0, 0], [0, 0, -1], [0, 1, 0]], nabla: [[0, 0, 1], [0, -1, 0]]},
)


@lemma
def inner_product_is_invariant():
    """S* and S⁻¹ cancel in an inner product"""
    return derive(equal(inner(S.T * f, S**-1 * f_key), inner(f, f_key)), INVERTIBLE)


@lemma
def linear_kernel_is_invariant():
    """The linear kernel meets Assumption 3.5, for every invertible S"""
    return derive(INVARIANT, KERNELS["linear"], inner_product_is_invariant())


@lemma
def laplacian_ignores_rotations():
    """The Laplacian kernel meets Assumption 3.5 for unitary S, whose inverse is S*"""
    return derive(INVARIANT_IF_UNITARY, KERNELS["Laplacian"], ROTATES)


@lemma
def gradient_rbf_ignores_some_rotations():
    """The gradient RBF meets Assumption 3.5 for a unitary S that commutes with Δ"""
    return derive(INVARIANT_IF_UNITARY, KERNELS["gradient RBF"], ROTATES, COMMUTES)


@lemma
def energy_ignores_rotations():
    """The energy kernel meets Assumption 3.5 for unitary S, whose inverse is S*"""
    return derive(INVARIANT_IF_UNITARY, KERNELS["energy"], ROTATES)


INVARIANCE = {
    "linear": linear_kernel_is_invariant,
    "Laplacian": laplacian_ignores_rotations,
    "gradient RBF": gradient_rbf_ignores_some_rotations,
    "energy": energy_ignores_rotations,
}


IN_FULL = hypothesis(
    "Assumption 3.5",
    for_all(S, F1, F2, implies(invertible(S), equal(H(F1, F2), H(S.T * F1, S**-1 * F2)))),
    example=LINEAR,
)
BILINEAR = hypothesis(
    "the attention is linear in the queries and in the keys",
    for_all(i, F1, F2, equal(H(b(i) * F1, c(i) * F2), b(i) * c(i) * H(F1, F2))),
    example=LINEAR,
)


@lemma
def loss_sees_only_the_product():
    """At every depth, S*W_q and S⁻¹W_k have the loss of W_q and W_k, and their product"""
    changed = r, mapping(i, S.T * W_q(i)), mapping(i, S**-1 * W_k(i))
    one = use(IN_FULL, S, W_q(ell) * F, W_k(ell) * F, given=[INVERTIBLE])
    each = derive(for_all(ell, one.statement), one)
    same = equal(outputs(ell, *changed, F, M * U), outputs(ell, *WEIGHTS, F, M * U))
    always = use(induct(for_all(ell, same), LAYERS, each), m + 1)
    errors = in_the_mean(squared_error(*changed), squared_error(*WEIGHTS), always, ERROR)
    losses = linked(use(parts(LOSS)[0], *changed), errors, flipped(EQ_9))
    products = equal(changed[1](ell).T * changed[2](ell), W_q(ell).T * W_k(ell))
    return together(losses, derive(products, INVERTIBLE))


@lemma
def scales_join_the_step():
    """At every depth, the weights bI and cI act as W_q = W_k = I, with r b c for r"""
    scaled = r, *(mapping(i, scale(i) * identity(d)) for scale in (b, c))
    plain = mapping(i, r(i) * b(i) * c(i)), *[mapping(i, identity(d))] * 2
    one = use(BILINEAR, ell, F, F)
    same = equal(outputs(ell, *scaled, F, U), outputs(ell, *plain, F, U))
    return induct(for_all(ell, same), LAYERS, derive(for_all(ell, one.statement), one))


@lemma
def gaussian_data_are_symmetric():
    """𝒰_Σ keeps the covariance Σ, and the inner products of the whitened inputs"""
    law = equal(conjugate * root**2 * conjugate.T, root**2)
    products = equal(*((frame * x).T * frame * x for x in (conjugate * F, F)))
    return derive(all_of(law, products), CONJUGATE, FRAME, UNITARY)
