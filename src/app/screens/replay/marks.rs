//! The review's marks on the replay's bar, and their legend.
//!
//! Guesses hang from the bar's top and pauses lie on its bottom. Wasted clicks, of which a fast game
//! has hundreds, are faint ticks under it. Each kind has its own form.

use crate::engine::sprite::{Color, Rect};
use crate::engine::widgets::{Align, LINE, Painter, text_width};
use crate::logic::game::Millis;
use crate::plugins::language::Words;
use crate::store::replay::{MarkKind, ReviewMark};

/// The height of the ticks under the bar.
pub const TICKS: i32 = 3;
/// The room for a sign in the legend, and between one entry and the next.
const SIGN: i32 = 12;
const GAP: i32 = 10;

/// Those that matter most come last, and are drawn over the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Sign {
    Wasted,
    Pause,
    Unjudged,
    Forced,
    Needless,
}

impl Sign {
    fn of(kind: &MarkKind) -> Self {
        match kind {
            MarkKind::WastedClick(_) => Self::Wasted,
            MarkKind::Pause { .. } => Self::Pause,
            MarkKind::UnjudgedGuess { .. } => Self::Unjudged,
            MarkKind::ForcedGuess { .. } => Self::Forced,
            MarkKind::NeedlessGuess { .. } => Self::Needless,
        }
    }

    fn key(self) -> &'static str {
        match self {
            Self::Wasted => "legend-wasted",
            Self::Pause => "legend-pause",
            Self::Unjudged => "legend-unjudged",
            Self::Forced => "legend-forced",
            Self::Needless => "legend-needless",
        }
    }

    fn size(self) -> (i32, i32) {
        match self {
            Self::Wasted => (1, TICKS),
            Self::Pause => (8, 2),
            Self::Unjudged => (7, 2),
            Self::Forced => (5, 5),
            Self::Needless => (9, 5),
        }
    }

    fn draw(self, painter: &mut Painter, area: Rect) {
        let row = |row| Rect::new(area.x + row, area.y + row, area.width - 2 * row, 1);
        let (parts, color): (Vec<Rect>, _) = match self {
            Self::Wasted => {
                let faint = painter.colors.window.mix(painter.colors.text_on_window(), 130);
                return painter.fill(area, faint);
            }
            Self::Pause => (vec![area], Color::hex(0x50d0ff)),
            Self::Unjudged => (vec![area], Color::WHITE),
            Self::Forced => (vec![area], Color::hex(0xffd020)),
            Self::Needless => ((0..area.height).map(row).collect(), Color::hex(0xff4038)),
        };
        for part in &parts {
            painter.fill(part.inset(-1), Color::BLACK);
        }
        for part in parts {
            painter.fill(part, color);
        }
    }
}

pub fn draw_on_bar(marks: &[ReviewMark], painter: &mut Painter, bar: Rect, length: Millis) {
    let inside = bar.inset(1);
    let x_at = |time: Millis| {
        inside.x + (f64::from(inside.width - 1) * time.0 as f64 / length.0.max(1) as f64) as i32
    };
    let mut marks: Vec<&ReviewMark> = marks.iter().collect();
    marks.sort_by_key(|mark| Sign::of(&mark.kind));
    for ReviewMark { stop, kind, .. } in marks {
        let (sign, x) = (Sign::of(kind), x_at(stop.time));
        let (width, height) = sign.size();
        let area = match kind {
            MarkKind::WastedClick(_) => Rect::new(x, bar.bottom() + 1, width, height),
            MarkKind::Pause { length, .. } => {
                let width = (x_at(Millis(stop.time.0 + length.0)) - x).max(3);
                Rect::new(x, inside.bottom() - height, width, height)
            }
            _ => Rect::new(x - width / 2, bar.y - 1, width, height),
        };
        sign.draw(painter, area);
    }
}

/// Only a rule that hides clues has unjudged guesses, so their sign is explained only if it is used.
pub fn draw_legend(marks: &[ReviewMark], painter: &mut Painter, row: Rect, words: &Words) {
    let has_unjudged = marks.iter().any(|mark| Sign::of(&mark.kind) == Sign::Unjudged);
    let signs = [Sign::Needless, Sign::Forced, Sign::Unjudged, Sign::Pause, Sign::Wasted];
    let signs = signs.into_iter().filter(|&sign| has_unjudged || sign != Sign::Unjudged);
    let entries: Vec<(Sign, String)> = signs.map(|sign| (sign, words.get(sign.key()))).collect();
    if row.height < 2 * LINE {
        return draw_entries(&entries, painter, row);
    }
    for (line, entries) in (0..).zip(entries.chunks(entries.len().div_ceil(2))) {
        draw_entries(entries, painter, Rect { y: row.y + line * LINE, height: LINE, ..row });
    }
}

fn draw_entries(entries: &[(Sign, String)], painter: &mut Painter, row: Rect) {
    let filled: i32 = entries.iter().map(|(_, label)| SIGN + 1 + text_width(label)).sum();
    let gaps = entries.len() as i32 - 1;
    let gap = ((row.width - filled) / gaps).clamp(0, GAP);
    let mut x = row.x + (row.width - filled - gaps * gap).max(0) / 2;
    for &(sign, ref label) in entries {
        let (width, height) = sign.size();
        let area = Rect { x, width: SIGN, ..row }.centered(width, height);
        // One tick alone would be taken for a speck.
        let shifts: &[i32] = if sign == Sign::Wasted { &[-3, 0, 3] } else { &[0] };
        for &shift in shifts {
            sign.draw(painter, area.moved(shift, 0));
        }
        let place = Rect { x: x + SIGN + 1, width: text_width(label), ..row };
        painter.text(label, place.intersect(row), Align::Left, painter.colors.text_on_window());
        x = place.right() + gap;
    }
}
