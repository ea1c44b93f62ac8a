#!/usr/bin/env python3
# mypy: disable-error-code="import"
"""Makes the files in fonts/ by cutting Inter and Noto Sans CJK down to what the window needs.

Needs Debian's fonts-inter and fonts-noto-cjk, and fonttools (PyPI).
"""

import argparse
from collections.abc import Iterable, Iterator
from itertools import product
from pathlib import Path
from string import digits
from typing import Any

from fontTools import subset
from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0

FOLDER = Path(__file__).resolve().parent.parent / "fonts"

# Latin, accents, Greek, Cyrillic, Vietnamese, punctuation, currencies, arrows, mathematics and shapes.
ALPHABETS = [(0x20, 0x24F), (0x259, 0x259), (0x2BB, 0x2DD), (0x300, 0x323), (0x370, 0x4FF), (0x1E00, 0x1EFF),
             (0x2010, 0x22FF), (0x25A0, 0x27FF)]
KERNED = [(0x21, 0x2F), (0x3A, 0x7E), (0x391, 0x3C9), (0x410, 0x44F)]
# In ems. Less than this does not show.
LEAST_KERNING = 0.015
# Card suits, punctuation, kana, Bopomofo, Korean letters and the wide forms.
EASTERN_SIGNS = [(0x2660, 0x2667), (0x3000, 0x3029), (0x3041, 0x318E), (0xFF01, 0xFF9F), (0xFFE0, 0xFFE6)]
# The national character sets of China, Taiwan, Japan and Korea, each with the first bytes that are taken of it.
EASTERN_SETS = {"gb2312": range(0xA1, 0xF8), "big5": range(0xA4, 0xFA), "cp932": range(0x88, 0xFD),
                "euc_kr": range(0xB0, 0xC9)}
SIMPLIFIED_CHINESE_FACE = 2

Pair = tuple[str, str]


def codes(ranges: Iterable[tuple[int, int]]) -> set[int]:
    return {code for first, last in ranges for code in range(first, last + 1)}


def eastern_codes() -> Iterator[int]:
    for encoding, first_bytes in EASTERN_SETS.items():
        for pair in product(first_bytes, range(0x40, 0xFF)):
            text = bytes(pair).decode(encoding, errors="replace")
            if len(text) == 1:
                yield ord(text)


def lookups(font: TTFont, tag: str, feature: str) -> list[list[Any]]:
    """The subtables of each lookup of an OpenType feature, in the table with this tag."""
    table = font[tag].table
    records = [record for record in table.FeatureList.FeatureRecord if record.FeatureTag == feature]
    indices = sorted({index for record in records for index in record.Feature.LookupListIndex})
    return [[getattr(part, "ExtSubTable", part) for part in table.LookupList.Lookup[index].SubTable]
            for index in indices]


def make_usual(font: TTFont, feature: str, characters: str) -> None:
    """Gives these characters the shapes of a feature, since the game applies none."""
    shapes = {old: new for parts in lookups(font, "GSUB", feature) for part in parts
              for old, new in part.mapping.items()}
    names = font.getBestCmap()
    changes = {code: shapes[names[code]] for code in map(ord, characters)}
    for table in font["cmap"].tables:
        table.cmap.update(changes)


def kerning_in(parts: list[Any], left: str, right: str) -> int:
    for part in parts:
        if left not in part.Coverage.glyphs:
            continue
        if part.Format == 2:
            row = part.Class1Record[part.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[part.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for record in part.PairSet[part.Coverage.glyphs.index(left)].PairValueRecord:
            if record.SecondGlyph == right:
                return getattr(record.Value1, "XAdvance", 0)
    return 0


def kerning(font: TTFont) -> dict[Pair, int]:
    """The pairs within each alphabet, and with punctuation. Digits have none, so that they line up."""
    names, found = font.getBestCmap(), lookups(font, "GPOS", "kern")
    kerned = sorted(codes(KERNED) & names.keys())
    pairs = [(names[left], names[right]) for left, right in product(kerned, kerned)
             if left >> 8 == right >> 8 or not (chr(left) + chr(right)).isalpha()]
    amounts = {pair: sum(kerning_in(parts, *pair) for parts in found) for pair in pairs}
    return {pair: amount for pair, amount in amounts.items() if abs(amount) >= LEAST_KERNING * font["head"].unitsPerEm}


def cut_down(font: TTFont, wanted: set[int]) -> None:
    options = subset.Options(layout_features=[], hinting=False, name_IDs=[0, 1, 2, 5, 13, 14])
    options.drop_tables += ["GSUB", "GPOS", "GDEF", "BASE", "VORG", "vhea", "vmtx"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=wanted)
    subsetter.subset(font)


def make_alphabets(source: Path, name: str) -> None:
    font = TTFont(source, recalcTimestamp=False)
    make_usual(font, "tnum", digits)
    # Even these differ in width by a hair.
    widths, names = font["hmtx"], font.getBestCmap()
    for digit in digits:
        widths[names[ord(digit)]] = (widths[names[ord("0")]][0], widths[names[ord(digit)]][1])
    # A tail tells a small L from a capital I, as in a board's code.
    make_usual(font, "cv05", "lĺļľł")
    pairs = KernTable_format_0()
    pairs.coverage, pairs.tupleIndex, pairs.kernTable = 1, None, kerning(font)
    cut_down(font, codes(ALPHABETS))
    # The plain table is far quicker to read than the one that the pairs came from.
    font["kern"] = newTable("kern")
    font["kern"].version, font["kern"].kernTables = 0, [pairs]
    font.save(FOLDER / name)


def make_eastern(source: Path, name: str) -> None:
    font = TTFont(source, fontNumber=SIMPLIFIED_CHINESE_FACE, recalcTimestamp=False, recalcBBoxes=False)
    cut_down(font, codes(EASTERN_SIGNS) | set(eastern_codes()))
    font.save(FOLDER / name)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--source", type=Path, default=Path("/usr/share/fonts/opentype"),
                        help="the folder that holds inter/ and noto/")
    source = parser.parse_args().source
    make_alphabets(source / "inter/Inter-Regular.otf", "regular.otf")
    make_alphabets(source / "inter/Inter-Bold.otf", "bold.otf")
    make_eastern(source / "noto/NotoSansCJK-Regular.ttc", "cjk.otf")


if __name__ == "__main__":
    main()
