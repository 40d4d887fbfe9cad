#!/usr/bin/env bash
# Builds the site, and tests it in Chromium, WebKit or Firefox, or measures it against the desktop's build, or lints
# its scripts.
#
# usage: run.sh [chromium|webkit|firefox|measure|lint]
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
# shellcheck source=third_party/packages.sh
source ../../third_party/packages.sh

../../run site >/dev/null
install_packages "${browser_packages[@]}"
command -v npm >/dev/null || install_packages nodejs npm
if ! cmp -s package-lock.json node_modules/installed-from; then
    npm ci --ignore-scripts --no-audit --no-fund --prefer-offline >&2
    cp package-lock.json node_modules/installed-from
fi

case ${1:-chromium} in
chromium)
    node --test --test-reporter=spec site.test.js
    ;;
webkit)
    install_packages webkit2gtk-driver xvfb xauth
    TLG_BROWSER=webkit xvfb-run -a -s '-screen 0 1280x1024x24' node --test --test-reporter=spec site.test.js
    ;;
firefox)
    install_packages 'firefox-esr|firefox' xvfb xauth
    TLG_BROWSER=firefox xvfb-run -a -s '-screen 0 1280x1024x24' node --test --test-reporter=spec site.test.js
    ;;
measure)
    ../../run build
    node measure.js ../../build/bin/twolayergo-cli
    ;;
lint)
    cd ../.. && git ls-files -z '*.js' | xargs -0 tests/browser/node_modules/.bin/eslint -c tests/browser/eslint.config.js
    ;;
*)
    echo "usage: run.sh [chromium|webkit|firefox|measure|lint]" >&2
    exit 2
    ;;
esac
