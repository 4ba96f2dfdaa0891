"""Prop G.6 and Thm 3.6, in finite dimension.

Schur's lemma takes the place of the paper's mean over rotations, and Ekeland's principle that of
its flow, so no flow has to exist.
"""

from ictheory.proof import (
    all_of,
    at_most,
    blocks,
    cite,
    congruent,
    define,
    derive,
    entry,
    equal,
    for_all,
    hypothesis,
    identity,
    implies,
    inner,
    invertible,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    squared_norm,
    together,
    trace,
    under,
    unknown,
    use,
    vanishes,
    zero,
)

from .rotation import loss_along_turned_directions, perturbed, turned
from .trace_loss import only_the_outputs_move
from .training import (
    CONJUGATE,
    FINITE,
    FRAME,
    GRADIENT,
    IN_S,
    LOSS,
    UNITARY,
    WEIGHTS,
    F,
    R,
    R_k,
    U,
    W_q,
    b,
    c,
    conjugate,
    d,
    derivative,
    for_every,
    frame,
    g,
    gradient,
    gradients,
    i,
    j,
    layers,
    loss,
    loss_along,
    moved,
    over_inputs,
    over_outputs,
    r,
    root,
    rotation,
    slope,
    squared_error,
    t,
    taken_at,
    unit,
)

[epsilon] = scalars("ε")
theta, step = operators("θ, h", (layers,) * 3, 1)
objective, integrand = unknown("g", theta), unknown("g", U)
differentiable = unknown("χ", objective)
near_best = unknown("θ̂", objective, epsilon, rows=(layers,) * 3)
loss_on_S, partial = unknown("ℒ_𝒮", theta), unknown("∂", j, *WEIGHTS)
FOUND = (unknown("r^ε", i), *(unknown(f"W_{x}^ε", i, rows=d, columns=d) for x in "qk"))
POSITIVE_EPSILON = all_of(at_most(0, epsilon), invertible(epsilon))


def _commutes(operator):
    return for_all(
        rotation, implies(UNITARY.statement, equal(rotation * operator, operator * rotation))
    )


def _keeps_the_sign(expectation, function, x):
    premise = for_all(x, at_most(0, function(x)))
    return for_all(function, implies(premise, at_most(0, expectation(function))))


def _ekeland():
    point = near_best(objective, epsilon)
    smooth, bounded = (
        equal(differentiable(objective), 1),
        for_all(theta, at_most(0, objective(theta))),
    )
    rate = derivative(mapping(t, objective(point + t * step)))
    low = for_all(theta, at_most(objective(point), objective(theta) + epsilon))
    flat = for_all(step, at_most(rate**2, epsilon**2 * squared_norm(step)))
    premise = all_of(smooth, bounded, POSITIVE_EPSILON)
    return for_all(objective, epsilon, implies(premise, all_of(low, flat)))


SCHUR = cite(
    "Schur's lemma",
    "Serre, Linear Representations of Finite Groups, §2.2, for the signed permutations",
    for_all(R, implies(_commutes(R), equal(d * R, trace(R) * identity(d)))),
)
EKELAND = cite(
    "Ekeland's principle",
    "Ekeland, On the variational principle, J. Math. Anal. Appl. 47 (1974), §2",
    _ekeland(),
)
MONOTONE = cite(
    "an expectation is monotone",
    "Billingsley, Probability and Measure, §16",
    _keeps_the_sign(over_inputs, g, F),
    for_all(F, _keeps_the_sign(lambda each: over_outputs(F, each), integrand, U)),
    scope="any",
)


@lemma("prop-g.6")
def gradient_is_along_the_root(weight):
    """On 𝒮, the gradient among all operators is a multiple of Σ^½"""
    found = gradient(weight)
    both = taken_at(loss_along_turned_directions(), {R_k: 0} if weight is W_q else {R: 0, R_k: R})
    sides = [loss_along(weight, t * direction) for direction in (R, turned(R))]
    directions = (R, 0 * R) if weight is W_q else (0 * R, R)
    moves = ([t * x for x in directions], [t * turned(x) for x in directions])
    alone = (
        congruent(side, loss(*perturbed(*move))) for side, move in zip(sides, moves, strict=True)
    )
    slopes = under(derivative, derive(for_all(t, equal(*sides)), both, *alone))
    products = equal(inner(found, R), inner(found, turned(R)))
    same = derive(products, slopes, *(use(GRADIENT, *WEIGHTS, j, x) for x in (R, turned(R))))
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
    return derive(
        all_of(*(equal(slope(weight, R), slope(weight, projected)) for weight in gradients)),
        *(use(GRADIENT, *WEIGHTS, j, direction) for direction in (R, projected)),
        *map(gradient_is_along_the_root, gradients),
        FRAME,
        FINITE,
    )


def velocity(weight):
    """The 𝒮-flow's, with the sign repaired."""
    return -inner(gradient(weight), root) * frame


@lemma
def flow_descends():
    """Along the repaired flow, a weight lowers the loss at d times its squared gradient"""
    rates = (
        derive(
            equal(slope(weight, velocity(weight)), -d * squared_norm(gradient(weight))),
            use(GRADIENT, *WEIGHTS, j, velocity(weight)),
            *(gradient_is_along_the_root(weight), FRAME, FINITE),
        )
        for weight in gradients
    )
    return together(*rates)


@lemma
def descent_bound():
    """Each term of Eq. 32, and of Eq. 33, is at most minus the squared gradient"""
    bounds = (
        derive(
            at_most(inner(gradient(weight), velocity(weight)), -squared_norm(gradient(weight))),
            use(GRADIENT, *WEIGHTS, j, velocity(weight)),
            *(flow_descends(), parts(FINITE)[0]),
            squares=[(d - 1) * squared_norm(gradient(weight))],
        )
        for weight in gradients
    )
    return together(*bounds)


def _scales(point):
    return [mapping(i, inner(unit(i), entry(point, place))) for place in (1, 2, 3)]


def _weights(point):
    steps, *scales = _scales(point)
    return steps, *(mapping(i, scale(i) * frame) for scale in scales)


BEST = near_best(loss_on_S, epsilon)
ON_S = define("the loss on 𝒮", {loss_on_S(theta): loss(*_weights(theta))})
POINT = [
    define(f"the point of 𝒮: its {name}", {found(i): value(i)})
    for name, found, value in zip(("steps", "queries", "keys"), FOUND, _weights(BEST), strict=True)
]
PARTIAL = define("the derivative in a step", {partial(j, *WEIGHTS): slope(r, 1)})
SMOOTH = hypothesis("the loss is differentiable on 𝒮", equal(differentiable(loss_on_S), 1))
EPSILON = hypothesis("ε is positive", POSITIVE_EPSILON)
BASIS = hypothesis("the e_i are unit vectors", for_all(i, equal(squared_norm(unit(i)), 1)))


def _loss_is_not_negative():
    error = squared_error(*WEIGHTS)
    square = derive(for_all(U, at_most(0, error)), squares=[error])
    given = use(parts(MONOTONE)[1], F, mapping(U, error), given=[square])
    given = derive(for_all(F, given.statement), given)
    whole = use(parts(MONOTONE)[0], mapping(F, over_outputs(F, mapping(U, error))), given=[given])
    anywhere = derive(at_most(0, loss(*WEIGHTS)), LOSS, whole)
    at_theta = taken_at(anywhere, dict(zip(WEIGHTS, _weights(theta), strict=True)))
    return derive(for_all(theta, at_most(0, loss_on_S(theta))), ON_S, at_theta)


def _loss_at(point, weights):
    """The loss at this point of 𝒮 is the loss at weights that agree with it layer by layer."""
    same = congruent(loss(*_weights(point)), loss(*weights), *POINT)
    return derive(equal(loss_on_S(point), loss(*weights)), use(parts(ON_S)[0], point), same)


def _flat_inside_s(flat, weight, direction):
    """At the point, the slope in the r, b or c of layer j is at most ε."""
    nothing = zero(layers, 1)
    along = blocks(*([unit(j) if each is weight else nothing] for each in WEIGHTS))
    pairs = zip(WEIGHTS, FOUND, strict=True)
    weights = [moved(found, t * direction) if each is weight else found for each, found in pairs]
    losses = _loss_at(BEST + t * along, weights)
    slopes = under(derivative, derive(for_all(t, losses.statement), losses))
    rate = derivative(mapping(t, loss(*weights)))
    return derive(at_most(rate**2, epsilon**2), use(flat, along), slopes, BASIS)


def _controlled_inside_s(weight):
    """On 𝒮, a small slope inside 𝒮 makes the whole gradient small."""
    found, inside = gradient(weight), slope(weight, frame)
    represents = use(GRADIENT, *WEIGHTS, j, frame)
    rate = derive(
        equal(-inner(found, velocity(weight)), inside**2 * squared_norm(root) / d),
        *(represents, gradient_is_along_the_root(weight), FRAME, FINITE),
    )
    limit = squared_norm(root) / d
    inverse = derive(at_most(0, 1 / d), FINITE, squares=[(d - 1) * (1 / d) ** 2, (1 / d) ** 2])
    small = implies(
        at_most(inside**2, epsilon**2), at_most(squared_norm(found), epsilon**2 * limit)
    )
    slack = (epsilon**2 - inside**2) * limit
    return derive(small, rate, descent_bound(), inverse, squares=[slack])


@lemma
def nearly_best_and_nearly_stationary():
    """A point of 𝒮 is within ε of the best, and its gradient among all operators is of order ε"""
    premises = [SMOOTH, _loss_is_not_negative(), EPSILON]
    low, flat = parts(use(EKELAND, loss_on_S, epsilon, given=premises))
    nearly_best = for_all(theta, at_most(loss(*FOUND), loss_on_S(theta) + epsilon))
    bounds = [derive(nearly_best, low, _loss_at(BEST, FOUND))]
    in_the_step = at_most(partial(j, *FOUND) ** 2, epsilon**2)
    bounds.append(derive(for_all(j, in_the_step), PARTIAL, _flat_inside_s(flat, r, 1)))
    point = dict(zip((*WEIGHTS, b, c), (*FOUND, *_scales(BEST)[1:]), strict=True))
    for weight in gradients:
        controlled = taken_at(_controlled_inside_s(weight), point, [IN_S], POINT)
        small = use(controlled, given=[_flat_inside_s(flat, weight, frame)])
        bounds.append(derive(for_all(j, small.statement), small))
    return together(*bounds, only_the_outputs_move())
