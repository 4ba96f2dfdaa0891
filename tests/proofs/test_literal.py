"""A term is what was written: its value is that of the same expression on exact matrices."""

from fractions import Fraction

import pytest
import sympy as sp
from hypothesis import given, settings
from hypothesis import strategies as st

from ictheory.proof import (
    Example,
    ProofError,
    blocks,
    entry,
    equal,
    exp,
    hypothesis,
    identity,
    index,
    inner,
    mapping,
    operators,
    scalars,
    sizes,
    sqrt,
    squared_norm,
    text,
    trace,
    unknown,
    zero,
)
from ictheory.proof.exact import Undefined

d, n = sizes("d n")
A, B = operators("A, B", d, d)
[J], [x], (s, t), k = operators("J", d, n), operators("x", d, 1), scalars("s, t"), index("k")
LENGTHS = {d: 2, n: 3, 1: 1}
SYMBOLS = {(d, d): [A, B], (d, n): [J], (d, 1): [x], (1, 1): [s, t]}


def inverse(matrix):
    if matrix.det() == 0:
        raise ZeroDivisionError
    return matrix.inv()


def power(matrix, exponent):
    return (inverse(matrix) if exponent < 0 else matrix) ** abs(exponent)


def one(value):
    return sp.Matrix([[value]])


def draw_expression(draw, rows, columns, depth):
    """An expression through the public signs, and the same as a function of SymPy's matrices."""

    def apply(on_terms, on_matrices, *shapes, twice=False):
        parts = [draw_expression(draw, *shape, depth - 1) for shape in shapes] * (1 + twice)
        term = on_terms(*(part for part, _ in parts))
        return term, lambda at: on_matrices(*(value(at) for _, value in parts))

    same, middle, scalar = (rows, columns), draw(st.sampled_from([*LENGTHS])), (1, 1)
    lengths, c = (LENGTHS[rows], LENGTHS[columns]), draw(st.integers(-2, 3))
    leaves = [
        (symbol, lambda at, symbol=symbol: at[symbol]) for symbol in SYMBOLS.get(same, [])
    ] * 3
    leaves += [(zero(*same), lambda _: sp.zeros(*lengths))]
    leaves += [(identity(rows), lambda _: sp.eye(lengths[0]))] * bool(rows == columns)
    leaves += [(k, lambda at: one(at[k])), (d, lambda _: one(2))] * (same == scalar)
    if depth == 0:
        return draw(st.sampled_from(leaves))
    # An expression beside itself is what a simplifier would cancel.
    twice = draw(st.booleans())
    pair = [same] * (2 - twice)
    ways = [
        lambda: apply(lambda a, b: a + b, lambda a, b: a + b, *pair, twice=twice),
        lambda: apply(lambda a, b: a - b, lambda a, b: a - b, *pair, twice=twice),
        lambda: apply(lambda a: sum([a, -a, 0]), lambda a: a - a, same),
        lambda: apply(lambda a, b: a * b, lambda a, b: a * b, (rows, middle), (middle, columns)),
        lambda: apply(lambda a, b: a * b, lambda a, b: a * b[0], same, scalar),
        lambda: apply(lambda a, b: a * b / b, lambda a, b: a * b[0] * inverse(b)[0], same, scalar),
        lambda: apply(lambda a: c * a, lambda a: c * a, same),
        lambda: apply(lambda a: a / c, lambda a: a * inverse(one(c))[0], same),
        lambda: apply(lambda a: a.T, lambda a: a.T, (columns, rows)),
        lambda: (
            apply(lambda a: entry(blocks([a.T, a.T]), 1).T, lambda a: a, same)
            if rows != 1 or columns != 1
            else apply(lambda a: Fraction(1, 3) - a, lambda a: one(sp.Rational(1, 3)) - a, same)
        ),
    ]
    if rows == columns:
        ways += [
            lambda: apply(lambda a: a**c, lambda a: power(a, c), same),
            lambda: apply(lambda a: a * a**-1, lambda a: a * inverse(a), same),
            lambda: apply(lambda a: a.inv() ** c, lambda a: power(inverse(a), c), same),
        ]
    if same == scalar:
        square = (middle, middle)
        ways += [
            lambda: apply(trace, lambda a: one(a.trace()), square),
            lambda: apply(lambda a: 1 * a / a, lambda a: a * inverse(a), scalar),
            lambda: apply(inner, lambda a, b: one((a.T * b).trace()), *[(d, middle)] * 2),
            lambda: apply(lambda a: sqrt(a**2), lambda a: one(abs(a[0])), scalar),
        ]
    return draw(st.sampled_from(ways))()


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.data())
def test_a_term_has_the_value_of_its_expression_or_neither_has_one(data):
    shape = data.draw(st.sampled_from([*SYMBOLS]))
    term, value = draw_expression(data.draw, *shape, data.draw(st.integers(1, 3)))
    at = {k: data.draw(st.integers(0, 2))}
    for ends, symbols in SYMBOLS.items():
        rows, columns = (LENGTHS[end] for end in ends)
        entries = st.lists(st.integers(-1, 2), min_size=rows * columns, max_size=rows * columns)
        at |= {symbol: sp.Matrix(rows, columns, data.draw(entries)) for symbol in symbols}
    try:
        expected = value(at)
    except ZeroDivisionError:
        with pytest.raises(Undefined):
            Example(at)(term)
    else:
        assert sp.Matrix(Example(at)(term)) == expected


r, real = sp.Symbol("r"), sp.Symbol("ρ", real=True)
KEPT = {
    "A A⁻¹": A * A**-1,
    "√(A²)": (A**2) ** sp.Rational(1, 2),
    "(√(s))²": sp.sqrt(s) ** 2,
    "B + A − B": B + A - B,
    "(Aᵀ)ᵀ": A.T.T,
    "k/k": k / k,
    "d − d": d - d,
    "0 A": 0 * A,
    "A⁰": A**0,
    "(r/r) A": r * A / r,
    "Tr(A) − Tr(A)": sp.Trace(A) - sp.Trace(A),
    "det(A)/det(A)": sp.det(A) / sp.det(A),
    "Abs(s)": sp.Abs(s),
    "exp(2 s)": sp.exp(s) ** 2,
    "(Aᵀ)⁻¹": A.transpose().I,
    "Tr(xᵀ x)": sp.Trace(x.T * x),
    "π exp(s) x": sp.pi * sp.exp(s) * x,
    "(1/2) ρ A": 0.5 * (real * A),
    "I − (1/10) A": sp.Identity(d) - sp.Rational(1, 10) * A,
}


@pytest.mark.parametrize("printed", KEPT)
def test_nothing_is_cancelled_or_reordered(printed):
    assert text(KEPT[printed]) == printed


def test_a_sum_of_sizes_is_a_direct_sum():
    [Z] = operators("Z", d + 1, n * 2)
    assert Z.shape == blocks([J, J], [zero(1, n), 0 * x.T * J]).shape
    assert Example({Z: [[1, 2]] * 4})(d * n).item() == 3


X = unknown("X", k, rows=d, columns=d)
REFUSED = {
    "a function of an operator": (lambda: sp.exp(A) * sp.exp(B), "a name with `unknown`"),
    "our exp of one": (lambda: exp(A), "a name with `unknown`"),
    "the size of a vector": (lambda: abs(x), "a name with `unknown`"),
    "a cube root": (lambda: A ** Fraction(1, 3), "a name with `unknown`"),
    "an operator as an exponent": (lambda: 2**A, "exponent is a scalar"),
    "a symbol that does not commute": (lambda: sp.Symbol("P", commutative=False), "would drop"),
    "a positive symbol": (lambda: sp.Symbol("p", positive=True) * x, "as a hypothesis"),
    "a whole symbol": (lambda: sp.Symbol("m", integer=True), "`index`"),
    "a dummy": (lambda: sp.Dummy("s"), "cannot hold"),
    "a matrix symbol": (lambda: sp.MatrixSymbol("M", 2, 2), "`operators`"),
    "a matrix": (lambda: A + sp.eye(2), "`blocks`"),
    "SymPy's transpose": (lambda: sp.transpose(A), "Use .T"),
    "a coordinate": (lambda: entry(A, 1, 1), "no blocks"),
    "a block counted from 0": (lambda: entry(blocks([A, B]), 0, 0), "counted from 1"),
    "a hypothesis with no name": (lambda: hypothesis(equal(A, B), equal(s, t)), "words belong"),
    "a block matrix": (lambda: sp.BlockMatrix([[A, B]]), "`blocks`"),
    "an undefined function": (lambda: sp.Function("f")(r), "`unknown`"),
    "the imaginary unit": (lambda: sp.I * A, "cannot hold"),
    "infinity": (lambda: sp.oo * s, "cannot hold"),
    "diff": (lambda: sp.diff(squared_norm(x) / 2, x), "cannot see inside"),
    "diff of SymPy's value": (lambda: sp.diff(sp.Trace(A), A), "cannot see inside"),
    "diff in a hidden symbol": (lambda: sp.diff(sp.exp(r * s), r), "cannot see inside"),
    "subs": (lambda: X(k).subs(k, k + 1), "mapping"),
    "subs in SymPy's value": (lambda: sp.Trace(X(k)).subs(k, k + 1), "mapping"),
    "xreplace": (lambda: sp.Trace(r * A).xreplace({r: 0}), "cannot see inside"),
    "replace": (lambda: sp.Trace(r * A).replace(r, 0), "cannot see inside"),
    "an integral": (lambda: sp.Integral(sp.Trace(r * A), (r, 0, 1)), "cannot see inside"),
    "expand": (lambda: sp.expand(A * (A + B)), "cannot see inside"),
    "simplify": (lambda: sp.simplify(A * A**-1), "cannot see inside"),
    "what SymPy evaluated": (lambda: sp.exp(sp.log(s)), "has rewritten"),
    "a product that SymPy sorted": (lambda: sp.Mul(B, A), "has rewritten"),
    "an inexact float": (lambda: 0.1 * A, "not exact"),
    "a long float": (lambda: sp.Float("0.50000000000000000000001", 30), "not exact"),
    "not a number": (lambda: float("nan") * A, "not exact"),
    "a number added to an operator": (lambda: 1 + A, "identity"),
    "a quotient of operators": (lambda: A / B, "inverse"),
    "a list": (lambda: scalars("s") * A, "unpack"),
    "a product of sizes": (lambda: identity(d * n), "no size"),
    "an earlier index": (lambda: X(k - 1), "no index"),
    "Python's comparison": (lambda: s <= t, "at_most"),
    "Python's equality": (lambda: A == B, "no term"),
    "Python's and": (lambda: equal(A, B) and equal(s, t), "all_of"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_any_other_form_is_refused_with_its_remedy(name):
    write, remedy = REFUSED[name]
    with pytest.raises(ProofError, match=remedy):
        text(write())


def test_a_mapping_substitutes():
    assert mapping(k, X(k))(k + 1) == X(k + 1) != X(k)
