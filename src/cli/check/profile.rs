//! Checks that each board of a profile can be dealt, under the profile's own rule and settings.

use std::sync::Arc;

use crate::app::{Services, Setup};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::progress::Progress;
use crate::engine::lua::Source;
use crate::logic::dealer::DealKind;
use crate::plugins::script::{Rule, RuleLevel};
use crate::store::{CUSTOM, MinesBy, Number, Profile, Settings};

pub fn faults(profile: &Profile, source: &Source, services: &Services) -> Vec<Problem> {
    let settings = profile.applied_to(&Settings::default(), &source.id);
    let at_setting = |key: &str, problem: Problem| {
        let sets = |line: &str| line.split('=').next().is_some_and(|name| name.trim() == key);
        match source.text.lines().position(sets).filter(|_| problem.file.is_none()) {
            Some(place) => problem.at_line(place + 1),
            None => problem,
        }
    };
    let rule = match services.rule(&settings.rule) {
        Ok(rule) => rule,
        Err(problem) => return vec![at_setting("rule", problem)],
    };
    let (mut faults, mut taken) = (Vec::new(), vec![String::new(), CUSTOM.to_owned()]);
    for (number, (level, line)) in (1..).zip(profile.written_levels()) {
        let name = level.name.trim().to_lowercase();
        let tried = match taken.contains(&name) {
            true => Err(problem!("level-name-taken")),
            false => try_level(level, &rule, &settings),
        };
        taken.push(name);
        faults.extend(tried.err().map(|Problem { cause, remedy, .. }| {
            let problem = problem!("in-level", number, name = excerpt(&level.name), cause);
            Problem { remedy, ..problem.at_line(line) }
        }));
    }
    let first = match settings.level.eq_ignore_ascii_case(CUSTOM) {
        true => try_board(&rule, &settings),
        false => profile.level(&rule, settings.deal, &settings.level).map(drop),
    };
    faults.extend(first.err().map(|problem| at_setting("level", problem)));
    faults
}

fn try_level(level: &RuleLevel, rule: &Arc<Rule>, settings: &Settings) -> Result<()> {
    let &RuleLevel { size, mines, .. } = level;
    if mines as usize >= size.area() {
        return Err(problem!("no-safe-cell", mines, size));
    }
    // Puzzles never use a profile's levels.
    let deal = if settings.deal == DealKind::Puzzle { DealKind::Random } else { settings.deal };
    let (level, mines_by, mines) = (CUSTOM.to_owned(), MinesBy::Number, Number(mines));
    try_board(rule, &Settings { level, size, mines_by, mines, deal, ..settings.clone() })
}

fn try_board(rule: &Arc<Rule>, settings: &Settings) -> Result<()> {
    let progress = Progress::unwatched();
    let setup = Setup::fresh(Arc::clone(rule), &Profile::default(), settings, progress)?;
    let start = setup.book.board.center().expect("a board that compiles has cells");
    setup.deal(&settings.request(start, 0), progress).map(drop)
}
