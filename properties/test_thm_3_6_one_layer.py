"""The best single layer in any dimension: its theorem, and that theorem at the transformer."""

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm
from ictheory.proof import Example, parts, use

from .drawing import seeds
from .formulas import convolution
from .proofs import one_layer as proof
from .training_cases import hermite_task


class Layer:
    """One layer on R², as the theorem has it and as the transformer computes it."""

    def __init__(self, input_root, pairs, device):
        self.kernel = ict.SeparableKernel(ict.Torus(2), ict.kx.Linear(), ict.ky.Laplace(0.2))
        # `convolution` lists the frequencies as -1, 0.
        output_root = convolution((2,), self.kernel.symbol.sqrt().numpy()[::-1])
        self.symbols = proof.white_noise_operator(output_root)
        self.symbols |= {proof.n: pairs, proof.Sigma: input_root @ input_root.T}
        self.task, self.device = hermite_task(self.kernel, pairs, root=input_root), device

    def example(self, weights=None):
        given = self.symbols | (weights or {})
        return Example(given, proof.best_layer().assumptions, rounded=True)

    def slope(self, step, w_q, w_k):
        weights = (torch.from_numpy(np.array([each], float)) for each in (-step, w_q, w_k))
        return self.task.slope(self.kernel, *weights, self.device)

    def bound(self, slope):
        return self.task.gradient_bound(slope, torch.eye(2, dtype=torch.float64))


@check(
    "thm-3.6-one-layer",
    "support",
    "numerical",
    cases=st.tuples(st.integers(1, 2), seeds),
    effort=0.15,
)
def test_best_layer_in_the_transformer(evidence, drawn):
    """Both sides of that theorem are the transformer's loss, whose gradient is zero at A₀"""
    root, w_q, w_k = np.random.default_rng(drawn[1]).normal(size=(3, 2, 2)) / 3 + np.eye(2)
    layer = Layer(root, drawn[0], evidence.device)
    example = layer.example({proof.r: 0.3, proof.W_q: w_q, proof.W_k: w_k})
    least, _ = parts(use(parts(proof.best_layer())[0], proof.r, proof.W_q, proof.W_k))
    best, other = layer.slope(1, np.eye(2), example(proof.A_0)), layer.slope(0.3, w_q, w_k)
    for side, slope in zip(example.sides(least.statement), (best, other), strict=True):
        evidence.agree(slope.loss, side.item(), layer.bound(slope))
    evidence.accept(norm(best.key), layer.bound(best), size=norm(other.key))


@check("thm-3.6-one-layer", "control", "numerical")
def test_whitened_layer_is_not_the_best(evidence):
    """On those data no multiple of Σ⁻¹ reaches the least loss"""
    layer, whitening = Layer(np.diag([1.0, 2.0]), 2, evidence.device), np.diag([1, 1 / 4])
    start, end = (layer.slope(step, np.eye(2), whitening).r.item() for step in (0, 1))
    whitened = layer.slope(start / (start - end), np.eye(2), whitening)
    best = layer.slope(1, np.eye(2), layer.example()(proof.A_0))
    case = {"Σ": "diag(1, 4)", "n": 2, "least loss": best.loss, "with Σ⁻¹": whitened.loss}
    evidence.reject(whitened.loss - best.loss, layer.bound(whitened), case=case)
