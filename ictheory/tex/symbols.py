"""What each name in a formula stands for."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..proof import arithmetic, terms
from ..proof.terms import INDEX, LINE, SCALAR, Function, Operator, Space, Term
from .lexing import Node, Signs, Unread, plain, written
from .syntax import split

INDEX_LETTERS = set("ijklℓmnst")
MAX_WRITTEN_OUT = 4
"""A size up to this is ℝ ⊕ ... ⊕ ℝ, so that a matrix can be written out."""

Pattern = tuple[tuple[str, tuple[str | None, ...]], ...]
"""The scripts of a name, each cut at its commas. An index is None."""


class Undeclared(Unread):
    def __init__(self, *names: str) -> None:
        self.names = list(dict.fromkeys(names))
        verb = "are" if self.names[1:] else "is"
        super().__init__(f"{', '.join(f'`{name}`' for name in self.names)} {verb} not declared.")


@dataclass(frozen=True)
class Meaning:
    term: Term
    """A symbol, the dimension of a space, or an index as a number."""
    name: Signs = ()
    value: Term | None = None
    """What it is defined as."""
    from_prose: bool = False
    is_loose: bool = False
    """It was defined by =, as a model's equation would be."""
    doubts: tuple[str, ...] = ()
    """Those of the definition's reading."""

    @property
    def shape(self) -> Operator:
        """Of the symbol, or of a function's values."""
        return self.term.type.result if isinstance(self.term.type, Function) else self.term.shape


@dataclass
class Symbols:
    names: dict[str, dict[Pattern, Meaning]] = field(default_factory=dict)
    phrases: dict[str, Signs] = field(default_factory=dict)
    """Names with brackets, such as p(y | x)."""
    indices: set[str] = field(default_factory=set)
    """Letters that need no declaring. They include the next two sets."""
    running: set[str] = field(default_factory=set)
    """The letters with which sequences were declared."""
    limits: set[str] = field(default_factory=set)
    """The upper limits of sums."""
    definable: set[Term] = field(default_factory=set)
    """Only their shapes are known, from the prose, so an equation may yet define them."""
    used: set[Term] = field(default_factory=set)
    counts: dict[Term, Term] = field(default_factory=dict)
    """For a size or a scalar that has also served as an index, that index as a number."""
    laws: dict[Term, Term] = field(default_factory=dict)
    """What a random symbol is inside a mean."""
    unrelated: set[frozenset[Term]] = field(default_factory=set)
    """The pairs of random symbols that are assumed to be independent."""
    ties: list[frozenset[Term]] = field(default_factory=list)
    """The symbols of each equation that is assumed."""
    solved: dict[Term, Term] = field(default_factory=dict)
    """Of those equations, the ones that give a symbol outright."""
    adjoint_marks: set[str] = field(default_factory=set)
    """Which of ′ and * have stood on a bracket, where they can only transpose."""

    def find(self, base: str, scripts: Signs) -> tuple[Meaning, list[Signs], int] | None:
        """The longest name that starts so, its indices, and how many scripts it takes."""
        patterns = self.names.get(base, {})
        for pattern in sorted(patterns, key=lambda p: (-len(p), str(p).count("None"))):
            rest = scripts[len(pattern) :]
            is_whole = len(pattern) <= len(scripts) and not (rest and rest[0].kind == "SUB")
            indices = _matched(pattern, scripts) if is_whole else None
            if indices is not None and all(map(self._counts, indices)):
                return patterns[pattern], indices, len(pattern)
        return None

    def exactly(self, name: Signs) -> Meaning | None:
        found = self.find(name[0].value, name[1:])
        return found[0] if found and found[2] == len(name) - 1 else None

    def called(self, name: Signs) -> list[Term]:
        """The symbols of this name, a sequence's without its indices. A plain one is first."""
        patterns = self.names.get(name[0].value, {}) if name else {}
        found = [m.term.parts[0] if m.term.kind == "real" else m.term for m in patterns.values()]
        wanted = _pattern(name[1:], [])
        fixed = (tuple((k, (*filter(None, p),)) for k, p in each if any(p)) for each in patterns)
        matches = [term for term, each in zip(found, fixed, strict=True) if each == wanted]
        return sorted(matches, key=lambda term: isinstance(term.type, Function))

    def letter(self, letter: str) -> Meaning | None:
        return self.names.get(letter, {}).get(())

    def slots(self, name: Signs, beside: tuple[Signs, ...] = ()) -> list[str]:
        """The indices in a new name. X_n has none for a size n, nor has W_k beside W_q."""
        letters = [plain(part) for script in name[1:] for part in _parts(script)[1]]
        found = [x for x in letters if x in INDEX_LETTERS and not self.letter(x)]
        if not found or name[1].kind != "SUB":
            return found
        family = [other for other in beside if other[0][:2] == name[0][:2]]
        family += (meaning.name for meaning in self.names.get(name[0].value, {}).values())
        marks = {plain(_parts(other[1])[1][0]) for other in (name, *family) if other[1:2]}
        words = {mark for mark in marks if mark.isalpha()}
        are_labels = len(words) > 1 and not words <= set("ijklℓ")
        return [x for x in found if not (are_labels and x == letters[0])]

    def _counts(self, index: Signs) -> bool:
        """Whether a subscript may be an index. That of S_w is none, though S_t is a sequence."""
        letters = {sign.value for sign in index if sign.kind in ("LETTER", "WORD")}
        known = map(self.letter, letters - INDEX_LETTERS - self.indices)
        return all(meaning and meaning.term.type == SCALAR for meaning in known)

    def give(self, name: Signs, slots: list[str], meaning: Meaning) -> None:
        self.names.setdefault(name[0].value, {})[_pattern(name[1:], slots)] = meaning
        self.indices.update(slots)
        self.running.update(slots)

    def declare(
        self, name: Signs, of: terms.Type, beside: tuple[Signs, ...] = (), *, in_prose: bool = False
    ) -> Term:
        name = self.as_one(name)
        slots = self.slots(name, beside) if of != INDEX else []
        term = terms.symbol(kernel_name(name, slots), with_indices(of, len(slots)))
        known = self.find(name[0].value, name[1:]) if not slots else None
        if known and known[2] == len(name) - 1 and known[0].shape == of and _are_numbers(known[1]):
            return known[0].term  # x_0, beside the sequence x_k.
        for pattern, earlier in [*self.names.get(name[0].value, {}).items()]:
            numbered = [p for _, parts in pattern for p in parts if p and p.isdecimal()]
            if slots and numbered and earlier.term.type == of and len(pattern) == len(name) - 1:
                del self.names[name[0].value][pattern]
        shown = Term("real", term) if of == INDEX else term
        self.give(name, slots, Meaning(shown, name, from_prose=in_prose))
        (self.definable.add if in_prose else self.definable.discard)(term)
        return term

    def assume(self, statement: Term) -> None:
        self.settle(statement)
        _, body = terms.quantified(statement)
        if body.kind == "equal":
            self.ties.append(statement.free)
            left, right = body.parts
            if left.kind == "symbol" and left not in right.free:
                self.solved.setdefault(left, right)

    def forget(self, symbol: Term) -> None:
        self.laws.pop(symbol, None)
        self.used.discard(symbol)
        self.ties = [tie for tie in self.ties if symbol not in tie]
        self.solved = {x: v for x, v in self.solved.items() if symbol not in (x, *v.free)}
        self.unrelated = {pair for pair in self.unrelated if symbol not in pair}

    def settle(self, term: Term) -> None:
        """Once something is said of a symbol, an equation no longer defines it."""
        self.definable -= term.free
        self.used |= term.free

    def as_one(self, name: Signs) -> Signs:
        """A name is a letter or a word with its scripts. Any longer one is kept as a phrase."""
        if "…" in plain(name):
            raise Unread("Declare a sequence by one of its terms, as in `let u_i : n`.")
        if not name or name[0].kind not in ("LETTER", "WORD", "DIGIT"):
            raise Unread(f"`{written(name)}` is no name. Start with a letter.")
        if name[0].kind != "DIGIT" and all(sign.kind in ("SUB", "SUP") for sign in name[1:]):
            return name
        if len(name) < 2 or name[1].kind not in ("OPEN", "SUB", "SUP"):
            raise Unread(f"`{written(name)}` is no name. Put commas between names.")
        self.phrases[plain(name)] = name
        return (Node("WORD", plain(name), written(name), name[0].at),)

    def with_phrases(self, signs: Signs) -> Signs:
        for text, phrase in sorted(self.phrases.items(), key=lambda item: -len(item[1])):
            for k in range(len(signs)):
                if plain(found := signs[k : k + len(phrase)]) == text:
                    word = Node("WORD", text, written(found), found[0].at)
                    signs = (*signs[:k], word, *signs[k + len(phrase) :])
        return signs

    def shape(self, signs: Signs) -> Operator:
        """`n`, `n x p` or `scalar`. A size may be a number or a sum, as in `(d + 1) x n`."""
        if plain(signs) in ("scalar", "real", "ℝ"):
            return SCALAR
        if signs and signs[0].value == "ℝ" and [s.kind for s in signs[1:]] == ["SUP"]:
            signs = signs[1].parts
        marked = (s._replace(kind="BY") if s.value in ("x", "×") else s for s in signs)
        sizes = split(tuple(marked), "BY")
        if len(sizes) > 2 or not all(sizes):
            raise Unread(f"`{written(signs)}` is no shape. Write `scalar`, `n` or `n x p`.")
        return Operator(*[*map(self.space, sizes), (LINE,)][:2])

    def space(self, signs: Signs) -> Space:
        summands = split(signs, "SIGN")
        if any(sign.value == "-" for sign in signs) or not all(summands):
            raise Unread(f"`{written(signs)}` is no size. Give it a name of its own.")
        if summands[1:]:
            return sum(map(self.space, summands), ())
        if (signs[0].kind, signs[-1].kind) == ("OPEN", "CLOSE") and signs[2:]:
            return self.space(signs[1:-1])
        digits = plain(itertools.takewhile(lambda sign: sign.kind == "DIGIT", signs[:9]))
        count, name = int(digits) if digits else None, signs[len(digits) :]
        if count and not name:
            return (LINE,) * count if count <= MAX_WRITTEN_OUT else (str(count),)
        is_name = name and name[0].kind in ("LETTER", "WORD")
        if (
            not is_name
            or any(s.kind != "SUB" and s.latex != "'" for s in name[1:])
            or count not in (None, *range(1, 10))
        ):
            raise Unread(f"`{written(signs)}` is no size. Write a letter, a number or a sum.")
        known = self.names.get(name[0].value, {}).get(_pattern(name[1:], []))
        if known is None:
            known = Meaning(arithmetic.dimension((kernel_name(name, []),)))
            self.give(name, [], known)
        try:
            return arithmetic.as_space(known.value or known.term) * (count or 1)
        except terms.ProofError:
            raise Unread(f"`{written(name)}` is a symbol, so it cannot be a size too.") from None

    def meanings(self) -> Iterator[Meaning]:
        return (meaning for patterns in self.names.values() for meaning in patterns.values())


def kernel_name(name: Signs, slots: list[str]) -> str:
    """The name of the kernel's symbol, which has no indices."""
    kept = (
        kind.replace("()", f"({text})") if "()" in kind else kind + text
        for kind, parts in _pattern(name[1:], slots)
        if (text := ",".join(filter(None, parts)))
    )
    return (name[0].value + "".join(kept)).replace("^·", "^⋆").replace("^′", "′")


def with_indices(of: terms.Type, count: int) -> terms.Type:
    if not count:
        return of
    arguments, result = of if isinstance(of, Function) else ((), of)
    assert isinstance(result, Operator)
    return Function((INDEX,) * count + arguments, result)


def size_of(shape: Operator) -> str:
    def one(space: Space) -> str:
        sizes = [name for name in space if name != LINE]
        sizes += [str(space.count(LINE))] * (LINE in space)
        return f"({' + '.join(sizes)})" if sizes[1:] else sizes[0]

    return "a scalar" if shape == SCALAR else " × ".join(map(one, shape))


def _are_numbers(indices: list[Signs]) -> bool:
    """Or an index and a number, as in k + 1."""
    return bool(indices) and all(any(s.kind == "DIGIT" for s in index) for index in indices)


def _parts(script: Node, count: int = 0) -> tuple[str, list[Signs]]:
    """`_{ij}` has two parts, as `_{i,j}` has. With `count`, so may `_{12}`."""
    signs = script.parts
    if script.kind == "SUP":
        is_label = signs[2:] and (signs[0].kind, signs[-1].kind) == ("OPEN", "CLOSE")
        return ("^()", split(signs[1:-1], "COMMA")) if is_label else ("^", [signs])
    is_short = len(signs) == count and all(s.kind in ("LETTER", "DIGIT") for s in signs)
    if is_short or (len(signs) == 2 and {s.value for s in signs} <= INDEX_LETTERS):
        return "_", [(sign,) for sign in signs]
    return "_", split(signs, "COMMA")


def _pattern(scripts: Signs, slots: list[str]) -> Pattern:
    return tuple(
        (kind, tuple(None if plain(part) in slots else plain(part) for part in parts))
        for kind, parts in map(_parts, scripts)
    )


def _matched(pattern: Pattern, scripts: Signs) -> list[Signs] | None:
    indices = []
    for (kind, wanted), script in zip(pattern, scripts, strict=False):
        found, parts = _parts(script, len(wanted))
        if found != kind or len(parts) != len(wanted):
            return None
        for text, part in zip(wanted, parts, strict=True):
            if text is None:
                indices.append(part)
            elif text != plain(part):
                return None
    return indices
