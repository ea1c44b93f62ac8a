//! Import: the player chooses a set, and then clicks the picture for each of its tiles.

mod sample;
mod taken;
mod tray;

use self::sample::{Sample, TILES};
pub use self::taken::show_what_was_taken;
use self::tray::{GridPart, Tray};
use crate::app::context::{CLOSE, Command, Dialog, FormBuilder, Plugins, Role};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::plugins::library::{Listing, PluginKind, PluginOrigin};
use crate::plugins::skin::import::Import;
use crate::store::Change;

/// The dialog's own controls. Those of the grid follow, in the order of `GridPart::ALL`.
const TILE_ROW: usize = 0;
const PICTURES: usize = 1;
const SOURCE: usize = 2;
const PAGE: usize = 3;
const GRID: usize = 4;

/// The player's own sets, and any other that is in doubt.
pub struct ChooseImport;

impl Dialog for ChooseImport {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let trouble = |set: &Listing| set.problem.iter().chain(&set.notices).next().cloned();
        let is_own = |set: &Listing| matches!(set.origin, PluginOrigin::User | PluginOrigin::Mod);
        let sets = plugins.catalog().of(PluginKind::Set);
        let mut sets: Vec<_> = sets.filter(|set| is_own(set) || trouble(set).is_some()).collect();
        sets.sort_by_key(|set| (set.problem.is_none(), set.notices.is_empty()));

        let mut form = FormBuilder::new("title-import", words);
        form.text(if sets.is_empty() { "import-none" } else { "import-which" });
        for set in sets {
            let state = match (&set.problem, &set.notices[..]) {
                (Some(_), _) => "import-unplayable",
                (None, []) => "import-complete",
                (None, _) => "import-in-doubt",
            };
            let row = Widget::Columns(vec![(set.id.clone(), 30), (words.get(state), -28)]);
            let help = trouble(set)
                .map_or_else(|| words.help(state), |problem| problem.cause.text_in(words));
            form.add(row, help, Role::Ask(open_import(set.id.clone())));
        }
        let (key, open_folder) = Command::open_folder("import-folder", Some(PluginKind::Set));
        form.with_buttons(&[(key, Role::Ask(open_folder)), CLOSE])
    }
}

pub fn open_import(set: String) -> Command {
    Command::run(|cx| {
        cx.order(
            move |services, _| Import::open(&services.library.find_set(&set)?),
            |import, cx| cx.open_dialog(ImportSet::new(import)),
        )
    })
}

struct ImportSet {
    import: Import,
    /// The place in `TILES` of the tile that the next picture is for.
    tile: usize,
    tray: Tray,
    sample: Sample,
}

impl ImportSet {
    fn new(import: Import) -> Self {
        let tile = TILES.iter().position(|(name, _)| !import.choices.contains_key(*name));
        let tray = Tray::new(&import);
        Self { tile: tile.unwrap_or(0), tray, sample: Sample::of(&import), import }
    }

    /// Picking the picture that the tile already has takes it away.
    fn pick(&mut self, gesture: Gesture) {
        let Some(place) = self.tray.pick(gesture, &self.import) else { return };
        let tile = TILES[self.tile].0;
        if self.import.choices.remove(tile).as_ref() != Some(&place) {
            self.import.choices.insert(tile.to_owned(), place);
            self.tile = (self.tile + 1).min(TILES.len() - 1);
        }
        self.sample = Sample::of(&self.import);
    }
}

impl Dialog for ImportSet {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, Import { id, choices, .. }) = (plugins.words(), &self.import);
        let title = words.with("title-import-set", &[("set", id.clone().into())]);
        let mut form = FormBuilder::titled(title, Role::Cancel, words);

        let (name, key) = TILES[self.tile];
        let tile = words.with(key, &[("number", name.into())]);
        let heading = words.with("import-click", &[("tile", tile.into())]);
        form.show(Widget::Heading(vec![(heading, 61)]));
        form.control("import-tiles", Widget::Gallery(self.sample.row(self.tile)), TILE_ROW);
        let pictures = self.tray.gallery(choices.get(name), self.sample.board.clone());
        form.control("import-pictures", Widget::Gallery(pictures), PICTURES);

        let sheet = self.tray.sheet_name(&self.import).map(str::to_owned);
        let source = sheet.unwrap_or_else(|| words.get("import-whole-files"));
        form.choice("import-source", source, SOURCE);
        for (control, (part, text)) in (GRID..).zip(self.tray.grid_texts()) {
            form.entry(part.key(), &text, true, control);
        }
        if let (page, pages @ 2..) = self.tray.page() {
            form.choice("import-page", format!("{} / {pages}", page + 1), PAGE);
        }
        form.with_buttons(&[("import-save", Role::Confirm), ("button-cancel", Role::Cancel)])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        match (role, gesture) {
            (Role::Control(TILE_ROW), Gesture::Pick(tile)) => self.tile = tile,
            (Role::Control(TILE_ROW), Gesture::Step(step)) => {
                self.tile = self.tile.saturating_add_signed(step as isize).min(TILES.len() - 1)
            }
            (Role::Control(PICTURES), _) => self.pick(gesture),
            (Role::Control(SOURCE), Gesture::Step(step)) => {
                self.tray.step_source(step, &self.import)
            }
            (Role::Control(PAGE), Gesture::Step(step)) => self.tray.turn_page(step, &self.import),
            (Role::Control(control @ GRID..), _) => {
                self.tray.adjust(GridPart::ALL[control - GRID], gesture, &self.import)
            }
            _ => {}
        }
    }

    fn awaits_order(&self) -> bool {
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(save(self.import.clone())))
    }
}

/// Writes the choices, and plays with the set.
fn save(import: Import) -> Command {
    Command::run(|cx| {
        cx.order_save(
            move |services| services.save_import(&import),
            |set, cx| {
                cx.close_dialog();
                cx.change_settings(vec![Change::Graphics(set)]);
                cx.reload_plugins();
            },
        )
    })
}
