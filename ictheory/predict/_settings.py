"""What a user may fix. The rest is chosen from the context."""

import math
from dataclasses import dataclass
from numbers import Integral
from typing import Any

from .. import kx
from .._validate import positive
from ..harness.options import Options
from ..ky import Gaussian, Identity, Laplace

WITH_WIDTH: dict[str, Any] = {name: kind for name, kind in kx.BY_NAME.items() if name != "linear"}
OUTPUT_KERNELS = ("gaussian", "laplace", "identity")
KY_SIGMA = 1 / 16
MAX_LAYERS = 10**6


@dataclass(frozen=True)
class PredictionSettings:
    kx: str | None = None
    sigma: float | None = None
    ky: str | None = None
    ky_sigma: float | None = None
    layers: int | None = None
    tolerance: float = 0.01
    seed: int = 0
    device: str = "cpu"
    ridge: float | None = None
    coverage: float = 0.9

    def __post_init__(self) -> None:
        if self.kx not in (None, *kx.BY_NAME):
            raise ValueError(f"Unknown --kx {self.kx!r}. Use one of {', '.join(kx.BY_NAME)}.")
        if self.ky not in (None, *OUTPUT_KERNELS):
            raise ValueError(f"Unknown --ky {self.ky!r}. Use gaussian or laplace, or identity.")
        if self.ky == "identity" and self.ky_sigma is not None:
            raise ValueError("--ky identity has no width. Leave out --ky-sigma.")
        if self.sigma is not None:
            positive("--sigma", self.sigma)
            if self.kx not in WITH_WIDTH:
                raise ValueError(
                    f"--sigma needs the --kx whose width it is: {', '.join(WITH_WIDTH)}."
                )
        if self.ridge is not None and not 0 <= self.ridge < math.inf:
            raise ValueError(
                f"--ridge takes a finite number of 0 or more; got {self.ridge}. Leave it out to "
                "have it chosen."
            )
        if not 0 < self.coverage < 1:
            raise ValueError(
                f"--coverage is a share between 0 and 1, such as 0.9; got {self.coverage}."
            )
        if self.ky_sigma is not None and not 0 < self.ky_sigma <= 1:
            raise ValueError(
                f"--ky-sigma is a share of the domain's side, above 0 and at most 1; "
                f"got {self.ky_sigma}."
            )
        if not 0 < self.tolerance < 1:
            raise ValueError(
                f"--tolerance is a relative error, between 0 and 1; got {self.tolerance}."
            )
        if self.layers is not None and not (
            isinstance(self.layers, Integral) and 1 <= self.layers <= MAX_LAYERS
        ):
            raise ValueError(
                f"--layers takes a whole number from 1 to {MAX_LAYERS:,}; got {self.layers}. "
                "Leave it out for the BLUP, which is the limit of many layers."
            )
        self.options()

    @property
    def smooths(self) -> bool:
        """Whether the user asked for a k_y that mixes neighbouring points."""
        return self.ky in ("gaussian", "laplace") or self.ky_sigma is not None

    def output_kernel(self, space: str) -> Gaussian | Laplace | Identity:
        if space == "points" or self.ky == "identity":
            return Identity()
        return (Laplace if self.ky == "laplace" else Gaussian)(self.ky_sigma or KY_SIGMA)

    def options(self) -> Options:
        return Options(seed=self.seed, device=self.device)
