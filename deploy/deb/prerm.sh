#!/bin/sh
set -eu
if [ "$1" = remove ] && [ -d /run/systemd/system ]; then
  systemctl stop vacancy.service 'vacancy-*.timer' 'vacancy-*.service'
fi
