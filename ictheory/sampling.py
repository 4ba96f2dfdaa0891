"""Random inputs (Eq. 14), random operators (§5.1) and κ-Gaussian outputs (Def 3.2).

Every draw takes a seed or a CPU `torch.Generator`, and is made in float64 on the CPU, so that one
seed gives one answer whatever device the result is moved to.
"""

import math
from collections.abc import Callable

import torch
from torch import Tensor

from . import _validate
from ._modules import placed
from ._placement import default_device, on_cpu
from ._rank import rounding_level
from .kernels import OperatorKernel, SeparableKernel, input_grid_of, separable_terms
from .points import Points
from .space import Space

__all__ = ["field_covariance", "gaussian_outputs", "random_fields", "random_operator"]

SeedLike = int | torch.Generator


@on_cpu
def field_covariance(
    grid: Space,
    *,
    gamma: float | None = None,
    beta: float = 1.0,
    alpha: float | None = None,
    constant_mode: bool = False,
) -> Tensor:
    """The symbol of α(-Δ + βI)^-γ. By default α makes E‖f‖² = 1 and the constant mode is zero.

    γ defaults to 4. Points have no Δ, so there it is 0, which is white noise.
    """
    _validate.positive("beta", beta)
    if alpha is not None:
        _validate.positive("alpha", alpha)
    if isinstance(grid, Points) and not gamma:
        levels, gamma = torch.ones(grid.shape, dtype=torch.float64), 0
    else:
        _validate.has_laplacian(grid, f"A covariance with gamma={gamma}", "gamma=0")
        levels, gamma = grid.minus_laplacian(), 4.0 if gamma is None else gamma
    symbol = (levels + beta).pow(-gamma)
    if not constant_mode:
        symbol[levels == 0] = 0
    if not 0 < symbol.sum() < math.inf:
        raise ValueError(f"gamma={gamma} leaves no finite variance on {grid}. Change one of them.")
    return symbol / symbol.sum() if alpha is None else alpha * symbol


@on_cpu
def random_fields(
    grid: Space, *batch: int, seed: SeedLike, covariance: Tensor | None = None
) -> Tensor:
    """Gaussian fields of shape (*batch, *shape), whose covariance has the given symbol."""
    covariance = field_covariance(grid) if covariance is None else covariance
    if covariance.shape != grid.shape:
        raise ValueError(
            f"The covariance must be a symbol of shape {grid.shape}, from field_covariance."
        )
    return grid.multiply(_root(covariance), _white_noise(grid, batch, _generator(seed)))


@on_cpu
def random_operator(
    kernel: OperatorKernel,
    *,
    seed: SeedLike,
    bases: int = 30,
    sigma: float = 1.0,
    covariance: Tensor | None = None,
) -> Callable[[Tensor], Tensor]:
    """§5.1's O = Σ_s α_s κ(·, φ_s) ψ_s, with α ~ N(0, σ²), as a function of a stack of fields.

    φ and ψ have the given covariance. If the outputs lie on another grid, ψ has the default one.
    """
    _validate.positive("bases", bases)
    _validate.positive("sigma", sigma)
    inputs, grid, generator = input_grid_of(kernel), kernel.grid, _generator(seed)
    phi, psi = random_fields(inputs, 2, bases, seed=generator, covariance=covariance)
    if grid != inputs:
        default = field_covariance(grid, constant_mode=max(grid.points) == 1)
        psi = random_fields(grid, bases, seed=generator, covariance=default)
    alpha = sigma * torch.randn(bases, 1, generator=generator, dtype=torch.float64)
    values = grid.unflatten(alpha * grid.flatten(psi))

    def operator(f: Tensor) -> Tensor:
        _validate.fields(inputs, "f", f)
        with default_device(f.device):
            near = placed(kernel, f.device, f.dtype)
            u = near.apply(f.reshape(-1, *inputs.shape), phi.to(f), values.to(f))
        return u.reshape(*f.shape[: inputs.axes[0]], *grid.shape)

    return operator


@on_cpu
@torch.no_grad()
def gaussian_outputs(kernel: OperatorKernel, f: Tensor, *batch: int, seed: SeedLike) -> Tensor:
    """Jointly Gaussian u with Cov(u_i, u_j) = κ(f_i, f_j), of shape (*batch, ..., n, *shape).

    Any batch axes of f, which is (..., n, *shape), hold windows that are drawn independently.
    """
    inputs, grid, generator = input_grid_of(kernel), kernel.grid, _generator(seed)
    _validate.fields(inputs, "f", f)
    kernel, x, counts = placed(kernel), f.cpu().double(), (*batch, *f.shape[: inputs.axes[0]])

    def separable(term: SeparableKernel) -> Tensor:
        smooth = grid.multiply(_root(term.symbol), _white_noise(grid, counts, generator))
        return grid.unflatten(_matrix_root(term.weights(x, x)) @ grid.flatten(smooth))

    if terms := separable_terms(kernel):
        return torch.stack([separable(term) for term in terms]).sum(0).to(f)
    windows = x.reshape(-1, *x.shape[inputs.stack_axis :])
    noise = grid.weighed(_white_noise(grid, counts, generator))
    noise = noise.reshape(-1, len(windows), counts[-1] * grid.size)
    draws = [noise[:, w] @ _matrix_root(kernel.matrix(one, one)) for w, one in enumerate(windows)]
    return grid.unweighed(torch.stack(draws, 1).reshape(*counts, *grid.shape)).to(f)


def _generator(seed: SeedLike) -> torch.Generator:
    return seed if isinstance(seed, torch.Generator) else torch.Generator().manual_seed(int(seed))


def _white_noise(grid: Space, batch: tuple[int, ...], generator: torch.Generator) -> Tensor:
    # Covariance I under <f, g> = mean(f g) means a variance of `size` in each weighed value.
    noise = torch.randn(*batch, *grid.shape, generator=generator, dtype=torch.float64)
    return grid.unweighed(noise * math.sqrt(grid.size))


def _root(eigenvalues: Tensor) -> Tensor:
    if not eigenvalues.min() >= -1e-8 * eigenvalues.max():
        raise ValueError(
            "The covariance is not positive, so it cannot be sampled. Check the kernel."
        )
    return eigenvalues.clamp(min=0).sqrt()


def _matrix_root(covariance: Tensor) -> Tensor:
    values, vectors = torch.linalg.eigh(covariance)
    # The root of an eigenvalue that is only rounding would give equal inputs unequal outputs.
    rank = values > torch.from_numpy(rounding_level(values.numpy()))
    root: Tensor = vectors * (_root(values) * rank)[..., None, :] @ vectors.mT
    return root
