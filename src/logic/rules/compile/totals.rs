//! Compiles the totals of one division.

use std::sync::{Arc, Mutex};

use super::{Compiler, Labeler};
use crate::base::problem::Result;
use crate::logic::grid::Cell;
use crate::logic::rules::stencil::{Beyond, Form};
use crate::logic::rules::totals::{Runs, TotalFunction, TotalLabels};
use crate::logic::rules::view::View;
use crate::logic::rules::{ClueTable, Division, Placement, Probe, Total, TotalPlace};

impl Compiler {
    /// Without a `labeler`, each total shows its number of mines.
    pub fn totals(&mut self, division: &Division, labeler: Option<Labeler>) -> Result<()> {
        let groups = division.groups(&self.board);
        let totals = match labeler {
            Some(labeler) => self.labeled_totals(&groups, labeler)?,
            None => groups.iter().map(|(place, cells)| Total::new(*place, cells, None)).collect(),
        };
        self.totals.add(self.board.size.area(), totals)
    }

    fn labeled_totals(
        &mut self,
        groups: &[(TotalPlace, Vec<Cell>)],
        labeler: Labeler,
    ) -> Result<Vec<Total>> {
        let (first_pattern, first_table) = (self.patterns.len(), self.tables.len());
        let (mut labels, mut placements) = (TotalLabels::default(), Vec::new());
        self.shared.clear();
        for (place, cells) in groups {
            let form = if place.is_region() { Form::Region } else { Form::Line };
            let view = View::of_cells(&self.board, cells, form, Beyond::Anywhere);
            let function = &mut |probe: &Probe| labels.outcome(labeler(probe)?);
            placements.push(self.placed(cells, view, function)?);
        }
        let longest = groups.iter().map(|(_, cells)| cells.len()).max().unwrap_or(0);
        if labels.has_runs() && longest > Runs::MOST_CELLS {
            return Err(problem!("line-too-long", cells = longest, most = Runs::MOST_CELLS));
        }

        // The totals keep their tables to themselves.
        let labels = Arc::new(labels);
        let tables: Vec<Arc<ClueTable>> = self.tables.drain(first_table..).map(Arc::new).collect();
        let total = |((place, cells), Placement { anchor, pattern }): (&(_, Vec<Cell>), _)| {
            let pattern = &self.patterns[pattern.0 as usize];
            let steps = pattern.variables.as_ref().unwrap_or(&pattern.steps);
            let function = TotalFunction {
                members: steps.iter().map(|step| anchor.0 as i32 + step).collect(),
                table: Arc::clone(&tables[pattern.table - first_table]),
                labels: Arc::clone(&labels),
                latest: Mutex::default(),
            };
            Total::new(*place, cells, Some(function))
        };
        let totals = groups.iter().zip(placements).map(total).collect();
        self.patterns.truncate(first_pattern);
        Ok(totals)
    }
}
