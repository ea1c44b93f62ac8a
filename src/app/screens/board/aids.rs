//! The thinking aid in the player's hand: a pencil, its eraser, or the trial marks of "what if".

use std::collections::BTreeMap;

use crate::app::runner::{Intent, Session};
use crate::logic::game::{Click, Cover, Move, Pencil, Place};
use crate::logic::grid::Cell;
use crate::logic::rules::MineKinds;

#[derive(Default)]
pub enum Aids {
    #[default]
    PutAway,
    Pencil(Pencil),
    Eraser,
    WhatIf(Trial),
}

#[derive(Default)]
pub struct Trial {
    /// For each cell with a trial mark, the kind of the mine that it is supposed to hold, if any.
    marks: BTreeMap<Cell, Option<u8>>,
    /// The same, as the values of variables.
    values: BTreeMap<Cell, bool>,
}

impl Trial {
    /// A mine steps through the kinds, as a flag does. After the last, and after a second left click, the
    /// mark is gone.
    fn step(&mut self, cell: Cell, is_mine: bool, kinds: &MineKinds) {
        let next = match (self.marks.remove(&cell), is_mine) {
            (Some(None), false) => None,
            (_, false) => Some(None),
            (Some(Some(kind)), true) => (kind + 1 < kinds.count()).then_some(Some(kind + 1)),
            (_, true) => Some(Some(0)),
        };
        self.marks.extend(next.map(|mark| (cell, mark)));
        self.values.retain(|&variable, _| kinds.cell_of(variable) != cell);
        match next {
            Some(Some(kind)) => self.values.extend(kinds.values_for(cell, kind)),
            Some(None) => drop(self.values.insert(cell, false)),
            None => {}
        }
    }
}

impl Aids {
    pub fn is_in_use(&self) -> bool {
        !matches!(self, Self::PutAway)
    }

    pub fn pencil(&self) -> Option<Pencil> {
        if let Self::Pencil(pencil) = self { Some(*pencil) } else { None }
    }

    /// Whether it is a pencil or the eraser.
    pub fn draws(&self) -> bool {
        matches!(self, Self::Pencil(_) | Self::Eraser)
    }

    pub fn is_supposing(&self) -> bool {
        matches!(self, Self::WhatIf(_))
    }

    pub fn supposed(&self, variable: Cell) -> Option<bool> {
        if let Self::WhatIf(trial) = self { trial.values.get(&variable).copied() } else { None }
    }

    /// A cell's trial mark: the kind of its mine, or nothing inside for a safe cell.
    pub fn trial(&self, cell: Cell) -> Option<Option<u8>> {
        if let Self::WhatIf(trial) = self { trial.marks.get(&cell).copied() } else { None }
    }

    /// After the last color comes the eraser, if there is a stroke to erase. Then it is put away.
    pub fn take_next_pencil(&mut self, has_strokes: bool) {
        let next = self.pencil().map_or(0, |pencil| pencil as usize + 1);
        *self = match Pencil::ALL.get(next) {
            _ if matches!(self, Self::Eraser) => Self::PutAway,
            Some(&pencil) => Self::Pencil(pencil),
            None if has_strokes => Self::Eraser,
            None => Self::PutAway,
        };
    }

    pub fn toggle_what_if(&mut self) {
        *self = if self.is_supposing() { Self::PutAway } else { Self::WhatIf(Trial::default()) };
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
            (Self::Pencil(_) | Self::Eraser, _) if intent == Intent::Click(Click::Long(at)) => {
                Some(Intent::Move(Move::Flag(at)))
            }
            (Self::Eraser, _) if !is_mine => Some(Intent::Move(Move::Erase(Place::middle_of(at)))),
            (Self::WhatIf(trial), Some((cell, cover))) => {
                if cover.can_open() {
                    trial.step(cell, is_mine, &session.book().mine_kinds);
                }
                None
            }
            _ => Some(intent),
        }
    }
}
