"""The continuum transformer of Eq. 7."""

from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, islice
from typing import NamedTuple, Self, cast

import torch
from numpy.typing import ArrayLike
from torch import Tensor

from . import _validate
from ._fast import SpectralLayers, tuned_layers
from ._layered import Layered
from ._placement import without_autocast
from .kernels import Attention, OperatorKernel, attend, input_grid_of
from .weights import BlockValue, FieldMap, Scalar, Weight, operators_of


class State(NamedTuple):
    """Z_ℓ = [[f, query], [u, slot]]. The slot is minus the prediction."""

    f: Tensor
    u: Tensor
    query: Tensor
    slot: Tensor


class _Layer(NamedTuple):
    """One layer's W_q, W_k and blocks of W_v. The block "uf" sends row f to row u."""

    query: FieldMap
    key: FieldMap
    value: dict[str, FieldMap]


class ContinuumTransformer(Layered[BlockValue]):
    """Z ← Z + (H̃(W_q X, W_k X) M (W_v Z)ᵀ)ᵀ, where X is the first row of Z.

    `query` and `key` default to the identity. The model computes in the dtype and on the device
    of its inputs: f and u of shape (..., n, *shape), and a query of shape (..., q, *shape).
    """

    def _assemble(self) -> None:
        if input_grid_of(self.attention) != self.attention.grid and list(self.value) != ["uu"]:
            raise ValueError("Inputs and outputs lie on unlike grids, so give W_v only a block uu.")
        super()._assemble()

    @classmethod
    def gradient_descent(cls, kernel: Attention, steps: ArrayLike | Tensor) -> Self:
        """Thm 3.1's weights, one layer a step. They are frozen until `requires_grad_()`."""
        value = BlockValue(uu=Scalar(-_validate.step_sizes(steps).to(torch.get_default_device())))
        return cls(kernel, value.requires_grad_(False))

    def forward(self, f: Tensor, u: Tensor, query: Tensor) -> Tensor:
        """The prediction -[Z_m]_{2,n+1}: one output for each query."""
        with self._working_on(f, u, query) as tuned:
            slot = tuned.last_slot() if tuned else deque(self._plain_states(f, u, query), 1)[0].slot
        _validate.warn_of_overflow(
            slot,
            "The prediction overflowed. Keep the steps below reference.max_step(kernel, f), or "
            "scale the inputs down.",
        )
        return -slot

    def slots(self, f: Tensor, u: Tensor, query: Tensor) -> Tensor:
        """The paper's slot [Z_ℓ]_{2,n+1} for ℓ = 0, ..., m, stacked on a new first axis."""
        with self._working_on(f, u, query) as tuned:
            if tuned:
                return tuned.slots()
            return torch.stack([state.slot for state in self._plain_states(f, u, query)])

    def states(self, f: Tensor, u: Tensor, query: Tensor) -> Iterator[State]:
        """Z_0, ..., Z_m, one at a time.

        If H̃ is not a kernel, each query has its own context: f and u are (..., q, n, *shape).
        """
        with self._working_on(f, u, query) as tuned:
            states: Iterator[State]
            if tuned:
                states = (State(f, context, query, slot) for context, slot in tuned.second_rows())
            else:
                states = self._plain_states(f, u, query)
        # The caller's autocast holds between two states.
        return iter(without_autocast(f)(lambda: next(states, None)), None)

    def layer(self, state: State, index: int) -> State:
        """Z_{ℓ+1} from Z_ℓ, for ℓ = index. `next(model.states(f, u, query))` is Z_0."""
        if not 0 <= index < self.depth:
            raise IndexError(f"The layers are numbered 0 to {self.depth - 1}; got {index}.")
        with without_autocast(state.f):
            return self._step(state, next(islice(self._layers(state.f), index, None)))

    def _equation_7(self, z: State, w: _Layer) -> State:
        axis = z.f.ndim + self.input_grid.stack_axis
        n, q = z.f.shape[axis], z.query.shape[axis]
        rows = {"f": torch.cat([z.f, z.query], axis), "u": torch.cat([z.u, z.slot], axis)}
        queries, keys = w.query(rows["f"]), w.key(rows["f"])
        for block, w_v in w.value.items():
            row, source = block[0], block[1]
            values = w_v(getattr(z, source))  # The mask M: only the context sends values.
            rows[row] = rows[row] + self._attend(queries, keys, values, axis)
        (f, query), (u, slot) = (row.split([n, q], axis) for row in rows.values())
        return State(f, u, query, slot)

    def _attend(self, queries: Tensor, keys: Tensor, values: Tensor, axis: int) -> Tensor:
        """H̃(queries, keys) applied to the context's values, and to zero in the query's column."""
        if isinstance(self.attention, OperatorKernel):  # A key with no value has no effect.
            return attend(self.attention, queries, keys.narrow(axis, 0, values.shape[axis]), values)
        zero = torch.zeros_like(values.narrow(axis, 0, 1))
        return attend(self.attention, queries, keys, torch.cat([values, zero], axis))

    def _step(self, z: State, w: _Layer) -> State:
        if isinstance(self.attention, OperatorKernel):
            return self._equation_7(z, w)
        # A row of H̃ may depend on every key, so each query has a window of its own.
        z, axis = self._with_own_contexts(z), z.query.ndim + self.input_grid.axes[0]
        z = self._equation_7(State(z.f, z.u, z.query.unsqueeze(axis), z.slot.unsqueeze(axis)), w)
        return State(z.f, z.u, z.query.squeeze(axis), z.slot.squeeze(axis))

    def _with_own_contexts(self, z: State) -> State:
        if isinstance(self.attention, OperatorKernel) or z.f.ndim > z.query.ndim:
            return z
        windows = z.query.shape[: self.input_grid.axes[0]]
        axis = len(windows) - 1
        f, u = (s.unsqueeze(axis).expand(*windows, *s.shape[axis:]) for s in (z.f, z.u))
        return State(f, u, z.query, z.slot)

    def _plain_states(self, f: Tensor, u: Tensor, query: Tensor) -> Iterator[State]:
        slot = u.new_zeros(*query.shape[: self.input_grid.axes[0]], *self.grid.shape)
        start = self._with_own_contexts(State(f, u, query, slot))
        return accumulate(self._layers(f), self._step, initial=start)

    def _layers(self, like: Tensor) -> Iterator[_Layer]:
        weights = (self.query, self.key, *cast(list[Weight], self.value.values()))
        operators = (operators_of(weight, self.depth, like) for weight in weights)
        for w_q, w_k, *blocks in zip(*operators, strict=True):
            yield _Layer(w_q, w_k, dict(zip(self.value, blocks, strict=True)))

    @contextmanager
    def _working_on(self, f: Tensor, u: Tensor, query: Tensor) -> Iterator[SpectralLayers | None]:
        """Check the window, and give a faster equal of its layers if there is one."""
        _validate.window(self.input_grid, self.grid, f, u, query)
        with without_autocast(f):
            yield tuned_layers(self.attention, self.value, self.query, self.key, f, u, query)
