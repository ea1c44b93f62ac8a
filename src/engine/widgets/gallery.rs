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

    /// Whether it has the columns and the picture beside them that it was made with.
    fn is_as_made(&self, width: i32, target: i32) -> bool {
        let beside = self.beside.as_ref().map_or(0, Image::width);
        target == 0 && self.columns as i32 * Self::pitch(self.size).0 + beside <= width
    }

    /// The room of each picture with its caption, and how many stand in a row.
    fn cells(&self, width: i32, target: i32) -> ((i32, i32), usize) {
        let (across, down) = Self::pitch(self.size);
        let down = down + if self.captions.is_empty() { 0 } else { LINE };
        let cell = (across.max(target), down.max(target));
        (cell, self.columns.min((width / cell.0) as usize).max(1))
    }

    pub(super) fn height_in(&self, width: i32, target: i32) -> i32 {
        let ((_, height), columns) = self.cells(width, target);
        match self.is_as_made(width, target) {
            true => self.height,
            false => self.pictures.len().div_ceil(columns) as i32 * height + 3 * RIM,
        }
    }

    pub fn place(&self, area: Rect, target: i32, index: usize) -> Rect {
        let ((width, height), columns) = self.cells(area.width, target);
        let (column, row) = ((index % columns) as i32, (index / columns) as i32);
        Rect::new(area.x + column * width, area.y + RIM + row * height, width, height)
    }

    pub(super) fn index_at(&self, area: Rect, target: i32, (x, y): (i32, i32)) -> Option<usize> {
        (0..self.pictures.len()).find(|&index| self.place(area, target, index).contains(x, y))
    }

    pub(super) fn draw(&self, painter: &mut Painter, area: Rect, target: i32, is_focused: bool) {
        let colors = painter.colors;
        for (index, picture) in self.pictures.iter().enumerate() {
            let place = self.place(area, target, index);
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
        if let Some(image) = self.beside.as_ref().filter(|_| self.is_as_made(area.width, target)) {
            let (width, height) = image.size();
            let place = Rect::new(area.right() - width - 1, area.y + 2 * RIM, width, height);
            painter.sunken(place.inset(-1), colors.field);
            painter.image(image, place);
        }
    }
}
