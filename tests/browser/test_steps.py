"""The page of `ictheory steps`."""

import pytest
from playwright.sync_api import expect

from ictheory.steps import check_steps

from .test_layout import CUT_OFF, PHONE

PAPER = r"""%ict let X : n x p
%ict let y : n
%ict let A, B : n x n
%ict let \lambda : scalar
%ict assume \lambda > 0
\begin{align}
  H &:= X (X^\top X + \lambda I)^{-1} X^\top \label{<b>hat</b>} \\
  H y &= X X^\top (X X^\top + \lambda I)^{-1} y \\[2pt]
  (A B)^\top &= A^\top B^\top \\
  A y &\approx y
\end{align}
\begin{equation}\begin{split}
  (A + B) y &= A y + B y \\ &\overset{\eqref{a_b}}{=} B y + A y \\
  A^\top y &= A y
\end{split}\end{equation}
%ict skip
\[ A = B \]
%ict given
\[ B^\top = B \]
\[ A y = \nosuch y \text{<img src=x>} \]
"""


@pytest.fixture(scope="module")
def report(browser, tmp_path_factory):
    (paper := tmp_path_factory.mktemp("steps") / "paper.tex").write_text(PAPER)
    return check_steps(paper).write(paper.with_name("report"))


def test_the_first_problem_is_on_the_first_screen_with_its_mathematics(report, visit):
    first = visit(report, scripts=False).locator(".step").first
    expect(first.locator("h3")).to_be_in_viewport()
    expect(first.locator("h3")).to_contain_text("paper.tex:9")
    expect(first.locator("dt")).to_contain_text(["Read as", "Counterexample", "Near miss"])
    expect(first.locator(".values mtable")).to_have_count(4)


def test_each_row_has_the_marks_of_its_own_steps_and_no_others(report, visit):
    page = visit(report)
    rows = page.locator(".row").all()
    assert [" ".join(row.locator(".badge").all_text_contents()).split() for row in rows] == [
        ["defined"],
        ["✓", "proved"],
        ["✗", "fails"],
        [],
        ["✓", "proved", "✓", "proved"],
        ["✗", "fails"],
        [],
        ["assumed"],
        ["–", "unread"],
    ]
    expect(page.locator(".display")).to_contain_text(
        ["Not checked", "fails", "skipped: not checked", "given: assumed, not checked", "unread"]
    )


def test_a_mark_leads_to_how_its_step_was_read(report, visit):
    page = visit(report, scripts=False)
    page.locator(".row .proved").first.click()
    expect(step := page.locator(".step:target")).to_be_in_viewport()
    expect(step.locator("dt")).to_contain_text(["Read as", "Taken as invertible"])


def test_what_cannot_be_typeset_is_shown_as_source_and_stays_text(report, visit):
    page = visit(report)
    expect(page.locator(".row code")).to_have_text([r"A y = \nosuch y \text{<img src=x>}"])
    expect(page.locator(".id")).to_have_text("<b>hat</b>")
    expect(page.locator("img")).to_have_count(0)


def test_nothing_is_off_a_phones_screen(report, visit):
    assert visit(report, size=PHONE).evaluate(CUT_OFF) == []
