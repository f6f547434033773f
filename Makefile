# `make` leaves ./tour. docs/modules.md explains swapping, and docs/development.md the other targets.

CARGO ?= cargo
PREFIX ?= /usr/local

# Each slot holds the project's own module, unless it is set to `reference` or to a crate's folder.
export BOARD =
export TIMING =
export BRUTE =
export HEURISTIC =
export DRIVER =

# Where `make new-brute` and `make new-heuristic` write.
export DIR =

export CARGO_TARGET_DIR = target

SWAPPED = $(BOARD)$(TIMING)$(BRUTE)$(HEURISTIC)$(DRIVER)
WORKSHOP = $(CARGO) run --quiet --locked --release -p workshop --example workshop --
VERSION = $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
SOURCES = .ci .gitignore .rustfmt.toml Cargo.lock Cargo.toml Makefile README.md REPORT.txt crates docs tour.1
ROOT = $(DESTDIR)$(PREFIX)

.PHONY: tour run test lint bench testTiming conform new-brute new-heuristic man depend clean install dist

# Cargo knows what is out of date, so it is always asked. The old ./tour is removed, not written
# over, because it may be running.
tour:
ifeq ($(SWAPPED),)
	$(CARGO) build --locked --release -p tour
	@rm -f tour && cp target/release/tour tour
else
	@$(WORKSHOP) tour
	@rm -f tour && cp target/release/tour-swapped tour
endif

run: tour
	./tour 64 > tour.out
	@cat tour.out

test:
	$(CARGO) test --locked --workspace

lint:
	$(CARGO) fmt --all --check
	rustfmt --check --edition 2024 crates/internal/workshop/starters/*.rs
	$(CARGO) clippy --locked --workspace --all-targets -- -D warnings
	RUSTDOCFLAGS='-D warnings' $(CARGO) doc --quiet --locked --workspace --no-deps

# `make bench ONLY=experiment` runs one part.
bench:
	$(CARGO) bench --locked -p tour --bench ratios -- $(ONLY)

testTiming:
	$(CARGO) run --quiet --locked --release -p timing --example test_timing

conform:
	@$(WORKSHOP) conform
	@target/release/conform-swapped

new-brute new-heuristic:
	@$(WORKSHOP) $@

# Rewrites tour.1 after a change to the command line.
man: tour
	./tour --generate man > tour.1

depend:
	$(CARGO) fetch --locked

clean:
	rm -rf target tour tour.out

install: tour
	install -d "$(ROOT)/bin" "$(ROOT)/share/man/man1" "$(ROOT)/share/bash-completion/completions" \
		"$(ROOT)/share/zsh/site-functions" "$(ROOT)/share/fish/vendor_completions.d"
	install -m 755 tour "$(ROOT)/bin/tour"
	install -m 644 tour.1 "$(ROOT)/share/man/man1/tour.1"
	./tour --generate bash > "$(ROOT)/share/bash-completion/completions/tour"
	./tour --generate zsh > "$(ROOT)/share/zsh/site-functions/_tour"
	./tour --generate fish > "$(ROOT)/share/fish/vendor_completions.d/tour.fish"

dist:
	rm -rf target/dist
	mkdir -p target/dist/tour-$(VERSION)
	cp -R $(SOURCES) target/dist/tour-$(VERSION)
	tar -czf target/tour-$(VERSION).tar.gz --exclude target --exclude '*~' --exclude '.*.swp' \
		-C target/dist tour-$(VERSION)
	rm -rf target/dist
