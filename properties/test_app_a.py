"""Appendix A: attention over the patches of one field, and its limit as the patches shrink.

Write a point of patch i as x_i + hz, for its centre x_i and width h. A score is the mean over z of
<Qf(x_i + hz), Kf(x_j + hz)>, which is its value at the centres to O(h²). The sum over j is a
midpoint rule, so at z = 0 the error is O(h²). Elsewhere the patch keeps the weights of its centre,
and takes its values at x_j + hz. Each of those changes the result by O(h).
"""

import numpy as np
import scipy.special
import torch

import ictheory as ict
from ictheory.harness.checks import check
from ictheory.harness.tolerance import as_array, norm, rounding
from ictheory.report import exhibits
from ictheory.weights import Dense

from . import formulas, orders
from .formulas import NEUMANN, gauss_rule

Q, K, V = np.array([[[2, 1], [-1, 1]], [[1, -2], [1, 1]], [[1, 2], [0, -1]]]) / 1.5
"""They act on the two channels, point by point. <a, b> is the mean over those."""


def field(x):
    """A cubic with two channels, (..., 2), at the points (..., d). It is not periodic."""
    first, last = x[..., 0], x[..., -1]
    return np.stack([1 - 2 * first + first * last**2, 2 * last - first**2 - 0.3], -1)


def patches(count, offsets):
    """The points (patch, offset, d) of a division of the unit box into count^d patches."""
    return formulas.points((count,) * offsets.shape[1])[:, None] + offsets / count


def by_tokens(count, offsets, grid, device, scale=1.0):
    """What one layer of Eq. 5 adds to each patch, as (patch, offset, channel)."""
    tokens = grid.unflatten(
        torch.tensor(field(patches(count, offsets)), device=device).mT.flatten(1)
    )
    weights = (
        Dense(grid, torch.tensor(np.kron(w, np.eye(len(offsets))))[None]) for w in (V, scale * Q, K)
    )
    added = ict.TokenTransformer(ict.Softmax(grid), *weights)(tokens) - tokens
    return as_array(added).reshape(len(tokens), 2, -1).mT


def patch_attention(count, offsets, rule):
    """Σ_j softmax_j(the mean over a patch of <Q f_i, K f_j>) V f_j, with no token or matrix."""
    nodes, shares = rule
    f = field(patches(count, nodes))
    scores = np.einsum("izc,jzc,z->ij", f @ Q.T, f @ K.T, shares) / 2
    values = field(patches(count, offsets)) @ V.T
    return np.einsum("ij,jzc->izc", scipy.special.softmax(scores, 1), values)


def on_gauss_points(count, d, device, weighted=True):
    """Four points an axis give a cubic's inner products exactly. The other side takes six."""
    offsets, shares = gauss_rule(4, d)
    found = by_tokens(count, offsets, ict.Points(4**d, shares if weighted else None, 2), device)
    expected = patch_attention(count, offsets, gauss_rule(6, d))
    return found, expected, rounding(count**d * norm(expected))


@check("app-a-patches", "support", "numerical")
def test_patches_as_functions(evidence):
    """With the patches of a cubic as tokens, Eq. 5 is attention by the patches' exact integrals"""
    for count, d in ((5, 1), (2, 2), (3, 2)):
        case = {"dimension": d, "patches an axis": count}
        evidence.agree(*on_gauss_points(count, d, evidence.device), case=case)


@check("app-a-patches", "support", "numerical")
def test_patches_of_an_image(evidence):
    """With the patches of an image as tokens, it is attention by the means over their pixels"""
    pixels = formulas.points((3, 2), NEUMANN)
    found = by_tokens(4, pixels, ict.Box(3, 2, channels=2), evidence.device)
    expected = patch_attention(4, pixels, (pixels, np.full(6, 1 / 6)))
    case = {"image": "12 × 8", "patch": "3 × 2"}
    evidence.agree(found, expected, rounding(16 * norm(expected)), case=case)


@check("app-a-patches", "control", "numerical")
def test_patches_need_their_quadrature(evidence):
    """Tokens whose inner product is not the patch's integral are told apart"""
    case = {"dimension": 2, "patches an axis": 2, "weights": "even, at the Gauss points"}
    evidence.differ(*on_gauss_points(2, 2, evidence.device, weighted=False), case=case)


def by_the_integral(x, scale=1.0, nodes=16):
    """∫ exp<Qf(x), Kf(y)> Vf(y) dy / ∫ exp<Qf(x), Kf(y)> dy, by one Gauss rule on the whole box."""
    y, shares = gauss_rule(nodes, x.shape[-1])
    weights = np.exp(scale * field(x) @ Q.T @ K @ field(y).T / 2) * shares
    return weights @ field(y) @ V.T / weights.sum(-1, keepdims=True)


COUNTS = {1: (8, 16, 32, 64), 2: (4, 8, 16)}
"""Patches along an axis, by dimension."""
ORDERS = {"over the domain": 1, "at the centres": 2}


def distances(d, device, *, normalised=True, from_the_average=False):
    """For each number of patches, the root mean square distances from the integral."""
    (offsets, shares), curves = gauss_rule(3, d), []
    for count in COUNTS[d]:
        grid, scale = ict.Points(3**d, shares, channels=2), 1 if normalised else count**-d
        found = by_tokens(count, offsets, grid, device, scale)
        limit = by_the_integral(patches(count, offsets), 0 if from_the_average else 1)
        squares = ((found - limit) ** 2).mean((0, 2))
        curves.append([squares @ shares, squares[len(shares) // 2]])
    return dict(zip(ORDERS, np.sqrt(curves).T, strict=True))


@check("app-a-limit", "support", "numerical")
def test_limit(evidence):
    """The distance from the integral has order 1 in h, and 2 at the centres, each within 0.1"""
    lines = []
    for d, counts in COUNTS.items():
        for place, curve in distances(d, evidence.device).items():
            orders.accept(evidence, curve, ORDERS[place], {"dimension": d, "error": place})
            label = f"d = {d}, {place}: order {orders.measured(curve):.2f}"
            lines.append(exhibits.line(label, counts, curve))
        # The integral's own error plays no part.
        x = patches(2, gauss_rule(3, d)[0])
        finer = by_the_integral(x, nodes=24)
        evidence.accept(norm(by_the_integral(x) - finer), rounding(norm(finer)), size=0)
    title = "Attention over patches, against the integral over the domain"
    axes = {"x": "patches along an axis, 1/h", "y": "root mean square distance"}
    evidence.show(exhibits.plot(title, lines, **axes, log="xy"))


@check("app-a-limit", "support", "numerical")
def test_limit_of_the_plain_product(evidence):
    """With the plain L² product on a patch, attention tends to the average of Vf, with order 1"""
    for d in COUNTS:
        curves = distances(d, evidence.device, normalised=False, from_the_average=True)
        orders.accept(evidence, curves["over the domain"], 1, {"dimension": d})


@check("app-a-limit", "control", "numerical")
def test_plain_product_misses_the_integral(evidence):
    """With the plain product, the distance from the integral does not fall with order 1"""
    curve = distances(1, evidence.device, normalised=False)["over the domain"]
    orders.reject(evidence, curve, 1, {"dimension": 1, "distances": curve})


@check("app-a-limit", "control", "numerical")
def test_other_orders(evidence):
    """An order that is ¼ higher or lower is told apart"""
    for place, curve in distances(1, evidence.device).items():
        for slip in (-1 / 4, 1 / 4):
            orders.reject(evidence, curve, ORDERS[place] + slip, {"dimension": 1, "error": place})
