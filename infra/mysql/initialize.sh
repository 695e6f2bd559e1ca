#!/usr/bin/env bash
# Usage: initialize.sh DATA_DIR [MYSQLD_OPTION...]
# Makes MySQL's data if the folder is empty, or if the last try was cut off. The official image
# would take half-made data for finished, and never start again.
set -euo pipefail
data=$1
shift
unfinished=$data/.unfinished

if [ -e "$unfinished" ] || [ -z "$(ls "$data")" ]; then
  touch "$unfinished"
  rm -rf "${data:?}"/*
  mysqld "$@" --datadir="$data" --initialize-insecure --init-file="$(dirname "$0")/root.sql"
  rm "$unfinished"
  # The mark must be gone from the disk before anything worth keeping is stored.
  sync "$data"
fi
