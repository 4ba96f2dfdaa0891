"""The torch modules and parameters inside a kernel."""

import copy

import torch
from torch import Tensor, nn

from ._placement import CPU
from .kernels import ModulatedKernel, OperatorKernel, SeparableKernel, SumKernel
from .kx import LearnedWidth


def modules_in(kernel: object) -> list[nn.Module]:
    """The torch modules that a kernel is built from or holds, such as a learned k_x."""
    parts = _parts(kernel)
    # Checkpoints number the modules in this order, so kinds that are found since 0.1.0 come last.
    modules = [part for part in parts if isinstance(part, nn.Module)]
    modules.sort(key=lambda module: isinstance(module, LearnedWidth))
    for part in parts:
        kinds = (nn.Module, OperatorKernel) if isinstance(part, OperatorKernel) else nn.Module
        for held in getattr(part, "__dict__", {}).values():
            if isinstance(held, nn.Parameter):
                modules.append(nn.ParameterList([held]))
            elif isinstance(held, kinds):
                modules += modules_in(held)
    return modules


def _parts(kernel: object) -> list[object]:
    match kernel:
        case SeparableKernel():
            return [kernel.kx]
        case SumKernel():
            return [part for term in kernel.parts for part in _parts(term)]
        case ModulatedKernel():
            return [*_parts(kernel.base), kernel.gain]
    return [kernel]


def placed(
    kernel: OperatorKernel, device: torch.device = CPU, dtype: torch.dtype = torch.float64
) -> OperatorKernel:
    """The kernel, or a copy if its modules are on another device or less precise than `dtype`."""

    def moved(tensor: Tensor) -> Tensor:
        inexact = tensor.is_floating_point() or tensor.is_complex()
        return tensor.to(device, torch.promote_types(tensor.dtype, dtype) if inexact else None)

    tensors = [
        t for module in modules_in(kernel) for t in (*module.parameters(), *module.buffers())
    ]
    copies = {id(tensor): moved(tensor) for tensor in tensors}
    return kernel if all(copies[id(t)] is t for t in tensors) else copy.deepcopy(kernel, copies)
