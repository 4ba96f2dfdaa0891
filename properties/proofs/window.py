"""One context window, its kernel, and the layers of Eq. 7 at the weights of Thm 3.1.

The n context fields are one vector of 𝒳ⁿ, so that Σ_i κ(f, f_i) u_i is the product ν*Û.
Φ(f) is evaluation at f in the RKHS 𝒪, and Φ̂(F̂) stacks the Φ(f_i). Nothing is assumed of either.
"""

from ictheory.proof import (
    blocks,
    define,
    entry,
    identity,
    index,
    operators,
    scalars,
    sizes,
    unknown,
    zero,
)

FIELDS, STACKS, RKHS = sizes("𝒳 𝒳ⁿ 𝒪")
COLUMNS = STACKS, FIELDS
"""The n + 1 columns of a window: the context's, and then the query's."""

layer = index("ℓ")
F, U, alpha = operators("F̂, Û, α", STACKS, 1)
f, g, v, w = operators("f, f′, v, v′", FIELDS, 1)
[delta] = scalars("δ")
r = unknown("r", layer)

Phi = unknown("Φ", f, rows=FIELDS, columns=RKHS)
Phi_stacked = unknown("Φ̂", F, rows=STACKS, columns=RKHS)
at_context = Phi_stacked(F)

kappa = unknown("κ", f, g, rows=FIELDS, columns=FIELDS)
[K], [nu] = operators("K̂", STACKS, STACKS), operators("ν", STACKS, FIELDS)
KERNEL = define("The kernel of the RKHS", {kappa(f, g): Phi(f) * Phi(g).T})
GRAM = define("The context's Gram operator", {K: at_context * at_context.T})
CROSS = define("The column of the κ(fᵢ, f)", {nu: at_context * Phi(f).T})


def features(inputs):
    return blocks([Phi_stacked(entry(inputs, 1))], [Phi(entry(inputs, 2))])


def row(state, number):
    """One row of Z, as a column of n + 1 fields."""
    return blocks(*([entry(state, number, column).T] for column in (1, 2)))


queries, keys = operators("X, X′", COLUMNS, 1)
attention = unknown("H̃", queries, keys, rows=COLUMNS, columns=COLUMNS)
W_q, W_k, M = operators("W_q, W_k, M", COLUMNS, COLUMNS)
W_v = unknown("W_v", layer, rows=2, columns=2)
MASK = define(
    "The mask",
    {M: blocks([identity(STACKS), zero(*COLUMNS)], [zero(FIELDS, STACKS), zero(FIELDS, FIELDS)])},
)
WEIGHTS = (
    define("The attention is κ", {attention(queries, keys): features(queries) * features(keys).T}),
    define("The query weight", {W_q: identity(*COLUMNS)}),
    define("The key weight", {W_k: identity(*COLUMNS)}),
    define("The value weight", {W_v(layer): blocks([0, 0], [0, -r(layer)])}),
)

Z = unknown("Z", layer, rows=2, columns=COLUMNS)
inputs = row(Z(layer), 1)
update = attention(W_q * inputs, W_k * inputs) * M * (W_v(layer) * Z(layer)).T
LAYERS = define(
    "Eq. 6 and 7",
    {Z(0): blocks([F.T, f.T], [U.T, zero(1, FIELDS)]), Z(layer + 1): Z(layer) + update.T},
)

outputs, slot = unknown("û", layer, rows=STACKS), unknown("𝒯", layer, rows=FIELDS)
OUTPUTS = define("The context's outputs", {outputs(layer): entry(Z(layer), 2, 1).T})
SLOT = define("The slot, Eq. 8", {slot(layer): entry(Z(layer), 2, 2).T})
CONSTANT_STEP = define("A constant step", {r(layer): delta})

TRANSFORMER = LAYERS, MASK, *WEIGHTS, OUTPUTS, SLOT
