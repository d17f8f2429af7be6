#!/bin/sh
# Installs a package of conda-forge in a folder that is named after it: conda.sh PATH/NAME-VERSION [OPTION...]
set -eu
folder=$1 name=${1##*/}
shift
[ ! -d "$folder" ] || exit 0

conda=$(command -v micromamba || command -v mamba || command -v conda) || {
    echo "$name comes from conda-forge: install micromamba, mamba or conda first." >&2
    exit 1
}
echo "Installing $name in $folder"
# Programs remember their folder, so it cannot be filled elsewhere and then moved.
trap 'rm -rf "$folder"' EXIT
trap 'exit 1' INT TERM
"$conda" create -y -q -p "$folder" --override-channels -c conda-forge "$@" "${name%-*}=${name##*-}"
trap - EXIT
