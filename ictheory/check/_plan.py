"""Which checks a model gets, and in what order."""

from collections.abc import Callable
from functools import partial
from typing import Any

from ..harness.evidence import Evidence, Mismatch
from ..harness.tolerance import distance, norm
from ..report import exhibits
from . import _blup, _symmetry
from . import _cases as cases
from ._checker import Checker, Stage
from ._laws import Law
from ._lookalikes import can_be_mistaken
from ._model import Model, Solver


def plan(subject: str, model: Model) -> list[Stage]:
    if isinstance(model, Solver):
        return _solver_plan(model)
    equal = _law("equals-kernel", "One layer applies KERNEL", 120, cases.equal)
    training = Stage("thm-3.6", "The gradient is a multiple of Σ^½", 0, _symmetry.stationary)
    return [
        _law("interface", "The answer is repeatable and as precise as its dtype", 120, cases.calls),
        _law("interface", "Other calls in between do not change it", 100, cases.repeats),
        Stage("attention", "Attention varies at some input amplitude", 0, _attention),
        _law("linear", "κ(f, g) v is linear in v", 120, cases.linear),
        _law("hermitian", "<w, κ(f, g) v> = <κ(g, f) w, v>", 120, cases.hermitian),
        _law("positive", "No outputs have negative energy", 1400, cases.positive),
        *_space(model, cases.spaces),
        *[equal] * (model.declared is not None),
        Stage("assumption-3.5", "The symmetry class is measured", 40, _symmetry.classify),
        _law("thm-3.1", "One layer is its step times a sum over pairs", 340, cases.additive),
        _law("thm-3.1", "The order of the context is ignored", 80, cases.orders),
        _law("thm-3.1", "Deep runs follow the recursion of descent", 1900, cases.descent),
        Stage("prop-3.3", "The error is the predicted one at each depth", 550, _convergence),
        *[training] * (subject == "kernel"),
    ]


def _solver_plan(model: Solver) -> list[Stage]:
    def on_windows(claim: str, name: str, law: Law) -> Stage:
        return _law(claim, name, 300, partial(_blup.on_windows, law))

    value = _law("value", "It equals the BLUP of KERNEL", 300, _blup.values)
    return [
        _law("interface", "The same call gives the same answer", 300, _blup.calls),
        _law("linear", "The answer is linear in the outputs", 300, _blup.linear),
        on_windows("order", "The order of the context is ignored", _blup.ORDER),
        on_windows("interpolation", "Its fit shrinks the outputs as a ridge does", _blup.SHRINKAGE)
        if model.ridge
        else on_windows("interpolation", "It returns the context's outputs", _blup.INTERPOLATION),
        on_windows("consistency", "A pair that it predicted changes nothing", _blup.CONSISTENCY),
        *_space(model, _blup.spaces),
        *[value] * (model.declared is not None),
    ]


def _space(model: Model, trials: Callable[[Any], cases.Trials]) -> list[Stage]:
    name = "No other space's symmetry holds in place of its own"
    return [_law("space", name, 60, trials)] * can_be_mistaken(model)


def _law(claim: str, name: str, weight: int, trials: Callable[[Any], cases.Trials]) -> Stage:
    def body(checker: Checker, evidence: Evidence) -> None:
        checker.require(trials(checker.inputs), evidence)

    return Stage(claim, name, weight, body)


def _attention(checker: Checker, evidence: Evidence) -> None:
    inputs = checker.inputs
    if not inputs.responds:
        raise Mismatch(
            "One layer returns zero at every input amplitude.\nLikely cause: a zero kernel, or "
            "an off-by-one that loses a layer."
        )
    if inputs.varies:
        case = {"input amplitude": inputs.scale, "contrast": inputs.contrast}
        evidence.holds(inputs.responds, case=case)


def _convergence(checker: Checker, evidence: Evidence) -> None:
    compared = checker.require(cases.limits(checker.inputs), evidence)
    case, depths = compared[0].case, [len(found.case.steps) for found in compared]
    with checker.model.allowance(1):
        blup = checker.model.layer(case.f, case.u, case.query)
    measured, predicted = (
        [distance(getattr(found, side), blup) / (norm(blup) or 1) for found in compared]
        for side in ("actual", "expected")
    )
    lines = [
        exhibits.line("measured", depths, measured),
        exhibits.line("theory", depths, predicted, dashed=True),
    ]
    title = "Distance from the best linear predictor"
    evidence.show(exhibits.plot(title, lines, x="layers", y="relative error"))
