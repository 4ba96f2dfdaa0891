"""Appendix D: gradient descent in an operator RKHS.

Every positive kernel has features: O f = Φ(f) O for a vector O of any dimension p, whose length is
‖O‖. In the order of Defs D.1 and D.2, κ(f, g) = Φ(g)Φ(f)ᵀ. Φ alone stacks the context's Φ(f_i).
"""

import numpy as np
import scipy.linalg
import scipy.optimize
import sympy as sp
import torch
from hypothesis import strategies as st

from ictheory.harness.checks import check
from ictheory.harness.proofs import (
    Chain,
    Fact,
    inner,
    operators,
    prove,
    refute,
    sizes,
    squared_norm,
    unitary,
)
from ictheory.harness.tolerance import norm, rounding

from .cases import windows
from .formulas import rows
from .symbols import K, N, U, d, r, t, zero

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


@check("eq-22", "counterexample", "exact")
def test_printed_step_ascends(evidence):
    """Subtracting the direction of steepest descent raises the loss"""
    u, step = 1, sp.Rational(1, 2)
    direction = min((-1, 1), key=lambda unit: sp.diff((u - t * unit) ** 2, t).subs(t, 0))
    after = (u + step * direction) ** 2
    case = {"κ = u₁": 1, "O₀": 0, "r": step, "∇L": direction, "L(O₀)": u**2, "L(O₁)": after}
    evidence.fails(bool(after <= u**2), case=case)


@check("eq-22", "support", "symbolic")
def test_repaired_step_descends(evidence):
    """Adding it lowers the loss, for a small enough step"""
    chain = Chain("The change in the loss", loss(Op + r * g) - loss(Op))
    chain = chain.equals(r * slope(g) + r**2 * squared_norm(Phi * g), RESIDUAL)
    prove(evidence, chain.equals(-2 * r * squared_norm(g) + r**2 * squared_norm(Phi * g), SECTION))


[turn] = operators("Q", p, p)
STEEPEST = (
    Chain("Any G as long as cg is less steep", slope(G) - slope(c * g))
    .equals(2 * c * squared_norm(g) - 2 * inner(g, G), SECTION)
    .equals(
        squared_norm(G - c * g) / c, Fact("G is as long as cg", {G: c * turn * g}), unitary(turn)
    )
)


@check("app-d-norm", "counterexample", "exact")
def test_operator_norm(evidence):
    """In the operator norm, the identity is steeper than Lemma D.4's direction"""
    outputs = sp.diag(2, 1)
    lemma, rival = (
        sp.diff((outputs - t * direction / direction.norm(2)).norm("fro") ** 2, t).subs(t, 0)
        for t in [sp.Symbol("t", real=True)]
        for direction in (outputs, sp.eye(2))
    )
    case = {
        "κ(f, g)": "<f, g> I on R²",
        "f": "e₁, e₂",
        "u": "2e₁, e₂",
        "slope along the lemma's diag(1, 1/2)": lemma,
        "slope along I": rival,
    }
    evidence.fails(bool(lemma <= rival), case=case)


@check("app-d-norm", "support", "symbolic")
def test_rkhs_norm(evidence):
    """In the RKHS norm, no direction is steeper than Lemma D.4's"""
    prove(evidence, STEEPEST)


@check("eq-24", "support", "symbolic")
def test_lagrange_multiplier(evidence):
    """The penalised slope is least at G = g/λ, which has unit length for λ = ‖g‖"""
    chain = Chain("Completing the square", slope(G) + lam * squared_norm(G))
    square = lam * squared_norm(G - g / lam) - squared_norm(g) / lam
    prove(evidence, chain.equals(square, SECTION))


@check("eq-25", "counterexample", "exact")
def test_slope_as_printed(evidence):
    """The printed slope has the wrong sign. (A parabola's slope is its central difference.)"""
    at = {U: 1, Phi: 1, Op: 0, G: 1}
    refute(
        evidence,
        (loss(Op + G) - loss(Op - G)) / 2,
        2 * inner(res, Phi * G),
        RESIDUAL,
        at=at,
        called=("dL/dt", "the printed slope"),
    )


@check("eq-25", "support", "symbolic")
def test_slope(evidence):
    """The term of L(O + tG) that is linear in t is -2t <res, Gf>"""
    expanded = squared_norm(res) + t * slope(G) + t**2 * squared_norm(Phi * G)
    prove(evidence, Chain("The loss along a line", loss(Op + t * G)).equals(expanded, RESIDUAL))


def along_line(time):
    return U - Phi * (Op + time * G)


@check("app-d-chain-rule", "counterexample", "exact")
def test_inner_derivative_as_printed(evidence):
    """The derivative of L₁ is not Gu, nor the Gf of the next line. Here κ(f, g) = fg, so Φ is f"""
    at = {U: 2, Phi: 1, G: 1, Op: 0}
    for name, printed in {"Gu": U * G.T, "Gf": Phi * G}.items():
        called = "L₁′", f"the printed {name}"
        refute(evidence, along_line(1) - along_line(0), printed, at=at, called=called)


@check("app-d-chain-rule", "support", "symbolic")
def test_chain_rule(evidence):
    """L₁ has the derivative s ↦ -sGf, and L₂ the derivative h ↦ 2<y, h>"""
    y, h = operators("y, h", N, 1)
    inside = Chain("L₁(t + s) − L₁(t)", along_line(t + s) - along_line(t)).equals(-s * Phi * G)
    outside = Chain("L₂(y + h) − L₂(y)", squared_norm(y + h) - squared_norm(y))
    prove(evidence, inside, outside.equals(2 * inner(y, h) + squared_norm(h)))


first, second = operators("Φ(f₁), Φ(f₂)", d, p)
FEATURES, (v, w) = (first, second), operators("v₁, v₂", d, 1)
E1, E2 = [1, 0], [0, 1]
TWISTED = {first: E1, second: E2, v: E2, w: [-1, 0]}
"""Φ(f) = f on R², at f = e₁, e₂: the smallest kernel whose blocks are not self-adjoint."""


def pairs(term):
    """Σ_ij term(Φ(f_i), Φ(f_j), v_i, v_j), for two pairs."""
    both = list(zip(FEATURES, (v, w), strict=True))
    return sum(term(a, b, x, y) for a, x in both for b, y in both)


WEIGHTS = squared_norm(first.T * v + second.T * w)


@check("def-d.1", "counterexample", "exact")
def test_covariance_is_rejected(evidence):
    """For the covariance κ(f, g) = f gᵀ, the printed matrix sums to less than zero"""
    printed = pairs(lambda a, b, x, y: inner(a * b.T * x, y))
    refute(evidence, WEIGHTS, printed, at=TWISTED, called=("Var Σ<v_i, u_i>", "the printed sum"))


@check("def-d.1", "support", "symbolic")
def test_covariance_is_positive(evidence):
    """In the repaired order, the sum is a square for every covariance Φ(f)Φ(g)ᵀ"""
    stacked = Chain("Any number of pairs", inner(U, K * U)).equals(squared_norm(Phi.T * U), GRAM)
    two = Chain("Two pairs, written out", pairs(lambda a, b, x, y: inner(x, a * b.T * y)))
    prove(evidence, stacked, two.equals(WEIGHTS))


@check("def-d.2", "support", "symbolic")
def test_reproducing_property(evidence):
    """The section κ(f, ·)u has the weights Φ(f)ᵀu, which reproduce"""
    [section], [value] = operators("κ(f₁,·)v₁", p, 1), operators("O f₁", d, 1)
    chain = (
        Chain("The reproducing property", inner(Op, section))
        .equals(inner(Op, first.T * v), Fact("the section's weights", {section: first.T * v}))
        .equals(inner(value, v), Fact("evaluation", {value: first * Op}))
    )
    prove(evidence, chain)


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


@check("def-d.2", "support", "numerical", cases=LINEAR, effort=0.4)
def test_linear_kernel_reproduces(evidence, case):
    """The linear kernel of Eq. 13 reproduces, under the inner product Tr(Wᵀ T⁻¹ W′)"""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    found = (matrix * np.linalg.solve(smoothing, sections(u))).sum()
    scale = np.linalg.cond(smoothing) * norm(matrix) * norm(f) * norm(u) / case.grid.size
    evidence.agree(found, (rows(f) @ matrix.T * rows(u)).mean(1).sum(), rounding(scale))


@check("thm-d.3", "support", "symbolic")
def test_representer_theorem(evidence):
    """A part z orthogonal to that form leaves the loss alone and adds to the penalty"""
    [z], [basis], [weights] = operators("z", p, 1), operators("E", p, q), operators("d", q, 1)
    away = sp.Identity(p) - z * z.T / squared_norm(z)
    unseen = Fact("z ⟂ κ(f_i,·)α", {Phi * z: zero(N)}, {Phi: operators("Φ₀", N, p)[0] * away})
    outside = Fact("z ⟂ 𝒪₀", {basis.T * z: zero(q)}, {basis: away * operators("E₀", p, q)[0]})
    form, project = basis * weights + Phi.T * alpha, sp.Identity(p) - basis * basis.T
    values = Chain("The values at the inputs", Phi * (form + z)).equals(Phi * form, unseen)
    penalty = Chain("The penalised norm", squared_norm(project * (form + z))).equals(
        squared_norm(project * form) + squared_norm(z), unseen, outside
    )
    prove(evidence, values, penalty)


OPTIMISER_TOLERANCE = 1e-7


def minimiser_outside_span(seed, power):
    """Minimise a log-cosh loss plus Σ|w|^power on 𝒪₁; give the part outside Thm D.3's form."""
    rng = np.random.default_rng(seed)
    features, outputs, penalised = rng.normal(size=(3, 8)), 3 * rng.normal(size=3), np.arange(8) > 0

    def objective(x):
        error = features @ x - outputs
        value = np.logaddexp(error, -error).sum() + (penalised * x**power).sum()
        return value, features.T @ np.tanh(error) + penalised * power * x ** (power - 1)

    best = scipy.optimize.minimize(objective, np.ones(8), jac=True, tol=OPTIMISER_TOLERANCE).x
    return norm(scipy.linalg.null_space(np.vstack([features, ~penalised])).T @ best), norm(best)


@check("thm-d.3", "support", "numerical")
def test_minimiser_has_the_form(evidence):
    """The minimiser of a loss that is not quadratic has that form, to the optimiser's tolerance"""
    outside, size = minimiser_outside_span(evidence.options.seed, power=2)
    evidence.accept(outside, OPTIMISER_TOLERANCE, size=size)


@check("thm-d.3", "control", "numerical")
def test_another_penalty(evidence):
    """With a penalty that is no function of the RKHS norm, it has not"""
    evidence.reject(minimiser_outside_span(evidence.options.seed, power=4)[0], OPTIMISER_TOLERANCE)


@check("lemma-d.4", "support", "symbolic")
def test_steepest_direction(evidence):
    """For c > 0, no direction of the same length is steeper than cg"""
    prove(evidence, STEEPEST)


@check("lemma-d.4", "support", "numerical", cases=LINEAR, effort=0.4)
def test_steepest_direction_by_autograd(evidence, case):
    """For the linear kernel it is the unit vector against autograd's gradient in T^-½ W"""
    (smoothing, matrix, sections), (f, u, _) = linear_rkhs(case), case.window
    root, weights = torch.linalg.cholesky(torch.tensor(smoothing)), torch.tensor(matrix)
    residual = u - case.grid.unflatten(case.grid.flatten(f) @ (root @ weights.requires_grad_()).T)
    [gradient] = torch.autograd.grad(case.grid.inner(residual, residual).sum(), weights)
    residual = residual.detach()
    length = case.grid.inner(residual, case.kernel.apply(f, f, residual)).sum().sqrt().item()
    condition = (norm(f) * norm(residual) / case.grid.size / length) ** 2
    evidence.agree(
        sections(residual) / length, -root @ gradient / norm(gradient), rounding(1 + condition)
    )


@check("app-d-gram-norm", "counterexample", "exact")
def test_second_form_as_printed(evidence):
    """For κ(f, g) = g fᵀ, the second form makes a squared norm negative"""
    printed = pairs(lambda a, b, x, y: inner(x, b * a.T * y))
    refute(evidence, WEIGHTS, printed, at=TWISTED, called=("‖G‖²", "the printed sum"))


@check("app-d-gram-norm", "support", "symbolic")
def test_norm_of_sections(evidence):
    """The first form holds, and so does the second with κ(f_j, f_i). Each pair of terms is alike"""
    chain = (
        Chain("One term of ‖G‖²", inner(first.T * v, second.T * w))
        .equals(inner(second * first.T * v, w))
        .equals(inner(v, first * second.T * w))
    )
    prove(evidence, chain)


OBJECTIVE = 2 * inner(res, K * alpha) + lam * inner(alpha, K * alpha)


@check("app-d-alpha", "counterexample", "exact")
def test_objective_as_printed(evidence):
    """The second line doubles the penalty"""
    at = {K: 1, res: 1, alpha: 1, lam: 1}
    refute(
        evidence,
        OBJECTIVE,
        inner(2 * (res + lam * alpha), K * alpha),
        at=at,
        called=("the first line", "the second line"),
    )


@check("app-d-alpha", "support", "symbolic")
def test_objective(evidence):
    """With Eq. 25's sign repaired too, the objective is least at α = res/λ"""
    gap = alpha - res / lam
    chain = (
        Chain("The objective in α", -2 * inner(res, K * alpha) + lam * inner(alpha, K * alpha))
        .equals(inner(lam * alpha - 2 * res, K * alpha))
        .equals(lam * inner(gap, K * gap) - inner(res, K * res) / lam, GRAM)
    )
    prove(evidence, chain)


@check("app-d-constant", "counterexample", "exact")
def test_constant_as_printed(evidence):
    """With the printed c, the direction does not have unit length"""
    printed = Fact("the printed c", {c: 1 / inner(res, K * res)})
    at = {K: 1, Phi: 1, res: 2}
    refute(
        evidence,
        squared_norm(c * g),
        sp.Integer(1),
        printed,
        SECTION,
        GRAM,
        at=at,
        called=("‖G*‖²", "the required ‖G*‖²"),
    )


@check("app-d-constant", "support", "symbolic")
def test_constant(evidence):
    """The squared length is c² <res, K̂ res>, so c is the inverse square root"""
    chain = Chain("The length of G*", squared_norm(c * g))
    prove(evidence, chain.equals(c**2 * inner(res, K * res), SECTION, GRAM))
