//! Where the controls of a form lie. In a room that is too low, its title and its last buttons stay
//! in place, and all between them scrolls.

use std::mem::discriminant;

use super::{Room, Widget};
use crate::engine::sprite::Rect;

pub const TITLE: i32 = 20;
pub const PADDING: i32 = 8;

pub struct FormLayout {
    pub frame: Rect,
    /// The part of the frame in which controls scroll.
    pub body: Rect,
    pub areas: Vec<Rect>,
    /// How many of the controls lie in the body.
    pub in_body: usize,
    pub scroll: i32,
    pub most_scroll: i32,
}

impl FormLayout {
    /// Each widget comes with whether it can be worked. The body is not yet scrolled.
    pub fn new(widgets: &[(&Widget, bool)], width: i32, room: Room) -> Self {
        let width = width.min(room.area.width);
        let mut areas = lines(widgets, width - 2 * PADDING, room.target);
        let buttons =
            widgets.iter().rev().take_while(|(last, _)| matches!(last, Widget::Button(_)));
        let in_body = widgets.len() - buttons.count();
        let bottom = areas.last().map_or(0, |last| last.bottom());
        let foot = bottom - areas.get(in_body).map_or(bottom, |first| first.y);
        let (top, wanted) = (TITLE + PADDING, TITLE + bottom + 2 * PADDING);
        let height = wanted.min(room.area.height).max(top + foot + PADDING);
        let mut frame = room.area.centered(width, height);
        // Its pages differ in height there, and a keyboard may come up from below.
        let is_steady = |(widget, _): &(&Widget, bool)| {
            widget.takes_text() || matches!(widget, Widget::Tab { .. } | Widget::Choice { .. })
        };
        if frame.y < room.area.y || room.target > 0 && widgets.iter().any(is_steady) {
            frame.y = room.area.y;
        }
        let most_scroll = wanted - height;
        for (index, area) in areas.iter_mut().enumerate() {
            let raised = if index < in_body { 0 } else { most_scroll };
            *area = area.moved(frame.x + PADDING, frame.y + top - raised);
        }
        let y = frame.y + TITLE + 1;
        let body = Rect { y, height: frame.bottom() - PADDING - foot - y, ..frame.inset(2) };
        Self { frame, body, areas, in_body, scroll: 0, most_scroll }
    }

    pub fn scroll_to(&mut self, scroll: i32) {
        let scroll = scroll.clamp(0, self.most_scroll);
        for area in &mut self.areas[..self.in_body] {
            area.y -= scroll - self.scroll;
        }
        self.scroll = scroll;
    }

    /// Scrolls as little as it takes.
    pub fn bring_into_sight(&mut self, index: usize) {
        if let Some(&area) = self.areas[..self.in_body].get(index) {
            let below = (area.bottom() - self.body.bottom()).max(0);
            self.scroll_to(self.scroll + below.min(area.y - self.body.y - PADDING + 1));
        }
    }

    /// As much of a control as shows.
    pub fn in_sight(&self, index: usize) -> Rect {
        match self.areas[index] {
            area if index < self.in_body => area.intersect(self.body),
            area => area,
        }
    }

    /// It shows how far the body has scrolled, if it can.
    pub fn thumb(&self) -> Option<Rect> {
        let Self { body, scroll, most_scroll, .. } = *self;
        let share = |length: i32| length * body.height / (body.height + most_scroll);
        (most_scroll > 0)
            .then(|| Rect::new(body.right() - 4, body.y + share(scroll), 3, share(body.height)))
    }
}

/// Tabs share lines from the left, and buttons from the right.
fn lines(widgets: &[(&Widget, bool)], width: i32, target: i32) -> Vec<Rect> {
    let (mut areas, mut y, mut rest) = (Vec::new(), 0, widgets);
    while let Some(&(first, can_be_worked)) = rest.first() {
        let alike = rest.iter().take_while(|(next, _)| discriminant(*next) == discriminant(first));
        let (mut widths, mut taken) = (Vec::new(), 0);
        for next in alike.map_while(|(next, _)| next.inline_width(target)) {
            if taken + next > width && !widths.is_empty() {
                break;
            }
            taken += next;
            widths.push(next.min(width));
        }
        // OK and Cancel stay together.
        if matches!(first, Widget::Button(_)) && widths.len() > 1 && rest.len() == widths.len() + 1
        {
            taken -= widths.pop().unwrap_or(0);
        }
        if widths.is_empty() {
            widths.push(width);
        }
        let height = first.height(width, if can_be_worked { target } else { 0 });
        let mut x = if matches!(first, Widget::Button(_)) { (width - taken).max(0) } else { 0 };
        rest = &rest[widths.len()..];
        for width in widths {
            areas.push(Rect::new(x, y, width, height));
            x += width;
        }
        y += height;
    }
    areas
}
