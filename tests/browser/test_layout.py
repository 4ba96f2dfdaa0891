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


def test_a_phone_has_every_main_verdict_at_once_and_each_cards_explanation(release, visit):
    folder, record = release
    page = visit(folder / "index.html", size=PHONE)
    verdicts = [re.compile(claim["verdict"]) for claim in record["claims"] if claim["main"]]
    expect(page.locator(".glance .badge")).to_have_text(verdicts)
    expect(page.locator(".glance")).to_be_in_viewport(ratio=1)
    expect(page.locator(".card .consequence:visible")).to_have_count(len(verdicts))


def test_a_main_result_opens_with_both_statements_side_by_side(site, visit):
    parts = visit(site / "index.html").locator("[id='thm-3.1'] .comparison > div")
    parts.page.locator(".card").get_by_text("Theorem 3.1", exact=True).click()
    expect(parts).to_contain_text(["it holds", "a small step", "It counts from 0.", "Rudin, 3.3"])
    for part in parts.all():
        expect(part).to_be_in_viewport(ratio=1)
    assert parts.nth(0).bounding_box()["y"] == parts.nth(1).bounding_box()["y"]


def test_the_graph_tells_proved_from_tested(site, visit):
    page = visit(site / "index.html")
    boxes = [page.locator(f".graph a[href='#{name}']").first for name in ("thm-3.1", "prop-3.3")]
    for box, word in zip(boxes, ("proved", "tested"), strict=True):
        expect(box.locator("text").last).to_have_text(word)
    ground = page.evaluate("getComputedStyle(document.body).backgroundColor")
    expect(boxes[0].locator("rect")).not_to_have_css("fill", ground)
    expect(boxes[1].locator("rect")).to_have_css("fill", ground)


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
