# `make` and `make course` leave ./tour. docs/guides/student.md explains swapping,
# docs/reference/installing.md the targets for users, and crates/MAINTAINING.md the rest.

CARGO ?= cargo
PYTHON ?= python3
PREFIX ?= /usr/local

# Each slot holds the project's own module, unless it is set to `reference`, to a crate's folder, or
# to a C++ file.
export BOARD ?=
export TIMING ?=
export BRUTE ?=
export HEURISTIC ?=
export DRIVER ?=

# Where `make handout` and `make new-SLOT` write.
export DIR ?=

# The hand-out's assignment: a file, or modules, stack or recursive.
export ASSIGNMENT ?=

# The hand-out's LANGUAGE is c++ or rust. In the environment that name is mostly the locale's.
export HANDOUT_LANGUAGE = $(if $(filter command%,$(origin LANGUAGE)),$(LANGUAGE),$(filter rust,$(LANGUAGE)))

# Some shells leave the ~ of NAME=~/path as it is.
at_home = $(subst <>,,$(subst <>~<>,$(HOME),$(subst <>~/,$(HOME)/,<>$(1)<>)))
$(foreach name,PREFIX DESTDIR DIR ASSIGNMENT BOARD TIMING BRUTE HEURISTIC DRIVER,\
	$(if $(filter ~%,$(firstword $($(name)))),$(eval override $(name) := $$(call at_home,$$($(name))))))

export CARGO_TARGET_DIR = target

SWAPPED = $(BOARD)$(TIMING)$(BRUTE)$(HEURISTIC)$(DRIVER)
XTASK = $(CARGO) run --locked --release -p xtask --features tasks --example xtask --
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
LICENSES = LICENSE-APACHE LICENSE-MIT LICENSE-THIRD-PARTY
SOURCES = .ci .gitignore Cargo.lock Cargo.toml $(LICENSES) Makefile pyproject.toml README.md REPORT.txt crates docs tour.1
WEB = crates/apps/web/page
STARTERS = new-board new-timing new-brute new-heuristic new-driver
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: tour course run test test-languages test-guides test-counts test-neon lint web test-web test-firefox test-webkit lint-web bench-web wheel test-wheel bench testTiming conform handout $(STARTERS) man notices depend clean install dist

# `make course` builds the experiment alone, in a fraction of the time.
FEATURES_course = --no-default-features --features own-modules

# Cargo knows what is out of date, so it is always asked. The old ./tour is removed, not written
# over, because it may be running.
tour course:
ifeq ($(SWAPPED),)
	$(CARGO) build --locked --release -p tour $(FEATURES_$@)
	@rm -f tour && cp target/release/tour tour
else
	@$(CARGO) run --locked --release -p xtask --example swap -- $@
	@rm -f tour && cp target/release/tour-swapped tour
endif

run: tour
	./tour 64 > tour.out
	@cat tour.out

test:
	$(CARGO) test --locked --workspace

# The grader's tests that run students' programs in Python and Java, and so need python3 and a JDK.
test-languages:
	$(CARGO) test --locked --workspace --test grading -- --ignored

# The parts of the guides that build hand-outs and modules.
test-guides:
	$(CARGO) test --locked --workspace --test manual -- --ignored

# The published counts that take minutes, those of the chessboard among them. With ONLY=larger it
# runs the quicker half.
test-counts:
	$(CARGO) test --locked --workspace --test counts -- --ignored $(ONLY)

# Needs Rust's aarch64-unknown-linux-gnu target, and Debian's gcc-aarch64-linux-gnu and qemu-user.
test-neon:
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
	CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER='qemu-aarch64 -L /usr/aarch64-linux-gnu' \
	$(CARGO) test --locked --target aarch64-unknown-linux-gnu -p tour-simd -p tour-rules -p brute -p heuristic --tests

lint:
	$(CARGO) fmt --all --check
	rustfmt --check --edition 2024 crates/xtask/starters/*.rs crates/grading/grader/tests/programs/*.rs \
		$$(find crates/xtask/handout -name main.rs -o -name build.rs)
	$(CXX) -std=gnu++2a -Wall -Wextra -Werror -fsyntax-only -DALGORITHM=brute \
		-I crates/grading/probe/cxx/include $$(find crates -name '*.cc')
	$(CC) -Wall -Wextra -Werror -fsyntax-only $$(find crates/grading/grader docs -name '*.[ch]')
	$(CARGO) clippy --locked --workspace --all-targets --all-features -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --quiet --locked --workspace --no-deps

web:
	@CARGO='$(CARGO)' sh crates/apps/web/prepare.sh
	npm --prefix $(WEB) run --silent build

# The page's answers and speed are compared with the command's.
test-web test-firefox test-webkit bench-web: web
	$(CARGO) build --locked --release -p tour
	npm --prefix $(WEB) run $(@:-web=)

lint-web: web
	npm --prefix $(WEB) run lint

wheel:
	rm -f target/wheels/knights_tour-*.whl
	$(PYTHON) -m pip wheel --quiet --no-deps --wheel-dir target/wheels \
		--config-settings build-args='--compatibility pypi' .
	@ls target/wheels/knights_tour-*.whl

test-wheel: wheel
	PYTHON='$(PYTHON)' sh crates/apps/python/tests/run.sh target/wheels/knights_tour-*.whl

# `make bench ONLY=experiment` runs one part. HALVES and ESTIMATOR are the sources of the baselines for
# counting, PUZZLES a folder of hard puzzles, and GRAPHS one of hard graphs.
HALVES ?= $(wildcard ../shared/baseline/count_halves.cc)
ESTIMATOR ?= $(wildcard ../shared/baseline/estimate.cc)
PUZZLES ?= $(wildcard ../shared/puzzles)
GRAPHS ?= $(wildcard ../shared/graphs)
bench:
	HALVES='$(abspath $(HALVES))' ESTIMATOR='$(abspath $(ESTIMATOR))' \
	PUZZLES='$(abspath $(PUZZLES))' GRAPHS='$(abspath $(GRAPHS))' \
	$(CARGO) bench --locked -p tour --bench ratios -- $(ONLY)

testTiming:
	$(CARGO) run --quiet --locked --release -p timing --example test_timing

conform handout $(STARTERS) notices:
	@$(XTASK) $@

# Rewrites tour.1 after a change to the command line.
man: tour
	./tour --generate man > tour.1

depend:
	$(CARGO) fetch --locked

clean:
	rm -rf target tour tour.out tour.html $(WEB)/generated $(WEB)/node_modules

# Under sudo there may be no Cargo. What plain `make` built is then installed.
PROGRAM = $(if $(shell command -v $(firstword $(CARGO))),tour,target/release/tour)

target/release/tour:
	@echo 'There is no cargo here, and nothing is built: run `make` first.' >&2; exit 2

install: $(PROGRAM)
	install -d "$(ROOT)/bin" "$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions" \
		"$(ROOT)/share/zsh/site-functions" "$(ROOT)/share/fish/vendor_completions.d" "$(ROOT)/share/doc/tour"
	install -m 755 $(PROGRAM) "$(ROOT)/bin/tour"
	install -m 644 tour.1 "$(ROOT)/share/man/man1/tour.1"
	install -m 644 $(LICENSES) "$(ROOT)/share/doc/tour"
	./$(PROGRAM) --generate bash > "$(ROOT)/share/bash-completion/completions/tour"
	./$(PROGRAM) --generate zsh > "$(ROOT)/share/zsh/site-functions/_tour"
	./$(PROGRAM) --generate fish > "$(ROOT)/share/fish/vendor_completions.d/tour.fish"

dist:
	rm -rf target/dist
	mkdir -p target/dist/tour-$(VERSION)
	tar -cf target/dist/sources.tar --exclude target --exclude node_modules --exclude generated --exclude __pycache__ \
		--exclude '*~' --exclude '.*.swp' $(SOURCES)
	tar -xf target/dist/sources.tar -C target/dist/tour-$(VERSION)
	tar -czf target/tour-$(VERSION).tar.gz -C target/dist tour-$(VERSION)
	rm -rf target/dist
