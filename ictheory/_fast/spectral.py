"""Eq. 7 for sums of separable kernels and W_v = diag(0, r_ℓ I), with the state in Fourier space.

The inputs never change, and k_y is diagonal, so a layer is one small matrix product per term.
"""

import math
from collections import deque
from collections.abc import Iterator, Sequence

import torch
from torch import Tensor
from torch.autograd.forward_ad import unpack_dual
from torch.nn.functional import pad

from ..kernels import SeparableKernel
from ..kx import _BuiltIn
from ..weights import Multiplier, Weight
from .multiplied_pairs import MultipliedPairs

TILE_MODES = 256
"""BLAS multiplies a tile this narrow on one thread, so the tile stays in that thread's cache."""

CACHE_MODES = 2048
"""About what one core's cache holds of a state and its update, at the paper's 25 pairs."""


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
        self.x = x = x.reshape(-1, *x.shape[axis:])
        identity = w_q is None and w_k is None
        self.shared = [term.weights(x, x[:, : self.n]) for term in terms] if identity else []

        # A mode that k_y scales by less than eps² never moves, and would breed subnormal numbers.
        symbols = torch.stack([term.symbol.flatten() for term in terms])
        live = symbols.abs() >= torch.finfo(f.dtype).eps ** 2 * symbols.abs().amax(1, keepdim=True)
        modes = live.any(0).nonzero()[:, 0]
        self.symbols, self.modes = (symbols * live)[:, modes].to(f).unbind(), modes.to(f.device)

        context = grid.flatten(grid.hartley(u)).reshape(-1, self.n, grid.size)
        if len(modes) < grid.size:
            context = context.index_select(-1, self.modes)
        self.start = pad(context, (0, 0, 0, query.shape[axis]))

    def states(self) -> Iterator[Tensor]:
        state = self.start
        yield state
        for tables in zip(*map(self._attention, range(len(self.terms))), strict=True):
            values = state[:, : self.n]  # The mask M: only the context sends values.
            for table, symbol in zip(tables, self.symbols, strict=True):
                state = torch.addcmul(state, torch.bmm(table, values), symbol)
            yield state

    def last_state(self) -> Tensor:
        tracked = any(map(_is_tracked, (*self.shared, self.start, self.steps)))
        if self.x.is_cpu and len(self.shared) == 1 and not tracked:
            return self._last_state_in_tiles(self.shared[0])
        return deque(self.states(), maxlen=1)[0]

    def slot(self, state: Tensor) -> Tensor:
        return self._fields(state[:, self.n :]).reshape(self.slot_shape)

    def slots(self) -> Tensor:
        rows = torch.stack([state[:, self.n :].clone() for state in self.states()])
        return self._fields(rows).reshape(-1, *self.slot_shape)

    def context(self, state: Tensor) -> Tensor:
        return self.u + self._fields((state - self.start)[:, : self.n]).reshape(self.u.shape)

    def _last_state_in_tiles(self, table: Tensor) -> Tensor:
        """The same layers, in place. Modes do not mix, so a few tiles at a time run them all."""
        windows, rows, modes = self.start.shape
        count = math.ceil(modes / max(TILE_MODES, rows))
        padding = (0, -modes % count)
        tiles = pad(self.start, padding).reshape(windows, rows, count, -1)
        tiles = tiles.transpose(1, 2).flatten(0, 1).contiguous()
        symbols = pad(self.symbols[0], padding).view(count, 1, -1)
        together = max(1, torch.get_num_threads() * CACHE_MODES // tiles.shape[-1])
        steps = self.steps.tolist()
        for first in range(0, len(tiles), together):
            state = tiles[first : first + together]
            index = first + torch.arange(len(state))
            attention, symbol = table[index // count], symbols[index % count]
            values, update = state[:, : self.n], torch.empty_like(state)
            for step in steps:
                state.addcmul_(torch.bmm(attention, values, out=update), symbol, value=step)
        return tiles.view(windows, count, rows, -1).transpose(1, 2).flatten(2)[..., :modes]

    def _fields(self, rows: Tensor) -> Tensor:
        modes = rows.new_zeros(*rows.shape[:-1], self.grid.size).index_copy(-1, self.modes, rows)
        return self.grid.hartley(self.grid.unflatten(modes))

    def _attention(self, index: int) -> Iterator[Tensor] | Sequence[Tensor]:
        """r_ℓ k_x(W_q x_i, W_k x_j) of one term, for each layer ℓ."""
        if self.shared:
            return (self.steps[layer] * self.shared[index] for layer in range(len(self.steps)))
        term, x, keys, w_q, w_k = self.terms[index], self.x, self.x[:, : self.n], self.w_q, self.w_k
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


def _is_tracked(tensor: Tensor) -> bool:
    """Whether a derivative, in reverse or forward mode, depends on this tensor."""
    reverse = torch.is_grad_enabled() and tensor.requires_grad
    return reverse or unpack_dual(tensor).tangent is not None
