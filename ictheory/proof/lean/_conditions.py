"""A theorem's conditions, written into its statement as premises. `as_listed` is trusted.

A *condition* says that a product is trace class or that a mean exists, perhaps at all values of
some variables. It is a statement here, so that it is substituted and printed as any other is.
"""

import functools
from collections.abc import Callable, Iterable, Sequence

from .. import scope
from ..kernel import Theorem
from ..scope import Need, is_integrand
from ..structure import fingerprint
from ..terms import SCALAR, Term, fresh, quantified, substitute

MARKS = TRACE_CLASS_MARK, MEAN_MARK = ("\0trace class", SCALAR), ("\0mean exists", SCALAR)


def is_trace_class(product: Term) -> Term:
    return _condition(product, TRACE_CLASS_MARK)


def has_mean(mean: Term) -> Term:
    return _condition(mean, MEAN_MARK)


def condition_of(product: Term) -> Term:
    """What the product of a `Need` asks for."""
    if not is_integrand(product):
        return is_trace_class(product)
    variables, mark = scope._opened(product)
    return _for_all(variables, has_mean(mark.parts[0]))


def _condition(subject: Term, label: object) -> Term:
    variables, body = scope._opened(subject)
    mark = Term("known", body, label=label)
    return _for_all(variables, Term("equal", mark, mark))


def _for_all(variables: Sequence[Term], statement: Term) -> Term:
    return functools.reduce(lambda body, x: Term("forall", x, body), variables[::-1], statement)


def mark_of(statement: Term) -> Term | None:
    """Of a condition with no variables. Its label is one of `MARKS`, and its part the subject."""
    is_marked = statement.kind == "equal" and statement.parts[0].label in MARKS
    return statement.parts[0] if is_marked else None


def under(conditions: Iterable[Term], statement: Term) -> Term:
    return functools.reduce(lambda s, c: Term("implies", c, s), [*conditions][::-1], statement)


def split(statement: Term) -> tuple[list[Term], Term]:
    """Its leading conditions, and the rest."""
    conditions = []
    while statement.kind == "implies" and mark_of(quantified(statement.parts[0])[1]):
        conditions.append(statement.parts[0])
        statement = statement.parts[1]
    return conditions, statement


def as_listed(theorem: Theorem, fixed: frozenset[Term], in_finite: bool) -> Term:
    """The statement under what a report lists, and nothing else.

    A condition on `fixed` symbols comes first. One on a variable follows each ∀ of that variable.
    """
    products = [] if in_finite else scope.trace_class(theorem)
    listed = [*map(is_trace_class, products), *map(has_mean, scope.integrable(theorem))]

    def limited(statement: Term, symbols: frozenset[Term]) -> Term:
        match statement.kind, statement.parts:
            case "forall", (x, body):
                limits = (c for c in listed if x in c.free and c.free <= symbols | {x})
                return Term("forall", x, under(limits, limited(body, symbols | {x})))
            case "implies", (premise, conclusion):
                return Term("implies", premise, limited(conclusion, symbols))
            case "and", parts:
                return Term("and", *(limited(part, symbols) for part in parts))
        return statement

    return under((c for c in listed if c.free <= fixed), limited(theorem.statement, fixed))


@functools.cache
def as_needed(theorem: Theorem, in_finite: bool) -> Term:
    """The statement with each of the theorem's needs at its own place, as later steps use it."""
    needs = [need for need in theorem.needs if not in_finite or is_integrand(need.product)]
    return _placed(theorem.statement, needs)


def _placed(statement: Term, needs: list[Need]) -> Term:
    here = {fingerprint(c): c for c in (condition_of(p) for path, p in needs if not path)}
    if deeper := [need for need in needs if need.path]:
        parts = [*statement.parts]
        if statement.kind == "forall":
            parts, deeper = _with_variable(statement, deeper)
        for k, part in enumerate(parts):
            parts[k] = _placed(part, [Need(path[1:], p) for path, p in deeper if path[0] == k])
        statement = Term(statement.kind, *parts)
    return under(map(here.__getitem__, sorted(here)), statement)


def _with_variable(statement: Term, needs: list[Need]) -> tuple[list[Term], list[Need]]:
    """The parts of a ∀, and the needs with its variable in place of their placeholders."""
    x, body = statement.parts
    if x in (taken := {symbol for need in needs for symbol in need.product.free}):
        renamed = fresh(x.label[0], x.type, taken | body.free)
        x, body = renamed, substitute(body, {x: renamed})
    return [x, body], [
        Need(path, substitute(p, {scope._placeholder(path, x.type): x})) for path, p in needs
    ]


def at_conclusion(statement: Term, conditions: Callable[[Term], Iterable[Term]]) -> Term:
    """The statement, with the conditions of its last conclusion just before that."""
    if statement.kind not in ("forall", "implies"):
        return under(conditions(statement), statement)
    return Term(statement.kind, statement.parts[0], at_conclusion(statement.parts[1], conditions))
