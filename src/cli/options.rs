//! The options that the window, `play` and `generate` share.

use std::path::Path;
use std::sync::Arc;

use super::tool_types::ToolType;
use super::{input, output};
use crate::app::Setup;
use crate::dealer::{DealKind, FixedBoard};
use crate::library::PluginKind;
use crate::platform::Services;
use crate::problem::{Problem, Result, excerpt};
use crate::rng::fresh_seed;
use crate::script::Rule;
use crate::store::{CUSTOM, Change, Profile, Settings};

#[derive(clap::Args)]
#[command(next_help_heading = "Game options")]
pub struct Options {
    /// beginner, intermediate, expert, or a level of the rule or the profile
    #[arg(long, value_name = "NAME", conflicts_with = "size")]
    level: Option<String>,
    /// Columns and rows, from 2x2 to 1000x1000
    #[arg(long, value_name = "WxH")]
    size: Option<String>,
    /// The number of mines
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    mines: Option<String>,
    /// The share of the cells that hold a mine
    #[arg(long, value_name = "PERCENT", conflicts_with = "mines", allow_negative_numbers = true)]
    density: Option<String>,
    /// A fixed layout: a board file, a code, or a Tatham's Mines ID; - is standard input
    #[arg(long, value_name = "FILE|CODE", conflicts_with_all = ["level", "size", "mines", "density"])]
    pub board: Option<String>,
    /// Whether boards are made solvable without a guess [default: no-guess]
    #[arg(long, value_parser = ["random", "no-guess"], ignore_case = true)]
    deal: Option<String>,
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
    /// Play like a classic game: flag-day, psion, mineclone or bang
    #[arg(long, value_name = "PROFILE")]
    like: Option<String>,
    /// Any setting, for this run; may be repeated
    #[arg(long, value_name = "KEY=VALUE")]
    set: Vec<String>,
    /// MineClone's tool types, such as NUMBER=40 or AUTOMARK=ON
    #[arg(value_name = "TOOLTYPE=VALUE", value_parser = ToolType::parse)]
    tool_types: Vec<ToolType>,
}

/// The options, laid over some settings and with what they name loaded.
pub struct Chosen {
    pub settings: Settings,
    pub profile: Profile,
    pub rule: Arc<Rule>,
    pub seed: u64,
    pub is_seeded: bool,
    pub names_a_rule: bool,
    names_a_size: bool,
    names_a_deal: bool,
}

impl Options {
    pub fn choose(&self, services: &Services, mut settings: Settings) -> Result<Chosen> {
        let changes = self.changes()?;
        let given = |key: &str| {
            changes.iter().rfind(|change| change.0 == key).map(|change| change.1.as_str())
        };
        let profile = services.profile(given("like").unwrap_or(&settings.like))?;
        if let Some(like) = given("like") {
            settings = profile.applied_to(&settings, like);
        }
        changes.iter().try_for_each(|(key, value)| settings.set(key, value))?;
        let rule = services.rule(&settings.rule)?;

        if let Some(level) = given("level").filter(|level| !level.eq_ignore_ascii_case(CUSTOM)) {
            profile.level(&rule, level)?;
        }
        if ["size", "mines", "density"].into_iter().any(|key| given(key).is_some()) {
            if given("size").is_none() {
                settings.size = profile.board(&rule, &settings)?.0;
            }
            settings.set(
                "mines_by",
                given("mines_by").unwrap_or(if given("mines").is_some() {
                    "number"
                } else {
                    "percent"
                }),
            )?;
            settings.level = CUSTOM.into();
        }
        for (key, kind) in [("theme", PluginKind::Theme), ("sounds", PluginKind::Pack)] {
            given(key)
                .filter(|name| !name.is_empty())
                .map(|name| services.library.find(kind, name))
                .transpose()?;
        }
        given("graphics")
            .filter(|name| !name.is_empty())
            .map(|name| services.library.find_set(name))
            .transpose()?;

        given("language")
            .filter(|code| !code.is_empty())
            .map(|code| services.language(code, true))
            .transpose()?;

        let names = |keys: &[&str]| keys.iter().any(|key| given(key).is_some());
        Ok(Chosen {
            names_a_rule: names(&["like", "rule"]),
            names_a_size: names(&["level", "size", "mines", "density"]),
            names_a_deal: names(&["like", "deal"]),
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
            ("like", &self.like),
            ("rule", &self.rule),
            ("level", &self.level),
            ("size", &self.size),
            ("mines", &self.mines),
            ("density", &self.density),
            ("deal", &self.deal),
            ("theme", &self.theme),
            ("graphics", &self.graphics),
            ("sounds", &self.sounds),
        ];
        let mut changes = ToolType::changes(&self.tool_types)?;
        changes.extend(named.into_iter().filter_map(|(key, value)| Some((key, value.clone()?))));
        for setting in &self.set {
            let (key, value) = setting.split_once('=').ok_or_else(|| {
                Problem::new(format!("`--set {}` has no value", excerpt(setting)))
                    .remedy("write it as in `--set zoom=2`")
            })?;
            changes.push((Settings::key(key)?, value.trim().trim_matches('"').to_owned()));
        }
        Ok(changes)
    }

    /// The board of `--board`, if it was given.
    pub fn known_board(&self, services: &Services, chosen: &Chosen) -> Result<Option<Setup>> {
        let Some(board) = &self.board else { return Ok(None) };
        // A board file gives the same game each time, unless a seed says otherwise.
        let read = |text: &str| {
            services.known_board(text, Arc::clone(&chosen.rule), self.seed.unwrap_or(0))
        };
        let path = Path::new(board);
        let setup = if FixedBoard::is_inline(board) && !path.exists() {
            read(board)?
        } else {
            read(&input::read(path)?).map_err(|problem| problem.in_file(input::name(path)))?
        };
        self.warn_if_overruled(chosen, &setup);
        Ok(Some(setup))
    }

    /// A code or a replay brings its own rule.
    pub fn warn_if_overruled(&self, chosen: &Chosen, setup: &Setup) {
        if self.rule.is_some() && chosen.rule.id != setup.rule.id {
            let own = excerpt(&setup.rule.id);
            output::warn(format!("`--rule` is passed over: this board has its own, `{own}`"));
        }
    }
}

impl Chosen {
    /// Whether a saved game is like the `fresh` one in all that the options ask for.
    pub fn admits(&self, saved: &Setup, fresh: &Setup) -> bool {
        let board = |setup: &Setup| (setup.book.size(), setup.book.mines);
        let is_no_guess = saved.deal.as_ref().is_some_and(|deal| deal.no_guess);
        (!self.names_a_rule || saved.rule.id == fresh.rule.id)
            && (!self.names_a_size || board(saved) == board(fresh))
            && (!self.names_a_deal
                || is_no_guess == (self.settings.deal_kind() == DealKind::NoGuess))
    }

    pub fn fresh_setup(&mut self) -> Result<Setup> {
        let rule = Arc::clone(&self.rule);
        if self.names_a_size {
            Setup::fresh(rule, &self.profile, &self.settings)
        } else {
            Setup::suiting(rule, &self.profile, &mut self.settings)
        }
    }
}
