"""A second device, "simulated", that holds real values and refuses to mix with the CPU.

It is no GPU: it computes on the CPU, and shows only where tensors live and what is asked of them.
torch cannot forget a device, so import this in a process of its own: `pytest -p` does that.
"""

from collections import Counter

import torch
from torch.utils.backend_registration import _setup_privateuseone_for_python_backend

_setup_privateuseone_for_python_backend("simulated")
# Autograd's own thread for a device can still hold these tensors at exit, and then aborts Python.
torch.autograd.set_multithreading_enabled(False)

DEVICE, CPU, aten = torch.device("simulated", 0), torch.device("cpu"), torch.ops.aten
COPIES = {aten.copy_, aten._to_copy}
INDEXING = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
"""As on CUDA, these take indices from the CPU, at the cost of a copy."""
WAITING = {aten._local_scalar_dense, aten.equal, aten.nonzero, aten._unique2, aten._linalg_eigh}
"""The host must wait for these: it needs a value, a size or an error code."""

counts = Counter()
"""Operations that compute, host synchronisations, and copies to the device."""


class Resident(torch.Tensor):
    """A tensor on the device. Its values are in a CPU tensor that only `run` unwraps."""

    __torch_function__ = torch._C._disabled_torch_function_impl

    def __new__(cls, values):
        tensor = cls._make_wrapper_subclass(
            cls,
            values.shape,
            values.stride(),
            values.storage_offset(),
            dtype=values.dtype,
            device=DEVICE,
        )
        tensor.held = values
        return tensor

    @classmethod
    def __torch_dispatch__(cls, operation, types, args=(), kwargs=None):
        return run(operation, *args, **kwargs or {})

    def tolist(self):
        return self.cpu().tolist()

    def numpy(self, *, force=False):
        if not force:
            raise TypeError(f"can't convert {DEVICE} device type tensor to numpy. Use .cpu().")
        return self.detach().cpu().numpy()

    def __repr__(self):
        return f"{self.held} on {DEVICE}"


def each_tensor(change, value):
    if isinstance(value, list | tuple):
        return [each_tensor(change, item) for item in value]
    return change(value) if isinstance(value, torch.Tensor) else value


def run(operation, *args, **kwargs):
    kind, tensors = operation.overloadpacket, []
    each_tensor(tensors.append, [args, *kwargs.values()])
    # As on CUDA, a CPU tensor with no axes counts as a number.
    from_host = any(tensor.is_cpu and tensor.ndim for tensor in tensors)
    indexed = kind in INDEXING and not args[0].is_cpu
    if from_host and kind not in COPIES and not indexed:
        raise RuntimeError(f"{operation} was given tensors on two devices, {DEVICE} and the CPU.")
    to_host = kwargs.get("device") == CPU or (kind is aten.copy_ and args[0].is_cpu)
    masked = indexed and any(index is not None and index.dtype == torch.bool for index in args[1])
    counts["operations"] += not operation.is_view and kind is not aten._unsafe_view
    counts["synchronisations"] += (to_host and kind in COPIES) or kind in WAITING or masked
    counts["copies to the device"] += from_host and not to_host

    wrappers = {id(t.held): t for t in tensors if isinstance(t, Resident)}
    args, settings = each_tensor(lambda t: getattr(t, "held", t), [args, [*kwargs.values()]])
    kwargs = dict(zip(kwargs, settings, strict=True))
    result = operation(*args, **kwargs | ({"device": CPU} if "device" in kwargs else {}))

    def wrap(values):
        if operation._schema.is_mutable:
            return wrappers.get(id(values), values)
        # A lazy conjugate would be hidden from torch by its wrapper.
        return Resident(values.resolve_conj().resolve_neg())

    return result if to_host else each_tensor(wrap, result)


# These make a tensor from no tensor, or are called where torch has switched subclasses off.
library = torch.library.Library("aten", "IMPL")
for name in (
    *("empty.memory_format", "empty_strided", "eye", "eye.m", "tril_indices"),
    *("arange", "arange.start", "arange.start_step"),
):
    packet, _, overload = name.partition(".")
    operation = getattr(getattr(aten, packet), overload or "default")
    library.impl(name, lambda *a, operation=operation, **k: run(operation, *a, **k), "PrivateUse1")
library.impl(
    "_copy_from", lambda source, to, _=0: run(aten.copy_.default, to, source), "PrivateUse1"
)
