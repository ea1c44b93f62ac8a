//! A seat at the table with no window: the table's jobs are done in line.

use crate::app::{Finding, Job, News, Table};
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::logic::game::Game;
use crate::logic::grid::Cell;

pub fn take_seat(table: &mut Table, progress: &Progress) -> Result<()> {
    // Nothing is stored, so no time counts. A level sets none anyway.
    if table.session().occasion.is_none() {
        table.count_as_assisted();
    }
    table.pause(false);
    follow(table, progress).map(drop)
}

/// Deals, rehearses and judges when the table asks for it, and gives the cells that were opened or marked. What
/// the window would put in its banner is an error here.
pub fn follow(table: &mut Table, progress: &Progress) -> Result<Vec<Cell>> {
    let mut touched = Vec::new();
    for news in table.take_news() {
        match news {
            News::Work(Job::Deal(ticket, setup, request)) => {
                table.take_deal(&ticket, setup.deal(&request, progress));
                touched.extend(follow(table, progress)?);
            }
            News::Work(Job::Judge(_, setup, attempt)) => {
                table.take_ruling(setup.judge(&attempt));
                touched.extend(follow(table, progress)?);
            }
            News::Work(Job::Study(_, setup, question)) => {
                if let Some(Finding::Rehearsed(findable)) = question.answer(&setup, progress) {
                    table.take_rehearsal(findable);
                    touched.extend(follow(table, progress)?);
                }
            }
            News::Moved(moved) => touched.extend(moved.touched),
            News::Failed(problem) | News::NotDealt(problem) => return Err(problem),
            _ => {}
        }
    }
    Ok(touched)
}

pub fn status_word(game: &Game) -> String {
    format!("{:?}", game.status()).to_lowercase()
}
