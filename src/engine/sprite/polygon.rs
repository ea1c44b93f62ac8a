//! Polygons of pixels. A pixel belongs to the polygon that has its middle, so two polygons with an
//! edge in common leave no pixel out and share none.

use super::{Canvas, Color, Image, Rect};

type Coordinates = (f64, f64);

/// Its corners lie between pixels and go clockwise. It need not be convex.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Polygon {
    corners: Vec<(i32, i32)>,
}

impl From<Rect> for Polygon {
    fn from(area: Rect) -> Self {
        let (right, bottom) = (area.right(), area.bottom());
        Self::new([(area.x, area.y), (right, area.y), (right, bottom), (area.x, bottom)])
    }
}

impl Polygon {
    pub fn new(corners: impl IntoIterator<Item = (i32, i32)>) -> Self {
        let mut corners: Vec<_> = corners.into_iter().collect();
        corners.dedup();
        if corners.len() > 1 && corners.first() == corners.last() {
            corners.pop();
        }
        Self { corners }
    }

    pub fn corners(&self) -> &[(i32, i32)] {
        &self.corners
    }

    pub fn moved(&self, dx: i32, dy: i32) -> Self {
        Self { corners: self.corners.iter().map(|&(x, y)| (x + dx, y + dy)).collect() }
    }

    pub fn bounds(&self) -> Rect {
        let range = |part: fn(&(i32, i32)) -> i32| {
            let parts = self.corners.iter().map(part);
            (parts.clone().min().unwrap_or(0), parts.max().unwrap_or(0))
        };
        let ((left, right), (top, bottom)) = (range(|corner| corner.0), range(|corner| corner.1));
        Rect::new(left, top, right - left, bottom - top)
    }

    pub fn contains(&self, x: i32, y: i32) -> bool {
        crossings(&self.ring(0), y).filter(|&crossing| crossing <= x).count() % 2 == 1
    }

    /// How far a pixel's middle is from the nearest edge, and the way out across that edge.
    pub fn nearest_edge(&self, x: i32, y: i32) -> (f64, Coordinates) {
        let measure = |(from, to): ((i32, i32), (i32, i32))| {
            let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
            let (px, py) = (f64::from(x - from.0) + 0.5, f64::from(y - from.1) + 0.5);
            let along = ((px * dx + py * dy) / (dx * dx + dy * dy)).clamp(0.0, 1.0);
            ((px - along * dx).powi(2) + (py - along * dy).powi(2), (dy, -dx))
        };
        let nearest = edges(&self.corners).map(measure).min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.map_or((0.0, (0.0, 0.0)), |(squared, outward)| (squared.sqrt(), outward))
    }

    /// A rectangle, moved one way for as long as its corners stay inside, and then along the edge.
    pub fn slide(&self, area: Rect, (dx, dy): (i32, i32)) -> Rect {
        [(dx, dy), (dx, 0), (0, dy)].into_iter().fold(area, |area, step| self.push(area, step))
    }

    fn push(&self, mut area: Rect, step: (i32, i32)) -> Rect {
        loop {
            let next = area.moved(step.0, step.1);
            let (across, down) = ([next.x, next.right() - 1], [next.y, next.bottom() - 1]);
            if next == area || !across.iter().all(|&x| down.iter().all(|&y| self.contains(x, y))) {
                return area;
            }
            area = next;
        }
    }

    /// The corners after each edge has moved inward by so many pixels.
    fn ring(&self, inset: i32) -> Vec<Coordinates> {
        let inward = |from: (i32, i32), to: (i32, i32)| {
            let (dx, dy) = (f64::from(to.0 - from.0), f64::from(to.1 - from.1));
            let length = (dx * dx + dy * dy).sqrt();
            (-dy / length, dx / length)
        };
        let count = self.corners.len();
        let corner = |at: usize| {
            let (x, y) = self.corners[at];
            if inset == 0 {
                return (x.into(), y.into());
            }
            let before = inward(self.corners[(at + count - 1) % count], (x, y));
            let after = inward((x, y), self.corners[(at + 1) % count]);
            // Without a floor, a needle's tip would move back without end.
            let reach = f64::from(inset) / (1.0 + before.0 * after.0 + before.1 * after.1).max(0.1);
            let (dx, dy) = ((before.0 + after.0) * reach, (before.1 + after.1) * reach);
            (f64::from(x) + dx, f64::from(y) + dy)
        };
        (0..count).map(corner).collect()
    }
}

fn edges<T: Copy>(corners: &[T]) -> impl Iterator<Item = (T, T)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// For each edge that passes through a row, the first pixel to the right of it.
fn crossings(ring: &[Coordinates], y: i32) -> impl Iterator<Item = i32> {
    let middle = f64::from(y) + 0.5;
    edges(ring).filter_map(move |(from, to)| {
        // The polygon beyond the edge runs along it the other way, and must round alike.
        let (top, bottom) = if from.1 < to.1 { (from, to) } else { (to, from) };
        let x = top.0 + (bottom.0 - top.0) * (middle - top.1) / (bottom.1 - top.1);
        (top.1 <= middle && middle < bottom.1).then(|| (x - 0.5).ceil() as i32)
    })
}

impl Canvas {
    /// Fills all but a margin along the edges.
    pub fn fill_polygon(&mut self, polygon: &Polygon, margin: i32, color: Color) {
        self.each_span(polygon, &[margin], |canvas, span| canvas.fill(span, color));
    }

    /// A border that keeps a margin from the edges.
    pub fn outline_polygon(
        &mut self,
        polygon: &Polygon,
        margin: i32,
        thickness: i32,
        color: Color,
    ) {
        let insets = [margin, margin + thickness];
        self.each_span(polygon, &insets, |canvas, span| canvas.fill(span, color));
    }

    /// Draws the part of an image that lies inside a polygon, whose bounds the image covers.
    pub fn blit_polygon(&mut self, image: &Image, polygon: &Polygon) {
        let Rect { x, y, .. } = polygon.bounds();
        self.each_span(polygon, &[0], |canvas, span| {
            canvas.clipped(span, |canvas| canvas.blit(image, x, y));
        });
    }

    /// Draws each stretch of a row that lies inside an odd number of the polygon's insets.
    fn each_span(&mut self, polygon: &Polygon, insets: &[i32], draw: impl Fn(&mut Self, Rect)) {
        let rings: Vec<Vec<Coordinates>> =
            insets.iter().map(|&inset| polygon.ring(inset)).collect();
        let (shown, mut ends) = (polygon.bounds().intersect(self.clip()), Vec::new());
        for y in shown.y..shown.bottom() {
            ends.clear();
            ends.extend(rings.iter().flat_map(|ring| crossings(ring, y)));
            ends.sort_unstable();
            for pair in ends.chunks_exact(2) {
                draw(self, Rect::new(pair[0], y, pair[1] - pair[0], 1).intersect(shown));
            }
        }
    }
}
