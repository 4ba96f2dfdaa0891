"""What runs on the simulated device. test_simulated.py starts it, in a process of its own."""

from collections import Counter
from dataclasses import replace

import pytest
import torch

import ictheory as ict
from benchmarks import measuring
from faults.catching import CHECKS
from faults.planting import replaced, result
from ictheory.harness.options import Options
from ictheory.weights import BlockValue, Dense, Multiplier, Scalar

from ..core.common import KX, assert_rounding, noise, separable, window
from ..core.test_torch_settings import Features, answers, assert_same_answers
from .simulated import DEVICE, counts

GRID = ict.Torus(4, 5)
KERNEL = separable(GRID)
ATTENTIONS = {kx.title: separable(GRID, kx) for kx in KX} | {
    "sum": KERNEL + separable(GRID, KX[2]),
    "modulated": ict.ModulatedKernel(KERNEL),
    "softmax": ict.Softmax(GRID),
    "box": separable(ict.Box(4, 5), KX[2]),
    "mesh": ict.SeparableKernel(ict.Points(5, range(1, 6), 4), KX[1], ict.ky.Identity()),
}
WEIGHTS = {
    "identity": lambda grid, layers, seed: None,
    "multiplier": lambda grid, layers, seed: Multiplier(grid, noise(layers, 4, 5, seed=seed)),
    "dense": lambda grid, layers, seed: Dense(grid, noise(layers, 20, 20, seed=seed) / 4),
}


def model_of(attention, weights, layers):
    steps = Scalar(torch.full((layers,), -0.2 / layers, dtype=torch.float64))
    w_q, w_k = (WEIGHTS[weights](ATTENTIONS[attention].grid, layers, seed) for seed in (1, 2))
    return ict.ContinuumTransformer(ATTENTIONS[attention], BlockValue(uu=steps), w_q, w_k)


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize("attention", ATTENTIONS)
def test_predictions_states_and_gradients_are_those_of_the_cpu(attention, weights):
    def everything(device, dtype):
        model = model_of(attention, weights, 4).to(device)
        inputs = [stack.to(device) for stack in window(GRID, dtype=dtype)]
        prediction, states = model(*inputs), list(model.states(*inputs))
        gradients = torch.autograd.grad(prediction.square().sum(), list(model.parameters()))
        found = prediction, model.slots(*inputs), model.layer(states[0], 0).u, states[-1].u
        assert {(tensor.device, tensor.dtype) for tensor in found} == {(inputs[0].device, dtype)}
        return *found, *gradients

    dtype = torch.float32 if weights == "multiplier" else torch.float64
    for there, here in zip(everything(DEVICE, dtype), everything("cpu", dtype), strict=True):
        assert_rounding(there, here, dtype=dtype)


def test_samplers_answer_on_the_device_and_the_reference_reads_from_it():
    f, u, query = window(GRID)
    operator = ict.sampling.random_operator(KERNEL, seed=0)
    for draw in (operator, lambda f: ict.sampling.gaussian_outputs(KERNEL, f, seed=0)):
        found = draw(f.to(DEVICE))
        assert found.device == DEVICE
        assert_rounding(found, draw(f))
    moved = (stack.to(DEVICE) for stack in (f, u, query))
    assert_rounding(ict.reference.blup(KERNEL, *moved), ict.reference.blup(KERNEL, f, u, query))


def test_a_module_on_the_device_serves_the_reference_and_the_samplers():
    there, here = (separable(GRID, Features().to(place)) for place in (DEVICE, torch.float64))
    assert_same_answers(answers(there), answers(here))


def cost(attention, weights, layers, backward=False):
    model = model_of(attention, weights, layers).requires_grad_(backward).to(DEVICE)
    inputs = [stack.to(DEVICE) for stack in window(GRID, q=1)]
    model(*inputs)  # Symbols are copied once, and kept.
    counts.clear()
    prediction = model(*inputs)
    if backward:
        prediction.sum().backward()
    return Counter(counts)


def cost_of_a_layer(*settings, **keywords):
    few, more = (cost(*settings, layers, **keywords) for layers in (4, 6))
    return {name: (more[name] - few[name]) / 2 for name in more}


@pytest.mark.parametrize(
    ("weights", "backward", "operations"),
    [("identity", False, 2), ("multiplier", False, 2), ("multiplier", True, 6)],
)
def test_operations_of_a_layer(weights, backward, operations):
    assert cost_of_a_layer("Laplacian", weights, backward=backward)["operations"] == operations


@pytest.mark.parametrize("weights", WEIGHTS)
@pytest.mark.parametrize(
    "attention", ["gradient RBF", "sum", "modulated", "softmax", "box", "mesh"]
)
def test_no_layer_waits_for_the_device_or_copies_to_it(attention, weights):
    each = cost_of_a_layer(attention, weights, backward=True)
    assert (each["synchronisations"], each["copies to the device"]) == (0, 0)


def test_a_call_waits_only_to_see_that_its_inputs_and_its_answer_are_finite():
    assert cost("Laplacian", "identity", 4)["synchronisations"] == 2


LONG = ("flow's limit", "ρ^m", "A repeated input", "on every grid", "250 layers")
"""These checks make the calls of the others, thousands of times."""


def on_device(check):
    return replace(check, effort=0).run(Options(device=str(DEVICE), shrink=False))


@pytest.mark.parametrize("claim", ["thm-3.1", "prop-3.3", "assumption-3.5", "thm-3.6"])
def test_main_claim(claim):
    """The claim's numerical checks, on as few drawn cases as the harness allows."""
    checks = [c for c in CHECKS.values() if c.claim == claim and c.method == "numerical"]
    checks = [c for c in checks if not any(words in c.name for words in LONG)]
    counts.clear()
    results = [on_device(check) for check in checks]
    assert counts["operations"]
    # Two drawn cases may both be too ill-conditioned to count as evidence.
    assert [r for r in results if r.outcome not in ("passed", "inconclusive")] == []
    assert sum(r.outcome == "passed" for r in results) > 0.8 * len(results)


DEVICE_FAULTS = {
    "on two devices": lambda table, *_: table + torch.zeros(table.shape, dtype=table.dtype),
    "can't convert simulated": lambda table, *_: torch.from_numpy(table.numpy()).to(table),
}


@pytest.mark.parametrize("message", DEVICE_FAULTS)
def test_a_device_fault_passes_on_the_cpu_and_is_caught_here(message):
    checks = (check for check in CHECKS.values() if check.method == "numerical")
    [check] = [check for check in checks if "functional gradient descent" in check.name]
    with replaced("kernels:SeparableKernel.weights", result(DEVICE_FAULTS[message])):
        assert replace(check, effort=0).run(Options()).outcome == "passed"
        caught = on_device(check)
    assert (caught.outcome, message in caught.message) == ("error", True)


def test_the_floor_is_measured_on_the_device():
    counts.clear()
    assert measuring.floor_seconds(torch.float32, DEVICE) > 0
    assert counts["operations"] >= 50
