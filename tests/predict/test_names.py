"""Where a file names its dimensions and coordinates, they decide."""

import h5py
import numpy as np
import pytest
import xarray

from ictheory.predict import predict

from .conftest import holds_pairs, holds_trajectories, read, refused
from .data import pairs, save, trajectories

(F, U), (Q, TRUTH) = pairs(12, (8, 8)), pairs(3, (8, 8), seed=1)
COORDS = {"lat": np.linspace(-35, 35, 8), "lon": 45.0 * np.arange(8)}
DIMS, BACKWARDS = ("sample", "lat", "lon"), slice(None, None, -1)
CONTEXT, QUERY = (
    xarray.Dataset({"f": (DIMS, f), "u": (DIMS, u)}, COORDS) for f, u in ((F, U), (Q, TRUTH))
)


def write(name, dataset, kind="NETCDF4"):
    dataset.to_netcdf(name, format=kind)
    return name


def asks(task, query, truth):
    np.testing.assert_array_equal(task.windows.query[0], query)
    np.testing.assert_array_equal(task.truth, truth)


@pytest.mark.parametrize("kind", ["NETCDF4", "NETCDF3_CLASSIC"])
@pytest.mark.parametrize(
    "query",
    [
        QUERY.transpose("sample", "lon", "lat"),
        QUERY.transpose("lon", "lat", "sample").rename(sample="day"),
        QUERY.isel(lat=BACKWARDS),
        QUERY.roll(lon=3, roll_coords=True).expand_dims("level", 1),
        QUERY.assign_coords(lat=QUERY.lat.astype("f4") + 1e-3),
    ],
)
def test_a_query_is_aligned_with_the_context(kind, query):
    names = {"name": write("a.nc", CONTEXT, kind), "query": write("q.nc", query, kind)}
    asks(read(**names), Q, TRUTH)
    asks(read(**names, stride=2), Q[:, ::2, ::2], TRUTH[:, ::2, ::2])


def test_one_named_query_needs_no_sample_axis():
    query = write("q.nc", QUERY.isel(sample=0).transpose())
    asks(read(write("a.nc", CONTEXT), query=query), Q[:1], TRUTH[:1])


@pytest.mark.parametrize("kind", ["NETCDF4", "NETCDF3_CLASSIC"])
def test_named_channels_are_aligned_by_their_labels(kind):
    def wind(z):
        return xarray.concat([z, -z], "component").assign_coords(component=["east", "north"])

    query = write("q.nc", wind(QUERY).isel(component=BACKWARDS), kind)
    task = read(write("a.nc", wind(CONTEXT), kind), query=query)
    asks(task, np.stack([Q, -Q], 1), np.stack([TRUTH, -TRUTH], 1))


def test_data_arrays_are_aligned_too():
    fixed = {"kx": "laplacian", "sigma": 1.0, "ridge": 0}
    query = QUERY.f.isel(lat=BACKWARDS).transpose()
    named = predict(CONTEXT.f.transpose(..., "sample"), CONTEXT.u, query, **fixed)
    np.testing.assert_array_equal(named.fields, predict(F, U, Q, **fixed).fields)


@pytest.mark.parametrize("samples", ["sample", "time", "forcing"])
def test_names_find_the_samples(samples):
    last = CONTEXT.transpose("lat", "lon", "sample").rename(sample=samples)
    task = read(write("a.nc", last), query=save("q.npz", f=Q, u=TRUTH))
    holds_pairs(task, F, U)
    asks(task, Q, TRUTH)


def test_hdf5_labels_are_names():
    with h5py.File(save("a.h5", f=F.T, u=U.T), "a") as file:
        for dataset in file.values():
            dataset.dims[2].label = "sample"
    holds_pairs(read("a.h5"), F.mT, U.mT)


def test_names_find_time():
    z = trajectories(4, 9, (8, 8))
    named = xarray.Dataset({"heat": (("member", "time", "lat", "lon"), z)}, COORDS)
    query = write("q.nc", named.transpose("time", "member", "lon", "lat"))
    holds_trajectories(read(write("a.nc", named.transpose(..., "time")), query=query), z)
    holds_trajectories(read(write("a.nc", named.isel(member=0))), z[:1])


@pytest.mark.parametrize("times", [-np.arange(9.0), 2.0 ** np.arange(9)])
def test_times_must_rise_evenly(run, times):
    z = trajectories()
    even = xarray.Dataset({"heat": (("member", "time", "x"), z)}, {"time": np.arange(9)})
    odd = write("odd.nc", even.assign_coords(time=times))
    refused(run(odd), "even steps", "--trust-grid")
    refused(run(f"{write('a.nc', even)} --query {odd}"), "odd.nc", "even steps")
    holds_trajectories(read(odd, trust_grid=True), z)


def test_outputs_in_another_order_than_their_inputs_are_refused():
    named = CONTEXT.assign_coords(sample=np.arange(12))
    with pytest.raises(ValueError, match="same order"):
        predict(named.f, named.u.isel(sample=BACKWARDS))


def test_a_number_for_each_sample_is_no_coordinate_of_the_grid():
    heights = CONTEXT.isel(sample=slice(8)).assign(z=("sample", 2.0 ** np.arange(8)))
    holds_pairs(read(write("a.nc", heights)), F[:8], U[:8])


def test_an_uneven_coordinate_makes_a_mesh_with_which_the_query_is_aligned():
    context, query = (z.assign_coords(lat=1.5 ** np.arange(8)) for z in (CONTEXT, QUERY))
    task = read(write("a.nc", context), query=write("q.nc", query.isel(lat=BACKWARDS)))
    assert "on a set of 64 points" in task.describe()[-1]
    assert not task.mesh.assumed
    asks(task, Q.reshape(3, 64), TRUTH.reshape(3, 64))


@pytest.mark.parametrize(
    ("context", "query", "flags", "words"),
    [
        (CONTEXT, QUERY.assign_coords(lat=QUERY.lat + 5), "", ["another lat", "Resample"]),
        (CONTEXT, QUERY.rename(lat="y", lon="x"), "", ["(sample, lat, lon)", "Rename"]),
        (CONTEXT, QUERY.isel(lat=slice(6)), "", ["another lat"]),
        (CONTEXT.assign_coords(lat=np.sin(COORDS["lat"] / 30)), QUERY, "", ["another lat"]),
        (CONTEXT.rename(lat="time"), QUERY, "", ["time on axis 1", "--trust-grid"]),
        (CONTEXT, QUERY, "--sample-axis -1", ["(sample, lat, lon)", "--sample-axis"]),
    ],
)
def test_what_the_names_contradict_is_refused(run, context, query, flags, words):
    refused(run(f"{write('a.nc', context)} --query {write('q.nc', query)} {flags}"), *words)
