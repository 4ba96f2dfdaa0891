"""The SymPy forms that a term may hold. `from_sympy` has the whole list, and refuses the rest."""

import functools
import itertools
from fractions import Fraction
from typing import Any, NoReturn

import sympy as sp

from . import arithmetic, terms
from .terms import SCALAR, Operator, ProofError, Term

INSTEAD = {
    "MatrixSymbol": "Make an operator with `operators`.",
    "BlockMatrix": "Use `blocks`.",
    "Transpose": "Use .T.",
    "Adjoint": "Use .T.",
}
_SERIALS = itertools.count()


def refuse_to_rewrite(*_: Any, **__: Any) -> NoReturn:
    raise ProofError(
        "SymPy cannot see inside a term, so it cannot differentiate, substitute in or simplify "
        "one. Write the result out. To substitute, call `mapping(x, body)(value)`."
    )


def _handed_back(name: str) -> Any:
    """A SymPy matrix seals the term beside it before it asks who computes the result."""

    def method(self: "_Sealed", other: Any) -> Any:
        owner = self.written if isinstance(other, sp.MatrixExpr) else super(_Sealed, self)
        return getattr(owner, name)(other)

    return method


class _Sealed(sp.Function):  # type: ignore[misc]
    """A term inside SymPy: an unknown function of its scalars, which nothing takes for constant."""

    written: Any
    is_number, is_Matrix, is_square = False, True, True
    rows, cols = shape = (sp.Dummy(),) * 2

    _eval_subs = _xreplace = _eval_derivative = _eval_simplify = expand = refuse_to_rewrite
    _diff_wrt = property(refuse_to_rewrite)
    _op_priority = 100.0
    __radd__, __rsub__, __rmul__ = map(_handed_back, ("__radd__", "__rsub__", "__rmul__"))

    def _eval_power(self, exponent: Any) -> Any:
        """So that sympy.sqrt gives a term, whose square SymPy cannot cancel."""
        return self.written**exponent if exponent is sp.S.Half else from_sympy(self)

    def _eval_Abs(self) -> Any:
        return sp.Abs(self, evaluate=False)

    def _eval_transpose(self) -> Any:
        raise ProofError("SymPy would take the adjoint of a term for a number. Use .T.")

    _eval_adjoint = _eval_transpose

    def _eval_trace(self) -> None:
        return None

    _eval_determinant = _eval_trace

    def inverse(self, *_: Any) -> Any:
        return sp.Inverse(self)

    def _sympystr(self, _: Any) -> str:
        return str(self.written)


def to_sympy(written: Any) -> Any:
    """Each call gives an object unlike all others, so SymPy finds nothing to cancel or collect."""
    sealed = type(f"Term{next(_SERIALS):012}", (_Sealed,), {"written": written})
    names = sorted(s.label[0] for s in written.term.free if s.type == SCALAR)
    return sealed(*(sp.Symbol(name, **told) for name in names for told in ({}, {"real": True})))


def from_sympy(e: Any) -> Term:
    match e:
        case sp.Rational() | sp.Float():
            return terms.number(exact(e))
        case _ if e is sp.pi or e is sp.E:
            return Term("known", label=(str(e), SCALAR))
        case sp.Symbol() if type(e) is sp.Symbol:
            return _scalar(e)
        case sp.Add():
            return functools.reduce(arithmetic.plus, sorted(map(from_sympy, e.args), key=_place))
        case sp.Mul():
            return functools.reduce(arithmetic.times, map(from_sympy, e.args))
        case sp.Pow():
            return arithmetic.power(from_sympy(e.base), from_sympy(e.exp))
        case sp.Trace():
            return Term("trace", _argument(e.arg))
        case sp.Determinant():
            return arithmetic.determinant(_argument(e.arg))
        case sp.Inverse():
            return terms.inverse(_argument(e.arg))
        case sp.Identity():
            return terms.identity(arithmetic.as_space(_argument(e.rows)))
        case sp.ZeroMatrix():
            return arithmetic.zero(Operator(*(arithmetic.as_space(_argument(n)) for n in e.shape)))
        case _ if type(e) in [getattr(sp, name) for name in arithmetic.REAL_FUNCTIONS]:
            return arithmetic.real_function(type(e).__name__, _argument(*e.args))
        case _Sealed():
            raise ProofError(
                f"SymPy has rewritten what stood around {e}. Write that with the signs of "
                "arithmetic and the functions of ictheory.proof."
            )
        case sp.MatrixBase():
            raise ProofError("A proof cannot hold a SymPy matrix. Use `blocks`.")
    remedy = "Give it a name with `unknown`, and state what you know of it."
    raise ProofError(f"A proof cannot hold {e}. {INSTEAD.get(type(e).__name__, remedy)}")


def exact(value: Any) -> Fraction:
    """0.5 is exact. 0.1 is not, since the computer holds another number."""
    if isinstance(value, sp.Rational):
        return Fraction(int(value.p), int(value.q))
    held = sp.Rational(value) if sp.Float(value).is_finite else None
    if held is None or held != sp.Rational(str(value)):
        raise ProofError(f"{value:g} is not exact. Write it as sympy.Rational(1, 10), or divide.")
    return exact(held)


def _argument(e: Any) -> Term:
    if e.is_Mul and len(e.args) == 2 and e.args[0].is_Rational:  # SymPy's exp(s)² is exp(2s).
        return arithmetic.times(*map(_argument, e.args))
    if not isinstance(e, _Sealed):
        return from_sympy(e)
    if e.args != to_sympy(e.written).args:
        refuse_to_rewrite()
    return e.written.term  # type: ignore[no-any-return]


def _scalar(symbol: Any) -> Term:
    if symbol not in (sp.Symbol(symbol.name), sp.Symbol(symbol.name, real=True)):
        raise ProofError(
            f"A proof would drop what SymPy assumes of {symbol}. Make a real number with `scalars` "
            "and state its sign as a hypothesis, or use `index`, `sizes` or `operators`."
        )
    return terms.symbol(symbol.name, SCALAR)


def _place(summand: Term) -> tuple[bool, bool]:
    """SymPy forgets the order of a sum. A paper starts with what is positive."""
    first = summand
    while first.kind == "scale":
        first = first.parts[0]
    return first.kind == "number" and first.label < 0, summand.kind == "number"
