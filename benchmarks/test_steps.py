"""Checking a paper from its LaTeX, report included."""

import re

import pytest

from ictheory.steps import check_steps

from .test_proofs import forget_proofs

pytestmark = pytest.mark.cpu_only

# Twenty steps, of which two fail. Each copy has symbols of its own, so nothing is remembered.
SECTION = r"""
%ict let X : n x p
%ict let A, B : n x n
%ict let y, z : n
%ict let w : p
%ict let \lambda : scalar
%ict assume \lambda > 0, A \succ 0
%ict assume z \sim N(0, A)
\begin{align}
  L &:= \|y - X w\|^2 + \lambda \|w\|^2 \\
  &= (y - X w)^T (y - X w) + \lambda w^T w \\
  &= y^T y - 2 y^T X w + w^T (X^T X + \lambda I) w \\
  &\ge 0 \\
  \nabla_{w} L &= -2 X^T (y - X w) + 2 \lambda w \\
  &= 2 (X^T X + \lambda I) w - 2 X^T y
\end{align}
\begin{align}
  H &:= X (X^T X + \lambda I)^{-1} X^T \\
  &= X X^T (X X^T + \lambda I)^{-1} \\
  &= I - \lambda (X X^T + \lambda I)^{-1} \\
  H^T &= H \\
  \operatorname{tr} H &= \operatorname{tr}[(X^T X + \lambda I)^{-1} X^T X] \\
  H &\preceq I
\end{align}
\begin{align}
  (A + y y^T)^{-1} &= A^{-1} - \frac{A^{-1} y y^T A^{-1}}{1 + y^T A^{-1} y} \\
  (A B)^T &= B^T A^T = B^T A \\
  \mathbb{E}[z^T B z] &= \operatorname{tr}(B \, \mathbb{E}[z z^T]) = \operatorname{tr}(B A) \\
  \begin{bmatrix} A & X \\ X^T & 0 \end{bmatrix} \begin{bmatrix} y \\ w \end{bmatrix}
  &= \begin{bmatrix} A y + X w \\ X^T y \end{bmatrix}
\end{align}
\[ (A + B)^2 = A^2 + A B + B A + B^2 \]
\[ y^T B y = \tfrac12 y^T (B + B^T) y \]
\[ (A B)^{-1} = A^{-1} B^{-1} \]
\[ \|y - X w\|^2 = y^T y + 2 y^T X w + \|X w\|^2 \]
"""


def paper(steps):
    section = re.sub(r"(?<![\\\w])([ABHLXwyz]|\\lambda)\b", r"\g<0>_{@}", SECTION)
    return "".join(section.replace("@", str(k)) for k in range(steps // 20))


@pytest.mark.parametrize("count", [20, pytest.param(200, marks=pytest.mark.for_targets)])
def test_steps(measure, tmp_path, count):
    """Checking {count} steps from their LaTeX, with the report"""
    (file := tmp_path / "paper.tex").write_text(paper(count), "utf-8")

    def check():
        forget_proofs()
        (found := check_steps(file)).write(tmp_path / "report")
        return found

    outcomes = [step.outcome for step in measure(check).steps]
    assert (outcomes.count("proved"), outcomes.count("fails")) == (0.9 * count, 0.1 * count)
