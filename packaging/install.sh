#!/bin/sh
# Installs the Pennant beside this script for the current user, with its launcher and icon.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/pennant
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D pennant "$program"
install -D -m 644 pennant.png "$data/icons/hicolor/64x64/apps/pennant.png"
mkdir -p "$data/applications"
# The desktop may not have ~/.local/bin in its PATH, so the launcher names the program in full.
{
  grep -v -e '^Exec=' -e '^TryExec=' pennant.desktop
  printf 'Exec="%s"\nTryExec=%s\n' "$program" "$program"
} >"$data/applications/pennant.desktop"
echo "Installed $program. Pennant is now in your desktop's menu."
