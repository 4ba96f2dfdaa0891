"""What applies to something: traces, norms, sums, means and gradients."""

import itertools
import re
from collections.abc import Callable
from fractions import Fraction
from typing import TYPE_CHECKING

from ..proof import analysis, arithmetic, laws, terms
from ..proof._random import LAW_OF, random_in
from ..proof.terms import INDEX, LINE, SCALAR, Function, Operator, Term, number
from . import _algebra as algebra
from ._algebra import Misfit, Value, sized
from .lexing import Node, Signs, Unread, plain, written
from .symbols import Undeclared, size_of
from .syntax import inside, lone, parse, split

if TYPE_CHECKING:
    from ._reader import Choice, Reader

Reads = Callable[["Reader", Node, list[Node]], Value]
REAL_FUNCTIONS = {"ln": "log", "abs": "Abs"} | {
    name: name for name in ("exp", "log", "sin", "cos", "tanh")
}
MEANS, NORMALS = ("E", "𝔼", "𝐄"), ("N", "𝒩", "Normal")
ENTRYWISE = ("F", "HS", "Fro", "fro", "Frob")
ANY_COUNT = terms.symbol("N′", INDEX)
"""Of each sum with no limits."""


def named(reader: "Reader", items: list[Node]) -> Reads | None:
    """How to read the first item, if it is an operator and no symbol of the author's."""
    atom = items[0].parts[0]
    if atom.value in MEANS and items[1:]:
        is_upright = atom.value == "E" != atom.latex
        return _mean if is_upright or atom.value not in reader.symbols.names else None
    if atom.value == "𝕍" and items[1:] and "𝕍" not in reader.symbols.names:
        return _spread
    if atom.kind != "WORD" or atom.value in reader.symbols.names:
        return None
    name = atom.value.lower()
    if name in ("tr", "trace", "det", *REAL_FUNCTIONS):
        return _function
    return {"∑": _sum, "∇": _gradient, "∂": _gradient, "cov": _spread, "var": _spread}.get(name)


def _argument(reader: "Reader", operator: Node, items: list[Node]) -> tuple[Value, Signs]:
    """What an operator applies to, and the scripts on its result."""
    if not (items and items[0].kind == "factor" and items[0].parts[0].kind == "brackets"):
        is_gradient = operator.parts[0].value in ("∇", "∂")
        return reader.operand(operator, items, "fallback" if is_gradient else "open"), ()
    brackets, *scripts = items[0].parts
    follows = items[1].parts[0] if items[1:] and items[1].kind == "factor" else None
    is_mean = operator.parts[0].value in MEANS and brackets.parts[0].value == "("
    kind: Choice = "open" if is_mean and follows and follows.kind == "brackets" else "fallback"
    about = f"how far `{written([operator])}` reaches in `{written([operator, *items])}`"
    if _may_stand_inside(operator, brackets, scripts) and reader.takes_second(
        (id(operator), "script"), "open", about
    ):
        return reader.factor(items), ()
    if (follows or scripts) and reader.takes_second((id(operator), "wide"), kind, about):
        return reader.operand(operator, items, "fallback"), ()
    items.pop(0)
    if len(inside(brackets)) > 1:
        raise Unread(f"`{written([operator])}` takes one argument.")
    return reader.read(*inside(brackets)), tuple(scripts)


def _may_stand_inside(operator: Node, brackets: Node, scripts: list[Node]) -> bool:
    """E(x - μ)² is as often the mean of a square, and tr(AB)⁻¹ the trace of an inverse."""
    if operator.parts[0].value.lower() in ("det", "exp") or not scripts:
        return False
    is_power = re.fullmatch(r"[-\d/]+", plain(scripts[0].parts))
    return bool(is_power) and not all(map(lone, inside(brackets)))


def _script(operator: Node, *kinds: str) -> list[Signs]:
    """The operator's subscript or superscript, of which it may have no other."""
    scripts = {script.kind: script.parts for script in operator.parts[1:]}
    if len(scripts) < len(operator.parts[1:]) or scripts.keys() - {*kinds}:
        raise Unread(f"`{written([operator])}` is not understood.")
    return [scripts.get(kind, ()) for kind in kinds]


def _function(reader: "Reader", operator: Node, items: list[Node]) -> Value:
    value, scripts = _argument(reader, operator, items)
    name, term = operator.parts[0].value.lower(), sized(value)
    _script(operator)
    if name in REAL_FUNCTIONS:
        if term.type != SCALAR:
            raise Unread(f"`{written([operator])}` is read only of a scalar, and {term} is none.")
        return reader.scripted(arithmetic.real_function(REAL_FUNCTIONS[name], term), scripts)
    if name == "det":
        return reader.scripted(arithmetic.determinant(algebra.square(term, "determinant")), scripts)
    return reader.scripted(Term("trace", algebra.square(term, "trace")), scripts)


def measured(reader: "Reader", atom: Node, scripts: Signs) -> Value:
    """A norm, an inner product, a determinant, or a mean in angle brackets."""
    below = scripts[0].parts if scripts and scripts[0].kind == "SUB" else ()
    values, scripts = reader.each(reader.read, inside(atom)), scripts[bool(below) :]
    if atom.kind == "angles" and len(values) == 1:
        return reader.scripted(_mean_of(reader, sized(values[0]), below, atom), scripts)
    if len(values) > 2:
        raise Unread(f"`{written([atom])}` is not understood.")
    a, b = algebra.alike(values[0], values[-1], "multiplied")
    if atom.kind == "angles":
        return reader.scripted(_inner(reader, a, b, below), scripts)
    is_single, is_matrix = atom.parts[0].value == "|", (LINE,) not in a.shape
    if is_single and is_matrix and not below:
        return reader.scripted(arithmetic.determinant(algebra.square(a, "determinant")), scripts)
    if is_matrix and plain(below) not in ENTRYWISE:
        raise Unread(
            f"Of a matrix only the Frobenius norm is read, and `{written([atom])}` may be another."
        )
    squared = _inner(reader, a, a, () if plain(below) == "2" else below)
    if scripts and plain(scripts[0].parts) == "2":
        return reader.scripted(squared, scripts[1:])
    return reader.scripted(arithmetic.power(squared, number(Fraction(1, 2))), scripts)


def _inner(reader: "Reader", a: Term, b: Term, below: Signs) -> Term:
    """The subscript names the space, or a matrix that weighs the product."""
    label = plain(below)
    known = reader.symbols.letter(label)
    is_weight = algebra.is_column(a) and known and known.term.type != SCALAR
    if not below or (label in (*ENTRYWISE, "2") and not is_weight):
        return Term("inner", a, b)
    # With a plain letter, ‖x‖_n may be the empirical norm, and ‖x‖_p the p-norm.
    if not label.isascii() and a.shape == ((label.removeprefix("ℝ^"),), (LINE,)):
        return Term("inner", a, b)
    weight = reader.term(below) if below[0].kind != "OTHER" else number(0)
    if not algebra.is_column(a) or weight.type != Operator(a.shape.target, a.shape.target):
        raise Unread(
            f"The norm or inner product with the subscript `{written(below)}` is not read."
        )
    return Term("inner", a, Term("compose", weight, b))


def _sum(reader: "Reader", operator: Node, items: list[Node]) -> Value:
    letters, first, count = _limits(reader, operator)
    indices, outer = [terms.symbol(letter, INDEX) for letter in letters], reader.bound
    if not items or items[0].kind != "factor" or any(i in count.free for i in indices):
        raise Unread(f"The sum `{written([operator])}` is not understood.")
    shifted = (arithmetic.as_index(Term("add", Term("real", i), number(first))) for i in indices)
    reader.bound = outer | {x: Term("real", i) for x, i in zip(letters, shifted, strict=True)}
    try:
        body = reader.product(items)
    finally:
        reader.bound = outer
    reader.summed += (i for i, letter in zip(indices, letters, strict=True) if letter not in outer)
    for index in indices[::-1]:
        body = algebra.mapped(body, lambda term, i=index: laws.sum_of(count, i, term))  # type: ignore[misc]
    return body


def _limits(reader: "Reader", operator: Node) -> tuple[list[str], int, Term]:
    """The sum's letters, their first value, and how many values they take."""
    below, above = _script(operator, "SUB", "SUP")
    sides = split(below, "RELATION")
    signs = "".join(sign.value for sign in below if sign.kind == "RELATION")
    match signs, bool(above):
        case "=", True:
            names, low, high = sides[0], plain(sides[1]), above
        case "", _:
            names, low, high = sides[0], "1", above
        case "<" | "≤", False:
            names, low, high = sides[0], "0" if signs == "<" else "1", sides[1]
        case "≤≤" | "≤<", False:
            names, low, high = sides[1], plain(sides[0]), sides[2]
        case "∈", False if sides[1][2:] and sides[1][0].value == "[":
            names, low, high = sides[0], "1", sides[1][1:-1]
        case _:
            names, low, high = (), "", ()
    letters = [sign.value for sign in names if sign.kind == "LETTER"]
    is_plain = all(sign.kind in ("LETTER", "COMMA") for sign in names)
    if not (letters and is_plain and low.isdecimal() and len(low) < 3) or plain(high) == "∞":
        raise Unread(f"The limits of `{written([operator])}` are not understood.")
    if signs in ("", "<", "≤") and (high or signs):
        reader.doubts.append(f"`{written([operator])}` was read as starting at {low}.")
    if not high:
        reader.notes.append("Each sum with no limits is read as one from 1 to N′.")
        return letters, 1, ANY_COUNT
    more = number(1 - int(low) - signs.endswith("<"))
    return letters, int(low), reader.index(arithmetic.plus(reader.term(high), more))


def _gradient(reader: "Reader", operator: Node, items: list[Node]) -> Value:
    [below] = _script(operator, "SUB")
    for k, item in enumerate(items):
        for j, script in enumerate(item.parts):
            if script[:2] == ("SUB", "|"):
                inner = [*items[:k], item._replace(parts=item.parts[:j])]
                del items[: k + 1]
                return reader.scripted(_at(reader, operator, inner, script), item.parts[j + 1 :])
    if found := _of_function(reader, below, items):
        gradient, scripts = found
    else:
        start = len(reader.used)
        value, scripts = _argument(reader, operator, items)
        if not below:
            raise Unread(f"`{written([operator])}` needs its variable, as in `\\nabla_x`.")
        x, body = reader.term(below), sized(value)
        gradient = _slope(reader, x, body, x)
        for each in reader.used[start:]:
            if (
                each.is_loose
                and each.value
                and x in each.value.free
                and each.value is not body
                and each.value.kind != "lambda"
            ):
                reader.doubts.append(f"{each.term} was read as varying with {x}, and may be data.")
    if operator.parts[0].value == "∂" and gradient.type != SCALAR:
        if algebra.is_square(gradient):
            reader.doubts.append(
                "A derivative in a matrix may be meant as the gradient's transpose."
            )
        elif reader.takes_second("rows", "fallback", "the layout of a derivative"):
            reader.notes.append("A derivative is read as the transpose of the gradient.")
            gradient = Term("adjoint", gradient)
    return reader.scripted(gradient, scripts)


def _at(reader: "Reader", operator: Node, items: list[Node], place: Node) -> Term:
    """A gradient with `|_{x = a}` after it."""
    gradient, sides = sized(_gradient(reader, operator, items)), split(place.parts, "RELATION")
    x = reader.term(sides[0])
    if items or sides[2:] or x.kind != "symbol":
        raise Unread(f"It is not clear what `{place.latex}` applies to.")
    _, point = algebra.alike(x, reader.read(parse(sides[1])), "equal")
    return terms.substitute(gradient, {x: point})


def _of_function(reader: "Reader", below: Signs, items: list[Node]) -> tuple[Term, Signs] | None:
    """∇f(a) is the gradient of f at a. So is ∇ₓf(a), if f was defined in x and a has no x."""
    inner = items
    if items and items[0].kind == "factor" and items[0].parts[0].kind == "brackets":
        [first, *others] = inside(items[0].parts[0])
        is_call = not others and len(first.parts) == len(first.parts[0].parts) == 1
        inner = list(first.parts[0].parts[0].parts) if is_call and not items[0].parts[1:] else []
    if len(inner) < 2 or (inner is not items and inner[2:]) or inner[1].kind != "factor":
        return None
    (head, *labels), (brackets, *scripts) = inner[0].parts, inner[1].parts
    found = reader.symbols.find(head.value, tuple(labels))
    if not found or brackets.kind != "brackets" or len(inside(brackets)) != 1:
        return None
    of = found[0].term.type
    if not isinstance(of, Function) or len(of.arguments) != len(found[1]) + 1:
        return None
    call = sized(reader.factor([inner[0], inner[1]._replace(parts=(brackets,))]))
    [point] = reader.arguments(head.latex, of.arguments[-1:], inside(brackets))
    own = found[0].value.parts[-2] if found[0].value else None
    x = reader.term(below) if below else None
    if x is not None and x is not point and (x in point.free or x is not own):
        return None
    indices = [reader.index(reader.term(signs)) for signs in found[1]]
    function = reader.meant(found[0])
    x = terms.fresh(str(own or "x"), point.type, function.free | call.free - point.free)
    del items[: 2 if inner is items else 1]
    return _slope(reader, x, terms.apply(function, *indices, x), point), tuple(scripts)


def _slope(reader: "Reader", x: Term, body: Term, point: Term) -> Term:
    if x.kind != "symbol":
        raise Unread(f"A gradient is read only in a declared symbol, and {x} is none.")
    if body.type != SCALAR:
        raise Unread(f"Only a scalar's gradient is read, and {body} is {size_of(body.shape)}.")
    if reader.unfolds and x not in body.free and body.free:
        raise Unread(f"{body} does not show how it varies with {x}. Define it in terms of {x}.")
    for tie in reader.symbols.ties:
        if x in tie and (tied := sorted(map(str, tie & body.free - {x}))):
            reader.doubts.append(f"An assumption ties {', '.join(tied)} to {x}.")
            reader.notes.append(
                f"In the gradient in {x}, these are held constant: {', '.join(tied)}."
            )
    return laws.gradient_of(x, body, point)


def _mean(reader: "Reader", operator: Node, items: list[Node]) -> Value:
    [below] = _script(operator, "SUB")
    value, scripts = _argument(reader, operator, items)
    return reader.scripted(_mean_of(reader, sized(value), below, operator), scripts)


def _mean_of(reader: "Reader", body: Term, below: Signs, operator: Node) -> Term:
    """A mean is over all that is random in it, so a subscript must leave nothing out."""
    known, sides = reader.symbols.laws, split(below, "RELATION")
    drawn = _drawn(reader, below)
    if not (reader.unfolds or drawn):
        return terms.apply(terms.symbol("𝔼", Function((body.type,), body.shape)), body)
    if drawn and not body.free & known.keys() - {x for x, *_ in drawn}:
        reader.means.append(True)
        for x, kind, parameter, mean in drawn[::-1]:
            body = body if mean is None else terms.substitute(body, {x: arithmetic.plus(mean, x)})
            body = laws.mean_of(kind, parameter, x, body)
        return body
    if drawn:
        raise Unread(f"The mean over `{written(below)}` leaves out something random.")
    for symbol, value in [*reader.symbols.solved.items()][::-1]:
        if value.free & known.keys() and symbol not in known:
            body = terms.substitute(body, {symbol: value})
    varying = body.free & known.keys()
    reader.means.append(bool(varying))
    for tie in reader.symbols.ties:
        is_solved = tie & reader.symbols.solved.keys() - known.keys() - body.free
        if tie & known.keys() and not is_solved and (tied := tie & body.free - known.keys()):
            raise Unread(f"An assumption ties {min(map(str, tied))} to something random.")
    if below and len(varying) > 1:
        if left_out := [x for x in varying if x.label[0] not in plain(sides[0])]:
            raise Unread(f"A mean that leaves out the random {left_out[0]} is not read.")
    elif below and varying and len(known) > 1 and min(map(str, varying)) not in plain(below):
        raise Unread(f"The mean over `{written(below)}` may leave {min(map(str, varying))} fixed.")
    for x, y in itertools.combinations(sorted(varying, key=str), 2):
        are_normal = all(
            LAW_OF[z].kind == terms.GAUSSIAN for w in (x, y) for z in random_in(known[w])
        )
        if not are_normal and frozenset((x, y)) not in reader.symbols.unrelated:
            raise Unread(rf"A mean of {x} and {y} is read only after `assume {x} \perp {y}`.")
    random = terms.substitute(body, known)
    if len(random_in(random)) > 1 or any(isinstance(x.type, Function) for x in varying):
        reader.notes.append("Random variables are independent, unless a law ties them.")
    return analysis.expectation(random).term


def _drawn(reader: "Reader", below: Signs) -> list[tuple[Term, str, Term, Term | None]]:
    """For `x ∼ law; y ∼ law`: each variable, its kind of law, the parameter, and any mean."""
    found = []
    for each in split(tuple(s._replace(kind="AND") if s.latex == ";" else s for s in below), "AND"):
        if [sign.value for sign in each if sign.kind == "RELATION"] != ["∼"]:
            return []
        names, of = split(each, "RELATION")
        x = variable(reader, split(names, "COMMA")[0])
        if of and of[0].value in NORMALS and of[1:] and of[1].kind == "OPEN":
            mean, covariance = _normal(reader, x, of)
            if isinstance(x.type, Function) and mean.kind != "zero":
                raise Unread(f"Give the law of {x} with `assume`.")
            found.append((x, terms.GAUSSIAN, covariance, None if mean.kind == "zero" else mean))
        elif of and reader.symbols.find(of[0].value, tuple(s for s in of[1:2] if s.kind == "SUB")):
            found.append((x, "mean", reader.term(of), None))
        else:
            return []
        if names[-1].value != "…" and len(split(names, "COMMA")) > 1:
            raise Unread(f"Give each of `{written(names)}` its own law, after a semicolon.")
    return found


def _spread(reader: "Reader", operator: Node, items: list[Node]) -> Value:
    """Cov(x, y), Cov(x) and Var(x)."""
    _script(operator)
    if not items or items[0].kind != "factor" or items[0].parts[0].kind != "brackets":
        raise Unread(f"`{written([operator])}` needs brackets.")
    brackets, *scripts = items.pop(0).parts
    values = [*map(sized, reader.each(reader.read, inside(brackets)))]
    if values[2:] or any(value.shape.source != (LINE,) for value in values):
        raise Unread(f"`{written([operator])}` is read only of one or two vectors.")
    x, y = values[0], Term("adjoint", values[-1])
    both, first, second = (_mean_of(reader, t, (), operator) for t in (Term("compose", x, y), x, y))
    return reader.scripted(terms.minus(both, Term("compose", first, second)), tuple(scripts))


def variable(reader: "Reader", signs: Signs) -> Term:
    """The symbol or sequence that is given a law."""
    meaning = reader.symbols.exactly(signs) if signs else None
    if meaning is None and signs and all(sign.kind in ("SUB", "SUP") for sign in signs[1:]):
        raise Undeclared(written(signs))
    if meaning is None or meaning.value or meaning.term.kind != "symbol":
        raise Unread(f"Only a declared symbol can be given a law, and `{written(signs)}` is none.")
    return meaning.term


def _normal(reader: "Reader", x: Term, signs: Signs) -> tuple[Term, Term]:
    """The mean and the covariance."""
    call = parse(signs[1:]).parts[0].parts[-1].parts[0].parts[0] if signs[1:] else Node("")
    shape = x.type.result if isinstance(x.type, Function) else x.shape
    is_simple = not isinstance(x.type, Function) or x.type.arguments == (INDEX,)
    is_normal = len(inside(call)) == 2 and signs[0].value in NORMALS and signs[-1].kind == "CLOSE"
    if not (is_normal and is_simple and shape.source == (LINE,)):
        raise Unread(
            f"Only a vector's law `N(mean, covariance)` is read, and not `{written(signs)}`."
        )
    square = Operator(shape.target, shape.target)
    values = reader.each(reader.read, inside(call))
    mean, covariance = (sized(v, of) for v, of in zip(values, (shape, square), strict=True))
    if (mean.type, covariance.type) != (shape, square):
        raise Misfit(f"The law `{written(signs)}` does not fit {x}, which is {size_of(shape)}.")
    if isinstance(x.type, Function) and any(s.type == INDEX for s in mean.free | covariance.free):
        raise Unread(f"The law of {x} must be the same at each index.")
    return mean, covariance


def law(reader: "Reader", x: Term, signs: Signs) -> Term:
    """What x is inside a mean, if it follows 𝒩(μ, Σ). A sequence's terms are independent."""
    mean, covariance = (terms.substitute(t, reader.symbols.laws) for t in _normal(reader, x, signs))
    noise, i = analysis.gaussian(x.label[0], covariance), terms.symbol("i", INDEX)
    drawn = noise(i).term if isinstance(x.type, Function) else noise.term
    drawn = drawn if mean.kind == "zero" else arithmetic.plus(mean, drawn)
    return Term("lambda", i, drawn) if isinstance(x.type, Function) else drawn
