"""Running a user's nn.Module, and catching the state that each of its blocks returns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import chain, product
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from ..harness import user_code
from ..harness.user_code import Array, CodeError

Select = Callable[[Tensor], Tensor]

TOKENS = {-1: "last", -2: "last but one", 0: "first"}
"""Where the query's token is looked for."""


class HookedModel:
    """Each run is of one window, so a batch axis has the length 1 wherever it stands."""

    def __init__(self, model: Any, blocks: Any, predict: Any) -> None:
        if not isinstance(model, nn.Module):
            raise ValueError(f"model must be a torch.nn.Module; got {type(model).__name__}.")
        listed = list(blocks) if hasattr(blocks, "__iter__") else []
        if not listed or not all(isinstance(block, nn.Module) for block in listed):
            raise ValueError(
                "blocks must list the modules that are the model's layers, as in "
                "model.encoder.layers, or [model.block] for one that is called in a loop."
            )
        user_code.require_signature("predict", predict, ("f", "u", "query"))
        self.model, self.blocks, self.predict = model, list(dict.fromkeys(listed)), predict
        self.depth = 0

    def run(
        self,
        window: Mapping[str, Array],
        select: Select,
        edit: Callable[[Tensor], Any] | None = None,
    ) -> tuple[Array, Array]:
        """The selected part of each layer's state, and the model's answer.

        `edit` changes the last layer's state in place, before the model reads it.
        """
        states: list[Tensor] = []

        def catch(block: nn.Module, _: Any, output: Any) -> None:
            # Copied, since a later block may add to the state in place.
            states.append((state := _state_in(output, block)).detach().clone())
            if edit and len(states) == self.depth:
                edit(state)

        tensors = chain(self.model.parameters(), self.model.buffers())
        like = next((x for x in tensors if x.is_floating_point()), torch.empty(0))
        arguments = {name: torch.tensor(array).to(like) for name, array in window.items()}
        with self._hooked(catch):
            answer = user_code.call("predict", self.predict, arguments)
        if not states:
            raise CodeError(
                "predict(f, u, query) called none of the blocks. Give blocks of the model that it "
                "runs. They must be called as block(x): block.forward(x) skips the hooks."
            )
        if (depth := self.depth or len(states)) != len(states):
            raise CodeError(
                f"The blocks were called {depth} times on one window and {len(states)} times on "
                "another. Give the model a fixed depth."
            )
        self.depth = depth
        parts = [user_code.call("select", select, {"state": state}) for state in states]
        return _stacked(parts), _answer(answer)

    def query_token(self, windows: Sequence[Mapping[str, Array]]) -> tuple[Select, str]:
        """The one token of the last state that the answer depends on, and its place in words."""
        shapes: list[torch.Size] = []
        generator = torch.Generator().manual_seed(0)

        def measure(state: Tensor) -> Tensor:
            shapes.append(state.shape)
            return state.new_zeros(1)

        def changes(axis: int, index: int, inside: bool) -> bool:
            """Whether scrambling this token, or all the others, changes any window's answer."""

            def scramble(state: Tensor) -> None:
                mask = torch.full(state.shape, not inside)
                mask.select(axis, index).fill_(inside)
                noise = mask * torch.randn(state.shape, generator=generator)
                state.add_(noise.to(state) * (state.abs().max() + 1))

            return any(
                np.abs(self.run(window, measure, scramble)[1] - answer).max()
                > 1e-5 * np.abs(answer).max()
                for window, answer in zip(windows, answers, strict=True)
            )

        answers = [self.run(window, measure)[1] for window in windows]
        shape, n = shapes[-1], len(windows[-1]["f"])
        long = [axis for axis, length in enumerate(shape) if length > 1]
        if len(long) < 2:
            return lambda state: state, "the whole state"
        # A head that reads a single entry fits either axis. The tokens' has one or two for a pair.
        axes = sorted(long[:2], key=lambda axis: shape[axis] not in (n + 1, 2 * n + 1, 2 * n + 2))
        for axis, index in product(axes, TOKENS):
            if not changes(axis, index, False) and changes(axis, index, True):
                return partial(torch.select, dim=axis, index=index), f"the {TOKENS[index]} token"
        raise CodeError(
            f"The last block returns a state of shape {tuple(shape)}, and the answer does not come "
            "from its first token alone, nor from one of its last two. Give every block, or say "
            "which part holds the prediction, as in select=lambda state: state.mean(1)."
        )

    @contextmanager
    def _hooked(self, hook: Callable[..., None]) -> Iterator[None]:
        """Evaluation mode with the hooks on. The model is left as it was found, come what may."""
        with ExitStack() as undo, torch.no_grad():
            for module in chain(self.model.modules(), *(block.modules() for block in self.blocks)):
                if module.training:
                    undo.callback(setattr, module, "training", True)
                    module.training = False
            for block in self.blocks:
                undo.enter_context(block.register_forward_hook(hook))
            # nn.TransformerEncoder's fast path would hand its layers nested tensors.
            attention = torch.backends.mha
            undo.callback(attention.set_fastpath_enabled, attention.get_fastpath_enabled())
            attention.set_fastpath_enabled(False)
            yield


def _state_in(output: Any, block: nn.Module) -> Tensor:
    """A block may return its state first among other things, as Hugging Face's do."""
    items = list(output.values()) if isinstance(output, Mapping) else output
    state = items[0] if isinstance(items, list | tuple) and items else items
    if not isinstance(state, Tensor):
        raise TypeError(
            f"The block {type(block).__name__} returned {type(state).__name__}. Give blocks that "
            "return their state as a tensor, alone or first in a tuple."
        )
    return state


def _stacked(parts: list[Any]) -> Array:
    if not all(isinstance(part, Tensor) for part in parts):
        raise CodeError("select(state) must return a tensor: the part that holds the prediction.")
    if len(shapes := {tuple(part.shape) for part in parts}) > 1:
        raise CodeError(
            f"The blocks return states of the shapes {sorted(shapes)}. Give the blocks that share "
            "one residual stream, without the embedding or the head."
        )
    return _finite(torch.stack([part.squeeze() for part in parts]), "A block")


def _answer(answer: Any) -> Array:
    if not isinstance(answer, Tensor):
        raise CodeError(
            f"predict(f, u, query) returned {type(answer).__name__}. Return the model's prediction "
            "for the query, as a tensor."
        )
    return _finite(answer, "predict(f, u, query)")


def _finite(tensor: Tensor, source: str) -> Array:
    if not np.isfinite(array := tensor.detach().cpu().double().numpy()).all():
        raise CodeError(
            f"{source} returned NaN or infinite values. Use windows like the training's."
        )
    return array
