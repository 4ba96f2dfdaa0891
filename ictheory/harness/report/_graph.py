"""Laying out what rests on what: one drawing for each main claim, with its supports below it."""

import graphlib
import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from scipy.optimize import isotonic_regression

from ..ledger import Graph, beneath

ROW, HEIGHT, LETTER, GAP = 62, 26, 6.9, 10


def drawings(claims: Sequence[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    by_id = {claim["id"]: claim for claim in claims}
    supports = {name: [s for s in c["rests_on"] if s in by_id] for name, c in by_id.items()}
    mains = [name for name, claim in by_id.items() if claim["main"]]
    # A main claim beneath another is a leaf there: it has a drawing of its own.
    cut: Graph = supports | {name: [] for name in mains}
    left = {name: supports[name] for name in by_id if name not in mains}
    for main in mains:
        graph = {main: supports[main]} | {name: cut[name] for name in beneath(cut, supports[main])}
        left = {name: rest for name, rest in left.items() if name not in graph}
        if supports[main]:
            yield {"title": f"{by_id[main]['place']} and its supports", **_layout(graph, by_id)}
    for part in dict.fromkeys(by_id[name]["part"] for name in left if left[name]):
        tops = {name: rest for name, rest in left.items() if rest and by_id[name]["part"] == part}
        leaves: Graph = {name: [] for rest in tops.values() for name in rest}
        yield {"title": f"Other claims. {part}", **_layout({**leaves, **tops}, by_id)}


def _layout(graph: Graph, claims: Mapping[str, Mapping[str, Any]]) -> dict[str, Any]:
    """Rows by depth. An edge that spans rows gets a waypoint in each, to pass between the boxes."""
    depth = dict.fromkeys(graph, 0)
    for name in reversed(list(graphlib.TopologicalSorter(graph).static_order())):
        for support in graph[name]:
            depth[support] = max(depth[support], depth[name] + 1)
    widths = {name: 34 + LETTER * len(claims[name]["place"]) for name in graph}
    paths = []
    for name, supports in graph.items():
        implied = beneath(graph, [below for support in supports for below in graph[support]])
        for support in (support for support in supports if support not in implied):
            waypoints = {f"{support}@{row}": row for row in range(depth[name] + 1, depth[support])}
            depth |= waypoints
            widths |= dict.fromkeys(waypoints, 4.0)
            paths.append([name, *waypoints, support])

    x = _spread(
        depth, widths, sorted({edge for path in paths for edge in itertools.pairwise(path)})
    )
    left = min(x[name] - widths[name] / 2 for name in x) - GAP
    centre = {name: (round(x[name] - left), ROW * depth[name] + HEIGHT // 2 + 4) for name in x}
    return {
        "width": round(max(centre[name][0] + widths[name] / 2 for name in x) + GAP),
        "height": ROW * max(depth.values()) + HEIGHT + 8,
        "nodes": [
            {
                "claim": claims[name],
                "centre": centre[name],
                "width": round(widths[name]),
                "height": HEIGHT,
            }
            for name in graph
        ],
        "edges": [
            {"support": claims[path[-1]], "curve": _curve([centre[name] for name in path])}
            for path in paths
        ],
    }


def _spread(
    depth: Mapping[str, int], widths: Mapping[str, float], edges: Sequence[tuple[str, str]]
) -> dict[str, float]:
    """Sweep down and up, moving each box toward its neighbours' mean as far as its row allows."""
    rows = [
        [name for name in depth if depth[name] == row] for row in range(max(depth.values()) + 1)
    ]
    above, below = defaultdict(list), defaultdict(list)
    for top, bottom in edges:
        above[bottom].append(top)
        below[top].append(bottom)
    x = dict.fromkeys(depth, 0.0)
    for neighbours, order in [(above, rows), (below, rows[::-1])] * 4 + [(above, rows)]:
        for row in order:
            wanted = {name: np.mean([x[n] for n in neighbours[name] or [name]]) for name in row}
            row.sort(key=lambda name: float(wanted[name]))
            sizes = np.array([widths[name] + GAP for name in row])
            packed = sizes.cumsum() - sizes / 2
            shifts = isotonic_regression([wanted[name] for name in row] - packed).x
            x |= zip(row, (packed + shifts).tolist(), strict=True)
    return x


def _curve(points: Sequence[tuple[int, int]]) -> str:
    half = HEIGHT // 2
    legs = [
        f"{x0} {y0 + half}C{x0} {(y0 + y1) // 2} {x1} {(y0 + y1) // 2} {x1} {y1 - half}"
        for (x0, y0), (x1, y1) in itertools.pairwise(points)
    ]
    return "M" + "L".join(legs)
