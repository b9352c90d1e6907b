VENV := .build/venv
PYTEST := $(VENV)/bin/pytest
# Each file stays on one process, since its tests may share a server. Tests often wait, so there is one process more
# than there are cores. Files start in the order that Tests/conftest.py gives them.
IN_PARALLEL := --numprocesses $$(($$(nproc) + 1)) --maxprocesses 4 --dist loadfile --no-loadscope-reorder
# The same for every debug build, so that none undoes another's work.
DEBUG_FLAGS := -Xswiftc -warnings-as-errors
SHELL_SCRIPTS := .ci/run $(shell find deploy Plugins Tests -name '*.sh')
SCRIPTS := $(shell find Web Tests -name '*.js')

.PHONY: build demo docs lint test test-citus quick simulate bench tools clean
.NOTPARALLEL:

build:
	deploy/setup.sh build
	swift build -c release --static-swift-stdlib --product vacancy

demo: build
	.build/release/vacancy demo

# The page that is made from the commands' help. A test fails while it is stale.
docs: build
	.build/release/vacancy manual --markdown >docs/commands.md

lint: tools
	swift format lint --strict --recursive --parallel $(wildcard Package.swift Plugins Sources Tests)
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	shellcheck $(SHELL_SCRIPTS)
ifneq ($(SCRIPTS),)
	$(VENV)/bin/deno fmt --check
	$(VENV)/bin/deno lint $(SCRIPTS)
	$(VENV)/bin/deno task check
endif

# Only the debug build, which `swift test` makes, checks exclusive access to memory. A sample of each file runs on it too.
test: lint build
	swift test $(DEBUG_FLAGS)
	$(PYTEST) $(IN_PARALLEL) --durations 15
	VACANCY_BIN=.build/debug/vacancy $(PYTEST) $(IN_PARALLEL) -m 'not slow' --sample 3 Tests/EndToEnd

# The end-to-end tests on a scratch coordinator with two workers. CITUS_BIN is the folder of the programs of a PostgreSQL
# that has Citus. For example: make test-citus CITUS_BIN=/usr/lib/postgresql/17/bin
test-citus: tools build
	$(if $(CITUS_BIN),,$(error Set CITUS_BIN to the folder with initdb and pg_ctl of a PostgreSQL that has Citus))
	CITUS_BIN='$(CITUS_BIN)' $(PYTEST) $(IN_PARALLEL) --durations 15 Tests/EndToEnd

# An area is a folder of Tests/EndToEnd or Tests/Browser. These are the Swift tests that go with each.
SWIFT_TESTS_api := HTTPServerTests|VacancyAPITests
SWIFT_TESTS_booking := VacancyDomainTests|VacancyStoreTests
SWIFT_TESTS_channels := HTTPClientTests|VacancyChannelsTests
SWIFT_TESTS_clients := VacancyClientTests
SWIFT_TESTS_console := VacancyAPITests
SWIFT_TESTS_desk := VacancyDomainTests
SWIFT_TESTS_formats := SheetsTests|VacancyFormatsTests
SWIFT_TESTS_grids := VacancyStoreTests|VacancyWorkerTests|VacancyDomainTests
SWIFT_TESTS_importing := VacancyImportTests
SWIFT_TESTS_operations := PostgresTests
SWIFT_TESTS_other_systems := VacancyDomainTests
SWIFT_TESTS_sheets := SheetsTests|VacancyFormatsTests
SWIFT_TESTS_shopping := VacancyDomainTests|VacancyJSONTests
AREAS := $(sort $(foreach test,$(wildcard Tests/*/*/test_*.py),$(word 3,$(subst /, ,$(test)))))
AREA_FOLDERS = $(wildcard Tests/EndToEnd/$(AREA) Tests/Browser/$(AREA))

# One area's tests on a debug build, without those marked slow. For example: make quick AREA=booking ONLY=holds
# Many of them mostly wait, so they get more processes than a small machine has cores.
quick: $(VENV)/installed
	$(if $(filter $(AREA),$(AREAS)),,$(error Set AREA to one of: $(AREAS)))
	swift build --build-tests $(DEBUG_FLAGS)
	$(if $(SWIFT_TESTS_$(AREA)),swift test --skip-build --filter '$(SWIFT_TESTS_$(AREA))')
	VACANCY_BIN=.build/debug/vacancy $(PYTEST) $(IN_PARALLEL) --numprocesses 4 -m 'not slow' -k '$(ONLY)' $(AREA_FOLDERS)

# The seeded tests that `make test` runs briefly, for longer and on more seeds.
simulate: tools build
	SIMULATION_SEEDS=10 SIMULATION_STEPS=20000 DESK_SEEDS=20 LAWS_SEEDS=40 CHANNELS_STEPS=2000 \
	  ARRANGING_SEEDS=2000 DEMAND_SEEDS=10 DEMAND_ROUNDS=10 \
	  CARDS_SEEDS=20 CARDS_STEPS=300 MAIL_STEPS=2000 \
	  $(PYTEST) --timeout 3600 $(wildcard Tests/EndToEnd/*/test_simulation.py) \
	  Tests/EndToEnd/booking/test_desk_days.py Tests/EndToEnd/booking/test_laws.py \
	  Tests/EndToEnd/rooms/test_arranging.py
	for seed in 2 3 4; do HOTEL_SEED=$$seed $(PYTEST) Tests/EndToEnd/shopping/test_random_hotels.py || exit; done

# For example: make bench ARGS="quotes search --rounds 5"
bench: tools build
	deploy/setup.sh bench
	PYTHONPATH=Tests $(VENV)/bin/python -m Benchmarks $(ARGS)

tools:
	deploy/setup.sh build test
	@$(MAKE) --no-print-directory -s $(VENV)/installed

$(VENV)/installed: Tests/requirements.txt
	python3 -m venv $(VENV)
	$(VENV)/bin/pip install --quiet --disable-pip-version-check --requirement $<
	touch $@

PREFIX ?= /usr/local
BINARY := .build/release/vacancy
.PHONY: install uninstall deb test-deb soak sanitize

# Only when it is out of date, so that `sudo make install` after `make` needs no compiler.
$(BINARY): Package.swift $(shell find $(wildcard Plugins Sources Web examples sql) -type f)
	@$(MAKE) --no-print-directory build
	touch $@

install: $(BINARY)
	deploy/install.sh $(BINARY) "$(DESTDIR)$(PREFIX)"

uninstall:
	deploy/install.sh --remove "$(DESTDIR)$(PREFIX)"

deb: $(BINARY)
	deploy/setup.sh deb
	deploy/deb/build.sh $(BINARY) .build/deb

# Follows docs/going-live.md on a fresh Debian under systemd. It needs root.
test-deb: tools deb
	deploy/setup.sh machine
	Tests/Package/run.sh .build/deb/vacancy_*.deb .build/debian $(PYTEST)

# The soak that `make test` runs for seconds, for ten minutes.
soak: tools build
	SOAK_SECONDS=600 $(PYTEST) --timeout 900 --capture no Tests/EndToEnd/operations/test_soak.py

# The tests of the C libraries' wrappers. XCTest's own leaks would fail the address sanitizer.
sanitize:
	deploy/setup.sh build
	for kind in address thread; do \
	  ONLY_WRAPPERS=1 swift test --disable-xctest --sanitize $$kind --scratch-path .build/$$kind \
	    -Xswiftc -use-ld=lld || exit; \
	done

clean:
	rm -rf .build
