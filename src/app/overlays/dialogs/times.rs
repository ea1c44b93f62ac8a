//! Best times and statistics, for one board at a time.

use crate::app::overlays::dialog::{CLOSE, Dialog, Role, titled, with_buttons};
use crate::app::overlays::draft::stepped;
use crate::app::{Command, Model, Order};
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::logic::dealer::Guesses;
use crate::logic::game::Millis;
use crate::plugins::language::Words;
use crate::plugins::library::PluginKind;
use crate::plugins::script::{Level, RuleId};
use crate::store::{BoardKey, BoardTimes};

pub struct BestTimes(pub BoardKey);

impl BestTimes {
    /// How many best times the profile shows for the board.
    fn places(&self, model: &Model) -> usize {
        let (board, in_view, profile) = (&self.0, model.contest(), model.plugins.profile());
        match board.size().filter(|_| board.rule == in_view.board.rule) {
            _ if board.safe_edges => 0,
            _ if *board == in_view.board => in_view.places,
            Some(size) => {
                profile.times_shown(&model.session().setup.rule, size, size.area(), board.mines)
            }
            None => profile.most_times_shown(),
        }
    }
}

impl Dialog for BestTimes {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, times, places) = (model.words(), model.records.times(), self.places(model));
        let mut form = titled("title-times", words);
        let choice = Widget::Choice { label: String::new(), value: board_name(&self.0, model) };
        form.add(choice, words.help("title-times"), Role::Own(0));
        form.show(Widget::Text(statistics(times.board(&self.0), words)));

        let row =
            |cells: [&str; 4]| cells.map(str::to_owned).into_iter().zip([-3, -9, 28, 10]).collect();
        let [time, name, date] =
            ["column-time", "column-name", "column-date"].map(|key| words.get(key));
        form.show(match places {
            0 => Widget::Text(words.get("times-not-kept")),
            _ => Widget::Heading(row(["", &time, &name, &date])),
        });
        for place in 0..places {
            let rank = format!("{}.", place + 1);
            let Some(entry) = times.best(&self.0).get(place) else {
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
            let cells = row([&rank, &entry.millis.to_string(), &name, &entry.date]);
            let watch = Command::Order(Order::BestReplay(entry.replay.clone()));
            form.add(Widget::Columns(cells), words.help("column-time"), Role::Ask(watch));
        }
        if let Some(last) = model.records.last_game() {
            let key = if last.is_won { "last-game-won" } else { "last-game-lost" };
            let (time, board) = (last.time.to_string(), board_name(&last.board, model));
            form.show(Widget::Gap(4));
            form.show(Widget::Text(
                words.with(key, &[("time", time.into()), ("board", board.into())]),
            ));
        }
        let buttons = [("button-save", Role::Ask(Command::SaveTimes)), CLOSE];
        with_buttons(form, &buttons[usize::from(model.settings.autosave_times)..], words)
    }

    /// The board in view is always among those to step through.
    fn edit(&mut self, _: Role, gesture: Gesture, model: &Model) {
        let with_times = model.records.times().boards.iter().map(|board| board.key.clone());
        let boards =
            std::collections::BTreeSet::from_iter(with_times.chain([model.contest().board]));
        self.0 = stepped(&Vec::from_iter(boards), &self.0, gesture);
    }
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

/// As the menus call it: "Classic, Beginner, No guess".
pub(super) fn board_name(board: &BoardKey, model: &Model) -> String {
    let (words, id) = (model.words(), RuleId::from(board.rule.as_str()));
    let name_of = |id: &str| {
        let listing = model.plugins.catalog().of(PluginKind::Rule).find(|listing| listing.id == id);
        listing.map_or(id.to_owned(), |listing| listing.about.name.clone())
    };
    let own_levels = if id == model.table.next().rule.id.sorted() { model.levels() } else { &[] };
    let mut levels = own_levels.iter().cloned().chain(Level::usual());
    let level = levels.find(|level| (Some(level.size), level.mines) == (board.size(), board.mines));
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
