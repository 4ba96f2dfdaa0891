"""The notation of Appendix D.

Every positive kernel has features: O f = Φ(f) O for a vector O of any dimension p, whose length is
‖O‖. In the order of Defs D.1 and D.2, κ(f, g) = Φ(g)Φ(f)ᵀ. Φ alone stacks the context's Φ(f_i).
"""

import numpy as np
import sympy as sp
import torch
from hypothesis import strategies as st

from ictheory.harness.proofs import Chain, Fact, inner, operators, sizes, squared_norm, unitary

from .cases import windows
from .formulas import rows
from .symbols import K, N, U, d

p, q = sizes("p q")
c, lam, s = sp.symbols("c λ s")
[Phi] = operators("Φ", N, p)
Op, G, g = operators("O, G, g", p, 1)
res, alpha = operators("res, α", N, 1)

RESIDUAL = Fact("the residual", {res: U - Phi * Op})
SECTION = Fact("g is Σ κ(f_i,·) res_i", {g: Phi.T * res})
GRAM = Fact("the Gram operator", {K: Phi * Phi.T})


def loss(operator):
    return squared_norm(U - Phi * operator)


def slope(direction):
    """The derivative of the loss along a direction: Eq. 25, repaired."""
    return -2 * inner(res, Phi * direction)


[turn] = operators("Q", p, p)
STEEPEST = (
    Chain("Any G as long as cg is less steep", slope(G) - slope(c * g))
    .equals(2 * c * squared_norm(g) - 2 * inner(g, G), SECTION)
    .equals(
        squared_norm(G - c * g) / c, Fact("G is as long as cg", {G: c * turn * g}), unitary(turn)
    )
)


first, second = operators("Φ(f₁), Φ(f₂)", d, p)
v, w = operators("v₁, v₂", d, 1)
TWISTED = {first: [1, 0], second: [0, 1], v: [0, 1], w: [-1, 0]}
"""Φ(f) = f on R², at f = e₁, e₂: the smallest kernel whose blocks are not self-adjoint."""


def pairs(term):
    """Σ_ij term(Φ(f_i), Φ(f_j), v_i, v_j), for two pairs."""
    both = (first, v), (second, w)
    return sum(term(a, b, x, y) for a, x in both for b, y in both)


WEIGHTS = squared_norm(first.T * v + second.T * w)


LINEAR = windows(
    "linear", blur=st.floats(0.05, 0.25), precision="float64", input_scale=1.0, output_scale=1.0
)


def linear_rkhs(case):
    """The linear kernel's RKHS holds the matrices W, with the norm ‖T^-½ W‖, where T is k_y.

    Gives T, a random W, and the matrix of Σ κ(f_i, ·) v_i as a function of v.
    """
    grid, f = case.grid, case.window[0]
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64))
    matrix = np.random.default_rng(case.seed).normal(size=(grid.size, grid.size))
    smoothing = rows(grid.multiply(case.kernel.symbol, basis))
    return smoothing, matrix, lambda values: rows(case.kernel.apply(basis, f, values)).T
