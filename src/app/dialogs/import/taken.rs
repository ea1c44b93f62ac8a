//! Shows the player, once, which picture the game took for each tile of another game's set.

use super::sample::Sample;
use super::tray::Tray;
use super::{ImportSet, save};
use crate::app::context::{Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::jobs::Lane;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::plugins::skin::import::Import;
use crate::store::Change;

const TILES: usize = 0;
const PICTURES: usize = 1;
const PAGE: usize = 2;
/// The tiles as they are shown, each with the message that names it.
const SHOWN: [(&str, &str); 16] = [
    ("b", "taken-covered"),
    ("0", "taken-empty"),
    ("f", "taken-flag"),
    ("m", "taken-mine"),
    ("n", "taken-exploded"),
    ("x", "taken-wrong-flag"),
    ("u", "taken-unsure"),
    ("i", "taken-pressed"),
    ("1", ""),
    ("2", ""),
    ("3", ""),
    ("4", ""),
    ("5", ""),
    ("6", ""),
    ("7", ""),
    ("8", ""),
];

/// Opens the dialog if the set in use was guessed, and has not been shown before.
pub fn show_what_was_taken(cx: &mut Context) {
    let name = cx.plugins.looks().set_name(cx.settings());
    if !cx.plugins.looks().is_set_guessed() || is_seen(&name, cx) {
        return;
    }
    let id = name.clone();
    cx.errand(
        Lane::Later,
        move |services, _| Import::open(&services.library.find_set(&id)?),
        move |import, cx| {
            if cx.plugins.looks().set_name(cx.settings()) == name && !is_seen(&name, cx) {
                let seen = format!("{},{name}", cx.settings().seen_sets);
                cx.change_settings(vec![Change::SeenSets(seen.trim_start_matches(',').to_owned())]);
                cx.open_dialog(TakenTiles::new(import));
            }
        },
    );
}

fn is_seen(name: &str, cx: &Context) -> bool {
    format!(",{},", cx.settings().seen_sets)
        .to_lowercase()
        .contains(&format!(",{name},").to_lowercase())
}

struct TakenTiles {
    import: Import,
    /// The place in `SHOWN` of the tile that a click on a picture corrects.
    tile: usize,
    is_corrected: bool,
    tray: Tray,
    sample: Sample,
}

impl TakenTiles {
    fn new(import: Import) -> Self {
        let missing = SHOWN[..4].iter().position(|(name, _)| !import.choices.contains_key(*name));
        Self {
            tile: missing.unwrap_or(0),
            is_corrected: false,
            tray: Tray::new(&import),
            sample: Sample::of(&import),
            import,
        }
    }

    /// A picture that another tile has is swapped with this one's, and its own is taken away.
    fn correct(&mut self, gesture: Gesture) {
        let Some(place) = self.tray.pick(gesture, &self.import) else { return };
        let (tile, choices) = (SHOWN[self.tile].0, &mut self.import.choices);
        let before = choices.remove(tile);
        if before.as_ref() != Some(&place) {
            // The pressed cell may share the picture of another.
            let mut others = SHOWN.into_iter().map(|(name, _)| name).filter(|&name| name != "i");
            let owner = others.find(|&name| tile != "i" && choices.get(name) == Some(&place));
            if let Some(owner) = owner {
                choices.remove(owner);
                choices.extend(before.map(|before| (owner.to_owned(), before)));
            }
            choices.insert(tile.to_owned(), place);
        }
        (self.sample, self.is_corrected) = (Sample::of(&self.import), true);
    }
}

impl Dialog for TakenTiles {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, Import { id, choices, .. }) = (plugins.words(), &self.import);
        let title = words.with("title-taken", &[("set", id.clone().into())]);
        let mut form = FormBuilder::titled(title, Role::Cancel, words);
        form.text("taken-how");
        let caption = |(name, key): (&'static str, &str)| {
            (name, if key.is_empty() { name.to_owned() } else { words.get(key) })
        };
        let tiles = self.sample.named(SHOWN.map(caption).into(), self.tile);
        form.control("import-tiles", Widget::Gallery(tiles), TILES);
        let pictures =
            self.tray.gallery(choices.get(SHOWN[self.tile].0), self.sample.board.clone());
        form.control("import-pictures", Widget::Gallery(pictures), PICTURES);
        if let (page, pages @ 2..) = self.tray.page() {
            form.choice("import-page", format!("{} / {pages}", page + 1), PAGE);
        }
        let import = self.import.clone();
        let more = Role::Ask(Command::run(|cx| cx.open_dialog(ImportSet::new(import))));
        let done = if self.is_corrected { "import-save" } else { "taken-right" };
        form.with_buttons(&[(done, Role::Confirm), ("taken-more", more)])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        match (role, gesture) {
            (Role::Control(TILES), Gesture::Pick(tile)) => self.tile = tile,
            (Role::Control(TILES), Gesture::Step(step)) => {
                self.tile = self.tile.saturating_add_signed(step as isize).min(SHOWN.len() - 1)
            }
            (Role::Control(PICTURES), _) => self.correct(gesture),
            (Role::Control(PAGE), Gesture::Step(step)) => self.tray.turn_page(step, &self.import),
            _ => {}
        }
    }

    fn awaits_order(&self) -> bool {
        self.is_corrected
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(self.is_corrected.then(|| save(self.import.clone())))
    }
}
