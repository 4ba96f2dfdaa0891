"""Appendix I: how much the choice of k_y matters."""

import math
from dataclasses import replace

import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.theory.descent import limit_bound

from .cases import KX, Case
from .drawing import regular_windows


@check("app-i-kernels", "counterexample", "numerical")
def test_one_layer_depends_on_ky(evidence):
    """The kernel of the text and that of the caption give different predictions"""
    grid, sigma = ict.Torus(4), 1 / (2 * math.pi)
    wave = torch.tensor([[1.0, 0, -1, 0]], dtype=torch.float64, device=evidence.device)
    text, caption = (
        ict.ContinuumTransformer.gradient_descent(
            ict.SeparableKernel(grid, ict.kx.Energy(), k_y(sigma)), [1.0]
        )(wave, wave, wave)
        for k_y in (ict.ky.Gaussian, ict.ky.Laplace)
    )
    case = {
        "f₁ = u₁ = query": "cos 2πx, on the circle",
        "k_x": "energy, so that k_x(query, f₁) = 1",
        "k_y": "of width 1/2π, periodic, and with integral 1",
        "one layer's step": 1,
        "the Gaussian's prediction at 0, exp(-1/2)": text[0, 0],
        "the Laplace kernel's, 1/2": caption[0, 0],
    }
    evidence.agree(
        [text[0, 0].item(), caption[0, 0].item()], [math.exp(-1 / 2), 1 / 2], rounding(1)
    )
    evidence.differ(text, caption, rounding(1), case=case)


def change_of_ky(case):
    """The BLUP from a dense solve, which cancels nothing, and that with a far wider k_y."""
    wide = replace(case, ky="Gaussian", blur=40)
    dense = reference.blup(case.kernel, *case.window, method="dense")
    return dense, [reference.blup(wide.kernel, *case.window, method=m) for m in ("auto", "modes")]


@check("app-i-kernels", "support", "numerical", cases=st.sampled_from(KX).flatmap(regular_windows))
def test_limit_ignores_ky(evidence, case):
    """The BLUP of a separable kernel does not depend on k_y, even where its symbol underflows"""
    dense, others = change_of_ky(case)
    for other in others:
        evidence.agree(other, dense, limit_bound(case.sensitivity, norm(case.window[1])))


@check("app-i-kernels", "support", "numerical", cases=regular_windows("Laplacian", 30), effort=0.4)
def test_layers_reach_the_blup_of_another_ky(evidence, case):
    """Deep layers with one k_y give the BLUP of another"""
    steps = case.steps_to_converge()
    other = replace(case, ky="Gaussian", blur=40).kernel
    found = case.model(steps)(*case.on(evidence.device))
    evidence.agree(found, reference.blup(other, *case.window), case.limit_bound(steps))


@check("app-i-kernels", "control", "numerical")
def test_limit_of_a_sum_depends_on_ky(evidence):
    """The limit of a sum of separable kernels does depend on k_y"""
    case = Case("sum", seed=evidence.options.seed)
    dense, (other, _) = change_of_ky(case)
    evidence.differ(other, dense, limit_bound(case.sensitivity, norm(case.window[1])), case=case)
