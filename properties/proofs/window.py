"""One context window of n pairs, its kernel, and the layers of Eq. 7 at the weights of Thm 3.1.

An operator O of the RKHS 𝒪 is a vector of that space, and Φ(f) is evaluation at f: Φ(f)O = Of.
"""

from ictheory.proof import (
    blocks,
    define,
    entry,
    equal,
    for_all,
    hypothesis,
    index,
    inner,
    mapping,
    operators,
    sizes,
    sum_over,
    unknown,
    zero,
)

FIELDS, RKHS = sizes("𝒳 𝒪")
layer, i, j, n = map(index, "ℓijn")
f, g, v, w = operators("f, f′, v, v′", FIELDS, 1)
[Op] = operators("O", RKHS, 1)
inputs, outputs = (unknown(name, i, rows=FIELDS) for name in "fu")
r = unknown("r", layer)

Phi = unknown("Φ", f, rows=FIELDS, columns=RKHS)
kappa = unknown("κ", f, g, rows=FIELDS, columns=FIELDS)
KERNEL = define("The kernel of the RKHS", {kappa(f, g): Phi(f) * Phi(g).T})

section = unknown("K", f, v, rows=RKHS)
"""The operator κ(·, f)v."""

REPRODUCING = hypothesis(
    "Def D.2: κ(·, f)v lies in 𝒪, and reproduces",
    for_all(f, v, g, equal(Phi(g) * section(f, v), kappa(g, f) * v)),
    for_all(f, v, Op, equal(inner(Op, section(f, v)), inner(Phi(f) * Op, v))),
    example={section: mapping(f, v, Phi(f).T * v), kappa: mapping(f, g, Phi(f) * Phi(g).T)},
)


def row(column, number):
    """A column of Z holds an input in its first row, and an output in its second."""
    return entry(column, number).T


class Transformer:
    """The layers on the pairs (inputs(i), outputs(i)), as a function of the symbols `window`.

    The mask of Eq. 7 is the range of the sum, which leaves the query's column out.
    """

    def __init__(self, inputs, outputs, step, *window):
        self.inputs, self.outputs, self.step, self.window = inputs, outputs, step, window
        z = unknown("Z", layer, i, *window, rows=2, columns=FIELDS)
        last = unknown("Z′", layer, f, *window, rows=2, columns=FIELDS)
        self.negated = unknown("𝒯", layer, f, *window, rows=FIELDS)
        W_v = unknown("W_v", layer, rows=2, columns=2)
        self.column = lambda depth, number: z(depth, number, *window)
        self.query = lambda depth, field: last(depth, field, *window)
        self.T = lambda depth, field: self.negated(depth, field, *window)

        def after(column):
            other = self.column(layer, j)
            attention = kappa(row(column, 1), row(other, 1))
            return column + sum_over(j, n, attention * (W_v(layer) * other).T).T

        columns = {
            self.column(0, i): blocks([inputs(i).T], [outputs(i).T]),
            self.query(0, f): blocks([f.T], [zero(1, FIELDS)]),
            self.column(layer + 1, i): after(self.column(layer, i)),
            self.query(layer + 1, f): after(self.query(layer, f)),
        }
        self.definitions = (
            define("Eq. 6 and 7, with W_q = W_k = I", columns),
            define("The value weight", {W_v(layer): blocks([0, 0], [0, -step(layer)])}),
            define("Eq. 8", {self.T(layer, f): row(self.query(layer, f), 2)}),
        )

    def output(self, depth, number):
        """A context output, after that many layers."""
        return row(self.column(depth, number), 2)


LAYERS = Transformer(inputs, outputs, r)
T = LAYERS.T
