"""Train an ordinary softmax transformer on linear regression, and audit it.

Run it with `python examples/softmax_transformer.py`. The report goes to reports/softmax.
"""

import numpy as np
import torch
from torch import nn

import ictheory as ict
from ictheory.audit import audit, read_out

D, PAIRS = 5, 20

# Vectors of D values in, and one value out.
KERNEL = ict.SeparableKernel(ict.Points(1), ict.kx.Linear(), ict.ky.Identity(), ict.Points(D))


class Transformer(nn.Module):
    """A token is (f, u), or (query, 0). No token attends to a query."""

    def __init__(self, depth=6, width=32):
        super().__init__()
        self.embedding, self.head = nn.Linear(D + 1, width), nn.Linear(width, 1)
        block = nn.TransformerEncoderLayer(
            width, 2, 2 * width, 0.0, "gelu", batch_first=True, norm_first=True
        )
        self.encoder = nn.TransformerEncoder(
            block, depth, nn.LayerNorm(width), enable_nested_tensor=False
        )

    def forward(self, f, u, queries):
        tokens = torch.cat([torch.cat([f, u], -1), nn.functional.pad(queries, (0, 1))], -2)
        n, count = f.shape[-2], tokens.shape[-2]
        hidden = (torch.arange(count) >= n).expand(count, count)
        return self.head(self.encoder(self.embedding(tokens), hidden))[..., n:, :]


def draw(rng, windows, queries):
    f = rng.standard_normal((windows, PAIRS + queries, D))
    return f, f @ rng.standard_normal((windows, D, 1))


def window(rng):
    [f], [u] = draw(rng, 1, 1)
    return f[:-1], u[:-1], f[-1], u[-1]


def train(model, updates, rng):
    optimiser = torch.optim.Adam(model.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, updates, pct_start=0.1)
    for update in range(updates):
        f, u = (torch.tensor(array).float() for array in draw(rng, 32, 12))
        loss = (model(f[:, :PAIRS], u[:, :PAIRS], f[:, PAIRS:]) - u[:, PAIRS:]).square().mean()
        optimiser.zero_grad()
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimiser.step()
        schedule.step()
        if update % 200 == 0:
            print(f"Update {update} of {updates}: loss {loss.item():.3f}", flush=True)


def layers_of(model, windows=None):
    def predict(f, u, query):  # Tensors of shapes (n, D), (n, 1) and (D,).
        return model(f[None], u[None], query[None, None])

    return read_out(model, model.encoder.layers, predict, window, windows=windows)


def main(updates=1500, depth=6, windows=48, probe_windows=None):
    torch.manual_seed(0)
    train(model := Transformer(depth), updates, np.random.default_rng(0))
    found = audit(layers_of(model, probe_windows), KERNEL, window, windows=windows)
    print(f"\n{found}\nReport: {found.write('reports/softmax')}")


if __name__ == "__main__":
    main()
