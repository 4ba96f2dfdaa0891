"""What is a step, what it may use, and what is said when it is not proved."""

import pytest

from ictheory.proof import text
from ictheory.tex.document import BadSource

from .documents import DECLARED, checked, outcomes, steps_of

SYMMETRIC = r"assume A^\top = A"


def found(source):
    return [(step.line, step.outcome) for step in checked(source).steps]


def test_a_definition_is_no_step():
    source = r"""%ict let X : n x p
%ict let y, e : n
%ict let \lambda : scalar
%ict assume \lambda > 0
\begin{align}
  H &:= X (X^\top X + \lambda I)^{-1} X^\top \\
  H y &= X X^\top (X X^\top + \lambda I)^{-1} y
\end{align}
\[ r = y - H y
   = (I - H) y . \]"""
    assert found(source) == [(7, "proved"), (10, "proved")]
    step = checked(source).steps[0]
    assert text(step.reading) == "H y = X Xᵀ (X Xᵀ + λ I)⁻¹ y"
    assert [*map(text, step.inverses)] == ["Xᵀ X + λ I", "X Xᵀ + λ I"]


@pytest.mark.parametrize(
    ("display", "expected"),
    [
        (r"x + x &= 2x \\ &= x + x,", "proved proved"),
        (r"(A + B) x \\ = Ax + Bx .", "proved"),
        (r"(A + B) x &= Ax \\ &\quad + Bx", "proved"),
        (r"(A + B) x = {}& Ax + \\ & Bx \\ = {}& Bx + Ax", "proved proved"),
        (r"(A + B) x &= Ax + \\ &+ Bx = \\ &= Bx + Ax", "proved proved"),
        (r"A (x + y) &= A \left( x \right. \\ &\quad \left. + y \right)", "proved"),
        (r"A B x &= A \cdot \\ & B x", "proved"),
        (r"A B x &= A \\ &\quad \times B x", "proved"),
        (r"x + x &= 2x \\ -x - x &= -2x", "proved proved"),
        (r"x + x &=& 2x \\ &=& x + x", "proved proved"),
        (r"\begin{split} x + x &= 2x \\ &= 3x \end{split}", "proved fails"),
        (r"x + x = 2x, \quad y + y = 3y", "proved fails"),
        (r"x + x = 2x \quad \text{and} \quad y + y = 2y.", "proved proved"),
        (r"x + x &= 2x & w + w &= 2w \\ &= x + x & &= w + w", "proved proved proved proved"),
        (r"x + x &= 2x && \text{(by linearity)} \\ &= 3x && \text{by Lemma 2}", "proved fails"),
        (r"x + x &= 2x \qquad (\text{obviously}) \\ &= x + x", "proved proved"),
        (r"x + x &= 2x \\ \intertext{and so} &= x + x", "proved proved"),
        (r"x + x \overset{(a)}{=} 2x \stackrel{\text{lin.}}{=} x + x", "proved proved"),
        (r"x + x = 2x \approx y", "proved"),
        (r"x + x = 2x \quad \forall x \in \mathbb{R}^n", "proved"),
        (r"x + x = 3x \quad \text{for all } x", "fails"),
        (r"a x + a x = 2 a x, \quad i = 1, \dots, m", "proved"),
        (r"a^2 + a \ge 0 \quad \text{if } a \ge 0", "proved"),
        (r"a^2 + a \ge 0, \quad a > 0", "proved"),
        (r"A^T x = A x \quad \text{since $A$ is symmetric}", "undecided"),
        (r"A^T x = A x \quad \text{for symmetric } A", "undecided"),
        (r"G w = X^T X w, \quad \text{where } G = X^T X", "proved"),
        (r"m &= G^{-1} w \\ G &= X^T X \\ G m &= w", "proved"),
        (r"X^T X =: G \\ G^T = G", "proved"),
        (r"G \triangleq X^T X \\ G \overset{\text{def}}{=} X X^T \\ G x = X X^T x", "proved"),
        (r"x + x = (2x \\ &= x + x", "unread unread"),
    ],
)
def test_layouts(display, expected):
    assert outcomes(display) == expected


def test_a_display_may_continue_the_one_above():
    assert found(DECLARED + "\\[ x + x = 2x \\] which is \\[ = 3x \\]") == [
        (7, "proved"),
        (7, "fails"),
    ]


def test_a_comment_holds_from_where_it_stands():
    display = "\\[ A^T x = A x \\]\n"
    steps = checked(f"{DECLARED}{display}%ict {SYMMETRIC}\n{display}").steps
    assert [step.outcome for step in steps] == ["fails", "proved"]
    assert [text(a.statement) for a in steps[1].theorem.assumptions] == ["Aᵀ = A"]


def test_skip_and_given():
    source = (
        "%ict skip\n\\[ A = B \\]\n\\[ A x = B x \\]\n%ict given\n\\[ A = B \\]\n\\[ A x = B x \\]"
    )
    assert found(DECLARED + source) == [(9, "fails"), (12, "proved")]
    source = "%ict given eq:same\n%ict skip 9\n\\[ x = y \\]\n"
    source += "\\[ A = B \\label{eq:same} \\]\n\\[ A x = B x \\]"
    assert found(DECLARED + source) == [(11, "proved")]


def test_a_step_that_fails_is_not_used():
    assert found(DECLARED + "\\[ AB = BA \\]\n\\[ ABA = BAA \\]") == [(7, "fails"), (8, "fails")]


def test_nothing_is_proved_from_assumptions_that_cannot_be_met():
    [step] = steps_of("a x = 0", "assume a > 0", "assume a < 0")
    assert step.outcome == "undecided"
    assert outcomes("(A - A)^{-1} (A - A) = I") == "undecided"


def test_the_source_declares():
    source = r"""Let $X \in \mathbb{R}^{n \times p}$, $y, e \in \mathbb R^n$,
    $c \in \mathbb{R}$, and $G \in \mathbb{R}^{p \times p}$.
    \[ G = c X^T X \] \[ G^T = G \] \[ X^T y = y^T X \]"""
    assert [outcome for _, outcome in found(source)] == ["proved", "fails"]


COLUMN = r"X^T (y - X\beta) &= 0 \\ X^T X \beta &= X^T y \\ \beta &= (X^T X)^{-1} X^T y"


def test_a_column_of_equations():
    assert outcomes(COLUMN, r"assume X^T (y - X\beta) = 0") == "proved proved proved"
    slipped = COLUMN.replace("&= X^T y", "&= -X^T y")
    assert outcomes(slipped, r"assume X^T (y - X\beta) = 0") == "proved fails proved"


def test_a_column_that_starts_from_what_was_not_assumed_is_not_accused():
    steps = steps_of(COLUMN)
    assert [step.outcome for step in steps] == ["undecided"] * 3
    assert outcomes(COLUMN, steps[0].offer) == "proved proved proved"
    assert outcomes(COLUMN.replace("^{-1}", "")) == "undecided undecided fails"


def test_an_arrow_leads_on_as_a_row_does():
    assert outcomes(r"A = B \implies CA = CB") == "undecided undecided"
    assert outcomes(r"A = B \quad \Rightarrow \quad CA = BC") == "undecided fails"
    assert outcomes(r"A = B \iff CA = CB") == "undecided undecided"


def test_a_later_display_may_rest_on_a_column():
    source = "\\[ A = A^T \\implies AA = A^T A \\]\n\\[ AAA = A^T AA \\]"
    assert [outcome for _, outcome in found(DECLARED + source)] == ["undecided"] * 3


@pytest.mark.parametrize("mark", ["^*", "'"])
def test_a_transpose_on_the_left_defines_nothing(mark):
    assert outcomes("A^T x = A x", f"assume A{mark} = A") == "proved"


def test_what_the_text_gives_is_not_accused():
    assert outcomes(r"y = X\beta + z", prose="Consider the model") == "undecided"
    assert outcomes(r"y = X\beta + z", prose="Let us see. If so, then we get") == "fails"
    [step] = steps_of("A^T x = A x", prose="Suppose that $A = A^T$. Then")
    assert (step.outcome, step.offer) == ("undecided", "assume A = A^{T}")
    assert outcomes("A B x = B A x", prose="Suppose that $A = A^T$. Then") == "fails"
    assert outcomes(r"u_{k+1} = u_k - a w", "let u_k : p") == "undecided"
    assert outcomes(r"\sum_i u_i u_i^T = X^T X", "let u_i : p") == "undecided"
    assert outcomes(r"\sum_{i=1}^n u_i u_i^T = X^T X", "let u_i : p") == "undecided"


def test_recursions():
    lines = "let u_k : n", "assume u_{k+1} = A u_k"
    assert outcomes("u_{k+2} = A^2 u_k", *lines) == "proved"
    assert outcomes("u_k = A u_{k-1}", *lines) == "proved"
    assert outcomes("u_k = A^k u_0", *lines) == "proved"
    assert outcomes("u_k = A^{k+1} u_0", *lines) == "fails"
    assert outcomes(r"u_{k+1} &:= A u_k \\ u_2 &= A^2 u_0", lines[0]) == "proved"


def test_a_defined_symbol_varies_and_is_random():
    assert outcomes(r"r &:= y - Xw \\ \nabla_w \|r\|^2 &= -2 X^T r") == "proved"
    noise = r"assume z \sim N(0, I)"
    assert outcomes(r"E[y] = X\beta", r"assume y = X\beta + z", noise) == "proved"
    assert outcomes(r"E[y z^T] = 0", noise, r"assume y = X\beta + z") == "fails"


@pytest.mark.parametrize(
    ("display", "suggestion"),
    [
        ("(AB)^T = A^T B^T", "(A B)ᵀ = Bᵀ Aᵀ"),
        ("x^T A y = y^T A x", "xᵀ A y = yᵀ Aᵀ x"),
        (r"\|x - y\|^2 = x^T x + 2 x^T y + y^T y", "‖x − y‖² = xᵀ x − 2 xᵀ y + yᵀ y"),
        (r"\nabla_w \|Xw\|^2 = X^T X w", "∇_{w}(‖X w‖²) = 2 Xᵀ X w"),
        (r"\nabla_w (y^T X w) = X y", "∇_{w}(yᵀ X w) = Xᵀ y"),
        (r"x^T x \le 0", "0 ≤ xᵀ x"),
        ("A B = A + C", None),
    ],
)
def test_near_misses(display, suggestion):
    [step] = steps_of(display)
    assert (step.outcome, str(step.suggestion)) == ("fails", str(suggestion))


@pytest.mark.parametrize(
    ("display", "offer"),
    [
        ("x^T A y = y^T A x", SYMMETRIC),
        (r"x^T A x \ge 0", r"assume A \succeq 0"),
        (r"a \|x\|^2 \ge 0", r"assume a \ge 0"),
        ("(A + B)^2 = A^2 + 2AB + B^2", "assume A B = B A"),
        (r"\|Xw\|^2 = \|w\|^2", r"assume X^\top X = I"),
    ],
)
def test_one_plain_fact_is_offered(display, offer):
    [step] = steps_of(display)
    assert (step.outcome, step.offer) == ("fails", offer)
    assert f"%ict {offer}" in step.message
    assert outcomes(display, offer) == "proved"


def test_one_wrong_side_is_one_slip():
    first, second = steps_of(r"(AB)^T &= A^T B^T \\ &= B^T A^T")
    assert (first.same_slip_as, second.same_slip_as) == (None, first.line)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("let X", "let X : n x p"),
        ("let X : n x p x q", "no shape"),
        ("let X : n - 1", "no size"),
        ("let Z : A", "cannot be a size"),
        ("let n : p x p", "is a size"),
        ("let a b : n", "commas"),
        ("asume A = B", "none of let, assume"),
        ("assume A is symmetric", "Give a relation"),
        ("assume Q^T = Q", "`Q` is not declared"),
        ("assume X = X^T", "n × p"),
        ("assume n = p", "one of them"),
        (r"let u_1, \dots, u_m : n", "let u_i"),
        ("skip eq:none", "does not name one display"),
    ],
)
def test_a_bad_comment_is_refused_with_its_line(line, message):
    with pytest.raises(BadSource, match=r"paper\.tex:7: ") as fault:
        steps_of("x = x", line)
    assert message in str(fault.value)


RANDOM = "let r, s : random scalar"
SEQUENCE = "let u_i : n"


@pytest.mark.parametrize(
    ("display", "lines", "expected"),
    [
        (r"x + x = 2x, \quad \text{so that} \quad x = 2x", [], "proved fails"),
        (r"x + x = 2x \quad \text{while} \quad x = 2x", [], "proved fails"),
        (r"a - a = 0 \quad \text{and} \quad a > b", [], "proved fails"),
        (r"x + x &= 2x && \text{(since $a>0$)} \\ &\quad - y", [], "undecided"),
        (r"\begin{cases} x + x = 2x \\ y + y = 3y \end{cases}", [], "proved fails"),
        (
            r"\left\{ \begin{aligned} x + x &= 2x \\ y &= 3y \end{aligned} \right.",
            [],
            "proved fails",
        ),
        ("u_1^T u_1 = 0", [SEQUENCE, r"assume u_i^T u_j = 0, \quad i \neq j"], "fails"),
        ("u_2^T u_2 = 1", [SEQUENCE, r"assume u_i^T u_i = 1, i = 1, \dots, m"], "proved"),
        (r"y^T A y \ge 0", [r"assume x^T A x \ge 0 \quad \forall x"], "proved"),
        (r"a^2 \le a, \quad 0 \le a \le 1", [], "proved"),
        (r"a^2 \le a \quad \forall a \in [0, 1]", [], "undecided"),
        (r"A x = 0 \quad \text{for all } x \in \ker A", [], "undecided"),
        (r"\underbrace{x^T y}_{=0} + a = a", [], "undecided"),
        (r"\min_x\ & x^T x \\ \text{subject to} \quad & A x = y", [], "undecided"),
        (r"E(r - E r)^2 = 0", [RANDOM], "unread"),
        (r"E[(r - E[r])^2] = E[r^2] - E[r]^2", [RANDOM], "proved"),
        (r"\mathrm{tr}(A^T A)^{-1} = \mathrm{tr}(A^{-1} A^{-T})", [], "unread"),
        ("E[r s] = E[r] E[s]", [RANDOM], "unread"),
        ("E[r s] = E[r] E[s]", [RANDOM, r"assume r \perp s"], "proved"),
        ("A^T x = A x", [SYMMETRIC, "let A : n x n"], "fails"),
        (r"\operatorname{rank}(X) = p", [], "unread"),
        ("(1 - a)^T = 1 - a", [], "unread"),
        ("(a^2)' = 2a", [], "unread"),
        (r"\sum_{k=1}^m P_{k|k-1} = m P_{k|k-1}", ["let P_{k|k-1} : n x n"], "unread"),
        ("P_t^T = P_t", ["let P_s, P_t : n x n", "assume P_s^T = P_s"], "fails"),
        ("Y_s Y_s^T = Y_s Y_s^T + 0 I_m", ["let Y_s : m x p", "let Y_t : n x p"], "proved"),
        (
            "S_t - S_b = S_w",
            ["let S_t : n x n", "let S_b, S_w : n x n", "assume S_t = S_b + S_w"],
            "proved",
        ),
        ("u_i - u_j = -(u_j - u_i)", ["let u_i, u_j : n"], "proved"),
        (r"(A + B) x = A x \\ + B x = B x + A x", [], "proved proved"),
        (r"&(A - B) x = A x \\ &- B x = -B x + A x", [], "undecided undecided"),
        (r"x + x = 2x \qquad (3)", [], "proved"),
        (r"a^2 + a > 0 \qquad (a > 0)", [], "proved"),
        (r"A &:= B C \\ (B C)^T &= B C", [SYMMETRIC], "proved"),
        (r"x^T x \triangleq q \\ q \ge 0", [], "proved"),
        (r"g = a \quad \text{if } a > 0", [], "unread"),
        ("w = w - a X^T (X w - y)", [], "undecided"),
        (r"A x = 0 \implies x = 0", ["given"], "unread unread"),
        (r"a b > 0", ["assume a, b > 0"], "proved"),
        (r"a^2 \le a", [r"assume $a \in [0, 1)$"], "proved"),
        (r"x^T x > 0", [r"assume x \neq 0"], "proved"),
        (r"P^+ &= A B \\ \hat\sigma^2 &= x^T x \\ \hat\sigma^2 P^+ &= \|x\|^2 A B", [], "proved"),
        (r"\frac1N \sum_{i=1}^N x = 2x", [], "fails"),
        (r"x + y - y = x + \cancel{y}", [], "unread"),
    ],
)
def test_nothing_beside_a_formula_is_lost(display, lines, expected):
    assert outcomes(display, *lines) == expected


def test_a_part_of_a_range_is_not_taken_for_the_whole():
    with pytest.raises(BadSource, match="Write its bounds"):
        steps_of("u_1 = 0", SEQUENCE, r"assume u_i = 0, \quad i = 3, \dots, m")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (r"Recall that $A^T A = I$. So \[ \|Ax\|^2 = \|x\|^2 \]", ["undecided"]),
        (r"Now \[ A^T x = A x, \] where we used $A = A^T$.", ["undecided"]),
        (r"Now \[ A^T x = A x. \] Suppose that $A = A^T$.", ["fails"]),
        (r"Now \[ G^T = G, \] where $G = X^T X$.", ["proved"]),
        (r"Take $c = 1$. Then \[ c x = x \]", ["unread"]),
        (r"\begin{multline} (A - B) x = A x \\ - B x = -B x + A x \end{multline}", ["proved"] * 2),
        (r"Let $G \in \mathbb{R}^{n \times n}$. Hence \[ G = B B^T \]", ["fails"]),
        (
            r"\[ G = (X X^T)^{-1} \] \[ G X X^T = I \] \[ X (X^T X)^{-1} X^T = I \]",
            ["proved", "undecided"],
        ),
        (r"Let $G = X^T X$. Then \[ G = 2 X^T X \]", ["fails"]),
        (r"Let $G = X^T X$. Then \[ G = X^T X \] \[ G^T = G \]", ["proved"]),
        (r"\[ (A + B) x = A x \] \[ \qquad + B x \]", ["unread"]),
        (
            r"\[ \nabla_w \|y - Xw\|^2 = 2 X^T (Xw - y) = 0 \] So \[ w = (X^T X)^{-1} X^T y \]",
            ["proved", "undecided", "undecided"],
        ),
    ],
)
def test_across_displays(source, expected):
    assert [outcome for _, outcome in found(DECLARED + source)] == expected


def test_a_recursion_with_roots_ends():
    """Exact values of the power iteration soon have roots of very long numbers."""
    lines = "let v_k : n", r"assume v_{k+1} = \frac{A v_k}{\|A v_k\|}"
    assert outcomes(r"v_{k+1}^T v_k = 1", *lines) in ("fails", "undecided")


def test_a_counterexample_shows_the_values_that_it_rests_on_and_no_others():
    [step] = steps_of(r"\nabla f(x) = x", "let f : n -> scalar")
    formula = next(value for term, value, _ in step.counterexample.values if str(term) == "f")
    assert formula.free
    assert formula.free <= {term for term, *_ in step.counterexample.values}
    *_, step = checked(DECLARED + r"\[ G = (A + \lambda I)^{-1} \] \[ A x = x \]").steps
    assert {str(term) for term, *_ in step.counterexample.values} == {"A", "x"}
