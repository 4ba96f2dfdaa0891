"""Reading what a check compares, with nothing cast away. What cannot be read so is refused."""

import math
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any

import numpy as np
import sympy as sp
import torch
from numpy.typing import NDArray

EXACT_INTEGERS = 2**53
"""float64 holds every integer up to this."""


class Incomparable(ValueError):
    """A comparison was given something that it cannot read faithfully."""


def as_array(values: Any) -> NDArray[Any]:
    """float64 or complex128 where those lose nothing, and otherwise exact numbers as objects."""
    if type(values) is np.ndarray and values.dtype == np.float64:
        return values
    if isinstance(values, torch.Tensor):
        values = values.detach().cpu()
        if values.is_floating_point() or values.is_complex():
            values = values.to(torch.complex128 if values.is_complex() else torch.float64)
        values = values.numpy(force=True)
    elif isinstance(values, list | tuple) and not all(isinstance(v, float) for v in values):
        # NumPy would round a large integer that stands beside a float, and drop an entry's mask.
        parts = [as_array(part) for part in values]
        if len({part.shape for part in parts}) > 1:
            raise Incomparable("The list's entries differ in shape. Compare them one by one.")
        return np.stack(parts)
    elif hasattr(values, "iloc") and values.ndim == 2 and values.dtypes.nunique() > 1:
        values = values.astype(object)  # pandas would round its columns of integers too.
    elif np.ma.isMaskedArray(values) and np.ma.is_masked(values):
        raise Incomparable("Some entries are masked. Select or fill them, and compare the result.")
    elif hasattr(type(values), "unit") or hasattr(type(values), "units"):
        raise Incomparable("The value has a unit. Convert both sides to one, and give the numbers.")
    array = np.asarray(values)
    if array.dtype == np.float64:
        return array
    if array.dtype.kind not in "biufcO":
        raise _no_number(values)
    if array.dtype.kind in "iu":
        fits = array.min(initial=0) >= -EXACT_INTEGERS and array.max(initial=0) <= EXACT_INTEGERS
    else:
        fits = np.can_cast(array.dtype, np.complex128)
    if fits:
        return array.astype(np.complex128 if array.dtype.kind == "c" else np.float64)
    return np.array([_exact(entry) for entry in array.flat], object).reshape(array.shape)


def as_floats(values: Any) -> NDArray[Any]:
    """The nearest float64 or complex128 values, but zero only for zero."""
    array = as_array(values)
    if array.dtype != object:
        return array
    rounded = np.array([_rounded(_exact(entry)) for entry in array.flat]).reshape(array.shape)
    return rounded if rounded.imag.any() else rounded.real


def difference(actual: Any, expected: Any) -> NDArray[Any]:
    """Rounded only after subtracting. Only a scalar `expected` is broadcast."""
    left, right = as_array(actual), as_array(expected)
    if right.ndim and left.shape != right.shape:
        raise Incomparable(
            f"Cannot compare shapes {left.shape} and {right.shape}. Give both sides one shape."
        )
    if (ours := _labels(actual)) and (theirs := _labels(expected)) and ours != theirs:
        raise Incomparable("The two sides have different labels, or another order. Align them.")
    with np.errstate(invalid="ignore"):
        if left.dtype == object or right.dtype == object:
            exact = np.frompyfunc(_exact, 1, 1)
            return as_floats(exact(left) - exact(right))
        return np.asarray(left - right)


def real(value: Any, name: str) -> float:
    """One real number. `name` is what the message calls it."""
    if isinstance(value, float):
        return float(value)
    array = as_floats(value)
    if array.size != 1:
        raise Incomparable(
            f"`{name}` must be one number, and has shape {array.shape}. "
            "Give its largest entry or its norm, or compare entry by entry."
        )
    if (number := array.item()).imag:
        raise Incomparable(f"`{name}` must be real, and is {number}. Give abs() of it, or .real.")
    return float(number.real)


def truth(statement: Any) -> bool:
    """Anything can be cast to a bool, and a generator or [False] would then be true."""
    if isinstance(statement, bool) or statement is sp.true or statement is sp.false:
        return bool(statement)
    is_boolean = str(getattr(statement, "dtype", "")) in ("bool", "torch.bool")
    if is_boolean and math.prod(statement.shape) == 1 and not np.ma.is_masked(statement):
        return bool(statement.item())
    raise Incomparable(
        f"`holds` and `fails` take one truth value, and were given {_described(statement)}. "
        "Give a comparison that comes out True or False, and join several with all() or any()."
    )


def _exact(entry: Any) -> Any:
    """A SymPy number with no Float in it, since SymPy rounds sums of those."""
    if isinstance(entry, np.ndarray | torch.Tensor) and entry.ndim == 0:
        entry = as_array(entry)[()]
    if isinstance(entry, int | np.integer | np.bool_):
        return sp.Integer(int(entry))
    if isinstance(entry, complex | np.complexfloating):
        return _exact(entry.real) + sp.I * _exact(entry.imag)
    if isinstance(entry, float | np.floating | Fraction | Decimal):
        with suppress(ValueError, OverflowError):
            return sp.Rational(*entry.as_integer_ratio())
        return sp.nan  # An infinity fails every comparison, as NaN does.
    number = sp.sympify(entry) if hasattr(entry, "_mpf_") or hasattr(entry, "_mpc_") else entry
    if not (isinstance(number, sp.Expr) and number.is_number):
        raise _no_number(entry)
    return number.xreplace({x: sp.Rational(x) for x in number.atoms(sp.Float)})


def _rounded(number: Any) -> complex:
    if number.has(sp.nan, sp.zoo):
        return complex(math.nan)
    try:
        parts = number.evalf(20, strict=True).as_real_imag()
        return complex(*(float(p) or (math.ulp(0) * int(sp.sign(p))) for p in parts))
    except (sp.PrecisionExhausted, TypeError):
        if number.equals(0):
            return 0j
        raise Incomparable(
            f"SymPy cannot evaluate {number} or tell it from zero. Simplify it first."
        ) from None


def _labels(values: Any) -> list[Any]:
    """The axes of a pandas or an xarray value."""
    if hasattr(values, "iloc"):
        return [list(axis) for axis in values.axes]
    if hasattr(values, "coords"):
        return [(name, values[name].values.tolist()) for name in values.dims]
    return []


def _no_number(value: Any) -> Incomparable:
    return Incomparable(
        f"Cannot compare {_described(value)}. Give numbers or dense arrays of them, "
        "or decide the statement yourself and use `holds`."
    )


def _described(value: Any) -> str:
    if value is None:
        return "None"
    if isinstance(value, sp.Basic):
        return f"the SymPy expression {value}"
    if isinstance(value, np.ndarray | torch.Tensor):
        return f"an array of dtype {value.dtype} and shape {tuple(value.shape)}"
    return f"a value of type {type(value).__name__}"
