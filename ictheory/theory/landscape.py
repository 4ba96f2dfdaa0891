"""Thm 3.6's training loss and its gradient, through the real transformer, with no sampling noise.

The slot is linear in U, so feeding in the columns of a square root of 𝕂(F) gives the expectation
over U exactly. The proof uses rotational symmetry only through Schur's lemma, so a sample of F
that is closed under a finite group acting irreducibly serves as well as the whole distribution.

Matrices act on weighed values, so that on every space a transpose is an adjoint.
"""

import itertools
from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor

from ..harness.tolerance import norm, rounding
from ..kernels import Attention, SeparableKernel, input_grid_of
from ..space import Space
from ..transformer import ContinuumTransformer
from ..weights import BlockValue, Dense, Scalar


def orbit(sample: Tensor) -> Tensor:
    """Windows (count, n + 1, d) under every cyclic shift and sign flip of d weighed values."""
    d = sample.shape[-1]
    signs = torch.tensor(list(itertools.product([1.0, -1.0], repeat=d))).to(sample)
    return torch.cat([sample.roll(shift, -1) * sign for shift in range(d) for sign in signs])


class Slope(NamedTuple):
    """The loss, and its gradients in r (layers,) and in W_q and W_k (layers, size, size)."""

    loss: float
    r: Tensor
    query: Tensor
    key: Tensor


@dataclass(frozen=True)
class Task:
    """Windows (count, n + 1, *shape), weighted so that Eq. 9's expectation is a plain sum.

    `grid` is the space of the outputs. Without one, every point counts alike.
    """

    f: Tensor
    u: Tensor
    grid: Space | None = None

    @classmethod
    def gaussian(
        cls, data: SeparableKernel, f: Tensor, seen_as: Tensor, weights: Tensor | None = None
    ) -> "Task":
        """Weighted windows of inputs f, whose outputs have covariance data(seen_as, seen_as)."""
        grid, (count, length) = data.grid, f.shape[:2]
        weights = f.new_full((count,), 1 / count) if weights is None else weights
        values, vectors = torch.linalg.eigh(data.weights(seen_as, seen_as))
        across = vectors * (weights[:, None] * values.clamp(min=0)).sqrt()[:, None]
        points = grid.unweighed(grid.unflatten(torch.eye(grid.size, dtype=f.dtype)))
        within = grid.multiply(data.symbol.sqrt(), points)
        u = torch.einsum("wic,p...->wcpi...", across, within).reshape(-1, length, *grid.shape)
        return cls(f.repeat_interleave(length * grid.size, 0), u, grid)

    @property
    def zero_loss(self) -> float:
        """The loss of predicting zero."""
        return float(self._energy(self.u[:, -1]))

    def _energy(self, outputs: Tensor) -> Tensor:
        return (self.grid.weighed(outputs) if self.grid else outputs).square().sum()

    def slope(
        self, kernel: Attention, r: Tensor, w_q: Tensor, w_k: Tensor, device: str = "cpu"
    ) -> Slope:
        """Eq. 9 at W_v = diag(0, r_ℓ I) and dense W_q and W_k."""
        inputs = input_grid_of(kernel)
        roots = inputs.weighed(w_q.new_ones(inputs.shape)).flatten()
        plain = roots / roots[:, None]  # Dense acts on plain values.
        weights = Scalar(r), Dense(inputs, plain * w_q), Dense(inputs, plain * w_k)
        model = ContinuumTransformer(kernel, BlockValue(uu=weights[0]), *weights[1:]).to(device)
        f, u = self.f.to(device), self.u.to(device)
        with torch.enable_grad():
            loss = self._energy(model(f[:, :-1], u[:, :-1], f[:, -1:]) - u[:, -1:])
            gradients = torch.autograd.grad(loss, [weight.values for weight in weights])
        in_r, in_query, in_key = (gradient.cpu() for gradient in gradients)
        return Slope(loss.item(), in_r, plain * in_query, plain * in_key)

    def gradient_bound(self, slope: Slope, frame: Tensor) -> float:
        """Rounding in the gradient where W is of the size of `frame`.

        A gradient is a loss over a weight. Each layer whitens the inputs, at the frame's condition.
        """
        inverse = norm(torch.linalg.pinv(frame))
        return rounding(
            (slope.loss + self.zero_loss) * inverse * (norm(frame) * inverse) * len(slope.r)
        )


def gradient_and_projection(frame: Tensor, slope: Slope) -> tuple[Tensor, Tensor]:
    """The gradients in W_q and W_k, and their parts along frame⁻ᵀ, which is Σ^½ if frame = Σ^-½."""
    gradients, direction = torch.cat([slope.query, slope.key]), torch.linalg.pinv(frame).T
    sizes = (gradients * direction).sum((1, 2), keepdim=True) / direction.square().sum()
    return gradients, sizes * direction
