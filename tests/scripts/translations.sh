#!/usr/bin/env bash
# Every text of the source is in every translation, and gettext's own tools accept the files.
root=$(readlink -f "$(dirname "$0")/../..")
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

xgettext --from-code=UTF-8 --keyword=tr --keyword=phrase --keyword=tr_count:2,3 -o source.pot "$root"/app/{*,*/*}/*.?pp
for translation in "$root"/assets/languages/*.po; do
    msgfmt --check -o /dev/null "$translation"
    msgcmp "$translation" source.pot 2>report || fail "$(grep -v 'this message is not used' report)"
done
