"""Eq. 7 for sums of separable kernels and W_v = diag(0, r_ℓ I), with the state held as modes.

The inputs never change, and k_y is diagonal, so a layer is one small matrix product per term.
"""

import math
from collections import deque
from collections.abc import Iterable, Iterator
from itertools import accumulate

import torch
from torch import Tensor
from torch.nn.functional import pad

from .modes import LiveModes

SCALED_ENTRIES = 2**14
"""Tables are scaled by their steps this many entries at a time, and not once in every layer."""

TILE_MODES = 256
"""BLAS multiplies a tile this narrow on one thread, so the tile stays in that thread's cache."""

CACHE_BYTES = 2**14
"""About what one core's cache holds of each row of a state, at the paper's 25 pairs."""


class SpectralLayers:
    """The layers of a batch of windows. A state is the second row of Z: (windows, n + q, modes).

    For each term, `tables` gives r_ℓ k_x(W_q x_i, W_k x_j), layer by layer. They are read once.
    """

    def __init__(
        self, live: LiveModes, tables: list[Iterable[Tensor]], u: Tensor, queries: int
    ) -> None:
        self.grid = grid = live.grid
        self.live, self.symbols, self.tables = live, live.symbols, tables
        self.u, self.n, self.queries = u, u.shape[grid.stack_axis], queries
        self.slot_shape = (*u.shape[: grid.stack_axis], queries, *grid.shape)
        context = grid.flatten(grid.analyse(u)).reshape(-1, self.n, grid.size)
        if len(live.indices) < grid.size:
            context = context.index_select(-1, live.indices)
        self.start = pad(context, (0, 0, 0, queries))

    def last_slot(self) -> Tensor:
        return self._fields(self._last_state()[:, self.n :]).reshape(self.slot_shape)

    def slots(self) -> Tensor:
        rows = torch.stack([state[:, self.n :].clone() for state in self._states()])
        return self._fields(rows).reshape(-1, *self.slot_shape)

    def second_rows(self) -> Iterator[tuple[Tensor, Tensor]]:
        """The context's outputs and the slot, after 0, ..., m layers."""
        for state in self._states():
            moved, slot = self._fields(state - self.start).tensor_split([self.n], 1)
            yield self.u + moved.reshape(self.u.shape), slot.reshape(self.slot_shape)

    def _states(self) -> Iterator[Tensor]:
        return accumulate(zip(*self.tables, strict=True), self._layer, initial=self.start)

    def _layer(self, state: Tensor, tables: tuple[Tensor, ...]) -> Tensor:
        values = state[:, : self.n]  # The mask M: only the context sends values.
        for table, symbol in zip(tables, self.symbols, strict=True):
            state = torch.addcmul(state, torch.bmm(table, values), symbol)
        return state

    def _last_state(self) -> Tensor:
        return deque(self._states(), maxlen=1)[0]

    def _fields(self, rows: Tensor) -> Tensor:
        if len(self.live.indices) < self.grid.size:
            every = rows.new_zeros(*rows.shape[:-1], self.grid.size)
            rows = every.index_copy(-1, self.live.indices, rows)
        return self.grid.synthesise(self.grid.unflatten(rows))


class TiledLayers(SpectralLayers):
    """For one table on a CPU, with no derivatives: the last state is computed in place."""

    def __init__(
        self, live: LiveModes, table: Tensor, steps: Tensor, u: Tensor, queries: int
    ) -> None:
        super().__init__(live, [scaled_tables(table, steps)], u, queries)
        self.table, self.steps = table, steps

    def _last_state(self) -> Tensor:
        """Modes do not mix, so a few tiles of them at a time run through all the layers."""
        windows, rows, modes = self.start.shape
        count = math.ceil(modes / max(TILE_MODES, rows))
        padding = (0, -modes % count)
        tiles = pad(self.start, padding).reshape(windows, rows, count, -1)
        tiles = tiles.transpose(1, 2).flatten(0, 1).contiguous()
        symbols = pad(self.symbols[0], padding).view(count, 1, -1)
        together = max(1, torch.get_num_threads() * CACHE_BYTES // tiles[0, 0].nbytes)
        steps = self.steps.tolist()
        for first in range(0, len(tiles), together):
            state = tiles[first : first + together]
            index = first + torch.arange(len(state), device="cpu")
            attention, symbol = self.table[index // count], symbols[index % count]
            values, update = state[:, : self.n], torch.empty_like(state)
            for step in steps:
                state.addcmul_(torch.bmm(attention, values, out=update), symbol, value=step)
        return tiles.view(windows, count, rows, -1).transpose(1, 2).flatten(2)[..., :modes]


def scaled_tables(table: Tensor, steps: Tensor) -> Iterator[Tensor]:
    """r_ℓ · table, for each layer ℓ."""
    for some in steps.split(max(1, SCALED_ENTRIES // table.numel())):
        yield from (some[:, None, None, None] * table).unbind()
