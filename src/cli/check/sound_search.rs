//! Finds the pack that has a sound which a rule plays.

use std::cell::Cell;

use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::files::Entry;
use crate::plugins::library::{Library, PluginKind};
use crate::plugins::skin::{PackPlan, SoundPack};

pub struct SoundSearch {
    suppliers: Vec<Supplier>,
}

/// A pack, or one of the user's loose samples.
struct Supplier {
    entry: Entry,
    /// A loose sample has none.
    plan: Option<PackPlan>,
    is_shipped: bool,
    is_used: Cell<bool>,
}

impl SoundSearch {
    /// `named` are packs on the same command line, which need not be installed.
    pub fn new(library: &Library, named: &[Entry]) -> Self {
        let ids = library.ids(PluginKind::Pack);
        let installed = ids.iter().filter_map(|id| library.named(PluginKind::Pack, id));
        let mut packs: Vec<_> =
            installed.map(|(origin, pack)| (pack, origin.is_shipped())).collect();
        packs.sort_by_key(|&(_, is_shipped)| !is_shipped);
        let packs = named.iter().map(|pack| (pack.clone(), false)).chain(packs);
        let supplier = |entry, plan, is_shipped| Supplier {
            entry,
            plan,
            is_shipped,
            is_used: Cell::new(false),
        };
        let packs = packs.filter_map(|(pack, is_shipped)| {
            let plan = library.pack_plan(&pack).ok()?;
            Some(supplier(pack, Some(plan), is_shipped))
        });
        let loose = Entry::Disk(library.user_shelf(PluginKind::Pack)).files();
        let loose =
            loose.into_iter().filter(SoundPack::is_sample).map(|file| supplier(file, None, false));
        Self { suppliers: packs.chain(loose).collect() }
    }

    /// The game's own sounds always pass, since any pack may have them.
    pub fn find(&self, sound: &str) -> Result<()> {
        let sound = sound.to_lowercase();
        if SoundPack::SOUNDS.contains(&sound.as_str()) {
            return Ok(());
        }
        let has_it = |supplier: &&Supplier| match &supplier.plan {
            Some(plan) => !plan.files_of(&sound).is_empty(),
            None => supplier.entry.id() == sound,
        };
        let supplier = self.suppliers.iter().find(has_it).ok_or_else(|| self.unknown(&sound))?;
        supplier.is_used.set(true);
        Ok(())
    }

    /// The packs and loose samples in which sounds were found, and that not every player has.
    pub fn needed(&self) -> Vec<Entry> {
        let needed =
            self.suppliers.iter().filter(|supplier| supplier.is_used.get() && !supplier.is_shipped);
        needed.map(|supplier| supplier.entry.clone()).collect()
    }

    fn unknown(&self, sound: &str) -> Problem {
        let plans = self.suppliers.iter().filter_map(|supplier| supplier.plan.as_ref());
        let names: Vec<String> =
            plans.flat_map(|plan| &plan.files).map(|(_, file)| file.id()).collect();
        let known: Vec<&str> = names.iter().map(String::as_str).chain(SoundPack::SOUNDS).collect();
        let problem = problem!("no-such-sound", sound = excerpt(sound));
        let other = known.into_iter().filter(|&name| name != sound).collect::<Vec<_>>();
        (problem.suggest_if_near(sound, &other)).unwrap_or_else(|| problem)
    }
}
