"""The rule that says which eigenvalues of a symmetric matrix are only rounding error."""

import numpy as np
from numpy.typing import NDArray


def rounding_level(eigenvalues: NDArray[np.float64], axis: int = -1) -> NDArray[np.float64]:
    """n · eps · max|λ| along `axis`, which is kept. An eigenvalue no larger than this is zero."""
    largest = np.abs(eigenvalues).max(axis, keepdims=True)
    return np.asarray(eigenvalues.shape[axis] * np.finfo(float).eps * largest)
