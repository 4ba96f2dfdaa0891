"""A `state_dict` that names its kernel, since weights mean nothing with another one."""

import json
from typing import Any

import torch
from torch import Tensor, nn

from . import kx, ky
from .kernels import Attention, ModulatedKernel, SeparableKernel, SumKernel, input_grid_of

FORMAT = 1


class SavedWithKernel(nn.Module):
    attention: Attention

    def get_extra_state(self) -> Tensor:
        """JSON, as a tensor of bytes: much code takes every entry of a `state_dict` for one."""
        text = json.dumps({"format": FORMAT, "kernel": self._kernel_name()})
        return torch.tensor(list(text.encode()), device="cpu")

    def set_extra_state(self, state: Tensor) -> None:
        saved, own = json.loads(bytes(state.round().long().tolist())), self._kernel_name()
        if saved["format"] > FORMAT:
            raise RuntimeError("A later release saved this checkpoint. Upgrade ictheory.")
        if saved["kernel"] != own:
            raise RuntimeError(
                f"This checkpoint is of the kernel {saved['kernel']}, but the model has {own}. "
                "Build the model with that kernel. To take the weights all the same, delete the "
                "checkpoint's entry '_extra_state'."
            )

    def _kernel_name(self) -> str:
        """Sizes are left out, since steps carry over to a finer grid. So is the word "Torus"."""
        kinds = input_grid_of(self.attention).kind, self.attention.grid.kind
        spaces = " from {} to {}".format(*kinds) * (kinds != ("Torus", "Torus"))
        return describe(self.attention) + spaces

    def _load_from_state_dict(self, saved: dict[str, Any], prefix: str, *rest: Any) -> None:
        # Release 0.1.0 named no kernel, and left out some or all of a kernel's own parameters.
        if prefix + "_extra_state" not in saved:
            for name, own in self.state_dict(prefix=prefix).items():
                if name.startswith((prefix + "_extra_state", prefix + "kernel_modules.")):
                    saved.setdefault(name, own)
        super()._load_from_state_dict(saved, prefix, *rest)


def describe(part: object) -> str:
    """What training leaves fixed."""
    match part:
        case SeparableKernel():
            return f"{describe(part.kx)} * {describe(part.ky)}"
        case SumKernel():
            return " + ".join(map(describe, part.parts))
        case ModulatedKernel():
            return f"ModulatedKernel({describe(part.base)}, {describe(part.gain)})"
        case kx.LearnedWidth():
            return f"{type(part.kind).__name__}(learned)"
        case kx._WithWidth() | ky._Smoothing():
            return f"{type(part).__name__}({float(part.sigma):.9g})"
    return getattr(part, "__name__", type(part).__name__)
