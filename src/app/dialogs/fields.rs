//! What a key or a click does to the value in a field.

use crate::engine::widgets::Gesture;
use crate::store::ValueKind;

const LONGEST_ENTRY: usize = 40;

/// The next or the previous of `values`, going round.
pub fn stepped<T: Clone + PartialEq>(values: &[T], current: &T, gesture: Gesture) -> T {
    let place = values.iter().position(|value| value == current).unwrap_or(0);
    values[turned(place, values.len(), gesture)].clone()
}

/// The next or the previous of `count` places, going round.
pub fn turned(place: usize, count: usize, gesture: Gesture) -> usize {
    (place + if gesture == Gesture::Step(-1) { count - 1 } else { 1 }) % count
}

pub fn edit_entry(text: &mut String, kind: ValueKind, gesture: Gesture) {
    if let (Gesture::Step(step), ValueKind::Number { least, most }) = (gesture, kind) {
        let number = text.parse().unwrap_or(least).saturating_add_signed(step);
        *text = number.clamp(least, most).to_string();
    }
    edit_text(text, gesture, LONGEST_ENTRY);
}

pub fn edit_text(text: &mut String, gesture: Gesture, longest: usize) {
    if matches!(gesture, Gesture::Type { replaces: true, .. } | Gesture::Erase { all: true }) {
        text.clear();
    }
    match gesture {
        Gesture::Type { character, .. } if text.chars().count() < longest => text.push(character),
        Gesture::Erase { .. } => drop(text.pop()),
        _ => {}
    }
}
