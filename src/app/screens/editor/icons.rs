//! The icons of the editor's brushes, tools and verdicts.

use crate::engine::sprite::{Color, Icon};

const RED: Color = Color::hex(0xf0605a);
const AMBER: Color = Color::hex(0xf2b233);
const GREEN: Color = Color::hex(0x4cbb6c);
const BLUE: Color = Color::hex(0x5c9ded);

const CELL: &str = "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3z";
const DISC: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

pub const MINE: Icon = Icon::of_lines("M12 2.5v19M2.5 12h19M5.6 5.6l12.8 12.8M18.4 5.6 5.6 18.4")
    .with_solid("M12 5.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13z");
pub const OPEN: Icon = Icon::of_lines(
    "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM9.8 9.3l2.7-2.1v9.6",
)
.with_patch(CELL, BLUE);
pub const CLUELESS: Icon = Icon::of_lines(
    "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM8 12h8",
);
pub const SHOWN_MINE: Icon = Icon::of_lines(
    "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM12 6.8v10.4M6.8 12h10.4",
)
.with_solid("M12 8.2a3.8 3.8 0 1 0 0 7.6 3.8 3.8 0 0 0 0-7.6z")
.with_patch(CELL, RED);
pub const HOLE: Icon = Icon::of_lines(
    "M3 6.5V6a3 3 0 0 1 3-3h.5M10.5 3h3M17.5 3h.5a3 3 0 0 1 3 3v.5M21 10.5v3\
     M21 17.5v.5a3 3 0 0 1-3 3h-.5M13.5 21h-3M6.5 21H6a3 3 0 0 1-3-3v-.5M3 13.5v-3",
);
pub const POINT: Icon =
    Icon::of_lines("M9 17.5c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5.5-3.5 8.5zM10 21.2h4")
        .with_patch("M9 17.5c0-3-3.5-4-3.5-8.5a6.5 6.5 0 0 1 13 0c0 4.5-3.5 5.5-3.5 8.5z", AMBER);
pub const LABEL: Icon = Icon::of_lines(
    "M7.5 4C5 4 5 5.5 5 8s-.5 4-2.5 4c2 0 2.5 1.5 2.5 4s0 4 2.5 4\
     M16.5 4C19 4 19 5.5 19 8s.5 4 2.5 4c-2 0-2.5 1.5-2.5 4s0 4-2.5 4M10 9.8l2.5-2v8.6",
);
const DROP: &str = "M12 2.8c3 4 7 7.5 7 11.7a7 7 0 0 1-14 0c0-4.2 4-7.7 7-11.7z";

pub fn drop_of(color: Color) -> Icon {
    Icon::of_lines(DROP).with_patch(DROP, color)
}

pub fn swatch_of(color: Color) -> Icon {
    Icon::of_lines(CELL).with_patch(CELL, color)
}

pub const UNDO: Icon = Icon::of_lines("M8.5 4.5 4 9l4.5 4.5M4 9h10.5a5.25 5.25 0 0 1 0 10.5H9");
pub const REDO: Icon = Icon::of_lines("M15.5 4.5 20 9l-4.5 4.5M20 9H9.5a5.25 5.25 0 0 0 0 10.5H15");
pub const BOARD: Icon = Icon::of_lines(
    "M6 3h12a3 3 0 0 1 3 3v12a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V6a3 3 0 0 1 3-3zM9 3v18M15 3v18M3 9h18M3 15h18",
)
.with_patch("M9 9h6v6H9z", BLUE);
pub const LEVELS: Icon = Icon::of_lines("M3.5 4h6v6h-6zM3.5 14h6v6h-6zM13.5 7h7.5M13.5 17h7.5")
    .with_patch("M3.5 4h6v6h-6zM3.5 14h6v6h-6z", BLUE);
pub const FAIR: Icon = Icon::of_lines(
    "M12 3.5v17M8 20.5h8M5.5 6.5h13M5.5 6.5 2 14a3.7 3.7 0 0 0 7 0zM18.5 6.5 15 14a3.7 3.7 0 0 0 7 0z",
)
.with_patch("M5.5 6.5 2 14a3.7 3.7 0 0 0 7 0zM18.5 6.5 15 14a3.7 3.7 0 0 0 7 0z", AMBER);
const FLAME: &str = "M12 2.5c1 4.5 7 6.5 7 12a7 7 0 0 1-14 0c0-2.2 1-4 2.6-5.4.4 1.7 1.2 2.6 2.2 2.9-.4-3.6.2-7 2.2-9.5z";
pub const HARDER: Icon = Icon::of_lines(FLAME).with_patch(FLAME, RED);
const TRIANGLE: &str = "M7 4l13 8-13 8z";
pub const TRY: Icon = Icon::of_lines(TRIANGLE).with_patch(TRIANGLE, GREEN);
pub const SAVE: Icon = Icon::of_lines("M4 4h12.5L20 7.5V20H4zM8 4v4.5h6.5V4M7.5 20v-7h9v7")
    .with_patch("M4 4h4v4.5h6.5V4h2L20 7.5V20h-3.5v-7h-9v7H4z", BLUE);
pub const COPY: Icon = Icon::of_lines("M9 9h11.5v11.5H9zM15 5.5v-2H3.5V15h2");
pub const CLOSE: Icon = Icon::of_lines("M6 6l12 12M18 6 6 18");

pub const READY: Icon =
    Icon::of_lines("M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM8 12.4l2.8 2.8 5.2-5.8")
        .with_patch(DISC, GREEN);
pub const FAULTY: Icon =
    Icon::of_lines("M12 3 22 20.5H2zM12 9.8v4.7M12 17.4v.1").with_patch("M12 3 22 20.5H2z", AMBER);
pub const UNFINISHED: Icon = Icon::of_lines("M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4");
