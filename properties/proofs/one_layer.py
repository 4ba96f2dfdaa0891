"""The best single layer in any dimension, for κ(f, g) = ⟨f, g⟩T and a scalar value weight.

The context's inputs and the query are independent Gaussians. Given them, the outputs are
jointly Gaussian: each is a linear image of one Gaussian vector ω.
"""

import numpy as np

from ictheory.proof import (
    all_of,
    at_most,
    below,
    congruent,
    define,
    derive,
    equal,
    expectation,
    for_all,
    gaussian,
    generalise,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    inner,
    invertible,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    sum_over,
    together,
    trace,
    under,
    unknown,
    use,
)

from .training import linked

(d, noise), (i, j, n), (r, s) = sizes("d Ω"), map(index, "ijn"), scalars("r, s")
Sigma, T, W_q, W_k, A_0 = operators("Σ, T, W_q, W_k, A₀", d, d)
x, [y], [C] = unknown("z", i, rows=d), operators("z′", d, 1), operators("C_ω", noise, noise)
f, query, omega = gaussian("f^c", Sigma), gaussian("f^q", Sigma), gaussian("ω", C)
to_output = unknown("Λ_u", x, y, i, rows=d, columns=noise)
to_target = unknown("Λ_u′", x, y, rows=d, columns=noise)
loss, weight = unknown("L₁", r, W_q, W_k), unknown("p", i)
ONE, Tr = identity(d), trace


def attention(inputs, query):
    return mapping(i, r * inner(W_q * query, W_k * inputs(i)))


def error(weights, inputs, query):
    """The prediction less the target, as an operator on ω."""
    context = sum_over(i, n, weights(i) * to_output(inputs, query, i))
    return T * context - to_target(inputs, query)


CONTEXT = mapping(i, f(i))
LOSS = define(
    "Eq. 9, for one layer",
    {
        loss(r, W_q, W_k): expectation(
            squared_norm(error(attention(f, query), CONTEXT, query) * omega)
        )
    },
)
SPREAD = (n + 1) * Sigma + Tr(Sigma) * ONE
BEST = define("the best product", {A_0: Tr(T**2) / Tr(T**3) * SPREAD**-1})

INPUTS = hypothesis("Σ is a covariance, and not zero", at_most(0, Sigma), below(0, Tr(Sigma)))
SMOOTHING = hypothesis("T is a covariance, and not zero", at_most(0, T), below(0, Tr(T**3)))


def white_noise_operator(root):
    """Values for the outputs T^½ W f, where W is a matrix of independent standard Gaussians."""
    return {
        T: root @ root.T,
        C: np.eye(root.size, dtype=int),
        to_output: lambda inputs, _, k: np.kron(root, inputs(k).T),
        to_target: lambda _, query: np.kron(root, query.T),
    }


NOISE = hypothesis("C_ω is a covariance", at_most(0, C))
OUTPUTS = hypothesis(
    "the outputs have the covariance κ(f, g) = ⟨f, g⟩T",
    for_all(
        x, y, i, j, equal(to_output(x, y, i) * C * to_output(x, y, j).T, inner(x(i), x(j)) * T)
    ),
    for_all(x, y, i, equal(to_output(x, y, i) * C * to_target(x, y).T, inner(x(i), y) * T)),
    for_all(x, y, equal(to_target(x, y) * C * to_target(x, y).T, inner(y, y) * T)),
    example=white_noise_operator(np.array([[2, 1], [0, 1]])),
)

EXAMPLES = [{n: 1}, {n: 1, Sigma: [[1, 0], [0, 1]]}]
"""In the second, the best layer does whiten."""

A = r * W_q.T * W_k


@lemma
def error_of_a_combination():
    """The mean squared error of any weighted sum of the smoothed outputs"""
    outputs, inputs = (sum_over(i, n, weight(i) * each) for each in (to_output(x, y, i), x(i)))
    pairs, with_target, of_target = (use(part, x, y) for part in parts(OUTPUTS))
    crosses = (
        equal(outputs * C * to_output(x, y, j).T, inner(inputs, x(j)) * T),
        equal(outputs * C * to_target(x, y).T, inner(inputs, y) * T),
    )
    first = use(induct(for_all(n, crosses[0]), use(pairs, n, j)), n)
    second = use(induct(for_all(n, crosses[1]), use(with_target, n)), n)
    latest = use(generalise(j, first), n), use(pairs, n, n)
    square = equal(outputs * C * outputs.T, squared_norm(inputs) * T)
    square = use(induct(for_all(n, square), *latest, NOISE, SMOOTHING), n)
    gap, [B] = error(weight, x, y), operators("B", d, noise)
    spread = squared_norm(inputs) * T**3 - 2 * inner(inputs, y) * T**2 + inner(y, y) * T
    traces = congruent(Tr(gap * C * gap.T), Tr(spread), square, second, of_target, NOISE, SMOOTHING)
    mean = derive(for_all(B, equal(expectation(squared_norm(B * omega)), Tr(B * C * B.T))), NOISE)
    return generalise(weight, linked(use(mean, gap), traces))


@lemma
def loss_is_quadratic():
    """The loss is a quadratic in the product r W_q* W_k"""
    value = Tr(T) * Tr(Sigma) - 2 * n * Tr(T**2) * Tr(Sigma * A * Sigma)
    value += n * Tr(T**3) * Tr(A.T * Sigma * A * Sigma * SPREAD)
    given = use(error_of_a_combination(), attention(x, y))
    given = under(lambda g: expectation(g(query)), generalise(y, given))
    given = use(generalise(x, given), mapping(i, x(i)))
    mean = under(lambda g: expectation(g(CONTEXT)), generalise(x, given))
    moments = derive(equal(mean.statement.parts[1], value), INPUTS)
    return generalise(r, W_q, W_k, linked(use(parts(LOSS)[0], r, W_q, W_k), mean, moments))


@lemma
def best_layer():
    """In any dimension, one linear layer's loss is least where r W_q* W_k = A₀"""
    bounded = derive(invertible(SPREAD), INPUTS)
    gap, root = A - A_0, sqrt(Sigma)
    weighted = [inner(x, Sigma * x) for x in (gap * Sigma, gap * root)]
    excess = n * Tr(T**3) * ((n + 1) * weighted[0] + Tr(Sigma) * weighted[1])
    losses = loss(1, ONE, A_0), loss(r, W_q, W_k)
    # By this square, no other product does as well, if Σ is injective.
    square = n * Tr(T**3) * Tr(gap.T * Sigma * gap * Sigma * SPREAD)
    least = for_all(r, W_q, W_k, all_of(at_most(*losses), equal(losses[1] - losses[0], square)))
    facts = BEST, bounded, INPUTS, SMOOTHING
    least = derive(least, loss_is_quadratic(), *facts, squares=[excess])
    # A₀ is a multiple of Σ⁻¹ only if Σ is a multiple of I, which in the continuum it never is.
    whitens = equal(A_0 * Sigma, s * ONE)
    isotropic = equal((Tr(T**2) / Tr(T**3) - s * (n + 1)) * Sigma, s * Tr(Sigma) * ONE)
    return together(least, derive(for_all(s, implies(whitens, isotropic)), *facts), bounded)
