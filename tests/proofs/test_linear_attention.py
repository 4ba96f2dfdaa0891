"""The example suite proves its four theorems whole, with no help."""

import ast
import json
from pathlib import Path

SUITE = Path(__file__).parents[2] / "examples" / "linear_attention"


def test_each_claim_is_proved_and_nothing_is_cited(ictheory, tmp_path):
    status, output = ictheory("verify", "--suite", str(SUITE), "--report-dir", "out")
    assert status == 0, output
    claims = json.loads((tmp_path / "out/report.json").read_text("utf-8"))["claims"]
    theorems = [t for claim in claims for check in claim["checks"] for t in check["theorems"]]
    assert [(t["whole"], t["scope"]) for t in theorems] == [
        (True, scope) for scope in ("any", "finite", "any", "any")
    ]
    assert "cited" not in {assumed["kind"] for t in theorems for assumed in t["assumes"]}


def test_it_imports_the_proof_vocabulary_alone():
    tree = ast.parse((SUITE / "theorems.py").read_text("utf-8"))
    imports = (node for node in ast.walk(tree) if isinstance(node, ast.Import | ast.ImportFrom))
    assert [node.module for node in imports] == ["ictheory.proof"]
