"""The weights and the attention of Eq. 5 and Eq. 7, as whole matrices on weighed values."""

import math
from functools import reduce

import numpy as np
import scipy.linalg
import scipy.special
import torch

import ictheory as ict
from ictheory.weights import Dense, Multiplier, Scalar

from . import formulas

WEIGHTS = ("scalar", "multiplier", "dense")


def random_weight(kind, grid, space, layers, rng, size=1.0):
    """A weight, and each layer's operator as a matrix that is built without it."""
    roots = np.sqrt(np.resize(formulas.weights(grid.points, space), grid.size))
    if kind == "scalar":
        values = size * rng.uniform(-1, 1, layers)
        return Scalar(torch.from_numpy(values)), values[:, None, None] * np.eye(grid.size)
    if kind == "dense":
        values = size * rng.normal(size=(layers, grid.size, grid.size)) / math.sqrt(4 * grid.size)
        return Dense(grid, torch.from_numpy(values / roots[:, None] * roots)), values
    symbols, channels = size * rng.normal(size=(layers, grid.size)) / 2, np.eye(grid.channels or 1)
    if space == formulas.TORUS:
        basis = reduce(np.kron, [scipy.linalg.dft(n, "sqrtn") for n in grid.points], channels)
        symbols = symbols @ basis
    else:
        waves = formulas.waves(grid.points, space)
        basis = np.kron(channels, waves) * roots / math.sqrt(len(waves))
    values = torch.from_numpy(symbols.real - symbols.imag).reshape(layers, *grid.shape)
    return Multiplier(grid, values), (basis.conj().T * symbols[:, None] @ basis).real


def attention_of(case):
    return ict.Softmax(case.grid, case.input_grid) if case.family == "softmax" else case.kernel


def attention_matrix(case, queries, keys):
    """H(queries, keys), from rows of weighed values."""
    if case.family == "softmax":
        size = case.grid.size
        return np.kron(scipy.special.softmax(queries @ keys.T / size, 1), np.eye(size))
    return case.kernel.matrix(case.unweighed(queries), case.unweighed(keys)).numpy()
