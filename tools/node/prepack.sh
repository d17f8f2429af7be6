#!/bin/sh
# Adds WebAssembly to the tarball. Without Emscripten the tarball is still made, for this machine's platform alone.
set -eu

if make -s has-wasm-tools 2> /dev/null; then
    make -s wasm >&2
    make -s wasm-scalar >&2
else
    # One from an earlier build may be older than the sources.
    rm -f build/node/*.wasm
    echo "Emscripten is missing, so this tarball only runs on this platform. \`make setup package\` packs one for all." >&2
fi
