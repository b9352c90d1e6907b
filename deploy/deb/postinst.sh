#!/bin/sh
set -eu
[ "$1" = configure ] || exit 0

getent passwd vacancy >/dev/null ||
  useradd --system --user-group --home-dir /nonexistent --shell /usr/sbin/nologin vacancy

if [ -d /run/systemd/system ]; then
  systemctl daemon-reload
  # Only those that are running. Each has the schema migrated before it starts again.
  systemctl try-restart vacancy-worker.service vacancy-api.service
fi
