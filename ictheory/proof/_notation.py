"""The two expressions that SymPy lacks, and plain text that reads like the paper."""

from typing import Any

import sympy as sp

Expression = Any


class Inner(sp.Expr):  # type: ignore[misc]
    """<a, b> = Tr(aᵀb), for two vectors or two operators."""

    is_commutative = True


class Applied(sp.MatrixExpr):  # type: ignore[misc]
    """An unknown function's value: (a symbol for its name and shape, `sees`, *arguments).

    A proof knows nothing of the function. An example makes it a random function of `sees`.
    """

    @property
    def shape(self) -> Any:
        return self.args[0].shape


def text(e: Expression) -> str:
    if isinstance(e, sp.MatrixBase):
        return str(e[0] if len(e) == 1 else tuple(e) if e.cols == 1 else e.tolist())
    if isinstance(e, sp.BlockMatrix):
        return "[" + "; ".join(", ".join(map(text, row)) for row in e.blocks.tolist()) + "]"
    if isinstance(e, sp.Add):
        terms = sorted(map(text, e.args), key=lambda term: (term[0] == "−", len(term)))
        return " + ".join(terms).replace("+ −", "− ")
    if isinstance(e, sp.Mul):
        number = sp.Mul(*(a for a in e.args if a.is_Number))
        factors = [_factor(abs(number))] * (abs(number) != 1)
        factors += [_factor(a) for a in e.args if not a.is_Number]
        return "−" * bool(number < 0) + " ".join(factors)
    if isinstance(e, sp.Pow | sp.MatPow):
        return _factor(e.base) + str(e.exp).translate(str.maketrans("-123456789", "⁻¹²³⁴⁵⁶⁷⁸⁹"))
    if isinstance(e, sp.Transpose):
        return _factor(e.arg) + "ᵀ"
    if isinstance(e, Inner):
        a, b = map(text, e.args)
        return f"‖{a}‖²" if a == b else f"⟨{a}, {b}⟩"
    if isinstance(e, sp.Trace):
        return f"Tr({text(e.arg)})"
    if isinstance(e, Applied):
        return f"{e.args[0]}({', '.join(map(text, e.args[2:]))})"
    return str(e)


def _factor(e: Expression) -> str:
    return f"({text(e)})" if isinstance(e, sp.Add) else text(e)
