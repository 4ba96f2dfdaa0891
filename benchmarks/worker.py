"""A pytest plugin that runs the cases which the gate names, and times a round only when told to.

It asks nothing of ictheory, since it also runs beside older commits.
"""

import inspect
import sys
from multiprocessing.connection import Connection
from pathlib import Path

import pytest

GATE = pytest.StashKey[Connection]()


def pytest_addoption(parser):
    parser.addoption("--gate", type=int, help="The descriptor of the connection to the gate.")
    parser.addoption("--ictheory-device")
    parser.addoption("--timed", action="store_true", help="Without it, weigh and check each case.")


def pytest_configure(config):
    config.stash[GATE] = Connection(config.getoption("--gate"))
    config.pluginmanager.register(Cases(config))
    # An editable install would supply, from the working tree, the modules that a commit lacks.
    sys.meta_path[:] = [finder for finder in sys.meta_path if "__editable__" not in repr(finder)]


class Cases:
    def __init__(self, config):
        self.gate, self.root, self.errors = config.stash[GATE], config.rootpath, []

    def pytest_collectreport(self, report):
        if report.failed:
            self.errors.append(report.longreprtext)

    def pytest_runtestloop(self, session):
        import ictheory

        if not Path(ictheory.__file__).is_relative_to(self.root):
            raise pytest.UsageError(f"ictheory came from {ictheory.__file__}, not {self.root}.")
        items = {item.nodeid.removeprefix("benchmarks/"): item for item in session.items}
        self.gate.send(({name: _describe(item) for name, item in items.items()}, self.errors))
        for name in iter(self.gate.recv, None):
            self.errors, self.measured = [], None
            items[name].ihook.pytest_runtest_protocol(item=items[name], nextitem=None)
            self.gate.send({"error": self.errors[0]} if self.errors else self.measured)
        return True

    def pytest_runtest_makereport(self, item, call):
        if call.when == "call":
            self.measured = dict(item.funcargs["benchmark"].extra_info)

    def pytest_runtest_logreport(self, report):
        if report.failed:
            self.errors.append(report.longreprtext)


def _describe(item):
    """What the case is, in words, and whether it runs only for a release's targets."""
    parameters = item.callspec.params if hasattr(item, "callspec") else {}
    words = inspect.getdoc(item.function).partition("\n")[0].format(**parameters)
    return words, item.get_closest_marker("for_targets") is not None
