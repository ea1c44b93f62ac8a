//! What comes into the app, and what it asks to have done.

use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use super::statistics::Statistics;
use super::{
    Answer, Example, Finding, LevelContext, LevelMap, Picture, Question, Setup, Subject, Task,
    Ticket,
};
use crate::base::problem::{Problem, Result};
use crate::engine::input::{Button, Key};
use crate::engine::sound::Sample;
use crate::logic::dealer::{Attempt, Deal, GuessOutcome, Request};
use crate::logic::game::{Millis, Move};
use crate::logic::position::Position;
use crate::logic::rules::Rulebook;
use crate::logic::solver::Plan;
use crate::plugins::campaign::{Campaign, NewLevel, Original, Sketch};
use crate::plugins::library::{Catalog, PluginKind, ThemeMusic};
use crate::plugins::script::{Rule, Source};
use crate::plugins::skin::import::{self, Import};
use crate::plugins::skin::{GraphicsSet, SoundPack};
use crate::store::replay::Mark;
use crate::store::{
    Change, LevelDraft, LoggedGame, Profile, SaveFile, SavedGame, Settings, Shelf, Solved, Times,
    TimesChange,
};

pub enum Event {
    Input(Input),
    /// Only time has passed.
    Tick,
    PluginsChanged,
    Loaded(Plugin),
    /// Nothing, if the rule's text is as it was.
    RuleReloaded(Ticket, Result<Option<Setup>>),
    LevelReloaded(Ticket, Result<(Setup, LevelContext)>),
    Edited(Ticket, Sketch, Answer),
    Prepared(Ticket, Result<Box<Prepared>>),
    Dealt(Ticket, Result<Deal>),
    Judged(Ticket, Result<GuessOutcome>),
    Found(Ticket, Finding),
    Restored(Ticket, Result<Box<UnfinishedGame>>),
    /// Nothing, if the rule has no small board.
    Illustrated(Ticket, Option<Example>),
    Planned(Ticket, Plan),
    Reviewed(Ticket, Vec<Mark>),
    Statistics(Statistics),
    Times(Times),
    Pasted(String),
    ImportOpened(Result<Import>),
    /// With the name of the set.
    ImportSaved(Result<String>),
    Audition(Sample),
    NotSaved(Problem),
    /// All that the disk had refused is written now.
    CaughtUp,
    Failed(Problem),
}

impl Event {
    /// Whether it is the result of a job that has been cancelled.
    pub fn is_late(&self) -> bool {
        use Event::*;
        matches!(self, RuleReloaded(ticket, _) | Prepared(ticket, _) | Dealt(ticket, _) | Found(ticket, _)
            | Judged(ticket, _)
            | Restored(ticket, _)
            | Illustrated(ticket, _)
            | Planned(ticket, _)
            | Reviewed(ticket, _)
            | LevelReloaded(ticket, _)
            | Edited(ticket, ..)
            if ticket.is_cancelled())
    }
}

pub enum Plugin {
    Theme(Result<Source>),
    Set(Result<GraphicsSet>),
    Pack(Result<SoundPack>),
    Profile(Result<Profile>),
    /// Nothing, if there is no translation into the system's language.
    Language(Result<Option<Source>>),
    Catalog(Catalog),
}

pub enum Prepared {
    /// The board for the games from now on, with the changes of settings that chose it.
    Board {
        setup: Setup,
        profile: Profile,
        changes: Vec<Change>,
        /// A puzzle of that kind that was put away.
        unfinished: Option<UnfinishedGame>,
    },
    /// With the save of that board, if it is a puzzle that was put away.
    Known(Setup, Option<UnfinishedGame>),
    Resumed(UnfinishedGame),
    LevelContext(Setup, LevelContext),
    Map(LevelMap),
    /// With what went wrong in finding the last draft.
    Editor {
        draft: LevelDraft,
        picture: Box<Picture>,
        notice: Option<Problem>,
    },
    SavedLevel {
        saved: Original,
        says: String,
    },
    Replay(Setup, SavedGame),
    Folder(Folder),
}

/// An unfinished game as its file has it.
pub struct UnfinishedGame {
    /// With the mines where they were in the end.
    pub setup: Setup,
    pub record: SavedGame,
    pub occasion: Option<LevelContext>,
    pub file: SaveFile,
}

/// What a folder holds that can be opened.
pub struct Folder {
    pub path: PathBuf,
    pub folders: Vec<PathBuf>,
    /// The newest first.
    pub files: Vec<PathBuf>,
}

pub enum Effect {
    Work(Job),
    Play(Sample, u8),
    /// The sample to loop from now on, with its volume.
    Music(Option<(Sample, u8)>),
    Resize(i32, i32),
    Copy(String),
    Paste,
    ToggleFullScreen,
    Quit,
}

/// What cannot be done within a frame, or without the disk.
pub enum Job {
    LoadTheme(String),
    LoadSet(String),
    LoadPack(String, Option<ThemeMusic>),
    LoadProfile(String),
    LoadLanguage {
        code: String,
        is_chosen: bool,
    },
    ReloadRule(Ticket, Box<Choices>),
    /// With the level's place in the campaign as it was.
    ReloadLevel(Ticket, Arc<Campaign>, usize),
    Edit(Ticket, Sketch, Task),
    LoadCatalog,
    OpenImport(String),
    SaveImport(String, import::Choices),
    Audition(String),
    /// The folder of one kind of plugin, or all of the user's.
    OpenFolder(Option<PluginKind>),
    Prepare(Ticket, Box<Choices>, Order),
    Deal(Ticket, Setup, Request),
    Judge(Ticket, Setup, Attempt),
    Study(Ticket, Setup, Question),
    /// Works out the far clues of the game that the window opens on.
    Restore(Ticket, Box<UnfinishedGame>),
    /// The next moves of *Watch it play*.
    Plan(Ticket, Arc<Rulebook>, Position),
    Illustrate(Ticket, Subject),
    Review(Ticket, Setup, Arc<[(Millis, Move)]>),
    PlotHistory,
    Save(Save),
}

/// What is in force when a board is ordered.
pub struct Choices {
    pub settings: Settings,
    pub profile: Profile,
    pub rule: Arc<Rule>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Board(Vec<Change>),
    Like(String),
    /// A board in any form that `FixedBoard` reads.
    Pasted(String),
    Replay(SavedGame),
    LevelContext(LevelContext),
    /// The first level of this campaign that is not solved.
    Campaign(String),
    Map(String),
    Editor,
    /// Into the campaign of this name.
    SaveLevel(String, Box<NewLevel>),
    BestReplay(String),
    /// A replay or a folder. An empty path is the folder of the player's own games.
    Open(PathBuf),
    /// The folder of the unfinished games.
    Unfinished,
}

/// An entry needs the board's 3BV, which takes too long on a large board for the window to wait.
type LogEntry = LazyLock<LoggedGame, Box<dyn FnOnce() -> LoggedGame + Send>>;

pub enum Save {
    Settings(Vec<Change>),
    Times(Vec<TimesChange>),
    Game {
        file: SaveFile,
        record: SavedGame,
        is_put_away: bool,
    },
    Solved(Solved),
    Draft(Box<LevelDraft>),
    /// The game with this save is over.
    NoGame(SaveFile),
    Replay(Shelf, String, SavedGame),
    Log(Box<LogEntry>),
    /// Nothing new: only what the disk has refused.
    Retry,
    Tidy,
}
