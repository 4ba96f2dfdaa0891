"""The kernel of the counterexamples: κ(f, f′) = f f′*. On 𝒳 = ℝ, it multiplies two numbers."""

from ictheory.proof import define, operators

from .window import CONSTANT_STEP, CROSS, GRAM, RKHS, TRANSFORMER, F, Phi, at_context, f, g, v, w

[xi] = operators("ξ", RKHS, 1)
RANK_ONE = (
    define("The example's features", {Phi(f): f * xi.T}),
    define("Its features on the context", {at_context: F * xi.T}),
)
SMALL_TRANSFORMER = *TRANSFORMER, CONSTANT_STEP, GRAM, CROSS, *RANK_ONE

ONE_PAIR = {xi: 1, F: 1}
TWO_PAIRS = {xi: 1, f: [1, 0], g: [0, 1], v: [0, 1], w: [-1, 0]}
"""On ℝ², the block κ(f, f′) is not self-adjoint."""


def over_two_pairs(term):
    """Σ_ij term(f_i, f_j, v_i, v_j), over the pairs (f, v) and (f′, v′)."""
    both = (f, v), (g, w)
    return sum(term(a, b, x, y) for a, x in both for b, y in both)
