//! Every parser of users' files is given damaged copies of a sound file. It must take or refuse
//! each one without a panic. The seed is fixed, so a failure comes back on every run.

mod boards;
mod media;
mod plugins;
mod replays;
mod stored;

use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::base::rng::Rng;
use crate::engine::sprite::tests::mutated;

/// `MUTATION_ROUNDS` sets another number, for a longer search.
const ROUNDS: usize = 300;

#[track_caller]
fn survives<T, E: Debug>(whole: impl AsRef<[u8]>, read: impl Fn(&[u8]) -> Result<T, E>) {
    let whole = whole.as_ref();
    if let Err(error) = read(whole) {
        panic!("the whole file is refused: {error:?}\n{}", whole.escape_ascii());
    }
    let rounds = std::env::var("MUTATION_ROUNDS").map_or(ROUNDS, |text| text.parse().unwrap());
    let (mut rng, mut refused) = (Rng::new(1992), 0);
    for _ in 0..rounds {
        let file = mutated(whole, &mut rng);
        let Ok(is_refused) = catch_unwind(AssertUnwindSafe(|| read(&file).is_err())) else {
            panic!("this file caused the panic: {}", file.escape_ascii());
        };
        refused += usize::from(is_refused);
    }
    assert!(refused > 0, "no damage was noticed in {}", whole.escape_ascii());
}

#[track_caller]
fn text_survives<T, E: Debug>(whole: &str, read: impl Fn(&str) -> Result<T, E>) {
    survives(whole, |bytes| read(&String::from_utf8_lossy(bytes)));
}
