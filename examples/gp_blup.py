"""A Gaussian process at each grid point. `ictheory check examples/gp_blup.py` passes."""

import numpy as np
from scipy.spatial.distance import cdist

import ictheory as ict

KERNEL = ict.SeparableKernel(ict.Torus(8, 8), ict.kx.RBF(sigma=1.0), ict.ky.Gaussian())
RIDGE = 1e-3


def blup(f, u, query):
    x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1)
    table = np.exp(-cdist(x, x[:-1], "sqeuclidean") / query.size / 2)
    weights = np.linalg.solve(table[:-1] + RIDGE * np.eye(len(f)), table[-1])
    return np.tensordot(weights, u, 1)
