#!/usr/bin/env bash
# One game in the real window, by mouse and keys, through to its score. The autosave tells what the window did.
[[ -v INSIDE_XVFB ]] || INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1400x900x24' bash "$0" "$@"
display=$DISPLAY
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
export DISPLAY=$display
current=data/twolayergo/current.sgf

# eventually WHAT COMMAND...: it comes to succeed, however slow the machine.
eventually() {
    for _ in {1..300}; do
        "${@:2}" >/dev/null 2>&1 && return
        sleep 0.1
    done
    fail "$1: $(cat "$current")"
}

holds() {
    [[ $(tr -d '\n' <"$1") == *"$2"* ]]
}

saved() {
    eventually "the autosave never held $1" holds "$current" "$1"
}

point() {
    xdotool mousemove --window "$window" "$1" "$2"
}

click() {
    point "$1" "$2"
    xdotool click 1
}

type_points() {
    local typed
    for typed; do
        xdotool key ctrl+l type "$typed"
        xdotool key Return
    done
}

copied() {
    xclip -selection clipboard -out | grep -F "$1"
}

has_focus() {
    [[ $(xdotool getwindowfocus) == "$window" ]]
}

open_window() {
    "$game" --window 1280x800 &
    pid=$!
    eventually "no window" xdotool search --onlyvisible --pid "$pid"
    window=$(xdotool search --onlyvisible --pid "$pid")
    eventually "no focus" has_focus
    # Until it has drawn its first frame and read its events, a click would pass for the one that gave the focus.
    xdotool key ctrl+c
    eventually "no answer to a key" copied "GM[1002]"
    sleep 0.2
}

openbox --startup "touch managed" >/dev/null 2>&1 &
eventually "no window manager" test -e managed
open_window

# The signature position, from the 3D view, a flat board, the Pass button and the keys.
click 327 500
saved ";YB[ee1])"
xdotool key ctrl+z
type_points d6:1 d5:1 e6:1
click 863 606
type_points c5:1
click 1150 772
type_points f5:1 pass d4:1
xdotool key p
type_points e4:1 pass d5:2
saved ";YB[dd1];YW[de1];YB[ed1];YW[ee1];YB[ce1];YW[];YB[fe1];YW[];YB[df1];YW[];YB[ef1];YW[];YB[de2])"

# A drag plays nothing, and neither does a click on a stone. Yang escapes upstairs.
point 300 580
# X merges the motions that come while the window manager still holds the press.
xdotool mousedown 1 sleep 0.5 mousemove_relative 40 0 sleep 0.5 mousemove_relative -- -40 0 mouseup 1
click 863 606
click 327 217
saved ";YB[de2];YW[ee2])"

# Taken back, Yang plays elsewhere and Yin captures, with the keyboard's cursor.
xdotool key ctrl+z
type_points b2:1
point 1150 500
xdotool key 2 w space
saved ";YW[bh1];YB[ee2])"
prints '"stones":{"yin":8,"yang":1}' "$cli" info "$current" --json

# The game outlives a kill, and is counted.
kill -KILL "$pid"
wait "$pid" 2>/dev/null || true
open_window
xdotool key p p
saved ";YB[ee2];YW[];YB[]"
saved "YD["
# So early a game is not finished. It is counted anyway, and both players accept.
xdotool key ctrl+shift+Return
sleep 1
if holds "$current" "YD[bh1]"; then
    click 773 696
    saved "YD[]"
    sleep 1 # Or the next would be the second half of a double click.
fi
click 773 696
saved "YD[bh1]"
xdotool key Return sleep 1 key Return
saved "RE[B+155.5]"

# It goes to the clipboard, into the library, and back again.
xdotool key ctrl+c
eventually "the game was not copied" copied "RE[B+155.5]"
click 1235 22
saved "SZ[19]"
holds data/twolayergo/library/*.sgf "RE[B+155.5]" || fail "the game is not in the library"
xdotool key ctrl+v
saved "RE[B+155.5]"

# The computer answers a move.
printf '(;GM[1002]SZ[9]YC[W:1])' | xclip -selection clipboard
xdotool key ctrl+v
saved "YC[W:1]"
type_points e5:1
saved ";YB[ee1];YW["

xdotool key ctrl+q || true
wait "$pid" || fail "the game exited with $?"
