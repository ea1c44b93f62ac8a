//! Runs all of a theme's functions on a made-up board, to find faults before a game does.

use std::sync::Arc;

use super::screen::MissingSprite;
use super::{EffectArea, KEYS, ShownCell, Theme};
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::{Sandbox, Source};
use crate::engine::sprite::{Canvas, Rect};
use crate::plugins::skin::{GraphicsSet, Skin, Tile, TileMode};

const COLUMNS: i32 = 30;
const ROWS: i32 = 16;
const FRAMES: u32 = 24;

impl Theme {
    /// Whether a script has a key that only themes have, or a misspelling of one.
    pub fn resembles(source: &Source) -> bool {
        let Ok(sandbox) = Sandbox::new(source) else { return false };
        let Ok(mlua::Value::Table(table)) = sandbox.run() else { return false };
        let theme_keys = || KEYS.iter().filter(|key| !["api", "name", "about"].contains(key));
        let mut keys = table.pairs::<String, mlua::Value>().flatten().map(|(key, _)| key);
        keys.any(|key| {
            theme_keys()
                .any(|known| key.len() < 20 && strsim::damerau_levenshtein(&key, known) <= 1)
        })
    }

    /// The first fault of each function that has one.
    pub fn dry_run(&self, set: &GraphicsSet) -> Vec<Problem> {
        let skin = Skin::new(Arc::new(set.clone()), self.colors.colors(), TileMode::Main);
        let diagonal = (COLUMNS as f32).hypot(ROWS as f32);
        let trials = [
            self.recolor(set).map(drop),
            self.dry_run_tiles(&skin),
            self.ripple(diagonal).map(drop),
            self.dry_run_loops(&skin),
        ];
        let effects = self.effect_names().map(|name| self.dry_run_effect(name, &skin));
        let faults =
            self.scenery.faults(set).into_iter().map(|(key, fault)| self.blame(key, fault));
        faults.chain(trials.into_iter().chain(effects).filter_map(Result::err)).collect()
    }

    /// A theme that suggests a set should find all its sprites there.
    fn if_missing(&self) -> MissingSprite {
        if self.graphics.is_some() { MissingSprite::Refuse } else { MissingSprite::Skip }
    }

    fn dry_run_tiles(&self, skin: &Skin) -> Result<()> {
        let tiles = Tile::examples();
        let cell = |x, y| {
            let on_board = (0..COLUMNS).contains(&x) && (0..ROWS).contains(&y);
            on_board.then(|| {
                let tile = tiles[(x + y * COLUMNS) as usize % tiles.len()].clone();
                let kind = matches!(tile, Tile::Mine | Tile::Exploded).then_some(0);
                ShownCell { tile, dyed: y % 2 == 1, kind }
            })
        };
        let styles = self.styles((COLUMNS * ROWS) as usize, cell);
        for (x, y) in Rect::new(0, 0, COLUMNS, ROWS).points() {
            // A cell's own tile needs no picture, since the game letters a clue that has none.
            let is_its_tile = |name: &str| {
                cell(x, y).is_some_and(|shown| shown.tile.name().eq_ignore_ascii_case(name))
            };
            let Some(name) = styles.at(x, y)?.sprite else { continue };
            if !is_its_tile(&name) && skin.sprite(&name).is_none() {
                self.if_missing().of(&name).map_err(|problem| self.blame("tile", problem))?;
            }
        }
        Ok(())
    }

    fn dry_run_loops(&self, skin: &Skin) -> Result<()> {
        let refuses = self.if_missing() == MissingSprite::Refuse;
        match self.loops.iter().find(|name| refuses && !skin.has_frames(name)) {
            Some(name) => {
                Err(self.blame("loops", problem!("no-frames-to-loop", name = excerpt(name))))
            }
            None => Ok(()),
        }
    }

    fn dry_run_effect(&self, name: &str, skin: &Skin) -> Result<()> {
        let Some(duration) = self.effect_duration(name) else { return Ok(()) };
        let mut canvas = Canvas::new(16 * COLUMNS, 16 * ROWS);
        let view = canvas.bounds();
        let stage = EffectArea { view, zoom: 1, cell: (16, 16), at: (168, 120), seed: 2024 };
        for frame in 0..FRAMES {
            let age = duration * frame / FRAMES;
            self.run_effect((name, age), stage, (skin, self.if_missing()), &mut canvas)?;
        }
        Ok(())
    }
}
