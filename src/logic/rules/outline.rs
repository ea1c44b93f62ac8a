//! The outline of a cell that is a polygon, and how two outlines meet.

/// A place in the plane, or a step across it. `y` grows downward.
pub use kurbo::Vec2 as Vector;

use itertools::iproduct;

use crate::base::problem::Result;

/// The smallest upright box around some places.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bounds {
    pub least: Vector,
    pub most: Vector,
}

impl Bounds {
    pub(super) fn of(places: impl IntoIterator<Item = Vector>) -> Self {
        let far = Vector::new(f64::MAX, f64::MAX);
        let (mut least, mut most) = (far, -far);
        for at in places {
            least = Vector::new(least.x.min(at.x), least.y.min(at.y));
            most = Vector::new(most.x.max(at.x), most.y.max(at.y));
        }
        Self { least, most }
    }

    pub(super) fn longer_side(self) -> f64 {
        (self.most.x - self.least.x).max(self.most.y - self.least.y)
    }

    pub(super) fn is_near(self, other: Self, slack: f64) -> bool {
        let (ahead, behind) = (other.least - self.most, self.least - other.most);
        ahead.y <= slack && behind.y <= slack && ahead.x <= slack && behind.x <= slack
    }
}

#[derive(Clone, Copy)]
struct Edge(Vector, Vector);

impl Edge {
    fn length(self) -> f64 {
        (self.1 - self.0).length()
    }

    /// Tells how far along the edge a place is, and how far to its right.
    fn locate(self, place: Vector) -> (f64, f64) {
        let direction = (self.1 - self.0) * self.length().recip();
        (direction.dot(place - self.0), direction.cross(place - self.0))
    }

    fn distance(self, place: Vector) -> f64 {
        let (along, aside) = self.locate(place);
        Vector::new(along - along.clamp(0.0, self.length()), aside).length()
    }

    fn crosses(self, other: Edge, slack: f64) -> bool {
        let straddles = |edge: Edge, Edge(from, to)| {
            let (one, other) = (edge.locate(from).1, edge.locate(to).1);
            one.min(other) < -slack && one.max(other) > slack
        };
        straddles(self, other) && straddles(other, self)
    }

    /// Gives the length of the stretch that both run along; negative if they run it the same way.
    fn shared(self, other: Edge, slack: f64) -> f64 {
        let (long, short) =
            if self.length() < other.length() { (other, self) } else { (self, other) };
        let (from, to) = (long.locate(short.0), long.locate(short.1));
        let within = |along: f64| along.clamp(0.0, long.length());
        if from.1.abs().max(to.1.abs()) > slack { 0.0 } else { within(from.0) - within(to.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Meeting {
    Apart,
    /// With the length of edge that they share, which is 0 at a corner.
    Touching(f64),
    Overlapping,
}

/// A polygon that does not cross itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Outline {
    /// Clockwise, as they show.
    pub corners: Vec<Vector>,
    pub bounds: Bounds,
    /// Where a label goes, and how far that is from the nearest edge.
    pub center: Vector,
    pub clearance: f64,
}

impl Outline {
    /// The corners may go either way around, and the last may repeat the first.
    pub fn new(mut corners: Vec<Vector>) -> Result<Self> {
        let bounds = Bounds::of(corners.iter().copied());
        let slack = bounds.longer_side() * 1e-6;
        corners.dedup_by(|next, kept| (*next - *kept).length() <= slack);
        if corners.len() > 1 && (corners[0] - corners[corners.len() - 1]).length() <= slack {
            corners.pop();
        }
        let mut outline = Self { corners, bounds, center: bounds.least, clearance: 0.0 };
        if outline.edges().any(|edge| outline.edges().any(|other| edge.crosses(other, slack))) {
            return Err(problem!("outline-crosses"));
        }
        if outline.area() < 0.0 {
            outline.corners.reverse();
        }
        if outline.area() > 0.0 {
            outline.center = outline.roomiest_place();
            outline.clearance = outline.depth(outline.center);
        }
        if !(slack * 1000.0..f64::MAX).contains(&outline.clearance) || outline.clearance == 0.0 {
            return Err(problem!("outline-flat"));
        }
        Ok(outline)
    }

    /// Gives the step that carries this outline onto the other, if there is one.
    pub fn step_to(&self, other: &Outline) -> Option<Vector> {
        let step = other.bounds.least - self.bounds.least;
        let is_on = |outline: &Outline, at| outline.depth(at).abs() < self.clearance / 100.0;
        let fits = self.corners.iter().all(|&corner| is_on(other, corner + step))
            && other.corners.iter().all(|&corner| is_on(self, corner - step));
        fits.then_some(step)
    }

    /// Moved by `step`, and then scaled.
    pub(super) fn placed(&self, step: Vector, scale: f64) -> Self {
        let place = |at: Vector| (at + step) * scale;
        Self {
            corners: self.corners.iter().copied().map(place).collect(),
            bounds: Bounds { least: place(self.bounds.least), most: place(self.bounds.most) },
            center: place(self.center),
            clearance: self.clearance * scale,
        }
    }

    pub(super) fn area(&self) -> f64 {
        let origin = self.bounds.least;
        self.edges().map(|Edge(from, to)| (from - origin).cross(to - origin) / 2.0).sum()
    }

    pub(super) fn perimeter(&self) -> f64 {
        self.edges().map(Edge::length).sum()
    }

    /// Places that are no more than `slack` apart count as one.
    ///
    /// Two outlines that keep clear of each other's inside can only meet where a corner of one lies
    /// on the other. If they do overlap, then edges cross, or one has a corner or its center inside
    /// the other, or else they run along an edge with both insides on the same side of it.
    pub(super) fn meet(&self, other: &Outline, slack: f64) -> Meeting {
        let deepest = |one: &Outline, other: &Outline| {
            let places = one.corners.iter().chain([&one.center]);
            places.map(|&at| other.depth(at)).fold(f64::MIN, f64::max)
        };
        let (depth, mut shared) = (deepest(self, other).max(deepest(other, self)), 0.0);
        for (edge, facing) in iproduct!(self.edges(), other.edges()) {
            match edge.shared(facing, slack) {
                length if length > 4.0 * slack => shared += length,
                length if length < -4.0 * slack || edge.crosses(facing, slack) => {
                    return Meeting::Overlapping;
                }
                _ => {}
            }
        }
        match depth {
            _ if depth > slack => Meeting::Overlapping,
            _ if depth < -slack => Meeting::Apart,
            _ => Meeting::Touching(shared),
        }
    }

    fn edges(&self) -> impl Iterator<Item = Edge> + Clone {
        let following = self.corners.iter().cycle().skip(1);
        self.corners.iter().zip(following).map(|(&from, &to)| Edge(from, to))
    }

    /// Gives the distance from a place to the outline; negative outside it.
    fn depth(&self, at: Vector) -> f64 {
        let passes_right = |&Edge(from, to): &Edge| {
            (from.y > at.y) != (to.y > at.y)
                && ((to - from).cross(at - from) > 0.0) == (to.y > from.y)
        };
        let distance = self.edges().map(|edge| edge.distance(at)).fold(f64::MAX, f64::min);
        if self.edges().filter(passes_right).count() % 2 == 1 { distance } else { -distance }
    }

    /// Gives the center of gravity, unless that is cramped or outside, as it is in an L or a ring.
    fn roomiest_place(&self) -> Vector {
        const STEPS: i32 = 16;
        let (origin, span) = (self.bounds.least, self.bounds.most - self.bounds.least);
        let moments = self.edges().map(|Edge(from, to)| (from - origin, to - origin));
        let moment = moments.fold(Vector::default(), |sum, (a, b)| sum + (a + b) * a.cross(b));
        let gravity = origin + moment * (6.0 * self.area()).recip();
        // No circle in a convex polygon has a radius above twice its area over its perimeter.
        if self.depth(gravity) > 1.5 * self.area() / self.perimeter() {
            return gravity;
        }
        let share = |step: i32| f64::from(step) / f64::from(STEPS);
        let grid = (0..STEPS * STEPS)
            .map(|at| origin + Vector::new(span.x * share(at % STEPS), span.y * share(at / STEPS)));
        let merits = grid.map(|at| (self.depth(at) - (at - gravity).length() / 50.0, at));
        let best =
            merits.chain([(self.depth(gravity), gravity)]).max_by(|a, b| a.0.total_cmp(&b.0));
        best.map_or(gravity, |(_, at)| at)
    }
}
