//! The theme, the graphics set and the sound pack in use, and the skin baked from them.

use std::sync::Arc;

use crate::app::services::Services;
use crate::base::problem::{Problem, Result};
use crate::engine::lua::Source;
use crate::engine::widgets::Colors;
use crate::plugins::library::PluginKind;
use crate::plugins::script::Theme;
use crate::plugins::skin::{GraphicsSet, Skin, SoundPack, TileMode};
use crate::store::Settings;

const DEFAULT: &str = "classic";

pub struct Looks {
    pub theme: Theme,
    pub skin: Skin,
    pub colors: Colors,
    pub pack: SoundPack,
    set: GraphicsSet,
    source: Option<Source>,
    /// The version of the same theme to go back to, should this one fail while it runs.
    earlier: Option<Theme>,
    /// Why the theme in `source` was given up.
    pub failure: Option<Problem>,
}

impl Looks {
    pub fn new(set: GraphicsSet) -> Self {
        let colors = Colors::default();
        Self {
            theme: Theme::default(),
            skin: Skin::new(Arc::new(set.clone()), colors, TileMode::Main),
            colors,
            pack: SoundPack::default(),
            set,
            source: None,
            earlier: None,
            failure: None,
        }
    }

    /// For a job that shows what some settings would look like.
    pub fn load(services: &Services, settings: &Settings) -> Result<Self> {
        let source = services.library.source(PluginKind::Theme, &settings.theme)?;
        let set = chosen(&settings.graphics, &Theme::load(&source)?.graphics);
        let mut looks = Self::new(services.library.set(&set)?);
        looks.take_theme(source)?;
        looks.bake(settings);
        Ok(looks)
    }

    /// The player's choice wins over the theme's.
    pub fn set_name(&self, settings: &Settings) -> String {
        chosen(&settings.graphics, &self.theme.graphics)
    }

    pub fn is_set_guessed(&self) -> bool {
        self.set.is_guessed
    }

    pub fn pack_name(&self, settings: &Settings) -> String {
        chosen(&settings.sounds, &self.theme.sounds)
    }

    /// Returns whether it differs from the one in use. It shows after `bake`.
    pub fn take_theme(&mut self, source: Source) -> Result<bool> {
        if self.source.as_ref() == Some(&source) {
            return Ok(false);
        }
        let replaced = std::mem::replace(&mut self.theme, Theme::load(&source)?);
        self.earlier = self.source.as_ref().filter(|old| old.id == source.id).map(|_| replaced);
        (self.source, self.failure) = (Some(source), None);
        Ok(true)
    }

    /// Returns whether it differs from the one in use. It shows after `bake`.
    pub fn take_set(&mut self, set: GraphicsSet) -> bool {
        std::mem::replace(&mut self.set, set) != self.set
    }

    pub fn give_up_theme(&mut self, failure: Problem, settings: &Settings) {
        self.failure.get_or_insert(failure);
        self.theme = self.earlier.take().unwrap_or_default();
        self.bake(settings);
    }

    pub fn bake(&mut self, settings: &Settings) {
        let set = match self.theme.recolor(&self.set) {
            Ok(set) => set,
            Err(failure) => return self.give_up_theme(failure, settings),
        };
        let chosen = self
            .theme
            .colors
            .clone()
            .or_panel(set.panel_color())
            .overridden_by(&settings.color_choices());
        let mode = if settings.alternate_tiles { TileMode::Alternates } else { TileMode::Main };
        self.colors = settings.colors.map_or_else(|| chosen.colors(), Colors::in_grays);
        let skin =
            Skin::new(Arc::new(set), self.colors, settings.colors.map_or(mode, TileMode::Few));
        // In a few grays, pictures around the board would only be noise.
        self.skin =
            if settings.colors.is_some() { skin } else { skin.with_scenery(&self.theme.scenery) };
    }

    /// The colors of menus and dialogs.
    pub fn chrome(&self, settings: &Settings) -> Colors {
        if settings.plain_chrome && settings.colors.is_none() {
            Colors::default()
        } else {
            self.colors
        }
    }
}

fn chosen(by_player: &str, suggested: &Option<String>) -> String {
    if by_player.is_empty() { suggested.as_deref().unwrap_or(DEFAULT) } else { by_player }
        .to_owned()
}
