#!/bin/sh
set -eu
[ "$1" = configure ] || exit 0

getent passwd vacancy >/dev/null ||
  useradd --system --user-group --home-dir /nonexistent --shell /usr/sbin/nologin vacancy

if [ -n "$(ls -A /etc/vacancy/feeds 2>/dev/null)" ]; then
  echo "vacancy: nothing fetches the feeds in /etc/vacancy/feeds, so their nights can sell twice." >&2
  echo "Make a calendar connection for each: see /usr/share/doc/vacancy/CHANGELOG.md." >&2
fi

if [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  running=
  for unit in vacancy-worker.service vacancy-api.service; do
    if systemctl is-active --quiet "$unit"; then running="$running $unit"; fi
  done
  # Each migrates the schema as it starts, and by then no process of the old release may be left.
  if [ -n "$running" ]; then
    # shellcheck disable=SC2086
    systemctl stop $running vacancy-recompute.service
    # shellcheck disable=SC2086
    systemctl start $running
  fi
fi
