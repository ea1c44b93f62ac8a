//! What the player sees of a board.

mod puzz_link;
mod rows;
mod seen;
mod totals;
mod written;

pub use puzz_link::puzz_link_rows;
pub use rows::Rows;
pub use seen::{Position, Seen, all_covered};
pub use totals::{TotalLines, kind_counts_in, kinds_line, total_lines, totals_in};
pub use written::WrittenPosition;
