# Every target sets up what it needs in .venv. To choose a Python: make run PYTHON=python3.12
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check

.PHONY: run play demo screenshots test test-full heights soak bench container-trial lint format catalogues requirements

run: .venv/run.stamp
	@exec $(BIN)/grue

play: .venv/run.stamp
	@exec $(BIN)/grue play

demo: .venv/demo.stamp
	@exec $(BIN)/grue demo

screenshots: .venv/browser.stamp
	$(BIN)/python -m bot.demo.screenshots docs/images

test: .venv/test.stamp
	$(BIN)/pytest -q -n auto --maxprocesses 4 -m "not full"

# The tests that are slow, or need more than Python.
test-full: heights
	$(BIN)/pytest -q -n auto --maxprocesses 4 -m full $(addprefix --ignore=,$(CARD_TESTS))

# Fails if a kind of card was never sent or, in any language, is untranslated or too big.
CARD_TESTS := tests/bot/features tests/phone
heights: .venv/test.stamp .venv/browser.stamp
	$(BIN)/pytest -q -n auto --maxprocesses 4 --every-kind --language=all $(CARD_TESTS) $(ARGS)

# These need Linux, and take options: make bench ARGS="--only cpu --fraction 0.2"
soak: .venv/test.stamp
	$(BIN)/python -m tests.soak $(ARGS)

bench: .venv/test.stamp
	$(BIN)/python -m tests.benchmarks $(ARGS)

# Needs root and buildah too: make container-trial ARGS=python:3.13-slim
container-trial: .venv/test.stamp
	$(BIN)/python -m tests.container $(ARGS)

lint: .venv/lint.stamp
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: .venv/lint.stamp
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

# After changing any text that players read. To begin a language: make catalogues ARGS=fr
catalogues: .venv/run.stamp
	$(BIN)/python -m bot.lab.catalogues $(ARGS)

requirements: .venv/lint.stamp
	$(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --upgrade \
		--custom-compile-command "make requirements" --output-file requirements.txt

.venv/run.stamp: pyproject.toml requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "gRUe needs Python 3.11 or later. Name one, as in: make run PYTHON=python3.12")'
	@echo "Setting up .venv; this takes a minute."
	@test -x $(BIN)/pip || $(PYTHON) -m venv .venv
	@$(INSTALL) -r requirements.txt -e .
	@touch $@

.venv/%.stamp: .venv/run.stamp
	@$(INSTALL) -c requirements.txt -e '.[$*]'
	@touch $@
