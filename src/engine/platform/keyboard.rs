//! What a press of a key means, under any layout and on any system.
//!
//! A shortcut follows the letter that the layout gives. Where that is no Latin letter, it falls back
//! to the key's place, which is named by what an American keyboard has there.

use crate::engine::input::{Input, Key};

/// Of the modifiers that are held, the one that decides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
pub enum Modifier {
    /// Alt and the logo key, whose shortcuts are the desktop's.
    Desktop,
    /// Types a third character. On a Mac it is Option.
    AltGr,
    /// On a Mac, Cmd too.
    Ctrl,
    Shift,
    None,
}

impl Modifier {
    /// Takes whether each is held, in the order of the variants.
    #[cfg(not(target_family = "wasm"))]
    pub fn first_held(held: [bool; 4]) -> Self {
        let modifiers = [Self::Desktop, Self::AltGr, Self::Ctrl, Self::Shift];
        held.iter().position(|&is_held| is_held).map_or(Self::None, |index| modifiers[index])
    }
}

/// `key` is what the layout gives with every modifier but Ctrl.
pub fn meaning(key: Key, place: Option<char>, modifier: Modifier) -> Option<Input> {
    let key = match (key, modifier) {
        (_, Modifier::Desktop) => return None,
        (Key::Char(character), _) if character.is_control() => return None,
        (Key::Char(letter), Modifier::Ctrl) if letter.is_ascii_alphabetic() => {
            Key::Ctrl(letter.to_ascii_lowercase())
        }
        (Key::Char(_), Modifier::Ctrl) => Key::Ctrl(place?),
        (Key::Char(_), Modifier::AltGr) => key,
        (_, Modifier::AltGr) => return None,
        (Key::Char(character), _) => {
            // Shift is held to get a sign, and whoever types `!` does not mean 1.
            let is_meant = character.is_ascii_alphanumeric()
                || modifier == Modifier::Shift && !character.is_alphabetic();
            match place.filter(|&place| !is_meant && place != character) {
                Some(place) => return Some(Input::Typed { character, place }),
                None => key,
            }
        }
        (Key::Tab, Modifier::Shift) => Key::BackTab,
        _ => key,
    };
    Some(Input::Key(key))
}

/// Gives a key's place from the scan code of a PC's keyboard, which Windows and Linux share.
#[cfg(any(test, not(any(target_os = "macos", target_family = "wasm"))))]
pub fn place_of(scan_code: u32) -> Option<char> {
    const ROWS: [(u32, &str); 4] =
        [(2, "1234567890-="), (16, "qwertyuiop[]"), (30, "asdfghjkl;'`"), (43, "\\zxcvbnm,./")];
    let mut keys = ROWS.into_iter().flat_map(|(first, row)| (first..).zip(row.chars()));
    keys.find(|&(code, _)| code == scan_code).map(|(_, place)| place)
}

/// A press on a Mac, from its key code and the first of its characters.
#[cfg(any(test, target_os = "macos"))]
pub fn mac_meaning(code: u16, character: char, modifier: Modifier) -> Option<Input> {
    const PLACES: &str = "asdfhgzxcv bqweryt123465=97-80]ou[ip lj'k;\\,/nm.  `";
    // AppKit spells the keys that type nothing with characters from the private use area.
    let key = match character {
        '\u{f700}' => Key::Up,
        '\u{f701}' => Key::Down,
        '\u{f702}' => Key::Left,
        '\u{f703}' => Key::Right,
        '\u{f704}'..='\u{f70f}' => Key::Function((character as u32 - 0xf703) as u8),
        '\u{f729}' => Key::Home,
        '\u{f72b}' => Key::End,
        '\u{f72c}' => Key::PageUp,
        '\u{f72d}' => Key::PageDown,
        '\u{7f}' | '\u{f728}' => Key::Backspace,
        '\u{f710}'..='\u{f8ff}' => return None,
        '\r' | '\u{3}' => Key::Enter,
        '\t' | '\u{19}' => Key::Tab,
        '\u{1b}' => Key::Escape,
        _ => Key::Char(character),
    };
    meaning(key, PLACES.chars().nth(code.into()).filter(|&place| place != ' '), modifier)
}

#[cfg(test)]
mod tests {
    use super::Modifier::{AltGr, Ctrl, Desktop, Shift};
    use super::*;

    const PLAIN: Modifier = Modifier::None;
    const ONE: u32 = 2;
    const Q: u32 = 16;
    const E: u32 = 18;

    fn typing(character: char, scan_code: u32, modifier: Modifier) -> Option<Input> {
        meaning(Key::Char(character), place_of(scan_code), modifier)
    }

    fn key(key: Key) -> Option<Input> {
        Some(Input::Key(key))
    }

    #[test]
    fn a_latin_letter_counts_wherever_it_is() {
        assert_eq!(typing('a', Q, PLAIN), key(Key::Char('a')));
        assert_eq!(typing('a', Q, Ctrl), key(Key::Ctrl('a')));
        assert_eq!(typing('A', Q, Ctrl), key(Key::Ctrl('a')));
    }

    #[test]
    fn any_other_character_falls_back_to_its_place() {
        assert_eq!(typing('у', E, PLAIN), Some(Input::Typed { character: 'у', place: 'e' }));
        assert_eq!(typing('У', E, Shift), Some(Input::Typed { character: 'У', place: 'e' }));
        assert_eq!(typing('&', ONE, PLAIN), Some(Input::Typed { character: '&', place: '1' }));
        assert_eq!(typing('й', Q, Ctrl), key(Key::Ctrl('q')));
        assert_eq!(typing(';', Q, Ctrl), key(Key::Ctrl('q')));
    }

    #[test]
    fn a_sign_typed_with_shift_or_altgr_is_only_that_sign() {
        assert_eq!(typing('!', ONE, Shift), key(Key::Char('!')));
        assert_eq!(typing('@', Q, AltGr), key(Key::Char('@')));
        assert_eq!(Modifier::first_held([false, true, true, false]), AltGr);
    }

    #[test]
    fn keys_with_alt_are_left_to_the_desktop() {
        assert_eq!(meaning(Key::Function(4), None, Desktop), None);
        assert_eq!(typing('e', E, Desktop), None);
    }

    #[test]
    fn a_mac_has_its_own_codes() {
        assert_eq!(mac_meaning(6, 'z', Ctrl), key(Key::Ctrl('z')));
        assert_eq!(mac_meaning(12, 'й', Ctrl), key(Key::Ctrl('q')));
        assert_eq!(mac_meaning(46, 'ь', PLAIN), Some(Input::Typed { character: 'ь', place: 'm' }));
        assert_eq!(mac_meaning(49, ' ', PLAIN), key(Key::Char(' ')));
        assert_eq!(mac_meaning(103, '\u{f70e}', PLAIN), key(Key::Function(11)));
        assert_eq!(mac_meaning(48, '\u{19}', Shift), key(Key::BackTab));
        assert_eq!(mac_meaning(114, '\u{f746}', PLAIN), None);
    }
}
