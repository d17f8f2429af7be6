#!/bin/sh
# Builds the npm package from source, or names the Debian packages that it lacks.
set -eu

missing=
need() {
    package=$1
    shift
    "$@" > /dev/null 2>&1 || missing="$missing $package"
}

need make command -v make
need gcc sh -c "${CC:-cc} --version"
need pkg-config command -v pkg-config
need libpcre2-dev pkg-config libpcre2-8
need libutf8proc-dev pkg-config libutf8proc
need libjansson-dev pkg-config jansson
need zlib1g-dev pkg-config zlib
need libnode-dev node -e 'fs.accessSync(path.resolve(process.execPath, "../../include/node/node_api.h"))'
if [ -n "$missing" ]; then
    echo "duovue cannot be built from source without these packages:$missing" >&2
    echo "On Debian or Ubuntu: sudo apt-get install$missing" >&2
    echo "The tarball needs none of them." >&2
    exit 1
fi
if ! pkg-config 'jansson >= 2.14'; then
    echo "duovue needs Jansson 2.14 or later, and this is $(pkg-config --modversion jansson). The tarball does not." >&2
    exit 1
fi

# Standard output belongs to npm: `npm pack` prints the tarball's name there.
make -s -j"$(getconf _NPROCESSORS_ONLN)" node >&2
