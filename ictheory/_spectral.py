"""Eq. 7 for sums of separable kernels and W_v = diag(0, r_ℓ I), with the state in Fourier space.

The inputs never change, and k_y is diagonal, so a layer is one small matrix product per term.
"""

from collections import deque
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor

from ._multiplied_pairs import MultipliedPairs
from .kernels import SeparableKernel
from .kx import _BuiltIn
from .weights import Multiplier, Weight


class SpectralLayers:
    """The layers of a batch of windows. A state is the second row of Z: (windows, n + q, modes)."""

    def __init__(
        self,
        terms: list[SeparableKernel],
        steps: Tensor,
        w_q: Weight | None,
        w_k: Weight | None,
        f: Tensor,
        u: Tensor,
        query: Tensor,
    ) -> None:
        self.grid = grid = terms[0].grid
        axis = grid.axes[0] - 1
        self.terms, self.steps, self.w_q, self.w_k = terms, steps, w_q, w_k
        self.u, self.n, self.slot_shape = u, f.shape[axis], query.shape
        x = torch.cat([f, query], axis)
        self.x = x.reshape(-1, *x.shape[axis:])

        # A mode that k_y scales by less than eps² never moves, and would breed subnormal numbers.
        symbols = torch.stack([term.symbol.flatten() for term in terms])
        live = symbols.abs() >= torch.finfo(f.dtype).eps ** 2 * symbols.abs().amax(1, keepdim=True)
        modes = live.any(0).nonzero()[:, 0]
        self.symbols, self.modes = (symbols * live)[:, modes].to(f).unbind(), modes.to(f.device)

        context = grid.flatten(grid.hartley(u)).reshape(-1, self.n, grid.size)[..., self.modes]
        self.start = torch.nn.functional.pad(context, (0, 0, 0, query.shape[axis]))

    def states(self) -> Iterator[Tensor]:
        state = self.start
        yield state
        for tables in zip(*(self._attention(term) for term in self.terms), strict=True):
            values = state[:, : self.n]  # The mask M: only the context sends values.
            for table, symbol in zip(tables, self.symbols, strict=True):
                state = torch.addcmul(state, torch.bmm(table, values), symbol)
            yield state

    def last_state(self) -> Tensor:
        return deque(self.states(), maxlen=1)[0]

    def slot(self, state: Tensor) -> Tensor:
        return self._fields(state[:, self.n :]).reshape(self.slot_shape)

    def slots(self) -> Tensor:
        rows = torch.stack([state[:, self.n :].clone() for state in self.states()])
        return self._fields(rows).reshape(-1, *self.slot_shape)

    def context(self, state: Tensor) -> Tensor:
        return self.u + self._fields((state - self.start)[:, : self.n]).reshape(self.u.shape)

    def _fields(self, rows: Tensor) -> Tensor:
        modes = rows.new_zeros(*rows.shape[:-1], self.grid.size).index_copy(-1, self.modes, rows)
        return self.grid.hartley(self.grid.unflatten(modes))

    def _attention(self, term: SeparableKernel) -> Iterator[Tensor] | Sequence[Tensor]:
        """r_ℓ k_x(W_q x_i, W_k x_j) for each layer ℓ."""
        x, keys, w_q, w_k = self.x, self.x[:, : self.n], self.w_q, self.w_k
        if w_q is None and w_k is None:
            shared = term.weights(x, keys)
            return (self.steps[layer] * shared for layer in range(len(self.steps)))
        if (
            isinstance(term.kx, _BuiltIn)
            and isinstance(w_q, Multiplier)
            and isinstance(w_k, Multiplier)
            and len(self.steps) >= self.n  # In a shallow model the pairs cost more than they save.
        ):
            pairs = MultipliedPairs(self.grid, x, self.n, w_q.values.to(x), w_k.values.to(x))
            return (self.steps[:, None, None] * term.kx._formula(pairs)).contiguous().unbind(1)
        queries = (x for _ in self.steps) if w_q is None else (w(x) for w in w_q.operators(x))
        keyed = (keys for _ in self.steps) if w_k is None else (w(keys) for w in w_k.operators(x))
        return (r * term.weights(q, k) for r, q, k in zip(self.steps, queries, keyed, strict=True))
