"""The notation of the first release, which users' suites import. Our own proofs are in proofs/.

A field has any dimension d. The n context fields are stacked into one vector of any dimension N,
so an n×n array of operators is one N×N matrix, and Σ_i κ(f, f_i) u_i is the product νᵀÛ.
"""

import sympy as sp

from ictheory.harness.proofs import (
    Fact,
    blocks,
    function,
    inverts,
    operators,
    self_adjoint,
    sizes,
    unitary,
)

d, N = sizes("d N")
r, t, delta = sp.symbols("r t δ")
ONE = sp.Identity(N)

[K], [nu] = operators("K̂", N, N), operators("ν", N, d)
F, U, U_now, U_next = operators("F̂, Û, Û_ℓ, Û_ℓ₊₁", N, 1)
f, slot, slot_next = operators("f, T_ℓ(f), T_ℓ₊₁(f)", d, 1)


def zero(rows, columns=1):
    return sp.ZeroMatrix(rows, columns)


# H̃ is not assumed symmetric: its last column has nothing to do with its last row.
H = blocks([K, *operators("h", N, d)], [nu.T, *operators("κ(f,f)", d, d)])
M = blocks([ONE, zero(N, d)], [zero(d, N), zero(d, d)])


def eq_29(step):
    """What one layer does to the context's outputs, and to the slot."""
    return (
        Fact("Eq. 29", {U_next: U_now - step * K * U_now}),
        Fact("Eq. 29", {slot_next: slot - step * nu.T * U_now}),
    )


# Appendix G's rotations. Here X holds the n + 1 inputs as its columns.
[columns] = sizes("n+1,")
b, c = sp.symbols("b c")
root, frame, rotation, conjugate, W_q, W_k = operators("Σ^½, Σ^-½, U, U_Σ, W_q, W_k", d, d)
change, undo = operators("S, S⁻¹", d, d)
[X] = operators("F", d, columns)
attend = function("H̃", N, sees=lambda queries, keys: queries.T * keys)

FRAME = self_adjoint(root), inverts(frame, root)
UNITARY = unitary(rotation)
CONJUGATE = Fact("the definition of U_Σ", {conjugate: root * rotation * frame})
IN_S = Fact("membership of 𝒮", {W_q: b * frame, W_k: c * frame})


def assumption_3_5(queries, keys, adjoint, inverse):
    """The assumption at one pair of arguments, and one S with this adjoint and this inverse."""
    changed = attend(adjoint * queries, inverse * keys)
    return Fact("Assumption 3.5", {attend(queries, keys): changed})
