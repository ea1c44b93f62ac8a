//! The kinds of plugin, and those of each kind that are embedded in the program.

use crate::base::phrase::Phrase;
use include_dir::{Dir, include_dir};

use crate::engine::files::Entry;

static GRAPHICS: Dir = include_dir!("$CARGO_MANIFEST_DIR/graphics");
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/sounds");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, clap::ValueEnum)]
pub enum PluginKind {
    #[value(name = "graphics", alias = "set")]
    Set,
    #[value(name = "sounds", aliases = ["sound", "pack"])]
    Pack,
    #[value(alias = "rules")]
    Rule,
    #[value(alias = "themes")]
    Theme,
    #[value(alias = "profiles")]
    Profile,
    #[value(alias = "languages")]
    Language,
    #[value(alias = "campaigns")]
    Campaign,
}

impl PluginKind {
    pub const ALL: [Self; 7] = [
        Self::Set,
        Self::Pack,
        Self::Rule,
        Self::Theme,
        Self::Profile,
        Self::Language,
        Self::Campaign,
    ];

    /// Where these are within each folder that is searched.
    pub fn shelf(self) -> &'static str {
        match self {
            Self::Set => "graphics",
            Self::Pack => "sounds",
            Self::Rule => "scripts/rules",
            Self::Theme => "scripts/themes",
            Self::Profile => "scripts/profiles",
            Self::Language => "scripts/languages",
            Self::Campaign => "scripts/campaigns",
        }
    }

    /// The shelf of those that are embedded in the program.
    pub fn embedded(self) -> Option<Entry> {
        let folder = match self {
            Self::Set => &GRAPHICS,
            Self::Pack => &SOUNDS,
            _ => SCRIPTS.get_dir(self.shelf().strip_prefix("scripts/")?)?,
        };
        Some(Entry::EmbeddedFolder(folder))
    }

    /// The ending of a plugin that is one file.
    pub fn ending(self) -> Option<&'static str> {
        match self {
            Self::Set | Self::Pack => None,
            Self::Rule | Self::Theme => Some("lua"),
            Self::Profile | Self::Campaign => Some("toml"),
            Self::Language => Some("ftl"),
        }
    }

    /// Whether an entry on the shelf has the form of such a plugin. Sets have many forms.
    pub fn is_kept_as(self, entry: &Entry) -> bool {
        match self.ending() {
            Some(ending) => entry.ending() == ending && !entry.is_folder(),
            None => entry.is_folder(),
        }
    }

    pub fn noun(self) -> Phrase {
        match self {
            Self::Set => phrase!("kind-set"),
            Self::Pack => phrase!("kind-pack"),
            Self::Rule => phrase!("kind-rule"),
            Self::Theme => phrase!("kind-theme"),
            Self::Profile => phrase!("kind-profile"),
            Self::Language => phrase!("kind-language"),
            Self::Campaign => phrase!("kind-campaign"),
        }
    }
}

/// The editor stubs for the Lua API.
pub fn stubs() -> Vec<Entry> {
    SCRIPTS.get_dir("stubs").map(|folder| Entry::EmbeddedFolder(folder).files()).unwrap_or_default()
}
