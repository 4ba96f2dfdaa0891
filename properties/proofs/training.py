"""The training problem of Section 3.4: its notation, its definitions and its hypotheses.

F holds the n + 1 inputs as its columns. U stacks the n + 1 outputs into one vector, so an array of
operators, such as the attention or the mask, is one operator. The weights are sequences.
"""

from ictheory.proof import (
    all_of,
    at_most,
    define,
    discharge,
    equal,
    for_all,
    generalise,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    invertible,
    inverts,
    mapping,
    operators,
    scalars,
    sizes,
    squared_norm,
    trace,
    unitary,
    unknown,
    use,
)

d, columns, stacked, layers = sizes("d n+1 𝒳ⁿ⁺¹ ℓ²")
i, j, ell, m = map(index, "ijℓm")
[t] = scalars("t")
F, F1, F2 = operators("F, F₁, F₂", d, columns)
[U], (M, A) = operators("U", stacked, 1), operators("M, A", stacked, stacked)
root, frame, rotation, conjugate = operators("Σ^½, Σ^-½, 𝒰, 𝒰_Σ", d, d)
S, R, R_k = operators("S, R, R′", d, d)
r, b, c = (unknown(name, i) for name in "rbc")
W_q, W_k = (unknown(name, i, rows=d, columns=d) for name in ("W_q", "W_k"))
WEIGHTS = r, W_q, W_k
LAST = identity(stacked) - M

H = unknown("H̃", F1, F2, rows=stacked, columns=stacked)
covariance = unknown("𝕂", F, rows=stacked, columns=stacked)
outputs = unknown("Ū", ell, *WEIGHTS, F, U, rows=stacked)
phi = unknown("φ", ell, *WEIGHTS, F, rows=stacked, columns=stacked)
loss = unknown("ℒ", *WEIGHTS)
g = unknown("g", F)
over_inputs, over_outputs = unknown("𝔼", g), unknown("𝔼", F, mapping(U, 1))
derivative = unknown("D", mapping(t, 1))
unit = unknown("e", i, rows=layers)
gradients = {
    W: unknown(f"∇^{x}", j, *WEIGHTS, rows=d, columns=d) for W, x in ((W_q, "q"), (W_k, "k"))
}


def mean(value):
    """The expectation over a window."""
    return over_inputs(mapping(F, over_outputs(F, mapping(U, value))))


def squared_error(*weights):
    """The layers start from MU, whose slot is empty, and their slot is minus the prediction."""
    return squared_norm(LAST * (outputs(m + 1, *weights, F, M * U) + U))


def moved(sequence, change):
    """The sequence with this added in layer j. ⟨e_j, e_i⟩ is Kronecker's delta."""
    return mapping(i, sequence(i) + inner(unit(j), unit(i)) * change)


def loss_along(weight, change):
    return loss(*(moved(each, change) if each is weight else each for each in WEIGHTS))


def slope(weight, direction):
    """d/dt at 0 of the loss, as one weight of layer j moves in this direction."""
    return derivative(mapping(t, loss_along(weight, t * direction)))


def gradient(weight):
    return gradients[weight](j, *WEIGHTS)


ATTENTION, NOW = H(W_q(ell) * F, W_k(ell) * F), outputs(ell, *WEIGHTS, F, U)
LAYERS = define(
    "the second row of Eq. 7",
    {
        outputs(0, *WEIGHTS, F, U): U,
        outputs(ell + 1, *WEIGHTS, F, U): NOW + r(ell) * ATTENTION * M * NOW,
    },
)
LOSS = define("Eq. 9", {loss(*WEIGHTS): mean(squared_error(*WEIGHTS))})
FACTOR = identity(stacked) + r(ell) * M * ATTENTION.T
PRODUCT = define(
    "the product φ",
    {
        phi(0, *WEIGHTS, F): identity(stacked),
        phi(ell + 1, *WEIGHTS, F): phi(ell, *WEIGHTS, F) * FACTOR,
    },
)

MASK = hypothesis("the mask is an orthogonal projection", equal(M.T, M), equal(M * M, M))
COVARIANCE = hypothesis(
    "𝕂(F) is the second moment of the outputs",
    for_all(
        *(F, A),
        equal(over_outputs(F, mapping(U, squared_norm(A * U))), trace(A * covariance(F) * A.T)),
    ),
)
FRAME = hypothesis(
    "Σ^½ is self-adjoint, and Σ^-½ inverts it",
    equal(root.T, root),
    inverts(frame, root).statement,
    example={frame: root**-1},
)
UNITARY = hypothesis("𝒰 is unitary", unitary(rotation).statement)
CONJUGATE = hypothesis("𝒰_Σ is 𝒰 in the frame of Σ", equal(conjugate, root * rotation * frame))
IN_S = hypothesis(
    "the weights lie in 𝒮",
    for_all(i, equal(W_q(i), b(i) * frame)),
    for_all(i, equal(W_k(i), c(i) * frame)),
    example={W_q: mapping(i, b(i) * frame), W_k: mapping(i, c(i) * frame)},
)
TURNED = root * S * frame * F
SAME_LAW = equal(over_inputs(mapping(F, g(TURNED))), over_inputs(mapping(F, g(F))))
ASSUMPTION_3_4 = hypothesis(
    "Assumption 3.4",
    for_all(S, g, implies(unitary(S).statement, SAME_LAW)),
    for_all(S, F, implies(unitary(S).statement, equal(covariance(TURNED), covariance(F)))),
)
ASSUMPTION_3_5 = hypothesis(
    "Assumption 3.5, for unitary S",
    for_all(S, F1, F2, implies(unitary(S).statement, equal(H(F1, F2), H(S.T * F1, S.T * F2)))),
)
GRADIENT = hypothesis(
    "the loss has the gradients of Def G.2",
    for_all(
        *WEIGHTS, j, R, all_of(*(equal(slope(W, R), inner(gradient(W), R)) for W in gradients))
    ),
)
FINITE = hypothesis("the dimension d is finite and positive", at_most(1, d), invertible(d))


def taken_at(theorem, values, meeting=(), by=()):
    """The theorem at other values of its symbols, where `by` proves the hypotheses in `meeting`."""
    for premise in meeting:
        theorem = discharge(premise, theorem)
    theorem = use(generalise(*values, theorem), *values.values())
    for _ in meeting:
        theorem = use(theorem, given=by)
    return theorem


def for_every(symbol, premise, theorem):
    """The theorem, for every value of the symbol that meets this hypothesis."""
    return generalise(symbol, discharge(premise, theorem))
