//! The arithmetic of screens, which is the same on every system.

use crate::engine::sprite::Rect;

/// What a desktop has when it asks for no scale.
#[cfg(not(target_os = "macos"))]
pub const USUAL_DOTS_PER_INCH: f64 = 96.0;

/// Moved no further than it takes to lie within `room`. If it cannot, its top left corner shows.
pub fn kept_within(window: Rect, room: Rect) -> Rect {
    Rect {
        x: window.x.min(room.right() - window.width).max(room.x),
        y: window.y.min(room.bottom() - window.height).max(room.y),
        ..window
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_moves_only_as_far_as_it_must() {
        let room = Rect::new(100, 20, 800, 600);
        let corner = |x, y, width, height| {
            let Rect { x, y, .. } = kept_within(Rect::new(x, y, width, height), room);
            (x, y)
        };
        assert_eq!(corner(200, 50, 400, 400), (200, 50));
        assert_eq!(corner(700, 50, 400, 400), (500, 50));
        assert_eq!(corner(700, 50, 900, 900), (100, 20));
    }
}
