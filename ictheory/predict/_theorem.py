"""The real transformer on the user's data, and Thm 3.1's check of it."""

import numpy as np
import torch
from torch import Tensor

from ..harness.evidence import Evidence
from ..harness.observing import observe
from ..harness.progress import progress, tracked
from ..kernels import SeparableKernel
from ..kx import _BuiltIn
from ..points import Points
from ..report.claims import Claim, Result
from ..report.verdicts import Finding, verdict
from ..space import Space
from ..theory.descent import descent_gap
from ..transformer import ContinuumTransformer
from ._context import PairTables
from ._settings import PredictionSettings
from ._solve import QUERIES_AT_ONCE
from .data import Array, WindowArrays

CHECKED_QUERIES = 100
CHECK_LAYERS, CHECK_PAIRS = 50, 100
"""The size of a transformer that is run for the check alone."""

CLAIM = Claim(
    id="data-thm-3.1",
    place="Theorem 3.1",
    title="On this data, each layer is one step of gradient descent",
    statement=(
        "With the chosen kernel and step, the transformer's slot after $m$ layers is minus the "
        "prediction of $m$ steps of operator gradient descent, which the reference solver "
        "computes on its own. This verdict is about this run, and not about the paper."
    ),
    formula=r"[Z_m]_{2,n+1} = -O_m f",
)


def run_and_check(
    kernel: SeparableKernel, windows: WindowArrays, step: float, settings: PredictionSettings
) -> tuple[Array | None, Finding]:
    """With `--layers`, the transformer's prediction for every query. And the finding about it."""
    f, u, query = windows.f, windows.u, windows.query
    steps, every = [step] * (settings.layers or CHECK_LAYERS), np.arange(len(f))[:, None]
    largest = np.argsort(-np.abs(u).reshape(*u.shape[:2], -1).max(2), 1)
    # Far from the context both sides are zero, which shows nothing. So a context input, that of
    # the largest output, is also a query.
    probe = f[every, largest[:, :1]]
    if not settings.layers:
        kept = np.sort(largest[:, :CHECK_PAIRS], 1)
        f, u, query = f[every, kept], u[every, kept], query[:, :CHECKED_QUERIES]
    output, checked = np.empty((*query.shape[:2], *kernel.grid.shape)), slice(CHECKED_QUERIES + 1)
    n, gaps = f.shape[1], []
    # Each batch runs the context through the layers again, so it is no smaller than the context.
    for start in range(0, query.shape[1], size := max(n, QUERIES_AT_ONCE)):
        asked = np.concatenate([probe, query[:, start : start + size]], 1)
        with progress(f"Running {len(steps):,} layers on the queries from {start:,}"):
            tabulated, labels = _tabulate(kernel, f, asked)
            stacks = labels[:, :n], u, labels[:, n:]
            model = ContinuumTransformer.gradient_descent(tabulated, steps).to(settings.device)
            found = model(*(torch.from_numpy(s).to(settings.device) for s in stacks)).cpu().numpy()
        output[:, start : start + size] = found[:, 1:]
        for w in tracked(range(len(f)), "Checking Theorem 3.1") if start == 0 else ():
            window = labels[w, :n], u[w], labels[w, n:][checked]
            gaps.append(descent_gap(tabulated, *window, steps, found[w, checked]))

    def compare(evidence: Evidence) -> None:
        for w, gap in enumerate(gaps):
            gap.judge(evidence, case={"window": w, "pairs": n, "layers": len(steps)})

    name = f"The transformer agrees with the reference after {len(steps):,} layers."
    result = observe(compare, Result(name, "support", "numerical", "not-run"), settings.options())
    fields = output.reshape(-1, *kernel.grid.shape) if settings.layers else None
    return fields, Finding(CLAIM, verdict(CLAIM, [result]), [result])


def _tabulate(kernel: SeparableKernel, f: Array, query: Array) -> tuple[SeparableKernel, Array]:
    """The same kernel on labels (window, row), which stand for the inputs and then the queries.

    The inputs enter only through k_x, and on a fine grid measuring it is most of the work.
    """
    assert isinstance(kernel.kx, _BuiltIn)
    rows, keys = np.concatenate([f, query], 1), slice(f.shape[1] + CHECKED_QUERIES + 1)
    tables = np.stack([PairTables(kernel.input_grid, x, x[keys]).of(kernel.kx) for x in rows])

    def look_up(grid: Space, a: Tensor, b: Tensor) -> Tensor:
        row, column = a.long(), b.long()[..., None, :, 1]
        return torch.from_numpy(tables).to(a.device)[row[..., :1], row[..., 1:], column]

    labels = np.stack([*np.indices(rows.shape[:2], float)], -1)
    return SeparableKernel(kernel.grid, look_up, kernel.ky, Points(2)), labels
