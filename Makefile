PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: play test oldest soak check bench assets pictures bytecode

play: $(VENV)/.play
	@$(BIN)/arcade

test: $(VENV)/.test bytecode
	$(BIN)/pytest -q -n 4

# Each use of a library, with the oldest version that is allowed and has a wheel for this Python.
oldest: $(VENV)/.uv bytecode
	$(BIN)/uv venv -q --clear --python $(BIN)/python $(VENV)/oldest
	$(BIN)/uv pip install -q --python $(VENV)/oldest --resolution lowest-direct \
		--only-binary :all: -r pyproject.toml --extra test
	$(VENV)/oldest/bin/python -m pytest -q -n 2 -m 'library and not soak'

soak: $(VENV)/.test bytecode
	$(BIN)/pytest -q -n 3 -m soak

check: $(VENV)/.check
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32
	$(BIN)/lint-imports

bench: $(VENV)/.test $(VENV)/.bench $(VENV)/peer/bin/arcade bytecode
	$(BIN)/python -m tests.benchmarks $(ONLY)

# The word lists need Debian's scowl package.
assets: $(VENV)/.assets
	for recipe in assets/*/build.py; do $(BIN)/python $$recipe || exit; done

# Needs the font DejaVu Sans Mono.
pictures: $(VENV)/.test $(VENV)/.assets bytecode
	$(BIN)/python -m tests.drivers.pictures

# As an installer would, even where Python is told to write none by itself.
bytecode: | $(BIN)/python
	@$(BIN)/python -m compileall -q arcade

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.play: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e .
	@$(BIN)/python -m compileall -q arcade
	@touch $@

# One stamp for each extra in pyproject.toml, so that playing installs no test tools.
$(VENV)/.%: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install -q --disable-pip-version-check -e '.[$*]'
	@touch $@

$(VENV)/peer/bin/arcade: | $(BIN)/python
	$(PYTHON) -m venv $(VENV)/peer
	$(VENV)/peer/bin/python -m pip install -q --disable-pip-version-check arcade-games==3.1.0
