#!/bin/sh
# Sets up the page's tools, and leaves the engine with its bindings in page/generated. The Makefile
# runs it in the top folder.
set -eu
web=crates/apps/web/page
wasm=wasm32-unknown-unknown
cargo=${CARGO:-cargo}

lacks() {
    echo "The web page needs $1" >&2
    exit 2
}

command -v npm >/dev/null && node -e 'process.exit(+(parseInt(process.versions.node) < 20))' ||
    lacks 'Node.js 20 or later, with npm. Install them, and try again.'
[ -d "$(rustc --print target-libdir --target $wasm)" ] || rustup target add $wasm ||
    lacks "Rust's standard library for $wasm, which rustup could not add. Install it, and try again."
[ $web/node_modules/.package-lock.json -nt $web/package-lock.json ] || npm --prefix $web ci --include=dev

# The page gets handed round, so it must not hold the builder's home folder. The stack is as deep as
# the command's. Every browser that the page is built for has vector instructions.
$cargo build --locked --profile page --target $wasm -p tour-web --config \
    "target.$wasm.rustflags = [\"--remap-path-prefix=${CARGO_HOME:-$HOME/.cargo}=cargo\", \"-Clink-arg=-zstack-size=8388608\",
        \"-Ctarget-feature=+simd128\"]"
$cargo run --locked --config profile.dev.opt-level=0 -p xtask --features bind \
    --example bind -- target/$wasm/page/web.wasm $web/generated
