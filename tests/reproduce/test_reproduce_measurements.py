"""What the experiments measure, each against a computation that owes nothing to it."""

import dataclasses
import itertools
import math

import numpy as np
import pytest
import scipy.stats
import torch

import ictheory as ict
from ictheory.harness.options import Options
from ictheory.reproduce import _depth, _pde, _setup, _training, _whitening
from ictheory.reproduce._criteria import Criterion, Interval, gap_closed, interval
from ictheory.reproduce._equations import EQUATIONS
from ictheory.reproduce._trials import diverged
from ictheory.theory.descent import descent_gap
from ictheory.theory.kernels import paper_kernel

GRID = ict.Torus(4, 3)
TINY = _training.Alignment(size=8, layers=6, pairs=4, samples=6, held_out=2, batch=6, epochs=3)


def seeded(seed=0):
    return torch.Generator().manual_seed(seed)


def train(settings=TINY, **variant):
    numbers = _training.train(settings, "linear", 0, _training.Variant(**variant), lambda _: None)
    return {key: np.asarray(values) for key, values in numbers.items()}


@pytest.mark.parametrize("choices", [1, 4])
def test_an_interval_is_students(choices):
    samples = [1.0, 4.0, 2.0, 9.0]
    limits = scipy.stats.ttest_1samp(samples, 0).confidence_interval(1 - 0.05 / choices)
    assert interval(samples, choices=choices) == pytest.approx((4.0, *limits))


def test_the_gap_closed_is_measured_from_each_runs_own_start():
    assert gap_closed([0.0, 0.8], [0.5, 0.9]) == pytest.approx((0.5, 0.5, 0.5))


def test_a_criterion_is_decided_by_lower_limits():
    clear, unsure, lost = Interval(2, 1, 3), Interval(2, -1, 5), interval([1, math.inf])

    def verdict(*rows, **settings):
        table = {str(i): dict(enumerate(row)) for i, row in enumerate(rows)}
        return Criterion("", table, **settings).verdict()

    assert verdict([clear, clear], [clear]) == "reproduced"
    assert verdict([clear, clear], [unsure], any_row=True) == "reproduced"
    assert verdict([clear], above=1) == "not-reproduced"
    assert verdict([clear], [unsure]) == verdict([clear], [lost]) == "not-reproduced"
    assert verdict([clear, unsure], [unsure, clear], any_row=True) == "not-reproduced"


@pytest.mark.parametrize(
    ("low", "high", "undecided"), [(1, 3, False), (-1, 3, True), (-3, -1, False)]
)
def test_a_miss_is_undecided_only_if_its_interval_spans_the_threshold(low, high, undecided):
    rows = {"": {"met": Interval(2, 1, 3), "other": Interval((low + high) / 2, low, high)}}
    assert Criterion("", rows).undecided() == undecided


@pytest.mark.parametrize(("data", "model"), [("laplacian", "energy"), ("gradient-rbf", "linear")])
def test_the_expected_loss_is_that_of_the_transformer_on_a_root_of_the_covariance(data, model):
    data, model = paper_kernel(data, GRID), paper_kernel(model, GRID)
    f = ict.sampling.random_fields(GRID, 4, seed=0)
    # The prediction is linear in u, so the columns of any root give the exact expectation.
    root = torch.linalg.cholesky(data.matrix(f, f) * GRID.size)
    u = root.T.reshape(-1, *f.shape)
    window = _setup.split(GRID, f.expand_as(u), u)
    prediction = ict.ContinuumTransformer.gradient_descent(model, [_setup.STEP] * 40)(*window[:3])
    exact = _setup.square_error(GRID, prediction, window.target).sum().item()
    modes = _depth.expected_loss(data, ict.reference.system_of(model, f[:3], f[3:]), [40])
    assert modes.sum() == pytest.approx(exact, rel=1e-12)


def test_the_matched_expected_loss_tends_to_the_posterior_variance():
    kernel = paper_kernel("laplacian", GRID)
    f = ict.sampling.random_fields(GRID, 4, seed=0)
    limit = _depth.expected_loss(
        kernel, ict.reference.system_of(kernel, f[:3], f[3:]), [10**9]
    ).sum()
    assert limit == pytest.approx(ict.reference.posterior_variance(kernel, f[:3], f[3:])[0])


def test_eq_15_is_the_mean_over_all_pairs_without_the_constant_mode():
    weights = torch.rand(6, *GRID.shape, generator=seeded(), dtype=torch.float64) - 0.3
    weights[:, 0, 0] = 1e6
    pairs = itertools.product(weights.flatten(1)[:, 1:], repeat=2)
    expected = np.mean([a @ b / (a.norm() * b.norm()) for a, b in pairs])
    measured = _training.alignment(GRID, weights, weights)
    assert measured["eq-15"] == pytest.approx(expected)
    assert measured["eq-15-change"] == 0


def test_multiples_of_the_whitening_operator_score_one():
    whitening = ict.sampling.field_covariance(GRID).rsqrt().nan_to_num(posinf=0)
    start = torch.rand(2, *GRID.shape, generator=seeded(), dtype=torch.float64)
    aligned = torch.stack([whitening, 3 * whitening])
    measured = _training.alignment(GRID, aligned, start)
    assert [measured[key] for key in ("eq-15", "whitening", "whitening-leading")] == pytest.approx(
        [1, 1, 1]
    )
    assert _training.alignment(GRID, start + aligned, start)["eq-15-change"] == pytest.approx(1)


def test_training_lowers_the_loss_whatever_the_windows_in_one_pass(monkeypatch):
    run = train()
    monkeypatch.setattr(_training, "AT_ONCE", 1)
    assert train()["loss"] == pytest.approx(run["loss"], rel=1e-4)
    assert (np.diff(run["loss"]) < 0).all()
    assert not diverged(run)


def test_the_shuffled_control_differs_only_in_its_training_targets():
    run, control = train(), train(shuffled=True)
    assert control["held_out"][0] == run["held_out"][0]
    assert control["zero"] == pytest.approx(run["zero"])
    assert control["loss"][0] != pytest.approx(run["loss"][0])


@pytest.mark.parametrize(("rate", "finite"), [(3, True), (1e6, False)])
def test_too_large_a_learning_rate_is_reported_as_divergence(rate, finite):
    run = train(dataclasses.replace(TINY, rate=rate, epochs=1))
    assert diverged(run)
    assert np.isfinite(run["held_out"]).all() == finite


def test_the_small_experiments_outputs_are_gaussian_in_the_whitened_inputs():
    kernel, count = paper_kernel("linear", ict.Torus(3)), 40_000
    root = torch.diag(torch.tensor([0.2, 1.0, 3.0], dtype=torch.float64))
    f, u = _whitening.windows(kernel, root, (count, 2), True, seeded())
    white = f @ root.inverse()
    # E[<u_i, u_j> | F] = k_x(z_i, z_j) Tr k_y, so the rest is uncorrelated with functions of F.
    left = u @ u.mT / 3 - kernel.weights(white, white) * kernel.symbol.sum()
    for probe in (torch.ones_like(left), f @ f.mT):
        assert scipy.stats.ttest_1samp((left * probe).flatten(1), 0).pvalue.min() > 1e-6


def test_training_finds_the_inverse_covariance_only_under_assumption_3_4():
    settings = _whitening.Whitening(dimension=3, layers=1, batch=256, held_out=64, steps=200)
    run, control = (_whitening.train(settings, 0, met, lambda _: None) for met in (True, False))
    assert run["product"][-1] > 0.99 > control["product"][-1]
    assert run["identity"] == pytest.approx((1 + 10**0.5 + 10) / math.sqrt(3 * 111))


@pytest.mark.parametrize("name", EQUATIONS)
def test_a_solver_that_is_slightly_wrong_fails_its_check(name, monkeypatch):
    def outcomes():
        checks = _pde.solver_checks(_pde.Pde(size=16, pairs=5))
        return [check.run(Options()).outcome for check in checks if name in check.name]

    assert outcomes() == ["passed", "passed"]
    right = EQUATIONS[name]
    wrong = dataclasses.replace(right, solve=lambda g, a, *rest: right.solve(g, a * 1.00001, *rest))
    monkeypatch.setitem(EQUATIONS, name, wrong)
    assert outcomes()[0] == "failed"


def test_a_rollout_is_appendix_bs_window_with_a_new_coefficient_each_time():
    generator, rates = seeded(), []
    for _ in range(2):
        f, u, query, target = _pde.draw_window("heat", ict.Torus(8, 8), 3, generator)
        assert torch.equal(torch.cat([f[1:], query]), u)
        first_mode = torch.fft.fft2(torch.cat([f, query, target]))[:, 0, 1].abs()
        decay = -first_mode.log().diff() / (4 * math.pi**2 * 0.01)
        assert decay.tolist() == pytest.approx([decay[0].item()] * 4)
        rates.append(decay[0].item())
    assert 0.01 < min(rates) < max(rates) < 0.1


def test_the_descent_check_rejects_a_model_one_layer_short():
    grid = ict.Torus(8, 8)
    window = _pde.draw_window("heat", grid, 10, seeded())

    def outcome(layers):
        trial = {}
        for name in ict.kx.PAPER:
            kernel = paper_kernel(name, grid)
            prediction = ict.ContinuumTransformer.gradient_descent(kernel, [0.02] * layers)
            gap = descent_gap(kernel, *window[:3], [0.02] * 50, prediction(*window[:3]))
            trial[f"descent {name}"] = [gap]
        return _setup.descent_check("pde-descent", {"heat": trial}).run(Options()).outcome

    assert (outcome(50), outcome(49)) == ("passed", "failed")
