"""Faster equals of Eq. 7, and the one function that chooses among them."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.compiler import is_compiling

from .._placement import is_traced
from ..kernels import Attention, SeparableKernel, separable_terms
from ..kx import Linear, _BuiltIn
from ..weights import BlockValue, Multiplier, Scalar, Weight, operators_of
from .modes import live_modes
from .multiplied_pairs import MultipliedPairs, linear_tables
from .spectral import SpectralLayers, TiledLayers, scaled_tables
from .transposed import CommutingLayers, TransposedLayers, masked

__all__ = ["SpectralLayers", "tuned_layers"]


def tuned_layers(
    attention: Attention,
    value: BlockValue,
    w_q: Weight | None,
    w_k: Weight | None,
    f: Tensor,
    u: Tensor,
    query: Tensor,
) -> SpectralLayers | None:
    """The layers mode by mode, if κ is a sum of separable kernels and W_v = diag(0, r_ℓ I)."""
    terms, scalar = separable_terms(attention), dict(value.items()).get("uu")
    if not terms or len(value) > 1 or not isinstance(scalar, Scalar):
        return None
    inputs, steps = terms[0].input_grid, scalar.values.to(f)
    x, n = torch.cat([f, query], inputs.stack_axis), f.shape[inputs.stack_axis]
    x, q = x.reshape(-1, *x.shape[inputs.stack_axis :]), query.shape[inputs.stack_axis]

    live = live_modes(tuple(terms), u.device, u.dtype)
    transposed = len(terms) == 1 and not is_compiling() and live.share_symbols(n, q)

    if w_q is None and w_k is None:  # Every layer has the same table of k_x.
        fixed = [term.weights(x, x[:, :n]) for term in terms]
        if transposed:
            return CommutingLayers(live, fixed[0], steps, u, q)
        if f.is_cpu and len(terms) == 1 and not any(map(is_traced, (*fixed, u, steps))):
            return TiledLayers(live, fixed[0], steps, u, q)
        return SpectralLayers(live, [scaled_tables(table, steps) for table in fixed], u, q)

    def tables(term: SeparableKernel) -> Iterable[Tensor]:
        if isinstance(w_q, Multiplier) and isinstance(w_k, Multiplier):
            values = w_q.values.to(x), w_k.values.to(x)
            # In a shallow model the pairs cost more than they save.
            if isinstance(term.kx, _BuiltIn) and len(steps) >= n:
                pairs = MultipliedPairs(inputs, x, n, *values)
                return (steps[:, None, None] * term.kx._formula(pairs)).transpose(0, 1).contiguous()
            if type(term.kx) is Linear:
                return linear_tables(inputs, x, n, *values, steps)
        layers = zip(steps, *(operators_of(w, len(steps), x) for w in (w_q, w_k)), strict=True)
        return (r * term.weights(queries(x), keys(x[:, :n])) for r, queries, keys in layers)

    match [tables(term) for term in terms]:
        case [Tensor() as whole] if transposed:
            return TransposedLayers(live, whole, reversed(masked(whole).unbind()), u, q)
        case by_term:
            return SpectralLayers(live, by_term, u, q)
