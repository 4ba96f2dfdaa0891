"""Lean accepts every rule of the kernel, and nothing that a broken kernel makes.

Lean runs once on all the cases, and once on the library. The tests of the report use a stand-in.
"""

import functools
import json
import os
import shutil
import sys
from fractions import Fraction
from pathlib import Path
from unittest import mock

import pytest
import sympy as sp

from ictheory.harness.lean import SecondCheck
from ictheory.proof import (
    Fact,
    all_of,
    at_most,
    below,
    blocks,
    define,
    derive,
    entry,
    equal,
    exists,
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
    kernel,
    laws,
    lean,
    mapping,
    operators,
    random_variable,
    scalars,
    scope,
    sizes,
    squared_norm,
    sum_over,
    tends_to,
    unitary,
    unknown,
    use,
    vanishes,
)
from ictheory.proof.notation import read
from ictheory.proof.structure import ancestors
from ictheory.proof.terms import GAUSSIAN, INDEX, LINE, SCALAR, Function, Term, symbol
from tools import library_page

d, n = sizes("d n")
A, B, P = operators("A, B, P", d, d)
[U], [V], [Q] = operators("U", d, n), operators("V", n, d), operators("Q", n, n)
x, y, z = operators("x, y, z", d, 1)
c, m, I_d, Tr = sp.Symbol("c"), index("m"), identity(d), sp.Trace
g, power = unknown("g", x), unknown("S", m, rows=d, columns=d)
mean = unknown("E", g)
j, k, token = index("j"), index("k"), unknown("t", m, rows=d, columns=1)
[q], r = scalars("q"), random_variable("r", x)

POWERS = define("powers", {power(0): I_d, power(m + 1): power(m) * A})
POSITIVE = hypothesis("A is positive", at_most(0, A))
INVERTIBLE = [hypothesis("", invertible(a)) for a in (A, B)]
PUSH = inverts(P, I_d + U * V), inverts(Q, identity(n) + V * U)


def rotated_mean():
    kept = implies(unitary(A).statement, equal(mean(mapping(x, g(A * x))), mean(mapping(x, g(x)))))
    general = hypothesis("symmetry", for_all(g, A, kept))
    instance = use(general, mapping(x, inner(B * y, x)), B, given=[unitary(B)])
    left, right = (mean(mapping(z, inner(a, z))) for a in (y, B * y))
    return derive(equal(left, right), instance, unitary(B))


def restated():
    def statement(v, w):
        return for_all(v, implies(equal(w, x), all_of(equal(g(w), g(x)), at_most(0, inner(w, w)))))

    return kernel.restate(derive(statement(y, A * (y + x))), statement(z, A * x + A * z))


def odd_names():
    names = ["Op", "fun", "h1", "s0", "finite", "a»b", "a\n#exit", "-/", "exp", "exp"]
    total = Term("add", *(symbol(name, SCALAR) for name in names), read(sp.exp(c)), read(Tr(A)))
    assumed = hypothesis("two\nlines", Term("equal", total, read(c)))
    return derive(Term("equal", read(c), total), assumed)


def chosen():
    """From ∃y x = A y, under another name and wording: ∃z B x = B A z."""
    image = hypothesis("an image", exists(z, equal(x - A * z, 0)))
    found = kernel.assume("found", equal(x, A * y))
    goal = exists(z, equal(B * x, B * A * z))
    some = kernel.witness(goal, read(y), derive(equal(B * x, B * A * y), found))
    return kernel.choose(image, kernel.generalise(read(y), kernel.discharge(found, some)))


def fibonacci():
    u, v = unknown("u", m), unknown("v", m)
    both = define("two", {u(0): 0, v(0): 1, u(m + 1): v(m), v(m + 1): u(m) + v(m)})
    return derive(equal(v(2), 2), both)


def at(theorem, *values):
    for value in values:
        theorem = kernel.instantiate(theorem, read(value))
    return theorem


def cyclic():
    return derive(for_all(A, B, equal(Tr(A * B), Tr(B * A))))


def rotated_beside(operator):
    return kernel.combine(equal(Tr(operator * A), Tr(A * operator)))


def gaussian_mean_is_linear():
    """Its function is a polynomial, so nothing is listed but the covariance."""
    linear = kernel.law("mean is linear", GAUSSIAN, SQUARE, VECTOR, SQUARE, SQUARE)
    return at(linear, P, A, mapping(x, x * x.T), B, mapping(x, g(x) * (A + B)))


SQUARE, VECTOR, BLOCKS = read(A).shape, read(x).shape, read(blocks([A, U])).shape
OF_MEANS = {
    "mean of one": (),
    "mean is linear": (BLOCKS, VECTOR),
    "mean of a multiple": (BLOCKS,),
    "mean of an adjoint": (BLOCKS,),
    "mean of an inner product": (VECTOR,),
    "mean is positive": (SQUARE,),
}
RANDOM = [
    ("mean", BLOCKS, SQUARE),
    (GAUSSIAN, SQUARE, VECTOR),
    (GAUSSIAN, SQUARE, Function((INDEX,), VECTOR)),
]
LAWS = [
    ("delta",),
    *((name, BLOCKS) for name in ("sum", "bounded", "gradient")),
    *((name, BLOCKS.source) for name in ("power", "archimedean", "coercive")),
    ("gradient", VECTOR),
    *((name, *kind, *types) for name, types in OF_MEANS.items() for kind in RANDOM),
    *(("covariance", SQUARE.target, is_sequence) for is_sequence in (0, 1)),
    *(("rotation", (LINE, "d"), is_sequence, BLOCKS) for is_sequence in (0, 1)),
]

RIGHT = {
    "a certificate": lambda: derive(equal(P * U, U * Q), *PUSH),
    "an induction": lambda: induct(for_all(m, equal(A * power(m), power(m) * A)), POWERS),
    "numerals": lambda: derive(equal(power(2), A**2), POWERS),
    "counting": lambda: derive(at_most(m / 3, (m + 1) / 2), squares=[m]),
    "blocks": lambda: derive(equal(entry(blocks([A, U], [V, Q]) ** 2, 1, 2), A * U + U * Q)),
    "a trace": lambda: derive(equal(Tr(U * V * A), Tr(A.T * V.T * U.T))),
    "Cauchy-Schwarz": lambda: derive(at_most(inner(x, y) ** 2, squared_norm(x) * squared_norm(y))),
    "a positive form": lambda: derive(
        at_most(2 * inner(x, A * y), inner(x, A * x) + inner(y, A * y)), POSITIVE
    ),
    "a product": lambda: kernel.product(kernel.square(read(c)), POSITIVE),
    "a vector vanishes": lambda: vanishes(x, Fact("null", {inner(x, x): 0})),
    "an operator vanishes": lambda: vanishes(I_d - A * A.T, Fact("isometry", {A.T * A: I_d})),
    "a root": lambda: derive(equal((1 + sp.sqrt(2)) ** 2, 3 + 2 * sp.sqrt(2))),
    "an inverse": lambda: derive(equal((A * B) ** -1 * A * B, A**0), *INVERTIBLE),
    "all functions": rotated_mean,
    "another wording": restated,
    "one name bound twice": lambda: derive(
        all_of(*(for_all(x, equal(A * (x + v), A * x + A * v)) for v in (y, z)))
    ),
    "odd names": odd_names,
    "a choice and a witness": chosen,
    "two recursions": fibonacci,
    "sums and products of indices": lambda: kernel.combine(
        equal(c * (j + k) * (j * k + 2), c * (j * j * k + k * j * k) + c * (2 * j + 2 * k))
    ),
    "equal indices": lambda: kernel.combine(
        equal(token((j + 1) * k) + A ** (j + k) * x, token(k + k * j) + A ** (k + j) * x)
    ),
    "a limit in other words": lambda: kernel.restate(
        hypothesis("", tends_to(m, token(m) + x, y)), tends_to(k, x + token(k), y)
    ),
    "a trace of all operators": cyclic,
    "that trace at a sum": lambda: at(cyclic(), A + P, U * V),
    "that trace at rank one": lambda: at(cyclic(), x * y.T, B),
    "that trace at the identity": lambda: at(cyclic(), I_d, I_d + B),
    "a positive trace": lambda: kernel.trace(kernel.square(read(blocks([A, U])))),
    "Hilbert-Schmidt factors": lambda: kernel.conjoin(
        *(kernel.trace(kernel.square(read(a))) for a in (A, B)), rotated_beside(P * B * P)
    ),
    "a trace within a function": lambda: kernel.combine(
        equal(sum_over(j, k, Tr(power(j) * A)), sum_over(m, k, Tr(A * power(m))))
    ),
    "a sum of rank one": lambda: rotated_beside(sum_over(j, k, token(j) * x.T)),
    "a mean of rank one": lambda: rotated_beside(expectation(r * y.T)),
    "a Gaussian's covariance": lambda: rotated_beside(expectation(gaussian("r", P) * y.T)),
    "means that exist": gaussian_mean_is_linear,
    "a variance": lambda: derive(
        at_most(squared_norm(expectation(r)), expectation(squared_norm(r)))
    ),
    "a gradient": lambda: derive(equal(gradient(x, inner(x, A * x)), (A + A.T) * x)),
    "the gradient of a trace": lambda: derive(equal(gradient(A, Tr(B * A)), B.T)),
    "a limit": lambda: derive(
        tends_to(m, q**m * x + y, y), hypothesis("", at_most(0, q), below(q, 1))
    ),
    **{f"the law {law}": functools.partial(kernel.law, *law) for law in LAWS},
}


def certificate(steps):
    return kernel.combine(equal(P * U, U * Q), steps)


def right_steps():
    return next(t for t in RIGHT["a certificate"]().premises if t.rule == "combine").data[0]


def step_alone():
    statement = for_all(m, equal(power(m), 0))
    base, step = kernel.induction_goals(statement)
    return kernel.induction(statement, kernel.combine(base), derive(step, POWERS))


def misstated(name, *types):
    """The law, with the two sides of each ≤ exchanged and each equation's right side doubled."""

    def wrong(statement):
        left, right = statement.parts[0], statement.parts[-1]
        match statement.kind:
            case "equal":
                return Term("equal", left, Term("add", right, right))
            case "at_most":
                return Term("at_most", right, left)
        return Term(statement.kind, *statement.parts[:-1], wrong(right))

    with mock.patch.dict(laws.LAWS, {name: lambda *_, right=laws.LAWS[name]: wrong(right(*types))}):
        return kernel.law(name, *types)


NULL, NULL_TOO = equal(x, 0), equal(B * x, 0)


def escaped_choice():
    some = hypothesis("some", exists(y, equal(y, x)))
    found = kernel.assume("found", equal(y, x))
    return kernel.choose(some, kernel.generalise(read(y), kernel.discharge(found, found)))


WRONG = {
    "a step left out": lambda: certificate(right_steps()[1:]),
    "a step taken twice": lambda: certificate(right_steps() + right_steps()[:1]),
    "operators commute": lambda: kernel.combine(equal(A * B, B * A)),
    "adjoints are nothing": lambda: kernel.combine(equal(inner(x, A * y), inner(y, A * x))),
    "one identity": lambda: kernel.combine(equal(Tr(I_d), Tr(identity(n)))),
    "any order in a trace": lambda: kernel.combine(equal(Tr(A * B * P), Tr(B * A * P))),
    "one block": lambda: kernel.combine(equal(blocks([A, B], [B, A]), blocks([A, B], [B, B]))),
    "functions are linear": lambda: kernel.combine(equal(g(x + y), g(x) + g(y))),
    "a negative factor": lambda: kernel.combine(at_most(A, 0), signs=[(Fraction(-1), POSITIVE)]),
    "an induction with no base": step_alone,
    "a symbol that is not arbitrary": lambda: kernel.generalise(read(A), POSITIVE),
    "another witness": lambda: kernel.witness(
        exists(y, equal(A * y, x)), read(x), derive(equal(x, x + 0 * y))
    ),
    "a choice that escapes": escaped_choice,
    "a choice of something else": lambda: kernel.choose(
        hypothesis("some", exists(y, equal(A * y, x))), derive(for_all(y, implies(NULL, NULL_TOO)))
    ),
    "indices add as they multiply": lambda: kernel.combine(equal(token(j + k), token(j * k))),
    "a sum of indices is a product": lambda: kernel.combine(equal(c * (j + k), c * (j * k))),
    **{f"not the law {law}": functools.partial(misstated, *law) for law in LAWS},
}


def tampered(theorem, name, old, new):
    """The export under another name, with a part of its last declaration replaced."""
    found = lean.export(theorem)
    *earlier, (_, text) = found.declarations.items()
    assert old in text
    text = text.replace(found.name, name).replace(old, new)
    return found._replace(name=name, declarations=dict(earlier) | {name: text})


def cheats():
    true, expanded = kernel.combine(equal(A * (B + P), A * B + A * P)), "(by expand [] [])"
    axiom = tampered(true, "by_axiom", expanded, "(anything _)")
    rotation, positive = rotated_beside(B), kernel.trace(POSITIVE)
    dimension = kernel.trace(kernel.square(read(I_d)))
    return {
        "sorry": tampered(true, "by_sorry", expanded, "sorry"),
        "an axiom": axiom._replace(
            declarations={"anything": "axiom anything (p : Prop) : p"} | axiom.declarations
        ),
        "a dimension in any dimension": tampered(dimension, "anywhere", "FiniteDimension", "True"),
        "one rotation is enough": tampered(rotation, "first", "[s0, s1]", "[s0]"),
        "the other is enough": tampered(rotation, "second", "[s0, s1]", "[s1]"),
        "another product is listed": tampered(rotation, "other", "(A * B))", "(A * A * B * B))"),
        "any trace is positive": tampered(
            positive, "any", "IsTraceClass A)", "IsTraceClass (A * A))"
        ),
    }


@pytest.fixture(scope="module")
def right():
    return {name: prove() for name, prove in RIGHT.items()}


@pytest.fixture
def installed():
    if not shutil.which("lean"):
        pytest.skip("Lean is not on PATH. `make lean` runs this test.")


def accepted(exports):
    """The scope of each that Lean accepted."""
    outcome = lean.check([*exports.values()])
    return {name: each.scope for name, each in exports.items() if each.name in outcome.accepted}


def test_lean_accepts_the_right_proofs_in_their_own_scope_and_no_other(installed, right):
    exports = {name: lean.export(theorem, name) for name, theorem in right.items()}
    with mock.patch.object(kernel, "_require"):
        exports |= {name: lean.export(prove(), name) for name, prove in WRONG.items()}
    assert accepted(exports | cheats()) == {name: theorem.scope for name, theorem in right.items()}


def test_lean_accepts_every_lemma_of_the_library_in_its_own_scope(installed):
    lemmas = (found for module in library_page.modules() for found in library_page.lemmas(module))
    theorems = {name: library_page.at_its_own_spaces(lemma) for name, lemma in lemmas}
    assert "fourth_moment" in theorems
    exports = {name: lean.export(theorem, name) for name, theorem in theorems.items()}
    assert accepted(exports) == {name: theorem.scope for name, theorem in theorems.items()}


def test_every_law_is_tried():
    assert {name for name, *_ in LAWS} == set(laws.LAWS)


@pytest.mark.parametrize("dropped", range(2))
def test_a_list_that_is_too_short_leaves_finite_dimension(dropped):
    listed = scope.trace_class(theorem := RIGHT["Hilbert-Schmidt factors"]())
    assert len(listed) == 2
    with mock.patch.object(scope, "trace_class", return_value=[listed[1 - dropped]]):
        assert lean.export(theorem).scope == "finite"


def test_a_condition_on_a_variable_follows_its_quantifier():
    positive = kernel.trace(kernel.square(read(U)))
    theorem = kernel.conjoin(positive, kernel.generalise(read(A), rotated_beside(B)))
    *_, text = lean.export(theorem).declarations.values()
    _, listed, statement, *_ = text.replace("Space.", "").split("\n  ")
    assert listed == "(s0 : (Op.IsTraceClass (U† * U)))"
    assert statement.endswith(
        "(∀ (A : Op «d» «d»), ((Op.IsTraceClass (A * B)) → ((Op.IsTraceClass (B * A)) → "
        "((Op.trace (B * A)) = (Op.trace (A * B))))))) := ("
    )


def test_the_right_proofs_use_every_rule(right):
    used = {theorem.rule for theorem in ancestors(right.values())}
    makers = (f for f in vars(kernel).values() if hasattr(f, "__code__"))
    assert used == {f.__name__ for f in makers if "_theorem" in f.__code__.co_names}


def test_the_statement_and_its_assumptions_are_written_out():
    fact = hypothesis("odd", for_all(x, equal(g(-x), -g(x))), at_most(0, Tr(V * U) / 2))
    theorem = kernel.conjoin(fact, kernel.square(read(U)))
    *_, (short, assumed), (name, proved) = lean.export(theorem).declarations.items()
    symbols = "(U : Op «d» «n») (V : Op «n» «d») (g : (Op «d» «ℝ» → Op «ℝ» «ℝ»))"
    meaning = (
        "((∀ (x : Op «d» «ℝ»), ((g ((Op.number (-1)) • x)) = ((Op.number (-1)) • (g x))))"
        " ∧ ((Op.zero «ℝ» «ℝ») ≤ ((Op.number (1/2)) • (Op.trace (V * U)))))"
    )
    assert assumed.replace("Space.", "") == f"def {short} {symbols} : Prop :=\n  {meaning}"
    assert proved.replace("Space.", "").split("\n  ")[:4] == [
        f"theorem {name} {symbols}",
        f"(h1 : ({short} U V g)) -- hypothesis: odd",
        "(s0 : (Op.IsTraceClass (V * U)))",
        f": ({meaning} ∧ ((Op.zero «n» «n») ≤ (U† * U))) := (",
    ]


LEDGER = """
[paper]
title = "Notes"

[[claim]]
id = "squares"
place = "Lemma 1"
title = "Squares"
statement = "A square is not negative."
"""
CHECKS = """
from ictheory.harness.checks import check
from ictheory.harness.proofs import establish
from ictheory.proof import at_most, derive, inner, operators, sizes

@check("squares", "support", "symbolic")
def test_squares(evidence):
    "The squares of a vector and of an operator."
    d = sizes("d")
    for x in (*operators("x", d, 1), *operators("A", d, d)):
        establish(evidence, derive(at_most(0, inner(x, x))))
"""
STAND_IN = f"""#!{sys.executable}
import json, os, re, sys
if sys.argv[1] == "--short-version":
    print("4.0")
    sys.exit()
text = open(sys.argv[-1], encoding="utf-8").read()
for k, name in enumerate(re.findall("#print axioms ([^ ]*)", text)):
    axioms = "propext,\\n sorryAx" if str(k) == os.environ["UNSOUND"] else "propext"
    data = f"'{{name}}' depends on axioms: [{{axioms}}]"
    print(json.dumps({{"severity": "information", "data": data}}))
"""


@pytest.fixture
def verify(ictheory, tmp_path, monkeypatch):
    """Runs a small suite. The stand-in finds a `sorry` in the answer numbered `unsound`."""
    (stand_in := tmp_path / "lean").write_text(STAND_IN)
    stand_in.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    (tmp_path / "ledger.toml").write_text(LEDGER)
    (tmp_path / "test_squares.py").write_text(CHECKS)

    def run(*flags, unsound=None):
        monkeypatch.setenv("UNSOUND", str(unsound))
        status, output = ictheory("verify", "--suite", ".", "--report-dir", "out", *flags)
        report = json.loads((tmp_path / "out/report.json").read_text())
        [check] = report["claims"][0]["checks"]
        assert check["outcome"] == "passed", output
        assert all(t.get("lean", False) is ("lean_scope" in t) for t in check["theorems"])
        return status, output, [theorem.get("lean_scope") for theorem in check["theorems"]]

    return run


def test_the_report_marks_exactly_what_lean_checked(verify):
    status, output, marks = verify("--lean", unsound=1)
    assert (status, marks) == (1, [None, "trace-class"]), output
    assert "Lean checked 1 of 2 theorems" in output
    assert "Not checked: " in output

    status, output, marks = verify("--lean")
    assert (status, marks) == (0, ["any", "trace-class"]), output
    assert "in finite dimension only" not in output
    assert "theorem proved_" in Path("out/Theorems.lean").read_text("utf-8")

    status, _, marks = verify()
    assert (status, marks) == (0, [None, None])
    assert not Path("out/Theorems.lean").exists()


def test_a_theorem_that_is_checked_in_finite_dimension_alone_is_marked_so(verify, monkeypatch):
    monkeypatch.setenv("UNSOUND", "None")
    with mock.patch.object(scope, "trace_class", return_value=[]):
        record = {"scope": "trace-class", "lean": lean.export(rotated_beside(B))._asdict()}
    summary = SecondCheck([record]).summary
    assert record == {"scope": "trace-class", "lean": True, "lean_scope": "finite"}
    assert summary[1].endswith("in finite dimension only: 1.")


def test_nothing_counts_if_the_laws_have_no_model(verify, monkeypatch):
    monkeypatch.setenv("UNSOUND", "0")
    outcome = lean.check([lean.export(POSITIVE)])
    assert (outcome.accepted, outcome.complaints) == (set(), ["Plane.is_a_model is not proved."])


def test_a_missing_lean_is_refused_before_any_check(ictheory, verify, monkeypatch):
    monkeypatch.setenv("PATH", "")
    status, output = ictheory("verify", "--suite", ".", "--lean")
    assert status == 2
    assert "micromamba create" in output
    assert not Path("reports/latest/report.json").exists()
