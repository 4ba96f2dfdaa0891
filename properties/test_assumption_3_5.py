"""Assumption 3.5: H̃(F₁, F₂) = H̃(S*F₁, S⁻¹F₂), for each k_x and each class of S."""

import torch

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove
from ictheory.harness.tolerance import REJECTION, distance, norm, ratio, rounding
from ictheory.proof import Example
from ictheory.report import exhibits
from ictheory.theory.symmetry import CLASSES, CONDITION, random_change

from .cases import KX, Case
from .drawing import fixed_cases, seeds, windows
from .formulas import POINTS
from .proofs import invariance as proof
from .proofs.training import S
from .spaces import drawn_and_fixed, spaces

INVERTIBLE, UNITARY, COMMUTING = CLASSES
WIDEST = {"linear": INVERTIBLE, "Laplacian": UNITARY, "gradient RBF": COMMUTING, "energy": UNITARY}
HOLDS = {
    f"{kx}, S {kind}": (kx, kind) for kx in KX for kind in CLASSES[CLASSES.index(WIDEST[kx]) :]
}

DOUBLING = {S: 2, proof.f: 1, proof.f_key: 0, proof.T: 1, proof.sigma: 1}
SWAP = {S: [[0, 1], [1, 0]], proof.f: [1, 0], proof.f_key: [0, 0], proof.T: [[1, 0], [0, 1]]}
COUNTEREXAMPLES = {
    "Laplacian, S invertible": ("Laplacian", DOUBLING),
    "gradient RBF, S invertible": ("gradient RBF", DOUBLING | {proof.nabla: 1}),
    # ∇ takes the constant mode to 0, and S swaps that mode with a wave.
    "gradient RBF, S unitary": ("gradient RBF", DOUBLING | SWAP | {proof.nabla: [[0, 1]]}),
    "energy, S invertible": ("energy", DOUBLING),
}


def theorem_at(kx, kind, seed, device):
    """The theorem's two sides, the block that the transformer's kernel applies, and a bound."""
    case = Case(kx, shape=(3, 3), pairs=1, queries=1, seed=seed)
    (f, _, query), grid, kernel = case.window, case.grid, case.kernel
    basis = grid.unflatten(torch.eye(grid.size, dtype=torch.float64))
    # The grid's inner product is a mean, so a field is √size times its coordinates.
    at = {
        proof.f: query.flatten() / grid.size**0.5,
        proof.f_key: f.flatten() / grid.size**0.5,
        proof.T: grid.flatten(grid.multiply(kernel.symbol, basis)),
        proof.nabla: grid.flatten(grid.multiply(grid.minus_laplacian().sqrt(), basis)),
        S: grid.flatten(random_change(kind, grid, seed).adjoint(basis)),
    }
    given = {symbol: value.numpy() for symbol, value in at.items()}
    theorem, width = proof.INVARIANCE[kx](), getattr(kernel.kx, "sigma", 1)
    example = Example(given | {proof.sigma: width}, theorem.assumptions, rounded=True)
    block = kernel.apply(query.to(device), f.to(device), basis[:, None].to(device))
    bound = rounding(CONDITION * grid.size * (1 + norm(query) * norm(f)) * norm(at[proof.T]))
    return example.sides(theorem.statement), block.reshape(grid.size, -1).T, bound


@check(
    "assumption-3.5", "support", "numerical", over={kx: kx for kx in KX}, cases=seeds, effort=0.1
)
def test_theorem_in_the_transformer(evidence, kx, seed):
    """Both sides of the theorem are the transformer's attention"""
    sides, block, bound = theorem_at(kx, WIDEST[kx], seed, evidence.device)
    for side in sides:
        evidence.agree(block, side, bound)


@check("assumption-3.5", "control", "numerical")
def test_theorem_needs_its_hypothesis(evidence):
    """For an S that is not unitary, the left side of the Laplacian kernel's theorem is not"""
    (left, _), block, bound = theorem_at(
        "Laplacian", INVERTIBLE, evidence.options.seed, evidence.device
    )
    evidence.differ(block, left, bound)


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
    scale = CONDITION * roughness * norm(case.kernel.weights(x, x)) * case.norm(u)
    return *map(case.weighed, sides), rounding(scale, case.dtype)


def changed_windows(cell):
    kx, kind = cell
    drawn = spaces.filter(lambda space: (space, kind) != (POINTS, COMMUTING))  # They have no Δ.
    return windows(kx, space=drawn).map(lambda case: (case, kind))


AT_THE_WIDEST = {
    space: [(case, WIDEST[case.family]) for case in cases]
    for space, cases in fixed_cases(*KX, shape=(3, 3)).items()
}


@check(
    "assumption-3.5",
    "support",
    "numerical",
    **drawn_and_fixed(HOLDS, changed_windows, AT_THE_WIDEST),
    effort=0.6,
)
def test_invariant(evidence, drawn):
    """The attention is unchanged"""
    before, after, bound = both_sides(*drawn, evidence.device)
    evidence.agree(after, before, bound)


@check("assumption-3.5", "control", "numerical")
def test_unitary_without_the_weights(evidence):
    """On weighted points, a shuffle of the values is not unitary, and changes the attention"""
    case = Case(space=POINTS, seed=evidence.options.seed)
    f, u, query = case.on(evidence.device)
    before, _, bound = both_sides(case, UNITARY, evidence.device)
    after = case.kernel.apply(query.roll(1, -1), f.roll(1, -1), u)
    evidence.differ(case.weighed(after), before, bound, case=case)


@check("assumption-3.5", "counterexample", "exact", over=COUNTEREXAMPLES)
def test_not_invariant(evidence, cell):
    """The attention changes"""
    kx, at = cell
    disprove(evidence, proof.INVARIANT, proof.KERNELS[kx], proof.INVERTIBLE, at=at)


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
