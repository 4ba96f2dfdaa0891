"""Appendix E: the steps of the proof of Thm 3.1."""

from hypothesis import strategies as st

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import equal, mapping

from .cases import FAMILIES, Case
from .drawing import windows
from .proofs.app_d import LOSS
from .proofs.app_e import DESCENT, attended, iterate
from .proofs.small_cases import RANK_ONE, pairs
from .proofs.window import LAYERS, Phi, T, f, j, kappa, outputs, r

AT = pairs((1, 1)) | {f: 2, r: lambda _: "1/2"}
SMALL_TRANSFORMER = *LAYERS.definitions, *RANK_ONE


@check("eq-29", "control", "exact")
def test_without_the_mask(evidence):
    """The layer is told apart from one that also attends to the query's column"""
    masked = attended(f, mapping(j, LAYERS.output(1, j)))
    unmasked = T(1, f) - r(1) * (masked + kappa(f, f) * T(1, f))
    disprove(evidence, equal(T(2, f), unmasked), *SMALL_TRANSFORMER, at=AT)


@check("eq-28", "control", "exact")
def test_at_another_query(evidence):
    """With a query other than f_j, the same statement is false"""
    statement = equal(LAYERS.output(1, 0), outputs(0) + T(1, f))
    disprove(evidence, statement, *SMALL_TRANSFORMER, at=AT)


def context_and_slots(case, device, order=slice(None)):
    inputs, labels, _ = case.on(device)
    *_, last = case.model().states(inputs, labels, inputs[order])
    bound = case.bound() + rounding(len(case.steps) * norm(labels), case.dtype)
    return last.u, labels + last.slot, bound


@check(
    "eq-28",
    "support",
    "numerical",
    cases=st.sampled_from(list(FAMILIES)).flatmap(windows),
    effort=0.5,
)
def test_context_in_the_transformer(evidence, case):
    """In the transformer, each context output is u_j plus 𝒯 at the query f_j"""
    evidence.agree(*context_and_slots(case, evidence.device))


@check("eq-28", "control", "numerical")
def test_slots_of_other_inputs(evidence):
    """𝒯 at the other inputs is told apart"""
    case = Case(seed=evidence.options.seed)
    evidence.differ(*context_and_slots(case, evidence.device, [1, 2, 3, 0]), case=case)


@check("app-e-last-display", "counterexample", "exact")
def test_last_display_as_printed(evidence):
    """With O_ℓ f in the residual, the second layer is wrong"""
    at_query = Phi(f) * iterate(1)
    printed = -at_query - r(1) * attended(f, mapping(j, outputs(j) - at_query))
    facts, called = (*SMALL_TRANSFORMER, DESCENT, LOSS), ("𝒯₂(f)", "the printed 𝒯₂(f)")
    refute(evidence, T(2, f), printed, *facts, at=AT, called=called)
