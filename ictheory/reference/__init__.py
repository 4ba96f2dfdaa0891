"""The dense reference solver, in NumPy and SciPy. It shares only the kernels with the transformer.

Each function takes a window, as arrays or tensors, and works in float64. `method` says how
the Gram operator K̂ is formed: "modes" builds the n×n block of every Fourier mode (sums of
separable kernels), "dense" the whole matrix in physical space (any kernel), and "auto" the
cheapest that applies, which for one separable kernel is a single block that all modes share.
"""

from ._solvers import (
    blup,
    descent_path,
    gradient_descent,
    iterate,
    max_step,
    posterior_variance,
    spectrum,
)

__all__ = [
    "blup",
    "descent_path",
    "gradient_descent",
    "iterate",
    "max_step",
    "posterior_variance",
    "spectrum",
]
