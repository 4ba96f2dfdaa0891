"""The code of a commit or of the working tree, in a process that runs today's cases on it."""

import io
import math
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing import Pipe
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).parent.parent

SECONDS_A_CASE, SHORTEST_ROUND, MOST_ROUNDS = 0.2, 0.02, 10
"""For each side and pass. Short work is repeated in a round, so that waking up counts little."""

LONG_CALL = 5
"""Seconds. Rounds come in pairs, but a call this long that is not compared gets only one."""

OWN_CASES = "own-benchmarks"

Measured = dict[str, Any]


class Setting(NamedTuple):
    device: str
    threads: int
    only: str


def git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=True).stdout


def commit_named(name: str) -> str:
    """Its short hash and subject."""
    try:
        commit = git("rev-parse", "--verify", "--end-of-options", f"{name}^{{commit}}").decode()
        return git("log", "-1", "--format=%h (%s)", commit.strip(), "--").decode().strip()
    except (subprocess.CalledProcessError, FileNotFoundError):
        raise ValueError(
            f"There is no commit {name} here to compare with. Use a full clone (git fetch "
            "--unshallow), name another with BASE=, or record this machine with `make baseline "
            "BASELINE=FILE` and compare with `make bench BASELINE=FILE`."
        ) from None


def working_tree() -> str:
    try:
        changed = git("status", "--porcelain", "--untracked-files=no")
        return commit_named("HEAD") + ", with uncommitted changes" * bool(changed)
    except (subprocess.CalledProcessError, FileNotFoundError, ValueError):
        return "a copy with no git history"


@contextmanager
def checked_out(commit: str) -> Iterator[Path]:
    """The commit's files, with today's cases in place of its own, which move to `OWN_CASES`."""
    with tempfile.TemporaryDirectory() as scratch:
        with tarfile.open(fileobj=io.BytesIO(git("archive", commit))) as files:
            files.extractall(root := Path(scratch).resolve(), filter="data")
        if (root / "benchmarks").exists():
            (root / "benchmarks").rename(root / OWN_CASES)
        shutil.copytree(ROOT / "benchmarks", root / "benchmarks")
        yield root


class Side:
    def __init__(self, root: Path, setting: Setting, *, timed: bool) -> None:
        self.root, (self.line, theirs) = root, Pipe()
        environment = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        for library in ("OMP", "MKL", "OPENBLAS"):
            environment[f"{library}_NUM_THREADS"] = str(setting.threads)
        command = [sys.executable, "-m", "pytest", "benchmarks", "-q", "-o", "addopts="]
        command += ["-p", "benchmarks.worker", "-p", "no:cacheprovider", "-k", setting.only]
        command += [f"--gate={theirs.fileno()}", f"--ictheory-device={setting.device}"]
        self.log = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.process = subprocess.Popen(
            command + ["--timed"] * timed,
            cwd=root,
            env=environment,
            pass_fds=[theirs.fileno()],
            stdout=self.log,
            stderr=self.log,
        )
        theirs.close()

    def receive(self) -> Any:
        try:
            return self.line.recv()
        except EOFError:
            self.process.wait()
            self.log.seek(0)
            raise ValueError(f"The benchmarks stopped:\n{self.log.read()[-3000:]}") from None

    def ask(self, message: object) -> Any:
        self.line.send(message)
        return self.receive()

    def require_its_own(self, names: Iterable[str]) -> None:
        """One import of a new name would otherwise make every case of its file look new."""
        for file in {name.partition("::")[0] for name in names if name not in self.cases}:
            if (self.root / OWN_CASES / file).exists():
                raise ValueError(
                    "\n".join(self.errors) + f"\nToday's {file} does not load on the other commit, "
                    "so its cases cannot be compared. Import what that commit lacks inside the "
                    "cases that need it, or leave the file out with --only."
                )

    def close(self) -> None:
        self.process.kill()
        self.process.wait()
        self.log.close()


@contextmanager
def started(roots: Sequence[Path], setting: Setting, *, timed: bool) -> Iterator[list[Side]]:
    """Each side then has the `cases` that it can run, and the `errors` of those that it cannot."""
    with ExitStack() as stack:
        sides = []
        for root in roots:
            stack.callback((side := Side(root, setting, timed=timed)).close)
            sides.append(side)
        for side in sides:
            side.cases, side.errors = side.receive()
        yield sides


def begin(name: str, sides: Sequence[Side]) -> list[Any]:
    """The sides prepare at the same time, since nothing is timed yet."""
    for side in sides:
        side.line.send(name)
    return [side.receive() for side in sides]


def time_in_turn(name: str, sides: Sequence[Side]) -> list[Measured]:
    """While one side runs a round, the other sleeps. Which goes first changes every round."""

    def checked(answer: Any) -> Any:
        if isinstance(answer, dict) and "error" in answer:
            raise ValueError(f"{name} ran once, and then failed:\n{answer['error']}")
        return answer

    seconds = [checked(answer) for answer in begin(name, sides)]
    calls = math.ceil(SHORTEST_ROUND / min(seconds))
    rounds = 2 * min(MOST_ROUNDS // 2, math.ceil(SECONDS_A_CASE / (2 * calls * max(seconds))))
    if len(sides) == 1 and seconds[0] > LONG_CALL:
        rounds = 1
    for turn in range(rounds + 2):  # A floor comes first and last.
        answers = {side: checked(side.ask((rounds, calls))) for side in sides[:: (-1) ** turn]}
    return [answers[side] for side in sides]
