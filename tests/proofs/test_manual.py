"""The page on proofs runs, and lists every rule."""

import inspect
import re
from pathlib import Path

from ictheory.harness.options import Options
from ictheory.proof import kernel

PAGE = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text("utf-8")
RULES = re.findall(r'_theorem\(\s*"(\w+)"', inspect.getsource(kernel))


def test_the_first_proof_runs(capsys):
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.S)), names := {})
    assert f"```text\n{capsys.readouterr().out}```" in PAGE
    [theorem] = names["test_neumann"].checks[0].run(Options()).theorems
    assert theorem["whole"]


def test_every_rule_is_listed():
    table = PAGE.partition("## The rules")[2].partition("## ")[0]
    assert RULES
    assert [rule for rule in RULES if f"`{rule}`" not in table] == []
