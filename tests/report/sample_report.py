"""A small paper's report, with one of everything that a page can show."""

from ictheory.harness.options import Options
from ictheory.report import Report, exhibits
from ictheory.report.claims import Claim, Result
from ictheory.report.verdicts import Finding

LONG = (
    r"\left\| "
    + " + ".join(rf"A_{k} \, \left(x - y_{k}\right)" for k in range(9))
    + r" \right\|^{2} \leq 1"
)
ASSUMES = [
    {"name": "the step", "kind": "definition", "statement": r"x_{k+1} = x_k - r \dot{g}"},
    {"name": "a small step", "kind": "hypothesis", "statement": r"r \leq \mathbf{1}"},
    {"name": "Jensen", "kind": "cited", "statement": r"f(a) \leq b", "source": "Rudin, 3.3"},
]
SYMBOLS = [{"name": name, "latex": name, "type": "(ℝ → d)", "bound": True} for name in "rx"]
SIGNS = {"lemma": "Signs", "claim": "eq-7", "statement": "-(-a) = a"}
THEOREM = {
    "name": "The loss falls in W_q, for held_out data",
    "statement": LONG,
    "scope": "any",
    "assumes": ASSUMES,
    "whole": True,
    "symbols": SYMBOLS,
    "steps": [
        {"statement": "a = b", "by": [SIGNS], "induction": False},
        {
            "statement": "b = c",
            "by": [{"assumption": "It holds at k", "supposed": "a = b"}],
            "induction": False,
        },
        {"statement": LONG, "by": [{"step": 1}, {"assumption": "Jensen"}], "induction": True},
    ],
}
COUNTEREXAMPLE = {
    "statement": "A x = x A",
    "values": [r"A = \begin{bmatrix}1 & 2\\3 & 47\end{bmatrix}"],
    "sides": ["-58", "69"],
    "called": ["the layer's", "the printed"],
    "assumes": ASSUMES[:1],
    "symbols": SYMBOLS,
}


def passed(role, method="exact", **fields):
    return Result(f"A {role} check", role, method, "passed", 1, **fields)


def finding(name, place, verdict, *checks, **fields):
    claim = Claim(name, f"The title of {place}", place, "If $a < b$, it holds.", **fields)
    return Finding(claim, verdict, checks or [passed("support")], f"ictheory verify {name}")


def paper():
    proof = passed("support", "symbolic", theorems=[THEOREM])
    wrong = [passed("support"), passed("counterexample", counterexamples=[COUNTEREXAMPLE])]
    mended = {"formula": "a = -b", "repair": "Drop the sign.", "consequence": "It survives."}
    table = exhibits.table("Wide", [f"column {k}" for k in range(7)], [["✓ 0.123 [0.1, 0.2]"] * 7])
    findings = [
        finding(
            "thm-3.1",
            "Thm 3.1",
            "conditional",
            proof,
            main=True,
            aliases=["thm-e.1"],
            rests_on=["eq-7"],
            paper_uses=["step"],
            differs="It counts from 0.",
            consequence="It holds for most kernels.",
            hypothesis="The step is small.",
            slip="statement",
        ),
        finding(
            "prop-3.3",
            "Prop 3.3",
            "verified",
            passed("support", "symbolic"),
            main=True,
            rests_on=["eq-7", "eq-10"],
        ),
        finding(
            "thm-3.10",
            "Thm 3.10",
            "verified",
            passed("support", exhibits=[table]),
            main=True,
            rests_on=["eq-10"],
        ),
        finding("thm-3.6", "Thm 3.6", "verified", main=True, rests_on=["eq-11"]),
        finding("eq-10", "Eq. 10", "corrected", *wrong, same_slip_as="eq-7", **mended),
        finding("eq-7", "Eq. 7", "corrected", *wrong, aliases=["eq-1"], slip="misprint", **mended),
        finding("step", "App. B, step", "corrected", *wrong, slip="gap", **mended),
        *(finding(f"eq-{k}", f"Eq. {k}", "corrected", *wrong, **mended) for k in range(11, 17)),
    ]
    run = Options().record() | {
        "paper": {
            "title": "A Paper Whose Title Is About as Long as Those of Real Papers Tend to Be",
            "authors": "A. Author",
            "url": "https://example.org/1",
        },
        "symbols": [{"name": "r", "meaning": "the size of a step"}],
    }
    return Report("paper", run["paper"]["title"], "", run, findings)
