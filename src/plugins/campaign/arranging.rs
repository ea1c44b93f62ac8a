//! Moves and deletes the levels in a campaign's file, and leaves the rest of the text as its author had it.

use toml_edit::{ArrayOfTables, DocumentMut, Table, Value};

use super::Campaign;
use super::document::{above, add_above, levels_of, set, spelled};
use crate::base::problem::{Problem, Result};

/// What is done to a level. At the edge of its chapter, a step takes it into the next one and past no other level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rearrangement {
    Earlier,
    Later,
    Delete,
}

/// A level's chapter, and whether the chapter began with it.
#[derive(Clone, Copy)]
struct Membership<'a> {
    chapter: &'a str,
    was_first: bool,
}

impl Campaign {
    /// Whether the level has a neighbor that way. A campaign cannot lose its only level.
    pub fn allows(&self, place: usize, change: Rearrangement) -> bool {
        match change {
            Rearrangement::Earlier => place > 0,
            Rearrangement::Later => place + 1 < self.levels.len(),
            Rearrangement::Delete => self.levels.len() > 1,
        }
    }

    /// The campaign after a change that it allows, and the place of the level or of the one that follows it.
    pub fn rearranged(&self, place: usize, change: Rearrangement) -> Result<(Self, usize)> {
        let mut document: DocumentMut = self.text().parse().map_err(Problem::outside)?;
        let membership = |place: usize| Membership {
            chapter: &self.levels[place].chapter,
            was_first: self.begins_chapter(place),
        };
        let mut members: Vec<Membership> = (0..self.levels.len()).map(membership).collect();
        let tables = levels_of(&mut document);
        let is_named_throughout = members.iter().any(|member| !member.was_first)
            && tables.iter().all(|table| table.contains_key(&spelled(table, "chapter")));
        let other = if change == Rearrangement::Earlier { place - 1 } else { place + 1 };
        let place = if change == Rearrangement::Delete {
            members.remove(place);
            delete(&mut document, place);
            place.min(members.len() - 1)
        } else if members[other].chapter == members[place].chapter {
            members.swap(place, other);
            swap(tables, place, other);
            other
        } else {
            members[place].chapter = members[other].chapter;
            place
        };
        name_chapters(levels_of(&mut document), &members, is_named_throughout);
        Ok((self.with_text(document.to_string())?, place))
    }

    /// The text of a campaign that has only this level.
    pub fn text_of_level(&self, place: usize) -> Result<String> {
        let mut document: DocumentMut = self.text().parse().map_err(Problem::outside)?;
        let mut alone = DocumentMut::new();
        levels_of(&mut alone).push(levels_of(&mut document).remove(place));
        Ok(alone.to_string())
    }
}

/// A chapter's name goes to its first level, and leaves the one that was first.
fn name_chapters(tables: &mut ArrayOfTables, members: &[Membership], names_all: bool) {
    let mut before = "";
    for (table, &Membership { chapter, was_first }) in tables.iter_mut().zip(members) {
        let written = table.get(&spelled(table, "chapter")).and_then(|item| item.as_str());
        let is_first = std::mem::replace(&mut before, chapter) != chapter;
        if is_first || written.is_some() && (names_all || !was_first) {
            if written != Some(chapter) {
                set(table, "chapter", Some(Value::from(chapter)));
            }
        } else {
            set(table, "chapter", None);
        }
    }
}

/// What is written above a level: the part up to the last blank line, and the comments that touch its heading.
fn split_above(table: &Table) -> (String, String) {
    let lines: Vec<&str> = above(table).split_inclusive('\n').collect();
    let is_blank = |line: &&str| line.ends_with('\n') && line.trim().is_empty();
    let apart = lines.iter().rposition(is_blank).map_or(0, |last| last + 1);
    (lines[..apart].concat(), lines[apart..].concat())
}

/// A comment that stands apart from a level stays where it is.
fn swap(tables: &mut ArrayOfTables, one: usize, other: usize) {
    let table = |place| tables.get(place).expect("each level has a table").clone();
    let (first, second) = (table(one), table(other));
    for (place, old, new) in [(one, &first, &second), (other, &second, &first)] {
        let mut moved = new.clone();
        moved.decor_mut().set_prefix(split_above(old).0 + &split_above(new).1);
        moved.set_position(old.position());
        *tables.get_mut(place).expect("each level has a table") = moved;
    }
}

/// The level's comments stay in the file, apart from the next level.
fn delete(document: &mut DocumentMut, place: usize) {
    let mut table = levels_of(document).remove(place);
    let beside = table.decor().suffix().and_then(|raw| raw.as_str()).unwrap_or("").to_owned();
    add_above(&mut table, &beside);
    let keys: Vec<String> = table.iter().map(|(key, _)| key.to_owned()).collect();
    for key in keys {
        set(&mut table, &key, None);
    }
    let comments = above(&table).trim_end();
    if comments.is_empty() {
        return;
    }
    match levels_of(document).get_mut(place) {
        Some(next) => {
            let both = format!("{comments}\n\n{}", above(next).trim_start_matches('\n'));
            next.decor_mut().set_prefix(both);
        }
        None => {
            let both = format!("{comments}\n{}", document.trailing().as_str().unwrap_or(""));
            document.set_trailing(both);
        }
    }
}
