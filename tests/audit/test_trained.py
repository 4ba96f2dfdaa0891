"""The audit finds what the weights of trained models say.

`--profile thorough` runs ten seeds with the default windows. Otherwise it is one, with fewer.
"""

import numpy as np
import pytest

from ictheory.audit import audit

from . import training
from .training import SIGMA, D


@pytest.fixture
def audits(seeds):
    options = {} if len(seeds) > 1 else {"windows": 16}
    return lambda name: [audit(*training.load(name), seed=s, **options).results for s in seeds]


def cosines(found, truth):
    found, truth = (np.reshape(x, (len(found), -1)) for x in np.broadcast_arrays(found, truth))
    return (found * truth).sum(1) / np.linalg.norm(found, axis=1) / np.linalg.norm(truth, axis=1)


def assert_same_operators(found, truth):
    """In direction and in scale, layer by layer."""
    assert cosines(found, truth).min() > 1 - 1e-6
    sizes = [np.linalg.norm(np.reshape(x, (len(x), -1)), axis=1) for x in (found, truth)]
    assert sizes[0] == pytest.approx(sizes[1], rel=1e-3)


def test_the_models_learned_unlike_things():
    inverse, matched = np.linalg.inv(SIGMA), training.matrices("matched-tasks")
    assert cosines(matched, inverse).min() > 0.999 > 0.8 > cosines(matched, np.eye(D)).max()
    white = training.matrices("white-tasks")
    assert cosines(white, white[0]).min() < 0.995
    assert training.input_steps("scalar-gamma").min() > 0.3
    assert cosines(training.input_steps("full-weights"), np.eye(D)).max() < 0.99


@pytest.mark.parametrize(
    ("name", "algorithm"),
    [
        ("matched-tasks", "preconditioned"),
        ("white-tasks", "preconditioned"),
        ("scalar-gamma", "gd++"),
        ("full-weights", "gd++"),
    ],
)
def test_linear_attention(name, algorithm, audits):
    truth = training.matrices(name)
    for results in audits(name):
        assert (results["algorithm"], results["linear"]) == (algorithm, True)
        assert_same_operators(results["preconditioners"], truth)
        found = results["cosines"]
        assert found["identity"] == pytest.approx(cosines(truth, np.eye(D)), abs=1e-3)
        # The audit knows Σ only from its windows.
        expected = cosines(truth, np.linalg.inv(SIGMA))
        spread = np.diff(found["interval"])[:, 0]
        assert (abs(found["inverse_covariance"] - expected) < spread + 0.005).all()
        if name == "scalar-gamma":
            gammas = results["candidates"]["gd++"]["gammas"]
            assert gammas == pytest.approx(training.input_steps(name), rel=1e-3)
        if name == "full-weights":
            maps = results["candidates"]["gd++"]["input_maps"]
            assert_same_operators(maps, training.input_steps(name))


@pytest.mark.parametrize("name", ["fields-briefly", "fields-at-length"])
def test_the_continuum_transformer(name, audits):
    truth = training.symbols(name)
    for results in audits(name):
        assert results["algorithm"] == "preconditioned"
        # The inputs have no constant mode, so its weight has no effect.
        found, wanted = (np.reshape(x, (6, -1))[:, 1:] for x in (results["symbols"], truth))
        assert_same_operators(found, wanted.real - wanted.imag)
        assert not results["candidates"]["preconditioned"]["hermitian"]


def test_the_softmax_transformer(audits):
    """Its weights name no algorithm. Its own answers show that the readout is faithful."""
    layers, _, window = training.load("softmax")
    f, u, query, truth = window(np.random.default_rng(0))
    assert layers(f, u, query)[-1] == pytest.approx(truth, abs=0.02)
    for results in audits("softmax"):
        assert (results["algorithm"], results["linear"]) == ("none", False)
        assert not results["readout"]["shared"]
        assert results["readout"]["missed"][-1] < 1e-10
        assert (np.diff(results["layers"]["descent_steps"]) > 0).all()
        assert results["grading"]["alike_layers"][:2] == [1, 2]
        assert results["grading"]["growth"]["word"] == "cannot tell"
