//! The whole game as a function of events and time: `update` gives effects, and `draw` a frame.
//!
//! Nothing here does I/O or reads a clock. Each part keeps its own state private. The controls and
//! the overlays read the parts and give commands; only the router passes things between parts.

mod action;
mod coach;
mod command;
mod controls;
mod event;
mod frame;
mod model;
mod overlays;
mod plugins;
mod records;
mod router;
mod setup;
mod spot;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod ticket;
mod view;

pub use action::Action;
pub use event::{Choices, Effect, Event, Input, Job, Order, Plugin, Prepared, Save};
pub use model::System;
pub use router::{App, Launch};
pub use setup::Setup;
pub use table::{Intent, News, Table};
