//! What the menus and `pennant list` show of every plugin. Each is loaded once to learn whether it
//! is broken, and again only when its files change. Of a sound only the start is read.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Library, Location, PluginKind, PluginOrigin, first, read, read_campaign};
use crate::base::problem::{Problem, Result, unless_panic};
use crate::engine::files::{Entry, Stamp};
use crate::plugins::script::{Claims, Rule, Theme};
use crate::plugins::skin::{About, GraphicsSet, PackPlan, SetSource};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalog {
    /// The listings are sorted by kind, then by id.
    pub listings: Vec<Listing>,
    /// Why some of the zips and folders in `mods` cannot be used.
    pub broken_mods: Vec<Problem>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub kind: PluginKind,
    /// The name to load it by.
    pub id: String,
    /// Its name is the id if it gives none, as profiles and languages do not here.
    pub about: About,
    pub origin: PluginOrigin,
    pub path: PathBuf,
    /// Only a rule that loads has them.
    pub claims: Option<Claims>,
    /// Only a rule that is a game of its own has one.
    pub goal: Option<String>,
    /// Why it cannot be used.
    pub problem: Option<Problem>,
    /// A set that cannot be used until the player has chosen its tiles.
    pub needs_import: bool,
    /// What is amiss, though it can be used.
    pub notices: Vec<Problem>,
    /// Where a set has the picture of each tile.
    pub tiles: BTreeMap<String, String>,
}

impl Catalog {
    pub fn of(&self, kind: PluginKind) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(move |listing| listing.kind == kind)
    }
}

impl Library {
    /// Whether no folder has a plugin or a mod, so that the catalog can hold no surprise.
    pub fn has_only_embedded(&self) -> bool {
        let mut on_disk =
            self.folders.iter().filter(|folder| folder.origin() != PluginOrigin::Embedded);
        on_disk.all(|folder| {
            let mut shelves = PluginKind::ALL.into_iter().filter_map(|kind| folder.shelf(kind));
            shelves.all(|shelf| shelf.children().is_empty()) && folder.mods().is_empty()
        })
    }

    pub fn catalog(&self) -> Catalog {
        let (mut known, mut all) = (self.memos.listings.round(), Vec::<Listing>::new());
        for (origin, place) in self.places(PluginKind::Set) {
            let listing = |set: SetSource| {
                let blank = Listing::new(PluginKind::Set, set.id.clone(), origin, &set.entry);
                blank.filled(|listing| describe_set(listing, &set))
            };
            let list = |sets: Vec<SetSource>| sets.into_iter().map(listing).collect();
            let (folders, files): (Vec<_>, Vec<_>) =
                place.entries().into_iter().partition(Entry::is_folder);
            // The shelf's help file speaks for its folders too.
            let help = files.iter().filter(|file| file.id() == "messages");
            for folder in &folders {
                let key = (PluginKind::Set, folder.path().into());
                let stamp = Stamp::of(help.clone().chain([folder]));
                let load = || list(SetSource::within(folder, place.shelf()));
                all.extend(known.get(key, stamp, load));
            }
            if let Location::Shelf(shelf) = &place {
                let key = (PluginKind::Set, shelf.path().into());
                all.extend(known.get(key, Stamp::of(&files), || list(SetSource::loose_on(shelf))));
            }
        }
        let packs = self.packs();
        // A pack may be waiting for another to inherit from.
        let pack_names =
            Stamp::of([]).map(|stamp| stamp.and(packs.iter().map(Entry::path).collect::<Vec<_>>()));
        let libraries = self.libraries(None);
        let libraries = Stamp::of(libraries.iter().map(|(_, file)| file));
        for kind in PluginKind::ALL.into_iter().filter(|&kind| kind != PluginKind::Set) {
            for (origin, entry) in self.entries(kind) {
                let others = if kind == PluginKind::Pack { pack_names } else { libraries };
                let stamp = Stamp::of([&entry]).map(|stamp| stamp.and(others));
                all.extend(known.get((kind, entry.path().into()), stamp, || {
                    let listing = Listing::new(kind, entry.id(), origin, &entry);
                    vec![listing.filled(|listing| describe(listing, &entry, &packs, self))]
                }));
            }
        }
        // The first plugin of a name hides the others.
        let mut listings = BTreeMap::new();
        for listing in all {
            listings.entry((listing.kind, listing.id.clone())).or_insert(listing);
        }
        let mods = self.folders.iter().flat_map(|folder| folder.mods());
        let broken_mods = mods.filter_map(Result::err).collect();
        Catalog { listings: listings.into_values().collect(), broken_mods }
    }
}

fn describe(
    listing: &mut Listing,
    entry: &Entry,
    packs: &[Entry],
    library: &Library,
) -> Result<()> {
    match listing.kind {
        PluginKind::Pack => {
            let plan = PackPlan::read(entry, packs, &[])?;
            let added = plan.files.iter().filter(|(_, file)| !file.is_embedded());
            let broken = added.filter_map(|(_, file)| file.sample().err());
            listing.notices = broken.chain(plan.missing).chain(plan.notices).collect();
            listing.about = plan.about;
        }
        PluginKind::Rule => {
            let rule = Rule::load(&[library.read(PluginKind::Rule, entry)?])?;
            listing.about = About::new(&rule.name, &rule.about);
            (listing.claims, listing.goal) = (Some(rule.claims), rule.play.goal);
        }
        PluginKind::Theme => {
            let theme = Theme::load(&library.read(PluginKind::Theme, entry)?)?;
            listing.about = About::new(&theme.name, &theme.about);
        }
        PluginKind::Campaign => {
            let campaign = read_campaign(entry).map_err(first)?;
            (listing.about, listing.notices) = (campaign.about, campaign.notices);
        }
        kind => drop(read(kind, entry)?),
    }
    Ok(())
}

impl Listing {
    fn new(kind: PluginKind, id: String, origin: PluginOrigin, entry: &Entry) -> Self {
        Self {
            kind,
            about: About::new(&id, ""),
            id,
            origin,
            path: entry.path().to_owned(),
            claims: None,
            goal: None,
            problem: None,
            needs_import: false,
            notices: Vec::new(),
            tiles: BTreeMap::new(),
        }
    }

    pub fn is_shipped(&self) -> bool {
        matches!(self.origin, PluginOrigin::Checkout | PluginOrigin::Embedded)
    }

    /// One plugin that trips a decoder must not take the whole catalog with it.
    fn filled(mut self, describe: impl FnOnce(&mut Self) -> Result<()>) -> Self {
        let described = unless_panic(|| describe(&mut self))
            .unwrap_or_else(|| Err(problem!("fault").in_file(&self.path)));
        self.problem = described.err();
        self
    }
}

fn describe_set(listing: &mut Listing, source: &SetSource) -> Result<()> {
    source.entry.verify()?;
    // The program's own sets have no faults to find, so their backgrounds can wait until in use.
    let load = if source.entry.is_embedded() { GraphicsSet::load_tiles } else { GraphicsSet::load };
    let set =
        load(source).map_err(first).inspect_err(|_| listing.needs_import = source.is_foreign())?;
    (listing.about, listing.notices) = (set.about.clone(), set.notices.clone());
    listing.tiles =
        set.places.iter().map(|(tile, place)| (tile.clone(), place.to_string())).collect();
    Ok(())
}
