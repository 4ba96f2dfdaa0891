"""The task's built-in k_x and k_y at the widths that the model's first layer shows."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import torch
from scipy.optimize import least_squares

from .. import kx, ky
from ..harness.user_code import Array
from ..kernels import SeparableKernel
from . import _fitting
from ._choice import limit
from ._fitting import FITTING, ROUNDING, PathFit
from ._modes import coordinates
from ._observed import Observed, squares
from ._problem import problems
from ._tokens import Tokens

WITH_WIDTH = (kx.RBF, kx.Laplacian, kx.GradientRBF, kx.Energy, ky.Gaussian, ky.Laplace)
NAMES = {"kx": "k_x", "ky": "k_y"}

REACH = np.log(100)
"""A width is sought within this logarithm of the task's."""

WINDOWS, QUERIES = 16, 4


def descent(seen: Observed) -> Iterator[PathFit]:
    """Descent's forms at those widths, if they are not the task's."""
    kernel = seen.task.kernel
    if not isinstance(kernel, SeparableKernel) or not (widths := _widths(seen, kernel)):
        return
    other = SeparableKernel(kernel.grid, **_parts(kernel, widths), input_grid=kernel.input_grid)
    changes = " and ".join(
        f"{NAMES[name]} of width {width:.4g} (the task's is {getattr(kernel, name).sigma:.4g})"
        for name, width in widths.items()
    )
    for fit in _fitting.descent(problems(seen, other)["K̂"]):
        form = f"{fit.form}, in {changes}"
        yield replace(fit, form=form, parameters=fit.parameters | {"widths": widths})


def _parts(kernel: SeparableKernel, widths: dict[str, float]) -> dict[str, Any]:
    parts: dict[str, Any] = {"kx": kernel.kx, "ky": kernel.ky}
    return parts | {name: type(parts[name])(width) for name, width in widths.items()}


def _widths(seen: Observed, kernel: SeparableKernel) -> dict[str, float]:
    own = {n: p.sigma for n, p in _parts(kernel, {}).items() if type(p) in WITH_WIDTH}
    if not own:
        return {}
    windows = seen.windows[FITTING][:WINDOWS]
    queries = np.stack([window.query for window in seen.windows[FITTING][:QUERIES]])
    first = np.stack([seen.ask(window.f, window.u, queries)[:, 0] for window in windows])
    first = coordinates(kernel.grid, first).reshape(len(windows), -1)
    first /= np.sqrt(squares(first, 1) * len(first))[:, None]
    z = Tokens.of(windows)
    keys = kernel.input_grid.unflatten(z.x[:, :-1])
    values = coordinates(kernel.grid, kernel.grid.unflatten(z.y[:, :-1]).numpy())

    def gaps(widths: dict[str, float]) -> Array:
        """Each window has its own step, since that may depend on the context."""
        parts = _parts(kernel, widths)
        with torch.no_grad():  # A k_x of the user's own may not take a batch of windows.
            rows = torch.from_numpy(queries)
            tables = [parts["kx"](kernel.input_grid, rows, each) for each in keys]
        symbol = parts["ky"](kernel.grid).cpu() if "ky" in widths else kernel.symbol
        smooth = (values * symbol.numpy()).reshape(*values.shape[:2], -1)
        layer = (torch.stack(tables).numpy() @ smooth).reshape(first.shape)
        steps = np.nan_to_num((layer * first).sum(1) / squares(layer, 1), posinf=0, neginf=0)
        return np.asarray(np.nan_to_num(first - steps[:, None] * layer).ravel())

    def fitted(names: tuple[str, ...]) -> dict[str, float]:
        def at(logs: Array) -> dict[str, float]:
            return {n: own[n] * float(np.exp(x)) for n, x in zip(names, logs, strict=True)}

        logs = np.zeros(len(names))
        for axis in np.eye(len(names)):
            tried = [logs + shift * axis for shift in np.linspace(-0.8, 0.8, 9) * REACH]
            logs = min(tried, key=lambda logs: float(squares(gaps(at(logs)), 0)))

        # SciPy's first step is as long as its start, so that must not be near zero.
        def shifted(x: Array) -> Array:
            return gaps(at(x - 1))

        return at(least_squares(shifted, logs + 1, bounds=(1 - REACH, 1 + REACH), gtol=1e-14).x - 1)

    found: list[dict[str, float]] = [{}]
    losses = [float(squares(gaps({}), 0))]
    for names in (names for count in (1, 2) for names in combinations(own, count)):
        if min(losses) > 2 * seen.noise[0] + ROUNDING:
            found.append(fitted(names))
            losses.append(float(squares(gaps(found[-1]), 0)))
    good = min(2 * min(losses) + ROUNDING, limit(seen.noise[0]))
    return next((widths for widths, loss in zip(found, losses, strict=True) if loss <= good), {})
