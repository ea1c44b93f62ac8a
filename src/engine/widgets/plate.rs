//! A picture with a title and some text beside it.

use super::painter::{Align, LINE, Painter, wrap};
use crate::engine::sprite::{Image, Rect};

/// The room for the picture.
pub const PICTURE: (i32, i32) = (152, 100);
const MARGIN: i32 = 2;
const GAP: i32 = 8;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plate {
    pub picture: Option<Image>,
    pub title: String,
    pub paragraphs: Vec<String>,
}

impl Plate {
    pub const LEAST_HEIGHT: i32 = PICTURE.1 + 2 * MARGIN;

    pub(super) fn height(&self, width: i32) -> i32 {
        Self::LEAST_HEIGHT.max((self.lines(width).len() as i32 + 1) * LINE)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let well = Rect { width: PICTURE.0 + 2 * MARGIN, height: Self::LEAST_HEIGHT, ..area };
        painter.sunken(well, painter.colors.window);
        if let Some(picture) = &self.picture {
            painter.image(picture, well.inset(MARGIN));
        }
        let (text, ink) = (Self::beside(area), painter.colors.text);
        painter.bold(&self.title, Rect { height: LINE, ..text }, Align::Left, ink);
        let below = Rect { y: text.y + LINE, height: text.height - LINE, ..text };
        painter.lines(&self.lines(area.width), below, Align::Left, ink);
    }

    fn lines(&self, width: i32) -> Vec<String> {
        let width = Self::beside(Rect::new(0, 0, width, 0)).width;
        self.paragraphs.iter().flat_map(|paragraph| wrap(paragraph, width)).collect()
    }

    fn beside(area: Rect) -> Rect {
        let taken = PICTURE.0 + 2 * MARGIN + GAP;
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    }
}
