#!/bin/sh
# Cargo, except that a build notes how it was asked for, and gives the project's stand-in.wasm.
[ "$1" = build ] || exec "$REAL_CARGO" "$@"
echo "$* $CARGO_ENCODED_RUSTFLAGS" >asked.txt
printf '{"filenames":["%s/stand-in.wasm"]}\n' "$PWD"
