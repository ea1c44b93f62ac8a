//! Each step must be a smallest one, and each line of its argument must hold.

use std::collections::BTreeSet;

use super::depth::{PartlyOpen, sizes};
use super::obeys;
use crate::base::progress::Progress;
use crate::logic::grid::Cell;
use crate::logic::position::Seen;
use crate::logic::rules::{Layout, Outcome};
use crate::logic::solver::facts::{Local, Premise};
use crate::logic::solver::{
    Basis, Claim, Explanation, Holding, Method, Step, Turn, analyze, explain,
};
use crate::plugins::script::testing::{random_rule, shipped_with_one_kind};

pub fn boards() -> impl Iterator<Item = (String, PartlyOpen)> {
    let rules = shipped_with_one_kind().into_iter().chain((0..40).map(random_rule));
    (0..).zip(rules).flat_map(|(number, rule)| {
        (100 * number..100 * number + 6).filter_map(move |seed| {
            Some((format!("{} with seed {seed}", rule.id), PartlyOpen::random(&rule, seed)?))
        })
    })
}

fn least_size(board: &PartlyOpen) -> Option<usize> {
    let sizes = sizes(&board.book, &board.position, &board.deal.mines, 12);
    sizes.into_iter().map(|(_, size)| usize::from(size)).min()
}

#[test]
fn each_step_of_an_analysis_is_a_smallest_one() {
    let mut large = 0;
    for (name, mut board) in boards() {
        let analysis = analyze(&board.book, &board.position, &Progress::default()).unwrap();
        let found = analysis.deductions.found;
        for step in found.chunk_by(|one, other| one.reason == other.reason) {
            let (size, is_smallest) = (step[0].reason.size(), step[0].reason.is_smallest);
            assert!(is_smallest && (size == 1 || Some(size) == least_size(&board)), "{name}");
            assert!(
                size == 1 || step.iter().all(|found| found.is_mine == step[0].is_mine),
                "{name}"
            );
            large += usize::from(size > 2);
            for found in step {
                board.position[found.cell] = if found.is_mine { Seen::Mine } else { Seen::Veiled };
            }
        }
    }
    assert!(large >= 20, "{large}");
}

/// Tells whether some layout has these values and meets these premises and the test.
fn is_possible(
    board: &PartlyOpen,
    premises: &[Premise],
    values: &[(Cell, bool)],
    test: impl Fn(&Layout) -> bool,
) -> bool {
    let PartlyOpen { book, position, deal, .. } = board;
    let is_free = |&cell: &Cell| {
        position[cell].is_mine().is_none() && values.iter().all(|value| value.0 != cell)
    };
    let free: Vec<Cell> = book.board.cells().filter(is_free).collect();
    let meets = |mines: &Layout, premise: &Premise| match *premise {
        Premise::Local(Local::Clue(cell)) => {
            book.labels_for(cell, mines).contains(&deal.labels[cell])
        }
        Premise::Local(Local::Law(group)) => book.law_group(group).outcome(mines) == Outcome::HOLDS,
        Premise::Local(Local::GroupTotal(number)) => {
            book.totals.get(number).labels_for(mines).contains(&deal.total_label(book, number))
        }
        Premise::Connected(law) => obeys(book, law, mines),
        Premise::KindCount(_) => unreachable!("these rules have one kind of mine"),
        Premise::Total => mines.mines().count() == book.mines as usize,
    };
    let mut mines = deal.mines.clone();
    for &(cell, is_mine) in values {
        mines.set(cell, is_mine);
    }
    (0..1u32 << free.len()).any(|bits| {
        for (bit, &cell) in free.iter().enumerate() {
            mines.set(cell, bits >> bit & 1 == 1);
        }
        test(&mines) && premises.iter().all(|premise| meets(&mines, premise))
    })
}

fn values_of(claims: &[Claim]) -> Vec<(Cell, bool)> {
    claims.iter().map(|claim| (claim.cell, claim.is_mine)).collect()
}

fn check_argument(board: &PartlyOpen, step: &Step, name: &str) {
    let mut proved = BTreeSet::new();
    let holds = |holding: &Holding, mines: &Layout| {
        let held = holding.cells.iter().filter(|&&cell| mines[cell]).count() as i32;
        holding.mines.map_or(held != 1, |wanted| held == wanted)
    };
    for line in &step.argument.lines {
        let premises: Vec<Premise> = line.premises.iter().map(|reader| reader.premise).collect();
        assert!(premises.iter().all(|premise| step.reason.premises.contains(premise)), "{name}");
        assert!(values_of(&line.proved).iter().all(|value| proved.contains(value)), "{name}");
        let known =
            [step.granted.clone(), values_of(&line.proved), values_of(&line.supposed)].concat();
        let link = if let Basis::Link(link) = &line.basis { Some(link) } else { None };
        let is_otherwise = |mines: &Layout| {
            let breaks_next =
                link.iter().flat_map(|link| &link.next).any(|next| !holds(next, mines));
            let is_carried =
                link.iter().flat_map(|link| &link.carried).all(|carried| holds(carried, mines));
            is_carried
                && (breaks_next
                    || line.found.iter().any(|claim| mines[claim.cell] != claim.is_mine))
        };
        let is_sound = match line.turn {
            Turn::Suppose | Turn::SupposeToo => true,
            Turn::RulesOut | Turn::Fails => !is_possible(board, &premises, &known, |_| true),
            Turn::Follows => !is_possible(board, &premises, &known, is_otherwise),
        };
        assert!(is_sound, "{name}: {line:?}");
        if line.turn == Turn::Fails || line.turn == Turn::Follows && line.supposed.is_empty() {
            proved.extend(values_of(&line.found));
        }
    }
    assert!(proved.contains(&(step.cell, step.is_mine)), "{name}");
    assert!(proved.into_iter().eq(values_of(&step.argument.settled)), "{name}");
}

#[test]
fn explain_gives_a_smallest_step_and_a_sound_argument() {
    let mut methods = BTreeSet::new();
    for (name, mut board) in boards() {
        while let Explanation::Found(step) =
            explain(&board.book, &board.position, &Progress::default()).unwrap()
        {
            assert_eq!(step.is_mine, board.deal.mines[step.cell], "{name}");
            if step.reason.size() > 1 {
                assert_eq!(Some(step.reason.size()), least_size(&board), "{name}");
            }
            check_argument(&board, &step, &name);
            methods.insert(step.argument.method);
            board.reveal(step.cell);
        }
        assert_eq!(least_size(&board), None, "{name}");
    }
    let usual = [Method::Single, Method::Count, Method::Chain, Method::Supposition];
    assert!(usual.iter().all(|method| methods.contains(method)), "{methods:?}");
}
