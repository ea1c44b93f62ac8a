//! A widget of small pictures in rows, of which the player picks one.

use super::painter::{Align, LINE, Painter};
use crate::engine::sprite::{Image, Rect};

/// The room around each picture, for the line that marks it.
const RIM: i32 = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Gallery {
    pub pictures: Vec<Image>,
    /// The room for each picture.
    pub size: (i32, i32),
    pub columns: usize,
    pub height: i32,
    /// The picture that is chosen.
    pub chosen: Option<usize>,
    /// The picture that the keys are on.
    pub cursor: usize,
    /// A picture at the right, which cannot be picked.
    pub beside: Option<Image>,
    /// A line of text below each picture, or none.
    pub captions: Vec<String>,
}

impl Gallery {
    /// The room that a picture of this size takes.
    pub fn pitch(size: (i32, i32)) -> (i32, i32) {
        (size.0 + 2 * RIM, size.1 + 2 * RIM)
    }

    pub fn place(&self, area: Rect, index: usize) -> Rect {
        let (width, height) = Self::pitch(self.size);
        let height = height + if self.captions.is_empty() { 0 } else { LINE };
        let (column, row) = ((index % self.columns) as i32, (index / self.columns) as i32);
        Rect::new(area.x + column * width, area.y + RIM + row * height, width, height)
    }

    pub(super) fn index_at(&self, area: Rect, (x, y): (i32, i32)) -> Option<usize> {
        (0..self.pictures.len()).find(|&index| self.place(area, index).contains(x, y))
    }

    pub(super) fn draw(&self, painter: &mut Painter, area: Rect, is_focused: bool) {
        let colors = painter.colors;
        for (index, picture) in self.pictures.iter().enumerate() {
            let place = self.place(area, index);
            let ink = painter.highlight_if(self.chosen == Some(index), place, colors.text);
            let mut room = place.inset(RIM);
            if let Some(caption) = self.captions.get(index) {
                let below = Rect { y: place.bottom() - LINE, height: LINE, ..place };
                painter.text(caption, below, Align::Center, ink);
                room = Rect { height: self.size.1, ..room }.centered(self.size.1, self.size.1);
            }
            // Neither light nor dark, so that any transparent picture shows.
            painter.fill(room, colors.panel.mix(colors.text, 70));
            painter.image(picture, room);
            if is_focused && self.cursor == index {
                painter.outline(place, colors.text);
            }
        }
        if let Some(image) = &self.beside {
            let (width, height) = image.size();
            let place = Rect::new(area.right() - width - 1, area.y + 2 * RIM, width, height);
            painter.sunken(place.inset(-1), colors.field);
            painter.image(image, place);
        }
    }
}
