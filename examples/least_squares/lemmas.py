from ictheory.proof import at_most, derive, equal, implies, lemma, operators, sizes, squared_norm

n, d = sizes("n d")
[A], [b], (x, h) = operators("A", n, d), operators("b", n, 1), operators("x, h", d, 1)


def loss(x):
    return squared_norm(A * x - b) / 2


@lemma
def least():
    """Where the gradient is zero, no step lowers the loss"""
    stops = equal(A.T * (A * x - b), 0)
    return derive(implies(stops, at_most(loss(x), loss(x + h))))
