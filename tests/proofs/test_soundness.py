"""Whatever the kernel accepts is true at exact matrices that meet its assumptions."""

import random
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from functools import reduce

import pytest

from ictheory.proof import Example, ProofError, derive, kernel, laws, text
from ictheory.proof._values._drawing import FAMILIES
from ictheory.proof.exact import Undefined
from ictheory.proof.expansion import gap
from ictheory.proof.structure import ancestors, inverted
from ictheory.proof.terms import (
    GAUSSIAN,
    INDEX,
    LINE,
    SCALAR,
    Function,
    Operator,
    Term,
    apply,
    are_inverses,
    identity,
    minus,
    number,
    substitute,
    subterms,
    symbol,
)

from .test_manual import RULES
from .test_strength import IDENTITIES

SPACES = [(LINE,), (LINE,), ("a",), ("a",), ("b",), ("a", LINE)]
ELL, FIRST = symbol("ℓ", INDEX), Term("count", label=0)


class Derivations:
    """Applies rules at random: to what they are meant for, and to what is nearly that."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.example = Example({}, seed=seed)
        self.example.dimensions |= dict(zip("ab", self.random.sample([1, 2, 3], 2), strict=True))
        self.theorems = [kernel.counts(ELL)]

    def shape(self):
        return Operator(*self.random.choices(SPACES, k=2))

    def symbol(self, of):
        found = symbol(self.random.choice("pq") + repr(of), of)
        if found not in self.example.values:
            self.example.set(found, self.example.draw(of, self.random.choice(FAMILIES)))
        return found

    def index(self, depth=1):
        ways = [lambda: ELL, lambda: Term("count", label=self.random.randrange(3))]
        if depth > 0:
            ways += [
                lambda: Term("next", self.index(depth - 1)),
                lambda: Term(self.random.choice(["plus", "times"]), self.index(0), self.index(0)),
            ]
        return self.random.choice(ways)()

    def holding(self, x, of):
        """A term of degree 1 or 2 in x."""

        def linear(target, source):
            inside = apply(x, self.index(0)) if isinstance(x.type, Function) else x
            inside = Term("real", x) if x.type == INDEX else inside
            left = self.term(Operator(target, inside.shape.target), 0)
            right = self.term(Operator(inside.shape.source, source), 0)
            return Term("compose", left, Term("compose", inside, right))

        middle = self.random.choice(SPACES)
        square = Term("compose", linear(of.target, middle), linear(middle, of.source))
        return self.random.choice([linear(*of), square, Term("add", square, linear(*of))])

    def positive(self, space):
        root = self.term(Operator(self.random.choice(SPACES), space), 0)
        return Term("compose", Term("adjoint", root), root)

    def variable(self, space):
        vector = Operator(space, (LINE,))
        return symbol("x", self.random.choice([vector, Function((INDEX,), vector)]))

    def analytic(self, of):
        """A sum, a mean, a gradient or a power."""
        i, x, space = symbol("i", INDEX), symbol("x", of), self.random.choice(SPACES)
        z, law = self.variable(space), Operator(of.target, of.source * 2)
        ways = [
            lambda: laws.sum_of(self.index(), i, self.holding(i, of)),
            lambda: laws.mean_of(GAUSSIAN, self.positive(space), z, self.holding(z, of)),
            lambda: laws.mean_of("mean", self.symbol(law), x, self.holding(x, of)),
            lambda: laws.gradient_of(x, self.holding(x, SCALAR), self.term(of, 0)),
        ]
        ways += [lambda: laws.power_of(self.term(of, 0), self.index())] * (of.target == of.source)
        ways += [lambda: laws.delta_of(self.index(), self.index())] * (of == SCALAR)
        return self.random.choice(ways)()

    def value(self, of):
        if isinstance(of, Function):
            x = symbol("v", of.arguments[0])
            return Term("lambda", x, self.holding(x, of.result))
        return self.index() if of == INDEX else self.term(of, 1)

    def term(self, of, depth=2):
        (target, source), middle = of, self.random.choice(SPACES)

        def part(*ends):
            return self.term(Operator(*ends), depth - 1)

        ways = [lambda: self.symbol(of)] * 2 + [lambda: identity(target)] * (target == source)
        if of == SCALAR:
            ways += [lambda: number(self.random.randint(-2, 3)), lambda: Term("real", self.index())]
        if depth > 0:
            ways += [
                lambda: self.analytic(of),
                lambda: minus(part(*of), part(*of)),
                lambda: Term("compose", part(target, middle), part(middle, source)),
                lambda: Term("compose", part(target, middle), part(middle, source)),
                lambda: Term("adjoint", part(source, target)),
                lambda: Term("scale", part(*SCALAR), part(*of)),
                lambda: apply(self.symbol(Function((of,), of)), part(*of)),
                lambda: Term("stack", *(part((name,), source) for name in target)),
                lambda: Term("row", *(part(target, (name,)) for name in source)),
            ]
            ways += [lambda: Term("power", part(*of), label=2)] * (target == source)
        if depth > 0 and of == SCALAR:
            ways += [
                lambda: Term("trace", self.term(Operator(middle, middle), depth)),
                lambda: Term("inner", part(middle, ("b",)), part(middle, ("b",))),
                lambda: Term("entry", part(("a", LINE), (LINE,)), label=(1, 0)),
            ]
        return self.random.choice(ways)()

    def garbled(self, term):
        """The term with one part reordered, transposed or replaced. It may mean the same."""
        parts = list(term.parts)
        if not parts or self.random.random() < 1 / 4:
            if not isinstance(term.type, Operator):
                return self.index() if term.type == INDEX else term
            changes = [self.term(term.type, 0), Term("adjoint", term)]
            with suppress(ProofError):
                turned = Term(term.kind, *parts[::-1], label=term.label)
                changes += [turned] * 2 * (term.kind != "known")
            return self.random.choice([c for c in changes if c.type == term.type])
        place = self.random.randrange(len(parts))
        parts[place] = self.garbled(parts[place])
        return Term(term.kind, *parts, label=term.label)

    def perhaps_garbled(self, term):
        return self.garbled(term) if self.random.random() < 1 / 2 else term

    def earlier(self, *kinds):
        fitting = [t for t in self.theorems if t.statement.kind in kinds]
        return self.random.choice(
            fitting if fitting and self.random.random() < 0.9 else self.theorems
        )

    def assume(self):
        """A hypothesis that the example is made to meet."""
        value = self.term(self.shape(), 1)
        named = symbol(f"h{len(self.theorems)}", value.type)
        self.example.set(named, self.example(value))
        return kernel.assume("", Term("equal", named, value))

    def define(self):
        """One or two sequences, of one or two steps each. Some uses look ahead."""
        of, count = self.shape(), self.random.randint(1, 2)
        heads = [symbol(f"d{len(self.theorems)} {k}", Function((INDEX,), of)) for k in range(count)]
        equations = []
        for head in heads:
            after = [ELL, Term("next", ELL), Term("next", Term("next", ELL))]
            steps = self.random.randint(1, 2)
            lefts = [*(Term("count", label=k) for k in range(steps)), after[steps]]
            for place, left in enumerate(lefts):
                uses = [*lefts[:place], *after[: steps + 1] * (place == steps), FIRST]
                used = apply(self.random.choice(heads), self.random.choice(uses))
                right = (
                    minus(self.term(of, 0), used)
                    if place or self.random.random() < 0.2
                    else self.term(of, 0)
                )
                equations.append(Term("equal", apply(head, left), right))
        theorem = kernel.define("", *equations)
        self.example.definitions |= dict.fromkeys(heads, theorem.statement)
        return theorem

    def law(self, name=None):
        name, space, of = (
            name or self.random.choice([*laws.LAWS]),
            self.random.choice(SPACES),
            self.shape(),
        )
        gaussian = GAUSSIAN, Operator(space, space), self.variable(space).type
        mean = self.random.choice([gaussian, ("mean", Operator(of.target, of.source * 2), of)])
        first, second, is_sequence = self.shape(), self.shape(), self.random.randrange(2)
        types = {
            "sum": [of],
            "power": [space],
            "delta": [],
            "bounded": [of],
            "archimedean": [space],
            "coercive": [space],
            "gradient": [of],
            "mean of one": mean,
            "mean is linear": [*mean, first, second],
            "mean of a multiple": [*mean, first],
            "mean of an adjoint": [*mean, first],
            "mean of an inner product": [*mean, first],
            "mean is positive": [*mean, Operator(first.target, first.target)],
            "covariance": [space, is_sequence],
            "rotation": [space, is_sequence, of],
        }
        return kernel.law(name, *types[name])

    def instance(self, name):
        """Of a law, at values that are likely to meet its premise, with that premise."""
        statement, premises, chosen = self.law(name).statement, [], {}
        while statement.kind in ("and", "forall", "implies") and not inverted(statement):
            first, rest = statement.parts[0], statement.parts[-1]
            if statement.kind == "forall":
                chosen[first.label[0]] = value = self.fitting(name, first, chosen)
                statement = substitute(rest, {first: value})
            elif statement.kind == "implies":
                statement, premises = rest, [*premises, first]
            else:
                statement = self.random.choice(statement.parts)
        return premises, statement

    def fitting(self, name, variable, chosen):
        of = variable.type
        match name, variable.label[0]:
            case _, "P" | "Σ" if of.target == of.source:
                return self.positive(of.target)
            case "coercive", _:
                return Term("add", identity(of.target), self.positive(of.target))
            case "archimedean", _:
                return Term(
                    "scale", number(self.random.choice([-1, -1, 1])), self.positive(of.target)
                )
            case "rotation", "c" | "s" as side:
                return number(Fraction(-3 if side == "c" else 4, 5))
            case "mean is positive", "f":
                x, root = self.value(Function(of.arguments, of.result)).parts
                return Term("lambda", x, Term("compose", Term("adjoint", root), root))
            case "gradient", "g":
                return laws.gradient_of(*chosen["f"].parts, chosen["x"])
        return self.value(of)

    def witness(self):
        """Some of the places of one symbol are hidden."""
        used = self.earlier("equal", "at_most")
        value = self.random.choice(sorted(used.statement.free, key=lambda s: repr(s.label)))
        hidden, (left, right) = symbol("w", value.type), used.statement.parts
        body = Term(used.statement.kind, substitute(left, {value: hidden}), right)
        return kernel.witness(Term("exists", hidden, self.perhaps_garbled(body)), value, used)

    def choose(self):
        """From ∃x p: the same, or that p holds of x, which does not follow."""
        existence = self.earlier("exists")
        x, body = existence.statement.parts
        if x.kind == "symbol" and x not in self.example.values:
            self.example.set(x, self.example.draw(x.type))
        chosen = kernel.assume("", self.perhaps_garbled(body))
        again = kernel.witness(Term("exists", x, chosen.statement), x, chosen)
        follows = kernel.discharge(chosen, self.random.choice([chosen, again]))
        return kernel.choose(existence, kernel.generalise(x, follows))

    def rearrange(self):
        term = self.term(self.shape())
        return kernel.combine(Term("equal", term, self.garbled(term)))

    def combine(self):
        used = self.earlier("equal")
        left, right = used.statement.parts
        a = self.term(Operator(self.random.choice(SPACES), left.shape.target), 1)
        b = self.term(Operator(left.shape.source, self.random.choice(SPACES)), 1)
        sides = (Term("compose", Term("compose", a, side), b) for side in (left, right))
        return kernel.combine(self.perhaps_garbled(Term("equal", *sides)), [(a, used, b)])

    def add_inequality(self):
        used = self.earlier("at_most")
        low = self.term(gap(used.statement).shape, 1)
        statement = Term("at_most", low, Term("add", low, gap(used.statement)))
        factor = self.random.choice([1, 1, -1])
        statement = Term("at_most", *statement.parts[::factor])
        return kernel.combine(self.perhaps_garbled(statement), signs=[(factor, used)])

    def congruence(self):
        used = self.earlier("equal")
        of = used.statement.parts[0].type
        function = self.symbol(Function((of,), SCALAR))
        left, right = (apply(function, side) for side in used.statement.parts)
        return kernel.congruence(left, self.perhaps_garbled(right), used)

    def square(self):
        middle = self.earlier("at_most")
        x = self.term(Operator(gap(middle.statement).shape.source, self.random.choice(SPACES)), 1)
        return kernel.square(x, self.random.choice([None, middle]))

    def vanishes(self):
        used = self.earlier("equal")
        x = gap(used.statement)
        size = Term("compose", Term("adjoint", x), x)
        small = Term("at_most", size, Term("zero", label=size.shape))
        a, b = Term("scale", number(-1), Term("adjoint", x)), identity(x.shape.source)
        return kernel.vanishes(self.perhaps_garbled(x), kernel.combine(small, [(a, used, b)]))

    def inverse(self):
        """Of I + N, for a block N whose square is zero."""
        space, corner = ("a", LINE), self.term(Operator(("a",), (LINE,)), 1)
        left, below = (
            Term("zero", label=Operator(*ends)) for ends in ((space[:1],) * 2, (space[1:], space))
        )
        nilpotent, one = Term("stack", Term("row", left, corner), below), identity(space)
        a, b = Term("add", one, nilpotent), minus(one, nilpotent)
        return kernel.inverse(a, self.perhaps_garbled(b), derive(are_inverses(a, b)))

    def generalise(self):
        used = self.earlier("equal", "at_most", "implies")
        free = sorted(used.statement.free, key=lambda s: repr(s.label)) or [ELL]
        return kernel.generalise(self.random.choice(free), used)

    def instantiate(self):
        used = self.earlier("forall")
        return kernel.instantiate(used, self.value(used.statement.parts[0].type))

    def discharge(self):
        used = self.earlier("equal", "at_most")
        assumed = [t for t in ancestors([used]) if t.rule == "assume"] or self.theorems
        return kernel.discharge(self.random.choice(assumed), used)

    def modus_ponens(self):
        implication = self.earlier("implies")
        fitting = [t for t in self.theorems if t.statement in implication.statement.parts[:1]]
        return kernel.modus_ponens(implication, self.random.choice([*fitting, self.earlier()]))

    def induction(self):
        """A closed form of sₗ₊₁ = sₗ + c, or a garbled one."""
        of = self.shape()
        sequence, c = symbol(f"s{len(self.theorems)}", Function((INDEX,), of)), self.symbol(of)
        start, now, after = (
            apply(sequence, i) for i in (Term("count", label=0), ELL, Term("next", ELL))
        )
        rule = kernel.define("", Term("equal", start, c), Term("equal", after, Term("add", now, c)))
        self.example.definitions[sequence] = rule.statement
        true = Term("equal", now, Term("add", c, Term("scale", Term("real", ELL), c)))
        cases = [derive(goal, rule) for goal in kernel.induction_goals(Term("forall", ELL, true))]
        return kernel.induction(Term("forall", ELL, self.perhaps_garbled(true)), *cases)

    def next(self):
        rules = [
            *[self.assume, self.rearrange, self.combine] * 2,
            *[self.define, self.add_inequality, self.congruence, self.square, self.vanishes],
            *[self.generalise, self.instantiate, self.discharge, self.modus_ponens, self.induction],
            *[self.inverse, self.law, self.witness, self.choose],
            lambda: kernel.product(self.earlier("at_most"), self.earlier("at_most")),
            lambda: kernel.trace(self.earlier("at_most")),
            lambda: kernel.self_adjoint(self.earlier("at_most")),
            lambda: kernel.root(gap((t := self.earlier("at_most")).statement), t),
            lambda: kernel.conjoin(self.earlier(), self.earlier()),
            lambda: kernel.conjunct(self.earlier("and"), 0),
            lambda: kernel.restate(t := self.earlier(), self.perhaps_garbled(t.statement)),
        ]
        # A term that is no operator, or a statement with too few parts, is a misuse too.
        with suppress(ProofError, ValueError, TypeError, IndexError, AttributeError):
            self.theorems.append(self.random.choice(rules)())
            return self.theorems[-1]


def test_random_derivations_give_true_theorems():
    accepted = Counter()
    for seed in range(30):
        derivations = Derivations(seed)
        for theorem in filter(None, (derivations.next() for _ in range(50))):
            with suppress(Undefined):
                assert derivations.example.holds(theorem.statement) is not False, (
                    f"seed {seed}, {theorem.rule}: {text(theorem.statement)}"
                )
                accepted[theorem.rule] += 1
    assert set(accepted) == set(RULES) - {"counts"}


def test_the_derivations_would_show_a_careless_kernel(monkeypatch):
    monkeypatch.setattr(kernel, "_require_says", lambda *_: None)
    with pytest.raises(AssertionError, match="seed"):
        test_random_derivations_give_true_theorems()


@pytest.mark.parametrize("name", laws.LAWS)
def test_a_law_holds_at_random_types_and_values(name):
    """Its garbled forms do not, so these values could show a fault."""
    assert not Derivations(0).law(name).statement.free
    true = false = 0
    for seed in range(16):
        derivations = Derivations(seed)
        example, (premises, conclusion) = derivations.example, derivations.instance(name)
        with suppress(Undefined):
            if all(map(example.meets, premises)):
                assert example.holds(conclusion), f"seed {seed}: {text(conclusion)}"
                true += 1
                for _ in range(8):
                    with suppress(ProofError):
                        false += not example.meets(derivations.garbled(conclusion))
    assert true > seed / 2
    assert false


@pytest.mark.parametrize("seed", range(8))
def test_the_gradient_alone_gives_the_slope_that_its_law_asks_for(seed):
    derivations = Derivations(seed)
    of = derivations.shape()
    f, x, h = derivations.value(Function((of,), SCALAR)), derivations.term(of, 1), symbol("h", of)
    true = laws.gradient_of(*f.parts, x)
    for value in (true, Term("add", true, h)):
        instance = reduce(kernel.instantiate, (f, x, value), kernel.law("gradient", of))
        *_, small = (p for p in subterms(instance.statement) if p.kind == "at_most")
        [direction] = small.free - instance.statement.free - {laws.t, laws.epsilon} or [h]
        tiny = {laws.epsilon: number(Fraction(1, 10**6)), laws.t: number(Fraction(1, 10**30))}
        near = substitute(small, tiny | {direction: h})
        assert derivations.example.holds(near) is (value is true)


def corruptions(steps, signs):
    for place, (a, theorem, b) in enumerate(steps):
        wrong = [[], [(Term("scale", number(Fraction(1000001, 1000000)), a), theorem, b)]]
        wrong.append([(a, theorem, substitute(b, {s: Term("add", s, s) for s in b.free}))] * 2)
        yield from (([*steps[:place], *each, *steps[place + 1 :]], signs) for each in wrong)
    for place, (c, theorem) in enumerate(signs):
        yield from (
            (steps, [*signs[:place], (k * c, theorem), *signs[place + 1 :]]) for k in (0, 2)
        )


@pytest.mark.parametrize("name", ["Woodbury", "one pseudoinverse", "Schur complement", "Young"])
def test_a_corrupted_certificate_is_rejected(name):
    true, _, facts = IDENTITIES[name]
    certificates = [t for t in ancestors([derive(true, *facts)]) if t.rule == "combine"]
    corrupted = [(t.statement, *each) for t in certificates for each in corruptions(*t.data)]
    assert corrupted
    for arguments in corrupted:
        with pytest.raises(ProofError, match="does not add up"):
            kernel.combine(*arguments)
