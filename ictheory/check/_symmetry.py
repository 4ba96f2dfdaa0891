"""Assumption 3.5's class of a kernel, and as much of Thm 3.6 as follows from that class."""

import math

import numpy as np
import pytest
import torch
from torch import Tensor

from .. import kx, ky
from ..harness.evidence import Evidence
from ..harness.tolerance import is_informative, norm
from ..kernels import OperatorKernel, SeparableKernel, input_grid_of
from ..points import Points
from ..report import exhibits
from ..space import Space
from ..theory.landscape import Task, gradient_and_projection, orbit
from ..theory.symmetry import CLASSES, CONDITION, classes, eigenspaces, mode_levels, random_change
from ._cases import window
from ._checker import Checker
from ._inputs import Inputs
from ._judge import Comparison, Judge
from ._laws import Law, Sides, changed_layer, layer_bound, one_layer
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
            return changed_layer(model, case, change), one_layer(model, case)

        law = Law(kind, sides, lambda model, case: CONDITION * layer_bound(model, case))
        return judge.compare(law, window(inputs, 1 + draw))

    return {
        kind: max((compare(kind, draw) for draw in range(2)), key=lambda c: (not c.holds, c.ratio))
        for kind in classes(judge.model.input_grid)
    }


def widest(found: dict[str, Comparison]) -> str | None:
    """The widest class that holds together with those that it contains."""
    kinds = list(found)
    holding = (k for i, k in enumerate(kinds) if all(found[c].holds for c in kinds[i:]))
    return next(holding, None)


class _Restricted(OperatorKernel):
    """A kernel between the spans of two input fields and of orthonormal weighed outputs."""

    def __init__(self, kernel: OperatorKernel, inputs: Tensor, outputs: Tensor) -> None:
        super().__init__(Points(len(outputs)), Points(2))
        self.kernel, self.inputs, self.outputs = kernel, inputs, outputs

    def apply(self, query: Tensor, key: Tensor, value: Tensor) -> Tensor:
        grid, input_grid = self.kernel.grid, input_grid_of(self.kernel)
        query, key = (input_grid.unflatten(stack @ self.inputs) for stack in (query, key))
        answer = self.kernel.apply(query, key, grid.unweighed(grid.unflatten(value @ self.outputs)))
        return grid.flatten(grid.weighed(answer)) @ self.outputs.T


def _plane(grid: Space, symmetry: str) -> Tensor:
    """Two orthonormal fields, as rows, whose rotations are in the class."""
    levels, spaces = mode_levels(grid).flatten(), eigenspaces(grid)
    # Every class holds the rotations of two modes of one frequency. A gradient misses frequency 0.
    choices = [modes for modes in spaces if len(modes) > 1 and levels[modes[0]] > 0]
    if symmetry != CLASSES[2] and grid.size > 1:
        choices.append(torch.cat(spaces))
    if not choices:
        pytest.skip(f"Not checked: no S that is {symmetry} turns a plane of inputs on {grid}.")
    modes = torch.nn.functional.one_hot(choices[0][:2], grid.size).double()
    return grid.flatten(grid.synthesise(grid.unflatten(modes))) * math.sqrt(grid.size)


def stationary(checker: Checker, evidence: Evidence) -> None:
    """The gradient's direction, for inputs in a plane whose rotations leave the kernel alone."""
    kernel, inputs = checker.model.declared, checker.inputs
    assert kernel is not None
    if checker.symmetry is None:
        pytest.skip("Not checked: the theorem needs a symmetry that this kernel does not have.")
    plane = _plane(input_grid_of(kernel), checker.symmetry)
    strong = [inputs.model.top_eigenpair(inputs.f[0])[1], inputs.smooth(kernel.grid)]
    outputs = torch.from_numpy(np.linalg.qr(np.reshape(strong, (2, -1)).T)[0].T.copy())

    frame = torch.tensor([[1.0, 0.3], [0.3, 0.7]], dtype=torch.float64)
    white = orbit(torch.from_numpy(inputs.rng.standard_normal((1, 4, 2)))) / 2
    data = SeparableKernel(Points(len(outputs)), kx.Laplacian(), ky.Identity(), Points(2))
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
    pytest.skip("Not checked: on two modes of the inputs the gradient is zero or not finite.")
