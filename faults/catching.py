"""Running the suite against one fault. Importing this module loads the suite."""

import warnings

from ictheory.harness.options import Options
from ictheory.harness.suite import Suite

from .catalogue import FAULTS

CHECKS = Suite("properties").checks
OPTIONS = Options(shrink=False)


def first_catch(name):
    """The key of the first check that sees a wrong value, and its ratio. A crash is no catch."""
    fault = FAULTS[name]
    with fault.planted(), warnings.catch_warnings(action="ignore"):
        for key in sorted(CHECKS, key=lambda key: fault.hint not in key):
            # A control fails when it sees too little, which does not show a wrong value.
            if CHECKS[key].role == "support":
                result = CHECKS[key].run(OPTIONS)
                if result.outcome == "failed":
                    return key, result.worst_ratio
    return None, None


def passes_unharmed(key):
    return CHECKS[key].run(OPTIONS).outcome == "passed"
