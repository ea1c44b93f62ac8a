//! A small linear program, solved exactly.
//!
//! It is the dual simplex method, which needs no first phase since no cost is negative. The table
//! holds whole numbers over one denominator, and each pivot divides exactly by the one before. Ties
//! go to the lowest variable, so it cannot go round in a circle.

use crate::logic::budget::Budget;

/// The demand that the unknowns, times these factors, add up to at least `least`.
pub struct Row {
    pub factors: Vec<i64>,
    pub least: i64,
}

/// Gives a multiple of the cheapest unknowns that meet the rows and are not negative. It gives `None`
/// if there are none, or if the budget or the range of the numbers does not last.
pub fn cheapest(rows: Vec<Row>, costs: &[i64], budget: &mut Budget) -> Option<Vec<i64>> {
    let (height, width) = (rows.len(), costs.len());
    let with_constant = |Row { mut factors, least }| {
        factors.push(-least);
        factors
    };
    let mut table: Vec<Vec<i64>> = rows.into_iter().map(with_constant).collect();
    table.push([costs, &[0]].concat());
    // The variable that each row solves for, and the one that each column stands for.
    let mut of_row: Vec<usize> = (width..width + height).collect();
    let mut of_column: Vec<usize> = (0..width).collect();
    let mut denominator = 1;
    while let Some(row) =
        (0..height).filter(|&row| table[row][width] < 0).min_by_key(|&row| of_row[row])
    {
        budget.spend(height * width / 2)?;
        let cross = |one: usize, other: usize| {
            i128::from(table[height][one]) * i128::from(table[row][other])
        };
        let column =
            (0..width).filter(|&column| table[row][column] > 0).min_by(|&one, &other| {
                cross(one, other)
                    .cmp(&cross(other, one))
                    .then(of_column[one].cmp(&of_column[other]))
            })?;
        denominator = pivot(&mut table, (row, column), denominator)?;
        std::mem::swap(&mut of_row[row], &mut of_column[column]);
    }
    let value = |unknown| of_row.iter().position(|&solved| solved == unknown);
    Some((0..width).map(|unknown| value(unknown).map_or(0, |row| table[row][width])).collect())
}

/// Gives the new denominator.
fn pivot(table: &mut [Vec<i64>], (row, column): (usize, usize), denominator: i64) -> Option<i64> {
    let mut solved = std::mem::take(&mut table[row]);
    let pivot = solved[column];
    for other in table.iter_mut().filter(|other| !other.is_empty()) {
        let factor = other[column];
        if factor == 0 && pivot == denominator {
            continue;
        }
        for (entry, &above) in other.iter_mut().zip(&solved) {
            *entry =
                entry.checked_mul(pivot)?.checked_sub(factor.checked_mul(above)?)? / denominator;
        }
        other[column] = factor;
    }
    for entry in &mut solved {
        *entry = entry.checked_neg()?;
    }
    solved[column] = denominator;
    table[row] = solved;
    Some(pivot)
}
