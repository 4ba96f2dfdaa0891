"""What rests on what: one drawing for each main claim, with its supports below it."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from .claims import Graph, beneath

Claims = Mapping[str, Mapping[str, Any]]

LETTER, LINE, PADDING = 7.8, 16, 14
"""Pixels for a label of 13 px in the widest of the usual fonts."""

DPI = 72
"""Graphviz takes sizes in inches, and gives places in points, which serve as pixels."""


def drawings(listed: Sequence[Mapping[str, Any]]) -> Iterator[dict[str, Any]]:
    claims = {claim["id"]: claim for claim in listed}
    below = {
        name: [s for s in dict.fromkeys((*c["rests_on"], *c["paper_uses"])) if s in claims]
        for name, c in claims.items()
    }
    mains = [name for name, claim in claims.items() if claim["main"]]
    # A main claim beneath another is a leaf there: it has a drawing of its own.
    cut: Graph = below | {name: [] for name in mains}
    left = {name: below[name] for name in claims if name not in mains}
    for main in mains:
        graph = {name: cut[name] for name in beneath(cut, [main, *below[main]])}
        left = {name: rest for name, rest in left.items() if name not in graph}
        if below[main]:
            yield {"title": claims[main]["place"], **_layout(graph | {main: below[main]}, claims)}
    for part in dict.fromkeys(claims[name]["part"] for name in left if left[name]):
        tops = {name: rest for name, rest in left.items() if rest and claims[name]["part"] == part}
        leaves: Graph = {name: [] for rest in tops.values() for name in rest if name not in tops}
        yield {"title": part or "Other claims", **_layout({**tops, **leaves}, claims)}


def _layout(graph: Graph, claims: Claims) -> dict[str, Any]:
    """Graphviz places the boxes and the lines. It sees numbers, and none of the ledger's text."""
    names = list(graph)
    labels = [textwrap.wrap(claims[n]["place"], 14, break_long_words=False) or [n] for n in names]
    # The sign of the verdict takes two letters of the first line.
    shown = [_shown(claims[name]) for name in names]
    boxes = [[*label, *filter(None, [word])] for label, word in zip(labels, shown, strict=True)]
    widths = [LETTER * max(len(box[0]) + 2, *map(len, box)) + PADDING for box in boxes]
    heights = [LINE * len(box) + PADDING for box in boxes]
    import pygraphviz  # type: ignore[import-untyped]  # Only a paper's report draws a graph.

    dot = pygraphviz.AGraph(directed=True, nodesep=10 / DPI, ranksep=28 / DPI)
    for number, (wide, high) in enumerate(zip(widths, heights, strict=True)):
        dot.add_node(number, label="", shape="box", width=wide / DPI, height=high / DPI)
    lines = list(_lines(graph, claims))
    for top, bottom, _ in lines:
        dot.add_edge(names.index(top), names.index(bottom), dir="none")
    dot.layout("dot")
    *_, width, height = map(float, dot.graph_attr["bb"].split(","))

    def points(item: Any) -> list[tuple[int, int]]:
        pairs = (map(float, point.split(",")) for point in item.attr["pos"].split())
        return [(round(x), round(height - y)) for x, y in pairs]

    return {
        "width": round(width),
        "height": round(height),
        "nodes": {
            name: {
                "centre": points(dot.get_node(number))[0],
                "size": (round(widths[number]), heights[number]),
                "label": boxes[number],
                "shown": shown[number],
            }
            for number, name in enumerate(names)
        },
        "edges": [
            {
                "support": bottom,
                "papers_own": papers_own,
                "curve": points(dot.get_edge(names.index(top), names.index(bottom))),
            }
            for top, bottom, papers_own in lines
        ],
    }


def _shown(claim: Mapping[str, Any]) -> str:
    if claim["proved"] or claim["partly_proved"]:
        return "proved" if claim["proved"] else "partly proved"
    return "" if claim["verdict"] == "refuted" else str(claim["scope"] or "")


def _lines(graph: Graph, claims: Claims) -> Iterator[tuple[str, str, bool]]:
    """The ends of each line that no path implies, and whether only the paper takes it."""
    ours = {name: [s for s in graph[name] if s in claims[name]["rests_on"]] for name in graph}
    for name, supports in graph.items():
        implied = beneath(ours, [deeper for support in ours[name] for deeper in ours[support]])
        for support in supports:
            if support not in ours[name] or support not in implied:
                yield name, support, support not in ours[name]
