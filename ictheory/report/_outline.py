"""Telling apart two formulas of which only the LaTeX is kept, as in a report of release 0.1.

That release let SymPy sort and expand a formula. So this compares what no rearranging changes.
"""

import math
import re
import zlib
from contextlib import suppress

RELATIONS = re.compile(r"(=|<|\\leq|\\neq|\\implies|\\forall|: \\;|, \\quad|\\text\{ is \w+\}|\n)")
STRICT = re.compile(r"\b0 \\leq (.+)(?:\n|, \\quad )\1 (?:\\neq 0|\\text\{ is invertible\})")
"""How that release wrote 0 < x."""

TOKENS = re.compile(r"\\(?:left|right)(?:\\[a-z]+|\\?.)|\\[A-Za-z]+|\\.|\d+|\S")
FACTORS, SUMMANDS, ENTRIES = (r"\,", r"\cdot"), ("+", "-"), (",", "&", r"\\", r"\mapsto")


def may_be_the_same(old: str, new: str) -> bool:
    sides = [RELATIONS.split(STRICT.sub(r"0 < \1", latex)) for latex in (old, new)]
    return len(sides[0]) == len(sides[1]) and all(map(_alike, *sides))


def _alike(old: str, new: str) -> bool:
    if _signs(old) != _signs(new):
        return False
    # SymPy also rewrote roots and exponentials, and a matrix's brackets are not read.
    if not re.search(r"\\sqrt|exp|log|\\begin", old + new):
        with suppress(ArithmeticError, IndexError):
            a, b = (_value(TOKENS.findall(side)[::-1]) for side in (old, new))
            return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-9)
    return True


def _signs(side: str) -> set[str]:
    """Its letters and commands, and whether it has an adjoint or a minus."""
    ignored = r"\\(?:left|right|cdot|frac|quad|sqrt)\b|\^\{-\d+\}|\bI\b"
    return set(re.findall(r"\\[A-Za-z|]+|[^\W\d_]+|[-*=]", re.sub(ignored, " ", side)))


def _value(tokens: list[str], opening: str = "") -> float:
    """Up to the closing bracket, with a number for each letter. The last token comes first."""
    entries, sign, factors = [0.0], 1, list[float]()
    is_new = True
    while True:
        token = tokens.pop() if tokens else "}"
        if (is_end := token == "}" or token.startswith(r"\right")) or token in SUMMANDS + ENTRIES:
            entries[-1] += sign * math.prod(factors) * bool(factors)
            entries += [0.0] * (token in ENTRIES)
            sign, factors, is_new = -1 if token == "-" else 1, [], True
            if is_end:
                return _joined(entries, opening)
        elif token in FACTORS:
            is_new = True
        elif token == "^" and factors:
            factors[-1] = _raised(factors[-1], tokens)
        else:
            # What stands side by side with no space is one factor, such as a function's value.
            value = _atom(token, tokens)
            factors.append(value if is_new else factors.pop() * value)
            is_new = False


def _atom(token: str, tokens: list[str]) -> float:
    if token == r"\frac":
        return _atom(tokens.pop(), tokens) / _atom(tokens.pop(), tokens)
    if token == "_":
        return 1 + _atom(tokens.pop(), tokens) ** 2
    if token == "{" or token.startswith(r"\left"):
        return _value(tokens, token)
    if token.isdecimal() or token == "I":
        return float(token.replace("I", "1"))
    return 1 + zlib.crc32(token.encode()) / 2**32


def _raised(base: float, tokens: list[str]) -> float:
    if tokens[-3:] == ["}", "*", "{"]:
        del tokens[-3:]
        return base
    exponent = _atom(tokens.pop(), tokens)
    return float(base**exponent if exponent.is_integer() else base * exponent)


def _joined(entries: list[float], opening: str) -> float:
    if opening == r"\left\langle":
        return math.prod(entries)
    return sum(place * entry for place, entry in enumerate(entries, 1))
