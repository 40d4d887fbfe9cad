#!/usr/bin/env bash
# twolayergo-cli as a script sees it.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

prints convert "$cli" --help
prints "twolayergo-cli " "$cli" --version
refuses 2 frobnicate "$cli" frobnicate
refuses 2 --floors "$cli" gtp --floors 3
refuses 1 "missing.sgf: No such file" "$cli" info missing.sgf

printf 'play b E5\nplay w E5:2\nplay b pass\nprintsgf 두 층.sgf\n' | "$cli" gtp >/dev/null
prints '{"games":1,"size":9,"floors":2,"komi":6.5,"moves":3,"stones":{"yin":1,"yang":1},"players":{"yin":"","yang":""},"result":"","comment":"","warnings":[]}' \
    "$cli" info "두 층.sgf" --json
prints "= E5:2" "$cli" gtp --floors 1 <<<$'loadsgf 두 층.sgf\nlist_stones w'

printf '(;CA[latin1]SZ[9]PB[Jos\xe9])(;SZ[13])' >old.sgf
"$cli" convert old.sgf new.sgf
prints 'PB[José]' cat new.sgf
prints '"games":2' "$cli" info new.sgf --json

echo '(;SZ[9];B[zz])' >bad.sgf
refuses 1 "move 1: B[zz]" "$cli" convert bad.sgf new.sgf
prints 'PB[José]' cat new.sgf

printf 'Dear Ann, (;SZ[9];B[aa])' >mail.sgf
"$cli" convert mail.sgf ./mail.sgf 2>/dev/null
prints "Dear Ann" cat mail.original-1.sgf
"$cli" convert mail.sgf mail.sgf
[[ ! -e mail.original-2.sgf ]] || fail "a clean file was backed up"

# Escape, delete and the one-character form of escape and "[", in each place that is printed.
controls=$'\e[2J\x7f\xc2\x9b2J'
echo "(;CA[UTF-8]SZ[9]KM[$controls]PB[Ann$controls]DT[$controls]RE[$controls];B[aa]C[$controls])" >controls.sgf
echo "(;CA[UTF-8]SZ[$controls])" >"$controls.sgf"
{
    "$cli" info controls.sgf
    "$cli" info controls.sgf --json
    "$cli" convert controls.sgf clean.sgf
    "$cli" gtp <<<$'loadsgf controls.sgf\nprintsgf'
    "$cli" info "$controls.sgf" || true
} >printed 2>&1
prints "Ann [2J  2J" cat printed
prints 'Ann\u001b[2J\u007f\u009b2J' cat printed
! LC_ALL=C grep -qE $'\e|\x7f|\xc2\x9b' printed || fail "a record's control characters were printed"

echo '(;SZ[5]HA[2];B[bb];B[dd];W[cc])' >handicap.sgf
prints '"moves":[{"side":"yin","grade":null,"lost":0.0},{"side":"yin","grade":null,"lost":0.0},{"side":"yang","grade":"' \
    "$cli" review handicap.sgf --json

echo '(;GM[1002]SZ[5]KM[0]XW[aa1][ea1][ab1:eb1][aa2:eb2]XB[ac1:ec2][cd1:ce2]PL[W];C[No move];YW[];YB[ca1])' >passed.sgf
prints '"mistakes":[{"move":1,"point":"pass","lost":' "$cli" review passed.sgf --json
prints '"line":["C5:1"' "$cli" review passed.sgf --json --threads 1
prints "Move 1, Yang pass: This cost about" "$cli" review passed.sgf
prints '"mistakes":[],"moves":[],' "$cli" review new.sgf --json
refuses 1 "move 1: B[zz]" "$cli" review bad.sgf

echo '(;SZ[5]KM[0]AB[ac:ec][cd:ce][ab:eb][ba]AW[da][ea];B[];W[])' >ended.sgf
prints '{"result":"B+25","lead":25.0,"finished":true,"groups":[{"side":"yin",' "$cli" count ended.sgf --json
prints '{"side":"yang","stones":["D5","E5"],"status":"dead","proved":true,"line":["C5"]}' "$cli" count ended.sgf --json
prints "Yang dead, proved: D5 E5" "$cli" count ended.sgf
prints "not finished" "$cli" count "두 층.sgf"
refuses 1 "move 1: B[zz]" "$cli" count bad.sgf

prints "escape" "$cli" mine found.txt --games 12 --quota 1 --theme escape 2>/dev/null
prints "Proved 1 puzzles" "$cli" prove found.txt --sample 1
cp "$(dirname "$0")/../../assets/puzzles/puzzles.txt" .
prints "Proved 20 puzzles" "$cli" prove puzzles.txt --sample 20
cat found.txt found.txt >twice.txt
refuses 1 "is the same position as" "$cli" prove twice.txt
echo 'p1 capture capture 1 one 0 ...../.xx../xOOx./.xx../..... ...../...../...../...../..... C3:2' >unsound.txt
refuses 1 "p1: no move works" "$cli" prove unsound.txt
refuses 1 "p1: no move works" "$cli" grade unsound.txt
grep -m 1 " capture 1 " puzzles.txt | awk '{ $6 = 9999; print }' >graded.txt
prints "Graded 1 puzzles" "$cli" grade graded.txt
[[ $(cut -d ' ' -f 6 graded.txt) -lt 9999 ]] || fail "grade left the old difficulty"
prints "$(grep -m 1 " capture 1 " puzzles.txt | cut -d ' ' -f 1-5,7-)" cut -d ' ' -f 1-5,7- graded.txt
refuses 1 "bad.sgf: line 1 is not a puzzle" "$cli" mine bad.sgf
prints "B[zz]" cat bad.sgf
refuses 2 --theme "$cli" mine found.txt --theme ladders

to_full_disk() {
    "$cli" "$@" <<<name >/dev/full
}
if [[ -w /dev/full ]]; then
    refuses 1 "output could not be written" to_full_disk info new.sgf
    printf '(;SZ[9]PB[%020000d])' 0 >longer-than-a-buffer.sgf
    refuses 1 "output could not be written" to_full_disk info longer-than-a-buffer.sgf
    refuses 1 "output could not be written" to_full_disk gtp
    refuses 1 "output could not be written" to_full_disk --version
fi
