//! Puzzles: a card for each rule, with a button for each of its sizes.

use std::collections::HashMap;

use super::Play;
use super::cards::{Card, Cards, Content, Page, Pictures, Subject};
use crate::app::context::{Action, Command, Context, Hotspot};
use crate::app::message::Message;
use crate::app::services::Services;
use crate::base::progress::Progress;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::widgets::ButtonState;
use crate::logic::dealer::{DealKind, Difficulty};
use crate::plugins::campaign::DAILY_RULES;
use crate::plugins::library::{Listing, PluginKind};
use crate::plugins::script::{RuleId, RuleLevel};
use crate::store::{BoardKey, Change, Solved};

pub const DIFFICULTIES: [Difficulty; 4] =
    [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard, Difficulty::Hardest];
/// As many as a card has room for.
const MOST_SIZES: usize = 3;

pub const OPENERS: &[Action<Play>] = &[Action::<Play>::new("puzzles", &["ctrl+p"], |play, cx| {
    Puzzles::open(cx.settings().difficulty, play.solved().clone(), cx);
})];

pub struct Puzzles {
    difficulty: Difficulty,
    solved: Solved,
    /// For each rule that loads, by its id.
    sizes: HashMap<String, Vec<RuleLevel>>,
    next_sizes: Pending<HashMap<String, Vec<RuleLevel>>>,
}

impl Puzzles {
    pub fn open(difficulty: Difficulty, solved: Solved, cx: &mut Context) {
        let difficulty = if difficulty == Difficulty::Any { Difficulty::Easy } else { difficulty };
        let mut page =
            Self { difficulty, solved, sizes: HashMap::new(), next_sizes: Pending::default() };
        page.reload(cx);
        Cards::open(page, Pictures::default(), cx);
    }

    /// Without a size, the rule gets the one that was played last, or else its first.
    fn play(&self, rule: &str, size: Option<&RuleLevel>) -> Command {
        let mut changes = vec![
            Change::Rule(RuleId::joining([rule])),
            Change::Deal(DealKind::Puzzle),
            Change::Difficulty(self.difficulty),
        ];
        changes.extend(size.map(|size| Change::Level(size.name.clone())));
        Command::to(|play: &mut Play, cx| play.order_kind(changes, cx))
    }

    fn count_solved(&self, rule: &str, size: &RuleLevel, cx: &Context) -> u64 {
        let (width, height) = (size.size.width(), size.size.height());
        let kind = BoardKey {
            rule: rule.to_owned(),
            width,
            height,
            mines: size.mines,
            difficulty: self.difficulty,
            ..BoardKey::default()
        };
        let is_of_kind = |key: &BoardKey| {
            key.puzzle
                && (&key.rule, key.size(), key.mines, key.difficulty)
                    == (&kind.rule, kind.size(), kind.mines, kind.difficulty)
        };
        let tables = cx.results.times().boards.iter().filter(|table| is_of_kind(&table.key));
        tables.map(|table| table.won).fold(self.solved.assisted_puzzles(&kind), u64::saturating_add)
    }

    fn card(&self, listing: &Listing, cx: &Context) -> Card {
        let (id, words) = (&listing.id, cx.words());
        let sizes =
            self.sizes.get(id).map_or(&[][..], |sizes| &sizes[..sizes.len().min(MOST_SIZES)]);
        let mut card =
            Card::of(listing, Subject::Rule(id.clone()), self.play(id, sizes.first()), cx);
        if listing.problem.is_some() {
            return card;
        }
        (card.help, card.note) = (words.said(&listing.about.help), String::new());
        let mut counts = Vec::new();
        for size in sizes {
            let solved = self.count_solved(id, size, cx);
            let label = format!("{}×{}", size.size.width(), size.size.height());
            let figures = [
                ("size", label.as_str().into()),
                ("mines", size.mines.into()),
                ("solved", solved.into()),
            ];
            let help =
                Message::Text(format!("{} {}", words.with("puzzle-size", &figures), card.help));
            card.buttons.push(Hotspot::button(label, help, self.play(id, Some(size))));
            counts.push(solved);
        }
        card.tallies = counts;
        card
    }
}

fn sizes_of_all(services: &Services, progress: &Progress) -> HashMap<String, Vec<RuleLevel>> {
    let sizes_of = |id: String| {
        let rule = services.rule(&RuleId::joining([id.as_str()])).ok()?;
        Some((id, rule.find_levels(DealKind::Puzzle, progress).ok()?.to_vec()))
    };
    services.library.ids(PluginKind::Rule).into_iter().filter_map(sizes_of).collect()
}

impl Page for Puzzles {
    const HELP: &'static str = "puzzles-help";

    fn content(&self, cx: &Context) -> Content {
        let tab = |difficulty: Difficulty| {
            let choose = Cards::turn(move |puzzles: &mut Self| puzzles.difficulty = difficulty);
            Hotspot::titled(&format!("difficulty-{}", difficulty.name()), choose, cx)
                .in_state(ButtonState::Lit, difficulty == self.difficulty)
        };
        // The rules of the daily puzzle are the easiest to take up, so they come first.
        let mut rules: Vec<&Listing> =
            cx.plugins.catalog().of(PluginKind::Rule).filter(|rule| rule.goal.is_none()).collect();
        rules.sort_by_key(|rule| {
            DAILY_RULES.iter().position(|id| *id == rule.id).unwrap_or(usize::MAX)
        });
        Content {
            title: cx.words().get("title-puzzles"),
            tabs: DIFFICULTIES.map(tab).into(),
            cards: rules.into_iter().map(|rule| self.card(rule, cx)).collect(),
            tools: Vec::new(),
        }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match self.next_sizes.take() {
            Some(Ok(sizes)) => self.sizes = sizes,
            Some(Err(problem)) => cx.notify(problem),
            None => return false,
        }
        true
    }

    fn reload(&mut self, cx: &Context) {
        self.next_sizes =
            cx.jobs.start(Lane::Answer, |services, progress| Ok(sizes_of_all(services, progress)));
    }
}
