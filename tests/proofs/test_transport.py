"""A theorem at other spaces and symbols."""

import inspect
import re

import pytest

from ictheory.proof import (
    ProofError,
    at_most,
    blocks,
    cite,
    congruent,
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
    index,
    induct,
    inverts,
    kernel,
    mapping,
    operators,
    scalars,
    sizes,
    specialise,
    sqrt,
    squared_norm,
    sum_over,
    unknown,
)
from ictheory.proof.notation import variable
from ictheory.proof.structure import ancestors

d, n = sizes("d n")
k, (A, B), (x, y) = index("k"), operators("A, B", d, d), operators("x, y", d, 1)
[C], [z] = operators("C", n, n), operators("z", n, 1)
f, g, P = unknown("f", x, rows=d), unknown("g", x, rows=d), unknown("P", k, rows=d, columns=d)
COMMUTE = hypothesis("commute", equal(A * B, B * A))
POWERS = define("powers", {P(0): A, P(k + 1): A * P(k)})


def commutes():
    return induct(for_all(k, equal(P(k) * B, B * P(k))), POWERS, COMMUTE)


def test_symbols_are_replaced_all_at_once():
    found = specialise(derive(equal(A * B * x, B * A * x), COMMUTE), {A: B, B: A * A})
    assert str(found) == "⊢ B A A x = A A B x  [assumes: B A A = A A B]"


def test_only_the_hypotheses_that_follow_are_discharged():
    assert [a.name for a in specialise(commutes(), {B: A * A}, given=[]).assumptions] == ["powers"]
    assert len(specialise(commutes(), {B: A.T}, given=[]).assumptions) == 2
    normal = hypothesis("normal", equal(C.T * C, C * C.T))
    found = specialise(commutes(), {d: n, A: C, B: C.T}, given=[normal])
    assert str(found) == "⊢ ∀ k: P_k Cᵀ = Cᵀ P_k  [assumes: Cᵀ C = C Cᵀ]  [defines: P]"


def test_a_definition_gives_way_to_mine_or_to_a_formula():
    Q = unknown("Q", k, rows=d, columns=d)
    mine = define("my powers", {Q(0): A, Q(k + 1): A * Q(k)})
    assert {a.name for a in specialise(commutes(), {P: Q}, [mine]).assumptions} == {
        "commute",
        "my powers",
    }
    found = specialise(commutes(), {A: 0, P: mapping(k, 0 * B)}, given=[])
    assert found.assumptions == ()


@pytest.mark.parametrize("mine", [k, *scalars("k")], ids=["an index", "a scalar"])
def test_a_variable_of_the_proof_makes_way_for_my_symbol(mine):
    found = specialise(commutes(), {B: mine * B})
    assert str(found.statement) == "∀ k′: P_{k′} k B = k B P_{k′}"


def test_a_cited_fact_stays_cited():
    book = cite("swap", "Book, 1.2", equal(A * B, B * A))
    found = specialise(derive(equal(A * B * x, B * A * x), book), {B: A * A}, given=[])
    assert [(a.kind, a.source, a.scope) for a in found.assumptions] == [
        ("cited", "Book, 1.2", "finite")
    ]


SAME = hypothesis("same", equal(x, y)), hypothesis("alike", for_all(x, equal(f(x), g(x))))


@pytest.mark.parametrize(
    ("replacing", "statement"),
    [
        ({f: mapping(x, A * x)}, "A x = g(y)"),
        ({g: mapping(x, sqrt(A) * x)}, "f(x) = √(A) y"),
        (dict.fromkeys((f, g), mapping(x, f(A * x))), "f(A x) = f(A y)"),
        ({g: f}, "f(x) = f(y)"),
        ({g: f, y: x}, "f(x) = f(x)"),
    ],
)
def test_a_congruence_survives_what_becomes_of_its_parts(replacing, statement):
    assert str(specialise(congruent(f(x), g(y), *SAME), replacing).statement) == statement


@pytest.mark.parametrize(
    ("replacing", "message"),
    [
        ({n: d}, "none of the theorem's sizes"),
        ({k: 2}, "call `use` afterwards"),
        ({A: C}, "Replace its sizes too"),
        ({P: mapping(k, A)}, "“powers” defines P"),
        ({A: gaussian("w", A) * x.T}, "is random"),
        ([A, B], "as a dictionary"),
    ],
)
def test_a_wrong_replacement_is_refused(replacing, message):
    with pytest.raises(ProofError, match=message):
        specialise(commutes(), replacing)


def test_a_space_whose_blocks_are_taken_cannot_be_split():
    second = derive(equal(entry(blocks([x], [z]), 2), z))
    with pytest.raises(ProofError, match="cannot become direct sums"):
        specialise(second, {d: (d, n)})


def test_every_rule_is_replayed():
    positive = hypothesis("positive", at_most(0, A))
    theorems = [commutes(), kernel.root(A.term, positive), kernel.trace(positive)]
    theorems += [derive(exists(y, equal(y, A * x)), hypothesis("some", exists(y, equal(B * y, x))))]
    theorems += [kernel.product(kernel.square(x.term, positive), positive)]
    theorems += [kernel.self_adjoint(positive)]
    theorems += [kernel.inverse(A.term, B.term, inverts(A, B).theorem)]
    theorems += [kernel.vanishes(x.term, hypothesis("small", at_most(x.T * x, 0)))]
    replayed = [specialise(theorem, {d: (n, 1)}) for theorem in theorems]
    theorems.append(kernel.counts(variable(k)))
    replayed.append(specialise(theorems[-1], {k: 2 * k + 1}))
    w, j = gaussian("w", A), index("j")
    moment = equal(expectation(sum_over(j, k, w(j) * w(j).T)), k * A)
    slope = equal(gradient(x, squared_norm(A * x)), 2 * A.T * A * x)
    theorems += [derive(moment, positive), derive(slope)]
    replayed += [specialise(theorem, {d: n, A: C * C}) for theorem in theorems[-2:]]
    assert str(replayed[-1].statement) == "∇_{x}(‖C C x‖²) = 2 (C C)ᵀ C C x"
    made = {node.rule for node in set(ancestors(replayed)) - set(ancestors(theorems))}
    rules = re.findall(r'_theorem\(\s*"(\w+)"', inspect.getsource(kernel))
    assert set(rules) - made == set()
