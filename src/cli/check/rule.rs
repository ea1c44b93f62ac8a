//! What `pennant check` does with a rule: it deals and plays each level, and tells how that went.

use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::dealer::{self, Deal, DealKind, Progress, Request};
use crate::game::{Game, Look, Millis, Move};
use crate::grid::Cell;
use crate::problem::{Problem, Result, counted};
use crate::rules::Rulebook;
use crate::script::{Level, Rule, Source, idle_writes};
use crate::sprite::Font;

const BOARDS: u64 = 5;
/// A level that has taken this long gets no further board.
const TIME_PER_LEVEL: Duration = Duration::from_secs(1);
const MOST_MOVES: usize = 2000;

/// The lines to print: what the rule is, and then one for each level.
pub fn report(sources: &[Source]) -> Result<Vec<String>> {
    let rule = Rule::load(sources)?;
    if sources.iter().any(Source::lacks_foundation) {
        return Ok(Vec::new());
    }
    let files = sources.iter().map(|source| source.file.as_str()).collect::<Vec<_>>().join(" + ");
    let mut lines = vec![format!("{files}: rule \"{}\"", rule.name)];
    lines.extend((!rule.about.is_empty()).then(|| rule.about.clone()));
    lines.extend(sources.iter().flat_map(idle_writes).map(|write| format!("warning: {write}")));
    let levels = rule.levels(DealKind::NoGuess);
    // A rule that names no levels has not promised to fit all the usual ones.
    let may_refuse = levels == Level::usual()
        && levels.iter().any(|level| rule.fits(level.size, level.mines).is_ok());
    for level in levels {
        let title = format!("{} ({}, {})", level.name, level.size, counted(level.mines, "mine"));
        let outcome = match rule.fits(level.size, level.mines) {
            Err(refusal) if may_refuse && refusal.line.is_none() => {
                Ok(format!("{}; give the rule `levels` that suit it", refusal.cause))
            }
            _ => try_level(&rule, level),
        };
        let outcome = outcome.map_err(|problem| {
            let cause = format!("at level {title}: {}", problem.cause);
            Problem { cause, ..problem }.in_file(&files)
        })?;
        lines.push(format!("{title}: {outcome}"));
    }
    Ok(lines)
}

fn try_level(rule: &Rule, level: &Level) -> Result<String> {
    let started = Instant::now();
    let book = Arc::new(rule.compile(level.size, level.mines)?);
    let live = rule.live(&book)?;
    let compiled = started.elapsed();

    let start = book.board.center().expect("a board that compiles has cells");
    let mut deals = Vec::new();
    for seed in (0..BOARDS).take_while(|&seed| seed == 0 || started.elapsed() < TIME_PER_LEVEL) {
        let request = Request::new(DealKind::NoGuess, start, seed);
        deals.push(Arc::new(dealer::deal(&book, &live, &request, &Progress::default())?));
    }
    let dealt = (started.elapsed() - compiled) / deals.len() as u32;
    let quality = match run_hooks(rule, &book, &deals[0], start)? {
        Veiling::None => quality(&book, &deals),
        Veiling::Some => format!(
            "its hooks veil clues, so a game may need a guess or a good memory; with every clue shown, {}",
            quality(&book, &deals)
        ),
        Veiling::All => "its hooks veil every clue, so a game is all guessing".to_owned(),
    };

    let crowding = dealer::crowded_opening(&book, &Request::new(DealKind::NoGuess, start, 0));
    let crowding = crowding.map(|cause| format!("; warning: {cause}"));
    Ok(format!(
        "{quality}; compiled in {:.1} ms, dealt in {:.1} ms{}",
        compiled.as_secs_f64() * 1000.0,
        dealt.as_secs_f64() * 1000.0,
        warning(&book).into_iter().chain(crowding).collect::<String>(),
    ))
}

fn warning(book: &Rulebook) -> Option<String> {
    let mut characters = book.labels().flat_map(|label| label.as_str().chars());
    let lacking = characters.find(|&character| !Font::HEAVY.has(character))?;
    Some(format!("; warning: the fonts lack `{lacking}`, so the window shows `?` in its place"))
}

fn quality(book: &Rulebook, deals: &[Arc<Deal>]) -> String {
    let proved: Vec<_> = deals.iter().filter(|deal| deal.no_guess).collect();
    if proved.is_empty() {
        return "found no board without guesses".to_owned();
    }
    let givens =
        proved.iter().map(|deal| deal.givens.len()).sum::<usize>() as f64 / proved.len() as f64;
    let share = 100.0 * givens / (book.board.cell_count() - book.mines as usize) as f64;
    let mut grades: Vec<_> =
        proved.iter().filter_map(|deal| dealer::grade(book, deal)?.grade()).collect();
    grades.sort();
    format!(
        "{} of {} boards need no guess, grade {}, {givens:.1} givens ({share:.0}% of safe cells)",
        proved.len(),
        deals.len(),
        grades.get(grades.len() / 2).map_or("unknown", |grade| grade.name()),
    )
}

/// How many clues a rule's hooks keep from the player. The dealer counts on all of them being seen.
enum Veiling {
    None,
    Some,
    All,
}

/// Plays a game toward a win and one into the mines, so that every hook has its turn.
fn run_hooks(rule: &Rule, book: &Arc<Rulebook>, deal: &Arc<Deal>, start: Cell) -> Result<Veiling> {
    let (mut veiled, mut shown) = (false, false);
    let looks_every = 1 + book.board.cell_count() / MOST_MOVES;
    let at = |cell| book.size().point(cell);
    let (mines, safe): (Vec<Cell>, Vec<Cell>) =
        book.board.cells().partition(|&cell| deal.mines[cell]);
    let flags = mines.iter().take(MOST_MOVES / 2).map(|&mine| Move::Flag(at(mine)));
    let winning =
        flags.chain(safe.iter().flat_map(|&cell| [Move::Open(at(cell)), Move::Chord(at(cell))]));
    let losing = mines.iter().map(|&mine| Move::Open(at(mine)));
    for moves in [winning.take(MOST_MOVES).collect::<Vec<_>>(), losing.take(MOST_MOVES).collect()] {
        let Some(hooks) = rule.hooks()? else { break };
        let mut game = Game::new(Arc::clone(book), Some(hooks));
        game.set_deal(Arc::clone(deal));
        game.play(Move::Open(at(start)));
        game.play(Move::Wait(Millis(2000)));
        for (number, next) in moves.into_iter().enumerate() {
            if number % looks_every == 0 && !game.status().is_over() {
                for cell in book.board.cells() {
                    let look = game.look(cell, false);
                    veiled |= matches!(look, Look::Veiled);
                    shown |= matches!(look, Look::Clue(_));
                }
            }
            game.play(next);
            game.play(Move::Wait(Millis(50)));
        }
        if let Some(failure) = game.take_news().failure {
            return Err(failure);
        }
    }
    Ok(match (veiled, shown) {
        (false, _) => Veiling::None,
        (true, true) => Veiling::Some,
        (true, false) => Veiling::All,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(keys: &str) -> Result<Vec<String>> {
        report(&[Source::new("a", "a.lua", format!("return {{ api = 1, name = 'A',\n{keys} }}"))])
    }

    const SMALL: &str = "levels = { { 'small', 6, 6, 5 } },";

    #[test]
    fn givens_and_grade_tell_a_good_rule_from_a_poor_one() {
        let counting = &check(SMALL).unwrap()[1];
        assert!(counting.contains("5 of 5 boards need no guess, grade "), "{counting}");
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
    fn a_write_to_the_copy_of_a_cell_gets_a_warning() {
        for (code, is_idle) in [
            ("game:cell(x, math.abs(y)).mine = true", true),
            ("local c = game:cell(x, y) if x > 99 then c.open = true end", true),
            ("local c = game:cell(x, y) c = {} c.open = true", false),
            ("game.data.mine = game:cell(x, y).mine == true", false),
        ] {
            let lines =
                check(&format!("{SMALL} on = {{ open = function(game, x, y)\n{code} end }}"));
            assert_eq!(
                lines.unwrap()[1].starts_with("warning: a.lua:3: setting"),
                is_idle,
                "{code}"
            );
        }
    }

    #[test]
    fn each_hook_is_run() {
        for hook in ["start", "open", "flag", "mine", "second", "finish"] {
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
        assert!(check(&format!("{SMALL} {fits}")).unwrap_err().cause.ends_with("pairs"));
        assert!(
            check("fits = function() return 'never' end").unwrap_err().cause.ends_with("never")
        );
    }

    #[test]
    fn a_label_that_cannot_be_drawn_gets_a_warning() {
        let showing = |label| check(&format!("{SMALL} clue = function() return '{label}' end"));
        assert!(showing("一").unwrap()[1].contains("the fonts lack `一`"));
        assert!(!showing("é→?").unwrap()[1].contains("warning"));
    }
}
