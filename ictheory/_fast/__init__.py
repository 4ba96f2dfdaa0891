"""Faster equals of Eq. 7, and the one function that chooses among them."""

from collections.abc import Iterable

import torch
from torch import Tensor
from torch.autograd.forward_ad import unpack_dual
from torch.compiler import is_compiling

from ..kernels import Attention, SeparableKernel, separable_terms
from ..kx import _BuiltIn
from ..weights import BlockValue, Multiplier, Scalar, Weight, operators_of
from .multiplied_pairs import MultipliedPairs
from .spectral import SpectralLayers, TiledLayers, TransposedLayers, scaled_tables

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

    if w_q is None and w_k is None:  # Every layer has the same table of k_x.
        fixed = [term.weights(x, x[:, :n]) for term in terms]
        if f.is_cpu and len(terms) == 1 and not any(map(_is_traced, (*fixed, u, steps))):
            return TiledLayers(terms[0], fixed[0], steps, u, q)
        return SpectralLayers(terms, [scaled_tables(table, steps) for table in fixed], u, q)

    def tables(term: SeparableKernel) -> Iterable[Tensor]:
        if (
            isinstance(term.kx, _BuiltIn)
            and isinstance(w_q, Multiplier)
            and isinstance(w_k, Multiplier)
            and len(steps) >= n  # In a shallow model the pairs cost more than they save.
        ):
            pairs = MultipliedPairs(inputs, x, n, w_q.values.to(x), w_k.values.to(x))
            return (steps[:, None, None] * term.kx._formula(pairs)).transpose(0, 1).contiguous()
        layers = zip(steps, *(operators_of(w, len(steps), x) for w in (w_q, w_k)), strict=True)
        return (r * term.weights(queries(x), keys(x[:, :n])) for r, queries, keys in layers)

    match [tables(term) for term in terms]:
        case [Tensor() as whole] if not is_compiling() and _has_few_symbols(terms[0], q):
            return TransposedLayers(terms[0], whole, u, q)
        case by_term:
            return SpectralLayers(terms, by_term, u, q)


def _has_few_symbols(term: SeparableKernel, queries: int) -> bool:
    return queries * len(term.symbol.unique()) < term.grid.size


def _is_traced(tensor: Tensor) -> bool:
    """Whether a compiled graph, a `vmap` or a derivative in either mode depends on this tensor."""
    if is_compiling() or torch.func.debug_unwrap(tensor) is not tensor:
        return True
    reverse = torch.is_grad_enabled() and tensor.requires_grad
    return reverse or unpack_dual(tensor).tangent is not None
