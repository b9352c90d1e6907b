#!/bin/sh
# Writes FOLDER/Commit.swift, which names the commit of the sources in PACKAGE.
#
#   Plugins/stamp-commit.sh PACKAGE FOLDER
set -eu

# `git archive` puts the commit here.
# shellcheck disable=SC2016
commit='$Format:%H$'
if [ -n "${VACANCY_COMMIT:-}" ]; then
  commit=$VACANCY_COMMIT
# Sources that were unpacked inside another repository must not take its commit.
elif [ -e "$1/.git" ]; then
  commit=$(git -C "$1" rev-parse HEAD 2>/dev/null) || commit=
fi

case $commit in
'' | *[!0-9a-f]*) value=nil ;;
*) value=\"$(printf %.12s "$commit")\" ;;
esac

# A file that is left alone is not compiled again.
line="let builtCommit: String? = $value"
mkdir -p "$2"
[ "$(cat "$2/Commit.swift" 2>/dev/null)" = "$line" ] || echo "$line" >"$2/Commit.swift"
