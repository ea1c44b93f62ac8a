//! Best times and statistics, for one board at a time.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::removal::ConfirmRemoval;
use crate::app::context::{BestTimesTable, Context, Offer, Request, Results};
use crate::app::context::{CLOSE, Command, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::stepped;
use crate::app::setup::Setup;
use crate::base::problem::{Result, printable};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::dealer::Guesses;
use crate::logic::game::Millis;
use crate::plugins::language::Words;
use crate::plugins::library::PluginKind;
use crate::plugins::script::{Rule, RuleId, RuleLevel};
use crate::store::{BestTime, BoardKey, BoardTimes, Profile, Times, TimesChange};

const BOARD: usize = 0;
const REMOVING: usize = 1;

#[derive(Clone)]
pub struct BestTimes {
    board: BoardKey,
    in_view: BestTimesTable,
    names: BoardNames,
    times: Arc<Times>,
    /// Whether the last game was won, its time and its board.
    last_game: Option<(bool, Millis, BoardKey)>,
    /// Best times wait for a button before they are saved.
    has_save_button: bool,
    /// A row now stands for its removal, and not for its replay.
    is_removing: bool,
}

impl BestTimes {
    pub fn new(
        in_view: BestTimesTable,
        names: BoardNames,
        results: &Results,
        has_save_button: bool,
    ) -> Self {
        let last_game =
            results.last_game().map(|last| (last.is_won, last.time, last.board.clone()));
        let times = Arc::new(results.times().clone());
        let board = in_view.board.clone();
        Self { board, in_view, names, times, last_game, has_save_button, is_removing: false }
    }

    fn asking(&self, question: String, change: TimesChange) -> Role {
        let table = Self { is_removing: false, ..self.clone() };
        let back = Command::run(|cx| cx.open_dialog(table));
        Role::Ask(Command::run(|cx| cx.open_dialog(ConfirmRemoval { question, change, back })))
    }

    /// The help of an entry's row, and what it stands for.
    fn use_of(&self, entry: &BestTime, words: &Words) -> (String, Role) {
        if !self.is_removing {
            return (words.help("column-time"), Role::Ask(watch(entry.replay.clone())));
        }
        let facts =
            [("time", entry.millis.to_string().into()), ("name", printable(&entry.name).into())];
        let change = TimesChange::Remove { board: self.board.clone(), entry: entry.clone() };
        (words.help("times-removing"), self.asking(words.with("confirm-remove", &facts), change))
    }

    fn buttons(&self, plugins: &Plugins) -> Vec<(&'static str, Role)> {
        let switch = Role::Control(REMOVING);
        if self.is_removing {
            let board = [("board", self.names.of(&self.board, plugins).into())];
            let question = plugins.words().with("confirm-clear", &board);
            let clear = self.asking(question, TimesChange::Clear { board: self.board.clone() });
            return vec![("button-clear-table", clear), ("button-stop-removing", switch), CLOSE];
        }
        let save = ("button-save", Role::Ask(Command::run(Context::save_times)));
        let remove = self.times.board(&self.board).map(|_| ("button-begin-removing", switch));
        remove.into_iter().chain(self.has_save_button.then_some(save)).chain([CLOSE]).collect()
    }

    /// How many best times the profile shows for the board.
    fn places(&self, profile: &Profile) -> usize {
        let board = &self.board;
        match board.size().filter(|_| board.rule == self.in_view.board.rule) {
            _ if board.safe_edges => 0,
            _ if *board == self.in_view.board => self.in_view.places,
            Some(size) => profile.times_shown(&self.names.rule, size, size.area(), board.mines),
            None => profile.most_times_shown(),
        }
    }
}

fn watch(name: String) -> Command {
    Command::run(|cx| {
        cx.order(
            move |services, progress| {
                let game = services.store.best_replay(&name)?;
                Ok(Offer::Replay(Setup::recorded(&game, progress)?, Box::new(game.into())))
            },
            |replay, cx| cx.request(Request::Offer(replay)),
        )
    })
}

impl Dialog for BestTimes {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, times, places) = (plugins.words(), &self.times, self.places(plugins.profile()));
        let mut form = FormBuilder::new("title-times", words);
        form.pager("title-times", self.names.of(&self.board, plugins), BOARD);
        form.show(Widget::Text(match self.is_removing {
            true => words.get("times-removing"),
            false => statistics(times.board(&self.board), words),
        }));

        let row =
            |cells: [&str; 4]| cells.map(str::to_owned).into_iter().zip([-3, -9, 28, 12]).collect();
        let has_scores = times.best(&self.board).iter().any(|entry| entry.score.is_some());
        let result = if has_scores { "column-score" } else { "column-time" };
        let [time, name, date] = [result, "column-name", "column-date"].map(|key| words.get(key));
        form.show(match places {
            0 => Widget::Text(words.get("times-not-kept")),
            _ => Widget::Heading(row(["", &time, &name, &date])),
        });
        for place in 0..places {
            let rank = format!("{}.", place + 1);
            let Some(entry) = times.best(&self.board).get(place) else {
                form.show(Widget::Columns(row([&rank, "-", "", ""])));
                continue;
            };
            let name = match entry.hints {
                0 => entry.name.clone(),
                hints => format!(
                    "{} {}",
                    words.with("with-hints", &[("hints", hints.into())]),
                    entry.name
                ),
            };
            let result = entry.score.map_or(entry.millis.to_string(), |score| score.to_string());
            let cells = row([&rank, &result, &name, &entry.date]);
            let (help, role) = self.use_of(entry, words);
            form.add(Widget::Columns(cells), help, role);
        }
        if let Some((is_won, time, board)) = &self.last_game {
            let key = if *is_won { "last-game-won" } else { "last-game-lost" };
            let (time, board) = (time.to_string(), self.names.of(board, plugins));
            form.show(Widget::Gap(4));
            form.show(Widget::Text(
                words.with(key, &[("time", time.into()), ("board", board.into())]),
            ));
        }
        form.with_buttons(&self.buttons(plugins))
    }

    fn advance(&mut self, _: &Plugins, results: &Results) -> Result<bool> {
        let is_stale = *self.times != *results.times();
        Ok(is_stale.then(|| self.times = Arc::new(results.times().clone())).is_some())
    }

    /// The board in view is always among those to step through.
    fn edit(&mut self, role: Role, gesture: Gesture, _: &Plugins) {
        self.is_removing = role == Role::Control(REMOVING) && !self.is_removing;
        if role == Role::Control(REMOVING) {
            return;
        }
        let with_times = self.times.boards.iter().map(|board| &board.key);
        self.board = next_board(with_times.chain([&self.in_view.board]), &self.board, gesture);
    }
}

pub fn next_board<'a>(
    boards: impl Iterator<Item = &'a BoardKey>,
    current: &'a BoardKey,
    gesture: Gesture,
) -> BoardKey {
    let in_order: Vec<_> = boards.collect::<BTreeSet<_>>().into_iter().collect();
    stepped(&in_order, &current, gesture).clone()
}

fn statistics(board: Option<&BoardTimes>, words: &Words) -> String {
    let count = |count: fn(&BoardTimes) -> u64| board.map_or(0, count).into();
    let mean = board.and_then(BoardTimes::mean).map_or("-".into(), Millis::tenths);
    let figures = [
        ("played", count(|board| board.played)),
        ("won", count(|board| board.won)),
        ("streak", count(|board| board.streak)),
        ("best", count(|board| board.best_streak)),
        ("mean", mean.into()),
    ];
    words.with("statistics", &figures)
}

/// The rule in view with its levels, by which boards are named.
#[derive(Clone)]
pub struct BoardNames {
    pub rule: Arc<Rule>,
    pub levels: Vec<RuleLevel>,
}

impl BoardNames {
    /// As the menus call it: "Classic, Beginner, No guess".
    pub fn of(&self, board: &BoardKey, plugins: &Plugins) -> String {
        let (words, id) = (plugins.words(), RuleId::from(board.rule.as_str()));
        let name_of = |id: &str| {
            let listing = plugins.catalog().of(PluginKind::Rule).find(|listing| listing.id == id);
            listing.map_or(id.to_owned(), |listing| words.name(&listing.about.name))
        };
        let own_levels = if id == self.rule.id.sorted() { &self.levels[..] } else { &[] };
        let mut levels = own_levels.iter().cloned().chain(RuleLevel::usual());
        let level =
            levels.find(|level| (Some(level.size), level.mines) == (board.size(), board.mines));
        let figures = || format!("{}x{}/{}", board.width, board.height, board.mines);
        let deal = format!("deal-{}", board.deal());
        let difficulty = format!("difficulty-{}", board.difficulty.name());
        let guesses = format!("table-guesses-{}", board.guesses.name());
        let terms = [
            (deal.as_str(), true),
            (&difficulty, board.difficulty.grade().is_some()),
            ("first_click-opening", board.opening),
            ("setting-safe_edges", board.safe_edges),
            (&guesses, board.guesses != Guesses::Luck),
        ];
        let terms = terms.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| words.get(key));
        let rule = id.scripts().map(name_of).collect::<Vec<_>>().join(" + ");
        let level = level.map_or_else(figures, |level| words.level(&level.name));
        [rule, level].into_iter().chain(terms).collect::<Vec<_>>().join(", ")
    }
}
