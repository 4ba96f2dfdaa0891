"""A continuum transformer in plain NumPy. `ictheory check examples/numpy_model.py` passes."""

import numpy as np

SHAPE = (8, 8)

frequencies = np.meshgrid(*(np.fft.fftfreq(n, 1 / n) for n in SHAPE), indexing="ij")
SYMBOL = np.exp(-2 * np.pi**2 * (1 / 16) ** 2 * sum(nu**2 for nu in frequencies))


def predict(f, u, query, steps, symbol=SYMBOL):
    x = np.concatenate([f, query[None]])
    attention = np.exp(-np.sqrt(((x[:, None] - f) ** 2).mean((-2, -1))))
    z = np.concatenate([u, np.zeros_like(query)[None]])
    for step in steps:
        values = np.fft.ifft2(symbol * np.fft.fft2(z[:-1])).real  # The mask: no query sends values.
        z = z - step * np.tensordot(attention, values, 1)
    return -z[-1]  # The slot holds minus the prediction.
