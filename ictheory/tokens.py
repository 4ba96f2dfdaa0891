"""The continuum transformer of Eq. 5, on any tokens: fields, or the patches of one (Appendix A)."""

import torch
from numpy.typing import ArrayLike
from torch import Tensor

from . import _validate
from ._layered import Layered
from ._placement import without_autocast
from .kernels import attend
from .weights import Weight, operators_of


class TokenTransformer(Layered[Weight]):
    """X ← X + (H(W_q X, W_k X) M (W_v X)ᵀ)ᵀ. `query` and `key` default to the identity."""

    def _assemble(self) -> None:
        if not isinstance(self.value, Weight):
            raise TypeError("Tokens have no blocks, so give W_v as one weight, such as a Scalar.")
        super()._assemble()
        if self.input_grid != self.grid:
            raise ValueError("Tokens lie in one space, so give the attention no input_grid.")

    def forward(self, tokens: Tensor, mask: ArrayLike | Tensor | None = None) -> Tensor:
        """The tokens (..., n, *shape) after the last layer.

        `mask` is M's diagonal: a factor for the value that each token sends. The default is 1.
        """
        _validate.fields(self.grid, "tokens", tokens)
        n = tokens.shape[self.grid.stack_axis]
        sends = tokens.new_ones(n) if mask is None else torch.as_tensor(mask, dtype=tokens.dtype)
        if sends.shape != (n,):
            raise ValueError(f"mask takes one number for each of {n} tokens; got {sends.shape}.")
        _validate.finite("mask", sends)
        sends = sends.to(tokens).reshape(n, *[1] * len(self.grid.shape))
        weights = (operators_of(w, self.depth, tokens) for w in (self.query, self.key, self.value))
        with without_autocast(tokens):
            for w_q, w_k, w_v in zip(*weights, strict=True):
                values = sends * w_v(tokens)
                tokens = tokens + attend(self.attention, w_q(tokens), w_k(tokens), values)
        _validate.warn_of_overflow(tokens, "The tokens overflowed. Scale them or W_v down.")
        return tokens
