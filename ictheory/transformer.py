"""The continuum transformer of Eq. 7."""

import warnings
from collections import deque
from collections.abc import Callable, Iterator
from itertools import repeat
from typing import NamedTuple, Self, cast

import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from . import _validate
from ._fast.spectral import SpectralLayers
from .kernels import Attention, OperatorKernel, attend, separable_terms
from .weights import BlockValue, Scalar, Weight


class State(NamedTuple):
    """Z_ℓ = [[f, query], [u, slot]]. The slot is minus the prediction."""

    f: Tensor
    u: Tensor
    query: Tensor
    slot: Tensor


class ContinuumTransformer(nn.Module):
    """Z ← Z + (H̃(W_q X, W_k X) M (W_v Z)ᵀ)ᵀ, where X is the first row of Z.

    `query` and `key` default to the identity. The model computes in the dtype and on the device
    of its inputs: f and u of shape (..., n, *shape), and a query of shape (..., q, *shape).
    """

    def __init__(
        self,
        attention: Attention,
        value: BlockValue,
        query: Weight | None = None,
        key: Weight | None = None,
    ) -> None:
        super().__init__()
        self.attention, self.grid = attention, attention.grid
        self.value, self.query, self.key = value, query, key
        weights = [module for module in self.modules() if isinstance(module, Weight)]
        if len(depths := {len(weight) for weight in weights}) != 1:
            raise ValueError(f"Give every weight the same number of layers; got {sorted(depths)}.")
        if any(getattr(weight, "grid", self.grid) != self.grid for weight in weights):
            raise ValueError(f"Build every weight on the attention's grid, {self.grid}.")
        self.depth = depths.pop()

    @classmethod
    def gradient_descent(cls, kernel: Attention, steps: ArrayLike | Tensor) -> Self:
        """Thm 3.1's weights, one layer a step. They are frozen until `requires_grad_()`."""
        value = BlockValue(uu=Scalar(-_validate.step_sizes(steps)))
        return cls(kernel, value.requires_grad_(False))

    def forward(self, f: Tensor, u: Tensor, query: Tensor) -> Tensor:
        """The prediction -[Z_m]_{2,n+1}, of the query's shape."""
        if spectral := self._spectral(f, u, query):
            slot = spectral.slot(spectral.last_state())
        else:
            slot = deque(self._plain_states(f, u, query), maxlen=1)[0].slot
        if not slot.is_meta and not slot.isfinite().all():
            warnings.warn(
                "The prediction overflowed. Keep the steps below reference.max_step(kernel, f), "
                "or scale the inputs down.",
                RuntimeWarning,
                stacklevel=4,
            )
        return -slot

    def slots(self, f: Tensor, u: Tensor, query: Tensor) -> Tensor:
        """The paper's slot [Z_ℓ]_{2,n+1} for ℓ = 0, ..., m, stacked on a new first axis."""
        if spectral := self._spectral(f, u, query):
            return spectral.slots()
        return torch.stack([state.slot for state in self._plain_states(f, u, query)])

    def states(self, f: Tensor, u: Tensor, query: Tensor) -> Iterator[State]:
        """Z_0, ..., Z_m, one at a time.

        If H̃ is not a kernel, each query has its own context: f and u are (..., q, n, *shape).
        """
        if spectral := self._spectral(f, u, query):
            return (
                State(f, spectral.context(state), query, spectral.slot(state))
                for state in spectral.states()
            )
        return self._plain_states(f, u, query)

    def _spectral(self, f: Tensor, u: Tensor, query: Tensor) -> SpectralLayers | None:
        """Check the window, and give its layers in Fourier space if the weights allow that."""
        _validate.window(self.grid, f, u, query)
        terms, steps = separable_terms(self.attention), self.value["uu"]
        if terms and len(self.value) == 1 and isinstance(steps, Scalar):
            return SpectralLayers(terms, steps.values.to(f), self.query, self.key, f, u, query)
        return None

    def _plain_states(self, f: Tensor, u: Tensor, query: Tensor) -> Iterator[State]:
        """Eq. 7 as it is written, for any H̃ and any weights."""
        axis = self.grid.axes[0] - 1
        n, pairwise = f.shape[axis], isinstance(self.attention, OperatorKernel)
        if not pairwise:  # A row of H̃ may depend on every key, so each query gets its own window.
            query = query.unsqueeze(axis)
            f, u = (
                s.unsqueeze(axis - 1).expand(*query.shape[:axis], *s.shape[axis:]) for s in (f, u)
            )
        z = {"f": torch.cat([f, query], axis), "u": torch.cat([u, torch.zeros_like(query)], axis)}

        def state() -> State:
            f, query = z["f"].split([n, z["f"].shape[axis] - n], axis)
            u, slot = z["u"].split([n, query.shape[axis]], axis)
            return State(f, u, *(s if pairwise else s.squeeze(axis) for s in (query, slot)))

        yield state()
        blocks = {name: self._operators(cast(Weight, w), f) for name, w in self.value.items()}
        for w_q, w_k in zip(
            self._operators(self.query, f), self._operators(self.key, f), strict=True
        ):
            queries, keys = w_q(z["f"]), w_k(z["f"])
            # The mask M: only the n context columns send values.
            context = {row: stack.narrow(axis, 0, n) for row, stack in z.items()}
            for name, block in blocks.items():
                row, value = name[0], next(block)(context[name[1]])
                if pairwise:
                    update = attend(self.attention, queries, keys.narrow(axis, 0, n), value)
                else:
                    masked = torch.cat([value, torch.zeros_like(query)], axis)
                    update = attend(self.attention, queries, keys, masked)
                z[row] = z[row] + update
            yield state()

    def _operators(
        self, weight: Weight | None, like: Tensor
    ) -> Iterator[Callable[[Tensor], Tensor]]:
        return repeat(nn.Identity(), self.depth) if weight is None else weight.operators(like)
