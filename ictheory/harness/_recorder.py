"""The part of the plugin that gathers a run's results, writes its report and sets its status."""

import json
import os
import shlex
from collections.abc import Generator, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from types import ModuleType

import pytest

from ..proof.lean import find_lean
from ..report import Report, diff, migrations, terminal_summary, write_report
from ..report.claims import Claim, Outcome, Result
from ..report.exhibits import plain
from ..report.folder import ReportFolder
from ..report.verdicts import UNSETTLED, Finding
from . import _flags, lean
from ._importing import find_folder, is_package
from .checks import as_test
from .ledger import find_claim
from .options import Options
from .origins import ORIGINS
from .suite import Suite, key_of
from .theorems import FOR_LEAN

GRAVITY = {"passed": 0, "skipped": 1, "inconclusive": 1, "failed": 2, "error": 2}
"""Of several results for one check, the first of the gravest stands."""


@contextmanager
def _as_usage_error() -> Iterator[None]:
    try:
        yield
    except ValueError as error:
        raise pytest.UsageError(str(error)) from None


class Recorder:
    """Under pytest-xdist, the controller alone gathers and writes."""

    def __init__(self, config: pytest.Config, options: Options) -> None:
        self.config, self.options = config, options
        self.named: list[str] = _flags.value(config, "claim")
        self.given: Path | None = _flags.value(config, "suite")
        self.expect: Path | None = _flags.value(config, "expect")
        self.with_lean: bool = _flags.value(config, "lean")
        self.asked = config.option.markexpr == "theorem" or bool(self.named or self.expect)
        self.writes = not (hasattr(config, "workerinput") or config.option.collectonly)
        self.results: dict[str, Result] = {}
        self.keys: dict[str, str] = {}
        self.filtered, self.paths = _flags.selects_tests(config)
        self.summary: list[str] = []
        self.last_line = ""

    @cached_property
    def suite(self) -> Suite:
        return Suite(self.given or self.config.getini("theorem_suite"), self.config.rootpath)

    @cached_property
    def folder(self) -> ReportFolder:
        path = _flags.value(self.config, "report-dir") or self.config.rootpath / "reports/latest"
        inputs = [self.expect and migrations.record_file(self.expect)]
        writes = ["errata.html", lean.FILE] if self.with_lean else ["errata.html"]
        return ReportFolder(path, writes=writes, inputs=inputs)

    def pytest_sessionstart(self) -> None:
        with _as_usage_error():
            self.expected = diff.read_comparable(self.expect) if self.expect else {}
            if self.expect and (kind := diff.kind_of(self.expected)) != "paper":
                raise ValueError(f"{self.expect} is of the kind “{kind}”. Give a suite's report.")
            if self.with_lean:
                find_lean()
            if self.asked:
                self._prepare()
            self.chosen = {find_claim(self.suite.claims, name).id for name in self.named}

    def _prepare(self) -> None:
        """Refuse a bad folder or a bad suite before the checks run, not after."""
        _ = self.writes and self.folder, self.suite

    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        # `verify` imports nothing from a subfolder that is no part of the suite.
        inside = self.given and self.given.resolve() in collection_path.parents
        return (inside and collection_path.is_dir() and not is_package(collection_path)) or None

    def pytest_collect_file(
        self, file_path: Path, parent: pytest.Collector
    ) -> pytest.Module | None:
        """The ledger stands for a module, with a test for each theorem that it names."""
        if file_path.name != "ledger.toml":
            return None
        with _as_usage_error():
            setting = self.config.getini("theorem_suite")
            source = self.given or find_folder(setting, self.config.rootpath)
            if not file_path.parent.samefile(source) or not self.suite.named:
                return None
        module = pytest.Module.from_parent(parent, path=file_path)
        module.obj = ModuleType("ledger")
        module.obj.test_theorem = as_test(self.suite.named)
        return module

    @pytest.hookimpl(trylast=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        kept: list[pytest.Item] = []
        dropped: list[pytest.Item] = []
        for item in items:
            check = item.callspec.params.get("theorem_check") if hasattr(item, "callspec") else None
            if check:
                item.user_properties.append(("theorem_check", key_of(check)))
            if check and self.writes:
                with _as_usage_error():
                    self._prepare()
                    self.suite.require_member(key_of(check), item.path)
            wanted = not self.chosen or (check and check.claim in self.chosen)
            (kept if wanted else dropped).append(item)
        self.config.hook.pytest_deselected(items=dropped)
        items[:] = kept

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_call(self, item: pytest.Item) -> Generator[None, object, object]:
        # Another test may run a check of its own, whose theorems never reach this report.
        is_check = "theorem_check" in dict(item.user_properties)
        origins = ORIGINS.set(self.suite.origins if is_check else None)
        for_lean = FOR_LEAN.set(self.with_lean and is_check)
        try:
            return (yield)
        finally:
            FOR_LEAN.reset(for_lean)
            ORIGINS.reset(origins)

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        properties = {name: str(value) for name, value in report.user_properties}
        # The report of a lost xdist worker has only the test's id.
        key = properties.get("theorem_check") or self.keys.get(report.nodeid)
        if not self.writes or key is None:
            return
        self.keys[report.nodeid] = key
        if report.when == "call" and "theorem_result" in properties:
            self._keep(key, result := Result(**json.loads(properties["theorem_result"])))
            if result.outcome != "passed":
                return
        # pytest can also skip or fail a test on its own: by a mark, or in set-up or tear-down.
        if not report.passed and (check := self.suite.checks.get(key)):
            outcome: Outcome = "skipped" if report.skipped else "error"
            self._keep(key, check.result(outcome, report.longreprtext))

    def _keep(self, key: str, result: Result) -> None:
        if GRAVITY[result.outcome] > GRAVITY[self.results.setdefault(key, result).outcome]:
            self.results[key] = result

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # Ctrl-C leaves the earlier report in place. pytest stops itself with subclasses.
        self.writes &= excinfo.type is not KeyboardInterrupt

    def pytest_sessionfinish(self, session: pytest.Session, exitstatus: int) -> None:
        # Bad usage, or a file that cannot be collected, must not cost the user the earlier report.
        stopped = exitstatus in (pytest.ExitCode.USAGE_ERROR, pytest.ExitCode.INTERRUPTED)
        if not self.writes or not (self.results or (self.asked and not stopped)):
            return
        try:
            theorems = [entry for result in self.results.values() for entry in result.theorems]
            second = lean.SecondCheck(theorems) if self.with_lean else None
            report = self._report(self.suite.findings(self.results, self._command))
            with self.folder.replacing() as draft:
                if second:
                    second.add_to(report, draft)
                write_report(report, draft)
        except (ValueError, OSError) as error:
            raise pytest.exit.Exception(
                f"Cannot write the report: {error}", pytest.ExitCode.USAGE_ERROR
            ) from None
        self.summary = terminal_summary(report, self.folder.page).splitlines()
        self.summary += second.summary if second else []
        self.last_line = _coverage(report.findings)
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and all(
            finding.verdict == "cited" for finding in self._wanted(report.findings)
        ):
            session.exitstatus = pytest.ExitCode.OK
        settled, unchanged = self._is_settled(report), self._meets_expectation(report)
        settled &= not (second and second.complaints)
        if session.exitstatus == pytest.ExitCode.OK and not (settled and unchanged):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        for line in self.summary and ["", *self.summary]:
            terminalreporter.write_line(line)

    def pytest_unconfigure(self) -> None:
        # Later than pytest's own "3 passed", which alone would read as if all had been checked.
        if self.last_line and (terminal := self.config.pluginmanager.getplugin("terminalreporter")):
            terminal.write_line(self.last_line, yellow=True)

    def _wanted(self, findings: Sequence[Finding]) -> list[Finding]:
        return [f for f in findings if not self.chosen or f.claim.id in self.chosen]

    def _command(self, claim: Claim) -> str:
        """The command that repeats a claim's checks, from the folder that this run began in."""
        if self.given or self.suite.is_built_in:
            suite = ["--suite", self.given.as_posix()] if self.given else []
            return f"{shlex.join(['ictheory', 'verify', *suite, claim.id])} {self.options.flags}"
        # A suite in a user's own pytest run may need that run's settings.
        words = ["pytest", "-m", "theorem", _flags.spelling(self.config, "claim"), claim.id]
        for name in ("profile", "seed", "device"):
            words += [_flags.spelling(self.config, name), str(getattr(self.options, name))]
        return shlex.join(words)

    def _report(self, findings: list[Finding]) -> Report:
        paper = self.suite.paper
        source = ", ".join(filter(None, [paper.authors, paper.url]))
        intro = f"The claims of “{paper.title}”{source and f' ({source})'}, tested as printed."
        started = {self.suite.checks[key].claim for key in self.results}
        is_whole = started == {check.claim for check in self.suite.checks.values()}
        selected = [f.claim.id for f in findings if f.claim.id in (self.chosen or started)]
        run = self.options.record() | self.suite.revision()
        run |= {"paper": plain(paper), "selected": None if is_whole else selected}
        run["symbols"] = plain(self.suite.symbols)
        run["macros"] = self.suite.macros
        return Report("paper", paper.title, intro, run, findings)

    def _is_settled(self, report: Report) -> bool:
        # A skip or an xfail mark would otherwise leave CI green.
        if any(result.outcome != "passed" for result in self.results.values()):
            return False
        # What is still failed is a proof that disagrees with the ledger, which pytest did not see.
        checks = ((f.claim.id, check) for f in report.findings for check in f.checks)
        if failures := [f"{name}: {c.message}" for name, c in checks if c.outcome == "failed"]:
            self.summary += failures
            return False
        complete = not any(f.verdict in UNSETTLED for f in self._wanted(report.findings))
        # Nor may a variable that the command line does not show leave claims out unnoticed.
        if not complete and not self.chosen and self.asked and os.environ.get("PYTEST_ADDOPTS"):
            self.summary.append("Claims were not run, and PYTEST_ADDOPTS is set. Unset it.")
            return False
        if complete or (not self.chosen and self._is_cut_short()):
            return True
        wanted = {finding.claim.id for finding in self._wanted(report.findings)}
        left = [
            k for k, c in self.suite.checks.items() if c.claim in wanted and k not in self.results
        ]
        if left and not self._is_cut_short():
            self.summary.append(
                f"Checks that were never run: {len(left)}, such as “{left[0]}”. Look for what left "
                "them out: collect_ignore, a hook in a conftest.py, a pytest setting, or a folder "
                "that pytest passes over, such as build."
            )
        return False

    def _is_cut_short(self) -> bool:
        """Whether the user asked for only a part of the suite."""
        folder = self.suite.folder.resolve()
        if self.filtered or self.config.option.markexpr not in ("", "theorem"):
            return True
        if self.paths:
            return not any(folder.is_relative_to(path) for path in self.paths)
        return folder in self.config.invocation_params.dir.resolve().parents

    def _meets_expectation(self, report: Report) -> bool:
        if not self.expect:
            return True
        found = diff.compare(self.expected, report.record(), sorted(self.chosen))
        heading = f"{'Changes' if found.changes else 'No change'} from {self.expect}"
        self.summary += [heading, *found.changes, *found.caveat]
        if found.changes:
            self.last_line = f"The run differs from {self.expect}. {self.last_line}".strip()
        return not found.changes


def _coverage(findings: Sequence[Finding]) -> str:
    left = sum(finding.verdict == "not-run" for finding in findings)
    unchecked = sum(not finding.checks and finding.verdict != "not-run" for finding in findings)
    cited = f", {unchecked} cited with nothing to run" if unchecked else ""
    run = len(findings) - left - unchecked
    return f"{run} of {len(findings)} claims were run: {left} not run{cited}." if left else ""
