//! Lua rules: loading and combining them, and what game and dealer need from them.

mod clues;
mod compile;
mod definition;
mod far;
mod game;
mod ground;
mod hooks;
mod id;
mod items;
mod keys;
mod labels;
mod laws;
mod level_finder;
mod live;
mod meanings;
mod mine_kinds;
mod objects;
mod play;
mod shapes;
#[cfg(test)]
mod tests;
mod tiling;
mod totals;

use std::sync::{Arc, OnceLock};

pub use self::definition::{Claims, RuleLevel};
use self::definition::{Definition, Script};
pub use self::game::SoundCheck;
use self::ground::{BoardGround, TerrainCache};
use self::hooks::ScriptHooks;
pub use self::hooks::{HookChecks, Outset, SavedTables};
pub use self::id::RuleId;
pub use self::keys::Topic;
use self::laws::Clause;
use self::level_finder::LevelFinder;
use self::live::LiveScripts;
use self::play::Play;
use self::tiling::Tiler;
use crate::base::problem::{Problem, Result};
use crate::base::progress::Progress;
use crate::engine::lua::Source;
use crate::logic::dealer::{DealKind, FixedBoard, LiveRule};
use crate::logic::game::{Hooks, Role};
use crate::logic::grid::Size;
use crate::logic::rules::{Board, Ground, Rulebook, Tiling, Wrap};

/// A rule that is known to load, as plain data. Whatever needs Lua runs the scripts afresh on the
/// calling thread, so nothing that a script remembers leaks from one use into the next.
#[derive(Clone, Debug)]
pub struct Rule {
    pub id: RuleId,
    pub name: String,
    /// The rule's sentence, which is empty if no script has one.
    pub about: String,
    pub sources: Vec<Source>,
    pub has_hooks: bool,
    pub role: Role,
    pub play: Play,
    pub claims: Claims,
    has_live_parts: bool,
    /// Those of the first script that has any, or else the usual ones.
    named_levels: Vec<RuleLevel>,
    /// These two are set at once where an author has chosen them, and else found when first needed.
    levels: OnceLock<Vec<RuleLevel>>,
    puzzle_levels: OnceLock<Vec<RuleLevel>>,
    terrain: TerrainSource,
}

#[derive(Clone, Debug)]
enum TerrainSource {
    /// Every cell exists and none is dyed, so no script need be asked.
    Bare(Tiling),
    Scripts(TerrainCache),
}

/// All else about a rule follows from its scripts.
impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.sources == other.sources
    }
}

impl Rule {
    pub const MOST_COMBINED: usize = 8;

    /// Whether a key that the others rely on is left out. To run them would then show faults that
    /// they do not have.
    pub fn lacks_foundation(&self) -> bool {
        let foundations: Vec<_> = keys::with(keys::FOUNDATION).chain(["on.start"]).collect();
        self.sources.iter().any(|source| source.lacks_any(&foundations))
    }

    /// Loads one script, or combines several.
    pub fn load(sources: &[Source]) -> Result<Self> {
        if !(1..=Self::MOST_COMBINED).contains(&sources.len()) {
            return Err(problem!(
                "too-many-rules",
                count = sources.len(),
                most = Self::MOST_COMBINED
            ));
        }
        let definition = Definition::load(sources)?;
        let claims = Claims::of(&definition);
        let about = about(&definition);
        let Definition { scripts, place, laws, tiling, mask, dyes, mine_kinds, .. } = definition;
        let terrain = match tiling.unwrap_or(Tiler::Named(Tiling::Square)) {
            Tiler::Named(tiling) if mask.is_none() && dyes.is_empty() => {
                TerrainSource::Bare(tiling)
            }
            _ => TerrainSource::Scripts(TerrainCache::default()),
        };
        let groups = || scripts.chunk_by(|one, next| one.mix.is_some() && one.mix == next.mix);
        let each_group = |word: fn(&Script) -> &str, comma| -> Vec<String> {
            groups().map(|group| group.iter().map(word).collect::<Vec<_>>().join(comma)).collect()
        };
        let ids = each_group(|script| &script.sandbox.source().id, ",");
        let named = scripts.iter().map(|script| &script.levels).find(|levels| !levels.is_empty());
        let named_levels = named.cloned().unwrap_or_else(|| match mine_kinds::total(&mine_kinds) {
            Some(mines) => RuleLevel::usual_with(mines),
            None => RuleLevel::usual(),
        });
        let role = hooks::role_of(&scripts);
        let (levels, puzzle_levels) = (OnceLock::new(), OnceLock::new());
        if laws.is_empty() || scripts.len() == 1 {
            levels.get_or_init(|| named_levels.clone());
        }
        if scripts.len() == 1 && !scripts[0].puzzle_levels.is_empty() {
            puzzle_levels.get_or_init(|| scripts[0].puzzle_levels.clone());
        }
        Ok(Self {
            id: RuleId::joining(ids.iter().map(String::as_str)),
            name: each_group(|script| &script.name, ", ").join(" + "),
            about,
            claims,
            named_levels,
            levels,
            puzzle_levels,
            sources: scripts.iter().map(|script| script.sandbox.source_in_use()).collect(),
            has_hooks: role.has_goal || scripts.iter().any(|script| !script.hooks.is_empty()),
            role,
            play: scripts.iter().fold(Play::default(), |all, script| all.and(&script.play)),
            has_live_parts: place.is_some()
                || laws.iter().any(|law| matches!(law.clause, Clause::Board(_))),
            terrain,
        })
    }

    /// Whether any of its scripts is not installed.
    pub fn is_guest(&self) -> bool {
        self.sources.iter().any(|source| source.is_guest)
    }

    /// Whether it combines as many rules as can be.
    pub fn is_full(&self) -> bool {
        self.sources.len() >= Self::MOST_COMBINED
    }

    /// The levels for a kind of deal; never none. The first call may have to try boards out.
    pub fn levels(&self, kind: DealKind) -> &[RuleLevel] {
        self.find_levels(kind, Progress::unwatched()).expect("nobody can call it off")
    }

    /// The same in a job. What a cancelled search has found is not kept.
    pub fn find_levels(&self, kind: DealKind, progress: &Progress) -> Result<&[RuleLevel]> {
        let is_puzzle = kind == DealKind::Puzzle;
        let known = if is_puzzle { &self.puzzle_levels } else { &self.levels };
        if let Some(levels) = known.get() {
            return Ok(levels);
        }
        let finder = Definition::load(&self.sources).map(|definition| LevelFinder {
            rule: self,
            definition,
            progress,
        });
        let found = match finder {
            Ok(finder) if is_puzzle => finder.puzzle_levels(),
            Ok(finder) => finder.levels(),
            Err(_) => self.named_levels.clone(),
        };
        progress.check()?;
        Ok(known.get_or_init(|| found))
    }

    /// The mines for a puzzle of any size: as dense as the puzzle level nearest to it.
    pub fn puzzle_mines(&self, size: Size) -> Result<u32> {
        let levels = self.levels(DealKind::Puzzle).iter();
        let nearest = levels.min_by_key(|level| level.size.area().abs_diff(size.area()));
        let level = nearest.expect("a rule has levels");
        let share = f64::from(level.mines) / self.cell_count(level.size)?.max(1) as f64;
        Ok(((share * self.cell_count(size)? as f64).round() as u32).max(1))
    }

    /// Asks only the scripts' `fits`, which is quick. `compile` asks it too.
    pub fn fits(&self, size: Size, mines: u32) -> Result<()> {
        Definition::load(&self.sources)?.check_fit(size, mines)
    }

    pub fn compile(&self, size: Size, mines: u32) -> Result<Rulebook> {
        self.compile_watched(size, mines, Progress::unwatched())
    }

    /// The same in a job, which may be cancelled.
    pub fn compile_watched(&self, size: Size, mines: u32, progress: &Progress) -> Result<Rulebook> {
        self.compile_on(size, mines, &vec![true; size.area()], progress)
    }

    /// Compiles for the cells that are true in `exists` and that the rule's mask keeps too.
    pub fn compile_on(
        &self,
        size: Size,
        mines: u32,
        exists: &[bool],
        progress: &Progress,
    ) -> Result<Rulebook> {
        let definition = Definition::load(&self.sources)?;
        definition.check_fit(size, mines)?;
        let board = self.board_under(&definition, size, exists)?;
        definition.compile(board, mines, &Arc::default(), progress)
    }

    /// Compiles for a fixed board, with all that it brings of its own.
    pub fn compile_for(&self, fixed: &FixedBoard, progress: &Progress) -> Result<Rulebook> {
        let definition = Definition::load(&self.sources)?;
        definition.check_fit(fixed.size, fixed.mine_count())?;
        let board = self.board_for(&definition, fixed)?;
        definition.compile(board, fixed.mine_count(), &fixed.design, progress)
    }

    /// Compiles a board that is still being drawn, with any number of mines. It cannot be played.
    pub fn compile_loosely(&self, fixed: &FixedBoard, progress: &Progress) -> Result<Rulebook> {
        let definition = Definition::load(&self.sources)?;
        let board = self.board_for(&definition, fixed)?;
        let most = board.cell_count().saturating_sub(1) as u32;
        definition.compile(board, fixed.mine_count().min(most).max(1), &fixed.design, progress)
    }

    /// The board that `compile_on` would have, which is much quicker to find.
    pub fn board(&self, size: Size, exists: &[bool]) -> Result<Board> {
        self.board_under(&Definition::load(&self.sources)?, size, exists)
    }

    /// The board that `compile_for` would have.
    pub fn board_of(&self, fixed: &FixedBoard) -> Result<Board> {
        self.board_for(&Definition::load(&self.sources)?, fixed)
    }

    /// How many kinds of mine it has.
    pub fn mine_kinds(&self) -> Result<usize> {
        Ok(Definition::load(&self.sources)?.mine_kinds.len().max(1))
    }

    fn board_for(&self, definition: &Definition, fixed: &FixedBoard) -> Result<Board> {
        let Some(tiling) = fixed.design.tiling(fixed.size)? else {
            return self.board_under(definition, fixed.size, &fixed.exists);
        };
        let has = |cell| fixed.exists[cell] && tiling.has(cell);
        let ground =
            fixed.size.cells().map(|cell| if has(cell) { Ground::Plain } else { Ground::Absent });
        let ground = ground.collect();
        Board::new(fixed.size, tiling, Wrap::default(), ground)
    }

    fn board_under(&self, definition: &Definition, size: Size, exists: &[bool]) -> Result<Board> {
        let BoardGround { tiling, ground } = self.terrain(size)?;
        let cells = ground.into_iter().zip(exists);
        let ground = cells.map(|(ground, &exists)| if exists { ground } else { Ground::Absent });
        Board::new(size, tiling, definition.wrap, ground.collect())
    }

    /// How many cells the rule's tiling and mask leave on a board.
    pub fn cell_count(&self, size: Size) -> Result<usize> {
        let ground = self.terrain(size)?.ground;
        Ok(ground.iter().filter(|&&ground| ground != Ground::Absent).count())
    }

    fn terrain(&self, size: Size) -> Result<BoardGround> {
        match &self.terrain {
            TerrainSource::Scripts(cache) => cache.terrain(&self.sources, size),
            TerrainSource::Bare(tiling) => {
                Ok(BoardGround { tiling: tiling.clone(), ground: vec![Ground::Plain; size.area()] })
            }
        }
    }

    /// What the dealer needs beside `book`, which this rule must have compiled.
    pub fn live(&self, book: &Rulebook) -> Result<impl LiveRule + use<>> {
        let is_needed =
            self.has_live_parts || book.laws.iter().any(|law| !law.called_groups.is_empty());
        let sources = if is_needed { &self.sources[..] } else { &[] };
        LiveScripts::new(Definition::load(sources)?, book)
    }

    /// The hooks for one game, in a clean state. `pennant check` has `demands` beyond those of a game.
    pub fn hooks(
        &self,
        outset: &Outset,
        demands: Option<HookChecks>,
    ) -> Result<Option<Box<dyn Hooks>>> {
        if !self.has_hooks {
            return Ok(None);
        }
        let (scripts, rule) = (Definition::load(&self.sources)?.scripts, self.clone());
        let compile = Box::new(move |size, mines| {
            rule.compile(size, mines).map_err(|problem| rule.blame("on", problem))
        });
        Ok(Some(Box::new(ScriptHooks::new(scripts, compile, outset, demands)?)))
    }

    /// Whether any of its scripts sets a key.
    pub fn sets(&self, key: &str) -> Result<bool> {
        Ok(Definition::load(&self.sources)?.scripts.iter().any(|script| script.sets(key)))
    }

    /// Places a problem that has no line yet where a key is set.
    pub fn blame(&self, key: &str, problem: Problem) -> Problem {
        let scripts =
            Definition::load(&self.sources).map(|loaded| loaded.scripts).unwrap_or_default();
        match scripts.iter().find(|script| script.sets(key)) {
            Some(script) if problem.line.is_none() => {
                script.fields.locate(Some(key), Problem { file: None, ..problem })
            }
            _ => problem,
        }
    }
}

/// The scripts' sentences. A script that changes nothing, as Classic, describes the defaults. Its
/// sentence is left out beside a script that replaces them. In a mix, each comes after its tag.
fn about(definition: &Definition) -> String {
    let sets_clues =
        |script: &&Script| keys::with(keys::COUNTS | keys::LABELS).any(|key| script.sets(key));
    let (mixed, unmixed): (Vec<&Script>, Vec<&Script>) =
        definition.scripts.iter().partition(|script| script.mix.is_some());
    let replaces_clues = !mixed.is_empty() || unmixed.iter().any(sets_clues);
    let still_holds =
        |script: &&Script| !replaces_clues || Topic::of(|key| script.sets(key)) != Topic::Nothing;
    let tags = definition.kinds.iter().filter_map(|kind| kind.tag.as_ref());
    let tagged = tags.filter(|_| !mixed.is_empty()).map(ToString::to_string);
    let others = unmixed.into_iter().filter(still_holds).filter_map(|script| script.about.clone());
    tagged.chain(others).collect::<Vec<_>>().join(" ")
}
