"""The training problem of Section 3.4: its notation, its definitions and its hypotheses.

F holds the n + 1 inputs as its columns. U stacks the n + 1 outputs into one vector, so an array of
operators, such as the attention or the mask, is one operator. The weights are sequences.
"""

from ictheory.proof import (
    all_of,
    at_most,
    blocks,
    define,
    delta,
    differentiable,
    discharge,
    equal,
    expectation,
    for_all,
    generalise,
    gradient,
    hypothesis,
    identity,
    implies,
    index,
    inverts,
    kernel,
    mapping,
    operators,
    random_variable,
    scalars,
    sizes,
    squared_norm,
    unitary,
    unknown,
    use,
)

d, columns, stacked = sizes("d n+1 𝒳ⁿ⁺¹")
i, j, ell, m = map(index, "ijℓm")
[t] = scalars("t")
F, F1, F2 = operators("F, F₁, F₂", d, columns)
[U], (M, A) = operators("U", stacked, 1), operators("M, A", stacked, stacked)
root, frame, rotation, conjugate = operators("Σ^½, Σ^-½, 𝒰, 𝒰_Σ", d, d)
S, R, R_k, X = operators("S, R, R′, X", d, d)
r, b, c = (unknown(name, i) for name in "rbc")
W_q, W_k = (unknown(name, i, rows=d, columns=d) for name in ("W_q", "W_k"))
WEIGHTS = r, W_q, W_k
ONE = identity(1).term
LAST = identity(stacked) - M

H = unknown("H̃", F1, F2, rows=stacked, columns=stacked)
covariance = unknown("𝕂", F, rows=stacked, columns=stacked)
outputs = unknown("Ū", ell, *WEIGHTS, F, U, rows=stacked)
phi = unknown("φ", ell, *WEIGHTS, F, rows=stacked, columns=stacked)
error, loss = unknown("err", *WEIGHTS, F, U, rows=stacked), unknown("ℒ", *WEIGHTS)
g = unknown("g", F)
INPUTS = random_variable("F", F)


def over_inputs(function):
    """The mean of a function of the inputs."""
    return expectation(function(INPUTS))


def over_outputs(inputs, function):
    """The mean of a function of the outputs, given these inputs."""
    return expectation(function(random_variable("U", U, given=inputs)))


def mean(value):
    """The expectation over a window."""
    return over_inputs(mapping(F, over_outputs(F, mapping(U, value))))


def squared_error(*weights):
    return squared_norm(error(*weights, F, U))


def moved(sequence, change):
    """The sequence with this added in layer j."""
    return mapping(i, sequence(i) + delta(i, j) * change)


def loss_along(weight, change):
    return loss(*(moved(each, change) if each is weight else each for each in WEIGHTS))


def derivative(function):
    return gradient(t, function(t), at=0)


def slope(weight, direction):
    """d/dt at 0 of the loss, as one weight of layer j moves in this direction."""
    return derivative(mapping(t, loss_along(weight, t * direction)))


def gradient_in(weight):
    """The loss's, in the W_q or W_k of layer j, among all operators."""
    return gradient(X, loss_along(weight, X), at=0)


ATTENTION, NOW = H(W_q(ell) * F, W_k(ell) * F), outputs(ell, *WEIGHTS, F, U)
LAYERS = define(
    "the second row of Eq. 7",
    {
        outputs(0, *WEIGHTS, F, U): U,
        outputs(ell + 1, *WEIGHTS, F, U): NOW + r(ell) * ATTENTION * M * NOW,
    },
)
ERROR = define(
    "the error of the prediction",
    # The layers start from MU, which hides the target. Their last output is minus the prediction.
    {error(*WEIGHTS, F, U): LAST * (outputs(m + 1, *WEIGHTS, F, M * U) + U)},
)
LOSS = define("Eq. 9", {loss(*WEIGHTS): mean(squared_error(*WEIGHTS))})
COVARIANCE = define("𝕂(F)", {covariance(F): over_outputs(F, mapping(U, U * U.T))})
FACTOR = identity(stacked) + r(ell) * M * ATTENTION.T
PRODUCT = define(
    "the product φ",
    {
        phi(0, *WEIGHTS, F): identity(stacked),
        phi(ell + 1, *WEIGHTS, F): phi(ell, *WEIGHTS, F) * FACTOR,
    },
)

MASK = hypothesis("the mask is an orthogonal projection", equal(M.T, M), equal(M * M, M))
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
[LAW_OF_INPUTS] = operators("P_F", d, (columns, columns))
law_of_outputs = unknown("P_U", F, rows=stacked, columns=(1, 1))
"""As `random_variable` names them."""

[ANY_INPUTS], [ANY_OUTPUTS] = operators("F₀", d, columns), operators("U₀", stacked, (1, 1))
[STACKING] = operators("V₀", stacked, columns)
LINEAR = {H: mapping(F1, F2, STACKING * F1.T * F2 * STACKING.T)}
"""An attention that meets Assumption 3.5."""

ASSUMPTION_3_4 = hypothesis(
    "Assumption 3.4",
    for_all(S, g, implies(unitary(S).statement, SAME_LAW)),
    for_all(S, F, implies(unitary(S).statement, equal(covariance(TURNED), covariance(F)))),
    # An exact example's law has two values, and only a line has so few unitaries.
    example={
        d: 1,
        columns: 2,
        stacked: 2,
        m: 1,
        LAW_OF_INPUTS: blocks([ANY_INPUTS, -ANY_INPUTS]),
        law_of_outputs: mapping(F, ANY_OUTPUTS),
        covariance: mapping(F, ANY_OUTPUTS * ANY_OUTPUTS.T / 2),
    },
)
ASSUMPTION_3_5 = hypothesis(
    "Assumption 3.5, for unitary S",
    for_all(S, F1, F2, implies(unitary(S).statement, equal(H(F1, F2), H(S.T * F1, S.T * F2)))),
    example=LINEAR,
)
GRADIENT = hypothesis(
    "the loss has a gradient in each weight",
    for_all(
        *WEIGHTS,
        j,
        all_of(
            differentiable(t, loss_along(r, t), at=0),
            *(differentiable(X, loss_along(W, X), at=0) for W in (W_q, W_k)),
        ),
    ),
)
FINITE = hypothesis("the dimension d is finite and positive", at_most(1, d))


def linked(*equations):
    """From a = b, b = c, …: that the first side equals the last. It takes no mean apart."""
    first, last = equations[0].statement.parts[0], equations[-1].statement.parts[1]
    return kernel.combine(equal(first, last), [kernel.Step(ONE, each, ONE) for each in equations])


def flipped(equation):
    return kernel.combine(
        equal(*equation.statement.parts[::-1]), [kernel.Step(ONE, equation, (-identity(1)).term)]
    )


def at_all_values(theorem):
    """The same theorem, whose means must exist at all values. They are then listed only once."""
    same = hypothesis("the theorem", theorem.statement)
    return use(discharge(same, same), given=[theorem])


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
