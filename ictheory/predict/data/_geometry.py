"""What the arrays beside a stack of fields say about its points: coordinates, cells and weights."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from posixpath import commonpath, dirname

import numpy as np

from ._align import unevenly_spaced
from ._axes import BY_INDEX, FieldStack
from ._keys import COORDINATES, stem
from ._stored import Array, StoredArray

CELLS = re.compile(
    r"(.*_)?(cells|faces|triangles|tri|tets|simplices|elements|edges|edge_index|connectivity)"
)
WEIGHTS = re.compile(
    r"(quad|quadrature|integration|mesh|grid|cell|element|face|node|nodal|vertex|point)?_?"
    r"(weight|area|volume)s?|areacell[ao]?|lumped_mass"
)
ONE_AXIS = [
    re.compile(rf"(.*_|coord)?{letter}([_-].*|cell|coord.*)?{other}")
    for letter, other in (("x", "|.*lon.*"), ("y", "|.*lat.*"), ("z", ""))
]


class Geometry:
    """`sign` is the array that shows the points to be a mesh, if one does.

    `tables` hold what places the points, by name. Each is the same in all the samples taken.
    """

    def __init__(
        self, stack: FieldStack, beside: Mapping[str, StoredArray], samples: slice
    ) -> None:
        self.stack, self.samples = stack, samples
        self.sign: StoredArray | None = None
        self.tables: dict[str, Array] = {}
        self.weights: Array | None = None
        self.weights_from: StoredArray | None = None
        near = [*_nearest(stack.stored.key, beside)]
        if not stack.layout.trust_grid:
            self._find_points([a for a in near if not WEIGHTS.fullmatch(stem(a.key))])
        if key := stack.layout.weights_key:
            named = [a for a in near if stem(a.key) == stem(key)]
            self._find_weights([beside[key]] if key in beside else named)
        elif not stack.layout.trust_grid and (self.sign or self._is_bare_line()):
            self._find_weights([a for a in near if WEIGHTS.fullmatch(stem(a.key))])

    @property
    def positions(self) -> Array | None:
        """(*points, dimensions), if the file has them."""
        whole = {n: t for n, t in self.tables.items() if [*t.shape[:-1]] == self.stack.points}
        whole = {n: t for n, t in whole.items() if not CELLS.fullmatch(n) and "normal" not in n}
        parts = [table for table in whole.values() if table.shape[-1] > 1][:1]
        for axis in () if parts else ONE_AXIS:
            parts += [table for name, table in whole.items() if axis.fullmatch(name)][:1]
        parts = parts or [*whole.values()][:1]
        return np.concatenate(parts, -1) if parts else None

    def differs_from(self, other: "Geometry") -> bool:
        pairs = [(self.tables[n], other.tables[n]) for n in self.tables.keys() & other.tables]
        named_otherwise = [] if pairs else [(self.positions, other.positions)]
        both = [*pairs, *named_otherwise, (self.weights, other.weights)]
        return any(a is not None and b is not None and not _same(a, b) for a, b in both)

    def _is_bare_line(self) -> bool:
        """Whether the fields have one axis, with no coordinates and no name such as x."""
        return len(self.stack.points) == 1 and not (self.tables or self.stack.stored.axes("grid"))

    def _find_points(self, arrays: list[StoredArray]) -> None:
        stack, line = self.stack, len(self.stack.points) == 1
        for axis in stack.grid_axes:
            if unevenly_spaced(stack.stored.along(axis)):
                self.sign = stack.stored
                self.tables[stack.stored.dims[axis]] = stack.stored.along(axis)[:, None].astype(
                    float
                )
        for stored in arrays:
            name = stem(stored.key)
            if COORDINATES.fullmatch(name) and not CELLS.fullmatch(name):
                self._add_coordinates(stored, name)
        placed = bool(self.tables)
        for stored in arrays:
            if line and CELLS.fullmatch(stem(stored.key)) and stored.rank > 1:
                self.sign = self.sign or stored
                if not placed:  # One set of points may be cut into cells in many ways.
                    cells = stored.read((slice(None),) * len(stored.shape)).squeeze()
                    self._add(stored, cells[self.samples] if cells.ndim == 3 else cells[None])

    def _add_coordinates(self, stored: StoredArray, name: str) -> None:
        grid, lengths = self.stack.points, [n for n in stored.shape if n > 1]
        line, listed = len(grid) == 1, stored.rank > 1 and min(lengths) <= 3
        if stored.rank == 1:
            if lengths[0] not in grid or _one_for_each_sample(stored):
                return
            grid = lengths
        # A curvilinear grid keeps its neighbours, and stays a grid: its coordinates are not read.
        if (copies := self._read(stored, grid) if len(grid) == 1 else None) is None:
            if listed and stored.rank == 2:
                self._refuse_other_axis(stored, max(lengths))
            return
        if len(name) == 1 and len(copies) > 1 and not listed and (np.diff(copies, 1, 1) < 0).any():
            return  # A field called x, y or z.
        table = self._add(stored, copies)
        if (line and table.shape[-1] > 1) or unevenly_spaced(table[:, 0]):
            self.sign = self.sign or stored

    def _refuse_other_axis(self, stored: StoredArray, count: int) -> None:
        stack = self.stack
        sure = stack.layout.sample_axis is not None or stack.stored.axes("sample", "time")
        if stack.points.count(count) == 1 and len(stack.points) > 1:
            remedy = "Name the other axes with --channel-axis or --time-axis, or pass --trust-grid."
        elif count == stack.count and len(stack.points) == 1 and not sure:
            remedy = "Give --sample-axis -1 if samples are last, and 0 if they are first."
        else:
            return
        raise stored.error(f"lists {count} points, which does not fit {stack}. {remedy}")

    def _find_weights(self, arrays: list[StoredArray]) -> None:
        stack, asked = self.stack, self.stack.layout.weights_key
        for stored in arrays:
            copies = self._read(stored, stack.points)
            if copies is None or copies.shape[-1] > 1 or _one_for_each_sample(stored):
                continue
            if not (asked or self.sign or _like_a_mesh(copies)):
                continue
            weights = self._shared(stored, copies)[..., 0]
            if not (np.isfinite(weights) & (weights > 0)).all():
                raise stored.error(
                    "has weights that are not positive and finite. Drop those points from the "
                    "file, or name other weights with --weights-key."
                )
            weights = weights / weights.max()
            if self.weights_from and self.weights is not None and not _same(weights, self.weights):
                raise stored.error(
                    f"gives other weights than {self.weights_from.label}. Choose with "
                    "--weights-key."
                )
            self.weights, self.weights_from = weights, self.weights_from or stored
        self.sign = self.sign or self.weights_from

    def _read(self, stored: StoredArray, grid: list[int]) -> Array | None:
        """(copies, *grid, components), if the array has that form in any order of its axes."""
        stack, shape = self.stack, stored.shape
        axes = [axis for axis, n in enumerate(shape) if n > 1]
        runs = [axes[start : start + len(grid)] for start in range(len(axes))]
        if not (runs := [run for run in runs if [shape[axis] for axis in run] == grid]):
            return None
        points = runs[-1 if (stack.sample_axis or 0) <= stack.grid_axes[0] else 0]
        parts = [axis for axis in axes if axis not in points and shape[axis] <= 3][-1:]
        copies = [axis for axis in axes if axis not in points + parts]
        counts = {stack.count, *stack.lengths([] if stack.time_axis is None else [stack.time_axis])}
        if not parts and not {shape[axis] for axis in copies} <= counts:
            return None
        index = [slice(None)] * len(shape)
        for axis in [axis for axis in copies if shape[axis] == stack.count][:1]:
            index[axis] = self.samples
        if (values := stored.read(tuple(index))).dtype.kind not in "iuf":
            return None
        values = np.moveaxis(values, points + parts, range(-len(points + parts), 0))
        return values.reshape(-1, *grid, shape[parts[0]] if parts else 1).astype(float)

    def _add(self, stored: StoredArray, copies: Array) -> Array:
        table = self._shared(stored, copies)
        if not _same(table, self.tables.setdefault(stem(stored.key), table)):
            raise stored.error(f"differs from another array of its name. {BY_INDEX}")
        return table

    def _shared(self, stored: StoredArray, copies: Array) -> Array:
        if not all(_same(copies[0], other) for other in copies[1:]):
            raise stored.error(f"describes a mesh that differs from field to field. {BY_INDEX}")
        return np.asarray(copies[0])


def _nearest(key: str, arrays: Mapping[str, StoredArray]) -> Iterator[StoredArray]:
    """Of arrays with one name, those whose group is nearest: train/pos for train/x."""
    families = defaultdict(list)
    for other, stored in arrays.items():
        shared = commonpath([f"/{dirname(key)}", f"/{dirname(other)}"])
        families[stem(other)].append((len(shared), stored))
    for family in families.values():
        nearest = max(shared for shared, _ in family)
        yield from (stored for shared, stored in family if shared == nearest)


def _like_a_mesh(weights: Array) -> bool:
    """Not a grid's equal weights, signed coefficients, or a field such as each nozzle's area."""
    even = _same(np.full_like(weights, weights.max()), weights)
    return not (even or weights.min() < 0) and all(_same(weights[0], w) for w in weights[1:])


def _one_for_each_sample(stored: StoredArray) -> bool:
    return stored.rank == 1 and bool(stored.axes("sample", "time"))


def _same(a: Array, b: Array) -> bool:
    """Up to storage in single precision, or to six digits."""
    if a.shape != b.shape:
        return False
    known = np.nan_to_num(a)
    slack = 1e-5 * np.ptp(known) + 4 * np.finfo(np.float32).eps * np.abs(known).max()
    return bool(np.abs(known - np.nan_to_num(b)).max() <= slack)
