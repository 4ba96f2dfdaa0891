"""Where a theorem holds, and what must be trace class or integrable there. Trusted.

Multiplying out takes a trace apart into the traces of words, and rotates those. That is sound if
each word is trace class as it stands: by Lidskii's theorem, two rotations that both are have one
trace. So a theorem needs every word of every trace in its proof. Likewise it needs every summand of
every mean to be integrable in norm, as a polynomial in a Gaussian always is.
"""

from collections.abc import Iterable, Sequence
from functools import cache, reduce
from itertools import chain, groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from .expansion import (
    Letter,
    Word,
    expand,
    letters,
    loop_as_term,
    normal_form,
    reverse,
    traced,
    word_as_term,
)
from .laws import mean_of
from .terms import (
    GAUSSIAN,
    LINE,
    SCALAR,
    ProofError,
    Term,
    Type,
    fresh,
    identity,
    substitute,
    symbol,
)

if TYPE_CHECKING:
    from .kernel import Theorem

SCOPES = ANY, TRACE_CLASS, FINITE = "any", "trace-class", "finite"
"""Where a statement holds, from the widest to the narrowest."""


class Need(NamedTuple):
    """The part of a statement at this path holds where the product is trace class.

    The product has a placeholder for the variable of each ∀ on the path. A product that is a
    function must be trace class at all its arguments. One marked "integrable" holds a mean, which
    must exist.
    """

    path: tuple[int, ...]
    product: Term


Needs = frozenset[Need]


def needs_of_rule(rule: str, statement: Term, premises: Sequence["Theorem"], data: Any) -> Needs:
    """What a conclusion inherits, and what its own traces add."""
    given = [premise.needs for premise in premises]
    inherited: Iterable[Need]
    match rule:
        case "restate":
            inherited = given[0]
        case "conjoin":
            inherited = (need for k, needs in enumerate(given) for need in _inside(k, needs))
        case "conjunct":
            inherited = _of_part(data[0] % len(premises[0].statement.parts), given[0])
        case "discharge":
            inherited = _inside(1, given[0])
        case "modus_ponens":
            # The implication's proof may take its premise at any value.
            inherited = _of_part(1, given[0]) | _at_all_values(given[1], premises[1].statement)
        case "generalise":
            inherited = _quantified(statement.parts[0], given[0])
        case "instantiate":
            inherited = (
                Need(path[1:], product)
                for path, old in given[0]
                for product in _at(old, _placeholder(path, data[0].type), data[0])
            )
        case _:
            inherited = (need for p in premises for need in _at_all_values(p.needs, p.statement))
    return needs_of(statement).union(inherited)


@cache
def needs_of(term: Term) -> Needs:
    """What gives each trace in a term its meaning."""
    found = [*map(needs_of, term.parts)]
    match term.kind:
        case "symbol" if term.label[0].startswith("\0"):
            raise ProofError("That name is kept for a placeholder. Choose another.")
        case "forall":
            return _quantified(term.parts[0], found[1])
        case "and":
            return Needs().union(*(_inside(k, needs) for k, needs in enumerate(found)))
        case "implies":
            return _at_all_values(found[0], term.parts[0]) | _inside(1, found[1])
        case "lambda" | "exists":
            inside = _at_all_values(found[-1], term.parts[-1])
            return Needs(Need((), _for_every(term.parts[:-1], p)) for _, p in inside)
        case "trace" | "inner":
            found.append(Needs(Need((), product) for product in _products(traced(term))))
        case "known" if term.label[0] == "det":
            found.append(Needs([Need((), identity(term.parts[0].shape.target))]))
        case "known" if _is_mean(term):
            covariance = _products(term.parts[0]) if term.label[0] == GAUSSIAN else []
            found.append(Needs(Need((), p) for p in (*covariance, *_integrands(term))))
    return Needs().union(*found)


def scope_of(needs: Needs) -> str:
    """A product with no symbol to choose, such as I, is trace class in finite dimension alone."""
    products = [product for _, product in needs if not is_integrand(product)]
    return FINITE if any(not p.free for p in products) else TRACE_CLASS if products else ANY


def is_integrand(product: Term) -> bool:
    return bool(_opened(product)[1].label == ("integrable", SCALAR))


def integrable(theorem: "Theorem") -> list[Term]:
    """The theorem holds where these means exist. They are read as `trace_class` is."""
    opened = map(_opened, filter(is_integrand, _conditions(theorem)))
    means = (_for_every(variables, mark.parts[0]) for variables, mark in opened)
    found = {normal_form(mean): mean for mean in means}
    return [mean for mean in found.values() if found.keys().isdisjoint(_higher_moments(mean))]


def trace_class(theorem: "Theorem") -> list[Term]:
    """The theorem holds where these products are trace class.

    Each limits both the free symbols in it and the statement's variables of the same names. One
    that is a function must be trace class at all its arguments.
    """
    products = _fewest(p for p in _conditions(theorem) if not is_integrand(p))
    return _fewest(map(_fixed_stretch, products))


def _fewest(products: Iterable[Term]) -> list[Term]:
    products = {normal_form(product): product for product in products}.values()
    needed: list[Term] = []
    for product in sorted(products, key=lambda p: (len(_word(p)), len(p.free), _word(p))):
        # What is known at one value of a variable says nothing of its other values.
        known = [_word(p) for p in needed if p.free.isdisjoint(_opened(product)[0])]
        unnamed = [*map(_unnamed_word, needed)]
        if not (_follows(_word(product), known) or _follows(_unnamed_word(product), unnamed)):
            needed.append(product)
    return needed


@cache
def _unnamed_word(product: Term) -> Word:
    """Its word, with each variable known only by its type and its place among those."""
    variables, body = _opened(product)
    places = [[v.type for v in variables[:k]].count(x.type) for k, x in enumerate(variables)]
    names = {x: symbol(f"\0.{k}", x.type) for x, k in zip(variables, places, strict=True)}
    return _word(substitute(body, names))


def _conditions(theorem: "Theorem") -> list[Term]:
    return sorted({_named(need, theorem.statement)[0] for need in theorem.needs}, key=repr)


def _fixed_stretch(product: Term) -> Term:
    """For Bh to be trace class at every operator h, it is enough that B is."""
    variables, atoms = _opened(product)[0], letters(_opened(product)[1])
    runs = groupby(_word(product), lambda letter: atoms[letter.name] in variables)
    longest = max((tuple(run) for is_bound, run in runs if not is_bound), key=len, default=())
    if not longest or longest == _word(product):
        return product
    return _for_every(variables, word_as_term(min(longest, reverse(longest), key=_plainest), atoms))


def _follows(word: Word, words: list[Word]) -> bool:
    """A product is trace class if a stretch of it is, or if two factors are Hilbert-Schmidt."""
    known = {*words, *map(reverse, words)}
    stretches = (word[i:j] for i in range(len(word)) for j in range(i + 1, len(word) + 1))
    pairs = ((x, *reverse((x,))) for x in word)
    hilbert_schmidt = [pair for pair in pairs if pair in known or pair[::-1] in known]
    return len(hilbert_schmidt) > 1 or not known.isdisjoint(stretches)


def _inside(position: int, needs: Needs) -> Needs:
    return Needs(Need((position, *path), product) for path, product in needs)


def _of_part(position: int, needs: Needs) -> Needs:
    return Needs(
        Need(path[1:], product) for path, product in needs if path[:1] in ((), (position,))
    )


def _quantified(variable: Term, needs: Needs) -> Needs:
    return Needs(
        Need(path, substitute(product, {variable: _placeholder(path, variable.type)}))
        for path, product in _inside(1, needs)
    )


def _at_all_values(needs: Needs, statement: Term) -> Needs:
    return Needs(Need((), _for_every(*_named(need, statement)[::-1])) for need in needs)


def _placeholder(path: tuple[int, ...], of: Type) -> Term:
    """For the ∀ at which this path starts. Its name outlasts any renaming of the variable."""
    return symbol(f"\0{len(path)}", of)


def _named(need: Need, statement: Term) -> tuple[Term, list[Term]]:
    """The product with the statement's own variable for each placeholder, and those variables."""
    (path, product), variables = need, list[Term]()
    for start, position in enumerate(path):
        if statement.kind == "forall":
            name, of = statement.parts[0].label
            variables.append(fresh(name, of, [*product.free, *variables]))
            product = substitute(product, {_placeholder(path[start:], of): variables[-1]})
            # Under another name, a reader could not tell which variable is limited.
            if variables[-1] is not statement.parts[0]:
                product = _for_every(variables[-1:], product)
        statement = statement.parts[position]
    return product, variables


def _for_every(variables: Iterable[Term], product: Term) -> Term:
    inner, body = _opened(product)
    outer = [variable for variable in variables if variable in product.free]
    return Term("lambda", *outer, *inner, body) if outer else product


def _opened(product: Term) -> tuple[list[Term], Term]:
    *variables, body = product.parts if product.kind == "lambda" else [product]
    return variables, body


def _at(product: Term, variable: Term, value: Term) -> list[Term]:
    """The words of a product, once a variable has this value."""
    if variable not in product.free:
        return [product]
    variables, body = _opened(substitute(product, {variable: value}))
    words = _integrands(body.parts[0]) if is_integrand(product) else _products(body)
    return [_for_every(variables, word) for word in words]


@cache
def _products(operator: Term) -> list[Term]:
    """The words of its blocks. One through ℝ has rank one, and needs nothing."""
    atoms, found = letters(operator), list[Term]()
    for space, word in _words(operator):
        if len(word) == 1 and _binds(atom := atoms[word[0].name], "sum"):
            i, body = atom.parts[1].parts
            found += [_for_every([i], product) for product in _products(body)]
        elif not word:
            found.append(identity((space,)))
        elif not any(_is_trace_class(atoms[letter.name]) for letter in word):
            found.append(word_as_term(min(word, reverse(word), key=_plainest), atoms))
    return found


def _words(operator: Term) -> list[tuple[str, Word]]:
    rows = zip(operator.shape.target, expand(operator), strict=True)
    words = ((space, word) for space, row in rows for p in row for _, word in p)
    return [(space, w) for space, w in words if LINE not in (space, *(x.source for x in w))]


def _is_trace_class(atom: Term) -> bool:
    """As a sum or a mean of operators of rank one is."""
    if _is_mean(atom) and not is_polynomial(atom):
        return not _words(atom.parts[1].parts[-1])
    return (_is_mean(atom) or _binds(atom, "sum")) and not _products(atom.parts[1].parts[-1])


@cache
def _integrands(mean: Term) -> list[Term]:
    """The means of its summands, less their constant factors. A vector's powers need its norm's."""
    (law, function), found = mean.parts, []
    (x, body), atoms = function.parts, letters(function.parts[1])
    is_vector = mean.label[0] != GAUSSIAN and getattr(x.type, "source", None) == (LINE,)

    def varies(letter: Letter) -> bool:
        return letter.name in atoms and x in atoms[letter.name].free

    for loops, word in (m for row in expand(body) for p in row for m in p):
        varying = [atoms[y.name] for y in chain(word, *loops) if varies(y)]
        places = [k for k, letter in enumerate(word) if varies(letter)]
        factors = [loop_as_term(loop, atoms) for loop in loops if any(map(varies, loop))]
        factors += [word_as_term(word[places[0] : places[-1] + 1], atoms)] if places else []
        if is_vector and varying and {*varying} <= {x, _norm(x)}:
            factors = [Term("power", _norm(x), label=len(varying))]
        if factors:
            part = reduce(lambda b, a: Term("scale", a, b), factors[::-1])
            found.append(mean_of(mean.label[0], law, x, part))
    return [Term("known", m, label=("integrable", SCALAR)) for m in found if not is_polynomial(m)]


def _norm(x: Term) -> Term:
    return Term("known", Term("inner", x, x), label=("sqrt", SCALAR))


def _higher_moments(mean: Term) -> list[Any]:
    x, body = mean.parts[1].parts if _binds(mean, "mean") else (mean, mean)
    if body.kind != "power" or body.parts[0] is not _norm(x):
        return []
    moments = (Term("power", _norm(x), label=body.label + more) for more in range(1, 9))
    return [normal_form(mean_of("mean", mean.parts[0], x, moment)) for moment in moments]


def is_polynomial(term: Term, *variables: Term) -> bool:
    """In these variables. Of a mean with none: that it is a Gaussian's, of a polynomial."""
    if variables and term.free.isdisjoint(variables):
        return True
    if _binds(term, GAUSSIAN):
        inside = is_polynomial(term.parts[1].parts[1], *variables, term.parts[1].parts[0])
        return inside and (not variables or is_polynomial(term.parts[0], *variables))
    if term.kind == "apply":
        return term.free.intersection(variables) == {term.parts[0]}
    is_opaque = term.kind == "known" and term.label[0] not in ("sum", "power")
    return not is_opaque and all(is_polynomial(part, *variables) for part in term.parts)


def _is_mean(term: Term) -> bool:
    return _binds(term, "mean") or _binds(term, GAUSSIAN)


def _binds(term: Term, name: str) -> bool:
    last = [(part.kind, len(part.parts)) for part in term.parts[1:]]
    return term.kind == "known" and term.label[0] == name and last == [("lambda", 2)]


def _plainest(word: Word) -> tuple[int, Word]:
    return sum(letter.is_adjoint for letter in word), word


@cache
def _word(product: Term) -> Word:
    [[polynomial]] = expand(_opened(product)[1])
    [(_, word)] = polynomial
    return word
