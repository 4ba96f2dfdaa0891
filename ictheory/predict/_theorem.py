"""The real transformer on the user's data, and Thm 3.1's check of it."""

from dataclasses import replace

import numpy as np
import torch

from .. import reference
from ..harness.checks import Check
from ..harness.evidence import Evidence
from ..harness.ledger import Claim
from ..harness.options import Options
from ..harness.verdicts import Finding, verdict
from ..kernels import SeparableKernel
from ..theory.descent import window_bound
from ..transformer import ContinuumTransformer
from ._files import Array
from ._progress import spinning, tracked
from ._task import Windows

CHECKED_QUERIES = 100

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
    kernel: SeparableKernel,
    reference_kernel: SeparableKernel,
    windows: Windows,
    step: float,
    layers: int,
    options: Options,
) -> tuple[Array, Finding]:
    """The transformer's prediction for every query, and the finding about it."""
    # Far from the context both sides are zero, which shows nothing. So a context input, that of
    # the largest output, is also a query.
    count, n = windows.f.shape[:2]
    largest = np.abs(windows.u).reshape(count, n, -1).max(2).argmax(1)
    probe = windows.f[np.arange(count), largest][:, None]
    probed = replace(windows, query=np.concatenate([probe, windows.query], 1))
    steps = [step] * layers
    slots = _slots(kernel, probed, steps, options.device)

    def compare(evidence: Evidence) -> None:
        part = slice(CHECKED_QUERIES + 1)
        for w in tracked(range(count), "Checking Theorem 3.1"):
            window = probed.f[w], probed.u[w], probed.query[w, part]
            evidence.agree(
                slots[w, part],
                -reference.iterate(reference_kernel, *window, step, layers),
                window_bound(reference_kernel, *window, steps),
                case={"window": w, "queries": len(window[2]), "layers": layers},
            )

    name = f"The transformer agrees with the reference after {layers:,} layers."
    result = Check(CLAIM.id, "support", "numerical", name, compare).run(options)
    finding = Finding(CLAIM, verdict(CLAIM, [result]), [result])
    return -slots[:, 1:].reshape(-1, *kernel.grid.shape), finding


def _slots(kernel: SeparableKernel, windows: Windows, steps: list[float], device: str) -> Array:
    model = ContinuumTransformer.gradient_descent(kernel, steps).to(device)
    stacks = (torch.from_numpy(s).to(device) for s in (windows.f, windows.u, windows.query))
    # `states` would allow a bar, but takes the context out of Fourier space at every layer.
    with spinning(f"Running {len(steps):,} layers"):
        return np.asarray(-model(*stacks).cpu().numpy())
