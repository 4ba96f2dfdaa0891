"""What `latex` prints is read back as the same term. So the printer is tested too."""

from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ictheory.harness import proofs
from ictheory.harness.options import Options
from ictheory.harness.suite import Suite
from ictheory.proof import Example, all_of, equal, latex, operators
from ictheory.proof.arithmetic import dimension
from ictheory.proof.exact import Undefined
from ictheory.proof.expansion import normal_form
from ictheory.proof.structure import convergence, slope
from ictheory.proof.terms import (
    BINDERS,
    INDEX,
    Function,
    Operator,
    Term,
    substitute,
    subterms,
    symbol,
)
from ictheory.tex.document import tokenise
from ictheory.tex.lexing import Unread, lex
from ictheory.tex.logic import read_statement
from ictheory.tex.reading import Misfit
from ictheory.tex.symbols import Meaning, Symbols

from ..proofs.test_literal import LENGTHS, draw_expression


def indices_of(x):
    arguments = x.type.arguments if isinstance(x.type, Function) else ()
    return next((k for k, of in enumerate(arguments) if of != INDEX), len(arguments))


def declared(statement):
    """Each symbol and size of the statement, under the name that it is printed with."""
    symbols, parts = Symbols(adjoint_marks={"·"}), [*subterms(statement)]
    spaces = {
        n for p in parts if isinstance(p.type, Operator) for n in sum(p.type, ()) if n.isalpha()
    }
    named = [dimension((name,)) for name in spaces - {"ℝ"}]
    for x in named + [p for p in parts if p.kind == "symbol"]:
        slots = list("ijkl"[: indices_of(x)])
        name = f"{{{latex(x)}}}" + f"_{{{','.join(slots)}}}" * bool(slots)
        marked = [s.upper() * 2 for s in slots]
        for slot, mark in zip(slots, marked, strict=True):
            name = name[: name.rindex("_")] + name[name.rindex("_") :].replace(slot, mark)
        meaning = Meaning(Term("real", x) if x.type == INDEX else x)
        symbols.give(lex(tokenise(name)), marked, meaning)
    return symbols


def with_one_type_a_name(term, types):
    """A reader tells variables of one name apart by their places. Our table of names cannot."""
    if term.kind in BINDERS and not (convergence(term) or slope(term)):
        *variables, body = term.parts
        for k, x in enumerate(variables):
            name = x.label[0]
            while types.setdefault((name, indices_of(x) > 0), x.type) != x.type:
                name += "′"
            variables[k] = symbol(name, x.type)
            body = substitute(body, {x: variables[k]})
        return Term(term.kind, *variables, with_one_type_a_name(body, types))
    if convergence(term) or slope(term):
        return term
    parts = [with_one_type_a_name(part, types) for part in term.parts]
    return (
        parts[0]
        if (term.kind, len(parts)) == ("and", 1)
        else Term(term.kind, *parts, label=term.label)
    )


def read_back(statement):
    lines = latex(statement).splitlines()
    return all_of(*(read_statement(lex(tokenise(x)), declared(statement)).term for x in lines))


def without_zeros(term):
    """The size of a 0 is not printed, since no value depends on it."""
    if term.kind == "zero" or (term.kind == "number" and not term.label):
        return symbol(f"O_{''.join(sum(term.shape, ())).replace('ℝ', '1')}", term.type)
    return Term(term.kind, *map(without_zeros, term.parts), label=term.label)


def require_same_value(statement):
    found, example = read_back(statement), Example({})
    if normal_form(found) != normal_form(statement):  # 1/a · 1/b is printed as 1/(a b).
        with suppress(Undefined):
            assert (example(statement.parts[1]) == example(found.parts[1])).all(), latex(statement)


@settings(max_examples=500, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_random_terms(data):
    shape = data.draw(st.tuples(*[st.sampled_from([*LENGTHS])] * 2))
    term, _ = draw_expression(data.draw, *shape, data.draw(st.integers(1, 4)))
    [z], named = operators("Z", *shape), without_zeros(term.term)
    require_same_value(equal(z, named))
    if named is not term.term:  # A bare 0 may leave a size open. Then it is refused, not misread.
        with suppress(Unread, Misfit):
            require_same_value(equal(z, term))


@pytest.mark.parametrize("folder", ["properties", "examples/linear_attention"])
def test_every_theorem_and_assumption(folder, monkeypatch):
    theorems = []
    monkeypatch.setattr(proofs, "_record", lambda _, proved, at: theorems.append(proved.theorem))
    for check in Suite(folder).checks.values():
        if check.method == "symbolic":
            check.run(Options())
    assert theorems
    faults = []
    for said in {
        each.statement for theorem in theorems for each in (theorem, *theorem.assumptions)
    }:
        types = {(x.label[0], indices_of(x) > 0): x.type for x in said.free}
        statement = with_one_type_a_name(said, types)
        try:
            is_same = normal_form(read_back(statement)) == normal_form(statement)
        except (Unread, Misfit) as fault:
            faults.append(f"{statement}: {fault}")
        else:
            faults += [str(statement)] * (not is_same)
    assert not faults, "\n".join(faults)
