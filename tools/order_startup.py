"""Lists the functions that run until the window shows, as a script for the linker.

    CARGO_PROFILE_RELEASE_STRIP=false cargo build --release
    xvfb-run python3 tools/order_startup.py target/release/pennant > packaging/startup.ld

Linux loads a program in pieces of 64 KiB. Left where the compiler puts them, these functions touch
nearly every piece; put together, they touch a third. A stale list costs only some of that gain.
It needs valgrind.
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SECONDS = 8
# What follows a function's path changes with every build.
RUST_NAME = re.compile(r"^c?fn=\(\d+\) (_ZN\S+?17h(?=[0-9a-f]{16}E)|_R\w+)", re.MULTILINE)


def functions_run(program: str) -> set[str]:
    with tempfile.TemporaryDirectory() as folder:
        trace = Path(folder, "trace")
        tracer = ["valgrind", "--quiet", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={trace}"]
        command = ["timeout", "--signal=INT", str(SECONDS), *tracer, program]
        subprocess.run(command, env={**os.environ, "PENNANT_HOME": folder}, check=False)
        return set(RUST_NAME.findall(trace.read_text()))


def main() -> None:
    print("/* Made by tools/order_startup.py. */\nSECTIONS { .text.startup : { *(")
    for name in sorted(functions_run(sys.argv[1])):
        print(f".text*.{name}*")
    print(") } } INSERT BEFORE .text;")


if __name__ == "__main__":
    main()
