//! One cell on the screen.

use crate::engine::sprite::{Canvas, Color, Polygon, Rect};

#[derive(Clone, Debug)]
pub struct Figure {
    /// Where its digit, flag or mine is drawn. That is all of a square cell.
    pub area: Rect,
    /// None for a square cell.
    pub polygon: Option<Polygon>,
}

impl From<Rect> for Figure {
    fn from(area: Rect) -> Self {
        Self { area, polygon: None }
    }
}

impl Figure {
    pub fn bounds(&self) -> Rect {
        self.polygon.as_ref().map_or(self.area, Polygon::bounds)
    }

    /// The shorter side of its area.
    pub fn side(&self) -> i32 {
        self.area.width.min(self.area.height)
    }

    pub fn contains(&self, x: i32, y: i32) -> bool {
        self.bounds().contains(x, y)
            && self.polygon.as_ref().is_none_or(|polygon| polygon.contains(x, y))
    }

    /// Fills all but a margin along the edges.
    pub fn fill(&self, canvas: &mut Canvas, margin: i32, color: Color) {
        match &self.polygon {
            Some(polygon) => canvas.fill_polygon(polygon, margin, color),
            None => canvas.fill(self.area.inset(margin), color),
        }
    }

    /// A border that keeps a margin from the edges.
    pub fn outline(&self, canvas: &mut Canvas, margin: i32, thickness: i32, color: Color) {
        match &self.polygon {
            Some(polygon) => canvas.outline_polygon(polygon, margin, thickness, color),
            None => canvas.outline(self.area.inset(margin), thickness, color),
        }
    }

    /// Each from one corner to the next, clockwise.
    pub fn edges(&self) -> Vec<[(i32, i32); 2]> {
        let polygon = self.polygon.clone().unwrap_or_else(|| self.area.into());
        let corners = polygon.corners().iter().copied();
        corners.clone().zip(corners.cycle().skip(1)).map(|(from, to)| [from, to]).collect()
    }

    /// A square around each corner, which takes in a third of the edges that meet there.
    pub fn corners(&self) -> Vec<Rect> {
        let polygon = self.polygon.clone().unwrap_or_else(|| self.area.into());
        let (corners, bounds) = (polygon.corners(), polygon.bounds());
        let reach = (bounds.width.min(bounds.height) * 4 / 3 / corners.len().max(4) as i32).max(4);
        corners.iter().map(|&(x, y)| Rect::new(x, y, 0, 0).inset(-reach)).collect()
    }

    /// A square with this side, as far toward a corner as it fits.
    pub fn nook(&self, side: i32, way: (i32, i32)) -> Rect {
        let polygon = self.polygon.clone().unwrap_or_else(|| self.area.into());
        polygon.slide(self.area.centered(side, side), way)
    }
}
