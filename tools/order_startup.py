"""Lists the functions that a short command and the start of the window run, as a script for the linker.

    cargo rustc --release --bin pennant -- -C strip=none
    xvfb-run python3 tools/order_startup.py target/release/pennant > packaging/startup.ld

Linux loads a program in pieces of 64 KiB. Left where the compiler puts them, these functions touch
nearly every piece; put together, they touch a fifth. The copies of a generic function differ only in a
hash, which changes with the compiler and the dependencies. So the list ends with all other copies, and
keeps half of its gain when the hashes are stale. Make it anew before a release. It needs valgrind.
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
RUST_FUNCTION = re.compile(r"^c?fn=\(\d+\) (_[ZR][^\s']+?)(?:\.llvm\.\d+)?(?:'\d+)?$", re.MULTILINE)
POSITION = "1 2 1 . . .\n. . . . . .\n. . . . 1 .\n. . . . . .\n"
COMMANDS = [
    *(f"generate --level expert --seed 1 --json --rule {rule}" for rule in ("classic", "medley", "quad", "districts")),
    "solve - --mines 5 --json",
    "solve - --mines 5 --json --only odds",
]
# The second start finds the files of the first, and has options.
WINDOWS = ["", "--level expert --set zoom=2"]


def stem(name: str) -> str:
    """Leaves out the hash. The copies of a generic function share a stem."""
    return re.sub(r"(?<=17h)[0-9a-f]{16}E.*|\.llvm\..*", "", name)


def functions_run(program: str, runs: list[str]) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        tracer = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={trace}"]
        names: set[str] = set()
        for options in runs:
            command = ["timeout", "--signal=INT", str(SECONDS), *tracer, program, *options.split()]
            environment = {**os.environ, "PENNANT_HOME": f"{folder}/home"}
            subprocess.run(command, env=environment, input=POSITION, text=True, stdout=subprocess.DEVNULL, check=False)
            names.update(RUST_FUNCTION.findall(trace.read_text()))
        return names


def print_group(names: set[str]) -> None:
    """A pattern with a star before its end would cost the linker ten seconds."""
    print("*(", *(f".text.{name}*" for name in sorted(names)), ")", sep="\n")


def main() -> None:
    program = sys.argv[1]
    copies: Counter[str] = Counter()
    sizes: Counter[str] = Counter()
    for size, _, name in map(str.split, subprocess.check_output(["nm", "--size-sort", program], text=True).splitlines()):
        copies[stem(name)] += 1
        sizes[stem(name)] += int(size, 16)
    of_commands, of_window = functions_run(program, COMMANDS), functions_run(program, WINDOWS)
    print("/* Made by tools/order_startup.py. */\nSECTIONS { .text.startup : {")
    for names in (of_commands - of_window, of_commands & of_window, of_window - of_commands):
        print_group({name if copies[stem(name)] > 1 else stem(name) for name in names})
    print("*(.text.unlikely.*)")
    # To move all copies of a function can cost more than the pieces that its few used ones touch.
    copies_run = Counter(map(stem, of_commands | of_window))
    print_group({name for name, count in copies_run.items() if copies[name] > count and sizes[name] < count * PIECE})
    print("} } INSERT BEFORE .text;")


if __name__ == "__main__":
    main()
