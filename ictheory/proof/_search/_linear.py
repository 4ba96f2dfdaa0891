"""Writing a vector as a sum of others, by linear programs. Floats only propose the weights."""

import itertools
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

import numpy as np
from sympy import QQ
from sympy.polys.matrices import DomainMatrix

Vector = Mapping[Any, Fraction]
Gram = dict[tuple[int, int], Vector]
"""What each entry of a symmetric matrix, on or above the diagonal, adds to the sum."""
Direction = dict[int, Fraction]

TOLERANCE = 1e-9
MAX_DENOMINATOR = 10**5
MAX_CUTTINGS = 10


def added(multiples: Iterable[tuple[Fraction, Vector]]) -> Vector:
    sums: dict[Hashable, Fraction] = defaultdict(Fraction)
    for c, vector in multiples:
        for key, value in vector.items():
            sums[key] += c * value
    return {key: value for key, value in sums.items() if value}


def along(gram: Gram, v: Direction) -> Vector:
    """What the matrix v v* adds."""
    return added((v[i] * v[j], gram[i, j]) for i in v for j in v if (i, j) in gram)


def combination(
    target: Vector, columns: Sequence[Vector], costs: Sequence[float]
) -> dict[int, Fraction] | None:
    """The cheapest positive weights with which some of the columns add up to the target exactly."""
    if not (columns and target):
        return None if target else {}
    table = _table([*columns, target])
    weights = _solve(costs, A_eq=table[:, :-1], b_eq=table[:, [-1]].toarray())
    if weights is None:
        return None
    rounded = {k: _rational(w) for k, w in enumerate(weights) if w > TOLERANCE**2}
    if added((c, columns[k]) for k, c in rounded.items()) != target:
        rounded = _exactly(target, {k: columns[k] for k in rounded})
    found = {k: c for k, c in rounded.items() if c > 0}
    return found if added((c, columns[k]) for k, c in found.items()) == target else None


def pruned(target: Vector, grams: Sequence[Gram]) -> list[Gram] | None:
    """Without the rows that nothing could cancel. None if the rest cannot reach the target."""
    left = list(grams)
    while True:
        offered: dict[Hashable, set[bool]] = defaultdict(set)
        for (i, j), vector in (entry for gram in left for entry in gram.items()):
            for key, value in vector.items():
                offered[key] |= {value > 0} if i == j else {True, False}
        if any((value > 0) not in offered[key] for key, value in target.items()):
            return None
        kept = []
        for gram in left:
            rows = {
                i
                for (i, j), vector in gram.items()
                if i == j and all(len(offered[key]) == 2 or key in target for key in vector)
            }
            kept.append({place: gram[place] for place in gram if rows.issuperset(place)})
        if sum(map(len, kept)) == sum(map(len, left)):
            return kept
        left = kept


def plain_directions(gram: Gram) -> list[Direction]:
    """Each row alone, and the sum and the difference of each two."""
    one = Fraction(1)
    pairs = [{i: one, j: sign * one} for i, j in gram if i < j for sign in (-1, 1)]
    return [{i: one} for i, j in gram if i == j] + pairs


def directions(target: Vector, grams: Sequence[Gram]) -> Iterator[list[list[Direction]]]:
    """For each matrix, the v in its Σ v v*, such that the matrices add up to the target.

    A matrix G is positive if no v*Gv is negative. That is asked of a few v, and then also of each
    at which the answer fails. Where v*Gv can only be 0, so must Gv be. Each program yields once,
    with nothing until the matrices are positive.
    """
    entry = ((b, frozenset(place)) for b, gram in enumerate(grams) for place in gram)
    places = {place: k for k, place in enumerate(entry)}
    table = _table([*(vector for gram in grams for vector in gram.values()), target])
    rows = [[i for i, j in gram if i == j] for gram in grams]
    cuts = [(b, v) for b, gram in enumerate(grams) for v in plain_directions(gram)]
    null: list[Vector] = []

    def form(b: int, u: Direction, v: Direction) -> Vector:
        return added(
            (u[i] * v[j], {places[b, frozenset((i, j))]: Fraction(1)}) for i in u for j in v
        )

    for _ in range(MAX_CUTTINGS):
        if (found := _deepest(table, null, [form(b, v, v) for b, v in cuts])) is None:
            return
        entries, margins = found
        flat = [cut for cut, margin in zip(cuts, margins, strict=True) if margin < 0.5]
        cuts = [cut for cut, margin in zip(cuts, margins, strict=True) if margin >= 0.5]
        null += [form(b, {i: Fraction(1)}, v) for b, v in flat for i in rows[b]]
        matrices = [
            np.array([[entries[places[b, frozenset((i, j))]] for j in own] for i in own])
            for b, own in enumerate(rows)
        ]
        failed = [(b, v) for b, g in enumerate(matrices) for v in _negative(g, rows[b])]
        cuts += failed
        yield [] if failed else [*map(_factors, matrices, rows)]
        if not failed:
            return


def _deepest(table: Any, null: list[Vector], cuts: list[Vector]) -> tuple[Any, Any] | None:
    """Entries, and each cut's margin. By scaling the target up, any margin but 0 can be made 1."""
    from scipy import sparse

    size, count = table.shape[1], len(cuts)
    equations = sparse.vstack([table, _rows(null, size)])
    solution = _solve(
        [0] * size + [-1] * count,
        A_eq=sparse.hstack([equations, sparse.csr_array((equations.shape[0], count))]),
        b_eq=np.zeros(equations.shape[0]),
        A_ub=sparse.hstack([-_rows(cuts, size), sparse.eye_array(count)]),
        b_ub=np.zeros(count),
        bounds=[(None, None)] * (size - 1) + [(None, -1)] + [(0, 1)] * count,
    )
    if solution is None:
        return None
    return solution[: size - 1] / -solution[size - 1], solution[size:]


def _negative(matrix: Any, rows: list[int]) -> Iterator[Direction]:
    """For each negative eigenvalue, the plainest v near its eigenvector with v*Gv < 0."""
    if not rows:
        return
    values, vectors = np.linalg.eigh(matrix)
    slack = TOLERANCE * max(1, *abs(values))
    for vector in vectors.T[values < -slack]:
        unit = vector / max(vector, key=abs)
        for scale in (*range(1, 13), 10**2, 10**3):
            if (v := np.round(unit * scale) / scale) @ matrix @ v < -slack:
                yield {i: _rational(x) for i, x in zip(rows, v, strict=True) if x}
                break


def _factors(matrix: Any, rows: list[int]) -> list[Direction]:
    """The columns of L in G = L D L*. Their sums in pairs leave room for the rounding."""
    found, slack = [], 100 * TOLERANCE * np.max(matrix, initial=0)
    for k in range(len(rows)):
        if matrix[k, k] > max(slack, TOLERANCE):
            column = matrix[k] / matrix[k, k]
            matrix = matrix - np.outer(column, matrix[k])
            found.append({i: c for i, x in zip(rows, column, strict=True) if (c := _rational(x))})
    pairs = itertools.product(itertools.combinations(found, 2), (1, -1))
    return found + [dict(added([(Fraction(1), u), (Fraction(s), v)])) for (u, v), s in pairs]


def _exactly(target: Vector, columns: Mapping[int, Vector]) -> dict[int, Fraction]:
    vectors = [*columns.values(), target]
    keys = dict.fromkeys(itertools.chain(*vectors))
    rows = [[QQ(*vector.get(key, 0).as_integer_ratio()) for vector in vectors] for key in keys]
    echelon, pivots = DomainMatrix(rows, (len(rows), len(vectors)), QQ).to_sparse().rref()
    names, weights = list(columns), (row[-1] for row in echelon.to_list())
    return {
        names[pivot]: Fraction(int(weight.numerator), int(weight.denominator))
        for pivot, weight in zip(pivots, weights, strict=False)
        if pivot < len(names)
    }


def _rational(x: float) -> Fraction:
    return Fraction(x).limit_denominator(MAX_DENOMINATOR)


def _table(columns: Sequence[Vector]) -> Any:
    keys = {key: k for k, key in enumerate(dict.fromkeys(itertools.chain(*columns)))}
    return _rows([{keys[key]: c for key, c in column.items()} for column in columns], len(keys)).T


def _rows(rows: Sequence[Vector], width: int) -> Any:
    from scipy import sparse  # SciPy takes long to load, and most proofs have no inequality.

    values = [float(c) for row in rows for c in row.values()]
    starts = [0, *itertools.accumulate(map(len, rows))]
    places = np.fromiter(itertools.chain(*rows), dtype=int)
    return sparse.csr_array((values, places, starts), shape=(len(rows), width))


def _solve(costs: Sequence[float], **constraints: Any) -> Any:
    from scipy.optimize import linprog

    result = linprog(costs, method="highs-ds", **constraints)
    return result.x if result.success else None
