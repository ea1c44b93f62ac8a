//! The colors of everything around the tiles. A theme or the player chooses some; the rest follow.

use std::collections::BTreeMap;

use crate::base::problem::{Result, excerpt};
use crate::engine::sprite::{Color, Grays};

/// Declares each color once, for its field, its name and its place in `all`.
macro_rules! colors {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// The colors of the interface, which are all opaque.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Colors { $($(#[$doc])* pub $name: Color),* }

        impl Colors {
            pub const NAMES: [&str; 14] = [$(stringify!($name)),*];

            pub fn all(&self) -> [Color; 14] {
                [$(self.$name),*]
            }
        }
    };
}

colors! {
    /// The color behind everything.
    window,
    /// Bars, menus, dialogs and buttons.
    panel,
    text,
    /// What is selected or pointed out.
    accent,
    /// The two edges of a bevel.
    light,
    shadow,
    /// Text that is disabled or of less weight.
    dim,
    /// The color behind transparent tiles, and in boxes that take text.
    field,
    counter,
    counter_back,
    dye,
    warning,
    /// The marks by which an explanation calls a cell safe, or a mine.
    safe,
    mine,
}

impl Colors {
    /// `text` is chosen to suit `panel`; this is for what is written straight on the window.
    pub fn text_on_window(&self) -> Color {
        legible(self.text, self.window)
    }

    /// Colors that stay apart on a display with few of them.
    pub fn in_grays(grays: Grays) -> Self {
        let (black, white) = (Color::BLACK, Color::WHITE);
        let (panel, light, dark) = match grays {
            Grays::Two => (white, black, black),
            Grays::Four => (Color::gray(170), white, Color::gray(85)),
        };
        Self {
            window: panel,
            panel,
            text: black,
            accent: black,
            light,
            shadow: dark,
            dim: dark,
            field: white,
            counter: white,
            counter_back: black,
            dye: black,
            warning: black,
            safe: black,
            mine: black,
        }
    }
}

impl Default for Colors {
    /// Neutral grays.
    fn default() -> Self {
        ColorChoices::default().colors()
    }
}

/// `wanted`, moved toward black or white until it can be read on `ground`.
pub fn legible(wanted: Color, ground: Color) -> Color {
    let candidates =
        (0..=u8::MAX).step_by(51).map(|amount| wanted.mix(ground.contrasting(), amount));
    let mut readable = candidates.filter(|color| color.luma().abs_diff(ground.luma()) >= 80);
    readable.next().unwrap_or(ground.contrasting())
}

/// The colors that someone has chosen, by name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ColorChoices(BTreeMap<&'static str, Color>);

impl ColorChoices {
    pub fn set(&mut self, name: &str, color: Color) -> Result<()> {
        let unknown =
            || problem!("no-such-color", name = excerpt(name)).suggest(name, Colors::NAMES);
        let known = Colors::NAMES.into_iter().find(|known| known.eq_ignore_ascii_case(name));
        self.0.insert(known.ok_or_else(unknown)?, color.with_alpha(u8::MAX));
        Ok(())
    }

    pub fn overridden_by(&self, other: &Self) -> Self {
        let mut both = Self(self.0.clone().into_iter().chain(other.0.clone()).collect());
        let Some(&panel) = other.0.get("panel") else { return both };
        // Writing that suited the old panel must still be read on the new one.
        for (name, ink) in both.0.iter_mut().filter(|(name, _)| !other.0.contains_key(*name)) {
            match *name {
                "text" => *ink = panel.mix(panel.contrasting(), 232),
                "dim" | "accent" => *ink = legible(*ink, panel),
                _ => {}
            }
        }
        both
    }

    /// The choices with this panel color, unless the panel's or the window's is chosen.
    pub fn or_panel(mut self, color: Color) -> Self {
        if !self.0.contains_key("window") {
            self.0.entry("panel").or_insert(color);
        }
        self
    }

    /// Those left out are derived from the rest, so that text stays readable.
    pub fn colors(&self) -> Colors {
        let or = |name, derived| self.0.get(name).copied().unwrap_or(derived);
        let (black, white) = (Color::BLACK, Color::WHITE);
        let from_window = self.0.get("window").map(|window| window.mix(white, 28));
        let panel = or("panel", from_window.unwrap_or(Color::hex(0xc6c8cc)));
        let is_dark = panel.contrasting() == white;
        let text = or("text", panel.mix(panel.contrasting(), 232));
        let accent = or("accent", legible(Color::hex(0x2458b8), panel));
        let counter_back = or("counter_back", panel.mix(black, 232));
        Colors {
            window: or("window", panel.mix(black, 56)),
            panel,
            text,
            accent,
            light: or("light", panel.mix(white, if is_dark { 56 } else { 200 })),
            shadow: or("shadow", panel.mix(black, if is_dark { 150 } else { 100 })),
            dim: or("dim", panel.mix(text, 140)),
            field: or("field", if is_dark { panel.mix(black, 110) } else { panel.mix(white, 190) }),
            counter: or("counter", legible(or("accent", Color::hex(0xff3828)), counter_back)),
            counter_back,
            dye: or("dye", or("accent", Color::hex(0xe08a00))),
            warning: or("warning", legible(Color::hex(0xc82020), panel)),
            safe: or("safe", Color::hex(0x2fd35c)),
            mine: or("mine", Color::hex(0xf0312b)),
        }
    }
}
