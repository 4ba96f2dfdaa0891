"""Implementations between walls and on weighted points, that use nothing of ictheory."""

from dataclasses import dataclass
from functools import reduce

import numpy as np

from . import zoo


def modes(n, walls):
    """The orthonormal modes along one axis, as columns, and their eigenvalues of -Δ."""
    x, k = (np.arange(n)[:, None] + 0.5) / n, np.arange(n)
    waves, rates = {
        "periodic": (np.exp(2j * np.pi * k * x), 2 * np.minimum(k, n - k)),
        "dirichlet": (np.sin(np.pi * (k + 1) * x), k + 1),
        "neumann": (np.cos(np.pi * k * x), k),
        "nodes": (np.sin(np.pi * (k + 1) * (x * n + 0.5) / (n + 1)), k + 1),
    }[walls]
    return waves / np.linalg.norm(waves, axis=0), (np.pi * rates) ** 2


def function_of_laplacian(points, walls, function=lambda level: np.exp(-level / 512)):
    """By default the Gaussian k_y of width 1/16, as a matrix on flat fields."""
    columns, levels = zip(*(modes(n, walls) for n in points), strict=True)
    basis = reduce(np.kron, columns)
    return (basis * function(reduce(np.add.outer, levels).ravel()) @ basis.conj().T).real


def covariance(count):
    """A symmetric positive matrix of the distances along a line."""
    x = np.linspace(0, 1, count)
    return np.exp(-abs(x[:, None] - x) / 0.3)


def measure(weights):
    """Rows to values whose mean square is the weighted mean."""
    return lambda rows: rows * np.sqrt(weights / weights.mean()).astype(rows.dtype)


def gradient(points, walls):
    root = function_of_laplacian(points, walls, np.sqrt)
    return lambda rows: rows @ root.astype(rows.dtype) / (2 * np.pi)


@dataclass(frozen=True, eq=False)
class Layers:
    """κ(f, g) = kx(features f, features g) G(f) T G(g), with the matrix T on each channel."""

    INPUT_SHAPE: object
    OUTPUT_SHAPE: object
    matrix: object
    features: object = lambda rows: rows
    kx: object = zoo.laplacian
    gain: object = lambda x: 1
    dtype: type = np.float64
    KERNEL: object = None

    def parts(self, f, u, query):
        x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1).astype(self.dtype)
        seen = self.features(x)
        z = u.reshape(len(u), -1, len(self.matrix)).astype(self.dtype)
        return x, self.kx(seen, seen[:-1]), z, self.matrix.astype(self.dtype)

    def predict(self, f, u, query, steps):
        x, table, z, matrix = self.parts(f, u, query)
        z = np.concatenate([z, 0 * z[:1]])
        gains = self.gain(x[:, None]) * np.ones_like(z)
        for step in steps.astype(self.dtype):
            z = z - step * gains * np.tensordot(table, (gains * z)[:-1] @ matrix.T, 1)
        return -z[-1].reshape(u.shape[1:])


@dataclass(frozen=True, eq=False)
class Solver(Layers):
    """The BLUP of that κ without G, with the ridge on K̂."""

    RIDGE: float = 0.0
    predict = None

    def blup(self, f, u, query):
        _, table, z, matrix = self.parts(f, u, query)
        blocks, size = np.kron(table, matrix), len(matrix)
        gram = blocks[:-size] + self.RIDGE * np.eye(len(f) * size, dtype=self.dtype)
        alpha = np.linalg.solve(gram, z.transpose(0, 2, 1).reshape(len(gram), -1))
        return (blocks[-size:] @ alpha).T.reshape(u.shape[1:])
