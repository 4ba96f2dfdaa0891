"""One audit: run the model, probe it, fit every candidate, and gather the results."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import chain
from typing import Any

import numpy as np
import torch

from .. import kx
from ..harness.progress import progress
from ..report.exhibits import plain
from ..weights import Weight
from . import _fitting, _gd_plus, _grading, _learned, _probes, _widths
from ._choice import Score, choose
from ._fitting import ROUNDING, PathFit, best
from ._layers import layer_results
from ._lone_pair import lone_pairs
from ._matrices import LinearLayers, read_layers
from ._observed import Observed, observe, squares
from ._other_kernel import AVERAGES, FIRST_KERNEL, preconditioned
from ._problem import factor, problems
from ._task import AuditedTask

CANDIDATES = (
    "blup",
    "descent",
    "conjugate-gradient",
    "newton",
    "momentum",
    "preconditioned",
    "gd++",
)
"""The simplest comes first."""

FLEXIBLE = ("preconditioned", "gd++")

FEWEST_WINDOWS = 8

BUDGET = 16, 2**20
"""Windows are added up to this multiple of those asked for, or until they hold this many values."""

GRADED_VALUES = 768
"""A model that is not named is graded on at least this many values of its output."""


def study(task: AuditedTask, count: int, seed: int) -> dict[str, Any]:
    """The `results` of report.json."""
    if count < FEWEST_WINDOWS:
        raise ValueError(f"An audit needs {FEWEST_WINDOWS} windows or more; got {count}.")
    rng = np.random.default_rng(seed)
    windows, whole = observe(task, count, rng)
    if all(np.array_equal(window.u, windows[0].u) for window in windows):
        raise ValueError("window(rng) gave the same outputs every time. Draw them from rng.")
    if not any(squares(window.truth, 0) for window in windows):
        raise ValueError("window(rng) gave a truth of zero every time. Give the query's output.")
    # A wrong candidate may overflow.
    with np.errstate(all="ignore"), torch.inference_mode(False):
        if not any(factor(task.kernel, window)[0].any() for window in windows):
            raise ValueError(
                "The BLUP is zero on every window, so there is nothing to learn from the context. "
                "Look at the width of KERNEL, and at the amplitude of the windows."
            )
        return dict(plain(_results(Observed(task, windows, whole), rng)))


def _results(seen: Observed, rng: np.random.Generator) -> dict[str, Any]:
    task, count = seen.task, len(seen.windows)
    largest = max(seen.paths[0].size, *(max(f.size, u.size) for f, u, *_ in seen.windows))
    budget = max(count, min(BUDGET[0] * count, BUDGET[1] // largest))
    with progress("Probing the model"):
        inquiry = Inquiry(seen)
    scores: dict[str, Score] = {}
    doubtful = list(CANDIDATES)
    while True:
        # One fit can take most of the time, so a percentage of the candidates would stand still.
        for number, name in enumerate(doubtful, 1):
            label = f"Fitting candidate {number} of {len(doubtful)} on {len(seen.windows)} windows"
            with progress(label):
                scores[name] = Score(inquiry.fit(name, scores), seen.sizes)
        chosen, doubtful = choose(scores, noise := seen.noise.mean())
        if not doubtful or len(seen.windows) >= budget:
            break
        # Each round refits, so a small last round is not worth its cost.
        count = 4 * count if 8 * count <= budget else budget
        inquiry.take(seen := seen.extended(count, rng))

    fit = scores[chosen["algorithm"]].fit if chosen["algorithm"] in scores else None
    found = fit.parameters if fit else {}
    steps = found["steps"] if chosen["algorithm"] == "descent" else None
    least = 0 if fit else min(budget, GRADED_VALUES // task.grid.size)
    enough = seen.extended(least, rng) if least > len(seen.windows) else seen
    with progress("Reading what the layers have learned"):
        finest = scores["preconditioned"].fit if chosen["refined"] else fit
        learned = inquiry.learned(chosen["algorithm"], finest) if finest else {}
    layers, enough, worth = layer_results(enough, budget, rng)
    graded = None if fit else problems(enough, task.kernel, probe=False)["K̂"]
    return chosen | {
        "steps": None if steps is None else [0.0] * seen.skipped + list(steps),
        "widths": found.get("widths", {}),
        **learned,
        "noise": noise,
        "linear": inquiry.linear,
        "nonlinearity": inquiry.nonlinearity.max(),
        "condition": inquiry.problems["K̂"].condition(),
        "skipped_layers": seen.skipped,
        **layers,
        "grading": graded and _grading.grade(graded, worth),
        "windows": len(seen.windows),
        "budget": budget,
        "pairs": sorted({len(window.f) for window in seen.windows}),
        "calls": task.calls,
    }


class Inquiry:
    """The experiments on the model, which are made once, and the fits to the windows so far."""

    def __init__(self, seen: Observed) -> None:
        self.take(seen)
        self.nonlinearity, its_noise = _probes.nonlinearity(seen)
        noise = np.maximum(seen.noise, its_noise)
        self.linear = bool((self.nonlinearity < [*map(_probes.tolerance, noise)]).all())
        self.bends = bool((self.nonlinearity > ROUNDING + 4 * noise).any())
        self.spread = _probes.row_sum_spread(lambda *window: seen.run(*window)[0], seen.windows)
        own = _probes.row_sum_spread(seen.task.attend, seen.windows)
        self.averages = self.spread < min(_probes.tolerance(seen.noise[0]), own / 10)

    def take(self, seen: Observed) -> None:
        self.seen, self.problems = seen, problems(seen, seen.task.kernel)
        self._plain_gd_plus = cache(lambda: best(_gd_plus.plain(seen), seen.noise.mean()))

    @cached_property
    def matrices(self) -> LinearLayers | None:
        return read_layers(self.seen, self.bends)

    def fit(self, name: str, earlier: Mapping[str, Score]) -> PathFit:
        seen, every, own = self.seen, self.problems, self.problems["K̂"]
        noise = float(seen.noise.mean())
        simpler = [earlier[other] for other in CANDIDATES[: CANDIDATES.index(name)]]
        # Nothing can be clearly better than a fit that is exact, so no matrices are read for it.
        wanted = name not in FLEXIBLE or all(
            each.high > 1.5 * noise + ROUNDING
            for each in (*simpler, Score(self._plain_gd_plus(), seen.sizes))
        )

        def other_kernel() -> Iterator[PathFit]:
            matrices = self.matrices if wanted else None
            yield preconditioned(seen, matrices, self.nonlinearity[0], self.spread, wanted)

        def gd_plus() -> Iterator[PathFit]:
            yield self._plain_gd_plus()
            if wanted and self.matrices:
                yield from _gd_plus.with_matrices(seen, self.matrices, self.bends)

        forms: dict[str, Callable[[], Iterator[PathFit]]] = {
            "blup": lambda: _fitting.blup(every),
            "descent": lambda: chain(_fitting.descent(own), _widths.descent(seen)),
            "conjugate-gradient": lambda: _fitting.conjugate_gradient(every),
            "newton": lambda: _fitting.newton(every),
            "momentum": lambda: _fitting.momentum(own),
            "preconditioned": other_kernel,
            "gd++": gd_plus,
        }
        fit = best(forms[name](), noise)
        if not wanted and fit.form and fit.loss > 1.5 * noise + ROUNDING:
            fit = replace(fit, form=f"{fit.form} (no richer form was needed)")
        if not seen.whole.any():
            return replace(fit, objection="the model predicts zero")
        if self.averages and name in ("descent", "momentum", "gd++"):
            return replace(fit, objection=AVERAGES)
        return fit

    def learned(self, name: str, fit: PathFit) -> dict[str, Any]:
        """The named candidate's operators, where they can be read."""
        seen, key, found = self.seen, "preconditioners", {}
        weight: Weight | None = None
        if not fit.flexible:
            if name in ("descent", "gd++") and isinstance(
                getattr(seen.task.kernel, "kx", None), kx.Linear
            ):
                weight = _learned.multiples_of_identity(
                    seen.task.input_grid, fit.parameters["steps"]
                )
                return _learned.described(seen, weight, key)
            return {}
        if fit.parameters.get("linear_attention") and self.matrices:
            weight, found = self.matrices.keys, _learned.output_symbols(seen, self.matrices)
        elif fit.form == FIRST_KERNEL and (first := read_layers(seen, self.bends, anchored=True)):
            weight = _learned.scaled(first, fit.parameters["relative_steps"])
        else:
            weight, key = lone_pairs(seen)[0].query_key_products(), "query_key_products"
        if weight is None:
            return {}
        found["learned"] = "A" if key == "preconditioners" else "W_q* W_k"
        found["cosines"] = _learned.cosines(seen, weight)
        return found | _learned.described(seen, weight, key)
