"""What replaces Thm 3.6 in infinite dimension: the best single layer, for κ(f, g) = ⟨f, g⟩T.

The columns of F are the context's n inputs, and those of Y are all n + 1 outputs.
"""

from ictheory.proof import (
    all_of,
    at_most,
    blocks,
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
    scalars,
    sizes,
    sqrt,
    squared_norm,
    together,
    trace,
    under,
    unknown,
    use,
    zero,
)

d, pairs = sizes("d pairs")
n, r, s = scalars("n, r, s")
Sigma, T, W_q, W_k, A_0, B, C = operators("Σ, T, W_q, W_k, A₀, B, C", d, d)
[F], [f] = operators("F", d, pairs), operators("f", d, 1)
X, Y = operators("X, Y", d, (pairs, 1))
v, w = operators("v, w", (pairs, 1), 1)
ONE, Tr, O = identity(d), trace, zero  # noqa: E741

over_context, over_query = unknown("𝔼", mapping(F, 1)), unknown("𝔼", mapping(f, 1))
over_outputs = unknown("𝔼", X, mapping(Y, 1))
layer = unknown("Z₁", r, W_q, W_k, X, Y, rows=(d, d), columns=(pairs, 1))
loss = unknown("L₁", r, W_q, W_k)

INPUTS, MASK = blocks([F, f]), blocks([identity(pairs), O(pairs, 1)], [O(1, pairs), 0])
START = blocks([X], [Y * MASK])
VALUE = blocks([O(d, d), O(d, d)], [O(d, d), -r * T])
LAYER = define(
    "Eq. 7 with the linear kernel, whose factor T is written beside −r",
    {layer(r, W_q, W_k, X, Y): START + VALUE * START * MASK * (W_k * X).T * (W_q * X)},
)
ERROR = squared_norm(entry(layer(r, W_q, W_k, INPUTS, Y), 2, 2) + entry(Y, 1, 2))
GIVEN_INPUTS = over_outputs(INPUTS, mapping(Y, ERROR))
GIVEN_CONTEXT = over_query(mapping(f, GIVEN_INPUTS))
LOSS = define("Eq. 9, for one layer", {loss(r, W_q, W_k): over_context(mapping(F, GIVEN_CONTEXT))})

SPREAD = (n + 1) * Sigma + Tr(Sigma) * ONE
BEST = define("the best product", {A_0: Tr(T**2) / Tr(T**3) * SPREAD**-1})

COVARIANCES = hypothesis(
    "Σ and T are covariances, and not zero",
    *(at_most(0, each) for each in (Sigma, T, n)),
    invertible(SPREAD),
    invertible(Tr(T**3)),
)
OUTPUTS = hypothesis(
    "the outputs have the covariance κ(f, g) = ⟨f, g⟩T",
    for_all(
        *(X, B, v, C, w),
        equal(
            over_outputs(X, mapping(Y, squared_norm(B * Y * v + C * Y * w))),
            sum(
                Tr(first.T * second * T) * inner(X * a, X * b)
                for first, a in ((B, v), (C, w))
                for second, b in ((B, v), (C, w))
            ),
        ),
    ),
)
QUERY = hypothesis(
    "the query has covariance Σ",
    for_all(B, equal(over_query(mapping(f, inner(f, B * f))), Tr(B * Sigma))),
)
SECOND = F * F.T
MOMENTS = hypothesis(
    "the context's inputs have the moments of n independent Gaussians of covariance Σ",
    for_all(
        *(s, B, C),
        equal(
            over_context(mapping(F, s + Tr(B * SECOND) + Tr(C * SECOND**2))),
            s + n * Tr(B * Sigma) + n * Tr(C * Sigma * SPREAD),
        ),
    ),
)

A = r * W_q.T * W_k
FORM = Tr(T) * ONE - 2 * Tr(T**2) * A * SECOND + Tr(T**3) * A * SECOND**2 * A.T


@lemma
def loss_given_the_inputs():
    """Given the inputs, the loss is a quadratic form in the query"""
    last, weights = blocks([O(pairs, 1)], [1]), blocks([F.T * A.T * f], [0])
    moment = use(OUTPUTS, INPUTS, ONE, last, -T, weights)
    return derive(for_all(f, equal(GIVEN_INPUTS, inner(f, FORM * f))), LAYER, COVARIANCES, moment)


@lemma
def loss_is_quadratic():
    """The loss is a quadratic in the product r W_q* W_k"""
    given_context = derive(
        for_all(F, equal(GIVEN_CONTEXT, Tr(FORM * Sigma))),
        under(over_query, loss_given_the_inputs()),
        use(QUERY, FORM),
    )
    once, twice = Sigma * A, A.T * Sigma * A
    moment = use(MOMENTS, Tr(T) * Tr(Sigma), -2 * Tr(T**2) * once, Tr(T**3) * twice)
    value = Tr(T) * Tr(Sigma) - 2 * n * Tr(T**2) * Tr(once * Sigma)
    value += n * Tr(T**3) * Tr(twice * Sigma * SPREAD)
    return derive(
        for_all(r, W_q, W_k, equal(loss(r, W_q, W_k), value)),
        LOSS,
        under(over_context, given_context),
        moment,
    )


@lemma
def best_layer():
    """In any dimension, one linear layer's loss is least where r W_q* W_k = A₀"""
    gap, root = A - A_0, sqrt(Sigma)
    weighted = [inner(x, Sigma * x) for x in (gap * Sigma, gap * root)]
    excess = n * inner(T, T * T) * ((n + 1) * weighted[0] + Tr(Sigma) * weighted[1])
    losses = loss(1, ONE, A_0), loss(r, W_q, W_k)
    # By this square, no other product does as well, if Σ is injective.
    square = n * Tr(T**3) * Tr(gap.T * Sigma * gap * Sigma * SPREAD)
    least = for_all(r, W_q, W_k, all_of(at_most(*losses), equal(losses[1] - losses[0], square)))
    least = derive(least, loss_is_quadratic(), BEST, COVARIANCES, squares=[excess])
    # A₀ is a multiple of Σ⁻¹ only if Σ is a multiple of I, which in the continuum it never is.
    whitens = equal(A_0 * Sigma, s * ONE)
    isotropic = equal((Tr(T**2) / Tr(T**3) - s * (n + 1)) * Sigma, s * Tr(Sigma) * ONE)
    never = derive(for_all(s, implies(whitens, isotropic)), BEST, COVARIANCES)
    return together(least, never)
