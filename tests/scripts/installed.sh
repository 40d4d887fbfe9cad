#!/usr/bin/env bash
# What cmake --install leaves: it runs from anywhere, names no folder of the build, and has a manual of every flag.
source=$(realpath "$(dirname "$0")/../..")
build=$(realpath "$1/..")
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

prefix="$scratch/두 층"
cmake --install "$build" --prefix "$prefix" --strip >/dev/null
"$prefix/bin/twolayergo" --moves "E5:1 E5:2" --screenshot board.png
[[ -s board.png ]] || fail "the installed game drew nothing"
! grep -rlF -e "$source/" -e "$build/" "$prefix" || fail "those files name the checkout"

for work in sdl imgui glad glm stb fmt expected cli11 json cereal utfcpp ced inter noto; do
    [[ -s $prefix/share/doc/twolayergo/licences/$work.txt ]] || fail "the licence of $work is missing"
done

# documents PROGRAM [SUBCOMMAND]
documents() {
    local flag page
    page=$(zcat "$prefix/share/man/man6/$1.6.gz" | tr -d '\134')
    for flag in $("$prefix/bin/$1" "${@:2}" --help | grep -oE -- '--[a-z-]+'); do
        [[ $page == *"$flag"* ]] || fail "the manual page of $1 lacks $flag"
    done
}
documents twolayergo
for subcommand in gtp info count convert bench match train; do
    documents twolayergo-cli $subcommand
done
