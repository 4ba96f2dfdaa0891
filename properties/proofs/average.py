"""Appendix G: the mean over a uniformly random unitary, by Schur's lemma."""

from ictheory.proof import (
    derive,
    equal,
    expectation,
    for_all,
    hypothesis,
    implies,
    lemma,
    mapping,
    parts,
    random_variable,
    trace,
    unitary,
    unknown,
    use,
)

from .slopes import SCHUR
from .training import FINITE, UNITARY, R, S, d, for_every, frame, root, rotation, t

function, RANDOM = unknown("g", rotation, rows=d, columns=d), random_variable("𝒰", rotation)
FIXED = unitary(S).statement
CONSTANT_TRACE = for_all(rotation, implies(UNITARY.statement, equal(trace(function(rotation)), t)))
MEAN = expectation(function(RANDOM))
UNIFORM = hypothesis(
    "𝒰 is a uniformly random unitary",
    for_all(function, S, implies(FIXED, equal(expectation(function(RANDOM * S)), MEAN))),
    for_all(function, t, implies(CONSTANT_TRACE, equal(trace(MEAN), t))),
    example={d: 1, MEAN.term.parts[0]: [[1, -1]]},
)


@lemma
def mean_of_the_rotations():
    """The rotations of a direction R average to R̃"""
    white = R * root
    turned = mapping(rotation, rotation.T * white * rotation)
    average, (shift, traces) = expectation(turned(RANDOM)), parts(UNIFORM)
    premise = hypothesis("S is unitary", FIXED)
    fixed = derive(equal(S.T * average * S, average), use(shift, turned, S, given=[premise]))
    commutes = derive(equal(S * average, average * S), premise, fixed)
    scalar = use(SCHUR, average, given=[for_every(S, premise, commutes)])
    same_trace = use(traces, turned, trace(white), given=[])
    statement = equal(expectation(RANDOM.T * R * root * RANDOM * frame), trace(white) / d * frame)
    return derive(statement, scalar, same_trace, FINITE)
