"""Appendix H in plain NumPy. It uses nothing of the core, not even its frequencies or its FFT."""

import itertools
import math

import numpy as np
import scipy.special


def points(shape):
    """The grid's points, (size, axes), in the order of a flattened field."""
    return np.array(list(np.ndindex(*shape))) / shape


def frequencies(shape):
    """One signed frequency for each mode, (size, axes)."""
    return np.array(list(itertools.product(*(range(-(n // 2), (n + 1) // 2) for n in shape))))


def waves(shape):
    """Row ν is cos 2πν·x + sin 2πν·x. The rows are orthonormal under <f, g> = mean(f g)."""
    angles = 2 * math.pi * (frequencies(shape) @ points(shape).T % 1)
    return np.cos(angles) + np.sin(angles)


def minus_laplacian(shape):
    return 4 * math.pi**2 * (frequencies(shape) ** 2).sum(1)


def convolution(shape, symbol):
    """The matrix that multiplies each wave by its symbol."""
    return waves(shape).T * symbol @ waves(shape) / math.prod(shape)


def rows(fields):
    return fields.detach().cpu().double().flatten(1).numpy()


def gaps(kx, shape, f, g):
    """What each k_x measures on the pairs of two stacks of flattened fields, channels first."""
    f, g = f[:, None], g[None]
    if kx == "linear":
        return (f * g).mean(-1)
    if kx in ("Laplacian", "RBF"):
        return np.sqrt(((f - g) ** 2).mean(-1))
    if kx == "energy":
        return ((f - g) * (f + g)).mean(-1)
    channels = (f - g).reshape(len(f), g.shape[1], -1, math.prod(shape))
    modes = channels @ waves(shape).T / math.prod(shape)
    return np.sqrt((modes**2 @ minus_laplacian(shape)).mean(-1))


def k_x(kx, sigma, shape, f, g):
    gap = gaps(kx, shape, f, g)
    if kx == "linear":
        return gap
    return np.exp(-gap / sigma) if kx == "Laplacian" else np.exp(-(gap**2) / (2 * sigma**2))


def k_y(ky, sigma, distance):
    return np.exp(-distance / sigma if ky == "Laplace" else -(distance**2) / (2 * sigma**2))


def integrated_symbol(ky, sigma, shape, nodes=16):
    """∫ k_y(z) cos(2πν·z) dz over ∫ k_y, on all of R^d, by Gauss-Legendre panels in the radius.

    Against a periodic field, that is the integral over the torus of the sum of k_y's images.
    """
    x, w = np.polynomial.legendre.leggauss(nodes)
    # Beyond 50σ both kernels are below rounding.
    radius = sigma / 4 * (np.arange(200)[:, None] + (x + 1) / 2).ravel()
    mass = np.tile(w, 200) * k_y(ky, sigma, radius) * radius ** (len(shape) - 1)
    sphere_mean = (np.cos, scipy.special.j0, lambda t: np.sinc(t / math.pi))[len(shape) - 1]
    levels, level_of = np.unique(minus_laplacian(shape), return_inverse=True)
    return (sphere_mean(np.outer(np.sqrt(levels), radius)) @ mass / mass.sum())[level_of]
