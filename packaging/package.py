#!/usr/bin/env python3
"""Builds Pennant and packs it for players: a zip for Windows, and a tar archive for other systems."""

import argparse
import json
import plistlib
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path
from xml.etree import ElementTree

import notices
from tools import ROOT, output_of

PAPERS = ["README.md", "CHANGELOG.md", "LICENSE-APACHE", "LICENSE-MIT"]
FILE_TYPES = ROOT / "packaging/pennant.xml"
ICON = ROOT / "graphics/icon.png"


def build(target: str, profile: str) -> Path:
    """Gives the path of the program."""
    messages = output_of("cargo", "build", "--locked", "--bin", "pennant", "--target", target,
                         "--profile", profile, "--message-format", "json-render-diagnostics")
    programs = (json.loads(line).get("executable") for line in messages.splitlines())
    return Path(next(filter(None, programs)))


def for_console(program: bytes) -> bytes:
    """The same Windows program, marked as one that a shell waits for."""
    header_pointer, subsystem, console = 0x3C, 92, 3
    (header,) = struct.unpack_from("<I", program, header_pointer)
    marked = bytearray(program)
    struct.pack_into("<H", marked, header + subsystem, console)
    return bytes(marked)


def add_for_windows(program: Path, folder: Path) -> None:
    code = program.read_bytes()
    if b"vcruntime140.dll" in code.lower():
        raise SystemExit(f"{program} needs VCRUNTIME140.dll, which Windows does not come with; "
                         "unset RUSTFLAGS, or add `-C target-feature=+crt-static` to it")
    (folder / "pennant.exe").write_bytes(code)
    # Asked for `pennant`, a shell takes the .com before the .exe.
    (folder / "pennant.com").write_bytes(for_console(code))


def add_for_linux(program: Path, folder: Path) -> None:
    shutil.copy(program, folder / "pennant")
    shutil.copy(ICON, folder / "pennant.png")
    for file in [ROOT / "packaging/pennant.desktop", ROOT / "packaging/install.sh", FILE_TYPES]:
        shutil.copy(file, folder)


def bundle_info(version: str) -> dict[str, object]:
    globs = ElementTree.parse(FILE_TYPES).findall(".//{*}glob")
    endings = [glob.attrib["pattern"].removeprefix("*.") for glob in globs]
    return {
        "CFBundleExecutable": "pennant",
        "CFBundleIconFile": "pennant.icns",
        "CFBundleIdentifier": "rs.pennant-mines.pennant",
        "CFBundleName": "Pennant",
        "CFBundlePackageType": "APPL",
        "CFBundleShortVersionString": version,
        "CFBundleVersion": version,
        "LSApplicationCategoryType": "public.app-category.puzzle-games",
        # What cpal, which plays the sound, needs.
        "LSMinimumSystemVersion": "14.2",
        "NSHighResolutionCapable": True,
        "CFBundleDocumentTypes": [
            {"CFBundleTypeName": "Minesweeper replay or board", "CFBundleTypeRole": "Viewer",
             "LSHandlerRank": "Default", "CFBundleTypeExtensions": endings},
            # Offered under Open With, and never the program that a double click starts.
            {"CFBundleTypeName": "Mod or board", "CFBundleTypeRole": "Viewer", "LSHandlerRank": "Alternate",
             "LSItemContentTypes": ["public.zip-archive", "public.plain-text"]},
        ],
    }


def add_for_macos(program: Path, folder: Path, version: str) -> None:
    contents = folder / "Pennant.app/Contents"
    for part in ["MacOS", "Resources"]:
        (contents / part).mkdir(parents=True)
    shutil.copy(program, contents / "MacOS/pennant")
    (contents / "Info.plist").write_bytes(plistlib.dumps(bundle_info(version)))
    # An icon file is a list of pictures, and `ic12` is a PNG of 64 by 64 pixels.
    png = ICON.read_bytes()
    icon = struct.pack(">4sI4sI", b"icns", 16 + len(png), b"ic12", 8 + len(png)) + png
    (contents / "Resources/pennant.icns").write_bytes(icon)
    # The bundle is often all that is kept of the archive.
    for paper in [*folder.glob("LICENSE-*"), *folder.glob("NOTICES*")]:
        shutil.copy(paper, contents / "Resources")
    # The linker signs only the program, and macOS calls a bundle damaged if the rest is not sealed.
    if shutil.which("codesign"):
        output_of("codesign", "--force", "--sign", "-", str(contents.parent))
    (folder / "pennant").symlink_to("Pennant.app/Contents/MacOS/pennant")


def pack(program: Path, target: str, out: Path) -> str:
    """Gives the path of the archive."""
    version = output_of("cargo", "pkgid").replace("#", "@").rsplit("@", 1)[1]
    system = next((name for name in ["windows", "linux"] if name in target), "macos")
    name = f"pennant-{version}-{system}-{target.split('-')[0]}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for paper in PAPERS:
            shutil.copy(ROOT / paper, folder)
        notices.write(target, folder)
        if system == "windows":
            add_for_windows(program, folder)
        elif system == "linux":
            add_for_linux(program, folder)
        else:
            add_for_macos(program, folder, version)
        return shutil.make_archive(str(out / name), "zip" if system == "windows" else "gztar", scratch, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="Rust targets (default: this machine's)")
    parser.add_argument("--profile", default="dist", help="Cargo's profile (default: dist)")
    parser.add_argument("--out", type=Path, default=ROOT / "target" / "packages", help="default: target/packages")
    arguments = parser.parse_args()
    try:
        for target in arguments.targets or [output_of("rustc", "--print", "host-tuple")]:
            print(pack(build(target, arguments.profile), target, arguments.out.resolve()))
    except subprocess.CalledProcessError as failure:
        # The tool has said why.
        raise SystemExit(failure.returncode) from None


if __name__ == "__main__":
    main()
