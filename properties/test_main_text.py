"""The smaller claims of Sections 2 to 5, and Appendices C and J.1."""

import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.harness import exhibits
from ictheory.harness.checks import check
from ictheory.harness.descent import descent_bound, limit_bound, window_bound
from ictheory.harness.proofs import (
    Chain,
    inner,
    inverts,
    operators,
    prove,
    refute,
    self_adjoint,
)
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Multiplier, Scalar

from . import formulas
from .cases import regular_windows, seeds, shapes, windows
from .formulas import rows
from .symbols import (
    CONJUGATE,
    FRAME,
    UNITARY,
    N,
    W_k,
    W_q,
    X,
    assumption_3_5,
    attend,
    conjugate,
    d,
    frame,
    root,
    rotation,
)
from .test_thm_3_6 import gradient_norm, one_layer
from .training_cases import hermite_task


def softmax_attention(x, device):
    """The library's attention of the columns of x on themselves, and Eq. 2's matrix H."""
    tokens, scores = torch.tensor(x.T, device=device), np.exp(x.T @ x / len(x))
    found = ict.Softmax(ict.Torus(len(x))).apply(tokens, tokens, tokens)
    return rows(found).T, scores / scores.sum(1, keepdims=True)


@check("eq-2", "counterexample", "numerical")
def test_attention_as_printed(evidence):
    """With H normalised along its rows, V M H is not attention"""
    x = np.array([[0.0, 1.0]])
    attention, h = softmax_attention(x, evidence.device)
    case = {"X": x[0], "W = M": "I", "attention": attention[0], "V M H": (x @ h)[0]}
    evidence.differ(x @ h, attention, rounding(1), case=case)


@check("eq-2", "support", "numerical")
def test_attention(evidence):
    """V Hᵀ is softmax attention"""
    x = np.random.default_rng(evidence.options.seed).normal(size=(3, 5))
    attention, h = softmax_attention(x, evidence.device)
    evidence.agree(x @ h.T, attention, rounding(norm(x) * (1 + norm(x.T @ x))))


@check("eq-2", "support", "symbolic")
def test_attention_is_eq_5(evidence):
    """V M Hᵀ is the update of Eq. 5"""
    [values], (mask, h) = operators("V", d, N), operators("M, H", N, N)
    chain = Chain("Eq. 5's (H M Vᵀ)ᵀ", (h * mask * values.T).T)
    prove(evidence, chain.equals(values * mask * h.T, self_adjoint(mask)))


@check("assumption-3.4", "support", "symbolic")
def test_gaussian_inputs_are_symmetric(evidence):
    """U_Σ keeps the covariance Σ of Gaussian inputs, and any kernel of their whitened products"""
    law = Chain("The covariance of U_Σ f", conjugate * root * root.T * conjugate.T)
    white = frame * conjugate * X
    products = Chain("The whitened inner products", white.T * white)
    facts = CONJUGATE, FRAME[1], UNITARY
    prove(
        evidence,
        law.equals(root * root.T, *facts),
        products.equals(X.T * frame.T * frame * X, *facts),
    )


@check("assumption-3.4", "counterexample", "exact")
def test_experiments_are_not_symmetric(evidence):
    """The data kernel of §5.1 sees F itself, so 𝕂 changes under U_Σ. Here k_x is linear"""
    at = {root: [[1, 0], [0, 2]], rotation: [[0, 1], [1, 0]], X: [1, 0]}
    turned = conjugate * X
    refute(
        evidence,
        inner(turned, turned),
        inner(X, X),
        CONJUGATE,
        FRAME[1],
        UNITARY,
        at=at,
        called=("𝕂(U_Σ F)", "𝕂(F)"),
    )


@check("assumption-3.4", "support", "numerical", without_hypothesis=True)
def test_symmetry_spreads_the_inputs(evidence):
    """A symmetric law leaves each direction 1/d of the whitened energy, which tends to 0"""
    rng, dimensions, shares = np.random.default_rng(evidence.options.seed), [2, 8, 32, 128, 512], []
    for size in dimensions:
        field = rng.normal(size=size) / np.arange(1, size + 1) ** 2
        shifted = np.array([np.roll(field, shift) for shift in range(size)])
        shares.append((shifted[:, 0] ** 2).mean() / norm(field) ** 2)
        evidence.agree(shares[-1], 1 / size, rounding(1), case={"d": size})
    lines = [exhibits.line("the first direction", dimensions, shares)]
    title = "With finite energy, no direction keeps any as the dimension grows"
    evidence.show(exhibits.plot(title, lines, x="dimension d", y="share of the energy", log="xy"))


@check("sec-3.4-identity", "support", "numerical", cases=windows("linear"), effort=0.4)
def test_identity_frame_is_descent(evidence, case):
    """With the linear k_x, W_q = bI and W_k = cI perform descent with the steps -rbc"""
    b, c = np.random.default_rng(case.seed).uniform(0.5, 2, (2, len(case.steps)))
    r, b, c = (Scalar(torch.from_numpy(x)) for x in (-case.steps / (b * c), b, c))
    model = ict.ContinuumTransformer(case.kernel, BlockValue(uu=r), b, c)
    expected = reference.gradient_descent(case.kernel, *case.window, case.steps)
    evidence.agree(model(*case.on(evidence.device)), expected, case.bound())


def best_layer(evidence, w_q=((1, 0), (0, 1))):
    """One pair of Gaussian inputs in R², at the best step, with W_k the inverse of W_q."""
    (kernel, step), w_q = one_layer(d=2, n=1), torch.tensor([w_q], dtype=torch.float64)
    task, r = hermite_task(kernel, pairs=1), torch.tensor([-step], dtype=torch.float64)
    slope = task.slope(kernel, r, w_q, w_q.inverse(), evidence.device)
    return kernel, task, slope, task.gradient_bound(slope, w_q[0])


@check("sec-3.4-minimisers", "support", "numerical")
def test_descent_is_stationary(evidence):
    """The best descent layer is stationary in r, W_q and W_k"""
    _, task, slope, bound = best_layer(evidence)
    evidence.accept(gradient_norm(slope), bound, size=task.zero_loss, case={"d": 2, "n": 1})


@check("sec-3.4-minimisers", "counterexample", "numerical")
def test_descent_is_not_a_minimiser(evidence):
    """A value operator that undoes k_y beats the best descent layer"""
    kernel, task, slope, bound = best_layer(evidence)
    value = Multiplier(kernel.grid, -1 / (4 * kernel.symbol[None]))
    f, u = task.f.to(evidence.device), task.u.to(evidence.device)
    found = ict.ContinuumTransformer(kernel, BlockValue(uu=value))(f[:, :1], u[:, :1], f[:, 1:])
    loss = norm(found - u[:, 1:]) ** 2
    case = {
        "inputs": "N(0, I) on R², one pair, linear k_x",
        "eigenvalues of k_y": kernel.symbol,
        "loss of the best step": slope.loss,
        "loss with the value -k_y⁻¹/4": loss,
    }
    evidence.reject(slope.loss - loss, bound, case=case)


def filtered(grid, symbol, fields):
    return next(Multiplier(grid, symbol[None]).operators(fields))(fields)


@check("sec-5.2-identity", "counterexample", "numerical")
def test_quarter_of_the_modes(evidence):
    """Ones on (N/2)² modes are a low-pass filter"""
    field, symbol = torch.tensor([[[1.0, -1], [-1, 1]], [[1, 0], [0, 0]]], dtype=torch.float64)
    found = filtered(ict.Torus(2, 2), symbol, field.to(evidence.device))
    evidence.differ(found, field, rounding(norm(field)), case={"N": 2, "f": field, "W f": found})


def random_stack(shape, seed, count):
    return torch.from_numpy(np.random.default_rng(seed).normal(size=(count, *shape)))


@check("sec-5.2-identity", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_all_of_the_modes(evidence, drawn):
    """Ones on all the modes are the identity"""
    fields = random_stack(*drawn, 2).to(evidence.device)
    found = filtered(ict.Torus(*drawn[0]), torch.ones(drawn[0]).double(), fields)
    evidence.agree(found, fields, rounding(norm(fields)))


@check("sec-5.3-frobenius", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_inner_product_of_multipliers(evidence, drawn):
    """Tr(W₁ᵀW₂) is the Frobenius product of the symbols, and of the stored weights"""
    grid, weights = ict.Torus(*drawn[0]), random_stack(*drawn, 2)
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64, device=evidence.device))
    first, second = (rows(filtered(grid, weight, basis)) for weight in weights)
    symbols = [np.fft.fftn(matrix[0].reshape(grid.shape)) for matrix in (first, second)]
    for product in (np.vdot(*symbols).real, weights.prod(0).sum()):
        evidence.agree(product, (first * second).sum(), rounding(norm(weights) ** 2))


@check(
    "eq-15",
    "counterexample",
    "numerical",
    over={"within 𝒮": ((-1, 0), (0, -1)), "outside 𝒮": ((2, 1), (1, 2))},
)
def test_cosine_need_not_be_one(evidence, w_q):
    """A stationary point with the loss of the best descent layer has a mean cosine below 1"""
    kernel, task, best, _ = best_layer(evidence)
    w_q = torch.tensor([w_q], dtype=torch.float64)
    # A change of sign in W_q alone is absorbed by r.
    sign = w_q[0, 0, :1].sign()
    w_k, r = sign * w_q.inverse(), -sign * one_layer(d=2, n=1)[1]
    slope = task.slope(kernel, r, w_q, w_k, evidence.device)
    bound = task.gradient_bound(slope, w_q[0])
    evidence.accept(gradient_norm(slope) + abs(slope.loss - best.loss), bound, size=best.loss)
    units = torch.cat([w_q / norm(w_q), w_k / norm(w_k)]).flatten(1)
    cosine = (units @ units.T).mean().item()
    case = {"Σ": "I on R²", "W_q": w_q[0], "W_k": w_k[0], "r": r.item(), "Eq. 15": cosine}
    evidence.differ(cosine, 1, rounding(1), case=case)


change, undo = operators("S, S⁻¹", d, d)


@check("eq-15", "support", "symbolic")
def test_loss_sees_only_the_product(evidence):
    """S*W_q and S⁻¹W_k give the same attention, and the same product W_q* W_k"""
    inverse = inverts(undo, change)
    assumption = assumption_3_5(change.T * W_q * X, undo * W_k * X, undo.T, change)
    attention = Chain("The attention", attend(change.T * W_q * X, undo * W_k * X))
    product = Chain("The product", (change.T * W_q).T * undo * W_k)
    prove(
        evidence,
        attention.equals(attend(W_q * X, W_k * X), assumption, inverse),
        product.equals(W_q.T * W_k, inverse),
    )


@check(
    "prop-c.2",
    "support",
    "numerical",
    cases=regular_windows("Laplacian", 30, shape=st.tuples(st.integers(2, 9))),
    effort=0.4,
)
def test_scalar_limit(evidence, case):
    """With a small step, the layers tend to the Gaussian process's posterior mean"""
    f, u, query = case.window
    window, sigma = (f, u[:, :1].expand_as(u), query), case.kernel.kx.sigma
    gram, cross = (
        formulas.k_x("Laplacian", sigma, case.shape, rows(x), rows(f)) for x in (f, query)
    )
    condition = np.linalg.cond(gram)
    steps = [1 / np.linalg.norm(gram, 2)] * math.ceil(-math.log(rounding(1)) * condition)
    found = case.model(steps)(*(stack.to(evidence.device) for stack in window))
    mean = np.broadcast_to(cross @ np.linalg.solve(gram, rows(u)[:, :1]), found.shape)
    bound = window_bound(case.kernel, *window, steps) + limit_bound(condition, norm(window[1]))
    evidence.agree(found, mean, bound)


@check("prop-c.2", "counterexample", "numerical")
def test_scalar_limit_with_a_large_step(evidence):
    """With a step of 2/λmax, the prediction swings between 2 and 0, about a posterior mean of 1"""
    kernel = ict.SeparableKernel(ict.Torus(1), ict.kx.Linear(), ict.ky.Gaussian())
    one, steps = torch.ones(1, 1, dtype=torch.float64, device=evidence.device), [2.0] * 6
    path = (
        0 - ict.ContinuumTransformer.gradient_descent(kernel, steps).slots(one, one, one).flatten()
    )
    case = {"κ = x₁ = y₁ = query": 1, "step": 2, "predictions": path}
    evidence.reject((path - 1).abs().min(), descent_bound(1, steps, 1), case=case)


f1, f2, smoothed = operators("f₁, f₂, k_y∗u", d, 1)


@check("app-j-invariance", "support", "symbolic")
def test_linear_kernel_is_invariant(evidence):
    """The linear kernel meets Assumption 3.5 for every invertible S"""
    chain = (
        Chain("H̃(S*f₁, S⁻¹f₂) u", inner(change.T * f1, undo * f2) * smoothed)
        .equals(inner(f1, change * undo * f2) * smoothed)
        .equals(inner(f1, f2) * smoothed, inverts(undo, change))
    )
    prove(evidence, chain)


@check("app-j-invariance", "control", "exact")
def test_invariance_needs_the_adjoint(evidence):
    """With S in place of S*, it does not"""
    refute(evidence, inner(change * f1, undo * f2), inner(f1, f2), inverts(undo, change))
