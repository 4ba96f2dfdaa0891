"""Thm 3.6, in finite dimension.

Ekeland's principle takes the place of the paper's flow, so no flow has to exist.
"""

from functools import partial

from ictheory.proof import (
    all_of,
    at_most,
    below,
    choose,
    cite,
    derive,
    differentiable,
    discharge,
    equal,
    exists,
    for_all,
    generalise,
    gradient,
    hypothesis,
    implies,
    induct,
    kernel,
    lemma,
    mapping,
    parts,
    scalars,
    squared_norm,
    sum_over,
    together,
    unknown,
    use,
    witness,
)

from .slopes import gradient_is_along_the_root, has_a_slope, represents
from .trace_loss import EQ_9
from .training import (
    GRADIENT,
    IN_S,
    ONE,
    WEIGHTS,
    W_k,
    W_q,
    at_all_values,
    b,
    c,
    d,
    ell,
    flipped,
    for_every,
    frame,
    gradient_in,
    i,
    j,
    loss,
    m,
    moved,
    r,
    root,
    slope,
    t,
    taken_at,
)

epsilon, tolerance, radius = scalars("ε, ε′, ϱ")
POINT, RIVAL = (r, b, c), [unknown(f"{name}′", i) for name in "rbc"]
objective = unknown("g", *POINT)


def in_s(steps, *scales):
    """The weights with these r, b and c."""
    return steps, *(mapping(i, scale(i) * frame) for scale in scales)


LOSS_ON_S = mapping(*POINT, loss(*in_s(*POINT)))


def _is_lower_semicontinuous(g):
    distance = sum((x(i) - y(i)) ** 2 for x, y in zip(RIVAL, POINT, strict=True))
    near = for_all(i, at_most(distance, radius))
    no_drop = for_all(*RIVAL, implies(near, at_most(g(*POINT), g(*RIVAL) + epsilon)))
    found = exists(radius, all_of(below(0, radius), no_drop))
    return for_all(*POINT, epsilon, implies(below(0, epsilon), found))


def _nearly_least(g):
    return for_all(*RIVAL, at_most(g(*POINT), g(*RIVAL) + epsilon))


def _ekeland(g):
    lines = (g(*(moved(x, t) if x is moving else x for x in POINT)) for moving in POINT)
    flat = (
        implies(differentiable(t, line, at=0), at_most(gradient(t, line, at=0) ** 2, epsilon))
        for line in lines
    )
    bounded = for_all(*POINT, at_most(0, g(*POINT)))
    premise = all_of(below(0, epsilon), bounded, _is_lower_semicontinuous(g))
    return implies(premise, exists(*POINT, all_of(_nearly_least(g), for_all(j, all_of(*flat)))))


EKELAND = cite(
    "Ekeland's principle",
    "Ekeland, On the variational principle, J. Math. Anal. Appl. 47 (1974), Thm 1.1",
    for_all(objective, epsilon, _ekeland(objective)),
)
CONTINUOUS = hypothesis(
    "the loss is lower semicontinuous on 𝒮", _is_lower_semicontinuous(LOSS_ON_S)
)

SUMMAND = slope(r, 1) ** 2 + squared_norm(gradient_in(W_q)) + squared_norm(gradient_in(W_k))
SPREAD = squared_norm(root / d)


def eq_12(*weights):
    """Its sum over the layers, at these weights."""
    return mapping(*WEIGHTS, sum_over(j, m + 1, SUMMAND))(*weights)


def _loss_is_not_negative():
    mean = derive(at_most(0, EQ_9.statement.parts[1]))
    anywhere = kernel.combine(
        at_most(0, loss(*WEIGHTS)), [kernel.Step(ONE, flipped(EQ_9), ONE)], [(1, mean)]
    )
    return generalise(*POINT, use(at_all_values(generalise(*WEIGHTS, anywhere)), *in_s(*POINT)))


@lemma("thm-3.6")
def small_slopes_inside_s_suffice():
    """On 𝒮, small slopes in r, b and c make the gradient among all operators small"""
    slopes = slope(r, 1), slope(W_q, frame), slope(W_k, frame)
    small = hypothesis("the slopes are small", *(at_most(s**2, tolerance) for s in slopes))
    sizes = []
    for weight, inside in zip((W_q, W_k), slopes[1:], strict=True):
        along = equal(gradient_in(weight), inside / d * root)
        along = derive(along, represents(weight, frame), gradient_is_along_the_root(weight))
        sizes.append(derive(equal(squared_norm(gradient_in(weight)), inside**2 * SPREAD), along))
    slack = [(tolerance - inside**2) * SPREAD for inside in slopes[1:]]
    bound = at_most(SUMMAND, tolerance * (1 + 2 * SPREAD))
    return discharge(small, derive(bound, small, *sizes, squares=slack))


def _sum_is_small(flat):
    """At Ekeland's point."""
    weights = dict(zip(WEIGHTS, in_s(*POINT), strict=True))
    smooth = parts(use(GRADIENT, *WEIGHTS, j))[0], has_a_slope(W_q, frame), has_a_slope(W_k, frame)
    small = [
        use(bound, given=[taken_at(has_slope, weights)])
        for bound, has_slope in zip(parts(use(flat, j)), smooth, strict=True)
    ]
    each = use(taken_at(small_slopes_inside_s_suffice(), weights, [IN_S]), given=small)
    summand, bound = each.statement.parts
    term = unknown("p", j)
    terms = hypothesis("each term is at most t", for_all(j, at_most(term(j), t)))
    total = induct(for_all(ell, at_most(sum_over(j, ell, term(j)), ell * t)), use(terms, ell))
    values = {term: mapping(j, summand), t: bound}
    return taken_at(use(total, m + 1), values, [terms], [generalise(j, each)])


def _at_the_point(existence, names, proof):
    """`choose`, for several names in turn."""
    if not names:
        return proof(existence)
    return choose(existence, names[0], lambda fact: _at_the_point(fact, names[1:], proof))


def _finer(factor):
    limits = at_most(tolerance, epsilon), at_most(tolerance * factor, epsilon)
    return exists(tolerance, all_of(below(0, tolerance), *limits))


@lemma
def theorem_3_6():
    """For every ε, some point of 𝒮 has a sum in Eq. 12 of at most ε, and is within ε of the best"""
    positive, factor = hypothesis("ε is positive", below(0, epsilon)), (m + 1) * (1 + 2 * SPREAD)
    small, nearly_best = at_most(eq_12(*in_s(*POINT)), epsilon), _nearly_least(LOSS_ON_S)

    def conclude(fine, found):
        low, flat = parts(found)
        total = _sum_is_small(flat)
        within_it = kernel.combine(small, signs=[(1, total), (1, parts(fine)[2])])
        shown = together(within_it, derive(nearly_best, low, parts(fine)[1]))
        for name in POINT[::-1]:
            shown = witness(exists(name, shown.statement), name, shown)
        return shown

    def within(fine):
        premises = [fine, _loss_is_not_negative(), CONTINUOUS]
        found = use(EKELAND, LOSS_ON_S, tolerance, given=premises)
        return _at_the_point(found, POINT, partial(conclude, fine))

    large = hypothesis("t is at least 1", at_most(1, t))
    fine = for_every(t, large, witness(_finer(t), epsilon / t, positive, large))
    fine = use(fine, factor, given=[derive(at_most(1, factor), squares=[m, (m + 1) * SPREAD])])
    return discharge(positive, choose(fine, tolerance, within))
