"""The page on proofs runs, and lists every rule."""

import inspect
import re
from pathlib import Path

from ictheory.proof import kernel

PAGE = (Path(__file__).parents[2] / "docs" / "proofs.md").read_text("utf-8")
RULES = re.findall(r'_theorem\(\s*"(\w+)"', inspect.getsource(kernel))


def test_the_first_proof_runs(capsys):
    exec("\n".join(re.findall(r"```python\n(.*?)```", PAGE, re.S)), names := {})
    assert f"```text\n{capsys.readouterr().out}```" in PAGE
    assert str(names["three_terms"]().statement) == "S_3 A = I − R_3"


def test_every_rule_is_listed():
    table = PAGE.partition("## The rules")[2].partition("## ")[0]
    assert RULES
    assert [rule for rule in RULES if f"`{rule}`" not in table] == []
