"""Appendix F: the paper's steps towards Prop 3.3. The last ones need a bounded K̂⁻¹."""

from ictheory.proof import (
    at_most,
    define,
    derive,
    equal,
    for_all,
    hypothesis,
    identity,
    induct,
    invertible,
    lemma,
    parts,
    scalars,
    together,
    unknown,
    use,
)

from . import app_d, app_e
from .window import CONSTANT_STEP, RKHS, STACKS, K, Phi_stacked, U, delta, layer, nu, outputs, slot

ONE = identity(STACKS)
one_layer = ONE - delta * K

power, powers = (unknown(name, layer, rows=STACKS, columns=STACKS) for name in ("P^δ", "S^P"))
outputs_so_far = unknown("S^u", layer, rows=STACKS)
POWER = define("The powers of I − δK̂", {power(0): ONE, power(layer + 1): one_layer * power(layer)})
POWERS = define(
    "The sum of the powers below ℓ", {powers(0): 0, powers(layer + 1): powers(layer) + power(layer)}
)
OUTPUTS_SO_FAR = define(
    "The sum of the outputs below ℓ",
    {outputs_so_far(0): 0, outputs_so_far(layer + 1): outputs_so_far(layer) + outputs(layer)},
)

mu, q = scalars("μ, q")
SMALL_STEP = hypothesis(
    "The step is at most 1/‖K̂‖",
    at_most(0, delta),
    at_most(delta * K, ONE),
    example={delta: "1/300"},
)
INVERTIBLE = hypothesis("K̂ has a bounded inverse", invertible(K))
BOUNDED_BELOW = hypothesis("K̂ is bounded below", at_most(mu * ONE, K), at_most(delta * mu, 1))
CONTRACTS = hypothesis(
    "The square of ‖I − δK̂‖ is at most q", at_most(0, q), at_most(one_layer.T * one_layer, q * ONE)
)
REGULAR = {STACKS: 2, RKHS: 3, Phi_stacked: lambda _: [[1, 1, 0], [0, 1, 1]]}
REGULAR |= {delta: "1/4", mu: 1, q: "3/4"}
"""Values that meet all four. K̂ has the eigenvalues 1 and 3."""

rate = unknown("Q", layer)
RATE = define("The powers of q", {rate(0): 1, rate(layer + 1): q * rate(layer)})
MARGIN = define("The rate that μ gives", {q: 1 - delta * mu})


@lemma
def recursion():
    """With a constant step, each layer multiplies the context's outputs by I − δK̂"""
    statement = for_all(layer, equal(outputs(layer + 1), one_layer * outputs(layer)))
    return derive(statement, use(app_e.any_layer(), layer), CONSTANT_STEP)


@lemma
def outputs_at_depth():
    """The context's outputs at any depth"""
    statement = for_all(layer, equal(outputs(layer), power(layer) * U))
    return induct(statement, app_e.first_layer(), recursion(), POWER)


@lemma
def slot_sum():
    """The slot sums the outputs of the layers before it"""
    facts = app_e.first_layer(), use(app_e.any_layer(), layer), CONSTANT_STEP, OUTPUTS_SO_FAR
    of_outputs = induct(
        for_all(layer, equal(slot(layer), -delta * nu.T * outputs_so_far(layer))), *facts
    )
    summed = for_all(layer, equal(outputs_so_far(layer), powers(layer) * U))
    summed = induct(summed, outputs_at_depth(), OUTPUTS_SO_FAR, POWERS)
    of_powers = for_all(layer, equal(slot(layer), -delta * nu.T * powers(layer) * U))
    return together(of_outputs, derive(of_powers, of_outputs, summed))


@lemma
def neumann_sum():
    """A partial sum of the Neumann series"""
    commutes = induct(for_all(layer, equal(K * power(layer), power(layer) * K)), POWER)
    statement = for_all(layer, equal(delta * powers(layer) * K, ONE - power(layer)))
    return induct(statement, POWER, POWERS, commutes)


@lemma
def contraction():
    """If K̂ is at least μ, the square of ‖I − δK̂‖ is at most 1 − δμ"""
    # With A = δK̂ and P = I − A, the difference P − P² is PAP + APA.
    squares = [delta * one_layer.T * K * one_layer, delta**2 * K.T * one_layer * K]
    facts = MARGIN, app_d.positive_gram(), SMALL_STEP, BOUNDED_BELOW
    return derive(CONTRACTS.statement, *facts, squares=[*squares, delta * (K - mu * ONE)])


@lemma("app-f-neumann")
def neumann_remainder():
    """What a partial sum leaves of K̂⁻¹"""
    remainder = equal(K**-1 - delta * powers(layer), power(layer) * K**-1)
    return derive(for_all(layer, remainder), neumann_sum(), INVERTIBLE)


@lemma("app-f-neumann")
def powers_fall():
    """The powers of a contraction fall geometrically"""
    now = power(layer)
    falls = for_all(layer, at_most(now.T * now, rate(layer) * ONE))
    last, earlier = q * ONE - one_layer.T * one_layer, rate(layer) * ONE - now.T * now
    base = derive(at_most(power(0).T * power(0), rate(0) * ONE), POWER, RATE)
    return induct(falls, base, POWER, RATE, CONTRACTS, squares=[now.T * last * now, q * earlier])


@lemma
def neumann_series():
    """The Neumann series leaves of K̂⁻¹ a remainder that falls geometrically"""
    return together(neumann_remainder(), powers_fall())


@lemma("app-f-limit-sign")
def slot_at_depth():
    """The slot at any depth, through K̂⁻¹"""
    solved = K**-1 * U
    statement = equal(slot(layer), -nu.T * solved + nu.T * power(layer) * solved)
    return derive(for_all(layer, statement), parts(slot_sum())[1], neumann_remainder())


@lemma
def slot_tends_to_its_limit():
    """The slot is −ν*K̂⁻¹Û, up to a term that falls geometrically"""
    return together(slot_at_depth(), powers_fall())
