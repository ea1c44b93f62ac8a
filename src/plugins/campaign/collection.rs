//! Makes a campaign of the level files of Hexcells or Tametsi: a folder of them, a zip or one file.

use std::path::Path;

use itertools::Itertools;

use super::file::MOST_LEVELS;
use super::{Campaign, LONGEST_NAME, Level, Origin};
use crate::base::problem::{Problem, Result, one_line};
use crate::base::text;
use crate::engine::files::Entry;
use crate::engine::lua::Source;
use crate::logic::dealer::{FixedBoard, Guesses};
use crate::plugins::script::RuleId;
use crate::plugins::skin::About;

/// Levels that are copied out of posts are saved as plain text. A longer text is no level.
const LONGEST_POST: u64 = text::MIB / 4;

impl Campaign {
    /// Whether it is a level file of another game, or a folder that holds some.
    pub fn is_collection(entry: &Entry) -> bool {
        match entry.is_folder() {
            true => entry.walk().any(|(_, file)| Self::is_level_file(&file)),
            false => Self::is_level_file(entry),
        }
    }

    pub fn is_level_file(file: &Entry) -> bool {
        match file.ending().as_str() {
            "hexcells" | "puz" => true,
            "txt" => {
                file.text(LONGEST_POST).is_ok_and(|text| FixedBoard::is_of_another_game(&text))
            }
            _ => false,
        }
    }

    /// The levels come in the order of their files' names, and each folder is a chapter. A damaged
    /// file is left out with a notice, unless all are damaged.
    pub fn collect(entry: &Entry) -> std::result::Result<Self, Vec<Problem>> {
        let files = level_files(entry);
        let has_chapters = !files.iter().map(|(folder, _)| folder).all_equal();
        let too_many =
            || problem!("collection-too-large", most = MOST_LEVELS).in_file(entry.path());
        if files.len() > MOST_LEVELS {
            return Err(vec![too_many()]);
        }
        let (mut levels, mut notices) = (Vec::new(), Vec::new());
        for (folder, file) in &files {
            match levels_in(file, if has_chapters { folder } else { "" }) {
                Ok(more) => levels.extend(more),
                Err(problem) => notices.push(problem.in_file(file.path())),
            }
            if levels.len() > MOST_LEVELS {
                return Err(vec![too_many()]);
            }
        }
        if levels.is_empty() {
            let none = problem!("collection-empty").in_file(entry.path());
            return Err(if notices.is_empty() { vec![none] } else { notices });
        }
        let mut about = About::new(&one_line(&entry.title(), LONGEST_NAME), "");
        let authors = levels.iter().map(|level| &level.board.design.heading.author);
        about.author = authors.into_iter().all_equal_value().cloned().unwrap_or_default();
        let listing = levels.iter().map(|level| format!("{} {}", level.key, level.name)).join("\n");
        Ok(Self {
            id: entry.id(),
            about,
            theme: None,
            intro: String::new(),
            ending: String::new(),
            has_clock: true,
            has_one_cell_size: false,
            levels,
            notices,
            source: Source::new(entry.id(), entry.path().display().to_string(), listing),
        })
    }
}

/// Each with the name of its folder. `2.puz` comes before `10.puz`.
fn level_files(entry: &Entry) -> Vec<(String, Entry)> {
    if !entry.is_folder() {
        return vec![(String::new(), entry.clone())];
    }
    let files = entry.walk().filter(|(_, file)| Campaign::is_level_file(file));
    let with_folders = files.map(|(path, file)| {
        (Path::new(&path).parent().unwrap_or(Path::new("")).to_string_lossy().into_owned(), file)
    });
    let in_order = with_folders.sorted_by(|(one_folder, one), (other_folder, other)| {
        natord::compare_ignore_case(one_folder, other_folder)
            .then_with(|| natord::compare_ignore_case(&one.title(), &other.title()))
    });
    in_order
        .map(|(folder, file)| (folder.rsplit('/').next().unwrap_or_default().to_owned(), file))
        .collect()
}

fn levels_in(file: &Entry, chapter: &str) -> Result<Vec<Level>> {
    let level = |board: FixedBoard| {
        let title = Some(board.design.heading.title.clone()).filter(|title| !title.is_empty());
        let name = one_line(&title.unwrap_or_else(|| file.title()), LONGEST_NAME);
        let rule = RuleId::from(board.rule().unwrap_or("classic"));
        Level {
            chapter: one_line(chapter, LONGEST_NAME),
            // Neither game punishes a lucky guess, and some levels need one.
            guesses: Guesses::Luck,
            ..Level::new(name, rule, board, Origin::File(file.path().to_owned()))
        }
    };
    let source = file.text(text::LIMIT)?;
    if !FixedBoard::is_of_another_game(&source) {
        return Err(problem!("not-a-level-file"));
    }
    Ok(FixedBoard::levels_in(&source)?.into_iter().map(level).collect())
}
