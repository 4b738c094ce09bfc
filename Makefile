PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
# Only the tests and the linters need the JavaScript tools, and the tests skip without them.
NODE_TOOLS := $(if $(shell command -v npm),node_modules/.package-lock.json)
PARALLEL := --numprocesses auto --dist worksteal
export NO_MKDOCS_2_WARNING := 1

.PHONY: serve site test test-quick lint refresh

serve: $(READY)
	$(BIN)/python -m scripts.builder.live_preview

site: $(READY)
	$(BIN)/python -m mkdocs build --strict

# Each core already has a test process, so numpy's own threads would only get in the way.
test test-quick: export OMP_NUM_THREADS := 1

test: $(READY) $(NODE_TOOLS)
	$(BIN)/python -m pytest $(PARALLEL)

test-quick: $(READY)
	$(BIN)/python -m pytest $(PARALLEL) --quick

lint: $(READY) $(NODE_TOOLS)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	npm run --silent lint

refresh: $(READY)
	$(BIN)/python -m scripts.tools.refresh

$(READY): requirements.txt pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "This needs Python 3.11 or newer: try make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet -r requirements.txt
	$(BIN)/python -m pip install --quiet --no-deps -e .
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --silent
