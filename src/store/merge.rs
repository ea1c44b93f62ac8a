//! Takes in what another machine has stored: its times, its log, its replays and its solved levels.
//!
//! Nothing there is changed. All is read before anything is written, and replays are written
//! before the tables that name them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

use chrono::DateTime;

use super::tidy::{has_our_name, name_of};
use super::times::{Counts, LogOverlap};
use super::{
    BoardKey, Change, GameResult, LoggedGame, ReplayFolder, Solved, Standing, Store, Times, disk,
    files_in, load_or_default, moves_files,
};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::text;
use crate::engine::files;

const TIMES: &str = "times.toml";
const LOG: &str = "history.jsonl";
/// This is over a million games.
const LOG_LIMIT: u64 = 512 * text::MIB;

/// The files of another machine.
#[derive(Default)]
pub struct OtherRecords {
    times: Option<PathBuf>,
    log: Option<PathBuf>,
    progress: Option<PathBuf>,
}

/// How many of each were new.
#[derive(Default)]
pub struct MergeReport {
    pub best_times: usize,
    pub games: usize,
    pub replays: usize,
    pub has_new_counts: bool,
    pub has_new_progress: bool,
    /// Only a backup brings these three. A save is an unfinished game, a draft or a rule's table.
    pub settings: Vec<Change>,
    pub plugins: usize,
    pub saves: usize,
    pub notices: Vec<Problem>,
}

impl OtherRecords {
    /// Gives nothing unless the path is a player's folder, a table of times or a log. A file that
    /// has its usual name brings the other one from beside it.
    pub fn at(path: &Path) -> Option<Self> {
        if path.is_dir() {
            return Self::within(path).filter(|found| found.times.is_some() || found.log.is_some());
        }
        let beside = |name, other| is_called(path, name).then(|| find(folder_of(path), other))?;
        let has_ending = |ending| path.extension().unwrap_or_default().eq_ignore_ascii_case(ending);
        let has_boards = || {
            let text = text::read(path, text::LIMIT).unwrap_or_default();
            text.lines().any(|line| line.trim() == "[[boards]]")
        };
        if has_ending("jsonl") {
            Some(Self { times: beside(LOG, TIMES), log: Some(path.to_owned()), progress: None })
        } else if is_called(path, TIMES) || has_ending("toml") && has_boards() {
            Some(Self { times: Some(path.to_owned()), log: beside(TIMES, LOG), progress: None })
        } else {
            None
        }
    }

    /// Solved levels are enough, in a folder that is known to be a player's.
    pub(super) fn within(folder: &Path) -> Option<Self> {
        let found = [TIMES, LOG, "progress.toml"].map(|name| find(folder, name));
        let has_any = found.iter().any(Option::is_some);
        let [times, log, progress] = found;
        has_any.then_some(Self { times, log, progress })
    }

    /// A table and a log that lie apart, in either order.
    pub fn of_both(first: &Path, second: &Path) -> Option<Self> {
        let pair = |times: &Path, log: &Path| {
            Some(Self {
                times: Some(Self::at(times)?.times.filter(|found| found == times)?),
                log: Some(Self::at(log)?.log.filter(|found| found == log)?),
                progress: None,
            })
        };
        pair(first, second).or_else(|| pair(second, first))
    }

    fn folder(&self) -> &Path {
        let first = self.times.iter().chain(&self.log).chain(&self.progress).next();
        first.map_or(Path::new("."), |file| folder_of(file))
    }
}

fn find(folder: &Path, name: &str) -> Option<PathBuf> {
    files_in(folder).filter(|file| is_called(file, name) && file.is_file()).min()
}

fn is_called(file: &Path, name: &str) -> bool {
    file.file_name().unwrap_or_default().eq_ignore_ascii_case(name)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."))
}

/// A line of a log as it was written, with its game if it can be read.
struct LogLine {
    number: usize,
    bytes: Vec<u8>,
    game: Option<LoggedGame>,
}

fn read_log(path: &Path) -> Result<Vec<LogLine>> {
    let bytes = text::read_bytes(path, LOG_LIMIT)?;
    // A kill may have torn a line in the middle of a character.
    let bytes = text::decode(&bytes).map_or(bytes, String::into_bytes);
    let lines = (1..).zip(bytes.split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii));
    let read = |(number, line): (usize, &[u8])| LogLine {
        number,
        bytes: line.to_vec(),
        game: serde_json::from_slice(line).ok(),
    };
    Ok(lines.filter(|(_, line)| !line.is_empty()).map(read).collect())
}

/// What tells a game from any other, however its line is written.
fn identity(game: &LoggedGame) -> (&str, &BoardKey, u64, u32) {
    (&game.date, &game.board, game.play.time.0, game.play.clicks())
}

/// What the tables count of a game.
fn counts_of(game: &LoggedGame) -> Counts {
    match game.standing {
        Standing::Assisted => Counts::default(),
        _ => Counts::of_game((game.result == GameResult::Won).then_some(game.play.time)),
    }
}

/// Gives the lines that only their log has, and how the logs overlap on each board.
fn compare<'a>(
    ours: &[LogLine],
    theirs: &'a [LogLine],
) -> (Vec<&'a LogLine>, BTreeMap<BoardKey, LogOverlap>) {
    let (mut new, mut overlaps) = (Vec::new(), BTreeMap::<BoardKey, LogOverlap>::new());
    let mut unmatched = BTreeMap::<_, usize>::new();
    for game in ours.iter().filter_map(|line| line.game.as_ref()) {
        *unmatched.entry(identity(game)).or_default() += 1;
        let overlap = overlaps.entry(game.board.clone()).or_default();
        overlap.only_ours = overlap.only_ours.plus(counts_of(game));
        if game.result == GameResult::Won {
            let day = game.date.split('T').next().unwrap_or_default();
            overlap.our_wins.insert((game.play.time, day.to_owned()));
        }
    }
    for (line, game) in theirs.iter().filter_map(|line| Some((line, line.game.as_ref()?))) {
        let (overlap, counts) = (overlaps.entry(game.board.clone()).or_default(), counts_of(game));
        match unmatched.get_mut(&identity(game)).filter(|left| **left > 0) {
            Some(left) => {
                *left -= 1;
                overlap.only_ours = overlap.only_ours.minus(counts);
                overlap.shared = overlap.shared.plus(counts);
            }
            None => {
                overlap.only_theirs = overlap.only_theirs.plus(counts);
                new.push(line);
            }
        }
    }
    (new, overlaps)
}

/// In the order in which the games ended. A damaged line stays behind the one that it followed.
fn joined<'a>(lines: impl Iterator<Item = &'a LogLine>) -> Vec<u8> {
    let mut latest = None;
    let dated = |line: &'a LogLine| {
        let date =
            line.game.as_ref().and_then(|game| DateTime::parse_from_rfc3339(&game.date).ok());
        latest = date.or(latest);
        (latest, &line.bytes)
    };
    let mut lines: Vec<_> = lines.map(dated).collect();
    lines.sort_by_key(|&(date, _)| date);
    lines.into_iter().flat_map(|(_, bytes)| bytes.iter().chain(b"\n")).copied().collect()
}

fn entries(times: &Times) -> impl Iterator<Item = (&str, u64)> {
    let best = times.boards.iter().flat_map(|board| &board.best);
    best.map(|entry| (entry.replay.as_str(), entry.millis.0))
}

impl Store {
    /// To merge the same records again changes nothing.
    pub fn merge(&self, other: &OtherRecords) -> Result<MergeReport> {
        if same_file::is_same_file(other.folder(), &self.home).unwrap_or(false)
            && other.times.iter().all(|times| is_called(times, TIMES))
            && other.log.iter().all(|log| is_called(log, LOG))
        {
            return Err(problem!("merge-with-itself").in_file(other.folder()));
        }
        let mut report = MergeReport::default();
        let their_lock = files::lock_to_read(other.folder());
        let their_times = other.times.as_ref().map(|path| load_or_default(path, Times::parse));
        let their_times = their_times.transpose()?.unwrap_or_default();
        let their_log = other.log.as_ref().map(|path| their_log(path, &mut report.notices));
        let their_log = their_log.transpose()?.unwrap_or_default();
        let solved_at = |path: &PathBuf| load_or_default::<Solved>(path, disk::parse_versioned);
        let their_solved = other.progress.as_ref().map(solved_at).transpose()?.unwrap_or_default();
        drop(their_lock);

        let (times_path, log_path) = (self.times_path(), self.history_path());
        let _lock = files::lock_for(&times_path)?;
        let (old_times, old_solved) =
            (load_or_default(&times_path, Times::parse)?, solved_at(&self.solved_path())?);
        let our_log = if log_path.exists() { read_log(&log_path)? } else { Vec::new() };
        let (new_lines, overlaps) = compare(&our_log, &their_log);
        let (mut times, mut solved) = (old_times.clone(), old_solved.clone());
        times.merge(&their_times, &overlaps, other.log.is_some());
        solved.merge(&their_solved);

        self.copy_replays(&Store::new(other.folder()), &their_times, &mut report)?;
        if !new_lines.is_empty() {
            let log = joined(our_log.iter().chain(new_lines.iter().copied()));
            files::replace_file(&log_path, &log)
                .map_err(|error| files::unsaved(&log_path, error))?;
        }
        if times != old_times {
            disk::write_whole(&times_path, &times.to_text()?)?;
        }
        if solved != old_solved {
            disk::write_whole(&self.solved_path(), &disk::versioned_text(&solved)?)?;
        }
        self.sort_replays();
        self.archive_oldest_replays();

        let known: BTreeSet<_> = entries(&old_times).collect();
        let played =
            |times: &Times| -> Vec<u64> { times.boards.iter().map(|board| board.played).collect() };
        Ok(MergeReport {
            best_times: entries(&times).filter(|entry| !known.contains(entry)).count(),
            games: new_lines.len(),
            has_new_counts: played(&times) != played(&old_times),
            has_new_progress: solved != old_solved,
            ..report
        })
    }

    /// Copies those of their best times, and all that Pennant has named, unless they are here already.
    fn copy_replays(&self, other: &Store, times: &Times, report: &mut MergeReport) -> Result<()> {
        let (ours, theirs) = (self.replays_by_name(), other.replays_by_name());
        let file_name = |name| name_of(&self.replay_path(ReplayFolder::Best, name));
        let best: BTreeSet<String> = entries(times).map(|(name, _)| file_name(name)).collect();
        for (name, path) in theirs.iter().filter(|(name, _)| !ours.contains_key(*name)) {
            let target = match best.contains(name) {
                true => self.replay_folder_path(ReplayFolder::Best).join(name),
                false if has_our_name(path) => {
                    self.replay_folder_path(ReplayFolder::Recent).join(name)
                }
                false => continue,
            };
            let bytes = text::read_bytes(path, text::LIMIT);
            let Ok(bytes) = bytes.map_err(|problem| report.notices.push(problem)) else { continue };
            fs::create_dir_all(folder_of(&target))
                .and_then(|()| files::replace_file(&target, &bytes))
                .map_err(|error| files::unsaved(&target, error))?;
            report.replays += 1;
        }
        let is_missing = |name: &&String| !ours.contains_key(*name) && !theirs.contains_key(*name);
        let missing: Vec<_> = best.iter().filter(is_missing).collect();
        report.notices.extend(missing.first().map(|first| {
            problem!("replays-not-found", count = missing.len(), first = excerpt(first))
                .in_file(other.replays_path())
        }));
        Ok(())
    }

    fn replays_by_name(&self) -> HashMap<String, PathBuf> {
        let days = files_in(&self.replays_path().join("older")).flat_map(|month| files_in(&month));
        let shelves =
            [ReplayFolder::Recent, ReplayFolder::Best].map(|shelf| self.replay_folder_path(shelf));
        let files = days.chain(shelves).flat_map(|folder| moves_files(&folder));
        files.map(|path| (name_of(&path), path)).collect()
    }
}

/// Its damaged lines stay where they are, and a notice tells of them.
fn their_log(path: &Path, notices: &mut Vec<Problem>) -> Result<Vec<LogLine>> {
    let lines = read_log(path)?;
    let damaged: Vec<_> = lines.iter().filter(|line| line.game.is_none()).collect();
    if let Some(first) = damaged.first() {
        if damaged.len() == lines.len() && !is_called(path, LOG) {
            return Err(problem!("not-a-log").in_file(path));
        }
        let problem = problem!("history-damaged", lines = damaged.len());
        notices.push(problem.remedy(phrase!("others-merged")).at_line(first.number).in_file(path));
    }
    Ok(lines)
}
