"""The page on the library is current, so its example runs and every lemma on it is proved."""

from ictheory.proof.labels import LAW_NAMES, first_paragraph
from ictheory.proof.laws import LAWS
from tools import library_page


def test_the_page_is_current():
    written = library_page.PAGE.read_text("utf-8")
    assert library_page.page() == written, "Run `python tools/library_page.py`."


def test_each_law_and_lemma_has_a_name_of_its_own():
    assert LAW_NAMES.keys() == LAWS.keys()
    lemmas = (lemma for m in library_page.modules() for _, lemma in library_page.lemmas(m))
    names = [*LAW_NAMES.values(), *map(first_paragraph, lemmas)]
    assert [name for name in names if names.count(name) > 1] == []
