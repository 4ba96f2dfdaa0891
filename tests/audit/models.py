"""Models with known algorithms, on dense matrices in physical space. Only KERNEL is ictheory's."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import scipy.linalg
import scipy.special
import torch
from scipy.spatial.distance import cdist
from torch.optim.sgd import sgd

import ictheory as ict

POINTS, DEPTH = 16, 5
KERNEL = ict.SeparableKernel(ict.Torus(POINTS), ict.kx.Laplacian(), ict.ky.Laplace())


def laplacian(a, b):
    return np.exp(-cdist(a, b) / a.shape[1] ** 0.5)


def rbf(a, b):
    return np.exp(-cdist(a, b, "sqeuclidean") / a.shape[1] / 2)


def softmax(a, b):
    return laplacian(a, b) / laplacian(a, b).sum(1, keepdims=True)


@cache
def smoothing(width):
    symbol = 1 / (1 + (2 * np.pi * width * np.fft.fftfreq(POINTS, 1 / POINTS)) ** 2)
    return scipy.linalg.circulant(np.fft.ifft(symbol).real)


@dataclass(frozen=True)
class Model:
    """`solver(K, u)` yields the coefficients after each layer."""

    solver: object
    kx: object = laplacian
    width: float = 1 / 16
    depth: int = DEPTH
    dtype: type = np.float64
    noise: float = 0.0

    def __call__(self, f, u, query):
        table = self.kx(np.vstack([f, query]), f)
        blocks = table[:, None, :, None] * smoothing(self.width)[:, None]
        blocks = blocks.reshape(-1, u.size).astype(self.dtype)
        iterates = self.solver(blocks[:-POINTS], u.ravel().astype(self.dtype))
        path = np.stack([blocks[-POINTS:] @ next(iterates) for _ in range(self.depth)])
        if not self.noise:
            return path
        rng = np.random.default_rng(np.frombuffer(u.tobytes() + query.tobytes(), np.uint32).sum())
        sizes = np.sqrt((path**2).mean(1, keepdims=True))
        return (path + self.noise * sizes * rng.standard_normal(path.shape)).astype(self.dtype)

    def but(self, **changes):
        return replace(self, **changes)


def norm(gram):
    """The largest eigenvalue, which is that of the constant mode."""
    n = len(gram) // POINTS
    return np.linalg.eigvalsh(gram.reshape(n, POINTS, n, POINTS)[:, 0].sum(-1))[-1]


def descent(steps, scale=lambda gram: 1, beta=lambda layer: 0, ahead=False, ridge=0):
    def solver(gram, u):
        alpha = move = 0 * u
        for layer, step in enumerate(np.resize(steps, 1000) / scale(gram)):
            point = alpha + ahead * beta(layer) * move
            move = beta(layer) * move + float(step) * (u - gram @ point - ridge * point)
            alpha = alpha + move
            yield alpha

    return solver


def conjugate_gradient(gram, u, keep=1):
    alpha, residual, direction = 0 * u, u, u
    while True:
        image, before = gram @ direction, residual @ residual
        step = before / (direction @ image)
        alpha, residual = alpha + step * direction, residual - step * image
        direction = residual + keep * (residual @ residual) / before * direction
        yield alpha


def newton(start):
    def solver(gram, u):
        inverse = start(gram).astype(u.dtype)
        while True:
            inverse = 2 * inverse - inverse @ gram @ inverse
            yield inverse @ u

    return solver


def solve(ridge=0.0, ramp=lambda layer: 1):
    def solver(gram, u):
        alpha = np.linalg.solve(gram + ridge * np.eye(len(u), dtype=u.dtype), u)
        return (ramp(layer) * alpha for layer in range(1000))

    return solver


def frozen_residuals(gram, u):
    return (0.05 * layer * u for layer in range(1, 1000))


def signs(gram, u):
    alpha = 0 * u
    while True:
        alpha = alpha + 0.2 * np.sign(u - gram @ alpha)
        yield alpha


def neighbours(f, u, query):
    nearest = u[np.argsort(cdist(query[None], f)[0])]
    return np.stack([nearest[:count].mean(0) for count in (4, 3, 2, 1)])


def fading(f, u, query):
    """One step in another kernel, and a second layer that adds a trifle of something else."""
    first = Model(descent([0.1]), kx=rbf, depth=1)(f, u, query)[0]
    return np.stack([first, first + u[0] / 500])


def torch_sgd(gram, u):
    alpha = torch.zeros(len(u), dtype=torch.float64)
    settings = {"lr": 0.1, "momentum": 0.75, "weight_decay": 0, "dampening": 0}
    buffers = [None]
    while True:
        gradient = torch.from_numpy(gram @ alpha.numpy() - u)
        sgd([alpha], [gradient], buffers, **settings, foreach=False, nesterov=False, maximize=False)
        yield alpha.numpy()


def galerkin(gram, u):
    """Conjugate gradients, written as a solve on each Krylov space."""
    basis = u[:, None]
    while True:
        basis = np.linalg.qr(basis)[0]
        yield basis @ np.linalg.solve(basis.T @ gram @ basis, basis.T @ u)
        basis = np.column_stack([basis, gram @ basis[:, -1]])


def clipped(gram, u):
    alpha, cap = 0 * u, np.sqrt(np.mean(u**2)) / 2
    while True:
        alpha = alpha + 0.18 * np.clip(u - gram @ alpha, -cap, cap)
        yield alpha


def gauss_seidel(gram, u):
    alpha = 0 * u
    while True:
        alpha = alpha + scipy.linalg.solve_triangular(gram, u - gram @ alpha, lower=True)
        yield alpha


def whitened(a, b):
    modes = (np.fft.rfft(x)[:, 1:3] * [1, 16] / POINTS for x in (a, b))
    return np.inner(next(modes), next(modes).conj()).real


def sharpening(f, u, query):
    return scipy.special.softmax(np.outer([1, 2, 4, 8], f @ query / POINTS), 1) @ u


STEPS = [0.1, 0.25, 0.15, 0.3, 0.2]

CANDIDATES = {
    "descent": Model(descent(STEPS)),
    "momentum": Model(descent([0.15], beta=lambda layer: 0.5)),
    "conjugate-gradient": Model(conjugate_gradient),
    "newton": Model(newton(lambda gram: 0.1 * np.eye(len(gram)))),
    "preconditioned": Model(descent(STEPS), kx=rbf),
    "blup": Model(solve()),
}

VARIANTS = {
    # name: the model, its algorithm, and words of the finding
    "steps over λmax": (Model(descent([1], norm)), "descent", "largest eigenvalue"),
    "steps over the mean": (Model(descent([0.003], np.mean)), "descent", "takes from the context"),
    "line search": (Model(lambda *x: conjugate_gradient(*x, keep=0)), "descent", "line search"),
    "descent with a ridge": (Model(descent([0.2], ridge=0.3)), "descent", "ridge of 0.3"),
    "ascent": (Model(descent([-0.1])), "descent", "negative"),
    "too short a step": (Model(descent([1e-3])), "descent", "little or no closer"),
    "too long a step": (Model(descent([30])), "descent", "But the layers diverge"),
    "a state before layer 1": (Model(descent([0, *STEPS])), "descent", "zero"),
    "slight momentum": (Model(descent([0.2], beta=lambda layer: 0.02)), "momentum", "heavy ball"),
    "Nesterov": (
        Model(descent([1], norm, lambda layer: layer / (layer + 3), ahead=True)),
        "momentum",
        "Nesterov",
    ),
    "CG without k_y": (Model(conjugate_gradient, width=0, depth=4), "conjugate-gradient", "k_x's"),
    "Newton from K̂": (Model(newton(lambda gram: gram / norm(gram) ** 2)), "newton", "K̂, scaled"),
    "BLUP with a ridge": (Model(solve(0.05)), "blup", "ridge of 0.05"),
    "another k_y": (Model(descent([1], norm), width=1 / 15), "descent", "k_y of width 0.06667"),
    "unlike query and key": (
        Model(descent(STEPS), kx=lambda a, b: laplacian(a, 2 * b)),
        "preconditioned",
        "not Hermitian",
    ),
    "softmax smoother": (Model(descent([1]), kx=softmax, depth=1), "none", "same sum"),
    "softmax layers": (Model(descent([0.5]), kx=softmax), "none", "same sum"),
    "nearest neighbours": (neighbours, "none", "same sum"),
    "BLUP of another kernel": (Model(solve(), kx=rbf), "none", "not a sum"),
    "a ramp to the BLUP": (Model(solve(ramp=lambda layer: (layer + 1) / DEPTH)), "none", ""),
    "frozen residuals": (Model(frozen_residuals), "none", "no gradient step"),
    "sign descent": (Model(signs), "none", "not linear"),
    "the negated slot": (lambda *x: -CANDIDATES["descent"](*x), "none", "slot"),
    "zero": (Model(descent([0])), "none", "predicts zero"),
    "noise": (Model(descent(STEPS), noise=3), "none", "noise between calls"),
    "nearly CG, and noisy": (
        lambda *x: 1.2 * Model(conjugate_gradient, noise=0.05)(*x),
        "none",
        "Audit the first layers alone",
    ),
    "a first layer, then little": (fading, "none", "later layers do not apply"),
    # These come from trials by language models, nearly all written before reading the audit.
    "torch's SGD": (Model(torch_sgd), "momentum", "heavy ball"),
    "Galerkin": (Model(galerkin), "conjugate-gradient", "not linear"),
    "whitened inputs": (Model(descent([0.1]), kx=whitened), "preconditioned", "is linear"),
    "clipped residuals": (Model(clipped), "none", "not linear"),
    "a sharpening softmax": (sharpening, "none", "same sum"),
    "Gauss-Seidel": (Model(gauss_seidel), "none", ""),
    "a constant": (lambda f, u, query: np.ones((3, POINTS)), "none", "not linear"),
    "descent, then a neighbour": (
        lambda *x: np.vstack([CANDIDATES["descent"](*x), neighbours(*x)[-1]]),
        "none",
        "",
    ),
}
