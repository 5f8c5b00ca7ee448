#!/bin/bash
# Builds the Windows download under Wine, and runs its selftest there.
#
#   build/wine.sh FOLDER [REVISION]
#
# It builds the working tree, or else REVISION. FOLDER keeps Wine's prefix and Python for next time,
# and receives the archive and shots/. It needs wine, micromamba, xvfb-run and GNU ld.
set -euo pipefail

[[ $# -eq 1 || $# -eq 2 ]] || { echo "usage: build/wine.sh FOLDER [REVISION]" >&2; exit 2; }
for tool in wine micromamba xvfb-run ld; do
    command -v "$tool" >/dev/null || { echo "wine.sh: $tool is not installed" >&2; exit 1; }
done
[[ -n ${DISPLAY:-} ]] || exec xvfb-run -a -s "-screen 0 1920x1080x24" "$0" "$@"

root=$(cd "$(dirname "$0")/.." && pwd)
mkdir -p "$1"
work=$(cd "$1" && pwd)
drive=$work/prefix/drive_c

# Source this file to run the build by hand. docs/building.md explains each override.
cat >"$work/env.sh" <<END
export WINEPREFIX=$(printf %q "$work/prefix") WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
export WINEDLLOVERRIDES="mscoree,mshtml=;winedbg.exe,winemenubuilder.exe,xinput1_4=d;ucrtbase=n,b"
END
# shellcheck source=/dev/null
source "$work/env.sh"
trap 'wineserver -k || true' EXIT

# Wine's programs get pipes, because they cannot use every kind of stream that Linux has.
windows() { timeout 1200 wine "$@" </dev/null 2>&1 | sed -u '/^ALSA lib/d'; }

set_up() {
    rm -rf "$work/prefix"
    windows wineboot --init
    windows winecfg -v win10
    wineserver --wait
    micromamba create --quiet --yes --always-copy --prefix "$drive/python" --platform win-64 \
        --override-channels --channel conda-forge python=3.12
    rm -rf "${drive:?}/python/lib" "${drive:?}/python/bin" "$drive/python/DLLs/_wmi.pyd"
    cp --remove-destination "$drive/python/ucrtbase.dll" "$drive/windows/system32/"
    # Rust code asks this library for random bytes. Wine 8 has the function under its older name.
    local random=$drive/windows/system32/bcryptprimitives.dll
    printf 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >"$work/random.def"
    [[ -e $random ]] || ld -m i386pep --shared --entry 0 -o "$random" "$work/random.def"
    touch "$work/prefix/complete"
}

sources() {
    if [[ -n $1 ]]; then
        git -C "$root" archive "$1"
    else
        git -C "$root" ls-files -z --cached --others --exclude-standard |
            tar -C "$root" --null --ignore-failed-read -T - -cf -
    fi
}

[[ -e $work/prefix/complete ]] || set_up
mkdir -p "$drive/task-sorter"
cd "$drive/task-sorter"
find . -mindepth 1 -maxdepth 1 ! -name .pyi-work -exec rm -rf {} +
sources "${2:-}" | tar -xf -

python='C:\python\python.exe'
WINEPATH='C:\python;C:\python\Library\bin' windows "$python" build/dev.py package --only game
cp dist/*.zip "$work/"
rm -rf "$work/shots"
windows "$python" build/smoke.py game --shots "Z:$work/shots"
echo "The archive and its screenshots are in $work"
