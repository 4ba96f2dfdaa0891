"""In infinite dimension, only F = 0 meets Assumption 3.4, so Thm 3.6 is empty there.

Let g = Σ^-½ F ζ be any whitened input. The assumption gives every direction the same share of
‖g‖², and by Bessel's inequality the shares of orthogonal directions add up to 1 at most.
"""

from ictheory.proof import (
    all_of,
    at_most,
    derive,
    discharge,
    equal,
    for_all,
    generalise,
    hypothesis,
    identity,
    implies,
    index,
    inner,
    kernel,
    lemma,
    mapping,
    operators,
    parts,
    squared_norm,
    sum_over,
    under,
    unitary,
    unknown,
    use,
)
from ictheory.proof.library.sums import sum_of_equal_terms

from .invariance import ROTATES
from .training import (
    ASSUMPTION_3_4,
    FRAME,
    TURNED,
    F,
    S,
    columns,
    d,
    delta,
    flipped,
    for_every,
    frame,
    i,
    j,
    linked,
    over_inputs,
    t,
)

N, (w, x), [zeta] = index("N"), operators("w, x", d, 1), operators("ζ", columns, 1)
turn, e = unknown("𝒱", i, rows=d, columns=d), unknown("e", i, rows=d)


def _inside(k):
    return hypothesis(f"{k} < N", at_most(k + 1, N))


def _among(k, statement):
    return for_all(k, implies(_inside(k).statement, statement))


def _termwise(k, left, right, fact):
    """Two sums over k < N are equal, because this fact makes their terms equal."""
    each = for_every(k, _inside(k), derive(equal(left, right), fact))
    return use(sum_of_equal_terms(1, 1), mapping(k, left), mapping(k, right), N, given=[each])


def _are_orthogonal(vectors):
    return _among(j, _among(i, equal(inner(vectors(i), vectors(j)), delta(i, j) * inner(w, w))))


IMAGES = mapping(i, turn(i) * w)
TURNS = hypothesis("the 𝒱_i are unitary", for_all(i, unitary(turn(i)).statement))
SHORT = hypothesis("‖w‖ ≤ 1", at_most(inner(w, w), 1))


@lemma("thm-3.6-empty")
def bessel():
    """Bessel's inequality, for orthogonal vectors of one length that is at most 1"""
    apart = hypothesis("they are orthogonal", _are_orthogonal(e))
    shadow, total = (sum_over(i, N, inner(e(i), x) * each) for each in (e(i), inner(e(i), x)))
    row = use(apart, j, given=[_inside(j)])
    picked = _termwise(
        i,
        inner(e(i), x) * inner(e(i), e(j)),
        delta(i, j) * inner(w, w) * inner(e(i), x),
        use(row, i, given=[_inside(i)]),
    )
    picked = derive(equal(inner(shadow, e(j)), inner(w, w) * inner(e(j), x)), picked, _inside(j))
    summed = _termwise(j, *(inner(e(j), x) * side for side in picked.statement.parts), picked)
    squares = [squared_norm(x - shadow), (1 - inner(w, w)) * total]
    bound = derive(at_most(total, inner(x, x)), summed, SHORT, squares=squares)
    return generalise(e, x, discharge(apart, bound))


def _share(direction):
    """The share of g that lies along this direction. The 1 keeps it defined at g = 0."""
    g = frame * F * zeta
    return inner(direction, g) ** 2 / (1 + squared_norm(g))


def mean_share(direction):
    return over_inputs(mapping(F, _share(direction)))


@lemma("thm-3.6-empty")
def directions_share_alike():
    """By Assumption 3.4, a direction and its image under a unitary have one mean share"""
    same_law = use(parts(ASSUMPTION_3_4)[0], S, mapping(F, _share(S * w)), given=[ROTATES])
    turned = mapping(F, _share(S * w))(TURNED)
    same = under(over_inputs, derive(for_all(F, equal(turned, _share(w))), FRAME, ROTATES))
    return for_every(S, ROTATES, linked(flipped(same_law), same))


@lemma("thm-3.6-empty")
def equal_shares_are_small():
    """If N shares add up to 1 at most, and have one mean, that is at most 1/N"""
    share = unknown("p", i, F)
    total = mapping(F, sum_over(i, N, share(i, F)))
    given = hypothesis(
        "the shares are equal, and add up to 1 at most",
        for_all(F, at_most(total(F), 1)),
        for_all(i, equal(over_inputs(mapping(F, share(i, F))), t)),
    )
    mean = derive(at_most(over_inputs(total), 1), parts(given)[0])
    alike = under(lambda term: sum_over(i, N, term(i)), parts(given)[1])
    return generalise(share, t, discharge(given, derive(at_most(N * t, 1), mean, alike)))


@lemma
def swap_is_unitary():
    """A unitary takes a unit vector to any other that is orthogonal to it"""
    swap = identity(d) - (w - x) * (w - x).T
    orthonormal = equal(inner(w, w), 1), equal(inner(x, x), 1), equal(inner(w, x), 0)
    given = hypothesis("w and x are orthonormal", *orthonormal, example={w: [1, 0], x: [0, 1]})
    return derive(all_of(unitary(swap).statement, equal(swap * w, x)), given)


@lemma
def share_is_at_most_one_in_n():
    """If w has N orthogonal images under unitaries, its mean share is at most 1/N"""
    apart = hypothesis("the images are orthogonal", _are_orthogonal(IMAGES))
    g, total = frame * F * zeta, sum_over(i, N, _share(IMAGES(i)))
    squares, weight = use(bessel(), IMAGES, g, given=[apart]), 1 / (1 + squared_norm(g))
    slack = (squared_norm(g) - sum_over(i, N, inner(IMAGES(i), g) ** 2)) * weight
    pointwise = derive(for_all(F, at_most(total, 1)), squares, squares=[slack, weight])
    alike = generalise(i, use(directions_share_alike(), turn(i), given=[use(TURNS, i)]))
    shares = mapping(i, F, _share(IMAGES(i)))
    bound = use(equal_shares_are_small(), shares, mean_share(w), given=[pointwise, alike])
    return for_every(N, apart, bound)


@lemma
def share_is_zero():
    """If w has infinitely many orthogonal images, as in infinite dimension, its mean share is 0"""
    products = equal(inner(IMAGES(i), IMAGES(j)), delta(i, j) * inner(w, w))
    apart = hypothesis("all the images are orthogonal", for_all(i, j, products))
    small = generalise(N, use(share_is_at_most_one_in_n(), N, given=[apart]))
    at_most_zero = use(
        kernel.law("archimedean", mean_share(w).term.shape.target), mean_share(w), given=[small]
    )
    at_least_zero = derive(at_most(0, mean_share(w)))
    return discharge(apart, derive(equal(mean_share(w), 0), at_most_zero, at_least_zero))
