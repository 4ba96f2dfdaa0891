"""Appendix G: the mean over a uniformly random unitary, by Schur's lemma."""

from ictheory.proof import (
    derive,
    equal,
    for_all,
    hypothesis,
    implies,
    lemma,
    mapping,
    parts,
    trace,
    unitary,
    unknown,
    use,
)

from .stationary import SCHUR
from .training import (
    FINITE,
    UNITARY,
    R,
    S,
    d,
    for_every,
    frame,
    root,
    rotation,
    t,
)

function = unknown("g", rotation, rows=d, columns=d)
over_unitaries = unknown("𝔼", function, rows=d, columns=d)


def _mean(value):
    return over_unitaries(mapping(rotation, value))


VALUE, FIXED = function(rotation), unitary(S).statement
CONSTANT_TRACE = for_all(rotation, implies(UNITARY.statement, equal(trace(VALUE), t)))
UNIFORM = hypothesis(
    "𝒰 is a uniformly random unitary, and its mean is linear",
    for_all(function, S, implies(FIXED, equal(_mean(function(rotation * S)), _mean(VALUE)))),
    for_all(function, S, implies(FIXED, equal(_mean(S.T * VALUE * S), S.T * _mean(VALUE) * S))),
    for_all(function, t, implies(CONSTANT_TRACE, equal(trace(_mean(VALUE)), t))),
)


@lemma
def mean_of_the_rotations():
    """The rotations of a direction R average to R̃"""
    white = R * root
    turned = mapping(rotation, rotation.T * white * rotation)
    average, (shift, linear, traces) = over_unitaries(turned), parts(UNIFORM)
    fixed = [use(fact, turned, S) for fact in (shift, linear)]
    premise = hypothesis("S is unitary", FIXED)
    commutes = derive(
        equal(S * average, average * S), premise, *(use(f, given=[premise]) for f in fixed)
    )
    scalar = use(SCHUR, average, given=[for_every(S, premise, commutes)])
    same_trace = use(traces, turned, trace(white), given=[])
    statement = equal(average * frame, trace(white) / d * frame)
    return derive(statement, scalar, same_trace, FINITE)
