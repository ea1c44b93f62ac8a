//! A few lines across the window: the help line, or the banner for a problem.

use std::path::{Path, PathBuf};

use super::painter::{Align, LINE, Painter, wrap};
use crate::base::problem::Problem;
use crate::engine::sprite::Rect;

/// A narrow window gets more lines, which together are this long.
const LEAST_LENGTH: i32 = 2300;
const MOST_LINES: i32 = 5;
const PADDING: (i32, i32) = (6, 3);

pub enum Note {
    Help(String),
    Warning(String),
}

impl Note {
    /// A file's name and its folder are enough to find it, and leave room for the cause.
    pub fn of(problem: &Problem) -> Self {
        let shorten = |file: &String| {
            let parts: Vec<_> = Path::new(file).components().collect();
            parts[parts.len().saturating_sub(2)..].iter().collect::<PathBuf>().display().to_string()
        };
        let problem = Problem { file: problem.file.as_ref().map(shorten), ..problem.clone() };
        Note::Warning(format!("{problem:#}"))
    }

    pub fn first_of(problem: &Problem, count: usize) -> Self {
        match Self::of(problem) {
            Note::Warning(text) if count > 1 => Note::Warning(format!("(1/{count}) {text}")),
            note => note,
        }
    }

    pub fn fits(&self, area: Rect) -> bool {
        self.height(area) <= area.height
    }

    /// Fills `least`, and grows upward from it if the text needs more.
    pub fn draw(&self, painter: &mut Painter, least: Rect) {
        let height = self.height(least).max(least.height);
        self.draw_within(painter, Rect { y: least.bottom() - height, height, ..least });
    }

    fn lines(&self, area: Rect) -> Vec<String> {
        let (Note::Help(text) | Note::Warning(text)) = self;
        text.lines().flat_map(|line| wrap(line, area.width - 2 * PADDING.0)).collect()
    }

    fn height(&self, area: Rect) -> i32 {
        let most = (LEAST_LENGTH / area.width.max(1)).clamp(MOST_LINES, 2 * MOST_LINES);
        (self.lines(area).len() as i32).min(most) * LINE + 2 * PADDING.1
    }

    /// Text that does not fit ends in dots.
    pub fn draw_within(&self, painter: &mut Painter, area: Rect) {
        let colors = painter.colors;
        let (paper, ink) = match self {
            Note::Help(_) => (colors.panel, colors.text),
            Note::Warning(_) => (colors.warning, colors.warning.contrasting()),
        };
        let (lines, width, height) = (self.lines(area), area.width - 2 * PADDING.0, area.height);
        #[cfg(test)]
        super::transcript::overlay(area);
        painter.raised(area);
        painter.fill(area.inset(1), paper);
        let inside = Rect::new(PADDING.0, area.y + PADDING.1, width, height);
        painter.lines(&lines, inside, Align::Left, ink);
    }
}
