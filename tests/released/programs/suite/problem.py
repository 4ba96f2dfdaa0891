import numpy as np
from hypothesis import strategies as st

seeds = st.integers(0, 2**32 - 1)


def draw(seed):
    """A, b and a starting point."""
    rng = np.random.default_rng(seed)
    return rng.normal(size=(6, 3)), rng.normal(size=6), rng.normal(size=3)


def loss(A, b, x):
    return np.sum((A @ x - b) ** 2) / 2


def gradient(A, b, x):
    return A.T @ (A @ x - b)


def descend(A, b, x, rate, steps):
    for _ in range(steps):
        x = x - rate * gradient(A, b, x)
    return x
