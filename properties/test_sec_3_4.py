"""Section 3.4: Assumption 3.4, and what the text says of Thm 3.6."""

import numpy as np
import torch

import ictheory as ict
from ictheory import reference
from ictheory.harness import exhibits
from ictheory.harness.checks import check
from ictheory.harness.proofs import Chain, inner, prove, refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import BlockValue, Multiplier, Scalar

from .cases import windows
from .symbols import CONJUGATE, FRAME, UNITARY, X, conjugate, frame, root, rotation
from .training_cases import best_layer, gradient_norm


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
