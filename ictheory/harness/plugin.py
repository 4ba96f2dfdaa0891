"""The pytest plugin that runs the checks and writes the report. Load it with `-p`."""

import json
import os
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

import pytest

from .checks import Check, Result
from .exhibits import plain
from .ledger import LedgerError, find_claim
from .options import Options, one_thread
from .report import Report, terminal_summary, write_report
from .suite import Suite, key_of
from .verdicts import UNSETTLED

OPTIONS = pytest.StashKey[Options]()
TITLE = "Continuum transformers, checked"
INTRO = (
    "Each statement and proof step of “Continuum Transformers Perform In-Context Learning by "
    "Operator Gradient Descent” (Mishra, Patel and Tewari, arXiv:2505.17838), tested as printed."
)
COMPANIONS = {
    "Experiments": "experiments/index.html",
    "Planted faults": "faults/index.html",
    "Benchmarks": "benchmarks/index.html",
}
"""Other reports, which the front page links to if they are in its folder."""


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("ictheory").addoption
    add("--profile", default="quick", help="quick (default) or thorough.")
    add("--seed", type=int, default=0, help="Seed of the generated cases (default 0).")
    add("--device", default="cpu", help="torch device of the transformer (default cpu).")
    add("--claim", action="append", default=[], help="Run only this claim's checks; repeatable.")
    add("--report-dir", type=Path, help="Folder for the report (default reports/latest).")
    add("--no-shrink", action="store_true", help="Report a failing case as it was first drawn.")
    parser.addini(
        "theorem_suite", "Package of the checks and ledger.toml.", default="ictheory.properties"
    )


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "theorem: a check of one of the paper's claims")
    flags = config.option
    try:
        config.stash[OPTIONS] = Options(
            flags.profile, flags.seed, flags.device, not flags.no_shrink
        )
    except ValueError as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(Recorder(config))


@pytest.fixture
def run_check(request: pytest.FixtureRequest) -> Callable[[Check], None]:
    def run(check: Check) -> None:
        with one_thread():
            result = check.run(request.config.stash[OPTIONS])
        # As one string, the result crosses pytest-xdist whatever types it holds.
        request.node.user_properties.append(("theorem_result", json.dumps(plain(result))))
        if result.outcome == "skipped":
            pytest.skip(result.message)
        if result.outcome != "passed":
            pytest.fail(
                f"{check.claim} {result.outcome}: {check.name}\n{result.message}\n"
                f"Case: {result.worst_case}",
                pytrace=False,
            )

    return run


class Recorder:
    """Gathers the results and, on the controller alone, writes the report."""

    def __init__(self, config: pytest.Config) -> None:
        self.config, self.options = config, config.stash[OPTIONS]
        self.asked = config.option.markexpr == "theorem" or bool(config.option.claim)
        self.is_worker = hasattr(config, "workerinput")
        self.results: dict[str, Result] = {}
        self.summary = ""

    @cached_property
    def suite(self) -> Suite:
        try:
            return Suite(self.config.getini("theorem_suite"))
        except LedgerError as error:
            raise pytest.UsageError(str(error)) from None

    def pytest_sessionstart(self) -> None:
        try:
            claims = self.suite.claims if self.asked else []
            self.chosen = {find_claim(claims, name).id for name in self.config.option.claim}
        except LedgerError as error:
            raise pytest.UsageError(str(error)) from None

    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        kept: list[pytest.Item] = []
        dropped: list[pytest.Item] = []
        for item in items:
            check = item.callspec.params.get("theorem_check") if hasattr(item, "callspec") else None
            if check:
                item.user_properties.append(("theorem_check", key_of(check)))
            wanted = not self.chosen or (check and check.claim in self.chosen)
            (kept if wanted else dropped).append(item)
        self.config.hook.pytest_deselected(items=dropped)
        items[:] = kept

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        properties = {name: str(value) for name, value in report.user_properties}
        if self.is_worker or (key := properties.get("theorem_check")) is None:
            return
        if report.when == "call" and "theorem_result" in properties:
            result = self.results[key] = Result(**json.loads(properties["theorem_result"]))
            if result.outcome != "passed":
                return
        # pytest can also skip or fail a test on its own: by a mark, or in set-up or tear-down.
        if not report.passed and (check := self.suite.checks.get(key)):
            self.results[key] = check.result(
                "skipped" if report.skipped else "error", report.longreprtext
            )

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        if self.is_worker or self.config.option.collectonly or not (self.results or self.asked):
            return
        findings = self.suite.findings(self.results, self.options)
        folder = self.config.option.report_dir or self.config.rootpath / "reports" / "latest"
        links = {
            "Errata": "errata.html",
            "What rests on what": "#graph",
            "How to read this": "#legend",
        }
        links |= {label: page for label, page in COMPANIONS.items() if (folder / page).exists()}
        report = Report("paper", TITLE, INTRO, self.options.record(), findings, links=links)
        try:
            self.summary = terminal_summary(report, write_report(report, folder))
        except OSError as error:
            raise pytest.exit.Exception(
                f"Cannot write the report: {error}. Choose another --report-dir.", 4
            ) from None
        verdicts = {finding.verdict for finding in findings if finding.claim.id in self.chosen}
        if session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and verdicts == {"cited"}:
            session.exitstatus = pytest.ExitCode.OK
        # A skip or an xfail mark would otherwise leave CI green.
        unpassed = any(result.outcome != "passed" for result in self.results.values())
        # Nor may a variable that the command line does not show leave claims out unnoticed.
        if self.asked and not self.chosen and os.environ.get("PYTEST_ADDOPTS"):
            verdicts = {finding.verdict for finding in findings}
            if "not-run" in verdicts:
                self.summary += "Claims were not run, and PYTEST_ADDOPTS is set. Unset it.\n"
        if session.exitstatus == pytest.ExitCode.OK and (unpassed or verdicts & set(UNSETTLED)):
            session.exitstatus = pytest.ExitCode.TESTS_FAILED

    def pytest_terminal_summary(self, terminalreporter: pytest.TerminalReporter) -> None:
        if self.summary:
            terminalreporter.write(f"\n{self.summary}")
