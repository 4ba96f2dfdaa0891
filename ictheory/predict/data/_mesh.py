"""Fields on a mesh, as values on which every point counts alike.

Scaling by the roots of the weights is an isometry, and commutes with the identity k_y. So every
norm, kernel and layer downstream is the weighted one, with no case of its own.
"""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from ._axes import BY_INDEX, FieldStack
from ._geometry import Geometry
from ._stored import Array, StoredArray
from ._task import EVERY, Mesh, PredictionTask, WindowArrays

Beside = Mapping[str, StoredArray]


def on_meshes(
    task: PredictionTask, beside: Mapping[str, Beside], ranges: tuple[slice, slice] = (EVERY, EVERY)
) -> PredictionTask:
    """The task with any mesh as points. `beside` has, for each stack, its file's other arrays."""
    layout, found = task.outputs.layout, {}
    for role, stack in task.stacks.items():
        found[role] = Geometry(stack, beside[role], ranges[role.startswith("query")])
    sides = ["trajectories"] * 2 if task.trajectories else ["inputs", "outputs"]
    if layout.weights_key and all(found[side].weights is None for side in sides):
        raise ValueError(
            f"{layout.weights_key!r} needs one weight for each point of {task.outputs}. Give an "
            "array of the grid's shape, or of the mesh's length."
        )
    inputs = _mesh(found, sides[0], layout.input_space, layout.space)
    outputs = _mesh(found, sides[1], layout.space)

    def weighed(fields: Array, mesh: Mesh | None, leading: int = 2) -> Array:
        if not mesh:
            return fields
        fields = fields.reshape(*fields.shape[:leading], *mesh.space.shape)
        return fields * mesh.roots if mesh.weights else fields

    def arrays(w: WindowArrays) -> WindowArrays:
        return WindowArrays(weighed(w.f, inputs), weighed(w.u, outputs), weighed(w.query, inputs))

    return replace(
        task,
        windows=(windows := arrays(task.windows)),
        tuning=windows if task.tuning is task.windows else arrays(task.tuning),
        truth=None if task.truth is None else weighed(task.truth, outputs, 1),
        input_mesh=inputs,
        mesh=outputs,
    )


def _mesh(
    found: Mapping[str, Geometry], side: str, fixed: str | None, default: str | None = None
) -> Mesh | None:
    """`fixed` is the space asked for this side. A `default` yields to a mesh in the file."""
    own, query = found[side], found.get(f"query {side}")
    stack, points = own.stack, bool(own.sign) or (fixed or default) == "points"
    if query and ((query.sign and not points) or (points and own.differs_from(query))):
        raise query.stack.error(f"does not lie on DATA's points, in their order. {BY_INDEX}")
    if not points:
        return None
    if own.sign and fixed not in (None, "points"):
        raise own.sign.error(
            f"describes a mesh, and the space {fixed} needs a regular grid. Leave the space out "
            "or, if the fields lie on such a grid, pass --trust-grid and no weights."
        )
    if own.weights_from and not stack.layout.weights_key:
        _refuse_weights_of_samples(own.weights_from, stack)
    taken = (slice(None, None, stack.layout.stride),) * len(stack.points)
    weights = np.ones(stack.points) if own.weights is None else own.weights
    weights, positions = weights[taken].ravel(), own.positions
    named = own.sign is stack.stored  # By its own coordinates, with which a query is aligned.
    cause = "has unevenly spaced coordinates" if named else "describes a mesh"
    return Mesh(
        channels=stack.grid.channels,
        roots=np.sqrt(weights / weights.mean()),
        positions=None if positions is None else positions[taken].reshape(len(weights), -1),
        weights=own.weights_from.label if own.weights_from else None,
        reason=f"{own.sign.label} {cause}" if own.sign else "that was asked for",
        assumed=bool(
            own.sign and query and not (query.sign or (named and query.stack.stored.dims))
        ),
    )


def _refuse_weights_of_samples(weights: StoredArray, stack: FieldStack) -> None:
    if weights.rank == 1 and stack.points == [stack.count] and not weights.dims:
        raise weights.error(
            "may have a weight for each point, or for each sample. If they are the points', name "
            "it with --weights-key. If not, rename it, or pass --trust-grid."
        )
