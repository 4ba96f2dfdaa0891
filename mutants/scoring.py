"""The scores of a run, and the tables of its report."""

import tomllib
from collections import Counter
from pathlib import Path

from ictheory.report import exhibits

from .judging import CRASH, SURVIVED, WRONG
from .making import PARTS

EQUIVALENT = "equivalent"
OUTCOMES = (WRONG, CRASH, SURVIVED, EQUIVALENT)
TARGET = 0.95
NOTES = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text("utf-8"))


def entry(mutant, outcome, cause):
    """What the report keeps of a mutant. A note can excuse a survivor, and nothing else."""
    note = ""
    if outcome == SURVIVED:
        outcome = EQUIVALENT if mutant.id in NOTES[EQUIVALENT] else SURVIVED
        note = NOTES[outcome].get(mutant.id, "")
    before, after = mutant.difference
    return {
        "id": mutant.id,
        "part": mutant.part,
        "place": f"{mutant.file.removeprefix('ictheory/')}, {mutant.function or 'top level'}",
        "before": before,
        "after": after,
        "in_reach": mutant.in_reach,
        "outcome": outcome,
        "cause": cause,
        "note": note,
    }


def score(entries):
    counts = Counter(entry["outcome"] for entry in entries)
    caught = counts[WRONG] + counts[CRASH]
    totals = {"caught": caught, "not equivalent": caught + counts[SURVIVED]}
    return {outcome: counts[outcome] for outcome in OUTCOMES} | totals


def scores(drawn, conditions):
    reached = [entry for entry in drawn if entry["in_reach"]]
    return {
        "in reach": score(reached),
        **{f"in reach, {p}": score(e for e in reached if e["part"] == p) for p in PARTS},
        "out of reach": score(entry for entry in drawn if not entry["in_reach"]),
        "whole sample": score(drawn),
        "side conditions": score(conditions),
    }


def meets_target(scores):
    reached = scores["in reach"]
    enough = reached["caught"] >= TARGET * reached["not equivalent"]
    return enough and not scores["side conditions"][SURVIVED]


def summary(scores):
    reached, conditions = (
        _share(scores[name]["caught"], scores[name]["not equivalent"])
        for name in ("in reach", "side conditions")
    )
    wrong = scores["in reach"][WRONG]
    return (
        f"The tests caught {reached} of the mutants that are in reach and not equivalent. The "
        f"target is {TARGET:.0%}. Of those caught, {wrong} gave a wrong value, and the rest "
        f"crashed. The tests noticed the removal of {conditions} side conditions of the kernel."
    )


def tables(scores, drawn, conditions):
    rows = [
        [
            name.capitalize(),
            *(score[outcome] for outcome in OUTCOMES),
            _share(score["caught"], score["not equivalent"]),
            _share(score[WRONG], score[WRONG] + score[SURVIVED]),
        ]
        for name, score in scores.items()
    ]
    header = ["Mutants", *map(str.capitalize, OUTCOMES), "Caught", "Caught, crashes left out"]
    shown = [exhibits.table("Scores", header, rows)]
    survivors = [entry for entry in drawn if entry["outcome"] == SURVIVED]
    for title, entries in {
        "Survivors in reach": [entry for entry in survivors if entry["in_reach"]],
        "Side conditions that no test needs": [e for e in conditions if e["outcome"] == SURVIVED],
        "Survivors out of reach": [entry for entry in survivors if not entry["in_reach"]],
        "Equivalent mutants": [e for e in drawn + conditions if e["outcome"] == EQUIVALENT],
    }.items():
        if entries:
            shown.append(exhibits.code(title, "\n\n".join(map(_described, entries))))
    return shown


def _described(entry):
    lines = "{id}  {place}\n- {before}\n+ {after}\n{note} {cause}".format_map(entry).splitlines()
    return "\n".join(map(str.strip, lines))


def _share(part, whole):
    return f"{part} of {whole}" + (f" ({part / whole:.1%})" if whole else "")
