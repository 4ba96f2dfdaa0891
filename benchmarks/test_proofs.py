"""Every proof of both suites, with the models of its assumptions."""

import sys

import pytest

from ictheory.harness.options import Options
from ictheory.harness.suite import Suite

pytestmark = pytest.mark.cpu_only

SUITES = "properties", "examples/linear_attention"


def forget_proofs():
    """Lemmas and expansions are remembered, so a second round would otherwise do nothing."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("ictheory.proof", "ictheory.tex", "properties")):
            for member in vars(module).values():
                getattr(member, "cache_clear", lambda: None)()


@pytest.mark.for_targets
def test_every_proof(measure):
    """Every proof of this paper and of the example on linear attention"""
    suites = (Suite(folder).checks.values() for folder in SUITES)
    checks = [check for suite in suites for check in suite if check.method == "symbolic"]

    def prove_all():
        forget_proofs()
        return [check.run(Options()) for check in checks]

    results = measure(prove_all)
    assert results
    assert all(result.outcome == "passed" for result in results)
    # A printed formula that only defines is read, and has no theorem.
    assert all(r.theorems or r.counterexamples for r in results if r.role != "reading")
