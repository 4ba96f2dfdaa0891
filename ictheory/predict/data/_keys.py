"""Which arrays of a file hold the fields."""

import itertools
import re
from dataclasses import replace
from posixpath import basename, dirname
from typing import NoReturn

from ._files import FileContents
from ._stored import StoredArray

USUAL_PAIRS = (("x", "y"), ("f", "u"), ("a", "u"), ("coeff", "sol"), ("nu", "tensor"))
COORDINATES = re.compile(r"[xyz]|xyz?|.*coord.*|grid.*|mesh.*|pos|positions?|points|nodes|vertices")
LISTED_KEYS = 30


def find_pair(file: FileContents, input_key: str | None, output_key: str | None) -> tuple[str, str]:
    """The keys of the inputs and the outputs. A key that is given narrows the usual pairs."""
    given = [None if key is None else _named(file, key) for key in (input_key, output_key)]
    if given[0] and given[1]:
        return given[0], given[1]
    pairs = [
        pair
        for pair in _usual_pairs(file)
        if all(key in (None, found) for key, found in zip(given, pair, strict=True))
    ]
    if len(pairs) != 1:
        usual = ", ".join(map("/".join, USUAL_PAIRS))
        _refuse(
            file,
            f"has {'more than one' if pairs else 'none'} of the usual pairs of fields ({usual})",
            "Choose with --input-key and --output-key, or read trajectories with --time-axis.",
        )
    return pairs[0]


def find_query(
    file: FileContents, context: tuple[str, str], input_key: str | None, output_key: str | None
) -> tuple[str, str | None]:
    """The keys of a query's inputs and, if it has them, outputs. `context` has DATA's keys."""
    pairs = [context] if all(key in file for key in context) else _usual_pairs(file)
    if input_key is not None:
        inputs = [_named(file, input_key)]
        # The outputs of another group, such as train/y for test/x, are not this query's.
        everything = (file.arrays | file.samples).items()
        group = {key: stored for key, stored in everything if dirname(key) == dirname(inputs[0])}
        beside = _usual_pairs(replace(file, arrays=group))
        pairs = [pair for pair in pairs if pair == context] + beside
    elif pairs:
        inputs = sorted({pair[0] for pair in pairs})
    else:
        fields, outputs = _fields(file), {stem(context[1]), *(b for _, b in USUAL_PAIRS)}
        usual = {stem(context[0]), *(a for a, _ in USUAL_PAIRS)}
        inputs = [key for key in fields if stem(key) in usual] or [
            key for key in fields if len(fields) == 1 and stem(key) not in outputs
        ]
    if len(inputs) != 1:
        _refuse(
            file,
            "does not show which array holds the query's inputs",
            "Choose with --query-input-key and, if it has true outputs, --query-output-key.",
        )
    if output_key is not None:
        return inputs[0], _named(file, output_key)
    partners = sorted({b for a, b in pairs if a == inputs[0]})
    if len(partners) > 1:
        _refuse(file, "has more than one array of outputs", "Choose with --query-output-key.")
    return inputs[0], partners[0] if partners else None


def find_trajectories(file: FileContents, key: str | None, flag: str) -> str:
    """The key of a usual pair's outputs, if they have more axes, or of the only likely array."""
    if key is not None:
        return _named(file, key)
    arrays = file.arrays
    still = {key for key, stored in arrays.items() if stored.declared and not stored.declared.time}
    stacks = [key for key in _fields(file) if arrays[key].rank > 1 and key not in still]
    keys = (
        [b for a, b in _usual_pairs(file) if arrays[b].rank > arrays[a].rank]
        or [key for key in stacks if len(arrays[key].shape) > 2]
        or stacks
    )
    if len(keys) != 1:
        _refuse(file, "does not show which array holds the trajectories", f"Choose with {flag}.")
    return keys[0]


def declares_trajectories(
    file: FileContents, input_key: str | None, output_key: str | None
) -> bool:
    """Whether the file itself says that it holds trajectories, and no pair is asked for."""
    if (input_key and output_key) or _usual_pairs(file):
        return False
    key = output_key or input_key
    arrays = [file[_named(file, key)]] if key else file.arrays.values()
    return any(stored.declared and stored.declared.time for stored in arrays)


def _usual_pairs(file: FileContents) -> list[tuple[str, str]]:
    keys = _fields(file)
    inputs, outputs = (
        [key for key in keys if stem(key) in names] for names in zip(*USUAL_PAIRS, strict=True)
    )
    pairs = itertools.product(inputs, outputs)
    return [(a, b) for a, b in pairs if (stem(a), stem(b)) in USUAL_PAIRS]


def _fields(file: FileContents) -> list[str]:
    """Every key but those of single numbers, and of coordinates such as a grid's x and y."""

    def is_coordinate(key: str, stored: StoredArray) -> bool:
        if stored.declared and key.startswith("dimensions/"):  # The Well
            return True
        return bool(COORDINATES.fullmatch(stem(key))) and any(
            other.rank > stored.rank
            and (stem(key), stem(name)) not in USUAL_PAIRS
            and (stored.rank == 1 or set(stored.shape) <= {1, *other.shape[1:]})
            for name, other in file.arrays.items()
        )

    return [k for k, stored in file.arrays.items() if stored.rank and not is_coordinate(k, stored)]


def stem(key: str) -> str:
    return basename(key).lower()


def _named(file: FileContents, key: str) -> str:
    if key.lstrip("/") not in file:
        _refuse(file, f"has no array named {key!r}", "Give one of these keys in full.")
    return key.lstrip("/")


def _refuse(file: FileContents, cause: str, remedy: str) -> NoReturn:
    lines = [f"  {key}: not read, since it needs unpickling" for key in file.pickled]
    lines += [f"  {key}: {stored.shape}" for key, stored in file.arrays.items()]
    if len(lines) > LISTED_KEYS:
        lines[LISTED_KEYS:] = [f"  and {len(lines) - LISTED_KEYS} more"]
    if file.pickled or not file.arrays:
        remedy = f"Save the fields as arrays of numbers, all on one regular grid. {remedy}"
    raise ValueError(
        "\n".join([f"{file.name} {cause}. It holds:", *(lines or ["  no array"]), remedy])
    )
