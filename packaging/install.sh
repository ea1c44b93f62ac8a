#!/bin/sh
# Installs the Pennant beside this script for the current user, with its launcher, icon and file types.
set -eu
cd "$(dirname "$0")"
program=$HOME/.local/bin/pennant
data=${XDG_DATA_HOME:-$HOME/.local/share}

install -D pennant "$program"
install -D -m 644 pennant.png "$data/icons/hicolor/64x64/apps/pennant.png"
install -D -m 644 pennant.xml "$data/mime/packages/pennant.xml"
mkdir -p "$data/applications"
# The desktop may not have ~/.local/bin in its PATH, so the launcher names the program in full.
{
  grep -v -e '^Exec=' -e '^TryExec=' pennant.desktop
  printf 'Exec="%s" --from-desktop %%f\nTryExec=%s\n' "$program" "$program"
} >"$data/applications/pennant.desktop"
# A desktop that lacks these programs does not read the caches that they write.
if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Installed $program. Pennant is now in your desktop's menu."
