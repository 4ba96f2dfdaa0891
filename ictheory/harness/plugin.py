"""The pytest plugin that runs the checks. Load it with `-p`."""

import json
from collections.abc import Callable, Generator
from pathlib import Path

import pytest

from ..report.claims import Result
from ..report.exhibits import plain
from . import _flags
from ._recorder import Recorder
from .checks import Check
from .options import Options, one_thread
from .suite import BUILT_IN

OPTIONS = pytest.StashKey[Options]()
RESULT = pytest.StashKey[Result]()


def pytest_addoption(parser: pytest.Parser, pluginmanager: pytest.PytestPluginManager) -> None:
    parser.addini("theorem_suite", "Folder or package that holds ledger.toml.", default=BUILT_IN)
    # If a conftest.py has loaded this plugin, it is too late for the hook below.
    if any(name.endswith("conftest.py") for name, _ in pluginmanager.list_name_plugin()):
        _flags.add_flags(parser)


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(
    early_config: pytest.Config, parser: pytest.Parser, args: list[str]
) -> Generator[None, object, object]:
    early = early_config.known_args_namespace
    early.file_or_dir = _flags.without_values(early.file_or_dir, args)
    try:
        return (yield)
    finally:
        _flags.add_flags(parser)


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "theorem: a check of one of the paper's claims")
    profile, seed, device, no_shrink = (
        _flags.value(config, name) for name in ("profile", "seed", "device", "no-shrink")
    )
    try:
        options = config.stash[OPTIONS] = Options(profile, seed, device, not no_shrink)
    except ValueError as error:
        raise pytest.UsageError(str(error)) from None
    config.pluginmanager.register(Recorder(config, options))
    _flags.release_short_flags(config)


@pytest.hookimpl(wrapper=True)
def pytest_collection(session: pytest.Session) -> Generator[None, object, object]:
    """pytest reads a [ in a path as the start of a test's id. So name such a folder from within."""
    config = session.config
    args, started = config.args, config.invocation_params
    if len(args) == 1 and "[" in args[0] and Path(args[0]).is_dir():
        config.args = ["."]
        config.invocation_params = pytest.Config.InvocationParams(
            args=started.args, plugins=started.plugins, dir=Path(args[0]).absolute()
        )
    try:
        return (yield)
    finally:
        config.args, config.invocation_params = args, started


@pytest.fixture
def run_check(request: pytest.FixtureRequest) -> Callable[[Check], None]:
    def run(check: Check) -> None:
        # A plugin may try a failed test again and report only the last try. That try fails too.
        result = request.node.stash.get(RESULT, None)
        if result is None or result.outcome == "passed":
            with one_thread():
                result = request.node.stash[RESULT] = check.run(request.config.stash[OPTIONS])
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
