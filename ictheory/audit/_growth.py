"""Whether depth buys steps of descent linearly, as descent does, or exponentially, as Newton does.

The measure is the `ratio` of the steps that the later half of the layers buys to those that the
earlier half does. Descent has 1. An accelerated method buys ℓ² steps in ℓ layers, and has 3. Newton
has 2^(L/2) - 1 in L layers.
"""

from typing import Any

import numpy as np

from ..harness.user_code import Array
from ._choice import interval
from ._layers import MOST_STEPS

FEWEST_LAYERS = 5
"""In four layers, Newton's ratio is an accelerated method's."""

LINEAR, EXPONENTIAL = (0.55, 1.8), 3.5
"""The ratio's whole interval must lie between these, or above this."""

STEADY = np.array([1.3, 2.0])
"""What each third of the depth must buy, over the one before, for exponential growth. With ℓ² steps
the last has 5/3."""

IDLE, CONVERGED = 0.97, 1e-4
"""Distances from the BLUP at which a layer has not started, or has no more steps to buy."""

STALLED, NEAR_THE_FLOOR = 0.4, 2.0
"""A model has stalled if its last layers buy less than this share of what its best ones do. Only
layers this many times as far from the BLUP as the nearest are then judged."""


def growth(worth: Array, distances: Array, rival: str | None) -> dict[str, Any]:
    """`worth` is each layer's in steps, and then the same in each resample of the windows.

    `distances` are the layers' typical distances from the BLUP, relative to its size.
    `rival` names an accelerated method that the layers resemble, if there is one.
    """
    first = int(np.argmax(np.append(distances < IDLE, True)))
    end = int(np.argmin(np.append((distances > CONVERGED) & (worth[0] <= MOST_STEPS), False)))
    cut = "converged" if end < len(distances) else None
    whole = _over(worth, first, end, cut, rival)
    if whole["word"] == "exponential":
        return whole

    # A floor under the error only slows the growth, so Newton's shows up to the best layer.
    gains = np.diff(worth[0], prepend=0)[:end]
    early = _over(worth, first, int(np.argmax([0, *gains])), cut or "stalled", rival)
    if early["word"] == "exponential":
        return early

    # With that floor, Newton's growth could pass for linear, and linear growth for slower.
    span = max(1, (end - first) // 4)
    lately = np.convolve(gains[first + 1 :], np.ones(span), "valid") if end > first + 1 else [0]
    stalled = lately[-1] < STALLED * max(lately)
    if cut or not (stalled or (whole["word"] != "linear" and whole.get("ratio", 1) < 1)):
        return whole
    end = int(np.argmin(distances > NEAR_THE_FLOOR * distances.min()))
    clear = _over(worth, first, end, "stalled", rival)
    return clear if stalled or clear["word"] == "linear" else whole


def _over(worth: Array, first: int, end: int, cut: str | None, rival: str | None) -> dict[str, Any]:
    """The finding on the layers from `first` up to `end`."""
    found: dict[str, Any] = {"word": "cannot tell", "layers": None, "cut": cut}
    if end - first < FEWEST_LAYERS:
        reason = f"it takes {FEWEST_LAYERS} layers that gain, and there are {max(end - first, 0)}"
        return found | {"reason": reason}

    # From the layer before the first that is judged.
    steps = np.pad(worth, [(0, 0), (1, 0)])[:, first : end + 1]
    earlier, later = _bought(steps, 2)
    measures = {
        "ratio": later / earlier,
        "steps_per_layer": (earlier + later) / (end - first),
        "factor_per_layer": (steps[:, -1] / _at(steps, 0.5)) ** (2 / (end - first)),
    }
    found |= {name: values[0] for name, values in measures.items()}
    found["intervals"] = {name: interval(values[1:]) for name, values in measures.items()}
    word, reason = _word(found["intervals"]["ratio"], _bought(steps[:1], 3)[:, 0], rival)
    return found | {"word": word, "reason": reason, "layers": [first + 1, end]}


def _word(ratio: Array, thirds: Array, rival: str | None) -> tuple[str, str]:
    low, high = ratio
    if LINEAR[0] <= low and high <= LINEAR[1]:
        if thirds.min() > thirds.max() / 3:
            return "linear", ""
        reason = "the layers gain unevenly"
    elif low >= EXPONENTIAL:
        if thirds[0] <= 0 or (thirds[1:] < STEADY * thirds[:-1]).any():
            reason = "the layers gain quickly, but not by a steady factor"
        elif rival:
            reason = f"the layers resemble {rival}, which can gain as quickly for a while"
        else:
            return "exponential", ""
    elif high < LINEAR[0]:
        reason = "the layers gain more slowly than either"
    elif low > LINEAR[1] and high < EXPONENTIAL:
        reason = "the layers gain at a rate between the two, as an accelerated method does"
    else:
        reason = "the interval lies wholly with neither"
    return "cannot tell", reason


def _bought(steps: Array, parts: int) -> Array:
    """The steps that each of these equal parts of the depth buys."""
    return np.diff([_at(steps, share) for share in np.linspace(0, 1, parts + 1)], axis=0)


def _at(steps: Array, share: float) -> Array:
    """The worth at this share of the depth. Between layers it is a geometric mean."""
    place = share * (steps.shape[1] - 1)
    below, part = int(place), place % 1
    return np.asarray(steps[:, below] ** (1 - part) * steps[:, int(np.ceil(place))] ** part)
