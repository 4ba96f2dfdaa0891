"""The page on proofs runs, and lists every rule and law."""

import inspect
import re
from pathlib import Path

from ictheory.proof import kernel

PAGE = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text("utf-8")
RULES = re.findall(r'_theorem\(\s*"(\w+)"', inspect.getsource(kernel))


def test_the_first_proof_runs(capsys):
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.S)), names := {})
    assert re.findall(r"```text\n(.*)\n```", PAGE) == capsys.readouterr().out.splitlines()
    assert str(names["three_terms"]().statement) == "b − (I − A) x_3 = A³ b"


def test_every_rule_is_listed():
    table = PAGE.partition("## The rules")[2].partition("## ")[0]
    assert RULES
    assert [rule for rule in (*RULES, *kernel.LAWS) if f"`{rule}`" not in table] == []
