"""Twelve layers of descent with momentum. `ictheory audit examples/momentum_model.py` finds it."""

import numpy as np
from scipy.spatial.distance import cdist

import ictheory as ict

KERNEL = ict.SeparableKernel(ict.Torus(16, 16), ict.kx.Laplacian(), ict.ky.Gaussian())
SYMBOL = KERNEL.symbol.numpy()


def layers(f, u, query):
    x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1)
    attention = np.exp(-cdist(x, x[:-1]) / query.size**0.5)
    z, move, path = np.fft.fft2(np.concatenate([u, 0 * u[:1]])), 0, []
    for _ in range(12):
        move = 0.5 * move + 0.1 * np.tensordot(attention, SYMBOL * z[:-1], 1)
        z = z - move
        path.append(-z[-1])
    return np.fft.ifft2(path).real
