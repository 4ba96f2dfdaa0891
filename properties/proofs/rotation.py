"""Appendix G: rotating the inputs, from Eq. 39 to Eq. 43.

The paper moves W_q alone and calls W_k similar. Here R moves W_q, and R′ moves W_k.
"""

from ictheory.proof import (
    define,
    derive,
    equal,
    for_all,
    identity,
    induct,
    inner,
    lemma,
    mapping,
    under,
    unknown,
    use,
)

from .trace_loss import loss_at_turned_inputs, loss_through_phi, trace_at
from .training import (
    ASSUMPTION_3_5,
    ATTENTION,
    CONJUGATE,
    FRAME,
    IN_S,
    PRODUCT,
    UNITARY,
    WEIGHTS,
    F,
    H,
    R,
    R_k,
    W_k,
    W_q,
    conjugate,
    ell,
    j,
    loss,
    m,
    moved,
    over_inputs,
    phi,
    r,
    rotation,
    stacked,
    t,
    taken_at,
    unit,
)


def turned(direction):
    return rotation.T * direction * conjugate


def perturbed(query, key):
    return r, moved(W_q, query), moved(W_k, key)


def _whitens(weight):
    statement = equal(weight(ell) * conjugate, rotation * weight(ell))
    return derive(statement, IN_S, CONJUGATE, FRAME)


@lemma
def query_weight():
    """On 𝒮, W_q turns 𝒰_Σ into 𝒰"""
    return _whitens(W_q)


@lemma
def key_weight():
    """On 𝒮, W_k turns 𝒰_Σ into 𝒰"""
    return _whitens(W_k)


@lemma
def rotation_cancels():
    """The attention ignores a rotation of both the queries and the keys"""
    queries, keys = rotation * W_q(ell) * F, rotation * W_k(ell) * F
    symmetry = use(ASSUMPTION_3_5, rotation, queries, keys, given=[UNITARY])
    return derive(equal(H(queries, keys), ATTENTION), symmetry, UNITARY)


@lemma
def phi_is_invariant():
    """On 𝒮, a rotation of the inputs changes φ at no depth"""
    attention = equal(H(W_q(ell) * conjugate * F, W_k(ell) * conjugate * F), ATTENTION)
    each = derive(for_all(ell, attention), query_weight(), key_weight(), rotation_cancels())
    same = equal(phi(ell, *WEIGHTS, conjugate * F), phi(ell, *WEIGHTS, F))
    return induct(for_all(ell, same), PRODUCT, each)


@lemma
def perturbed_attention():
    """For every t, a rotation of the inputs can be moved to the directions"""
    queries, keys = W_q(ell) + t * turned(R), W_k(ell) + t * turned(R_k)
    before = H((W_q(ell) + t * R) * conjugate * F, (W_k(ell) + t * R_k) * conjugate * F)
    cancels = taken_at(rotation_cancels(), {W_q: mapping(ell, queries), W_k: mapping(ell, keys)})
    statement = equal(before, H(queries * F, keys * F))
    return derive(statement, query_weight(), key_weight(), cancels, UNITARY)


@lemma
def factors_collected():
    """At every depth, the factors make up φ at the inputs F and the rotated directions"""
    one = taken_at(perturbed_attention(), {t: inner(unit(j), unit(ell))})
    before = phi(ell, *perturbed(R, R_k), conjugate * F)
    after = phi(ell, *perturbed(turned(R), turned(R_k)), F)
    each = derive(for_all(ell, one.statement), one)
    return induct(for_all(ell, equal(before, after)), PRODUCT, each)


@lemma
def rotation_moves_to_the_direction():
    """The two products are equal for every t, and so are their derivatives"""
    return taken_at(use(factors_collected(), m + 1), {R: t * R, R_k: t * R_k})


@lemma
def loss_along_turned_directions():
    """On 𝒮, the loss along a direction is the loss along any rotation of it"""
    before, after = perturbed(t * R, t * R_k), perturbed(t * turned(R), t * turned(R_k))
    traces = equal(trace_at(conjugate * F, before), trace_at(F, after))
    return derive(
        equal(loss(*before), loss(*after)),
        taken_at(loss_at_turned_inputs(), dict(zip(WEIGHTS, before, strict=True))),
        under(over_inputs, derive(for_all(F, traces), rotation_moves_to_the_direction())),
        taken_at(loss_through_phi(), dict(zip(WEIGHTS, after, strict=True))),
    )


@lemma
def product_rule():
    """At every depth, the term of the product that is linear in t is the sum Π′

    Each factor is P + t P′. The quotient P′ may depend on t, so this holds for any attention.
    """
    factor, change, plain, whole, linear, rest = (
        unknown(name, ell, rows=stacked, columns=stacked)
        for name in ("P", "P′", "Π", "Π^t", "Π′", "Π′′")
    )
    one, full = identity(stacked), factor(ell) + t * change(ell)
    steps = {
        "the product at 0": (plain, one, plain(ell) * factor(ell)),
        "the product at t": (whole, one, whole(ell) * full),
        "the sum over j": (linear, 0, linear(ell) * factor(ell) + plain(ell) * change(ell)),
        "the remainder": (rest, 0, rest(ell) * full + linear(ell) * change(ell)),
    }
    return induct(
        for_all(ell, equal(whole(ell), plain(ell) + t * linear(ell) + t**2 * rest(ell))),
        *(
            define(name, {x(0): start, x(ell + 1): step})
            for name, (x, start, step) in steps.items()
        ),
    )
