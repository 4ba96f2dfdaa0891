"""Links between the pages, the claims and the graphs."""

import pytest
from playwright.sync_api import expect

from ictheory.report import COMPANIONS


def test_every_page_leads_on_and_has_a_link_home(site, visit):
    page = visit(site / "index.html")
    files = {label: f"{name}/index.html" for name, label in COMPANIONS.items()}
    for label, file in [("Errata", "errata.html"), *files.items(), ("Home", "index.html")]:
        expect(page.locator("nav a", has_text="Home")).to_have_count(1)
        page.locator("nav").get_by_text(label, exact=True).click()
        expect(page).to_have_url((site / file).as_uri())
        expect(page.locator("nav [aria-current]")).to_have_text(label)


@pytest.mark.parametrize(
    ("start", "link", "heading"),
    [
        ("faults/index.html", "td a", "Equation 7"),
        ("errata.html", "[id='step'] h3 a", "Appendix B, step"),
        ("index.html", ".verdicts a", "Figure 1"),
    ],
)
def test_a_claims_name_on_another_page_leads_to_it(site, visit, start, link, heading):
    page = visit(site / start)
    page.locator(link).click()
    expect(page.locator(".claim:target > h3")).to_contain_text(heading)
    expect(page.locator(".claim:target > h3")).to_be_in_viewport()


def test_back_from_a_claim_returns_to_the_graph_that_was_left(site, visit):
    page = visit(site / "index.html")
    page.locator("[id='thm-3.1'] .relations a[href^='#graph']").click()
    expect(page.locator("[id='graph-1/thm-3.1']")).to_be_in_viewport()
    # Eq. 10 is in two later graphs, and the address still names the first.
    (box := page.locator("[id='graph-3/eq-10']")).click()
    expect(page.locator("[id='eq-10'] > h3")).to_be_in_viewport()
    page.go_back()
    expect(box).to_be_in_viewport()
    assert page.url.endswith("#graph-3/eq-10")


def test_without_scripts_a_reader_gets_from_the_index_to_a_lemma(site, visit):
    page = visit(site / "index.html", scripts=False)
    expect(page.get_by_role("search")).to_be_hidden()
    page.locator(".index").get_by_text("Theorem E.1").click()
    expect((claim := page.locator("[id='thm-3.1']")).locator("> h3")).to_be_in_viewport()
    claim.locator(".proof > summary").click()
    claim.locator(".proof a", has_text="Eq. 7").click()
    expect(lemma := page.locator(".theorem:target")).to_contain_text("Lemma: Signs")
    expect(lemma).to_be_in_viewport()
