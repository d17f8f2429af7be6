#!/bin/sh
# Fills a folder with what the WebAssembly build needs: Emscripten from conda-forge, and Debian's source packages of
# the three libraries. Usage: wasm.sh FOLDER EMSCRIPTEN_VERSION
set -eu
folder=$1 version=$2
mkdir -p "$folder"

if [ ! -x "$folder/emscripten-$version/bin/emcc" ]; then
    conda=$(command -v micromamba || command -v mamba || command -v conda) || {
        echo "Emscripten $version comes from conda-forge: install micromamba, mamba or conda first." >&2
        exit 1
    }
    echo "Installing Emscripten $version in $folder"
    "$conda" create -y -q -p "$folder/emscripten-$version" --override-channels -c conda-forge "emscripten=$version"
fi

[ ! -d "$folder/sources" ] || exit 0
echo "Fetching the libraries' sources into $folder"
work=$(mktemp -d "$folder/fetching.XXXXXX")
trap 'rm -rf "$work"' EXIT
mkdir -p "$work/parts" "$work/lists/partial" "$work/sources"

# A private copy of the system's package lists, turned into lists of source packages, needs no root.
for list in /etc/apt/sources.list /etc/apt/sources.list.d/*.list /etc/apt/sources.list.d/*.sources; do
    if grep -qsw main "$list"; then
        sed -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$list" > "$work/parts/${list##*/}"
    fi
done
private_apt() {
    apt-get -qq -o Dir::Etc::SourceList=/dev/null -o Dir::Etc::SourceParts="$work/parts" \
        -o Dir::State::Lists="$work/lists" -o Dir::Cache="$work" -o APT::Sandbox::User="$(id -un)" "$@"
}
# Other vendors' lists may have no sources. A list that matters fails the next step.
private_apt update 2> /dev/null || true
cd "$work"
private_apt source --download-only pcre2 utf8proc jansson
for library in pcre2 utf8proc jansson; do dpkg-source -q --no-check -x "$library"_*.dsc "sources/$library"; done
mv sources "$folder/sources"
