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
share=$root/usr/share/vacancy
mkdir -p "$root/DEBIAN" "$root/lib/systemd" "$root/etc/vacancy" "$share" "$work/debian" "$2"
cp -R --no-preserve=mode "$deploy/systemd" "$root/lib/systemd/system"
mv "$root/lib/systemd/system/environment" "$share"
install -m 644 "$deploy/caddy/Caddyfile" "$deploy/deb/caddy.conf" "$share"
install "$deploy/deb/go-live.sh" "$share/go-live"
install -m 644 "$deploy/deb/templates" "$root/DEBIAN"
for script in config postinst prerm postrm; do
  install "$deploy/deb/$script.sh" "$root/DEBIAN/$script"
done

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
Depends: ${libraries#shlibs:Depends=}, ca-certificates, caddy | httpd, debconf, openssl, passwd, postgresql (>= 15), tzdata
Section: web
Priority: optional
Description: hotel availability and pricing backend
 A booking page, a console for the desk and an API, on PostgreSQL. Given a
 domain name, it sets up its database, HTTPS and nightly backups.
 .
 It was built from commit $commit.
CONTROL

package=$2/vacancy_${version}_$architecture.deb
dpkg-deb --root-owner-group -Zzstd -z9 --build "$root" "$package" >/dev/null
echo "$package"
