"""A kernel from your own k_x and k_y. `ictheory check examples/custom_kernel.py` passes."""

import ictheory as ict


def cauchy(grid, f, g):
    """1 / (1 + ‖f - g‖²), for every pair of two stacks of fields."""
    gaps = grid.flatten(f)[..., :, None, :] - grid.flatten(g)[..., None, :, :]
    return 1 / (1 + gaps.square().mean(-1))


def screened_poisson(grid):
    """The symbol of (1 - Δ/100)⁻¹."""
    return 1 / (1 + grid.minus_laplacian() / 100)


KERNEL = ict.SeparableKernel(ict.Torus(16, 16), cauchy, screened_poisson)
