"""The rules of proof. Trusted: nothing else makes a theorem. docs/proofs.md lists them."""

import graphlib
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from . import terms
from .expansion import expand, gap, normal_form
from .laws import LAWS
from .scope import ANY, FINITE, Needs, is_integrand, needs_of, needs_of_rule, scope_of
from .terms import (
    BINDERS,
    INDEX,
    SCALAR,
    STATEMENT,
    Function,
    ProofError,
    Sealed,
    Term,
    apply,
    are_inverses,
    minus,
    number,
    substitute,
    subterms,
    variables_for,
)


class Assumption(NamedTuple):
    """`kind` is definition, hypothesis or cited. It is assumed within `scope`."""

    name: str
    kind: str
    statement: Term
    source: str = ""
    defines: tuple[Term, ...] = ()
    scope: str = ANY


class Theorem(Sealed):
    """`statement` holds for all values of its symbols that meet `assumptions`, within `scope`.

    `rule` made it from `premises` and `data`. `needs` says what must be trace class
    or integrable.
    """

    __slots__ = ("assumptions", "data", "needs", "premises", "rule", "scope", "statement")
    assumptions: tuple[Assumption, ...]
    data: tuple[Any, ...]
    needs: Needs
    premises: tuple["Theorem", ...]
    rule: str
    scope: str
    statement: Term

    def __new__(cls, *_: Any, **__: Any) -> "Theorem":
        raise ProofError("Only the rules of the kernel make a theorem.")


class Step(NamedTuple):
    """a (p - q) b, for a theorem p = q. If p is a scalar, it multiplies the product a b."""

    a: Term
    theorem: Theorem
    b: Term


def _theorem(
    rule: str,
    statement: Term,
    premises: Sequence[Theorem],
    *data: Any,
    assuming: Iterable[Assumption] | None = None,
    using: Iterable[Term] = (),
) -> Theorem:
    """`using` holds the terms, beside the statement, that the rule relied on."""
    _require(type(statement) is Term and statement.type == STATEMENT, "That is not a statement.")
    inherited = (assumption for premise in premises for assumption in premise.assumptions)
    assumptions = tuple(dict.fromkeys(inherited if assuming is None else assuming))
    if not any(premise.assumptions == assumptions for premise in premises):
        _require_harmless([assumption for assumption in assumptions if assumption.defines])
    needs = needs_of_rule(rule, statement, premises, data).union(*map(needs_of, using))
    scopes = [*(p.scope for p in premises), *(a.scope for a in assumptions)]
    scope = FINITE if FINITE in scopes else scope_of(needs)
    needs = Needs(need for need in needs if scope != FINITE or is_integrand(need.product))
    theorem = object.__new__(Theorem)
    values = assumptions, data, needs, tuple(premises), rule, scope, statement
    for name, value in zip(Theorem.__slots__, values, strict=True):
        object.__setattr__(theorem, name, value)
    return theorem


def _require(condition: object, message: str) -> None:
    if not condition:
        raise ProofError(message)


def _require_harmless(definitions: Sequence[Assumption]) -> None:
    """Together they can be met whatever the other symbols are."""
    uses = {head: d.statement.free - {*d.defines} for d in definitions for head in d.defines}
    _require(len(uses) == sum(len(d.defines) for d in definitions), "A symbol has two definitions.")
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError:
        raise ProofError("These definitions are circular.") from None


def _stated(theorem: Theorem, kind: str | None = None) -> Term:
    _require(type(theorem) is Theorem, "A premise must be a theorem of the kernel.")
    _require(kind in (None, theorem.statement.kind), f"This premise must be of the kind “{kind}”.")
    return theorem.statement


def _require_says(theorem: Theorem, statement: Term) -> None:
    _require(
        normal_form(_stated(theorem)) == normal_form(statement),
        "A premise does not say what the rule needs.",
    )


def _positive(operator: Term) -> Term:
    return Term("at_most", Term("zero", label=operator.shape), operator)


# Assumptions.


def assume(name: str, statement: Term, source: str = "", scope: str = ANY) -> Theorem:
    """A hypothesis or, with a source, a cited fact."""
    _require(scope in (ANY, FINITE), f'A fact has the scope "{ANY}" or "{FINITE}".')
    kind = "cited" if source else "hypothesis"
    assumption = Assumption(str(name), kind, statement, str(source), scope=scope)
    return _theorem("assume", statement, [], assuming=[assumption])


def define(name: str, *equations: Term) -> Theorem:
    """f(x, ...) = body for all x, ...; or sequences, each at 0, ..., p - 1 and at ℓ + p."""
    _require(all(type(e) is Term and e.kind == "equal" for e in equations), "Give equations.")
    lefts = [e.parts[0].parts if e.parts[0].kind == "apply" else e.parts[:1] for e in equations]
    heads = [*dict.fromkeys(left[0] for left in lefts[::-1])][::-1]
    _require(all(h.kind == "symbol" for h in heads), "Only a symbol or a function can be defined.")
    clauses, cases = [], []
    for equation, (head, *variables) in zip(equations, lefts, strict=True):
        start, steps = None, -1
        if len(equations) > 1:
            _require(variables and variables[0].type == INDEX, "A recursion is on an index.")
            start, steps = counted(variables[0])
            variables[:1] = [start] if start else []
        _require(len({*variables, *heads}) == len(variables + heads), "A variable is repeated.")
        _require(
            _only_before(heads, start, (steps, heads.index(head)), equation.parts[1]),
            "A definition uses its own names only at earlier indices, or those of an earlier line.",
        )
        cases.append((head, steps, start is not None))
        for variable in variables[::-1]:
            equation = Term("forall", variable, equation)
        clauses.append(equation)
    for head in heads if len(equations) > 1 else []:
        found = sorted(case[1:] for case in cases if case[0] is head)
        _require(
            found == [(k, k == len(found) - 1) for k in range(len(found))],
            "A recursion gives a sequence once at each of 0, ..., p - 1, and once at ℓ + p.",
        )
    statement = Term("and", *clauses)
    definition = Assumption(str(name), "definition", statement, defines=tuple(heads))
    return _theorem("define", statement, [], assuming=[definition])


def counted(index: Term) -> tuple[Term | None, int]:
    """ℓ and p, of the index ℓ + p. A numeral has no ℓ."""
    steps = 0
    while index.kind == "next":
        index, steps = index.parts[0], steps + 1
    return (None, steps + index.label) if index.kind == "count" else (index, steps)


def _only_before(heads: list[Term], index: Term | None, place: tuple[int, int], body: Term) -> bool:
    """Each use of a head comes before this place, by index and then by head."""
    for part in subterms(body):
        if part.kind in BINDERS and index in part.parts[:-1] and part.free.intersection(heads):
            return False
        is_use = part.kind == "apply" and part.parts[0] in heads and part.parts[1].type == INDEX
        start, steps = counted(part.parts[1]) if is_use else (None, 0)
        if is_use and not (start in (None, index) and (steps, heads.index(part.parts[0])) < place):
            return False
        if (part is body and part in heads) or any(p in heads for p in part.parts[is_use:]):
            return False
    return True


def law(name: str, *types: Any) -> Theorem:
    """One of `LAWS`, at these spaces."""
    _require(terms.is_plain((name, *types)) and name in LAWS, f"There is no such law “{name}”.")
    return _theorem("law", LAWS[name](*types), [], name, *types)


# Equality and order.


def combine(
    statement: Term, steps: Iterable[Step] = (), signs: Iterable[tuple[Fraction, Theorem]] = ()
) -> Theorem:
    """left - right = Σ a (p - q) b. In an inequality, the right side has Σ c (high - low) more."""
    steps = tuple(Step(*step) for step in steps)
    signs = tuple((number(c).label, theorem) for c, theorem in signs)
    _require(type(statement) is Term and statement.kind in ("equal", "at_most"), "Give = or ≤.")
    _require(statement.kind == "at_most" or not signs, "An inequality proves no equation.")
    _require(all(c >= 0 for c, _ in signs), "An inequality takes no negative factor.")
    rest = [gap(statement)]
    for a, theorem, b in steps:
        difference = minus(*_stated(theorem, "equal").parts)
        if difference.type == SCALAR:
            rest.append(Term("scale", difference, Term("compose", a, b)))
        else:
            rest.append(Term("compose", a, Term("compose", difference, b)))
    rest += [Term("scale", number(-c), gap(_stated(t, "at_most"))) for c, t in signs]
    _require(not any(map(any, expand(Term("add", *rest)))), "The certificate does not add up.")
    premises = [step.theorem for step in steps] + [theorem for _, theorem in signs]
    return _theorem("combine", statement, premises, steps, signs, using=rest)


def equality(left: Term, right: Term) -> Term:
    """The statement left = right. Two functions are equal when all their values are."""
    if not isinstance(left.type, Function):
        return Term("equal", left, right)
    variables = variables_for(left.type.arguments, left, right)
    statement = equality(apply(left, *variables), apply(right, *variables))
    for variable in variables[::-1]:
        statement = Term("forall", variable, statement)
    return statement


def congruence(left: Term, right: Term, *equations: Theorem) -> Theorem:
    """One operation gives equal results on equal parts. Each part that differs has a theorem."""
    statement = Term("equal", left, right)
    _require(
        (left.kind, left.label, [p.type for p in left.parts])
        == (right.kind, right.label, [p.type for p in right.parts]),
        "The two sides apply different operations.",
    )
    pairs = zip(left.parts, right.parts, strict=True)
    different = [(a, b) for a, b in pairs if normal_form(a) != normal_form(b)]
    _require(len(different) == len(equations), "Give one theorem for each part that differs.")
    for (a, b), equation in zip(different, equations, strict=False):
        _require_says(equation, equality(a, b))
    return _theorem("congruence", statement, equations)


def square(x: Term, middle: Theorem | None = None) -> Theorem:
    """0 ≤ x*x; or, from low ≤ high, 0 ≤ x*(high - low)x."""
    image = x if middle is None else Term("compose", gap(_stated(middle, "at_most")), x)
    statement = _positive(Term("compose", Term("adjoint", x), image))
    return _theorem("square", statement, [] if middle is None else [middle], x)


def product(scalar: Theorem, other: Theorem) -> Theorem:
    """A scalar that is not negative, times a positive operator, is positive."""
    gaps = (gap(_stated(theorem, "at_most")) for theorem in (scalar, other))
    return _theorem("product", _positive(Term("scale", *gaps)), [scalar, other])


def trace(theorem: Theorem) -> Theorem:
    """The trace of a positive operator is not negative."""
    return _theorem("trace", _positive(Term("trace", gap(_stated(theorem, "at_most")))), [theorem])


def self_adjoint(theorem: Theorem) -> Theorem:
    """A positive operator is self-adjoint."""
    operator = gap(_stated(theorem, "at_most"))
    return _theorem("self_adjoint", Term("equal", Term("adjoint", operator), operator), [theorem])


def vanishes(x: Term, theorem: Theorem) -> Theorem:
    """From x*x ≤ 0, or from ⟨x, x⟩ ≤ 0: x = 0."""
    size = Term("compose", Term("adjoint", x), x)
    size = Term("trace", size) if _stated(theorem, "at_most").parts[0].type == SCALAR else size
    _require_says(theorem, Term("at_most", size, Term("zero", label=size.shape)))
    statement = Term("equal", x, Term("zero", label=x.shape))
    return _theorem("vanishes", statement, [theorem], using=[size])


def counts(index: Term) -> Theorem:
    """An index is not negative."""
    return _theorem("counts", _positive(Term("real", index)), [])


def root(x: Term, theorem: Theorem) -> Theorem:
    """From 0 ≤ x: √x √x = x and 0 ≤ √x."""
    _require_says(theorem, _positive(x))
    found = Term("known", x, label=("sqrt", x.shape))
    squared = Term("equal", Term("compose", found, found), x)
    return _theorem("root", Term("and", squared, _positive(found)), [theorem])


def inverse(a: Term, b: Term, theorem: Theorem) -> Theorem:
    """From a b = I and b a = I: a⁻¹ = b."""
    _require_says(theorem, are_inverses(a, b))
    return _theorem("inverse", Term("equal", terms.inverse(a), b), [theorem])


# Logic.


def restate(theorem: Theorem, statement: Term) -> Theorem:
    """The same statement, written another way."""
    _require(type(statement) is Term, "That is not a statement.")
    _require_says(theorem, statement)
    return _theorem("restate", statement, [theorem])


def conjoin(*theorems: Theorem) -> Theorem:
    return _theorem("conjoin", Term("and", *map(_stated, theorems)), theorems)


def conjunct(theorem: Theorem, position: int) -> Theorem:
    return _theorem("conjunct", _stated(theorem, "and").parts[position], [theorem], position)


def discharge(hypothesis: Theorem, theorem: Theorem) -> Theorem:
    """From q, which may assume the hypothesis p: p ⇒ q, which does not."""
    statement = Term("implies", _stated(hypothesis), _stated(theorem))
    _require(hypothesis.rule == "assume", "Only what was assumed can be discharged.")
    left = (a for a in theorem.assumptions if a not in hypothesis.assumptions)
    return _theorem("discharge", statement, [theorem], hypothesis, assuming=left)


def modus_ponens(implication: Theorem, premise: Theorem) -> Theorem:
    needed, conclusion = _stated(implication, "implies").parts
    _require_says(premise, needed)
    return _theorem("modus_ponens", conclusion, [implication, premise])


def generalise(variable: Term, theorem: Theorem) -> Theorem:
    """What holds of a symbol about which nothing is assumed, holds for all its values."""
    statement = Term("forall", variable, _stated(theorem))
    for assumption in theorem.assumptions:
        _require(
            variable not in assumption.statement.free,
            f"{variable.label[0]} is not arbitrary: “{assumption.name}” speaks of it.",
        )
    return _theorem("generalise", statement, [theorem])


def instantiate(theorem: Theorem, value: Term) -> Theorem:
    variable, body = _stated(theorem, "forall").parts
    _require(type(value) is Term and value.type == variable.type, "The value is of another type.")
    statement = substitute(body, {variable: value})
    return _theorem("instantiate", statement, [theorem], value, using=[value])


def witness(statement: Term, value: Term, theorem: Theorem) -> Theorem:
    """From p at a value: ∃x p."""
    _require(type(statement) is Term and statement.kind == "exists", "Give a statement with ∃.")
    variable, body = statement.parts
    _require(type(value) is Term and value.type == variable.type, "The value is of another type.")
    _require_says(theorem, substitute(body, {variable: value}))
    return _theorem("witness", statement, [theorem], value, using=[value])


def choose(existence: Theorem, theorem: Theorem) -> Theorem:
    """From ∃x p, and ∀x (p ⇒ q) where q does not hold x: q."""
    variable, body = _stated(theorem, "forall").parts
    _require(body.kind == "implies", "The second premise must be an implication.")
    _require(variable not in body.parts[1].free, "The conclusion speaks of what was chosen.")
    _require_says(existence, Term("exists", variable, body.parts[0]))
    return _theorem("choose", body.parts[1], [existence, theorem])


def induction_goals(statement: Term) -> tuple[Term, Term]:
    """For ∀ℓ P(ℓ): the base P(0), and the step ∀ℓ (P(ℓ) ⇒ P(ℓ + 1))."""
    _require(
        type(statement) is Term and statement.kind == "forall" and statement.parts[0].type == INDEX,
        "Induction proves a statement about all values of an index.",
    )
    index, body = statement.parts
    base, after = (
        substitute(body, {index: at}) for at in (Term("count", label=0), Term("next", index))
    )
    return base, Term("forall", index, Term("implies", body, after))


def induction(statement: Term, base: Theorem, step: Theorem) -> Theorem:
    for theorem, goal in zip((base, step), induction_goals(statement), strict=True):
        _require_says(theorem, goal)
    return _theorem("induction", statement, [base, step])
