PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test test-slow test-lean lint check-logs logs

demo: .venv/installed
	$(BIN)/ballpress certify interval --up-to 8

test: .venv/installed-dev
	$(BIN)/pytest -q -n 2

test-slow: .venv/installed-dev
	$(BIN)/pytest -q -n 2 -m slow

test-lean: .venv/installed-dev
	lean --version
	$(BIN)/pytest -q -n 2 -m 'lean and not slow'

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --exclude benchmarks/baselines .
	$(BIN)/mypy
	PYTHONPATH=.typing $(BIN)/lint-imports

check-logs: .venv/installed
	$(BIN)/ballpress check proofs_log

logs: .venv/installed
	$(BIN)/python proofs_log/regenerate.py

$(BIN)/pip:
	$(PYTHON) -m venv .venv

# Where the newest z3 has no wheel, as on Arm Linux, an older wheel saves compiling it.
.venv/installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --prefer-binary -e .
	touch $@

.venv/installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install -q --prefer-binary -e '.[dev]'
	touch $@ .venv/installed
