"""Packs a stand-in program for each system, and looks at what a player would unpack. Runs on Linux."""

import os
import plistlib
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from package import pack

WINDOWS, MACOS, LINUX = "x86_64-pc-windows-msvc", "aarch64-apple-darwin", "x86_64-unknown-linux-gnu"


class Archives(unittest.TestCase):
    def setUp(self) -> None:
        self.scratch = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.scratch)

    def unpacked(self, target: str, code: bytes = bytes(256)) -> Path:
        program = self.scratch / "program"
        program.write_bytes(code)
        program.chmod(0o755)
        shutil.unpack_archive(pack(program, target, self.scratch), self.scratch / target)
        return next((self.scratch / target).iterdir())

    def test_each_archive_has_the_notices_of_what_is_linked_for_its_system(self) -> None:
        crates = {WINDOWS: "\nwindows-sys ", MACOS: "\nobjc2 ", LINUX: "\npulseaudio "}
        for target, crate in crates.items():
            folder = self.unpacked(target)
            notices = (folder / "NOTICES.txt").read_text(encoding="utf-8")
            self.assertEqual([name for name in crates.values() if name in notices], [crate])
            for words in ["Lua.org, PUC-Rio", "Public domain font", "Inter Project", "\nsymphonia-core ", "mozilla.org/MPL"]:
                self.assertTrue(words in notices, f"{target} lacks {words}")
            self.assertFalse("\nproptest " in notices)
            self.assertTrue((folder / "NOTICES-RUST.html").is_file())

    def test_a_program_that_needs_the_visual_cpp_runtime_is_refused(self) -> None:
        with self.assertRaisesRegex(SystemExit, "crt-static"):
            self.unpacked(WINDOWS, bytes(256) + b"VCRUNTIME140.dll")

    def test_the_bundle_has_what_it_declares(self) -> None:
        folder = self.unpacked(MACOS)
        contents = folder / "Pennant.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        program = contents / "MacOS" / info["CFBundleExecutable"]
        self.assertTrue(os.access(program, os.X_OK) and program.samefile(folder / "pennant"))
        icon = (contents / "Resources" / info["CFBundleIconFile"]).read_bytes()
        self.assertEqual(int.from_bytes(icon[4:8], "big"), len(icon))
        self.assertIn("avf", info["CFBundleDocumentTypes"][0]["CFBundleTypeExtensions"])
        self.assertTrue((contents / "Resources/NOTICES.txt").is_file())

    def test_the_linux_desktop_learns_to_open_replays(self) -> None:
        home = self.scratch / "a home"
        data = home / ".local/share"
        environment = {"HOME": str(home), "PATH": os.environ["PATH"]}
        subprocess.run([self.unpacked(LINUX) / "install.sh"], env=environment, check=True, capture_output=True)
        launcher = (data / "applications/pennant.desktop").read_text(encoding="utf-8")
        self.assertIn(f'Exec="{home}/.local/bin/pennant" --from-desktop %f', launcher)
        globs = [line.split(":") for line in (data / "mime/globs").read_text().splitlines() if ":*" in line]
        self.assertIn("*.moves", [pattern for _, pattern in globs])
        for file_type, _ in globs:
            self.assertIn(f"{file_type}=pennant.desktop", (data / "applications/mimeinfo.cache").read_text())
