//! The pictures on cards, and the jobs that make them.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::app::context::{Context, Looks};
use crate::app::illustration::{Example, Thumbnail};
use crate::app::services::Services;
use crate::app::setup::Setup;
use crate::base::problem::Result;
use crate::base::progress::Progress;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::sprite::Image;
use crate::logic::dealer::FixedBoard;
use crate::logic::game::Move;
use crate::logic::grid::Point;
use crate::plugins::campaign::Campaign;
use crate::store::Settings;

/// It has a clue of each of the usual colors, a flag, and cells of every state.
const SAMPLE: &str = "ooo*..\noo*o*.\noooo**";
const SAMPLE_FLAGS: [(i32, i32); 2] = [(3, 0), (2, 1)];

/// What a card has a picture of.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// One that the page has made itself, by its own numbering.
    Given(usize),
    Rule(String),
    /// A rule in the theme that it suggests.
    Game(String),
    /// The first level that is not solved.
    Campaign(String),
    Level(LevelOf),
    /// The sample board under a theme and a set. An empty set is the theme's own.
    Look {
        theme: String,
        graphics: String,
    },
    /// The sample board as a profile would show it.
    Profile(String),
}

/// A level by its place. It is known by its rule and its board, so its picture follows it when it moves.
#[derive(Clone, Debug)]
pub struct LevelOf(pub Arc<Campaign>, pub usize);

impl LevelOf {
    fn key(&self) -> &str {
        &self.0.levels[self.1].key
    }
}

impl PartialEq for LevelOf {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for LevelOf {}

impl Hash for LevelOf {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key().hash(hasher);
    }
}

enum Made {
    /// It is drawn with the looks in use.
    Board(Thumbnail),
    Picture(Image),
    Nothing,
}

#[derive(Default)]
struct Slot {
    job: Pending<Made>,
    board: Option<Thumbnail>,
    picture: Option<Image>,
    /// The size that the picture has or will have.
    size: (i32, i32),
}

#[derive(Default)]
pub struct Pictures(HashMap<Subject, Slot>);

impl Pictures {
    pub fn get(&self, subject: &Subject) -> Option<&Image> {
        self.0.get(subject)?.picture.as_ref()
    }

    pub fn give(&mut self, number: usize, board: Thumbnail) {
        self.0.insert(Subject::Given(number), Slot { board: Some(board), ..Slot::default() });
    }

    /// Each picture stays until the next has come, so that the cards do not flicker.
    pub fn outdate(&mut self) {
        for slot in self.0.values_mut() {
            slot.size = (0, 0);
        }
    }

    /// `size` is in pixels.
    pub fn want(&mut self, subject: &Subject, size: (i32, i32), cx: &Context) {
        let slot = self.0.entry(subject.clone()).or_default();
        if std::mem::replace(&mut slot.size, size) == size {
            return;
        }
        if let Some(board) = &slot.board {
            slot.picture = Some(board.picture(cx.plugins.looks(), size));
        } else {
            let (subject, settings) = (subject.clone(), cx.settings().clone());
            slot.job = cx.jobs.start(Lane::Answer, move |services, progress| {
                make(subject, size, settings, services, progress)
            });
        }
    }

    /// Tells whether a picture has come. A broken plugin has none, and its card says why.
    pub fn advance(&mut self, looks: &Looks) -> bool {
        let Some((made, slot)) =
            self.0.values_mut().find_map(|slot| Some((slot.job.take()?, slot)))
        else {
            return false;
        };
        slot.picture = match made {
            Ok(Made::Board(board)) => Some(slot.board.insert(board).picture(looks, slot.size)),
            Ok(Made::Picture(picture)) => Some(picture),
            Ok(Made::Nothing) | Err(_) => None,
        };
        true
    }
}

fn make(
    subject: Subject,
    size: (i32, i32),
    settings: Settings,
    services: &Services,
    progress: &Progress,
) -> Result<Made> {
    let settings = match subject {
        Subject::Given(_) => return Ok(Made::Nothing),
        Subject::Rule(id) => {
            let example = Example::of(services.rule(&id.as_str().into())?, progress);
            return Ok(example.map_or(Made::Nothing, |example| Made::Board(example.thumbnail())));
        }
        Subject::Game(id) => {
            let rule = services.rule(&id.as_str().into())?;
            let theme = rule.play.theme.clone();
            let own_look = theme.map(|theme| Settings { theme, ..Settings::default() });
            let Some(board) = Example::of(rule, progress).map(Example::thumbnail) else {
                return Ok(Made::Nothing);
            };
            return Ok(match own_look.and_then(|look| Looks::load(services, &look).ok()) {
                Some(looks) => Made::Picture(board.picture(&looks, size)),
                None => Made::Board(board),
            });
        }
        Subject::Campaign(id) => {
            let setup = services.setup_for(&services.level_in(&id, None)?, progress)?;
            // A close view would hide the outline that a level was drawn with.
            return Ok(Made::Board(match setup.book.board.is_whole() {
                true => Thumbnail::of(setup, Vec::new()),
                false => Thumbnail::whole(setup),
            }));
        }
        Subject::Level(LevelOf(campaign, place)) => {
            return Ok(Made::Board(Thumbnail::whole(services.level(&campaign, place, progress)?)));
        }
        Subject::Look { theme, graphics } => Settings { theme, graphics, ..settings },
        Subject::Profile(id) if id.is_empty() => services.store.own_settings(),
        Subject::Profile(id) => services.profile(&id)?.applied_to(&settings, &id),
    };
    let sample =
        Setup::fixed(services.rule(&"classic".into())?, &FixedBoard::parse(SAMPLE)?, 0, progress)?;
    let flags = SAMPLE_FLAGS.map(|(x, y)| Move::Flag(Point::new(x, y))).to_vec();
    Ok(Made::Picture(
        Thumbnail::of(sample, flags).picture(&Looks::load(services, &settings)?, size),
    ))
}
