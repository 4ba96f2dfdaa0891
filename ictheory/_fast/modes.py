"""The modes on which a kernel acts, grouped by the symbol of k_y."""

from functools import cached_property

import torch
from torch import Tensor

from .._placement import kept, on_cpu, outliving_the_call
from ..kernels import SeparableKernel


class LiveModes:
    """A mode that k_y scales by less than eps² never moves, and would breed subnormal numbers."""

    def __init__(
        self, terms: tuple[SeparableKernel, ...], device: torch.device, dtype: torch.dtype
    ) -> None:
        self.grid, self.device, self.dtype = terms[0].grid, device, dtype
        symbols = torch.stack([term.symbol.flatten() for term in terms])
        live = symbols.abs() >= torch.finfo(dtype).eps ** 2 * symbols.abs().amax(1, keepdim=True)
        every = torch.compiler.is_compiling()  # No shape in a graph may depend on values.
        modes = torch.arange(self.grid.size, device="cpu") if every else live.any(0).nonzero()[:, 0]
        self._on_host = (symbols * live)[:, modes]
        self.symbols, self.indices = self._on_host.to(device, dtype).unbind(), modes.to(device)

    def share_symbols(self, n: int, queries: int) -> bool:
        """Whether a row for each symbol and query is clearly less work than all the modes are."""
        return (n + queries) * queries * len(self.distinct[0]) < 0.75 * n * len(self.indices)

    @cached_property
    @outliving_the_call()
    def distinct(self) -> tuple[Tensor, Tensor]:
        """The first term's distinct symbols, and which of them each mode has."""
        symbols, symbol_of = self._on_host[0].unique(return_inverse=True)
        return symbols.to(self.device, self.dtype), symbol_of.to(self.device)

    @cached_property
    @outliving_the_call()
    @on_cpu
    def bundles(self) -> tuple[Tensor, Tensor, Tensor]:
        """Bundles of equally many modes that share a symbol. Mode 0 fills the spare places.

        Gives each bundle's symbol, the members (bundles, width), and each mode's place among those.
        """
        ordered, order = self._on_host[0].sort()
        symbols, counts = ordered.unique_consecutive(return_counts=True)
        spare = -counts % (width := int(counts.median()))
        spots = torch.arange(len(order)) + (spare.cumsum(0) - spare).repeat_interleave(counts)
        members = order.new_zeros(len(order) + int(spare.sum())).index_copy(0, spots, order)
        return (
            symbols.repeat_interleave((counts + spare) // width).to(self.device, self.dtype),
            members.view(-1, width).to(self.device),
            spots[order.argsort()].to(self.device),
        )


@kept
def live_modes(
    terms: tuple[SeparableKernel, ...], device: torch.device, dtype: torch.dtype
) -> LiveModes:
    return LiveModes(terms, device, dtype)
