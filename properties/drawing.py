"""The windows that Hypothesis draws, and the fixed ones that every run meets."""

import itertools
from dataclasses import replace

from hypothesis import strategies as st

from .cases import KY, Case
from .formulas import DIRICHLET, NEUMANN, POINTS, TORUS
from .spaces import SPACES, spaces

seeds = st.integers(0, 2**32 - 1)
shapes = st.one_of(
    st.tuples(st.integers(2, 17)),
    st.tuples(st.integers(2, 6), st.integers(1, 6)),
    st.tuples(st.integers(1, 3), st.integers(2, 4), st.integers(1, 3)),
)

UNLIKE = {
    "space": spaces,
    "input_space": spaces,
    "channels": st.sampled_from([None, None, 2]),
    "input_shape": st.one_of(st.none(), shapes),
    "input_channels": st.sampled_from([None, 2]),
}
"""Settings of `windows` that draw any space, channels, and inputs on a space of their own."""


def windows(family, **fixed):
    """On a torus: rough or smooth, singular or not, in both precisions and at extreme scales."""
    drawn = {
        "family": st.just(family),
        "ky": st.sampled_from(KY),
        "shape": shapes,
        "pairs": st.integers(1, 6),
        "queries": st.integers(1, 3),
        "fractions": st.lists(st.floats(0.02, 0.98), min_size=1, max_size=12).map(tuple),
        "gamma": st.sampled_from([0.0, 1.0, 4.0]),
        "width": st.floats(0.5, 2),
        "blur": st.floats(0.1, 3),
        "input_scale": st.sampled_from([1.0, 1e-3, 1e3]),
        "output_scale": st.sampled_from([1.0, 1e-20, 1e20]),
        "precision": st.sampled_from(["float64", "float32"]),
        "seed": seeds,
    }
    fixed = {k: v if isinstance(v, st.SearchStrategy) else st.just(v) for k, v in fixed.items()}
    return st.builds(Case, **(drawn | fixed)).filter(lambda case: case.exists)


def unlike_windows(family, **fixed):
    """On any space. The fields may have channels, and the inputs may lie on another space."""
    return windows(family, **(UNLIKE | fixed))


def fixed_cases(*families, **settings):
    """For each kind of space, a well-conditioned window of each family."""
    settings = {"shape": (3, 2), "pairs": 3, "blur": 0.2, "width": 0.6} | settings
    cases = {s: [Case(family, space=s, **settings) for family in families] for s in SPACES}
    return {space: [case for case in each if case.exists] for space, each in cases.items()}


def fixed_unlike_cases(*families, **settings):
    """Those, and windows in which each kind of space holds the inputs of another kind."""
    cases = fixed_cases(*families, **settings)
    pairs = zip(SPACES, (NEUMANN, POINTS, DIRICHLET, TORUS), strict=True)
    first = cases[TORUS][0]
    cases["inputs on another kind of space"] = [
        replace(first, family=family, space=space, input_space=other, input_shape=(3, 3))
        for (space, other), family in zip(pairs, itertools.cycle(families))
    ]
    return cases


def unlike_cases(seed, *families, space=TORUS):
    """One fixed window for each family. The inputs have more, fewer or as many axes as u."""
    layouts = (
        {"shape": (5,), "input_shape": (2, 3), "input_channels": 2},
        {"shape": (3, 2), "channels": 2, "input_shape": (7,)},
        {"shape": (2, 3)},
    )
    pairs = zip(families, layouts, strict=False)
    return [Case(family, blur=0.2, seed=seed, space=space, **each) for family, each in pairs]


def regular_windows(family, condition=1e4, **fixed):
    """Float64 windows whose K̂ has a bounded condition number, so that K̂⁻¹ means something."""
    regular = {
        "pairs": st.integers(1, 4),
        "gamma": 0.0,
        "width": st.floats(0.4, 1),
        "blur": st.floats(0.05, 0.25),
        "precision": "float64",
    }
    return windows(family, **(regular | fixed)).filter(lambda case: case.condition < condition)


SMALL = st.sampled_from([(3,), (4,), (2, 2), (1, 2, 2), (3, 2)])


def exact_windows(family, **fixed):
    """Regular windows that are small enough to take an exact mean over their outputs."""
    return regular_windows(family, shape=SMALL, pairs=st.integers(1, 3), output_scale=1.0, **fixed)
