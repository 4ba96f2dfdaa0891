import importlib
import sys
from unittest import mock

import pytest
from typer.testing import CliRunner

from ictheory.cli import app


def pytest_ignore_collect(config):
    # These tests hold no theorem check, so the main job need not wait for their imports.
    return config.option.markexpr == "theorem" or None


@pytest.fixture
def run_pytest(tmp_path, monkeypatch, capsys):
    """pytest in tmp_path, giving its status and output. In this process, to import torch once."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)

    def run(*arguments):
        importlib.invalidate_caches()
        flags = ["--disable-plugin-autoload", "-p", "no:cacheprovider", "--capture=sys"]
        flags += ["-p", "no:unraisableexception"]  # It collects garbage, which is slow with torch.
        flags += ["-p", "xdist.plugin"] * ("-n" in arguments)
        with mock.patch.object(sys, "path", list(sys.path)):
            status = pytest.main([*flags, *arguments])
        for name, module in list(sys.modules.items()):
            if str(vars(module).get("__file__")).startswith(str(tmp_path)):
                del sys.modules[name]
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def ictheory(run_pytest, monkeypatch):
    """The command in tmp_path, giving its status and output. `verify` starts no process."""

    def in_this_process(command, _):
        return run_pytest(*command[command.index("pytest") + 1 :])[0]

    def run(*arguments):
        result = CliRunner().invoke(app, arguments, catch_exceptions=False)
        return result.exit_code, result.output

    monkeypatch.setattr(sys.modules["ictheory.cli.verify"], "_run", in_this_process)
    return run
