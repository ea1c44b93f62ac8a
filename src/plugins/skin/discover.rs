//! Which graphics sets a file or folder holds. Most hold one; Bang! families and several skins or
//! sprite files in one folder are a set each, named `folder/part`.

use super::known_sheets::is_sheet;
use super::manifest::{self, Manifest};
use super::pictures::{Pictures, SetPicture, is_image, is_sprite_file};
use super::set::{MAX_PICTURES, REQUIRED};
use super::{About, Cut, known_sheets};
use crate::base::problem::{Problem, Result};
use crate::engine::files::Entry;
use crate::engine::sprite::Color;

/// A folder with this many pictures is taken for the set itself.
const MOST_PREVIEWS: usize = 8;
/// How many folders down the tiles are looked for.
const DEEPEST: usize = 8;

/// Where a set is, and how its pictures are named there.
#[derive(Clone)]
pub struct SetSource {
    pub id: String,
    /// The file or folder.
    pub entry: Entry,
    /// The `graphics` folder that it is in, which may have help for it.
    shelf: Option<Entry>,
    /// The folder that holds its manifest, if it is in one of its own.
    folder: Entry,
    title: String,
    /// The family or file within the entry, in lowercase.
    part: String,
    contents: SetContents,
}

/// Pictures that have names, or one sheet to cut up.
#[derive(Clone)]
enum SetContents {
    Named(Result<Pictures>),
    Sheet(Entry),
}

/// All that a set is made from.
pub(super) struct SetParts {
    pub manifest: Manifest,
    pub pictures: Pictures,
    pub panel: Option<Color>,
    /// The folder, if all that is in it belongs to this set.
    pub folder: Option<Entry>,
}

impl SetSource {
    /// The sets of a whole `graphics` folder.
    pub fn on_shelf(shelf: &Entry) -> Vec<Self> {
        let in_folders = shelf.folders().flat_map(|folder| Self::within(&folder, Some(shelf)));
        in_folders.chain(Self::loose_on(shelf)).collect()
    }

    /// The sets that the files of a `graphics` folder make, without those of its folders.
    pub fn loose_on(shelf: &Entry) -> Vec<Self> {
        let loose: Vec<Entry> = shelf.files().into_iter().filter(is_image).collect();
        let loose = Pictures::gather(&loose).unwrap_or_default();
        let families = loose.families();
        let is_member = |entry: &Entry| {
            is_image(entry)
                && entry.id().rsplit_once('_').is_some_and(|(family, _)| families.contains(family))
        };
        let entries = shelf.files().into_iter().filter(|entry| !is_member(entry));
        let mut sources: Vec<Self> =
            entries.flat_map(|entry| Self::within(&entry, Some(shelf))).collect();
        sources.extend(families.iter().map(|&family| Self {
            id: family.to_owned(),
            entry: shelf.clone(),
            shelf: None,
            folder: shelf.clone(),
            title: family.to_owned(),
            part: family.to_owned(),
            contents: SetContents::Named(Ok(loose.family(family))),
        }));
        sources
    }

    /// The sets of one file or folder; none if it is a stray file.
    pub fn within(entry: &Entry, shelf: Option<&Entry>) -> Vec<Self> {
        let folder = unwrapped(entry);
        let found = match entry {
            _ if entry.is_folder() => sets_in_folder(&folder),
            _ if entry.name() == "icon.png" => Vec::new(),
            _ if is_sprite_file(entry) => sets_in_sprite_file(entry),
            _ if is_image(entry) || is_sheet(entry) => {
                vec![(entry.title(), SetContents::Sheet(entry.clone()))]
            }
            _ => Vec::new(),
        };
        let alone = found.len() == 1;
        let source = |(part, contents): (String, SetContents)| Self {
            id: if alone { entry.id() } else { format!("{}/{}", entry.id(), part.to_lowercase()) },
            entry: entry.clone(),
            shelf: shelf.cloned(),
            folder: folder.clone(),
            title: if alone { entry.title() } else { part.clone() },
            part: part.to_lowercase(),
            contents,
        };
        found.into_iter().map(source).collect()
    }

    /// Whether `name`, in lowercase, is its folder's or its own part's, though not its whole id.
    pub fn is_known_as(&self, name: &str) -> bool {
        self.entry.id() == name || self.entry.name() == name || self.part == name
    }

    /// Whether a folder has a set's manifest, or tiles under our own names.
    pub fn is_plainly_at(folder: &Entry) -> bool {
        let files = folder.files();
        let has = |tile| files.iter().any(|file| is_image(file) && file.id() == tile);
        files.iter().any(|file| file.name() == manifest::SET.file_name)
            || ["b", "f", "m"].into_iter().all(has)
    }

    /// Whether it is a sheet of an unknown kind, or many pictures without our name for the cover.
    pub fn is_foreign(&self) -> bool {
        match &self.contents {
            SetContents::Sheet(file) => !is_sheet(file),
            SetContents::Named(pictures) => (pictures.as_ref())
                .is_ok_and(|found| found.0.len() >= MOST_PREVIEWS && !found.0.contains_key("b")),
        }
    }

    /// The folder, if the set has one to itself and so can have a manifest of its own.
    pub fn own_folder(&self) -> Option<&Entry> {
        Some(&self.folder).filter(|folder| folder.is_folder() && self.id == self.entry.id())
    }

    /// Every picture that a manifest could name, whole.
    pub(super) fn all_pictures(&self) -> Result<Pictures> {
        let mut all = match (&self.contents, self.own_folder()) {
            (_, Some(folder)) => Pictures::gather(&folder.files())?,
            (SetContents::Named(pictures), None) => pictures.clone()?,
            (SetContents::Sheet(file), None) => {
                Pictures([(file.id(), SetPicture::of_file(file, ""))].into())
            }
        };
        all.0.extend(
            self.own_folder()
                .into_iter()
                .flat_map(|folder| Pictures::nested_in(folder, Pictures::DEEPEST).0),
        );
        Ok(all)
    }

    pub(super) fn parts(&self) -> std::result::Result<SetParts, Vec<Problem>> {
        let mut manifest = Manifest::read(&self.folder, &manifest::SET)?;
        self.complete(&mut manifest.about, &mut manifest.notices);
        let (found, panel) = match &self.contents {
            SetContents::Named(pictures) => (pictures.clone()?, None),
            SetContents::Sheet(file) => known_sheets::cut_up(file)?,
        };

        let (mut mapped, mut problems) = (Pictures::default(), Vec::new());
        if manifest.tiles.len() > MAX_PICTURES {
            let problem = problem!("too-many-tiles", most = MAX_PICTURES);
            return Err(vec![manifest.tiles[MAX_PICTURES].1.blame(problem)]);
        }
        for (tile, reference, cut) in &manifest.tiles {
            match found.find(&reference.name, &self.folder) {
                Ok(picture) if *cut == Cut::Whole => drop(mapped.0.insert(tile.clone(), picture)),
                Ok(picture) => drop(mapped.0.insert(tile.clone(), picture.cut(cut.clone()))),
                Err(problem) => problems.push(reference.blame(problem)),
            }
        }
        if !problems.is_empty() {
            return Err(problems);
        }
        // A mapped file gives up its own name, unless it is a required tile lent to a lesser one.
        let is_required = |tile: &str| REQUIRED.contains(&tile);
        let mut pictures = found;
        pictures.0.retain(|name, picture| {
            let takes = |(tile, other): (&String, &SetPicture)| {
                other.place.name.eq_ignore_ascii_case(&picture.place.name)
                    && (is_required(tile) || !is_required(name))
            };
            picture.place.cut != Cut::Whole || !mapped.0.iter().any(takes)
        });
        pictures.0.extend(mapped.0);
        Ok(SetParts { manifest, pictures, panel, folder: self.own_folder().cloned() })
    }

    /// Fills in the name and help that the manifest leaves out.
    fn complete(&self, about: &mut About, notices: &mut Vec<Problem>) {
        about.name = match &about.name {
            name if name.is_empty() => About::new(&self.title, "").name,
            name if self.id.contains('/') => About::new(&format!("{name} {}", self.title), "").name,
            name => name.clone(),
        };
        let ids = [self.part.clone(), self.entry.id(), self.folder.id()];
        let is_help = |file: &Entry| file.id() == "messages" && !is_image(file);
        for folder in [&self.folder, &self.entry].into_iter().chain(&self.shelf) {
            if about.help.is_empty()
                && let Some(file) = folder.files().into_iter().find(is_help)
                && let Err(notice) = about.read_messages(&file, &ids)
                && !notices.contains(&notice)
            {
                notices.push(notice);
            }
        }
    }
}

/// The folder that holds the pictures. A preview or a logo beside that folder does not hide it.
fn unwrapped(entry: &Entry) -> Entry {
    let is_content = |file: &Entry| {
        is_image(file) || is_sprite_file(file) || file.name() == manifest::SET.file_name
    };
    let may_be_preview =
        |file: &Entry| is_image(file) && !["png", "bmp"].contains(&&*file.ending());
    let contents = |folder: &Entry| folder.files().into_iter().filter(is_content).count();
    let outer = entry.unwrapped(is_content);
    if contents(&outer) >= MOST_PREVIEWS {
        return outer;
    }
    let inner = entry.unwrapped(|file| is_content(file) && !may_be_preview(file));
    let near = if contents(&inner) > 0 { inner } else { outer };
    let is_whole = |file: &Entry| is_content(file) && !is_image(file) || is_sheet(file);
    buried_in(&near).filter(|_| !near.files().iter().any(is_whole)).unwrap_or(near)
}

/// In the source of a whole game, the way to the tiles is the one with the most pictures.
fn buried_in(outer: &Entry) -> Option<Entry> {
    let pictures =
        |folder: &Entry| folder.files_within().iter().filter(|file| is_image(&file.1)).count();
    let richest = |folder: &Entry| {
        folder.folders().filter(|inner| inner.lies_within(folder)).max_by_key(pictures)
    };
    let has_tiles = |folder: &Entry| {
        let images = folder.files().into_iter().filter(is_image).count();
        images + Pictures::nested_in(folder, 1).0.len() >= MOST_PREVIEWS
    };
    let way: Vec<Entry> =
        std::iter::successors(Some(outer.clone()), richest).take(DEEPEST).collect();
    let first = way.iter().position(has_tiles)?;
    // A folder of styles may be one layer of the set, with the other layers beside it.
    if let Some(above) = first.checked_sub(1).map(|above| &way[above])
        && !way[first..].iter().any(SetSource::is_plainly_at)
        && !way[first].files().iter().any(is_image)
        && above.folders().filter(|layer| pictures(layer) > 0).count() > 1
    {
        return Some(above.clone());
    }
    // The folder above a set has its pictures within reach too, but under other names.
    let inner = way.get(first + 1).filter(|inner| SetSource::is_plainly_at(inner));
    Some(inner.filter(|_| !SetSource::is_plainly_at(&way[first])).unwrap_or(&way[first]).clone())
}

fn sets_in_folder(folder: &Entry) -> Vec<(String, SetContents)> {
    let files = folder.files();
    let images: Vec<Entry> = files.iter().filter(|file| is_image(file)).cloned().collect();
    let manifest = Manifest::read(folder, &manifest::SET).ok();
    let maps = |tile| manifest.as_ref().is_some_and(|manifest| manifest.maps(tile));
    let has_tiles =
        images.iter().any(|file| ["b", "0", "1"].contains(&file.id().as_str())) || maps("b");
    let is_bare = || {
        !has_tiles
            && !REQUIRED.into_iter().any(maps)
            && Pictures::nested_in(folder, Pictures::DEEPEST).0.is_empty()
    };
    let mut found = Vec::new();
    if !has_tiles {
        found.extend(families(&Pictures::gather(&images).unwrap_or_default()));
        for file in &files {
            if is_sprite_file(file) {
                found.extend(sets_in_sprite_file(file).into_iter().filter(has_cover));
            } else if is_sheet(file) {
                found.push((file.title(), SetContents::Sheet(file.clone())));
            }
        }
    }
    match (&found[..], &images[..]) {
        // A lone image can only be meant as a sheet, and is judged as one.
        ([], [file]) if is_bare() => vec![(file.title(), SetContents::Sheet(file.clone()))],
        ([], _) => vec![(folder.title(), SetContents::Named(Pictures::gather(&files)))],
        _ => found,
    }
}

fn sets_in_sprite_file(file: &Entry) -> Vec<(String, SetContents)> {
    let pictures = Pictures::gather(std::slice::from_ref(file));
    let families = pictures.as_ref().map(families).unwrap_or_default();
    if families.is_empty() { vec![(file.title(), SetContents::Named(pictures))] } else { families }
}

fn families(pictures: &Pictures) -> Vec<(String, SetContents)> {
    let contents =
        |family: &str| (family.to_owned(), SetContents::Named(Ok(pictures.family(family))));
    pictures.families().into_iter().map(contents).collect()
}

fn has_cover((_, contents): &(String, SetContents)) -> bool {
    matches!(contents, SetContents::Named(Ok(pictures)) if pictures.0.contains_key("b"))
}
