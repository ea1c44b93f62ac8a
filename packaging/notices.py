"""Gathers the notices of the code and fonts that are linked into the program."""

import json
import re
import shutil
import sys
from pathlib import Path
from typing import Any

from tools import output_of

Crate = dict[str, Any]

INTRODUCTION = """Pennant contains the code and fonts below. NOTICES-RUST.html covers Rust's standard library.
The source of each crate is used unchanged, and is at https://crates.io/crates/NAME/VERSION."""
OUTLINE_FONTS = Path(__file__).resolve().parent.parent / "fonts/OFL.txt"
BITMAP_FONTS = """The bitmap fonts are X11's misc-fixed fonts, which come through the embedded-graphics crate.
Their notice is: "Public domain font.  Share and enjoy.\""""
# These licenses ask no more of a compiled program than that it says where they and the source are.
BY_REFERENCE = {"MPL-2.0": "https://mozilla.org/MPL/2.0/", "BSL-1.0": "https://www.boost.org/LICENSE_1_0.txt"}


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()


def texts_of(crate: Crate, standard_texts: Path) -> list[str]:
    """Gives the crate's own files, or else the text of a license that it names."""
    paths = sorted(Path(crate["manifest_path"]).parent.iterdir())
    papers = [path for path in paths if re.match("(un)?licen[cs]e|copying|copyright|notice", path.name.lower())]
    files = [file for path in papers for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    if files:
        return [read(file) for file in files]
    terms = crate["license"] or ""
    if terms in BY_REFERENCE:
        return [f"These crates are under the license {terms}, which is at {BY_REFERENCE[terms]}."]
    if "MIT" in re.split(" OR |/", terms):
        holders = ", ".join(crate["authors"]) or f"the authors of {crate['name']}"
        return [read(standard_texts / "MIT.txt").replace("<year> <copyright holders>", holders)]
    raise SystemExit(f"{crate['name']} has no license file; add its license, `{terms}`, to {__file__}")


def lua_notice(crates: list[Crate]) -> str:
    """Lua is C code that a build script compiles, so no list of linked crates has it."""
    source = next(Path(crate["manifest_path"]).parent for crate in crates if crate["name"] == "lua-src")
    header = read(next(source.glob("lua-5.4.*/lua.h")))
    comment = header[header.rindex("* Copyright"):header.rindex("*/")]
    return re.sub(r"(?m)^\*+ ?", "", comment).strip()


def write(target: str, folder: Path) -> None:
    rust_papers = Path(output_of("rustc", "--print", "sysroot"), "share/doc/rust")
    if not (rust_papers / "COPYRIGHT-library.html").exists():
        raise SystemExit(f"{rust_papers} lacks the standard library's notices; use a Rust from rustup")
    shutil.copy(rust_papers / "COPYRIGHT-library.html", folder / "NOTICES-RUST.html")

    tree = output_of("cargo", "tree", "--locked", "--target", target, "--edges", "normal,no-proc-macro",
                     "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()[1:]}
    crates = json.loads(output_of("cargo", "metadata", "--locked", "--format-version", "1"))["packages"]
    # Many crates share a text, which is then given once.
    users = {read(OUTLINE_FONTS): ["Inter and Noto Sans CJK (OFL-1.1)"], BITMAP_FONTS: ["Bitmap fonts"],
             lua_notice(crates): ["Lua 5.4 (MIT)"]}
    for crate in crates:
        if (crate["name"], f"v{crate['version']}") in linked:
            for text in texts_of(crate, rust_papers / "licenses"):
                users.setdefault(text, []).append(f"{crate['name']} {crate['version']} ({crate['license']})")
    sections = ["\n".join(["=" * 80, *names, "", text]) for text, names in users.items()]
    (folder / "NOTICES.txt").write_text("\n\n".join([INTRODUCTION, *sections]) + "\n", encoding="utf-8")


if __name__ == "__main__":
    write(sys.argv[1], Path(sys.argv[2]))
