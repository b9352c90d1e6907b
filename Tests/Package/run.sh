#!/bin/sh
# Tries a package on a fresh Debian with a real systemd. It needs root.
#
#   Tests/Package/run.sh PACKAGE FOLDER PYTEST...      FOLDER keeps the fresh Debian for the next run
set -eu
package=$(realpath "$1")
debian=$(realpath --canonicalize-missing "$2")
shift 2

if [ ! -d "$debian" ]; then
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  debootstrap --variant=minbase --include=systemd-sysv,dbus,sudo "$release" "$debian.partial"
  mv "$debian.partial" "$debian"
fi

# What the package needs is fetched now, since the test has no network but its own loopback.
install -m 644 "$package" "$debian/root/"
chroot "$debian" apt-get -q update
chroot "$debian" apt-get -q -y --download-only install "/root/${package##*/}"

FRESH_DEBIAN=$debian unshare --net sh -c 'ip link set lo up && exec "$@"' sh "$@" "$(dirname "$0")"
