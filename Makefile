PYTHON ?= python3
DEVICE ?= cpu
THREADS ?= 1
# `make test LEAN=--lean` has Lean check the theorems too.
LEAN :=
BIN := .venv/bin
READY := .venv/.ready
# The problems in the tests are small, so threads only wait for each other.
PYTEST := OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/pytest
GATE := $(BIN)/python -m benchmarks.gate --device $(DEVICE) --threads $(THREADS)
GATE += $(if $(BASELINE),--baseline $(BASELINE)) $(if $(BASE),--base $(BASE))
# It could deselect claims.
unexport PYTEST_ADDOPTS

.PHONY: verify test lean lint faults mutants bench baseline release

verify: $(READY)
	$(PYTEST) -m theorem -q -n 2 --device $(DEVICE)

test: $(READY)
	$(PYTEST) -q -rs -n 2 properties tests --expect reports/release $(LEAN)
	$(PYTEST) -q -n 2 benchmarks --benchmark-disable

lean: $(READY)
	$(PYTEST) -q -rs -n 2 properties tests/proofs/test_lean.py --lean

lint: $(READY)
	$(BIN)/ruff format --check .
	$(BIN)/ruff check .
	$(BIN)/mypy
	$(BIN)/lint-imports

faults: $(READY)
	$(BIN)/python -m faults

mutants: $(READY)
	$(BIN)/python -m mutants

bench: $(READY)
	$(GATE)

baseline: $(READY)
	$(GATE) --record

# Built beside the old release, which is replaced only if every step passes.
release: $(READY)
	lean --version
	rm -rf reports/next
	mkdir -p reports/next
	cp -R reports/release/experiments reports/release/mutants reports/next/
	$(BIN)/python -m faults --report-dir reports/next/faults
	$(GATE) --targets --report-dir reports/next/benchmarks
	$(PYTEST) -m theorem -q -n 2 --profile thorough --lean --device $(DEVICE) --report-dir reports/next
	$(BIN)/python tools/finish_release.py reports/next docs/report.png
	rm -rf reports/release
	mv reports/next reports/release

$(READY): constraints.txt pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -c constraints.txt -e ".[dev]"
	touch $@
