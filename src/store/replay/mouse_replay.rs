//! A game as the ranked clones keep it: a layout, and what the mouse did.

use std::sync::Arc;

use chrono::NaiveDate;

use crate::base::button::Button::{self, Left, Middle, Right};
use crate::base::problem::{Problem, Result, one_line};
use crate::logic::dealer::{self, Deal};
use crate::logic::game::{Click, Game, Millis, Mouse, Move, Place, PlainClicks, Status, Switch};
use crate::logic::grid::Size;
use crate::logic::rules::Layout;
use crate::plugins::library::Library;
use crate::plugins::script::{Rule, RuleId};
use crate::store::SavedGame;

/// So many events are hours of play. The limit bounds the memory that a replay can take.
pub const MOST_EVENTS: usize = 2_000_000;
/// A program may read its clock apart from its mouse, so a stated time can be this far off.
const CLOCK_DRIFT: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct MouseReplay {
    pub origin: Provenance,
    pub size: Size,
    pub mines: Layout,
    /// The pixels along a cell's side. It is never 0.
    pub cell_size: u8,
    /// This is `None` if the file does not say for sure.
    pub has_unsure_marks: Option<bool>,
    pub events: Vec<MouseEvent>,
    pub ending: StatedEnding,
    /// The game's time, where the file states it.
    pub time: Option<Millis>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Provenance {
    pub program: String,
    pub mode: GameMode,
    /// Empty, if the file names nobody.
    pub player: String,
    pub date: Option<NaiveDate>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameMode {
    Standard,
    NoGuess,
    /// Mines moved away from a guess.
    KindGuesses,
    /// The player had help, or knew the board.
    Assisted,
}

impl Provenance {
    pub fn credit(&mut self, player: &str, date: Option<NaiveDate>) {
        (self.player, self.date) = (one_line(player, 60), date);
    }
}

/// What a file says of how its game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatedEnding {
    Won,
    Lost,
    /// The format keeps only games that were won or lost.
    Over,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MouseEvent {
    /// The time in milliseconds, from any origin.
    pub time: i64,
    pub action: MouseAction,
    /// The place in pixels from the board's top left.
    pub at: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    Move,
    Press(Button),
    Release(Button),
    /// The left button goes down with Shift, which chords.
    ShiftPress,
    /// A flag that was set before the recording began.
    EarlyFlag,
    SwitchUnsureMarks,
}

/// RAWVF's word for each action that has a place.
pub const RAWVF_WORDS: [(&str, MouseAction); 8] = [
    ("mv", MouseAction::Move),
    ("lc", MouseAction::Press(Left)),
    ("lr", MouseAction::Release(Left)),
    ("rc", MouseAction::Press(Right)),
    ("rr", MouseAction::Release(Right)),
    ("mc", MouseAction::Press(Middle)),
    ("mr", MouseAction::Release(Middle)),
    ("sc", MouseAction::ShiftPress),
];

/// The shipped Classic rule, and a game under it on this layout.
pub fn classic_game(size: Size, mines: &Layout) -> Result<(Rule, Game)> {
    let rule = Rule::load(&Library::embedded().rule(&RuleId::from("classic"))?)?;
    let book = Arc::new(rule.compile(size, mines.mines().count() as u32)?);
    let deal = Deal::of_layout(&book, mines.clone(), 0);
    let mut game = Game::new(book, None);
    game.set_deal(Arc::new(deal));
    Ok((rule, game))
}

impl MouseReplay {
    /// Begins a replay of which nothing more is stated, with cells of the usual size.
    pub fn new(program: &str, mode: GameMode, size: Size, mines: Layout) -> Self {
        Self {
            origin: Provenance {
                program: one_line(program, 60),
                mode,
                player: String::new(),
                date: None,
            },
            size,
            mines,
            cell_size: 16,
            has_unsure_marks: None,
            events: Vec::new(),
            ending: StatedEnding::Unknown,
            time: None,
        }
    }

    pub fn add(&mut self, time: i64, action: MouseAction, at: (i32, i32)) -> Result<()> {
        if self.events.len() == MOST_EVENTS {
            return Err(problem!("replay-too-long", most = MOST_EVENTS));
        }
        self.events.push(MouseEvent { time, action, at });
        Ok(())
    }

    /// Plays the events under the Classic rule, and makes sure that they end as the file says.
    pub fn played(&self) -> Result<SavedGame> {
        let (rule, blank) = classic_game(self.size, &self.mines)?;
        let mut game = self.play_in(blank, self.has_unsure_marks == Some(true));
        if self.has_unsure_marks.is_none() && !self.agrees_with(game.status()) {
            let with_marks = self.play_in(classic_game(self.size, &self.mines)?.1, true);
            if self.agrees_with(with_marks.status()) {
                game = with_marks;
            }
        }
        self.check_ending(game.status())?;
        let moves = self.with_stated_time(&game);
        let field = game.field();
        let code = field.deal().map(|deal| dealer::code(&rule.id, field.book(), deal));
        let (code, sources) = (code.unwrap_or_default(), rule.sources);
        Ok(SavedGame { code, sources, moves, ..SavedGame::default() })
    }

    fn play_in(&self, mut game: Game, has_unsure_marks: bool) -> Game {
        game.play(Move::Set(Switch::UnsureMarks, has_unsure_marks));
        let (mouse, clicks) = (Mouse::default(), PlainClicks::default());
        let mut player = MousePlayer { game, mouse, clicks, place: None, has_used_left: false };
        let mut now = self.events.first().map_or(0, |first| first.time);
        for event in &self.events {
            player.game.play(Move::Wait(Millis((event.time - now).max(0) as u64)));
            now = now.max(event.time);
            player.follow(event.action, self.place(event.at));
        }
        player.game
    }

    /// Where a file names no ending, only a win shows that its clicks were read rightly.
    fn agrees_with(&self, status: Status) -> bool {
        self.check_ending(status).is_ok()
            && (self.ending != StatedEnding::Unknown || status == Status::Won)
    }

    /// Gives `None` off the board.
    fn place(&self, (x, y): (i32, i32)) -> Option<Place> {
        let in_cells = |pixels| f64::from(pixels) / f64::from(self.cell_size);
        Some(Place::new(in_cells(x), in_cells(y)))
            .filter(|place| self.size.cell(place.cell()).is_some())
    }

    fn check_ending(&self, status: Status) -> Result<()> {
        let cause = match (self.ending, status) {
            (_, Status::Ready) => phrase!("no-opening-click"),
            (StatedEnding::Won, Status::Lost) => phrase!("won-but-lost"),
            (StatedEnding::Lost, Status::Won) => phrase!("lost-but-won"),
            (StatedEnding::Won | StatedEnding::Lost | StatedEnding::Over, Status::Playing) => {
                phrase!("clicks-stop")
            }
            _ => return Ok(()),
        };
        Err(Problem::new(cause).remedy(phrase!("replay-damaged")))
    }

    /// Lets the last wait take up the drift.
    fn with_stated_time(&self, game: &Game) -> Vec<Move> {
        let (mut moves, clock) = (game.record().to_vec(), game.field().clock().0);
        let stated = self.time.filter(|time| time.0.abs_diff(clock) <= CLOCK_DRIFT);
        let mut to_add = stated.map_or(0, |time| time.0 as i64 - clock as i64);
        for made in moves.iter_mut().rev() {
            if let Move::Wait(Millis(wait)) = made {
                let changed = wait.saturating_add_signed(to_add);
                to_add -= changed as i64 - *wait as i64;
                *wait = changed;
            }
        }
        moves.retain(|&made| made != Move::Wait(Millis(0)));
        moves
    }
}

/// Works the mouse of a game in which a left click never chords.
struct MousePlayer {
    game: Game,
    mouse: Mouse,
    clicks: PlainClicks,
    place: Option<Place>,
    has_used_left: bool,
}

impl MousePlayer {
    fn follow(&mut self, action: MouseAction, place: Option<Place>) {
        use MouseAction::{Press, Release, ShiftPress};
        if let Some(place) = place.filter(|_| place != self.place) {
            self.place = Some(place);
            self.game.play(Move::Point(place));
        }
        let at = place.map(Place::cell);
        let click = match action {
            MouseAction::Move => None,
            Press(button) => self.mouse.press(button, at, false),
            ShiftPress => self.mouse.press(Left, at, true),
            Release(button) => {
                // Some programs begin to record as the first click is let go.
                if button == Left && !self.has_used_left {
                    self.mouse.press(button, at, false);
                }
                self.mouse.release(button, at)
            }
            MouseAction::EarlyFlag => Some(Click::Secondary(at)),
            MouseAction::SwitchUnsureMarks => {
                let is_on = self.game.field().is_on(Switch::UnsureMarks);
                return self.game.play(Move::Set(Switch::UnsureMarks, !is_on));
            }
        };
        self.has_used_left |= matches!(action, Press(Left) | Release(Left) | ShiftPress);
        if let Some(next) = click.and_then(|click| self.clicks.interpret(click, self.game.field()))
        {
            self.game.play(next);
        }
    }
}
