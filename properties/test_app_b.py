"""Appendix B: windows from a trajectory."""

import itertools

import sympy as sp

from ictheory.harness.checks import check


def pairs_from(frames, interval):
    """The times of successive frames, among those listed and the next one."""
    return list(itertools.pairwise(k * interval for k in range(frames + 1)))


def pairs_wanted(end, interval):
    return [((t - 1) * interval, t * interval) for t in range(1, end / interval + 1)]


@check("app-b-rollout", "counterexample", "exact")
def test_list_as_printed(evidence):
    """Read as a number of frames, T does not give T/ΔT pairs"""
    end, interval = 2, sp.Rational(1, 2)
    listed, wanted = pairs_from(end, interval), pairs_wanted(end, interval)
    case = {"T": end, "ΔT": interval, "pairs from the list": len(listed), "T/ΔT": len(wanted)}
    evidence.fails(listed == wanted, case=case)


@check("app-b-rollout", "support", "exact")
def test_list_of_n_frames(evidence):
    """A list of n frames, and the next one, give the n pairs"""
    for n, interval in itertools.product((1, 2, 25), map(sp.Rational, ("1/10", 1, 3))):
        same = pairs_from(n, interval) == pairs_wanted(n * interval, interval)
        evidence.holds(same, case={"n": n, "ΔT": interval})
