PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test test-stores lint

run: .venv/has-run
	@$(BIN)/python -m adapters.cli $(ARGS)

test: .venv/has-test
	$(BIN)/pytest -n auto $(ARGS)

test-stores: .venv/has-dev
	tests/stores/run $(ARGS)

lint: .venv/has-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Scoopsie needs Python 3.11 or newer: make PYTHON=python3.11")'
	@$(PYTHON) -m venv .venv

# Installing talks on standard error, so that standard output holds only the program's results.
.venv/has-%: pyproject.toml constraints.txt | $(BIN)/python
	@echo "Installing into .venv; the first time takes a minute or two." >&2
	@$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.$(if $(filter run,$*),,[$*])' >&2
	@$(BIN)/python -m compileall -q adapters bot store_api >&2
	@touch $@
