//! An estimate of the odds, where they cannot be counted.
//!
//! This is belief propagation. Each premise tells each of its cells how much likelier it is to
//! hold if the cell is a mine, supposing its other cells independent with the odds that the other
//! premises give them. A bias common to all cells is tuned until the odds add up to the mines left.
//! Premises that overlap are not independent, so the result is close but not exact; `connected`
//! laws count only through the cells that they have proved.

use super::facts::Facts;
use super::residue::{FIRST_FORK, Fork, Residue};
use crate::logic::rules::FEW_MINE_KINDS;

const SWEEPS: usize = 40;
const STEPS: usize = 20_000_000;
/// Bounds the memory taken. Clues come first, so it is the laws that are left out.
const MOST_FORKS: usize = 1_000_000;
/// Only a proved cell is shown as certain.
const LEAST_DOUBT: f64 = 0.001;

/// A premise, with what it has told its cells.
struct Factor {
    residue: Residue,
    /// For each of its cells, the logarithm of the ratio that it last told.
    told: Vec<f64>,
}

/// Gives the odds of a mine, for each cell.
pub(super) fn estimate(facts: &Facts) -> Vec<f64> {
    let (mut factors, mut forks) = (Vec::new(), 0);
    for residue in facts.unsettled_locals().filter_map(|local| Residue::of(facts, local, |_| 0)) {
        forks += residue.forks.len();
        if forks > MOST_FORKS {
            break;
        }
        if !residue.forks.is_empty() {
            factors.push(Factor { told: vec![0.0; residue.cells.len()], residue });
        }
    }

    let area = facts.book.size().area();
    let mut evidence = vec![0.0; facts.known.len()];
    let mut bias = tuned_bias(facts, &evidence, 0.0);
    // The bias is meant for cells. A variable for a kind starts from that kind's share instead.
    for (kind, layer) in evidence.chunks_mut(area).enumerate().skip(1) {
        let left = facts.kinds_left.map(|left| left.max(0) as f64 + 0.5);
        let left = &left[..facts.book.mine_kinds.all().len().max(FEW_MINE_KINDS)];
        layer.fill((left[kind] / (left[0] + left[kind + 1..].iter().sum::<f64>())).ln() - bias);
    }
    let mut budget = facts.budget(STEPS);
    let cost = 4 * forks + evidence.len();
    for _ in (0..SWEEPS).map_while(|_| budget.spend(cost)) {
        for factor in &mut factors {
            factor.update(&mut evidence, bias);
        }
        bias = tuned_bias(facts, &evidence, bias);
    }
    let odds = facts.known[..area].iter().zip(evidence).map(|(known, evidence)| match known {
        Some(is_mine) => f64::from(u8::from(*is_mine)),
        None => chance(evidence + bias).clamp(LEAST_DOUBT, 1.0 - LEAST_DOUBT),
    });
    odds.collect()
}

impl Factor {
    /// One pass up finds the chance of holding from each fork, and one down the chance of reaching
    /// it. Together they give how the chance of holding moves with each cell's own odds.
    fn update(&mut self, evidence: &mut [f64], bias: f64) {
        let Residue { cells, forks, root } = &self.residue;
        let heard = cells.iter().zip(&self.told).map(|(&cell, told)| evidence[cell] - told + bias);
        let odds: Vec<f64> = heard.map(chance).collect();
        let mut holds = vec![0.0, 1.0];
        for fork in forks {
            let [safe, mine] = fork.next.map(|link| holds[link]);
            holds.push(safe + odds[fork.cell] * (mine - safe));
        }
        let (mut reached, mut slopes) = (vec![0.0; holds.len()], vec![0.0; cells.len()]);
        reached[*root] = 1.0;
        for (at, &Fork { cell, next: [safe, mine] }) in forks.iter().enumerate().rev() {
            let here = reached[FIRST_FORK + at];
            slopes[cell] += here * (holds[mine] - holds[safe]);
            reached[safe] += here * (1.0 - odds[cell]);
            reached[mine] += here * odds[cell];
        }
        let floor = (holds[*root] * 1e-6).max(f64::MIN_POSITIVE);
        for (index, &cell) in cells.iter().enumerate() {
            let if_safe = holds[*root] - odds[index] * slopes[index];
            let ratio = (if_safe + slopes[index]).max(floor) / if_safe.max(floor);
            // Going half the way keeps premises that overlap from swinging each other.
            let change = (ratio.ln() - self.told[index]) / 2.0;
            self.told[index] += change;
            evidence[cell] += change;
        }
    }
}

/// Newton's method, from the bias found last time.
fn tuned_bias(facts: &Facts, evidence: &[f64], mut bias: f64) -> f64 {
    if !facts.book.has_total {
        return 0.0;
    }
    for _ in 0..20 {
        let odds = facts.undecided_cells().map(|cell| chance(evidence[cell] + bias));
        let (sum, slope) =
            odds.fold((0.0, 1e-9), |(sum, slope), odds| (sum + odds, slope + odds * (1.0 - odds)));
        let change = ((facts.mines_left as f64 - sum) / slope).clamp(-1.0, 1.0);
        bias += change;
        if change.abs() < 0.01 {
            break;
        }
    }
    bias
}

fn chance(log_ratio: f64) -> f64 {
    1.0 / (1.0 + (-log_ratio).exp())
}
