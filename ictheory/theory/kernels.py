"""The four kernels of the paper's experiments."""

from .. import kx, ky
from ..kernels import SeparableKernel
from ..space import Space


def paper_kernel(name: str, grid: Space) -> SeparableKernel:
    """The k_x of this name in `kx.PAPER`, with the k_y that Appendix I pairs it with."""
    on_inputs = kx.PAPER[name]()
    gaussian = isinstance(on_inputs, kx.Linear | kx.Laplacian)
    return SeparableKernel(grid, on_inputs, ky.Gaussian() if gaussian else ky.Laplace())
