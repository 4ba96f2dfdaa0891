"""Bare points: a mesh with quadrature weights, or a plain vector."""

from typing import Self

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from ._placement import Constant
from .space import Space, is_size


class Points(Space):
    """Each point is a mode. <f, g> is the weighted mean, so only the weights' ratios count."""

    _roots: Constant

    def __init__(
        self, count: int, weights: ArrayLike | Tensor | None = None, channels: int | None = None
    ) -> None:
        if not is_size(count):
            raise ValueError(
                f"Points takes one positive whole count, as in Points(5); got {count}."
            )
        super().__init__(count, channels=channels)
        given = torch.ones(count) if weights is None else weights
        listed = given.tolist() if hasattr(given, "tolist") else given
        sizes = torch.tensor(listed, dtype=torch.float64, device="cpu")
        if sizes.shape != (count,):
            raise ValueError(
                f"Give one weight for each of the {count} points; got shape {tuple(sizes.shape)}."
            )
        relative = sizes / sizes.max()
        if not ((sizes > 0) & (relative > 0)).all():
            raise ValueError("Weights must be positive and finite. Drop the points that have none.")
        vars(self)["_roots"] = Constant((relative / relative.mean()).sqrt())

    def __eq__(self, other: object) -> bool:
        """Weights that were scaled to another sum have the same ratios only up to rounding."""
        if not isinstance(other, Points) or super().__eq__(other) is not True:
            return False
        return np.allclose(self._roots.value.numpy(), other._roots.value.numpy(), 1e-14, 0)

    __hash__ = Space.__hash__

    def _options(self) -> list[str]:
        weights = self.weights.numpy()
        shown = [f"{weight:.6g}" for weight in weights[:3]] + ["..."] * (len(weights) > 3)
        return [f"weights=[{', '.join(shown)}]"] * bool(np.ptp(weights))

    @property
    def weights(self) -> Tensor:
        """One for each point. Their sum is 1."""
        return self._roots.value.square() / self.points[0]

    def inner(self, f: Tensor, g: Tensor) -> Tensor:
        return super().inner(torch.as_tensor(f), torch.as_tensor(g))  # The reference gives arrays.

    def weighed(self, fields: Tensor) -> Tensor:
        return fields * self._roots.like(fields)

    def unweighed(self, values: Tensor) -> Tensor:
        return values / self._roots.like(values)

    analyse, synthesise = weighed, unweighed

    def frequencies(self) -> Tensor:
        raise ValueError(f"{self} has no frequencies, gradient or -Δ. Use a Torus or a Box.")

    minus_laplacian = frequencies

    def carry(self, symbol: Tensor, other: Self) -> Tensor:
        raise ValueError(f"A Multiplier on {self} is tied to those points. Use Scalar weights.")
