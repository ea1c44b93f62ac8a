//! What `pennant check` does with a rule: it deals and plays each level, and tells how that went.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::hooks::{HookCheck, Veiling};
use super::random_play;
use crate::base::problem::{Problem, Result};
use crate::engine::lua::Source;
use crate::engine::sprite::{Font, Outline};
use crate::logic::dealer::{self, Deal, DealKind, FirstClick, Progress, Request};
use crate::logic::rules::Rulebook;
use crate::plugins::script::{Rule, RuleLevel, SoundCheck};
use crate::store::Change;

const PUZZLE_LEVELS: &str = "puzzle_levels";
const BOARDS: u64 = 5;
/// A level that has taken this long gets no further board.
const TIME_PER_LEVEL: Duration = Duration::from_secs(1);

/// The lines to print: what the rule is, and then one for each level.
pub fn report(sources: &[Source], sounds: &SoundCheck) -> Result<Vec<String>> {
    let rule = Rule::load(sources)?;
    if rule.lacks_foundation() {
        return Ok(Vec::new());
    }
    let settings = Change::of_rule(&rule)?;
    let files = sources.iter().map(|source| source.file.as_str()).collect::<Vec<_>>().join(" + ");
    let mut lines = vec![format!("{files}: {}", report!("rule", name = rule.name))];
    lines.extend((!rule.about.is_empty()).then(|| rule.about.clone()));
    lines.extend(rule.play.goal.iter().map(|goal| format!("goal: {goal}")));
    // A game that deals at random need not have boards without guesses.
    let is_random = [Change::Deal(DealKind::Random), Change::FirstClick(FirstClick::Any)];
    let is_random = is_random.iter().any(|change| settings.contains(change));
    let levels = rule.levels(DealKind::NoGuess);
    // A rule that names no levels has not promised to fit all the usual ones.
    let may_refuse = levels == RuleLevel::usual()
        && levels.iter().any(|level| rule.fits(level.size, level.mines).is_ok());
    for level in levels {
        let title = title_of(level);
        let outcome = match rule.fits(level.size, level.mines) {
            Err(refusal) if may_refuse && refusal.line.is_none() => {
                Ok(report!("unsuited", refusal = refusal.cause))
            }
            _ if is_random && rule.role.acts_early => try_game(&rule, level, sounds),
            _ => try_level(&rule, level, sounds),
        };
        let outcome = outcome.map_err(|problem| {
            Problem { cause: phrase!("at-level", title, cause = problem.cause), ..problem }
                .in_file(&files)
        })?;
        lines.push(format!("{title}: {outcome}"));
    }
    // Nor has one that names no puzzle levels promised any puzzles.
    let puzzle_levels = if rule.sets(PUZZLE_LEVELS)? { rule.levels(DealKind::Puzzle) } else { &[] };
    for level in puzzle_levels {
        let title = title_of(level);
        let outcome = try_puzzle(&rule, level, sounds).map_err(|problem| {
            let cause = phrase!("at-puzzle-level", title, cause = problem.cause);
            rule.blame(PUZZLE_LEVELS, Problem { cause, ..problem })
        })?;
        lines.push(report!("puzzle", title, outcome));
    }
    Ok(lines)
}

fn title_of(level: &RuleLevel) -> String {
    report!("rule-level", name = level.name, size = level.size, mines = level.mines)
}

fn millis(time: Duration) -> String {
    format!("{:.1}", time.as_secs_f64() * 1000.0)
}

fn try_puzzle(rule: &Rule, level: &RuleLevel, sounds: &SoundCheck) -> Result<String> {
    let book = Arc::new(rule.compile(level.size, level.mines)?);
    let (live, started) = (rule.live(&book)?, Instant::now());
    let start = book.board.center().expect("a board that compiles has cells");
    let request = Request::new(DealKind::Puzzle, start, 0);
    let deal = Arc::new(dealer::deal(&book, &live, &request, &Progress::default())?);
    let millis = millis(started.elapsed());
    HookCheck { rule, book: &book, sounds }.run(&deal, start)?;
    Ok(report!("puzzle-dealt", givens = deal.givens.len() + deal.shown_mines.len(), millis))
}

fn try_game(rule: &Rule, level: &RuleLevel, sounds: &SoundCheck) -> Result<String> {
    let book = Arc::new(rule.compile(level.size, level.mines)?);
    let moves = random_play::play(rule, &book, sounds)?;
    Ok(with_warning(report!("random-moves", moves), &book))
}

fn try_level(rule: &Rule, level: &RuleLevel, sounds: &SoundCheck) -> Result<String> {
    let started = Instant::now();
    let book = Arc::new(rule.compile(level.size, level.mines)?);
    let live = rule.live(&book)?;
    let compiled = started.elapsed();

    let start = book.board.center().expect("a board that compiles has cells");
    let mut deals = Vec::new();
    for seed in (0..BOARDS).take_while(|&seed| seed == 0 || started.elapsed() < TIME_PER_LEVEL) {
        let request = Request::new(DealKind::NoGuess, start, seed);
        deals.push(Arc::new(dealer::try_deal(&book, &live, &request, &Progress::default())?));
    }
    let dealt = (started.elapsed() - compiled) / deals.len() as u32;
    let quality = match (HookCheck { rule, book: &book, sounds }).run(&deals[0], start)? {
        Veiling::None => quality(&book, &deals),
        Veiling::Some => report!("some-veiled", quality = quality(&book, &deals)),
        Veiling::All => report!("all-veiled"),
    };
    if rule.has_hooks {
        random_play::play(rule, &book, sounds)?;
    }

    let line = report!("level-dealt", quality, compiled = millis(compiled), dealt = millis(dealt));
    Ok(with_warning(line, &book))
}

fn with_warning(line: String, book: &Rulebook) -> String {
    if let Some(law) = book.laws.iter().find(|law| !law.called_groups.is_empty()) {
        return format!("{line}; {}", report!("law-uncompiled", law = law.says));
    }
    let mut characters = book.labels().flat_map(|label| label.as_str().chars());
    match characters.find(|&character| !Font::HEAVY.has(character) && !Outline::has(character)) {
        Some(lacking) => format!("{line}; {}", report!("lacking-character", lacking)),
        None => line,
    }
}

fn quality(book: &Rulebook, deals: &[Arc<Deal>]) -> String {
    let proved: Vec<_> = deals.iter().filter(|deal| deal.no_guess).collect();
    if proved.is_empty() {
        return report!("only-guesses");
    }
    let givens = proved.iter().map(|deal| deal.givens.len() + deal.shown_mines.len()).sum::<usize>()
        as f64
        / proved.len() as f64;
    let share = 100.0 * givens / (book.board.cell_count() - book.mines as usize) as f64;
    let ratings = proved.iter().filter_map(|deal| dealer::grade(book, deal, Progress::unwatched()));
    let mut grades: Vec<_> = ratings.filter_map(|rating| rating.grade()).collect();
    grades.sort();
    let grade = grades.get(grades.len() / 2).map_or("unknown", |grade| grade.name());
    let (givens, share) = (format!("{givens:.1}"), format!("{share:.0}"));
    report!("quality", proved = proved.len(), boards = deals.len(), grade, givens, share)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(keys: &str) -> Result<Vec<String>> {
        let source =
            Source::new("a", "a.lua", format!("return {{ api = 1, name = 'A',\n{keys} }}"));
        let any_sound: SoundCheck = std::rc::Rc::new(|_| Ok(()));
        report(&[source], &any_sound)
    }

    const SMALL: &str = "levels = { { 'small', 6, 6, 5 } },";

    #[test]
    fn givens_and_grade_tell_a_good_rule_from_a_poor_one() {
        let counting = &check(SMALL).unwrap()[1];
        assert!(counting.contains("5 of 5 boards need no guess, difficulty "), "{counting}");
        assert!(counting.contains(" 0.0 givens") && !counting.contains("unknown"), "{counting}");
        let mute = &check(&format!("{SMALL} clue = function() return '-' end")).unwrap()[1];
        assert!(!mute.contains(" 0.0 givens"), "{mute}");
    }

    #[test]
    fn a_rule_whose_hooks_veil_clues_is_not_called_free_of_guesses() {
        let veiling = |rows| {
            let hook = format!("for y = 0, {rows} do for x = 0, 5 do game:veil(x, y) end end");
            check(&format!("{SMALL} on = {{ start = function(game) {hook} end }}"))
                .unwrap()
                .remove(1)
        };
        assert!(veiling(5).contains("all guessing") && !veiling(5).contains("need no guess"));
        assert!(veiling(2).contains("may need a guess"));
        assert!(!veiling(-1).contains("veil"));
    }

    #[test]
    fn each_puzzle_level_that_a_rule_names_is_dealt() {
        let with = |keys: &str, level: &str| {
            check(&format!("{SMALL} {keys}\npuzzle_levels = {{ {{ 'a', 4, 4, 4 }}, {level} }}"))
        };
        assert!(with("", "{ 'b', 5, 5, 6 }").unwrap()[3].starts_with("puzzle b (5x5, 6 mines): "));
        let apart = "laws = { { says = 'apart', every = shape '##', holds = function(g) return g.mines < 2 end } },";
        for (keys, level, cause) in [
            (apart, "{ 'b', 4, 4, 12 }", "apart"),
            ("", "{ 'b', 101, 100, 9 }", "more than 10000 cells"),
            (
                "fits = function(width) return width ~= 5 or 'not five' end,",
                "{ 'b', 5, 5, 6 }",
                "not five",
            ),
        ] {
            let message = with(keys, level).unwrap_err().to_string();
            assert!(
                message.starts_with("a.lua:3: at puzzle level b") && message.contains(cause),
                "{message}"
            );
        }
    }

    #[test]
    fn a_rule_may_lose_some_games_at_once_but_not_all() {
        let hooked = |hook: &str| check(&format!("{SMALL} on = {{\n{hook} }}"));
        for hook in [
            "start = function(game) game:lose() end",
            "open = function(game) if game.opened > 0 then game:lose('no') end end",
            "second = function(game) game:lose() end",
            "start = function(game) for at = 0, 35 do game:open(at % 6, at // 6) end end",
        ] {
            let message = hooked(hook).unwrap_err().to_string();
            assert!(
                message.starts_with("a.lua:3: ") && message.contains("loses each game at once"),
                "{message}"
            );
        }
        for hook in [
            "flag = function(game) game:lose('no flags') end",
            "second = function(game) if game.seconds > 1 then game:lose() end end",
            "start = function(game) if game:random(2) == 1 then game:lose() end end",
            "open = function(game, x) if x == 2 or x == 3 then game:lose('lava') end end",
            "open = function(game) game.data.n = (game.data.n or 0) + 1 end,
             second = function(game) if game.data.n < 2 then game:lose('slow') end end",
        ] {
            hooked(hook).expect(hook);
        }
    }

    #[test]
    fn each_hook_is_run() {
        for hook in ["start", "open", "flag", "mine", "second", "finish", "ready", "click"] {
            let problem =
                check(&format!("{SMALL} on = {{ {hook} = function() error('oops') end }}"));
            assert_eq!(
                problem.unwrap_err().to_string(),
                "a.lua:2: at level small (6x6, 5 mines): oops"
            );
        }
    }

    #[test]
    fn a_law_that_cannot_be_obeyed_is_named() {
        let law = "{ says = 'pigs fly', every = rows(), holds = function(row) return row.mines == 6 end }";
        let message = check(&format!("{SMALL} laws = {{ {law} }}")).unwrap_err().to_string();
        assert!(
            message.starts_with("a.lua: at level small") && message.contains("pigs fly"),
            "{message}"
        );
    }

    #[test]
    fn a_rule_must_fit_its_own_levels_but_not_the_usual_ones() {
        let fits = "fits = function(_, _, mines) return mines % 2 == 0 or 'pairs' end";
        assert!(check(fits).unwrap()[3].contains("pairs; give the rule `levels`"));
        assert!(
            check(&format!("{SMALL} {fits}")).unwrap_err().cause.to_string().ends_with("pairs")
        );
        assert!(
            check("fits = function() return 'never' end")
                .unwrap_err()
                .cause
                .to_string()
                .ends_with("never")
        );
    }

    #[test]
    fn a_label_that_cannot_be_drawn_gets_a_warning() {
        let showing = |label| check(&format!("{SMALL} clue = function() return '{label}' end"));
        assert!(showing("ש").unwrap()[1].contains("the fonts lack `ש`"));
        assert!(!showing("一").unwrap()[1].contains("the fonts lack"));
        assert!(!showing("é→?").unwrap()[1].contains("warning"));
    }
}
