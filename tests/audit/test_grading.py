"""A model that no candidate explains is graded: what its layers are like, and what depth buys."""

from itertools import islice

import numpy as np
import pytest

from ictheory.audit import _grading, audit
from ictheory.audit._growth import growth
from ictheory.audit._layers import layer_results
from ictheory.audit._observed import Observed, observe
from ictheory.audit._problem import problems
from ictheory.audit._task import AuditedTask
from ictheory.report.exhibits import plain

from . import models
from .models import KERNEL, Model, norm
from .training import VECTORS, WHITE

DESCENT = models.descent([1], norm)
NEWTON = models.newton(lambda gram: np.eye(len(gram)) / norm(gram))
NEWTON_FROM_K = models.newton(lambda gram: gram / norm(gram) ** 2)
NESTEROV = models.descent([1], norm, lambda layer: layer / (layer + 3), ahead=True)


def every(count, solver):
    return lambda gram, u: islice(solver(gram, u), count - 1, None, count)


def scaled(gain, model):
    return lambda *window: gain * model(*window)


def squashed(model):
    return lambda *window: 5 * np.tanh(model(*window) / 5)


def gd_plus(f, u, query):
    """On tokens, for the linear kernel, with λmax taken afresh in each layer."""
    x, y, path = np.vstack([f, query]), np.vstack([u, 0 * u[0]]), []
    for _ in range(3):
        weights = x @ x[:-1].T / np.linalg.norm(x[:-1], 2) ** 2
        x, y = x - weights @ x[:-1] / 3, y - weights @ y[:-1]
        path.append(-y[-1])
    return np.array(path)


def graded(layers, seed=0, count=48, kernel=KERNEL, window=None):
    """The audit's grading, without the cost of fitting the candidates."""
    task, rng = (
        AuditedTask(layers, kernel, window, None if window else 6),
        np.random.default_rng(seed),
    )
    with np.errstate(all="ignore"):
        _, seen, worth = layer_results(Observed(task, *observe(task, count, rng)), 16 * count, rng)
        return plain(_grading.grade(problems(seen, kernel, probe=False)["K̂"], worth))


@pytest.mark.parametrize(
    ("solver", "name", "iterations"),
    [
        (every(2, DESCENT), "descent", [2, 4, 6]),
        (NEWTON, "descent", [2, 4, 8]),
        (every(2, NESTEROV), "momentum", [2, 4, 6]),
        (every(2, models.conjugate_gradient), "conjugate-gradient", [2, 4, 6]),
        (every(2, NEWTON_FROM_K), "newton", [2, 4, 6]),
        (None, "gd++", [1, 2, 3]),
    ],
)
def test_a_layer_that_is_an_iteration_has_the_cosine_1_with_it(solver, name, iterations):
    if solver:
        grading = graded(Model(solver, depth=3), count=8)
    else:
        grading = graded(gd_plus, 0, 8, VECTORS, WHITE.window)
    found = grading["likeness"][name]
    assert (grading["likest"][0], found["best_iteration"]) == (name, iterations)
    assert found["best_cosine"] == pytest.approx([1] * 3, abs=1e-9)


@pytest.mark.parametrize("name", ["zero", "a constant"])
def test_a_model_that_learns_nothing_is_like_nothing(name):
    assert graded(models.VARIANTS[name][0], count=8)["likest"] == []


GROWTH = {
    # name: the model, its word, and words of the finding
    "noisy descent": (Model(DESCENT, depth=8, noise=0.03), "linear", ""),
    "three noisy steps to a layer": (Model(every(3, DESCENT), depth=6, noise=0.02), "linear", ""),
    "uneven steps, squashed": (
        squashed(Model(models.descent([0.5, 1.25, 0.75, 1.5, 1], norm), depth=10)),
        "linear",
        "",
    ),
    "noisy Newton, to its floor": (Model(NEWTON, depth=12, noise=0.01), "exponential", "stalls"),
    "shrunken Newton": (scaled(0.97, Model(NEWTON, depth=7)), "exponential", ""),
    "two Newton steps to a layer": (
        Model(every(2, NEWTON_FROM_K), depth=6, noise=0.01),
        "exponential",
        "",
    ),
    "Nesterov": (Model(NESTEROV, depth=10, noise=0.01), "cannot tell", ""),
    "conjugate gradients": (
        Model(models.conjugate_gradient, depth=12, noise=0.01),
        "cannot tell",
        "",
    ),
    "four layers": (Model(NEWTON, depth=4), "cannot tell", "there are 4"),
    "the BLUP at once": (Model(models.solve(), depth=6), "cannot tell", "No layer's errors"),
}


@pytest.mark.parametrize("name", GROWTH)
def test_what_depth_buys(name, seeds):
    model, word, words = GROWTH[name]
    found = [graded(model, seed) for seed in seeds]
    assert [grading["growth"]["word"] for grading in found] == [word] * len(seeds)
    assert all(words in " ".join(_grading.sentences(grading)) for grading in found)


LAYERS = np.arange(1.0, 9)


@pytest.mark.parametrize(
    ("worth", "rival", "word", "reason"),
    [
        (3 * LAYERS, None, "linear", ""),
        (np.maximum(LAYERS - 2, 0), None, "linear", ""),
        (2**LAYERS, None, "exponential", ""),
        (np.minimum(2**LAYERS, 70), None, "exponential", ""),
        (np.array([2, 4, 7, 13, 23, 38, 50, 53.0]), None, "exponential", ""),
        (np.minimum(2**LAYERS, 17), None, "cannot tell", "there are"),
        (2**LAYERS, "conjugate-gradient", "cannot tell", "as quickly"),
        (LAYERS**2, None, "cannot tell", "accelerated"),
        (LAYERS**2.2, None, "cannot tell", "steady factor"),
        (LAYERS + 100 * (LAYERS == 8), None, "cannot tell", "steady factor"),
        (np.array([1, 2, 2, 2, 2, 2.5, 3, 4]), None, "cannot tell", "unevenly"),
        (10 + LAYERS, None, "cannot tell", "more slowly"),
    ],
)
def test_the_rule_on_known_worths(worth, rival, word, reason):
    found = growth(np.tile(worth, (3, 1)), np.exp(-worth / 40) ** 0.5 / (1 + worth), rival)
    assert found["word"] == word
    assert reason in found["reason"]


def test_a_wide_interval_gives_no_word():
    resampled = LAYERS ** np.array([1, 0.8, 1.7])[:, None]
    assert growth(resampled, 0.5**LAYERS, None)["word"] == "cannot tell"


def test_the_audit_grades_only_what_it_cannot_name(tmp_path):
    assert audit(Model(DESCENT), KERNEL, windows=8, pairs=4).results["grading"] is None
    found = audit(Model(every(3, DESCENT), depth=6), KERNEL, windows=8, pairs=4)
    growth = found.results["grading"]["growth"]
    assert (found.algorithm, growth["word"]) == ("none", "linear")
    assert growth["steps_per_layer"] == pytest.approx(3, rel=0.01)
    assert "each layer adds 3 " in found.write(tmp_path / "report").read_text()
    assert (tmp_path / "report" / "likeness.png").is_file()
