"""The kernel of the counterexamples: κ(f, f′) = f f′*. On 𝒳 = ℝ, it multiplies two numbers."""

import numpy as np

from ictheory.proof import define, operators

from .window import FIELDS, KERNEL, RKHS, Phi, f, inputs, n, outputs

[xi] = operators("ξ", RKHS, 1)
FEATURES = define("The example's features", {Phi(f): f * xi.T})
RANK_ONE = KERNEL, FEATURES


def pairs(*context):
    """The values of a context of these pairs of an input and an output."""
    fields = {inputs: lambda i: context[i][0], outputs: lambda i: context[i][1]}
    return {xi: 1, n: len(context), FIELDS: np.size(context[0][0])} | fields


TWO_PAIRS = pairs(([1, 0], [0, 1]), ([0, 1], [-1, 0]))
"""On ℝ², the block κ(f₀, f₁) is not self-adjoint."""
