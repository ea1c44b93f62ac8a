"""Lists the functions that run until the window shows, as a script for the linker.

    CARGO_PROFILE_RELEASE_STRIP=false cargo build --release
    xvfb-run python3 tools/order_startup.py target/release/pennant > packaging/startup.ld

Linux loads a program in pieces of 64 KiB. Left where the compiler puts them, these functions touch
nearly every piece; put together, they touch a third. A stale list loses part of that gain, so make
it anew before a release. It needs valgrind.
"""

import os
import re
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

SECONDS = 8
PIECE = 64 * 1024
RUST_FUNCTION = re.compile(r"^c?fn=\(\d+\) (_[ZR][^\s']+)", re.MULTILINE)


def stem(name: str) -> str:
    """Leaves out the hash, which changes with every build. The copies of a generic function share a stem."""
    return re.sub(r"(?<=17h)[0-9a-f]{16}E.*|\.llvm\..*", "", name)


def functions_run(program: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        tracer = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={trace}"]
        names: set[str] = set()
        # The second start finds the files of the first, and has options.
        for options in ("", "--level expert --set zoom=2"):
            command = ["timeout", "--signal=INT", str(SECONDS), *tracer, program, *options.split()]
            subprocess.run(command, env={**os.environ, "PENNANT_HOME": f"{folder}/home"}, check=False)
            names.update(RUST_FUNCTION.findall(trace.read_text()))
        return names


def sizes_by_stem(program: str) -> Counter[str]:
    sizes: Counter[str] = Counter()
    symbols = subprocess.check_output(["nm", "--size-sort", program], text=True)
    for size, _, name in map(str.split, symbols.splitlines()):
        sizes[stem(name)] += int(size, 16)
    return sizes


def main() -> None:
    copies_run, sizes = Counter(map(stem, functions_run(sys.argv[1]))), sizes_by_stem(sys.argv[1])
    print("/* Made by tools/order_startup.py. */\nSECTIONS { .text.startup : { *(")
    for name, count in sorted(copies_run.items()):
        # To move all copies of a function can cost more than the pieces that its few used ones touch.
        if sizes[name] < count * PIECE:
            print(f".text*.{name}*")
    print(") } } INSERT BEFORE .text;")


if __name__ == "__main__":
    main()
