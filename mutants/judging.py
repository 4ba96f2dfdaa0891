"""Running the tests against one mutant, in a fork that imports the project afresh."""

import contextlib
import functools
import gc
import importlib
import io
import multiprocessing
import resource
import signal
import sys
import time
import warnings
from importlib.machinery import SourceFileLoader
from pathlib import Path
from unittest import mock

import coverage
import pytest

from faults.catching import CHECKS, OPTIONS
from ictheory.harness.progress import tracked

from .making import ROOT, files_of

WRONG, CRASH, SURVIVED = "wrong value", "crash", "survived"

PACKAGES = ("ictheory", "properties", "tests")
KERNEL_TESTS = [
    ROOT / "tests" / "proofs" / f"test_{name}.py" for name in ("results", "rules", "soundness")
]
HANG_SECONDS = 20
MAX_BYTES = 4 * 2**30


def forked(function, *arguments):
    """The result of a call in a new process, or None if that process dies or hangs."""
    receiver, sender = multiprocessing.Pipe(duplex=False)

    def call():
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_BYTES, MAX_BYTES))
        warnings.simplefilter("ignore")
        sender.send(function(*arguments))

    process = multiprocessing.get_context("fork").Process(target=call, daemon=True)
    gc.freeze()  # Or the fork would copy all that the collector visits.
    process.start()
    gc.unfreeze()
    sender.close()
    try:
        return receiver.recv()
    except EOFError:
        process.join()
        if process.exitcode not in (-signal.SIGPROF, -signal.SIGSEGV, -signal.SIGABRT):
            raise RuntimeError(f"A test process ended with status {process.exitcode}.") from None
        return None
    finally:
        process.join()


def survey(keys=CHECKS):
    """For each check that runs the code: its module, CPU seconds and the lines that it runs."""
    files = [str(file) for part in ("core", "reference") for file in files_of(part)]
    tracer, seconds = coverage.Coverage(None, config_file=False, include=files), {}
    # As with planted faults, a control's failure shows no wrong value. A proof runs no such code.
    keys = [k for k in keys if CHECKS[k].role == "support" and CHECKS[k].method != "symbolic"]
    with tracer.collect():
        for key in tracked(keys, "Finding the lines that each check runs"):
            tracer.switch_context(key)
            start = time.process_time()
            if CHECKS[key].run(OPTIONS).outcome != "passed":
                raise ValueError(f"“{key}” does not pass with no mutant. Mend it first.")
            seconds[key] = time.process_time() - start
    checks = {}
    for file in files:
        for line, users in tracer.get_data().contexts_by_lineno(file).items():
            for key in filter(None, users):
                if key not in checks:
                    checks[key] = {"home": _home(CHECKS[key]), "seconds": seconds[key], "lines": {}}
                name = Path(file).relative_to(ROOT).as_posix()
                checks[key]["lines"].setdefault(name, []).append(line)
    return checks


def _home(check):
    """Where to find a check again, since loading the whole suite takes longer than most checks."""
    return next(
        (module, name, member.checks.index(check))
        for module in list(sys.modules)
        if module.startswith("properties.") and ".test_" in module
        for name, member in vars(sys.modules[module]).items()
        if name.startswith("test_") and check in member.checks
    )


def judge(mutant, checks, seconds):
    """The outcome, and its cause. `checks` maps keys to homes, which are tried for `seconds`."""
    if mutant.part != "kernel" and not checks:
        return SURVIVED, "No check runs this line."
    test = kernel_tests if mutant.part == "kernel" else lambda: theorem_checks(checks, seconds)
    changed = {ROOT / mutant.file: compile(mutant.source, ROOT / mutant.file, "exec")}
    return afresh(test, changed) or (CRASH, "It hung, or killed Python.")


@functools.cache
def _compiled():
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("*.py"))
    return {file: compile(file.read_bytes(), file, "exec") for file in files}


def afresh(test, changed):
    """Whatever a module computes as it loads must see the mutant too, so all are loaded again."""
    codes, get_code = _compiled() | changed, SourceFileLoader.get_code

    def load(loader, name):
        return codes.get(Path(loader.path).resolve()) or get_code(loader, name)

    def run():
        for name in list(sys.modules):
            if name.partition(".")[0] in PACKAGES:
                del sys.modules[name]
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        with mock.patch.object(SourceFileLoader, "get_code", load):
            return test()

    return forked(run)


def theorem_checks(checks, seconds):
    end = time.process_time() + seconds
    for tried, (key, (module, name, place)) in enumerate(checks.items()):
        if tried and time.process_time() > end:
            ran = f"{tried} of the {len(checks)} checks that run this line"
            return SURVIVED, f"Time ran out after {ran}. None of them failed."
        signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)
        try:
            test = getattr(importlib.import_module(module), name)
        except Exception:
            return CRASH, f"{module} did not load."
        if outcome := {"failed": WRONG, "error": CRASH}.get(
            test.checks[place].run(OPTIONS).outcome
        ):
            return outcome, key
    return SURVIVED, f"It passed all {len(checks)} checks that run this line."


def kernel_tests():
    """A failed assertion is a wrong value, and so is a misuse that is accepted."""
    failures = []

    class Watcher:
        def pytest_runtest_setup(self):
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)

        def pytest_exception_interact(self, node, call):
            wrong = call.excinfo.errisinstance((AssertionError, pytest.fail.Exception))
            failures.append((WRONG if wrong else CRASH, node.name))

    # The test that is left out reads the kernel's file, whose lines a mutant may have moved.
    flags = ["-x", "--tb=no", "--assert=plain", "--noconftest", "-o", "addopts="]
    flags += ["--disable-plugin-autoload", "-p", "no:cacheprovider", "-k", "not every_side_cond"]
    with contextlib.redirect_stdout(io.StringIO()):
        for file in KERNEL_TESTS:
            status = pytest.main([str(file), *flags], [Watcher()])
            if failures:
                return failures[0]
            if status:
                raise RuntimeError(f"pytest ended with status {status} on {file}.")
    return SURVIVED, "It passed the kernel's tests."
