#!/usr/bin/env bash
# The flags of twolayergo, with no display.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

prints --screenshot "$game" --help
prints "twolayergo " "$game" --version
refuses 1 "no display" "$game"
refuses 2 --size "$game" --size 10
refuses 2 --window "$game" --window wide
refuses 1 "move 2: E5:1 is occupied" "$game" --moves "E5 E5"
refuses 1 "No such file" "$game" missing.sgf
refuses 1 "OpenGL 3.3" env MESA_GL_VERSION_OVERRIDE=2.1 LIBGL_ALWAYS_SOFTWARE=1 "$game" --screenshot board.png

"$game" --size 13 --moves "E5:1 E5:2 pass" --window 1024x640 --screenshot board.png
prints "00 00 04 00 00 00 02 80" od -An -tx1 -j16 -N8 board.png # Its width and height.
prints '"gl_error":0' "$game" --bench-frames 3 --bench-games 6

[[ ! -e data ]] || fail "the data folder was written to"
