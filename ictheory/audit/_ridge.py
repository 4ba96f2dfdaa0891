"""Linear probes from a block's state to the model's answer, by ridge regression."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..harness.user_code import Array

RIDGES = 10.0 ** np.arange(-10, 1)
"""Relative to the states' largest variance. The least keeps a probe off float32's rounding."""


def _unit(states: Array) -> Array:
    return np.asarray(states / np.sqrt(np.square(states).mean(-1, keepdims=True) + 1e-300))


FORMS: dict[str, Callable[[Array], Array]] = {
    "plain": lambda states: states,
    "layer norm": lambda states: _unit(states - states.mean(-1, keepdims=True)),
    "RMS norm": _unit,
}
"""What a model may do to its state before a linear head."""


@dataclass(frozen=True)
class Layout:
    """States and answers as rows, which share one probe: a single row, or one for each point."""

    state: tuple[int, ...]
    output: tuple[int, ...]
    rows: int = 1
    channels_first: bool = False

    def states(self, states: Array) -> Array:
        """(..., *state) as (..., rows, features)."""
        batch = states.shape[: states.ndim - len(self.state)]
        if self.channels_first:
            return states.reshape(*batch, -1, self.rows).mT
        return states.reshape(*batch, self.rows, -1)

    def answers(self, answers: Array) -> Array:
        return answers.reshape(len(answers), -1, self.rows).mT

    def outputs(self, rows: Array) -> Array:
        return rows.mT.reshape(len(rows), *self.output)


def layouts(state: tuple[int, ...], output: tuple[int, ...]) -> list[Layout]:
    """A state with channels on the output's grid is read point by point."""
    long = tuple(length for length in output if length > 1)
    found = [
        Layout(state, output, math.prod(points), first)
        for points in (long, long[1:])
        for first, rest in ((True, state[1:]), (False, state[:-1]))
        if points and points == rest
    ]
    return found or [Layout(state, output)]


@dataclass(frozen=True)
class Probe:
    form: str
    ridge: float
    weights: Array
    offset: Array
    loss: float = math.nan

    def __call__(self, states: Array) -> Array:
        return np.asarray(FORMS[self.form](states) @ self.weights + self.offset)


class Samples:
    """States (windows, layers, rows, features) and answers (windows, rows, values).

    Two thirds of the windows fit the probes, a sixth chooses their form and ridge, and a sixth
    scores them.
    """

    def __init__(self, states: Array, answers: Array) -> None:
        self.states, self.answers, sixth = states, answers, len(states) // 6
        self.scoring, self.choosing = slice(sixth), slice(sixth, 2 * sixth)
        self.fitting = slice(2 * sixth, None)

    @cached_property
    def last_layer(self) -> Probe:
        return self._best(-1)

    def probe(self, layer: int) -> Probe:
        return self.last_layer if layer == self.states.shape[1] - 1 else self._best(layer)

    def lost_by_sharing(self) -> Array:
        """The share of each layer's own reading that is no multiple of the last probe's."""
        last, layers = self.last_layer, range(self.states.shape[1])
        own = [self._best(layer, [last.form]) for layer in layers]
        ours, shared = (self._read(each, slice(None)) for each in (own, [last] * len(own)))
        sizes = np.square(ours).sum(1)
        along = np.maximum((ours * shared).sum(1), 0) ** 2 / (np.square(shared).sum(1) + 1e-300)
        # An own probe also fits this much that is not there.
        missed = np.square(ours - self.answers.ravel()).sum(1)
        chance = 2 * missed * self.states.shape[-1] / len(self.states[self.fitting])
        return np.asarray((sizes - along - chance) / (sizes + 1e-300))

    def quality(self, probes: Sequence[Probe], shared: bool) -> dict[str, Any]:
        """`sampling` is the share of the path that would change with the probes' windows."""
        halves = []
        for half in (slice(self.fitting.start + odd, None, 2) for odd in (0, 1)):
            layers = [-1] if shared else range(len(probes))
            again = [next(self._fits(n, probes[n].form, [probes[n].ridge], half)) for n in layers]
            halves.append(self._read(again * len(probes) if shared else again, self.scoring))
        # Each half has twice the variance of the whole, and their difference four times.
        spread = np.square(halves[0] - halves[1]).sum(1) / 4
        read, answers = self._read(probes, self.scoring), self.answers[self.scoring].ravel()
        return {
            "forms": [probe.form for probe in probes],
            "missed": np.square(read - answers).sum(1) / (answers @ answers),
            "sampling": np.mean(spread / (np.square(read).sum(1) + 1e-300)),
        }

    def _read(self, probes: Sequence[Probe], windows: slice) -> Array:
        states = self.states[windows].swapaxes(0, 1)
        return np.stack([probe(each).ravel() for probe, each in zip(probes, states, strict=True)])

    def _best(self, layer: int, forms: Iterable[str] = FORMS) -> Probe:
        fits = (fit for form in forms for fit in self._fits(layer, form, RIDGES, self.fitting))
        return min(fits, key=lambda probe: probe.loss)

    def _fits(self, layer: int, form: str, ridges: Any, windows: slice) -> Iterator[Probe]:
        x, y = FORMS[form](self.states[windows, layer]), self.answers[windows]
        x, y = (array.reshape(-1, array.shape[-1]) for array in (x, y))
        centred = x - (mean := x.mean(0))
        variances, directions = np.linalg.eigh(centred.T @ centred)
        along = directions.T @ (centred.T @ y)
        other = FORMS[form](self.states[self.choosing, layer])
        for ridge in ridges:
            weights = directions @ (along / (variances + ridge * (variances[-1] or 1))[:, None])
            offset = y.mean(0) - mean @ weights
            loss = np.square(other @ weights + offset - self.answers[self.choosing]).mean()
            yield Probe(form, ridge, weights, offset, float(loss))
