#!/usr/bin/env bash
# The subcommands that think: gtp's flags, bench and match.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

moves=$'boardsize 5\ngenmove b\ngenmove w\ngenmove b'
prints "$("$cli" gtp --playouts 50 --seed 3 <<<"$moves")" "$cli" gtp --playouts 50 --seed 3 <<<"$moves"
refuses 2 --level "$cli" gtp --level 7
prints "= " "$cli" gtp --rating 512.5 <<<"$moves"
refuses 2 --rating "$cli" gtp --rating -1
refuses 2 --rating "$cli" gtp --rating 500 --level 2
refuses 2 --seconds "$cli" gtp --seconds nan

prints '{"playouts":20,"mean_moves":' "$cli" bench --size 9 --floors 2 --playouts 20 --json
refuses 2 --size "$cli" bench --size 20

# As an outside engine. A program for Windows can start only its own kind.
own=\"${WINDOWS_CLI:-$cli}\"

small=(--size 4 --games 2)
prints '"games":2' "$cli" match 1 "gtp:$own gtp --level 1" "${small[@]}" --records games --json
prints '"floors":2' "$cli" info games/game-0002.sgf --json
echo "Dear Ann" >games/game-0001.sgf
prints '"games":2' "$cli" match rating:0 rating:900 "${small[@]}" --records games --json
prints "Dear Ann" cat games/game-0001.sgf
prints "rating:900" "$cli" info games/game-0004.sgf
refuses 2 "7 is not a level" "$cli" match 7 1

# An outside engine that agrees to everything, and answers genmove with its arguments and then with passes.
cat >engine.sh <<'EOF'
while read -r command _; do
    [[ $command == genmove && $1 == exit ]] && exit
    if [[ $command == genmove ]]; then printf '= %s\n\n' "${1:-pass}" && shift; else printf '=\n\n'; fi
done
EOF
forfeits() {
    local output code=0
    output=$("$cli" match 1 "gtp:$2" "${small[@]}" "${@:3}" 2>&1) || code=$?
    [[ $code == 1 && $output == *"$1"* && $output == *"1 won 2 of 2"* ]] || fail "$2 exited with $code and said '$output'"
}
# qemu-user reports a program that is missing as one that has exited.
[[ -n ${UNDER_QEMU:-} ]] || forfeits "could not be started" ./no-such-engine
forfeits "exited" "$own gtp --level 7"
forfeits "did not answer in time" "$own bench --playouts 1000000000" --timeout 0.3
[[ -z ${WINDOWS_CLI:-} ]] || exit 0
forfeits "exited" 'bash engine.sh exit'
forfeits "played illegally" 'bash engine.sh A1 A1'
forfeits "which is no move" 'bash engine.sh Z99'

# A lone stone on a nearly empty board stays, as it does in the window.
prints '"area_leads":[5]' "$cli" match "gtp:bash engine.sh E5:1 E5:2 C3:1 G7:2 C7:1 G3:2" "gtp:bash engine.sh A1:1" \
    --games 1 --json
