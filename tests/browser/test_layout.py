"""Narrow screens, dark mode, the font and the graph's labels."""

import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ictheory.report import write_report

from ..report import sample_report as sample

PHONE = {"width": 390, "height": 664}
"""What a phone's browser leaves of a screen 844 px high."""

CUT_OFF = """() => {
  for (const details of document.querySelectorAll("details")) details.open = true;
  const boxes = document.querySelectorAll("html, .formula, .values, .scroll:has(table), pre");
  const cut = [...boxes].filter((box) => box.scrollWidth > box.clientWidth + 1);
  return cut.map((box) => box.textContent.slice(-80));
}"""


def test_a_phones_first_screen_has_every_main_verdict(release, visit):
    folder, record = release
    page = visit(folder / "index.html", size=PHONE)
    mains = [claim for claim in record["claims"] if claim["main"]]
    for claim, card in zip(mains, page.locator(".card").all(), strict=True):
        expect(card).to_contain_text(claim["verdict"])
        expect(card).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("name", ["index.html", "errata.html", "faults/index.html"])
def test_no_formula_or_column_is_off_a_phones_screen(site, visit, name):
    assert visit(site / name, size=PHONE).evaluate(CUT_OFF) == []


def test_the_page_follows_dark_mode_but_prints_on_white(site, visit):
    page = visit(site / "errata.html")

    def is_dark(**media):
        page.emulate_media(**media)
        colours = page.evaluate(
            "(s = getComputedStyle(document.body), [s.backgroundColor, s.color])"
        )
        ground, ink = (sum(map(int, re.findall(r"\d+", colour))) for colour in colours)
        assert abs(ground - ink) > 500
        return ground < ink

    assert not is_dark(color_scheme="light")
    assert is_dark(color_scheme="dark")
    assert not is_dark(color_scheme="dark", media="print")


def test_formulas_use_the_pages_own_font(site, visit):
    page = visit(site / "errata.html")
    fonts = page.evaluate("document.fonts.ready.then((all) => [...all].map((font) => font.status))")
    assert fonts == ["loaded"]


def test_a_graphs_labels_stay_readable_and_inside_their_boxes(site, visit):
    labels = visit(site / "index.html", size=PHONE).locator(".graph text")
    sizes = labels.evaluate_all(
        """(labels) => labels.map((label) => [
          parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a,
          label.parentNode.querySelector("rect").getBBox().width - label.getBBox().width,
        ])"""
    )
    assert sizes
    assert all(height >= 12 and room > 0 for height, room in sizes)


def test_the_pages_own_font_has_each_alphabet(tmp_path, visit):
    latex = r"\mathbb R \mathcal H \mathscr F \mathfrak g \mathsf T \sim \preceq \bigoplus"
    findings = [sample.finding("a", "A", "verified", formula=latex)]
    page = visit(write_report(replace(sample.paper(), findings=findings), tmp_path))
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    query = {"nodeId": tools.send("DOM.getDocument")["root"]["nodeId"], "selector": ".typed mi, mo"}
    nodes = tools.send("DOM.querySelectorAll", query)["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": node})["fonts"] for node in nodes]
    assert len(used) >= 8
    assert all(font["isCustomFont"] for fonts in used for font in fonts)
    assert all(used)
