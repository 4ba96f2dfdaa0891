"""Writing sums, means, gradients and limits. `laws` says what they are."""

from . import laws, terms
from ._random import LAW_OF, Distribution, random_in, require_fixed_laws
from .notation import Expression, Map, Written, read, read_alike, variable
from .printing import RANDOM_MARK
from .structure import convergent, fingerprint
from .terms import GAUSSIAN, INDEX, LINE, SCALAR, Function, Operator, ProofError, Term, symbol


class RandomVariable(Written):
    """Of a Gaussian x, `x(i)` is its copy number i, independent of x and of the other copies."""

    def __call__(self, number: Expression) -> Written:
        if LAW_OF[self.term].kind != GAUSSIAN:
            raise ProofError(f"Only a Gaussian has copies. Make another variable beside {self}.")
        copies = _random(LAW_OF[self.term], Function((INDEX,), self.term.shape))
        return Map(copies)(number)


def gaussian(name: str, covariance: Expression) -> RandomVariable:
    """A centred Gaussian vector, independent of all others. Its covariance must be positive."""
    target, source = (sigma := read(covariance)).shape
    if target != source:
        raise ProofError(f"{sigma} is not square, so it is no covariance.")
    return RandomVariable(_random(Distribution(name, GAUSSIAN, sigma), Operator(target, (LINE,))))


def random_variable(name: str, like: Expression, given: Expression = None) -> RandomVariable:
    """A random vector or operator with the shape of `like`, of any law.

    It is independent of others, unless its law varies with the term `given`.
    """
    target, source = shape = read(like).shape
    # Examples read this as equally likely values, side by side.
    of = Operator(target, source + source)
    parameter = symbol(f"P_{name}", of if given is None else Function((read(given).type,), of))
    parameter = parameter if given is None else terms.apply(parameter, read(given))
    return RandomVariable(_random(Distribution(name, "mean", parameter), shape))


def expectation(body: Expression) -> Written:
    """The mean over every random variable in the body."""
    term = read(body)
    while found := random_in(term):
        # A covariance may hold another random variable, whose mean is then the outer one.
        outer = {x for each in found for x in _depends_on(each)}
        x = next(each for each in found[::-1] if each not in outer)
        law, plain = LAW_OF[x], terms.fresh(LAW_OF[x].name, x.type, term.free - {*found})
        term = laws.mean_of(law.kind, law.parameter, plain, terms.substitute(term, {x: plain}))
    return Written(term)


def sum_over(index: Expression, count: Expression, body: Expression) -> Written:
    """The sum over index = 0, ..., count - 1. The count is an index too."""
    i, n = _variable(index, INDEX, "sum_over(i, n, body)"), read(count, INDEX)
    if i in n.free:
        raise ProofError(f"{i} is both the variable of a sum and in its count. Rename one.")
    require_fixed_laws(i, read(body))
    return Written(laws.sum_of(n, i, read(body)))


def delta(i: Expression, j: Expression) -> Written:
    """Kronecker's δ of two indices."""
    return Written(laws.delta_of(read(i, INDEX), read(j, INDEX)))


def gradient(x: Expression, body: Expression, at: Expression = None) -> Written:
    """The gradient of a scalar in the vector or operator x: at x, or else at `at`."""
    x, body = _variable(x, None, "gradient(x, body)"), read(body)
    if body.type != SCALAR:
        raise ProofError(
            f"Only a scalar has a gradient, and {body} is {terms.describe(body.type)}."
        )
    require_fixed_laws(x, body)
    point = x if at is None else read(at, x.type)
    if point.type != x.type:
        raise ProofError(f"{point} cannot stand for {x}. Check the sizes.")
    return Written(laws.gradient_of(x, body, point))


def differentiable(
    x: Expression, body: Expression, at: Expression = None, value: Expression = None
) -> Term:
    """The gradient exists: it, or else `value`, gives the slope in every direction."""
    function, point = (found := gradient(x, body, at).term).parts
    return has_gradient(function, point, found if value is None else read(value, point.type))


def has_gradient(function: Term, point: Term, value: Term) -> Term:
    taken = function.free | point.free | value.free
    kinds = zip("htεδ", (point.type, SCALAR, SCALAR, SCALAR), strict=True)
    return laws.has_gradient(function, point, value, *(terms.fresh(*k, taken) for k in kinds))


def tends_to(index: Expression, term: Expression, limit: Expression) -> Term:
    """The term converges in norm as the index grows. For operators, that is the operator norm."""
    m, (a, b) = _variable(index, INDEX, "tends_to(m, term, limit)"), read_alike(term, limit)
    if isinstance(a.type, Function):
        raise ProofError(f"{a} is a sequence. Give its term, as in {a}({m}).")
    if a.type != b.type:
        raise ProofError(f"{a} and its limit {b} are in different spaces. Check the sizes.")
    if m in b.free:
        raise ProofError(f"The limit {b} must not vary with {m}. Let the difference tend to 0.")
    if found := random_in(a):
        raise ProofError(f"{found[0]} is random, so say how it converges: take an expectation.")
    return convergent(m, a, b)


def _random(law: Distribution, of: terms.Type) -> Term:
    """Its name holds its law, so it is never the same symbol as one of another law, or of none."""
    found = symbol(f"{law.name}{RANDOM_MARK}{law.kind[0]}{fingerprint(law.parameter)}", of)
    LAW_OF[found] = law
    return found


def _depends_on(x: Term) -> set[Term]:
    direct = random_in(LAW_OF[x].parameter)
    return {*direct, *(y for each in direct for y in _depends_on(each))}


def _variable(e: Expression, of: terms.Type | None, call: str) -> Term:
    found = variable(e)
    fits = found.type == of if of else isinstance(found.type, Operator)
    if found.kind != "symbol" or not fits:
        made = "`index`" if of else "`operators` or `scalars`"
        raise ProofError(f"{found} cannot be the variable in {call}. Give a symbol from {made}.")
    return found
