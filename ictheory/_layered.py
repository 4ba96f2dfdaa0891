"""What Eq. 5 and Eq. 7 share: an attention H̃, and W_q, W_k and W_v for every layer."""

import copy
from typing import Generic, Self, TypeVar

from torch import nn

from ._checkpoints import SavedWithKernel
from ._modules import modules_in
from .kernels import Attention, input_grid_of, moved_to
from .space import Space
from .weights import BlockValue, Weight

Value = TypeVar("Value", Weight, BlockValue)


class Layered(SavedWithKernel, Generic[Value]):
    def __init__(
        self,
        attention: Attention,
        value: Value,
        query: Weight | None = None,
        key: Weight | None = None,
    ) -> None:
        super().__init__()
        self.attention = attention
        self.value: Value = value
        self.query, self.key = query, key
        self._assemble()

    def on(self, grid: Space, input_grid: Space | None = None) -> Self:
        """A copy at another resolution. Inputs on a grid of their own stay there by default.

        A Multiplier keeps its values on the modes that both grids have, and is zero on new ones.
        """
        model = copy.deepcopy(self)
        model.attention = moved_to(model.attention, grid, input_grid)
        for weight, space in model._weights():
            weight._move_to(space)
        model._assemble()
        return model

    def _weights(self) -> list[tuple[Weight, Space]]:
        """Each weight, with the space on which it acts."""
        blocks = [part for part in self.value.modules() if isinstance(part, Weight)]
        inputs = [weight for weight in (self.query, self.key) if weight is not None]
        placed = [(block, self.attention.grid) for block in blocks]
        return placed + [(weight, input_grid_of(self.attention)) for weight in inputs]

    def _assemble(self) -> None:
        self.grid, self.input_grid = self.attention.grid, input_grid_of(self.attention)
        if len(depths := {len(weight) for weight, _ in self._weights()}) != 1:
            raise ValueError(f"Give every weight the same number of layers; got {sorted(depths)}.")
        if any(getattr(weight, "grid", grid) != grid for weight, grid in self._weights()):
            raise ValueError(f"Build W_q and W_k on {self.input_grid}, and W_v on {self.grid}.")
        self.depth = depths.pop()
        if modules := [part for part in modules_in(self.attention) if part not in self.children()]:
            self.kernel_modules = nn.ModuleList(modules)
