"""A run replaces an earlier run whole, and touches nothing else."""

import json
import shutil
from pathlib import Path

import pytest

from ictheory.report import rewrite_report
from ictheory.report.folder import ReportFolder

ROOT = Path(__file__).parents[2]


def run(path, label, *extra, during=lambda: None, **promises):
    with ReportFolder(path, **promises).replacing() as draft:
        record = {"format": 1, "subject": "data", "versions": {"ictheory": "1"}, "title": label}
        (draft / "report.json").write_text(json.dumps(record))
        for name in ("index.html", "report.md", *extra):
            (draft / name).write_text(label)
        during()


def content(path):
    return {
        str(file.relative_to(path)): file.is_file() and file.read_text("utf-8", "replace")
        for file in path.rglob("*")
    }


def test_a_run_replaces_the_earlier_one_and_leaves_the_rest(tmp_path):
    run(tmp_path / "faults", "sub-report")
    (tmp_path / "notes.txt").write_text("mine")
    others = content(tmp_path)
    run(tmp_path, "old", "case.npz")
    run(tmp_path, "new")
    after = content(tmp_path)
    assert json.loads(after.pop("report.json"))["files"].keys() == {"index.html", "report.md"}
    assert after == others | {"index.html": "new", "report.md": "new"}


@pytest.mark.parametrize(
    "name", ["index.html", "report.md", "report.json", "fields.png", "a-1.svg"]
)
@pytest.mark.parametrize("text", ["mine", "[1]", '{"format": 1, "versions": {}}'])
def test_a_file_of_the_user_is_refused_by_name(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    with pytest.raises(ValueError, match=f"overwrite .*{name}.*--report-dir"):
        ReportFolder(tmp_path, writes=["fields.png", "*.svg"])
    assert content(tmp_path) == {name: text}


def test_a_file_that_the_user_edited_is_the_users(tmp_path):
    run(tmp_path, "old", "case.npz")
    (tmp_path / "case.npz").write_text("edited")
    run(tmp_path, "new")
    assert content(tmp_path)["case.npz"] == "edited"
    (tmp_path / "report.md").write_text("edited")
    with pytest.raises(ValueError, match=r"report\.md"):
        ReportFolder(tmp_path)


@pytest.mark.parametrize(
    ("old", "new"), [("old", "mine"), ("{", '{"note": 1,'), ("\n ", "\n  "), ("}", "")]
)
def test_an_edited_record_is_refused(tmp_path, old, new):
    run(tmp_path, "old")
    (record := tmp_path / "report.json").write_text(record.read_text().replace(old, new, 1))
    before = content(tmp_path)
    with pytest.raises(ValueError, match=r"report\.json, which .* was edited"):
        run(tmp_path, "new")
    assert content(tmp_path) == before


def test_files_with_windows_line_ends_are_still_ours(tmp_path):
    run(tmp_path, "old\n", "Theorems.lean", "plot.svg")
    for file in tmp_path.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    run(tmp_path, "new")
    assert content(tmp_path).keys() == {"index.html", "report.md", "report.json"}


def test_a_file_that_appears_during_the_run_is_kept(tmp_path):
    with pytest.raises(ValueError, match=r"index\.html"):
        run(tmp_path, "new", during=lambda: (tmp_path / "index.html").write_text("mine"))
    assert content(tmp_path) == {"index.html": "mine"}


def test_an_input_that_would_be_replaced_is_refused(tmp_path):
    run(folder := tmp_path / "out", "old", "prediction.npy")
    (link := tmp_path / "link.npy").symlink_to(folder / "prediction.npy")
    for source in (folder / "prediction.npy", link):
        with pytest.raises(ValueError, match="is an input"):
            ReportFolder(folder, inputs=[None, source])
    (folder / "pairs.npz").write_text("mine")
    run(folder, "new", inputs=[folder / "pairs.npz", folder / "missing.npz"])
    assert content(folder)["pairs.npz"] == "mine"


def test_a_record_that_lists_no_files_is_refused(tmp_path):
    shutil.copy(ROOT / "tests/released/stored/7fe8b8a/predict.json", tmp_path / "report.json")
    (tmp_path / "index.html").write_text("old")
    before = content(tmp_path)
    with pytest.raises(ValueError, match=r"report\.json does not list .* Move that report away"):
        run(tmp_path, "new")
    assert content(tmp_path) == before


def test_a_record_with_no_digest_of_itself_is_replaced(tmp_path):
    run(tmp_path, "old", "a.npy")
    record = json.loads((tmp_path / "report.json").read_bytes())
    del record["sha256"]
    (tmp_path / "report.json").write_text(json.dumps(record))
    run(tmp_path, "new")
    assert content(tmp_path).keys() == {"index.html", "report.md", "report.json"}


def test_a_rewritten_report_is_replaced(tmp_path):
    shutil.copytree(ROOT / "reports/release/faults", tmp_path, dirs_exist_ok=True)
    for title in ("Once", "Twice"):
        record = json.loads((tmp_path / "report.json").read_bytes()) | {"title": title}
        assert title in rewrite_report(tmp_path, record).read_text("utf-8")
    run(tmp_path, "new")
    assert content(tmp_path).keys() == {"index.html", "report.md", "report.json"}


@pytest.mark.parametrize("folder", ["link", "link/below"])
def test_a_link_is_refused_at_once_unless_it_leads_somewhere(tmp_path, folder):
    (tmp_path / "link").symlink_to("target")
    with pytest.raises(ValueError, match="link is a link that leads nowhere"):
        ReportFolder(tmp_path / folder)
    (tmp_path / "target").mkdir()
    run(tmp_path / folder, "new")
    assert content(tmp_path / folder)["index.html"] == "new"


def test_the_draft_has_the_permissions_of_any_new_folder(tmp_path):
    # On Windows, files keep the permissions of the folder that they were made in.
    (tmp_path / "plain").mkdir()
    with ReportFolder(tmp_path).replacing() as draft:
        assert draft.stat().st_mode == (tmp_path / "plain").stat().st_mode
        (draft / "report.json").write_text("{}")
