"""Layers of attention in plain NumPy, as a user would write them, and tasks for them."""

from dataclasses import dataclass

import numpy as np

import ictheory as ict


def vectors(d, kx=None, outputs=1):
    kx = kx or ict.kx.Linear()
    return ict.SeparableKernel(ict.Points(outputs), kx, ict.ky.Identity(), ict.Points(d))


def regression(covariance, pairs=(20, 20), outputs=1):
    root = np.linalg.cholesky(covariance)

    def window(rng):
        f = rng.standard_normal((rng.integers(*pairs, endpoint=True) + 1, len(root))) @ root.T
        u = f @ rng.standard_normal((len(root), outputs))
        return f[1:], u[1:], f[0], u[0]

    return window


def near_identity(depth, d, spread, seed=0):
    """Matrices that are not symmetric."""
    return np.eye(d) + spread * np.random.default_rng(seed).standard_normal((depth, d, d)) / d**0.5


@dataclass(frozen=True)
class FullWeights:
    """z += Σ_j (zᵀQ z_j) P z_j / n, for tokens z = (f, u)."""

    p: np.ndarray
    q: np.ndarray
    dtype: type = np.float64

    @classmethod
    def of(cls, a, b=0.0, step=1.0, outputs=1, mixing=0.0, **options):
        """`b` is GD++'s γ or its matrices. `mixing` is the size of all other entries."""
        d, size = a.shape[1], a.shape[1] + outputs
        p, q = mixing * np.random.default_rng(1).standard_normal((2, len(a), size, size))
        q[:, :d, :d], p[:, d:, d:] = a, -step * np.eye(outputs)
        p[:, :d, :d] = -b if np.ndim(b) else -b * np.eye(d)
        return cls(p, q, **options)

    def __call__(self, f, u, query):
        z, path = np.block([[f, u], [query, 0 * u[0]]]).astype(self.dtype), []
        for p, q in zip(self.p.astype(self.dtype), self.q.astype(self.dtype), strict=True):
            z = z + z @ q @ z[:-1].T @ z[:-1] @ p.T / len(f)
            path.append(-z[-1, len(query) :])
        return np.stack(path)


def with_tables(tables):
    """Descent in which each layer has its own function for the table of weights."""

    def layers(f, u, query):
        x, y, path = np.vstack([f, query]), np.vstack([u, 0 * u[0]]), []
        for table in tables:
            y = y - table(x, f) @ y[:-1]
            path.append(-y[-1])
        return np.stack(path)

    return layers
