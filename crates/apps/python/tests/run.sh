#!/bin/sh
# Installs the wheel $1 in a fresh environment outside the project, and runs the tests there.
set -eu
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# Rust's own library needs glibc 2.34 where it is built on that or later. Nothing else may need more.
case "$1" in *manylinux_2_35*) echo "$1 would not install on RHEL 9" >&2; exit 1 ;; esac

"${PYTHON:-python3}" -m venv "$scratch/a venv"
export PATH="$scratch/a venv/bin:$PATH" PIP_DISABLE_PIP_VERSION_CHECK=1
pip install --quiet "$1"
cp -R crates/apps/python/tests docs/reference/python.md "$scratch"
cd "$scratch"

# This comes first, since the package must need nothing else.
tour 64 | grep 'Longest heuristic tour'
python -m doctest -o ELLIPSIS python.md

pip install --quiet mypy networkx numpy pandas pytest
pytest --quiet --tb=short -W error --doctest-modules --pyargs knights_tour tests
mypy --strict tests/typed_use.py "$project/crates/apps/python/knights_tour"
