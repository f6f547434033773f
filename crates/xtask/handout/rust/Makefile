# `make` builds ./tour. Each crate that you have in a folder named after a slot takes the place of
# the supplied module.

SLOTS = board timing brute heuristic driver
YOURS = $(patsubst %/Cargo.toml,%,$(wildcard $(SLOTS:=/Cargo.toml)))
CARGO = cargo
BUILD = --release --manifest-path build/Cargo.toml --target-dir build/target

# The supplied modules fit one version of the compiler. If yours is another, rustup is asked for it.
RUST := $(shell cat supplied/rust-version)
ifneq ($(word 2,$(shell rustc --version)),$(RUST))
export RUSTUP_TOOLCHAIN = $(RUST)
endif

.PHONY: tour testTiming depend clean joined

tour: joined
	$(CARGO) build $(BUILD) --bin tour
	@rm -f tour && cp build/target/release/tour tour

testTiming: joined
	$(CARGO) run $(BUILD) --bin test_timing

# Fetches any crates that yours depend on.
depend: joined
	$(CARGO) fetch --manifest-path build/Cargo.toml

# Writes a small crate that names each slot's module.
joined:
	@rustc --version | grep -qF ' $(RUST)' || \
		{ echo 'This needs Rust $(RUST). Get it with: rustup toolchain install $(RUST)' >&2; exit 1; }
	@mkdir -p build
	@{ cat supplied/program.toml; for slot in $(YOURS); do \
		name=$$(sed -n 's/^name *= *\("[^"]*"\).*/\1/p' $$slot/Cargo.toml | head -n 1); \
		echo "your_$$slot = { package = $$name, path = \"../$$slot\" }"; done; } > build/Cargo.toml
	@{ $(foreach slot,$(SLOTS),echo 'pub use $(if $(filter $(slot),$(YOURS)),your_$(slot),tour_api::supplied)::$(slot);';) \
		echo 'pub const YOURS: &[&str] = &[$(YOURS:%="%",)];'; } > build/modules.rs

clean:
	rm -rf build tour $(YOURS:=/target)

CODE = $(YOURS)
WORK = $(YOURS) Makefile tour.1 *report*
EXPECTED = brute heuristic driver tour.1 report
include supplied/tools.mk
include supplied/hand-in.mk
