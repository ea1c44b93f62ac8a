//! The whole game as a function of events and time: `update` gives effects, and `draw` a frame.
//!
//! Nothing here does I/O or reads a clock. Each part keeps its own state private. The controls and
//! the overlays read the parts and give commands; only the router passes things between parts.

mod advice;
mod aids;
mod autoplay;
pub mod board_view;
mod buttons;
mod campaigns;
mod coach;
mod command;
mod controls;
mod editor;
mod editor_task;
mod event;
mod example;
mod frame;
mod illustration;
mod model;
mod occasion;
mod overlays;
mod plugins;
mod records;
mod rehearsal;
mod review;
mod router;
pub mod services;
mod setup;
mod spot;
mod statistics;
mod study;
mod table;
#[cfg(test)]
mod tests;
mod ticket;
mod view;

use advice::{Advice, Remark};
pub use autoplay::Autoplayer;
use buttons::window_buttons;
pub use campaigns::Campaigns;
use command::{Command, MenuId};
use editor::Edit;
pub use editor_task::{Answer, Picture, Task, Verdict};
pub use event::{
    Choices, Effect, Event, Folder, Input, Job, Order, Plugin, Prepared, Save, ScreenMetrics,
    UnfinishedGame,
};
pub use example::{Example, Subject};
use model::Model;
pub use model::System;
pub use occasion::{LevelContext, LevelMap};
pub use router::{App, Launch};
pub use setup::Setup;
use spot::{ReplayControl, Spot, panel, replay_controls};
pub use statistics::Ledger;
pub use study::Finding;
use study::{Odds, Question, Summary};
use table::{Arrival, Attention, Message, Moved, Playback, Replay, Session};
pub use table::{Intent, News, Table};
use ticket::{Awaited, Ticket};
use view::{Contents, FRAME, Geometry, Motion, Steer, View};

use crate::store::keys::Action;
