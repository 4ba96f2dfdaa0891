"""The pairs (Q_ℓ x_i, K_ℓ x_j) of every layer at once, for multipliers Q and K.

Each measurement is a sum over modes of (a function of Q and K) times (a function of x_i and x_j).
The second factor is the same in every layer, so one large matrix product serves them all.
"""

from collections.abc import Iterator

import torch
from torch import Tensor, view_as_real

from .._pairs import smallest, unit_of
from .._placement import kept
from ..space import Space


@kept
def _half_spectrum(grid: Space, device: torch.device, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    """The modes that `grid.half` keeps, followed by their mirror images, and half their counts."""
    index = grid.unflatten(torch.arange(grid.size))
    here, mirror = grid.half(index).flatten(), grid.half(grid.reflect(index)).flatten()
    # A mode of the half spectrum counts twice unless its mirror image is there too. Halving
    # that here spares `_twice_real` a pass over the weights.
    count = (1 - torch.isin(mirror, here).double() / 2) / (grid.channels or 1)
    return torch.cat([here, mirror]).to(device), count.to(device, dtype)


def linear_tables(
    grid: Space, x: Tensor, n: int, query: Tensor, key: Tensor, steps: Tensor
) -> Iterator[Tensor]:
    """r_ℓ <Q_ℓ x_i, K_ℓ x_j>, layer by layer, for a model too shallow to gain from the pairs."""
    both, count = _half_spectrum(grid, x.device, x.dtype)
    q, k = (torch.complex(*grid.flatten(w).index_select(1, both).chunk(2, 1)) for w in (query, key))
    modes = grid.flatten(grid.amplitudes(x))
    keys = view_as_real(modes[:, :n] * count).flatten(2).mT
    for product in steps[:, None] * q * k.conj():  # q and k are (1 + i) times the symbols.
        yield view_as_real(modes * product).flatten(2) @ keys


class MultipliedPairs:
    """Tables of shape (windows, layers, n + q, n), from x of shape (windows, n + q, *shape)."""

    def __init__(self, grid: Space, x: Tensor, n: int, query: Tensor, key: Tensor) -> None:
        self.grid = grid
        both, self.count = _half_spectrum(grid, x.device, x.dtype)
        self.q, self.k = (grid.flatten(w).index_select(1, both).chunk(2, 1) for w in (query, key))

        rows = grid.flatten(x)
        unit = unit_of(rows)
        rows, self.unit, self.n = rows / unit, unit[:, None], n
        centre = smallest(rows[:, :n])
        self.modes, self.centred, self.centre = (
            grid.flatten(grid.amplitudes(grid.unflatten(part)))
            for part in (rows, rows - centre, centre)
        )
        # Pair (j, i) follows from pair (i, j) by symmetry, so only i ≥ j is formed.
        self.i, self.j = torch.tril_indices(x.shape[1], n, device=x.device)

    def inner(self) -> Tensor:
        weighed = self.modes.conj() * self.count
        product = weighed.index_select(1, self.i) * self.modes.index_select(1, self.j)
        return self._table(product.real, product.imag) * self.unit * self.unit

    def distance(self) -> Tensor:
        return self._distance(self.count)

    def gradient_distance(self) -> Tensor:
        levels = self.grid.half(self.grid.minus_laplacian()).flatten()
        return self._distance(self.count * levels.to(self.count))

    def energy_gap(self) -> Tensor:
        excess = (self.centred * (self.modes + self.centre).conj()).real * self.count
        own = _twice_real(self.q, self.q) @ excess.mT
        other = _twice_real(self.k, self.k) @ excess[:, : self.n].mT
        shared = (
            _twice_real(_minus(self.q, self.k), _plus(self.q, self.k))
            @ (_power(self.centre) * self.count).mT
        )
        return ((own + shared)[..., None] - other[..., None, :]) * self.unit * self.unit

    def _distance(self, weight: Tensor) -> Tensor:
        """|Qa - Kb|² = Re QK̄ |a - b|² + 2 Im QK̄ Im ab̄ + Re Q(Q̄ - K̄) |a|² - Re K(Q̄ - K̄) |b|².

        Every term vanishes with a - b or with Q - K, so a small distance keeps its digits. One that
        is small for another reason, as when Q = -K and a = -b, keeps half of them.
        """
        gap = self.centred.index_select(1, self.i) - self.centred.index_select(1, self.j)
        turn = (gap * (2 * weight * self.modes.conj()).index_select(1, self.j)).imag
        power, mismatch = _power(self.modes) * weight, _minus(self.q, self.k)
        own = _twice_real(self.q, mismatch) @ power.mT
        other = _twice_real(self.k, mismatch) @ power[:, : self.n].mT
        square = self._table(_power(gap) * weight, turn) + own[..., None] - other[..., None, :]
        # The root's slope at 0 is infinite; take the subgradient 0, as cdist does.
        apart = square > 0
        return torch.where(apart, square, 1).sqrt() * apart * self.unit

    def _table(self, even: Tensor, odd: Tensor) -> Tensor:
        """2 Σ_ν (Re QK̄ even + Im QK̄ odd), where `odd` changes sign when i and j swap."""
        (q, q_mirror), (k, k_mirror) = self.q, self.k
        even = even @ _twice_real(self.q, self.k).T
        odd = odd @ (q_mirror * k - q * k_mirror).T
        size = self.modes.shape[1]
        table = even.new_zeros(len(even), size, size, even.shape[-1])
        table[:, self.j, self.i] = even - odd
        table[:, self.i, self.j] = even + odd
        return table[:, :, : self.n].permute(0, 3, 1, 2)


# A multiplier is held as its values Re R - Im R at ν and at -ν.
_Symbol = tuple[Tensor, ...]


def _twice_real(a: _Symbol, b: _Symbol) -> Tensor:
    """2 Re(A B̄)."""
    return (a[0] * b[0]).add_(a[1] * b[1])


def _minus(a: _Symbol, b: _Symbol) -> _Symbol:
    return a[0] - b[0], a[1] - b[1]


def _plus(a: _Symbol, b: _Symbol) -> _Symbol:
    return a[0] + b[0], a[1] + b[1]


def _power(modes: Tensor) -> Tensor:
    return torch.addcmul(modes.real.square(), modes.imag, modes.imag)
