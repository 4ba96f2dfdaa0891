"""Terms as plain text and as LaTeX. Both come from one walk, so they cannot disagree."""

import itertools
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from .kernel import Theorem
from .notation import Expression, read
from .scope import ANY, integrable, trace_class
from .structure import convergence, inverted, is_known, slope, strict
from .terms import GAUSSIAN, INDEX, LINE, SCALAR, Function, Term

LOGIC, RELATION, SUM, PRODUCT, POWER, ATOM = range(6)

RANDOM_MARK = "\u2063"
"""In the name of a random variable, it starts a code for the law, which is not printed."""

_FORMS = {
    # kind: (text, LaTeX)
    "group": ("({})", r"\left({}\right)"),
    "adjoint": ("{}ᵀ", "{}^{{*}}"),
    "inner": ("⟨{}, {}⟩", r"\left\langle {}, {} \right\rangle{}"),
    "norm": ("‖{}‖²", r"\left\| {} \right\|{}^{{2}}"),
    "size": ("‖{}‖", r"\left\| {} \right\|"),
    "of operators": ("", r"_{{\mathrm{{HS}}}}"),
    "trace": ("Tr({})", r"\operatorname{{Tr}}\left({}\right)"),
    "fraction": ("{}/{}", r"\frac{{{}}}{{{}}}"),
    "sqrt": ("√({})", r"\sqrt{{{}}}"),
    "named": ("{}({})", r"\operatorname{{{}}}\left({}\right)"),
    "subscript": ("{}_{{{}}}", "{{{}}}_{{{}}}"),
    "superscript": ("{}^({})", "{}^{{{}}}"),
    "bracket": ("[{}]", r"\left[{}\right]"),
    "matrix": ("[{}]", r"\begin{{bmatrix}} {} \end{{bmatrix}}"),
    "columns": (", ", " & "),
    "rows": ("; ", r" \\ "),
    "minus": ("−", "-"),
    "times": (" ", r" \, "),
    "dot": (" · ", r" \cdot "),
    "equal": (" = ", " = "),
    "at_most": (" ≤ ", r" \leq "),
    "and": (", ", r", \quad "),
    "implies": (" ⇒ ", r" \implies "),
    "lambda": ("{} ↦ {}", r"{} \mapsto {}"),
    "forall": ("∀ {}: {}", r"\forall \, {} : \; {}"),
    "exists": ("∃ {}: {}", r"\exists \, {} : \; {}"),
    "below": (" < ", " < "),
    "tends": ("{} → {} as {} → ∞", r"{} \to {} \text{{ as }} {} \to \infty"),
    "differentiable": ("{} exists", r"{} \text{{ exists}}"),
    "sum": ("∑_{{{} < {}}} {}", r"\sum_{{{} < {}}} {}"),
    "delta": ("δ[{} = {}]", r"\delta\left[{} = {}\right]"),
    "mean": ("𝔼_{{{}}}[{}]", r"\mathbb{{E}}_{{{}}}\left[{}\right]"),
    "drawn": ("{} ∼ {}", r"{} \sim {}"),
    "copies": ("{0}_0, {0}_1, …", r"{{{0}}}_{{0}}, {{{0}}}_{{1}}, \ldots"),
    "normal": ("𝒩(0, {})", r"\mathcal{{N}}\left(0, {}\right)"),
    "gradient": ("∇_{{{}}}({})", r"\nabla_{{{}}}\left({}\right)"),
    "gradient of": ("∇{}({})", r"\nabla {}\left({}\right)"),
    "at": ("{}|_{{{} = {}}}", r"\left. {} \right|_{{{} = {}}}"),
    "nonzero": ("{} ≠ 0", r"{} \neq 0"),
    "invertible": ("{} is invertible", r"{} \text{{ is invertible}}"),
}
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def text(e: Expression) -> str:
    """A term, or a theorem with the formula of each hypothesis and cited fact."""
    if isinstance(e, Theorem):
        assumed = "; ".join(text(a.statement) for a in e.assumptions if not a.defines)
        defined = ", ".join(text(head) for a in e.assumptions for head in a.defines)
        notes = {"assumes": assumed, "defines": defined, "scope": e.scope * (e.scope != ANY)}
        notes["trace class"] = "; ".join(map(text, trace_class(e)))
        notes["needs to exist"] = "; ".join(map(text, integrable(e)))
        return "  ".join([f"⊢ {e.statement}", *(f"[{k}: {x}]" for k, x in notes.items() if x)])
    return _Printer(in_latex=False).show(read(e))


def latex(e: Expression) -> str:
    """A statement that joins several has one on each line."""
    term = e.statement if isinstance(e, Theorem) else read(e)
    lines = term.parts if term.kind == "and" and not (inverted(term) or strict(term)) else [term]
    return "\n".join(_Printer(in_latex=True).show(line) for line in lines)


def displayed(e: Expression) -> str:
    """For a notebook: a term, or a theorem above all that it assumes."""
    show = _Printer(in_latex=True).show
    if not isinstance(e, Theorem):
        return f"${show(read(e))}$"
    rows = [rf"\vdash \; & {show(e.statement)}"]
    rows += [rf"\text{{{a.kind}}} \; & {show(a.statement)}" for a in e.assumptions]
    rows += [rf"\text{{scope}} \; & \text{{{e.scope}}}"] * (e.scope != ANY)
    rows += [rf"\text{{trace class}} \; & {show(product)}" for product in trace_class(e)]
    rows += [rf"\text{{needs to exist}} \; & {show(mean)}" for mean in integrable(e)]
    return r"$\begin{aligned} " + _FORMS["rows"][1].join(rows) + r" \end{aligned}$"


class _Printer:
    def __init__(self, *, in_latex: bool) -> None:
        self.in_latex, self.sizes_identities = in_latex, False

    def form(self, kind: str, *parts: Any) -> str:
        return _FORMS[kind][self.in_latex].format(*parts)

    def show(self, term: Term, level: int = LOGIC) -> str:
        outer = self.sizes_identities
        if term.kind in ("trace", "inner", "entry"):  # With no operator beside it, I has no size.
            self.sizes_identities = all(x.type in (SCALAR, INDEX) for x in term.free)
        shown, binds = self._show(term)
        self.sizes_identities = outer
        return shown if binds >= level else self.form("group", shown)

    def _list(self, terms: Sequence[Term], joint: str = "", level: int = LOGIC) -> str:
        return (self.form(joint) if joint else ", ").join(self.show(t, level) for t in terms)

    def _show(self, term: Term) -> tuple[str, int]:
        """The term, and how tightly its outermost operation binds."""
        parts, label = term.parts, term.label
        match term.kind:
            case "symbol":
                return self._name(label[0])
            case "number" | "count":
                size = abs(label)
                shown = self.form("fraction", *size.as_integer_ratio()) if size % 1 else str(size)
                binds = (POWER if self.in_latex else SUM) if size % 1 else ATOM
                binds = SUM if label < 0 else binds
                return self.form("minus") * (label < 0) + shown, binds
            case "zero":
                return "0", ATOM
            case "identity" if self.sizes_identities and term.type != SCALAR:
                sizes = ("1" if name == LINE else self._name(name)[0] for name in term.shape.target)
                return self.form("subscript", "I", " + ".join(sizes)), ATOM
            case "identity":
                return "1" if term.type == SCALAR else "I", ATOM
            case "real":
                return self._show(parts[0])
            case "next":
                steps = 0
                while term.kind == "next":
                    term, steps = term.parts[0], steps + 1
                return f"{self.show(term)} + {steps}", SUM
            case "add":
                return self._sum(parts), SUM
            case "plus":
                return " + ".join(self.show(part, SUM) for part in parts), SUM
            case "times":
                return self._side_by_side(list(parts)), PRODUCT
            case "scale" | "compose":
                return self._product(term)
            case "power" if is_known(parts[0], "sqrt") and (x := _normed(parts[0].parts[0])):
                size = self.form("size", self.show(x))
                return size if label == 1 else self._raised(size, label), POWER
            case "power":
                return self._raised(self.show(parts[0], ATOM), label), POWER
            case "adjoint":
                return self.form("adjoint", self.show(parts[0], ATOM)), POWER
            case "trace" if parts[0].kind == "identity" and len(parts[0].shape.target) == 1:
                [space] = parts[0].shape.target
                return ("1", ATOM) if space == LINE else self._name(space)
            case "trace":
                return self.form("trace", self.show(parts[0])), POWER
            case "inner":
                # Unmarked, the norm of an operator would read as its operator norm.
                kind = self.form("of operators") * ((LINE,) not in parts[0].shape)
                if parts[0] is parts[1]:
                    return self.form("norm", self.show(parts[0]), kind), POWER
                return self.form("inner", *map(self.show, parts), kind), POWER if kind else ATOM
            case "row" | "stack":
                rows = parts if term.kind == "stack" else [term]
                lines = (self._list(r.parts if r.kind == "row" else [r], "columns") for r in rows)
                return self.form("matrix", self.form("rows").join(lines)), ATOM
            case "entry":
                place = [str(k + 1) for k in label][: 1 + (len(parts[0].shape.source) > 1)]
                whole = self.form("bracket", self.show(parts[0]))
                return self.form("subscript", whole, ",".join(place)), ATOM
            case "known" if found := self._of_analysis(term):
                return found
            case "known":
                return self._known(label[0], parts)
            case "apply":
                return self._applied(parts[0], list(parts[1:])), ATOM
            case "lambda":
                return self.form("lambda", self._list(parts[:-1]), self.show(parts[-1])), RELATION
            case "equal" | "at_most":
                return self._list(parts, term.kind), RELATION
            case "and" if operator := inverted(term):
                kind = "nonzero" if operator.type == SCALAR else "invertible"
                return self.form(kind, self.show(operator)), RELATION
            case "and" if sides := strict(term):
                return self._list(sides, "below"), RELATION
            case "and" if len(parts) == 1:
                return self._show(parts[0])
            case "and" | "implies":
                return self._list(parts, term.kind, RELATION), LOGIC
        return self._quantified(term)

    def _quantified(self, term: Term) -> tuple[str, int]:
        if found := convergence(term):
            return self.form("tends", *map(self.show, (*found[1:], found[0]))), LOGIC
        if found := slope(term):
            return self.form("differentiable", self.show(found[2])), RELATION
        kind, variables = term.kind, []
        while term.kind == kind and not (convergence(term) or slope(term)):
            variables.append(term.parts[0])
            term = term.parts[1]
        return self.form(kind, self._list(variables), self.show(term)), LOGIC

    def _of_analysis(self, term: Term) -> tuple[str, int] | None:
        """A sum reaches to the next sign, so in a product it takes brackets."""
        if len(term.parts) != 2:
            return None
        first, second = term.parts
        match term.label[0], first.kind, second.kind:
            case "power", _, _ if second.type == INDEX:
                return self._known("Pow", term.parts)
            case "delta", _, _:
                return self.form("delta", *map(self.show, term.parts)), POWER
            case "sum", _, "lambda":
                i, body = second.parts
                return self.form(
                    "sum", *map(self.show, (i, first)), self.show(body, PRODUCT)
                ), PRODUCT
            case "gradient", "lambda", _:
                x, body = first.parts
                if body.kind == "apply" and body.parts[1:] == (x,):
                    return self.form(
                        "gradient of", self.show(body.parts[0]), self.show(second)
                    ), POWER
                shown = self.form("gradient", self.show(x), self.show(body))
                return shown if second is x else self.form(
                    "at", shown, self.show(x), self.show(second)
                ), POWER
        drawn = []
        while is_known(term, "mean", GAUSSIAN) and term.parts[-1].kind == "lambda":
            kind, law, (x, term) = term.label[0], self.show(term.parts[0]), term.parts[1].parts
            name = (
                self.form("copies", self.show(x)) if isinstance(x.type, Function) else self.show(x)
            )
            drawn.append(
                self.form("drawn", name, self.form("normal", law) if kind == GAUSSIAN else law)
            )
        return (self.form("mean", "; ".join(drawn), self.show(term)), POWER) if drawn else None

    def _sum(self, summands: Sequence[Term]) -> str:
        sign = self.form("minus")
        first, *others = (self.show(s, PRODUCT if s.kind == "add" else SUM) for s in summands)
        return first + "".join(
            f" {sign} {shown[1:]}" if shown.startswith(sign) else f" + {shown}" for shown in others
        )

    def _product(self, term: Term) -> tuple[str, int]:
        first, *rest = factors = _factors(term)
        negative = _is_negative(first)
        if negative:
            factors = [Term("number", label=-first.label)] * (first.label != -1) + rest
        if below := [divisor for factor in factors if (divisor := _divisor(factor))]:
            above = [f for f in factors if f.type == SCALAR and not _divisor(f)]
            ratio = self.form("fraction", *map(self._in_fraction, (above, below)))
            after = [self.show(factor, POWER) for factor in factors if factor.type != SCALAR]
            alone = self.in_latex or not after
            shown = self.form("times").join([ratio if alone else self.form("group", ratio), *after])
        else:
            shown = self._side_by_side(factors)
        return self.form("minus") * negative + shown, SUM if negative else PRODUCT

    def _in_fraction(self, factors: list[Term]) -> str:
        if len(factors) == 1:
            return self.show(factors[0], LOGIC if self.in_latex else POWER)
        shown = self._side_by_side(factors) or "1"
        return shown if self.in_latex or not factors else self.form("group", shown)

    def _side_by_side(self, factors: list[Term]) -> str:
        shown = ""
        for factor in factors:
            following = self.show(factor, POWER)
            # Without a dot, 2 and 3 would read as 23.
            numeral = following[0].isdigit() or following.startswith(r"\frac")
            shown += self.form("dot" if numeral else "times") * bool(shown) + following
        return shown

    def _raised(self, shown: str, exponent: int) -> str:
        raised = str(exponent).translate(_RAISED)
        return self.form("superscript", shown, exponent) if self.in_latex else shown + raised

    def _known(self, name: str, parts: Sequence[Term]) -> tuple[str, int]:
        if name == "inverse" and len(parts) == 1:
            return self._raised(self.show(parts[0], ATOM), -1), POWER
        if name == "Pow" and len(parts) == 2:
            shown = self.form("superscript", self.show(parts[0], ATOM), self.show(parts[1]))
            return re.sub(r"\^\((\w)\)$", r"^\1", shown), POWER
        if name == "sqrt":
            return self.form("sqrt", self._list(parts)), POWER
        if not parts or not name.isalpha():
            return self._name({"pi": "π", "E": "e"}.get(name, name))
        return self.form("named", name, self._list(parts)), POWER

    def _applied(self, head: Term, arguments: list[Term]) -> str:
        """An index is a subscript. So is the variable of a function that is the last argument."""
        shown, body = self.show(head, POWER), ""
        lowered = [*itertools.takewhile(lambda a: a.type == INDEX, arguments)]
        del arguments[: len(lowered)]
        if arguments and arguments[-1].kind == "lambda" and arguments[-1].parts[0].type != INDEX:
            *variables, value = arguments.pop().parts
            lowered, body = lowered + variables, self.form("bracket", self.show(value))
        if lowered:
            shown = self.form("subscript", shown, self._list(lowered))
            shown = shown if self.in_latex else re.sub(r"_\{(.)\}$", r"_\1", shown)
        return shown + (self.form("group", self._list(arguments)) if arguments else "") + body

    def _name(self, name: str) -> tuple[str, int]:
        """A name that looks like a formula is set apart, so that it cannot pass for one."""
        name = re.sub(f"{RANDOM_MARK}\\w+", "", name)
        found = _NAME.fullmatch(unicodedata.normalize("NFD", name.replace("'", "′")))
        if found is None or name == "I":
            inside = "".join(c if c.isalnum() or c in " ()[],.+−=" else "·" for c in name)
            return (rf"\text{{“{inside}”}}" if self.in_latex else f"“{name}”"), ATOM
        binds = POWER if found["up"] or found["raised"] or found["primes"] else ATOM
        if not self.in_latex:
            return name, binds
        shown = _letters(found["base"])
        if found["accent"]:
            *start, last = map(_letter, found["base"])
            word = "".join(start) + rf"\{_ACCENTS[found['accent']]}{{{last.strip()}}}"
            shown = rf"\mathrm{{{word}}}" if shown.startswith(r"\mathrm") else word
        if down := found["down"] or found["lowered"]:
            shown += f"_{{{_letters(down)}}}"
        if up := (found["up"] or found["raised"] or "") + found["primes"]:
            shown += f"^{{{_letters(up)}}}"
        return shown, binds


_ACCENTS = {"\u0302": "hat", "\u0303": "tilde", "\u0304": "bar", "\u0307": "dot", "\u20d7": "vec"}
_LETTER = r"[^\W\d_¹²³½⁰-₉ᵀ]"
_NAME = re.compile(
    rf"(?P<base>(?:{_LETTER}|[∇∂·𝟏]){_LETTER}*)(?P<accent>[{''.join(_ACCENTS)}])?"
    rf"(?:_(?P<down>[^\W_][\w₊,]*(?:\|[\w+-]+)?)|(?P<lowered>[₀-₉]+|\d+))?"
    rf"(?:\^(?P<up>-1|-$|⋆|\(\w+\)|(?!\d|[T²³])-?[^\W\d][\w+]*|\+)|(?P<raised>⁺|⁻¹|))(?P<primes>′*)"
)
_SIGNS = {
    "ℓ": r"\ell ",
    "⋆": r"\star ",
    "∇": r"\nabla ",
    "∂": r"\partial ",
    "½": "1/2",
    "′": r"\prime ",
    "·": r"\iota ",
    "ε": r"\varepsilon ",
    "ϵ": r"\epsilon ",
    "ϑ": r"\vartheta ",
    "ϕ": r"\phi ",
    "µ": r"\mu ",
}
_FONTS = {"DOUBLE-STRUCK": "mathbb", "SCRIPT": "mathcal", "FRAKTUR": "mathfrak"}


def _letters(name: str) -> str:
    if len(name) > 1 and name.isascii() and name.isalpha():
        return rf"\mathrm{{{name}}}"
    return "".join(map(_letter, name)).strip()


def _letter(character: str) -> str:
    if character in _SIGNS:
        return _SIGNS[character]
    words, plain = unicodedata.name(character, "").split(), unicodedata.normalize("NFKC", character)
    if character in "αβγδζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΥΦΨΩ":
        greek = words[3].replace("LAMDA", "LAMBDA")
        return rf"\{greek.lower() if words[1] == 'SMALL' else greek.title()} "
    if "BOLD" in words:
        return rf"\boldsymbol{{{_letter(plain).strip()}}}"
    font = next((_FONTS[word] for word in words if word in _FONTS), None)
    return rf"\{font}{{{plain}}}" if font else plain.replace("−", "-").replace("_", "")


def _factors(term: Term) -> list[Term]:
    """A later factor with a sign, and a scalar such as xᵀy, keep their brackets."""
    if term.kind not in ("scale", "compose"):
        return [term]
    first, second = map(_factors, term.parts)
    if term.kind == "scale" and any(factor.type != SCALAR for factor in first):
        first = [term.parts[0]]
    is_quotient = len(first) == 1 and (_divisor(first[0]) or _is_fraction(first[0]))
    if is_quotient and _is_negative(second[0]):
        return [second[0], *first, *second[1:]]
    return first + ([term.parts[1]] if _is_negative(second[0]) else second)


def _normed(term: Term) -> Term | None:
    """The vector x, if the term is ‖x‖²."""
    is_norm = term.kind == "inner" and term.parts[0] is term.parts[1]
    return term.parts[0] if is_norm and term.parts[0].shape.source == (LINE,) else None


def _is_fraction(factor: Term) -> bool:
    return bool(factor.kind == "number" and factor.label > 0 and factor.label % 1)


def _is_negative(factor: Term) -> bool:
    return bool(factor.kind == "number" and factor.label < 0)


def _divisor(factor: Term) -> Term | None:
    """The x, if the factor is 1/x for a scalar x."""
    if factor.kind == "power" and (base := _divisor(factor.parts[0])):
        return Term("power", base, label=factor.label)
    is_inverse = (factor.label, [p.type for p in factor.parts]) == (("inverse", SCALAR), [SCALAR])
    return factor.parts[0] if is_inverse else None
