//! The arithmetic of screens, which is the same on every system.

use crate::engine::sprite::Rect;

/// The whole multiple of the usual 96 dots to an inch that is nearest. Pixel art allows no other.
#[cfg(any(test, not(target_os = "macos")))]
pub fn scale_for(dots_per_inch: f64) -> i32 {
    ((dots_per_inch / 96.0).round() as i32).max(1)
}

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
    fn the_scale_is_the_nearest_whole_one() {
        let dots = [0.0, f64::NAN, 96.0, 120.0, 144.0, 192.0, 288.0];
        assert_eq!(dots.map(scale_for), [1, 1, 1, 1, 2, 2, 3]);
    }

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
