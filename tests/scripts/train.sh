#!/usr/bin/env bash
# `train` as a script sees it: stopped, resumed, and given bad files.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

tiny=(--boards 3x1 --games 2 --playouts 2 --blocks 1 --test-games 2)
train() {
    "$cli" train "$@" "${tiny[@]}" 2>&1
}

prints "against the built-in network on 3x1: won" train whole.net --generations 3
prints "generation 2 of 2" train parts.net --generations 2
prints "resuming parts.net.checkpoint after generation 2" train parts.net --generations 3 --threads 1
cmp whole.net parts.net || fail "a run in two parts wrote another network"
prints "= " "$cli" gtp --network whole.net --playouts 2 <<<"genmove b"
prints "generation 1 of 1" train more.net --from whole.net --generations 1

echo "Dear Ann" >letter.txt
refuses 1 "letter.txt: this is not a network" "$cli" train letter.txt
prints "Dear Ann" cat letter.txt
cp whole.net kept.net
refuses 1 "no checkpoint to resume" "$cli" train kept.net
refuses 1 "a file each" "$cli" train new.net --checkpoint ./new.net
cmp whole.net kept.net || fail "a new run wrote over a network"
prints "generation 1 of 1" train kept.net --from kept.net --generations 1

head -c 5000 whole.net.checkpoint >parts.net.checkpoint
refuses 1 "parts.net.checkpoint: this checkpoint is damaged" "$cli" train parts.net
cmp whole.net parts.net || fail "a refused run changed its network"
refuses 1 "this is not a network" "$cli" gtp --network whole.net.checkpoint
refuses 1 "there is no such folder" "$cli" train nowhere/new.net
refuses 1 "none of the --boards" "$cli" train new.net --boards 9x2 --floors 1
refuses 2 "is not a list" "$cli" train new.net --boards 20x2
