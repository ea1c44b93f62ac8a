//! Finds levels where no author has chosen them: for a combination of rules, and for the puzzles
//! of a rule that names no `puzzle_levels`.
//!
//! Nothing but a trial tells which boards a set of laws allows. So each level has a list of boards,
//! best first, and gets the first on which the dealer finds a layout. If it finds none, the level
//! keeps the board that it wanted, and whoever chooses it is told which law is in the way.

use std::cmp::Reverse;

use itertools::Itertools;

use super::definition::{Definition, Script};
use super::{Rule, RuleLevel, keys};
use crate::base::progress::Progress;
use crate::logic::dealer;
use crate::logic::grid::Size;

type SizeAndMines = (Size, u32);

/// Puzzles are small and dense: each level has about this many cells, and this share of mines.
const PUZZLE_CELLS: [usize; 3] = [36, 64, 100];
const PUZZLE_PERCENT: usize = 40;
/// The shares of mines to fall back on.
const OTHER_PERCENTS: [usize; 6] = [33, 25, 50, 18, 12, 60];

pub struct LevelFinder<'a> {
    pub rule: &'a Rule,
    pub definition: Definition,
    pub progress: &'a Progress,
}

impl LevelFinder<'_> {
    /// The first rule that has levels names them, and each keeps its board if the laws allow.
    pub fn levels(&self) -> Vec<RuleLevel> {
        let offers = self.strictest_first().map(|script| script.levels.clone());
        self.suited(&self.rule.named_levels, &offers.collect::<Vec<_>>())
    }

    pub fn puzzle_levels(&self) -> Vec<RuleLevel> {
        let offer = |script: &Script| match script.puzzle_levels.is_empty() {
            true => self.usual_puzzle_levels(),
            false => script.puzzle_levels.clone(),
        };
        let mut offers: Vec<Vec<RuleLevel>> = self.strictest_first().map(offer).collect();
        offers.extend(self.strictest_first().map(|script| script.levels.clone()));
        self.suited(&offers[0], &offers)
    }

    /// A script that shapes the board knows best what size it needs, and after it one with laws.
    fn strictest_first(&self) -> impl Iterator<Item = &Script> {
        self.definition.scripts.iter().sorted_by_key(|script| {
            let sets_a_clue = keys::with(keys::LABELS).any(|key| script.sets(key));
            Reverse((["mask", "laws"].map(|key| script.sets(key)), sets_a_clue))
        })
    }

    fn usual_puzzle_levels(&self) -> Vec<RuleLevel> {
        let level = |(usual, cells): (RuleLevel, usize)| {
            // Even sides suit more rules: a hex board wraps only on an even height.
            let mut squares = (6..=20).step_by(2).map(|side| Size::of(side, side));
            let is_large_enough = |&size: &Size| 10 * self.cells(size) >= 9 * cells;
            let size = squares.find(is_large_enough).unwrap_or(usual.size);
            let mines = (self.cells(size) * PUZZLE_PERCENT + 50) / 100;
            RuleLevel { size, mines: mines.max(1) as u32, ..usual }
        };
        RuleLevel::usual().into_iter().zip(PUZZLE_CELLS).map(level).collect()
    }

    /// Each level of `wanted` on its own board, on that of the same place in one of the `offers`,
    /// or on one of their sizes with another share of mines.
    fn suited(&self, wanted: &[RuleLevel], offers: &[Vec<RuleLevel>]) -> Vec<RuleLevel> {
        // Laws that defeat every small board would only take longer to defeat the large ones.
        let mut is_hopeless = false;
        let suit = |(place, level): (usize, &RuleLevel)| {
            if is_hopeless {
                return level.clone();
            }
            let peers = offers.iter().filter_map(|offer| offer.get(place).or(offer.last()));
            let mut boards: Vec<SizeAndMines> =
                [level].into_iter().chain(peers).map(|level| (level.size, level.mines)).collect();
            let smallest = boards.iter().map(|board| board.0).min_by_key(|size| size.area());
            boards.extend(smallest.into_iter().flat_map(|size| {
                OTHER_PERCENTS.map(|percent| (size, (self.cells(size) * percent / 100) as u32))
            }));
            let fitting = boards.into_iter().filter_map(|board| self.nearest_fit(board));
            let found = fitting.unique().find(|&board| self.has_a_layout(board));
            is_hopeless = place == 0 && found.is_none();
            let (size, mines) = found.unwrap_or((level.size, level.mines));
            RuleLevel { name: level.name.clone(), size, mines }
        };
        wanted.iter().enumerate().map(suit).collect()
    }

    /// The nearest mine count that every script's `fits` allows on a board of this size.
    fn nearest_fit(&self, (size, mines): SizeAndMines) -> Option<SizeAndMines> {
        let counts =
            (0..=size.width() / 2).flat_map(|off| [mines + off, mines.saturating_sub(off)]);
        let mut boards = counts.map(|mines| (size, mines));
        boards.find(|&(size, mines)| self.definition.check_fit(size, mines).is_ok())
    }

    fn has_a_layout(&self, (size, mines): SizeAndMines) -> bool {
        self.rule.compile_watched(size, mines, self.progress).is_ok_and(|book| {
            self.rule.live(&book).is_ok_and(|live| dealer::has_layouts_to_spare(&book, &live))
        })
    }

    /// A `mask` that fails is reported when the board is compiled.
    fn cells(&self, size: Size) -> usize {
        self.rule.cell_count(size).unwrap_or(size.area())
    }
}
