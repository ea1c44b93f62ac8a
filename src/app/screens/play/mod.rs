//! The screen on which a game is played. It lies beneath all others, and is never closed.

mod actions;
mod autosave;
mod bunting;
mod campaigns;
mod describing;
mod dialogs;
mod drawing;
mod dropped;
mod ending;
mod help_line;
mod input;
mod level;
mod level_map;
mod links;
mod new_game;
mod news;
mod orders;
mod puzzle;
mod quick_settings;
mod remix;
mod script_input;
mod slow_deal;
mod story;
#[cfg(test)]
mod testing;
mod tools;

use std::sync::Arc;
use std::time::Duration;

use autosave::Autosave;
pub use campaigns::Campaigns;
use describing::LastMove;
use ending::Ending;
use remix::Remix;

use super::board::{Aids, BoardScreen, Pane};
use super::game::{Companion, GameActions, GameScreen};
use crate::app::autoplay::PacedPlayer;
use crate::app::board_view::{Contents, MarkedText, Regions, Strips};
use crate::app::coach::outcome_text;
use crate::app::context::{
    Action, Attention, Command, Context, Help, Hotspot, Offer, Screen, Signal, Trigger,
    from_the_right, row_width,
};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::runner::{GameRunner, Session};
use crate::app::services::Save;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::engine::description::{Node, Part};
use crate::engine::input::{Input, Key};
use crate::engine::jobs::Pending;
use crate::engine::program::FRAME;
use crate::engine::widgets::Painter;
use crate::plugins::campaign::Campaign;
use crate::plugins::language::Words;
use crate::plugins::script::Rule;
use crate::store::{Change, Link, Solved, Standing};

/// A press this soon after the focus returns is the one that brought it, and was aimed at a hidden board.
const FOCUSING_PRESS: Duration = Duration::from_millis(60);

pub struct Play {
    runner: GameRunner,
    pane: Pane,
    campaigns: Campaigns,
    round: Round,
    presence: Presence,
    reloads: Reloads,
    /// While the page has its editor open.
    remix: Option<Remix>,
    /// The address of the page is a link to the game in view.
    is_at_link: bool,
}

/// All that is forgotten when another game comes into view.
#[derive(Default)]
struct Round {
    companion: Companion,
    aids: Aids,
    stroke: tools::StrokeInHand,
    rating: puzzle::Rating,
    /// While Pennant plays by itself.
    autoplay: Option<PacedPlayer>,
    autosave: Autosave,
    /// The first board is greeted only once the theme has loaded.
    owes_greeting: bool,
    /// It has taken the first place in its table.
    is_record: bool,
    /// It was the only level of its campaign that was not solved.
    has_completed_campaign: bool,
    /// The card of a win, and when it shows. Until then the theme celebrates.
    ending: Option<(Ending, Duration)>,
    /// The choice on a script's card that Enter would take.
    choice: usize,
    last_move: LastMove,
}

struct Presence {
    attention: Attention,
    /// Someone at work in another window wants to see the board, even though the clock is stopped.
    shows_unfocused: bool,
    ignores_presses_until: Duration,
}

/// Looks at files that may have changed. Each is for the board of its time, so an order calls it off.
#[derive(Default)]
struct Reloads {
    /// Nothing, if the rule's text is as it was.
    rule: Pending<Option<Setup>>,
    level: Pending<(Setup, LevelContext)>,
}

impl Play {
    pub fn new(mut runner: GameRunner, campaigns: Campaigns, cx: &mut Context) -> Self {
        runner.forgive_in_puzzles();
        let presence = Presence {
            attention: Attention::FULL,
            shows_unfocused: false,
            ignores_presses_until: Duration::ZERO,
        };
        let mut play = Self {
            runner,
            pane: Pane::default(),
            campaigns,
            round: Round::default(),
            presence,
            reloads: Reloads::default(),
            remix: None,
            is_at_link: false,
        };
        if play.campaigns.is_offering() {
            // The file tells the next start that it is not the first.
            cx.saver.save(Save::Solved(Solved::default()));
        }
        if cx.settings().rule != play.next().rule.id {
            play.reload_rule(cx);
        }
        play.drain_game_events(cx);
        play
    }

    /// The board of new games.
    pub fn next(&self) -> &Setup {
        self.runner.next()
    }

    pub fn solved(&self) -> &Solved {
        self.campaigns.solved()
    }

    /// Gives up what the game waits for, and pauses it.
    pub fn stand_aside(&mut self) {
        self.runner.interrupt();
        let session = self.runner.session_mut();
        if session.is_playing() {
            session.pause(true);
        }
    }

    /// Shows the game that the trial lay over, if one is in view.
    pub fn end_trial(&mut self) {
        self.runner.end_trial();
    }

    /// The board in play, for one who will see its mines.
    pub fn give_away_board(&mut self) -> (Setup, Option<LevelContext>) {
        let session = self.runner.session_mut();
        if !session.is_over() {
            session.count_as_assisted();
        }
        (session.setup.clone(), session.level.clone())
    }

    fn is_clock_running(&self) -> bool {
        let session = self.session();
        let is_under_way = session.is_playing() && !session.is_paused();
        self.presence.attention == Attention::FULL && is_under_way && session.has_clock()
    }

    fn attend(&mut self, attention: Attention, cx: &mut Context) {
        let before = self.presence.attention;
        if attention.is_focused && !before.is_focused && self.is_hidden() {
            self.presence.ignores_presses_until = cx.now + FOCUSING_PRESS;
        } else if before.is_focused && !attention.is_focused {
            self.round.autosave.save(self.runner.session(), cx);
        }
        if attention != Attention::FULL {
            self.pane.let_go();
            self.round.stroke = Default::default();
        }
        if attention.is_covered {
            let Round { autosave, is_record, .. } = std::mem::take(&mut self.round);
            self.round = Round { autosave, is_record, ..Round::default() };
        }
        self.presence.shows_unfocused &= !attention.is_focused;
        self.presence.attention = attention;
    }

    /// Shows what a change to a plugin has done, to one who made it in another window.
    fn show_to_modder(&mut self) {
        let Attention { is_focused, is_covered, .. } = self.presence.attention;
        let is_timed = self.session().is_playing() && self.session().has_clock();
        if !is_focused && !is_covered && is_timed {
            self.presence.shows_unfocused = true;
            self.runner.session_mut().count_as_assisted();
        }
    }

    fn pass_time(&mut self, passed: Duration, cx: &mut Context) {
        let from = self.session().clock();
        self.runner.pass_time(passed, self.is_clock_running());
        let to = self.session().clock();
        if to > from && !cx.settings().hide_clock {
            self.tick(from, cx);
            for alarm in cx.results.alarms(&self.table(cx), from, to) {
                cx.sound(alarm);
            }
        }
        if let Some(click) = self.pane.pointer.long_press(cx.now) {
            self.click(click, cx);
        }
        if cx.window.has_settled(cx.now)
            && self.session().setup.deal.is_none()
            && !self.presence.attention.is_covered
        {
            self.order_filling_board(cx);
        }
    }
}

impl Screen for Play {
    fn actions() -> &'static [&'static [Action<Self>]] {
        &[actions::ACTIONS, level::ACTIONS, links::ACTIONS, Self::GAME_ACTIONS, Self::BOARD_ACTIONS]
    }

    fn draw(&mut self, painter: &mut Painter, cx: &Context) -> Result<()> {
        let tiles_are_moving = self.draw_game(painter, cx)?;
        self.pane.motion.after_frame(cx.now, tiles_are_moving);
        Ok(())
    }

    fn help_line(&self, cx: &Context) -> Help {
        let spot = self.spot(cx);
        Help { text: self.help_text(spot, cx), is_idle: self.is_idle(spot, cx) }
    }

    fn takes_strokes(&self) -> bool {
        self.round.aids.draws()
    }

    fn marked_help(&self) -> Option<&MarkedText> {
        self.told()
    }

    fn say(&mut self, message: Message) {
        self.runner.session_mut().say(message);
    }

    fn describe(&self, regions: &Regions, cx: &Context) -> Vec<Node> {
        self.describe_all(regions, cx)
    }

    fn news(&self, cx: &Context) -> String {
        self.news_aloud(cx)
    }

    fn last_move(&self, cx: &Context) -> Option<(u32, String)> {
        Some(self.last_move_aloud(cx))
    }

    fn reach(&mut self, part: Part, cx: &mut Context) {
        self.reach_cell(part, cx);
    }

    fn answer_to_free_key(&self) -> Option<&'static str> {
        (!self.is_hidden()).then_some("no-such-key")
    }

    fn command_for(&self, key: Key, cx: &Context) -> Option<Command> {
        self.script_command(key, cx)
    }

    fn claims_escape(&self, cx: &Context) -> bool {
        let is_pending = self.runner.is_waiting() || self.runner.is_hint_armed();
        is_pending
            || self.coach().is_teaching()
            || self.round.aids.is_in_use()
            || !cx.notices.is_empty()
    }

    fn contents<'a>(&'a self, cx: &'a Context) -> Option<Contents<'a>> {
        Some(self.board_contents(cx))
    }

    fn hotspots(&self, regions: &Regions, cx: &Context) -> Vec<Hotspot> {
        let mut hotspots = self.script_hotspots(regions, cx);
        hotspots.extend(self.slow_deal().map(|deal| deal.button(regions, cx)));
        hotspots.extend(self.buttons(regions, cx));
        hotspots.extend(from_the_right(self.rule_buttons(cx), regions.beside_sentence));
        hotspots.extend(self.tools(regions, cx));
        hotspots.extend(self.told_hotspots(regions));
        let panel = self.panel(cx);
        let help =
            if cx.settings().hide_clock { "spot-clock-hidden" } else { "spot-clock-to-hide" };
        let clock = Hotspot::new(panel.areas(regions).clock, help);
        hotspots.push(clock.on(Trigger::Click, Command::Act("hide-clock")));
        hotspots.extend(super::game::panel_hotspots(self, &panel, regions, cx));
        hotspots
    }

    fn has_hotspots_on_board(&self) -> bool {
        self.card().is_some() || self.slow_deal().is_some()
    }

    fn take_mouse(&mut self, input: Input, cx: &mut Context) {
        self.work_mouse(input, cx);
    }

    fn hear(&mut self, signal: Signal, cx: &mut Context) {
        match signal {
            Signal::TimePassed(passed) => self.pass_time(passed, cx),
            Signal::Attention(attention) => self.attend(attention, cx),
            Signal::SettingsChanged => self.runner.configure(cx.own_settings().clone()),
            Signal::FilesChanged => {
                self.reload_rule(cx);
                self.reload_level(cx);
            }
            Signal::NewSkin => {
                self.show_to_modder();
                if std::mem::take(&mut self.round.owes_greeting) {
                    self.greet(cx);
                    self.ask_name_if_due(cx);
                }
            }
            Signal::Quitting => {
                self.runner.end_trial();
                self.runner.let_go();
                self.drain_game_events(cx);
                self.round.autosave.save(self.runner.session(), cx);
            }
        }
    }

    fn accept(&mut self, offer: Offer, cx: &mut Context) -> Option<Offer> {
        match offer {
            Offer::Rule(rule) => self.order_board(vec![Change::Rule(rule)], cx),
            Offer::Pasted(text) if Link::is_in(&text) => self.order_link(text, cx),
            Offer::Pasted(text) => self.order_pasted(text, cx),
            Offer::Replay(..) => return Some(offer),
        }
        None
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        if self.drain_game_events(cx) {
            return true;
        }
        self.runner.offer_modes(cx.system.has_touch);
        self.runner.order_puzzles();
        if self.runner.advance() || self.take_reloads(cx) || self.advance_remix(cx) {
            return true;
        }
        // A script may start the clock, so it waits until the board can be seen.
        if !self.presence.attention.is_covered && self.runner.announce_board() {
            return true;
        }
        if !self.runner.is_waiting()
            && let Some(intent) = cx.held.next_move()
        {
            self.runner.intend(intent);
            return true;
        }
        self.round.autosave.save_if_due(self.runner.session(), cx);
        if self.session().setup.deal.is_some() {
            self.campaigns.withdraw_offer();
        }
        !self.presence.attention.is_covered
            && (self.advance_coach(cx)
                || self.rate_puzzle(cx)
                || self.step_autoplay(cx)
                || self.tell_intro_if_due(cx)
                || self.show_ending_if_due(cx))
    }

    fn next_change(&self, cx: &Context) -> Option<Duration> {
        let is_busy =
            self.runner.is_waiting() || self.round.autoplay.is_some() && !self.is_hidden();
        let (clock, timer) = (self.session().clock(), self.session().game.field().next_timer());
        let timer = timer.map_or(u64::MAX, |due| due.0.saturating_sub(clock.0).max(1));
        let tenth = Duration::from_millis(timer.min(100 - self.session().time().0 % 100));
        let soon = [
            self.is_clock_running().then_some(tenth),
            self.pane.pointer.next_change(cx.now),
            cx.next_idle_change().filter(|_| !self.is_hidden()),
            self.round.ending.as_ref().map(|(_, due)| due.saturating_sub(cx.now)),
        ];
        self.pane.next_change().or(is_busy.then_some(FRAME)).or(soon.into_iter().flatten().min())
    }

    fn title(&self, cx: &Context) -> Option<String> {
        self.sweep_title(cx)
    }

    fn game(&self) -> Option<&Session> {
        Some(self.session())
    }

    fn rule(&self) -> Option<&Arc<Rule>> {
        Some(&self.next().rule)
    }

    fn campaign(&self) -> Option<&Arc<Campaign>> {
        self.session().campaign()
    }
}

impl BoardScreen for Play {
    fn pane(&self) -> &Pane {
        &self.pane
    }

    fn pane_mut(&mut self) -> &mut Pane {
        &mut self.pane
    }

    fn session(&self) -> &Session {
        self.runner.session()
    }

    fn strips(&self, cx: &Context) -> Strips {
        let strips = self.game_strips(cx);
        let level = strips.level || self.is_at_puzzles(cx);
        Strips {
            level,
            tools: level && !self.session().setup.rule.role.has_goal,
            beside_sentence: row_width(&self.rule_buttons(cx), 0),
            ..strips
        }
    }

    fn choose(&mut self, index: usize, cx: &mut Context) {
        match cx.plugins.profile().levels(&self.next().rule, cx.settings().deal).get(index) {
            Some(level) => self.order_board(vec![Change::Level(level.name.clone())], cx),
            None => cx.say(Message::Key("no-such-level")),
        }
    }

    /// Whenever the clock is stopped in mid-game, no one may study the board.
    fn is_hidden(&self) -> bool {
        let is_timed = self.session().is_playing() && self.session().has_clock();
        let is_stopped = is_timed && !self.is_clock_running();
        (is_stopped || self.session().is_paused()) && !self.presence.shows_unfocused
    }
}

impl GameScreen for Play {
    fn companion(&self) -> &Companion {
        &self.round.companion
    }

    fn parts(&mut self) -> (&mut Session, &mut Companion) {
        (self.runner.session_mut(), &mut self.round.companion)
    }

    fn outcome_text(&self, words: &Words) -> String {
        let outcome = outcome_text(&self.session().game, self.round.is_record, words);
        match self.session().standing() {
            Standing::Assisted => format!("{outcome} {}", words.get("outcome-assisted")),
            _ => outcome,
        }
    }
}
