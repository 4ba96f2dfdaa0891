"""Files that hold a mesh: its points, its weights, and whether all the fields share it."""

from pathlib import Path

import numpy as np
import pytest
import torch
import xarray
from matplotlib.collections import PathCollection

import ictheory as ict
from ictheory.predict import predict, predict_last_frame
from ictheory.predict._pictures import draw_fields
from ictheory.predict._settings import PredictionSettings
from ictheory.predict._study import study
from ictheory.predict.data import AxisFlags, FileChoice, load_task

from .conftest import read, refused
from .data import pairs, save, trajectories

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

RANDOM = np.random.default_rng(0)
POS, AREAS = RANDOM.random((14, 2)), RANDOM.lognormal(size=14)
CELLS, MOVED = RANDOM.integers(14, size=(20, 3)), POS + 0.01 * RANDOM.random((24, 1, 1))
F = RANDOM.standard_normal((24, 3)) @ np.sin([[2, 1], [1, 4], [5, 3]] @ POS.T)
U = np.tanh(F)
PAIRS, FIXED = {"f": F, "u": U}, {"kx": "rbf", "sigma": 1.0, "ridge": 0}
SHARES = AREAS / AREAS.sum()


def each(array, count=24):
    return np.stack([array] * count)


def weights_of(mesh):
    return mesh.roots**2 / len(mesh.roots)


@pytest.mark.parametrize("name", ["a.npz", "a.pt", "a.mat", "v73.mat", "a.h5"])
def test_each_format_gives_points_and_weights(name):
    task = read(save(name, **PAIRS, nodes=POS, cells=CELLS, areas=AREAS))
    np.testing.assert_array_equal(task.mesh.positions, POS)
    for mesh in (task.mesh, task.input_mesh):
        np.testing.assert_allclose(weights_of(mesh), SHARES)


@pytest.mark.parametrize(
    ("arrays", "positions", "weighted"),
    [
        ({"pos": POS}, POS, False),
        ({"Coordinates": POS.T, "quad_weights": AREAS[:, None]}, POS, True),
        ({"x_coord": POS[:, 0], "y_coord": POS[:, 1], "volume": AREAS}, POS, True),
        ({"lat": POS[:, 1], "lon": POS[:, 0], "weights": AREAS, "area": 3 * AREAS}, POS, True),
        ({"mesh/points": each(POS), "mesh/weights": each(AREAS)}, POS, True),
        ({"x": np.sort(POS[:, 0])}, np.sort(POS[:, :1], 0), False),
        ({"vertex_normals": POS[::-1], "vertices": POS}, POS, False),
        ({"nodes": POS, "triangles": CELLS, "areas": np.arange(1.0, 21)}, POS, False),
        ({"nodes": RANDOM.random((9, 2)), "cells": CELLS[:14], "areas": AREAS}, None, True),
        ({"edge_index": CELLS.T[:2]}, None, False),
        ({"weights": AREAS}, None, True),
    ],
)
def test_what_users_store_beside_their_fields(arrays, positions, weighted):
    mesh = read(save("a.h5", **PAIRS, **arrays)).mesh
    np.testing.assert_array_equal(mesh.positions, positions)
    np.testing.assert_allclose(weights_of(mesh), SHARES if weighted else 1 / 14)
    assert bool(mesh.weights) == weighted


@pytest.mark.parametrize(
    "arrays",
    [
        {"x": np.arange(14.0), "weights": np.ones(14)},
        {"x": np.arange(14.0), "area": AREAS},
        {"x": np.arange(14.0), "weights": 1.0 * (AREAS > 1)},
        {"weights": np.gradient(np.linspace(0, 1, 14))},
        {"weights": AREAS - 1},
        {"grid": each(np.arange(14.0))},
        {"weights": np.arange(1.0, 25), "area": np.exp(F), "z": U},
        {"test/f": F[:2], "test/u": U[:2]},
    ],
)
def test_what_is_no_mesh(arrays):
    assert read(save("a.h5", **PAIRS, **arrays), "f", "u").mesh is None


@pytest.mark.parametrize(
    "arrays",
    [
        {"coords": np.indices((12, 12)) ** 2.0},
        {"grid_velocity": RANDOM.random((24, 12, 12, 2))},
        {"grid": each(np.arange(12.0), 2)},
    ],
)
def test_a_square_grid_stays_one_beside_such_arrays(arrays):
    f, u = pairs(24, (12, 12))
    assert read(save("a.npz", f=f, u=u, **arrays)).mesh is None


@pytest.mark.parametrize("kind", ["NETCDF4", "NETCDF3_CLASSIC"])
def test_netcdf_names_tell_the_points_weights_from_the_samples(kind):
    fields = {key: (("ncells", "sample"), z[:14].T) for key, z in PAIRS.items()}
    sizes = {"cell_area": ("ncells", AREAS), "weight": ("sample", AREAS[::-1])}
    places = {"clon": ("ncells", POS[:, 0]), "clat": ("ncells", POS[:, 1])}
    xarray.Dataset(fields | sizes, places).to_netcdf("a.nc", format=kind)
    task = read("a.nc")
    np.testing.assert_array_equal(task.mesh.positions, POS)
    np.testing.assert_allclose(task.windows.u[0], U[:14] * np.sqrt(14 * SHARES))


def test_a_netcdf_line_stays_a_grid_beside_an_area():
    fields = {key: (("sample", "x"), z) for key, z in PAIRS.items()}
    xarray.Dataset(fields | {"area": ("x", AREAS)}, {"x": np.arange(14.0)}).to_netcdf("a.nc")
    assert read("a.nc").mesh is None


@pytest.mark.parametrize("mesh", [{"pos": POS}, {"coords": POS.T}])
def test_coordinates_are_not_taken_for_a_lone_query(mesh):
    task = read(save("a.npz", x=F, y=U, **mesh), query=save("q.npz", x=-F[0], **mesh))
    np.testing.assert_array_equal(task.windows.query[0], -F[:1])


def test_a_list_of_graphs_on_one_mesh():
    graphs = [{"x": f, "y": u, "pos": POS} for f, u in zip(F, U, strict=True)]
    torch.save([{k: torch.tensor(v) for k, v in graph.items()} for graph in graphs], "a.pt")
    np.testing.assert_array_equal(read("a.pt").mesh.positions, POS)


def test_the_inputs_may_be_a_grid_or_another_mesh():
    assert read(save("a.npz", f=pairs(24)[0], u=U, pos=POS)).input_mesh is None
    task = read(save("a.npz", f=F[:, :9], u=U, in_coords=POS[:9], out_coords=POS, areas=AREAS))
    np.testing.assert_array_equal(task.input_mesh.positions, POS[:9])
    assert (task.input_mesh.weights, task.mesh.weights) == (None, "'areas' of a.npz")


@pytest.mark.parametrize("layers", [None, 9])
def test_the_prediction_and_its_errors_are_those_of_the_weighted_space(run, no_pages, layers):
    save("a.npz", f=F[:18], u=U[:18], pos=POS, dV=AREAS)
    query = save("q.npz", f=F[18:], u=U[18:], pos=POS.astype("f4"))
    flags = f"--layers {layers}" if layers else ""
    result = run(f"a.npz --query {query} --weights-key dV --kx rbf --sigma 1 --ridge 0 {flags}")
    results, space = result.report["results"], ict.Points(14, AREAS)
    kernel = ict.SeparableKernel(space, ict.kx.RBF(), ict.ky.Identity())
    window = F[:18], U[:18], F[18:]
    expected = ict.reference.blup(kernel, *window)
    if layers:
        model = ict.ContinuumTransformer.gradient_descent(kernel, [results["step"]] * layers)
        expected = model(*map(torch.tensor, window)).numpy()
    np.testing.assert_allclose(result.fields, expected, atol=1e-11)
    misses, sizes = (np.sqrt(z**2 @ SHARES) for z in (expected - U[18:], U[18:]))
    assert results["errors"]["prediction"] == pytest.approx(np.mean(misses / sizes))
    assert (results["space"], results["theorem"]) == ("points", "verified")
    assert "in the norm weighted by 'dV' of a.npz" in result.out


def test_a_weight_counts_as_that_many_copies_of_the_point():
    copies = RANDOM.integers(1, 5, 14)
    waves = np.stack([300 + np.cos(0.3 * t) * F[:3] + U[3:6] / (t + 1) for t in range(24)], 1)
    for call, stacks in (predict, (F, U)), (predict_last_frame, (waves,)):
        weighted = call(*stacks, weights=copies, kx="laplacian")
        repeated = call(*(z.repeat(copies, -1) for z in stacks), space="points", kx="laplacian")
        np.testing.assert_allclose(weighted.fields.repeat(copies, -1), repeated.fields, atol=1e-8)
        np.testing.assert_allclose(weighted.radius, repeated.radius, rtol=1e-6)
    assert weighted.results["centred"]


def test_weights_on_a_grid_with_channels_and_a_stride(run, no_pages):
    z, w = np.stack([trajectories(shape=(8, 6))] * 2, -1), RANDOM.random((8, 6)) + 0.1
    flags = "--time-axis 1 --channel-axis -1 --stride 2 --output-key z --weights-key w --kx linear"
    result = run(f"{save('a.npz', z=z, w=w)} {flags}")
    flat = z[:, :, ::2, ::2].reshape(5, 9, 12, 2)
    expected = predict_last_frame(flat, channel_axis=-1, weights=w[::2, ::2].ravel(), kx="linear")
    np.testing.assert_allclose(result.fields, expected.fields.reshape(5, 4, 3, 2), strict=True)


@pytest.mark.parametrize(
    ("arrays", "flags", "words"),
    [
        ({"pos": MOVED}, "", ["'pos'", "differs from field to field", "--space points"]),
        ({"x": np.sort(MOVED[..., 0])}, "--input-key f", ["differs from field"]),
        ({"pos": POS, "areas": MOVED[..., 0]}, "", ["'areas'", "differs from field"]),
        ({"cells": np.stack([np.roll(CELLS, i) for i in range(24)])}, "", ["differs from field"]),
        ({"areas": AREAS, "weights": AREAS**2}, "", ["other weights", "--weights-key"]),
        ({"areas": AREAS - AREAS.min()}, "", ["'areas'", "positive"]),
        ({"areas": AREAS[:9]}, "--weights-key areas", ["one weight for each point"]),
        ({"pos": POS}, "--weights-key w", ["no array named 'w'"]),
        ({"f": F[:14], "u": U[:14], "weights": AREAS}, "", ["for each sample", "--weights-key"]),
        ({"f": F.T, "u": U.T, "pos": POS}, "", ["14 points", "--sample-axis -1"]),
        ({"f": np.stack([F] * 9, -1), "pos": POS}, "", ["14 points", "--channel-axis"]),
        ({"pos": POS}, "--kx gradient-rbf", ["regular grid", "'pos'", "another --kx"]),
        ({"pos": POS}, "--ky-sigma 0.1", ["regular grid", "Leave out --ky"]),
        ({"pos": POS}, "--space neumann", ["'pos'", "--trust-grid"]),
    ],
)
def test_a_mesh_in_doubt_is_refused(run, arrays, flags, words):
    refused(run(f"{save('a.npz', **PAIRS | arrays)} {flags}"), *words)


@pytest.mark.parametrize(
    ("context", "query"),
    [
        ({"pos": POS}, {"pos": POS[::-1]}),
        ({"pos": POS}, {"nodes": POS + 0.001}),
        ({"pos": POS, "areas": AREAS}, {"pos": POS, "areas": AREAS[::-1]}),
        ({"cells": CELLS}, {"cells": CELLS[::-1, ::-1]}),
        ({"x": np.arange(14.0) ** 2}, {"x": np.arange(14.0)}),
        ({}, {"pos": POS}),
    ],
)
def test_a_query_on_other_points_is_refused(run, context, query):
    files = f"{save('a.npz', **PAIRS, **context)} --query {save('q.npz', f=-F, **query)}"
    refused(run(files), "'f' of q.npz", "DATA's points")


def test_each_group_has_its_own_mesh(run):
    groups = {"train/f": F, "train/u": U, "train/pos": POS, "test/f": -F, "test/pos": -POS}
    alone = FileChoice(Path(save("a.h5", **groups)), "train/f", "train/u")
    np.testing.assert_array_equal(load_task(alone, None, AxisFlags(), 0).mesh.positions, POS)
    flags = "--input-key train/f --output-key train/u --query a.h5 --query-input-key test/f"
    refused(run(f"a.h5 {flags}"), "DATA's points")


def test_what_is_assumed_of_the_points_is_said_or_asked_for():
    task = read(save("a.npz", **PAIRS, pos=POS), query=save("q.npz", f=F))
    assert "taken to lie on DATA's" in task.describe()[-2]
    assert read(save("a.npz", **PAIRS, pos=MOVED), trust_grid=True, space="points").mesh


def test_pictures_show_the_users_values_where_their_points_lie():
    task = read(save("a.npz", **PAIRS, pos=np.insert(POS, 1, 7, 1), areas=AREAS))
    prediction = study(task, PredictionSettings(**FIXED))
    figure, _ = draw_fields(task, prediction._fields, prediction.results)
    index = int(figure.axes[0].get_ylabel().split()[1])
    for axes, field in zip(figure.axes, (F, prediction.fields, U), strict=False):
        (dots,) = (c for c in axes.collections if isinstance(c, PathCollection))
        drawn = np.column_stack([dots.get_offsets(), dots.get_array()])
        expected = np.column_stack([POS, field[index]])
        np.testing.assert_allclose(drawn[drawn[:, 0].argsort()], expected[POS[:, 0].argsort()])
