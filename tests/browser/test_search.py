"""The index's search and filter."""

import re

from playwright.sync_api import expect


def shown(page):
    return page.locator(".index li:visible > a")


def test_a_statement_is_found_however_its_name_is_spelt(site, visit):
    page = visit(site / "index.html")
    for query, names in {
        "Theorem E.1": ["Theorem E.1"],
        "thm. e1": ["Theorem E.1"],
        "thm-3.1": ["Theorem 3.1"],
        "Eq. (1)": ["Equation 1"],
        "fig 1": ["Figure 1"],
        "titl step": ["Appendix B, step"],
        "Lemma 9": [],
    }.items():
        page.get_by_role("searchbox").fill(query)
        expect(shown(page)).to_have_text(names)
    expect(page.locator("form output")).to_contain_text("Nothing")


def test_enter_goes_to_the_first_match(site, visit):
    page = visit(site / "index.html")
    page.get_by_role("searchbox").fill("proposition 3.3")
    page.keyboard.press("Enter")
    expect(page.locator("[id='prop-3.3'] > h3")).to_be_in_viewport()


def test_the_filter_and_the_counts_narrow_the_index(site, visit):
    page = visit(site / "index.html")
    page.get_by_label("Show only").select_option("gap")
    expect(shown(page)).to_have_text(["Appendix B, step"])
    page.locator(".counts").get_by_text("1 conditional").click()
    expect(shown(page)).to_have_text(["Theorem 3.1"])
    expect(shown(page).first).to_be_in_viewport()
    page.get_by_role("searchbox").fill("Eq. 7")
    expect(shown(page)).to_have_text(["Equation 7"])


def test_a_search_of_the_released_paper_gives_the_place_or_nothing(release, visit):
    page = visit(release[0] / "index.html")

    def found(query):
        page.get_by_role("searchbox").fill(query)
        return shown(page).all_text_contents()

    assert {name.partition(",")[0] for name in found("Section F.2")} == {"Appendix F.2"}
    assert {name.split()[0] for name in found("Appendix C")} == {"Proposition", "Equation"}
    assert "Proposition C.1" in found("Appendix C")
    assert found("Eq. 1") == []
    assert found("Frechet") == ["Definition G.1"]
    assert "Proposition 3.3" in found("BLUP")
    page.locator(".counts [data-show=conditional]").click()
    expect(shown(page)).to_have_count(release[1]["counts"]["conditional"])


def test_every_number_of_the_released_paper_leads_to_its_claim(release, visit):
    folder, record = release
    numbered = {
        name: claim["id"]
        for claim in record["claims"]
        for name in (claim["id"], *claim["aliases"])
        if re.fullmatch(r"[a-z]+-([a-z]\.)?[\d.]+", name)
    }
    # In one call, since a round trip for each name would take seconds.
    found = visit(folder / "index.html").evaluate(
        """(queries) => queries.map((query) => {
          const box = document.querySelector("input[type=search]");
          box.value = query;
          box.dispatchEvent(new Event("input", { bubbles: true }));
          return [...document.querySelectorAll(".index li:not([hidden]) > a")].map((a) => a.hash);
        })""",
        [name.replace("-", " ").replace("thm", "Theorem") for name in numbered],
    )
    assert numbered["thm-e.1"] == "thm-3.1"
    missed = [n for n, links in zip(numbered, found, strict=True) if f"#{numbered[n]}" not in links]
    assert missed == []
