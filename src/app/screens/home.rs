//! Home: a card for each way to play.

use std::collections::HashMap;

use super::Play;
use super::board::BoardScreen;
use super::cards::{Card, Cards, Content, Page, Pictures, Subject};
use super::puzzles::{DIFFICULTIES, Puzzles};
use crate::app::context::{Action, Command, Context, Hotspot, Request};
use crate::app::illustration::Thumbnail;
use crate::app::message::Message;
use crate::app::services::Services;
use crate::engine::jobs::{Lane, Pending};
use crate::logic::dealer::{DealKind, Difficulty};
use crate::plugins::campaign::Daily;
use crate::plugins::library::{Listing, PluginKind};
use crate::plugins::script::RuleId;
use crate::store::{Change, Solved};

const IN_PLAY: usize = 0;

pub const OPENERS: &[Action<Play>] = &[Action::<Play>::new("home", &["f8"], |play, cx| {
    let mut pictures = Pictures::default();
    pictures.give(IN_PLAY, Thumbnail::of_game(play.session()));
    let (solved, in_play) = (play.solved().clone(), play.description(cx));
    let mut home =
        Home { solved, in_play, progress: HashMap::new(), next_progress: Pending::default() };
    home.reload(cx);
    cx.request(Request::Close);
    Cards::open(home, pictures, cx);
})];

/// For each campaign, by its id: how many of how many levels are solved.
type CampaignProgress = HashMap<String, (usize, usize)>;

pub struct Home {
    solved: Solved,
    /// What the game beneath is.
    in_play: String,
    progress: CampaignProgress,
    next_progress: Pending<CampaignProgress>,
}

/// The card whose title and help are the message `home-NAME`, and whose note is `home-NAME-note`.
fn card(name: &str, picture: Subject, command: Command, cx: &Context) -> Card {
    let (key, words) = (format!("home-{name}"), cx.words());
    Card::new(
        words.get(&key),
        words.get_or(&format!("{key}-note"), ""),
        words.help(&key),
        picture,
        command,
    )
}

fn example(rule: &str) -> Subject {
    Subject::Rule(rule.to_owned())
}

impl Home {
    fn classic(cx: &Context) -> Card {
        let mut changes = vec![Change::Rule("classic".into())];
        if cx.settings().deal == DealKind::Puzzle {
            changes.extend([Change::Deal(DealKind::NoGuess), Change::Difficulty(Difficulty::Any)]);
        }
        card(
            "classic",
            example("classic"),
            Command::to(|play: &mut Play, cx| play.order_kind(changes, cx)),
            cx,
        )
    }

    /// It has a button for each difficulty but the last, which is one click further.
    fn puzzles(&self, cx: &Context) -> Card {
        let button = |&difficulty: &Difficulty| {
            let (key, solved) = (format!("difficulty-{}", difficulty.name()), self.solved.clone());
            let open = Command::run(move |cx| Puzzles::open(difficulty, solved, cx));
            Hotspot::button(cx.words().get(&key), Message::Help(key), open)
        };
        let buttons = DIFFICULTIES[..3].iter().map(button).collect();
        Card { buttons, ..card("puzzles", example("multiple"), Command::Act("puzzles"), cx) }
    }

    /// Its picture is of another board, since the day's own must not be studied off the clock.
    fn daily(&self, cx: &Context) -> Card {
        let (daily, words) = (Daily(cx.local_time().date_naive()), cx.words());
        let rule = cx.plugins.catalog().of(PluginKind::Rule).find(|rule| rule.id == daily.rule());
        let is_solved = self.solved.day(daily.0).is_some();
        let figures = [
            ("rule", words.name(rule.map_or(daily.rule(), |rule| &rule.about.name)).into()),
            ("streak", self.solved.streak(daily.0).into()),
        ];
        let note = words.with("home-daily-state", &figures);
        Card {
            note,
            is_current: is_solved,
            ..card("daily", example(daily.rule()), Command::Act("daily"), cx)
        }
    }

    fn game(listing: &Listing, cx: &Context) -> Card {
        let rule = vec![Change::Rule(RuleId::joining([listing.id.as_str()]))];
        let play = Command::to(|play: &mut Play, cx| play.order_kind(rule, cx));
        let card = Card::of(listing, Subject::Game(listing.id.clone()), play, cx);
        let note = if listing.is_shipped() { cx.words().get("home-game") } else { card.note };
        Card { title: cx.words().said(&card.title), note, ..card }
    }

    fn campaign(&self, listing: &Listing, cx: &Context) -> Card {
        let (id, words) = (listing.id.clone(), cx.words());
        let mut card = Card::of(
            listing,
            Subject::Campaign(id.clone()),
            Command::run(|cx| Play::open_map(id, cx)),
            cx,
        );
        card.title = words.said(&card.title);
        if let Some(&(solved, levels)) = self.progress.get(&listing.id) {
            card.note = words.with(
                "home-campaign-state",
                &[("solved", solved.into()), ("levels", levels.into())],
            );
            card.progress = Some((solved, levels));
        }
        card
    }
}

fn progress_of_all(services: &Services, solved: &Solved) -> CampaignProgress {
    let progress_of = |id: String| {
        let levels = &services.campaign(&id).ok()?.levels;
        Some((
            id,
            (
                levels.iter().filter(|level| solved.medal(&level.key).is_some()).count(),
                levels.len(),
            ),
        ))
    };
    services.library.ids(PluginKind::Campaign).into_iter().filter_map(progress_of).collect()
}

impl Page for Home {
    const HELP: &'static str = "home-help";

    fn content(&self, cx: &Context) -> Content {
        let go_on = card("continue", Subject::Given(IN_PLAY), Command::Act("dismiss"), cx);
        let mut cards = vec![
            Card { note: self.in_play.clone(), ..go_on },
            Self::classic(cx),
            self.puzzles(cx),
            self.daily(cx),
        ];
        cards.extend(
            cx.plugins.catalog().of(PluginKind::Campaign).map(|listing| self.campaign(listing, cx)),
        );
        let games = cx.plugins.catalog().of(PluginKind::Rule).filter(|rule| rule.goal.is_some());
        cards.extend(games.map(|listing| Self::game(listing, cx)));
        let theme = if cx.settings().theme == "lantern" { "ocean" } else { "lantern" }.to_owned();
        cards.extend([
            card("rules", example("cairo"), Command::Act("rules"), cx),
            card(
                "gallery",
                Subject::Look { theme, graphics: String::new() },
                Command::Act("gallery"),
                cx,
            ),
            card("editor", example("districts"), Command::Act("editor"), cx),
            card("replays", example("triangle"), Command::Act("open-replay"), cx),
            card("play-like", Subject::Profile("mineclone".into()), Command::Act("play-like"), cx),
        ]);
        Content { title: "Pennant".into(), tabs: Vec::new(), cards, tools: Vec::new() }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match self.next_progress.take() {
            Some(Ok(progress)) => self.progress = progress,
            Some(Err(problem)) => cx.notify(problem),
            None => return false,
        }
        true
    }

    fn reload(&mut self, cx: &Context) {
        let solved = self.solved.clone();
        self.next_progress =
            cx.jobs.start(Lane::Answer, move |services, _| Ok(progress_of_all(services, &solved)));
    }
}
