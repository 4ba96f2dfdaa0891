"""The catalogue stays in step with the core. `make faults` runs the suite against it."""

import pytest

import ictheory as ict
from faults.catalogue import FAULTS, GROUPS
from faults.catching import CHECKS, first_catch, passes_unharmed
from faults.planting import Fault, result


def test_every_fault_has_a_name_of_its_own_a_target_and_a_useful_hint():
    assert len(FAULTS) == sum(map(len, GROUPS.values()))
    for fault in FAULTS.values():
        with fault.planted():
            assert any(fault.hint in key for key in CHECKS), fault.name


def test_a_fault_is_gone_after_its_block():
    with Fault("doubled", "torus:Torus.minus_laplacian", result(lambda s, _: 2 * s)).planted():
        wrong = ict.Torus(4).minus_laplacian()
    assert wrong.equal(2 * ict.Torus(4).minus_laplacian())


def test_a_stale_fault_is_an_error():
    with pytest.raises(LookupError, match="no longer exists"):
        Fault("stale", "torus:Torus.gone", print).planted()


def test_a_wrong_value_is_a_catch_and_a_crash_is_not(monkeypatch):
    key, ratio = first_catch("closed form one layer short")
    assert ratio > 30
    assert passes_unharmed(key)
    monkeypatch.setattr("faults.catching.CHECKS", {key: CHECKS[key]})
    monkeypatch.setitem(FAULTS, "crash", Fault("crash", "reference:iterate", lambda *_: 1 / 0))
    assert first_catch("crash") == (None, None)
