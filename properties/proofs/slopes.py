"""Prop G.6 and the 𝒮-flow, in finite dimension.

Schur's lemma takes the place of the paper's mean over rotations.
"""

from ictheory.proof import (
    at_most,
    choose,
    cite,
    congruent,
    derive,
    differentiable,
    discharge,
    equal,
    for_all,
    generalise,
    gradient,
    hypothesis,
    identity,
    implies,
    inner,
    kernel,
    lemma,
    mapping,
    parts,
    scalars,
    squared_norm,
    together,
    trace,
    under,
    unknown,
    use,
    vanishes,
    witness,
)

from .rotation import loss_along_turned_directions, turned
from .training import (
    CONJUGATE,
    FINITE,
    FRAME,
    GRADIENT,
    UNITARY,
    WEIGHTS,
    R,
    R_k,
    W_k,
    W_q,
    X,
    conjugate,
    d,
    derivative,
    for_every,
    frame,
    gradient_in,
    j,
    loss_along,
    root,
    rotation,
    slope,
    t,
    taken_at,
)

h, epsilon, radius = scalars("h, ε, δ")


def _commutes(operator):
    return for_all(
        rotation, implies(UNITARY.statement, equal(rotation * operator, operator * rotation))
    )


SCHUR = cite(
    "Schur's lemma",
    "Serre, Linear Representations of Finite Groups, §2.2, for the signed permutations",
    for_all(R, implies(_commutes(R), equal(d * R, trace(R) * identity(d)))),
)


@lemma("prop-g.6")
def slope_from_the_gradient():
    """A function with a gradient has the slope ⟨∇g, R⟩ along R"""
    g = unknown("g", X)
    smooth, line = hypothesis("g has a gradient", differentiable(X, g(X), at=0)), g(t * R)
    value = inner(gradient(X, g(X), at=0), R)
    along = use(smooth, h * R)
    is_slope = derive(differentiable(t, line, at=0, value=value), generalise(h, along))
    same = use(kernel.law("gradient", t.term.type), mapping(t, line), 0, value, given=[is_slope])
    # The radius that serves for the value ⟨∇g, R⟩ serves for the slope, which equals it.
    goal = differentiable(t, line, at=0)
    positive, near = goal.parts[1].parts[1].parts
    positive = hypothesis("ε is positive", positive)
    found = choose(
        use(along, epsilon, given=[positive]),
        radius,
        lambda fact: witness(near, radius, fact, same),
    )
    exists = derive(goal, generalise(h, epsilon, discharge(positive, found)))
    return generalise(g, R, discharge(smooth, together(exists, same)))


def _slope_along(weight, direction):
    smooth = parts(use(GRADIENT, *WEIGHTS, j))[1 if weight is W_q else 2]
    function = mapping(X, loss_along(weight, X))
    return parts(use(slope_from_the_gradient(), function, direction, given=[smooth]))


def has_a_slope(weight, direction):
    return _slope_along(weight, direction)[0]


def represents(weight, direction):
    """The slope along this direction is its inner product with the gradient."""
    return _slope_along(weight, direction)[1]


@lemma("prop-g.6")
def gradient_is_along_the_root(weight):
    """On 𝒮, the gradient among all operators is a multiple of Σ^½"""
    found = gradient_in(weight)
    both = taken_at(loss_along_turned_directions(), {R_k: 0} if weight is W_q else {R: 0, R_k: R})
    sides = [loss_along(weight, t * direction) for direction in (R, turned(R))]
    alone = map(congruent, sides, both.statement.parts)
    slopes = under(derivative, derive(for_all(t, equal(*sides)), both, *alone))
    products = equal(inner(found, R), inner(found, turned(R)))
    same = derive(products, slopes, *(represents(weight, x) for x in (R, turned(R))))
    gap = found - rotation * found * conjugate.T
    fixed = vanishes(gap, taken_at(same, {R: gap}))
    white = found * frame
    commutes = derive(equal(rotation * white, white * rotation), fixed, CONJUGATE, FRAME, UNITARY)
    commutes = taken_at(commutes, {conjugate: root * rotation * frame}, [CONJUGATE])
    scalar = use(SCHUR, white, given=[for_every(rotation, UNITARY, commutes)])
    return derive(equal(found, inner(found, frame) / d * root), scalar, FRAME, FINITE)


@lemma
def slope_sees_only_the_trace():
    """On 𝒮, the slopes along R and along R̃ are equal, in W_q and in W_k"""
    projected = trace(R * root) / d * frame
    equalities = (
        derive(
            equal(slope(weight, R), slope(weight, projected)),
            *(represents(weight, direction) for direction in (R, projected)),
            *(gradient_is_along_the_root(weight), FRAME, FINITE),
        )
        for weight in (W_q, W_k)
    )
    return together(*equalities)


def velocity(weight):
    """The 𝒮-flow's, with the sign repaired."""
    return -inner(gradient_in(weight), root) * frame


@lemma
def flow_descends():
    """Along the repaired flow, a weight lowers the loss at d times its squared gradient"""
    rates = (
        derive(
            equal(slope(weight, velocity(weight)), -d * squared_norm(gradient_in(weight))),
            represents(weight, velocity(weight)),
            *(gradient_is_along_the_root(weight), FRAME, FINITE),
        )
        for weight in (W_q, W_k)
    )
    return together(*rates)


@lemma
def descent_bound():
    """Each term of Eq. 32, and of Eq. 33, is at most minus the squared gradient"""
    bounds = []
    for weight, rate in zip((W_q, W_k), parts(flow_descends()), strict=True):
        found, size = gradient_in(weight), squared_norm(gradient_in(weight))
        facts = represents(weight, velocity(weight)), rate, FINITE
        statement = at_most(inner(found, velocity(weight)), -size)
        bounds.append(derive(statement, *facts, squares=[(d - 1) * size]))
    return together(*bounds)
