# shellcheck shell=bash disable=SC2034
# What the test scripts share. Each is called with the folder of the two programs.
set -euo pipefail

game=$1/twolayergo
cli=$1/twolayergo-cli
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill 2>/dev/null; wait; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export HOME=$scratch XDG_DATA_HOME=$scratch/data SDL_AUDIODRIVER=none
unset DISPLAY WAYLAND_DISPLAY

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# prints TEXT COMMAND...: it succeeds, with TEXT in its output.
prints() {
    local output
    output=$("${@:2}") || fail "${*:2} exited with $?"
    [[ $output == *"$1"* ]] || fail "${*:2} printed '$output', not '$1'"
}

# refuses CODE TEXT COMMAND...: it exits with CODE, and one line on standard error that holds TEXT.
refuses() {
    local error code=0
    error=$("${@:3}" 2>&1 >/dev/null) || code=$?
    [[ $code == "$1" && $error == *"$2"* && $error != *$'\n'* ]] || fail "${*:3} exited with $code and said '$error'"
}
