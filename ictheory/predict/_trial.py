"""Descent in each space that is open to the outputs, and the one that validation prefers."""

from collections.abc import Mapping
from typing import Any

from ..kernels import SeparableKernel
from ..ky import Identity, OutputKernel
from ._depth import DEPTHS, DescentByDepth, best_depth
from ._settings import PredictionSettings
from ._solve import FittedWindow, validate
from ._space import OpenSpaces, explain, preferred, space_named
from .data import PredictionTask


class SpaceTrial:
    """The `space` is chosen at `--layers`, or else at the recommended depth.

    That depth is the best one when each has its own choice, so `--layers` does not move it.
    `errors` are those of validation at the depth of the choice, and `unmixed` that with no k_y.
    """

    def __init__(
        self,
        task: PredictionTask,
        windows: list[FittedWindow],
        spaces: OpenSpaces,
        settings: PredictionSettings,
    ) -> None:
        self.task, self.windows, self.spaces, self.layers = task, windows, spaces, settings.layers
        depths = sorted({*DEPTHS, settings.layers or 1})
        tried = {s: self._descent(s, settings.output_kernel(s), depths) for s in spaces.names}
        flat = [self._descent(spaces.names[0], Identity(), [self.layers])] if self.layers else []
        curves = validate(task, windows, [*tried.values(), *flat], settings.seed)
        self.validation = dict(zip(tried, curves, strict=False))
        self.unmixed = {"points": curves[-1][self.layers]} if self.layers else {}
        self.recommended_depth = best_depth(
            {depth: self.validation[preferred(self._at(depth))][depth] for depth in depths}
        )
        self.depth = self.layers or self.recommended_depth
        self.errors = self._at(self.depth)
        self.space = preferred(self.errors)
        self.descent = tried[self.space]

    def results(self, inputs: OpenSpaces, gradients: Mapping[str, float]) -> dict[str, Any]:
        """`gradients` has the gradient RBF's leave-one-out error in each of the `inputs`."""
        mesh, input_mesh = self.task.mesh, self.task.input_mesh
        measure = f"the validation error at depth {self.depth or 1:,}"
        words = [f"Space: {explain(self.spaces, self.errors, measure)}"]
        if len(self.errors) > 1 and not self.layers:
            words.append("The BLUP is the same on each.")
        if mesh and mesh.weights:
            words.append(f"Errors and radii are in the norm weighted by {mesh.weights}.")
        elif self.space == "points":
            words.append("All points count alike. To weigh them, name an array with --weights-key.")
        matters = inputs.names == ["points"] or self.windows[0].choice.kx == "gradient-rbf"
        if matters and not (mesh and input_mesh and mesh.reason == input_mesh.reason):
            words.append(f"Inputs: {explain(inputs, gradients, 'the leave-one-out error')}")
        if input_mesh and input_mesh.weights and not (mesh and mesh.weights == input_mesh.weights):
            words.append(f"The inputs are weighted by {input_mesh.weights}.")
        return {
            "space": self.space,
            "input_space": preferred(gradients) if matters else None,
            "weights": mesh.weights if mesh else None,
            "spaces": {
                "reason": " ".join(words),
                "depth": self.depth,
                "validation": self.errors,
                "gradient": gradients if len(gradients) > 1 else None,
                "recommended": preferred(self._at(self.recommended_depth)),
            },
        }

    def _at(self, depth: int | None) -> dict[str, float]:
        return {space: curve[depth or 1] for space, curve in self.validation.items()}

    def _descent(self, space: str, ky: OutputKernel, depths: list[int]) -> DescentByDepth:
        first = self.windows[0]
        grid = space_named(space, self.task.grid)
        kernel = SeparableKernel(grid, first.choice.kernel(), ky, first.grid)
        # 1/λmax is half the stable limit, and the largest step at which no mode overshoots.
        largest = max(window.fit.largest for window in self.windows) * float(kernel.symbol.max())
        return DescentByDepth(kernel, 1 / (largest or 1), depths)
