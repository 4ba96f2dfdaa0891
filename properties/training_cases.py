"""Training problems that meet Assumption 3.4 on a finite sample, and points of the set 𝒮."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy.linalg
import torch
from hypothesis import strategies as st

import ictheory as ict
from ictheory.harness.tolerance import norm
from ictheory.theory.landscape import Task, orbit
from ictheory.weights import inverse_sqrt

from .cases import KINDS, KY
from .drawing import seeds
from .formulas import TORUS
from .kernels import name_on, output_kernel
from .spaces import space_of

FLOW_TOLERANCE = 1e-10
"""The bound on what the integrator of the 𝒮-flow finds."""


@dataclass(frozen=True)
class Training:
    kx: str = "linear"
    data_kx: str = "linear"
    ky: str = "Laplace"
    shape: tuple[int, ...] = (3,)
    pairs: int = 3
    layers: int = 2
    samples: int = 2
    zero_mean: bool = False
    closed: bool = True
    """Whether the sample is closed under the group, as Assumption 3.4 needs."""
    whitened: bool = True
    """Whether the data kernel sees Σ^-½ F, as Assumption 3.4 needs."""
    seed: int = 0
    space: str = TORUS
    """The sample, Σ and the weights are all in its weighed values."""

    def __post_init__(self):
        vars(self)["ky"] = name_on(self.space, self.ky)

    @cached_property
    def grid(self):
        return space_of(self.space, self.shape)

    def fields(self, values):
        return self.grid.unweighed(self.grid.unflatten(values))

    def separable(self, kx):
        k_x = ict.kx.Linear() if kx == "linear" else KINDS[kx](2.0)
        return ict.SeparableKernel(self.grid, k_x, output_kernel(self.ky, 0.1, self.space))

    @cached_property
    def kernel(self):
        return self.separable(self.kx)

    @cached_property
    def basis(self):
        """Orthonormal columns that span the inputs."""
        size = self.grid.size
        return torch.from_numpy(
            scipy.linalg.null_space(np.ones((1, size))) if self.zero_mean else np.eye(size)
        )

    @cached_property
    def frame(self):
        """Σ^-½, for a dense Σ of condition 9 on the span of the inputs."""
        d = self.basis.shape[1]
        rotation = np.linalg.qr(np.random.default_rng([self.seed, 0]).normal(size=(d, d)))[0]
        sigma = torch.from_numpy(rotation * np.geomspace(1 / 3, 3, d) @ rotation.T)
        return self.basis @ inverse_sqrt(sigma) @ self.basis.T

    @cached_property
    def task(self):
        shape = (self.samples, self.pairs + 1, self.basis.shape[1])
        sample = torch.from_numpy(np.random.default_rng([self.seed, 1]).normal(size=shape))
        white = (orbit(sample) if self.closed else sample) @ self.basis.T
        f = self.fields(white @ torch.linalg.pinv(self.frame))
        seen_as = self.fields(white) if self.whitened else f
        return Task.gaussian(self.separable(self.data_kx), f, seen_as)

    @cached_property
    def point(self):
        """r, b and c for each layer. b ≠ c keeps clear of the Laplacian kernel's kink."""
        low, high = np.array([[-0.6 / self.pairs, 0.5, 1.0], [-0.1 / self.pairs, 0.8, 1.4]])
        return np.random.default_rng([self.seed, 2]).uniform(low, high, (self.layers, 3)).T

    def slope(self, point=None, frame=None, device="cpu"):
        """The loss and its gradients at W_q = b · frame and W_k = c · frame."""
        r, b, c = torch.from_numpy(self.point if point is None else point).reshape(3, -1)
        frame = self.frame if frame is None else frame
        return self.task.slope(
            self.kernel, r, b[:, None, None] * frame, c[:, None, None] * frame, device
        )


def trainings(kx, spaces=(TORUS,), **fixed):
    drawn = {
        "data_kx": st.sampled_from(["linear", "Laplacian", "energy"]),
        "ky": st.sampled_from(KY),
        "shape": st.sampled_from([(3,), (4,), (2, 2), (1, 3, 1)]),
        "pairs": st.integers(1, 5),
        "layers": st.integers(1, 3),
        "samples": st.integers(1, 2),
        "seed": seeds,
        "space": st.sampled_from(spaces),
    }
    given = {name: st.just(value) for name, value in fixed.items()}
    return st.builds(Training, kx=st.just(kx), **(drawn | given))


def hermite_task(kernel, pairs, nodes=3, variances=1.0, root=None):
    """Gaussian inputs, by a Gauss-Hermite rule exact to degree 2·nodes - 1.

    Their coordinates are independent, with these variances, until `root` mixes them.
    """
    size = kernel.grid.size
    points, weights = map(torch.from_numpy, np.polynomial.hermite_e.hermegauss(nodes))
    index = torch.cartesian_prod(*[torch.arange(nodes)] * (size * (pairs + 1)))
    spread = torch.as_tensor(variances * size, dtype=torch.float64).sqrt()
    f = spread * points[index].reshape(-1, pairs + 1, *kernel.grid.shape)
    f = f if root is None else f @ torch.from_numpy(root).T
    return Task.gaussian(kernel, f, f, (weights / weights.sum())[index].prod(1))


def linear_kernel(*eigenvalues):
    """κ(f, g) = ⟨f, g⟩T on R^d, where T has these eigenvalues."""
    symbol = torch.tensor(eigenvalues, dtype=torch.float64)
    return ict.SeparableKernel(ict.Torus(len(symbol)), ict.kx.Linear(), lambda _: symbol)


def mode_loss(variance, trace, product):
    """One coordinate's share of one layer's loss over Tr T, for one Gaussian pair and T = T².

    `product` is its entry of a diagonal -r W_q* W_k, and `trace` the sum of all the variances.
    """
    return variance * (1 - 2 * product * variance + product**2 * variance * (2 * variance + trace))


def one_layer(d, n, sigma=0.2):
    """The linear kernel on R^d, and the closed form of its best step for n Gaussian inputs."""
    kernel = ict.SeparableKernel(ict.Torus(d), ict.kx.Linear(), ict.ky.Laplace(sigma))
    return kernel, float((kernel.symbol**2).sum() / ((n + d + 1) * (kernel.symbol**3).sum()))


BEST_STEP = 5 / 18
PLANE = {
    "inputs": "N(0, I) on R², one pair",
    "attention and outputs": "κ(f, g) = ⟨f, g⟩ diag(1, ½)",
}


def best_layer(evidence):
    """One descent layer at its best step, for the problem `PLANE`."""
    kernel, identity = linear_kernel(1, 1 / 2), torch.eye(2, dtype=torch.float64)[None]
    task, r = hermite_task(kernel, pairs=1), torch.tensor([-BEST_STEP], dtype=torch.float64)
    slope = task.slope(kernel, r, identity, identity, evidence.device)
    return kernel, task, slope, task.gradient_bound(slope, identity[0])


def best_step(task, kernel, device, frame=None):
    """One layer's loss is a parabola in r, so two slopes give its vertex; and the slope there."""
    identity = torch.eye(kernel.grid.size, dtype=torch.float64)
    weight = (identity if frame is None else frame)[None]

    def slope(step):
        return task.slope(
            kernel, torch.tensor([-step], dtype=torch.float64), weight, weight, device
        )

    at_zero, at_one = slope(0.0).r.item(), slope(1.0).r.item()
    step = at_zero / (at_zero - at_one)
    return step, slope(step)


def gradient_norm(slope):
    return norm(torch.cat([slope.r, slope.query.flatten(), slope.key.flatten()]))
