"""For one term and few queries: the layers are multiplied from the last to the first.

On a mode, the slot is a row of Π_ℓ (I + symbol · table_ℓ M) times the start. All modes with one
symbol share that row, and on 64×64 a round k_y has a ninth as many symbols as modes.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import accumulate, islice

import torch
from torch import Tensor
from torch.nn.functional import pad

from .modes import LiveModes
from .spectral import SpectralLayers, scaled_tables

SLOTS_TOGETHER = 16
"""The rows of this many layers meet the start in one product, and still fit in a cache."""


class TransposedLayers(SpectralLayers):
    """`backwards` gives the layers' tables from the last to the first, each as `masked` does."""

    def __init__(
        self,
        live: LiveModes,
        tables: Iterable[Tensor],
        backwards: Iterable[Tensor],
        u: Tensor,
        queries: int,
    ) -> None:
        super().__init__(live, [tables], u, queries)
        self.backwards = backwards

    def last_slot(self) -> Tensor:
        symbols, symbol_of = self.live.distinct
        rows = deque(self._rows(self.backwards, symbols), maxlen=1)[0]
        slots = []
        for row in rows.split(len(symbols), 2):  # All queries at once would take q states' memory.
            # Each form's gradient is summed in a fixed order on its own device, but not on both.
            weights = row.index_select(2, symbol_of) if row.is_cpu else row[:, :, symbol_of]
            slots.append((weights * self.start).sum(1))
        return self._fields(torch.stack(slots, 1)).reshape(self.slot_shape)

    def _rows(self, tables: Iterable[Tensor], symbols: Tensor) -> Iterator[Tensor]:
        """The slots' rows of the product so far, as columns: (windows, n + q, q × symbols)."""
        windows, size, _ = self.start.shape
        slots = torch.eye(size, dtype=symbols.dtype, device=symbols.device)[:, self.n :]
        first = slots.repeat_interleave(len(symbols), 1).expand(windows, -1, -1)
        scale = symbols.repeat(self.queries)

        def layer(rows: Tensor, table: Tensor) -> Tensor:
            return torch.baddbmm(rows, table, rows * scale)

        return accumulate(tables, layer, initial=first)


class CommutingLayers(TransposedLayers):
    """Layers that share one table commute, so each depth's row follows from the one before."""

    def __init__(
        self, live: LiveModes, table: Tensor, steps: Tensor, u: Tensor, queries: int
    ) -> None:
        self.table, self.steps = masked(table), steps
        backwards = scaled_tables(self.table, steps.flip(0))
        super().__init__(live, scaled_tables(table, steps), backwards, u, queries)

    def slots(self) -> Tensor:
        symbols, members, places = self.live.bundles
        start = self.start[..., members].transpose(1, 2).contiguous()
        every, slots = self._rows(scaled_tables(self.table, self.steps), symbols), []
        while some := list(islice(every, SLOTS_TOGETHER)):
            by_bundle = [rows.unflatten(2, (self.queries, -1)).transpose(1, 3) for rows in some]
            moved = torch.stack(by_bundle, 2).flatten(2, 3) @ start
            spread = moved.transpose(1, 2).flatten(2)
            modes = spread.gather(2, places.expand(*spread.shape[:2], -1))
            slots.append(self._fields(modes.unflatten(1, (len(some), -1)).transpose(0, 1)))
        return torch.cat(slots).reshape(-1, *self.slot_shape)


def masked(tables: Tensor) -> Tensor:
    """(table M)ᵀ, which is square."""
    return pad(tables.mT, (0, 0, 0, tables.shape[-2] - tables.shape[-1]))
