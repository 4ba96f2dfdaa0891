"""What each package loads, and what it calls its things."""

import ast
import subprocess
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parent.parent
STAGES = {
    "ictheory.cli, ictheory.report, ictheory.proof": "torch pytest hypothesis pygraphviz",
    "ictheory.predict, ictheory.audit": "pytest hypothesis pygraphviz",
}


def test_a_package_loads_only_what_it_needs():
    lines = ["import sys"]
    for packages, unwanted in STAGES.items():
        lines += [
            f"import {packages}",
            f"print([m for m in {unwanted.split()} if m in sys.modules])",
        ]
    done = subprocess.run([sys.executable, "-c", "\n".join(lines)], capture_output=True, text=True)
    assert done.stdout.split() == ["[]"] * len(STAGES), done.stderr


def test_no_two_classes_share_a_name():
    files = (
        file for folder in ("ictheory", "properties") for file in (ROOT / folder).rglob("*.py")
    )
    nodes = (node for file in files for node in ast.parse(file.read_bytes()).body)
    names = Counter(node.name for node in nodes if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []
