"""Each side condition of the kernel refuses a misuse, and theorems cannot be forged."""

import ast
import copy
import inspect
import numbers
import pickle
import types
from fractions import Fraction

import numpy as np
import pytest
import sympy as sp

from ictheory.proof import (
    ProofError,
    Theorem,
    all_of,
    at_most,
    define,
    derive,
    equal,
    exists,
    for_all,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    inner,
    kernel,
    mapping,
    operators,
    scalars,
    sizes,
    sum_over,
    unknown,
    use,
)
from ictheory.proof.expansion import expand
from ictheory.proof.notation import read, variable
from ictheory.proof.terms import (
    SCALAR,
    Function,
    Operator,
    Term,
    apply,
    number,
    substitute,
    symbol,
)

d, n = sizes("d n")
A, B, C = operators("A, B, C", d, d)
x, y = operators("x, y", d, 1)
s, t = scalars("s, t")
k, m = index("k"), index("m")
f, g, p, q, h = (
    unknown("f", s),
    unknown("g", s),
    unknown("p", m),
    unknown("q", m),
    unknown("h", m, s),
)
least = unknown("least", p)
ONE, S, T = number(1), read(s), read(t)

TRUE, FALSE = derive(equal(s, s)), equal(1, 0)
SAME, ORDERED = hypothesis("same", equal(s, t)), hypothesis("ordered", at_most(s, t))
ALL = derive(for_all(s, equal(s, s)))
IF = derive(implies(equal(s, t), equal(t, s)))
SOME = hypothesis("some", exists(s, equal(s, t)))
FORGED = types.SimpleNamespace(statement=FALSE, assumptions=(), needs=frozenset(), rule="assume")
FAKE = types.SimpleNamespace(kind="equal", type="a statement", parts=(ONE, ONE), free=frozenset())
ELL = variable(m)
IS_ZERO = for_all(m, equal(m, 0))
RISES = for_all(m, equal(p(m), 1))
BASE, STEP = (derive(goal) for goal in (equal(0, 0), for_all(m, implies(*[equal(m, m + 1)] * 2))))


def for_s(theorem):
    return kernel.generalise(S, theorem)


def both(first, second):
    return kernel.conjoin(define("one", first), define("two", second))


MISUSES = {
    "assuming an operator": (lambda: kernel.assume("", read(A)), "not a statement"),
    "assuming a fake term": (lambda: kernel.assume("", FAKE), "not a statement"),
    "defining by a fake term": (lambda: kernel.define("", FAKE), "Give equations"),
    "a step with no index": (
        lambda: kernel.define("", equal(p(0), 0), equal(s, 1)),
        "on an index",
    ),
    "a recursion on a scalar": (
        lambda: kernel.define("", equal(f(s), 0), equal(f(t), 1)),
        "on an index",
    ),
    "two definitions": (lambda: both({s: 1}, {s: 0}), "two definitions"),
    "circular definitions": (lambda: both({s: t + 1}, {t: s}), "circular"),
    "a forged premise": (lambda: kernel.conjoin(FORGED), "must be a theorem"),
    "defining by an inequality": (lambda: kernel.define("", at_most(s, 0)), "Give equations"),
    "two steps": (lambda: define("", {p(0): 0, p(m + 1): 0, p(k + 1): 1}), "once at"),
    "two bases": (
        lambda: kernel.define("", equal(p(0), 0), equal(p(0), 1), equal(p(m + 1), 0)),
        "once at",
    ),
    "a base that the step gives too": (lambda: define("", {p(0): 0, p(1): 1, p(m + 1): 0}), "once"),
    "bases and no step": (lambda: define("", {p(0): 0, p(1): 1}), "once at"),
    "a step at 2m": (lambda: define("", {p(0): 0, p(2 * m + 1): 1}), "can be a variable"),
    "a base that uses a later one": (
        lambda: define("", {p(0): p(1) + 1, p(1): p(0), p(m + 2): 0}),
        "own name",
    ),
    "a step that uses a late numeral": (lambda: define("", {p(0): 0, p(m + 1): p(1) + 1}), "own"),
    "a step at a product": (lambda: define("", {p(0): 0, p(m + 1): p(2 * m) + 1}), "own name"),
    "a step inside a sum": (lambda: define("", {p(0): 0, p(m + 1): sum_over(k, 3, p(k))}), "own"),
    "steps that use each other": (
        lambda: define("", {p(0): 0, q(0): 0, p(m + 1): q(m + 1) + 1, q(m + 1): p(m + 1)}),
        "own name",
    ),
    "bases that use each other": (
        lambda: define("", {p(0): q(0) + 1, q(0): p(0), p(m + 1): 0, q(m + 1): 0}),
        "own name",
    ),
    "a second definition of one of a pair": (
        lambda: both({p(0): 0, q(0): 0, p(m + 1): 0, q(m + 1): 0}, {q(m): 1}),
        "two definitions",
    ),
    "a circle through one of a pair": (
        lambda: both({p(0): s, q(0): 0, p(m + 1): 0, q(m + 1): p(m)}, {s: q(1) + 1}),
        "circular",
    ),
    "defining a number": (lambda: define("", {1: 0}), "Only a symbol or a function"),
    "a base at 1": (lambda: define("", {p(1): 0, p(m + 1): 1}), "once at"),
    "a step at m": (lambda: define("", {p(0): 0, p(m): 1}), "once at"),
    "a step at m + 2": (lambda: define("", {p(0): 0, p(m + 2): 1}), "once at"),
    "a repeated variable": (lambda: define("", {unknown("e", s, s)(s, s): s}), "repeated"),
    "an argument that is no variable": (
        lambda: kernel.define("", equal(f(s**2), s)),
        "can be a variable",
    ),
    "a symbol in its own definition": (lambda: define("", {s: s + 1}), "own name"),
    "a base that recurs": (lambda: define("", {p(0): p(0) + 1, p(m + 1): 0}), "own name"),
    "a step that looks ahead": (lambda: define("", {p(0): 0, p(m + 1): p(m + 1) + 1}), "own name"),
    "a step at another index": (lambda: define("", {p(0): 0, p(m + 1): p(k) + 1}), "own name"),
    "a step given the whole sequence": (lambda: define("", {p(0): 0, p(m + 1): least(p)}), "own"),
    "a step that rebinds the index": (
        lambda: define("", {p(0): 0, p(m + 1): least(mapping(m, p(m)))}),
        "own name",
    ),
    "a step that rebinds the index as a second variable": (
        lambda: define(
            "", {p(0): 0, p(m + 1): unknown("E", mapping(s, m, s))(mapping(s, m, p(m)))}
        ),
        "own name",
    ),
    "a step that looks ahead inside an argument": (
        lambda: define("", {h(0, s): 0, h(m + 1, s): h(m, h(m + 1, s))}),
        "own name",
    ),
    "a base and a step of two sequences": (
        lambda: kernel.define("", equal(p(0), 0), equal(q(m + 1), 1)),
        "once at",
    ),
    "a certificate of a conjunction": (lambda: kernel.combine(all_of(FALSE, FALSE)), "Give = or ≤"),
    "a certificate of a fake term": (lambda: kernel.combine(FAKE), "Give = or ≤"),
    "an equation from an inequality": (
        lambda: kernel.combine(equal(s, t), signs=[(1, ORDERED)]),
        "proves no equation",
    ),
    "a reversed inequality": (
        lambda: kernel.combine(at_most(t, s), signs=[(-1, ORDERED)]),
        "no negative factor",
    ),
    "an inequality as a step": (
        lambda: kernel.combine(equal(s, t), [(ONE, ORDERED, ONE)]),
        "equal",
    ),
    "an implication as a sign": (lambda: kernel.combine(at_most(s, t), signs=[(1, IF)]), "at_most"),
    "no certificate": (lambda: kernel.combine(FALSE), "does not add up"),
    "congruence of two functions": (
        lambda: kernel.congruence(read(f(s)), read(g(s))),
        "one theorem",
    ),
    "congruence of two numbers": (
        lambda: kernel.congruence(ONE, number(0)),
        "different operations",
    ),
    "congruence of two operations": (
        lambda: kernel.congruence(read(A.T), Term("add", read(A))),
        "different operations",
    ),
    "congruence of two dimensions": (lambda: kernel.congruence(read(d), read(n)), "different op"),
    "congruence by another equation": (
        lambda: kernel.congruence(read(f(s)), read(f(t)), TRUE),
        "does not say",
    ),
    "a square with an equation in it": (lambda: kernel.square(S, SAME), "at_most"),
    "a product of equations": (lambda: kernel.product(SAME, ORDERED), "at_most"),
    "a product of two operators": (
        lambda: kernel.product(kernel.square(read(A)), kernel.square(read(B))),
        "does not apply",
    ),
    "the trace of an equation": (lambda: kernel.trace(SAME), "at_most"),
    "the adjoint of an equation": (lambda: kernel.self_adjoint(SAME), "at_most"),
    "vanishing by an equation": (lambda: kernel.vanishes(S, TRUE), "at_most"),
    "vanishing by the wrong sign": (lambda: kernel.vanishes(S, kernel.square(S)), "does not say"),
    "counting a scalar": (lambda: kernel.counts(S), "does not apply"),
    "the root of anything": (lambda: kernel.root(number(-1), ORDERED), "does not say"),
    "an inverse on one side": (
        lambda: kernel.inverse(read(A), read(B), hypothesis("", equal(A * B, identity(d)))),
        "does not say",
    ),
    "a fact with no known scope": (lambda: kernel.assume("", FALSE, "", "compact"), "scope"),
    "restating as a fake term": (lambda: kernel.restate(TRUE, FAKE), "not a statement"),
    "restating as another statement": (lambda: kernel.restate(TRUE, FALSE), "does not say"),
    "≤ restated as =": (lambda: kernel.restate(ORDERED, equal(s, t)), "does not say"),
    "a part of an implication": (lambda: kernel.conjunct(IF, 1), "and"),
    "discharging a lemma": (lambda: kernel.discharge(use(derive(equal(t, s), SAME)), SAME), "Only"),
    "modus ponens of a conjunction": (
        lambda: kernel.modus_ponens(kernel.conjoin(TRUE, TRUE), TRUE),
        "implies",
    ),
    "modus ponens by another premise": (lambda: kernel.modus_ponens(IF, TRUE), "does not say"),
    "generalising over a hypothesis": (lambda: kernel.generalise(S, SAME), "not arbitrary"),
    "generalising over a definition": (lambda: kernel.generalise(T, define("", {s: t})), "not arb"),
    "generalising over a number": (lambda: kernel.generalise(ONE, TRUE), "can be a variable"),
    "an instance of an equation": (lambda: kernel.instantiate(SAME, ONE), "forall"),
    "an instance of another type": (lambda: kernel.instantiate(ALL, read(A)), "another type"),
    "an instance at a fake term": (
        lambda: kernel.instantiate(ALL, types.SimpleNamespace(type=SCALAR)),
        "another type",
    ),
    "a law that there is not": (lambda: kernel.law("choice"), "no such law"),
    "a law at an inexact number": (lambda: kernel.law("covariance", ("d",), 0.5), "no such law"),
    "a law of means for the gradient": (
        lambda: kernel.law("mean of one", "gradient", SCALAR, SCALAR),
        "no kind of mean",
    ),
    "a positive mean of vectors": (
        lambda: kernel.law("mean is positive", "mean", SCALAR, SCALAR, read(x).type),
        "does not apply",
    ),
    "a witness for all": (lambda: kernel.witness(for_all(s, equal(s, 1)), ONE, TRUE), "with ∃"),
    "a witness for a fake term": (
        lambda: kernel.witness(
            types.SimpleNamespace(kind="exists", parts=SOME.statement.parts), T, TRUE
        ),
        "with ∃",
    ),
    "a real witness for an index": (
        lambda: kernel.witness(exists(m, equal(2 * m, 1)), number(Fraction(1, 2)), TRUE),
        "another type",
    ),
    "a fake witness": (
        lambda: kernel.witness(SOME.statement, types.SimpleNamespace(type=SCALAR), TRUE),
        "another type",
    ),
    "a wrong witness": (lambda: kernel.witness(SOME.statement, ONE, TRUE), "does not say"),
    "a witness that a variable would capture": (
        lambda: kernel.witness(exists(s, for_all(t, equal(s, t))), T, ALL),
        "does not say",
    ),
    "choosing for one value": (lambda: kernel.choose(SOME, IF), "forall"),
    "choosing with no premise": (lambda: kernel.choose(SOME, ALL), "an implication"),
    "keeping what was chosen": (lambda: kernel.choose(SOME, for_s(IF)), "what was chosen"),
    "choosing by another property": (
        lambda: kernel.choose(SOME, for_s(kernel.discharge(*[hypothesis("", FALSE)] * 2))),
        "does not say",
    ),
    "choosing an index where a number exists": (
        lambda: kernel.choose(
            hypothesis("", exists(s, at_most(s, -1))),
            hypothesis("", for_all(m, implies(at_most(m, -1), FALSE))),
        ),
        "does not say",
    ),
    "∃ restated as ∀": (lambda: kernel.restate(SOME, for_all(s, equal(s, t))), "does not say"),
    "an instance of an ∃": (lambda: kernel.instantiate(SOME, ONE), "forall"),
    "induction on an ∃": (lambda: kernel.induction_goals(exists(m, equal(m, 0))), "of an index"),
    "induction on a fake term": (
        lambda: kernel.induction_goals(types.SimpleNamespace(kind="forall", parts=IS_ZERO.parts)),
        "of an index",
    ),
    "induction on a function": (lambda: kernel.induction_goals(Term("lambda", ELL, S)), "an index"),
    "induction over the reals": (lambda: kernel.induction_goals(ALL.statement), "of an index"),
    "induction with no step": (lambda: kernel.induction(IS_ZERO, BASE, BASE), "does not say"),
    "induction with no base": (
        lambda: kernel.induction(for_all(m, equal(m, m + 1)), STEP, STEP),
        "does not say",
    ),
}


@pytest.mark.parametrize("name", MISUSES)
def test_a_misuse_is_refused(name):
    misuse, reason = MISUSES[name]
    with pytest.raises(ProofError, match=reason):
        misuse()


def test_every_side_condition_refuses_some_misuse():
    conditions = [
        range(call.lineno, call.end_lineno + 1)
        for call in ast.walk(ast.parse(inspect.getsource(kernel)))
        if isinstance(call, ast.Call)
        and isinstance(call.func, ast.Name)
        and (call.func.id.startswith("_require") or (call.func.id == "_stated" and call.args[1:]))
    ]
    refused_at = set()
    for misuse, _ in MISUSES.values():
        with pytest.raises(ProofError) as caught:
            misuse()
        refused_at |= {e.lineno + 1 for e in caught.traceback if str(e.path) == kernel.__file__}
    assert conditions
    assert [lines[0] for lines in conditions if refused_at.isdisjoint(lines)] == []


def ratio(top, bottom):
    return numbers.Rational.register(type("Ratio", (), {"numerator": top, "denominator": bottom}))()


UPSIDE_DOWN, NOWHERE = ratio(1, -1), Operator((), ())
ILL_TYPED = {
    "identities on two spaces": lambda: equal(identity(d), identity(n)),
    "an equation of unlike shapes": lambda: Term("equal", read(A), read(x)),
    "a statement as a truth value": lambda: bool(FALSE),
    "a kind that is no string": lambda: Term(type("Kind", (str,), {})("adjoint"), S),
    "a sum of unlike shapes": lambda: Term("add", read(A), read(x)),
    "a product that does not fit": lambda: Term("compose", read(x), read(A)),
    "the trace of a vector": lambda: Term("trace", read(x)),
    "a power of a vector": lambda: Term("power", read(x), label=2),
    "a power below 0": lambda: Term("power", read(A), label=-1),
    "an inner product of unlike shapes": lambda: read(inner(A, x)),
    "an order on vectors": lambda: at_most(x, y),
    "a function of another space": lambda: unknown("H", A)(identity(n)),
    "a rectangular identity": lambda: Term("identity", label=Operator(("d",), ("n",))),
    "a row of unlike heights": lambda: Term("row", read(A), read(identity(n))),
    "a stack of unlike widths": lambda: Term("stack", read(A), read(x)),
    "an entry that is not there": lambda: Term("entry", read(A), label=(0, 1)),
    "an entry from the end": lambda: Term("entry", read(A), label=(-1, 0)),
    "a negative index": lambda: Term("count", label=-1),
    "a number that can overflow": lambda: number(np.int64(2**32)),
    "a fraction with its sign below": lambda: number(UPSIDE_DOWN),
    "such a fraction as a factor": lambda: kernel.combine(
        at_most(t, s), [], [(UPSIDE_DOWN, ORDERED)]
    ),
    "a fraction whose parts can overflow": lambda: number(ratio(np.int64(1), np.int64(2**32))),
    "a fraction whose lower part can overflow": lambda: number(ratio(1, np.int64(2**33))),
    "a fraction that is not reduced": lambda: number(ratio(2, 4)),
    "a fraction over zero": lambda: number(ratio(1, 0)),
    "the shape of a statement": lambda: FALSE.shape,
    "a zero on no space": lambda: Term("zero", label=NOWHERE),
    "an identity on no space": lambda: Term("identity", label=NOWHERE),
    "a space whose name is a number": lambda: symbol("p", Operator((1,), ("d",))),
    "a function of statements": lambda: symbol("p", Function(("a statement",), SCALAR)),
    "a function of nothing": lambda: symbol("p", Function((), SCALAR)),
    "a known function of a statement": lambda: Term("known", FALSE, label=("exp", SCALAR)),
    "an entry below the last": lambda: Term("entry", read(A), label=(1, 0)),
    "an entry left of the first": lambda: Term("entry", read(A), label=(0, -1)),
    "a formula that is left unapplied": lambda: Term("apply", Term("lambda", S, S), ONE),
    "a formula with an argument too many": lambda: apply(Term("lambda", S, S), ONE, ONE),
    "a formula whose second variable is a number": lambda: Term("lambda", S, ONE, S),
    "a formula of no variable": lambda: Term("lambda", ONE),
    "an order between unlike shapes": lambda: Term("at_most", read(A), ONE),
    "a number for all values": lambda: Term("forall", S, ONE),
    "a number for some value": lambda: Term("exists", S, ONE),
    "a number that exists": lambda: Term("exists", ONE, FALSE),
    "an index plus a scalar": lambda: Term("plus", ELL, S),
    "a product of scalars as an index": lambda: Term("times", S, S),
    "a successor of a scalar": lambda: Term("next", S),
    "a statement for a symbol": lambda: substitute(S, {S: FALSE}),
    "an expansion of a statement": lambda: expand(FALSE),
    "an inexact number": lambda: Term("number", label=0.1),
    "a symbol for a statement": lambda: symbol("p", "a statement"),
    "a symbol on no space": lambda: symbol("p", Operator((), ())),
    "a conjunction of numbers": lambda: Term("and", ONE),
    "a function of one variable twice": lambda: Term("lambda", S, S, S),
    "a part that is no term": lambda: Term("adjoint", FAKE),
    "a name that is no string": lambda: symbol(type("Name", (str,), {})("s"), SCALAR),
}


@pytest.mark.parametrize("name", ILL_TYPED)
def test_an_ill_typed_term_cannot_be_made(name):
    with pytest.raises(ProofError):
        ILL_TYPED[name]()


FORGERIES = {
    "the constructor": lambda: Theorem(FALSE),
    "assignment": lambda: setattr(TRUE, "statement", FALSE),
    "dropping the assumptions": lambda: delattr(SAME, "assumptions"),
    "a subclass": lambda: type("Mine", (Theorem,), {}),
    "a copy": lambda: copy.copy(TRUE),
    "a pickle": lambda: pickle.dumps(TRUE),
    "changing a term": lambda: setattr(ONE, "label", Fraction(0)),
    "changing an assumption": lambda: setattr(SAME.assumptions[0], "statement", TRUE.statement),
    "changing an expansion": lambda: expand(ONE)[0][0].clear(),
    "the instance's dictionary": lambda: vars(TRUE),
}


@pytest.mark.parametrize("name", FORGERIES)
def test_a_theorem_cannot_be_made_or_changed(name):
    with pytest.raises((ProofError, AttributeError, TypeError)):
        FORGERIES[name]()
    assert (TRUE.statement, len(SAME.assumptions)) == (equal(s, s), 1)


def test_an_instance_captures_no_variable():
    bounded = hypothesis("bounded", for_all(s, implies(for_all(t, equal(s, t)), FALSE)))
    premise = use(bounded, t).statement.parts[0]
    assert T in premise.free
    with pytest.raises(ProofError):
        kernel.modus_ponens(use(bounded, t), derive(for_all(t, equal(t, t))))


def test_bound_variables_are_told_apart():
    pair = unknown("pair", mapping(s, t, s))
    assert derive(equal(pair(mapping(s, t, s)), pair(mapping(t, s, t))))
    with pytest.raises(ProofError):
        kernel.combine(equal(pair(mapping(s, t, s)), pair(mapping(s, t, t))))
    mean, dot = unknown("E", f), symbol("·", SCALAR)
    with pytest.raises(ProofError):
        kernel.combine(equal(mean(mapping(s, s)), mean(mapping(s, dot))))


def test_symbols_whose_types_compare_equal_are_one_symbol():
    disguised = Operator(Operator("a", "b"), ("a",))
    assert symbol("p", disguised) is symbol("p", Operator(("a", "b"), ("a",)))


def test_discharging_removes_that_hypothesis_alone():
    twin = hypothesis("same", equal(s, 1))
    theorem = kernel.discharge(SAME, derive(equal(t, 1), SAME, twin))
    assert theorem.assumptions == twin.assumptions


def test_induction_discharges_its_hypothesis():
    constant = define("constant", {p(0): 1, p(m + 1): p(m)})
    assert induct(RISES, constant).assumptions == constant.assumptions


def test_a_hidden_trace_narrows_the_scope_of_an_instance():
    through_traces = kernel.combine(equal(s, s), [(read(sp.Trace(A * A)), TRUE, ONE)])
    general = kernel.generalise(variable(A), through_traces)
    scopes = [use(general, value).scope for value in (B * C, identity(d) + B)]
    assert scopes == ["trace-class", "finite"]


def test_a_determinant_needs_finite_dimension():
    assert (
        derive(equal(2 * sp.det(A) * x, sp.det(A) * (x + y) + sp.det(A) * (x - y))).scope
        == "finite"
    )
