#!/usr/bin/env bash
# Remakes the icons of Windows, macOS and the site from icon.svg. It needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for size in 16 24 32 48 128 256 512; do
    rsvg-convert --width $size --height $size icon.svg >"$scratch/$size.png"
done
icotool --create --output windows/icon.ico "$scratch"/{16,24,32,48}.png --raw "$scratch/256.png"
# A home screen cuts its own shape out of these, so they have a ground and a margin.
for size in 192 512; do
    rsvg-convert --width $((size * 3 / 4)) --height $((size * 3 / 4)) --page-width $size --page-height $size \
        --left $((size / 8)) --top $((size / 8)) --background-color '#191715' icon.svg >web/icon-$size.png
done
png2icns macos/icon.icns "$scratch"/{16,32,256,512}.png >/dev/null
