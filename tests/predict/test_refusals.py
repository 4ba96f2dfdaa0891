"""Bad input gets one message, with the cause and the remedy, and nothing is written."""

import os
from pathlib import Path

import h5py
import numpy as np
import pytest
import torch

from .conftest import refused
from .data import pairs, save, trajectories

F, U = pairs(10, (12, 12))
LINE, Z = F[:, 0], trajectories()
POINTS = np.random.default_rng(0).random((12, 2))
NOISE = np.random.default_rng(0).random((12, 12, 10))
HOLED = np.where(np.arange(10)[:, None, None] == 7, np.nan, U)
FIRST, LAST = np.stack([F] * 4, 1), np.stack([F] * 2, -1)


@pytest.mark.parametrize(
    ("arrays", "flags", "words"),
    [
        ({"p": F, "q": U}, "", ["p: (10, 12, 12)", "--input-key", "--output-key"]),
        ({"x": F, "y": U, "a": F, "u": U}, "", ["more than one", "--input-key"]),
        ({"x": F[0], "y": F[0], "p": F, "q": U}, "", ["none of the usual", "--input-key"]),
        ({"x": F, "y": U}, "--input-key z", ["no array named 'z'", "y: (10, 12, 12)"]),
        ({}, "", ["no array"]),
        ({"tensor": Z}, "", ["--time-axis"]),
        ({"x": Z[:, 0], "y": Z}, "", ["grids", "--time-axis"]),
        ({"x": FIRST, "y": FIRST}, "", ["4 channels", "--channel-axis 1", "--trust-grid"]),
        ({"x": LAST, "y": U}, "", ["2 channels", "--channel-axis 3"]),
        ({"x": F, "y": U}, "--channel-axis 0", ["sample and channel", "another --channel-axis"]),
        ({"x": F, "y": U}, "--channel-axis 3", ["no axis 3"]),
        ({"x": F, "y": U}, "--frames 3", ["Give --time-axis"]),
        ({"x": F, "y": U}, "--ridge -1", ["--ridge"]),
        ({"x": F, "y": U}, "--ridge nan", ["--ridge"]),
        ({"x": F, "y": U}, "--coverage 90", ["--coverage", "0.9"]),
        ({"x": F, "y": HOLED}, "--samples 5:", ["'y'", "NaN", "sample 7"]),
        ({"x": F, "y": U[:9]}, "", ["counts", "(9, 12, 12)"]),
        ({"x": F + 1j, "y": U}, "", ["complex128", "real"]),
        ({"x": F.astype(str), "y": U}, "", ["real numbers"]),
        ({"x": F[:0], "y": U[:0]}, "", ["empty"]),
        ({"x": LINE[0], "y": LINE[0]}, "", ["0 axes"]),
        ({"x": F[:1], "y": U[:1]}, "", ["one sample", "--query"]),
        ({"x": F, "y": 0 * U}, "", ["zero", "nothing to learn"]),
        ({"x": 1e200 * F, "y": U}, "", ["Rescale"]),
        ({"x": F, "y": U}, "--samples 20:", ["no sample"]),
        ({"x": F, "y": U}, "--samples 1-5", ["'1-5'", "slice"]),
        ({"x": F, "y": U}, "--stride 0", ["--stride from 1 to 11"]),
        ({"x": F, "y": U}, "--query-samples 3", ["Give --query"]),
        ({"x": F, "y": U}, "--kx cubic", ["gradient-rbf"]),
        ({"x": F, "y": U}, "--ky rbf", ["gaussian or laplace"]),
        ({"x": F, "y": U}, "--sigma 1", ["--kx"]),
        ({"x": F, "y": U}, "--kx energy --sigma nan", ["--sigma", "positive"]),
        ({"x": F, "y": U}, "--ky-sigma 4", ["--ky-sigma"]),
        ({"x": F, "y": U}, "--ky identity --ky-sigma 0.1", ["no width"]),
        ({"x": F, "y": U}, "--space box", ["--space", "dirichlet, neumann"]),
        ({"x": F, "y": U}, "--layers 0", ["--layers"]),
        ({"x": F, "y": U}, "--tolerance 5", ["--tolerance"]),
        ({"x": F, "y": U}, "--device abacus", ["--device"]),
        ({"x": F, "y": U}, "--report-dir a.npz", ["--report-dir"]),
        ({"x": F, "y": U}, "--time-axis 1", ["trajectories", "--output-key"]),
        ({"z": Z}, "--time-axis 3", ["no axis 3"]),
        ({"z": Z}, "--time-axis 0", ["--sample-axis"]),
        ({"z": np.concatenate([Z, 0 * Z[:, :3]], 1)}, "--time-axis 1", ["zeros", "append one"]),
        ({"x": NOISE, "y": NOISE}, "", ["may have a grid on axis 0", "--sample-axis"]),
        ({"z": Z[:, :2]}, "--time-axis 1", ["2 frames"]),
        ({"z": Z}, "--time-axis 1 --frames 20:", ["0 frames", "--frames"]),
        ({"density": Z, "velocity": np.stack([Z, Z], -1)}, "--time-axis 1", ["--output-key"]),
    ],
)
def test_bad_data_or_flags(run, arrays, flags, words):
    refused(run(f"{save('a.npz', **arrays)} {flags}"), *words)


@pytest.mark.parametrize(
    ("arrays", "words"),
    [
        ({"y": U}, ["--query-input-key"]),
        ({"p": F, "q": U}, ["--query-input-key", "q: (10, 12, 12)"]),
        ({"x": F[:, ::2, ::2]}, ["grids", "'x' of q.npz"]),
        ({"x": F, "y": U[:3]}, ["counts"]),
        ({"x": HOLED}, ["'x' of q.npz", "NaN"]),
    ],
)
def test_bad_query(run, arrays, words):
    refused(run(f"{save('a.npz', x=F, y=U)} --query {save('q.npz', **arrays)}"), *words)


def test_trust_grid_overrules_the_look_of_the_data(run, no_pages):
    assert run(f"{save('a.npz', x=LAST, y=LAST)} --trust-grid").fields.shape == (2, 12, 12, 2)
    trusted = run(f"{save('a.npz', x=LINE, y=LINE, pos=POINTS)} --trust-grid")
    assert trusted.report["results"]["space"] == "torus"


@pytest.mark.parametrize("name", ["a.npz", "a.pt", "a.mat", "v73.mat", "a.h5"])
@pytest.mark.parametrize("kept", [0, 0.3, 0.9])
def test_truncated_files(run, name, kept):
    path = Path(save(name, x=F, y=U))
    os.truncate(path, int(kept * path.stat().st_size))
    refused(run(name), name, "truncated", "again")


def test_paths_that_are_no_data_file(run):
    Path("folder.npz").mkdir()
    Path("a.csv").write_text("1,2")
    refused(run("missing.pt"), "does not exist")
    refused(run("folder.npz"), "is a folder")
    refused(run("a.csv"), "suffix", ".npz")


class Dataset:
    def __reduce__(self):
        return os.mkdir, ("unpickled",)


def test_nothing_is_unpickled(run):
    torch.save({"x": Dataset(), "y": Dataset()}, "a.pt")
    refused(run("a.pt"), "unpickling", "plain tensors")
    refused(run(save("a.npz", x=Dataset(), y=U)), "x: not read", "unpickling")
    assert not Path("unpickled").exists()


@pytest.mark.parametrize(
    ("shape", "flags", "words"),
    [
        ((10**4, 128, 128), "", ["5,000", "--samples"]),
        ((1024, 421, 421), "", ["67,108,864", "--stride"]),
        ((100, 1000, 8), "--time-axis 1 --output-key y", ["fewer frames"]),
    ],
)
def test_sizes_past_the_limits_are_refused_before_reading(run, monkeypatch, shape, flags, words):
    with h5py.File("a.h5", "w") as file:
        for key in "xy":
            file.create_dataset(key, shape, "f4")
    monkeypatch.delattr(h5py.Dataset, "__getitem__")
    refused(run(f"a.h5 {flags}"), *words)


def test_too_much_work_is_refused(run):
    f, u = pairs(1000, (16, 16))
    refused(run(f"{save('a.npz', x=f, y=u)} --layers 1000000"), "limit", "Lower --layers")
