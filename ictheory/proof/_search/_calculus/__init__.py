"""Proving one relation that holds sums, powers, means or gradients.

Each such atom gets a value in simpler atoms, and those get their signs. The rest is algebra.
"""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from typing import Any

from ... import kernel
from ...expansion import gap, letters, name_of, normal_form
from ...kernel import Theorem
from ...library import sums
from ...library._making import spaces_of
from ...structure import is_known, slope
from ...terms import GAUSSIAN, LINE, SCALAR, Term, identity, minus, number, substitute, subterms
from .. import _order, _slopes, arbitrary, search
from .._differentiation import differentiable_by_rules
from .._equalities import added, at, differ, then, value_of
from .._equations import Algebra
from .._rewriting import OutOfWork
from .._unproved import Unproved
from . import _powers
from ._linear import Opened
from ._summands import summands
from ._sums import nested
from ._values import KINDS, Evaluator, settled

MAX_ROUNDS, MAX_NESTING = 8, 4
RELATIONS = ("equal", "at_most")


def prove(goal: Term, facts: list[Theorem], squares: list[Term]) -> Theorem:
    terms = [goal, *squares, *(fact.statement for fact in facts)]
    if not any(is_known(part, *KINDS) for term in terms for part in subterms(term)):
        return _order.prove(goal, facts, squares)
    with Evaluator(facts) as evaluator:
        return _prove(goal, evaluator, squares)


def _prove(goal: Term, evaluator: Evaluator, squares: list[Term]) -> Theorem:
    if goal.kind == "equal" and (found := _as_nested_sums(goal, evaluator)):
        return found
    if goal.kind == "at_most" and (found := _termwise(goal, evaluator)):
        return found
    known, atoms = _with_values(evaluator, [goal, *squares])
    if goal.kind != "equal" or any(is_known(atom, "inverse", "sqrt") for atom in atoms):
        known += [s for atom in _signed(goal, atoms, evaluator) for s in _signs(atom, evaluator)]
    try:
        return _order.prove(goal, known, squares)
    except Unproved:
        if found := _by_spread(goal, evaluator, known) or _by_induction(goal, evaluator):
            return found
        raise


def differentiable(goal: Term, facts: list[Theorem]) -> Theorem:
    *_, atom = slope(goal) or [goal]
    with Evaluator(facts) as evaluator:
        if expansion := evaluator.expansion(atom):
            return _slopes.polynomial_is_differentiable(atom, *expansion)
        if found := differentiable_by_rules(atom, facts, evaluator.expansion):
            return found
    raise Unproved(f"{atom} is not of a polynomial. Assume that it is `differentiable`.")


def simplified(term: Term, facts: list[Theorem]) -> Theorem:
    """term = its normal form under the facts."""
    with Evaluator(facts) as evaluator:
        return evaluator.simplified(term) or added(term, term)


def _with_values(evaluator: Evaluator, goals: list[Term]) -> tuple[list[Theorem], list[Term]]:
    """The facts, with what is known of each atom that they and the goals hold; and those atoms."""
    found: dict[Any, Theorem] = {}
    atoms: list[Term] = []
    for _ in range(MAX_ROUNDS):
        known = [*evaluator.facts, *found.values()]
        algebra, count = Algebra(known, goals, unfold=True), len(found)
        # Algebra also lists the atoms inside a function, at a variable of its own.
        atoms = [a for a in algebra.atoms.values() if all(s.label[0][0] != "·" for s in a.free)]
        values = (evaluator.value(atom) for atom in atoms if is_known(atom, *KINDS))
        news = [*filter(None, values), *evaluator.covariances.values()]
        if all(normal_form(each.statement) in found for each in news):
            news = [*_relations(algebra, [a for a in atoms if not evaluator.value(a)], evaluator)]
        for each in news:
            found.setdefault(normal_form(each.statement), each)
        if len(found) == count:
            break
    return [*evaluator.facts, *found.values()], atoms


def _relations(algebra: Algebra, atoms: list[Term], evaluator: Evaluator) -> Iterator[Theorem]:
    """Between atoms that cannot be taken further apart."""

    def shown(statement: Term) -> Theorem | None:
        with suppress(OutOfWork):
            return algebra.prove(statement)
        return None

    if any(is_known(atom, "power") for atom in atoms):
        settled(algebra)
    for atom in atoms:
        if is_known(atom, "power"):
            yield from _powers.facts_about(atom, atoms, shown)
        if is_known(atom, "sum", "mean", GAUSSIAN) and atom.type != SCALAR:
            opened = evaluator.opened(atom)
            if not differ(opened.body, Term("adjoint", opened.body)):
                yield opened.adjoint(opened.body)
        if is_known(atom, "sum") and (closed := _powers.geometric(atom)):
            yield closed


def _as_nested_sums(goal: Term, evaluator: Evaluator) -> Theorem | None:
    """Most equations end here: their sides have one normal form."""
    left, right = goal.parts
    difference = minus(left, right)
    found = evaluator.simplified(difference) or added(difference, difference)
    found = then(found, nested) or found
    return None if any(summands(value_of(found))) else added(left, right, [found])


def _termwise(goal: Term, evaluator: Evaluator) -> Theorem | None:
    """An inequality between sums with one count, or between means over one law."""
    wanted = gap(goal)
    atoms = [a for a in letters(wanted).values() if is_known(a, "sum", "mean", GAUSSIAN)]
    if not atoms or evaluator.depth >= MAX_NESTING:
        return None
    opened = evaluator.opened(atoms[0], wanted)
    alike = {name_of(a): Opened.at(a, opened.x).body for a in atoms if _are_alike(a, atoms[0])}
    body = _with_bodies(wanted, alike, opened)
    whole = opened._replace(body=body)
    same = Term("equal", wanted, whole.of(body))
    if (regrouped := _as_nested_sums(same, evaluator)) and (sign := _sign(whole, evaluator)):
        a, b = map(identity, wanted.shape)
        step = kernel.Step(Term("scale", number(-1), a), regrouped, b)
        return kernel.combine(goal, [step], [(Fraction(1), sign)])
    return None


def _are_alike(a: Term, b: Term) -> bool:
    variables = (each.parts[1].parts[0].type for each in (a, b))
    return (
        a.label[0] == b.label[0] and len({*variables}) == 1 and not differ(a.parts[0], b.parts[0])
    )


def _with_bodies(term: Term, bodies: dict[str, Term], opened: Opened) -> Term:
    """Each of these atoms gives way to its body. Beside sums, their count gives way to 1."""
    if term.kind in ("symbol", "apply", "known"):
        return bodies.get(name_of(term), term)
    if term.kind == "real":
        return number(1) if opened.kind == "sum" and term.parts[0] is opened.parameter else term
    return Term(term.kind, *(_with_bodies(p, bodies, opened) for p in term.parts), label=term.label)


def _sign(opened: Opened, evaluator: Evaluator) -> Theorem | None:
    """0 ≤ the sum or mean, if each term is."""
    bound = evaluator.bound(opened)
    goal = Term("at_most", Term("zero", label=opened.body.shape), opened.body)
    try:
        each = search(goal, [*evaluator.facts, *filter(None, [bound])], [])
    except Unproved:
        return None
    function = opened.function(opened.body)
    if bound:
        each = kernel.discharge(bound, each)
        lemma = at(sums.sum_is_positive(spaces_of(opened.body)[0]), function, opened.parameter)
    else:
        lemma = at(opened.mean_law("mean is positive", opened.body), function)
    return kernel.modus_ponens(lemma, kernel.generalise(opened.x, each))


def _signed(goal: Term, atoms: list[Term], evaluator: Evaluator) -> list[Term]:
    """The atoms whose signs are sought. That takes a search, which keeps to its own goal's."""
    if not evaluator.depth:
        return atoms
    sides = (side for part in subterms(goal) if part.kind in RELATIONS for side in part.parts)
    forms = [t for side in sides for t in (side, value_of(simplified(side, evaluator.facts)))]
    names = {name_of(p) for t in forms for p in subterms(t) if p.kind == "known"}
    return [atom for atom in atoms if name_of(atom) in names and evaluator.depth < MAX_NESTING]


def _signs(atom: Term, evaluator: Evaluator) -> Iterator[Theorem]:
    if not is_known(atom, *KINDS) or atom.shape.target != atom.shape.source:
        return
    if is_known(atom, "sum", "mean", GAUSSIAN):
        yield from filter(None, [_sign(evaluator.opened(atom), evaluator)])
    elif is_known(atom, "power") and not evaluator.value(atom):
        yield from _powers.signs(atom, evaluator.facts)


def _by_spread(goal: Term, evaluator: Evaluator, known: list[Theorem]) -> Theorem | None:
    written = letters(gap(goal)).values() if goal.kind == "at_most" and not evaluator.depth else ()
    if spreads := [*filter(None, (_spread(atom, evaluator) for atom in written))]:
        with suppress(Unproved):
            more = _with_values(Evaluator([*evaluator.facts, *spreads]), [goal])[0]
            return _order.prove(goal, [*dict.fromkeys([*known, *more])], [])
    return None


def _spread(atom: Term, evaluator: Evaluator) -> Theorem | None:
    """The mean square of f(x) - f(y) is not negative. That is Jensen's inequality for a square."""
    if not is_known(atom, "sum", "mean", GAUSSIAN) or atom.shape.source != (LINE,):
        return None
    first = evaluator.opened(atom)
    second = evaluator.opened(atom, first.x)
    difference = minus(first.body, second.body)
    return _sign(first._replace(body=second.of(Term("inner", difference, difference))), evaluator)


def _by_induction(goal: Term, evaluator: Evaluator) -> Theorem | None:
    """On a symbol that counts a sum or a power of the goal."""
    counts = (p.parts[is_known(p, "power")] for p in subterms(goal) if is_known(p, "sum", "power"))
    n = next((s for count in counts for s in subterms(count) if s in goal.free), None)
    if n is None or evaluator.depth:
        return None
    k = arbitrary(n, evaluator.facts, goal)
    statement = Term("forall", k, substitute(goal, {n: k}))
    with suppress(Unproved):
        cases = [search(case, evaluator.facts, []) for case in kernel.induction_goals(statement)]
        return at(kernel.induction(statement, *cases), n)
    return None
