"""Values for the symbols of Appendix G's theorems, taken from the torch transformer."""

import functools

import numpy as np
import torch

from ictheory.proof import Example

from .proofs import training as symbols


def example(layers, theorem, device, given=None, *, by_definition=False):
    """At the point of 𝒮 of these `Layers`. `given` adds values, or replaces some.

    The attention and the gradients are the transformer's. So is the loss, unless `by_definition`.
    """
    case, count = layers.case, len(layers.r)
    size = (case.pairs + 1) * layers.d

    def kernel(separable, queries, keys):
        stacks = (case.grid.unflatten(torch.from_numpy(x.T.copy())) for x in (queries, keys))
        return np.kron(separable.weights(*stacks).numpy(), layers.smoothing)

    def covariance(inputs):
        return kernel(case.separable(case.data_kx), *[layers.frame @ inputs] * 2)

    def over_outputs(inputs, function):
        """Exact for a quadratic form."""
        values, vectors = np.linalg.eigh(covariance(inputs))
        return sum(value * function(u[:, None]) for value, u in zip(values, vectors.T, strict=True))

    @functools.cache
    def slope(*sequences):
        r, w_q, w_k = (torch.from_numpy(np.array([*map(s, range(count))])) for s in sequences)
        return case.task.slope(case.kernel, r.flatten(), w_q, w_k, device)

    values = {
        symbols.layers: count,
        symbols.m: count - 1,
        symbols.j: layers.j,
        symbols.R: layers.direction,
        symbols.root: layers.root,
        symbols.frame: layers.frame,
        symbols.M: np.diag(np.arange(size) < size - layers.d),
        symbols.r: layers.r.__getitem__,
        symbols.W_q: layers.w_q.__getitem__,
        symbols.W_k: layers.w_k.__getitem__,
        symbols.unit: np.eye(count).__getitem__,
        symbols.H: functools.partial(kernel, case.kernel),
        symbols.covariance: covariance,
        symbols.over_inputs: lambda g: np.mean([g(inputs.T) for inputs in layers.inputs], 0),
        symbols.over_outputs: over_outputs,
        # With the linear kernel, the loss is a parabola in any one weight.
        symbols.derivative: lambda g: (g(1.0) - g(-1.0)) / 2,
        symbols.loss: lambda *weights: slope(*weights).loss,
        symbols.gradients[symbols.W_q]: lambda j, *weights: slope(*weights).query[j].numpy(),
        symbols.gradients[symbols.W_k]: lambda j, *weights: slope(*weights).key[j].numpy(),
    }
    kept = [a for a in theorem.assumptions if by_definition or symbols.loss.term not in a.defines]
    return Example(values | (given or {}), kept, rounded=True)
