//! What the player is shown of a game.

use std::sync::LazyLock;

use super::{Cover, Field, Game, Status};
use crate::logic::grid::Cell;
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{KindCounts, LabelId, MOST_MINE_KINDS, TotalLabel};

/// How text shows the flag of each kind of mine.
static FLAGS: LazyLock<[String; MOST_MINE_KINDS]> =
    LazyLock::new(|| std::array::from_fn(|kind| format!("F{}", kind + 1)));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Look {
    Absent,
    Covered,
    Flag,
    Unsure,
    Clue(LabelId),
    /// Open, with a label that a hook hides for now.
    Veiled,
    /// Open, with no label at all.
    Clueless,
    Spared,
    Exploded,
    Mine,
    RightFlag,
    WrongFlag,
}

impl Field {
    /// Tells whether the game was won by clearing the board, so that each mine counts as flagged.
    pub(super) fn is_cleared(&self) -> bool {
        self.status == Status::Won && !self.script.has_goal
    }

    fn is_veiled(&self, cell: Cell) -> bool {
        self.veiled[cell] && !self.status.is_over()
    }

    fn label_in_view(&self, cell: Cell) -> Option<LabelId> {
        self.label(cell).filter(|_| !self.is_veiled(cell))
    }

    fn look(&self, cell: Cell, shows_mines: bool) -> Look {
        if !self.book.board.has(cell) {
            return Look::Absent;
        }
        let tells = shows_mines && self.status == Status::Lost;
        let is_given =
            || self.deal.iter().any(|deal| deal.shown_mines.binary_search(&cell).is_ok());
        match (self.covers[cell], self.label(cell)) {
            (Cover::Open, Some(_)) if self.is_veiled(cell) => Look::Veiled,
            (Cover::Open, Some(label)) => Look::Clue(label),
            (Cover::Open, None) => Look::Clueless,
            (Cover::Spared, _) if is_given() => Look::Mine,
            (Cover::Spared, _) => Look::Spared,
            (Cover::Exploded, _) if !self.is_mine(cell) => Look::WrongFlag,
            (Cover::Exploded, _) => Look::Exploded,
            (Cover::Flag, _) if tells && self.is_mine(cell) => Look::RightFlag,
            (Cover::Flag, _) if tells => Look::WrongFlag,
            (Cover::Flag, _) => Look::Flag,
            _ if self.is_cleared() && self.is_mine(cell) => Look::Flag,
            _ if tells && self.is_mine(cell) => Look::Mine,
            (Cover::Unsure, _) => Look::Unsure,
            _ => Look::Covered,
        }
    }

    fn kind_shown(&self, cell: Cell, shows_mines: bool) -> Option<u8> {
        self.book.mine_kinds.are_several().then_some(())?;
        match self.look(cell, shows_mines) {
            Look::Flag if !self.is_cleared() => self.flag_kind(cell),
            Look::Flag | Look::RightFlag | Look::Mine | Look::Spared | Look::Exploded => {
                self.mine_kind(cell)
            }
            _ => None,
        }
    }

    fn kind_counts(&self) -> KindCounts {
        let (book, deal) = (&self.book, self.deal.as_ref());
        deal.map_or_else(|| book.mine_kinds.shares_of(book.mines), |deal| deal.mines.kind_counts())
    }

    fn seen(&self, cell: Cell) -> Seen {
        let seen = match self.look(cell, false) {
            Look::Absent => return Seen::Absent,
            Look::Clue(label) => return Seen::Clue(label),
            Look::Veiled | Look::Clueless => return Seen::Veiled,
            Look::Flag if self.has_checked_flag(cell) => Seen::Mine,
            Look::Spared | Look::Exploded | Look::Mine => {
                self.kind_shown(cell, false).map_or(Seen::Mine, Seen::MineOfKind)
            }
            Look::Flag => self
                .kind_shown(cell, false)
                .filter(|&kind| kind > 0)
                .map_or(Seen::Flagged, Seen::FlaggedAs),
            _ => Seen::Covered,
        };
        seen.with_label(self.label_in_view(cell))
    }

    pub(super) fn position(&self) -> Position {
        let kinds = &self.book.mine_kinds;
        let counts = kinds.are_several().then(|| self.kind_counts()).into_iter().flatten();
        let counts = counts.take(kinds.all().len()).map(Some).map(Seen::KindCount);
        let totals = self.totals().into_iter().map(Seen::Total).chain(counts);
        self.book.size().cells().map(|cell| self.seen(cell)).chain(totals).collect()
    }

    fn totals(&self) -> Vec<Option<TotalLabel>> {
        let book = &self.book;
        match &self.deal {
            Some(deal) => deal.totals(book),
            None => vec![None; book.totals.all.len()],
        }
    }
}

impl Game {
    /// After a loss, `shows_mines` gives away the other mines and the verdict on each flag.
    pub fn look(&self, cell: Cell, shows_mines: bool) -> Look {
        self.field.look(cell, shows_mines)
    }

    /// Where there are several kinds of mine, the one that a cell's flag or mine is shown as.
    pub fn kind_shown(&self, cell: Cell, shows_mines: bool) -> Option<u8> {
        self.field.kind_shown(cell, shows_mines)
    }

    /// Tells how many mines of each kind the board has.
    pub fn kind_counts(&self) -> KindCounts {
        self.field.kind_counts()
    }

    /// Tells what a solver may know of a cell.
    pub fn seen(&self, cell: Cell) -> Seen {
        self.field.seen(cell)
    }

    /// Tells what a solver may know of a game under way.
    pub fn position(&self) -> Position {
        self.field.position()
    }

    /// Gives the label that the player sees on a cell, be it open, flagged or covered.
    pub fn label_in_view(&self, cell: Cell) -> Option<LabelId> {
        self.field.label_in_view(cell)
    }

    /// Gives the label of each of the rule's totals that shows. None shows until the mines are dealt.
    pub fn totals(&self) -> Vec<Option<TotalLabel>> {
        self.field.totals()
    }

    /// Gives the kind of a mine that shows, even under a rule that has only one.
    pub fn mine_shown(&self, cell: Cell, shows_mines: bool) -> Option<u8> {
        match self.look(cell, shows_mines) {
            Look::Mine | Look::Spared | Look::Exploded => self.field.mine_kind(cell),
            _ => None,
        }
    }

    /// Where there are several kinds of mine, how many of each have no flag of that kind.
    pub fn kinds_left(&self) -> Vec<i64> {
        let (field, kinds) = (&self.field, &self.field.book.mine_kinds);
        if !kinds.are_several() {
            return Vec::new();
        }
        let left = |(count, flags)| match field.is_cleared() {
            true => 0,
            false => i64::from(count) - i64::from(flags),
        };
        let counts = self.kind_counts().into_iter().zip(field.flags_by_kind());
        counts.take(kinds.all().len()).map(left).collect()
    }

    /// Tells whether the rule's hooks hide any clue now, be its cell open or not.
    pub fn has_veils(&self) -> bool {
        self.field.veiled.contains(&true)
    }

    /// Negative with too many flags.
    pub fn mines_left(&self) -> i64 {
        match self.field.is_cleared() {
            true => 0,
            false => i64::from(self.field.mines()) - i64::from(self.field.flags),
        }
    }

    pub fn percent_complete(&self) -> u32 {
        self.field.opened() * 100 / self.field.safe_cells().max(1)
    }

    /// Gives the status lines of the rule's scripts.
    pub fn status_lines(&self) -> impl Iterator<Item = &str> {
        self.field.status_lines.values().map(String::as_str)
    }

    /// Why a hook ended the game, if it said.
    pub fn loss_reason(&self) -> Option<&str> {
        self.field.loss_reason.as_deref()
    }

    /// Gives the rows of the board, with each cell as its label or its sign.
    pub fn rows(&self, shows_mines: bool) -> Vec<Vec<&str>> {
        let book = &self.field.book;
        let no_label = book.clueless_sign();
        let sign = |cell| match self.look(cell, shows_mines) {
            Look::Clue(label) => book.label(label).as_str(),
            Look::Veiled | Look::Clueless => no_label,
            Look::Absent => "_",
            Look::Covered => ".",
            Look::Flag | Look::RightFlag | Look::Spared => match self.kind_shown(cell, shows_mines)
            {
                None | Some(0) => "F",
                Some(kind) => FLAGS[usize::from(kind)].as_str(),
            },
            Look::Unsure => "?",
            Look::Mine => "*",
            Look::Exploded => "!",
            Look::WrongFlag => "X",
        };
        let signs: Vec<&str> = book.size().cells().map(sign).collect();
        signs.chunks(book.size().width() as usize).map(<[_]>::to_vec).collect()
    }
}
