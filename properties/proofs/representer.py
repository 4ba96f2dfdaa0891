"""Thm D.3, the representer theorem."""

from ictheory.proof import (
    at_most,
    derive,
    equal,
    for_all,
    hypothesis,
    identity,
    implies,
    lemma,
    operators,
    scalars,
    sizes,
    squared_norm,
    unknown,
    use,
    vanishes,
)

from .app_d import G
from .app_f import STACKS, Phi_stacked, U, at_context
from .window import RKHS

[FREE] = sizes("𝒪₀,")
[minimiser], [basis] = operators("Ô", RKHS, 1), operators("E_0", RKHS, FREE)
[free_part], [coefficients] = operators("C_0", FREE, RKHS), operators("C_1", STACKS, RKHS)
x, y = scalars("t, t′")
any_loss, penalty = unknown("Λ", U), unknown("ψ", x)


def penalised_norm(operator):
    """The squared norm of the part outside 𝒪₀, of which `basis` holds an orthonormal basis."""
    return squared_norm(operator - basis * basis.T * operator)


def objective(operator):
    return any_loss(at_context * operator) + penalty(penalised_norm(operator))


projection = basis * free_part + at_context.T * coefficients
away = identity(RKHS) - projection
CLOSED = hypothesis(
    "The span is closed, so that it has an orthogonal projection",
    equal(at_context * away, 0),
    equal(basis.T * away, 0),
)
INCREASING = hypothesis(
    "ψ is strictly increasing",
    for_all(x, y, implies(at_most(penalty(x), penalty(y)), at_most(x, y))),
)
MINIMISES = hypothesis("Ô is a minimiser", for_all(G, at_most(objective(minimiser), objective(G))))

RIDGE = {RKHS: 3, STACKS: 1, Phi_stacked: lambda _: [[0, 1, 0]], minimiser: [1, 1, 0]}
RIDGE |= {basis: [1, 0, 0], free_part: [[1, 0, 0]], coefficients: [[0, 1, 0]]}
RIDGE |= {any_loss: lambda value: (value - 2) ** 2, penalty: lambda size: size}
"""Values that meet all three: ridge regression on one output."""


@lemma
def representer_theorem():
    """A minimiser is a sum of functions κ(·, fᵢ)αᵢ and of operators in 𝒪₀"""
    form, rest = projection * minimiser, away * minimiser
    whole, part = penalised_norm(minimiser), penalised_norm(form)
    same_loss = derive(equal(any_loss(at_context * form), any_loss(at_context * minimiser)), CLOSED)
    no_longer = use(INCREASING, whole, part, given=[use(MINIMISES, form), same_loss])
    pythagoras = derive(equal(whole, part + squared_norm(rest)), CLOSED)
    spanned = basis * free_part * minimiser + at_context.T * coefficients * minimiser
    return derive(equal(minimiser, spanned), vanishes(rest, no_longer, pythagoras))
