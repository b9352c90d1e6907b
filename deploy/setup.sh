#!/bin/sh
# Installs the Debian packages that a job needs and this machine lacks, as root or through sudo.
#
#   deploy/setup.sh [GROUP...]     build (the default), test, deb, machine, bench
set -eu

packages_of() {
  case "$1" in
    build)
      # What the Swift toolchain itself needs to compile and link.
      echo binutils gcc g++ git libc6-dev libedit2 libncurses6 libsqlite3-0 libuuid1
      echo postgresql libpq-dev libmicrohttpd-dev libcsv-dev libarchive-dev zlib1g-dev libical-dev libsodium-dev
      echo esbuild libfreexl-dev libjemalloc-dev libxml2-dev libcurl4-openssl-dev libssl-dev pkg-config tzdata
      echo liboath-dev libqrencode-dev libyajl-dev libzxcvbn-dev
      ;;
    test)
      echo ca-certificates python3 python3-venv shellcheck
      echo chromium chromium-driver firefox-esr fonts-dejavu-core
      # For the deployment files: their own checkers, and what they run beside.
      echo caddy curl docker-compose dpkg-dev mandoc nginx-light openssl pgbouncer prometheus systemd zsh
      ;;
    deb)
      echo dpkg-dev make
      ;;
    machine)
      echo debootstrap iproute2 procps systemd-container
      ;;
    bench)
      echo nginx-light time wrk
      ;;
    *)
      echo "setup.sh: there is no group '$1'; the top of this script lists them." >&2
      exit 2
      ;;
  esac
}

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# The tests also run against the newest PostgreSQL, which Debian lacks. Its place is one that any user can enter.
install_postgresql_18() {
  prefix=/opt/vacancy-tests/postgresql-18
  [ ! -x "$prefix/bin/postgres" ] || return 0
  if ! micromamba=$(command -v micromamba); then
    echo "setup.sh: there is no micromamba to install PostgreSQL 18, so its tests will be skipped." >&2
    return 0
  fi
  echo "Installing PostgreSQL 18 in $prefix" >&2
  as_root mkdir -p "${prefix%/*}"
  as_root chown "$(id -u)" "${prefix%/*}"
  "$micromamba" create --quiet --yes --prefix "$prefix" --channel conda-forge postgresql=18
}

[ $# -gt 0 ] || set -- build
wanted=
for group in "$@"; do
  wanted="$wanted $(packages_of "$group")"
  [ "$group" != test ] || install_postgresql_18
done

if ! command -v dpkg-query >/dev/null; then
  echo "setup.sh: this is not Debian, so nothing is installed. These packages, or their equals, are needed:$wanted" >&2
  exit 0
fi

set --
for package in $wanted; do
  dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || set -- "$@" "$package"
done
[ $# -gt 0 ] || exit 0

if [ "$(id -u)" -ne 0 ] && ! command -v sudo >/dev/null; then
  echo "setup.sh: there is no sudo. Run this as root: apt-get install $*" >&2
  exit 1
fi
echo "Installing $*" >&2
had_nginx=$(PATH=$PATH:/usr/sbin command -v nginx || true)
as_root apt-get -q update
as_root env DEBIAN_FRONTEND=noninteractive \
  apt-get -q -y -o DPkg::Lock::Timeout=300 --no-install-recommends install "$@"

# Debian starts what it installs, some of it on every address. The tests start copies of their own.
[ -d /run/systemd/system ] || exit 0
for package in "$@"; do
  case "$package" in
    caddy | pgbouncer | prometheus) as_root systemctl disable --now "$package" ;;
    nginx-light) [ -n "$had_nginx" ] || as_root systemctl disable --now nginx ;;
  esac
done
