//! The thinking aid in the player's hand: a pencil, or the trial marks of "what if".

use std::collections::BTreeMap;

use crate::app::runner::{Intent, Session};
use crate::logic::game::{Click, Cover, Move, Pencil};
use crate::logic::grid::Cell;

#[derive(Default)]
pub enum Aids {
    #[default]
    PutAway,
    Pencil(Pencil),
    /// For each cell with a trial mark, whether it is supposed to be a mine.
    WhatIf(BTreeMap<Cell, bool>),
}

impl Aids {
    pub fn is_in_use(&self) -> bool {
        !matches!(self, Self::PutAway)
    }

    pub fn pencil(&self) -> Option<Pencil> {
        if let Self::Pencil(pencil) = self { Some(*pencil) } else { None }
    }

    pub fn is_supposing(&self) -> bool {
        matches!(self, Self::WhatIf(_))
    }

    pub fn supposed(&self, cell: Cell) -> Option<bool> {
        if let Self::WhatIf(marks) = self { marks.get(&cell).copied() } else { None }
    }

    /// After the last color, the pencil is put away.
    pub fn take_next_pencil(&mut self) {
        let next = self.pencil().map_or(0, |pencil| pencil as usize + 1);
        *self = Pencil::ALL.get(next).copied().map_or(Self::PutAway, Self::Pencil);
    }

    pub fn toggle_what_if(&mut self) {
        *self = if self.is_supposing() { Self::PutAway } else { Self::WhatIf(BTreeMap::new()) };
    }

    pub fn put_away(&mut self) {
        *self = Self::PutAway;
    }

    /// What is left for the game. A pencil takes over the opening of cells, and "what if" all play.
    pub fn intercept(&mut self, intent: Intent, session: &Session) -> Option<Intent> {
        let (at, is_mine) = match intent {
            Intent::Click(Click::Primary(at)) => (at, false),
            Intent::Click(Click::Secondary(Some(at)) | Click::Long(at))
            | Intent::Move(Move::Flag(at)) => (at, true),
            Intent::Move(made) if made.is_gesture() => return Some(intent),
            _ => return Some(intent).filter(|_| !self.is_supposing()),
        };
        let cell = session.book().board.cell(at);
        match (self, cell.map(|cell| (cell, session.game.field().cover(cell)))) {
            (Self::Pencil(pencil), Some((_, cover))) if !is_mine && cover != Cover::Open => {
                Some(Intent::Move(Move::Note(*pencil, at)))
            }
            // In the Flag mode it would open the cell.
            (Self::Pencil(_), _) if intent == Intent::Click(Click::Long(at)) => {
                Some(Intent::Move(Move::Flag(at)))
            }
            (Self::WhatIf(marks), Some((cell, cover))) => {
                if cover.can_open() && marks.insert(cell, is_mine) == Some(is_mine) {
                    marks.remove(&cell);
                }
                None
            }
            _ => Some(intent),
        }
    }
}
