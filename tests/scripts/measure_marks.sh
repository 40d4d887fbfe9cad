#!/usr/bin/env bash
# Sets the marks of dead stones against playing each game out. It is a measurement, and no part of the tests.
#
# usage: measure_marks.sh PATH_TO_CLI FINISHED_GAME.sgf...
set -euo pipefail

coproc engine { "$1" gtp --cleanup --playouts 1000 --seed 1; }
shift

# Leaves the answer in $reply.
ask() {
    echo "$*" >&"${engine[1]}"
    read -r _ reply <&"${engine[0]}"
    read -r _ <&"${engine[0]}"
}

sorted() {
    tr ' ' '\n' <<<"$*" | grep . | sort || true
}

agreed=0
for game; do
    ask loadsgf "$game"
    turn=$reply
    ask final_status_list dead
    marked=$(sorted "$reply")
    declare -A before
    for side in black white; do
        ask list_stones $side
        before[$side]=$(sorted "$reply")
    done

    for ((passes = 0, moves = 0; passes < 2 && moves < 2000; ++moves)); do
        ask genmove "$turn"
        if [[ $reply == pass ]]; then ((++passes)); else passes=0; fi
        if [[ $turn == black ]]; then turn=white; else turn=black; fi
    done

    captured=
    for side in black white; do
        ask list_stones $side
        captured+=" $(comm -23 <(echo "${before[$side]}") <(sorted "$reply"))"
    done
    if [[ $marked == "$(sorted "$captured")" ]]; then
        ((++agreed))
    else
        echo "$game: marked" "${marked//$'\n'/ }" "but captured" "${captured//$'\n'/ }"
    fi
done
echo "The marks agree in $agreed of $# games."
