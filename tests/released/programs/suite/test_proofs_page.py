"""The examples of the page proofs.md."""

from ictheory.proof import derive, equal, identity, inverts, operators, sizes, text

d, n = sizes("d n")
[U], [V] = operators("U", d, n), operators("V", n, d)
[P], [Q] = operators("P", d, d), operators("Q", n, n)
facts = inverts(P, identity(d) + U * V), inverts(Q, identity(n) + V * U)

push_through = derive(equal(P * U, U * Q), *facts)
print(text(push_through.statement), push_through.scope)  # P U = U Q any

from ictheory.proof import define, for_all, index, induct, unknown

m, [A] = index("m"), operators("A", d, d)
power, total = unknown("R", m, rows=d, columns=d), unknown("S", m, rows=d, columns=d)
powers = define("the powers", {power(0): identity(d), power(m + 1): power(m) * (identity(d) - A)})
sums = define("their sums", {total(0): 0, total(m + 1): total(m) + power(m)})

neumann = induct(for_all(m, equal(total(m) * A, identity(d) - power(m))), powers, sums)

from ictheory.harness.checks import check
from ictheory.harness.proofs import establish
from ictheory.proof import lemma


@lemma("neumann")  # The claim's id. The proof runs once, when it is first needed.
def three_terms():
    """Three terms of the Neumann series"""
    return derive(equal(total(3) * A, identity(d) - power(3)), neumann)


@check("neumann", "support", "symbolic")
def test_neumann(evidence):
    """The partial sum inverts A, up to a power"""
    establish(evidence, three_terms(), whole=True)
