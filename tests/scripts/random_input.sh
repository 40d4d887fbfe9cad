#!/usr/bin/env bash
# Random clicks, drags and keys in the real window. It must never crash or hang, and its autosave must always open.
# The file browser can save anywhere, so run it as a user whose games do not matter.
#
# usage: random_input.sh FOLDER_OF_THE_PROGRAMS SECONDS [SEED]
[[ -v INSIDE_XVFB ]] || INSIDE_XVFB=1 exec xvfb-run --auto-servernum --server-args='-screen 0 1280x800x24' bash "$0" "$@"
display=$DISPLAY
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
export DISPLAY=$display
RANDOM=${3:-1}

keys=({a..z} 1 2 5 F{1..8} space Return Return Return Escape Escape Escape Tab Left Right Up Down Home End Prior Next
    plus minus BackSpace shift+{Left,Up,Tab} ctrl+{b,c,e,g,i,k,l,n,o,p,r,s,t,v,y,z,z,comma,Up,Delete,Return}
    ctrl+shift+{n,r,s,z})

one_input() {
    local x=$((RANDOM % 1280)) y=$((RANDOM % 800))
    case $((RANDOM % 20)) in
    [0-6]) xdotool mousemove $x $y click 1 ;;
    7) xdotool mousemove $((60 + x % 500)) 22 click 1 mousemove_relative 20 $((30 + y % 400)) click 1 ;;
    8) xdotool mousemove $x $y click $((2 + RANDOM % 4)) ;;
    9) xdotool mousedown $((1 + x % 3)) mousemove $x $y mouseup $((1 + x % 3)) ;;
    10) ((x % 8 > 0)) || xdotool windowsize "$window" $((640 + RANDOM % 641)) $((400 + RANDOM % 401)) ;;
    11) ((x % 8 > 0)) || xdotool windowsize "$window" 1280 800 ;;
    *) xdotool key "${keys[RANDOM % ${#keys[@]}]}" ;;
    esac
}

running() {
    kill -0 "$pid" 2>/dev/null
}

inputs=0
starts=0
while ((SECONDS < $2)); do
    "$game" --window 1280x800 2>errors &
    pid=$!
    starts=$((starts + 1))
    window=$(timeout 60 xdotool search --sync --onlyvisible --pid "$pid") || fail "no window: $(cat errors)"
    xdotool windowfocus --sync "$window"
    for ((end = SECONDS + 60; SECONDS < end && SECONDS < $2; ++inputs)); do
        running || break
        one_input 2>/dev/null || true
        sleep 0.05
    done

    # SIGTERM is a request to quit, which waits its turn behind the input.
    kill "$pid" 2>/dev/null || true
    timeout 60 tail --pid "$pid" -f /dev/null || fail "it hung"
    wait "$pid" || fail "it exited with $?: $(cat errors)"
    [[ ! -s errors ]] || fail "it complained: $(cat errors)"
    for record in data/twolayergo/{,library/}*.sgf; do
        [[ ! -e $record ]] || prints '"warnings":[]' "$cli" info "$record" --json
    done
done
echo "$inputs inputs in $starts starts left $(find data -name '*.sgf' | wc -l) games, and all of them open."
