#!/bin/sh
# Unpacks Debian's source packages of the four libraries into a new folder: sources.sh FOLDER
set -eu
folder=$1
[ ! -d "$folder" ] || exit 0

echo "Fetching the libraries' sources into $folder"
mkdir -p "$(dirname "$folder")"
work=$(mktemp -d "$folder.XXXXXX")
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
private_apt source --download-only pcre2 utf8proc jansson zlib
for library in pcre2 utf8proc jansson zlib; do dpkg-source -q --no-check -x "$library"_*.dsc "sources/$library"; done
cd ..
mv "$work/sources" "$folder"
