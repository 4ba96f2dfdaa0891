"""What the pages gather from the kernel's theorems and counterexamples."""

import re
from collections.abc import Iterable, Sequence

from .migrations import Record
from .verdicts import SCOPES

KINDS = {
    "hypothesis": ("hypothesis", "hypotheses"),
    "cited": ("cited fact", "cited facts"),
    "definition": ("definition", "definitions"),
}
"""Of assumptions, in the order shown: one, and several."""

REACHES = {
    "any": "any space",
    "trace-class": "trace class",
    "finite": "finite dim.",
    "fixed": "fixed sizes",
}

TYPES = {
    r"\(ℝ → ℝ\)": "a real number",
    r"\(ℝ → ([^()]+)\)": r"a vector of \1",
    r"\(([^()]+) → \1\)": r"an operator on \1",
    r"\(([^()]+) → ([^()]+)\)": r"an operator from \1 to \2",
}

CONVENTIONS = {
    r"\sum_": "A sum over $i < n$ starts at $i = 0$.",
    r"\sim": "The variables of a mean are independent, and so are the terms of a sequence there.",
    r"\to \infty": "A limit is in norm: for operators, the operator norm.",
    r"\nabla_": "A gradient gives the slope in every direction.",
}
"""What a page says of a sign, if a theorem or a counterexample on it has that sign."""


def passed(claim: Record, role: str) -> list[Record]:
    """A check that was written comes before that of a formula, since its case was chosen."""
    found = (c for c in claim["checks"] if (c["role"], c["outcome"]) == (role, "passed"))
    return sorted(found, key=lambda check: bool(check["reading"]))


def theorems(claim: Record) -> list[Record]:
    """Those that support the claim, its whole statement first. Nothing else is called a proof."""
    found = [theorem for check in passed(claim, "support") for theorem in check["theorems"]]
    # Of several whole statements, the one that gives the claim its scope leads.
    return sorted(found, key=lambda t: (0, t["scope"] != claim["scope"]) if t["whole"] else (1,))


def deciding(claim: Record) -> list[Record]:
    """The theorems that its standing speaks of."""
    return [theorem for theorem in theorems(claim) if theorem["whole"] or not claim["proved"]]


def reach(found: Sequence[Record]) -> str:
    """Where all these theorems hold: a scope, or "fixed" if one is about given sizes alone."""
    if any(theorem.get("fixed_sizes") for theorem in found):
        return "fixed"
    return str(max((theorem["scope"] for theorem in found), key=SCOPES.index))


def means(found: Iterable[Record]) -> list[str]:
    """Those that must exist for these theorems to hold."""
    return [*dict.fromkeys(mean for theorem in found for mean in theorem.get("integrable", []))]


def lean_limit(found: Iterable[Record]) -> str:
    """The narrowest scope in which Lean checked one of these, of those that hold more widely."""
    checked = ((t.get("lean_scope", "finite" if t["scope"] != "any" else "any"), t) for t in found)
    limits = [scope for scope, t in checked if SCOPES.index(scope) > SCOPES.index(t["scope"])]
    return str(max(limits, key=SCOPES.index, default=""))


def brought(found: Iterable[Record]) -> list[Record]:
    """The hypotheses and cited facts that come with other suites' lemmas."""
    return [a for a in assumptions(found) if "origin" in a and a["kind"] != "definition"]


def borrowed(found: Iterable[Record]) -> list[Record]:
    """The other suites' lemmas that these theorems use, each once."""
    every = (lemma for theorem in found for lemma in theorem.get("borrowed", []))
    return [*{repr(lemma): lemma for lemma in every}.values()]


def from_library(theorem: Record) -> list[Record]:
    """The library's lemmas that its steps cite, each once."""
    every = (by for step in theorem["steps"] for by in step["by"] if "library" in by)
    return [*{(by["library"], by["statement"]): by for by in every}.values()]


def standing(claim: Record) -> str:
    """How far its verdict was shown, in a table's few words."""
    found = deciding(claim)
    caveat = ", under borrowed assumptions" * bool(brought(found))
    if claim["proved"]:
        return f"proved, {REACHES[reach(found)]}{', if integrable' * bool(means(found))}{caveat}"
    if claim["partly_proved"]:
        return f"partly proved{caveat}"
    return "only tested" if claim["scope"] == "tested" and claim["verdict"] != "refuted" else ""


def unproved(claim: Record) -> str:
    """What the theorems of a partly proved claim leave out."""
    return str(claim["unproved"] or "The statement as a whole, which no theorem is marked as.")


def in_errata(claim: Record) -> list[Record]:
    """The counterexamples that its erratum prints, with only the symbols that show in them."""
    found = (c for check in passed(claim, "counterexample")[:1] for c in check["counterexamples"])
    return [each | {"assumes": [], "symbols": _visible(each)} for each in found]


def _visible(found: Record) -> list[Record]:
    latex = " ".join([found["statement"], *found["values"]])
    whole = r"(?<![A-Za-z\\])(?<!hat\{{)(?<!tilde\{{)(?<!mathcal\{{){}(?![A-Za-z])"
    return [s for s in found["symbols"] if re.search(whole.format(re.escape(s["latex"])), latex)]


def statements(claims: Iterable[Record]) -> list[Record]:
    """Every theorem and counterexample of these claims. A formula's symbols are its own."""
    return [
        found | {"symbols": []} if check["reading"] else found
        for claim in claims
        for check in claim["checks"]
        for found in (*check["theorems"], *check["counterexamples"])
    ]


def assumptions(found: Iterable[Record]) -> list[Record]:
    """All that these theorems and counterexamples assume, each once."""
    every = (assumption for statement in found for assumption in statement["assumes"])
    distinct = {tuple(assumption.values()): assumption for assumption in every}.values()
    return sorted(distinct, key=lambda assumption: [*KINDS].index(assumption["kind"]))


def conventions(found: Sequence[Record]) -> str:
    latex = " ".join(each["statement"] for each in (*found, *assumptions(found)))
    return " ".join(words for sign, words in CONVENTIONS.items() if sign in latex)


def notation(found: Iterable[Record], meanings: Sequence[Record], *, every: bool) -> list[Record]:
    """The symbols in use, in the ledger's order, and with `every` the ledger's others too.

    Each one that is in use has its type, since a product of numbers may look like one of operators.
    """
    symbols = [use for statement in found for use in statement["symbols"]]
    used = {
        use["name"]: use | {"type": _in_words([u for u in symbols if u["name"] == use["name"]])}
        for use in symbols
    }
    explained = {
        name: {**entry, **used.get(name, {})}
        for entry in meanings
        if (name := entry["name"]) in used or every
    }
    return [*explained.values(), *(used[name] for name in used if name not in explained)]


def _in_words(uses: Sequence[Record]) -> str:
    """The types that one letter takes."""
    words = ", or ".join(dict.fromkeys(use["type"] for use in uses))
    for pattern, replacement in TYPES.items():
        words = re.sub(pattern, replacement, words)
    opening = "A variable: " if all(use.get("bound") for use in uses) else "Fixed: "
    return f"{opening}{words}."
