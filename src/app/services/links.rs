//! Opens links, and installs the scripts that they bring.

use std::path::PathBuf;
use std::sync::Arc;

use super::Services;
use super::boards::{Choices, Start, load_rule};
use crate::app::level_context::LevelContext;
use crate::app::setup::Setup;
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::progress::Progress;
use crate::base::rng::fresh_seed;
use crate::base::text;
use crate::engine::lua::Source;
use crate::logic::dealer::FixedBoard;
use crate::plugins::campaign::Daily;
use crate::plugins::library::{self, LIBRARY_SHELF, PluginKind};
use crate::plugins::script::{Rule, RuleId};
use crate::store::{self, Change, Link};

/// Of the name under which a script is installed, before any number.
const LONGEST_STEM: usize = 40;

impl Services {
    pub fn start_link(
        &self,
        link: &Link,
        mut choices: Choices,
        progress: &Progress,
    ) -> Result<(Start, Vec<Problem>)> {
        if let Some(date) = link.daily {
            return self.start_level(LevelContext::Daily(Daily(date)), progress);
        } else if let Some(campaign) = &link.campaign {
            // A link may come from anyone, so its word is never taken for a path.
            if self.library.named(PluginKind::Campaign, campaign).is_none() {
                return Err(problem!("link-campaign", name = excerpt(campaign)));
            }
            let level = link.level.as_ref().map(|level| level.name.as_str());
            return self.start_level(self.level_in(campaign, level)?, progress);
        }
        let mut board = link.board.as_deref().map(FixedBoard::parse).transpose()?;
        if let Some((board, rule)) = board.as_mut().zip(link.rule.as_ref()) {
            board.put_under(rule);
        }
        let id = board.as_ref().and_then(FixedBoard::rule).or(link.rule.as_deref());
        let rule = self.linked_rule(&id.unwrap_or("classic").into(), link)?;
        let level = link.level.clone().map(|level| LevelContext::Linked(Box::new(level)));
        let start = match (board, rule.is_guest()) {
            (None, false) => {
                return self.start_new(choices, vec![Change::Rule(rule.id.clone())], progress);
            }
            (None, true) => {
                let setup =
                    Setup::suiting(rule, &choices.profile, &mut choices.settings, progress)?;
                Start::Guest(setup, None)
            }
            (Some(board), is_guest) => match Setup::fixed(rule, &board, fresh_seed(), progress)? {
                setup if is_guest => Start::Guest(setup, level),
                setup if level.is_some() => Start::Known(setup, level),
                setup => return Ok(self.start_known(setup, progress)),
            },
        };
        Ok((start, Vec::new()))
    }

    /// A script that the link brings is a guest, unless the player has installed just that one.
    fn linked_rule(&self, id: &RuleId, link: &Link) -> Result<Arc<Rule>> {
        if link.scripts.is_empty() {
            return self.installed_rule(id);
        }
        let brought = |name: &str| link.scripts.iter().find(|script| script.id == name);
        let source = |name: &str| match (brought(name), self.installed_script(name)) {
            (Some(script), installed) => {
                let libraries = link.libraries.clone();
                let guest = Source { is_guest: true, libraries, ..script.clone() };
                Ok(installed.filter(|installed| is_same(&guest, installed)).unwrap_or(guest))
            }
            (None, Some(installed)) => Ok(installed),
            (None, None) => Err(problem!("rule-not-installed", missing = excerpt(name))),
        };
        // A name may have a plus or a comma in it.
        let parts = if brought(id).is_some() { vec![&**id] } else { id.scripts().collect() };
        let mut sources = Vec::new();
        for part in parts.into_iter().take(Rule::MOST_COMBINED + 1) {
            let names =
                if brought(part).is_some() { vec![part] } else { RuleId::mixed_in(part).collect() };
            for (place, name) in names.into_iter().take(Rule::MOST_COMBINED + 1).enumerate() {
                sources.push(Source { is_mixed_in: place > 0, ..source(name)? });
            }
        }
        load_rule(&sources)
    }

    fn installed_script(&self, name: &str) -> Option<Source> {
        let (_, file) = self.library.named(PluginKind::Rule, name)?;
        self.library.read(PluginKind::Rule, &file).ok()
    }

    /// Puts the scripts of a guest into the user's folder, and gives the name that it has there. It
    /// never replaces or hides a file.
    pub fn install_guest(&self, rule: &Rule) -> Result<RuleId> {
        let guests = || rule.sources.iter().filter(|source| source.is_guest);
        let libraries = guests().flat_map(|source| &source.libraries);
        let paths = libraries.map(|library| Ok((self.place_for_library(library)?, library)));
        for (path, library) in paths.collect::<Result<Vec<_>>>()? {
            path.map_or(Ok(()), |path| store::write_whole(&path, &library.text))?;
        }
        let mut id = String::new();
        for source in &rule.sources {
            id.extend((!id.is_empty()).then_some(if source.is_mixed_in { ',' } else { '+' }));
            id += &if source.is_guest { self.install_script(source)? } else { source.id.clone() };
        }
        Ok(id.as_str().into())
    }

    /// Nothing, if it is there already. Scripts ask for it by its name, so that cannot change.
    fn place_for_library(&self, wanted: &Source) -> Result<Option<PathBuf>> {
        let mut installed = self.library.libraries(None).into_iter().map(|(_, file)| file);
        let Some(file) = installed.find(|file| file.id() == wanted.id) else {
            library::check_name(&wanted.id)?;
            let name = format!("{}.lua", text::file_stem(&wanted.id));
            return Ok(Some(self.library.home().join(LIBRARY_SHELF).join(name)));
        };
        match library::read(PluginKind::Rule, &file)?.text == wanted.text {
            true => Ok(None),
            false => Err(problem!("link-library").in_file(file.path())),
        }
    }

    /// A name that is taken by another script gets a number.
    fn install_script(&self, source: &Source) -> Result<String> {
        let words = source.id.split(|sign: char| !sign.is_alphanumeric() && sign != '_');
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
        let stem = if stem.is_empty() { "rule".to_owned() } else { text::file_stem(&stem) };
        for number in 1.. {
            let name = if number == 1 { stem.clone() } else { format!("{stem}-{number}") };
            if self.library.named(PluginKind::Rule, &name).is_none() {
                let path = self.library.user_shelf(PluginKind::Rule).join(format!("{name}.lua"));
                return store::write_whole(&path, &source.text).map(|()| name);
            } else if self.installed_script(&name).is_some_and(|other| is_same(source, &other)) {
                return Ok(name);
            }
        }
        unreachable!("the names never run out")
    }
}

/// An installed script comes with every library that it could ask for.
fn is_same(guest: &Source, installed: &Source) -> bool {
    let has = |wanted: &Source| {
        installed
            .libraries
            .iter()
            .any(|library| (&library.id, &library.text) == (&wanted.id, &wanted.text))
    };
    guest.text == installed.text
        && (!guest.text.contains("require") || guest.libraries.iter().all(has))
}
