"""Where, and in what precision, the work is done, whatever the caller's torch settings are."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import lru_cache
from typing import Any, TypeVar

import torch
from torch import Tensor
from torch._C import _DisableFuncTorch
from torch.autograd.forward_ad import unpack_dual
from torch.compiler import is_compiling

CPU = torch.device("cpu")
Result = TypeVar("Result")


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


@contextmanager
def outliving_the_call() -> Iterator[None]:
    """A tensor that is kept must not belong to the caller's inference mode or transform."""
    with torch.inference_mode(False), nullcontext() if is_compiling() else _DisableFuncTorch():
        yield


class Constant:
    """A tensor that is moved to each device and dtype once, and not in every layer."""

    def __init__(self, value: Tensor) -> None:
        self.value = value
        self._moved: dict[tuple[torch.device, torch.dtype], Tensor] = {}

    def __reduce__(self) -> tuple[type, tuple[Tensor]]:
        """A copy starts afresh, and so holds nothing on a device."""
        return Constant, (self.value,)

    def like(self, other: Tensor) -> Tensor:
        if (place := (other.device, other.dtype)) not in self._moved:
            if not (torch.is_tensor(other) and (other.is_floating_point() or other.is_complex())):
                raise TypeError(
                    f"Fields must be floating-point tensors, not {other.dtype}. Convert them with "
                    "torch.as_tensor(fields, dtype=torch.float64)."
                )
            with outliving_the_call():
                self._moved[place] = self.value.to(*place, copy=True)
        return self._moved[place]


def kept(make: Callable[..., Result]) -> Callable[..., Result]:
    """A decorator for what is made once for a space or a kernel, on each device and dtype."""
    cached = lru_cache(maxsize=8)(outliving_the_call()(make))

    def get(*key: Any) -> Result:
        return make(*key) if is_compiling() else cached(*key)  # The compiler warns of any cache.

    return get


def is_traced(tensor: Tensor) -> bool:
    """Whether a compiled graph, a `vmap` or a derivative in either mode depends on this tensor."""
    if is_compiling() or torch.func.debug_unwrap(tensor) is not tensor:
        return True
    reverse = torch.is_grad_enabled() and tensor.requires_grad
    return reverse or unpack_dual(tensor).tangent is not None
