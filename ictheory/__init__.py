"""Continuum transformers, an independent reference solver, and checks of the theory."""

from importlib import import_module
from typing import TYPE_CHECKING

from ._version import VERSION

if TYPE_CHECKING:
    from . import kx, ky, reference, sampling, weights
    from .box import Box
    from .kernels import ModulatedKernel, OperatorKernel, SeparableKernel, Softmax, SumKernel
    from .points import Points
    from .tokens import TokenTransformer
    from .torus import Torus
    from .transformer import ContinuumTransformer

__version__ = VERSION
__all__ = [
    "Box",
    "ContinuumTransformer",
    "ModulatedKernel",
    "OperatorKernel",
    "Points",
    "SeparableKernel",
    "Softmax",
    "SumKernel",
    "TokenTransformer",
    "Torus",
    "kx",
    "ky",
    "reference",
    "sampling",
    "weights",
]


def __getattr__(name: str) -> object:
    # Names load on first use, since importing any subpackage runs this file, and neither
    # `ictheory --help` nor `ictheory.proof` may wait for torch.
    if name not in __all__:
        raise AttributeError(f"module 'ictheory' has no attribute {name!r}")
    if name.islower():
        return import_module(f".{name}", __name__)
    homes = {"ContinuumTransformer": ".transformer", "TokenTransformer": ".tokens"}
    homes |= {"Box": ".box", "Points": ".points", "Torus": ".torus"}
    return getattr(import_module(homes.get(name, ".kernels"), __name__), name)


def __dir__() -> list[str]:
    return __all__
