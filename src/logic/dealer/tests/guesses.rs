//! The outcomes of guesses, against a count of every layout.

use super::*;
use crate::logic::position::{Position, Seen};

/// Gives every lawful layout that fits the position.
fn fitting(book: &Rulebook, live: &dyn LiveRule, position: &Position) -> Vec<Layout> {
    let covered: Vec<_> = book.board.cells().filter(|&at| position[at] == Seen::Covered).collect();
    let picks = (0..1u32 << covered.len()).filter(|pick| pick.count_ones() == book.mines);
    let layouts = picks.map(|pick| {
        let mines = covered.iter().enumerate().filter(|(bit, _)| pick >> bit & 1 == 1);
        Layout::of(book.size(), &mines.map(|(_, &cell)| cell).collect::<Vec<_>>())
    });
    let fits = |mines: &Layout| {
        let is_true = |cell| match position[cell] {
            Seen::Clue(label) => book.labels_for(cell, mines).contains(&label),
            _ => true,
        };
        book.board.cells().all(is_true) && check_layout(book, live, mines).is_ok()
    };
    layouts.filter(fits).collect()
}

#[test]
fn rulings_agree_with_brute_force() {
    let cancelled = Progress::default();
    cancelled.cancel();
    let (mut forgiven, mut punished) = (0, 0);
    for id in ["classic", "liar", "knight", "connected", "triplet"] {
        let (book, live) = prepare(&shipped(id), Size::of(4, 4), 4);
        for seed in 0..12 {
            let asked =
                Request { first_click: FirstClick::Safe, ..request(&book, DealKind::Random, seed) };
            let deal = dealt(&book, &live, asked).unwrap();
            let rng = &mut Rng::new(seed);
            let mut show = |cell| match !deal.mines[cell] && rng.below(3) == 0 {
                true => Seen::Clue(deal.labels[cell]),
                false => Seen::Covered,
            };
            let seen: Position = book.size().cells().map(&mut show).collect();
            let layouts = fitting(&book, &live, &seen);
            let can_be = |cell, is_mine| layouts.iter().any(|mines| mines[cell] == is_mine);
            let covered = || book.board.cells().filter(|&cell| seen[cell] == Seen::Covered);
            let had_a_safe_move = covered().any(|cell| !can_be(cell, true));
            for (cell, guesses) in covered().flat_map(|cell| Guesses::ALL.map(|mode| (cell, mode)))
            {
                let claim = crate::logic::dealer::Claim { cells: vec![cell], are_mines: false };
                let attempt = Attempt { guesses, claim, seen: seen.clone(), fixed: seen.clone() };
                let outcome = attempt.judge(&book, &live, &deal, Progress::unwatched()).unwrap();
                if outcome != GuessOutcome::Stands {
                    assert!(attempt.judge(&book, &live, &deal, &cancelled).is_err(), "{id} {seed}");
                }
                let after = match &outcome {
                    GuessOutcome::Stands => &deal,
                    GuessOutcome::Forgiven(after) | GuessOutcome::Punished(after) => after,
                    GuessOutcome::Undecided => panic!("{id} {seed}: undecided"),
                };
                forgiven += usize::from(matches!(outcome, GuessOutcome::Forgiven(_)));
                punished += usize::from(matches!(outcome, GuessOutcome::Punished(_)));
                let is_mine = match (guesses, had_a_safe_move) {
                    (Guesses::Luck, _) | (Guesses::Kind, true) => deal.mines[cell],
                    (_, false) => !can_be(cell, false),
                    (Guesses::Fair, true) => can_be(cell, true),
                };
                assert_eq!(after.mines[cell], is_mine, "{id} {seed} {cell:?} {guesses:?}");
                assert!(layouts.contains(&after.mines), "{id} {seed}");
                assert_lawful(&book, &Deal { start: None, ..after.clone() }, id);
                let is_kept = |at| seen[at] == Seen::Covered || after.labels[at] == deal.labels[at];
                assert!(book.board.cells().all(is_kept), "{id} {seed}");
            }
        }
    }
    assert!(forgiven > 20 && punished > 20, "{forgiven} forgiven, {punished} punished");
}
