# mypy: disable-error-code="import"
"""Trains the small network that reads the shape on a tile, and writes its weights.

    python3 tools/train_shapes.py src/plugins/skin/guess/shapes.bin FONT...

It needs Pillow and numpy, and takes a minute or two. The examples are drawn here, with the digits of
the fonts beside our own. The shipped weights used DejaVu, Liberation, Nimbus, C059, Z003, DSEG7
and X11's fixed fonts. `benches/art.py` tests with other fonts.
"""

import math
import random
import sys
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from random import choice, randint, uniform

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont, ImageOps

# These must agree with `shapes.rs`.
SHAPES = [*"0123456789?", "flag", "mine", "cross", "other"]
SIDE, HIDDEN, UNIT = 12, 96, 48

EXAMPLES, EPOCHS, BATCH = 140_000, 36, 256
CANVAS = 64
Point = tuple[float, float]

# Each variant is strokes through the points of a grid that is 5 wide and 9 tall.
STROKES = {
    "0": ["00 40 48 08 00", "10 30 41 47 38 18 07 01 10"],
    "1": ["20 28", "02 20 28", "00 20 28,08 48", "02 20 28,08 48", "10 20 28", "11 20 28,18 38",
          "03 30 38", "04 30 38"],
    "2": ["00 40 44 04 08 48", "01 10 30 41 43 06 08 48", "00 30 41 43 34 14 05 08 48",
          "02 01 10 30 41 43 08 48"],
    "3": ["00 40 48 08,04 44", "00 40 48 08,24 44", "00 30 41 43 34 45 47 38 08,14 34",
          "01 10 30 41 43 34 45 47 38 18 07,24 34", "00 40 23 44 47 38 18 07"],
    "4": ["00 04 44,40 48", "00 05 45,30 38", "38 30 05 06 46", "10 04 44,30 38", "20 06 46,33 38",
          "01 04 15 45,40 48", "20 05 45,32 38", "38 30 05 45,28 48"],
    "5": ["40 00 04 44 48 08", "40 00 04 34 45 47 38 08", "40 00 03 33 44 47 38 18 07"],
    "6": ["40 00 08 48 44 04", "00 08 48 44 04", "30 10 01 07 18 38 47 45 34 04",
          "30 04 07 18 38 47 45 34 04", "41 30 10 01 07 18 38 47 45 34 04"],
    "7": ["00 40 48", "00 40 18", "00 40 42 25 28", "02 00 40 42 25 28", "00 40 18,14 44",
          "03 00 40 48", "00 40 42 28"],
    "8": ["00 40 48 08 00,04 44", "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
          "14 10 30 34,04 44 48 08 04"],
    "9": ["08 48 40 00 04 44", "48 40 00 04 44", "18 38 47 41 30 10 01 03 14 44"],
    "?": ["02 01 10 30 41 43 24 25,28 28", "00 40 43 23 25,28 28", "01 10 30 41 42 24 25,28 28"],
}  # fmt: skip
LETTERS = "ACEHKLMNRUVWYacehkmnruvwy+=<>#%&*~^"


def canvas() -> tuple[Image.Image, ImageDraw.ImageDraw]:
    image = Image.new("L", (CANVAS, CANVAS))
    return image, ImageDraw.Draw(image)


@cache
def lettered(font: str, text: str) -> Image.Image:
    """A bitmap font has only one size, which is found by trying."""
    for size in [44, *range(5, 25)]:
        try:
            face = ImageFont.truetype(font, size)
        except OSError:
            continue
        image = Image.new("L", (200, 100))
        ImageDraw.Draw(image).text((20, 10), text, 255, face)
        return image.crop(image.getbbox())
    raise SystemExit(f"{font} is not a font")


def points_of(stroke: str) -> list[Point]:
    return [(int(point[0]), int(point[1])) for point in stroke.split()]


def stroked(sign: str) -> Image.Image:
    """A sign as pixel art has it, drawn with a square pen."""
    pen = choice([(1, 1), (1, 1), (2, 1), (2, 2), (3, 2), (3, 2), (3, 3), (4, 3), (5, 4)])
    width = randint(pen[0] + 1, pen[0] + 6)
    height = randint(max(2 * pen[1] + 2, 4 * pen[1] * (sign == "?"), width - 1), 2 * pen[1] + 10)
    image = Image.new("L", (width + pen[0], height + pen[1]))
    draw = ImageDraw.Draw(image)
    for stroke in choice(STROKES[sign]).split(","):
        points = [(x * width / 4, y * height / 8) for x, y in points_of(stroke)]
        for dx in range(pen[0]):
            for dy in range(pen[1]):
                draw.line([(round(x) + dx, round(y) + dy) for x, y in points], 255)
    return image


def written(sign: str) -> Image.Image:
    """A sign as a hand writes it."""
    image, draw = canvas()
    width = uniform(5, 9)
    thick = randint(3, round(2 * width))
    for stroke in choice(STROKES[sign]).split(","):
        grid = [(14 + width * x, 8 + 6 * y) for x, y in points_of(stroke)]
        points = [(x + uniform(-2, 2), y + uniform(-2, 2)) for x, y in grid]
        draw.line(points, 255, thick, "curve")
        for end in (points[0], points[-1]):
            disc(draw, end, thick / 2)
    return image


def around(angle: float, reach: float) -> Point:
    return 32 + reach * math.cos(angle), 32 + reach * math.sin(angle)


def disc(draw: ImageDraw.ImageDraw, center: Point, radius: float, fill: int = 255) -> None:
    x, y = center
    draw.ellipse((x - radius, y - radius, x + radius, y + radius), fill)


def flag() -> Image.Image:
    image, draw = canvas()
    pole, top, foot, thick = 24, 6, randint(46, 58), randint(2, 7)
    drop, fly, wave = randint(16, 30), randint(16, 34), randint(-4, 4)
    tip, low = pole + fly, top + drop
    cloth: list[Point] = choice([
        [(tip, top + drop / 2)], [(tip, top + drop / 2)], [(tip, low)],
        [(tip, top + wave), (tip, low + wave)],
        [(tip, top), (tip - 8, top + drop / 2), (tip, low)],
        [(pole + fly / 2, top - wave), (tip, top + 4), (tip, low + 4), (pole + fly / 2, low - wave)],
    ])  # fmt: skip
    start = pole + choice([0, 0, 0, thick // 2 + 3])
    draw.polygon([(start, top), *cloth, (start, low)], 255)
    draw.line((pole, top - choice([0, 0, 4]), pole, foot), 255, thick)
    half, shift = randint(6, 22), choice([0, 0, 4, 7])
    left, right = pole + shift - half, pole + shift + half
    match randint(0, 4):
        case 0:
            draw.rectangle((left, foot - randint(2, 8), right, foot), 255)
        case 1:
            draw.rectangle((left, foot - randint(4, 8), right, foot), 255)
            draw.rectangle((pole - half / 2, foot - randint(8, 13), pole + half / 2, foot), 255)
        case 2:
            draw.polygon([(left, foot), (pole, foot - randint(6, 14)), (right, foot)], 255)
    image = image.rotate(choice([0, 0, uniform(-22, 22)]))
    return ImageOps.mirror(image) if randint(0, 1) else image


def mine() -> Image.Image:
    image, draw = canvas()
    radius = uniform(11, 22)
    disc(draw, (32, 32), radius)
    if randint(0, 2) == 0:
        angle = choice([-0.8, -0.8, -1.57, -1.57, -2.3])
        draw.line([(32, 32), around(angle, radius + 5)], 255, randint(5, 13))
        x, y = spark = around(angle + uniform(-0.7, 0.7), radius + uniform(6, 14))
        draw.line([around(angle, radius + 4), spark], 255, 3)
        for _ in range(choice([1, 1, 3, 8])):
            disc(draw, (x + uniform(-6, 6), y + uniform(-5, 5)), uniform(1.5, 5))
    elif spikes := choice([0, 4, 6, 8, 8, 8, 8, 10, 12]):
        reach, thick = radius + uniform(3, 10), randint(2, 8)
        short, turn = uniform(0.85, 1.08), choice([0, 0, 0, uniform(0, 0.4)])
        for spike in range(spikes):
            end = around(turn + spike * math.tau / spikes, reach * (short if spike % 2 else 1))
            draw.line([(32, 32), end], 255, thick)
    if randint(0, 1):
        disc(draw, around(choice([-2.3, -2.3, -0.8]), radius * uniform(0, 0.5)), uniform(2, 6), 0)
    return image


def cross() -> Image.Image:
    image, draw = canvas()
    if under := choice([None, None, None, mine, flag]):
        side = randint(40, 58)
        image.paste(under().resize((side, side)), (32 - side // 2,) * 2)
    near, thick = randint(2, 7), randint(3, 9 if under else 16)
    draw.line((near, near, 63 - near, 63 - near), 255, thick)
    draw.line((near, 63 - near, 63 - near, near), 255, thick)
    return image


def other(fonts: Sequence[str]) -> Image.Image:
    image, draw = canvas()
    points = [(randint(2, 62), randint(2, 62)) for _ in range(randint(3, 7))]
    match randint(0, 10):
        case 0 | 1:
            return lettered(choice(fonts), choice(LETTERS))
        case 2:
            return lettered(choice(fonts), str(randint(10, 28)))
        case 3:
            draw.line(points, 255, randint(2, 9))
        case 4:
            draw.polygon(points, 255)
        case 5:
            draw.line([(6, randint(26, 42)), (randint(18, 28), 56), (58, 8)], 255, randint(4, 12))
        case 6:
            draw.rectangle((2, 2, 60, randint(6, 60)), choice([0, 255]), 255, randint(2, 8))
        case 7:
            corners = choice([3, 3, 5])
            for turn in range(2 * corners):
                ends = [around((turn + step) * math.pi / corners - 1.57, 13 + 17 * ((turn + step + 1) % 2))
                        for step in (0, 1)]  # fmt: skip
                draw.polygon([(32, 32), *ends], 255)
        case 8:
            for point in points:
                disc(draw, point, uniform(2, 9))
        case 9:
            draw.polygon([(4, 4), (60, choice([4, 32, 60])), (4, 60)], 255)
            return image.rotate(90 * randint(0, 3))
        case _:
            grain = randint(4, 20)
            return Image.fromarray(np.uint8(255) * (np.random.rand(grain, grain) < uniform(0.1, 0.6)))
    return image


def example(shape: str, fonts: Sequence[str]) -> np.ndarray | None:
    """The inputs for one shape, after what scaling and outlines do to it."""
    makers: dict[str, Callable[[], Image.Image]] = {"flag": flag, "mine": mine, "cross": cross}
    if shape in STROKES:
        has_sign = [font for font in fonts if shape != "?" or "DSEG" not in font]
        pen = choice([stroked, stroked, written, None, None, None])
        image = pen(shape) if pen else lettered(choice(has_sign), shape)
    else:
        image = makers.get(shape, lambda: other(fonts))()
    image = image.crop(image.getbbox())
    aspect = image.width / image.height * uniform(0.85, 1.25)
    image = image.resize((min(max(round(30 * aspect), 2), 90), 30), Image.Resampling.BOX)
    image = ImageOps.expand(image, 8)
    if shape in STROKES and randint(0, 4) == 0:
        slant = uniform(-0.08, 0.25)
        image = image.transform(image.size, Image.Transform.AFFINE, (1, slant, -23 * slant, 0, 1, 0))
    if randint(0, 3) == 0:
        image = image.filter(ImageFilter.BoxBlur(uniform(0.6, 1.8))).point(lambda level: 6 * level)
    scale = uniform(0.33, 1)
    image = image.resize((round(image.width * scale), round(46 * scale)), Image.Resampling.BOX)
    levels = np.asarray(image)
    ink = levels > levels.max() * uniform(0.25, 0.55)
    rows, columns = np.flatnonzero(ink.any(1)), np.flatnonzero(ink.any(0))
    if not len(rows):
        return None
    height, width = rows[-1] + 1 - rows[0], columns[-1] + 1 - columns[0]
    # Types differ in where they have a digit's waist and stem.
    steps = (np.arange(3 * SIDE) + 0.5) / (3 * SIDE)
    down, across = (steps + random.triangular(-0.1, 0.1) * np.sin(steps * math.pi) for _ in range(2))
    fine = ink[rows[0] + (down * height).astype(int)][:, columns[0] + (across * width).astype(int)]
    cells = fine.reshape(SIDE, 3, SIDE, 3).mean((1, 3)).ravel()
    return np.append(cells, [3 * min(width / height, 2), 1])


def train(inputs: np.ndarray, wanted: np.ndarray) -> list[np.ndarray]:
    """One hidden layer, by Adam. The last input is always 1, and so serves as the bias."""
    sizes = [(inputs.shape[1], HIDDEN), (HIDDEN, len(SHAPES))]
    layers = [np.random.normal(0, 0.1, size).astype(np.float32) for size in sizes]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    # Soft targets keep the network from being sure of what it has never seen.
    targets = np.eye(len(SHAPES), dtype=np.float32)[wanted] * 0.97 + 0.03 / len(SHAPES)
    for epoch in range(EPOCHS):
        rate = 0.004 * (1 - epoch / EPOCHS)
        for batch in np.array_split(np.random.permutation(len(inputs)), len(inputs) // BATCH):
            seen = inputs[batch]
            hidden = np.maximum(seen @ layers[0], 0)
            odds = np.exp(hidden @ layers[1])
            error = (odds / odds.sum(1, keepdims=True) - targets[batch]) / len(batch)
            slopes = [seen.T @ (error @ layers[1].T * (hidden > 0)), hidden.T @ error]
            for layer, mean, square, slope in zip(layers, means, squares, slopes):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                layer -= rate * (mean / (np.sqrt(square) + 1e-7) + 0.03 * layer)
                np.clip(layer, -127 / UNIT, 127 / UNIT, out=layer)
    return layers


def main() -> None:
    output, *fonts = sys.argv[1:]
    random.seed(1)
    np.random.seed(1)
    shapes = random.choices(range(len(SHAPES)), [1] * 11 + [1.7, 2.2, 1.2, 4], k=EXAMPLES)
    made = [(example(SHAPES[shape], fonts), shape) for shape in shapes]
    inputs = np.array([seen for seen, _ in made if seen is not None], np.float32)
    wanted = np.array([shape for seen, shape in made if seen is not None])
    layers = train(inputs[4000:], wanted[4000:])
    read = (np.maximum(inputs[:4000] @ layers[0], 0) @ layers[1]).argmax(1)
    print(f"{(read == wanted[:4000]).mean():.1%} of 4000 other examples are read right")
    Path(output).write_bytes(b"".join(np.round(x.T * UNIT).astype(np.int8).tobytes() for x in layers))


if __name__ == "__main__":
    main()
