"""Assumption 3.5's class of a kernel, and as much of Thm 3.6 as follows from that class."""

import numpy as np
import pytest
import torch
from torch import Tensor

from .. import kx, ky
from ..harness.evidence import Evidence
from ..harness.tolerance import is_informative, norm
from ..kernels import OperatorKernel, SeparableKernel, input_grid_of
from ..report import exhibits
from ..theory.landscape import Task, gradient_and_projection, orbit
from ..theory.symmetry import CLASSES, CONDITION, random_change
from ..torus import Torus
from ._cases import window
from ._checker import Checker
from ._inputs import Inputs
from ._judge import Comparison, Judge
from ._laws import Law, Sides, layer_bound, one_layer
from ._model import CodeCase, Model


def classify(checker: Checker, evidence: Evidence) -> None:
    found = _changes(checker.judge, checker.inputs, checker.options.seed)
    for change in found.values():
        if change.code_error:
            checker.fail(evidence, change)
    checker.symmetry = widest(found)
    rows = [
        [kind, "invariant" if change.holds else "changes", change.error / (change.size or 1)]
        for kind, change in found.items()
    ]
    evidence.show(exhibits.table("Each class of S", ["S", "κ", "Relative change"], rows))
    # Either answer is a result. Only a measurement that resolves neither is not.
    if any(change.informative for change in found.values()):
        evidence.holds(True, case={"class": checker.symmetry or "none"})


def _changes(judge: Judge, inputs: Inputs, seed: int) -> dict[str, Comparison]:
    """For each class, the worst of a few κ(S*f, S⁻¹g) v against κ(f, g) v."""

    def compare(kind: str, draw: int) -> Comparison:
        change = random_change(kind, judge.model.input_grid, seed + draw)

        def sides(model: Model, case: CodeCase) -> Sides:
            query = change.adjoint(torch.from_numpy(case.query)).numpy()
            f = change.inverse(torch.from_numpy(case.f)).numpy()
            return model.layer(f, case.u, query), one_layer(model, case)

        law = Law(kind, sides, lambda model, case: CONDITION * layer_bound(model, case))
        return judge.compare(law, window(inputs, 1 + draw))

    return {
        kind: max((compare(kind, draw) for draw in range(2)), key=lambda c: (not c.holds, c.ratio))
        for kind in CLASSES
    }


def widest(found: dict[str, Comparison]) -> str | None:
    """The widest class that holds together with those that it contains."""
    holding = (k for i, k in enumerate(CLASSES) if all(found[c].holds for c in CLASSES[i:]))
    return next(holding, None)


class _Restricted(OperatorKernel):
    """A kernel between the spans of two input fields and two output fields."""

    def __init__(self, kernel: OperatorKernel, inputs: Tensor, outputs: Tensor) -> None:
        super().__init__(Torus(2))
        self.kernel, self.inputs, self.outputs = kernel, inputs, outputs

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        grid, input_grid = self.kernel.grid, input_grid_of(self.kernel)
        query, key = (input_grid.unflatten(stack @ self.inputs) for stack in (query, key))
        answer = self.kernel.apply(query, key, grid.unflatten(value @ self.outputs))
        return grid.flatten(answer) @ self.outputs.T


def stationary(checker: Checker, evidence: Evidence) -> None:
    """The gradient's direction, for inputs in a plane whose rotations leave the kernel alone."""
    kernel, inputs = checker.model.declared, checker.inputs
    assert kernel is not None
    grid, rng = input_grid_of(kernel), inputs.rng
    if checker.symmetry is None:
        pytest.skip("Not checked: the theorem needs a symmetry that this kernel does not have.")
    # Every class holds the rotations of two modes of one frequency.
    modes = (grid.frequencies().square().sum(0).flatten() == 1).nonzero()[:2, 0]
    if len(modes) < 2:
        pytest.skip("Not checked: the grid lacks two modes of frequency 1.")
    points = torch.nn.functional.one_hot(modes, grid.size).double()
    plane = grid.flatten(grid.analyse(grid.unflatten(points))) * grid.size**0.5
    if kernel.grid.size < 2:
        pytest.skip("Not checked: the outputs are single numbers.")
    strong = [inputs.model.top_eigenpair(inputs.f[0])[1], inputs.smooth(kernel.grid)]
    outputs = torch.from_numpy(np.linalg.qr(np.reshape(strong, (2, -1)).T)[0].T.copy())

    frame = torch.tensor([[1.0, 0.3], [0.3, 0.7]], dtype=torch.float64)
    white = orbit(torch.from_numpy(rng.standard_normal((1, 4, 2)))) / 2
    data = SeparableKernel(Torus(2), kx.Laplacian(), ky.Laplace())
    task = Task.gaussian(data, white @ torch.linalg.inv(frame), white)
    # b ≠ c keeps clear of a kink on the diagonal.
    w_q, w_k = (torch.stack([b * frame, 1.1 * b * frame]) for b in (0.7, 1.2))
    # Smooth inputs can need a larger amplitude than the rough ones at which the scale was found.
    for scale in inputs.scale * 4.0 ** np.array([0, 1, -1, 2, 3]):
        restricted = _Restricted(kernel, scale * plane, outputs)
        with torch.no_grad():
            gain = norm(restricted.matrix(1.4 * white[0], 1.4 * white[0]))
        if not 0 < gain < np.inf:
            continue
        steps = torch.tensor([-0.5, -0.8], dtype=torch.float64) / gain
        try:
            slope = task.slope(restricted, steps, w_q, w_k)
        except RuntimeError as error:
            pytest.skip(f"Not checked: torch cannot differentiate the kernel. {error}")
        gradients, direction = gradient_and_projection(frame, slope)
        bound = task.gradient_bound(slope, frame)
        if is_informative(bound, norm(direction)):
            case = {"dimension": 2, "pairs": 3, "layers": 2, "input amplitude": scale}
            evidence.agree(gradients, direction, bound, case=case)
            return
    pytest.skip("Not checked: on the modes of frequency 1 the gradient is zero or not finite.")
