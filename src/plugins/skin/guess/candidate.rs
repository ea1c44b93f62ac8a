//! A picture that might be a tile: a whole file or sprite, or a cell of a sheet.

use std::collections::BTreeMap;

use super::look::Look;
use crate::engine::sprite::{Art, Image, Rect};
use crate::plugins::skin::names::{Name, NameWord};

/// Where a candidate comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Origin {
    /// What the set calls the picture.
    pub key: String,
    /// The cell, if the picture is a sheet.
    pub area: Option<Rect>,
}

pub struct Candidate {
    pub(super) origin: Origin,
    /// The whole picture.
    pub(super) art: Art,
    pub(super) look: Look,
    pub(super) name: Name,
    pub(super) folder: Name,
    /// The folder or the sheet that it shares with others.
    pub(super) group: String,
    /// Its number in each series that it may be of.
    numbers: Vec<(String, u32)>,
    /// It is a cell of one color that its sheet has several of, and so may be an unused one.
    pub(super) may_be_unused: bool,
}

impl Candidate {
    /// `path` is as its author wrote it, since capitals part its words.
    pub fn new(key: &str, path: &str, art: &Art) -> Self {
        let (folder, title) = path.rsplit_once('/').unwrap_or(("", path));
        let name = Name::of_picture(title);
        let in_folder = |(pattern, number)| (format!("{folder}/{pattern}"), number);
        Self {
            origin: Origin { key: key.to_owned(), area: None },
            art: art.clone(),
            look: Look::of(art),
            numbers: name.numberings().map(in_folder).collect(),
            name,
            folder: if folder.is_empty() { Name::default() } else { Name::of_picture(folder) },
            group: folder.to_owned(),
            may_be_unused: false,
        }
    }

    /// One of its cells. `image` is all of it.
    pub(super) fn cell(&self, image: &Image, area: Rect, number: u32) -> Self {
        let group = format!("{}#", self.origin.key);
        Self {
            origin: Origin { key: self.origin.key.clone(), area: Some(area) },
            art: self.art.clone(),
            look: Look::of_part(image, area),
            name: Name::default(),
            folder: Name::default(),
            numbers: vec![(group.clone(), number)],
            group,
            may_be_unused: false,
        }
    }

    pub(super) fn is_cell(&self) -> bool {
        self.origin.area.is_some()
    }

    /// Whether the two are of one series.
    pub(super) fn is_numbered_like(&self, other: &Self) -> bool {
        self.numbers.iter().any(|ours| other.numbers.iter().any(|theirs| ours.0 == theirs.0))
    }

    /// Whether its name or its folder's has a meaning.
    pub(super) fn is_called(&self, meaning: &'static str) -> bool {
        self.name.has(meaning) || self.folder.has(meaning)
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &NameWord> {
        self.folder.words.iter().chain(&self.name.words)
    }
}

/// Pictures whose names differ only in a number, or the cells of a sheet. One such series is the
/// clues, and others may be the counter's digits or the frames of an explosion.
pub(super) struct Series<'a>(pub BTreeMap<u32, &'a Candidate>);

impl<'a> Series<'a> {
    pub fn among(candidates: &'a [Candidate]) -> Vec<Self> {
        let mut all: BTreeMap<&str, BTreeMap<u32, &Candidate>> = BTreeMap::new();
        for candidate in candidates {
            for (pattern, number) in &candidate.numbers {
                all.entry(pattern).or_default().entry(*number).or_insert(candidate);
            }
        }
        all.into_values().filter(|members| members.len() >= 3).map(Self).collect()
    }

    /// Whether it is ten digits that are named as a counter's, or are tall like them.
    pub fn is_counter(&self) -> bool {
        let Some(zero) = self.0.get(&0).filter(|zero| !zero.look.is_bare) else { return false };
        let is_tall = 4 * zero.look.size.1 > 5 * zero.look.size.0 && !zero.look.is_overlay();
        self.0.range(..10).count() == 10 && (zero.is_called("counter") || is_tall)
    }
}
