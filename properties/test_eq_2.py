"""Eq. 2 and 3: attention in matrix form."""

import numpy as np
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding

from .formulas import rows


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
    case = {"X, two tokens in R": x[0], "W_q = W_k = W_v = M": "I", "H": h}
    case |= {"attention": attention[0], "V M H": (x @ h)[0]}
    evidence.differ(x @ h, attention, rounding(1), case=case)


def on_drawn_tokens(evidence, weights):
    """V times the matrix that `weights` makes of H; the library's attention; and a bound."""
    x = np.random.default_rng(evidence.options.seed).normal(size=(3, 5))
    attention, h = softmax_attention(x, evidence.device)
    return x @ weights(h), attention, rounding(norm(x) * (1 + norm(x.T @ x)))


@check("eq-2", "support", "numerical")
def test_attention(evidence):
    """V Hᵀ is softmax attention"""
    evidence.agree(*on_drawn_tokens(evidence, np.transpose))


@check("eq-2", "control", "numerical")
def test_attention_needs_its_temperature(evidence):
    """A softmax of twice the scores is told apart"""
    evidence.differ(*on_drawn_tokens(evidence, lambda h: h.T**2 / (h**2).sum(1)))
