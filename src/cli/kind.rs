//! The kinds of plugin, as people type them.

use crate::plugins::library::PluginKind;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum KindWord {
    #[value(alias = "set")]
    Graphics,
    #[value(aliases = ["sound", "pack"])]
    Sounds,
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

impl KindWord {
    pub fn kind(self) -> PluginKind {
        match self {
            Self::Graphics => PluginKind::Set,
            Self::Sounds => PluginKind::Pack,
            Self::Rule => PluginKind::Rule,
            Self::Theme => PluginKind::Theme,
            Self::Profile => PluginKind::Profile,
            Self::Language => PluginKind::Language,
            Self::Campaign => PluginKind::Campaign,
        }
    }
}
