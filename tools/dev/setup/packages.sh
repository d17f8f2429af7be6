#!/bin/sh
# Installs the Debian or Ubuntu packages that are missing for these make goals; for all of them if none is given.
set -eu

wanted="gcc libc6-dev binutils pkg-config libpcre2-dev libutf8proc-dev libjansson-dev zlib1g-dev"
needs_node=
for goal in ${*:-test lint}; do
    case $goal in
    test* | fuzz* | coverage) wanted="$wanted git libcmocka-dev" needs_node=yes ;;
    lint) wanted="$wanted libcmocka-dev clang-format clang-tidy" needs_node=yes ;;
    bench*) wanted="$wanted time" needs_node=yes ;;
    node | fixtures | tables) needs_node=yes ;;
    esac
    case $goal in
    wasm* | package | test-wasm | test-bundlers | test-hosts | test-platforms | bench) wanted="$wanted dpkg-dev xz-utils" needs_node=yes ;;
    esac
    case $goal in
    test-browser | test-all) wanted="$wanted chromium" ;;
    test-platforms) wanted="$wanted qemu-user-static wine wine64" ;;
    esac
    case $goal in
    fuzz* | test-fuzz | test-all) wanted="$wanted clang libclang-rt-dev" ;;
    esac
done
# A Node.js from elsewhere, such as a version manager, will do.
if [ -n "$needs_node" ] && ! command -v npm > /dev/null; then wanted="$wanted nodejs npm"; fi

if ! command -v apt-get > /dev/null; then
    echo "This is not Debian or Ubuntu. Install the equivalents of: $wanted (docs/building.md names them)." >&2
    exit 0
fi

missing=
for package in $wanted; do
    dpkg-query -W -f '${Status}' "$package" 2> /dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0

sudo=
[ "$(id -u)" = 0 ] || sudo=sudo
echo "Installing:$missing"
$sudo apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
