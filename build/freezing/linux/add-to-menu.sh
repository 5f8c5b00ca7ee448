#!/bin/sh
# Adds Task Sorter to your applications menu. Run it again if you move this folder.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
mkdir -p "$data/applications" "$data/icons/hicolor/512x512/apps"
cp "$here/task-sorter.png" "$data/icons/hicolor/512x512/apps/"

# A desktop entry escapes its command twice: once as an argument, and once as a string.
program=$(printf '%s' "$here/task-sorter" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
{
    grep -v '^Exec=' "$here/task-sorter.desktop"
    printf 'Exec=env "%s"\n' "$program"
} >"$data/applications/task-sorter.desktop"
echo "Added. To take it out again, delete $data/applications/task-sorter.desktop"
