"""Eq. 7: every way of calling the module gives the same layers, also on hard inputs."""

import itertools
import warnings
from dataclasses import replace

import numpy as np
import scipy.special
import torch
from torch.autograd import forward_ad

import ictheory as ict
from ictheory import reference
from ictheory.harness.checks import check
from ictheory.harness.tolerance import norm, rounding
from ictheory.transformer import State
from ictheory.weights import BlockValue, Multiplier, Scalar, inverse_sqrt

from .cases import KX, Case, Opaque
from .drawing import unlike_cases
from .formulas import DIRICHLET, POINTS, rows


def models(seed):
    """A model for each path through the module, with its case."""
    off_the_torus = [
        Case(
            "sum",
            shape=(3, 2),
            channels=2,
            space=space,
            input_shape=(4,),
            input_space=other,
            seed=seed,
        )
        for space, other in itertools.permutations((DIRICHLET, POINTS))
    ]
    for case in unlike_cases(seed, "linear", "sum", "modulated") + off_the_torus:
        yield case, case.model()
        softmax = ict.Softmax(case.grid, case.input_grid)
        yield case, ict.ContinuumTransformer.gradient_descent(softmax, case.fractions)


@check("eq-7", "support", "numerical")
def test_batches(evidence):
    """Each window of a batch, and each of its queries, gets the answer that it gets alone"""
    for case, model in models(evidence.options.seed):
        windows = [replace(case, seed=case.seed + k).on(evidence.device) for k in range(6)]
        batch = [torch.stack(stacks).unflatten(0, (2, 3)) for stacks in zip(*windows, strict=True)]
        slots, last = model.slots(*batch), list(model.states(*batch))[-1]
        for k, i in ((1, 0), (5, 1)):
            (f, u, query), place = windows[k], (*divmod(k, 3), i)
            alone = model(f, u, query[i, None])[0]
            for found in (model(*batch), -slots[-1], -last.slot):
                case.agree(evidence, found[place], alone, case.bound())


@check("eq-7", "support", "numerical")
def test_one_layer_at_a_time(evidence):
    """Single layers add up to the model, and with a kernel the context holds the residuals"""
    for case, model in models(evidence.options.seed):
        f, u, query = case.on(evidence.device)
        states = list(model.states(f, u, query))
        state = State(f, u, query, states[0].slot)
        for index, expected in enumerate(states[1:]):
            state = model.layer(state, index)
            for sides in zip(state, expected, strict=True):
                evidence.agree(*sides, case.bound(), case=case)
        if model.attention is case.kernel:
            fitted = reference.gradient_descent(case.kernel, f, u, f, case.steps)
            case.agree(evidence, u - state.u, fitted, case.bound())


@check("eq-7", "support", "numerical")
def test_softmax_on_unlike_grids(evidence):
    """With inputs on another grid, one layer of softmax attention averages the outputs"""
    for case in unlike_cases(evidence.options.seed, "linear", "linear"):
        f, u, query = map(rows, case.window)
        scores = np.column_stack([query @ f.T, (query**2).sum(1)]) / case.input_grid.size
        expected = scipy.special.softmax(scores, 1)[:, :-1] @ u
        attention = ict.Softmax(case.grid, case.input_grid)
        found = ict.ContinuumTransformer.gradient_descent(attention, [1])(*case.on(evidence.device))
        evidence.agree(rows(found), expected, rounding(norm(u)), case=case)


def against_plain_layers(evidence, case, w_q, w_k, window):
    """The model's prediction and its gradient in u, against plain layers in float64."""
    value = BlockValue(uu=Scalar(-torch.from_numpy(case.steps / len(case.steps))))
    sides = []
    for kernel, dtype in ((case.kernel, case.dtype), (Opaque(case.kernel), torch.float64)):
        f, u, query = (stack.to(evidence.device, dtype).requires_grad_() for stack in window)
        prediction = ict.ContinuumTransformer(kernel, value, w_q, w_k)(f, u, query)
        in_u, in_f = torch.autograd.grad(prediction, (u, f), u[: len(query)])
        evidence.holds(bool(in_f.isfinite().all()), case=case)
        sides.append((prediction, in_u))
    for fast, plain in zip(*sides, strict=True):
        evidence.agree(fast, plain, rounding(norm(u) + norm(plain), case.dtype), case=case)


@check("eq-7", "support", "numerical", over={k: k for k in KX})
def test_multipliers_on_hard_inputs(evidence, family):
    """Learned multipliers lose no digits to a scale, to an offset or to a query in the context"""
    base = Case(family, fractions=(0.5,) * 4, blur=0.1, seed=evidence.options.seed)
    shape, rng = (4, *base.shape), np.random.default_rng(base.seed)
    same = Multiplier(base.grid, torch.ones(shape))
    q, k = (Multiplier(base.grid, torch.from_numpy(rng.uniform(0.5, 1, shape))) for _ in "qk")
    for weights in ((q, None), (None, k)):
        against_plain_layers(evidence, base, *weights, [s.clone() for s in base.window])
    # Squares of the fields would leave float32's range, where k_x itself does not.
    for scale in (1e-8, 1e8) if family in ("linear", "energy") else (1e-25, 1e25):
        case = replace(base, input_scale=scale, precision="float32")
        against_plain_layers(evidence, case, q, k, [s.clone() for s in case.window])
    if family != "linear":
        case = replace(base, precision="float32", width=300 if family == "energy" else 1)
        f, u, query = (stack.clone() for stack in case.window)
        against_plain_layers(evidence, case, same, same, (f + 1e3, u, 1e3 + query))
        against_plain_layers(evidence, case, same, same, (f, u, f[:2].clone()))


@check("eq-7", "support", "numerical")
def test_forward_derivatives(evidence):
    """The layers are linear in u, so their derivative along u is the prediction, in either mode"""
    for family in ("gradient RBF", "modulated"):
        case = Case(family, shape=(7, 2), seed=evidence.options.seed)
        f, u, query = case.window  # On the CPU, whose in-place layers must yield to derivatives.
        # What a first call keeps for later ones must not be tied to its mode.
        model = ict.ContinuumTransformer.gradient_descent(replace(case).kernel, case.steps)
        with torch.inference_mode():
            expected = model(f, u, query)
        # torch's forward mode calls its own deprecated torch.jit.script.
        quiet = warnings.catch_warnings(action="ignore", category=DeprecationWarning)
        with quiet, forward_ad.dual_level():
            slope = forward_ad.unpack_dual(model(f, forward_ad.make_dual(u, u), query)).tangent
        evidence.agree(slope, expected, case.bound(), case=case)
        f, u = f.clone().requires_grad_(), u.clone().requires_grad_()
        model(f, u, query).sum().backward()
        evidence.agree((u.grad * u).sum(), expected.sum(), case.bound() * norm(u), case=case)
        evidence.holds(all(weight.grad is None for weight in model.parameters()), case=case)


class Scaled(torch.nn.Module):
    """A function times a learned factor."""

    def __init__(self, function, factor):
        super().__init__()
        self.function = function
        self.factor = torch.nn.Parameter(torch.tensor(factor, dtype=torch.float64))

    def forward(self, *arguments):
        return self.factor * self.function(*arguments)


@check("eq-7", "support", "numerical")
def test_learned_kernels(evidence):
    """A kernel's learned factors are weights of the model, and a saved model restores them"""
    case = Case("linear", seed=evidence.options.seed)

    def model(factor):
        k_x = Scaled(case.kernel.kx, factor)
        term = ict.SeparableKernel(case.grid, k_x, case.kernel.ky)
        kernel = ict.ModulatedKernel(term + term, Scaled(torch.ones_like, factor))
        return ict.ContinuumTransformer.gradient_descent(kernel, case.steps).to(evidence.device)

    # Both factors at ½ make κ a quarter of itself. The plain model's weights hold no factors.
    restored = model(3.0)
    for saved in (model(0.5).state_dict(), dict(case.model().named_parameters())):
        restored.load_state_dict(saved)
        expected = reference.gradient_descent(case.kernel, *case.window, case.steps / 4)
        evidence.agree(restored(*case.on(evidence.device)), expected, case.bound(), case=case)


@check("eq-7", "support", "numerical")
def test_whitening_weights(evidence):
    """The weight Σ^-½ whitens Σ and has the right derivative, also at repeated eigenvalues"""
    rng = np.random.default_rng(evidence.options.seed)
    for eigenvalues, size in itertools.product(([1, 2, 3, 5], [2, 2, 2, 5]), (1e-2, 1)):
        rotations = np.linalg.qr(rng.normal(size=(2, 4, 4)))[0]
        sigma = size * rotations * eigenvalues @ rotations.mT
        expected = rotations / np.sqrt(size * np.array(eigenvalues)) @ rotations.mT
        given = torch.from_numpy(sigma).to(evidence.device).requires_grad_()
        case = {"eigenvalues": eigenvalues, "times": size}
        evidence.agree(inverse_sqrt(given), expected, rounding(5 * norm(expected)), case=case)
        # Σ^-½ Σ^-½ is Σ⁻¹, whose derivative along a symmetric D is -Σ⁻¹ D Σ⁻¹.
        probe, inverse = rng.normal(size=sigma.shape), expected @ expected
        (inverse_sqrt(given) @ inverse_sqrt(given)).backward(torch.from_numpy(probe).to(given))
        slope = -inverse @ (probe + probe.mT) @ inverse / 2
        evidence.agree(given.grad, slope, rounding(5 * norm(inverse) ** 2 * norm(probe)), case=case)
