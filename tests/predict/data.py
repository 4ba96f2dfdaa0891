"""Small periodic problems, and the files that users would save them in."""

import h5py
import numpy as np
import scipy.io
import torch


def smooth(count, shape, seed=0):
    noise = np.random.default_rng(seed).standard_normal((count, *shape))
    return heat(noise, 0.5)


def heat(fields, time):
    axes = tuple(range(1, fields.ndim))
    lines = np.meshgrid(*(np.fft.fftfreq(n, 1 / n) for n in fields.shape[1:]), indexing="ij")
    decay = np.exp(-time * sum(line**2 for line in lines))
    return np.fft.ifftn(decay * np.fft.fftn(fields, axes=axes), axes=axes).real


def pairs(count=20, shape=(8, 6), seed=0):
    f = smooth(count, shape, seed)
    return f, heat(np.tanh(3 * f), 0.1)


def trajectories(count=5, frames=9, shape=(12,), seed=0):
    start = smooth(count, shape, seed)
    return np.stack([heat(np.roll(start, t, -1), 0.02 * t) for t in range(frames)], 1)


def save(name, **arrays):
    """The suffix picks the format. A name that holds "v73" is written as MATLAB's -v7.3 is."""
    suffix = name.rpartition(".")[2].lower()
    if suffix == "npz":
        with open(name, "wb") as stream:
            np.savez(stream, **arrays)
    elif suffix == "pt":
        torch.save({key: torch.as_tensor(value) for key, value in arrays.items()}, name)
    elif suffix == "mat" and "v73" not in name:
        scipy.io.savemat(name, arrays, appendmat=False)
    else:
        matlab = suffix == "mat"
        with h5py.File(name, "w", userblock_size=512 * matlab) as file:
            for key, value in arrays.items():
                file[key] = value.T if matlab else value
    return name
