r"""`read \kappa(#1, \cdot) as K(#1)`: a paper's own notation, in terms that the reader knows."""

import re
from collections.abc import Sequence
from typing import NamedTuple

Words = tuple[str, ...]
"""The texts of tokens. A hole such as #1 is one word."""

HOLE = re.compile(r"#\d")
NESTING = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


class Shorthand(NamedTuple):
    printed: Words
    meant: Words

    def applied(self, words: Words) -> Words:
        found, start = list[str](), 0
        while start < len(words):
            if not (match := _matched(self.printed, words, start, {})):
                found.append(words[start])
                start += 1
                continue
            start, holes = match
            for word in self.meant:
                found += self.applied(holes[word]) if word in holes else [word]
        return tuple(found)


def shorthand(printed: Sequence[str], meant: Sequence[str]) -> Shorthand:
    """From the texts of the two sides' tokens. A bad one raises a ValueError."""
    left, right = _with_holes([word for word in printed if word != " "]), _with_holes(meant)
    if not left or HOLE.match(left[0]) or HOLE.match(left[-1]):
        raise ValueError(r"Write it as in `read \kappa(#1, \cdot) as K(#1)`, with no # at an end.")
    if {*filter(HOLE.match, left)} != {*filter(HOLE.match, right)}:
        raise ValueError("Give both sides the same holes, so that nothing printed is dropped.")
    return Shorthand(left, right)


def _with_holes(words: Sequence[str]) -> Words:
    return tuple(re.sub(r"#\0(?=\d)", "#", "\0".join(words)).split("\0")) if words else ()


def _matched(
    pattern: Words, words: Words, start: int, holes: dict[str, Words]
) -> tuple[int, dict[str, Words]] | None:
    """Where the match ends, and what fills each hole: the least that has its brackets closed."""
    for k, wanted in enumerate(pattern):
        if HOLE.match(wanted):
            depth = 0
            for end in range(start + 1, len(words)):
                if (depth := depth + NESTING.get(words[end - 1], 0)) < 0:
                    break
                filled = {wanted: words[start:end]}
                fits = not depth and holes.get(wanted, filled[wanted]) == filled[wanted]
                if fits and (found := _matched(pattern[k + 1 :], words, end, holes | filled)):
                    return found
            return None
        start += bool(k or holes) and words[start : start + 1] == (" ",)
        if words[start : start + 1] != (wanted,):
            return None
        start += 1
    return start, holes
