#!/usr/bin/env bash
# Reviews games, and gives each named player's mean loss a move and its share of moves that lose over 15 points.
# It needs jq.
#
# usage: losses.sh PATH_TO_CLI GAME.sgf...
set -euo pipefail

cli=$1
shift

for game; do
    "$cli" review "$game" --json --threads 1 |
        jq --argjson info "$("$cli" info "$game" --json)" --arg game "$game" \
            '.moves[] | {player: $info.players[.side], seat: [$game, .side], lost}'
done | jq --slurp --raw-output '
    def tenths: . * 10 | round / 10;
    group_by(.player)[] | (map(select(.lost > 15)) | length) as $large |
    "\(.[0].player): \(map(.seat) | unique | length) games, \(length) moves, \(map(.lost) | add / length | tenths) points a move, " +
    "\($large) over 15 (\(100 * $large / length | tenths)%)"'
