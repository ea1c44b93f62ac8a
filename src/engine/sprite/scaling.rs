//! Scaling that keeps detail: each new pixel is the mean of the area that it covers.

use super::{Color, Image};

impl Image {
    /// A picture is stretched to fit if that changes its shape by no more than this share.
    pub(super) const TOLERATED_STRETCH: f32 = 0.15;

    /// A shrunk image is smooth, and an enlarged one blends only along the edges of its old pixels.
    pub fn scaled(&self, (width, height): (i32, i32)) -> Self {
        if (width, height) == self.size() {
            return self.clone();
        }
        let (columns, rows) = (covered(self.width(), width), covered(self.height(), height));
        let whole = (self.width() * self.height()) as u64;
        Self::from_fn(width, height, |x, y| {
            // Colors count by their alpha, so that what is transparent does not darken an edge.
            let (mut sums, mut alpha) = ([0; 3], 0);
            for &(row, tall) in &rows[y as usize] {
                for &(column, wide) in &columns[x as usize] {
                    let color = self.pixel(column, row);
                    let weight = wide * tall * u64::from(color.alpha());
                    alpha += weight;
                    for (sum, channel) in sums.iter_mut().zip(color.channels()) {
                        *sum += weight * u64::from(channel);
                    }
                }
            }
            let [red, green, blue] = sums.map(|sum| ((sum + alpha / 2) / alpha.max(1)) as u8);
            Color::rgb(red, green, blue).with_alpha(((alpha + whole / 2) / whole) as u8)
        })
    }

    /// The image at another size. One that is only a pixel or two off is not blurred for
    /// it, and a cut-out of another shape keeps that shape, in the middle.
    pub fn fitted(&self, (width, height): (i32, i32)) -> Self {
        if self.size() == (width, height) {
            return self.clone();
        }
        if self.width().abs_diff(width).max(self.height().abs_diff(height)) <= 2 {
            return self.resized(width, height);
        }
        let (wide, tall) = Self::contained(self.size(), (width, height));
        let filled = (wide * tall) as f32 / (width * height) as f32;
        if self.is_opaque() || 1.0 - filled <= Self::TOLERATED_STRETCH {
            return self.scaled((width, height));
        }
        let inner = self.scaled((wide, tall));
        Self::clear((width, height)).patched(&inner, (width - wide) / 2, (height - tall) / 2)
    }

    /// The largest size of the same shape that fits in `room`.
    pub fn contained((width, height): (i32, i32), room: (i32, i32)) -> (i32, i32) {
        if room.0 * height < room.1 * width {
            (room.0.max(1), (height * room.0 / width).max(1))
        } else {
            ((width * room.1 / height).max(1), room.1.max(1))
        }
    }

    /// The size, made smaller if a side is over `longest`.
    pub fn capped(size: (i32, i32), longest: i32) -> (i32, i32) {
        if size.0.max(size.1) > longest { Self::contained(size, (longest, longest)) } else { size }
    }
}

/// For each of `to` new pixels in a row, the old ones that it covers, with weights that sum to `from`.
fn covered(from: i32, to: i32) -> Vec<Vec<(i32, u64)>> {
    let overlaps = |new: i32| {
        let (start, end) = (new * from, (new + 1) * from);
        let overlap = |old: i32| (old, (end.min((old + 1) * to) - start.max(old * to)) as u64);
        (start / to..=(end - 1) / to).map(overlap).collect()
    };
    (0..to).map(overlaps).collect()
}
