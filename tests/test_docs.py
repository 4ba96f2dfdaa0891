"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_python_page_runs(capsys):
    examples = re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text("utf-8"), re.S
    )
    exec("\n".join(examples), names := {})
    assert float(capsys.readouterr().out) < 1e-12 * abs(names["expected"]).max()
    assert names["w_q"].values.grad.any()


def test_the_tutorial_leads_from_an_empty_folder_to_the_example(ictheory):
    text = (ROOT / "docs/tutorial.md").read_text("utf-8")
    blocks = re.findall(r"(?:(Write|Add) this to `(\S+)`:\n\n)?```(\w+)\n(.*?)```", text, re.S)
    output = ""
    for verb, file, language, block in blocks:
        if verb:
            before = Path(file).read_text("utf-8") + "\n" if verb == "Add" else ""
            Path(file).write_text(before + block, "utf-8")
        elif language == "text":
            assert block in output
        else:
            for program, *arguments in map(shlex.split, block.splitlines()):
                if program == "mkdir":
                    Path(*arguments).mkdir()
                else:
                    status, output = ictheory(*arguments)
                    assert (program, status) == ("ictheory", int(arguments[0] == "steps")), output
    written, shipped = (
        {file.name: file.read_text("utf-8") for file in folder.glob("*.*")}
        for folder in (Path("paper"), ROOT / "examples" / "least_squares")
    )
    assert written == shipped


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for link, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)", page.read_text("utf-8")):
        target = page.parent / link if link else page
        assert target.exists(), link
        if anchor and target.suffix == ".md":
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
