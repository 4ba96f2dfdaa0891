"""Four theorems on linear attention. Each is whole, and cites nothing."""

from ictheory.proof import (
    all_of,
    at_most,
    below,
    define,
    derive,
    equal,
    expectation,
    for_all,
    gaussian,
    gradient,
    hypothesis,
    identity,
    index,
    induct,
    inner,
    lemma,
    mapping,
    operators,
    scalars,
    sizes,
    squared_norm,
    sum_over,
    tends_to,
    together,
    trace,
    unknown,
    use,
)

d, (i, j, k, n) = sizes("d"), map(index, "ijkn")
ONE, TOKENS = identity(d), hypothesis("there is a token", at_most(1, n))


@lemma
def layers_descend():
    """Layers of linear attention run preconditioned gradient descent"""
    v, q = operators("v, q", d, 1)
    x, y, A = unknown("x", i, rows=d), unknown("y", i), unknown("A", k, rows=d, columns=d)
    z, out, w = unknown("z", k, i), unknown("ŷ", k, q), unknown("w", k, rows=d)

    def attention(query):
        return sum_over(i, n, z(k, i) * inner(query, A(k) * x(i))) / n

    loss = sum_over(i, n, (inner(v, x(i)) - y(i)) ** 2) / (2 * n)
    values = define("the tokens' values", {z(0, j): y(j), z(k + 1, j): z(k, j) - attention(x(j))})
    output = define("the prediction", {out(0, q): 0, out(k + 1, q): out(k, q) + attention(q)})
    descent = define("descent", {w(0): 0, w(k + 1): w(k) - A(k) * gradient(v, loss, at=w(k))})
    predicts = for_all(q, equal(out(k, q), inner(w(k), q)))
    residuals = for_all(j, equal(z(k, j), y(j) - inner(w(k), x(j))))
    return induct(for_all(k, all_of(predicts, residuals)), values, output, descent, TOKENS)


@lemma
def best_weight():
    """The best single layer, for Gaussian inputs and white linear tasks"""
    Sigma, A = operators("Σ, A", d, d)
    x, w, L = gaussian("x", Sigma), gaussian("w", ONE), unknown("L", A)
    prediction = sum_over(i, n, inner(w, x(i)) * inner(x, A * x(i))) / n
    loss = define("the loss", {L(A): expectation((prediction - inner(w, x)) ** 2)})
    law = hypothesis("Σ is a covariance, and not zero", at_most(0, Sigma), below(0, trace(Sigma)))
    S = (n + 1) * Sigma + trace(Sigma) * ONE

    value = trace(Sigma) - 2 * trace(A * Sigma**2) + trace(A.T * Sigma * A * Sigma * S) / n
    quadratic = derive(for_all(A, equal(L(A), value)), loss, law, TOKENS)
    return derive(for_all(A, at_most(L(n * S**-1), L(A))), quadratic, law, TOKENS)


@lemma
def descent_converges():
    """Descent on a strongly convex quadratic converges at the rate (1 − μ/L)ᵏ"""
    [K], (b, u, v), (mu, L) = operators("K", d, d), operators("b, u, v", d, 1), scalars("μ, L")
    x, f = unknown("x", k, rows=d), inner(v, K * v) / 2 - inner(b, v)
    descent = define("descent", {x(0): u, x(k + 1): x(k) - gradient(v, f, at=x(k)) / L})
    spectrum = below(0, mu), at_most(mu, L), at_most(mu * ONE, K), at_most(K, L * ONE)
    given = hypothesis("K lies between μ and L", *spectrum)
    error, M, rho = mapping(k, x(k) - K**-1 * b), ONE - K / L, 1 - mu / L
    size = mapping(k, squared_norm(error(k)))

    step = derive(for_all(k, equal(error(k + 1), M * error(k))), descent, given)
    shrinks = derive(for_all(v, at_most(squared_norm(M * v), rho**2 * squared_norm(v))), given)
    falls = derive(for_all(k, at_most(size(k + 1), rho**2 * size(k))), step, use(shrinks, error(k)))
    rate = induct(for_all(k, at_most(size(k), rho ** (2 * k) * size(0))), falls)
    return together(rate, derive(tends_to(k, x(k), K**-1 * b), rate, given))


@lemma
def residual_is_squared():
    """Newton-Schulz squares its residual at each step"""
    A, B = operators("A, B", d, d)
    X = unknown("X", k, rows=d, columns=d)
    steps = define("Newton-Schulz", {X(0): B, X(k + 1): X(k) * (2 * ONE - A * X(k))})
    return derive(for_all(k, equal(ONE - A * X(k + 1), (ONE - A * X(k)) ** 2)), steps)
