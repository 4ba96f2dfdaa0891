"""A prediction from every block of an ordinary nn.Module, through linear probes.

The probes are fitted to the model's own answer. Fitted to the truth, they could learn a task that
the model has not.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from torch import Tensor, nn

from ..harness import user_code
from ..harness.progress import tracked
from ..harness.user_code import Array, CodeError
from ..report.exhibits import plain
from ._choice import TOLERATED
from ._hooks import HookedModel, Select
from ._ridge import Layout, Probe, Samples, layouts
from ._task import FLOATS

FEWEST_WINDOWS, USUAL_WINDOWS, WINDOWS_PER_FEATURE = 60, (300, 6000), 30
MOST_FEATURES, MOST_VALUES = 2048, 2**26

LOST = 0.02, 0.5
"""If one probe for all layers loses less than the first share, it is used. Below the second, it is
tried."""

STREAM = 0x70726F62
"""Keeps the probes' windows apart from an audit's, whatever the two seeds."""


@dataclass(frozen=True, eq=False)
class ProbedLayers:
    """A `layers` function. `readout` is the probes' quality, as in report.json.

    `alternative` is another reading, which an audit keeps only if a candidate explains it.
    """

    readout: dict[str, Any]
    _model: HookedModel = field(repr=False)
    _select: Select = field(repr=False)
    _layout: Layout = field(repr=False)
    _probes: Sequence[Probe] = field(repr=False)
    alternative: "ProbedLayers | None" = field(default=None, repr=False)

    def __call__(self, f: Array, u: Array, query: Array) -> Array:
        states, _ = self._model.run({"f": f, "u": u, "query": query}, self._select)
        rows = zip(self._probes, self._layout.states(states), strict=True)
        return self._layout.outputs(np.stack([probe(state) for probe, state in rows]))


def read_out(
    model: nn.Module,
    blocks: Iterable[nn.Module],
    predict: Callable[[Tensor, Tensor, Tensor], Tensor],
    window: Callable[[np.random.Generator], Any],
    *,
    select: Select | None = None,
    windows: int | None = None,
    seed: int = 0,
) -> ProbedLayers:
    """The `layers` function of a module: each call of one of its `blocks` is a layer.

    `predict(f, u, query)` runs the model on one window, given as tensors like its weights, and
    returns its prediction. `window` is as for `audit`. The probes read the query's token, unless
    `select(state)` picks another part of a block's output. Bad input raises ValueError.
    """
    hooked = HookedModel(model, blocks, predict)
    user_code.require_signature("window", window, ("rng",))
    if windows is not None and windows < FEWEST_WINDOWS:
        raise ValueError(f"The probes need {FEWEST_WINDOWS} windows or more; got {windows}.")
    rng = np.random.default_rng([STREAM, seed])
    first, shape = _draw(window, rng)
    if select is None:
        select, token = hooked.query_token([_draw(window, rng)[0] for _ in range(6)])
    else:
        user_code.require_signature("select", select, ("state",))
        token = "the selected state"

    state = hooked.run(first, select)[0]
    possible = layouts(state.shape[1:], shape)
    count = _count(possible[0].states(state), windows)
    states, answers = np.empty((count, *state.shape)), np.empty((count, *shape))
    for index in tracked(range(count), "Running the model for its probes"):
        state, answer = hooked.run(_draw(window, rng)[0], select)
        if state.shape != states.shape[1:]:
            raise CodeError(
                f"The states that are read have the shape {states.shape[2:]} on one window and "
                f"{state.shape[1:]} on another. Pick the query's token with select(state)."
            )
        if answer.size != answers[0].size:
            raise CodeError(
                f"predict(f, u, query) returned the shape {answer.shape}, and the truth has "
                f"{shape}. Return the query's prediction alone."
            )
        states[index], answers[index] = state, answer.reshape(shape)
    if not np.ptp(answers, axis=0).any():
        raise CodeError("The model gave the same answer on every window. Draw them from rng.")

    sampled = {each: Samples(each.states(states), each.answers(answers)) for each in possible}
    layout = min(possible, key=lambda each: sampled[each].last_layer.loss)
    samples, about = sampled[layout], {"state": token, "windows": count}

    def reading(probes: Sequence[Probe], shared: bool, other: Any = None) -> ProbedLayers:
        readout = plain(about | {"shared": shared} | samples.quality(probes, shared))
        return ProbedLayers(readout, hooked, select, layout, probes, other)

    # A layer's own probe rescales and extrapolates it, and so would hide an exact algorithm. The
    # last layer's does neither, but a trained model's early layers seldom write where it reads.
    shared = reading([samples.last_layer] * hooked.depth, True)
    if (lost := samples.lost_by_sharing().max()) <= LOST[0]:
        return shared
    own = [samples.probe(layer) for layer in tracked(range(hooked.depth), "Fitting the probes")]
    return reading(own, False, shared if lost <= LOST[1] else None)


def readings(layers: Any) -> list[Any]:
    """The `layers` functions to audit in turn, until a candidate explains one."""
    other = layers.alternative if isinstance(layers, ProbedLayers) else None
    return [other, layers] if other else [layers]


def _draw(window: Any, rng: np.random.Generator) -> tuple[dict[str, Array], tuple[int, ...]]:
    """The model's arguments, and the shape of its output."""
    drawn, names = user_code.call("window", window, {"rng": rng}), ("f", "u", "query", "truth")
    if not isinstance(drawn, tuple | list) or len(drawn) != len(names):
        raise CodeError("window(rng) must return four arrays: f, u, query and truth.")

    def read(name: str, value: Any) -> Array:
        source, axes = f"For {name}, window(rng) returned", ["n"] * getattr(value, "ndim", 0)
        return user_code.read_array(lambda: source, value, axes, FLOATS)[0]

    arrays = {name: read(name, value) for name, value in zip(names, drawn, strict=True)}
    return arrays, arrays.pop("truth").shape


def _count(state: Array, asked: int | None) -> int:
    """How many windows to draw, for one window's states as (layers, rows, features)."""
    _, rows, features = state.shape
    usual = int(np.clip(WINDOWS_PER_FEATURE * features // rows, *USUAL_WINDOWS))
    count = asked or max(min(usual, MOST_VALUES // state.size), FEWEST_WINDOWS)
    if features > MOST_FEATURES or count * state.size > MOST_VALUES:
        raise ValueError(
            f"The probes would read {features:,} features, and hold {count * state.size:,} values. "
            f"The limits are {MOST_FEATURES:,} and {MOST_VALUES:,}. Pick less of the state with "
            "select(state), or use fewer windows."
        )
    return count


def sentences(readout: dict[str, Any], unexplained: float | None) -> Iterator[str]:
    """`unexplained` is the closest candidate's share, if none is named."""
    first, last, sampling = readout["missed"][0], readout["missed"][-1], readout["sampling"]
    probes = "The last layer's linear probe reads every layer"
    yield (
        f"{probes if readout['shared'] else 'Each layer has its own linear probe'}, in "
        f"{readout['state']}. The probes rest on {readout['windows']:,} other windows. On held-out "
        f"ones they miss {first:.2g} of the model's own answer at the first layer, and {last:.2g} "
        "at the last, in mean square."
    )
    if last > TOLERATED:
        yield (
            "⚠ No linear probe gives the model's answer from its last layer, so what is left "
            "unexplained may be the readout's fault. See that the blocks include the last, and "
            "that the head is linear."
        )
    if unexplained is not None and sampling > unexplained / 4:
        yield (
            f"⚠ The probes' sampling error is about {100 * sampling:.2g}% of the path, and counts "
            "as unexplained. Give read_out more windows."
        )
    if unexplained is not None and not readout["shared"]:
        yield (
            "A layer's own probe gives the best answer that its state holds, which may be a "
            "multiple of an iterate, or ahead of it. No candidate allows for that."
        )
