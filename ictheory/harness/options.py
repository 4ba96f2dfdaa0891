"""The settings of a run, and the record of them that a report keeps."""

import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import torch

from ..report import run_record

EXAMPLES = {"quick": 25, "thorough": 400}
"""The cases that Hypothesis draws for a check, by profile."""


@dataclass(frozen=True)
class Options:
    profile: str = "quick"
    seed: int = 0
    device: str = "cpu"
    shrink: bool = True

    def __post_init__(self) -> None:
        if self.profile not in EXAMPLES:
            raise ValueError(f"Unknown profile {self.profile!r}. Use {' or '.join(EXAMPLES)}.")
        if not 0 <= self.seed < 2**32:
            raise ValueError(f"The seed must be between 0 and 2³² - 1; got {self.seed}.")
        try:
            torch.ones(1, dtype=torch.float64, device=self.device).item()
        except (RuntimeError, AssertionError, TypeError, ImportError) as error:
            reason = textwrap.shorten(str(error), 400, placeholder=" ...")
            raise ValueError(
                f"torch {torch.__version__} cannot compute in float64 on {self.device!r} here, "
                f'and says: "{reason}" '
                "Use --device cpu, or a machine and a torch build that have the device."
            ) from error

    @property
    def flags(self) -> str:
        return f"--profile {self.profile} --seed {self.seed} --device {self.device}"

    def record(self) -> dict[str, Any]:
        """What a reader needs to repeat the run."""
        record = run_record("torch", "numpy", "scipy", "sympy", "hypothesis", "pytest")
        if torch.device(self.device).type == "cuda":
            record["hardware"] = torch.cuda.get_device_name(self.device)
        return record | {
            "profile": self.profile,
            "seed": self.seed,
            "device": self.device,
            "caller_tf32": torch.backends.cuda.matmul.fp32_precision == "tf32",
        }


@contextmanager
def full_precision() -> Iterator[None]:
    """Switch off TF32 and bfloat16 in float32 work, and put the caller's settings back after."""
    backends: Any = torch.backends
    general = [backends, backends.cudnn]
    products = [backends.cuda.matmul, backends.cudnn.conv, backends.cudnn.rnn]
    products += [backends.mkldnn.matmul, backends.mkldnn.conv, backends.mkldnn.rnn]
    # A setting of "none" reads as the one that it inherits. To be put back as "none", it must be
    # read while those above it are cleared.
    own, in_force = [], [backend.fp32_precision for backend in (*general, *products)]
    for backend, setting in zip((*general, *products), in_force, strict=True):
        own.append((backend, setting if setting == backend.fp32_precision else "none"))
        backend.fp32_precision = "none"
    # torch keeps two older switches beside these, and raises if one is read and disagrees.
    try:
        legacy_cudnn = backends.cudnn.allow_tf32
    except RuntimeError:
        legacy_cudnn = True
    legacy = torch.get_float32_matmul_precision()
    torch.set_float32_matmul_precision("highest")
    backends.cudnn.allow_tf32 = False
    for backend in products:
        backend.fp32_precision = "ieee"
    try:
        yield
    finally:
        torch.set_float32_matmul_precision(legacy)
        backends.cudnn.allow_tf32 = legacy_cudnn
        for backend, setting in own:
            backend.fp32_precision = setting


@contextmanager
def one_thread() -> Iterator[None]:
    """The thread count changes rounding, and on a busy machine threads wait for each other."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        yield
    finally:
        torch.set_num_threads(threads)
