# mypy: disable-error-code="import"
"""Makes graphics sets as other games might ship them, and counts how many are guessed right.

    python3 benches/art.py PENNANT FIRST_SEED COUNT FONT...

It needs Pillow. Give it fonts that `tools/train_shapes.py` has not seen, and seeds that you have not
worked with. The sets stay in `target/art`, so that you can look at the failures.
"""

import colorsys
import json
import math
import os
import shutil
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageDraw, ImageFilter, ImageFont

Color = tuple[int, int, int]
CLUES = list("12345678")
CLASSIC = [(0, 0, 255), (0, 128, 0), (255, 0, 0), (0, 0, 128), (128, 0, 0), (0, 128, 128), (0, 0, 0),
           (110, 110, 110)]  # fmt: skip
# Everything is drawn at this size, and then shrunk.
SIDE = 96
# The names of b, 0, f, m, n, x and u, and then of the clues. The vocabulary lacks some languages.
NAMES = [
    "covered empty flag mine exploded wrong_flag question num#",
    "TileUnknown TileEmpty TileFlag TileMine TileExploded TileWrong TileQuestion Tile#",
    "unopened opened flagged bomb bomb_red not_bomb maybe #",
    "button blank marked bomb boom miss qmark n#",
    "cell_up cell_down cell_flag cell_mine cell_hit cell_false cell_ask cell_#",
    "block 0 banner mine mine2 mine3 unknown #",
    "case vide drapeau bombe bombe_rouge erreur doute un,deux,trois,quatre,cinq,six,sept,huit",
    "piilossa tyhja lippu miina osuma vaara kysymys yksi,kaksi,kolme,nelja,viisi,kuusi,seiska,kasi",
    "kapali acik bayrak mayin patlama yanlis soru sayi#",
    "закрыто пусто флаг мина взрыв ошибка вопрос цифра#",
    "10 0 11 9 13 12 14 #",
    "120 110 121 122 123 124 125 11#",
]


def shade(color: Color, by: int) -> Color:
    red, green, blue = (min(max(part + by, 0), 255) for part in color)
    return red, green, blue


def blank(size: tuple[int, int] = (SIDE, SIDE)) -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("RGBA", size)
    return image, ImageDraw.Draw(image)


@cache
def glyph(font: str, text: str) -> Image.Image:
    for size in [64, *range(6, 25)]:
        try:
            face = ImageFont.truetype(font, size)
        except OSError:
            continue
        image = Image.new("L", (500, 120))
        ImageDraw.Draw(image).text((10, 10), text, 255, face)
        return image.crop(image.getbbox())
    raise SystemExit(f"{font} is not a font")


class Style:
    """The art of one set."""

    def __init__(self, rng: Random, fonts: Sequence[str]) -> None:
        self.rng, self.font = rng, rng.choice(fonts)
        self.side = rng.choice([16, 16, 20, 24, 25, 30, 32, 32, 40, 48, 64, 96])
        self.is_dark = rng.random() < 0.25
        self.open = self.color(0.3, 0.2) if self.is_dark else self.color(0.2, rng.uniform(0.75, 1))
        self.is_bevel = rng.random() < 0.6
        is_gray = self.is_bevel and rng.random() < 0.4
        self.cover = self.open if is_gray else self.color(0.6, rng.uniform(0.45, 0.65))
        self.border, self.radius = rng.choice([0, 3, 6]), rng.choice([0, 0, 0, 14])
        self.grain, self.is_layered = rng.choice([0, 0, 0, 0, 9]), rng.random() < 0.25
        self.height, self.is_outlined = rng.randint(52, 70), self.side > 30 and rng.random() < 0.2
        self.black = (225, 225, 225) if self.is_dark else (20, 20, 24)
        inks = [self.color(1, 1 if self.is_dark else 0.55) for _ in CLUES]
        inks = rng.choice([inks, [self.black] * 8, inks if self.is_dark else CLASSIC])
        self.inks = [shade(ink, 80 * self.is_dark) for ink in inks]

    def color(self, most_saturation: float, value: float) -> Color:
        hue, saturation = self.rng.uniform(0.1, 0.8), self.rng.uniform(0, most_saturation)
        red, green, blue = (int(255 * x) for x in colorsys.hsv_to_rgb(hue, saturation, value))
        return red, green, blue

    def ground(self, color: Color, is_raised: bool) -> Image.Image:
        image, draw = blank()
        whole = (0, 0, SIDE - 1, SIDE - 1)
        draw.rounded_rectangle(whole, self.radius, color, shade(color, -45), self.border)
        if is_raised:
            wide = self.rng.choice([6, 9, 12])
            draw.polygon([(0, 0), (SIDE, 0), (0, SIDE)], shade(color, 65))
            draw.polygon([(SIDE, SIDE), (SIDE, 0), (0, SIDE)], shade(color, -65))
            draw.rectangle((wide, wide, SIDE - 1 - wide, SIDE - 1 - wide), color)
        for _ in range(4 * self.grain):
            x, y = self.rng.randint(12, 78), self.rng.randint(12, 78)
            draw.rectangle((x, y, x + 5, y + 5), shade(color, self.rng.randint(-1, 1) * self.grain))
        return image

    def text(self, text: str, color: Color) -> Image.Image:
        ink, mask, (image, _) = glyph(self.font, text), Image.new("L", (SIDE, SIDE)), blank()
        ink = ink.resize((min(ink.width * self.height // ink.height, 78), self.height), Image.Resampling.BOX)
        mask.paste(ink, ((SIDE - ink.width) // 2, (SIDE - ink.height) // 2))
        if self.is_outlined:
            image.paste((0, 0, 0) if self.is_dark else (255, 255, 255), mask=mask.filter(ImageFilter.MaxFilter(5)))
        image.paste(color, mask=mask)
        return image

    def flag(self) -> Image.Image:
        (image, draw), rng = blank(), self.rng
        way, low = rng.choice([-1, 1]), rng.randint(44, 54)
        pole, tip = 48 - way * rng.randint(6, 16), 48 + way * rng.randint(22, 28)
        fly = rng.choice([[(tip, (18 + low) // 2)], [(tip, 20), (tip, low)]])
        draw.polygon([(pole, 18), *fly, (pole, low)], rng.choice([(235, 20, 20)] * 4 + [(255, 150, 0)]))
        draw.line((pole, 18, pole, 76), self.black, 6)
        if rng.random() < 0.6:
            draw.rectangle((pole - 14, 70, pole + 14, 78), self.black)
        return image

    def mine(self) -> Image.Image:
        (image, draw), rng = blank(), self.rng
        radius, spikes = rng.randint(20, 27), rng.choice([0, 4, 8, 8, 8])
        for turn in range(spikes):
            angle, reach = turn * math.tau / spikes, radius + 9
            draw.line((48, 48, 48 + reach * math.cos(angle), 48 + reach * math.sin(angle)), self.black, 6)
        if not spikes:
            draw.line((48, 48, 70, 22), self.black, 7)
            draw.ellipse((68, 13, 78, 23), (255, 170, 0))
        draw.ellipse((48 - radius, 48 - radius, 48 + radius, 48 + radius), self.black)
        if rng.random() < 0.6:
            draw.ellipse((36, 36, 45, 45), (255, 255, 255))
        return image

    def tiles(self) -> dict[str, Image.Image]:
        cover, empty = self.ground(self.cover, self.is_bevel), self.ground(self.open, False)
        flag, mine, (cross, draw) = self.flag(), self.mine(), blank()
        for start in (14, 82):
            draw.line((start, 14, 96 - start, 82), (230, 0, 0), 9)
        on = Image.alpha_composite
        covered, opened = (blank()[0],) * 2 if self.is_layered else (cover, empty)
        tiles = {"b": cover, "0": empty, "f": on(covered, flag), "m": on(opened, mine)}
        tiles |= {clue: on(opened, self.text(clue, ink)) for clue, ink in zip(CLUES, self.inks)}
        lesser = {
            "n": on(self.ground((230, 25, 25), False), mine),
            "x": on(tiles[self.rng.choice("mmf")], cross),
            "u": on(covered, self.text("?", self.black)),
        }
        tiles |= {name: tile for name, tile in lesser.items() if self.rng.random() < 0.6}
        return {name: tile.resize((self.side,) * 2, Image.Resampling.BOX) for name, tile in tiles.items()}

    def stray(self) -> tuple[str, Image.Image]:
        """A picture of the interface, under a name that may well be a tile's."""
        (image, draw), rng = blank(), self.rng
        side = rng.choice([12, 18, 26, 50, self.side])
        size = (side, side)
        match rng.randint(0, 5):
            case 0:
                name = rng.choice(["checked", "mark", "ok", "clear"])
                draw.line((14, 50, 38, 78, 84, 16), (20, 150, 40), 12)
            case 1:
                name, size = rng.choice(["unchecked", "box", "option_off"]), (13, 13)
                draw.rectangle((0, 0, 95, 95), (255, 255, 255), (60, 60, 60), 8)
            case 2:
                name = rng.choice(["dead", "death", "happy", "lost"])
                draw.ellipse((8, 8, 88, 88), (255, 225, 0), (0, 0, 0), 4)
                for box in [(28, 30, 40, 42), (56, 30, 68, 42), (32, 62, 64, 68)]:
                    draw.rectangle(box, (0, 0, 0))
            case 3:
                name, size = rng.choice(["boom", "explosion_text", "start"]), (120, 50)
                image = self.text("Boom!", (220, 0, 0))
            case 4:
                name, size = rng.choice(["background", "back", "field"]), (320, 200)
                draw.rectangle((0, 0, 95, 95), self.color(0.5, 0.7))
            case _:
                name = rng.choice(["watch", "uhr", "icon2"])
                draw.ellipse((8, 8, 88, 88), (250, 250, 250), (0, 0, 0), 8)
                draw.line((48, 22, 48, 48, 66, 56), (0, 0, 0), 6)
        return name, image.resize(size, Image.Resampling.BOX)


def as_sheet(style: Style, folder: Path) -> dict[str, str]:
    rng, tiles, side = style.rng, style.tiles(), style.side
    others = [name for name in tiles if name not in CLUES]
    rng.shuffle(others)
    cut = rng.choice([0, 1, len(others)])
    order = others[:cut] + CLUES + others[cut:]
    if rng.random() < 0.1:
        rng.shuffle(order)
    columns, gap = rng.choice([1, 3, 4, 4, 5, 8, len(order)]), rng.choice([0] * 8 + [1, 2])
    rows = math.ceil(len(order) / columns) + rng.choice([0, 0, 0, 3])
    sheet, _ = blank((columns * (side + gap) - gap, rows * (side + gap) - gap))
    file, truth = rng.choice(["tiles", "sprites", "minesweeper", "atlas"]) + ".png", {}
    for place, name in enumerate(order):
        x, y = place % columns * (side + gap), place // columns * (side + gap)
        sheet.paste(tiles[name], (x, y))
        truth[name] = f"{file}@{x},{y},{side},{side}"
    sheet.save(folder / file, compress_level=1)
    return truth


def as_files(style: Style, folder: Path) -> dict[str, str]:
    rng, tiles = style.rng, style.tiles()
    *names, clues = rng.choice(NAMES).split()
    names += clues.split(",") if "," in clues else [clues.replace("#", clue) for clue in CLUES]
    titles = dict(zip([*"b0fmnxu", *CLUES], names))
    if rng.random() < 0.1:
        places = rng.sample(range(len(titles)), len(titles))
        titles = {name: f"sprite_{place:02}" for name, place in zip(titles, places)}
    is_opaque = not style.is_layered and not style.radius
    ending, is_nested = rng.choice(["png"] * 3 + ["bmp", "jpg"] * is_opaque), rng.random() < 0.15
    truth = {}
    for name, tile in tiles.items():
        inner = ("numbers/" if name in CLUES else "cells/") * is_nested
        truth[name] = f"{inner}{titles[name]}.{ending}"
        (folder / inner).mkdir(exist_ok=True)
        (tile if ending == "png" else tile.convert("RGB")).save(folder / truth[name], quality=90)
    return truth


def make(seed: int, shelf: Path, fonts: Sequence[str]) -> dict[str, str]:
    """Writes a set, and gives the place of each of its tiles."""
    style, folder = Style(Random(seed), fonts), shelf / f"set{seed}"
    folder.mkdir(parents=True)
    truth = (as_sheet if style.rng.random() < 0.35 else as_files)(style, folder)
    for _ in range(style.rng.choice([0, 1, 2, 4])):
        name, image = style.stray()
        if not list(folder.glob(f"{name}.*")):
            image.save(folder / f"{name}.png")
    return truth


def main() -> None:
    program, first, count, *fonts = sys.argv[1:]
    home = Path(__file__).parent.parent / "target" / "art" / f"{first}-{count}"
    if not (home / "truth.json").exists():
        shutil.rmtree(home, ignore_errors=True)
        seeds = range(int(first), int(first) + int(count))
        made = {f"set{seed}": make(seed, home / "graphics", fonts) for seed in seeds}
        (home / "truth.json").write_text(json.dumps(made))
    started, environment = time.perf_counter(), os.environ | {"PENNANT_HOME": str(home)}
    listed = subprocess.check_output([program, "list", "--json"], env=environment)
    seconds = time.perf_counter() - started
    found = {plugin["name"]: plugin.get("tiles") or {} for plugin in map(json.loads, listed.splitlines())}
    totals: Counter[str] = Counter()
    for name, truth in json.loads((home / "truth.json").read_text()).items():
        taken = found.get(name, {})
        # The open cell may serve as the pressed one.
        wrong = {tile: place for tile, place in taken.items() if place != truth.get(tile.replace("i", "0"))}
        missing = [tile for tile in truth if tile not in taken]
        is_whole = not wrong and not set(missing) - set("nxu")
        totals.update({"whole": is_whole, "with every lesser tile too": is_whole and not missing})
        totals.update({"with a wrong picture": bool(wrong)})
        if wrong or missing:
            print(name, "wrong:", wrong, "missing:", {tile: truth[tile] for tile in missing[:4]})
    print(f"Of {count} sets, listed in {seconds:.2f} s:", ", ".join(f"{n} {what}" for what, n in totals.items()))


if __name__ == "__main__":
    main()
