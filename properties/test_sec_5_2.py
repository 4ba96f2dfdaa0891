"""Section 5.2: an FNO's filter of ones."""

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.weights import Multiplier

from . import formulas
from .drawing import seeds, shapes


def fno_of_ones(field, modes):
    """An FNO keeps two corners of the real FFT, one for each sign of the first frequency."""
    kept = np.zeros((len(field), len(field) // 2 + 1))
    kept[:modes, :modes] = kept[-modes:, :modes] = 1
    return np.fft.irfft2(kept * np.fft.rfft2(field), field.shape)


@check(
    "sec-5.2-identity",
    "support",
    "numerical",
    cases=st.tuples(st.integers(1, 6), seeds),
    effort=0.4,
)
def test_half_of_the_modes(evidence, drawn):
    """With N/2 modes of each sign, the filter leaves a field with no Nyquist mode as it is"""
    modes, seed = drawn
    shape = 2 * modes, 2 * modes
    resolved = formulas.waves(shape)[np.abs(formulas.frequencies(shape)).max(1) < modes]
    field = (np.random.default_rng(seed).normal(size=len(resolved)) @ resolved).reshape(shape)
    evidence.agree(fno_of_ones(field, modes), field, rounding(modes * norm(field)))


@check("sec-5.2-identity", "control", "numerical")
def test_nyquist_mode(evidence):
    """It does remove a checkerboard, which is a Nyquist mode"""
    field = (-1.0) ** np.indices((4, 4)).sum(0)
    evidence.differ(fno_of_ones(field, 2), field, rounding(norm(field)), case={"f": field})


@check("sec-5.2-identity", "support", "numerical", cases=st.tuples(shapes, seeds), effort=0.4)
def test_all_of_the_modes(evidence, drawn):
    """This package's multiplier has every mode, so with ones it is the identity on any field"""
    shape, seed = drawn
    fields = torch.tensor(
        np.random.default_rng(seed).normal(size=(2, *shape)), device=evidence.device
    )
    ones = Multiplier(ict.Torus(*shape), torch.ones(1, *shape).double())
    evidence.agree(next(ones.operators(fields))(fields), fields, rounding(norm(fields)))
