"""The errata on paper."""

import io

from pypdf import PdfReader

# A PDF records the page of each place that is linked to.
MARK_ENDS = """(entries) => entries.map((entry, number) => {
  for (const [end, where] of [["top", "afterbegin"], ["foot", "beforeend"]]) {
    entry.insertAdjacentHTML(where, `<div id="${end}${number}"></div>`);
    document.body.insertAdjacentHTML("beforeend", `<a href="#${end}${number}">.</a>`);
  }
}).length"""


def test_no_erratum_is_split_between_pages(release, visit):
    page = visit(release[0] / "errata.html")
    count = page.locator(".erratum").evaluate_all(MARK_ENDS)
    pdf = PdfReader(io.BytesIO(page.pdf(format="Letter")))  # It is shorter than A4.
    places = pdf.named_destinations
    tops, feet = (
        [pdf.get_destination_page_number(places[f"/{end}{number}"]) for number in range(count)]
        for end in ("top", "foot")
    )
    assert tops == feet
    assert len(set(tops)) > 1


def test_the_released_errata_are_short_and_open_with_their_whole_table(release, visit):
    page = visit(release[0] / "errata.html")
    pages = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    assert len(pages) <= 12
    assert "Once mended" in pages[0].extract_text()
    assert "Once mended" not in pages[1].extract_text()


def test_the_printed_note_starts_with_its_title_and_has_no_menu(site, visit):
    text = PdfReader(io.BytesIO(visit(site / "errata.html").pdf())).pages[0].extract_text()
    assert "Errata for" in text
    assert "A. Author" in text
    assert "Home" not in text
