"""A drawn window's RKHS, in coordinates."""

import numpy as np
import torch
from hypothesis import strategies as st

from ictheory.proof._values._formal import coefficients

from .drawing import windows
from .formulas import rows
from .proofs import app_f, window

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


def numbers(field):
    """Inside a mean a field arrives as polynomials in the outputs. An input's are constant."""
    [constant] = coefficients(field).values()
    return tuple(constant.flat)


def symbols_at(case):
    """Values for the symbols of proofs/window.py, with one query. Outputs are weighed."""
    f, query = map(rows, case.window[::2])
    u = case.weighed(case.window[1]).reshape(len(f), -1)
    at_context, at_query = features(case)
    # A layer that moved the inputs would find no features.
    known = dict(zip(map(tuple, f), np.split(at_context, len(f)), strict=True))
    known[tuple(query[0])] = at_query

    def kernel(*fields):
        stacks = (torch.from_numpy(x.astype(float)) for x in fields)
        return case.kernel.matrix(*(x.reshape(1, *case.input_grid.shape) for x in stacks)).numpy()

    return {
        window.n: len(f),
        window.inputs: lambda i: f[i],
        window.outputs: lambda i: u[i],
        window.f: query[0],
        window.RKHS: at_query.shape[1],
        window.Phi: lambda field: known[numbers(field)],
        window.kappa: kernel,
    }


def stacks_at(case):
    """Those values, and the stacks of proofs/app_f.py."""
    (f, u, _), at_context = case.window, features(case)[0]
    picks = np.split(np.eye(f.numel()), len(f))
    return symbols_at(case) | {
        app_f.F: f.numpy().ravel(),
        app_f.U: case.weighed(u).ravel(),
        app_f.pick: lambda i: picks[i],
        app_f.Phi_stacked: lambda _: at_context,
    }
