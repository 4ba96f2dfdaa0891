"""Thm 3.6 is empty in infinite dimension: that theorem's bound, at samples of inputs."""

import numpy as np
import torch

from ictheory.harness.checks import check
from ictheory.harness.tolerance import rounding
from ictheory.proof import Example, use
from ictheory.theory.landscape import orbit

from .proofs import emptiness as proof
from .proofs.training import INPUTS, frame


def sides(white):
    """N times the mean share of the first coordinate, and its bound, with N the dimension."""
    size = white.shape[-1]
    root = np.diag(np.arange(1.0, size + 1))
    bound = use(proof.share_is_at_most_one_in_n(), proof.N).statement.parts[1]
    values = {proof.N: size, proof.w: np.eye(size)[0], proof.zeta: 1, frame: np.linalg.inv(root)}
    law = {INPUTS: [root @ column for column in white.reshape(-1, size, 1)]}
    return np.ravel(Example(values | law, rounded=True).sides(bound))


@check("thm-3.6-empty", "support", "numerical")
def test_share_falls_with_the_dimension(evidence):
    """On symmetric samples in N dimensions, the left side is ‖g‖²/(1 + ‖g‖²), and so below 1"""
    for size in (2, 3, 4):
        sample = np.random.default_rng(evidence.options.seed).normal(size=(1, 1, size))
        left, right = sides(orbit(torch.from_numpy(sample)).numpy())
        energy = (sample**2).sum()
        evidence.agree(left, energy / (1 + energy), rounding(size), case={"N": size})
        evidence.at_most(left, right, rounding(size), case={"N": size})


@check("thm-3.6-empty", "control", "numerical")
def test_bound_needs_the_symmetry(evidence):
    """Inputs that lie along one coordinate break Assumption 3.4, and the bound"""
    left, right = sides(np.array([[3.0, 0], [-3, 0]]))
    evidence.reject(max(left - right, 0), rounding(2), case={"the whitened input": "±3e₁ in R²"})
