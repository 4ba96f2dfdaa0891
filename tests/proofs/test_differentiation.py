"""Gradients of functions that are only assumed to be differentiable."""

import pytest

from ictheory.proof import (
    Unproved,
    at_most,
    derive,
    differentiable,
    equal,
    for_all,
    gradient,
    hypothesis,
    index,
    inner,
    operators,
    scalars,
    sizes,
    squared_norm,
    sum_over,
    unknown,
    use,
)
from ictheory.proof.library.gradients import gradient_at_a_minimum

d, e = sizes("d e")
i, n = index("i"), index("n")
c, s = scalars("c s")
(x, y, b), [z], [A] = operators("x y b", d, 1), operators("z", e, 1), operators("A", d, e)
f, g, loss, a = unknown("f", x), unknown("g", x), unknown("ℓ", s), unknown("a", i, rows=d)
SMOOTH = [
    hypothesis(f"{h} is differentiable", for_all(v, differentiable(v, h(v))))
    for h, v in ((f, y), (g, y), (loss, s))
]


def of(function, at):
    variable = s if function is loss else y
    return gradient(variable, function(variable), at=at)


# The variable, the body, its gradient, and a near miss.
RULES = {
    "a sum": (x, f(x) + g(x) + c, of(f, x) + of(g, x), of(f, x)),
    "a multiple": (x, c * f(x) / 2, c * of(f, x) / 2, c * of(f, x)),
    "a penalty": (x, f(x) + c * squared_norm(x), of(f, x) + 2 * c * x, of(f, x) + c * x),
    "a product": (x, f(x) * g(x), g(x) * of(f, x) + f(x) * of(g, x), f(x) * of(f, x)),
    "a squared error": (x, (f(x) - c) ** 2 / 2, (f(x) - c) * of(f, x), f(x) * of(f, x)),
    "an affine map": (z, f(A * z + b), A.T * of(f, A * z + b), A.T * of(f, A * z)),
    "a line": (s, f(x + s * b), inner(b, of(f, x + s * b)), inner(b, of(f, x))),
    "a linear model": (
        *(x, sum_over(i, n, loss(inner(a(i), x)))),
        sum_over(i, n, of(loss, inner(a(i), x)) * a(i)),
        sum_over(i, n, of(loss, inner(a(i), x)) * x),
    ),
}


@pytest.mark.parametrize("name", RULES)
def test_a_rule_gives_the_gradient_and_that_it_exists(name):
    variable, body, value, near_miss = RULES[name]
    assert derive(equal(gradient(variable, body), value), *SMOOTH).scope == "any"
    assert derive(differentiable(variable, body), *SMOOTH).scope == "any"
    with pytest.raises(Unproved):
        derive(equal(gradient(variable, body), near_miss), *SMOOTH)


def test_each_part_must_be_differentiable_at_its_point():
    goal = equal(gradient(x, f(x) + g(x)), of(f, x) + of(g, x))
    here, elsewhere = (hypothesis("g", differentiable(y, g(y), at=point)) for point in (x, b))
    assert derive(goal, SMOOTH[0], here).statement is goal
    for facts in ([], [elsewhere]):
        with pytest.raises(Unproved):
            derive(goal, SMOOTH[0], *facts)


def test_slopes_along_lines_give_no_chain_rule_along_a_curve():
    with pytest.raises(Unproved):
        derive(differentiable(x, f(squared_norm(x) * x)), *SMOOTH)


def test_the_gradient_vanishes_at_a_minimum():
    smooth = hypothesis("f is differentiable at b", differentiable(x, f(x), at=b))
    least = hypothesis("b is a minimum", for_all(y, at_most(f(b), f(y))))
    flat = use(gradient_at_a_minimum(d), f, b, given=[smooth, least])
    assert derive(equal(of(f, b), 0), flat).scope == "any"
    with pytest.raises(Unproved):
        use(gradient_at_a_minimum(d), f, b, given=[least])
