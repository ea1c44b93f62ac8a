//! Arrows and signs that a rule may want as labels, and that the fonts lack.

const SIDE: i32 = 5;

/// Pictures side by side, each under its character.
const SHEETS: [(&str, [&str; SIDE as usize]); 3] = [
    (
        "←↑→↓↖↗↘↙↔↕",
        [
            "..#.. ..#.. ..#.. ..#.. ####. .#### #.... ....# ..... ..#..",
            ".#... .###. ...#. ..#.. ##... ...## .#..# #..#. .#.#. .###.",
            "##### #.#.# ##### #.#.# #.#.. ..#.# ..#.# #.#.. ##### ..#..",
            ".#... ..#.. ...#. .###. #..#. .#..# ...## ##... .#.#. .###.",
            "..#.. ..#.. ..#.. ..#.. ....# #.... .#### ####. ..... ..#..",
        ],
    ),
    (
        "●○■□▲▼◀▶★✓",
        [
            ".###. .###. ##### ##### ..#.. ##### ....# #.... ..#.. ....#",
            "##### #...# ##### #...# ..#.. .###. ..### ###.. ##### ...#.",
            "##### #...# ##### #...# .###. .###. ##### ##### .###. #..#.",
            "##### #...# ##### #...# .###. ..#.. ..### ###.. .#.#. .##..",
            ".###. .###. ##### ##### ##### ..#.. ....# #.... #...# ..#..",
        ],
    ),
    (
        "♥♦♣♠≤≥≠≈",
        [
            "##.## ..#.. .###. ..#.. ..##. .##.. ...#. .#..#",
            "##### .###. #.#.# .###. ##... ...## ##### #.##.",
            "##### ##### ##### ##### ..##. .##.. ..#.. .....",
            ".###. .###. #.#.# ##### ..... ..... ##### .#..#",
            "..#.. ..#.. ..#.. ..#.. ####. .#### .#... #.##.",
        ],
    ),
];

/// The inked pixels of a symbol, centered on a row.
pub(super) fn dots(character: char, middle: i32) -> Option<Vec<(i32, i32)>> {
    let (place, rows) = SHEETS.iter().find_map(|(characters, rows)| {
        Some((characters.chars().position(|known| known == character)?, rows))
    })?;
    let dots = (middle - SIDE / 2..).zip(rows).flat_map(|(y, row)| {
        let marks = row.bytes().skip(place * (SIDE as usize + 1));
        (0..SIDE).zip(marks).filter(|&(_, mark)| mark == b'#').map(move |(x, _)| (x, y))
    });
    Some(dots.collect())
}
