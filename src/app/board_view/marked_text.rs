//! A text in the help line whose parts stand for cells of the board. It is laid out in the painter's units.

use std::ops::Range;

use super::{Highlight, Verdict};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, LINE, Note, Painter, text_width, wrap};
use crate::logic::grid::Cell;

const PADDING: (i32, i32) = (6, 3);
const MOST_LINES: usize = 10;
/// The room for a sample before a part. It keeps to the word after it.
const GAP: &str = "\u{a0}\u{a0}\u{a0}\u{a0}\u{a0}";
const SAMPLE: i32 = 11;
/// A part of no more characters stays on one line.
const UNBROKEN: usize = 20;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct MarkedText {
    /// It has no two spaces in a row, and none after a wide full stop, so that wrapping changes nothing in it.
    pub text: String,
    /// In order.
    pub parts: Vec<TextPart>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TextPart {
    /// In bytes.
    pub range: Range<usize>,
    pub sample: Sample,
    pub cells: Vec<Cell>,
}

/// How the cells of a part look on the board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sample {
    None,
    Highlight(Highlight),
    Verdict(Verdict),
}

/// A stretch of one line.
struct Run {
    text: String,
    area: Rect,
    part: Option<usize>,
    /// Whether it begins with the room for its part's sample.
    has_sample: bool,
}

impl MarkedText {
    /// Each stretch of a part, with the place of that part. The text fills `least`, and grows upward from it.
    pub fn areas(&self, least: Rect) -> impl Iterator<Item = (usize, Rect)> {
        self.layout(least).1.into_iter().filter_map(|run| Some((run.part?, run.area)))
    }

    /// `pointed` is the area under the pointer.
    pub fn draw(&self, painter: &mut Painter, least: Rect, pointed: Option<Rect>) {
        let ((whole, runs), colors) = (self.layout(least), painter.colors);
        let pointed = runs.iter().find(|run| Some(run.area) == pointed).and_then(|run| run.part);
        Note::Help(String::new()).draw_within(painter, whole);
        let mut last = Rect::default();
        for Run { text, area, part, has_sample } in runs {
            let sample = part.map(|part| self.parts[part].sample);
            let strength = if part == pointed { 170 } else { 80 };
            match sample {
                Some(Sample::Highlight(highlight)) => {
                    painter.fill(area, colors.panel.mix(highlight.color(), strength))
                }
                Some(_) => painter.fill(area, colors.panel.mix(colors.text, strength / 3)),
                None => {}
            }
            let square = Rect { x: area.x + 1, width: SAMPLE, ..area }.centered(SAMPLE, SAMPLE);
            match sample.filter(|_| has_sample) {
                Some(Sample::Highlight(highlight)) => {
                    highlight.swatch(painter.canvas, painter.scale.area(square))
                }
                Some(Sample::Verdict(verdict)) => {
                    let square = painter.scale.area(square.inset(-1));
                    verdict.draw(painter.canvas, Rect { height: square.width, ..square }, &colors);
                }
                _ => {}
            }
            let words = text.trim_matches([' ', '\u{a0}']);
            let before =
                text_width(&text[..text.len() - text.trim_start_matches([' ', '\u{a0}']).len()]);
            // Widths are rounded up, so one run could reach into the next.
            let x = (area.x + before).max(if last.y == area.y { last.right() - 1 } else { 0 });
            last = Rect { x, width: text_width(words), ..area };
            painter.text(words, last, Align::Left, colors.text);
        }
    }

    /// Gives the whole area, and the runs.
    fn layout(&self, least: Rect) -> (Rect, Vec<Run>) {
        let (padded, ranges) = self.padded();
        let mut lines = wrap(&padded, least.width - 2 * PADDING.0);
        lines.truncate(MOST_LINES);
        let height = least.height.max(lines.len() as i32 * LINE + 2 * PADDING.1);
        let whole = Rect { y: least.bottom() - height, height, ..least };
        let (mut runs, mut start) = (Vec::new(), 0);
        for (row, line) in (0..).zip(lines) {
            let Some(skipped) = padded[start..].find(&line) else { break };
            let (first, end) = (start + skipped, start + skipped + line.len());
            start = first;
            while start < end {
                let part = ranges.iter().position(|range| range.contains(&start));
                let edges = ranges.iter().flat_map(|range| [range.start, range.end]);
                let stop = edges.filter(|&edge| edge > start).fold(end, usize::min);
                let [left, right] =
                    [start, stop].map(|at| PADDING.0 + text_width(&padded[first..at]));
                let area = Rect::new(left, whole.y + PADDING.1 + row * LINE, right - left, LINE);
                let has_sample = part.is_some_and(|part| ranges[part].start == start);
                runs.push(Run { text: padded[start..stop].to_owned(), area, part, has_sample });
                start = stop;
            }
        }
        (whole, runs)
    }

    /// Gives the text with room for the samples, and the ranges of the parts in that.
    fn padded(&self) -> (String, Vec<Range<usize>>) {
        let (mut padded, mut ranges, mut done) = (String::new(), Vec::new(), 0);
        for TextPart { range, sample, .. } in &self.parts {
            padded += &self.text[done..range.start];
            let (start, words) = (padded.len(), &self.text[range.clone()]);
            padded += if *sample == Sample::None { "\u{a0}" } else { GAP };
            padded +=
                &words.replace(' ', if words.chars().count() <= UNBROKEN { "\u{a0}" } else { " " });
            ranges.push(start..padded.len());
            done = range.end;
        }
        (padded + &self.text[done..], ranges)
    }
}
