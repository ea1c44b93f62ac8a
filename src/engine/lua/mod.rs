//! The sandbox in which scripts run, and the reading of the tables that they return.

mod fields;
mod outline;
pub mod plain;
pub mod read_only;
mod sandbox;
mod source;
pub mod spelling;
mod values;

pub use fields::Fields;
pub use sandbox::{Allowance, Callback, Overrun, Sandbox};
pub use source::{Source, all_faults};
pub use values::{describe, number, one_line, pair, whole};
