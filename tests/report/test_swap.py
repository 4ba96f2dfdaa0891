"""A run is stopped at every step in turn, and the folder still comes to hold one run whole."""

import itertools
import os
import shutil
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from ictheory.report.folder import ReportFolder
from ictheory.report.migrations import read_record

from .test_folder import content, run

CHANGES = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "fcntl.flock"}
"""With opening a file to write, these are the audit events that come before each step."""


def old_run(folder):
    run(folder, "old", "both.npy", "old.npy")


def new_run(folder):
    run(folder, "new", "both.npy", "new.npy")


def read(folder):
    return read_record(folder, len)["title"]


def stopped(action, folder, number, step):
    """Do it in a process that gets the signal before that step. Say if it got so far."""
    steps = itertools.count()

    def hook(event, arguments):
        writes = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if (writes or event in CHANGES) and next(steps) == step:
            signal.raise_signal(number)

    if not (child := os.fork()):
        status = 1
        try:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            signal.signal(signal.SIGHUP, signal.SIG_DFL)
            sys.addaudithook(hook)
            action(folder)
            status = 0 if next(steps) <= step else 2
        except KeyboardInterrupt:
            status = 130
        finally:
            os._exit(status)
    status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert status in (0, 130, -number)
    return status != 0


@pytest.fixture
def whole(tmp_path):
    """What a folder holds after each run, beside the user's own. The old one is in `start`."""
    (start := tmp_path / "start").joinpath("mine.partial").mkdir(parents=True)
    (start / "mine.partial" / "index.html").write_text("mine")
    (start / "notes.txt").write_text("mine")
    old_run(start)
    new_run(end := shutil.copytree(start, tmp_path / "end"))
    return {"old": content(start), "new": content(end)}


def at_every_step(action, start, number):
    for step in itertools.count():
        folder = shutil.copytree(start, start.with_name(f"{start.name}-{step}"))
        if not stopped(action, folder, number, step):
            return
        yield folder


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_leaves_one_run_whole(tmp_path, whole, number):
    found = [content(folder) for folder in at_every_step(new_run, tmp_path / "start", number)]
    assert [state for state, _ in itertools.groupby(found)] == [whole["old"], whole["new"]]


def test_after_a_kill_the_next_command_finds_one_run_whole(tmp_path, whole):
    found = []
    for folder in at_every_step(new_run, tmp_path / "start", signal.SIGKILL):
        left = content(folder)
        assert "old.npy" in left or whole["new"].items() <= left.items()
        ReportFolder(copy := shutil.copytree(folder, folder.with_suffix(".2")))
        title = read(folder)
        assert content(folder) == content(copy) == whole[title]
        found.append(title)
    assert [title for title, _ in itertools.groupby(found)] == ["old", "new"]


@pytest.fixture
def half_swapped(tmp_path, whole, monkeypatch):
    def replace(source, target):
        if target.name == "new.npy":
            raise PermissionError(13, "In use", str(source), None, str(target))
        os.replace(source, target)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", replace)
        with pytest.raises(ValueError, match=r"Cannot replace .*new\.npy: In use\. Close it"):
            new_run(tmp_path / "start")
    return tmp_path / "start"


def test_the_recovery_may_be_killed_too(half_swapped, whole):
    folders = at_every_step(read, half_swapped, signal.SIGKILL)
    assert {(read(f), content(f) == whole["new"]) for f in folders} == {("new", True)}


def test_the_recovery_keeps_what_was_edited_meanwhile(half_swapped, whole):
    for name in ("report.md", "old.npy"):
        (half_swapped / name).write_text("edited")
    with pytest.raises(ValueError, match=r"overwrite .*report\.md"):
        ReportFolder(half_swapped)
    (half_swapped / "report.md").rename(half_swapped / "mine.md")
    assert read(half_swapped) == "new"
    assert content(half_swapped) == whole["new"] | {"mine.md": "edited", "old.npy": "edited"}


def test_a_reader_leaves_a_running_draft_alone(tmp_path):
    old_run(tmp_path)
    seen = []
    run(tmp_path, "new", during=lambda: seen.append(read(tmp_path)))
    assert [*seen, read(tmp_path)] == ["old", "new"]


def test_runs_into_one_folder_take_turns(tmp_path):
    together = threading.Barrier(4)

    def racing(label):
        together.wait()
        for _ in range(3):
            run(tmp_path, label, f"{label}.npy")

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(racing, "abcd"))
    last, found = read(tmp_path), content(tmp_path)
    del found["report.json"]
    assert found == dict.fromkeys(["index.html", "report.md", f"{last}.npy"], last)
