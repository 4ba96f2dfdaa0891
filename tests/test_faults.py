"""The catalogue stays in step with the core. `make faults` runs the suite against it."""

import importlib
import inspect

import pytest

from faults.catalogue import GROUPS, Fault
from faults.planting import plant, planted

FAULTS = [fault for faults, _ in GROUPS.values() for fault in faults]


@pytest.mark.parametrize("fault", FAULTS, ids=[fault.name for fault in FAULTS])
def test_fault_changes_the_source_into_valid_code(fault):
    source = inspect.getsource(importlib.import_module(f"ictheory.{fault.module}"))
    assert compile(planted(fault, source), "", "exec") != compile(source, "", "exec")


def test_a_stale_fault_is_an_error():
    with pytest.raises(LookupError, match="0 times"):
        planted(Fault("stale", "torus", "no such text", ""), "source")


def test_a_fault_cannot_be_planted_too_late():
    importlib.import_module("ictheory.torus")
    with pytest.raises(RuntimeError, match="before its fault"):
        plant(Fault("late", "torus", "", ""))
