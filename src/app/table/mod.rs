//! The table: the game in play or the replay being watched, its clock, and the next deal.
//! It needs no window, so `pennant play` uses it alone.

mod dealing;
mod deck;
mod guessing;
mod leaving;
mod news;
mod replay;
mod session;
#[cfg(test)]
mod testing;
mod tracker;

use std::time::Duration;

use deck::Deck;
use guessing::Hearing;
pub use news::{Arrival, Moved, News};
pub use replay::{Playback, Replay};
pub use session::{Message, Session};
use tracker::Tracker;

use super::Setup;
use crate::logic::game::{Click, Millis, Move, Place, PlainClicks, Status, Switch};
use crate::store::{SavedGame, Settings, Standing};

/// What the player asked for. A click is kept as such until the board is dealt, since what it
/// means depends on what the first click opens.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    Click(Click),
    Move(Move),
}

/// What can keep the player from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attention {
    pub is_focused: bool,
    /// A menu or dialog is open.
    pub is_overlaid: bool,
    /// The editor has the window.
    pub is_away: bool,
}

const ATTENTIVE: Attention = Attention { is_focused: true, is_overlaid: false, is_away: false };

pub struct Table {
    settings: Settings,
    session: Session,
    /// With the player's own game, which waits meanwhile.
    replay: Option<(Replay, Session)>,
    /// The games that were left since the player's last move, the latest last. Undo brings them back.
    left: Vec<Session>,
    /// The game that waits while the editor's level is tried.
    under_trial: Option<Session>,
    /// The board of new games.
    next: Setup,
    deck: Deck,
    /// The move that waits to be judged.
    hearing: Option<Hearing>,
    /// Games from a seed that the player chose are assisted.
    new_standing: Standing,
    is_flag_mode: bool,
    clicks: PlainClicks,
    tracker: Tracker,
    attention: Attention,
    shows_unfocused: bool,
    news: Vec<News>,
}

impl Table {
    pub fn new(next: Setup, settings: Settings, seed: u64, new_standing: Standing) -> Self {
        let mut table = Self {
            session: Session::new(next.clone(), &[], new_standing),
            settings,
            replay: None,
            left: Vec::new(),
            under_trial: None,
            next,
            deck: Deck::new(seed),
            hearing: None,
            new_standing,
            is_flag_mode: false,
            clicks: PlainClicks::default(),
            tracker: Tracker::default(),
            attention: ATTENTIVE,
            shows_unfocused: false,
            news: Vec::new(),
        };
        table.enter(Arrival::NewBoard);
        table.news.push(News::Began);
        table.session.is_paused = table.settings.wait_for_start;
        table
    }

    /// The game in view.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The player's own game, in view or not.
    pub fn own_session(&self) -> &Session {
        self.replay.as_ref().map_or(&self.session, |(_, own)| own)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref().map(|(replay, _)| replay)
    }

    pub fn next(&self) -> &Setup {
        &self.next
    }

    pub fn seed(&self) -> u64 {
        self.deck.seed()
    }

    /// Under `mode_buttons`, whether the left button flags.
    pub fn flag_mode(&self) -> Option<bool> {
        self.settings.mode_buttons.then_some(self.is_flag_mode)
    }

    /// While a board is being dealt: for how long, and how many percent are done.
    pub fn dealing(&self) -> Option<(Duration, u32)> {
        self.deck.waiting()
    }

    /// Whether a lost game gives away its mines.
    pub fn shows_mines(&self) -> bool {
        self.settings.show_mines_at_end || self.session.mines_were_asked_for
    }

    pub fn is_clock_running(&self) -> bool {
        let is_attended = self.attention == ATTENTIVE && !self.session.is_paused;
        self.replay.is_none() && self.session.is_playing() && is_attended
    }

    pub fn is_replay_running(&self) -> bool {
        self.replay().is_some_and(|replay| replay.is_running) && !self.attention.is_overlaid
    }

    /// Whenever the clock is stopped in mid-game, no one may study the board.
    pub fn is_board_hidden(&self) -> bool {
        let is_stopped =
            self.replay.is_none() && self.session.is_playing() && !self.is_clock_running();
        (is_stopped || self.session.is_paused) && !self.shows_unfocused && !self.attention.is_away
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    pub fn configure(&mut self, settings: Settings) {
        self.settings = settings;
        self.set_switches();
    }

    pub fn attend(&mut self, attention: Attention) {
        self.shows_unfocused &= !attention.is_focused;
        self.attention = attention;
    }

    /// Someone at work in another window wants to see the result, even though the clock is stopped.
    pub fn show_to_editor(&mut self) {
        if !self.attention.is_focused && self.session.is_playing() {
            self.shows_unfocused = true;
            self.count_as_assisted();
        }
    }

    pub fn count_as_assisted(&mut self) {
        self.session.demote(Standing::Assisted);
        self.session.was_helped = true;
    }

    pub fn say(&mut self, message: Message) {
        self.session.message = Some(message);
    }

    pub fn sweep(&mut self) {
        let before = self.news.len();
        self.intend(Intent::Move(Move::Sweep));
        let has_moved = self.news[before..].iter().any(|news| matches!(news, News::Moved(_)));
        if !has_moved && !self.is_judging() {
            self.say(Message::Key("nothing-to-sweep"));
        }
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.session.is_paused = is_paused;
    }

    pub fn announce_record(&mut self) {
        self.session.is_record = true;
    }

    pub fn give_away_mines(&mut self) {
        self.session.mines_were_asked_for = true;
    }

    pub fn toggle_hint(&mut self) {
        self.session.is_hint_armed ^= true;
    }

    pub fn switch_mode(&mut self) {
        self.is_flag_mode ^= true;
    }

    /// Calls off a deal and an armed hint, and clears the message.
    pub fn dismiss(&mut self) {
        self.deck.call_off();
        self.call_off_rehearsal();
        (self.session.is_hint_armed, self.session.message) = (false, None);
    }

    pub fn pass_time(&mut self, passed: Duration) {
        self.deck.pass_time(passed);
        match self.replay() {
            Some(replay) if self.is_replay_running() => self.seek(replay.position_after(passed)),
            _ if !self.is_clock_running() => {}
            _ => {
                let passed = Millis(passed.as_millis() as u64);
                let pointer = self.tracker.take_if_due(&self.session.game, passed);
                pointer.into_iter().chain([Move::Wait(passed)]).for_each(|next| self.make(next));
            }
        }
    }

    /// The pointer is over the board, at this place.
    pub fn point(&mut self, place: Place) {
        let is_playable = self.replay.is_none() && !self.is_board_hidden();
        if is_playable && !self.deck.holds(Intent::Move(Move::Point(place))) {
            self.tracker.follow(place);
        }
    }

    pub fn intend(&mut self, intent: Intent) {
        if let Some(pointer) = self.tracker.take(&self.session.game) {
            self.intend(Intent::Move(pointer));
        }
        if self.deck.holds(intent) {
            return;
        }
        if let Some(hearing) = &mut self.hearing {
            return hearing.later.push(intent);
        }
        let next = match intent {
            _ if self.replay.is_some() => None,
            Intent::Move(next) => Some(next),
            Intent::Click(click) => self.interpret(click),
        };
        let Some(next) = next else { return };
        match self.session.game.needs_deal(next) {
            Some(start) => {
                self.order_deal(start);
                self.deck.holds(Intent::Move(next));
            }
            None => {
                self.note_beginning(next);
                self.attempt(next);
            }
        }
    }

    fn interpret(&mut self, click: Click) -> Option<Move> {
        match click {
            Click::Primary(at) if self.session.is_open(at) => {
                let chords = self.settings.left_chord || self.settings.automark;
                Some(if chords { Move::Chord(at) } else { Move::Open(at) })
            }
            Click::Primary(at) if std::mem::take(&mut self.session.is_hint_armed) => {
                Some(Move::Hint(at))
            }
            Click::Primary(at) if self.flag_mode() == Some(true) => Some(Move::Flag(at)),
            Click::Secondary(_) if self.settings.mode_buttons => {
                self.switch_mode();
                None
            }
            _ => self.clicks.interpret(click, self.session.game.field()),
        }
    }

    fn make(&mut self, next: Move) {
        let Session { game, message, .. } = &mut self.session;
        let (was_over, opened, hit) =
            (game.status().is_over(), game.field().opened(), game.mines_hit());
        game.play(next);
        let (news, field) = (game.take_news(), game.field());
        let has_ended = !was_over && game.status().is_over();
        if !news.touched.is_empty() || has_ended {
            let is_forgiven = game.mines_hit() > hit && field.is_on(Switch::Forgiving);
            *message = is_forgiven.then_some(Message::Key("in-level-mine"));
            let moved = Moved::new(next, news.touched, field.opened() - opened, field);
            self.news.push(News::Moved(moved));
        }
        *message = news.said.map(Message::Text).or(message.take());
        let counts_for_the_player = self.settings.mines_missing && game.can_tell_mines_missing();
        if game.was_automarked() || counts_for_the_player || news.failure.is_some() {
            self.count_as_assisted();
        }
        self.news.extend(news.sounds.into_iter().map(News::Sound));
        self.news.extend(news.failure.map(News::Failed));
        self.news.extend((has_ended && self.replay.is_none()).then_some(News::Ended));
    }

    /// A game under way keeps the rule's old text.
    pub fn take_edited_rule(&mut self, setup: Setup) {
        self.next = setup;
        let own = self.replay.as_mut().map_or(&mut self.session, |(_, own)| own);
        // The same text may have come back, or have moved to another folder.
        let texts = |setup: &Setup| {
            Vec::from_iter(
                setup.rule.sources.iter().map(|source| source.text.trim_end().to_owned()),
            )
        };
        match own.game.status() {
            _ if own.occasion.is_some() => {}
            Status::Playing if texts(&own.setup) != texts(&self.next) => {
                own.demote(Standing::Assisted);
                self.say(Message::Key("rule-edited"));
                self.show_to_editor();
            }
            Status::Ready if self.replay.is_none() => self.start_new(None),
            _ => {}
        }
    }

    /// Readies the session that has just come into view.
    fn enter(&mut self, arrival: Arrival) {
        self.deck.call_off();
        (self.tracker, self.hearing) = (Tracker::default(), None);
        self.news.push(News::Entered(arrival));
        self.news.extend(self.session.game.take_news().failure.map(News::Failed));
        self.set_switches();
    }

    fn set_switches(&mut self) {
        if self.replay.is_none() {
            self.follow_guess_setting();
            self.settings.switches().into_iter().for_each(|switch| self.make(switch));
            if self.session.occasion.is_some() {
                self.make(Move::Set(Switch::Forgiving, true));
            }
        }
    }

    pub fn watch(&mut self, setup: Setup, record: &SavedGame) {
        self.play_back(Playback::Close);
        self.pause(self.session.is_playing());
        let watched = Session::new(setup, &[], Standing::Assisted);
        let own = std::mem::replace(&mut self.session, watched);
        self.replay = Some((Replay::of(&record.moves), own));
        self.enter(Arrival::Replay);
        self.seek(0.0);
    }

    pub fn play_back(&mut self, playback: Playback) {
        let Some((replay, own)) = &mut self.replay else { return };
        match playback {
            Playback::Faster | Playback::Slower => replay.step_speed(playback == Playback::Faster),
            Playback::Toggle => {
                replay.is_running ^= true;
                if replay.has_ended() {
                    self.play_back(Playback::Jump(0.0));
                }
            }
            Playback::Jump(position) => {
                self.seek(position.max(0.0));
                self.report_a_jump();
            }
            Playback::StopAt(stop) => {
                replay.is_running = false;
                self.seek_with(stop.time.0 as f64, stop.moves_made);
                self.report_a_jump();
            }
            Playback::Close => {
                std::mem::swap(&mut self.session, own);
                self.replay = None;
                self.enter(Arrival::BackFromReplay);
            }
        }
    }

    fn report_a_jump(&mut self) {
        self.news.retain(|news| !matches!(news, News::Moved(_) | News::Sound(_)));
        self.news.push(News::Jumped);
    }

    fn seek(&mut self, position: f64) {
        self.seek_with(position, usize::MAX);
    }

    /// Makes the moves up to `position`, but no more than the first `most`. Going back plays the
    /// game again from its start.
    fn seek_with(&mut self, position: f64, most: usize) {
        let Some((replay, _)) = &mut self.replay else { return };
        if replay.is_past(position, most) {
            self.session = Session::new(self.session.setup.clone(), &[], Standing::Assisted);
        }
        let (due, until) = (replay.go_to(position, most), Millis(replay.position as u64));
        let board = &self.session.setup.book.board;
        let latest =
            due.iter().filter_map(|(_, next)| next.point()).rfind(|&at| board.cell(at).is_some());
        for (time, next) in due {
            self.wait_until(time);
            self.make(next);
        }
        self.wait_until(until);
        self.news.extend(latest.map(News::Pointed));
    }

    fn wait_until(&mut self, time: Millis) {
        self.make(Move::Wait(Millis(time.0.saturating_sub(self.session.clock().0))));
    }
}
