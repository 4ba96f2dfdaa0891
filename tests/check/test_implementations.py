"""No false alarm on a correct implementation, and the right claim and cause for a faulty one."""

from types import SimpleNamespace

import numpy as np
import pytest

import ictheory as ict
from ictheory.check import _run, _target

from . import zoo

pytestmark = pytest.mark.filterwarnings("ignore::RuntimeWarning")

SHORT = 1500
"""A budget that reaches 25 pairs, for the tests that need no more."""

NEEDS_THE_WHOLE_BUDGET = (
    "32 layers",
    "200 layers, float32",
    "wrong only if wide and deep",
    "NaN by layer 32",
    "swapped arguments",
    "clamped distance",
)


SYMMETRIES = {
    "linear": "invertible",
    "energy, float32": "unitary",
    "blind to the mean": "unitary and commuting with Δ",
    "modulated": "none",
}


@pytest.mark.parametrize("name", zoo.CORRECT)
def test_correct_code_passes(judge, name):
    full = name in ("Laplacian", "torch", "cubic, float32", "Laplacian by the expanded square")
    report = judge(zoo.CORRECT[name], _run.BUDGET if full else SHORT)
    assert report["unsettled"] == {}
    assert report["counts"].keys() <= {"verified", "conditional"}
    facts = report["results"]["code"]
    if name in SYMMETRIES:
        assert facts["symmetry"] == SYMMETRIES[name]
    if full:
        assert (facts["most_pairs"], facts["most_layers"]) == (25, 250)


@pytest.mark.parametrize("name", zoo.FAULTY)
def test_faulty_code_fails_with_its_cause(judge, tmp_path, name):
    model, claim, words = zoo.FAULTY[name]
    budget = _run.BUDGET if name in NEEDS_THE_WHOLE_BUDGET else SHORT
    report = judge(model, budget, until=f"code-{claim}")
    found = report["claims"][f"code-{claim}"]
    assert found["verdict"] == "failed"
    assert all(part in found["said"] for part in words.split(".*"))
    assert report["results"]["code"]["layers_run"] <= budget
    if claim != "attention":
        case = tmp_path / f"code-{claim}.npz"
        model.memory.clear()
        assert not _run.replay(_target.load(model), case)[0]
        assert _run.replay(_target.load(zoo.Model(model.SHAPE, kx=zoo.rbf)), case)[0]


@pytest.mark.parametrize("name", zoo.DEGENERATE)
def test_attention_that_never_varies_is_inconclusive(judge, name):
    report = judge(zoo.DEGENERATE[name], SHORT)
    assert report["counts"] == {"inconclusive": 7, "verified": 1}
    assert "identity or constant" in report["unsettled"]["code-thm-3.1"]


def test_a_failing_case_is_shrunk(judge, tmp_path):
    judge(zoo.FAULTY["no mask"][0], SHORT, until="code-thm-3.1")
    with np.load(tmp_path / "code-thm-3.1.npz") as case:
        assert (len(case["f"]), len(case["steps"])) == (1, 2)


@pytest.mark.parametrize(
    ("name", "lacking"), [("half-cell shift", "Hermitian"), ("Mexican hat", "positive")]
)
def test_the_recursion_of_a_bad_kernel_is_no_descent(judge, name, lacking):
    report = judge(zoo.FAULTY[name][0], 600)
    claim = report["claims"]["code-thm-3.1"]
    assert report["results"]["code"]["layers_run"] <= 600
    assert claim["verdict"] == "conditional"
    assert f"no gradient descent, since the kernel is not {lacking}" in claim["consequence"]


@pytest.mark.parametrize(
    ("matrix", "failures"),
    [
        (((2, 1), (1, 1)), []),
        (((2, 1), (0, 1)), ["code-hermitian"]),
        (((1, 2), (2, 1)), ["code-positive"]),
    ],
)
def test_channels_may_be_mixed(judge, matrix, failures):
    model = zoo.Mixing(ict.Torus(3, 4, channels=3), ict.Torus(2, 2, 3, channels=2), matrix)
    assert list(judge(model, 900)["unsettled"]) == failures


def test_a_claim_on_a_failed_one_is_not_run(judge):
    claim = judge(zoo.FAULTY["negated"][0], 600)["claims"]["code-prop-3.3"]
    assert claim["verdict"] == "not-run"


@pytest.mark.parametrize(("start", "failures"), [(250, []), (200, ["code-thm-3.1"])])
def test_a_large_grid_needs_under_6000_layers(judge, start, failures):
    """At 0.1 s a layer that is 10 minutes. A late fault is the dearest to shrink."""
    model, layers = zoo.drifting(start, SHAPE=(64, 64), ky=None), []

    def predict(f, u, query, steps):
        layers.append(len(steps))
        return model.predict(f, u, query, steps)

    report = judge(SimpleNamespace(SHAPE=model.SHAPE, predict=predict))
    assert list(report["unsettled"]) == failures
    assert all("many layers" in message for message in report["unsettled"].values())
    assert report["results"]["code"]["layers_run"] == sum(layers) < 6000


def test_a_small_budget_says_what_it_covered(judge):
    report = judge(zoo.Model(), 600)
    facts = report["results"]["code"]
    assert report["unsettled"] == {}
    assert facts["layers_run"] <= 600
    assert 1 < facts["most_layers"] < 250


def test_a_budget_that_covers_nothing_is_never_a_pass(judge):
    report = judge(zoo.Model(), 20)
    assert report["counts"].keys() == {"inconclusive"}
    assert report["exhibits"][0]["text"].endswith("No case passed.")
    assert "--budget" in report["unsettled"]["code-thm-3.1"]
