#!/usr/bin/env bash
# Sets the estimate against the final count, a third and two thirds through each game, with each side to move.
# Take games from `match --cleanup`: with --no-resign a program that gives up passes, and is wiped out.
#
# usage: estimate.sh PATH_TO_CLI COUNTED_GAME.sgf...
set -euo pipefail

cli=$1
shift
for game; do
    info=$("$cli" info "$game" --json)
    [[ $info =~ \"moves\":([0-9]+).*\"result\":\"([BW])\+([0-9.]+)\" ]] || continue
    moves=${BASH_REMATCH[1]}
    lead=$([[ ${BASH_REMATCH[2]} == B ]] || printf -- -)${BASH_REMATCH[3]}
    for played in $((moves / 3)) $((moves / 3 + 1)) $((2 * moves / 3)) $((2 * moves / 3 + 1)); do
        printf 'loadsgf %s %d\ntlg-estimate\n' "$game" $((played + 1)) | "$cli" gtp | xargs echo "$lead"
    done
done | awk '
    $2 != "=" || $4 != "=" { print "No estimate: " $0; failed = 1; exit 1 }
    { error = $5 - $1; size += error < 0 ? -error : error; lean += $3 == "black" ? error : -error }
    END { if (!failed) printf "Over %d positions the mean error is %.1f, and it leans %.1f to the side to move.\n",
              NR, size / NR, lean / NR }'
