mod bang;
mod browser;
mod campaigns;
mod chrome;
mod controls;
mod editor;
mod flag_day;
mod graphics;
mod help;
mod jobs;
mod keeping;
mod losing_nothing;
mod mineclone;
mod monkey;
mod playing;
mod polygons;
mod psion;
mod ranked;
mod released;
mod reloading;
mod replays;
mod scene;
mod screens;
mod sounds;
mod telling;
mod thinking;

use scene::{Scene, write};

use crate::app::Input;
use crate::app::command::Command;
use crate::app::spot::Spot;
use crate::game::{Button, Millis, Status};
use crate::grid::Point;
use crate::keys::Key;
use crate::rng::Rng;

const WALL: &str = "..*.. ..*.. ..*..";
const F2: Key = Key::Function(2);
