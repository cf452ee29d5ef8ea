PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(CURDIR)/node_modules/.bin:$(PATH)

SCREENS := server/huecue/static/tv.html
SCREEN_SOURCES := $(shell find common_ui controller_ui host_ui tools/screens) package-lock.json

.PHONY: run test test-voice lint format dev screens protocol screenshots board chaos bench wheel

run: .venv/installed  ## serve the game; pass flags as ARGS="--port 9000"
	$(BIN)/huecue $(ARGS)

test: lint screens  ## lint, types and tests; CI runs test-voice as well
	tools/ensure_browser.sh
	$(BIN)/pytest $(ARGS)

test-voice: build/voice/installed  ## spoken cues through the real model; see docs/speech.md
	PATH="$(CURDIR)/build/voice/bin:$$PATH" tools/ensure_browser.sh
	build/voice/bin/pytest tests/voice/real_model.py $(ARGS)

lint: dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/npm run --silent lint

format: dev
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(BIN)/npm run --silent format

screens: $(SCREENS)

protocol: dev  ## after a change to a message or the view
	$(BIN)/python -m tools.protocol

screenshots: screens
	tools/ensure_browser.sh
	$(BIN)/python -m tests.screenshots

board: dev  ## draft a board into build/board; see docs/board.md
	$(BIN)/python -m tools.board $(ARGS)

chaos: screens  ## kill a hub 200 times in play, and count what was lost
	$(BIN)/python -m tests.chaos 200

bench: screens  ## see docs/performance.md; ARGS="room start" runs only those parts of the hub's
	$(BIN)/python -m bench.hub $(ARGS)
ifndef ARGS
	tools/ensure_browser.sh
	$(BIN)/python -m bench.screens
	$(BIN)/python -m bench.bots
endif

wheel: dev
	$(BIN)/python -m build --wheel

dev: .venv/developing node_modules/.package-lock.json

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "HueCue needs Python 3.11 or newer: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv || (rm -rf .venv; exit 1)

# Installing builds the screens too, with a Node of its own.
.venv/installed: .venv/pyvenv.cfg pyproject.toml $(SCREEN_SOURCES)
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/developing: .venv/pyvenv.cfg pyproject.toml
	$(BIN)/python -m pip install --quiet --editable '.[dev]'
	touch $@ .venv/installed

# Apart from .venv, so that `make test` goes on proving that the game needs no speech extra.
build/voice/installed: pyproject.toml $(SCREEN_SOURCES) | .venv/pyvenv.cfg
	$(BIN)/python -m venv build/voice
	build/voice/bin/python -m pip install --quiet --editable '.[test-voice]'
	touch $@

node_modules/.package-lock.json: package-lock.json | .venv/developing
	$(BIN)/npm ci --ignore-scripts --no-audit --no-fund

$(SCREENS): $(SCREEN_SOURCES) | dev
	$(BIN)/node tools/screens/build.ts
