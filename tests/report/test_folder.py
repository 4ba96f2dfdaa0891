"""A run replaces an earlier run whole, and touches nothing else."""

import json
import os
import shutil
import signal
import time
from pathlib import Path

import pytest

from ictheory.report.folder import ReportFolder

ROOT = Path(__file__).parents[2]


def run(path, label, *extra, during=lambda: None, **promises):
    with ReportFolder(path, **promises).replacing() as draft:
        record = {"subject": "data", "versions": {"ictheory": "1"}, "title": label}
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


def test_a_page_with_windows_line_ends_is_still_ours(tmp_path):
    run(tmp_path, "old\n")
    (tmp_path / "report.md").write_bytes(b"old\r\n")
    run(tmp_path, "new")
    assert content(tmp_path)["report.md"] == "new"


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


@pytest.mark.parametrize(
    ("stored", "files"),
    [
        ("suite", "errata.html"),
        ("check", "code-hermitian.npz"),
        ("predict", "prediction.npy fields.png"),
        ("fields", "fig-3.png fig-1-gaussian-4.svg fig-2-5.svg pde-heat-1.svg"),
        ("fields", "thm-3.6-training-1.svg"),
    ],
)
def test_a_folder_of_the_first_release_is_replaced(tmp_path, stored, files):
    shutil.copy(ROOT / "tests" / "released" / "stored" / f"{stored}.json", tmp_path / "report.json")
    for name in ("index.html", "report.md", *files.split(), "radius.npy", "my-plot-1.svg"):
        (tmp_path / name).touch()
    run(tmp_path, "new", writes=files.split())
    kept = {"index.html", "report.md", "report.json", "radius.npy", "my-plot-1.svg"}
    assert content(tmp_path).keys() == kept


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupt_leaves_one_run_whole(tmp_path, monkeypatch, number):
    run(tmp_path, "old", "a.npy")
    old, handler = content(tmp_path), signal.getsignal(signal.SIGTERM)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, "new", "b.npy", during=lambda: signal.raise_signal(number))
    assert content(tmp_path) == old

    def interrupted_replace(source, target):
        if source.name == "b.npy":
            time.sleep(0.05)
            os.kill(os.getpid(), number)
            time.sleep(0.05)
        os.replace(source, target)

    monkeypatch.setattr(Path, "replace", interrupted_replace)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, "new", "b.npy")
    new = content(tmp_path)
    assert json.loads(new.pop("report.json"))["title"] == "new"
    assert new == dict.fromkeys(["index.html", "report.md", "b.npy"], "new")
    assert signal.getsignal(signal.SIGTERM) is handler
