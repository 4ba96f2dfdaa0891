"""Layers of attention that the audit runs itself, on many windows at once, to compare with."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from ..harness.user_code import Array
from ..space import Space
from ..weights import FieldMap
from ._observed import Observed
from ._task import Draw

Table = Callable[[Tensor, Tensor], Tensor]
"""The weight that each of some inputs gives to each of the context's."""


class Tokens(NamedTuple):
    """Flattened fields. The query comes last, and short windows are filled up with zeros."""

    x: Tensor  # (windows, n + 1, inputs)
    y: Tensor  # (windows, n + 1, outputs): the residuals, and then minus the prediction
    counts: Tensor  # (windows, 1, n): what each pair's weight is multiplied by

    @classmethod
    def of(cls, windows: Sequence[Draw], pairs: float | None = None) -> "Tokens":
        """With `pairs`, steps are divided by the number of pairs, in units of that many."""
        n = max(len(window.f) for window in windows)
        x, y = (np.zeros((len(windows), n + 1, field.size)) for field in windows[0][2:])
        counts = np.zeros((len(windows), 1, n))
        for row, (f, u, query, _) in enumerate(windows):
            x[row, : len(f)], y[row, : len(f)] = f.reshape(len(f), -1), u.reshape(len(f), -1)
            x[row, -1], counts[row, 0, : len(f)] = query.ravel(), (pairs or len(f)) / len(f)
        return cls(*map(torch.from_numpy, (x, y, counts)))

    @property
    def prediction(self) -> Tensor:
        return -self.y[:, -1]


@dataclass(frozen=True)
class AttentionLayer:
    """y -= table · value(y), and with a `move` also x -= table · move(x).

    `move_table` replaces the table in the second. `mixing` (windows or 1, 4d + 1) holds the blocks
    of full weights that join a scalar output to the d inputs.
    """

    table: Table
    value: FieldMap
    move: FieldMap | None = None
    move_table: Table | None = None
    mixing: Tensor | None = None

    def __call__(self, z: Tokens) -> Tokens:
        x, y = z.x[:, :-1], z.y[:, :-1]
        weights, values = self.table(z.x, x), self.value(y)
        moves = self.move(x) if self.move else None
        if self.mixing is not None:
            xy, yx, to_y, to_x, yy = self.mixing[..., None].split(x.shape[-1], 1)
            weights = weights + z.x @ xy @ y.mT + z.y @ (x @ yx + y * yy).mT
            values = values + x @ to_y
            moves = None if moves is None else moves + y @ to_x.mT
        after = z._replace(y=z.y - (weights * z.counts) @ values)
        if moves is None:
            return after
        weights = self.move_table(z.x, x) if self.move_table else weights
        return after._replace(x=z.x - (weights * z.counts) @ moves)

    def added(self, z: Tokens) -> Tensor:
        """What the layer adds to the prediction, without its `mixing`."""
        weights = self.table(z.x[:, -1:], z.x[:, :-1]) * z.counts
        return self.value(weights @ z.y[:, :-1])[:, 0]


def divided(pairs: float | None) -> str:
    return f", divided by the number of pairs and given for {pairs:g}" if pairs else ""


def flat(space: Space, operator: FieldMap) -> FieldMap:
    return lambda rows: space.flatten(operator(space.unflatten(rows)))


def predictions(z: Tokens, layers: Iterable[AttentionLayer]) -> Iterator[Tensor]:
    for layer in layers:
        z = layer(z)
        yield z.prediction


def errors(seen: Observed, layers: Sequence[AttentionLayer], pairs: float | None) -> Array:
    """As in `Problem.errors`."""
    path = np.stack([*predictions(Tokens.of(seen.windows, pairs), layers)], 1)
    return seen.errors(path - seen.paths[:, : len(layers)].reshape(path.shape))
