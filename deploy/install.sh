#!/bin/sh
# Installs a built binary with its manual page, completions, docs and examples.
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
docs=$(realpath --canonicalize-missing "$2/share/doc/vacancy")

if [ "$1" = --remove ]; then
  rm -f "$program" "$page" "$bash" "$zsh"
  rm -rf "$docs"
  exit
fi

mkdir -p "${program%/*}" "${page%/*}" "${bash%/*}" "${zsh%/*}" "$docs"
install --strip "$1" "$program"
"$program" manual >"$page"
"$program" completions bash >"$bash"
"$program" completions zsh >"$zsh"
# Laid out as in the repository, so that links between them hold.
(cd "$source" && cp -R --parents --no-preserve=mode ./*.md docs examples sql/citus.sql deploy/caddy deploy/kubernetes \
  deploy/nginx deploy/prometheus deploy/systemd --target-directory "$docs")
# The source code does not come along, so a link into it becomes its text.
sed -i -z -E 's#\[([^]]*)\]\((\.\./)?(Sources|Tests|Web)[^)]*\)#\1#g' "$docs"/*.md "$docs"/docs/*.md
