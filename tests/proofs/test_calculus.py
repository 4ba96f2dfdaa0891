"""Sums, powers, means and gradients need no hints, and a false variant of each is refuted."""

import pytest

from ictheory.proof import (
    Example,
    ProofError,
    Unproved,
    all_of,
    at_most,
    below,
    choose,
    define,
    delta,
    derive,
    differentiable,
    equal,
    exists,
    exp,
    expectation,
    for_all,
    gaussian,
    gradient,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    inner,
    invertible,
    inverts,
    latex,
    mapping,
    operators,
    random_variable,
    scalars,
    self_adjoint,
    sizes,
    squared_norm,
    sum_over,
    tends_to,
    text,
    trace,
    unknown,
    witness,
)
from ictheory.proof.guards import models_of, require_content
from ictheory.proof.scope import integrable, trace_class

d, p = sizes("d p")
i, j, k, m, n = map(index, "ijkmn")
A, B, S, T = operators("A, B, Σ, T", d, d)
a, b, w = operators("a, b, w", d, 1)
[W], [c], [C] = operators("W", p, d), operators("c", p, 1), operators("C", 2, 2)
s, q = scalars("s, q")
u, v, y = unknown("u", i, rows=d), unknown("v", i, rows=d), unknown("y", i)
M, f = unknown("M", i, rows=d, columns=d), unknown("f", i, j)
x, z, r = gaussian("x", S), gaussian("z", T), random_variable("r", a)
ONE, E, norm = identity(d), expectation, squared_norm


def total(body, variable=i, count=n):
    return sum_over(variable, count, body)


def given(*statements):
    return hypothesis("given", *statements)


GRAM, SCATTER = total(x(i) * x(i).T), total(v(i) * v(i).T)
LATER = random_variable("t", a, given=r)
RESIDUAL = inner(w, v(i)) - y(i)

# The left side, the right side, a wrong right side, and the facts.
EQUATIONS = {
    "a sum is linear": (
        total(s * v(i) + A * u(i)),
        s * total(v(i)) + A * total(u(i)),
        s * total(v(i)) + A.T * total(u(i)),
    ),
    "a sum of a constant": (total(a), n * a, (n + 1) * a),
    "a sum of products": (
        total(inner(a, v(i)) * inner(v(i), b)),
        inner(a, SCATTER * b),
        inner(a, total(v(i))) * inner(total(v(i)), b),
    ),
    "a sum of norms": (total(norm(v(i))), trace(SCATTER), norm(total(v(i)))),
    "a sum of traces": (total(trace(A * M(i))), trace(total(M(i)) * A), trace(total(M(i)) * A.T)),
    "two sums exchanged": (
        total(total(f(i, j), j, m)),
        total(total(f(i, j)), j, m),
        total(total(f(j, i)), j, m),
    ),
    "the square of a sum": (
        norm(total(v(i))),
        total(total(inner(v(i), v(j)), j)),
        total(norm(v(i))),
    ),
    "more factors than can be taken out": (
        total(inner(w, v(i)) ** 3 * inner(v(i), a)),
        inner(total(inner(w, v(i)) ** 3 * v(i)), a),
        inner(total(inner(a, v(i)) ** 3 * v(i)), w),
    ),
    "the sum of the indices": (total(i), n * (n - 1) / 2, n * (n + 1) / 2),
    "a telescope": (total(y(i + 1) - y(i)), y(n) - y(0), y(n + 1) - y(0)),
    "Kronecker's δ": (total(total(delta(i, j) * f(i, j), j)), total(f(i, i)), total(f(i, 0))),
    "three terms": (total(y(i), count=3), y(0) + y(1) + y(2), y(1) + y(2) + y(3)),
    "a sum in two parts": (
        total(y(i), count=m + n),
        total(y(i), count=m) + total(y(m + i)),
        total(y(i), count=m) + total(y(i)),
    ),
    "a fact about a sum": (
        total(norm(v(i) - a)),
        total(norm(v(i))) + n * norm(a),
        total(norm(v(i))) + norm(a),
        given(equal(total(v(i)), 0)),
    ),
    "the geometric sum": ((ONE - A) * total(A**i), ONE - A**n, ONE - A ** (n + 1)),
    "the geometric sum of a number": (
        total(q**i),
        (1 - q**n) / (1 - q),
        1 / (1 - q),
        given(invertible(1 - q)),
    ),
    "exponents add": (A ** (k + m), A**m * A**k, A ** (k * m)),
    "exponents multiply": (A ** (2 * k), (A**2) ** k, 2 * A**k),
    "a power of a product": ((s * A) ** k, s**k * A**k, s * A**k),
    "a power commutes": ((ONE - s * A) ** k * A, A * (ONE - s * A) ** k, A.T * (ONE - s * A) ** k),
    "a symmetric power": ((A**k).T * A, A ** (k + 1), A**k, self_adjoint(A)),
    "the first moment": (E(A * x + a), a, A * a),
    "the second moment": (E(x * x.T), S, S * S),
    "a quadratic form": (E(inner(x, A * x)), trace(A * S), trace(A) * trace(S)),
    "the third moment": (E(inner(x, A * x) * x + a), a, a + S * a),
    "the fourth moment": (
        E(x * x.T * A * x * x.T),
        S * (A + A.T) * S + trace(A * S) * S,
        2 * S * A * S + trace(A * S) * S,
    ),
    "two quadratic forms": (
        E(inner(x, A * x) * inner(x, B * x)),
        trace(A * S) * trace(B * S) + trace(A * S * (B + B.T) * S),
        trace(A * S) * trace(B * S) + 2 * trace(A * S * B * S),
    ),
    "the sixth moment": (E(inner(a, x) ** 6), 15 * inner(a, S * a) ** 3, 9 * inner(a, S * a) ** 3),
    "two vectors": (
        E(norm(x + z) ** 2),
        trace(S + T) ** 2 + 2 * trace((S + T) ** 2),
        trace(S + T) ** 2 + 2 * trace(S * S + T * T),
    ),
    "a covariance that is random": (E(norm(gaussian("z", x * x.T))), trace(S), trace(S * S)),
    "in the plane": (
        E(norm(gaussian("x", C)) ** 2),
        trace(C) ** 2 + 2 * trace(C * C),
        3 * trace(C) ** 2,
    ),
    "on the line": (E(gaussian("g", s) ** 4), 3 * s * s, s * s),
    "the tokens' sum": (E(norm(total(x(i)))), n * trace(S), n * n * trace(S)),
    "the tokens' fourth moment": (
        E(GRAM * A * GRAM),
        n * n * S * A * S + n * S * A.T * S + n * trace(A * S) * S,
        n * n * S * (A + A.T) * S + n * trace(A * S) * S,
    ),
    "a token and the query": (E(total(inner(x(i), x(n)) ** 2)), n * trace(S * S), trace(S * S)),
    "the variance": (E(norm(r - E(r))), E(norm(r)) - norm(E(r)), E(norm(r))),
    "a law that varies": (E(inner(a, r + LATER)), inner(a, E(r) + E(LATER)), inner(a, 2 * E(r))),
    "a form of any law": (E(inner(r, A * r)), trace(A * E(r * r.T)), inner(E(r), A * E(r))),
    "a quadratic's gradient": (
        gradient(w, inner(w, A * w) + inner(b, w)),
        (A + A.T) * w + b,
        2 * A * w + b,
    ),
    "a gradient in an operator": (
        gradient(W, norm(W * a - c)),
        2 * (W * a - c) * a.T,
        (W * a - c) * a.T,
    ),
    "a trace's gradient": (gradient(A, trace(A * B)), B.T, B),
    "a quadratic trace's gradient": (
        gradient(A, trace(A.T * S * A * T)),
        S * A * T + S.T * A * T.T,
        2 * S * A * T,
    ),
    "a loss's gradient": (
        gradient(w, total(RESIDUAL**2)),
        2 * total(RESIDUAL * v(i)),
        total(RESIDUAL * v(i)),
    ),
    "a quartic loss's gradient": (
        gradient(w, total(RESIDUAL**4)),
        4 * total(RESIDUAL**3 * v(i)),
        4 * total(RESIDUAL * v(i)),
    ),
    "a risk's gradient": (gradient(w, E(inner(w - a, x) ** 2)), 2 * S * (w - a), 2 * (w - a)),
    "a gradient elsewhere": (gradient(s, q * s**3, at=2 * q), 12 * q**3, 3 * q * s**2),
    "a second gradient": (
        gradient(w, inner(gradient(w, inner(w, A * w)), b)),
        (A + A.T) * b,
        2 * A * b,
    ),
}
# The statement, a false one, and the facts.
STATEMENTS = {
    "a sum of squares": (at_most(0, SCATTER), at_most(0, total(u(i) * v(i).T + v(i) * u(i).T))),
    "term by term": (
        at_most(total(2 * inner(u(i), v(i))), total(norm(u(i))) + total(norm(v(i)))),
        at_most(total(norm(u(i))), total(norm(v(i)))),
    ),
    "the square of a mean": (
        at_most(norm(total(v(i))), n * total(norm(v(i)))),
        at_most(n * total(norm(v(i))), norm(total(v(i)))),
    ),
    "Jensen": (at_most(norm(E(r)), E(norm(r))), at_most(E(norm(r)), norm(E(r)))),
    "ridge": (invertible(SCATTER + s * ONE), at_most(SCATTER, s * ONE), given(below(0, s))),
    "powers fall": (
        at_most(q ** (k + 1), q**k),
        at_most(q**k, q ** (k + 1)),
        given(at_most(0, q), at_most(q, 1)),
    ),
    "a positive power": (at_most(0, A**k), at_most(A**k, A ** (k + 1)), given(at_most(0, A))),
}
CASES = STATEMENTS | {
    name: (equal(left, right), equal(left, wrong), *facts)
    for name, (left, right, wrong, *facts) in EQUATIONS.items()
}


@pytest.mark.parametrize("name", CASES)
def test_it_is_proved_and_holds_at_a_model(name):
    true, _, *facts = CASES[name]
    theorem = derive(true, *facts)
    assert theorem.statement is true
    require_content(theorem, name, whole=True)
    assert all(example.holds(true) for example in models_of(theorem, name, [{}], 0, 2))


@pytest.mark.parametrize("name", CASES)
def test_its_false_variant_is_refuted(name):
    _, false, *facts = CASES[name]
    with pytest.raises(Unproved, match="is false at") as refusal:
        derive(false, *facts)
    assert refusal.value.counterexample.statement is false


@pytest.mark.parametrize("relation", [equal, at_most])
def test_a_fact_about_the_terms_below_n_is_enough(relation):
    each = given(for_all(i, implies(below(i, n), relation(y(i), s))))
    assert derive(relation(total(y(i)), n * s), each).assumptions == each.assumptions
    with pytest.raises(Unproved):
        derive(relation(total(y(i), count=n + 1), (n + 1) * s), each)


def test_the_conditions_are_shown_and_no_more():
    fourth = derive(CASES["the tokens' fourth moment"][0])
    assert [(a.name, a.statement) for a in fourth.assumptions] == [
        ("Σ is a covariance", at_most(0, S))
    ]
    assert (trace_class(fourth), integrable(fourth)) == ([S.term], [])
    assert "[needs to exist: 𝔼_{x ∼ P_r}[‖x‖²]]" in text(derive(CASES["the variance"][0]))
    assert trace_class(derive(CASES["a trace's gradient"][0])) == [B.term]
    for name in ("a sum of norms", "a gradient in an operator"):
        assert derive(CASES[name][0]).scope == "any"
    assert derive(equal(E(norm(gaussian("x", ONE))), d)).scope == "finite"


def test_what_is_not_positive_is_no_covariance():
    with pytest.raises(Unproved, match="do not show that the covariance −1 is positive"):
        derive(equal(E(gaussian("g", -1) ** 2), -1))


def test_only_a_polynomial_is_differentiable_unasked():
    assert derive(differentiable(w, inner(w, A * w))).assumptions == ()
    with pytest.raises(Unproved, match="Assume that it is `differentiable`"):
        derive(differentiable(s, abs(s)))
    with pytest.raises(Unproved):
        derive(equal(gradient(s, exp(s)), 0))


def test_momentum_in_two_steps_is_momentum_with_a_velocity():
    ball, at, speed = (unknown(name, k, rows=d) for name in ("h", "w", "p"))
    last = ball(k + 1) - s * A * ball(k + 1) + q * (ball(k + 1) - ball(k))
    heavy = define("the heavy ball", {ball(0): a, ball(1): a - s * A * a, ball(k + 2): last})
    velocity = {speed(0): 0, speed(k + 1): q * speed(k) - s * A * at(k)}
    pair = define("momentum", velocity | {at(0): a, at(k + 1): at(k) + speed(k + 1)})
    same = induct(for_all(k, equal(ball(k), at(k))), heavy, pair)
    example = Example({}, same.assumptions)
    assert (example(ball(5)) == example(at(5))).all()


def test_a_failed_induction_names_its_case():
    doubling = define("doubling", {y(0): 1, y(k + 1): 2 * y(k)})
    with pytest.raises(Unproved, match=r"is false at .* The base, at k = 0, is not proved"):
        induct(for_all(k, equal(y(k), 3 * 2**k)), doubling)
    with pytest.raises(Unproved, match=r"is false at .* The step, from k to k \+ 1, is not proved"):
        induct(for_all(k, equal(y(k), k + 1)), doubling)


def test_existence():
    solvable, rich = exists(w, equal(A * w, b)), given(invertible(A))
    assert witness(solvable, A**-1 * b, rich).statement is solvable
    assert derive(exists(k, equal(k, n + 1))).assumptions == ()
    with pytest.raises(Unproved):
        derive(solvable)
    further = exists(a, equal(B * A * a, B * b))
    assert derive(further, given(solvable)).statement is further
    assert choose(given(solvable), w, lambda fact: witness(further, w, fact)).statement is further
    with pytest.raises(ProofError, match="speaks of what was chosen"):
        choose(given(solvable), w, lambda fact: fact)


@pytest.mark.parametrize(
    ("write", "message"),
    [
        (lambda: sum_over(i, d, 1), "d is no index"),
        (lambda: sum_over(i, n - 1, 1), "nothing subtracted"),
        (lambda: sum_over(s, n, s), "Give a symbol from `index`"),
        (lambda: sum_over(i, i, 1), "Rename one"),
        (lambda: total(gaussian("x", M(i))), "its covariance varies with i"),
        (lambda: gaussian("x", W), "not square"),
        (lambda: r(0), "Only a Gaussian has copies"),
        (lambda: tends_to(k, y, 0), "Give its term"),
        (lambda: define("half", {y(k + 1): 1}), "both a base and a step"),
        (lambda: gradient(w, A * w), "Only a scalar has a gradient"),
        (lambda: gradient(A * w, norm(w)), "cannot be the variable"),
        (lambda: gradient(w, norm(w), at=c), "Check the sizes"),
        (lambda: tends_to(k, y(k), y(k + 1)), "must not vary with k"),
        (lambda: tends_to(k, x(k), 0), "is random"),
        (lambda: define("image", {a: A * x}), "one value of the random x"),
        (lambda: given(at_most(norm(x), 1)), "one value of the random x"),
    ],
)
def test_what_would_mislead_is_refused(write, message):
    with pytest.raises(ProofError, match=message):
        write()


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (total(y(i)) * s + total(y(i) + 1), "(∑_{i < n} y_i) s + ∑_{i < n} (y_i + 1)"),
        (A ** (2 * k + m + 1) * A**k, "A^(2 k + m + 1) A^k"),
        (f(k * (m + n), j), "f_{k (m + n), j}"),
        (E(inner(x(i), x)), "𝔼_{x_0, x_1, … ∼ 𝒩(0, Σ); x ∼ 𝒩(0, Σ)}[⟨x_i, x⟩]"),
        (gradient(w, norm(w), at=b), "∇_{w}(‖w‖²)|_{w = b}"),
        (all_of(tends_to(k, A**k, 0), below(0, s)), "(A^k → 0 as k → ∞), 0 < s"),
        (for_all(s, exists(k, at_most(s, k))), "∀ s: ∃ k: s ≤ k"),
        (differentiable(s, abs(s)), "∇_{s}(Abs(s)) exists"),
    ],
)
def test_it_reads_as_it_was_written(written, shown):
    assert text(written) == shown
    assert latex(written).count("{") == latex(written).count("}")


def established(statement, *facts):
    require_content(derive(statement, *facts), "It", whole=True)


RESOLVENT = inverts(B, A + s * ONE)
[x_0], [x_i] = operators("x_0", d, 1), operators("x_i", d, 1)


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: derive(equal(gradient(s, inner(a, B * a)), 0), RESOLVENT), "one fixed s"),
        (lambda: derive(equal(gradient(w, norm(b)), 0), given(equal(A * w, b))), "one fixed w"),
        (lambda: derive(implies(equal(b, A * w), equal(gradient(w, norm(b)), 0))), "one fixed w"),
        (lambda: derive(implies(equal(s, i), equal(total(s), n * i))), "one fixed i"),
        (lambda: derive(at_most(0, total(y(i))), given(at_most(0, y(i)))), "Assume it for all"),
        (lambda: established(equal(E(x(0) * x_0.T), 0)), "printed as x_0"),
        (lambda: established(equal(E(inner(x(i), x_i)), 0)), "printed as x_i"),
        (lambda: established(equal(sum_over(index("d"), n, d), n * d)), "a number and a size"),
        (lambda: established(equal(E(inner(x(0), gaussian("x_0", S))), 0)), "printed as x_0"),
        (lambda: established(equal(mapping(n, total(1))(i), i)), "printed as i"),
        (lambda: mapping(S, x * x.T), "its covariance varies with Σ"),
        (lambda: derive(at_most(0, norm(operators("\x001", d, d)[0]))), "kept for a placeholder"),
    ],
)
def test_a_dependence_or_a_name_that_would_be_misread_is_refused(attempt, message):
    with pytest.raises(ProofError, match=message):
        attempt()


def test_a_fact_about_the_point_of_a_gradient_is_used():
    established(equal(gradient(w, norm(A * w - b)), 0), given(equal(A.T * (A * w - b), 0)))
