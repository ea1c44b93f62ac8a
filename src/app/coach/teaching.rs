//! Each stage of a lesson, in words.

use super::advice::Remark;
use super::lesson::{Lesson, Stage};
use crate::logic::game::{Cover, Game, Look, Status};
use crate::logic::grid::Cell;
use crate::logic::rules::Rulebook;
use crate::logic::solver::{ArgumentLine, Guess, Merit, Miscount, Step, Turn};
use crate::plugins::language::{Evidence, Words};

/// `key` names the key that goes on to the next stage.
pub fn lesson_text(lesson: &Lesson, game: &Game, key: &str, words: &Words) -> String {
    let (book, stage) = (&**game.field().book(), lesson.stage());
    let mut sentences = match stage {
        Stage::Remark(Remark { key, guess: Some(guess), .. }) => {
            vec![guess_text(key, guess, words)]
        }
        Stage::Remark(remark) => {
            let layout = remark.layout.as_ref().map(|_| match remark.cell {
                Some(_) => "advice-layout",
                None => "advice-layout-after-loss",
            });
            [remark.key].into_iter().chain(layout).map(|key| words.get(key)).collect()
        }
        Stage::Premises(step) => premises(step, book, words),
        Stage::Verdict(step) => verdict(step, game, words),
        Stage::ArgumentLine(step, index) => {
            let letter = stage.lettered().last().map_or('A', |&(_, letter)| letter);
            vec![line(&step.argument[index], letter, book, words)]
        }
    };
    let prompt = lesson.next_stage().map(|next| match next {
        Stage::Remark(_) | Stage::Premises(_) => "advice-next-premises",
        Stage::Verdict(_) => "advice-next-verdict",
        Stage::ArgumentLine(_, 0) => "advice-next-argument",
        Stage::ArgumentLine(..) => "advice-next-line",
    });
    // The prompt stays on one line.
    let prompt = prompt.map(|prompt| words.with(prompt, &[("key", key.into())]));
    sentences.extend(prompt.map(|prompt| prompt.replace(' ', "\u{a0}")));
    sentences.join(" ")
}

/// `key` is the message that names the guess and its risk.
pub fn guess_text(key: &str, guess: &Guess, words: &Words) -> String {
    let [risk, least] = [guess.risk, guess.least_risk].map(|odds| format!("{:.1}", 100.0 * odds));
    let why = match guess.merit {
        Merit::WinsMost => "guess-wins-most",
        Merit::Unavoidable => "guess-unavoidable",
        Merit::LeadsOn => "guess-leads-on",
        Merit::Safest if guess.is_exact => "guess-safest",
        Merit::Safest => "guess-seems-safest",
    };
    let safer = (least != risk).then(|| words.with("guess-safer", &[("odds", least.into())]));
    let sentences = [words.with(key, &[("odds", risk.into())]), words.get(why)];
    sentences.into_iter().chain(safer).collect::<Vec<_>>().join(" ")
}

/// What there is to say about a cell that is not covered.
pub fn open_cell_text(cell: Cell, game: &Game, words: &Words) -> String {
    let book = game.field().book();
    let label = match game.look(cell, false) {
        Look::Clue(label) => label,
        Look::Clueless => return words.get("advice-clueless"),
        Look::Veiled => return words.get("advice-veiled"),
        _ => return words.get("advice-shown-mine"),
    };
    let meaning = words.meaning(book, label, book.clue(cell, label).counts().as_ref());
    let label = ("label", book.label(label).as_str().into());
    match meaning {
        Some(meaning) => words.with("advice-clue", &[label, ("meaning", meaning.into())]),
        None => words.with("advice-plain-clue", &[label]),
    }
}

fn premises(step: &Step, book: &Rulebook, words: &Words) -> Vec<String> {
    let look = words.citing("advice-premises", book, &Evidence::of(book, &step.reason), &[]);
    let is_granted = |is_mine| step.granted.iter().any(|&(_, state)| state == is_mine);
    let legend = [
        (!step.reason.law_cells.is_empty(), "advice-law-cells"),
        (is_granted(true), "advice-leans"),
        (is_granted(false), "advice-leans-on-safe"),
    ];
    let legend = legend.into_iter().filter(|&(shows, _)| shows).map(|(_, key)| words.get(key));
    [look].into_iter().chain(legend).collect()
}

fn verdict(step: &Step, game: &Game, words: &Words) -> Vec<String> {
    let (book, is_lost) = (game.field().book(), game.status() == Status::Lost);
    let key = match (is_lost, step.is_mine) {
        (true, true) => "advice-was-mine",
        (true, false) => "advice-was-safe",
        (false, true) => "advice-mine",
        _ if game.field().cover(step.cell) == Cover::Flag => "advice-wrong-flag",
        _ => "advice-safe",
    };
    let evidence = Evidence::of(book, &step.reason);
    let why = match step.kind {
        Some(kind) => words.reason_for_kind(book, &evidence, kind),
        None => words.reason(book, &evidence, step.is_mine),
    };
    let doubt = (!step.reason.is_smallest).then(|| words.get("advice-may-not-be-smallest"));
    [words.get(key), why].into_iter().chain(doubt).collect()
}

/// `letter` names the cell of the latest supposition.
fn line(line: &ArgumentLine, letter: char, book: &Rulebook, words: &Words) -> String {
    let count = |is_mine| line.cells.iter().filter(|&&(_, state)| state == is_mine).count();
    let found = [("line-safe-cells", count(false)), ("line-mines", count(true))];
    let found = found.into_iter().filter(|&(_, count)| count > 0);
    let mut found: Vec<String> =
        found.map(|(key, count)| words.with(key, &[("count", count.into())])).collect();
    found.extend((!line.kinds.is_empty()).then(|| words.get("line-kinds")));
    let key = match line.turn {
        Turn::Suppose => "line-suppose",
        Turn::SupposeToo => "line-suppose-too",
        Turn::Follows => "line-follows",
        Turn::RulesOut => "line-rules-out",
        Turn::Fails => "line-fails",
    };
    let state = match line.kinds.first() {
        Some((_, fact)) => {
            let name = words.said(book.mine_kinds.name(fact.kind));
            let key = if fact.is_so { "line-is-kind" } else { "line-is-not-kind" };
            words.with(key, &[("name", name.into())])
        }
        None => words.get(if count(true) > 0 { "line-is-mine" } else { "line-is-safe" }),
    };
    let (miss, bound) = match line.miscount {
        Some(Miscount::AtMost(most)) => ("few", most),
        Some(Miscount::AtLeast(least)) => ("many", least),
        None => ("none", 0),
    };
    // The words for a miscount name the total themselves.
    let mut reason = line.reason.clone();
    reason.total &= line.miscount.is_none();
    let arguments = [
        ("miss", miss.into()),
        ("bound", bound.into()),
        ("left", reason.mines_left.into()),
        ("letter", letter.to_string().into()),
        ("state", state.into()),
        ("found", words.list(&found, "and").into()),
    ];
    words.citing(key, book, &Evidence::of(book, &reason), &arguments)
}
