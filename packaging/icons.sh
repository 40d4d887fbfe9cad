#!/usr/bin/env bash
# Remakes the icons of Windows and macOS from icon.svg. It needs librsvg2-bin, icoutils and icnsutils.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
for size in 16 24 32 48 128 256 512; do
    rsvg-convert --width $size --height $size icon.svg >"$scratch/$size.png"
done
icotool --create --output windows/icon.ico "$scratch"/{16,24,32,48}.png --raw "$scratch/256.png"
png2icns macos/icon.icns "$scratch"/{16,32,256,512}.png >/dev/null
