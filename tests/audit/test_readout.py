"""read_out gives the layers of an ordinary nn.Module."""

import json
from pathlib import Path

import numpy as np
import pytest
import torch
from torch import nn

from examples import softmax_transformer
from ictheory.audit import _readout, audit, read_out

from .training import PAIRS, VECTORS, WHITE, D

STEPS, WIDTH = [0.4, 0.9, 0.6, 0.5], 12
BASIS = torch.linalg.qr(torch.randn(WIDTH, WIDTH, generator=torch.Generator().manual_seed(0)))[0]

LAYOUTS = {
    # name: from tokens (T, W), with the query last, to what passes between blocks, and back
    "batch first": (lambda x: x[None], lambda x: x[0]),
    "batch second": (lambda x: x[:, None], lambda x: x[:, 0]),
    "tokens as columns": (lambda x: x.T[None], lambda x: x[0].T),
    "the query first": (lambda x: x.flip(0), lambda x: x.flip(0)),
    "a token after the query": (lambda x: torch.cat([x, x[:1]]), lambda x: x[:-1]),
    "tuples": (lambda x: (x[None], None), lambda x: x[0][0]),
    "mappings": (lambda x: {"hidden": x, "cache": None}, lambda x: x["hidden"]),
}


class Block(nn.Module):
    """A step of descent, on a stream that holds f, u and the last move in a rotated basis."""

    def __init__(self, step, beta, layout):
        super().__init__()
        self.step, self.beta, self.layout, self.dropout = step, beta, layout, nn.Dropout()

    def forward(self, state):
        stream = self.layout[1](state)
        f, u, last = (stream @ BASIS.T)[:, : D + 2].split([D, 1, 1], -1)
        move = self.dropout(-self.step * f @ f[:-1].T @ u[:-1] / PAIRS)
        if self.beta is not None:
            move = move + self.beta * last
            stream += (move - last) * BASIS[D + 1]
        return self.layout[0](stream.add_(move * BASIS[D]))


class Rotated(nn.Module):
    def __init__(self, steps=STEPS, beta=None, layout="batch first", loops=1, head=nn.Identity):
        super().__init__()
        self.layout, self.loops, self.head = LAYOUTS[layout], loops, head()
        self.blocks = nn.ModuleList(Block(step, beta, self.layout) for step in steps)

    def forward(self, f, u, query):
        tokens = torch.cat([torch.cat([f, u], -1), nn.functional.pad(query[None], (0, 1))])
        state = self.layout[0](tokens @ BASIS[: D + 1] + 3 * BASIS[-1])
        for block in [*self.blocks] * self.loops:
            state = block(state)
        return self.head(-self.layout[1](state)[-1] @ BASIS[D])


def layers_of(model, window=WHITE.window, **options):
    return read_out(model, model.blocks, model, window, **{"windows": 90} | options)


def descent(f, u, query, steps=STEPS):
    w, path = np.zeros((D, u.shape[1])), []
    for step in steps:
        w = w + step * f.T @ (u - f @ w) / PAIRS
        path.append(query @ w)
    return np.array(path)


def a_window(window=WHITE.window):
    return window(np.random.default_rng(1))[:3]


def test_descent_in_a_rotated_stream_is_descent():
    found = audit(layers_of(Rotated()), VECTORS, WHITE.window, windows=8)
    assert found.algorithm == "descent"
    assert found.results["steps"] == pytest.approx(np.array(STEPS) * D / PAIRS, rel=1e-4)
    readout = found.results["readout"]
    assert (readout["shared"], readout["state"]) == (True, "the last token")
    assert readout["missed"][-1] < 1e-10
    assert "⚠" not in str(found)


@pytest.mark.parametrize(("beta", "name"), [(0.0, "descent"), (0.4, "momentum")])
def test_a_stream_that_keeps_its_last_move_is_still_read_exactly(beta, name):
    """A layer's own probe would use the move to run ahead of the iterate."""
    layers = layers_of(Rotated([0.3] * 4, beta), windows=180)
    found = audit(layers, VECTORS, WHITE.window, windows=8)
    assert (found.algorithm, found.results["readout"]["shared"]) == (name, True)
    assert name == "descent" or not layers.readout["shared"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_query_is_found_in_any_layout(layout):
    layers = layers_of(Rotated(layout=layout), fewer_pairs)
    assert layers(*a_window()) == pytest.approx(descent(*a_window()), abs=1e-4)


def fewer_pairs(rng):
    f, u, *query = WHITE.window(rng)
    count = rng.integers(PAIRS - 3, PAIRS + 1)
    return f[:count], u[:count], *query


def test_a_head_may_read_one_entry_of_a_matrix_of_columns():
    class Columns(nn.Module):
        def forward(self, z):
            return z - 0.5 * torch.eye(D + 1)[:, -1:] * (z[-1, :-1] @ z[:D, :-1].T @ z[:D]) / PAIRS

    def predict(f, u, query):
        columns = torch.cat([torch.cat([f, u], 1), nn.functional.pad(query[None], (0, 1))]).T
        return -model(columns)[-1, -1]

    model = nn.Sequential(Columns(), Columns())
    layers = read_out(model, model, predict, fewer_pairs, windows=60)
    assert layers(*a_window()) == pytest.approx(descent(*a_window(), [0.5] * 2), abs=1e-4)


@pytest.mark.parametrize("copies", [1, 5])
def test_each_call_of_a_looped_block_is_a_layer(copies):
    model = Rotated([0.5], loops=5)
    layers = read_out(model, [*model.blocks] * copies, model, WHITE.window, windows=90)
    assert layers(*a_window()) == pytest.approx(descent(*a_window(), [0.5] * 5), abs=1e-4)


class Fields(nn.Module):
    """Descent on outputs of 8 values. A token has 3 channels at each of them, or is flat."""

    class Block(nn.Module):
        def forward(self, state, weights, mixing):
            return state - 0.5 * torch.tensordot(weights, state[:-1], 1) @ mixing / PAIRS

    def __init__(self):
        super().__init__()
        self.blocks = nn.ModuleList(self.Block() for _ in range(3))

    def forward(self, f, u, query):
        along = BASIS[0, :3] / BASIS[0, :3].norm()
        state = nn.functional.pad(u, (0, 0, 0, 1))[..., None] * along + 1 - along.sum() * along
        for block in self.blocks:
            state = block(state, torch.cat([f, query[None]]) @ f.T, along.outer(along))
        return -state[-1] @ along


@pytest.mark.parametrize(
    "select", [None, lambda state: state[-1].T, lambda state: state[-1].flatten()]
)
def test_outputs_may_be_fields(select):
    def window(rng):
        f = rng.standard_normal((PAIRS + 1, D))
        u = f @ rng.standard_normal((D, 8))
        return f[:-1], u[:-1], f[-1], u[-1]

    layers = layers_of(Fields(), window, select=select)
    assert layers(*a_window(window)) == pytest.approx(
        descent(*a_window(window), [0.5] * 3), abs=1e-4
    )


class Encoder(nn.Module):
    """Interleaved tokens with padding, in float64, which takes TransformerEncoder's fast path."""

    def __init__(self, norm):
        super().__init__()
        torch.manual_seed(0)
        self.embedding, self.head = nn.Linear(D, 8), nn.Sequential(norm, nn.Linear(8, 1))
        self.encoder = nn.TransformerEncoder(
            nn.TransformerEncoderLayer(8, 2, 8, batch_first=True), 2
        )
        self.blocks = self.double().encoder.layers
        nn.init.normal_(self.blocks[-1].norm2.weight)

    def forward(self, f, u, query):
        pairs = torch.stack([f, nn.functional.pad(u, (0, D - 1))], 1).flatten(0, 1)
        tokens = torch.cat([pairs, query[None], 0 * query[None]])
        padding = torch.arange(len(tokens)) == len(tokens) - 1
        return self.head(self.encoder(self.embedding(tokens)[None], None, padding[None]))[0, -2]


@pytest.mark.parametrize(
    ("norm", "form"), [(nn.LayerNorm(8, 1e-12), "layer norm"), (nn.RMSNorm(8), "RMS norm")]
)
def test_the_last_probe_is_the_models_own_head(norm, form):
    layers = layers_of(model := Encoder(norm), windows=60)
    assert (layers.readout["state"], layers.readout["forms"][-1]) == (
        "the last but one token",
        form,
    )
    answer = model.eval()(*map(torch.tensor, a_window())).item()
    assert layers(*a_window())[-1, 0] == pytest.approx(answer, rel=1e-5)


def test_the_model_is_left_as_it_was_found():
    model, calls = Rotated(), iter(range(30))
    model.blocks[1].eval()
    modes, random_state = [module.training for module in model.modules()], torch.get_rng_state()

    def predict(*window):
        return model(*window) + 0 * next(calls)

    with pytest.raises(ValueError, match="StopIteration"):
        read_out(model, model.blocks, predict, WHITE.window)
    assert [module.training for module in model.modules()] == modes
    assert not any(block._forward_hooks for block in model.blocks)
    assert torch.backends.mha.get_fastpath_enabled()
    assert torch.get_rng_state().equal(random_state)


def test_the_probes_and_the_audit_share_no_window():
    drawn = []

    def window(rng):
        drawn.append((found := WHITE.window(rng))[2][0])
        return found

    layers = layers_of(Rotated(), window)
    for_probes, drawn[:] = set(drawn), []
    audit(layers, VECTORS, window, windows=8)
    assert len(for_probes) > 90
    assert for_probes.isdisjoint(drawn)


def test_a_probe_does_not_learn_the_task_for_the_model():
    """The stream holds a step of descent, and the head gives minus that."""
    model = Rotated()
    layers = read_out(model, model.blocks, lambda *x: -model(*x), WHITE.window, windows=90)
    assert layers(*a_window()) == pytest.approx(-descent(*a_window()), abs=1e-4)


def test_a_poor_readout_is_not_blamed_on_the_model():
    warnings = " ".join(_readout.sentences(layers_of(Rotated(head=nn.Tanh)).readout, 0.01))
    assert "may be the readout's fault" in warnings


def test_the_sampling_error_is_what_other_windows_change():
    """On a model whose probes are far from exact, so that their windows matter."""
    model, rng = Rotated([0.3] * 4, 0.8), np.random.default_rng(0)
    readings = [layers_of(model, windows=120, seed=seed) for seed in range(6)]
    assert not any(layers.readout["shared"] for layers in readings)
    windows = [WHITE.window(rng)[:3] for _ in range(20)]
    paths = np.array([[layers(*window) for window in windows] for layers in readings])
    seen = np.mean(paths.var(0, ddof=1).sum(0) / np.square(paths).mean(0).sum(0))
    assert 0.4 < np.mean([layers.readout["sampling"] for layers in readings]) / seen < 2.5
    assert "more windows" in " ".join(_readout.sentences(readings[0].readout, seen))


def varying_depth(model):
    def predict(f, u, query):
        model.loops = 1 + int(query[0] > 0)
        return model(f, u, query)

    return predict


MISTAKES = {
    "must be a torch.nn.Module": lambda m: {"model": descent},
    "blocks must list": lambda m: {"blocks": m},
    "called none of the blocks": lambda m: {"blocks": Rotated().blocks},
    "without the embedding or the head": lambda m: {"blocks": [*m.blocks, m.head]},
    r"Define it as predict\(f, u, query\)": lambda m: {"predict": lambda tokens: tokens},
    "returned float": lambda m: {"predict": lambda *x: m(*x).item()},
    "NaN or infinite": lambda m: {"predict": lambda *x: m(*x) / 0},
    "prediction alone": lambda m: {"predict": lambda *x: m(*x).expand(3)},
    "fixed depth": lambda m: {"predict": varying_depth(m)},
    "say which part": lambda m: {"predict": lambda *x: 0 * m(*x)},
    "same answer": lambda m: {"window": lambda rng: WHITE.window(np.random.default_rng(0))},
    "four arrays": lambda m: {"window": lambda rng: WHITE.window(rng)[:3]},
    "must return a tensor": lambda m: {"select": lambda state: 0},
    "on one window and": lambda m: {"select": lambda x: x, "window": fewer_pairs},
    "Pick less of the state": lambda m: {"select": lambda state: state.flatten().repeat(9)},
    "60 windows or more": lambda m: {"windows": 10},
}


@pytest.mark.parametrize("message", MISTAKES)
def test_each_mistake_has_its_message(message):
    model = Rotated()
    given = {"model": model, "blocks": model.blocks, "predict": model, "window": WHITE.window}
    with pytest.raises(ValueError, match=message):
        read_out(**given | {"windows": 60} | MISTAKES[message](model))


def test_a_file_for_the_command_can_use_it(ictheory):
    Path("mine.py").write_text(
        "from ictheory.audit import read_out\n"
        "from examples.softmax_transformer import KERNEL, window\n"
        "from tests.audit.test_readout import Rotated\n"
        "model = Rotated()\n"
        "layers = read_out(model, model.blocks, model, window, windows=60)\n"
    )
    status, output = ictheory("audit", "mine.py", "--windows", "8")
    results = json.loads(Path("reports/audit/report.json").read_text())["results"]
    assert (status, results["algorithm"], results["readout"]["windows"]) == (0, "descent", 60)
    assert "linear probe" in output


def test_the_example_runs(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    softmax_transformer.main(updates=20, depth=2, windows=8, probe_windows=60)
    assert "Algorithm: none" in capsys.readouterr().out
    assert Path("reports/softmax/likeness.png").is_file()
