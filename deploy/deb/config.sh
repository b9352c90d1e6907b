#!/bin/sh
# Asks for the domain name, and stores it in its plain form.
set -e
# shellcheck disable=SC1091
. /usr/share/debconf/confmodule

# An installation that is being upgraded has been set up, in one way or another.
if [ "$1" = configure ] && [ -n "${2:-}" ]; then exit 0; fi

while true; do
  was_shown=yes
  db_input high vacancy/domain || was_shown=
  db_go || true
  db_get vacancy/domain
  # As it would be copied from a browser.
  domain=$(printf %s "$RET" | tr '[:upper:]' '[:lower:]' | sed -E 's|^ *(https?://)?||; s|\.?/? *$||')
  if [ -z "$domain" ] || printf %s "$domain" | LC_ALL=C grep -Eqx '([a-z0-9]([a-z0-9-]*[a-z0-9])?\.)+[a-z][a-z0-9-]+'; then
    db_set vacancy/domain "$domain"
    exit 0
  fi
  db_reset vacancy/domain
  if [ -z "$was_shown" ]; then
    echo "vacancy: the answer to vacancy/domain is not a domain name, so it is passed over." >&2
    exit 0
  fi
  db_input critical vacancy/bad-domain || true
done
