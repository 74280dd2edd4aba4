# Short ways into CMake. README.md says what each does.
BUILD ?= build
DATA ?= ../shared/data
JOBS ?= $(shell nproc)
CMAKE_OPTIONS ?=
PYTHON ?= python3
RUFF ?= ruff
MYPY ?= mypy
export NOMINA = $(abspath $(BUILD))/nomina
export DATA
MAKEFLAGS += --no-print-directory

.PHONY: all setup demo test lint format models reproduce bench clean
.DELETE_ON_ERROR:
.NOTPARALLEL:

all:
	@cmake -S . -B $(BUILD) -DNOMINA_CORPORA=$(abspath $(DATA)) $(CMAKE_OPTIONS) --log-level=WARNING
	@cmake --build $(BUILD) --parallel $(JOBS)

setup:
	@scripts/install-packages $$(cat packages.txt)

demo: setup all
	$(NOMINA) analyze --format text examples/harbour.txt

test: setup all
	@ctest --test-dir $(BUILD) --parallel $(JOBS) --output-on-failure
	@grep -h -e '^SKIPPED' -e '^Skipped:' $(BUILD)/Testing/Temporary/LastTest.log || true

C_FILES = $(shell git ls-files --cached --others --exclude-standard '*.c' '*.h')

format:
	clang-format -i $(C_FILES)
	$(RUFF) format .

lint: all
	clang-format --dry-run --Werror $(C_FILES)
	printf '%s\n' $(filter %.c,$(C_FILES)) | xargs -P $(JOBS) -n 4 clang-tidy --quiet -p $(BUILD)
	$(RUFF) format --check .
	$(RUFF) check .
	$(MYPY)

# Each file in models/rules/ adds prerequisites to `models`, and each bench/*.mk to `bench` or
# `reproduce`.
-include $(sort $(wildcard models/rules/*.mk bench/*.mk))

# $(call ship,NAME) packs a model that a rule has written to the build tree.
ship = xz -9e --stdout $(BUILD)/models/$(1).nomina > models/$(1).nomina.tmp && \
       mv models/$(1).nomina.tmp models/$(1).nomina.xz

clean:
	rm -rf $(BUILD)
