# The first three targets do their own set-up: they need only Python 3.15.
# For a newer one, pass PYTHON=python3.
PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin

.PHONY: demo test tables install lock

demo: install
	$(BIN)/snakemake --cores all --quiet rules -- demo
	@echo "Open results/demo/report.html"

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile

tables: install
	$(BIN)/kgcr render cpu --recorded

install: .venv/installed

.venv/installed: pyproject.toml envs/requirements.lock
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	@$(BIN)/python -c 'import sys; sys.exit(sys.version_info < (3, 15) and \
		"error: .venv has a Python older than 3.15; delete it, and run make again")'
	$(BIN)/python -m pip install --quiet --constraint envs/requirements.lock --editable ".[dev,pykeen]"
	touch $@

# Pin what .venv holds. Triton and the CUDA libraries are left to torch, which pins its own.
lock:
	$(BIN)/python -m pip freeze --exclude-editable | sed 's/+cpu$$//' \
		| grep -viE '^(triton|nvidia-|cuda-)' > envs/requirements.lock
