"""What replaces Thm 3.6 in infinite dimension: the best single layer, for κ(f, g) = ⟨f, g⟩T.

The columns of F are the context's n inputs, and those of Y are all n + 1 outputs.
"""

import sympy as sp

from ictheory.proof import (
    all_of,
    at_most,
    blocks,
    cite,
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
    sizes,
    squared_norm,
    under,
    unknown,
    use,
)

d, pairs = sizes("d pairs")
n, r, s, t = sp.symbols("n r s t")
Sigma, T, W_q, W_k, A_0, B = operators("Σ, T, W_q, W_k, A₀, B", d, d)
[F], [f] = operators("F", d, pairs), operators("f", d, 1)
X, Y = operators("X, Y", d, (pairs, 1))
v, w = operators("v, w", (pairs, 1), 1)
ONE, Tr, O = identity(d), sp.Trace, sp.ZeroMatrix  # noqa: E741

over_context, over_query = unknown("𝔼", mapping(F, 1)), unknown("𝔼", mapping(f, 1))
over_outputs = unknown("𝔼", X, mapping(Y, 1))
layer = unknown("Z₁", r, W_q, W_k, X, Y, rows=(d, d), columns=(pairs, 1))
loss = unknown("L₁", r, W_q, W_k)

INPUTS, MASK = blocks([F, f]), blocks([identity(pairs), O(pairs, 1)], [O(1, pairs), 0])
START = blocks([X], [Y * MASK])
VALUE = blocks([O(d, d), O(d, d)], [O(d, d), -r * T])
LAYER = define(
    "Eq. 7, with the linear kernel",
    {layer(r, W_q, W_k, X, Y): START + VALUE * START * MASK * (W_k * X).T * (W_q * X)},
)
ERROR = squared_norm(entry(layer(r, W_q, W_k, INPUTS, Y), 2, 2) + entry(Y, 1, 2))
GIVEN_INPUTS = over_outputs(INPUTS, mapping(Y, ERROR))
GIVEN_CONTEXT = over_query(mapping(f, GIVEN_INPUTS))
LOSS = define("Eq. 9, for one layer", {loss(r, W_q, W_k): over_context(mapping(F, GIVEN_CONTEXT))})

SPREAD = (n + 1) * Sigma + Tr(Sigma) * ONE
BEST = define("the best product", {A_0: Tr(T**2) / Tr(T**3) * sp.Inverse(SPREAD)})

COVARIANCES = hypothesis(
    "Σ and T are covariances, and not zero",
    *(at_most(0, each) for each in (Sigma, T, n)),
    invertible(SPREAD),
    invertible(Tr(T**3)),
)
OUTPUTS = hypothesis(
    "the outputs are κ-Gaussian, for κ(f, g) = ⟨f, g⟩T",
    for_all(
        *(X, v, B, w),
        equal(
            over_outputs(X, mapping(Y, inner(Y * v, B * Y * w))), Tr(B * T) * inner(X * v, X * w)
        ),
    ),
)
QUERY = hypothesis(
    "the query has covariance Σ",
    for_all(B, equal(over_query(mapping(f, inner(f, B * f))), Tr(B * Sigma))),
)
MOMENTS = cite(
    "the moments of n independent Gaussian vectors of covariance Σ",
    "Isserlis, Biometrika 12 (1918), 134-139",
    for_all(B, equal(over_context(mapping(F, Tr(B * F * F.T))), n * Tr(B * Sigma))),
    for_all(B, equal(over_context(mapping(F, Tr(B * (F * F.T) ** 2))), n * Tr(B * Sigma * SPREAD))),
)


def _linear(mean, x):
    g, h = (unknown(name, x) for name in "gh")
    combined = mean(mapping(x, s * g(x) + t * h(x)))
    return for_all(s, g, t, h, equal(combined, s * mean(g) + t * mean(h)))


LINEAR = cite(
    "an expectation is linear, and that of 1 is 1",
    "Billingsley, Probability and Measure, §16",
    for_all(X, _linear(lambda g: over_outputs(X, g), Y)),
    _linear(over_context, F),
    equal(over_context(mapping(F, 1)), 1),
)


def _by_linearity(linear, x, first, second, third):
    """The expectation of a sum of three terms, each a factor and a function's value at x."""
    pair = first[0] * first[1] + second[0] * second[1]
    sums = (first, second), ((1, pair), third)
    return [use(linear, a, mapping(x, g), b, mapping(x, h)) for (a, g), (b, h) in sums]


A = r * W_q.T * W_k
SECOND = F * F.T
FORM = Tr(T) * ONE - 2 * Tr(T**2) * A * SECOND + Tr(T**3) * A * SECOND**2 * A.T


@lemma()
def loss_given_the_inputs():
    """Given the inputs, the loss is a quadratic form in the query"""
    last, weights = blocks([O(pairs, 1)], [1]), blocks([F.T * A.T * f], [0])
    forms = [(1, last, ONE, last), (-2, last, T, weights), (1, weights, T**2, weights)]
    terms = [(c, inner(Y * a, b * Y * z)) for c, a, b, z in forms]
    return derive(
        for_all(f, equal(GIVEN_INPUTS, inner(f, FORM * f))),
        LAYER,
        COVARIANCES,
        *_by_linearity(use(parts(LINEAR)[0], INPUTS), Y, *terms),
        *(use(OUTPUTS, INPUTS, *each[1:]) for each in forms),
    )


@lemma()
def loss_is_quadratic():
    """The loss is a quadratic in the product r W_q* W_k"""
    given_context = derive(
        for_all(F, equal(GIVEN_CONTEXT, Tr(FORM * Sigma))),
        under(over_query, loss_given_the_inputs()),
        use(QUERY, FORM),
    )
    once, twice = Sigma * A, A.T * Sigma * A
    terms = (
        (Tr(T) * Tr(Sigma), 1),
        (-2 * Tr(T**2), Tr(once * SECOND)),
        (Tr(T**3), Tr(twice * SECOND**2)),
    )
    value = Tr(T) * Tr(Sigma) - 2 * n * Tr(T**2) * Tr(once * Sigma)
    value += n * Tr(T**3) * Tr(twice * Sigma * SPREAD)
    return derive(
        for_all(r, W_q, W_k, equal(loss(r, W_q, W_k), value)),
        LOSS,
        under(over_context, given_context),
        *_by_linearity(parts(LINEAR)[1], F, *terms),
        parts(LINEAR)[2],
        *map(use, parts(MOMENTS), (once, twice)),
    )


@lemma("thm-3.6")
def best_layer():
    """In any dimension, one linear layer's loss is least where r W_q* W_k = A₀"""
    gap, root = A - A_0, sp.sqrt(Sigma)
    weighted = [inner(x, Sigma * x) for x in (gap * Sigma, gap * root)]
    excess = n * inner(T, T * T) * ((n + 1) * weighted[0] + Tr(Sigma) * weighted[1])
    least = derive(
        for_all(r, W_q, W_k, at_most(loss(1, ONE, A_0), loss(r, W_q, W_k))),
        loss_is_quadratic(),
        BEST,
        COVARIANCES,
        squares=[excess],
    )
    # A₀ is a multiple of Σ⁻¹ only if Σ is a multiple of I, which in the continuum it never is.
    whitens = equal(A_0 * Sigma, s * ONE)
    isotropic = equal((Tr(T**2) / Tr(T**3) - s * (n + 1)) * Sigma, s * Tr(Sigma) * ONE)
    never = for_all(s, implies(whitens, isotropic))
    return derive(all_of(least.statement, never), least, BEST, COVARIANCES)
