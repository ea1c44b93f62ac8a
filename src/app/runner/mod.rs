//! Runs the game in play: its moves, its clock, and the next deal. It needs no window, so
//! `pennant play` uses it alone.

mod deal_queue;
mod dealing;
mod guessing;
mod leaving;
mod news;
mod rehearsal;
mod scripted;
mod session;
#[cfg(test)]
mod testing;
mod tracker;

use std::time::Duration;

use deal_queue::DealQueue;
use guessing::PendingGuess;
pub use news::{Arrival, Moved, News};
pub use session::Session;
use tracker::Tracker;

use super::message::Message;
use super::services::Jobs;
use super::setup::Setup;
use crate::logic::game::{Click, Millis, Move, Place, PlainClicks, Status, Switch};
use crate::plugins::script::SavedTables;
use crate::store::{Settings, Standing};

/// What the player asked for. A click is kept as such until the board is dealt, since what it
/// means depends on what the first click opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Click(Click),
    Move(Move),
}

/// What the settings and the player have made a click mean.
#[derive(Default)]
struct Clicks {
    plain: PlainClicks,
    is_flag_mode: bool,
    has_touch: bool,
    is_hint_armed: bool,
}

pub struct GameRunner {
    jobs: Jobs,
    /// The player's own, and the same under the rule in play.
    chosen: Settings,
    settings: Settings,
    /// What scripts have kept from earlier games.
    saved: SavedTables,
    session: Session,
    /// The games that were left since the player's last move, the latest last. Undo brings them back.
    left: Vec<Session>,
    /// Those that were left for good, until someone has counted them.
    abandoned: Vec<Session>,
    /// The game that waits while the editor's level is tried.
    under_trial: Option<Session>,
    /// The board of new games.
    next: Setup,
    /// Games from a seed that the player chose are assisted.
    new_standing: Standing,
    deals: DealQueue,
    guess: PendingGuess,
    /// A mine in a puzzle counts as a mistake, and the game goes on.
    forgives_in_puzzles: bool,
    clicks: Clicks,
    tracker: Tracker,
    news: Vec<News>,
}

impl GameRunner {
    pub fn new(
        jobs: Jobs,
        next: Setup,
        settings: Settings,
        seed: u64,
        new_standing: Standing,
    ) -> Self {
        let (mut deals, mut first) = (DealQueue::new(jobs.clone(), seed), next.clone());
        if first.rule.role.acts_early {
            first.outset.seed = deals.draw_seed();
        }
        let mut runner = Self {
            deals,
            jobs,
            chosen: settings.clone(),
            settings,
            saved: SavedTables::new(),
            session: Session::new(first, &[], new_standing),
            left: Vec::new(),
            abandoned: Vec::new(),
            under_trial: None,
            next,
            new_standing,
            guess: PendingGuess::default(),
            forgives_in_puzzles: false,
            clicks: Clicks::default(),
            tracker: Tracker::default(),
            news: Vec::new(),
        };
        runner.enter(Arrival::NewBoard);
        runner.news.push(News::Began);
        runner.session.pause(runner.settings.wait_for_start);
        runner
    }

    pub fn jobs(&self) -> &Jobs {
        &self.jobs
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn next(&self) -> &Setup {
        &self.next
    }

    pub fn seed(&self) -> u64 {
        self.deals.seed()
    }

    /// Under `mode_buttons`, whether the left button flags.
    pub fn flag_mode(&self) -> Option<bool> {
        (self.settings.mode_buttons || self.clicks.has_touch).then_some(self.clicks.is_flag_mode)
    }

    /// A finger has no second button, so it gets the modes under any settings.
    pub fn offer_modes(&mut self, has_touch: bool) {
        self.clicks.has_touch = has_touch;
    }

    pub fn switch_mode(&mut self) {
        self.clicks.is_flag_mode ^= true;
    }

    pub fn is_hint_armed(&self) -> bool {
        self.clicks.is_hint_armed
    }

    pub fn toggle_hint(&mut self) {
        self.clicks.is_hint_armed ^= true;
    }

    /// While a board is being dealt: for how long, and how many percent are done.
    pub fn dealing(&self) -> Option<(Duration, u32)> {
        self.deals.waiting()
    }

    /// Whether it waits for a deal or a verdict. Until that has come, it can take no move.
    pub fn is_waiting(&self) -> bool {
        self.dealing().is_some() || self.guess.finding.is_awaited()
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn take_abandoned(&mut self) -> Vec<Session> {
        std::mem::take(&mut self.abandoned)
    }

    pub fn forgive_in_puzzles(&mut self) {
        self.forgives_in_puzzles = true;
        self.set_switches();
    }

    pub fn configure(&mut self, settings: Settings) {
        self.settings = settings.under(&self.session.setup.rule);
        self.chosen = settings;
        self.set_switches();
    }

    /// Takes the answer that it waits for, and tells whether there was one.
    pub fn advance(&mut self) -> bool {
        if let Some(delivery) = self.deals.deliver() {
            self.take_deal(delivery);
        } else if let Some(finding) = self.guess.finding.take() {
            self.take_finding(finding);
        } else {
            return false;
        }
        true
    }

    /// Calls off a deal, a rehearsal and an armed hint, and clears the message.
    pub fn dismiss(&mut self) {
        self.deals.call_off();
        self.call_off_rehearsal();
        (self.clicks.is_hint_armed, self.session.message) = (false, None);
        if !self.is_waiting() {
            self.news.push(News::Interrupted);
        }
    }

    /// Also gives up a guess that is being judged.
    pub fn interrupt(&mut self) {
        self.guess = PendingGuess::default();
        self.dismiss();
    }

    pub fn pass_time(&mut self, passed: Duration, is_clock_running: bool) {
        self.deals.pass_time(passed);
        if is_clock_running {
            let passed = Millis(passed.as_millis() as u64);
            if let Some(pointer) = self.tracker.take_if_due(&self.session.game, passed) {
                self.make(pointer);
            }
            self.make(Move::Wait(passed));
        }
    }

    /// The pointer is over the board, at this place.
    pub fn point(&mut self, place: Place) {
        self.tracker.follow(place);
    }

    /// It must not be waiting.
    pub fn intend(&mut self, intent: Intent) {
        if !matches!(intent, Intent::Move(Move::Set(..) | Move::Wait(_))) {
            self.drop_stall();
            if self.announce_board() && self.is_waiting() {
                return;
            }
        }
        if let Some(pointer) = self.tracker.take(&self.session.game) {
            self.make(pointer);
        }
        let next = match intent {
            Intent::Move(next) => Some(next),
            Intent::Click(click) => self.interpret(click),
        };
        let Some(next) = next else { return };
        match self.session.game.needs_deal(next) {
            Some(start) => self.order_deal(Some((next, start))),
            None => self.begin_move(next),
        }
    }

    fn begin_move(&mut self, next: Move) {
        self.note_beginning(next);
        self.attempt(next);
    }

    fn interpret(&mut self, click: Click) -> Option<Move> {
        match click {
            Click::Primary(at) if self.session.is_open(at) => {
                let chords = self.chords_by_left_click() && !self.session.game.hears_clicks();
                Some(if chords { Move::Chord(at) } else { Move::Open(at) })
            }
            Click::Primary(at) if std::mem::take(&mut self.clicks.is_hint_armed) => {
                Some(Move::Hint(at))
            }
            Click::Primary(at) if self.flag_mode() == Some(true) => Some(Move::Flag(at)),
            Click::Long(at) if self.flag_mode() == Some(true) => Some(Move::Open(at)),
            Click::Secondary(_) if self.settings.mode_buttons => {
                self.switch_mode();
                None
            }
            _ => self.clicks.plain.interpret(click, self.session.game.field()),
        }
    }

    fn chords_by_left_click(&self) -> bool {
        self.settings.left_chord || self.settings.automark
    }

    /// Tells whether the board has changed.
    fn make(&mut self, next: Move) -> bool {
        if self.session.game.stall().is_some() {
            return false;
        }
        let was_over = self.session.is_over();
        let has_changed = self.session.play(next, &mut self.news);
        self.order_for_stall();
        self.note_saved();
        let game = &self.session.game;
        if game.was_automarked() || self.settings.mines_missing && game.can_tell_mines_missing() {
            self.session.count_as_assisted();
        }
        if self.session.game.mines_hit() > 0 && self.session.game.field().is_on(Switch::Forgiving) {
            self.session.demote(Standing::Assisted);
        }
        if !was_over && self.session.is_over() {
            self.news.push(News::Ended);
        }
        has_changed
    }

    /// A game under way keeps the rule's old text. Tells whether there is such a game.
    pub fn take_edited_rule(&mut self, setup: Setup) -> bool {
        self.next = setup;
        // The same text may have come back, or have moved to another folder.
        let texts = |setup: &Setup| -> Vec<String> {
            setup.rule.sources.iter().map(|source| source.text.trim_end().to_owned()).collect()
        };
        match self.session.game.status() {
            _ if self.session.level.is_some() => {}
            Status::Playing if self.session.is_untouched() => self.start_new(),
            Status::Playing if texts(&self.session.setup) != texts(&self.next) => {
                self.session.demote(Standing::Assisted);
                self.session.say(Message::Key("rule-edited"));
                return true;
            }
            Status::Ready => self.start_new(),
            _ => {}
        }
        false
    }

    /// Readies the session that has just come into view.
    fn enter(&mut self, arrival: Arrival) {
        self.deals.call_off();
        self.settings = self.chosen.under(&self.session.setup.rule);
        (self.tracker, self.guess) = (Tracker::default(), PendingGuess::default());
        self.clicks.is_hint_armed = false;
        self.news.extend([News::Interrupted, News::Entered(arrival)]);
        self.news.extend(self.session.game.take_news().failure.map(News::Failed));
        self.set_switches();
    }

    fn set_switches(&mut self) {
        self.follow_guess_setting();
        let forgives =
            self.session.level.is_some() || self.forgives_in_puzzles && self.session.is_puzzle();
        let forgiving = forgives.then_some(Move::Set(Switch::Forgiving, true));
        let chords = self.chords_by_left_click() && self.session.game.hears_clicks();
        let switches = [Move::Set(Switch::LeftChord, chords)].into_iter().chain(forgiving);
        for switch in self.settings.switches().into_iter().chain(switches) {
            self.make(switch);
        }
    }
}
