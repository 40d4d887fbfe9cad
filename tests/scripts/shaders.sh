#!/usr/bin/env bash
# Every shader is valid GLSL ES 3.00, and does without what phones' drivers are reported to stumble on.
shaders=$(readlink -f "$(dirname "$0")/../../shaders")
# shellcheck source=tests/scripts/common.sh
source "$(dirname "$0")/common.sh"

for shader in "$shaders"/*.vert "$shaders"/*.frag; do
    name=$(basename "$shader")
    parts=("$shaders/common.glsl")
    [[ $name == *.vert ]] || parts+=("$shaders/fragment.glsl")
    printf '#version 300 es\nprecision highp float;\nprecision highp int;\n' | cat - "${parts[@]}" "$shader" >"$name"
    glslangValidator "$name" >report || fail "$(cat report)"
    if grep -nE '^flat |\[[0-9]*\] *\(' "$name"; then
        fail "$name has a flat varying or an array constructor"
    fi
done
