#!/bin/sh
set -e
case $1 in
  remove)
    rm -f /etc/vacancy/Caddyfile /etc/systemd/system/multi-user.target.wants/vacancy.service
    drop_in=/etc/systemd/system/caddy.service.d/vacancy.conf
    [ -e "$drop_in" ] || exit 0
    rm "$drop_in"
    [ -d /run/systemd/system ] || exit 0
    systemctl daemon-reload
    systemctl try-restart caddy || true
    ;;
  purge)
    if [ -e /usr/share/debconf/confmodule ]; then
      # shellcheck disable=SC1091
      . /usr/share/debconf/confmodule
      db_purge
    fi
    echo "vacancy: the database is kept, with its key in /etc/vacancy and its backups in /var/backups/vacancy." >&2
    ;;
esac
