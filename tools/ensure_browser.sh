#!/bin/sh
# Makes sure that the tests have a Chromium: the system's, or else Playwright's own.
set -eu

# The headless shell is preferred, because the tests take half the CPU time in it.
if command -v chromium-headless-shell >/dev/null; then exit 0; fi

# Debian's package brings the libraries that Chromium needs. Ubuntu's is only a stub for a snap.
if [ "$(id -u)" = 0 ] && grep -qs '^ID=debian' /etc/os-release; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium-headless-shell fonts-noto-color-emoji
  exit 0
fi

for name in chromium chromium-browser google-chrome; do
  if command -v "$name" >/dev/null; then exit 0; fi
done

python -m playwright install chromium
python -c '
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    playwright.chromium.launch().close()
' 2>/dev/null || python -m playwright install-deps chromium
