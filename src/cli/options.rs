//! The options that the window, `play` and `generate` share.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use chrono::{Local, NaiveDate};
use clap::builder::{OsStringValueParser, TypedValueParser};

use super::tool_types::ToolType;
use super::{input, output};
use crate::app::{Campaigns, GameRunner, Launch, LevelContext, Services, Setup};
use crate::base::problem::{Problem, Result, excerpt};
use crate::base::progress::Progress;
use crate::base::rng::fresh_seed;
use crate::logic::dealer::{DealKind, Difficulty, FixedBoard};
use crate::logic::grid::Cell;
use crate::plugins::campaign::Daily;
use crate::plugins::library::{Library, PluginKind};
use crate::plugins::script::Rule;
use crate::store::{
    CUSTOM, Change, MinesBy, Number, Profile, SavedGame, Setting, Settings, Standing,
};

/// The options that have no say in a level or a daily puzzle.
const OF_A_BOARD: [&str; 7] = ["size", "mines", "density", "board", "deal", "difficulty", "rule"];

#[derive(Clone, Default, clap::Args)]
#[command(next_help_heading = "Game options")]
pub struct GameOptions {
    /// beginner, intermediate, expert, or a level of the rule or the profile; with --campaign, a level's name or number
    #[arg(long, value_name = "NAME", conflicts_with = "size")]
    level: Option<String>,
    /// Play a campaign, by its name or path, from the first level that is not solved
    #[arg(long, value_name = "NAME", conflicts_with_all = OF_A_BOARD)]
    campaign: Option<String>,
    /// Play today's puzzle, or that of another day
    #[arg(long, value_name = "YYYY-MM-DD", conflicts_with_all = OF_A_BOARD, conflicts_with_all = ["campaign", "level"])]
    daily: Option<Option<NaiveDate>>,
    /// Columns and rows, from 2x2 to 1000x1000
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// The number of mines
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<String>,
    /// The share of the cells that hold a mine
    #[arg(long, value_name = "PERCENT", conflicts_with = "mines", allow_negative_numbers = true)]
    density: Option<String>,
    /// A fixed layout: a board file, a code, or a board from Tatham's Mines, puzz.link, Discord or
    /// MBF; - is standard input
    #[arg(long, value_name = "FILE|CODE", conflicts_with_all = ["level", "size", "mines", "density"])]
    pub board: Option<String>,
    /// A board that may need a guess, one that needs none, or a puzzle [default: no-guess]
    #[arg(long, value_parser = ["random", "no-guess", "puzzle"], ignore_case = true)]
    deal: Option<String>,
    /// How hard boards are to be [default: any]
    #[arg(long, value_parser = Difficulty::ALL.map(Difficulty::name), ignore_case = true)]
    difficulty: Option<String>,
    /// Deals the same boards every time
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// A rule's name or path; join several with +
    #[arg(long, value_name = "R[+R...]")]
    rule: Option<String>,
    /// A theme's name or path
    #[arg(long, value_name = "T")]
    theme: Option<String>,
    /// A graphics set's name or path
    #[arg(long, value_name = "G")]
    graphics: Option<String>,
    /// A sound pack's name or path
    #[arg(long, value_name = "S")]
    sounds: Option<String>,
    /// Play like a classic game: flag-day, psion, mineclone or bang; or ranked
    #[arg(long, value_name = "PROFILE")]
    like: Option<String>,
    /// Any setting, for this run; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// MineClone's tool types, such as NUMBER=40 or AUTOMARK=ON
    #[arg(value_name = "TOOLTYPE=VALUE", value_parser = |word: &str| ToolType::parse(word).map(Positional::ToolType))]
    words: Vec<Positional>,
    /// This stands in for `board` with a path that need not be Unicode.
    #[arg(skip)]
    board_file: Option<PathBuf>,
}

/// An argument that is no option.
#[derive(Clone)]
pub enum Positional {
    ToolType(ToolType),
    File(PathBuf),
}

impl Positional {
    /// Only the window takes a file among its tool types.
    pub fn allow_files(words: clap::Arg) -> clap::Arg {
        words
            .value_parser(OsStringValueParser::new().try_map(Self::parse))
            .value_name("FILE|TOOLTYPE=VALUE")
            .value_hint(clap::ValueHint::AnyPath)
            .help("A replay, board or mod to open; or MineClone's tool types, such as NUMBER=40")
    }

    fn parse(word: OsString) -> Result<Self> {
        let text = word.to_string_lossy();
        // Any other word is more likely a misspelled command or tool type than a missing file.
        let name = text.split('=').next().unwrap_or_default();
        let is_path = Path::new(&word).exists() || name.contains(['.', '/', '\\']);
        match ToolType::parse(&text) {
            Ok(tool_type) if !Path::new(&word).is_file() => Ok(Self::ToolType(tool_type)),
            Err(problem) if !is_path => Err(problem),
            _ => Ok(Self::File(word.into())),
        }
    }
}

/// The options, laid over some settings and with what they name loaded.
#[derive(Clone)]
pub struct ResolvedOptions {
    pub settings: Settings,
    pub profile: Profile,
    pub rule: Arc<Rule>,
    pub seed: u64,
    pub is_seeded: bool,
    pub names_a_rule: bool,
    names_a_profile: bool,
    names_a_size: bool,
    names_a_deal: bool,
    named: Vec<Setting>,
}

impl GameOptions {
    /// The file of `pennant FILE`.
    pub fn file(&self) -> Result<Option<&Path>> {
        let mut files = self.words.iter().filter_map(|word| match word {
            Positional::File(path) => Some(path.as_path()),
            Positional::ToolType(_) => None,
        });
        match (files.next(), files.next()) {
            (_, Some(second)) => Err(problem!("one-file-only").in_file(second)),
            (first, None) => Ok(first),
        }
    }

    /// Does what `--board` does.
    pub fn set_board_file(&mut self, path: &Path) -> Result<()> {
        if self.names_a_board() {
            return Err(problem!("file-and-options").in_file(path));
        }
        self.board_file = Some(path.to_owned());
        Ok(())
    }

    /// Chooses a plugin, unless an option has settled its kind.
    pub fn prefer(&mut self, kind: PluginKind, name: String) {
        let names_a_game = self.names_a_board()
            || [&self.rule, &self.deal, &self.difficulty].iter().any(|option| option.is_some());
        let option = match kind {
            PluginKind::Set => &mut self.graphics,
            PluginKind::Pack => &mut self.sounds,
            PluginKind::Theme => &mut self.theme,
            PluginKind::Profile => &mut self.like,
            PluginKind::Rule => &mut self.rule,
            PluginKind::Campaign if names_a_game => return,
            PluginKind::Campaign => &mut self.campaign,
            PluginKind::Language => return self.set.insert(0, format!("language={name}")),
        };
        option.get_or_insert(name);
    }

    fn names_a_board(&self) -> bool {
        let options =
            [&self.board, &self.campaign, &self.level, &self.size, &self.mines, &self.density];
        self.daily.is_some() || options.iter().any(|option| option.is_some())
    }

    pub fn choose(&self, services: &Services, mut settings: Settings) -> Result<ResolvedOptions> {
        let changes = self.changes()?;
        let last = |setting| changes.iter().rfind(|change| change.setting() == setting);
        let names = |settings: &[Setting]| settings.iter().any(|&setting| last(setting).is_some());
        let like = last(Setting::Like).map(Change::text);
        let profile = services.profile(like.as_ref().unwrap_or(&settings.like))?;
        if let Some(like) = like {
            settings = profile.applied_to(&settings, &like);
        }
        settings.apply(changes.clone());
        let rule = services.rule(&settings.rule)?;

        for change in Setting::ALL.iter().filter_map(|&setting| last(setting)) {
            match change {
                _ if change.text().is_empty() && change.setting() != Setting::Level => {}
                Change::Level(name) if name.eq_ignore_ascii_case(CUSTOM) => {}
                Change::Level(name) => name_level(&mut settings, &profile, &rule, name)?,
                Change::Theme(name) => drop(services.library.find(PluginKind::Theme, name)?),
                Change::Sounds(name) => drop(services.library.find(PluginKind::Pack, name)?),
                Change::Graphics(name) => drop(services.library.find_set(name)?),
                Change::Keys(keys)
                    if let Some((_, problem)) = keys.faults(services.actions).next() =>
                {
                    return Err(problem);
                }
                Change::Language(code) => drop(services.language(code, true)?),
                _ => {}
            }
        }
        let names_a_board = names(&[Setting::Size, Setting::Mines, Setting::Density]);
        if names_a_board {
            if !names(&[Setting::Size]) {
                settings.size = profile.board(&rule, &settings)?.0;
            }
            if !names(&[Setting::MinesBy]) {
                settings.mines_by =
                    if names(&[Setting::Mines]) { MinesBy::Number } else { MinesBy::Percent };
            }
            if settings.deal == DealKind::Puzzle
                && !names(&[Setting::Mines, Setting::Density, Setting::MinesBy])
            {
                settings.mines = Number(rule.puzzle_mines(settings.size)?);
                settings.mines_by = MinesBy::Number;
            }
            settings.level = CUSTOM.into();
        }
        Ok(ResolvedOptions {
            names_a_rule: names(&[Setting::Like, Setting::Rule]),
            names_a_profile: names(&[Setting::Like]),
            names_a_size: names_a_board || names(&[Setting::Level]),
            names_a_deal: names(&[Setting::Like, Setting::Deal, Setting::Difficulty]),
            named: changes.iter().map(Change::setting).collect(),
            seed: self.seed.unwrap_or_else(fresh_seed),
            is_seeded: self.seed.is_some(),
            settings,
            profile,
            rule,
        })
    }

    /// Every option as a change of settings. Where two set the same key, the later one counts.
    fn changes(&self) -> Result<Vec<Change>> {
        let named = [
            (Setting::Like, &self.like),
            (Setting::Rule, &self.rule),
            (Setting::Level, if self.campaign.is_some() { &None } else { &self.level }),
            (Setting::Size, &self.size),
            (Setting::Mines, &self.mines),
            (Setting::Density, &self.density),
            (Setting::Deal, &self.deal),
            (Setting::Difficulty, &self.difficulty),
            (Setting::Theme, &self.theme),
            (Setting::Graphics, &self.graphics),
            (Setting::Sounds, &self.sounds),
        ];
        let tool_types = self.words.iter().filter_map(|word| match word {
            Positional::ToolType(tool_type) => Some(tool_type.clone()),
            Positional::File(_) => None,
        });
        let mut changes = ToolType::changes(&tool_types.collect::<Vec<_>>())?;
        for (setting, text) in named {
            changes.extend(text.as_deref().map(|text| setting.parse(text)).transpose()?);
        }
        for setting in &self.set {
            let no_value = || problem!("set-without-value", setting = excerpt(setting));
            let (key, value) = setting.split_once('=').ok_or_else(no_value)?;
            changes.push(Change::parse(key, value.trim().trim_matches('"'))?);
        }
        Ok(changes)
    }

    /// The level of `--campaign` or the puzzle of `--daily`, if either was given.
    pub fn level_context(&self, services: &Services) -> Result<Option<LevelContext>> {
        let day = |date: Option<NaiveDate>| {
            LevelContext::Daily(Daily(date.unwrap_or(Local::now().date_naive())))
        };
        match &self.campaign {
            Some(name) => match services.level_in(name, self.level.as_deref()) {
                Err(_) if name.eq_ignore_ascii_case("daily") && self.level.is_none() => {
                    Ok(Some(day(None)))
                }
                level => level.map(Some),
            },
            None => Ok(self.daily.map(day)),
        }
    }

    /// The board of `--board`, `--campaign` or `--daily`, if one was given.
    pub fn known_board(
        &self,
        services: &Services,
        chosen: &ResolvedOptions,
    ) -> Result<Option<Setup>> {
        if let Some(context) = self.level_context(services)? {
            return services.setup_for(&context, &Progress::default()).map(Some);
        }
        let Some(path) = self.board_file.as_deref().or(self.board.as_deref().map(Path::new)) else {
            return Ok(None);
        };
        // A board file gives the same game each time, unless a seed says otherwise.
        let read = |bytes: &[u8]| {
            let mut board = FixedBoard::read(bytes)?;
            if self.rule.is_some() {
                board.put_under(&chosen.rule.id);
            }
            let seed = self.seed.unwrap_or(0);
            services.known_board(board, Arc::clone(&chosen.rule), seed, Progress::unwatched())
        };
        let board = path.to_string_lossy();
        let setup = if FixedBoard::is_inline(&board) && !path.exists() {
            read(board.as_bytes())?
        } else {
            let bytes = input::read_bytes(path).map_err(|problem| match path.exists() {
                true => problem,
                false => problem.remedy(phrase!("check-path-or-form")),
            });
            read(&bytes?).map_err(|problem| problem.in_file(input::name(path)))?
        };
        self.warn_if_overruled(chosen, &setup);
        Ok(Some(setup))
    }

    /// A code or a replay brings its own rule.
    pub fn warn_if_overruled(&self, chosen: &ResolvedOptions, setup: &Setup) {
        if self.rule.is_some() && chosen.rule.id != setup.rule.id {
            output::warn(report!("rule-ignored", rule = excerpt(&setup.rule.id)));
        }
    }
}

/// Someone who names one of the usual levels gets that board, even if the rule does not offer it.
fn name_level(settings: &mut Settings, profile: &Profile, rule: &Rule, name: &str) -> Result<()> {
    let level = profile.level(rule, settings.deal, name)?;
    if level != profile.level_or_first(rule, settings.deal, name) {
        (settings.level, settings.size) = (CUSTOM.into(), level.size);
        (settings.mines_by, settings.mines) = (MinesBy::Number, Number(level.mines));
    }
    Ok(())
}

impl ResolvedOptions {
    /// Whether a saved game is like the `fresh` one in all that the options ask for.
    pub fn admits(&self, saved_game: &SavedGame, saved: &Setup, fresh: &Setup) -> bool {
        let board = |setup: &Setup| (setup.book.size(), setup.book.mines);
        let kind = match saved.deal.as_deref() {
            Some(deal) if deal.is_puzzle(&saved.book) && saved.book.has_first_click() => {
                DealKind::Puzzle
            }
            Some(deal) if deal.no_guess => DealKind::NoGuess,
            _ => DealKind::Random,
        };
        let difficulty = saved.deal.as_ref().map(|deal| deal.difficulty).unwrap_or_default();
        let is_of_the_profile = match saved_game.like.as_str() {
            "" => self.settings.like.is_empty() || board(saved) == board(fresh),
            like => like.eq_ignore_ascii_case(&self.settings.like),
        };
        (!self.names_a_profile || is_of_the_profile)
            && (!self.names_a_rule || saved.rule.id == fresh.rule.id)
            && (!self.names_a_size || board(saved) == board(fresh))
            && (!self.names_a_deal
                || (kind, difficulty) == (self.settings.deal_kind(), self.settings.difficulty))
    }

    /// A runner whose new games are on the board `next`.
    pub fn runner(&self, next: Setup, services: &Services) -> GameRunner {
        // A player who chose the seed may know every board.
        let standing = if self.is_seeded { Standing::Assisted } else { Standing::Ranked };
        GameRunner::new(services.jobs(), next, self.settings.clone(), self.seed, standing)
    }

    pub fn launch(self, runner: GameRunner, problems: Vec<Problem>) -> Result<Launch> {
        let fallback_set = Library::embedded().set("classic")?;
        let campaigns = Campaigns::default();
        Ok(Launch {
            settings: self.settings,
            profile: self.profile,
            runner,
            replay: None,
            animator: None,
            opens_home: false,
            campaigns,
            fallback_set,
            problems,
            folder: PathBuf::new(),
            can_put_off_catalog: false,
            named: self.named,
        })
    }

    /// A puzzle is dealt at once, since it has no first click to wait for.
    pub fn dealt_if_puzzle(&self, mut setup: Setup, progress: &Progress) -> Result<Setup> {
        let settings = self.settings.under(&setup.rule);
        if setup.deal.is_none() && setup.deals_at_once(&settings) {
            let request = settings.request(Cell(0), self.seed);
            setup.deal = Some(Arc::new(setup.deal(&request, progress)?));
        }
        Ok(setup)
    }

    pub fn fresh_setup(&mut self) -> Result<Setup> {
        let rule = Arc::clone(&self.rule);
        if self.names_a_size {
            Setup::fresh(rule, &self.profile, &self.settings, Progress::unwatched())
        } else {
            Setup::suiting(rule, &self.profile, &mut self.settings, Progress::unwatched())
        }
    }

    /// Gives a fresh setup without a trial of the laws on a board for which no other may stand in.
    pub fn setup_to_deal(&mut self) -> Result<Setup> {
        match self.names_a_size {
            true => Setup::untried(
                Arc::clone(&self.rule),
                &self.profile,
                &self.settings,
                Progress::unwatched(),
            ),
            false => self.fresh_setup(),
        }
    }
}
