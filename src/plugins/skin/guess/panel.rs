//! Finds the counter's digits and the faces, as files or in strips.

use std::collections::BTreeMap;

use super::candidate::{Candidate, Origin, Series};
use super::look::Look;
use super::sheets;
use crate::engine::sprite::{Image, Rect};
use crate::plugins::skin::Face;
use crate::plugins::skin::names::NameWord;

/// The orders in which strips have their digits. A space is a digit with no segment lit.
const DIGIT_ORDERS: [&str; 9] = [
    "0123456789",
    "1234567890",
    "0123456789-",
    "1234567890-",
    "-0123456789",
    "0123456789 ",
    "0123456789- ",
    "1234567890- ",
    "- 9876543210",
];
/// The orders in which strips have their faces, the commonest first.
const FACE_ORDERS: [&str; 10] = [
    "calm pressed worried won lost",
    "calm worried lost won pressed",
    "pressed won lost worried calm",
    "calm pressed worried lost won",
    "calm worried lost won",
    "calm worried won lost",
    "calm pressed won lost",
    "won lost worried calm",
    "calm lost won",
    "calm won lost",
];

pub(super) type PanelParts = BTreeMap<String, Origin>;

/// `spare` are the pictures that are no tiles, and `sheet` is the one that the tiles were cut from.
pub(super) fn find(
    spare: &[&Candidate],
    series: &[Series],
    sheet: Option<&Candidate>,
) -> PanelParts {
    let mut strips: Vec<(&Candidate, Image, Rect)> = Vec::new();
    for &picture in spare.iter().filter(|picture| picture.look.distortion((1, 1)) >= 2.9).take(16) {
        strips.extend(
            sheets::pixels(&picture.art).map(|image| (picture, image.clone(), image.bounds())),
        );
    }
    if let Some((sheet, image)) = sheet.and_then(|sheet| Some((sheet, sheets::pixels(&sheet.art)?)))
    {
        strips.extend(sheets::rows(&image).into_iter().map(|row| (sheet, image.clone(), row)));
    }
    let in_strips = |read: fn(&Candidate, &Image, Rect) -> Option<PanelParts>| {
        strips.iter().find_map(|(strip, image, part)| read(strip, image, *part))
    };
    let mut parts =
        digit_files(spare, series).or_else(|| in_strips(digit_strip)).unwrap_or_default();
    if let Some(mut faces) = face_files(spare).or_else(|| in_strips(face_strip)) {
        let calm = faces[Face::Calm.name()].clone();
        for face in Face::ALL {
            faces.entry(face.name().to_owned()).or_insert_with(|| calm.clone());
        }
        parts.extend(faces);
    }
    parts
}

/// Digits with no ground of their own are left, since they may not show on the counter's.
fn digit_files(spare: &[&Candidate], series: &[Series]) -> Option<PanelParts> {
    let counter = series.iter().find(|one| one.is_counter() && !one.0[&0].look.is_overlay())?;
    let digits = counter.0.range(..10).map(|(digit, picture)| (digit.to_string(), picture));
    let minus = spare.iter().find(|picture| {
        (picture.name.is_signed || picture.name.has("minus"))
            && picture.look.size == counter.0[&0].look.size
    });
    let all = digits.chain(minus.map(|picture| ("minus".to_owned(), picture)));
    Some(all.map(|(sign, picture)| (format!("digit-{sign}"), picture.origin.clone())).collect())
}

/// A set's faces are not mixed with the game's: without the three main ones, none is taken.
fn face_files(spare: &[&Candidate]) -> Option<PanelParts> {
    let mut named: Vec<(&str, &Candidate)> = Vec::new();
    for &picture in spare.iter().filter(|picture| picture.look.distortion((1, 1)) < 1.5) {
        let has = |meaning| picture.name.has(meaning);
        let face = match picture.name.phrases.first().and_then(|phrase| phrase.proposed().next()) {
            Some(face) if face.len() > 1 => face,
            _ if !picture.is_called("face") && !picture.look.is_smiley() => continue,
            _ if has("lose") || has("blast") || has("dead") => Face::Lost.name(),
            _ if has("win") => Face::Won.name(),
            _ if has("worry") => Face::Worried.name(),
            _ if has("plain") || has("start") => Face::Calm.name(),
            _ => continue,
        };
        named.push((face, picture));
    }
    // The plainest name wins, and of several families the first.
    named.sort_by_key(|(_, picture)| {
        let is_odd = |word: &&NameWord| **word != NameWord::Known("plain");
        picture.name.significant_words().filter(is_odd).count()
    });
    let parts: PanelParts = named
        .into_iter()
        .rev()
        .map(|(face, picture)| (face.to_owned(), picture.origin.clone()))
        .collect();
    [Face::Calm, Face::Lost, Face::Won]
        .iter()
        .all(|face| parts.contains_key(face.name()))
        .then_some(parts)
}

/// The ways to cut a strip into so many cells, with or without gaps.
fn cuts(strip: Rect, count: usize) -> impl Iterator<Item = Vec<Rect>> {
    let (count, is_level) = (count as i32, strip.width > strip.height);
    let length = strip.width.max(strip.height);
    let spacings = [(0, 0), (1, 0), (1, 1), (2, 0), (2, 2)].into_iter();
    spacings
        .filter(move |(gap, end)| (length + gap - end) % count == 0)
        .map(move |(gap, end)| {
            let pitch = (length + gap - end) / count;
            let cell = |at| match is_level {
                true => Rect { x: strip.x + at * pitch, width: pitch - gap, ..strip },
                false => Rect { y: strip.y + at * pitch, height: pitch - gap, ..strip },
            };
            (0..count).map(cell).collect::<Vec<_>>()
        })
        .filter(|cells| cells[0].width.min(cells[0].height) >= 5)
}

fn named_cells(
    strip: &Candidate,
    names: impl Iterator<Item = String>,
    cells: &[Rect],
) -> PanelParts {
    let origin = |&area| Origin { key: strip.origin.key.clone(), area: Some(area) };
    names.zip(cells.iter().map(origin)).collect()
}

fn digit_strip(strip: &Candidate, image: &Image, part: Rect) -> Option<PanelParts> {
    let (mut best, mut most) = (None, 3.5);
    for cells in (10..=12).flat_map(|count| cuts(part, count)) {
        if !(5 * cells[0].width..=10 * cells[0].width).contains(&(4 * cells[0].height)) {
            continue;
        }
        let looks: Vec<Look> = cells.iter().map(|&cell| Look::of_part(image, cell)).collect();
        for order in DIGIT_ORDERS.into_iter().filter(|order| order.len() == cells.len()) {
            let odds = |(sign, look): (char, &Look)| match sign.to_digit(10) {
                Some(digit) if !look.is_overlay() => look.displayed_digits()[digit as usize],
                None if sign == '-' => 0.1 * f32::from(!look.is_bare && look.shapes.digit() < 0.5),
                None => 0.05,
                _ => 0.0,
            };
            let score: f32 = order.chars().zip(&looks).map(odds).sum();
            // A digit's own margin is no gap.
            if score
                > most
                    + 0.5
                        * f32::from(
                            best.as_ref()
                                .is_some_and(|(_, other): &(_, Vec<Rect>)| other != &cells),
                        )
            {
                (best, most) = (Some((order, cells.clone())), score);
            }
        }
    }
    let (order, cells) = best?;
    let names =
        order.chars().map(|sign| format!("digit-{}", sign.to_string().replace('-', "minus")));
    let mut parts = named_cells(strip, names, &cells);
    parts.remove("digit- ");
    Some(parts)
}

/// The winner wears sunglasses and the pressed face has another rim, which tells the order.
fn face_strip(strip: &Candidate, image: &Image, part: Rect) -> Option<PanelParts> {
    let is_square = |cells: &Vec<Rect>| cells[0].width == cells[0].height;
    let cells = (3..=5).flat_map(|count| cuts(part, count)).find(is_square)?;
    let looks: Vec<Look> = cells.iter().map(|&cell| Look::of_part(image, cell)).collect();
    if !strip.is_called("face") && !looks.iter().all(Look::is_smiley) {
        return None;
    }
    let won = (0..looks.len()).max_by_key(|&at| looks[at].darkness_above());
    let is_odd =
        |look: &Look| looks.iter().filter(|other| look.rim_likeness(other) > 0.5).count() == 1;
    let pressed = looks.iter().position(is_odd);
    let fits = |order: &&str| {
        let place = |face| order.split(' ').position(|other| other == face);
        order.split(' ').count() == cells.len()
            && place("won") == won
            && (pressed.is_none() || place("pressed") == pressed)
    };
    let order = FACE_ORDERS.into_iter().find(fits)?;
    Some(named_cells(strip, order.split(' ').map(|face| format!("face-{face}")), &cells))
}
