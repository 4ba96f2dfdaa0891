"""The examples of the page audit.md."""

from momentum_model import KERNEL as kernel
from momentum_model import layers as model

from ictheory.audit import audit

found = audit(model, kernel, windows=8)
print(found.algorithm, found.results["steps"])
found.write("reports/audit")
