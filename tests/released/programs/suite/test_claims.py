import sympy as sp
from hypothesis import strategies as st
from ictheory.properties.cases import Case, windows
from ictheory.properties.symbols import (
    CONJUGATE,
    FRAME,
    IN_S,
    UNITARY,
    W_k,
    b,
    c,
    conjugate,
    frame,
    root,
    rotation,
)

import ictheory as ict
from ictheory.harness import tolerance
from ictheory.harness.checks import check
from ictheory.harness.proofs import (
    Chain,
    Fact,
    blocks,
    function,
    inner,
    inverts,
    operators,
    prove,
    refute,
    self_adjoint,
    sizes,
    squared_norm,
    unitary,
)


@check("eq-42", "counterexample", "exact")
def test_as_printed(evidence):
    """W_k does not commute with U_Σ when Σ is not a multiple of I"""
    at = {root: [[1, 0], [0, 2]], rotation: [[0, 1], [1, 0]], b: 1, c: 1}
    refute(evidence, W_k * conjugate, conjugate * W_k, CONJUGATE, IN_S, *FRAME, UNITARY, at=at)


@check("eq-42", "support", "symbolic")
def test_as_repaired(evidence):
    """W_k U_Σ is U W_k"""
    chain = (
        Chain("W_k after a rotation", W_k * conjugate)
        .equals(c * frame * root * rotation * frame, IN_S, CONJUGATE)
        .equals(c * rotation * frame, FRAME[1])
        .equals(rotation * W_k, IN_S)
    )
    prove(evidence, chain)


d, n = sizes("d n")
A, B, C, K, U, V = operators("A, B, C, K, U, V", d, d)
x, y = operators("x, y", d, 1)
r = sp.Symbol("r")
H = function("H", d, sees=lambda a, b: a.T * b)
LINKS = {
    "square": ((A + r * B) ** 2, A * A + r * A * B + r * B * A + r**2 * B * B),
    "rule": (C.T * x, B.T * A.T * x, Fact("C", {C: A * B})),
    "inverse": (A * V * A * B, A * B, inverts(V, A)),
    "trace": (sp.Trace(U * A * U.T), sp.Trace(A), unitary(U)),
    "dimension": (squared_norm(U), d, unitary(U)),
    "form": (inner(x, K * y), inner(y, K * x), self_adjoint(K)),
    "function": (H(U.T * U * x, y), H(x, y), unitary(U)),
    "blocks": (blocks([A, B]) * blocks([x], [y]), blocks([A * x + B * y])),
    "recipe": (A * B * x, B * A * x, Fact("commute", {A * B: B * A}, {B: A * A})),
}


@check("algebra", "support", "symbolic", over=LINKS)
def test_link(evidence, link):
    """The link holds"""
    prove(evidence, Chain("A link", link[0]).equals(*link[1:]))


@check("algebra", "support", "symbolic")
def test_by_sympy(evidence):
    """SymPy agrees"""
    evidence.holds(sp.expand((r + 1) ** 2) == r**2 + 2 * r + 1)


@check("algebra", "control", "exact")
def test_at_random(evidence):
    """Operators do not commute"""
    refute(evidence, A * B, B * A, called=("AB", "BA"))


@check("descent", "support", "numerical", over={"sum": "sum"}, cases=windows, effort=0.2)
def test_descent(evidence, case):
    """The layers agree with the reference"""
    expected = ict.reference.gradient_descent(case.kernel, *case.window, case.steps)
    evidence.agree(case.model()(*case.on(evidence.device)), expected, case.bound())
    assert Case(family="gradient RBF", ky="Gaussian", shape=[3, 2]).kernel


@check("descent", "counterexample", "numerical", cases=st.floats(3, 4), effort=0.1)
def test_large_step(evidence, step):
    """A large step diverges"""
    evidence.differ((1 - step) ** 9, 0, tolerance.rounding(1))
