//! Changes a deal in the midst of its play, and takes back the steps that this spoils.

use super::reasoner::{PremiseId, Reasoner};
use crate::logic::dealer::hints::Hint;
use crate::logic::grid::Cell;
use crate::logic::rules::Layout;
use crate::logic::sorted;

impl Reasoner<'_> {
    /// Gives the decided ones of some variables, and all whose proofs rest on them or on some premises.
    /// It gives `None` if they are more than `most`.
    pub(super) fn resting_on(
        &mut self,
        variables: &[Cell],
        premises: &[PremiseId],
        most: usize,
    ) -> Option<Vec<Cell>> {
        let mut found = Vec::new();
        for &variable in variables {
            self.list(variable, &mut found);
        }
        for &id in premises {
            self.list_uses(id as usize, 0, &mut found);
        }
        let (kinds, mut next) = (&self.book.mine_kinds, 0);
        while next < found.len() && found.len() <= most {
            let variable = found[next];
            next += 1;
            for at in 0..self.variables[variable].links.len() {
                let id = self.variables[variable].links[at].premise();
                self.list_uses(id, self.variables[variable].time, &mut found);
            }
            if kinds.is_cell(variable) {
                for further in kinds.variables_of(variable).skip(1) {
                    self.list(further, &mut found);
                }
                self.list_uses(variable.index(), 0, &mut found);
            }
        }
        for &variable in &found {
            self.variables[variable].is_marked = false;
        }
        self.budget.charge(10 * next);
        (found.len() <= most).then_some(found)
    }

    fn list(&mut self, cell: Cell, found: &mut Vec<Cell>) {
        let variable = &mut self.variables[cell];
        if variable.time > 0 && !std::mem::replace(&mut variable.is_marked, true) {
            found.push(cell);
        }
    }

    /// Lists what a premise has helped to prove after some time.
    fn list_uses(&mut self, id: usize, after: u32, found: &mut Vec<Cell>) {
        let uses = &mut self.premises[id].uses;
        if uses.last().is_none_or(|&(_, time)| time <= after) {
            return;
        }
        uses.retain(|&(cell, time)| {
            let variable = &mut self.variables[cell];
            let stands = variable.time == time;
            if stands && time > after && !std::mem::replace(&mut variable.is_marked, true) {
                found.push(cell);
            }
            stands
        });
    }

    /// `spoiled` must have all that rests on any of its variables.
    pub(super) fn take_back(&mut self, spoiled: &[Cell]) {
        for &variable in spoiled {
            if self.book.mine_kinds.is_cell(variable) {
                self.hide(variable.0);
            }
        }
        for &variable in spoiled {
            self.set_time(variable, 0);
        }
    }

    /// Makes some cells as they are in another lawful layout, and tells whether it did. It does not
    /// if more than `most` variables would have to be taken back.
    pub fn move_mines(&mut self, mines: &Layout, cells: &[Cell], most: usize) -> bool {
        let variables = cells.iter().flat_map(|&cell| self.book.mine_kinds.variables_of(cell));
        let moved = sorted(variables.filter(|&variable| mines[variable] != self.is_mine(variable)));
        let links = moved.iter().flat_map(|&variable| &self.variables[variable].links);
        let near = sorted(links.map(|link| link.premise() as PremiseId));
        self.budget.charge(50 + 4 * near.len());
        self.flip_each(&moved);
        let mut broken = near.clone();
        broken.retain(|&id| self.premises[id as usize].broken().is_some());
        let Some(spoiled) = self.resting_on(&moved, &broken, most) else {
            self.flip_each(&moved);
            return false;
        };
        self.take_back(&spoiled);
        for id in near {
            if broken.contains(&id) && self.premises[id as usize].condition.is_some() {
                self.show(id);
            } else {
                self.wake_premise(id);
            }
        }
        self.touched.extend(moved);
        true
    }

    fn flip_each(&mut self, cells: &[Cell]) {
        for &cell in cells {
            let variable = &mut self.variables[cell];
            variable.is_mine = !variable.is_mine;
            let (is_mine, is_decided) = (variable.is_mine, variable.time > 0);
            self.deal.mines.set(cell, is_mine);
            if !is_decided && self.book.mine_kinds.is_cell(cell) {
                self.left[usize::from(is_mine)] += 1;
                self.left[usize::from(!is_mine)] -= 1;
            }
            for link in &variable.links {
                let members = &mut self.premises[link.premise()].members;
                if is_decided {
                    members.release(link.bit(), !is_mine);
                }
                members.flip(link.bit(), is_mine);
                if is_decided {
                    members.fix(link.bit(), is_mine);
                }
            }
        }
    }

    /// Gives a clue that shows another of the labels that it may show, on the same terms.
    pub fn pick_anew(&mut self, clue: Cell, most: usize) -> bool {
        let (book, old) = (self.book, self.deal.labels[clue]);
        let mut choices = book.labels_for(clue, &self.deal.mines).into_owned();
        choices.retain(|&label| label != old);
        let Some(label) = self.rng.pick(&choices) else { return false };
        let Some(spoiled) = self.resting_on(&[], &[clue.0], most) else { return false };
        self.take_back(&spoiled);
        self.deal.labels[clue] = label;
        self.show(clue.0);
        true
    }

    /// Tells how many cells a given would decide, up to `enough`.
    pub fn worth_of_given(&mut self, cell: Cell, enough: usize) -> usize {
        if self.is_decided(cell) {
            return 0;
        }
        let before = self.decided();
        self.decide([cell], &[]);
        self.run(before + enough);
        let gain = self.decided() - before;
        let spoiled = self.resting_on(&[cell], &[], usize::MAX).unwrap_or_default();
        self.take_back(&spoiled);
        gain
    }

    /// Takes a hint away if all that was proved can be proved without it, and tells whether it did.
    /// It does not try if more than `most` variables rest on the hint.
    ///
    /// Only the steps that used the hint are sought anew. The others are taken again as they were.
    pub fn spare(&mut self, hint: Hint, most: usize) -> bool {
        let (cells, premises) = match hint {
            Hint::Given(cell) | Hint::ShownMine(cell) => (vec![cell], vec![]),
            Hint::Clue(cell) => (vec![], vec![cell.0]),
            Hint::Total(number) => (vec![], vec![self.total_id(number)]),
        };
        let Some(mut spoiled) = self.resting_on(&cells, &premises, most) else { return false };
        let uses = premises.iter().flat_map(|&id| &self.premises[id as usize].uses);
        let mut needed: Vec<Cell> = uses.map(|&(cell, _)| cell).chain(cells).collect();
        // The steps are taken again in their order, so each finds what it rests on.
        spoiled.sort_by_key(|&variable| (self.variables[variable].time, variable));
        self.take_back(&spoiled);
        hint.toggle(&mut self.deal);
        for &id in &premises {
            self.hide(id);
        }
        loop {
            while needed.pop_if(|cell| self.is_decided(*cell)).is_some() {}
            if needed.is_empty() || !self.work() {
                break;
            }
        }
        if !needed.is_empty() {
            hint.toggle(&mut self.deal);
            for &id in &premises {
                if id >= self.total_id(0) || self.is_decided(Cell(id)) {
                    self.show(id);
                }
            }
        }
        for variable in spoiled {
            self.take_again(variable);
        }
        needed.is_empty()
    }

    fn take_again(&mut self, variable: Cell) {
        if self.is_decided(variable) {
            return;
        }
        let stretch = &self.variables[variable].reasons;
        let reasons = self.reasons[stretch.start as usize..stretch.end as usize].to_vec();
        if !reasons.iter().all(|&id| self.restore(id)) {
            // What the step would rest on is not known, so no later change can be trusted.
            self.budget.allow(0);
        }
        self.decide([variable], &reasons);
    }
}
