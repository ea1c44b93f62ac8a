//! A job that is cancelled stops compiling.

use super::*;
use crate::plugins::script::testing::shipped;

fn cancelled() -> Progress {
    let progress = Progress::default();
    progress.cancel();
    progress
}

#[test]
fn no_function_is_probed_for_a_job_that_is_cancelled() {
    for keys in [
        "clue = F",
        "neighbors = rays(), clue = F",
        "totals = { rows(F) }",
        "laws = { { says = 'a', every = shape '##', holds = F } }",
        "laws = { { says = 'a', around = sides(), holds = F } }",
    ] {
        let rule = rule(&keys.replace('F', "function() error('probed') end"));
        let fault = |progress| rule.compile_watched(Size::of(5, 5), 4, progress).err().unwrap();
        assert!(fault(Progress::unwatched()).to_string().contains("probed"), "{keys}");
        assert!(fault(&cancelled()).cause.holds(&["called-off"]), "{keys}");
    }
}

#[test]
fn a_cancelled_search_for_levels_leaves_nothing_behind() {
    let name = "quad+connected";
    let rule = shipped(name);
    assert!(rule.find_levels(DealKind::Puzzle, &cancelled()).is_err());
    assert_eq!(rule.levels(DealKind::Puzzle), shipped(name).levels(DealKind::Puzzle));
}
