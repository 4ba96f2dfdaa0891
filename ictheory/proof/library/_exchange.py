"""A mean and a sum commute. This is no public lemma, since it takes a kind of mean."""

from .. import kernel
from .._search import Reach
from .._search._equalities import at, unfolded
from ..kernel import Theorem
from ..laws import mean_of, sum_of
from ..terms import INDEX, Function, Operator, Term, Type, apply, identity, number, symbol
from ._making import by_recursion, proved_within


@proved_within(Reach.ORDER)
def exchange(kind: str, law: Type, of: Type, shape: Operator) -> Theorem:
    """The mean of a sum is the sum of the means"""
    p, x, i, n = symbol("P", law), symbol("x", of), symbol("i", INDEX), symbol("n", INDEX)
    f = symbol("f", Function((INDEX, of), shape))

    def mean(body: Term) -> Term:
        return mean_of(kind, p, x, body)

    def up_to(count: Term) -> Term:
        return sum_of(count, i, apply(f, i, x))

    facts = []
    for total in map(up_to, (Term("count", label=0), Term("next", n))):
        inside = unfolded(total)
        assert inside
        left, right = map(mean, inside.statement.parts)
        facts.append(kernel.congruence(left, right, kernel.generalise(x, inside)))
    a, b = map(identity, shape)
    first, last, one = (Term("lambda", x, t) for t in (up_to(n), apply(f, n, x), number(1)))
    facts.append(
        at(kernel.law("mean is linear", kind, law, of, shape, shape), p, a, first, b, last)
    )
    zero = Term("zero", label=shape)
    facts.append(at(kernel.law("mean of a multiple", kind, law, of, shape), p, one, zero))
    statement = Term("equal", mean(up_to(n)), sum_of(n, i, mean(apply(f, i, x))))
    return kernel.generalise(
        p, kernel.generalise(f, by_recursion(Term("forall", n, statement), *facts))
    )
