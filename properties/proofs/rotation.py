"""Appendix G: rotating the inputs, from Eq. 39 to Eq. 43.

The paper moves W_q alone and calls W_k similar. Here R moves W_q, and R′ moves W_k.
"""

from functools import partial

from ictheory.proof import (
    all_of,
    choose,
    define,
    derive,
    discharge,
    equal,
    exists,
    for_all,
    generalise,
    hypothesis,
    identity,
    induct,
    kernel,
    lemma,
    mapping,
    operators,
    parts,
    squared_norm,
    under,
    unknown,
    use,
    witness,
)

from .trace_loss import EQ_9, at_turned_inputs, second_moment
from .training import (
    ASSUMPTION_3_4,
    ASSUMPTION_3_5,
    ATTENTION,
    CONJUGATE,
    ERROR,
    FRAME,
    IN_S,
    LAST,
    LAYERS,
    LOSS,
    PRODUCT,
    UNITARY,
    WEIGHTS,
    A,
    F,
    H,
    M,
    R,
    R_k,
    U,
    W_k,
    W_q,
    at_all_values,
    conjugate,
    d,
    delta,
    ell,
    error,
    flipped,
    frame,
    i,
    j,
    linked,
    m,
    moved,
    outputs,
    over_inputs,
    over_outputs,
    phi,
    r,
    root,
    rotation,
    squared_error,
    stacked,
    t,
    taken_at,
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
    one = taken_at(perturbed_attention(), {t: delta(ell, j)})
    before = phi(ell, *perturbed(R, R_k), conjugate * F)
    after = phi(ell, *perturbed(turned(R), turned(R_k)), F)
    each = derive(for_all(ell, one.statement), one)
    return induct(for_all(ell, equal(before, after)), PRODUCT, each)


@lemma
def rotation_moves_to_the_direction():
    """The two products are equal for every t, and so are their derivatives"""
    return taken_at(use(factors_collected(), m + 1), {R: t * R, R_k: t * R_k})


[B] = operators("B", stacked, stacked)
TURNED = root * rotation * frame * F
OTHERS = r, *(unknown(f"W_{x}′", i, rows=d, columns=d) for x in "qk")
SAME_ATTENTION = hypothesis(
    "the rotated inputs have the attention that F has under other weights",
    for_all(
        ell, F, equal(H(W_q(ell) * TURNED, W_k(ell) * TURNED), H(*(W(ell) * F for W in OTHERS[1:])))
    ),
)


def _one_linear_map(first, second):
    """Both are one linear function of the outputs U."""
    return exists(A, for_all(U, all_of(equal(first, A * U), equal(second, A * U))))


@lemma
def outputs_are_one_linear_map():
    """With the same attention, the layers are the same linear map of the outputs"""
    both = outputs(ell, *WEIGHTS, TURNED, U), outputs(ell, *OTHERS, F, U)
    statement = for_all(ell, _one_linear_map(*both))
    base, step = kernel.induction_goals(statement)
    before = hypothesis("the layers so far", step.parts[1].parts[0])
    layer = identity(stacked) + r(ell) * H(*(W(ell) * F for W in OTHERS[1:])) * M
    facts = LAYERS, use(SAME_ATTENTION, ell, F)
    after = choose(
        before, B, lambda so_far: witness(step.parts[1].parts[1], layer * B, so_far, *facts)
    )
    cases = witness(base, identity(stacked), LAYERS), generalise(ell, discharge(before, after))
    return induct(statement, *cases)


def _risks_agree(linear):
    """Given the inputs, an error that is B U has the mean square Tr(B 𝕂 B*)."""
    traces = []
    for weights, inputs in ((WEIGHTS, TURNED), (OTHERS, F)):
        squares = equal(squared_norm(error(*weights, inputs, U)), squared_norm(B * U))
        same = under(partial(over_outputs, inputs), derive(for_all(U, squares), linear))
        traces.append(linked(same, use(second_moment(), inputs, B)))
    moments = use(parts(ASSUMPTION_3_4)[1], rotation, F, given=[UNITARY])
    same = derive(equal(*(each.statement.parts[1] for each in traces)), moments)
    return linked(traces[0], same, flipped(traces[1]))


@lemma
def same_attention_has_the_same_loss():
    """By Assumption 3.4, those other weights have the same loss"""
    errors = _one_linear_map(error(*WEIGHTS, TURNED, U), error(*OTHERS, F, U))
    reader = LAST * (B * M + identity(stacked))
    linear = choose(
        use(outputs_are_one_linear_map(), m + 1),
        B,
        lambda layers: witness(errors, reader, use(layers, M * U), ERROR),
    )
    risks = under(over_inputs, generalise(F, choose(linear, B, _risks_agree)))
    turned_risk = at_turned_inputs(over_outputs(F, mapping(U, squared_error(*WEIGHTS))))
    same = linked(EQ_9, turned_risk, risks, flipped(use(parts(LOSS)[0], *OTHERS)))
    return at_all_values(generalise(*WEIGHTS, *OTHERS[1:], discharge(SAME_ATTENTION, same)))


@lemma
def loss_along_turned_directions():
    """On 𝒮, the loss along a direction is the loss along any rotation of it"""
    before, after = perturbed(t * R, t * R_k), perturbed(t * turned(R), t * turned(R_k))
    each = taken_at(perturbed_attention(), {t: delta(ell, j) * t})
    return use(
        same_attention_has_the_same_loss(),
        *before,
        *after[1:],
        given=[generalise(ell, F, each), CONJUGATE],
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
