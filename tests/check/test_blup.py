"""A user's `blup`: no false alarm on a correct solver, and the right claim for a faulty one."""

from dataclasses import dataclass, replace

import numpy as np
import pytest
import scipy.linalg

import ictheory as ict
from ictheory.check import _run, _target

from . import zoo


def kernel(kx):
    return ict.SeparableKernel(ict.Torus(4, 4), kx, ict.ky.Gaussian(1 / 8))


def cholesky(gram, cross):
    return scipy.linalg.cho_solve(scipy.linalg.cho_factor(gram), cross)


@dataclass(frozen=True)
class Process:
    SHAPE: tuple = (4, 4)
    KERNEL: object = None
    RIDGE: float = 0.0
    ridge: float = 0.0
    kx: object = zoo.rbf
    solve: object = cholesky
    dtype: type = np.float64
    combine: object = lambda weights, u: np.tensordot(weights, u, 1)

    def blup(self, f, u, query):
        x = np.concatenate([f, query[None]]).reshape(len(f) + 1, -1).astype(self.dtype)
        table = self.kx(x, x[:-1])
        gram = table[:-1] + self.ridge * np.eye(len(f), dtype=self.dtype)
        return self.combine(self.solve(gram, table[-1]), u.astype(self.dtype))


class Reference(Process):
    OUTPUT_SHAPE = (2, 5)

    def blup(self, f, u, query):
        return ict.reference.blup(self.KERNEL, f, u, query[None], ridge=self.ridge)[0]


DECLARED = Process(KERNEL=kernel(ict.kx.RBF(1.0)))
RIDGED = replace(DECLARED, RIDGE=0.01, ridge=0.01)
UNLIKE = ict.SeparableKernel(
    ict.Torus(5, channels=2), ict.kx.Laplacian(), ict.ky.Laplace(), ict.Torus(4, 4)
)

CORRECT = {
    "exact": DECLARED,
    "float32": replace(DECLARED, dtype=np.float32),
    "a ridge on k_x": RIDGED,
    "a ridge, float32": replace(RIDGED, dtype=np.float32),
    "a ridge on K̂, with channels": Reference(KERNEL=UNLIKE, RIDGE=0.01, ridge=0.01),
    "a library's jitter": replace(DECLARED, ridge=1e-10),
    "ill conditioned": Process(KERNEL=kernel(ict.kx.Energy()), kx=zoo.energy, ridge=1e-10),
    "singular past 4 pairs": Process((4,), kx=zoo.inner),
    "very wide": Process(kx=lambda a, b: zoo.rbf(a / 1e4, b / 1e4), ridge=1e-10),
    "so wide that it rounds to a constant": Process(
        KERNEL=kernel(ict.kx.RBF(1e6)), kx=lambda a, b: zoo.rbf(a / 1e6, b / 1e6)
    ),
    "very narrow": Process(kx=lambda a, b: zoo.rbf(a * 1e4, b * 1e4)),
    "half the digits": Process(kx=lambda a, b: np.exp(-np.sqrt(zoo.expanded_squares(a, b)))),
}


def centred(weights, u):
    return np.tensordot(weights, u - u.mean(0), 1) + u.mean(0)


FAULTY = {
    # name: the model, the claim that fails, and words of the message
    "an undeclared ridge": (Process(ridge=1e-4), "interpolation", "declare its size as RIDGE"),
    "a ridge beside KERNEL": (replace(DECLARED, ridge=0.01), "value", "declare its size as RIDGE"),
    "no ridge": (replace(RIDGED, ridge=0), "value", "RIDGE is not applied"),
    "a squared ridge": (replace(RIDGED, ridge=1e-4), "value", "square of RIDGE"),
    "a negative ridge": (replace(RIDGED, ridge=-0.01, solve=np.linalg.solve), "interpolation", ""),
    "a sum for a mean": (replace(DECLARED, kx=lambda a, b: zoo.rbf(4 * a, 4 * b)), "value", "√16"),
    "negated": (Process(solve=lambda *x: -cholesky(*x)), "interpolation", "negated"),
    "a smoother": (
        Process(RIDGE=0.1, solve=lambda gram, k: k / k.sum()),
        "consistency",
        "smoother",
    ),
    "nearest neighbour": (Process(solve=lambda gram, k: 1.0 * (k == k.max())), "consistency", ""),
    "a mean subtracted": (Process(combine=centred), "consistency", "normalize_y"),
    "a prior mean": (
        Process(combine=lambda weights, u: np.tensordot(weights, u - 1, 1) + 1),
        "linear",
        "prior mean",
    ),
    "outputs out of order": (
        Process(combine=lambda weights, u: np.tensordot(weights, np.roll(u, 1, 0), 1)),
        "order",
        "positional",
    ),
    "a sample": (
        Process(solve=lambda *x: np.random.default_rng().normal(cholesky(*x), 1e-6)),
        "interface",
        "noise",
    ),
    "raises": (Process(ridge=-9), "interface", "blup(f[1, 4, 4], u[1, 4, 4], query[4, 4]) raised"),
}


@pytest.mark.parametrize("name", CORRECT)
def test_a_correct_solver_passes(judge, name):
    report = judge(CORRECT[name], only="blup")
    assert report["unsettled"] == {}
    assert report["counts"] == {"verified": 5 + (CORRECT[name].KERNEL is not None)}
    assert report["results"]["blup"]["most_pairs"] >= (25 if name == "exact" else 2)


@pytest.mark.parametrize("name", FAULTY)
def test_a_faulty_solver_fails_with_its_cause(judge, tmp_path, name):
    model, claim, words = FAULTY[name]
    assert words in judge(model, until=f"blup-{claim}", only="blup")["unsettled"][f"blup-{claim}"]
    case = tmp_path / f"blup-{claim}.npz"
    assert not _run.replay(_target.load(model), case)[0]
    mended = Process(KERNEL=model.KERNEL, RIDGE=model.RIDGE, ridge=model.RIDGE)
    assert _run.replay(_target.load(mended), case)[0]


def test_a_small_budget_pays_once_for_the_largest_context(judge):
    assert judge(DECLARED, 500, only="blup")["counts"] == {"verified": 6}


def test_an_answer_that_ignores_the_query_is_inconclusive(judge):
    report = judge(Process(combine=lambda weights, u: u.mean(0), ridge=1))
    assert report["counts"] == {"inconclusive": 4, "verified": 1}
