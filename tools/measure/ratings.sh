#!/usr/bin/env bash
# Plays each rating against the one before it, and adds up the steps.
# It needs jq.
#
# usage: [RECORDS=FOLDER] ratings.sh PATH_TO_CLI LINES GAMES RATING RATING...
set -euo pipefail

cli=$1 lines=$2 games=$3 below=$4
shift 4

for rating; do
    wins=$("$cli" match "rating:$rating" "rating:$below" --size "$lines" --games "$games" \
        ${RECORDS:+--records "$RECORDS/$rating"} --json 2>/dev/null | jq .wins)
    echo "$rating $below $wins"
    below=$rating
done | awk -v games="$games" '
    # Half a game is added to each side, so that a clean sweep is a finite step.
    {
        won = $3 + 0.5
        lost = games - $3 + 0.5
        elo = 400 / log(10)
        measured = (NR == 1 ? $2 : measured) + elo * log(won / lost)
        variance += elo * elo * (1 / won + 1 / lost)
        printf "%d won %s of %d against %d, and measures %.0f ± %.0f\n", $1, $3, games, $2, measured, 1.96 * sqrt(variance)
    }'
