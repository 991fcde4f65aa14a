PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
PIP := $(BIN)/python -m pip install --quiet --constraint requirements/pins.txt

.PHONY: demo test check fix

demo: $(VENV)/.base ## Build the example course into demo/
	$(BIN)/coursemine demo -o demo

test: check $(VENV)/.readers ## Lint, check types and run the tests
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile

check: $(VENV)/.development ## Lint and check types
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-logo
	$(BIN)/mypy

fix: $(VENV)/.development ## Format, and mend what the linter can
	$(BIN)/ruff check --fix-only .
	$(BIN)/ruff format .

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.base: pyproject.toml requirements/pins.txt | $(BIN)/python
	$(PIP) --editable .
	touch $@

$(VENV)/.development: pyproject.toml requirements/pins.txt requirements/development.txt | $(BIN)/python
	$(PIP) --editable '.[neural,dask,zim]' --requirement requirements/development.txt
	touch $@

# The GIFT parser that reads our export back is written in JavaScript.
$(VENV)/.readers: tests/export/package-lock.json | $(BIN)/python
	@if command -v npm >/dev/null; then npm ci --silent --prefix tests/export && touch $@; \
	else echo "npm is not installed: the GIFT read-back tests will be skipped."; fi
