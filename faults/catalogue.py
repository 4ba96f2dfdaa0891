"""Each fault replaces one piece of the core's source as it is imported. No file is changed."""

from typing import NamedTuple


class Fault(NamedTuple):
    name: str
    module: str
    old: str
    new: str


TRANSFORMER = [
    Fault(
        "missing mask under softmax",
        "transformer",
        "torch.cat([value, torch.zeros_like(query)], axis)",
        "torch.cat([value, z[name[1]].narrow(axis, n, 1)], axis)",
    ),
    Fault(
        "query's column leaks past the mask",
        "_fast.spectral",
        "torch.bmm(table, values)",
        "torch.bmm(table, values) + table[..., -1:] * state[:, -1:]",
    ),
    Fault("prediction not negated", "transformer", "return -slot", "return slot"),
    Fault("flipped sign of the step", "transformer", "Scalar(-_validate", "Scalar(_validate"),
    Fault(
        "steps divided by n",
        "transformer",
        "steps.values.to(f),",
        "steps.values.to(f) / f.shape[self.grid.axes[0] - 1],",
    ),
    Fault(
        "swapped query and key weights",
        "transformer",
        'w_q(z["f"]), w_k(z["f"])',
        'w_k(z["f"]), w_q(z["f"])',
    ),
    Fault(
        "swapped learned multipliers",
        "_fast.multiplied_pairs",
        "for w in (query, key)",
        "for w in (key, query)",
    ),
    Fault(
        "first step used in every layer", "_fast.spectral", "self.steps[layer] *", "self.steps[0] *"
    ),
    Fault(
        "last layer skipped past 100",
        "_fast.spectral",
        "for step in steps:",
        "for step in steps[: -1 if len(steps) > 100 else None]:",
    ),
    Fault(
        "residuals never updated",
        "_fast.spectral",
        "values = state[:, : self.n]  #",
        "values = self.start[:, : self.n]  #",
    ),
    Fault(
        "half-cell shift",
        "_fast.spectral",
        "return self.grid.hartley(self.grid.unflatten(modes))",
        "return self.grid.multiply("
        "torch.exp(-1j * math.pi * self.grid.frequencies()[-1] / self.grid.shape[-1]), "
        "self.grid.hartley(self.grid.unflatten(modes)))",
    ),
    Fault(
        "Nyquist mode counted twice",
        "_fast.multiplied_pairs",
        "torch.isin(mirror, here)",
        "(grid.frequencies()[-1].flatten()[here] == 0)",
    ),
    Fault("modes below 10⁻⁸ dropped", "_fast.spectral", "torch.finfo(f.dtype).eps ** 2", "1e-8"),
    Fault(
        "hidden float32 in the steps",
        "_fast.spectral",
        "self.steps.tolist()",
        "self.steps.float().tolist()",
    ),
    Fault("one part in 10⁸ a layer", "_fast.spectral", "value=step)", "value=step * (1 + 1e-8))"),
    Fault(
        "tiles paired with the wrong window",
        "_fast.spectral",
        "table[index // count]",
        "table[index % windows]",
    ),
    Fault(
        "gradient cut at the keys",
        "_fast.multiplied_pairs",
        "self.modes.conj()[:, self.j]",
        "self.modes.detach().conj()[:, self.j]",
    ),
    Fault("dense weight transposed", "weights", "@ layer.T", "@ layer"),
    Fault("softmax over the queries", "kernels", ".softmax(-1)", ".softmax(-2)"),
]

KERNELS = [
    Fault("missing cell area in distances", "_pairs", "table / math.sqrt(self.grid.size)", "table"),
    Fault("missing cell area in inner products", "_pairs", "g.mT / self.grid.size", "g.mT"),
    Fault(
        "epsilon under the Laplacian's root",
        "kx",
        "-pairs.distance()",
        "-(pairs.distance() ** 2 + 1e-8).sqrt()",
    ),
    Fault(
        "distances from a Gram expansion",
        "_pairs",
        '"donot_use_mm_for_euclid_dist"',
        '"use_mm_for_euclid_dist"',
    ),
    Fault(
        "forward differences in the gradient RBF",
        "_pairs",
        "grid.minus_laplacian().sqrt()",
        "sum((2 * n * (math.pi * nu / n).sin()) ** 2 "
        "for nu, n in zip(grid.frequencies(), grid.shape)).sqrt()",
    ),
    Fault(
        "energy kernel without the half",
        "kx",
        "(pairs.energy_gap() / self.sigma) ** 2) / 2",
        "(pairs.energy_gap() / self.sigma) ** 2)",
    ),
    Fault(
        "lost Nyquist mode in k_y",
        "ky",
        "return (1 + self.sigma",
        "return (2 * grid.frequencies()[-1].abs() < grid.shape[-1]) * (1 + self.sigma",
    ),
    Fault(
        "Laplace symbol of two dimensions everywhere", "ky", "-(len(grid.shape) + 1) / 2", "-1.5"
    ),
    Fault(
        "Mexican-hat k_y",
        "ky",
        "return torch.exp(",
        "return (1 - self.sigma**2 * grid.minus_laplacian()) * torch.exp(",
    ),
    Fault(
        "hidden float32 in k_y", "kernels", "    return even", "    return even.float().double()"
    ),
    Fault("frequencies without 2π", "torus", "4 * math.pi**2 * self", "self"),
    Fault(
        "modulation by the query on both sides",
        "kernels",
        "self.gain(key) * value",
        "self.gain(query).mean(self.grid.axes[0] - 1, keepdim=True) * value",
    ),
]

REFERENCE = [
    Fault(
        "hidden jitter",
        "reference._gram",
        "np.divide(1, values,",
        "np.divide(1, values + 1e-8 * largest,",
    ),
    Fault("no rank decision", "reference._gram", "> rounding_level(values)", "> 0"),
    Fault(
        "BLUP loses the modes where k_y underflows",
        "reference._gram",
        "np.exp(logs - logs.max(0))",
        "np.exp(logs - logs.max(0)) * (peak > 0)",
    ),
    Fault("conjugated Fourier modes", "reference._gram", "answer[0] + 1j", "answer[0] - 1j"),
    Fault(
        "closed form one layer short",
        "reference._solvers",
        "_neumann_sum(rates, m)",
        "_neumann_sum(rates, max(m - 1, 0))",
    ),
    Fault(
        "closed form cancels at small eigenvalues",
        "reference._solvers",
        "-np.expm1(m * np.log1p(-x))",
        "1 - (1 - x) ** m",
    ),
    Fault("stable range 1/λmax", "reference._solvers", "return 2 / largest", "return 1 / largest"),
    Fault(
        "posterior variance of half the modes",
        "reference._solvers",
        "for blocks in window.blocks():",
        "for blocks in window.blocks(half=True):",
    ),
]

SAMPLERS = [
    Fault(
        "frequencies numbered 0 to N - 1",
        "sampling",
        "(grid.minus_laplacian() + beta)",
        "(4 * math.pi**2 * (grid.frequencies() % "
        "torch.tensor(grid.shape).view(-1, *[1] * len(grid.shape))).square().sum(0) + beta)",
    ),
    Fault("white noise without cell area", "sampling", "noise * math.sqrt(grid.size)", "noise"),
    Fault(
        "covariance used as its own root",
        "sampling",
        "grid.multiply(_root(covariance),",
        "grid.multiply(covariance,",
    ),
    Fault(
        "one noise shared by the terms of a sum",
        "sampling",
        "_white_noise(grid, (*batch, len(f)), generator)",
        "_white_noise(grid, (*batch, len(f)), _generator(generator.initial_seed()))",
    ),
    Fault(
        "outputs drawn without k_y",
        "sampling",
        "grid.multiply(_root(term.symbol), noise())",
        "noise()",
    ),
    Fault("random operator with ψ = φ", "sampling", "grid.flatten(psi)", "grid.flatten(phi)"),
]

# Each group with the claims to try first. The order saves time; every check is tried in the end.
GROUPS = {
    "transformer": (TRANSFORMER, ["prop-c.1", "eq-7", "thm-3.1"]),
    "kernels": (KERNELS, ["app-h-kx", "app-h-ky", "eq-13"]),
    "reference": (REFERENCE, ["prop-3.3"]),
    "samplers": (SAMPLERS, ["eq-14", "def-3.2", "sec-5.1-operators"]),
}
