"""A drawn window's RKHS, in coordinates."""

import numpy as np
import torch
from hypothesis import strategies as st

from .cases import windows
from .formulas import rows
from .proofs import window

LINEAR = windows(
    "linear", blur=st.floats(0.05, 0.25), precision="float64", input_scale=1.0, output_scale=1.0
)


def linear_rkhs(case):
    """The linear kernel's RKHS holds the matrices W, with the norm ‖T^-½ W‖, where T is k_y.

    Gives T, a random W, and the matrix of Σ κ(·, f_i) v_i as a function of v.
    """
    grid, f = case.grid, case.window[0]
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64))
    matrix = np.random.default_rng(case.seed).normal(size=(grid.size, grid.size))
    smoothing = rows(grid.multiply(case.kernel.symbol, basis))
    return smoothing, matrix, lambda values: rows(case.kernel.apply(basis, f, values)).T


def features(case):
    """Φ̂(F̂), and Φ of the queries: a square root of the Gram operator of all the inputs."""
    inputs = torch.cat(case.window[::2])
    values, vectors = np.linalg.eigh(case.kernel.matrix(inputs, inputs).numpy())
    return np.split(vectors * np.sqrt(values.clip(0)), [case.pairs * case.grid.size])


def symbols_at(case):
    """Values for the symbols of proofs/window.py, at a window with one query."""
    f, u, query = (stack.numpy().ravel() for stack in case.window)
    at_context, at_query = features(case)
    # A layer that moved the inputs would find no features.
    known = {f.tobytes(): at_context}, {query.tobytes(): at_query}
    return {
        window.F: f,
        window.U: u,
        window.f: query,
        window.RKHS: at_query.shape[1],
        window.Phi_stacked: lambda inputs: known[0][inputs.tobytes()],
        window.Phi: lambda inputs: known[1][inputs.tobytes()],
    }
