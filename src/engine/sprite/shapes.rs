//! Outlines, lines and circles. Each is worked out only where it crosses the clip rectangle, so a
//! shape of any size is quick, and none covers a pixel twice, so translucent ones are even.

use super::{Canvas, Color, Rect};

impl Canvas {
    /// A border just inside `area`.
    pub fn outline(&mut self, area: Rect, thickness: i32, color: Color) {
        self.bevel(area, thickness, color, color);
    }

    /// A border just inside `area`, in one color above and to the left, and another opposite.
    pub fn bevel(&mut self, area: Rect, thickness: i32, top_left: Color, bottom_right: Color) {
        for ring in (0..thickness).map(|depth| area.inset(depth)).filter(|ring| !ring.is_empty()) {
            let Rect { x, y, width, height } = ring;
            self.fill(Rect::new(x, y, width - 1, 1), top_left);
            self.fill(Rect::new(x, y + 1, 1, height - 2), top_left);
            self.fill(Rect::new(x, y + height - 1, width, 1), bottom_right);
            self.fill(Rect::new(x + width - 1, y, 1, height - 1), bottom_right);
        }
    }

    /// A line that includes both its ends. Its thickness extends right and down from them.
    pub fn line(&mut self, from: (i32, i32), to: (i32, i32), thickness: i32, color: Color) {
        let clip = self.clip();
        if from.0.abs_diff(to.0) >= from.1.abs_diff(to.1) {
            for (x, y) in walk(from, to, thickness, clip.x..clip.right()) {
                self.fill(Rect::new(x, y, 1, thickness), color);
            }
        } else {
            for (y, x) in walk((from.1, from.0), (to.1, to.0), thickness, clip.y..clip.bottom()) {
                self.fill(Rect::new(x, y, thickness, 1), color);
            }
        }
    }

    /// A ring around a pixel, its thickness inward. One thicker than its radius is a disk.
    pub fn circle(&mut self, (x, y): (i32, i32), radius: i32, thickness: i32, color: Color) {
        // How far a row reaches to each side of the center; -1 if it misses the circle.
        let reach = |radius: i32, dy: i32| {
            let (radius, dy) = (i64::from(radius), i64::from(dy));
            if dy.abs() > radius { -1 } else { (radius * radius + radius - dy * dy).isqrt() as i32 }
        };
        let clip = self.clip();
        for row in (y - radius).max(clip.y)..(y + radius + 1).min(clip.bottom()) {
            let (outer, inner) = (reach(radius, row - y), reach(radius - thickness, row - y));
            if inner < 0 {
                self.fill(Rect::new(x - outer, row, 2 * outer + 1, 1), color);
            } else {
                self.fill(Rect::new(x - outer, row, outer - inner, 1), color);
                self.fill(Rect::new(x + inner + 1, row, outer - inner, 1), color);
            }
        }
    }
}

/// A point of the line for each `visible` step along its first axis, which must be its longer one.
fn walk(
    from: (i32, i32),
    to: (i32, i32),
    thickness: i32,
    visible: std::ops::Range<i32>,
) -> impl Iterator<Item = (i32, i32)> {
    let (from, to) = (from.min(to), from.max(to));
    let slope = f64::from(to.1 - from.1) / f64::from((to.0 - from.0).max(1));
    (from.0.max(visible.start)..(to.0 + thickness).min(visible.end)).map(move |along| {
        (along, from.1 + (slope * f64::from(along.min(to.0) - from.0)).round() as i32)
    })
}
