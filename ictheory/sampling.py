"""Random inputs (Eq. 14), random operators (§5.1) and κ-Gaussian outputs (Def 3.2).

Every draw takes a seed or a CPU `torch.Generator`, and is made in float64 on the CPU, so that one
seed gives one answer whatever device the result is moved to.
"""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from . import _validate
from .kernels import OperatorKernel, separable_terms
from .torus import Torus

__all__ = ["field_covariance", "gaussian_outputs", "random_fields", "random_operator"]

Seed = int | torch.Generator


def field_covariance(
    grid: Torus,
    *,
    gamma: float = 4.0,
    beta: float = 1.0,
    alpha: float | None = None,
    constant_mode: bool = False,
) -> Tensor:
    """The symbol of α(-Δ + βI)^-γ. By default α makes E‖f‖² = 1 and the constant mode is zero."""
    _validate.positive("beta", beta)
    if alpha is not None:
        _validate.positive("alpha", alpha)
    symbol = (grid.minus_laplacian() + beta).pow(-gamma)
    if not constant_mode:
        symbol.view(-1)[0] = 0
    if not 0 < symbol.sum() < math.inf:
        raise ValueError(f"gamma={gamma} leaves no finite variance on {grid}. Change one of them.")
    return symbol / symbol.sum() if alpha is None else alpha * symbol


def random_fields(grid: Torus, *batch: int, seed: Seed, covariance: Tensor | None = None) -> Tensor:
    """Gaussian fields of shape (*batch, *shape), whose covariance has the given symbol."""
    covariance = field_covariance(grid) if covariance is None else covariance
    if covariance.shape != grid.shape:
        raise ValueError(
            f"The covariance must be a symbol of shape {grid.shape}, from field_covariance."
        )
    return grid.multiply(_root(covariance), _white_noise(grid, batch, _generator(seed)))


def random_operator(
    kernel: OperatorKernel,
    *,
    seed: Seed,
    bases: int = 30,
    sigma: float = 1.0,
    covariance: Tensor | None = None,
) -> Callable[[Tensor], Tensor]:
    """§5.1's O = Σ_s α_s κ(·, φ_s) ψ_s, with α ~ N(0, σ²), as a function of a stack of fields."""
    _validate.positive("bases", bases)
    _validate.positive("sigma", sigma)
    grid, generator = kernel.grid, _generator(seed)
    phi, psi = random_fields(grid, 2, bases, seed=generator, covariance=covariance)
    alpha = sigma * torch.randn(bases, 1, generator=generator, dtype=torch.float64)
    values = grid.unflatten(alpha * grid.flatten(psi))

    def operator(f: Tensor) -> Tensor:
        _validate.fields(grid, "f", f)
        return kernel.apply(f.reshape(-1, *grid.shape), phi.to(f), values.to(f)).reshape(f.shape)

    return operator


def gaussian_outputs(kernel: OperatorKernel, f: Tensor, *batch: int, seed: Seed) -> Tensor:
    """Jointly Gaussian u with Cov(u_i, u_j) = κ(f_i, f_j), of shape (*batch, n, *shape)."""
    grid, generator = kernel.grid, _generator(seed)
    _validate.fields(grid, "f", f)
    if f.ndim != len(grid.shape) + 1:
        raise ValueError("f must be one stack of fields, (n, *shape). Loop over its batch axes.")
    inputs = f.detach().cpu().double()

    def noise() -> Tensor:
        return _white_noise(grid, (*batch, len(f)), generator)

    if terms := separable_terms(kernel):
        draws = [
            _matrix_root(term.weights(inputs, inputs))
            @ grid.flatten(grid.multiply(_root(term.symbol), noise()))
            for term in terms
        ]
        return grid.unflatten(torch.stack(draws).sum(0)).to(f)
    root = _matrix_root(kernel.matrix(inputs, inputs))
    return (noise().reshape(*batch, -1) @ root).reshape(*batch, *f.shape).to(f)


def _generator(seed: Seed) -> torch.Generator:
    return seed if isinstance(seed, torch.Generator) else torch.Generator().manual_seed(int(seed))


def _white_noise(grid: Torus, batch: tuple[int, ...], generator: torch.Generator) -> Tensor:
    # Covariance I under <f, g> = mean(f g) means a variance of `size` at each point.
    noise = torch.randn(*batch, *grid.shape, generator=generator, dtype=torch.float64)
    return noise * math.sqrt(grid.size)


def _root(eigenvalues: Tensor) -> Tensor:
    if not eigenvalues.min() >= -1e-8 * eigenvalues.max():
        raise ValueError(
            "The covariance is not positive, so it cannot be sampled. Check the kernel."
        )
    return eigenvalues.clamp(min=0).sqrt()


def _matrix_root(covariance: Tensor) -> Tensor:
    values, vectors = torch.linalg.eigh(covariance)
    # The root of an eigenvalue that is only rounding would give equal inputs unequal outputs.
    rank = values > len(values) * torch.finfo(values.dtype).eps * values.max()
    root: Tensor = vectors * (_root(values) * rank) @ vectors.T
    return root
