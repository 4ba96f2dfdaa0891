"""A released import path. The code is in `ictheory.predict`."""

from ..predict import Prediction, predict, predict_last_frame

__all__ = ["Prediction", "predict", "predict_last_frame"]
