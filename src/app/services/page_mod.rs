//! Gathers the mod for a page that plays from disk: all that is in use, and that not every player has.

use std::collections::BTreeMap;

use super::Services;
use crate::base::problem::Result;
use crate::engine::files::{Archive, Entry};
use crate::engine::lua::Source;
use crate::plugins::campaign::Campaign;
use crate::plugins::library::{LIBRARY_SHELF, PluginKind};
use crate::plugins::script::{Rule, Theme};
use crate::plugins::skin::PackPlan;
use crate::store::Link;

/// No pack inherits through more than these.
const MOST_PACKS: usize = 16;

/// The names of what a game is seen and heard with.
pub struct LookNames {
    pub theme: String,
    pub set: String,
    pub pack: String,
}

/// The bytes of each file, by its path in the mod.
#[derive(Default)]
pub struct PageMod(pub BTreeMap<String, Vec<u8>>);

impl PageMod {
    fn add_scripts(&mut self, shelf: &str, scripts: &[Source]) {
        for Source { id, text, .. } in scripts {
            self.0.insert(format!("{shelf}/{id}.lua"), text.as_bytes().to_vec());
        }
    }

    fn add_rule(&mut self, rule: &Rule) {
        let Link { scripts, libraries, .. } = Link::to_rule(rule);
        self.add_scripts(PluginKind::Rule.shelf(), &scripts);
        self.add_scripts(LIBRARY_SHELF, &libraries);
    }

    /// The limits are those of a zip.
    fn add_plugin(&mut self, kind: PluginKind, plugin: &Entry) -> Result<()> {
        let name = if plugin.is_zip() { plugin.title() } else { plugin.file_name() };
        let place = format!("{}/{name}", kind.shelf());
        let within =
            plugin.files_within().into_iter().map(|(path, file)| (format!("{place}/{path}"), file));
        let alone = (!plugin.is_folder()).then(|| (place.clone(), plugin.clone()));
        let mut total: usize = self.0.values().map(Vec::len).sum();
        for (path, file) in within.chain(alone) {
            let bytes = file.read(Archive::MOST_BYTES)?;
            total += bytes.len();
            if total as u64 > Archive::MOST_BYTES || self.0.len() >= Archive::MOST_FILES {
                return Err(Archive::too_large().in_file(plugin.path()));
            }
            self.0.insert(path, bytes);
        }
        Ok(())
    }
}

impl Services {
    pub fn page_mod(
        &self,
        rule: &Rule,
        campaign: Option<&Campaign>,
        looks: &LookNames,
    ) -> Result<PageMod> {
        let mut gathered = PageMod::default();
        gathered.add_rule(rule);
        if let Some(campaign) = campaign {
            self.add_own(&mut gathered, PluginKind::Campaign, &campaign.id)?;
            let installed =
                campaign.rules().into_iter().flat_map(|name| self.installed_rule(&name.into()));
            for rule in installed {
                gathered.add_rule(&rule);
            }
        }
        let theme = self.library.source(PluginKind::Theme, &looks.theme)?;
        if self.add_own(&mut gathered, PluginKind::Theme, &looks.theme)?.is_some() {
            gathered.add_scripts(LIBRARY_SHELF, &Theme::source_in_use(&theme)?.libraries);
        }
        self.add_own(&mut gathered, PluginKind::Set, &looks.set)?;
        let mut packs: Vec<String> =
            [looks.pack.clone()].into_iter().chain(Theme::load(&theme)?.music).collect();
        for _ in 0..MOST_PACKS {
            let Some(name) = packs.pop() else { break };
            let pack = self.add_own(&mut gathered, PluginKind::Pack, &name)?;
            packs.extend(pack.as_ref().and_then(PackPlan::parent_of));
        }
        Ok(gathered)
    }

    /// Gives the plugin, unless every player has it or nobody does.
    fn add_own(
        &self,
        gathered: &mut PageMod,
        kind: PluginKind,
        name: &str,
    ) -> Result<Option<Entry>> {
        let own_plugin = self.library.named(kind, name).filter(|(origin, _)| !origin.is_shipped());
        own_plugin
            .map(|(_, plugin)| gathered.add_plugin(kind, &plugin).map(|()| plugin))
            .transpose()
    }
}
