//! A set of a thumbnail's pixels.

use crate::engine::sprite::Rect;

pub(super) const SIDE: i32 = 32;
pub(super) const WHOLE: Rect = Rect::new(0, 0, SIDE, SIDE);

/// A bit for each pixel, with the leftmost lowest.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Mask([u32; SIDE as usize]);

impl Mask {
    pub fn within(area: Rect, has: impl Fn(i32, i32) -> bool) -> Self {
        let mut mask = Self::default();
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                mask.0[y as usize] |= u32::from(has(x, y)) << x;
            }
        }
        mask
    }

    pub fn of(area: Rect) -> Self {
        let mut mask = Self::default();
        let row = (((1u64 << area.width) - 1) << area.x) as u32;
        mask.0[area.y as usize..area.bottom() as usize].fill(row);
        mask
    }

    pub fn has(&self, x: i32, y: i32) -> bool {
        self.0[y as usize] >> x & 1 == 1
    }

    /// Whether it has a pixel, or one that touches it.
    pub fn is_near(&self, (x, y): (i32, i32)) -> bool {
        self.and(&Self::of(Rect::new(x - 1, y - 1, 3, 3).intersect(WHOLE))).count() > 0
    }

    pub fn count(&self) -> i32 {
        self.0.iter().map(|row| row.count_ones() as i32).sum()
    }

    pub fn points(&self) -> impl Iterator<Item = (i32, i32)> {
        (0..).zip(self.0).flat_map(|(y, row)| {
            let rests = std::iter::successors(Some(row), |rest| Some(rest & rest.wrapping_sub(1)));
            rests.take_while(|&rest| rest != 0).map(move |rest| (rest.trailing_zeros() as i32, y))
        })
    }

    pub fn and(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }

    pub fn or(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }

    pub fn without(&self, other: &Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & !other.0[y]))
    }

    pub fn bounds(&self) -> Rect {
        let columns = self.0.iter().fold(0, |all, row| all | row);
        let Some(top) = self.0.iter().position(|&row| row != 0) else { return Rect::default() };
        let bottom = self.0.iter().rposition(|&row| row != 0).unwrap_or(top);
        let (left, right) = (columns.trailing_zeros() as i32, columns.ilog2() as i32);
        Rect::new(left, top as i32, right + 1 - left, (bottom + 1 - top) as i32)
    }

    /// Those of its pixels that touch one outside it.
    pub fn outline(&self) -> Self {
        let row = |y: usize| self.0.get(y).copied().unwrap_or(0);
        let inner = |y: usize| row(y) << 1 & row(y) >> 1 & row(y.wrapping_sub(1)) & row(y + 1);
        Self(std::array::from_fn(|y| row(y) & !inner(y)))
    }

    /// The pieces that hang together, of those that have a pixel in `zone`.
    pub fn pieces(&self, zone: Rect) -> impl Iterator<Item = Self> {
        let mut seeds = self.and(&Self::of(zone));
        std::iter::from_fn(move || {
            let (x, y) = seeds.points().next()?;
            let piece = self.spread(Self::of(Rect::new(x, y, 1, 1)));
            seeds = seeds.without(&piece);
            Some(piece)
        })
    }

    fn spread(&self, mut piece: Self) -> Self {
        loop {
            let before = piece;
            for y in (0..SIDE as usize).chain((0..SIDE as usize).rev()) {
                let near = piece.0[y.max(1) - 1] | piece.0[y] | piece.0.get(y + 1).unwrap_or(&0);
                piece.0[y] = (near | near << 1 | near >> 1) & self.0[y];
            }
            if piece == before {
                return piece;
            }
        }
    }
}
