"""The spaces and Appendix H in plain NumPy. It uses nothing of the core, and no FFT."""

import functools
import itertools
import math

import numpy as np
import scipy.special

TORUS, DIRICHLET, NEUMANN, POINTS = "torus", "Dirichlet box", "Neumann box", "weighted points"


def weights(shape, space):
    """Each point's weight in <f, g>, with a mean of 1. Those of bare points span a factor of 30."""
    uneven = 30 ** (np.arange(math.prod(shape)) * 0.618 % 1 * (space == POINTS))
    return uneven / uneven.mean()


def points(shape, space=TORUS):
    """The grid's points, (size, axes), in the order of a flattened field."""
    return (np.array(list(np.ndindex(*shape))) + (space != TORUS) / 2) / shape


def frequencies(shape, space=TORUS):
    """The whole numbers of each mode, (size, axes)."""
    lowest = [{TORUS: -(n // 2), DIRICHLET: 1, NEUMANN: 0}[space] for n in shape]
    return np.array(list(np.ndindex(*shape))) + lowest


def modes(k, x, space):
    """Row k at the points x: (cos + sin)(2πk·x) on the torus, Π sin πkx or Π cos πkx on a box."""
    turns = k @ x.T if space == TORUS else k[:, None] * x / 2
    angles = 2 * math.pi * (turns - np.floor(turns.real))
    if space == TORUS:
        return np.cos(angles) + np.sin(angles)
    return (np.sin if space == DIRICHLET else np.cos)(angles).prod(-1)


@functools.cache
def waves(shape, space=TORUS):
    """The modes at the points, scaled so that the rows are orthonormal."""
    if space == POINTS:
        return np.diag(np.sqrt(math.prod(shape) / weights(shape, space)))
    values = modes(frequencies(shape, space), points(shape, space), space)
    return values / np.sqrt((values**2).mean(1, keepdims=True))


def minus_laplacian(shape, space=TORUS):
    return (4 if space == TORUS else 1) * math.pi**2 * (frequencies(shape, space) ** 2).sum(1)


def convolution(shape, symbol, space=TORUS):
    """The matrix that multiplies each wave by its symbol."""
    basis = waves(shape, space)
    return basis.T * symbol @ basis * weights(shape, space) / math.prod(shape)


@functools.cache
def gauss_rule(nodes, axes):
    """Gauss-Legendre points (nodes^axes, axes) of the unit box, and their weights."""
    x, w = np.polynomial.legendre.leggauss(nodes)
    each = np.array(list(itertools.product(range(nodes), repeat=axes)))
    return (x[each] + 1) / 2, (w[each] / 2).prod(1)


def rows(fields):
    return fields.detach().cpu().double().flatten(1).numpy()


def gaps(kx, shape, f, g, space=TORUS):
    """What each k_x measures on the pairs of two stacks of flattened fields, channels first."""
    f, g, w = f[:, None], g[None], np.resize(weights(shape, space), f.shape[-1])
    if kx == "linear":
        return (w * f * g).mean(-1)
    if kx in ("Laplacian", "RBF"):
        return np.sqrt((w * (f - g) ** 2).mean(-1))
    if kx == "energy":
        return (w * (f - g) * (f + g)).mean(-1)
    channels = (f - g).reshape(len(f), g.shape[1], -1, math.prod(shape))
    amplitudes = channels @ waves(shape, space).T / math.prod(shape)
    return np.sqrt((amplitudes**2 @ minus_laplacian(shape, space)).mean(-1))


def k_x(kx, sigma, shape, f, g, space=TORUS):
    gap = gaps(kx, shape, f, g, space)
    if kx == "linear":
        return gap
    return np.exp(-gap / sigma) if kx == "Laplacian" else np.exp(-(gap**2) / (2 * sigma**2))


def k_y(ky, sigma, distance):
    return np.exp(-distance / sigma if ky == "Laplace" else -(distance**2) / (2 * sigma**2))


def integrated_symbol(ky, sigma, shape, nodes=16, space=TORUS):
    """∫ k_y(z) cos(2πν·z) dz over ∫ k_y, on all of R^d, by Gauss-Legendre panels in the radius.

    Against a periodic field, that is the integral over the torus of the sum of k_y's images. A
    field on a box is periodic once it is mirrored in the walls, with ν = k / 2.
    """
    x, w = gauss_rule(nodes, 1)
    # Beyond 50σ both kernels are below rounding.
    radius = sigma / 4 * (np.arange(200)[:, None] + x.T).ravel()
    mass = np.tile(w, 200) * k_y(ky, sigma, radius) * radius ** (len(shape) - 1)
    sphere_mean = (np.cos, scipy.special.j0, lambda t: np.sinc(t / math.pi))[len(shape) - 1]
    levels, level_of = np.unique(minus_laplacian(shape, space), return_inverse=True)
    return (sphere_mean(np.outer(np.sqrt(levels), radius)) @ mass / mass.sum())[level_of]


def stated_covariance(shape, alpha=None, beta=1.0, gamma=4.0, constant_mode=False):
    """Cov(φ(x), φ(y)) = Σ_ν α(4π²|ν|² + β)^-γ cos 2πν·(x - y), which depends on x - y alone."""
    levels, x = minus_laplacian(shape), points(shape)
    variances = (levels + beta) ** -gamma * (constant_mode | (levels > 0))
    variances *= alpha or 1 / variances.sum()
    return np.cos(2 * math.pi * (x[:, None] - x) @ frequencies(shape).T) @ variances


ROUGH = {"alpha": 2.0, "beta": 30.0, "gamma": 1.5, "constant_mode": True}
"""Settings of that covariance, none of them the default."""
