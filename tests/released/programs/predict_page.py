"""The examples of the page predict.md."""

import numpy as np

from ictheory.predict import predict, predict_last_frame

pairs = np.load("pairs.npz")
f, u = pairs["f"], pairs["u"]
prediction = predict(f[:80], u[:80], f[80:], truth=u[80:], layers=250)
print(prediction)  # the command's summary
prediction.fields  # (10, 32)
prediction.radius  # (10,)
prediction.results["recommended_depth"]
prediction.write("reports/predict")

waves = np.stack([np.roll(f, t, axis=1) for t in range(12)], axis=1)
print(predict_last_frame(waves, time_axis=1))
