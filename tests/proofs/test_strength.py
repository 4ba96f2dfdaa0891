"""The classical identities follow from natural hypotheses, and their false variants do not."""

import pytest
import sympy as sp

from ictheory.proof import (
    Fact,
    Unproved,
    all_of,
    at_most,
    blocks,
    define,
    derive,
    equal,
    for_all,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    inner,
    invertible,
    inverts,
    kernel,
    mapping,
    operators,
    self_adjoint,
    sizes,
    squared_norm,
    text,
    unitary,
    unknown,
    use,
    vanishes,
)
from ictheory.proof.notation import read
from ictheory.proof.scope import trace_class

d, n, k = sizes("d n k")
A, B, P, R, S, A_inv = operators("A, B, P, R, S, A⁻¹", d, d)
C, D, Q, C_inv = operators("C, D, Q, C⁻¹", n, n)
(U, J), (V, X, Y) = operators("U, J", d, n), operators("V, X, Y", n, d)
x, y, z = operators("x, y, z", d, 1)
lam, mu = sp.symbols("λ μ")
m = index("m")
I_d, I_n, Tr = identity(d), identity(n), sp.Trace

PUSH = inverts(P, I_d + U * V), inverts(Q, I_n + V * U)
WOODBURY = inverts(A_inv, A), inverts(C_inv, C), inverts(Q, C_inv + V * A_inv * U)
WOODBURY += (inverts(P, A + U * C * V),)
RESOLVENTS = inverts(R, lam * I_d - A), inverts(S, mu * I_d - A)
PERTURBED = inverts(R, lam * I_d - A), inverts(S, lam * I_d - B)
SCHUR = inverts(A_inv, A), inverts(Q, D - V * A_inv * U)
WHOLE = blocks([A, U], [V, D])


def by_schur(sign):
    corner = A_inv + sign * A_inv * U * Q * V * A_inv
    return blocks([corner, -A_inv * U * Q], [-Q * V * A_inv, Q])


def penrose(plus, a):
    equations = {a * plus * a: a, plus * a * plus: plus}
    return Fact(
        f"{plus} is a pseudoinverse", equations | {(a * plus).T: a * plus, (plus * a).T: plus * a}
    )


[G] = operators("G", n, n)
power, total = (unknown(name, m, rows=d, columns=d) for name in "PS")
POWERS = define("powers", {power(0): I_d, power(m + 1): power(m) * (I_d - A)})
SUMS = define("sums", {total(0): 0, total(m + 1): total(m) + power(m)})
SHERMAN = inverts(A_inv, A), hypothesis("pivot", invertible(1 + inner(y, A_inv * x)))
RANK_ONE = A_inv * x * y.T * A_inv / (1 + inner(y, A_inv * x))

# name: (what is true, a false variant, the facts)
IDENTITIES = {
    "push-through": (equal(P * U, U * Q), equal(P * U, U * Q.T), PUSH),
    "Woodbury": (
        equal(P, A_inv - A_inv * U * Q * V * A_inv),
        equal(P, A_inv + A_inv * U * Q * V * A_inv),
        WOODBURY,
    ),
    "Sherman-Morrison": (
        equal((A + x * y.T) * (A_inv - RANK_ONE), I_d),
        equal((A + y * x.T) * (A_inv - RANK_ONE), I_d),
        SHERMAN,
    ),
    "first resolvent": (
        equal(R - S, (mu - lam) * R * S),
        equal(R - S, (lam - mu) * R * S),
        RESOLVENTS,
    ),
    "resolvents commute": (equal(R * S, S * R), equal(R * S, S * R.T), RESOLVENTS),
    "second resolvent": (equal(R - S, R * (A - B) * S), equal(R - S, R * S * (A - B)), PERTURBED),
    "Schur complement": (
        all_of(*(equal(p, identity(d, n)) for p in (WHOLE * by_schur(1), by_schur(1) * WHOLE))),
        equal(WHOLE * by_schur(-1), identity(d, n)),
        SCHUR,
    ),
    "one pseudoinverse": (equal(X, Y), equal(X * U, I_n), (penrose(X, U), penrose(Y, U))),
    "its adjoint": (equal(J, X.T), equal(J, U), (penrose(X, U), penrose(J, U.T))),
    "its pseudoinverse": (equal(J, U), equal(J, X.T), (penrose(X, U), penrose(J, X))),
    "its normal equations": (equal(U.T * U * X, U.T), equal(U.T * U * X, X), [penrose(X, U)]),
    "by the Gram operator": (
        equal(X, G * U.T),
        equal(X, U.T),
        (penrose(X, U), penrose(G, U.T * U)),
    ),
    "two factors of rank one": (
        equal(Tr(x * x.T * y * y.T), inner(x, y) ** 2),
        equal(Tr(x * x.T * y * y.T), squared_norm(x) * squared_norm(y)),
        (),
    ),
    "one factor of rank one": (
        equal(Tr(A * x * y.T), inner(y, A * x)),
        equal(Tr(A * x * y.T), inner(x, A * y)),
        (),
    ),
    "a symmetric sandwich": (
        equal(inner(x, A * B * A * x), inner(x, A * B.T * A * x)),
        equal(inner(x, A * B * A * y), inner(x, A * B.T * A * y)),
        [self_adjoint(A)],
    ),
    "a rotated trace": (
        equal(Tr(S * A * S.T * S * B * S.T), Tr(B * A)),
        equal(Tr(S * A * S.T * B), Tr(B * A)),
        [unitary(S)],
    ),
    "Cauchy-Schwarz": (
        at_most(inner(x, y) ** 2, squared_norm(x) * squared_norm(y)),
        at_most(inner(x, y), squared_norm(x) * squared_norm(y) / 1000),
        (),
    ),
    "Young": (
        at_most(2 * inner(x, y), squared_norm(x) + squared_norm(y)),
        at_most(squared_norm(x + y), squared_norm(x) + squared_norm(y)),
        (),
    ),
    "a positive form": (
        at_most(2 * inner(x, A * y), inner(x, A * x) + inner(y, A * y)),
        at_most(0, inner(x, A * y)),
        [hypothesis("A is positive", at_most(0, A))],
    ),
    "operator order": (
        at_most(A.T * B + B.T * A, A.T * A + B.T * B),
        at_most(A * B + B * A, A * A + B * B),
        (),
    ),
    "a root": (
        equal((1 + sp.sqrt(2)) ** 2, 3 + 2 * sp.sqrt(2)),
        equal((1 + sp.sqrt(2)) ** 2, 3),
        (),
    ),
    "blocks and an identity": (
        equal(blocks([A, B], [B, A]) + sp.Identity(2 * d), blocks([A + I_d, B], [B, A + I_d])),
        equal(blocks([A, B], [B, A]) + sp.Identity(2 * d), blocks([A, B + I_d], [B + I_d, A])),
        (),
    ),
}


@pytest.mark.parametrize("name", IDENTITIES)
def test_the_identity_is_proved(name):
    true, _, facts = IDENTITIES[name]
    assert derive(true, *facts).statement is true


@pytest.mark.parametrize("name", IDENTITIES)
def test_its_false_variant_has_a_counterexample(name):
    _, false, facts = IDENTITIES[name]
    with pytest.raises(Unproved) as caught:
        derive(false, *facts)
    assert caught.value.counterexample, caught.value


def test_neumann_sums_at_every_depth():
    for product in (total(m) * A, A * total(m)):
        commutes = induct(for_all(m, equal(A * power(m), power(m) * A)), POWERS)
        theorem = induct(for_all(m, equal(product, I_d - power(m))), POWERS, SUMS, commutes)
        assert {a.kind for a in theorem.assumptions} == {"definition"}


@pytest.mark.parametrize(
    "statement",
    [
        equal(total(m) * A, I_d - power(m + 1)),
        equal(total(m), m * I_d),
        equal(total(m) * A, -power(m)),
    ],
    ids=["off by one", "true at 0 and 1", "the step alone holds"],
)
def test_a_false_induction_is_refused(statement):
    with pytest.raises(Unproved):
        induct(for_all(m, statement), POWERS, SUMS)


CAYLEY_HAMILTON = A * A - Tr(A) * A + (Tr(A) ** 2 - Tr(A * A)) / 2 * I_d
NOT_IN_GENERAL = {
    "size 1": (equal(A * B, B * A), ()),
    "size 2": (equal(CAYLEY_HAMILTON, 0), ()),
    "size 2, by Hall": (equal((A * B - B * A) ** 2 * R, R * (A * B - B * A) ** 2), ()),
    "square matrices": (equal(U * U.T, I_d), [Fact("isometry", {U.T * U: I_n})]),
    "finite dimension": (equal(B * A, I_d), [Fact("right inverse", {A * B: I_d})]),
    "invertible A": (equal(A * P, I_d), [penrose(P, A)]),
    "cancelling A": (equal(B, R), [Fact("equal images", {A * B: A * R})]),
    "cancelling λ": (equal(x, y), [Fact("equal multiples", {lam * x: lam * y})]),
    "a reversed pseudoinverse": (
        equal(S, R * P),
        (penrose(P, A), penrose(R, B), penrose(S, A * B)),
    ),
    "a coefficient taken for a power": (
        equal(4 * A * B**2 * A**2, S * B**2 * S**2),
        [Fact("", {2 * A: S})],
    ),
}


@pytest.mark.parametrize("name", NOT_IN_GENERAL)
def test_what_holds_only_in_special_cases_is_not_proved(name):
    statement, facts = NOT_IN_GENERAL[name]
    with pytest.raises(Unproved):
        derive(statement, *facts)


def test_giving_up_says_what_remained():
    with pytest.raises(Unproved, match=r"undecided.*still B A − I") as caught:
        derive(equal(B * A, I_d), Fact("right inverse", {A * B: I_d}))
    assert caught.value.counterexample is None


def test_an_endless_completion_and_a_huge_expansion_end():
    with pytest.raises(Unproved):
        derive(equal(A * B, B * A), Fact("braid", {A * B * A: B * A * B}))
    with pytest.raises(Unproved):
        derive(equal((A + B) ** 40, (B + A) ** 39))


@pytest.mark.parametrize(
    ("statement", "facts", "scope"),
    [
        (*IDENTITIES["Cauchy-Schwarz"][::2], "any"),
        (*IDENTITIES["two factors of rank one"][::2], "any"),
        (*IDENTITIES["Woodbury"][::2], "any"),
        (equal(Tr(A * B), Tr(B * A)), (), "trace-class"),
        (equal(squared_norm(S), squared_norm(R)), (unitary(S), unitary(R)), "finite"),
        (equal(Tr(U * V), d), [Fact("right inverse", {U * V: I_d})], "finite"),
    ],
)
def test_scope_follows_from_the_proof(statement, facts, scope):
    assert derive(statement, *facts).scope == scope


def test_an_isometry_is_onto_in_finite_dimension_alone():
    isometry = Fact("isometry", {A.T * A: I_d})
    assert vanishes(I_d - A * A.T, isometry).scope == "finite"
    # This proof never takes the trace of I. What it needs is as false of the shift, and is shown.
    needed = trace_class(vanishes(A.T * A - A * A.T, isometry))
    assert [*map(text, needed)] == ["A Aᵀ"]


def test_a_trace_follows_its_variable_to_a_new_name():
    def about(operator):
        return implies(equal(operator.T * operator - operator * operator.T, x * x.T), equal(x, 0))

    premise = kernel.assume("premise", about(A).parts[0])
    general = kernel.generalise(read(A), kernel.discharge(premise, vanishes(x, premise)))
    shift = use(derive(for_all(B, about(B)), general), S)
    assert "S Sᵀ" in map(text, trace_class(shift))


def test_a_general_fact_is_taken_under_a_function_and_at_a_premise():
    g = unknown("g", x)
    mean = unknown("E", g)
    kept = implies(unitary(S).statement, equal(mean(mapping(x, g(S * x))), mean(mapping(x, g(x)))))
    instance = use(
        hypothesis("symmetry", for_all(g, S, kept)),
        mapping(x, inner(R * y, x)),
        R,
        given=[unitary(R)],
    )
    left, right = (mean(mapping(z, inner(a, z))) for a in (y, R * y))
    assert len(derive(equal(left, right), instance, unitary(R)).assumptions) == 2
