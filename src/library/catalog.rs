//! What the menus and `pennant list` show of every plugin. Each is loaded to learn whether it is
//! broken, and then dropped, so this is work for a worker thread; the result is plain data.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use super::{Library, Origin, PluginKind, first, read};
use crate::problem::{Problem, Result};
use crate::script::{Rule, Theme};
use crate::skin::{About, Colors, Entry, GraphicsSet, SetSource, Skin, TileMode};
use crate::sprite::{Canvas, Image, Rect};

/// The side of each of the six squares in a preview.
const PREVIEW_SIDE: i32 = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Catalog {
    /// By kind, then by id.
    pub listings: Vec<Listing>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub kind: PluginKind,
    /// The name to load it by.
    pub id: String,
    /// Its name is the id if it gives none, as profiles and languages do not here.
    pub about: About,
    pub origin: Origin,
    pub path: PathBuf,
    /// Why it cannot be used.
    pub problem: Option<Problem>,
    /// What is amiss, though it can be used.
    pub notices: Vec<Problem>,
    /// A set's tiles or a theme's colors, at most 96 by 16 pixels.
    pub preview: Option<Image>,
}

impl Catalog {
    pub fn of(&self, kind: PluginKind) -> impl Iterator<Item = &Listing> {
        self.listings.iter().filter(move |listing| listing.kind == kind)
    }
}

impl Library {
    pub fn catalog(&self) -> Catalog {
        let mut listings = BTreeMap::new();
        for (origin, set) in self.sets() {
            let listing = Listing::new(PluginKind::Set, set.id.clone(), origin, &set.entry);
            listing.add_to(&mut listings, |listing| describe_set(listing, &set));
        }
        for kind in PluginKind::ALL.into_iter().filter(|&kind| kind != PluginKind::Set) {
            for (origin, entry) in self.entries(kind) {
                let listing = Listing::new(kind, entry.id(), origin, &entry);
                listing.add_to(&mut listings, |listing| self.describe(listing, &entry));
            }
        }
        Catalog { listings: listings.into_values().collect() }
    }

    fn describe(&self, listing: &mut Listing, entry: &Entry) -> Result<()> {
        match listing.kind {
            PluginKind::Pack => {
                let pack = self.pack_at(entry)?;
                listing.about = pack.about;
                listing.notices = [pack.broken, pack.notices].concat();
            }
            PluginKind::Rule => {
                let rule = Rule::load(&[read(PluginKind::Rule, entry)?])?;
                listing.about = About::new(&rule.name, &rule.about);
            }
            PluginKind::Theme => {
                let theme = Theme::load(&read(PluginKind::Theme, entry)?)?;
                listing.about = About::new(&theme.name, &theme.about);
                listing.preview = Some(swatches(&theme.colors.colors()));
            }
            kind => drop(read(kind, entry)?),
        }
        Ok(())
    }
}

type Listings = BTreeMap<(PluginKind, String), Listing>;

impl Listing {
    fn new(kind: PluginKind, id: String, origin: Origin, entry: &Entry) -> Self {
        let (about, path) = (About::new(&id, ""), entry.path().to_owned());
        Self { kind, id, about, origin, path, problem: None, notices: Vec::new(), preview: None }
    }

    /// The first plugin of a name hides the others, which are not even loaded.
    fn add_to(mut self, listings: &mut Listings, describe: impl FnOnce(&mut Self) -> Result<()>) {
        listings.entry((self.kind, self.id.clone())).or_insert_with(|| {
            self.problem = describe(&mut self).err();
            self
        });
    }
}

fn describe_set(listing: &mut Listing, source: &SetSource) -> Result<()> {
    let set = GraphicsSet::load(source).map_err(first)?;
    (listing.about, listing.notices) = (set.about.clone(), set.notices.clone());
    let skin = Skin::new(Arc::new(set), Colors::default(), TileMode::Main);
    let (width, height) = skin.tile_size();
    let longer = width.max(height).max(PREVIEW_SIDE);
    let cell = (width * PREVIEW_SIDE / longer, height * PREVIEW_SIDE / longer);
    listing.preview = Some(skin.preview(cell));
    Ok(())
}

fn swatches(colors: &Colors) -> Image {
    let shown =
        [colors.window, colors.panel, colors.light, colors.text, colors.accent, colors.counter];
    let mut canvas = Canvas::new(PREVIEW_SIDE * shown.len() as i32, PREVIEW_SIDE);
    for (column, color) in (0..).zip(shown) {
        canvas.fill(Rect::new(column * PREVIEW_SIDE, 0, PREVIEW_SIDE, PREVIEW_SIDE), color);
    }
    canvas.to_image()
}
