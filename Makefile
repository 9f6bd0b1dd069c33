# lz4, Ray and the tests' rclpy have no builds for a newer Python yet, so this one is taken where it is installed.
PYTHON ?= $(or $(shell command -v python$(file <$(dir $(lastword $(MAKEFILE_LIST))).python-version)),python3)
VENV ?= .venv
BIN := $(VENV)/bin
# The versions that the tests have passed with. `make test CONSTRAINTS=/dev/null` tries the newest in a new VENV.
CONSTRAINTS ?= constraints.txt
INSTALL := $(BIN)/python -m pip install --constraint $(CONSTRAINTS)

.PHONY: demo test lint test-core test-ros settings-table
.NOTPARALLEL:
# The tests start hundreds of processes, each of which would compile the package again.
unexport PYTHONDONTWRITEBYTECODE

demo: $(VENV)/.installed
	$(BIN)/python -m kl_anon_core.demo demo

test: lint test-core test-ros

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	$(BIN)/mypy ros2_ws/src/kl_anon_nodes/kl_anon_nodes

test-core: $(VENV)/.installed-dev
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile --durations 12

test-ros: $(VENV)/.installed-dev
	tests/ros/run $(BIN)/python

# Rewrites the table in docs/settings.md from the declarations in kl_anon_core/settings.
settings-table: $(VENV)/.installed
	$(BIN)/python docs/settings_table.py

$(VENV)/.installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) --editable '.[dev,grounded,ray,train,ultralytics]'
	touch $@ $(VENV)/.installed

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 12) and "kl-anon needs Python 3.12 or later: try make PYTHON=python3.14")'
	$(PYTHON) -m venv $(VENV)
