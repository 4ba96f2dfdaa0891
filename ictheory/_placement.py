"""Where, and in what precision, the work is done, whatever the caller's torch settings are."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

import torch
from torch import Tensor

CPU = torch.device("cpu")


@contextmanager
def default_device(device: torch.device) -> Iterator[None]:
    """torch's own context slows each call, so it is entered only if it changes something."""
    with nullcontext() if torch.empty(0).device == device else device:
        yield


on_cpu = default_device(CPU)
"""A decorator: the function makes its tensors on the CPU."""


@contextmanager
def without_autocast(like: Tensor) -> Iterator[None]:
    kind = like.device.type
    casting = not like.is_meta and torch.is_autocast_enabled(kind)
    with torch.autocast(kind, enabled=False) if casting else nullcontext():
        yield


class Constant:
    """A tensor that is moved to each device and dtype once, and not in every layer."""

    def __init__(self, value: Tensor) -> None:
        self.value = value
        self._moved: dict[tuple[torch.device, torch.dtype], Tensor] = {}

    def __reduce__(self) -> tuple[type, tuple[Tensor]]:
        """A copy starts afresh: what was moved under a `torch.func` transform cannot be copied."""
        return Constant, (self.value,)

    def like(self, other: Tensor) -> Tensor:
        if (place := (other.device, other.dtype)) not in self._moved:
            if not (torch.is_tensor(other) and (other.is_floating_point() or other.is_complex())):
                raise TypeError(
                    f"Fields must be floating-point tensors, not {other.dtype}. Convert them with "
                    "torch.as_tensor(fields, dtype=torch.float64)."
                )
            with torch.inference_mode(False):
                self._moved[place] = self.value.to(*place, copy=True)
        return self._moved[place]
