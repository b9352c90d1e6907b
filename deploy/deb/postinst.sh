#!/bin/sh
set -e
# shellcheck disable=SC1091
. /usr/share/debconf/confmodule
[ "$1" = configure ] || exit 0
db_get vacancy/domain
domain=$RET
db_stop

getent passwd vacancy >/dev/null ||
  useradd --system --user-group --home-dir /nonexistent --shell /usr/sbin/nologin vacancy
install -d -m 700 -o vacancy -g vacancy /var/backups/vacancy
# It comes to hold secrets. systemd reads it as root.
[ -e /etc/vacancy/environment ] || install -D -m 600 /usr/share/vacancy/environment /etc/vacancy/environment

if [ -n "$(ls -A /etc/vacancy/feeds 2>/dev/null)" ]; then
  echo "vacancy: nothing fetches the feeds in /etc/vacancy/feeds, so their nights can sell twice." >&2
  echo "Make a calendar connection for each: see /usr/share/doc/vacancy/CHANGELOG.md." >&2
fi

if [ ! -d /run/systemd/system ]; then
  [ -z "$domain" ] || echo "vacancy: systemd is not running. When it is, run: dpkg-reconfigure vacancy" >&2
  exit 0
fi
systemctl daemon-reload

# An upgrade leaves alone whatever the owner has changed since the first time.
if [ -n "$domain" ] && { [ -n "${DEBCONF_RECONFIGURE:-}" ] || [ ! -e /etc/vacancy/Caddyfile ]; }; then
  exec /usr/share/vacancy/go-live "$domain" >&2
fi

running=
for unit in vacancy.service vacancy-worker.service vacancy-api.service; do
  if systemctl is-active --quiet "$unit"; then running="$running $unit"; fi
done
# Each migrates the schema as it starts, and by then no process of the old release may be left.
if [ -n "$running" ]; then
  # shellcheck disable=SC2086
  systemctl stop $running vacancy-recompute.service
  # shellcheck disable=SC2086
  systemctl start $running
fi
