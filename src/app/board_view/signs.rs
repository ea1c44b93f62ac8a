//! The small things that stand in a cell, and how they share it so that none covers another.
//!
//! A disc always means safe and a diamond a mine. They are hollow where that is only supposed, and solid
//! where it is proved.

use super::Figure;
use crate::engine::sprite::{Canvas, Color, Image, Outline, Polygon, Rect, Weight};
use crate::engine::widgets::Colors;
use crate::logic::game::Pencil;
use crate::plugins::skin::SmallPrint;

const CORNERS: [(i32, i32); 4] = [(1, -1), (1, 1), (-1, 1), (-1, -1)];
const EDGES: [(i32, i32); 4] = [(0, -1), (0, 1), (-1, 0), (1, 0)];

/// What a cell is taken for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub is_mine: bool,
    pub is_proved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// It is large while it is the news, and small once it is only built on.
    Verdict { verdict: Verdict, is_news: bool },
    /// The name that an explanation gives the cell.
    Letter(char),
    /// The number that marks a kind of mine. It is struck out if the mine is not of that kind.
    Kind { number: i32, is_so: bool },
    /// Each color has a shape of its own: a square, a plus or a triangle.
    Note(Pencil),
}

/// What a cell shows already.
#[derive(Clone, Copy, Default)]
pub struct Taken<'a> {
    /// As a flag or a label does.
    pub middle: bool,
    pub areas: &'a [Rect],
}

/// A sign, with any other that is written inside it, and its square.
pub struct PlacedSign {
    sign: Sign,
    text: Option<String>,
    pub area: Rect,
}

pub fn draw_signs(
    canvas: &mut Canvas,
    figure: &Figure,
    signs: &[Sign],
    taken: Taken,
    colors: &Colors,
) {
    for placed in place_signs(figure, signs, taken) {
        placed.draw(canvas, colors);
    }
}

/// A verdict has the middle, and holds the letter or else the kind. The others each take a free corner.
pub fn place_signs(figure: &Figure, signs: &[Sign], taken: Taken) -> Vec<PlacedSign> {
    let (side, mut signs) = (figure.side(), signs.to_vec());
    let mut take =
        |is_wanted: fn(&Sign) -> bool| signs.iter().position(is_wanted).map(|at| signs.remove(at));
    let verdict = take(|sign| matches!(sign, Sign::Verdict { .. }));
    let letter = verdict.and_then(|_| take(|sign| matches!(sign, Sign::Letter(_))));
    let inside = letter.or_else(|| {
        verdict.and_then(|_| take(|sign| matches!(sign, Sign::Kind { is_so: true, .. })))
    });
    let text = inside.and_then(Sign::text);
    let in_middle = verdict.filter(|_| !taken.middle);
    let in_corner = verdict.filter(|_| taken.middle).map(|sign| (sign, text.clone()));
    let within = taken.areas.iter().filter(|area| !area.intersect(figure.area).is_empty()).count();
    let is_crowded = within + signs.len() + usize::from(in_corner.is_some()) > CORNERS.len();
    let sixteenths = if in_middle.is_some() || is_crowded { 5 } else { 7 };
    let (mut areas, mut placed) = (taken.areas.to_vec(), Vec::new());
    for (sign, text) in
        in_corner.into_iter().chain(signs.into_iter().map(|sign| (sign, sign.text())))
    {
        let least = if text.is_some() { 9 } else { 5 };
        let sizes = [sixteenths, 4].map(|sixteenths| (side * sixteenths / 16).max(least));
        let ways = [sign.corner()].into_iter().chain(CORNERS).chain(EDGES);
        let mut nooks =
            sizes.into_iter().flat_map(|size| ways.clone().map(move |way| figure.nook(size, way)));
        if let Some(area) =
            nooks.find(|nook| areas.iter().all(|other| nook.intersect(*other).is_empty()))
        {
            areas.push(area);
            placed.push(PlacedSign { sign, text, area });
        }
    }
    if let Some(sign @ Sign::Verdict { is_news, .. }) = in_middle {
        let wanted = match (&text, is_news) {
            (Some(_), _) => side * 7 / 16,
            (None, true) => side * 3 / 8,
            (None, false) => side * 9 / 32,
        };
        placed.push(PlacedSign { sign, text, area: clearing(figure, wanted, &areas) });
    }
    placed
}

/// The square around the largest circle up to this radius that lies near the middle, and clear of `areas`.
fn clearing(figure: &Figure, wanted: i32, areas: &[Rect]) -> Rect {
    let (middle, side) = (figure.area.centered(0, 0), figure.side());
    let circle = |(dx, dy): (i32, i32)| {
        let (x, y) = (middle.x + dx * side / 16, middle.y + dy * side / 16);
        let apart = |area: &Rect| {
            let gaps = [(area.x - x).max(x - area.right()), (area.y - y).max(y - area.bottom())];
            gaps.iter().map(|&gap| gap.max(0).pow(2)).sum::<i32>().isqrt()
        };
        let to_edge = side / 2 - dx.abs().max(dy.abs()) * side / 16;
        let radius = areas.iter().map(apart).fold(wanted.min(to_edge), i32::min);
        (radius, -dx.abs() - dy.abs(), x, y)
    };
    let (radius, _, x, y) = Rect::new(-2, -2, 5, 5).points().map(circle).max().unwrap_or_default();
    Rect::new(x, y, 0, 0).inset(-radius)
}

impl Sign {
    fn text(self) -> Option<String> {
        match self {
            Self::Letter(letter) => Some(letter.to_string()),
            Self::Kind { number, .. } => Some(number.to_string()),
            Self::Verdict { .. } | Self::Note(_) => None,
        }
    }

    /// The one that it takes if that is free.
    fn corner(self) -> (i32, i32) {
        match self {
            Self::Verdict { .. } => (1, -1),
            Self::Letter(_) => (-1, -1),
            Self::Kind { .. } => (1, 1),
            Self::Note(pencil) => [(-1, -1), (-1, 1), (1, 1)][pencil as usize],
        }
    }
}

impl PlacedSign {
    fn draw(&self, canvas: &mut Canvas, colors: &Colors) {
        let (area, text) = (self.area, self.text.as_deref().unwrap_or_default());
        match self.sign {
            Sign::Verdict { verdict, .. } => {
                let ink = verdict.draw(canvas, area, colors);
                let font =
                    Outline { size: (area.height as f32 * 0.46).max(8.0), weight: Weight::Bold };
                let edge = Rect::new(-1, -1, 3, 3).points().filter(|_| !verdict.is_proved);
                for ((dx, dy), ink) in edge
                    .map(|step| (step, Color::BLACK))
                    .chain([((0, 0), ink)])
                    .filter(|_| !text.is_empty())
                {
                    canvas.write_within(text, area.moved(dx, dy), font, ink);
                }
            }
            Sign::Note(pencil) => note(canvas, area, pencil),
            Sign::Letter(_) | Sign::Kind { .. } => {
                let rim = (area.width / 12).max(1);
                canvas.fill(area, Color::WHITE);
                canvas.outline(area, rim, Color::BLACK);
                let room = (area.width - 2 * rim, area.height - 4 * rim);
                SmallPrint::fitting(text.len(), room).draw(canvas, text, area, Color::BLACK);
                if let Sign::Kind { is_so: false, .. } = self.sign {
                    let (right, bottom) = (area.right() - rim, area.bottom() - rim);
                    canvas.line((area.x, bottom), (right, area.y), rim, colors.warning);
                }
            }
        }
    }
}

impl Verdict {
    /// Fills a square, and gives the color for a text in it. It has a rim, so that it shows on any tile.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, colors: &Colors) -> Color {
        let color = if self.is_mine { colors.mine } else { colors.safe };
        let edge = if color.luma() < 64 { Color::WHITE } else { Color::BLACK };
        let radius = area.width as f32 / 2.0;
        let (rim, band) = ((radius / 10.0).max(0.8), (radius / 7.0).max(1.3));
        let pixel = |x: i32, y: i32| {
            let (dx, dy) = ((x as f32 + 0.5 - radius).abs(), (y as f32 + 0.5 - radius).abs());
            let depth = if self.is_mine {
                (radius - dx - dy) * 0.71 + 0.4
            } else {
                radius * 0.86 - dx.hypot(dy)
            };
            let share = |start: f32| ((depth - start + 0.5).clamp(0.0, 1.0) * 255.0) as u8;
            // A second rim sets it off from a tile that is as dark or as light as the first.
            let halo = if self.is_proved && radius >= 9.0 { rim } else { 0.0 };
            let rims = if halo > 0.0 { edge.contrasting().mix(edge, share(halo)) } else { edge };
            let solid = rims.mix(color, share(halo + rim)).with_alpha(share(0.0));
            // The tile shows through a hollow one.
            let hollow = solid
                .mix(edge, share(rim + band))
                .with_alpha(share(0.0).saturating_sub(share(2.0 * rim + band)));
            if self.is_proved { solid } else { hollow }
        };
        canvas.blit(&Image::from_fn(area.width.max(1), area.height.max(1), pixel), area.x, area.y);
        if self.is_proved { color.contrasting() } else { Color::WHITE }
    }
}

pub fn pencil_color(pencil: Pencil) -> Color {
    Color::hex([0xff8c1a, 0x1a66ff, 0xff4fc3][pencil as usize])
}

fn note(canvas: &mut Canvas, area: Rect, pencil: Pencil) {
    let rim = (area.width / 14).max(1);
    let note = if area.width > 7 { area.inset(rim) } else { area };
    let white = if note.width > 9 { 2 * rim } else { rim };
    for (inset, color) in [(0, Color::BLACK), (rim, Color::WHITE), (white, pencil_color(pencil))] {
        match pencil {
            Pencil::Orange => canvas.fill(note.inset(inset + note.width / 12), color),
            Pencil::Blue => {
                let bar = 2 * white + (note.width / 5).max(1);
                let bar = bar + (note.width - bar) % 2;
                canvas.fill(note.centered(note.width, bar).inset(inset), color);
                canvas.fill(note.centered(bar, note.height).inset(inset), color);
            }
            Pencil::Pink => {
                let corners = [
                    (area.x + area.width / 2, area.y),
                    (area.right(), note.bottom()),
                    (area.x, note.bottom()),
                ];
                canvas.fill_polygon(&Polygon::new(corners), inset, color);
            }
        }
    }
}
