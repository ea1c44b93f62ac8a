//! Writing a Classic game in the formats of the ranked clones.
//!
//! The game is turned into the mouse events that give the same board in any clone. Most moves are
//! one click. What a hint, a sweep or automarking did is spelled out as the clicks that do it, and a
//! game that is played along with plain rules shows which are needed.

mod evf;
mod rawvf;

use super::OpenedReplay;
use super::import::MOST_EVENTS;
use super::mouse_replay::{
    GameMode, MouseAction, MouseEvent, MouseReplay, Provenance, StatedEnding, classic_game,
};
use crate::base::button::Button;
use crate::base::problem::{Problem, Result};
use crate::logic::dealer::Guesses;
use crate::logic::game::{Cover, Field, Game, Move, Performance, Place, Status, Switch};
use crate::logic::grid::Cell;
use crate::store::Standing;

const CELL_SIZE: u8 = 16;
const PROGRAM: &str = concat!("Pennant ", env!("CARGO_PKG_VERSION"));

/// A game that is ready to be written.
pub struct Export {
    mouse_replay: MouseReplay,
    bbbv: usize,
    no_flags: bool,
    /// The program whose replay this is a copy of.
    converted_from: Option<String>,
}

impl Export {
    /// `game` is the replay's game before its first move.
    pub fn new(replay: &OpenedReplay, mut game: Game) -> Result<Self> {
        let (saved, field) = (&replay.saved_game, game.field());
        let is_classic = matches!(&saved.sources[..], [only] if only.id == "classic");
        let deal = field.deal().filter(|deal| {
            is_classic
                && field.book().board.is_whole()
                && !deal.is_puzzle()
                && deal.clueless.is_empty()
        });
        let deal = deal.ok_or_else(|| problem!("export-not-classic"))?;
        let (size, mines) = (field.book().size(), deal.mines.clone());
        let mode = match (&replay.origin, saved.standing) {
            (Some(origin), _) => origin.mode,
            (None, Standing::Ranked) if saved.guesses != Guesses::Luck => GameMode::KindGuesses,
            (None, Standing::Ranked) if deal.no_guess => GameMode::NoGuess,
            (None, Standing::Ranked) => GameMode::Standard,
            (None, _) => GameMode::Assisted,
        };

        let mut writer = ClickWriter { plain: classic_game(size, &mines)?.1, events: Vec::new() };
        for &next in &saved.moves {
            game.play(next);
            let touched = game.take_news().touched;
            writer.imitate(next, game.field(), &touched);
        }
        let outcome = |game: &Game| (game.status(), game.field().clock());
        if outcome(&writer.plain) != outcome(&game) || game.status() == Status::Ready {
            return Err(problem!("export-ends-otherwise"));
        }
        let Performance { bbbv, no_flags, .. } = writer.plain.performance();
        let mouse_replay = MouseReplay {
            origin: Provenance::new(PROGRAM, mode),
            size,
            mines,
            cell_size: CELL_SIZE,
            has_unsure_marks: Some(false),
            events: writer.finish(),
            ending: match game.status() {
                Status::Won => StatedEnding::Won,
                Status::Lost => StatedEnding::Lost,
                _ => StatedEnding::Unknown,
            },
            time: Some(game.field().clock()),
        };
        if mouse_replay.events.len() > MOST_EVENTS {
            return Err(too_long());
        }
        let converted_from = replay.origin.as_ref().map(|origin| origin.program.clone());
        Ok(Self { mouse_replay, bbbv, no_flags, converted_from })
    }
}

fn too_long() -> Problem {
    problem!("export-too-long")
}

struct ClickWriter {
    plain: Game,
    events: Vec<MouseEvent>,
}

impl ClickWriter {
    /// Brings the plain game to where `field` is after a move that changed the `touched` cells.
    fn imitate(&mut self, made: Move, field: &Field, touched: &[Cell]) {
        // Some readers lose their place after a click that does nothing before the first one.
        let has_begun = self.plain.status() == Status::Playing;
        match made {
            Move::Wait(_) | Move::Point(_) => self.make(made),
            Move::Open(_) if has_begun || !touched.is_empty() => self.make(made),
            Move::Chord(_) if has_begun && !field.is_on(Switch::Automark) => self.make(made),
            Move::Flag(_) | Move::Miss(_) if has_begun && touched.is_empty() => self.make(made),
            _ => {}
        }
        for &cell in touched {
            let (at, wanted) = (field.book().size().point(cell), field.cover(cell));
            if self.plain.field().cover(cell).is_flagged() != wanted.is_flagged() {
                self.make(Move::Flag(at));
            }
            if self.plain.field().cover(cell).can_open()
                && matches!(wanted, Cover::Open | Cover::Exploded)
            {
                self.make(Move::Open(at));
            }
        }
    }

    fn make(&mut self, next: Move) {
        use Button::{Left, Right};
        use MouseAction::{Press, Release};
        if self.plain.status().is_over() {
            return;
        }
        self.plain.play(next);
        let actions: &[MouseAction] = match next {
            Move::Point(_) => &[MouseAction::Move],
            Move::Open(_) | Move::Miss(Left) => &[Press(Left), Release(Left)],
            Move::Flag(_) | Move::Miss(Right) => &[Press(Right), Release(Right)],
            Move::Chord(_) => &[Press(Left), Press(Right), Release(Right), Release(Left)],
            _ => return,
        };
        let (time, at) = (self.plain.field().clock().0 as i64, self.pixel_of(next));
        self.events.extend(actions.iter().map(|&action| MouseEvent { time, action, at }));
    }

    /// A click is made where the pointer is, if that is in its cell.
    fn pixel_of(&self, next: Move) -> (i32, i32) {
        let side = i32::from(CELL_SIZE);
        let pixel = |place: Place| {
            let (x, y) = place.in_cells();
            ((x * f64::from(side)) as i32, (y * f64::from(side)) as i32)
        };
        let size = self.plain.field().book().size();
        match (next, next.point(), self.events.last()) {
            (Move::Point(place), ..) if size.cell(place.cell()).is_some() => pixel(place),
            (_, Some(at), Some(last)) if (last.at.0 / side, last.at.1 / side) == (at.x, at.y) => {
                last.at
            }
            (_, Some(at), _) if size.cell(at).is_some() => pixel(Place::middle_of(at)),
            _ => (size.width() as i32 * side, size.height() as i32 * side),
        }
    }

    /// An unfinished game may end with a wait, which needs an event to show.
    fn finish(mut self) -> Vec<MouseEvent> {
        let time = self.plain.field().clock().0 as i64;
        if let Some(&last) = self.events.last().filter(|last| last.time < time) {
            self.events.push(MouseEvent { time, action: MouseAction::Move, ..last });
        }
        self.events
    }
}
