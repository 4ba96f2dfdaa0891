"""Stacks of fields, arranged as windows of the transformer."""

from dataclasses import dataclass

import numpy as np

from ._axes import Stack, require_alike
from ._files import Array

EVERY = slice(None)
HELD_OUT_SHARE = 0.2


@dataclass(frozen=True)
class Windows:
    """Contexts (windows, n, *shape) and queries (windows, q, *shape), with no true answer."""

    f: Array
    u: Array
    query: Array


@dataclass(frozen=True)
class Task:
    """The kernel is chosen on `tuning`. `truth` has one field for each query of each window."""

    windows: Windows
    tuning: Windows
    truth: Array | None
    stacks: dict[str, Stack]
    held_out: list[int] | None = None

    @property
    def rollout(self) -> bool:
        return "trajectories" in self.stacks

    def describe(self) -> list[str]:
        """How the arrays were read, and what was made of them."""
        count, n, *shape = self.windows.f.shape
        if self.rollout:
            parts = f"{count} windows of {n} consecutive pairs, each to predict its last frame"
        else:
            source = "" if self.held_out is None else " (held out at random)"
            parts = f"{n} in the context and {self.windows.query.shape[1]} to predict{source}"
        lines = [f"{role.capitalize()}: {stack}." for role, stack in self.stacks.items()]
        return [*lines, f"Samples: {parts}, on a grid of {' × '.join(map(str, shape))} points."]


def pairs_task(
    inputs: Stack,
    outputs: Stack,
    query: Stack | None,
    truth: Stack | None,
    seed: int,
    samples: slice = EVERY,
    query_samples: slice = EVERY,
) -> Task:
    """One window. With no query, a random part of the pairs takes its place."""
    stacks = {"inputs": inputs, "outputs": outputs}
    require_alike(inputs, outputs, paired=True)
    if query:
        require_alike(inputs, query, paired=False)
        stacks["query inputs"] = query
        if truth:
            require_alike(query, truth, paired=True)
            stacks["query outputs"] = truth
    f, u = inputs.read(samples), outputs.read(samples)
    if query:
        windows = Windows(f[None], u[None], query.read(query_samples)[None])
        return Task(windows, windows, truth.read(query_samples) if truth else None, stacks)
    if len(f) < 2:
        raise inputs.error("gives one sample, so none can be held out. Give more, or a --query.")
    held = np.random.default_rng(seed).permutation(len(f)) < max(1, round(HELD_OUT_SHARE * len(f)))
    windows = Windows(f[None, ~held], u[None, ~held], f[None, held])
    return Task(windows, windows, u[held], stacks, np.arange(inputs.count)[samples][held].tolist())


def rollout_task(
    trajectories: Stack, query: Stack | None, samples: slice = EVERY, query_samples: slice = EVERY
) -> Task:
    """Appendix B: each trajectory is a window of its own, and its last frame is the answer."""
    stacks = {"trajectories": trajectories}
    if query:
        require_alike(trajectories, query, paired=False)
        stacks["query trajectories"] = query
    for stack in stacks.values():
        if stack.frames < 3:
            raise stack.error(
                f"has {stack.frames} frames on axis {stack.time_axis}, and a window needs 3 or "
                "more. Check --time-axis, which counts from 0."
            )
    known = trajectories.read(samples)
    asked = query.read(query_samples) if query else known
    windows, tuning = (Windows(z[:, :-2], z[:, 1:-1], z[:, -2:-1]) for z in (asked, known))
    return Task(windows, tuning, asked[:, -1], stacks)
