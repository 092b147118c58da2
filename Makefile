PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test check bench soak

play: $(VENV)/.play
	@$(BIN)/arcade

test: $(VENV)/.test
	$(BIN)/pytest -q -n 3

soak: $(VENV)/.test
	$(BIN)/pytest -q -n 3 -m soak

check: $(VENV)/.check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

bench: $(VENV)/.test $(VENV)/.bench $(VENV)/peer/bin/arcade
	$(BIN)/python -m tests.benchmarks $(ONLY)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@touch $@

# One stamp for each extra in pyproject.toml, so that playing installs no test tools.
$(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@

$(VENV)/peer/bin/arcade: | $(BIN)/python
	$(PYTHON) -m venv $(VENV)/peer
	$(VENV)/peer/bin/python -m pip install -q --disable-pip-version-check arcade-games==3.1.0
