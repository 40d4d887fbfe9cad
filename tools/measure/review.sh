#!/usr/bin/env bash
# Plants a large blunder in each of GAMES games and has the review look for it, and then has the review examine HINTS
# first hints. It fails if either figure misses its target.
#
# usage: review.sh PATH_TO_MEASURES_TESTS LINES GAMES HINTS [SEED]
set -euo pipefail

export LINES_OF_THE_BOARD=$2 SEED=${5:-1}
missed=0
COUNT=$3 "$1" "planted blunders" || missed=1
COUNT=$4 "$1" "faulted hints" || missed=1
exit $missed
