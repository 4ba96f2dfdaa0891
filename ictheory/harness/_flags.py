"""The plugin's flags. Each is `--ictheory-NAME`, and `--NAME` too unless the user has taken it."""

import argparse
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

import pytest

FLAGS: dict[str, dict[str, Any]] = {
    "profile": {"default": "quick", "help": "quick (default) or thorough."},
    "seed": {"type": int, "default": 0, "help": "Seed of the generated cases (default 0)."},
    "device": {"default": "cpu", "help": "torch device of the checks (default cpu)."},
    "claim": {"action": "append", "default": [], "help": "Run only this claim; repeatable."},
    "report-dir": {"type": Path, "help": "Folder for the report (default reports/latest)."},
    "expect": {"type": Path, "help": "Fail if the run differs from this earlier report."},
    "lean": {"action": "store_true", "help": "Have Lean check the theorems too."},
    "no-shrink": {"action": "store_true", "help": "Report a failing case as it was first drawn."},
}


def add_flags(parser: pytest.Parser) -> None:
    """Call it after the user's conftest.py has added its own."""
    add = parser.getgroup("ictheory").addoption
    # pytest has no public list of its flags.
    others = [option for group in (*parser._groups, parser._anonymous) for option in group.options]
    taken = {word for option in others for word in (*option.names(), option.dest)}
    for name, settings in FLAGS.items():
        short = [] if {f"--{name}", name.replace("-", "_")} & taken else [f"--{name}"]
        add(*short, f"--ictheory-{name}", dest=f"ictheory_{name.replace('-', '_')}", **settings)
    add("--ictheory-suite", type=Path, help=argparse.SUPPRESS)  # For `ictheory verify --suite`.


def release_short_flags(config: pytest.Config) -> None:
    """The command line has been read. A conftest.py that is found later may now declare them."""
    for name in FLAGS:
        if spelling(config, name) == f"--{name}":
            config._parser.optparser._option_string_actions.pop(f"--{name}", None)


def value(config: pytest.Config, name: str) -> Any:
    return config.getoption(f"--ictheory-{name}")


def spelling(config: pytest.Config, name: str) -> str:
    """The shortest form of our flag in this run."""
    ours = {word for flag in config._parser.getgroup("ictheory").options for word in flag.names()}
    return f"--{name}" if f"--{name}" in ours else f"--ictheory-{name}"


def selects_tests(config: pytest.Config) -> tuple[bool, list[Path]]:
    """Whether the command line itself filters the tests, and the paths that it names."""
    typed = config._parser.parse_known_args(config.invocation_params.args)
    filters = ("keyword", "deselect", "ignore", "ignore_glob", "lf", "stepwise", "stepwise_skip")
    paths = [(config.invocation_params.dir / path).resolve() for path in typed.file_or_dir]
    return any(getattr(typed, name, None) for name in filters), paths


def without_values(paths: Sequence[str], args: Sequence[str]) -> list[str]:
    """Until our flags are added, pytest takes their values for paths to seek conftest.py in."""
    given = [(flag[2:].removeprefix("ictheory-"), word) for flag, word in pairwise(args)]
    values = {
        word
        for name, word in given
        if name in FLAGS and (FLAGS[name].get("type") is Path or not Path(word).exists())
    }
    return [path for path in paths if path not in values]
