"""What the kernel gives when it is used rightly, written out in bare terms with no search."""

from fractions import Fraction
from functools import partial
from itertools import combinations

import pytest

from ictheory.proof import kernel, laws, terms
from ictheory.proof.expansion import expand, normal_form
from ictheory.proof.scope import integrable, is_polynomial, trace_class
from ictheory.proof.terms import (
    GAUSSIAN,
    INDEX,
    LINE,
    SCALAR,
    STATEMENT,
    Function,
    Operator,
    Term,
    apply,
    identity,
    minus,
    number,
    substitute,
    symbol,
)

from .test_manual import RULES

add, scale, dot, adjoint, trace, inner, row, stack, equal, at_most, implies, forall, formula = (
    partial(Term, kind)
    for kind in (
        *("add", "scale", "compose", "adjoint", "trace", "inner", "row", "stack"),
        *("equal", "at_most", "implies", "forall", "lambda"),
    )
)
D, N, R = ("d",), ("n",), (LINE,)
A, B, C = (symbol(name, Operator(D, D)) for name in "ABC")
J, W = symbol("J", Operator(D, N)), symbol("W", Operator(D + N, N + R + D))
x, y = (symbol(name, Operator(D, R)) for name in "xy")
s, t, r = (symbol(name, SCALAR) for name in "str")
k, m = symbol("k", INDEX), symbol("m", INDEX)
f, g = (symbol(name, Function((SCALAR,), SCALAR)) for name in "fg")
h, p = symbol("h", Function((SCALAR, SCALAR), SCALAR)), symbol("p", Function((INDEX,), SCALAR))
mean = symbol("E", Function((f.type,), SCALAR))
ONE, TWO, FIRST = number(1), number(2), Term("count", label=0)


def zero(like):
    return Term("zero", label=like.type)


def positive(operator):
    return at_most(zero(operator), operator)


def entry(operator, *place):
    return Term("entry", operator, label=place)


def known(name, operator):
    return Term("known", operator, label=(name, SCALAR))


def given(statement):
    return kernel.assume("given", statement)


def derivations():
    """For each use of a rule: its name, theorem, statement, premises and data."""
    same, below, order = given(equal(s, t)), given(at_most(s, t)), given(at_most(A, B))
    alike, gap = given(equal(A, B)), minus(B, A)
    steps = (x, same, adjoint(y)), (C, alike, A)
    sides = (add(dot(dot(x, a), adjoint(y)), dot(C, dot(b, A))) for a, b in ((s, A), (t, B)))
    yield "combine", (goal := equal(*sides), steps), goal, [same, alike], (steps, ())
    signs, goal = ((Fraction(2), below),), at_most(scale(TWO, s), add(t, t))
    yield "combine", (goal, (), signs), goal, [below], ((), signs)
    for signs in (((Fraction(0), below),), ()):
        yield (
            "combine",
            (goal := at_most(s, s), (), signs),
            goal,
            [below][: len(signs)],
            ((), signs),
        )
    sides = apply(h, s, add(r, r)), apply(h, t, scale(TWO, r))
    yield "congruence", (*sides, same), equal(*sides), [same], ()
    values, sides = given(forall(s, equal(apply(f, s), s))), (f, formula(t, t))
    sides = [apply(mean, side) for side in sides]
    yield "congruence", (*sides, values), equal(*sides), [values], ()
    yield "square", (J,), positive(dot(adjoint(J), J)), [], (J,)
    yield "square", (J, order), positive(dot(adjoint(J), dot(gap, J))), [order], (J,)
    yield "product", (below, order), positive(scale(minus(t, s), gap)), [below, order], ()
    yield "trace", (order,), positive(trace(gap)), [order], ()
    yield "self_adjoint", (order,), equal(adjoint(gap), gap), [order], ()
    for size in (dot(adjoint(J), J), inner(J, J)):
        small = given(at_most(size, zero(size)))
        yield "vanishes", (J, small), equal(J, zero(J)), [small], ()
    yield "counts", (m,), positive(Term("real", m)), [], ()
    root, sign = known("sqrt", s), given(positive(s))
    yield "root", (s, sign), Term("and", equal(dot(root, root), s), positive(root)), [sign], ()
    goal = equal(minus(s, t), zero(s))
    yield "restate", (same, goal), goal, [same], ()
    both = given(terms.are_inverses(J, adjoint(J)))
    yield "inverse", (J, adjoint(J), both), equal(terms.inverse(J), adjoint(J)), [both], ()
    goal = Term("and", same.statement, order.statement)
    yield "conjoin", (same, order), goal, [same, order], ()
    yield "conjunct", (both := given(goal), 1), order.statement, [both], (1,)
    goal = implies(same.statement, order.statement)
    yield "discharge", (same, order), goal, [order], (same,)
    yield "modus_ponens", (rule := given(goal), same), order.statement, [rule, same], ()
    yield "generalise", (r, same), forall(r, same.statement), [same], ()
    yield "instantiate", (values, TWO), equal(apply(f, TWO), TWO), [values], (TWO,)
    some, at_two = Term("exists", s, equal(s, r)), given(equal(TWO, r))
    yield "witness", (some, TWO, at_two), some, [at_two], (TWO,)
    cases = [given(some), given(forall(t, implies(equal(t, r), order.statement)))]
    yield "choose", cases, order.statement, cases, ()
    goal = forall(A, implies(at_most(identity(D), A), terms.are_inverses(A, terms.inverse(A))))
    yield "law", ("coercive", D), goal, [], ("coercive", D)
    start, now, after = (equal(apply(p, at), s) for at in (FIRST, m, Term("next", m)))
    cases = [given(start), given(forall(m, implies(now, after)))]
    yield "induction", (forall(m, now), *cases), forall(m, now), cases, ()


DERIVATIONS = list(derivations())


@pytest.mark.parametrize(("rule", "arguments", "statement", "premises", "data"), DERIVATIONS)
def test_a_rule_gives_its_conclusion_and_keeps_its_premises(
    rule, arguments, statement, premises, data
):
    theorem = getattr(kernel, rule)(*arguments)
    assert theorem.statement is statement
    assert (theorem.rule, list(theorem.premises), theorem.data) == (rule, premises, data)
    assert theorem.assumptions == tuple(a for premise in premises for a in premise.assumptions)


def test_every_rule_is_used_rightly():
    assert {rule for rule, *_ in DERIVATIONS} | {"assume", "define"} == set(RULES)


@pytest.mark.parametrize(("source", "kind"), [((), "hypothesis"), (("A book",), "cited")])
def test_an_assumption_is_recorded(source, kind):
    theorem = kernel.assume("name", equal(s, t), *source)
    assert theorem.assumptions == (("name", kind, equal(s, t), "".join(source), (), "any"),)
    assert (theorem.rule, theorem.premises, theorem.data) == ("assume", (), ())
    assert kernel.conjoin(theorem, theorem).assumptions == theorem.assumptions


def test_a_definition_holds_for_all_its_variables():
    q = symbol("q", Function((INDEX, SCALAR, SCALAR), SCALAR))
    plain, base = equal(apply(h, s, t), s), equal(apply(q, FIRST, s, t), s)
    body = add(apply(q, m, t, s), apply(mean, formula(r, apply(q, m, r, r))))
    step = equal(apply(q, Term("next", m), s, t), body)

    def both(equation):
        return forall(s, forall(t, equation))

    for head, equations, clauses in [
        (r, [equal(r, s)], [equal(r, s)]),
        (h, [plain], [both(plain)]),
        (q, [base, step], [both(base), forall(m, both(step))]),
    ]:
        theorem, statement = kernel.define("name", *equations), Term("and", *clauses)
        assert (theorem.rule, theorem.statement, theorem.premises) == ("define", statement, ())
        assert theorem.assumptions == (("name", "definition", statement, "", (head,), "any"),)


def test_a_recursion_may_have_several_steps_and_several_sequences():
    q, second, after = symbol("q", p.type), Term("count", label=1), Term("next", m)
    bases = [equal(apply(*left), s) for left in ((p, FIRST), (p, second), (q, FIRST))]
    steps = [
        equal(apply(p, Term("next", after)), add(apply(p, m), apply(q, after))),
        equal(apply(q, after), add(apply(p, after), apply(q, FIRST))),
    ]
    [assumption] = kernel.define("name", *bases, *steps).assumptions
    assert assumption.statement is Term("and", *bases, *(forall(m, step) for step in steps))
    assert assumption.defines == (p, q)


def test_functions_are_equal_at_each_of_their_arguments():
    statement = kernel.equality(h, formula(s, t, s))
    [a, b], body = terms.quantified(statement)
    assert a is not b
    assert body is equal(apply(h, a, b), a)


def test_the_variable_of_an_equality_captures_no_symbol_of_either_side():
    [first], _ = terms.quantified(kernel.equality(f, g))
    for sides in ((f, formula(s, first)), (formula(s, first), f)):
        assert first in kernel.equality(*sides).free


TYPES = [
    (row(A, J, x), Operator(D, D + N + R)),
    (stack(A, adjoint(J), adjoint(x)), Operator(D + N + R, D)),
    (entry(W, 1, 2), Operator(N, D)),
    (entry(W, 0, 0), Operator(D, N)),
    (dot(adjoint(J), x), Operator(N, R)),
    (Term("power", A, label=1), A.type),
    (scale(s, J), J.type),
    (inner(J, J), SCALAR),
    (Term("known", label=("π", SCALAR)), SCALAR),
    (formula(m, s, x), Function((INDEX, SCALAR), x.type)),
    (Term("next", FIRST), INDEX),
    (Term("plus", m, Term("times", k, m)), INDEX),
    (Term("exists", m, positive(A)), STATEMENT),
    (Term("real", m), SCALAR),
    (Term("and", positive(A)), STATEMENT),
]


def test_a_term_has_its_type():
    assert [term.type for term, _ in TYPES] == [of for _, of in TYPES]


BLOCKS = row(stack(A, adjoint(x)), stack(y, s))
MEANINGS = [
    # The terms of one line mean the same, and no two lines do.
    (zero(A), minus(A, A), dot(A, zero(A)), entry(identity(D + D), 0, 1)),
    (zero(s), number(0), Term("real", FIRST)),
    (zero(x),),
    (identity(D), entry(identity(N + D), 1, 1), Term("power", A, label=0)),
    (A, adjoint(adjoint(A)), dot(identity(D), A), entry(BLOCKS, 0, 0), Term("power", A, label=1)),
    (adjoint(A), entry(adjoint(BLOCKS), 0, 0)),
    (y, entry(BLOCKS, 0, 1)),
    (x, entry(adjoint(BLOCKS), 0, 1), adjoint(entry(BLOCKS, 1, 0))),
    (dot(A, dot(A, A)), Term("power", A, label=3)),
    (dot(A, B), adjoint(dot(adjoint(B), adjoint(A)))),
    (dot(B, A),),
    (add(dot(A, B), dot(x, adjoint(y))), dot(row(A, x), stack(B, adjoint(y)))),
    (scale(s, A), scale(dot(s, TWO), scale(number(Fraction(1, 2)), A))),
    (scale(inner(y, x), dot(A, x)), dot(A, dot(dot(x, adjoint(y)), x))),
    (scale(inner(x, x), dot(x, adjoint(y))), dot(dot(x, adjoint(x)), dot(x, adjoint(y)))),
    (inner(x, y), inner(y, x), dot(adjoint(x), y), trace(dot(x, adjoint(y)))),
    (inner(x, dot(A, y)), inner(dot(adjoint(A), x), y), trace(dot(A, dot(y, adjoint(x))))),
    (inner(y, dot(A, x)),),
    (trace(dot(A, dot(B, C))), trace(dot(C, dot(A, B))), inner(adjoint(dot(A, B)), C)),
    (trace(dot(B, dot(A, C))),),
    (trace(BLOCKS), add(s, trace(adjoint(A)))),
    (scale(s, trace(A)), trace(scale(s, A))),
    (dot(s, t), dot(t, s), scale(s, t), trace(dot(s, t))),
    (ONE, trace(identity(R)), identity(R), Term("real", Term("count", label=1))),
    (number(8), scale(TWO, trace(identity(("3", LINE)))), trace(scale(TWO, identity(("4",))))),
    (trace(identity(D)),),
    (trace(identity(N)),),
    (Term("real", Term("next", m)), add(ONE, Term("real", m))),
    (Term("real", Term("plus", k, m)), add(Term("real", m), Term("real", k))),
    (Term("real", Term("times", k, m)), scale(Term("real", m), Term("real", k))),
    (apply(p, Term("plus", m, m)), apply(p, Term("times", Term("count", label=2), m))),
    (Term("exists", s, equal(s, r)), Term("exists", t, equal(t, r))),
    (entry(symbol("V", Operator(D + D, D + D)), 0, 1),),
    (entry(symbol("V", Operator(D + D, D + D)), 1, 0),),
    (entry(symbol("V", Operator(D + D, D + D)), 1, 1),),
    (apply(f, add(s, s)), apply(f, scale(TWO, s))),
    *[(term,) for term in (apply(f, s), apply(g, s), known("f", s), known("exp", s), g)],
    (formula(s, t, s), formula(t, s, t)),
    (formula(s, t, t),),
    (formula(s, ONE),),
    (formula(m, ONE),),
    (equal(s, t), equal(add(s, r), add(t, r))),
    (at_most(s, t), positive(minus(t, s))),
    (at_most(t, s),),
    (forall(s, equal(s, r)), forall(t, equal(t, r))),
    (forall(m, equal(s, r)),),
    (forall(t, equal(s, r)),),
    (Term("and", equal(s, t), equal(r, r)), Term("and", equal(s, t), equal(s, s))),
    (implies(equal(s, t), equal(r, r)), implies(equal(s, t), equal(s, s))),
    (implies(equal(r, r), equal(s, t)),),
]


def test_terms_share_a_normal_form_when_they_mean_the_same():
    forms = [set(map(normal_form, line)) for line in MEANINGS]
    assert [place for place, line in enumerate(forms) if len(line) > 1] == []
    assert [(i, j) for (i, a), (j, b) in combinations(enumerate(forms), 2) if a == b] == []


def test_a_letter_names_its_entry_and_its_spaces():
    for term, is_adjoint in ((entry(W, 1, 2), False), (adjoint(entry(W, 1, 2)), True)):
        [((loops, [letter]), factor)] = expand(term)[0][0].items()
        assert (loops, factor, letter.entry, letter.is_adjoint) == ((), 1, (1, 2), is_adjoint)
        assert ((letter.target,), (letter.source,)) == term.type


def test_a_product_is_refused_only_past_the_limit(monkeypatch):
    monkeypatch.setattr("ictheory.proof.expansion.MAX_PRODUCTS", 6)
    a, b, c = (symbol(f"limit {name}", A.type) for name in "abc")
    assert len(expand(dot(add(a, b), add(a, b, c)))[0][0]) == 6
    with pytest.raises(terms.ProofError, match="Give its parts names"):
        expand(dot(add(a, b, c), add(a, b, c)))


def test_a_power_is_refused_only_past_the_limits(monkeypatch):
    def power(base, exponent):
        return expand(Term("power", base, label=exponent))

    a, b = (symbol(f"power {name}", A.type) for name in "ab")
    assert power(a, 300)
    assert power(dot(a, b), 150)
    for base, exponent in ((TWO, 301), (dot(a, b), 151)):
        with pytest.raises(terms.ProofError, match="by induction"):
            power(base, exponent)
    monkeypatch.setattr("ictheory.proof.expansion.MAX_LETTERS", 10)
    assert power(b, 4)
    with pytest.raises(terms.ProofError, match="by induction"):
        power(b, 5)


def test_a_gradient_is_a_slope_on_a_ball_of_positive_radius():
    v, step, small, radius = (symbol(name, SCALAR) for name in "htεδ")
    rise = minus(minus(apply(f, add(s, scale(step, v))), apply(f, s)), scale(step, inner(r, v)))
    bound = at_most(dot(rise, rise), scale(small, dot(step, step)))
    near = forall(step, implies(at_most(dot(step, step), radius), bound))
    strict = [
        Term("and", positive(z), terms.are_inverses(z, terms.inverse(z))) for z in (small, radius)
    ]
    meant = forall(small, implies(strict[0], Term("exists", radius, Term("and", strict[1], near))))
    found = laws.has_gradient(f, s, r, v, step, small, radius)
    assert normal_form(found) == normal_form(forall(v, meant))


SCOPES = {
    "any": [inner(x, y), trace(s), trace(dot(A, dot(x, adjoint(y)))), known("exp", s), adjoint(A)],
    "trace-class": [trace(A), inner(J, J), trace(BLOCKS), trace(dot(identity(D), A))],
    "finite": [trace(add(A, identity(D))), known("det", A), trace(identity(R + D))],
}


@pytest.mark.parametrize("scope", SCOPES)
def test_a_theorem_holds_where_all_its_operations_have_a_meaning(scope):
    for term in SCOPES[scope]:
        shown = given(equal(term, term))
        assert kernel.conjoin(shown, kernel.counts(m)).scope == scope


def test_a_trace_that_a_rule_took_on_the_way_counts():
    alike, hidden = given(equal(s, t)), trace(A)
    steps = [(hidden, alike, ONE), (hidden, alike, number(-1))]
    assert trace_class(kernel.combine(equal(r, r), steps)) == [A]
    assert trace_class(kernel.vanishes(A, given(at_most(inner(A, A), zero(s))))) == [
        dot(adjoint(A), A)
    ]


def hiding(*operators):
    """0 = 0, by a proof that takes the traces of these."""
    steps = [(trace(a), kernel.combine(equal(s, s)), ONE) for a in operators]
    return kernel.combine(equal(r, r), steps)


def for_each(*variables_and_theorem):
    *variables, theorem = variables_and_theorem
    for variable in variables[::-1]:
        theorem = kernel.generalise(variable, theorem)
    return theorem


def needed(theorem):
    return sorted(map(str, trace_class(theorem)))


def test_a_need_follows_each_variable_to_its_new_name_and_to_its_value():
    general = for_each(A, B, hiding(dot(A, dot(B, B))))
    renamed = kernel.restate(general, forall(C, forall(A, equal(r, r))))
    assert (needed(general), needed(renamed)) == (["A B B"], ["C A A"])
    # The first value is named like the second variable.
    assert needed(kernel.instantiate(kernel.instantiate(general, B), C)) == ["B C C"]
    assert needed(kernel.instantiate(kernel.instantiate(general, B), add(A, C))) == [
        *("B A A", "B A C", "B C A", "B C C")
    ]


def test_words_that_cancel_at_an_instance_are_still_needed():
    general = for_each(A, hiding(minus(dot(A, C), dot(B, C))))
    assert needed(kernel.instantiate(general, B)) == ["B C"]


def test_a_part_needs_only_what_its_own_proof_does():
    both = kernel.conjoin(for_each(A, hiding(dot(A, B))), hiding(C))
    assert [needed(kernel.conjunct(both, k)) for k in (0, 1, -1)] == [["A B"], ["C"], ["C"]]


def test_a_premise_about_all_values_is_needed_at_all_values():
    general = for_each(A, hiding(dot(A, B)))
    implication = kernel.discharge(given(general.statement), hiding(C))
    assert needed(kernel.modus_ponens(implication, general)) == ["B", "C"]
    every = for_each(A, hiding(A))
    assert kernel.modus_ponens(implication, every).scope == "finite"


def test_an_induction_needs_its_step_at_every_index():
    sequence = symbol("P", Function((INDEX,), A.type))
    statement, same = forall(m, equal(r, r)), given(equal(r, r))
    step = for_each(m, kernel.discharge(same, hiding(apply(sequence, m))))
    theorem = kernel.induction(statement, hiding(), step)
    assert needed(kernel.instantiate(theorem, Term("count", label=5))) == ["m ↦ P_m"]


@pytest.mark.parametrize(
    ("traced", "listed"),
    [
        ([dot(A, B), dot(dot(A, B), C), dot(C, dot(A, B))], ["A B"]),
        ([dot(A, B), dot(B, A)], ["A B", "B A"]),
        ([dot(A, B), dot(dot(B, C), A)], ["A B", "B C A"]),
        ([dot(A, B), adjoint(dot(A, B))], ["A B"]),
        ([dot(adjoint(A), A), dot(dot(A, B), A), dot(A, B)], ["A B", "Aᵀ A"]),
        ([dot(adjoint(A), A), dot(dot(B, A), dot(C, A))], ["Aᵀ A"]),
    ],
)
def test_a_product_is_left_out_only_if_the_others_make_it_trace_class(traced, listed):
    assert needed(hiding(*traced)) == listed


LAW, TOKENS = symbol("P", Operator(D, R + R)), symbol("z", Function((INDEX,), x.type))
SEQUENCE, FIELD = symbol("X", Function((INDEX,), A.type)), symbol("F", Function((x.type,), A.type))
OUTER, TOKEN = dot(x, adjoint(x)), apply(TOKENS, m)


def normal(body, variable=x, covariance=C):
    return laws.mean_of(GAUSSIAN, covariance, variable, body)


def average(body, variable=x):
    return laws.mean_of("mean", LAW, variable, body)


def moment(order):
    return average(Term("power", known("sqrt", inner(x, x)), label=order))


def stating(*terms):
    return kernel.conjoin(*(kernel.combine(equal(term, term)) for term in terms))


EXP, NORM = known("exp", inner(x, y)), inner(x, x)
MUST_EXIST = {
    "a polynomial in a Gaussian": (normal(dot(OUTER, dot(A, OUTER))), []),
    "in its copies": (normal(laws.sum_of(k, m, inner(TOKEN, TOKEN)), TOKENS), []),
    "in two of them": (normal(normal(dot(inner(x, y), inner(x, y)), y)), []),
    "a constant": (average(known("exp", s)), []),
    "exp": (normal(add(NORM, scale(s, EXP))), [normal(EXP)]),
    "a quotient": (normal(terms.inverse(NORM)), [normal(terms.inverse(NORM))]),
    "an unknown function": (normal(dot(A, dot(apply(FIELD, x), B))), [normal(apply(FIELD, x))]),
    "each summand": (normal(add(EXP, apply(f, NORM))), [normal(EXP), normal(apply(f, NORM))]),
    "a product": (normal(scale(EXP, x)), [normal(scale(EXP, x))]),
    "another law": (average(dot(A, x)), [moment(1)]),
    "its highest moment": (average(add(OUTER, dot(OUTER, dot(A, OUTER)))), [moment(4)]),
    "a dimension": (normal(scale(trace(identity(D)), EXP)), [normal(EXP)]),
    "a trace": (normal(trace(apply(FIELD, x))), [normal(trace(apply(FIELD, x)))]),
    "a random operator": (average(dot(A, dot(B, A)), A), [average(dot(A, dot(B, A)), A)]),
}


@pytest.mark.parametrize("name", MUST_EXIST)
def test_a_theorem_lists_the_means_that_must_exist(name):
    term, means = MUST_EXIST[name]
    assert {*map(normal_form, integrable(stating(term)))} == {*map(normal_form, means)}


def test_a_mean_that_the_proof_took_on_the_way_must_exist_at_every_scope():
    hidden = kernel.combine(equal(r, r), [(normal(EXP), kernel.combine(equal(s, s)), ONE)])
    finite = kernel.conjoin(hidden, stating(trace(identity(D))))
    assert integrable(hidden) == integrable(finite) == [normal(EXP)]


def test_a_law_of_means_needs_the_means_of_its_instance():
    law = kernel.law("mean of an adjoint", GAUSSIAN, C.type, x.type, SCALAR)
    general = kernel.instantiate(law, C)
    assert len(integrable(general)) == 1
    assert integrable(kernel.instantiate(general, formula(x, NORM))) == []
    [mean] = integrable(kernel.instantiate(general, formula(x, add(NORM, EXP))))
    assert normal_form(mean) == normal_form(normal(EXP))


def test_a_witness_and_a_choice_keep_what_their_proofs_need():
    some = Term("exists", s, equal(s, s))
    found = kernel.witness(some, normal(EXP), hiding(A))
    chosen = kernel.choose(found, for_each(s, kernel.discharge(given(equal(s, s)), hiding(B))))
    assert (needed(chosen), integrable(chosen)) == (["A", "B", "C"], [normal(EXP)])


@pytest.mark.parametrize(
    ("term", "listed"),
    [
        (normal(NORM), ["C"]),
        (normal(NORM, covariance=add(dot(A, adjoint(A)), dot(y, adjoint(y)))), ["A Aᵀ"]),
        (trace(dot(A, normal(OUTER))), ["C"]),
        (trace(dot(A, normal(scale(NORM, B)))), ["A 𝔼_{x ∼ 𝒩(0, C)}[‖x‖² B]", "C"]),
        (trace(dot(A, average(OUTER))), []),
        (trace(average(B, B)), ["𝔼_{B ∼ P}[B]"]),
        (trace(Term("known", k, A, label=("sum", A.type))), ["sum(k, A)"]),
        (known("exp", formula(s, m, trace(apply(SEQUENCE, m)))), ["m ↦ X_m"]),
        (trace(dot(A, laws.sum_of(k, m, dot(TOKEN, adjoint(TOKEN))))), []),
        (trace(laws.sum_of(k, m, apply(SEQUENCE, m))), ["m ↦ X_m"]),
        (laws.sum_of(k, m, trace(apply(SEQUENCE, m))), ["m ↦ X_m"]),
        (trace(laws.power_of(A, k)), ["A^k"]),
    ],
    ids=str,
)
def test_a_sum_or_a_mean_is_trace_class_if_its_terms_have_rank_one(term, listed):
    assert needed(stating(term)) == listed


def test_a_random_index_or_an_opaque_covariance_is_no_polynomial():
    assert is_polynomial(TOKEN, TOKENS)
    assert not is_polynomial(TOKEN, TOKENS, m)
    assert is_polynomial(normal(NORM, covariance=scale(s, C)), s)
    assert not is_polynomial(normal(NORM, covariance=scale(known("exp", s), C)), s)


def test_white_noise_needs_finite_dimension():
    assert stating(normal(NORM, covariance=identity(D))).scope == "finite"


def test_a_fact_narrows_the_scope_of_all_that_uses_it():
    fact = kernel.assume("", equal(s, t), "A book", "finite")
    assert kernel.conjoin(kernel.counts(m), fact).scope == "finite"


def test_a_substitution_is_simultaneous_and_captures_nothing():
    assert substitute(apply(h, s, t), {s: t, t: s}) is apply(h, t, s)
    assert substitute(forall(s, equal(s, t)), {s: r, t: ONE}) is forall(s, equal(s, ONE))
    assert substitute(apply(f, s), {f: formula(t, add(t, r))}) is add(s, r)
    one, two, three = (symbol("s" + "′" * count, SCALAR) for count in (1, 2, 3))
    assert substitute(forall(s, equal(s, t)), {t: s}) is forall(one, equal(one, s))
    assert substitute(formula(s, one, add(s, t, two)), {t: s}) is formula(
        three, one, add(three, s, two)
    )
    assert substitute(formula(s, add(s, t)), {t: add(s, one)}) is formula(
        two, add(two, add(s, one))
    )
    assert substitute(formula(s, one, add(s, one, t)), {t: add(s, one)}) is formula(
        two, three, add(two, three, add(s, one))
    )


def test_the_parts_of_a_term_are_listed_once_from_the_left():
    term = add(dot(A, B), C, A)
    assert list(terms.subterms(term)) == [term, dot(A, B), A, B, C]
    assert (term.free, formula(s, t, apply(h, s, r)).free) == ({A, B, C}, {h, r})
