//! Rectangles of pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The first column past it.
    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past it.
    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    pub fn contains(self, x: i32, y: i32) -> bool {
        (self.x..self.right()).contains(&x) && (self.y..self.bottom()).contains(&y)
    }

    /// What the two have in common; of no width and height if that is nothing.
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        let common = Self::new(x, y, right - x, bottom - y);
        if common.is_empty() { Self::default() } else { common }
    }

    /// Its parts above, below, left and right of a hole in it.
    pub fn around(self, hole: Self) -> [Self; 4] {
        [
            Self { height: hole.y - self.y, ..self },
            Self { y: hole.bottom(), height: self.bottom() - hole.bottom(), ..self },
            Self { x: self.x, width: hole.x - self.x, ..hole },
            Self { x: hole.right(), width: self.right() - hole.right(), ..hole },
        ]
    }

    /// The rectangle that is smaller by `margin` on every side.
    pub const fn inset(self, margin: i32) -> Self {
        self.centered(self.width - 2 * margin, self.height - 2 * margin)
    }

    /// A rectangle of the given size with the same center.
    pub const fn centered(self, width: i32, height: i32) -> Self {
        Self { width, height, ..self.moved((self.width - width) / 2, (self.height - height) / 2) }
    }

    pub const fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// Its pixels, row by row.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}
