"""Appendix F: the paper's steps towards Prop 3.3, in its notation for stacks of n fields."""

from ictheory.proof import (
    all_of,
    at_most,
    below,
    choose,
    define,
    derive,
    discharge,
    equal,
    exists,
    for_all,
    generalise,
    hypothesis,
    identity,
    implies,
    index,
    induct,
    invertible,
    kernel,
    lemma,
    mapping,
    operators,
    parts,
    scalars,
    sizes,
    sum_over,
    tends_to,
    together,
    unknown,
    use,
    witness,
)
from ictheory.proof.library.contractions import powers_of_contraction_vanish
from ictheory.proof.library.iterations import stable_leaves_invertible
from ictheory.proof.library.limits import limit_by_equal_errors
from ictheory.proof.library.order import descent_contracts
from ictheory.proof.library.sums import sum_of_equal_terms

from . import app_e
from .window import FIELDS, KERNEL, RKHS, Phi, Transformer, f, i, j, layer, n

STACKS, k = sizes("𝒳ⁿ"), index("k")
ONE = identity(STACKS)
F, U = operators("F̂, Û", STACKS, 1)
pick = unknown("E", i, rows=FIELDS, columns=STACKS)
delta, mu, q = scalars("δ, μ, q")


def stacked(fields):
    return sum_over(i, n, pick(i).T * fields(i))


Phi_stacked = unknown("Φ̂", F, rows=STACKS, columns=RKHS)
at_context = Phi_stacked(F)
DIRECT_SUM = hypothesis("A stack is made of its n fields", equal(stacked(pick), ONE))
STACKED = hypothesis(
    "Φ̂ stacks the evaluations at the n inputs",
    for_all(F, j, implies(below(j, n), equal(pick(j) * at_context, Phi(pick(j) * F)))),
    example={Phi_stacked: mapping(F, stacked(lambda i: Phi(pick(i) * F)))},
)

gram = unknown("K̂", F, rows=STACKS, columns=STACKS)
cross = unknown("ν", F, f, rows=STACKS, columns=FIELDS)
K, nu = gram(F), cross(F, f)
GRAM = define("The context's Gram operator", {K: at_context * at_context.T})
CROSS = define("The column of the κ(fᵢ, f)", {nu: at_context * Phi(f).T})

DEEP = Transformer(mapping(i, pick(i) * F), mapping(i, pick(i) * U), lambda _: delta, F, U)
one_layer = ONE - delta * K


def outputs(depth):
    """The paper's Û_ℓ."""
    return stacked(lambda i: DEEP.output(depth, i))


def negated(depth):
    """𝒯_ℓ at the query, which is minus the prediction."""
    return DEEP.T(depth, f)


def powers(depth):
    return sum_over(k, depth, one_layer**k)


CONTRACTS = hypothesis("‖I − δK̂‖ < 1", below(q, 1), at_most(one_layer.T * one_layer, q * ONE))
BOUNDED_BELOW = hypothesis("K̂ is bounded below", below(0, mu), at_most(mu * ONE, K))
_fixed, _varying = operators("Φ_0, Φ_1", FIELDS, RKHS)
REGULAR = {n: 2, F: [1, 0], f: 2, pick: lambda i: [[int(i == 0), int(i == 1)]]}
REGULAR |= {Phi: mapping(f, _fixed + _varying / (1 + f.T * f))}
REGULAR |= {_fixed: [[1, 0]], _varying: [[0, 1]]}
REGULAR |= {delta: "1/4", q: "99/100", mu: "1/20"}
"""Two pairs of numbers and a bounded kernel, which meet every hypothesis of this appendix."""


def through_the_stack(term):
    """A sum over the context of term(j, Φ(f_j)), with E_j Φ̂ for each Φ(f_j)."""
    is_input = hypothesis("j is in the context", below(j, n))
    left, right = (term(j, each) for each in (Phi(pick(j) * F), pick(j) * at_context))
    same = derive(equal(left, right), use(STACKED, F, j, given=[is_input]))
    sums = sum_of_equal_terms(RKHS if left.shape[0] == RKHS else STACKS, left.shape[1])
    terms = mapping(j, left), mapping(j, right)
    return use(sums, *terms, n, given=[generalise(j, discharge(is_input, same))])


@lemma
def layer_on_stacks():
    """With a constant step, each layer multiplies the context's outputs by I − δK̂"""
    keys = through_the_stack(lambda j, at_input: at_input.T * DEEP.output(layer, j))
    queries = through_the_stack(lambda j, at_input: pick(j).T * at_input)
    summed = keys.statement.parts[0]
    keys = derive(equal(summed, at_context.T * outputs(layer)), keys)
    features = queries.statement.parts[0]
    queries = derive(equal(features, stacked(pick) * at_context), queries)

    context, query = parts(use(app_e.any_layer(DEEP), layer, F, U))
    after = outputs(layer) - delta * features * summed
    context = derive(equal(outputs(layer + 1), after), context, KERNEL)
    after = negated(layer) - delta * Phi(f) * summed
    query = derive(equal(negated(layer + 1), after), query, KERNEL)
    statement = all_of(
        equal(outputs(layer + 1), one_layer * outputs(layer)),
        equal(negated(layer + 1), negated(layer) - delta * nu.T * outputs(layer)),
    )
    facts = context, query, keys, queries, DIRECT_SUM, GRAM, CROSS
    return generalise(layer, derive(statement, *facts))


@lemma
def outputs_at_depth():
    """The context's outputs at any depth"""
    start = derive(equal(outputs(0), U), DIRECT_SUM, *DEEP.definitions)
    statement = for_all(layer, equal(outputs(layer), one_layer**layer * U))
    return induct(statement, start, parts(use(layer_on_stacks(), layer))[0])


@lemma
def sum_of_outputs():
    """𝒯 sums the outputs of the layers before it"""
    facts = derive(equal(negated(0), 0), *DEEP.definitions), parts(use(layer_on_stacks(), layer))[1]
    of_outputs = equal(negated(layer), -delta * nu.T * sum_over(k, layer, outputs(k)))
    of_powers = equal(negated(layer), -delta * nu.T * powers(layer) * U)
    return together(
        induct(for_all(layer, of_outputs), *facts),
        induct(for_all(layer, of_powers), *facts, use(outputs_at_depth(), layer)),
    )


def with_a_bound(operator, positive, proof):
    """`proof` gets a whole number c, and the fact that this positive operator is at most cI."""
    count, gap = index("N"), operator - ONE

    def bounded(square):
        above = at_most(operator, (count + 1) * ONE)
        return proof(count + 1, derive(above, square, positive, squares=[gap.T * gap]))

    return choose(use(kernel.law("bounded", ONE.term.type), operator), count, bounded)


@lemma
def contraction():
    """If K̂ is bounded below, then some δ > 0 has ‖I − δK̂‖ < 1"""
    statement = exists(delta, q, all_of(below(0, delta), CONTRACTS.statement))

    def proof(top, bounded):
        size = top + mu
        shrinks = use(descent_contracts(STACKS), K, mu, size, given=[bounded, BOUNDED_BELOW])
        signs = derive(all_of(below(0, 1 / size), below((1 - mu / size) ** 2, 1)), BOUNDED_BELOW)
        step = ONE - K / size
        rate = all_of(below(q, 1), at_most(step.T * step, q * ONE))
        rate = witness(
            exists(q, all_of(below(0, 1 / size), rate)), (1 - mu / size) ** 2, shrinks, signs
        )
        return witness(statement, 1 / size, rate)

    return with_a_bound(K, derive(at_most(0, K), BOUNDED_BELOW), proof)


@lemma
def neumann_series():
    """If ‖I − δK̂‖ < 1, then K̂ is invertible, and the Neumann series converges to its inverse"""
    vanish = use(powers_of_contraction_vanish(STACKS), one_layer, q, given=[CONTRACTS])
    scaled = use(stable_leaves_invertible(STACKS), one_layer, given=[vanish])
    candidate = delta * (ONE - one_layer) ** -1
    inverse = derive(all_of(equal(K * candidate, ONE), equal(candidate * K, ONE)), scaled)
    inverse = derive(invertible(K), inverse)
    return together(inverse, derive(tends_to(layer, delta * powers(layer), K**-1), vanish, inverse))


@lemma
def limit_with_its_sign():
    """If ‖I − δK̂‖ < 1, then 𝒯 tends to −ν*K̂⁻¹Û"""
    series, limit = -nu.T * (delta * powers(layer)) * U, -nu.T * K**-1 * U
    converges = derive(tends_to(layer, series, limit), parts(neumann_series())[1])
    values = mapping(layer, negated(layer)), limit, mapping(layer, series), limit, 0
    return use(
        limit_by_equal_errors(FIELDS, 1), *values, given=[converges, parts(sum_of_outputs())[1]]
    )
