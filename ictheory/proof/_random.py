"""Which symbols are random variables, and of what law."""

from dataclasses import dataclass

from .terms import ProofError, Term


@dataclass(frozen=True)
class Distribution:
    """`kind` and `parameter` are those of `laws.mean_of`."""

    name: str
    kind: str
    parameter: Term


LAW_OF: dict[Term, Distribution] = {}


def random_in(term: Term) -> list[Term]:
    """The random variables that no mean binds."""
    return sorted(term.free & LAW_OF.keys(), key=lambda x: repr(x.label))


def require_fixed_laws(bound: Term, body: Term) -> None:
    for x in (x for x in random_in(body) if bound in LAW_OF[x].parameter.free):
        raise ProofError(
            f"{x} is one random variable, but its covariance varies with {bound}. Take the "
            "expectation inside, or scale the copies of one Gaussian."
        )
