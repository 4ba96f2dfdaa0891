"""Figure 2's longer training: what it reads from the weights, and when it says "converged"."""

import dataclasses
import itertools
import re
from pathlib import Path

import numpy as np
import pytest
import torch

import ictheory as ict
from ictheory.audit import audit
from ictheory.reproduce import _longer, _longer_report, _symbols, _training
from ictheory.reproduce._words import in_words

GRID = ict.Torus(5, 5)
TINY = _longer.Longer(pairs=10, operators=16, held_out=16, batch=4, steps=80, stages=2, trials=2)
(TRIAL, *_) = _longer.trials(TINY)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A folder in which `ictheory reproduce` has stored one linear trial."""
    folder = tmp_path_factory.mktemp("home")
    path = TRIAL.path(folder / "reports/experiments/trials")
    path.parent.mkdir(parents=True)
    path.write_bytes(TRIAL.run(lambda _: None))
    return folder


@pytest.fixture(scope="module")
def run(home):
    return TRIAL.load(home / "reports/experiments/trials")


@pytest.fixture
def conclude(run, monkeypatch, tmp_path):
    """The conclusion if every trial is `run` with these changes, and energy-1 with some more."""
    monkeypatch.setattr(_symbols, "figure", lambda *_: None)
    monkeypatch.setattr(_longer_report, "write_figure", lambda *_: {})

    def concluded(changes, **more):
        numbers = {trial.name: run | changes for trial in _longer.trials(TINY)}
        numbers["energy-1"] = numbers["energy-1"] | more
        return _longer_report.outcomes(TINY, numbers, tmp_path)[0]

    return concluded


def test_training_starts_as_figure_2_does_and_lowers_the_held_out_loss(run):
    assert _longer.stage_ends(TINY) == [0, 40, 80]
    assert run["value.uu.values"][0] == pytest.approx([-0.01] * 3)
    assert 0 <= run["query.values"][0].min() < run["query.values"][0].max() < 1
    assert run["held_out"][-1] < run["held_out"][0] / 2


def test_each_window_of_a_batch_has_one_operator_and_hides_its_queries(monkeypatch):
    def check(model, windows, at_once, learn=False):
        f, u = (torch.cat(pair, 1).flatten(2) for pair in (windows[::2], windows[1::2]))
        assert all(len(inputs.unique(dim=0)) == 17 for inputs in f)
        # With one basis, the outputs of one linear operator are multiples of one field.
        assert (torch.linalg.matrix_rank(u, rtol=1e-5) == 1).all()
        (trained if learn else unseen).update(f[..., 0].flatten().tolist())
        return torch.zeros(len(f))

    trained, unseen = set(), set()
    monkeypatch.setattr(_longer, "window_losses", check)
    _longer.train(dataclasses.replace(TINY, bases=1, steps=4), "linear", 0, lambda _: None)
    assert trained
    assert trained.isdisjoint(unseen)


@pytest.mark.parametrize("name", ict.kx.PAPER)
def test_turning_a_layers_phases_moves_eq_15_but_no_prediction_or_symbol(run, name):
    values = torch.from_numpy(np.concatenate([run["query.values"][-1], run["key.values"][-1]]))
    # R times i at ν, and -i at -ν, in the first layer.
    side = torch.sign(torch.einsum("a,aij->ij", torch.tensor([1.0, 9]), GRID.frequencies().float()))
    turned = values.clone()
    turned[[0, 3]] = side * GRID.reflect(values[[0, 3]])
    f = ict.sampling.random_fields(GRID, 5, seed=0)

    def measure(weights):
        model = _training.model_at(_training.attention_of(TINY, name), weights.double())
        stored = {label: w.detach().numpy()[None] for label, w in model.named_parameters()}
        every = _symbols.mode_sets(GRID)["all"]
        eq_15 = _symbols.cosine(*[_symbols.multipliers(GRID, stored)[0]] * 2, every)
        assert eq_15 == pytest.approx(_training.alignment(GRID, weights, weights)["eq-15"])
        return eq_15, model(f[1:], f[1:], f[:1]), _symbols.symbols(GRID, name, stored)[..., every]

    (eq_15, *before), (other, *after) = measure(values), measure(turned)
    torch.testing.assert_close(after, before, rtol=1e-9, atol=1e-12)
    assert abs(other - eq_15) > 0.05


def test_agreement_leaves_out_a_layers_cosine_with_itself(run):
    layers, excited = _symbols.symbols(GRID, "linear", run)[-1], _symbols.mode_sets(GRID)["excited"]
    assert torch.equal(excited, GRID.frequencies().abs().amax(0) == 1)
    pairs = itertools.combinations(layers[:, excited].numpy(), 2)
    cosines = [np.vdot(a, b).real / np.linalg.norm(a) / np.linalg.norm(b) for a, b in pairs]
    assert _symbols.agreement(layers, excited) == pytest.approx(np.mean(cosines))


@pytest.mark.parametrize(
    ("factor", "converged"),
    [(0.95, True), (0.85, False), (1.15, False), ([0.5, 1.5] * 8, False)],
    ids=["level", "still falling", "rising", "too noisy to tell"],
)
def test_one_run_whose_loss_has_not_settled_is_reported(conclude, factor, converged):
    level = np.ones((3, 16))
    note, table = conclude({"windows": level}, windows=[*level[:2], level[2] * factor]).shown[:2]
    start = "All 8 runs have converged" if converged else "⚠ Convergence is shown for 7 of"
    assert note["text"].startswith(start)
    assert [row[1] for row in table["rows"]] == ["2 of 2"] * 3 + [f"{1 + converged} of 2"]


def test_a_window_that_has_nearly_all_the_loss_is_pointed_out(conclude, run):
    spiked = np.ones((3, 16))
    spiked[-1, 0] = 285
    note = conclude({}, windows=spiked).shown[2]
    assert note["text"] == "In the run energy-1, one window has 95% of the final loss."


def test_the_verdict_follows_the_weights_and_a_run_that_diverged_misses(conclude, run):
    aligned = {
        label: np.concatenate([run[label][:-1], np.ones((1, 3, 5, 5))])
        for label in ("query.values", "key.values")
    }
    assert conclude(aligned).criterion.verdict() == "reproduced"
    blown = conclude(aligned, held_out=1e9 * run["held_out"])
    assert (blown.criterion.verdict(), blown.criterion.diverged()) == ("not-reproduced", True)
    assert blown.shown[1]["rows"][-1][2:] == ["diverged"] * 3
    opposed = conclude(
        aligned | {"key.values": aligned["key.values"] * [[[[1]]], [[[1]]], [[[-1]]]]}
    )
    assert "Eq. 15 falls with every kernel" in in_words("fig-2-long", opposed.criterion)


def test_audit_reads_off_a_trained_model_the_symbols_that_are_reported(home, run, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs/experiments.md").read_text("utf-8")
    monkeypatch.chdir(home)
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], names := {})
    found = audit(names["layers"], names["KERNEL"], names["window"], windows=16)
    assert found.algorithm == "preconditioned"

    reported, every = _symbols.symbols(GRID, "linear", run)[-1], _symbols.mode_sets(GRID)["all"]
    # The matrix A of fᵀA fᵢ has each plane wave as an eigenvector.
    waves = torch.fft.ifft2(GRID.unflatten(torch.eye(GRID.size))).flatten(1).to(reported)
    matrices = torch.tensor(found.results["preconditioners"]).to(reported)
    read = GRID.unflatten(torch.einsum("na,lab,nb->ln", waves.conj(), matrices, waves))
    for layer in range(TINY.layers):
        assert _symbols.cosine(read[[layer]], reported[[layer]], every) > 1 - 1e-6
