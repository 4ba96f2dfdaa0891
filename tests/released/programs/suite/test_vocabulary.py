"""Each word of the vocabulary in proofs.md, with SymPy wherever that page has it."""

import sympy as sp

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, establish, function, prove, refute
from ictheory.proof import *  # noqa: F403

d, n = sizes("d n")
A, B, C, K, U, V = operators("A, B, C, K, U, V", d, d)
x, y = operators("x, y", d, 1)
r, s = sp.symbols("r s")
H = function("H", d, sees=lambda a, b: a.T * b)
LINKS = {
    "square": ((A + r * B) ** 2, A * A + r * A * B + r * B * A + r**2 * B * B),
    "rule": (C.T * x, B.T * A.T * x, Fact("C", {C: A * B})),
    "inverse": (A * V * A * B, A * B, inverts(V, A)),
    "trace": (sp.Trace(U * A * U.T), sp.Trace(A), unitary(U)),
    "dimension": (squared_norm(U), d, unitary(U)),
    "form": (inner(x, K * y), inner(y, K * x), self_adjoint(K)),
    "function": (H(U.T * U * x, y), H(x, y), unitary(U)),
    "blocks": (entry(blocks([A, B], [B, A]) * blocks([x], [y]), 1), A * x + B * y),
    "constants": (
        sp.pi * sp.exp(r) * sp.det(A) * (x + y),
        sp.det(A) * sp.exp(r) * (sp.pi * y + sp.pi * x),
    ),
    "quotient": ((1 + r) * (x + y) / (2 * s), (x + y) / (2 * s) + r * (y + x) / (2 * s)),
}


@check("algebra", "support", "symbolic", over=LINKS)
def test_link(evidence, link):
    """The link holds"""
    prove(evidence, Chain("A link", link[0]).equals(*link[1:]))


@check("algebra", "control", "exact")
def test_at_random(evidence):
    """Operators do not commute"""
    refute(evidence, A * B, B * A)


@check("young", "support", "symbolic")
def test_young(evidence):
    """With a positive weight, the inequality holds"""
    sign = hypothesis("r is positive", at_most(0, r), invertible(r), example={r: 2})
    statement = for_all(
        x, y, at_most(2 * r * inner(x, y), r * squared_norm(x) + r * squared_norm(y))
    )
    theorem = derive(statement, sign, squares=[r * squared_norm(x - y)])
    establish(evidence, theorem, whole=True)


@check("young", "counterexample", "exact")
def test_any_weight(evidence):
    """With a negative one, it fails"""
    statement = at_most(2 * r * inner(x, y), r * squared_norm(x) + r * squared_norm(y))
    disprove(evidence, statement, at={r: -1, x: [1, 0], y: [0, sp.Rational(1, 2)]})


@check("mean", "support", "symbolic")
def test_mean(evidence):
    """An equation holds inside a mean"""
    g = unknown("g", x)
    mean = unknown("E", g)
    kept = derive(for_all(x, equal(squared_norm(U * x), squared_norm(x))), unitary(U))
    establish(evidence, under(mean, kept))
    zero = Fact("no length", {inner(x - y, x - y): 0})
    establish(evidence, vanishes(x - y, zero), at={x: [1, 2], y: [1, 2]})
