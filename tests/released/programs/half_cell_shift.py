"""The NumPy model with its stencil centred on (N - 1)/2. `ictheory check` rejects it."""

import numpy as np
import numpy_model

SHAPE = numpy_model.SHAPE

offsets = np.meshgrid(*((np.arange(n) - (n - 1) / 2) / n for n in SHAPE), indexing="ij")
stencil = np.exp(-sum(x**2 for x in offsets) / (2 * (1 / 8) ** 2))
SYMBOL = np.fft.fft2(np.fft.ifftshift(stencil / stencil.sum()))


def predict(f, u, query, steps):
    return numpy_model.predict(f, u, query, steps, SYMBOL)
