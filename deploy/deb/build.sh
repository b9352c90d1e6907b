#!/bin/sh
# Packs a built binary for the Debian release that it was built on, and prints the package's path.
#
#   deploy/deb/build.sh BINARY FOLDER
set -eu
umask 022

deploy=$(dirname "$0")/..
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/root

ZSH_FOLDER=vendor-completions "$deploy/install.sh" "$1" "$root/usr"
gzip -9n "$root/usr/share/man/man1/vacancy.1"
mkdir -p "$root/DEBIAN" "$root/lib/systemd" "$root/etc/vacancy" "$work/debian" "$2"
mv "$root/usr/share/doc/vacancy/examples/systemd" "$root/lib/systemd/system"
mv "$root/lib/systemd/system/environment" "$root/etc/vacancy"
# It may come to hold a password. systemd reads it as root.
chmod 600 "$root/etc/vacancy/environment"
echo /etc/vacancy/environment >"$root/DEBIAN/conffiles"
install "$deploy/deb/postinst.sh" "$root/DEBIAN/postinst"
install "$deploy/deb/prerm.sh" "$root/DEBIAN/prerm"

# dpkg-shlibdeps insists on being in a source package.
touch "$work/debian/control"
libraries=$(cd "$work" && dpkg-shlibdeps -O root/usr/bin/vacancy 2>log) || { cat "$work/log" >&2 && exit 1; }
version=$("$1" --version | cut -d ' ' -f 2)
commit=$("$1" --version | sed 's/.*(commit \(.*\))/\1/')
architecture=$(dpkg --print-architecture)
cat >"$root/DEBIAN/control" <<CONTROL
Package: vacancy
Version: $version
Commit: $commit
Architecture: $architecture
Maintainer: ${DEBFULLNAME:-Vacancy} <${DEBEMAIL:-root@localhost}>
Installed-Size: $(du -sk "$root" | cut -f 1)
Depends: ${libraries#shlibs:Depends=}, passwd
Recommends: postgresql (>= 15), ca-certificates
Section: web
Priority: optional
Description: hotel availability and pricing backend
 Keeps rates, restrictions and bookings in PostgreSQL, and answers month
 views and quotes over HTTP. Its services stay off until they are enabled.
 .
 It was built from commit $commit.
CONTROL

package=$2/vacancy_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "$package" >/dev/null
echo "$package"
