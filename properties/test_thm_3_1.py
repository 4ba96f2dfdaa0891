"""Thm 3.1: the layers perform operator gradient descent."""

import math

import numpy as np
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.proofs import refute
from ictheory.harness.tolerance import distance, norm, rounding
from ictheory.proof import Example, parts, use
from ictheory.report import exhibits
from ictheory.theory.descent import descent_bound, descent_gap, window_bound
from ictheory.theory.kernels import paper_kernel
from ictheory.weights import BlockValue, Scalar

from .cases import FAMILIES, STRUCTURES, Case
from .drawing import exact_windows, fixed_cases, fixed_unlike_cases, unlike_windows, windows
from .formulas import weights
from .proofs import app_d, app_e, small_cases
from .proofs import window as symbols
from .rkhs import symbols_at
from .spaces import drawn_and_fixed, spaces


def theorem_at(case):
    """Both sides of the proved statement at the last layer, and what rounding explains."""
    theorem = app_e.theorem_3_1()
    values = symbols_at(case) | {symbols.r: lambda layer: case.steps[layer]}
    example = Example(values, theorem.assumptions, rounded=True)
    sides = example.sides(use(parts(theorem)[0], len(case.steps), symbols.f).statement)
    # The features are a root of the Gram operator with the query, so they carry its rounding.
    bound = case.bound() * case.joint / case.spectrum[-1]
    return [case.unweighed(side) for side in sides], bound


@check(
    "thm-3.1",
    "support",
    "numerical",
    cases=st.sampled_from(list(FAMILIES)).flatmap(
        lambda family: exact_windows(family, queries=1, space=spaces)
    ),
    effort=0.5,
)
def test_theorem_in_torch(evidence, case):
    """Each side of the proved statement, on a window, is the torch transformer's output"""
    (sides, bound), found = theorem_at(case), -case.model()(*case.on(evidence.device))
    for side in sides:
        case.agree(evidence, found, side, bound)


@check("thm-3.1", "support", "numerical")
def test_steps_of_eq_22_in_torch(evidence):
    """With the steps that the theorem gives, the torch transformer predicts Eq. 22's iterate"""
    case = Case("modulated", shape=(3,), pairs=2, queries=1, width=2, seed=evidence.options.seed)
    values = symbols_at(case) | {app_d.eta: lambda layer: 0.1 / (layer + 1)}
    example = Example(values, app_e.theorem_3_1().assumptions, rounded=True)
    steps = np.array([example(app_e.matching_step(layer)).item() for layer in range(3)])
    expected = example(symbols.Phi(symbols.f) * app_d.normalised(3)).reshape(1, *case.shape)
    bound = case.bound(steps) * case.joint / case.spectrum[-1]
    evidence.agree(case.model(steps)(*case.on(evidence.device)), expected, bound)


@check("thm-3.1", "control", "numerical")
def test_theorem_tells_steps_apart(evidence):
    """Neither side is that of a transformer whose last step is 1% longer"""
    case = Case("modulated", shape=(3,), pairs=2, queries=1, width=2, seed=evidence.options.seed)
    sides, bound = theorem_at(case)
    found = -case.model(case.steps * [1, 1, 1.01])(*case.on(evidence.device))
    for side in sides:
        evidence.differ(found, side, bound, case=case)


class FeatureKernel(ict.OperatorKernel):
    """κ(f, g) = Φ(f)Φ(g)*, where `features` maps fields (..., size) to Φ (..., size, width)."""

    def __init__(self, grid, features):
        super().__init__(grid)
        self.features = features

    def apply(self, query, key, value):
        phi, psi = (self.features(self.grid.flatten(stack)) for stack in (query, key))
        weights = (
            self.grid.inner(self.grid.unflatten(psi.movedim(-1, 0)), value).sum(-1).movedim(0, -1)
        )
        return self.grid.unflatten(torch.einsum("...ixw,...w->...ix", phi, weights))


def autograd_descent(features, case, steps):
    """Plain gradient descent on the weights w of O f = Φ(f) w. It owes nothing to the proof."""
    (f, u, query), grid, roots = case.window, case.grid, torch.from_numpy(case.roots)
    phi, phi_query = (features(stack.flatten(1).double()) for stack in (f, query))
    w = torch.zeros(phi.shape[-1], dtype=torch.float64, requires_grad=True)
    for step in steps:
        loss = (roots * (u - grid.unflatten(phi @ w))).square().sum() / grid.size
        w = w - step / 2 * torch.autograd.grad(loss, w)[0]
    return grid.unflatten(phi_query @ w)


@check(
    "thm-3.1",
    "support",
    "numerical",
    **drawn_and_fixed(FAMILIES, unlike_windows, fixed_unlike_cases(*STRUCTURES)),
)
def test_slot_is_minus_the_iterate(evidence, case):
    """At every layer 𝒯_ℓ equals -O_ℓ f from the reference solver"""
    slots = case.model().slots(*case.on(evidence.device))
    path = reference.descent_path(case.kernel, *case.window, case.steps)
    for layer, (slot, iterate) in enumerate(zip(slots, path, strict=True)):
        case.agree(evidence, slot, -iterate, case.bound(case.steps[:layer]))
    prediction = case.model()(*case.on(evidence.device))
    descent_gap(case.kernel, *case.window, case.steps, prediction).judge(evidence)


@check(
    "thm-3.1",
    "support",
    "numerical",
    **drawn_and_fixed(
        {"": "linear"},
        lambda family: windows(family, input_scale=1.0, space=spaces),
        fixed_cases("linear"),
    ),
)
def test_autograd_with_nonlinear_features(evidence, case):
    """With κ(f, g) = Φ(f)Φ(g)*, whose blocks are not self-adjoint, the layers match autograd"""
    grid, (f, u, query) = case.grid, case.window
    mixing = torch.from_numpy(
        np.random.default_rng(case.seed).normal(size=(grid.size, 5, grid.size))
    )

    def features(rows):
        return torch.einsum("xwy,...y->...xw", mixing.to(rows), rows / math.sqrt(grid.size)).tanh()

    kernel = FeatureKernel(grid, features)
    steps = np.array(case.fractions) * reference.max_step(kernel, f)
    found = ict.ContinuumTransformer.gradient_descent(kernel, steps)(*case.on(evidence.device))
    expected = autograd_descent(features, case, steps)
    case.agree(evidence, found, expected, window_bound(kernel, f, u, query, steps, case.dtype))


@check("thm-3.1", "support", "numerical", cases=unlike_windows("linear"))
def test_autograd_with_linear_features(evidence, case):
    """With the linear k_x, the layers match autograd on the matrix W of O f = k_y^½ * (W f)"""
    grid = case.grid
    points = grid.unflatten(torch.eye(grid.size, dtype=torch.float64))
    root = grid.flatten(grid.multiply(case.kernel.symbol.sqrt(), points))
    # Both inner products are weighted means.
    root = root.T * torch.from_numpy(grid.size / np.resize(case.roots**2, grid.size)).sqrt()
    shares = np.resize(weights(case.input_grid.points, case.input_space), case.input_grid.size)
    shares = torch.from_numpy(shares / len(shares))

    def features(rows):
        return torch.einsum("xa,ib->ixab", root, rows * shares.sqrt()).flatten(-2)

    expected = autograd_descent(features, case, case.steps)
    case.agree(evidence, case.model()(*case.on(evidence.device)), expected, case.bound())


@check("thm-3.1", "support", "numerical")
def test_at_the_papers_size(evidence):
    """At 64×64, 25 pairs and 250 layers of step 0.01, every 𝒯_ℓ equals -O_ℓ f"""
    grid, steps, lines = ict.Torus(64, 64), [0.01] * 250, []
    x = ict.sampling.random_fields(grid, 26, seed=evidence.options.seed)
    for name in ict.kx.PAPER:
        kernel = paper_kernel(name, grid)
        window = x[:25], ict.sampling.random_operator(kernel, seed=1)(x[:25]), x[25:]
        model = ict.ContinuumTransformer.gradient_descent(kernel, steps)
        slots = model.slots(*(stack.to(evidence.device) for stack in window))[1:]
        path = reference.descent_path(kernel, *window, steps)[1:]
        largest = reference.spectrum(kernel, x)[-1]
        bounds = [descent_bound(largest, steps[:m], norm(window[1])) for m in range(1, 251)]
        gaps = np.array([distance(slot, -o) for slot, o in zip(slots, path, strict=True)])
        for i in (0, 249, np.argmax(gaps / bounds)):
            evidence.agree(slots[i], -path[i], bounds[i], case={"kernel": kernel, "layer": i + 1})
        prediction = model(*(stack.to(evidence.device) for stack in window))
        evidence.agree(prediction, path[-1], bounds[-1], case={"kernel": kernel})
        errors = gaps[::5] / [norm(o) for o in path[::5]]
        lines.append(exhibits.line(kernel.kx.title, range(1, 251, 5), errors))
    title = "Transformer against gradient descent, at the paper's size"
    evidence.show(exhibits.plot(title, lines, x="layer", y="relative difference"))


@check("thm-3.1", "counterexample", "exact")
def test_argument_order(evidence):
    """For one pair (f′, v) and a step of 1, the layer with Def D.2's kernel is not descent"""
    f, g, v, kappa_D = symbols.f, symbols.g, symbols.v, app_d.kappa_D
    facts = app_d.ORDER_OF_D, *small_cases.RANK_ONE
    at = {small_cases.xi: 1, g: [1, 0], v: [1, 0], f: [0, 1]}
    called = "descent's prediction", "the layer's prediction"
    refute(evidence, kappa_D(g, f) * v, kappa_D(f, g) * v, *facts, at=at, called=called)


@check("thm-3.1", "counterexample", "numerical")
def test_argument_order_in_torch(evidence):
    """The torch transformer gives that same layer, and gives descent with the arguments swapped"""
    grid = ict.Torus(2)
    e1, e2 = math.sqrt(2) * torch.eye(2, dtype=torch.float64)[:, None]
    # κ(f, g) = g fᵀ is a kernel in the sense of Def D.1, and descent adds κ(f₁, query) u₁.
    covariance = FeatureKernel(grid, lambda rows: rows[..., None])

    class Printed(ict.OperatorKernel):
        def apply(self, query, key, value):
            return query @ value.mT / grid.size @ key

    descent = Printed(grid).apply(e1, e2, e1)
    window = [stack.to(evidence.device) for stack in (e1, e1, e2)]
    layer, swapped = (
        ict.ContinuumTransformer.gradient_descent(k, [1.0])(*window)
        for k in (Printed(grid), covariance)
    )
    evidence.agree(swapped, descent, rounding(norm(e1)))
    case = {"κ(f, g)": "g fᵀ on R²", "f₁ = u₁": "e₁", "query": "e₂", "step": 1}
    in_basis = {
        "descent gives": descent[0] / math.sqrt(2),
        "the layer gives": layer[0] / math.sqrt(2),
    }
    evidence.differ(layer, descent, rounding(norm(e1)), case=case | in_basis)


BROKEN_WEIGHTS = {
    "W_q = 2I": lambda r: (BlockValue(uu=Scalar(-r)), Scalar(torch.full_like(r, 2))),
    "W_v with +r": lambda r: (BlockValue(uu=Scalar(r)),),
    "W_v also moves the inputs": lambda r: (BlockValue(uu=Scalar(-r), ff=Scalar(-r)),),
}


@check("thm-3.1", "control", "numerical", over=BROKEN_WEIGHTS)
def test_other_weights(evidence, broken):
    """Other weights do not perform this descent"""
    for family in FAMILIES:
        case = Case(family, seed=evidence.options.seed)
        model = ict.ContinuumTransformer(case.kernel, *broken(torch.from_numpy(case.steps)))
        gap = descent_gap(case.kernel, *case.window, case.steps, model(*case.on(evidence.device)))
        evidence.reject(gap.error, gap.bound, case=case)
