#!/usr/bin/env python3
"""Measures the real window from outside, beside Simon Tatham's Mines, and prints a table.

Both games run on a private Xvfb with no window manager or audio server, on an Expert board, taking
turns. Times are medians of wall-clock time. Exits with 1 if a target is missed.

Needs Xvfb, `sgt-mines` (Debian's sgt-puzzles), and python-xlib and Pillow (PyPI).
"""

import argparse
import json
import os
import select
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median, quantiles

from PIL import Image, ImageChops
from Xlib import XK, X, display
from Xlib.ext import damage, xtest
from Xlib.protocol.rq import Event

ROOT = Path(__file__).resolve().parent.parent
EXPERT = ["--level", "expert", "--set", "zoom=2"]
COLUMNS, ROWS = 30, 16
HUGE = ["--size", "1000x1000", "--mines", "1"]
PATIENCE_SECONDS = 20
IDLE_SECONDS = 10
SCREEN = "1920x1080"
MOST_RELOAD_MS = 500

Point = tuple[int, int]
Command = list[str | Path]


class Desk:
    """A display of our own."""

    def __init__(self, name: str, folder: Path) -> None:
        self.name, self.folder = name, folder
        self.x = display.Display(name)
        self.x.damage_query_version()
        self.x.screen().root.change_attributes(event_mask=X.SubstructureNotifyMask)
        self.x.sync()

    def environment(self) -> dict[str, str]:
        """Each run has a new player's folder. The home is shared, so that GTK's caches stay warm."""
        return {
            "DISPLAY": self.name,
            "HOME": str(self.folder),
            "PENNANT_HOME": tempfile.mkdtemp(dir=self.folder),
            "XDG_RUNTIME_DIR": str(self.folder),
            "LANG": "C.UTF-8",
            "NO_AT_BRIDGE": "1",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }

    def output(self, command: Command, text: str = "") -> str:
        options = {"cwd": self.folder, "env": self.environment(), "text": True}
        return subprocess.check_output(command, input=text, **options)

    def events(self) -> Iterator[Event]:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            if self.x.pending_events():
                yield self.x.next_event()
            else:
                select.select([self.x], [], [], 1)
        sys.exit("the window does not respond")

    def forget_events(self) -> None:
        self.x.sync()
        while self.x.pending_events():
            self.x.next_event()

    @contextmanager
    def open(self, command: Command) -> Iterator["Game"]:
        environment = self.environment()
        self.forget_events()
        with tempfile.TemporaryFile("w+") as log:
            began = time.perf_counter()
            process = subprocess.Popen(command, cwd=self.folder, env=environment, stderr=log)
            try:
                yield Game(self, process.pid, began, log.fileno())
            finally:
                process.kill()
                process.wait()


class Game:
    """A program whose window has something drawn in its middle."""

    def __init__(self, desk: Desk, pid: int, began: float, log: int) -> None:
        self.desk, self.process, self.log = desk, Path(f"/proc/{pid}"), log
        self.window = next(event.window for event in desk.events() if event.type == X.MapNotify)
        size = self.window.get_geometry()
        self.corner = (size.x, size.y)
        self.middle = (size.width // 2, size.height // 2)
        while len(set(memoryview(self.pixels_around(self.middle, 40)).cast("I"))) < 2:
            time.sleep(0.001)
        self.startup_ms = 1000 * (time.perf_counter() - began)

    def pixels_around(self, at: Point, reach: int) -> bytes:
        area = (at[0] - reach, at[1] - 2, 2 * reach, 4)
        pixels = self.window.get_image(*area, X.ZPixmap, 0xFFFFFF).data
        # python-xlib decodes whatever happens to be valid UTF-8.
        return pixels.encode() if isinstance(pixels, str) else pixels

    def mebibytes(self, field: str) -> float:
        lines = (self.process / "status").read_text().splitlines()
        return next(int(line.split()[1]) / 1024 for line in lines if line.startswith(field))

    def cpu_seconds(self) -> float:
        threads = self.process.glob("task/*/schedstat")
        return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9

    def frame_ms(self) -> list[float]:
        """What `--frame-times` has printed."""
        lines = os.pread(self.log, 1 << 24, 0).decode().splitlines()
        return [float(line.split()[-2]) for line in lines if line.endswith(" ms")]

    def send(self, kind: int, at: Point) -> None:
        x = self.desk.x
        xtest.fake_input(x, X.MotionNotify, x=self.corner[0] + at[0], y=self.corner[1] + at[1])
        xtest.fake_input(x, kind, X.Button1)
        x.flush()

    def press(self, *keys: str) -> None:
        """Holds the keys down together."""
        x = self.desk.x
        codes = [x.keysym_to_keycode(XK.string_to_keysym(key)) for key in keys]
        self.window.set_input_focus(X.RevertToParent, X.CurrentTime)
        for code in codes:
            xtest.fake_input(x, X.KeyPress, code)
        for code in reversed(codes):
            xtest.fake_input(x, X.KeyRelease, code)
        x.flush()

    def answer_ms(self, key: str) -> dict[str, float]:
        """Presses a key. Gives the time until the help line has last changed, and the CPU time."""
        x, watch = self.desk.x, self.window.damage_create(damage.DamageReportRawRectangles)
        help_line = self.window.get_geometry().height - 80
        self.desk.forget_events()
        before = self.cpu_seconds()
        began = changed = time.perf_counter()
        self.press(key)
        while x.pending_events() or select.select([x], [], [], 0.06)[0]:
            event = x.next_event()
            if event.type == x.extension_event.DamageNotify and event.area.y + event.area.height > help_line:
                changed = time.perf_counter()
        x.damage_destroy(watch)
        x.sync()
        return {"Until it shows": 1000 * (changed - began), "CPU time": 1000 * (self.cpu_seconds() - before)}

    def shows(self, color: int) -> bool:
        size = self.window.get_geometry()
        pixels = self.window.get_image(0, 0, size.width, size.height, X.ZPixmap, 0xFFFFFF).data
        return color in memoryview(pixels.encode() if isinstance(pixels, str) else pixels).cast("I")

    def click_ms(self, at: Point, reach: int) -> float:
        """From the release until the display shows the cell open."""
        covered = self.pixels_around(at, reach)
        self.send(X.ButtonPress, at)
        time.sleep(0.06)
        watch = self.window.damage_create(damage.DamageReportRawRectangles)
        sunken = self.pixels_around(at, reach)
        self.desk.forget_events()
        began = time.perf_counter()
        self.send(X.ButtonRelease, at)
        for event in self.desk.events():
            is_damage = event.type == self.desk.x.extension_event.DamageNotify
            if is_damage and self.pixels_around(at, reach) not in (covered, sunken):
                break
        taken = 1000 * (time.perf_counter() - began)
        self.desk.x.damage_destroy(watch)
        self.desk.x.sync()
        return taken


@contextmanager
def virtual_desk() -> Iterator[Desk]:
    command = f"Xvfb -displayfd 1 -screen 0 {SCREEN}x24 -nolisten tcp".split()
    server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with tempfile.TemporaryDirectory() as folder:
            yield Desk(f":{server.stdout.readline().strip()}", Path(folder))
    finally:
        server.terminate()
        server.wait()


def uncached(program: Path) -> Path:
    """A file just written is cached in large pieces, and a piece counts whole as resident. An installed one is not."""
    with program.open("rb") as file:
        os.fsync(file.fileno())
        os.posix_fadvise(file.fileno(), 0, 0, os.POSIX_FADV_DONTNEED)
    return program


def places_of(desk: Desk, pennant: Path, options: list[str], columns: int, cells: list[Point]) -> list[Point]:
    """Where these cells lie in the window."""
    # In a build without `--screen`, a picture is always the window as it opens.
    screen = ["--screen", SCREEN] if "--screen" in desk.output([pennant, "play", "--help"]) else []

    def flagged(x: int, y: int) -> Image.Image:
        desk.output([pennant, "play", *options, "--moves", "-", "--png", "a.png", *screen], f"flag {x},{y}")
        return Image.open(desk.folder / "a.png").convert("RGB")

    # Moving a flag changes the frame only in the two cells concerned.
    first = flagged(0, 0)
    left, top, right, bottom = ImageChops.difference(first, flagged(1, 0)).getbbox()
    far_right = ImageChops.difference(first, flagged(columns - 1, 0)).getbbox()[2]
    side = (far_right - right) // (columns - 2)
    x0, y0 = (left + right - side) // 2, (top + bottom) // 2
    return [(x0 + x * side, y0 + y * side) for x, y in cells]


def safe_places(desk: Desk, pennant: Path, options: list[str]) -> list[Point]:
    """Where to click to win the game that `--seed` deals, one cell at a time."""
    layout = json.loads(desk.output([pennant, "generate", *options, "--start", "0,0", "--json"]))["layout"]
    cells = [(x, y) for y in range(ROWS) for x in range(COLUMNS) if layout[y][x] == "."]
    return places_of(desk, pennant, options, COLUMNS, cells)


def later_clicks_ms(desk: Desk, pennant: Path) -> list[float]:
    options = [*EXPERT, "--seed", "1"]
    places = safe_places(desk, pennant, options)
    with desk.open([pennant, *options, "--set", "auto_open=false"]) as game:
        time.sleep(0.5)
        return [game.click_ms(at, 8) for at in places[:101]][1:]


def dungeon_clicks_ms(desk: Desk, pennant: Path) -> list[float]:
    """Clicks that open a cell or win a fight, with the game's own theme."""
    options = ["--rule", "dungeon", "--level", "expert", "--set", "zoom=2", "--seed", "1"]

    def after(cells: list[Point]) -> dict:
        moves = "".join(f"open {x},{y}\n" for x, y in cells)
        return json.loads(desk.output([pennant, "play", *options, "--moves", "-", "--json"], moves))

    cells: list[Point] = []
    rows = after(cells)["cells"]
    for x, y in [(x, y) for y in range(len(rows)) for x in range(len(rows[0]))]:
        report = after([*cells, (x, y)])
        if report["status"] == "playing" and not rows[y][x].isdigit() and report["cells"][y][x].isdigit():
            cells, rows = [*cells, (x, y)], report["cells"]
    places = places_of(desk, pennant, options, len(rows[0]), cells[:31])
    with desk.open([pennant, *options]) as game:
        times = []
        for at in places:
            # The effects of the last click must be over, or they would pass for the answer to this one.
            time.sleep(1)
            times.append(game.click_ms(at, 8))
        return times[1:]


def theme_frames_ms(desk: Desk, pennant: Path, theme: str) -> list[float]:
    """The frames of a game won at 200 clicks a second, and of its celebration."""
    options = [*EXPERT, "--seed", "1", "--theme", theme]
    places = safe_places(desk, pennant, options)
    with desk.open([pennant, *options, "--frame-times"]) as game:
        time.sleep(0.5)
        for at in places:
            game.send(X.ButtonPress, at)
            game.send(X.ButtonRelease, at)
            time.sleep(0.005)
        time.sleep(1.5)
        return game.frame_ms()


def reloads_ms(desk: Desk, pennant: Path) -> dict[str, float]:
    """From saving a plugin in each way until the window shows it. Each is the median of five saves."""
    home = Path(tempfile.mkdtemp(dir=desk.folder))
    command: Command = ["env", f"PENNANT_HOME={home}", pennant]
    tiles = Path(desk.output([*command, "new", "graphics", "flat"]).strip())
    theme, banner = home / "scripts/themes/draft.lua", 0xEE0102
    theme.parent.mkdir(parents=True, exist_ok=True)
    colors = iter(range(0x123400, 0x123500))

    def write_theme(path: Path, color: int) -> None:
        table = f"window = '#{color:06x}', warning = '#{banner:06x}'"
        path.write_text(f"return {{ api = 1, name = 'Draft', about = 'Plain.', colors = {{ {table} }} }}")

    def paint(folder: Path, color: int) -> None:
        Image.new("RGB", Image.open(folder / "b.png").size, f"#{color:06x}").save(folder / "b.png")

    def wait_for(color: int) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not game.shows(color):
            if time.monotonic() > deadline:
                sys.exit("the window does not show what was saved")
            time.sleep(0.005)

    def save_in_place(color: int) -> None:
        write_theme(theme, color)
        wait_for(color)

    def save_by_renaming(color: int) -> None:
        write_theme(theme.with_name(".draft.tmp"), color)
        theme.with_name(".draft.tmp").replace(theme)
        wait_for(color)

    def break_and_mend(color: int) -> None:
        theme.write_text("return { api = 1,")
        wait_for(banner)
        save_in_place(color)

    def repaint(color: int) -> None:
        paint(tiles, color)
        wait_for(color)

    def add_set(color: int) -> None:
        paint(shutil.copytree(tiles, home / f"graphics/set-{color}", ignore=shutil.ignore_patterns("*.toml")), color)
        wait_for(color)

    def median_ms(save: Callable[[int], None]) -> float:
        times = []
        for _ in range(5):
            began = time.perf_counter()
            save(next(colors))
            times.append(1000 * (time.perf_counter() - began))
        return median(times)

    write_theme(theme, next(colors))
    with desk.open([*command, "--theme", "draft", "--graphics", "flat"]) as game:
        time.sleep(0.5)
        figures = {
            "A theme saved in place": median_ms(save_in_place),
            "A theme saved by renaming": median_ms(save_by_renaming),
            "A theme broken and mended": median_ms(break_and_mend),
            "A repainted tile": median_ms(repaint),
        }
        game.press("Control_L", "g")
        game.press("2")
        return figures | {"A new set in the gallery": median_ms(add_set)}


def idle_percents(desk: Desk, commands: list[Command]) -> list[float]:
    with ExitStack() as stack:
        games = [stack.enter_context(desk.open(command)) for command in commands]
        time.sleep(2)
        before = [game.cpu_seconds() for game in games]
        time.sleep(IDLE_SECONDS)
        return [100 * (game.cpu_seconds() - was) / IDLE_SECONDS for game, was in zip(games, before)]


def launch(desk: Desk, command: Command, clicks: bool) -> dict[str, float]:
    with desk.open(command) as game:
        time.sleep(0.7)
        figures = {"startup": game.startup_ms, "resident": game.mebibytes("VmRSS")}
        if clicks:
            figures["click"] = game.click_ms(game.middle, 40)
            time.sleep(0.5)
        return figures | {"peak": game.mebibytes("VmHWM")}


def medians(runs: list[dict[str, float]]) -> dict[str, float]:
    return {key: median(run[key] for run in runs) for key in runs[0]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pennant", type=Path, default=ROOT / "target/release/pennant")
    parser.add_argument("--runs", type=int, default=21, help="launches for each figure")
    arguments = parser.parse_args()
    pennant = uncached(arguments.pennant.resolve())
    mines = [shutil.which("sgt-mines") or "/usr/games/sgt-mines", "30x16n99"]
    themes = sorted(theme.stem for theme in (ROOT / "scripts/themes").glob("*.lua"))

    with virtual_desk() as desk:
        launches = [(mines, False), ([pennant, *EXPERT], True), ([pennant, *HUGE], True)]
        rounds = [[launch(desk, *each) for each in launches] for _ in range(arguments.runs)]
        peer, own, huge = (medians(list(runs)) for runs in zip(*rounds))
        clicks = later_clicks_ms(desk, pennant)
        dungeon_clicks = dungeon_clicks_ms(desk, pennant)
        frames = {theme: theme_frames_ms(desk, pennant, theme) for theme in themes}
        reloads = reloads_ms(desk, pennant)
        busiest = max(themes, key=lambda theme: median(frames[theme]))
        themed = [pennant, *EXPERT, "--theme", busiest]
        peer_idle, own_idle, themed_idle = idle_percents(desk, [mines, [pennant, *EXPERT], themed])

    rows = [
        ("Time to first window", "ms", peer["startup"], own["startup"], 0.7 * peer["startup"]),
        ("Resident memory", "MiB", peer["resident"], own["resident"], 0.7 * peer["resident"]),
        ("Idle CPU", "%", peer_idle, own_idle, 0.2),
        (f"Idle CPU, theme `{busiest}`", "%", None, themed_idle, 0.2),
        ("Click to frame", "ms", None, median(clicks), 8),
        ("Click to frame in `dungeon`", "ms", None, median(dungeon_clicks), 8),
        ("First click to frame, with the deal", "ms", None, own["click"], 8),
        ("Opening all of 1000×1000", "ms", None, huge["click"], 100),
        ("Peak memory for that", "MiB", None, huge["peak"], 100),
        (f"Frame of the busiest theme, `{busiest}`", "ms", None, median(frames[busiest]), 8),
        ("Its 95th percentile", "ms", None, quantiles(frames[busiest], n=20)[-1], 8),
        *((f"{save}, until it shows", "ms", None, ms, MOST_RELOAD_MS) for save, ms in reloads.items()),
    ]
    print("| Measure | Mines | Pennant | Ratio | Limit | Met |\n|---|--:|--:|--:|--:|---|")
    for name, unit, theirs, ours, limit in rows:
        shown = ["" if figure is None else f"{figure:.3g} {unit}" for figure in (theirs, ours, limit)]
        ratio = f"{ours / theirs:.2f}" if theirs and unit != "%" else ""
        met = "yes" if ours < limit else "NO"
        print(f"| {name} | {shown[0]} | {shown[1]} | {ratio} | {shown[2]} | {met} |")
    return 0 if all(ours < limit for *_, ours, limit in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
