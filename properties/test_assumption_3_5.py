"""Assumption 3.5: H̃(F₁, F₂) = H̃(S*F₁, S⁻¹F₂), for each k_x and each class of S."""

import torch

import ictheory as ict
from ictheory.harness import exhibits
from ictheory.harness.checks import check
from ictheory.harness.tolerance import REJECTION, distance, norm, ratio, rounding
from ictheory.theory.symmetry import CLASSES, CONDITION, Change, random_change

from .cases import KX, Case, windows

INVERTIBLE, UNITARY, COMMUTING = CLASSES
WIDEST = {"linear": INVERTIBLE, "Laplacian": UNITARY, "gradient RBF": COMMUTING, "energy": UNITARY}
HOLDS = {
    f"{kx}, S {kind}": (kx, kind) for kx in KX for kind in CLASSES[CLASSES.index(WIDEST[kx]) :]
}

doubling = Change(lambda f: 2 * f, lambda f: f / 2)
sign_flip = Change(*[lambda f: f * torch.tensor([1.0, -1.0])] * 2)
COUNTEREXAMPLES = {
    "Laplacian, S invertible": (ict.kx.Laplacian(), "2I", doubling),
    "gradient RBF, S invertible": (ict.kx.GradientRBF(), "2I", doubling),
    "gradient RBF, S unitary": (ict.kx.GradientRBF(), "diag(1, -1)", sign_flip),
    "energy, S invertible": (ict.kx.Energy(), "2I", doubling),
}


def both_sides(case, kind, device):
    """H̃(F₁, F₂) U and H̃(S*F₁, S⁻¹F₂) U, and what rounding explains."""
    f, u, query = (stack.double() for stack in case.window)
    change = random_change(kind, case.grid, case.seed)
    sides = [
        case.kernel.apply(*(stack.to(device, case.dtype) for stack in (a, b, u)))
        for a, b in ((query, f), (change.adjoint(query), change.inverse(f)))
    ]
    x = torch.cat([f, query])
    # Rounding S f is white noise, which the gradient RBF magnifies by the highest frequency.
    roughness = max(case.shape) if case.family == "gradient RBF" else 1
    scale = CONDITION * roughness * norm(case.kernel.weights(x, x)) * norm(u)
    return *sides, rounding(scale, case.dtype)


@check(
    "assumption-3.5",
    "support",
    "numerical",
    over=HOLDS,
    effort=0.6,
    cases=lambda cell: windows(cell[0]).map(lambda case: (case, cell[1])),
)
def test_invariant(evidence, drawn):
    """The attention is unchanged"""
    before, after, bound = both_sides(*drawn, evidence.device)
    evidence.agree(after, before, bound)


@check("assumption-3.5", "counterexample", "numerical", over=COUNTEREXAMPLES)
def test_not_invariant(evidence, cell):
    """The attention changes"""
    k_x, name, change = cell
    grid, (f, g) = ict.Torus(2), torch.tensor([[[1.0, 0.0]], [[0.0, 1.0]]], dtype=torch.float64)
    before, after = k_x(grid, f, g), k_x(grid, change.adjoint(f), change.inverse(g))
    case = {
        "f": f[0],
        "g": g[0],
        "S": name,
        "k_x(f, g)": before.item(),
        "k_x(S*f, S⁻¹g)": after.item(),
    }
    evidence.differ(after, before, rounding(1), case=case)


@check("assumption-3.5", "control", "numerical")
def test_table(evidence):
    """The same measurement rejects every cell of the table that has a counterexample"""
    rows = []
    for kx in KX:
        case, row = Case(kx, gamma=1.0, seed=evidence.options.seed), [kx]
        for kind in CLASSES:
            before, after, bound = both_sides(case, kind, evidence.device)
            compare = evidence.differ if f"{kx}, S {kind}" in COUNTEREXAMPLES else evidence.agree
            compare(after, before, bound, case={"S": kind, "window": case})
            change = distance(after, before)
            word = "✗ changes" if ratio(change, bound) >= REJECTION else "✓ invariant"
            row.append(f"{word} ({change / norm(before):.0e})")
        rows.append(row)
    header = ["k_x", *(f"S {kind}" for kind in CLASSES)]
    evidence.show(
        exhibits.table("Each k_x against each class of S (relative change)", header, rows)
    )
