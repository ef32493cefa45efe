PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
FOLDERS := asm disk emu harness rom
LINKS := build/links

.PHONY: build play test test-slow check format pictures clean

play: $(READY)
	$(BIN)/usaaf play

build: $(READY)
	$(BIN)/python -m usaaf.rom

test: $(READY)
	$(BIN)/pytest -n auto -m "not slow"

test-slow: $(READY)
	$(BIN)/pytest -n auto -m slow

check: $(READY) $(LINKS)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	cd $(LINKS) && ../../$(BIN)/mypy --config-file ../../pyproject.toml --strict -p usaaf
	PYTHONPATH=$(LINKS) $(BIN)/lint-imports --no-cache

format: $(READY)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

pictures: $(READY)
	$(BIN)/python docs/pictures/make.py

clean:
	rm -rf .venv build *.egg-info

$(READY): pyproject.toml constraints.txt
	test -d .venv || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@

# mypy and import-linter cannot follow package-dir, so they get the folders as one package.
$(LINKS):
	mkdir -p $@/usaaf
	touch $@/usaaf/__init__.py
	for folder in $(FOLDERS); do ln -s ../../../$$folder $@/usaaf/$$folder; done
