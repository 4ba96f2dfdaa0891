"""Least squares with many parameters, by the method of Levenberg and Marquardt."""

from collections.abc import Callable

import torch
from torch import Tensor

from ._fitting import ROUNDING

MOST_ITERATIONS = 30


def marquardt(gaps: Callable[[Tensor], Tensor], start: Tensor) -> tuple[Tensor, float]:
    """The parameters, and the sum of the squared gaps.

    `gaps` gives (windows, k) from parameters (windows or 1, p). With a copy of them for each
    window, k backward passes give the whole Jacobian.
    """
    found, left, damping = start, gaps(start[None]), 1e-3
    loss = float(left.square().sum())
    for _ in range(MOST_ITERATIONS):
        if not ROUNDING / 1000 < loss < torch.inf:
            break
        with torch.enable_grad():
            copies = found.repeat(len(left), 1).requires_grad_()
            sums = gaps(copies).sum(0)
            slopes = torch.cat([torch.autograd.grad(s, copies, retain_graph=True)[0] for s in sums])
        gram, downhill = slopes.T @ slopes, -slopes.T @ left.T.ravel()
        scale, before = torch.diag(gram.diagonal() + 1e-9 * gram.diagonal().mean()), loss
        while loss == before and damping < 1e6:
            root, _ = torch.linalg.cholesky_ex(gram + damping * scale)
            trial = found + torch.cholesky_solve(downhill[:, None], root)[:, 0]
            if (reached := float((gap := gaps(trial[None])).square().sum())) < loss:
                found, left, loss, damping = trial, gap, reached, damping / 10
            else:
                damping *= 10
        if loss > 0.97 * before:
            break
    return found, loss
