"""The same data give the same prediction, however they were saved."""

from functools import partial

import h5py
import numpy as np
import pytest
import torch

import ictheory.predict

from .conftest import as_flags, gives, holds_pairs, read, refused
from .data import pairs, save, trajectories

pytestmark = [
    pytest.mark.usefixtures("no_pages"),
    pytest.mark.filterwarnings("ignore::UserWarning"),
]

# Small whole numbers, which every dtype holds exactly.
F, U = pairs()
F, U, Q, TRUTH = 1.0 * (F[:16] > 0), np.round(40 * U[:16] + 50), 1.0 * (F[16:] > 0), U[16:]
Z = trajectories(shape=(8, 6))
FORMATS = ["a.npz", "a.NPZ", "a.pt", "a.mat", "v73.mat", "v73.MAT", "a.h5", "a.HDF5"]

# The search would be the same each time. This kernel tells one axis of the grid from another.
FIXED = {"kx": "gradient-rbf", "sigma": 9.0, "ridge": 0}
predict = partial(ictheory.predict.predict, **FIXED)
predict_last_frame = partial(ictheory.predict.predict_last_frame, **FIXED)


@pytest.fixture
def run(run):
    return lambda arguments: run(f"{arguments} {as_flags(FIXED)}")


@pytest.fixture(scope="module")
def expected():
    return predict(F, U, Q).fields


@pytest.mark.parametrize("name", FORMATS)
def test_formats(run, expected, name):
    result = run(f"{save(name, x=F, y=U)} --query {save('q' + name, x=Q, y=TRUTH)}")
    gives(result, expected)
    assert f"'x' of {name}, shape (16, 8, 6), read as (sample, grid, grid)" in result.out


@pytest.mark.parametrize("keys", ["f u", "a u", "coeff sol", "nu tensor", "X Y", "g/h/x g/y"])
def test_usual_keys_need_no_flag(keys):
    a, b = keys.split()
    task = read(save("a.h5", **{a: F, b: U}), query=save("q.h5", **{a: Q}))
    holds_pairs(task, F, U)
    np.testing.assert_array_equal(task.windows.query[0], Q)


@pytest.mark.parametrize("name", ["a.npz", "a.h5"])
@pytest.mark.parametrize(
    "change",
    [
        *(lambda z, kind=kind: z.astype(kind) for kind in ("f2", ">f4", ">i2", "u1", "g")),
        lambda z: z.astype(bool) if z.max() == 1 else z,
        np.asfortranarray,
        lambda z: z[:, None],
        lambda z: z[..., None],
    ],
)
def test_dtypes_orders_and_single_channels(name, change):
    task = read(save(name, x=change(F), y=change(U)), query=save("q" + name, x=change(Q)))
    holds_pairs(task, F, U)
    np.testing.assert_array_equal(task.windows.query[0], Q, strict=True)


def test_tensors_as_torch_users_save_them(run, expected):
    x = torch.tensor(F).bool().mT.contiguous().mT
    y = torch.tensor(U, dtype=torch.bfloat16, requires_grad=True)
    torch.save({"train": {"x": x, "y": y}, "name": "darcy", "visc": torch.ones(1, 1)}, "a.pt")
    torch.save((x, y), "tuple.pt")
    torch.save(torch.tensor(Q), "bare.pt")
    gives(run("a.pt --query bare.pt"), expected)
    gives(run("tuple.pt --input-key 0 --output-key 1 --query bare.pt"), expected)


@pytest.mark.parametrize("name", ["a.h5", "a.mat", "v73.mat"])
@pytest.mark.parametrize("meshgrid", [False, True])
def test_coordinates_are_not_taken_for_fields(name, meshgrid):
    x, y = np.linspace(0, 1, 8), np.linspace(0, 1, 6)
    x, y = np.meshgrid(x, y, indexing="ij") if meshgrid else (x, y)
    save(name, x=x, y=y, nu=F, tensor=U[:, None])
    task = read(name, query=save("q" + name, x=x, y=y, nu=Q))
    holds_pairs(task, F, U)
    np.testing.assert_array_equal(task.windows.query[0], Q)


def test_pickled_notes_beside_the_fields_are_left_unread(run, expected):
    np.save("q.npy", Q)
    gives(run(f"{save('a.npz', x=F, y=U, notes={'by': 'me'})} --query q.npy"), expected)


def test_a_matlab_file_under_an_hdf5_name(run, expected):
    with h5py.File(save("a.h5", x=F.T, y=U.T), "a") as file:
        for dataset in file.values():
            dataset.attrs["MATLAB_class"] = "double"
    gives(run(f"a.h5 --query {save('q.npz', x=Q)}"), expected)


def test_samples_last(run, expected):
    x, y, query = (np.moveaxis(z, 0, -1) for z in (F, U, Q))
    save("v73.mat", x=x, y=y)
    gives(run(f"v73.mat --query {save('q.mat', x=query)} --sample-axis -1"), expected)


@pytest.mark.parametrize("shape", [(16, 16), (16, 24), (32,), (40, 40)])
def test_samples_that_may_be_last_need_the_flag(run, shape):
    f, u = pairs(40, shape)
    refused(run(save("a.mat", x=np.moveaxis(f, 0, -1), y=np.moveaxis(u, 0, -1))), "--sample-axis")
    holds_pairs(read("a.mat", sample_axis=-1), f, u)
    holds_pairs(read(save("a.mat", x=f, y=u)), f, u)


def test_the_context_is_not_its_own_query(run):
    save("a.h5", **{"train/x": F, "train/y": U, "test/x": Q})
    flags = "a.h5 --input-key train/x --output-key train/y --query ./a.h5"
    refused(run(flags), "both the context and the query", "--query-input-key")
    refused(run(f"{flags} --samples 12 --query-samples 10:"), "in 2 samples")


def test_context_and_query_in_one_file(run, expected):
    flags = "--input-key train/x --output-key /train/y --query a.h5 --query-input-key test/x"
    arrays = {"train/x": F, "train/y": U, "test/x": Q}
    for truth in ({}, {"test/y": TRUTH}):
        result = run(f"{save('a.h5', **arrays, **truth)} {flags}")
        gives(result, expected)
        assert bool(result.report["results"]["errors"]) == bool(truth)


@pytest.mark.parametrize("query", [Q[:1], Q[0], Q[0][..., None]])
def test_one_query(run, query):
    result = run(f"{save('a.npz', x=F, y=U)} --query {save('q.npz', x=query)}")
    gives(result, predict(F, U, Q[:1]).fields)


@pytest.mark.parametrize("name", ["a.pt", "a.h5", "v73.mat"])
def test_subsets_and_strides(run, name):
    save(name, x=F, y=U)
    result = run(f"{name} --samples 10 --query {name} --query-samples -5::2 --stride 2")
    f, u = F[:, ::2, ::2], U[:, ::2, ::2]
    gives(result, predict(f[:10], u[:10], f[-5::2], trust_grid=True).fields)


def test_held_out_samples_are_numbered_as_in_the_file(run):
    result = run(f"{save('a.npz', x=F, y=U)} --samples 4:")
    held = result.report["results"]["held_out"]
    kept = [i for i in range(4, 16) if i not in held]
    assert len(held) == 2
    gives(result, predict(F[kept], U[kept], F[held]).fields)


def test_hdf5_is_read_only_in_part(run, expected):
    with h5py.File("huge.h5", "w") as file:  # 384 GB each, if they were read whole.
        for key, values in (("x", F), ("y", U)):
            file.create_dataset(key, (10**9, 8, 6), "f8", chunks=(16, 8, 6))[:16] = values
    gives(run(f"huge.h5 --samples 16 --query {save('q.npz', x=Q)}"), expected)


@pytest.mark.parametrize(
    ("name", "arrays", "axis"),
    [
        ("burgers.pt", {"x": Z[:, 0], "y": Z, "visc": np.ones((1, 1))}, 1),
        ("fno.mat", {"a": Z[:, 0], "u": np.moveaxis(Z, 1, -1), "t": np.arange(9.0)}, -1),
        ("v73.mat", {"a": Z[:, 0], "u": np.moveaxis(Z, 1, -1)}, 3),
        ("pdebench.hdf5", {"tensor": Z, "x-coordinate": np.arange(8.0)}, 1),
        ("well.hdf5", {"t0_fields/density": Z, "dimensions/x": np.arange(8.0)}, 1),
        ("time-first.npz", {"z": Z.swapaxes(0, 1)[..., None]}, "0 --sample-axis 1"),
    ],
)
def test_trajectories(run, name, arrays, axis):
    gives(run(f"{save(name, **arrays)} --time-axis {axis}"), predict_last_frame(Z).fields)


def test_one_trajectory_in_a_bare_tensor(run):
    z = trajectories(1)
    torch.save(torch.tensor(z[0]), "z.pt")
    gives(run("z.pt --time-axis 0"), predict_last_frame(z).fields)


def test_the_rows_of_one_trajectory_are_not_taken_for_samples(run):
    frames_last = np.moveaxis(trajectories(1, shape=(16, 16))[0], 0, -1)
    refused(run(f"{save('a.mat', u=frames_last)} --time-axis -1"), "may have a grid on axis 0")


def test_query_trajectories_may_be_shorter(run):
    query = trajectories(2, 6, (8, 6), seed=1)
    result = run(f"{save('a.h5', u=Z)} --query {save('q.npz', z=query)} --time-axis 1")
    gives(result, predict_last_frame(Z, query).fields)
    assert result.fields.shape == (2, 8, 6)
