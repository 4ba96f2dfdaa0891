"""Files that follow a format's or a collection's conventions are read to the right values."""

import struct
import tracemalloc
from pathlib import Path

import h5py
import netCDF4
import numpy as np
import pytest
import scipy.io
import torch

from ictheory.predict import predict
from ictheory.predict.data import AxisFlags, FileChoice, load_task

from .conftest import holds_pairs, holds_trajectories, read, refused
from .data import pairs, save, trajectories

F, U = pairs(12)
Z = trajectories(4, 9, (8, 6))
KELVIN = 279 + 11 * U / np.abs(U).max()


def with_attributes(name, y, **attributes):
    if name == "classic.nc":
        with scipy.io.netcdf_file(name, "w") as file:
            for axis, length in zip("ijk", y.shape, strict=True):
                file.createDimension(axis, length)
            file.createVariable("x", "d", "ijk")[:] = F
            (variable := file.createVariable("y", y.dtype, "ijk"))[:] = y
            for key, value in attributes.items():
                setattr(variable, key, value)
    else:
        with h5py.File(save(name, x=F, y=y), "a") as file:
            file["y"].attrs.update(attributes)
    return name


@pytest.mark.parametrize("name", ["a.h5", "a.nc", "classic.nc"])
@pytest.mark.parametrize("dtype", ["<i2", ">i2"])
def test_packed_fields_are_unpacked(name, dtype):
    packed = np.round((KELVIN - 279) / 0.012).astype(dtype)
    attributes = {"scale_factor": np.array([0.012]), "add_offset": np.array([279.0])}
    attributes |= {"_FillValue": np.int16(-32767), "valid_range": np.array([185.16, 331.16])}
    holds_pairs(read(with_attributes(name, packed, **attributes)), F, 279 + 0.012 * packed)


@pytest.mark.parametrize(
    ("kind", "dtype", "attributes"),
    [
        ("NETCDF4", "i1", {"_Unsigned": "true", "_FillValue": np.int8(-3)}),
        ("NETCDF3_CLASSIC", "i1", {"_Unsigned": "true", "_FillValue": np.int8(-3)}),
        (
            "NETCDF3_CLASSIC",
            "i1",
            {"_Unsigned": "true", "_FillValue": np.int8(-1), "valid_range": np.int8([0, -6])},
        ),
        ("NETCDF4", "u1", {"valid_range": np.int16([0, 250])}),
        ("NETCDF4", "u1", {"valid_range": np.float32([0, 250])}),
    ],
)
def test_packed_bytes_are_what_the_netcdf4_library_reads(run, kind, dtype, attributes):
    counts = np.round(128 + 120 * U / np.abs(U).max()).astype("u1")
    counts[7, 2, 3] = 253
    with netCDF4.Dataset("a.nc", "w", format=kind) as file:
        dims = [file.createDimension(name, n) for name, n in zip("ijk", F.shape, strict=True)]
        file.createVariable("x", "f8", dims)[:] = F
        y = file.createVariable("y", dtype, dims, fill_value=attributes.get("_FillValue"))
        y[:] = counts.view(dtype)
        y.setncatts({k: v for k, v in attributes.items() if k != "_FillValue"})
        y.scale_factor = np.float32(0.1)
        expected = y[:]
    assert np.argwhere(expected.mask).tolist() == [[7, 2, 3]]
    refused(run("a.nc"), "missing", "sample 7")
    data, query = (FileChoice(Path("a.nc"), samples=part) for part in ("7", "8:"))
    holds_pairs(load_task(data, query, AxisFlags(), 0), F[:7], expected[:7])


def test_a_wider_valid_range_on_bytes_marked_as_unsigned(run):
    counts = np.round(128 + 120 * U / np.abs(U).max()).astype("u1")
    attributes = {"_Unsigned": np.bytes_("true"), "valid_range": np.int16([0, 250])}
    holds_pairs(read(with_attributes("a.nc", counts.view("i1"), **attributes)), F, counts)
    counts[7, 2, 3] = 255
    refused(run(with_attributes("a.nc", counts.view("i1"), **attributes)), "sample 7")


@pytest.mark.parametrize("name", ["a.h5", "classic.nc"])
@pytest.mark.parametrize(
    ("dtype", "value", "attributes"),
    [
        ("f8", 1e36, {"_FillValue": np.float64(1e36)}),
        ("f4", -9999, {"missing_value": -9999}),
        ("f4", 1e20, {"missing_value": np.float64(1e20)}),
        ("f4", -99, {"missing_value": np.float32([-9999, -99]), "_FillValue": np.float32(0)}),
        ("i2", -9999, {"missing_value": np.int16(-9999), "scale_factor": 0.1}),
        ("i2", 999, {"valid_range": np.int16([0, 400]), "scale_factor": 0.1}),
        ("f4", -1, {"valid_min": np.float32(0)}),
        ("f4", 9.969209968386869e36, {}),
        ("i2", -9999, {"missing_value": "-9999"}),
    ],
)
def test_missing_values_are_refused(run, name, dtype, value, attributes):
    y = KELVIN.astype(dtype)
    y[7, 2, 3] = value
    refused(run(with_attributes(name, y, **attributes)), "missing", "sample 7")


def test_entries_that_were_never_written_are_refused(run):
    y = KELVIN.astype("i2")
    with h5py.File(save("a.h5", x=F), "a") as file:
        file.create_dataset("y", y.shape, "f4", fillvalue=-9999)[:7] = y[:7]
    refused(run("a.h5"), "missing", "sample 7")
    y[7:] = -32767
    refused(run(with_attributes("classic.nc", y, scale_factor=0.1)), "missing", "sample 7")
    holds_pairs(read(with_attributes("classic.nc", y, _FillValue=np.int16(-32768))), F, y)
    holds_pairs(read(save("a.h5", x=F > 0, y=y * (F > 0))), F > 0, y * (F > 0))


@pytest.mark.parametrize(("chunks", "written"), [((1, 8, 6), 7), ((7, 4, 6), 7), (None, 0)])
def test_chunks_that_were_never_written_are_no_zeros(run, chunks, written):
    with h5py.File(save("a.h5", x=F), "a") as file:
        file.create_dataset("y", U.shape, "f8", chunks=chunks)[:written] = U[:written]
    refused(run("a.h5"), "never written", f"in {12 - written} of", f"sample {written} ")


def test_a_matlab_object_beside_the_fields_is_left_alone():
    def element(kind, *parts):
        data = b"".join(parts)
        return struct.pack("<II", kind, len(data)) + data + bytes(-len(data) % 8)

    def words(kind, *numbers):
        return element(kind, np.uint32(numbers).tobytes())

    handle = element(14, words(6, 13, 0), words(5, 1, 1), element(1), words(6, 0xDD000000))
    names = (element(1, name) for name in (b"saved", b"MCOS", b"datetime"))
    with open(save("a.mat", x=F, y=U), "ab") as file:
        file.write(element(14, words(6, 17, 0), *names, handle))
    holds_pairs(read("a.mat"), F, U)


def test_a_format_that_is_not_read_is_named(run):
    netCDF4.Dataset("a.nc", "w", format="NETCDF3_64BIT_DATA").close()
    refused(run("a.nc"), "CDF-5", "nccopy")
    with h5py.File(save("a.h5", x=F), "a") as file:  # No plugin has this filter's number.
        y = file.create_dataset("y", U.shape, "f8", compression=511, allow_unknown_filter=True)
        y.id.write_direct_chunk((0, 0, 0), b"compressed")
    refused(run("a.h5"), "filter 511", "Zstandard", "gzip")


def test_masked_values_are_refused():
    with pytest.raises(ValueError, match="missing"):
        predict(F, np.ma.masked_greater(KELVIN, 285))


def pdebench(z):
    arrays = {f"{i:04}/data": one for i, one in enumerate(z)}
    for i in range(len(z)):
        arrays |= {
            f"{i:04}/grid/{a}": np.arange(n) for a, n in zip("tx", z.shape[1:], strict=False)
        }
    return save("a.h5", **arrays)


@pytest.mark.parametrize("z", [Z, Z[..., 0], Z[:2, ..., 0], Z[:1]])
@pytest.mark.parametrize(("key", "axis"), [(None, None), (None, 1), ("data", None), ("data", 1)])
def test_pdebench_groups_are_the_samples(z, key, axis):
    holds_trajectories(read(pdebench(z[..., None]), None, key, time_axis=axis), z)


def test_one_pdebench_group_is_one_trajectory():
    holds_trajectories(read(pdebench(Z[..., None]), None, "0002/data"), Z[2:3])


def test_pdebench_channels():
    holds_trajectories(read(pdebench(np.stack([Z, -Z], -1))), np.stack([Z, -Z], 2))


def well(**fields):
    """Each field is its values, and whether they vary by sample and in time."""
    with h5py.File("a.hdf5", "w") as file:
        fields |= {
            f"dimensions__{a}": (np.indices((4, n))[1], True, False)
            for a, n in (("x", 8), ("y", 6))
        }
        for name, (values, sample, time) in fields.items():
            dataset = file.create_dataset(name.replace("__", "/"), data=values)
            dataset.attrs.update(sample_varying=sample, time_varying=time)
    return "a.hdf5"


@pytest.mark.parametrize("axis", [None, 1])
def test_the_wells_attributes_say_which_axes_are_there(run, axis):
    name = well(t0_fields__p=(Z, True, True), t0_fields__c=(Z[:, 0], True, False))
    holds_trajectories(read(name, time_axis=axis), Z)
    refused(run(f"{name} --output-key t0_fields/c --time-axis 1"), "does not vary in time")
    refused(run(f"{name} --time-axis 2"), "(sample, time, x, y)", "--time-axis")
    refused(run(f"{name} --input-key t0_fields/c --output-key t0_fields/p"), "time on axis 1")
    holds_trajectories(read(well(t0_fields__p=(Z[0], False, True))), Z[:1])


def test_the_wells_vectors_and_tensors_are_channels():
    vector = np.stack([Z, -Z], -1)
    tensor = np.stack([vector, 2 * vector], -2)
    name = well(t1_fields__v=(vector, True, True), t2_fields__s=(tensor, True, True))
    holds_trajectories(read(name, None, "t1_fields/v"), np.stack([Z, -Z], 2))
    task = read(name, None, "t2_fields/s")
    holds_trajectories(task, np.stack([Z, -Z, 2 * Z, -2 * Z], 2))
    np.testing.assert_array_equal(task.outputs.in_own_layout(task.truth), tensor[:, -1])


def test_some_frames():
    task = read(save("a.h5", z=Z), time_axis=1, frames=slice(-7, None, 2))
    holds_trajectories(task, Z[:, 2::2])


@pytest.mark.parametrize(
    "shape", [(100, 256, 256, 256, 3), (1008, 256, 512, 2), (50, 1024, 256, 2)]
)
def test_the_documented_flags_fit_the_wells_largest_fields(run, monkeypatch, shape):
    manual = (Path(__file__).parents[2] / "docs/predict.md").read_text("utf-8")
    flags = manual.partition("| The Well | `")[2].partition("`")[0]
    with h5py.File("a.hdf5", "w") as file:
        dataset = file.create_dataset("t1_fields/velocity", (200, *shape), "f4", chunks=True)
        dataset.attrs.update(sample_varying=True, time_varying=True)

    def stop(*_):
        raise PermissionError

    monkeypatch.setattr(h5py.Dataset, "__getitem__", stop)  # Sizes are refused before this.
    refused(run(f"a.hdf5 {flags.replace('t0_fields/NAME', 't1_fields/velocity')}"), "Cannot open")


@pytest.mark.parametrize("name", ["a.mat", "a.npz"])
def test_only_the_named_arrays_are_read(name):
    save(name, unneeded=np.zeros(2**20), x=F, y=U)
    tracemalloc.start()
    task = read(name)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    holds_pairs(task, F, U)
    assert peak < 2**21


@pytest.mark.parametrize(
    ("arrange", "keys"),
    [
        (lambda f, u: {"x": list(f), "y": list(u)}, ()),
        (lambda f, u: [{"x": a, "y": b} for a, b in zip(f, u, strict=True)], ()),
        (lambda f, u: list(zip(f, u, strict=True)), ("0", "1")),
        (lambda f, u: [f, u], ("0", "1")),
        (lambda f, u: [{"x": f, "y": u}, {"x": u, "y": f}, {"x": u, "y": u}], ("0/x", "0/y")),
    ],
)
def test_lists_of_tensors(arrange, keys):
    torch.save(arrange(torch.tensor(F), torch.tensor(U)), "a.pt")
    holds_pairs(read("a.pt", *keys), F, U)


def test_a_bare_list_is_the_samples():
    torch.save(list(torch.tensor(Z)), "z.pt")
    holds_trajectories(read("z.pt", time_axis=1), Z)
    torch.save(list(torch.tensor(U)), "q.pt")
    task = load_task(
        FileChoice(Path(save("a.npz", x=F, y=U))), FileChoice(Path("q.pt")), AxisFlags(), 0
    )
    np.testing.assert_array_equal(task.windows.query[0], U)


def test_a_numbered_group_may_be_the_query_and_brings_its_outputs():
    name = Path(
        save("a.h5", **{f"{i}/{k}": (i + 1) * z for i in range(3) for k, z in (("x", F), ("y", U))})
    )
    task = load_task(FileChoice(name, "0/x", "0/y"), FileChoice(name, "1/x"), AxisFlags(), 0)
    np.testing.assert_array_equal(task.truth, 2 * U)


@pytest.mark.parametrize("key", ["sample_{i}/{k}", "{k}/Sample{i:03}", "runs/case-{i}/{k}"])
def test_groups_with_a_word_before_their_number_are_the_samples(key):
    arrays = {key.format(i=i + 5, k=k): z[i] for i in range(12) for k, z in (("x", F), ("y", U))}
    holds_pairs(read(save("a.h5", **arrays)), F, U)


def test_groups_of_two_kinds_are_not_mixed():
    parts = {"train_{}/x": F, "train_{}/y": U, "test_{}/x": -F, "test_{}/y": -U}
    arrays = {key.format(i): z[i] for key, z in parts.items() for i in range(12)}
    holds_pairs(read(save("a.h5", **arrays), "test/x", "test/y"), -F, -U)


def test_the_rows_of_one_group_are_not_taken_for_samples(run):
    f, u = pairs(3, (16, 12))
    save("a.h5", **{f"sample_{i}/{k}": z[i] for i in range(3) for k, z in (("x", f), ("y", u))})
    refused(run("a.h5 --input-key sample_0/x --output-key sample_0/y"), "leave the number out")


@pytest.mark.parametrize("shape", [(16, 16), (32,)])
def test_a_list_of_batches_is_in_doubt(run, shape):
    f, u = (torch.tensor(z).split(8) for z in pairs(40, shape))
    torch.save({"x": f, "y": u}, "a.pt")
    refused(run("a.pt"), "5 entries", "batch of 8 fields", "--sample-axis 0")
    holds_pairs(read("a.pt", sample_axis=0), torch.stack(f), torch.stack(u))


def test_batches_of_rough_lines_are_in_doubt(run):
    lines = torch.tensor(np.random.default_rng(0).standard_normal((40, 32))).split(8)
    torch.save({"x": lines, "y": lines}, "a.pt")
    refused(run("a.pt"), "batch of 8 fields")


def test_numbered_groups_with_different_gaps_are_not_paired(run):
    x, y = (
        {f"{i}/{key}": F[i] for i in range(12) if i != gap} for key, gap in (("x", 3), ("y", 8))
    )
    refused(run(save("a.h5", **x, **y)), "samples' numbers", "the same samples")


def test_groups_named_by_year_are_no_samples(run):
    arrays = {f"{year}/{key}": F for year in (2019, 2020, 2021) for key in "xy"}
    refused(run(save("a.h5", **arrays)), "more than one", "2020/x")


@pytest.mark.parametrize("counts", [(30, 30, 30), (30, 31, 32)])
@pytest.mark.parametrize("flags", ["", "--channel-axis -1"])
def test_a_list_of_meshes_is_refused(run, counts, flags):
    meshes = [{"vertices": torch.rand(n, 3), "vertex_normals": torch.rand(n, 3)} for n in counts]
    torch.save(meshes, "a.pt")
    for prefix in ["0/", ""][: 1 + (len(set(counts)) == 1)]:
        keys = f"--input-key {prefix}vertices --output-key {prefix}vertex_normals"
        refused(run(f"a.pt {keys} {flags}"), "describes a mesh")
