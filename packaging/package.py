#!/usr/bin/env python3
"""Builds Pennant and packs it for players: a zip for Windows, and a tar archive for other systems."""

import argparse
import json
import shutil
import struct
import subprocess
import tempfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAPERS = ["README.md", "LICENSE-APACHE", "LICENSE-MIT"]
LAUNCHER = {"packaging/pennant.desktop": "pennant.desktop", "graphics/icon.png": "pennant.png",
            "packaging/install.sh": "install.sh"}


def output_of(*command: str) -> str:
    return subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout.strip()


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


def pack(program: Path, target: str, out: Path) -> str:
    """Gives the path of the archive."""
    version = output_of("cargo", "pkgid").replace("#", "@").rsplit("@", 1)[1]
    system = next((name for name in ["windows", "linux"] if name in target), "macos")
    name = f"pennant-{version}-{system}-{target.split('-')[0]}"
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        shutil.copytree(ROOT / "docs", folder / "docs")
        for file in [program, *(ROOT / paper for paper in PAPERS)]:
            shutil.copy(file, folder)
        if system == "windows":
            # Asked for `pennant`, a shell takes the .com before the .exe.
            (folder / "pennant.com").write_bytes(for_console(program.read_bytes()))
        if system == "linux":
            for source, copy in LAUNCHER.items():
                shutil.copy(ROOT / source, folder / copy)
        return shutil.make_archive(str(out / name), "zip" if system == "windows" else "gztar", scratch, name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("targets", nargs="*", help="Rust targets (default: this machine's)")
    parser.add_argument("--profile", default="release", help="Cargo's profile (default: release)")
    parser.add_argument("--out", type=Path, default=ROOT / "target" / "dist", help="default: target/dist")
    arguments = parser.parse_args()
    try:
        for target in arguments.targets or [output_of("rustc", "--print", "host-tuple")]:
            print(pack(build(target, arguments.profile), target, arguments.out.resolve()))
    except subprocess.CalledProcessError as failure:
        # Cargo has said why.
        raise SystemExit(failure.returncode) from None


if __name__ == "__main__":
    main()
