#!/bin/sh
# Installs a built binary with its manual page, completions and docs.
#
#   deploy/install.sh BINARY FOLDER      FOLDER is the prefix, such as /usr/local
#   deploy/install.sh --remove FOLDER
set -eu
umask 022

source=$(dirname "$0")/..
program=$2/bin/vacancy
page=$2/share/man/man1/vacancy.1
bash=$2/share/bash-completion/completions/vacancy
zsh=$2/share/zsh/${ZSH_FOLDER:-site-functions}/_vacancy
docs=$2/share/doc/vacancy

if [ "$1" = --remove ]; then
  rm -f "$program" "$page" "$bash" "$zsh"
  rm -rf "$docs"
  exit
fi

mkdir -p "${program%/*}" "${page%/*}" "${bash%/*}" "${zsh%/*}" "$docs/examples"
install --strip "$1" "$program"
"$program" manual >"$page"
"$program" completions bash >"$bash"
"$program" completions zsh >"$zsh"
install -m 644 "$source"/*.md "$source"/docs/*.md "$docs"
for example in deploy/kubernetes deploy/nginx deploy/prometheus deploy/systemd sql/citus.sql; do
  cp -R --no-preserve=mode "$source/$example" "$docs/examples"
done
