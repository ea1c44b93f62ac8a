//! Finds the assignment of pictures to tiles that scores best as a whole.
//!
//! The tiles are filled one after another, and the best few partial assignments are carried along.
//! So a cover that is second best by itself still wins if the flag stands on it.

use super::candidate::Candidate;
use super::clues::Clues;
use super::scoring::{Assignment, Claim, Role};

/// How many pictures are tried for a tile, and how many assignments are carried along.
const SHORTLIST: usize = 6;
const CARRIED: usize = 12;
/// The most that the other tiles can add to a picture's score.
const MOST_BESIDE: f32 = 5.0;
/// An assignment that scores within this of the best is as likely.
const MARGIN: f32 = 0.6;

/// The best assignment among one proposal of clues.
#[derive(Default)]
pub(super) struct Outcome<'a> {
    pub score: f32,
    pub taken: Vec<(Role, &'a Candidate)>,
    /// The tiles that were left out, each with the pictures that it might be.
    pub doubts: Vec<(Role, Vec<&'a Candidate>)>,
    /// How many of the four main tiles are known by a name or a shape of their own.
    pub known: usize,
}

struct Search<'a> {
    clues: &'a Clues<'a>,
    /// For each role, the likeliest pictures with their own scores.
    shortlists: [Vec<(f32, &'a Claim<'a>)>; Role::ALL.len()],
    settled: Assignment<'a>,
}

/// `settled` are the tiles that the set already has, under the tiles' names as keys.
pub(super) fn assign<'a>(
    candidates: &'a [Candidate],
    settled: &'a [Candidate],
    clues: &Clues<'a>,
) -> Outcome<'a> {
    let shared = clues.shared_words();
    let claim = |picture| Claim::new(picture, clues, &shared);
    let claims: Vec<Claim<'a>> =
        candidates.iter().filter(|picture| !clues.has(picture)).map(claim).collect();
    let settled =
        Role::ALL.map(|role| settled.iter().find(|tile| tile.origin.key == role.tile()).map(claim));
    let shortlists = Role::ALL.map(|role| {
        let scored = claims.iter().filter_map(|claim| Some((claim.score(role)?, claim)));
        let mut best: Vec<_> = scored.filter(|(score, _)| *score > -MOST_BESIDE).collect();
        best.sort_by(|a, b| b.0.total_cmp(&a.0));
        best.truncate(SHORTLIST);
        best
    });
    let search = Search { clues, shortlists, settled: settled.each_ref().map(Option::as_ref) };

    let (score, best) = search.best(None);
    let mut outcome = Outcome { score: score + clues.score, ..Outcome::default() };
    let original = |claim: &Claim| {
        claims
            .iter()
            .find(|other| std::ptr::eq(other.picture, claim.picture))
            .map(|found| found.picture)
    };
    for (role, claim) in Role::ALL.into_iter().zip(best) {
        let Some((claim, picture)) = claim.and_then(|claim| Some((claim, original(claim)?))) else {
            continue;
        };
        match search.rivals(role, claim, score, &best) {
            Some(rival) => {
                let pictures = [picture].into_iter().chain(rival.and_then(original));
                outcome.doubts.push((role, pictures.collect()));
            }
            None => {
                let is_known = claim.is_named_only(role) || role.shape(&picture.look) > 0.6;
                outcome.known += usize::from(is_known && role as usize <= Role::Mine as usize);
                outcome.taken.push((role, picture));
            }
        }
    }
    outcome
}

impl<'a> Search<'a> {
    /// The best assignment in which a role does not get the `barred` picture or its like.
    fn best(&self, barred: Option<(Role, &Claim)>) -> (f32, Assignment<'a>) {
        let mut carried = vec![(0.0, self.settled)];
        for role in Role::ALL.into_iter().filter(|&role| self.settled[role as usize].is_none()) {
            let is_allowed = |(_, claim): &&(f32, &Claim)| {
                barred.is_none_or(|(barred, other)| {
                    barred != role || !claim.picture.look.is_same_as(&other.picture.look)
                })
            };
            let mut longer = carried.clone();
            for &(score, claim) in self.shortlists[role as usize].iter().filter(is_allowed) {
                for (total, others) in &carried {
                    // The open cell may serve as the pressed one too.
                    let rivals = &others[usize::from(role == Role::Pressed)..];
                    if !rivals.iter().flatten().any(|other| std::ptr::eq(*other, claim))
                        && let Some(beside) = claim.score_beside(role, others, self.clues)
                    {
                        let mut assignment = *others;
                        assignment[role as usize] = Some(claim);
                        longer.push((total + score + beside, assignment));
                    }
                }
            }
            longer.sort_by(|a, b| b.0.total_cmp(&a.0));
            // The last few tiles compete for hardly any picture.
            longer.truncate(if (role as usize) < Role::Exploded as usize { CARRIED } else { 3 });
            carried = longer;
        }
        carried[0]
    }

    /// If the set makes as much sense with another picture for this tile, or with this picture as
    /// another tile, gives the picture that the tile would then have.
    fn rivals(
        &self,
        role: Role,
        claim: &Claim,
        score: f32,
        best: &Assignment,
    ) -> Option<Option<&'a Claim<'a>>> {
        if claim.is_confirmed(role, best) {
            return None;
        }
        let (rival_score, rival) = self.best(Some((role, claim)));
        let is_moved = rival[..Role::Pressed as usize]
            .iter()
            .flatten()
            .any(|other| std::ptr::eq(other.picture, claim.picture));
        let instead = rival[role as usize];
        (rival_score > score - MARGIN && (is_moved || instead.is_some())).then_some(instead)
    }
}
