//! The kinds of plugin, and those of each kind that are embedded in the program.

use include_dir::{Dir, include_dir};

use crate::base::named::named_enum;
use crate::base::phrase::Phrase;
use crate::engine::files::Entry;
use crate::plugins::campaign::Campaign;

#[cfg(not(target_family = "wasm"))]
static GRAPHICS: Dir = include_dir!("$CARGO_MANIFEST_DIR/graphics");
#[cfg(not(target_family = "wasm"))]
static SOUNDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/sounds");
static SCRIPTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/scripts");

named_enum! {
    /// Each kind has a shelf within each folder that is searched.
    #[derive(clap::ValueEnum)]
    pub enum PluginKind: shelf {
        #[value(name = "graphics", alias = "set")]
        Set = "graphics",
        #[value(name = "sounds", aliases = ["sound", "pack"])]
        Pack = "sounds",
        #[value(alias = "rules")]
        Rule = "scripts/rules",
        #[value(alias = "themes")]
        Theme = "scripts/themes",
        #[value(alias = "profiles")]
        Profile = "scripts/profiles",
        #[value(alias = "languages")]
        Language = "scripts/languages",
        #[value(alias = "campaigns")]
        Campaign = "scripts/campaigns",
    }
}

impl PluginKind {
    /// The shelf of those that are embedded in the program.
    pub fn embedded(self) -> Option<Entry> {
        match self {
            #[cfg(target_family = "wasm")]
            Self::Set | Self::Pack => {
                Some(Entry::Disk([crate::engine::files::FETCHED, self.shelf()].iter().collect()))
            }
            #[cfg(not(target_family = "wasm"))]
            Self::Set => Some(Entry::EmbeddedFolder(&GRAPHICS)),
            #[cfg(not(target_family = "wasm"))]
            Self::Pack => Some(Entry::EmbeddedFolder(&SOUNDS)),
            _ => embedded_script_folder(self.shelf()),
        }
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
            _ if self == Self::Campaign && Campaign::is_collection(entry) => true,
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

pub(super) fn embedded_script_folder(path: &str) -> Option<Entry> {
    SCRIPTS.get_dir(path.strip_prefix("scripts/")?).map(Entry::EmbeddedFolder)
}

/// The editor stubs for the Lua API.
pub fn stubs() -> Vec<Entry> {
    SCRIPTS.get_dir("stubs").map(|folder| Entry::EmbeddedFolder(folder).files()).unwrap_or_default()
}
