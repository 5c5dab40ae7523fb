#!/usr/bin/env bash
# `./run wine`: sets up a copy of this folder as a Windows user would, under a Japanese name and code page, and runs
# the tests there in Windows' own Python. Everything is kept in .tools/wine, or in the folder that SST_HF_WINE names.
set -euo pipefail
home="${SST_HF_WINE:-$PWD/.tools/wine}"
copy="$home/意味類似性 検査"
command -v micromamba >/dev/null || { echo "This needs micromamba, to fetch Windows' Python." >&2; exit 1; }
mkdir -p "$copy"

export WINEPREFIX="$home/prefix" WINEDEBUG=-all
export WINEDLLOVERRIDES="ucrtbase=n,b;mscoree,mshtml=" # numpy needs Microsoft's C library
export WINEPATH="Z:$home/python;Z:$home/python/Library/bin"
[ -e "$home/ja_JP.UTF-8" ] || localedef -i ja_JP -f UTF-8 "$home/ja_JP.UTF-8"
export PLAYWRIGHT_NODEJS_PATH="Z:$home/node/node.exe"
unset PYTHONPATH PYTHONUTF8 PYTHONIOENCODING

if [ ! -e "$home/ready" ]; then
  # From Python 3.12 on, `platform` makes a WMI call that Wine 8 lacks.
  [ -e "$home/python/python.exe" ] || micromamba create -q -y -p "$home/python" -c conda-forge --platform win-64 python=3.11
  # Playwright's own Node.js reserves memory in a way that Wine 8 lacks too.
  [ -e "$home/node/node.exe" ] || micromamba create -q -y -p "$home/node" -c conda-forge --platform win-64 nodejs=20
  wine winecfg -v win10
  # Wheels built with Rust take their random numbers from a library that Wine 8 lacks.
  x86_64-w64-mingw32-gcc -shared -x c -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" - -ladvapi32 <<'C'
unsigned char SystemFunction036(void *buffer, unsigned long size);
__declspec(dllexport) int ProcessPrng(void *buffer, unsigned long long size) { return SystemFunction036(buffer, size); }
C
  touch "$home/ready"
fi

# Wine cannot start Linux's Chromium, so the tests connect to one.
printf '{"executablePath": "%s", "host": "127.0.0.1", "args": ["--disable-gpu"]}' "$(command -v chromium)" >"$home/browser.json"
driver=$(python -c 'import playwright; print(playwright.__path__[0])')/driver
exec {server}< <(exec "$driver/node" "$driver/package/cli.js" launch-server --browser chromium --config "$home/browser.json")
trap "kill $!" EXIT
read -r -u "$server" SST_HF_BROWSER_SERVER
export SST_HF_BROWSER_SERVER

find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv -exec rm -r {} +
git ls-files -z --cached --others --exclude-standard | tar -c --null --ignore-failed-read -T - | tar -x -C "$copy"
cd "$copy"
# Wine takes its code page from the locale. Its programs cannot use a Unix file as a stream, so each one is a pipe.
windows() { true | env LOCPATH="$home" LC_ALL=ja_JP.UTF-8 wine "$@" 2>&1 | cat; }
windows python launcher/prepare.py test-app || { cat setup.log >&2; exit 1; }
windows cmd /c '.\start-windows.bat' --help
[ $# -gt 0 ] || set -- tests/core tests/tables tests/studies tests/study_report tests/app
windows .venv/Scripts/python.exe -m pytest -k 'not transformer and not ensemble and not datasets and not libreoffice and not flatter and not against_r' "$@" # no `train` extra, no R
