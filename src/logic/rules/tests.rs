use super::*;
use crate::base::problem::Result;
use crate::base::rng::Rng;
use crate::logic::grid::{Offset, Point};

fn bare(size: Size) -> Board {
    Board::new(size, Tiling::Square, Wrap::default(), vec![Ground::Plain; size.area()]).unwrap()
}

fn count(probe: &Probe) -> Result<Vec<Label>> {
    Ok(vec![Label::new(probe.mines())])
}

/// Gives the usual rule, with no Lua.
pub fn counting(size: Size, mines: u32) -> Rulebook {
    Compiler::new(bare(size), mines).unwrap().finish(&Shape::Touching, &mut count).unwrap()
}

#[test]
fn counting_on_expert_takes_49_calls() {
    let mut calls = 0;
    let mut counted = |probe: &Probe| {
        calls += 1;
        count(probe)
    };
    Compiler::new(bare(Size::of(30, 16)), 99)
        .unwrap()
        .finish(&Shape::Touching, &mut counted)
        .unwrap();
    assert_eq!(calls, 49);
}

#[test]
fn a_function_that_keeps_state_is_refused() {
    let mut calls = 0;
    let mut fickle = |probe: &Probe| {
        calls += 1;
        Ok(vec![Label::new(probe.mine(Offset::new(1, calls % 2))?)])
    };
    let problem = Compiler::new(bare(Size::of(4, 4)), 1)
        .unwrap()
        .finish(&Shape::Touching, &mut fickle)
        .unwrap_err();
    assert!(problem.cause.to_string().contains("acts differently"), "{problem}");
}

/// Gives a function whose next read depends on every answer so far.
fn wander(seed: u64, offsets: &[Offset], read: &dyn Fn(usize, Offset) -> u32) -> Label {
    let mut state = seed;
    for _ in 0..4 {
        let mut rng = Rng::new(state);
        let answer = read(rng.below(5), offsets[rng.below(offsets.len())]);
        state = rng.next_u64() ^ u64::from(answer);
    }
    Label::new(state % 4)
}

#[test]
fn tables_agree_with_their_functions_on_any_board() {
    for seed in 0..150 {
        let mut rng = Rng::new(seed);
        let size = Size::of(2 + rng.below(12) as u32, 2 + 2 * rng.below(4) as u32);
        let grounds = [Ground::Plain, Ground::Dyed, Ground::Plain, Ground::Dyed, Ground::Absent];
        let kinds = [1, 2, 5][rng.below(3)];
        let ground =
            size.cells().map(|cell| grounds[rng.below(kinds) * usize::from(cell.0 > 1)]).collect();
        let board = Board::new(
            size,
            [Tiling::Square, Tiling::Hex][rng.below(2)].clone(),
            Wrap { x: seed % 3 == 0, y: seed % 5 < 2 },
            ground,
        )
        .unwrap();
        let offsets: Vec<Offset> =
            (0..5).map(|_| Offset::new(rng.below(5) as i32 - 2, [-1, 1][rng.below(2)])).collect();
        let mut clue = |probe: &Probe| {
            Ok(vec![wander(seed, &offsets, &|kind, offset| match kind {
                0 => probe.mines(),
                1 => probe.dyed_mines(),
                2 if seed % 4 == 0 => probe.place().x as u32,
                _ => probe.mine(offset).unwrap().into(),
            })])
        };
        let book = Compiler::new(board.clone(), 1)
            .unwrap()
            .finish(&Shape::Offsets(offsets.clone()), &mut clue)
            .unwrap();

        let mines: Layout = size.cells().map(|_| rng.below(2) == 0).collect();
        for cell in board.cells() {
            let reach = |offset| board.step(cell, offset).filter(|&other| other != cell);
            let seen: std::collections::BTreeSet<Cell> =
                offsets.iter().filter_map(|&to| reach(to)).collect();
            let expected = wander(seed, &offsets, &|kind, offset| match kind {
                0 => seen.iter().filter(|&&other| mines[other]).count() as u32,
                1 => seen.iter().filter(|&&other| mines[other] && board.is_dyed(other)).count()
                    as u32,
                2 if seed % 4 == 0 => size.point(cell).x as u32,
                _ => reach(offset).is_some_and(|other| mines[other]).into(),
            });
            let label = book.labels_for(cell, &mines)[0];
            assert_eq!(book.label(label), &expected, "seed {seed}");
            assert!(seen.iter().all(|&other| book.seen_by(other).any(|watcher| watcher == cell)));
            for (other, is_mine) in
                book.clue(cell, label).settles(|other| (other.0 % 2 == 0).then(|| mines[other]))
            {
                assert_eq!(mines[other], is_mine, "seed {seed}");
            }
        }
    }
}

#[test]
fn only_a_label_that_leaves_no_room_for_a_mine_is_empty() {
    let mut liar = |probe: &Probe| {
        let count = probe.mines();
        Ok(vec![Label::new(count + 1), Label::new(count.abs_diff(1))])
    };
    let size = Size::of(5, 5);
    let middle = size.cell(Point::new(2, 2)).unwrap();
    let empty = |book: &Rulebook| -> Vec<String> {
        let ids = (0..book.labels().count() as u16).map(LabelId);
        ids.filter(|&id| book.is_empty_label(middle, id))
            .map(|id| book.label(id).to_string())
            .collect()
    };
    assert_eq!(empty(&counting(size, 3)), ["0"]);
    assert!(
        empty(&Compiler::new(bare(size), 3).unwrap().finish(&Shape::Touching, &mut liar).unwrap())
            .is_empty()
    );
}
