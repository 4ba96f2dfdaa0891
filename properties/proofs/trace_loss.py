"""Appendix G: the loss as a trace, from Eq. 36 to Eq. 38."""

from ictheory.proof import (
    blocks,
    define,
    derive,
    entry,
    equal,
    for_all,
    generalise,
    hypothesis,
    identity,
    induct,
    inner,
    lemma,
    mapping,
    operators,
    parts,
    squared_norm,
    together,
    trace,
    under,
    unknown,
    use,
    zero,
)

from .training import (
    ASSUMPTION_3_4,
    ATTENTION,
    CONJUGATE,
    COVARIANCE,
    ERROR,
    LAST,
    LAYERS,
    LOSS,
    MASK,
    NOW,
    PRODUCT,
    UNITARY,
    WEIGHTS,
    A,
    F,
    H,
    M,
    U,
    W_k,
    W_q,
    columns,
    conjugate,
    covariance,
    d,
    ell,
    flipped,
    frame,
    linked,
    m,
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
)

EQ_9 = use(parts(LOSS)[0], *WEIGHTS)
UNMASKED = outputs(m + 1, *WEIGHTS, F, U)


def masked_trace(left, right):
    return trace(LAST * left.T * covariance(F) * right * LAST)


def trace_at(inputs, weights=WEIGHTS):
    """The loss given F, with φ taken at these inputs."""
    return masked_trace(*[phi(m + 1, *weights, inputs)] * 2)


def in_the_mean(left, right, *facts):
    """Two things that are equal for every window have one expectation."""
    given = under(lambda g: over_outputs(F, g), derive(for_all(U, equal(left, right)), *facts))
    return under(over_inputs, generalise(F, given))


@lemma
def remainder_of_a_square():
    """A squared error changes by a linear term and a square"""
    x, h = operators("x, h", stacked, 1)
    change = squared_norm(U - A * (x + h)) - squared_norm(U - A * x)
    return derive(equal(change, inner(-2 * A.T * (U - A * x), h) + squared_norm(A * h)))


@lemma
def row_form():
    """Acting from the right, a layer has the transposed attention"""
    following = outputs(ell + 1, *WEIGHTS, F, U)
    row = equal(following.T, NOW.T + r(ell) * NOW.T * M * ATTENTION.T)
    return derive(for_all(ell, U, row), LAYERS, MASK)


[stacked_inputs] = operators("F̄", stacked, 1)
as_columns = unknown("col", stacked_inputs, rows=d, columns=columns)
state = unknown("Z", ell, rows=(stacked, stacked))


@lemma("cor-g.8")
def only_the_outputs_move():
    """Eq. 7 with W_v = diag(0, r I) leaves the inputs alone, and its second row is Ū"""
    inputs, nothing = as_columns(entry(state(ell), 1)), zero(stacked, stacked)
    attention = H(W_q(ell) * inputs, W_k(ell) * inputs) * M
    values = blocks([nothing, nothing], [nothing, r(ell) * identity(stacked)]) * state(ell)
    update = blocks([attention * entry(values, 1)], [attention * entry(values, 2)])
    eq_7 = define(
        "Eq. 7 with W_v = diag(0, r I)",
        {state(0): blocks([stacked_inputs], [U]), state(ell + 1): state(ell) + update},
    )
    rows = blocks([stacked_inputs], [outputs(ell, *WEIGHTS, as_columns(stacked_inputs), U)])
    return induct(for_all(ell, equal(state(ell), rows)), eq_7, LAYERS)


@lemma("cor-g.8")
def outputs_as_a_product():
    """At every depth, the outputs are the first ones times the product φ"""
    statement = for_all(ell, equal(NOW.T, U.T * phi(ell, *WEIGHTS, F)))
    return induct(statement, parts(LAYERS)[0], row_form(), PRODUCT)


@lemma
def corollary():
    """The inputs never change, and the outputs are the first ones times the product φ"""
    return together(only_the_outputs_move(), outputs_as_a_product())


@lemma
def loss_of_the_last_column():
    """A target left in place is carried along, so the loss is the last column's squared norm"""
    carried = equal(NOW, outputs(ell, *WEIGHTS, F, M * U) + LAST * U)
    always = induct(for_all(ell, carried), parts(LAYERS)[0], row_form(), MASK)
    last = squared_norm(LAST * UNMASKED)
    same = in_the_mean(squared_error(*WEIGHTS), last, use(always, m + 1), ERROR, MASK)
    return linked(EQ_9, same)


TENSOR = trace(LAST * UNMASKED * UNMASKED.T * LAST)


@lemma
def loss_as_a_trace():
    """The loss is the expected trace of the masked tensor product"""
    same = in_the_mean(squared_norm(LAST * UNMASKED), TENSOR, MASK)
    return linked(loss_of_the_last_column(), same)


@lemma("app-g-phi-loss")
def second_moment():
    """The mean square of an image of the outputs is a trace against 𝕂(F)"""
    square = over_outputs(F, mapping(U, squared_norm(A * U)))
    return derive(for_all(F, A, equal(square, trace(A * covariance(F) * A.T))), COVARIANCE)


@lemma
def loss_through_phi():
    """The loss depends on the outputs through their second moment alone"""
    reader = LAST * phi(m + 1, *WEIGHTS, F).T
    linear = in_the_mean(TENSOR, squared_norm(reader * U), use(outputs_as_a_product(), m + 1), MASK)
    given = use(second_moment(), F, reader)
    given = linked(given, derive(equal(given.statement.parts[1], trace_at(F)), MASK))
    return linked(loss_as_a_trace(), linear, under(over_inputs, generalise(F, given)))


def at_turned_inputs(value):
    """By Assumption 3.4, the mean of this function of F is its mean at the rotated inputs."""
    return flipped(use(parts(ASSUMPTION_3_4)[0], rotation, mapping(F, value), given=[UNITARY]))


@lemma
def loss_at_turned_inputs():
    """Rotating the inputs of φ does not change the loss, whatever the weights"""
    turned = mapping(F, trace_at(F))(root * rotation * frame * F)
    moments = use(parts(ASSUMPTION_3_4)[1], rotation, F, given=[UNITARY])
    same = derive(for_all(F, equal(turned, trace_at(conjugate * F))), moments, CONJUGATE)
    return linked(loss_through_phi(), at_turned_inputs(trace_at(F)), under(over_inputs, same))


@lemma
def slope_of_the_trace():
    """The term that is linear in t has φ at 0 on the left, and its derivative on the right"""
    value, [change] = phi(m + 1, *WEIGHTS, F), operators("φ′", stacked, stacked)
    symmetric = hypothesis("𝕂(F) is self-adjoint", equal(covariance(F).T, covariance(F)))
    terms = masked_trace(value, value), masked_trace(value, change), masked_trace(change, change)
    expanded = terms[0] + 2 * t * terms[1] + t**2 * terms[2]
    return derive(equal(masked_trace(*[value + t * change] * 2), expanded), MASK, symmetric)
