"""Which arrays of a file hold the fields."""

import re
from posixpath import basename, dirname
from typing import NoReturn

from ._files import FileContents
from ._stored import ROLES, StoredArray

USUAL_PAIRS = (("x", "y"), ("f", "u"), ("a", "u"), ("coeff", "sol"), ("nu", "tensor"))
POINT_LISTS = re.compile(r"pos|positions?|points|nodes|vertices|.*normals")
COORDINATES = re.compile(
    rf"{ROLES['grid']}|xyz?|.*coord.*|grid.*|mesh.*|{POINT_LISTS.pattern}|verts|.*centroids"
    r"|(node|cell|vertex)s?_([xyz]|pos|cent(er|re)s)|c(lat|lon)|(lat|lon|[xyz])cell"
)
LISTED_KEYS = 30


def find_pair(file: FileContents, input_key: str | None, output_key: str | None) -> list[str]:
    """The keys of the inputs and the outputs. A key that is given narrows the usual pairs."""
    given = [named_key(file, key) for key in (input_key, output_key) if key]
    pairs = [pair for pair in _usual_pairs(file) if {*given} <= {pair[bool(output_key)]}]
    if len(given) < 2 and len(pairs) != 1:
        usual = ", ".join(map("/".join, USUAL_PAIRS))
        _refuse(
            file,
            f"has {'more than one' if pairs else 'none'} of the usual pairs of fields ({usual})",
            "Choose with --input-key and --output-key, or read trajectories with --time-axis.",
        )
    return given if len(given) == 2 else [*pairs[0]]


def find_query(
    file: FileContents, context: list[str], input_key: str | None, output_key: str | None
) -> list[str]:
    """The keys of a query's inputs and, if it has them, outputs. `context` has DATA's keys."""
    fields, same = _fields(file), {*context} <= file.every.keys()
    inputs, outputs = ({stem(context[i]), *(pair[i] for pair in USUAL_PAIRS)} for i in (0, 1))
    keys = [key for key in fields if stem(key) in inputs]
    if all(len(name) > 1 and COORDINATES.fullmatch(name) for name in map(stem, fields)):
        keys = keys or [key for key in context[:1] if key in file.arrays]  # One x beside its mesh.
    keys = keys or [key for key in fields if len(fields) == 1 and stem(key) not in outputs]
    keys = [named_key(file, input_key)] if input_key else context[:1] if same else keys
    if len(keys) != 1:
        _refuse(file, "does not show the query's inputs", "Choose with --query-input-key.")
    if output_key or (same and keys == context[:1]):
        return [*keys, named_key(file, output_key or context[1])]
    # The outputs of another group, such as train/y for test/x, are not this query's.
    beside = (key for key in file.every if dirname(key) == dirname(keys[0]))
    keys += [key for key in beside if (stem(keys[0]), stem(key)) in USUAL_PAIRS]
    if len(keys) > 2:
        _refuse(file, "has more than one array of outputs", "Choose with --query-output-key.")
    return keys


def find_trajectories(file: FileContents, key: str | None, flag: str) -> str:
    """The key of a usual pair's outputs, if they have more axes, or of the only likely array."""
    if key is not None:
        return named_key(file, key)
    arrays = file.arrays
    stacks = [key for key in _fields(file) if arrays[key].rank > 1]
    stacks = [key for key in stacks if arrays[key].axes("time")] or stacks
    keys = [b for a, b in _usual_pairs(file) if arrays[b].rank > arrays[a].rank]
    keys = keys or [key for key in stacks if len(arrays[key].shape) > 2] or stacks
    if len(keys) != 1:
        remedy = f"Choose with {flag}. For pairs, name the inputs too."
        _refuse(file, "does not show which array holds the trajectories", remedy)
    return keys[0]


def names_trajectories(file: FileContents, input_key: str | None, output_key: str | None) -> bool:
    """Whether the file names an axis of time, and no pair is asked for or found."""
    keys = [named_key(file, key) for key in (input_key, output_key) if key]
    timed = any(file.every[key].axes("time") for key in keys or file.arrays)
    return timed and len(keys) < 2 and not _usual_pairs(file)


def _usual_pairs(file: FileContents) -> list[tuple[str, str]]:
    keys = [key for key in _fields(file) if any(stem(key) in pair for pair in USUAL_PAIRS)]
    return [(a, b) for a in keys for b in keys if (stem(a), stem(b)) in USUAL_PAIRS]


def _fields(file: FileContents) -> list[str]:
    """Every key but those of single numbers, and of coordinates such as a grid's x and y."""

    def is_coordinate(key: str, stored: StoredArray) -> bool:
        if stored.dims and key.startswith("dimensions/"):  # The Well
            return True
        return bool(COORDINATES.fullmatch(stem(key))) and any(
            other.rank > stored.rank
            and (stem(key), stem(name)) not in USUAL_PAIRS
            and (stored.rank == 1 or set(stored.shape) <= {1, *other.shape[1:]})
            for name, other in file.arrays.items()
        )

    keys = (key for key, stored in file.arrays.items() if stored.rank)
    return [key for key in keys if not is_coordinate(key, file.arrays[key])]


def stem(key: str) -> str:
    return basename(key).lower()


def named_key(file: FileContents, key: str) -> str:
    if key.lstrip("/") not in file.every:
        _refuse(file, f"has no array named {key!r}", "Give one of these keys in full.")
    return key.lstrip("/")


def _refuse(file: FileContents, cause: str, remedy: str) -> NoReturn:
    lines = [f"  {key}: not read, since it needs unpickling" for key in file.pickled]
    lines += [f"  {key}: {stored.shape}" for key, stored in file.arrays.items()]
    if len(lines) > LISTED_KEYS:
        lines[LISTED_KEYS:] = [f"  and {len(lines) - LISTED_KEYS} more"]
    if file.pickled or not file.arrays:
        remedy = f"Save the fields as arrays of numbers, all on one grid or mesh. {remedy}"
    raise ValueError(
        "\n".join([f"{file.name} {cause}. It holds:", *(lines or ["  no array"]), remedy])
    )
