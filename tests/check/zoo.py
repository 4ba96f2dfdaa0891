"""Implementations of the paper, right and wrong, that use nothing of ictheory."""

import sys
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import scipy.fft
import scipy.linalg
import torch
from scipy.spatial.distance import cdist


def squares(a, b):
    if a.dtype == np.float64:  # cdist is faster, but would hide float32's rounding.
        return cdist(a, b, "sqeuclidean") / a.shape[1]
    return np.square(a[:, None] - b).sum(-1) / a.shape[1]


def expanded_squares(a, b):
    """‖a‖² + ‖b‖² - 2<a, b>, which cancels on the diagonal."""
    return np.maximum((a * a).mean(1)[:, None] + (b * b).mean(1) - 2 * inner(a, b), 0)


def inner(a, b):
    return a @ b.T / a.shape[1]


def laplacian(a, b):
    return np.exp(-np.sqrt(squares(a, b)))


def energy(a, b):
    return np.exp(-(((a * a).mean(1)[:, None] - (b * b).mean(1)) ** 2) / 2)


def centred(a):
    return a - a.mean(1, keepdims=True)


def softmax(a, b):
    weights = np.exp(inner(a, b) - inner(a, b).max(1, keepdims=True))
    return weights / weights.sum(1, keepdims=True)


def causal(a, b):
    return np.tril(laplacian(a, b))


def sparse_context(a, b):
    table = laplacian(a, b)
    table[:-1] *= table[:-1] > 1e-4
    return table


def without_repeats(f, u, steps):
    _, kept = np.unique(f.reshape(len(f), -1), axis=0, return_index=True)
    return f[kept], u[kept], steps


def gaussian_symbol(nu2):
    return np.exp(-2 * np.pi**2 * nu2 / 16**2)


def laplace_symbol(nu2):
    return (1 + 4 * np.pi**2 * nu2 / 16**2) ** -1.5


def modulation(x):
    return 1 + np.tanh(x) / 2


@dataclass(frozen=True)
class Model:
    """Gradient descent on the residuals. Each hook is a place for a fault."""

    SHAPE: tuple = (8, 8)
    kx: object = laplacian
    ky: object = gaussian_symbol
    dtype: type = np.float64
    width: float = 1.0
    gain: float = 1.0
    modulated: bool = False
    swapped: bool = False
    before: object = lambda f, u, steps: (f, u, steps)
    update: object = lambda z, change, layer: z - change
    after: object = lambda answer: answer
    masked: bool = True
    memory: dict = field(default_factory=dict)

    @cached_property
    def symbol(self):
        lines = np.meshgrid(*(np.fft.fftfreq(n, 1 / n) for n in self.SHAPE), indexing="ij")
        return self.gain * self.ky(sum(nu**2 for nu in lines))

    def convolve(self, rows):
        axes = tuple(range(-len(self.SHAPE), 0))
        modes = scipy.fft.rfftn(rows.reshape(-1, *self.SHAPE), axes=axes)
        half = self.symbol[..., : modes.shape[-1]]
        return scipy.fft.irfftn(half * modes, self.SHAPE, axes).reshape(rows.shape)

    @cached_property
    def matrix(self):
        return self.convolve(np.eye(self.symbol.size))

    def smooth(self, rows):
        if self.ky is None:
            return rows
        # On a small grid one product is ten times as fast as two transforms.
        smoothed = rows @ self.matrix if self.symbol.size <= 100 else self.convolve(rows)
        return smoothed.astype(self.dtype)

    def attend(self, table, x, values):
        if not self.modulated:
            return table @ self.smooth(values)
        gains = modulation(x)
        if not self.swapped:
            return gains * (table @ self.smooth(gains[: len(values)] * values))
        blocks = gains[: len(values)] * self.smooth(gains[:, None] * values)
        return np.einsum("ij,ijx->ix", table, blocks)

    def predict(self, f, u, query, steps):
        f, u, steps = self.before(f, u, steps)
        x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1) / self.width
        z = np.concatenate([u, 0 * query[None]]).reshape(x.shape).astype(self.dtype)
        x, senders = x.astype(self.dtype), len(f) + (not self.masked)
        table = self.kx(x, x[:senders])
        for layer, step in enumerate(steps.astype(self.dtype)):
            z = self.update(z, step * self.attend(table, x, z[:senders]), layer)
        return self.after(-z[-1].reshape(self.SHAPE))


class Sum(Model):
    def attend(self, table, x, values):
        return table @ self.smooth(values) + inner(x, x[:-1]) @ values


class Momentum(Model):
    def predict(self, f, u, query, steps):
        previous = [0]

        def update(z, change, layer):
            previous[0] = change + 1e-6 * previous[0]
            return z - previous[0]

        return Model(update=update).predict(f, u, query, steps)


class ClosedForm(Model):
    """(1 - Π(1 - rλ)) / λ on each eigenvector, which cancels where rλ is small."""

    def predict(self, f, u, query, steps):
        rows = f.reshape(len(f), -1)
        values, vectors = np.linalg.eigh(self.kx(rows, rows))
        rates = np.multiply.outer(values, self.symbol)
        gained = 1 - np.prod(1 - np.multiply.outer(steps, rates), 0)
        filtered = np.divide(gained, rates, out=np.full_like(rates, steps.sum()), where=rates != 0)
        modes = filtered * self.symbol * np.tensordot(vectors.T, np.fft.fft2(u), 1)
        cross = self.kx(query.reshape(1, -1), rows)[0] @ vectors
        return np.fft.ifft2(np.tensordot(cross, modes, 1)).real


class Outer(Model):
    """κ(f, g) = f gᵀ, of rank one, by descent on its single weight."""

    def predict(self, f, u, query, steps):
        weight = 0.0
        for step in steps:
            weight += step * np.sum(f * (u - weight * f)) / query.size
        return weight * query


class Torch(Model):
    """With torch.cdist, which past 25 rows expands the square and loses half the digits."""

    def predict(self, f, u, query, steps):
        dtype = getattr(torch, self.dtype.__name__)
        x = torch.tensor(np.concatenate([f, query[None]]), dtype=dtype).flatten(1)
        table = torch.exp(-torch.cdist(x, x[:-1]) / query.size**0.5)
        z = torch.tensor(np.concatenate([u, 0 * u[:1]]), dtype=dtype, requires_grad=True)
        symbol = torch.tensor(self.symbol, dtype=dtype)
        for step in steps:
            values = torch.fft.ifft2(symbol * torch.fft.fft2(z[:-1])).real
            z = z - step * torch.tensordot(table, values, 1)
        return -z[-1]


class Stencil(Model):
    """k_y from a Gaussian of the distance to `centre`, the short way round."""

    centre, sigma = 0.5, 1 / 8

    @cached_property
    def symbol(self):
        offsets = [((np.arange(n) - self.centre) / n + 0.5) % 1 - 0.5 for n in self.SHAPE]
        stencil = np.exp(-sum(x**2 for x in np.meshgrid(*offsets)) / (2 * self.sigma**2))
        return np.fft.fftn(stencil / stencil.sum())


class WideStencil(Stencil):
    centre, sigma = 0, 0.5


class Conv2d(Model):
    """A stencil of even size has no middle entry, so it is half a cell off centre."""

    def convolve(self, rows):
        fields = torch.nn.functional.pad(
            torch.tensor(rows).view(-1, 1, *self.SHAPE), (2, 1, 2, 1), "circular"
        )
        line = torch.tensor([1.0, 3, 3, 1], dtype=torch.float64) / 8
        return torch.conv2d(fields, line.outer(line)[None, None]).numpy().reshape(rows.shape)


class StepsOverPairs(Model):
    STEPS_DIVIDED_BY_N = True


@dataclass(frozen=True)
class Mixing:
    """From inputs of one shape to outputs of another, whose first axis is mixed by a matrix."""

    INPUT_SHAPE: object
    OUTPUT_SHAPE: object
    matrix: tuple = ((2.0, 1.0), (1.0, 1.0))

    def predict(self, f, u, query, steps):
        x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1)
        table = np.kron(laplacian(x, x[:-1]), self.matrix)
        z = np.concatenate([u, 0 * u[:1]]).reshape(len(table), -1)
        for step in steps:
            z = z - step * table @ z[:-2]
        return -z[-2:].reshape(u.shape[1:])


class Cached(Model):
    """The context's Gram matrix, kept under a key that is too coarse."""

    key = staticmethod(np.shape)

    def predict(self, f, u, query, steps):
        def kx(a, b):
            gram = self.memory.setdefault((len(f), self.key(f)), laplacian(b, b))
            return np.concatenate([gram, laplacian(a[-1:], b)])

        return Model(kx=kx).predict(f, u, query, steps)


class CachedById(Cached):
    key = staticmethod(id)


def read_only(answer):
    answer.flags.writeable = False
    return answer


def in_place(f, u, steps):
    u *= 2
    return f, u / 2, steps


def with_steps(change):
    return Model(before=lambda f, u, steps: (f, u, change(steps, len(f))))


def with_outputs(change):
    return Model(before=lambda f, u, steps: (f, change(u), steps))


def truncated(pairs):
    return Model(before=lambda f, u, steps: (f[:pairs], u[:pairs], steps))


def drifting(start, **settings):
    return Model(
        update=lambda z, change, layer: z - change * (1 + 1e-6 * (layer >= start)), **settings
    )


def frozen_context(z, change, layer):
    return np.concatenate([z[:-1], z[-1:] - change[-1:]])


def dented(depth):
    return lambda nu2: np.where(nu2 == 25**2, -depth, gaussian_symbol(nu2))


def single(values):
    return values.astype(np.float32).astype(float)


def rbf(a, b):
    return np.exp(-expanded_squares(a, b) / 2)


DOUBLE = {
    "Laplacian": Model(),
    "narrow and weak": Model(width=1e-6, gain=1e-6),
    "wide and strong": Model(width=1e6, gain=1e6),
    "linear": Model(kx=inner),
    "cubic": Model(kx=lambda a, b: (1 + inner(a, b)) ** 3),
    "exponential": Model(kx=lambda a, b: np.exp(inner(a, b))),
    "energy": Model(kx=energy, ky=laplace_symbol),
    "RBF by the expanded square": Model(kx=rbf),
    "blind to the mean": Model(kx=lambda a, b: laplacian(centred(a), centred(b)), ky=np.sign),
    "k_y of rank one": Model(ky=lambda nu2: 1.0 * (nu2 == 0)),
    "sum": Sum(),
    "modulated": Model(modulated=True),
    "one odd axis": Model((17,)),
    "three axes": Model((3, 5, 4), kx=inner),
    "torch": Torch(),
}
CORRECT = {
    **DOUBLE,
    **{f"{name}, float32": replace(model, dtype=np.float32) for name, model in DOUBLE.items()},
    "Laplacian by the expanded square": Model(
        kx=lambda a, b: np.exp(-np.sqrt(expanded_squares(a, b)))
    ),
    "closed form": ClosedForm(),
    "closed form, weak": ClosedForm(gain=1e-6),
    "rank one": Outer(),
    "one point": Model((1,)),
    "reversed steps": with_steps(lambda steps, n: steps[::-1]),
    "read-only answer": Model(after=read_only),
    "steps over n, declared": StepsOverPairs(before=lambda f, u, steps: (f, u, steps / len(f))),
    "unlike shapes": Mixing((5,), (2, 3, 4)),
}

FAULTY = {
    # name: the model, the claim that fails, and words of the message
    "half-cell shift": (Stencil(), "hermitian", "off centre by [0.5, 0.5] cells"),
    "half-cell shift, float32": (Stencil(dtype=np.float32), "hermitian", "shifted stencil"),
    "half-cell shift, negated": (
        Stencil(after=np.negative),
        "hermitian",
        "[0.5, 0.5] cells.*\nA second cause: a negated prediction",
    ),
    "conv2d of even size": (Conv2d(), "hermitian", "[0.5, 0.5] cells.*For conv2d, use an odd size"),
    "steps not over n, but declared": (StepsOverPairs(), "thm-3.1", "are not divided"),
    "a solver": (with_steps(lambda steps, n: np.full(20, 1 / n)), "thm-3.1", "define it as blup"),
    "negated": (Model(after=np.negative), "positive", "negated prediction"),
    "transposed": (Model(after=np.transpose), "positive", "transposed grid"),
    "Mexican hat": (Model(ky=lambda nu2: (1 - nu2 / 8) * np.exp(-nu2 / 8)), "positive", "k_y is"),
    "shortest distance": (WideStencil(), "positive", "k_y is not positive"),
    "dent in k_y": (Model((64, 64), ky=dented(1e-9)), "positive", "k_y is not positive"),
    "k_x barely not positive": (
        Model(kx=lambda a, b: np.exp(-(squares(a, b) ** 1.01))),
        "positive",
        "k_x is not positive",
    ),
    "swapped arguments": (Model(kx=rbf, modulated=True, swapped=True), "positive", "swapped"),
    "unlike query and key": (Model(kx=lambda a, b: laplacian(a, 1.1 * b)), "hermitian", "query"),
    "no mask": (Model(masked=False), "thm-3.1", "missing mask"),
    "no mask, float32": (Model(masked=False, dtype=np.float32), "thm-3.1", "missing mask"),
    "doubled at 16 pairs": (
        Model(before=lambda f, u, steps: (f, u * (1 + (len(f) == 16)), steps)),
        "thm-3.1",
        "with 15 it passes",
    ),
    "repeats dropped": (Model(before=without_repeats), "thm-3.1", "whole context"),
    "faint attention dropped": (Model(kx=sparse_context), "thm-3.1", "Replay"),
    "clamped distance": (
        Model(kx=lambda a, b: np.exp(-np.minimum(squares(a, b), 10) / 2)),
        "positive",
        "k_x is not positive",
    ),
    "softmax": (Model(kx=softmax), "thm-3.1", "softmax"),
    "causal mask": (Model(kx=causal), "thm-3.1", "causal mask"),
    "steps over n": (
        with_steps(lambda steps, n: steps / n),
        "thm-3.1",
        "STEPS_DIVIDED_BY_N = True",
    ),
    "first step": (with_steps(lambda steps, n: 0 * steps + steps[0]), "thm-3.1", "first step"),
    "mean step": (with_steps(lambda steps, n: 0 * steps + steps.mean()), "thm-3.1", "mean step"),
    "a layer short": (with_steps(lambda steps, n: steps[:-1]), "attention", "off-by-one"),
    "a layer short if deep": (
        with_steps(lambda steps, n: steps[: max(1, len(steps) - 1)]),
        "thm-3.1",
        "off-by-one",
    ),
    "8 pairs": (truncated(8), "thm-3.1", "with 8 it passes"),
    "24 pairs": (truncated(24), "thm-3.1", "with 24 it passes"),
    "32 layers": (with_steps(lambda steps, n: steps[:32]), "thm-3.1", "with 32 it passes"),
    "200 layers, float32": (
        Model(before=lambda f, u, steps: (f, u, steps[:200]), dtype=np.float32),
        "thm-3.1",
        "many layers",
    ),
    "wrong only if wide and deep": (
        with_steps(lambda steps, n: steps[: 240 if n > 24 else None]),
        "thm-3.1",
        "pairs 25",
    ),
    "drift beside a noisy kernel": (
        drifting(1, kx=lambda a, b: np.exp(-np.sqrt(expanded_squares(a, b)))),
        "thm-3.1",
        "jitter",
    ),
    "frozen residuals": (Model(update=frozen_context), "thm-3.1", "never updated"),
    "momentum": (Momentum(), "thm-3.1", "momentum"),
    "weight decay": (
        Model(update=lambda z, change, layer: (1 - 1e-6) * z - change),
        "thm-3.1",
        "weight decay",
    ),
    "jitter": (
        Model(kx=lambda a, b: laplacian(a, b) + 1e-6 * np.eye(len(a), len(b))),
        "thm-3.1",
        "jitter",
    ),
    "noise": (
        Model(after=lambda a: a * np.random.default_rng().normal(1, 1e-6, a.shape)),
        "interface",
        "unseeded noise",
    ),
    "clipped": (with_outputs(lambda u: u.clip(-1e9, 1e9)), "linear", "clipping"),
    "absolute epsilon": (Model(after=lambda answer: answer + 1e-20), "linear", "absolute epsilon"),
    "0/0": (with_outputs(lambda u: u / abs(u).max() * abs(u).max()), "linear", "NaN"),
    "hidden float32": (
        Model(dtype=np.float32, after=lambda answer: answer.astype(float)),
        "interface",
        "single precision",
    ),
    "float32 attention": (
        Model(kx=lambda a, b: single(laplacian(a, b))),
        "interface",
        "single precision",
    ),
    "cache by shape": (Cached(), "thm-3.1", "stale cache"),
    "cache by id": (CachedById(), "interface", "stale cache"),
    "changes u": (Model(before=in_place), "interface", "changed its argument u"),
    "flat answer": (Model(after=np.ravel), "interface", "shape (64,)"),
    "complex answer": (Model(after=lambda answer: answer + 0j), "interface", "complex128"),
    "no answer": (Model(after=lambda answer: None), "interface", "NoneType"),
    "zero": (Model(gain=0.0), "attention", "zero kernel"),
    "NaN": (Model(gain=np.nan), "interface", "NaN"),
    "NaN by layer 32": (
        Model(update=lambda z, change, layer: z - change * (np.nan if layer == 31 else 1)),
        "thm-3.1",
        "layers 32",
    ),
    "raises": (Model(after=scipy.linalg.cholesky, gain=-1.0), "interface", "in predict"),
    "exits": (Model(after=lambda answer: sys.exit(0)), "interface", "SystemExit"),
}

DEGENERATE = {
    "identity": Model(kx=lambda a, b: 1.0 * (squares(a, b) == 0)),
    "constant plus identity": Model(kx=lambda a, b: 1.0 + (squares(a, b) == 0)),
    "constant": Model(kx=lambda a, b: np.ones((len(a), len(b)))),
}
