#!/usr/bin/env bash
# Records against GNU Go: Debian's goban-original-games end on the same stones, and it reads what we write.
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"
PATH=$PATH:/usr/games

# One line for each stone at the end of each file.
stones() {
    local file
    while read -r file; do
        printf 'loadsgf %s\nlist_stones black\nlist_stones white\n' "$file"
    done | "$@" 2>/dev/null |
        awk '/^\?/ { print "failed", NR } /^=/ && ++reply % 3 != 1 { for (i = 2; i <= NF; ++i) print reply, $i }' | sort
}

mkdir converted
for file in /usr/share/goban/*.{sgf,mgt}; do
    "$cli" convert "$file" "converted/${file##*/}" 2>/dev/null || fail "$file does not open"
    [[ $file == */M-77-1.mgt ]] || echo "$file" # GNU Go gives up on that one.
done >originals.txt
prints 595 wc -l originals.txt

stones "$cli" gtp <originals.txt >ours.txt
stones gnugo --mode gtp <originals.txt >theirs.txt
sed 's|.*/|converted/|' originals.txt | stones gnugo --mode gtp >read_back.txt
(($(wc -l <ours.txt) > 100000)) || fail "too few stones were listed"
cmp ours.txt theirs.txt || fail "GNU Go ends on other stones"
cmp ours.txt read_back.txt || fail "GNU Go reads other stones from what we wrote"

printf 'fixed_handicap 2\nplay w A1\nplay b A2\nplay w pass\nplay b B1\nprintsgf played.sgf\n' | "$cli" gtp --floors 1 >/dev/null
prints $'2 A2\n2 B1\n2 C3\n2 G7' stones gnugo --mode gtp <<<played.sgf
