"""A statement that is false, with all that a reader needs to see it.

A counterexample is an accusation. So it meets every fact for certain, and shows each value.
"""

import itertools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np
import sympy as sp

from ._random import random_in
from ._values._evaluating import outcomes
from ._values._formal import is_formal
from ._values._functions import SETTLED_AT, Settled
from ._values._repairing import is_general
from .arithmetic import dimension
from .exact import Undefined, short
from .examples import Example, Given, variable_of
from .kernel import Theorem
from .models import Setting
from .notation import index, read, variable
from .structure import assumptions_of, conclusions, conjuncts, is_known
from .terms import LINE, SCALAR, Function, Operator, ProofError, Term, number, substitute, subterms

ATTEMPTS = 14


class Uncertain(Exception):
    """It cannot be told whether there is a counterexample here."""


class Shown(NamedTuple):
    """The value of a term or, with arguments, that of a function there."""

    term: Term
    value: Any
    arguments: Sequence[Any] = ()


@dataclass(frozen=True)
class Uniform:
    """The law of a random variable with any number of equally likely values."""

    values: Sequence[Any]

    def __str__(self) -> str:
        return f"{' or '.join(map(numbers, self.values))}, equally likely"


@dataclass(frozen=True)
class Counterexample:
    """`statement` is the part that is false, though `premises` hold. Only = and ≤ have `sides`."""

    statement: Term
    premises: Sequence[Term]
    values: Sequence[Shown]
    sides: tuple[Any, ...]

    def table(self, called: Sequence[str] | None = None) -> dict[str, str]:
        """Each symbol and each side, with its value. `called` gives the sides other names."""
        table = {}
        for term, value, arguments in self.values:
            at = f"({', '.join(map(numbers, arguments))})" if arguments else ""
            table[f"{term}{at}"] = numbers(value)
        sides = zip(called or map(str, self.statement.parts), self.sides, strict=False)
        return table | {name: numbers(value) for name, value in sides}

    def __str__(self) -> str:
        return "; ".join(f"{name} = {value}" for name, value in self.table().items())


def numbers(value: Any) -> str:
    """A scalar, a column in brackets, or a list of rows."""
    if not isinstance(value, np.ndarray):
        return str(value)
    matrix = sp.Matrix(value).applyfunc(sp.simplify)
    return str(
        matrix[0] if len(matrix) == 1 else tuple(matrix) if matrix.cols == 1 else matrix.tolist()
    )


def counterexample(
    statement: Term,
    facts: Sequence[Theorem],
    at: Given,
    seed: Any = 0,
    proves: Callable[[Term], bool] = lambda _: False,
    attempts: int = ATTEMPTS,
    start: Given | None = None,
) -> Counterexample | None:
    """At these values, or else at found ones. None if the statement held wherever it was tried.

    `proves` may settle a fact about all x, once the example's formulas are put into it. Unlike
    `at`, `start` may give only some of the values.
    """
    if variables := random_in(statement):
        raise Uncertain(f"{variables[0]} is random, so it has no one value. Take an expectation.")
    _require_arbitrary(statement, facts)
    _require_independent(statement, facts)
    if at:
        _require_usable(Setting(facts, at, statement), at, seed)
    doubts, has_held = [], False
    for premises, conclusion in conclusions(statement):
        setting = Setting(facts, {**(start or {}), **at}, conclusion, premises)
        for example in setting.models(seed, attempts):
            try:
                if example.holds(conclusion) is not False:
                    has_held = True
                    continue
                found = _certain(conclusion, premises, setting, example, proves)
            except (Undefined, Uncertain) as reason:
                doubts.append(reason)
                continue
            free = statement.free.union(*(a.statement.free for a in assumptions_of(facts)))
            drawn = [s for s, *_ in found.values if s in free and s in example.drawn]
            if at and (hidden := [str(s) for s in drawn if not isinstance(s.type, Function)]):
                raise ProofError(f"`at` must hold every value. Give {', '.join(hidden)} too.")
            return found
    if uncertain := [reason for reason in doubts if isinstance(reason, Uncertain)]:
        raise uncertain[0]
    setting = Setting(facts, at, statement)
    if not setting.given and (general := [*filter(is_general, setting.conditions)]):
        raise _sampled(setting, general[0])
    if not has_held:
        raise Uncertain(
            doubts[0] if doubts else "No example was found that meets all that is given."
        )
    return None


def _require_arbitrary(statement: Term, facts: Sequence[Theorem]) -> None:
    """Whoever assumes p(ℓ) and states something for all ℓ probably meant to assume ∀ℓ p(ℓ)."""
    variables = {part.parts[0] for part in subterms(statement) if part.kind == "forall"}
    for assumption in assumptions_of(facts):
        if not assumption.defines and (both := variables & assumption.statement.free):
            raise Uncertain(
                f"“{assumption.name}” ({assumption.statement}) is about one {min(map(str, both))}, "
                "and the statement is about all. Put for_all in the hypothesis, or rename one."
            )


def _require_independent(statement: Term, facts: Sequence[Theorem]) -> None:
    """A fact that ties P to one x would seem to hold at each x of a sum or a gradient."""
    said = [a.statement for a in assumptions_of(facts) if not a.defines]
    said += [premise for each in conclusions(statement) for premise in each.premises]
    binding = (part for part in subterms(statement) if is_known(part, "sum", "gradient"))
    functions = (part for term in binding for part in term.parts if part.kind == "lambda")
    for function, fact in itertools.product(functions, (p for s in said for p in conjuncts(s))):
        if (x := function.parts[0]) in fact.free and not function.free.isdisjoint(fact.free):
            raise Uncertain(
                f"{fact} is about one fixed {x}, but {x} is a variable in {function}. State it "
                "for all values, with a function from `unknown`, or rename one."
            )


def _require_usable(setting: Setting, at: Given, seed: Any) -> None:
    example = setting.start(seed)
    if defined := [symbol for symbol in map(variable, at) if symbol in example.definitions]:
        raise ProofError(
            f"{defined[0]} has a definition, which gives its value. Take it out of `at`."
        )
    if (unmet := setting.unmet(example)) and not next(setting.models(seed), None):
        name = setting.conditions[unmet[0]].name
        raise ProofError(f"The example does not meet “{name}”: {unmet[0]}. Mend its values.")


def _certain(
    statement: Term,
    premises: Sequence[Term],
    setting: Setting,
    example: Example,
    proves: Callable[[Term], bool],
) -> Counterexample:
    """Everything is computed afresh, so that the example holds just the values that matter."""
    example.forget()
    for condition in setting.conditions:
        if condition in example.adopted and is_general(condition):
            example.meets(condition)  # What it rests on is then among the values that are shown.
        elif example.meets(condition, surely=True):
            continue
        elif not is_general(condition):
            raise Uncertain(f"{condition} has no clear meaning at the example.")
        elif not proves(_with_formulas(condition, example)):
            raise _sampled(setting, condition)
    if example.holds(statement) is not False:
        raise Uncertain("A function of the example gave two values at one argument.")
    sides = example.sides(statement) if statement.kind in ("equal", "at_most") else ()
    values = _shown(example, statement, *setting.conditions)
    for value in (*sides, *(x for each in values for x in (each.value, *each.arguments))):
        if isinstance(value, np.ndarray):
            short(value)
    return Counterexample(statement, premises, values, sides)


def _shown(example: Example, *statements: Term) -> list[Shown]:
    shown = [Shown(first, example(first)) for first in example.starts]
    means = (part for part in example.parts_behind(*statements) if is_known(part, "mean"))
    laws = {s: mean for mean in means for s in mean.parts[0].free if variable_of(s) is not None}

    def read_as(symbol: Term, value: Any) -> Any:
        if symbol not in laws:
            return value
        return Uniform(outcomes(example, laws[symbol], value))

    for symbol in dict.fromkeys([*example.values, *example.recipes]):
        if symbol not in example.computed or symbol in example.definitions:
            continue
        value = example.computed[symbol]
        if isinstance(value, Settled):
            shown += (Shown(symbol, value(*at), _places(at)) for at in value.places())
        elif isinstance(symbol.type, Function) and symbol in example.recipes:
            shown.append(Shown(symbol, example.recipes[symbol]))
        elif not isinstance(symbol.type, Function):
            shown.append(Shown(symbol, read_as(symbol, value)))
    for function, arguments, value, term in example.calls.values():
        if not any(map(callable, arguments)) and not is_formal(*arguments):
            shown.append(Shown(function, read_as(function, value), arguments))
        elif term is None:
            raise Uncertain(f"The values of {function} cannot be shown. Give it as a `mapping`.")
        else:
            shown.append(Shown(term, value))
    evident = {
        space for term, *_ in shown if isinstance(term.type, Operator) for space in term.type
    }
    shapes = (term.type for term in example.computed if isinstance(term.type, Operator))
    names = {name for shape in shapes for space in shape for name in space} - {LINE}
    hidden = sorted(name for name in names if (name,) not in evident and not name.isdecimal())
    return [*(Shown(dimension((name,)), example.size((name,))) for name in hidden), *shown]


def _places(indices: tuple[int, ...]) -> list[Any]:
    """The last value of a `Settled` sequence is that at ℓ + 2, for every ℓ."""
    later = (read(index("ℓ" + "′" * k) + SETTLED_AT) for k in range(len(indices)))
    return [i if i < SETTLED_AT else late for i, late in zip(indices, later, strict=True)]


def _with_formulas(condition: Term, example: Example) -> Term:
    """The condition, with the example's formulas and rational scalars in place of their symbols."""
    formulas = dict(example.recipes)
    for symbol in example.needed_by(condition) - {*formulas, *example.definitions}:
        if symbol.type == SCALAR and type(value := example(symbol).item()) is Fraction:
            formulas[symbol] = number(value)
    for _ in formulas:
        for symbol in condition.free.intersection(formulas):
            example(symbol)  # It is then among the values that are shown.
        condition = substitute(condition, formulas)
    return condition


def _sampled(setting: Setting, condition: Term) -> Uncertain:
    return Uncertain(
        f"“{setting.conditions[condition].name}” ({condition}) is about all values, so an example "
        "can only sample it. A counterexample needs values in `at` that surely meet it, with "
        "functions as `mapping`s."
    )
