//! Tries every way to play on, over a list of layouts.
//!
//! All layouts are equally likely, so the best play is the one that wins on the most of them. Opening
//! a cell loses those with a mine there and sorts the others by the label that shows. A set of
//! layouts is then worth the sum of its parts, and a single layout is won. A cell that is safe in the
//! whole set is opened without trying others, and one that can show only one label is never guessed.
//! No cell wins more layouts than it is safe in, which ends most branches early.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::base::rng::Rng;
use crate::logic::budget::Budget;

/// What a cell shows: a number for its label, or `MINE`.
pub type Shown = u8;
pub const MINE: Shown = Shown::MAX;
/// So many cells are looked at in one go.
const STRIDE: usize = 16;

pub struct PlaySearch<'a> {
    /// For each layout in turn, what each cell shows. It is padded with mines to whole strides.
    shown: Vec<[Shown; STRIDE]>,
    strides: usize,
    /// A random number for each layout. Their sum stands for a set.
    keys: Vec<u64>,
    /// For each set that was searched: its wins or a number above them, and whether that is exact.
    known: FxHashMap<u64, (u32, bool)>,
    /// Two stacks: the sets of layouts in hand, and for each set the cells to try with their safe layouts.
    sets: Vec<u32>,
    choices: Vec<(u32, u8)>,
    /// For each cell, the layouts of all the sets in which it was the best guess. This orders cells
    /// that are equally safe.
    successes: Vec<u32>,
    most_choices: usize,
    budget: Budget<'a>,
}

impl<'a> PlaySearch<'a> {
    /// `shown` has for each cell, of up to 128, what it shows on each layout.
    pub fn new(layouts: usize, shown: &[Vec<Shown>], budget: Budget<'a>) -> Self {
        let (strides, mut rng) = (shown.len().div_ceil(STRIDE), Rng::new(0));
        let mut rows = vec![[MINE; STRIDE]; layouts * strides];
        for (cell, by_layout) in shown.iter().enumerate() {
            for (row, &shown) in rows.chunks_mut(strides).zip(by_layout) {
                row[cell / STRIDE][cell % STRIDE] = shown;
            }
        }
        Self {
            shown: rows,
            strides,
            keys: (0..layouts).map(|_| rng.next_u64()).collect(),
            known: FxHashMap::default(),
            sets: (0..layouts as u32).collect(),
            choices: Vec::new(),
            successes: vec![0; shown.len()],
            most_choices: shown.len(),
            budget,
        }
    }

    /// Gives the first cell of the best play, unless no play wins more than one layout. It gives `None` if
    /// the steps run out.
    pub fn best(&mut self, steps: usize) -> Option<Option<usize>> {
        self.budget.allow(steps);
        Some(self.best_play(0..self.keys.len(), 0)?.1)
    }

    /// Of some first cells, gives the one that wins most if each later guess is one of the few safest.
    /// After this the search is no longer exact.
    pub fn best_of(&mut self, cells: &[usize], few: usize, steps: usize) -> Option<usize> {
        self.budget.allow(steps);
        self.most_choices = few;
        let mut best = (0, None);
        for &cell in cells {
            let Some(wins) = self.wins_after(cell, 0..self.keys.len(), best.0) else { break };
            if wins > best.0 {
                best = (wins, Some(cell));
            }
        }
        best.1
    }

    /// Tells how many layouts the best play wins, and its first cell. Here and below, a number
    /// that is not above `to_beat` may be too high.
    fn best_play(&mut self, set: Range<usize>, to_beat: u32) -> Option<(u32, Option<usize>)> {
        self.budget.spend(8 + self.strides * (4 + set.len() / 4))?;
        let first = self.choices.len();
        self.list_choices(set.clone());
        self.choices.truncate(first + self.most_choices);
        let mut best = (to_beat.max(1), None::<usize>);
        for at in first..self.choices.len() {
            let (safe, cell) = self.choices[at];
            if safe <= best.0 {
                break;
            }
            let wins = self.wins_after(cell.into(), set.clone(), best.0)?;
            if wins > best.0 {
                best = (wins, Some(cell.into()));
            }
        }
        if let Some(cell) = best.1.filter(|_| self.choices.len() > first + 1) {
            self.successes[cell] = self.successes[cell].saturating_add(set.len() as u32);
        }
        self.choices.truncate(first);
        Some(best)
    }

    /// Lists the cells that can show several labels, the safest first. One that is safe stands alone.
    fn list_choices(&mut self, set: Range<usize>) {
        let first = self.choices.len();
        for stride in 0..self.strides {
            // A mine is above all labels, and below them once one is added to each.
            let (mut least, mut greatest, mut mines) = ([MINE; STRIDE], [0; STRIDE], [0; STRIDE]);
            for batch in self.sets[set.clone()].chunks(u8::MAX.into()) {
                let mut more_mines = [0u8; STRIDE];
                for &layout in batch {
                    let row = &self.shown[layout as usize * self.strides + stride];
                    for at in 0..STRIDE {
                        least[at] = least[at].min(row[at]);
                        greatest[at] = row[at].wrapping_add(1).max(greatest[at]);
                        more_mines[at] += u8::from(row[at] == MINE);
                    }
                }
                for (mines, more) in mines.iter_mut().zip(more_mines) {
                    *mines += u32::from(more);
                }
            }
            for at in (0..STRIDE).filter(|&at| greatest[at].saturating_sub(least[at]) > 1) {
                let choice = (set.len() as u32 - mines[at], (stride * STRIDE + at) as u8);
                if mines[at] == 0 {
                    self.choices.truncate(first);
                    return self.choices.push(choice);
                }
                self.choices.push(choice);
            }
        }
        self.choices[first..].sort_unstable_by_key(|&(safe, cell)| {
            std::cmp::Reverse((safe, self.successes[usize::from(cell)], cell))
        });
    }

    fn wins_after(&mut self, cell: usize, set: Range<usize>, to_beat: u32) -> Option<u32> {
        self.budget.spend(4 + set.len() / 2)?;
        let first = self.sets.len();
        self.sort_by_label(cell, set);
        let (mut start, end) = (first, self.sets.len());
        let mut most = (end - first) as u32;
        while start < end && most > to_beat {
            let label = self.label(self.sets[start], cell);
            let alike =
                self.sets[start..end].partition_point(|&other| self.label(other, cell) == label);
            let others = most - alike as u32;
            most = others + self.wins(start..start + alike, to_beat.saturating_sub(others))?;
            start += alike;
        }
        self.sets.truncate(first);
        Some(most)
    }

    /// Adds to the stack those layouts of a set in which the cell is safe, label by label.
    fn sort_by_label(&mut self, cell: usize, set: Range<usize>) {
        /// With labels up to this, counting them is quicker than comparing.
        const FEW: usize = 15;
        let first = self.sets.len();
        let bin =
            |search: &Self, at: usize| usize::from(search.label(search.sets[at], cell)).min(FEW);
        let mut places = [0; FEW + 1];
        for at in set.clone() {
            places[bin(self, at)] += 1;
        }
        let mut end = first;
        for place in &mut places {
            end += std::mem::replace(place, end);
        }
        let rest = places[FEW];
        self.sets.resize(end, 0);
        for at in set {
            let place = &mut places[bin(self, at)];
            self.sets[*place] = self.sets[at];
            *place += 1;
        }
        let Self { sets, shown, strides, .. } = self;
        let label =
            |&layout: &u32| shown[layout as usize * *strides + cell / STRIDE][cell % STRIDE];
        sets[rest..].sort_unstable_by_key(label);
        sets.truncate(rest + sets[rest..].partition_point(|layout| label(layout) != MINE));
    }

    fn wins(&mut self, set: Range<usize>, to_beat: u32) -> Option<u32> {
        match self.sets[set.clone()] {
            [_] => return Some(1),
            [one, other] => return Some(1 + u32::from(self.can_tell_apart(one, other))),
            _ => {}
        }
        let keys = self.sets[set.clone()].iter().map(|&layout| self.keys[layout as usize]);
        let key = keys.fold(0, u64::wrapping_add);
        if let Some(&(wins, is_exact)) = self.known.get(&key)
            && (is_exact || wins <= to_beat)
        {
            return Some(wins);
        }
        let (wins, _) = self.best_play(set, to_beat)?;
        self.known.insert(key, (wins, wins > to_beat));
        Some(wins)
    }

    fn can_tell_apart(&self, one: u32, other: u32) -> bool {
        let row = |layout: u32| {
            self.shown[layout as usize * self.strides..][..self.strides].as_flattened()
        };
        let tells = |(&one, &other): (&Shown, &Shown)| (one != other) & (one.max(other) != MINE);
        row(one).iter().zip(row(other)).fold(false, |any, pair| any | tells(pair))
    }

    fn label(&self, layout: u32, cell: usize) -> Shown {
        self.shown[layout as usize * self.strides + cell / STRIDE][cell % STRIDE]
    }
}
