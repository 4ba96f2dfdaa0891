"""Values for the symbols of Appendix G's theorems, taken from the torch transformer."""

import numpy as np
import torch

from ictheory.proof import Example
from ictheory.theory.landscape import Task

from .proofs import training as symbols


def example(layers, theorem, given=None):
    """At the point of 𝒮 of these `Layers`. `given` adds values, or replaces some definitions."""
    case, size = layers.case, (layers.case.pairs + 1) * layers.d
    values = {
        symbols.columns: case.pairs + 1,
        symbols.stacked: size,
        symbols.m: len(layers.r) - 1,
        symbols.j: layers.j,
        symbols.R: layers.direction,
        symbols.root: layers.root,
        symbols.frame: layers.frame,
        symbols.M: np.diag(np.arange(size) < size - layers.d),
        symbols.W_q: layers.w_q.__getitem__,
        symbols.W_k: layers.w_k.__getitem__,
        # The grid's inner product is a mean.
        symbols.H: lambda queries, keys: np.kron(queries.T @ keys / layers.d, layers.smoothing),
    }
    values |= sequences((symbols.r, symbols.b, symbols.c), case.point) | (given or {})
    replaced = {symbol.term for symbol in given or {} if hasattr(symbol, "term")}
    kept = [a for a in theorem.assumptions if replaced.isdisjoint(a.defines)]
    return Example(values, kept, rounded=True)


def sequences(names, point):
    rows = np.reshape(point, (len(names), -1))
    return {name: row.__getitem__ for name, row in zip(names, rows, strict=True)}


def transformer_loss(case, device):
    """The symbol ℒ, at any weights."""

    def loss(*weights):
        r, w_q, w_k = (torch.from_numpy(np.array([*map(w, range(case.layers))])) for w in weights)
        return case.task.slope(case.kernel, r.flatten(), w_q, w_k, device).loss

    return {symbols.loss: loss}


def transformer_tangent(slope):
    """The symbol ℒ under a gradient, where only the transformer's linear part matters."""

    def loss(*weights):
        pairs = zip(slope[1:], weights, strict=True)
        return sum((g * w(layer)).sum() for gs, w in pairs for layer, g in enumerate(gs.numpy()))

    return {symbols.loss: loss}


def small_law(layers):
    """Two windows of inputs, each with two of outputs: as the theorems' laws, and as a `Task`."""
    case = layers.case
    shape = case.pairs + 1, layers.d
    f, u = np.split(np.random.default_rng([case.seed, 4]).normal(size=(6, *shape)), [2])

    def outputs(inputs):
        return (u[:2] if np.array_equal(inputs, f[0].T) else u[2:]).reshape(2, -1).T

    laws = {symbols.INPUTS: [*f.mT], symbols.law_of_outputs: outputs}
    fields = (case.fields(torch.from_numpy(x)) for x in (f.repeat(2, 0), u / 2))
    weights = map(torch.from_numpy, (layers.r, layers.w_q, layers.w_k))
    return laws, Task(*fields, case.grid), [*weights]
