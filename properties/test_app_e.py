"""Appendix E: the steps of the proof of Thm 3.1."""

from hypothesis import strategies as st

from ictheory.harness.checks import check
from ictheory.harness.proofs import disprove, refute
from ictheory.harness.tolerance import norm, rounding
from ictheory.proof import define, equal, hypothesis, identity, use

from .cases import FAMILIES, Case, windows
from .proofs import app_d, app_e
from .proofs.app_e import DESCENT, iterate, pick
from .proofs.small_cases import ONE_PAIR, SMALL_TRANSFORMER
from .proofs.window import COLUMNS, KERNEL, MASK, F, M, Phi, U, delta, f, g, kappa, slot, v

AT = ONE_PAIR | {U: 1, f: 2, delta: "1/2"}


@check("eq-29", "control", "exact")
def test_without_the_mask(evidence):
    """Without the mask, the same statement is false"""
    unmasked = define("No mask", {M: identity(*COLUMNS)})
    facts = [unmasked if fact is MASK else fact for fact in SMALL_TRANSFORMER]
    disprove(evidence, use(app_e.any_layer(), 1).statement, *facts, at=AT)


@check("eq-28", "control", "exact")
def test_at_another_query(evidence):
    """With a query other than f_j, the same statement is false"""
    statement = use(app_e.context_holds_the_residuals(), 1).statement
    disprove(evidence, statement, *SMALL_TRANSFORMER, at=AT | {pick: 1})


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
    """In the transformer, each context output is u_j plus the slot of the query f_j"""
    evidence.agree(*context_and_slots(case, evidence.device))


@check("eq-28", "control", "numerical")
def test_slots_of_other_inputs(evidence):
    """The slots of the other inputs are told apart"""
    case = Case(seed=evidence.options.seed)
    evidence.differ(*context_and_slots(case, evidence.device, [1, 2, 3, 0]), case=case)


@check("app-e-last-display", "counterexample", "exact")
def test_last_display_as_printed(evidence):
    """With O_ℓ f in the residual, the second layer is wrong"""
    at_query = Phi(f) * iterate(1)
    # There is one pair, so a stack is one field.
    printed = -at_query - delta * kappa(f, g) * (v - at_query)
    facts = *SMALL_TRANSFORMER, KERNEL, DESCENT, app_d.GRADIENT, app_d.RESIDUAL
    facts += (hypothesis("The one pair is (f′, v)", equal(pick * F, g), equal(pick * U, v)),)
    at, called = AT | {g: 1, v: 1, pick: 1}, ("the slot after 2 layers", "the printed slot")
    refute(evidence, slot(2), printed, *facts, at=at, called=called)
