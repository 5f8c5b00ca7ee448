#!/bin/sh
# Starts the server for the local network, and opens the teacher's page.
case $0 in */*) cd "${0%/*}" || exit ;; esac
# macOS has let this file run, and would still refuse each program and library beside it.
case $0 in *.command) xattr -dr com.apple.quarantine . ;; esac
exec ./task-sorter-server --open "$@"
