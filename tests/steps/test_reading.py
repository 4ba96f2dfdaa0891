"""Formulas as people write them. Each true one has a false twin, so that it was really read."""

import pytest

from .documents import outcomes, steps_of

SEQUENCES = "let u_i, v_i : p", "let c_i : scalar"
GAUSSIAN = "let S : n x n", r"assume S \succeq 0", r"assume x \sim \mathcal{N}(0, S)"
BLOCKS = "let D : p x p", "let Y : p x n"

TRANSPOSES = [
    "^T",
    r"^\top",
    r"^{\top}",
    r"^\intercal",
    r"^\mathrm{T}",
    r"^{\mathsf{T}}",
    r"^{\rm T}",
    r"^{\text{T}}",
    r"^{\!\top}",
    r"^{\mkern-1.5mu\mathsf{T}}",
    "'",
    r"^\prime",
    "^*",
    r"^{\ast}",
]

# The left side, a right side that makes it true, one that makes it false, and `%ict` lines.
PAIRS = [
    (r"(AB)^{-1}", r"B^{-1} A^{-1}", r"A^{-1} B^{-1}"),
    (r"A^{-\top}", r"\left( A^\top \right)^{-1}", "A^{-1}"),
    (r"A^{-T} A^T x", "x", "-x"),
    (r"{A^T}^T", "A", "A^T"),
    (r"(A + B)^2", "A^2 + AB + BA + B^2", "A^2 + 2AB + B^2"),
    (r"\operatorname{tr}(AB)", r"\mathrm{Tr}\left[ BA \right]", r"\text{tr}(A) \text{tr}(B)"),
    (r"\operatorname{trace}\{A\}", r"\operatorname{tr} A^\top", r"\operatorname{tr} A^2"),
    (r"\mathrm{tr}\, x y^\top", r"y^\top x", r"x^\top x"),
    (r"\mathrm{tr}(I_n)", "n", "p"),
    (r"\|x - y\|^2", r"\lVert x \rVert_2^2 - 2 x^T y + ||y||^2", r"\|x\|^2 - \|y\|^2"),
    (r"\left\| X \right\|_F^2", r"\mathrm{tr}(X^T X)", r"2 \mathrm{tr}(X^T X)"),
    (r"\|x\|_A^2", "x^T A x", "x^T A^2 x"),
    (r"\|x\| \, \|x\|", "x^T x", r"\|x\|"),
    (r"\langle Ax, y \rangle", r"\left< x, A^T y \right>", r"\langle x, A y \rangle"),
    (r"x \cdot y", "y^T x", "2 y^T x"),
    (r"\langle A, B \rangle_F", r"\mathrm{tr}(A^T B)", r"\mathrm{tr}(A B)"),
    (r"\frac{1}{2}(x + x)", "x", r"\tfrac12 x"),
    (r"{a \over b} b", "a", "b"),
    (r"x^T x / a", r"\frac{x^T x}{a}", r"a x^T x"),
    (
        r"(X^T X + \lambda I)^{-1} X^T",
        r"X^T (X X^T + \lambda I)^{-1}",
        r"X^T (X X^T - \lambda I)^{-1}",
    ),
    (r"\bigl( I - A \bigr) \Big[ I + A \Big]", "I_n - A^2", "I_n + A^2"),
    (r"\underbrace{A x}_{\text{image}} + \boxed{\color{red} y}", "y + Ax", "2y"),
    (r"A^{1/2} A^{\frac12}", "A", "I"),
    (r"A^{-1/2} A B", "A^{1/2} B", "B A^{1/2}"),
    (r"\sqrt{a} \sqrt{a}", "a", "1"),
    (r"\exp(x^T y)", r"e^{y^T x}", r"\exp(-x^T y)"),
    (r"A \cdot 0 + 0", "0", "A"),
    (
        r"\begin{pmatrix} A & X \\ 0 & I \end{pmatrix} \begin{bmatrix} x \\ w \end{bmatrix}",
        r"\left[ \begin{array}{c} Ax + Xw \\ w \end{array} \right]",
        r"\begin{bmatrix} Ax \\ w \end{bmatrix}",
    ),
    (
        r"\begin{bmatrix} A & X \\ Y & D \end{bmatrix}^\top",
        r"\begin{bmatrix} A^\top & Y^\top \\ X^\top & D^\top \end{bmatrix}",
        r"\begin{bmatrix} A & Y^\top \\ X^\top & D \end{bmatrix}",
        *BLOCKS,
    ),
    (
        r"\begin{pmatrix} 1 & a \\ 0 & 1 \end{pmatrix}^{-1}",
        r"\begin{pmatrix} 1 & -a \\ 0 & 1 \end{pmatrix}",
        r"\begin{pmatrix} 1 & a \\ 0 & 1 \end{pmatrix}",
    ),
    (
        r"\sum_{i=1}^m (u_i + v_i)",
        r"\sum_{i=1}^m u_i + \sum_{j=1}^{m} v_j",
        r"\sum_{i=1}^m u_i",
        *SEQUENCES,
    ),
    (r"\sum_i u_i^T w", r"w^T \sum_j u_j", r"w^T \sum_j v_j", *SEQUENCES),
    (r"\frac1m \sum\limits_{i=1}^m w", "w", "m w"),
    (
        r"\sum_{i=1}^{m} u_i",
        r"u_m + \sum_{i=1}^{m-1} u_i",
        r"u_1 + \sum_{i=1}^{m-1} u_i",
        *SEQUENCES,
    ),
    (r"(I - A) \sum_{k=0}^{m-1} A^k", "I - A^m", "I - A^{m+1}"),
    (
        r"\sum_{i,j=1}^m u_i^T u_j",
        r"\Big\| \sum_{i=1}^m u_i \Big\|^2",
        r"\sum_{i=1}^m \|u_i\|^2",
        *SEQUENCES,
    ),
    (r"\mathbb{E}[x^T A x]", r"\mathrm{tr}(AS)", r"\mathrm{tr}(A)", *GAUSSIAN),
    (r"\mathrm{E}\left( (x + y)(x + y)^T \right)", "S + y y^T", "S", *GAUSSIAN),
    (r"\mathbb{E} \|x\|^2", r"\operatorname{tr} S", "n", *GAUSSIAN),
    (r"\operatorname{Cov}(Ax)", "A S A^T", "A^T S A", *GAUSSIAN),
    (r"\mathbb{E}_{x \sim N(y, I)}[x x^T]", "I + y y^T", "I"),
    (r"E[A r + y]", "A E[r] + y", "A E[r]", "let r : random n"),
    (r"\nabla_w \|y - Xw\|^2", "2 X^T (Xw - y)", "2 X^T (y - Xw)"),
    (r"\nabla_x \frac12 x^T A x", r"\frac12 (A + A^T) x", "A x"),
    (r"\frac{\partial}{\partial w} (y^T X w)", "y^T X", "-y^T X"),
    (r"\frac{\partial \, \mathrm{tr}(X^T X)}{\partial X}", "2X", "X"),
    (r"\nabla L(\beta)", r"2 X^T X \beta", r"X^T X \beta", r"assume L(w) := \|Xw\|^2"),
    (r"f(x + y)^T", "f(y + x)^T", "f(x)^T + f(y)^T", "let f : n -> p"),
    (
        r"\hat{\mathbf{x}}_{\text{new}}^T y",
        r"y^T \hat{\mathbf x}_\mathrm{new}",
        "y^T x",
        r"let \hat{\mathbf{x}}_{new} : n",
    ),
    (r"W_q^T W_k", "(W_k^T W_q)^T", "W_k^T W_q", "let W_q, W_k : n x p"),
    (r"s_x^2 w^*", "w^* s_x^2", "w^*", "let s_x^2 : scalar", "let w^* : p"),
    (
        r"\sum_{i=1}^m r^{(i)}",
        r"\sum_{j=0}^{m-1} r^{(j+1)}",
        r"\sum_{j=0}^{m-1} r^{(j)}",
        "let r^{(i)} : n",
    ),
    (r"1_n^T 1_n", "n", "1"),
    (r"(AB)ᵀ x − λ x".replace("ᵀ", "^⊤"), r"B^⊤ A^⊤ x - \lambda x", r"B^⊤ A^⊤ x"),
]


@pytest.mark.parametrize("mark", TRANSPOSES)
def test_transposes(mark):
    assert outcomes(f"(AB){mark} = B{mark} A{mark}") == "proved"
    assert outcomes(f"(AB){mark} = A{mark} B{mark}") == "fails"


@pytest.mark.parametrize("row", PAIRS, ids=[row[0] for row in PAIRS])
def test_true_and_false(row):
    left, true, false, *lines = row
    [proved], [failed] = (steps_of(f"{left} = {right}", *lines) for right in (true, false))
    assert proved.outcome == "proved", proved.message
    assert failed.outcome == "fails", failed.message
    assert failed.counterexample


@pytest.mark.parametrize(
    ("true", "false"),
    [
        (r"x^T A^T A x \ge 0", r"x^T A x \geq 0"),
        (r"2 x^T y \le \|x\|^2 + \|y\|^2", r"4 x^T y \leq \|x\|^2 + \|y\|^2"),
        (r"X^T X \succeq 0", r"X^T X \preceq I"),
        (r"I + A A^T \succ 0", r"A A^T \succ 0"),
        (r"a^2 + 1 > 0", r"a^2 > 1"),
    ],
)
def test_inequalities(true, false):
    assert (outcomes(true), outcomes(false)) == ("proved", "fails")


@pytest.mark.parametrize(
    ("display", "named"),
    [
        (r"Q x = x Q", "`Q`"),
        (r"x_1 + x_2 = x^T y", "`x_{1}`"),
        (r"\mathbf{x}^T y = y^T x", r"\mathbf{x}"),
        (r"1/2a = \frac{1}{2a}", "how far `/`"),
        (r"\log a b = \log(ab)", r"how far `\log`"),
        (r"A \otimes B = B \otimes A", r"\otimes"),
        (r"\int x \, dx = y", r"\int"),
        (r"\|A\|^2 = \mathrm{tr}(A^T A)", "Frobenius"),
        (r"\|x\|_1 = x^T x", "subscript"),
        (r"A + \lambda = \lambda + A", "multiple of I"),
        (r"\|w - w^*\|^2 = \|w^* - w\|^2", "w^{*}"),
        (r"A - A' = 0", "may be a symbol"),
        (r"A^\dagger A = I", "pseudo-inverse"),
        (r"(AB)^\dagger = B^\dagger A^\dagger", "pseudo-inverse"),
        ("A * B = AB", "another product"),
        (r"\|w\|_p^2 = w^T w", "subscript"),
        (r"A^T A \ge A", "entry by entry"),
        (r"x \ge 0", "square matrices"),
        (r"\frac13 = 0.33", "rounded"),
        (r"\mathbb{E}[x] = x", "declared random"),
        (r"\nabla_w a = w", "does not show how it varies"),
        (r"a(x) = 2 a x", "may be a function"),
        (r"[x \; y]^T z = [x \; y]^T z", "row of blocks"),
        (r"{AB}^T = B^T A^T", "what the script"),
        (r"x \overset{d}{=} -x", "no plain equation"),
        (r"(x + y = y + x", "not complete"),
        (r"\mathrm{tr}(I) = n", "size of an `I`"),
        (r"\sum_{k=0}^\infty A^k = (I - A)^{-1}", "limits"),
        (r"\sum_{i=1}^m u_i + v_i = \sum_{i=1}^m (u_i + v_i)", "takes in"),
        (r"A^T = \sum_{i=1}^T A", "transpose or a power"),
    ],
)
def test_what_is_unclear_is_not_accused(display, named):
    [step] = steps_of(display, *SEQUENCES)
    assert step.outcome == "unread", step.message
    assert named in step.message


@pytest.mark.parametrize(
    "display",
    [
        "X X = X",
        "X + X^T = X",
        "x y = y x",
        "x^T x = x x^T",
        "X^{-1} y = w",
        r"\mathrm{tr}(X) = a",
        "X = I",
    ],
)
def test_wrong_shapes_fail(display):
    [step] = steps_of(display)
    assert (step.outcome, step.counterexample) == ("fails", None)
    assert "n × " in step.message


def test_every_missing_symbol_is_named():
    [step] = steps_of(r"P \hat\theta_0 + x = \mathrm{tr}(Q) P^T")
    assert step.missing == ["P", r"\hat{\theta}_{0}", "Q"]
