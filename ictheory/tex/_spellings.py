"""The many ways to write one thing."""

import string
import unicodedata
from contextlib import suppress

from pylatexenc.latex2text import LatexNodes2Text


def _all(words: str) -> set[str]:
    return set(words.split())


def _each(value: str, commands: str) -> dict[str, str]:
    return dict.fromkeys(commands.split(), value)


def _table(**rows: dict[str, str]) -> dict[str, tuple[str, str]]:
    return {text: (kind, value) for kind, row in rows.items() for text, value in row.items()}


def _as_written(commands: str) -> dict[str, str]:
    return {text: text for text in commands.split()}


_GREEK = """alpha beta gamma delta epsilon varepsilon zeta eta theta vartheta iota kappa lambda
mu nu xi pi varpi rho varrho sigma varsigma tau upsilon phi varphi chi psi omega
Gamma Delta Theta Lambda Xi Pi Sigma Upsilon Phi Psi Omega ell"""
_NAMED = "exp log ln det sin cos tanh Tr tr trace min max inf sup lim arg dim ker"

SIGNS = _table(
    LETTER={rf"\{name}": LatexNodes2Text().latex_to_text(rf"\{name}") for name in _GREEK.split()}
    | {r"\epsilon": "ϵ", r"\varepsilon": "ε", r"\phi": "ϕ", r"\varphi": "φ"},
    WORD={rf"\{name}": name for name in _NAMED.split()}
    | _each("∑", r"\sum ∑")
    | _each("∇", r"\nabla ∇")
    | _each("∂", r"\partial ∂"),
    SIGN=_each("+", "+") | _each("-", "- −"),
    TIMES=_each("·", r"\cdot · ⋅ * \ast") | _each("×", r"\times ×"),
    SLASH=_each("/", r"/ \div ÷"),
    RELATION=_each("=", "=")
    | _each(":=", r"\coloneqq \coloneq \triangleq \defeq \doteq ≔ ≜")
    | _each("=:", r"\eqqcolon \eqcolon")
    | _each("≡", r"\equiv ≡")
    | _each("≤", r"\le \leq \leqslant \leqq ≤ ⩽")
    | _each("≥", r"\ge \geq \geqslant \geqq ≥ ⩾")
    | _each("⪯", r"\preceq \preccurlyeq ⪯ ≼")
    | _each("⪰", r"\succeq \succcurlyeq ⪰ ≽")
    | _each("<", r"< \lt")
    | _each(">", r"> \gt")
    | _each("≺", r"\prec ≺")
    | _each("≻", r"\succ ≻")
    | _each("≠", r"\ne \neq ≠")
    | _each("∼", r"\sim ∼")
    | _each("∈", r"\in ∈")
    | _each("→", r"\to \rightarrow \longrightarrow →")
    | _each("↦", r"\mapsto ↦")
    | _as_written(r"\approx ≈ \simeq \cong \propto \asymp \lesssim \gtrsim \ll \gg \perp \notin")
    | _as_written(r"\subset \subseteq \supset \supseteq \leftarrow \gets"),
    ARROW=_each("⇒", r"\Rightarrow \Longrightarrow \implies \therefore ⇒ ⟹")
    | _each("⇔", r"\Leftrightarrow \Longleftrightarrow \iff ⇔ ⟺"),
    OPEN=_each("(", r"( \lparen") | _each("[", r"[ \lbrack") | _each("{", r"\{ \lbrace"),
    CLOSE=_each(")", r") \rparen") | _each("]", r"] \rbrack") | _each("}", r"\} \rbrace"),
    LANGLE=_each("⟨", r"\langle ⟨"),
    RANGLE=_each("⟩", r"\rangle ⟩"),
    BAR=_each("|", r"| \vert") | _each("‖", r"\| \Vert ‖"),
    LBAR=_each("|", r"\lvert") | _each("‖", r"\lVert"),
    RBAR=_each("|", r"\rvert") | _each("‖", r"\rVert"),
    COMMA=_each(",", ", ;"),
    GAP=_each(" ", r"\quad \qquad"),
    AMP=_each("&", "&"),
    ROW=_each("\n", r"\\ \cr"),
    OTHER=_each("⊤", r"\top \intercal ⊤")
    | _each("†", r"\dagger \dag †")
    | _each("⋆", r"\star ⋆")
    | _each("′", r"\prime")
    | _each("|", r"\mid")
    | _each(":", r"\colon")
    | _each("∀", r"\forall ∀")
    | _each("∃", r"\exists ∃")
    | _each("∞", r"\infty ∞")
    | _each("…", r"\dots \ldots \cdots \dotsc \dotsb \vdots \ddots …"),
)

UNSEEN = {" ", "\\ ", "~", "\\\n"} | _all(
    r"""\, \; \: \! \> \thinspace \medspace \thickspace \negthinspace \enspace \displaystyle
    \textstyle \scriptstyle \limits \nolimits \allowbreak \allowdisplaybreaks \displaybreak
    \relax \hfill \strut \mathstrut \nobreak \small \footnotesize \normalsize \hline \qed"""
)
UNSEEN_WITH_ARGUMENT = _all(
    r"""\phantom \hphantom \vphantom \hspace \vspace \mspace \color \textcolor \intertext
    \shortintertext \footnote"""
)
KERNS = _all(r"\kern \mkern \hskip \mskip")
WRAPPERS = _all(
    r"""\boxed \smash \mathop \mathrel \mathbin \mathord \mathopen \mathclose \mathinner
    \mathclap \mathllap \mathrlap \lefteqn \MoveEqLeft \shoveleft \shoveright \mathnormal
   """
)
SIZES = {r"\left": "L", r"\right": "R", r"\mleft": "L", r"\mright": "R", r"\middle": ""} | {
    rf"\{size}{end}": end.upper().strip("M")
    for size in ("big", "Big", "bigg", "Bigg")
    for end in ("", "l", "r", "m")
}
UPRIGHT = _all(r"\mathrm \operatorname \mathsf \mathit \mathtt")
TEXT = _all(r"\text \textrm \textup \textnormal \textsf \textit \textsc \texttt \mbox \hbox")
REFERENCES = _all(r"\ref \eqref \cref \Cref \autoref \cite")
FONTS = (
    _each("BOLD", r"\mathbf \boldsymbol \bm \pmb \textbf \mathbold \symbf")
    | _each("DOUBLE-STRUCK", r"\mathbb \mathbbm \mathds")
    | _each("SCRIPT", r"\mathcal \mathscr")
    | _each("FRAKTUR", r"\mathfrak")
)
SWITCHES = {r"\bf": r"\mathbf", r"\rm": r"\mathrm", r"\sf": r"\mathsf", r"\cal": r"\mathcal"}
ACCENTS = (
    _each("\u0302", r"\hat \widehat")
    | _each("\u0303", r"\tilde \widetilde")
    | _each("\u0304", r"\bar \overline")
    | {r"\dot": "\u0307", r"\ddot": "\u0308", r"\check": "\u030c", r"\vec": "\u20d7"}
    | {r"\underline": "\u0332"}
)
CONNECTIVES = _all("and or if for when where with since as by so then hence thus s.t. i.e.")
"""These are prose, though they stand alone as the name of an operator does."""
FRACTIONS = _all(r"\frac \dfrac \tfrac \cfrac \nicefrac \sfrac")
LAYOUTS = _all(r"split aligned alignedat gathered multlined align alignat gather equation")


def in_font(letter: str, font: str) -> str:
    """Unicode's own letter for it. ℝ and a few others stand outside the mathematical block."""
    base, accents = letter[0], letter[1:]
    name = unicodedata.name(base, "").replace("LATIN ", "").replace("GREEK ", "")
    name = name.replace("LETTER ", "").replace("LUNATE ", "")
    for candidate in (f"MATHEMATICAL {font} {name}", f"{font} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(candidate) + accents
    return letter


def is_letter(text: str) -> bool:
    return len(text) == 1 and text.isalpha()


def is_digit(text: str) -> bool:
    return len(text) == 1 and text in string.digits
