"""Matrix-free searches of K̂'s spectrum. They only propose outputs; a law then judges them."""

import itertools

import numpy as np
import torch

from ..harness.tolerance import norm
from ..harness.user_code import Array
from ._model import Model, unit


def extremes(model: Model, f: Array, size: int, rng: np.random.Generator) -> tuple[Array, Array]:
    """The least and the largest Ritz value of K̂, and their vectors, in a Krylov space.

    Each vector costs one call for each input. With `size` at K̂'s dimension the values are exact.
    """
    shape, dimension = (len(f), *model.grid.shape), len(f) * model.grid.size
    size = max(1, min(size, dimension))
    basis, images = np.zeros((2, size, dimension))
    vector = rng.standard_normal(dimension)
    for k in range(size):
        # The noise restarts a search that has exhausted its space, as for a low-rank kernel.
        vector = unit(vector) + np.finfo(float).eps ** 0.75 * rng.standard_normal(dimension)
        for _ in range(2):
            vector = vector - basis[:k].T @ (basis[:k] @ vector)
        basis[k] = vector / norm(vector)
        images[k] = vector = model.gram(f, basis[k].reshape(shape)).ravel()
    projected = basis @ images.T
    values, vectors = np.linalg.eigh((projected + projected.T) / 2)
    return values[[0, -1]], (vectors[:, [0, -1]].T @ basis).reshape(2, *shape)


def to_modes(model: Model, outputs: Array) -> Array:
    return model.grid.analyse(torch.from_numpy(outputs / model.roots)).numpy()


def from_modes(model: Model, coordinates: Array) -> Array:
    return np.asarray(model.grid.synthesise(torch.from_numpy(coordinates)).numpy() * model.roots)


def least_by_mode(model: Model, f: Array, rng: np.random.Generator) -> list[Array]:
    """The outputs of least energy on any one mode, and along one fixed field.

    If κ is diagonal in the modes, one call with a flat spectrum reads a block's whole symbol. So a
    single negative mode is found on any grid, where a Krylov space would lose it among small ones.
    """
    signs = rng.choice([-1.0, 1.0], model.grid.shape)
    probe = from_modes(model, signs)
    table = np.zeros((model.grid.size, len(f), len(f)))
    for j, i in itertools.combinations_with_replacement(range(len(f)), 2):
        table[:, i, j] = (signs * to_modes(model, model.block(f[i], f[j], probe))).ravel()
    mode = np.linalg.eigvalsh(table)[:, 0].argmin()
    wave = from_modes(model, 1.0 * (np.arange(model.grid.size) == mode).reshape(model.grid.shape))
    return [
        np.multiply.outer(np.linalg.eigh(gram)[1][:, 0], field)
        for gram, field in ((table[mode], wave), (table.mean(0), probe))
    ]
