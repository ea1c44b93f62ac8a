//! What the player is shown of a game.

use super::{Cover, Game, Status};
use crate::logic::grid::Cell;
use crate::logic::position::{Position, Seen};
use crate::logic::rules::{KindCounts, LabelId};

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

impl Game {
    /// After a loss, `shows_mines` gives away the other mines and the verdict on each flag.
    pub fn look(&self, cell: Cell, shows_mines: bool) -> Look {
        let field = &self.field;
        if !field.book.board.has(cell) {
            return Look::Absent;
        }
        let tells = shows_mines && field.status == Status::Lost;
        let is_given =
            || field.deal.iter().any(|deal| deal.shown_mines.binary_search(&cell).is_ok());
        match (field.covers[cell], field.label(cell)) {
            (_, Some(_)) if field.veiled[cell] && !field.status.is_over() => Look::Veiled,
            (_, Some(label)) => Look::Clue(label),
            (Cover::Open, None) => Look::Clueless,
            (Cover::Spared, _) if is_given() => Look::Mine,
            (Cover::Spared, _) => Look::Spared,
            (Cover::Exploded, _) => Look::Exploded,
            (Cover::Flag, _) if tells && field.is_mine(cell) => Look::RightFlag,
            (Cover::Flag, _) if tells => Look::WrongFlag,
            (Cover::Flag, _) => Look::Flag,
            _ if field.status == Status::Won && field.is_mine(cell) => Look::Flag,
            _ if tells && field.is_mine(cell) => Look::Mine,
            (Cover::Unsure, _) => Look::Unsure,
            _ => Look::Covered,
        }
    }

    /// Where there are several kinds of mine, the one that a cell's flag or mine is shown as.
    pub fn kind_shown(&self, cell: Cell, shows_mines: bool) -> Option<u8> {
        let field = Some(&self.field).filter(|field| field.book.mine_kinds.are_several())?;
        match self.look(cell, shows_mines) {
            Look::Flag if field.status != Status::Won => field.flag_kind(cell),
            Look::Flag | Look::RightFlag | Look::Mine | Look::Spared | Look::Exploded => {
                field.mine_kind(cell)
            }
            _ => None,
        }
    }

    /// Tells how many mines of each kind the board has.
    pub fn kind_counts(&self) -> KindCounts {
        let (book, deal) = (&self.field.book, self.field.deal.as_ref());
        deal.map_or_else(|| book.mine_kinds.shares_of(book.mines), |deal| deal.mines.kind_counts())
    }

    /// Where there are several kinds of mine, how many of each have no flag of that kind.
    pub fn kinds_left(&self) -> Vec<i64> {
        let (field, kinds) = (&self.field, &self.field.book.mine_kinds);
        if !kinds.are_several() {
            return Vec::new();
        }
        let left = |(count, flags)| match field.status {
            Status::Won => 0,
            _ => i64::from(count) - i64::from(flags),
        };
        let counts = self.kind_counts().into_iter().zip(field.flags_by_kind());
        counts.take(kinds.all().len()).map(left).collect()
    }

    /// Tells what a solver may know of a cell.
    pub fn seen(&self, cell: Cell) -> Seen {
        match self.look(cell, false) {
            Look::Absent => Seen::Absent,
            Look::Clue(label) => Seen::Clue(label),
            Look::Veiled | Look::Clueless => Seen::Veiled,
            Look::Spared | Look::Exploded | Look::Mine => {
                self.kind_shown(cell, false).map_or(Seen::Mine, Seen::MineOfKind)
            }
            Look::Flag => self
                .kind_shown(cell, false)
                .filter(|&kind| kind > 0)
                .map_or(Seen::Flagged, Seen::FlaggedAs),
            _ => Seen::Covered,
        }
    }

    /// Tells what a solver may know of a game under way.
    pub fn position(&self) -> Position {
        let kinds = self.field.book.mine_kinds.are_several().then(|| self.kind_counts().map(Some));
        let totals = self.totals().into_iter().chain(kinds.into_iter().flatten()).map(Seen::Total);
        self.field.book.size().cells().map(|cell| self.seen(cell)).chain(totals).collect()
    }

    /// Gives the mines of each of the rule's totals that shows. None shows until the mines are dealt.
    pub fn totals(&self) -> Vec<Option<u32>> {
        let book = &self.field.book;
        match &self.field.deal {
            Some(deal) => deal.totals(book),
            None => vec![None; book.totals.all.len()],
        }
    }

    /// Tells whether the rule's hooks hide any clue now, be its cell open or not.
    pub fn has_veils(&self) -> bool {
        self.field.veiled.contains(&true)
    }

    /// Negative with too many flags.
    pub fn mines_left(&self) -> i64 {
        match self.field.status {
            Status::Won => 0,
            _ => i64::from(self.field.book.mines) - i64::from(self.field.flags),
        }
    }

    pub fn percent_complete(&self) -> u32 {
        self.field.opened() * 100 / self.field.safe_cells()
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
            Look::Flag | Look::RightFlag | Look::Spared => ["F", "F2", "F3", "F4"]
                [usize::from(self.kind_shown(cell, shows_mines).unwrap_or(0))],
            Look::Unsure => "?",
            Look::Mine => "*",
            Look::Exploded => "!",
            Look::WrongFlag => "X",
        };
        let signs: Vec<&str> = book.size().cells().map(sign).collect();
        signs.chunks(book.size().width() as usize).map(<[_]>::to_vec).collect()
    }
}
