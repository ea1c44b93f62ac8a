//! The parts that menus, dialogs, the controls and the frame read, and what follows from several.

use std::sync::Arc;
use std::time::Duration;

use chrono::{DateTime, FixedOffset};

use super::aids::Aids;
use super::autoplay::Show;
use super::coach::Coach;
use super::editor::Editor;
use super::illustration::Illustration;
use super::plugins::Plugins;
use super::records::{BestTimesTable, Records};
use super::review::Review;
use super::{
    Action, Campaigns, Contents, Geometry, LevelContext, MenuId, Motion, ScreenMetrics, Session,
    Table, View,
};
use crate::app::board_view::{Gutters, Strips};
use crate::base::problem::Problem;
use crate::engine::input::Key;
use crate::logic::game::Status;
use crate::logic::grid::Point;
use crate::logic::rules::Board;
use crate::plugins::campaign::Daily;
use crate::plugins::language::Words;
use crate::plugins::script::{Level, Rule};
use crate::store::keys::{Control, Keymap};
use crate::store::{Score, Settings, UiScale};

/// What the app is told about the machine.
#[derive(Clone, Debug, Default)]
pub struct System {
    pub user: String,
    pub locale: String,
    pub screen: ScreenMetrics,
    /// The app's time zero, in the player's time zone.
    pub launched: DateTime<FixedOffset>,
}

/// Only the router has it mutably.
pub struct Model {
    pub system: System,
    pub now: Duration,
    pub settings: Settings,
    pub plugins: Plugins,
    pub table: Table,
    pub aids: Aids,
    pub coach: Coach,
    /// While Pennant plays by itself.
    pub show: Option<Show>,
    pub review: Review,
    pub records: Records,
    pub campaigns: Campaigns,
    /// From when it is first opened.
    pub editor: Option<Editor>,
    pub view: View,
    pub motion: Motion,
    pub illustration: Illustration,
    /// Shown in the banner until the player dismisses them or moves on. The latest is the last.
    pub notices: Vec<Problem>,
}

impl Model {
    /// The game in view. In the editor, that is its level with every cell showing.
    pub fn session(&self) -> &Session {
        self.editing().map_or(self.table.session(), Editor::revealed)
    }

    pub fn editing(&self) -> Option<&Editor> {
        self.editor.as_ref().filter(|editor| editor.is_open())
    }

    /// The cells that can be pointed at.
    pub fn board(&self) -> &Board {
        self.editing().map_or(&self.session().setup.book.board, Editor::ground)
    }

    /// The rule that the Rules menu changes.
    pub fn chosen_rule(&self) -> &Arc<Rule> {
        self.editing().map_or(&self.table.next().rule, |editor| &editor.picture().rule)
    }

    /// The daily puzzle on the table, if it has been solved, with the result that stands.
    pub fn daily_score(&self) -> Option<(Daily, Score)> {
        let Some(LevelContext::Daily(daily)) = self.session().occasion else { return None };
        let just_now =
            (self.session().game.status() == Status::Won).then(|| self.session().score());
        Some((daily, self.campaigns.solved().day(daily.0).or(just_now)?))
    }

    pub fn words(&self) -> &Words {
        self.plugins.words()
    }

    pub fn levels(&self) -> &[Level] {
        self.plugins.profile().levels(&self.table.next().rule, self.settings.deal)
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap { own: &self.settings.keys, profile: &self.plugins.profile().keys }
    }

    pub fn key_names(&self, keys: &[Key]) -> String {
        Vec::from_iter(keys.iter().map(|key| self.words().key_name(&key.name()))).join(", ")
    }

    /// The name of the first key that stands for it, if any does.
    pub fn shortcut(&self, control: Control) -> String {
        self.key_names(self.keymap().keys(control).get(..1).unwrap_or_default())
    }

    pub fn contest(&self) -> BestTimesTable {
        BestTimesTable::of(self.session(), &self.settings, self.plugins.profile())
    }

    pub fn local_time(&self) -> DateTime<FixedOffset> {
        self.system.launched + self.now
    }

    pub fn shown_cursor(&self) -> Option<Point> {
        self.view.shown_cursor().or(self.settings.show_cursor.then(|| self.view.cursor()))
    }

    pub fn player(&self) -> String {
        if self.settings.player.is_empty() { &self.system.user } else { &self.settings.player }
            .clone()
    }

    /// All that the banner has to say, the most pressing first.
    pub fn problems(&self) -> impl Iterator<Item = &Problem> {
        self.notices.iter().rev().chain(self.plugins.problems())
    }

    pub fn menu_titles(&self) -> Vec<String> {
        MenuId::BAR.iter().map(|menu| self.words().get(&menu.key())).collect()
    }

    pub fn contents(&self) -> Contents<'_> {
        let (rule, settings) = (&self.session().setup.rule, &self.settings);
        let sentence = match rule.about.as_str() {
            "" => rule.name.clone(),
            about => format!("{}: {}", rule.name, self.words().said(about)),
        };
        let (replay, occasion) = (self.table.replay().is_some(), self.session().occasion.as_ref());
        let sentence = match occasion.map_or(String::new(), |own| self.words().said(own.says())) {
            says if says.is_empty() => sentence,
            says if &*rule.id == "classic" => says,
            says => format!("{sentence} {says}"),
        };
        let skin = &self.plugins.looks().skin;
        let book = &self.session().setup.book;
        Contents {
            settings,
            board: self.board(),
            gutters: Gutters::of(&book.totals),
            tile: skin.tile_size(),
            may_shrink: skin.is_scalable(),
            margin: skin.scenery().margin(),
            strips: Strips {
                level: occasion.is_some() || self.editing().is_some(),
                sentence,
                status: (rule.has_hooks || book.mine_kinds.are_several())
                    && self.editing().is_none(),
                progress: settings.top_strip && self.editing().is_none(),
                replay,
                side_panel: !settings.side_panel.0.is_empty(),
                scales: match settings.ui_scale {
                    UiScale::Auto => self.system.screen.scale.max(1)..=i32::MAX,
                    UiScale::Times(scale) => scale.into()..=scale.into(),
                },
            },
            screen: self.system.screen.size,
        }
    }

    pub fn geometry(&self) -> Geometry<'_> {
        self.view.geometry(&self.contents())
    }

    /// The key of the message that says why an action can do nothing now.
    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        use Action::*;
        if let Some(editor) = self.editing() {
            return editor.refusal(action);
        }
        let (session, is_replay) = (self.session(), self.table.replay().is_some());
        let (game, hit_a_mine) = (&session.game, session.moves_before_the_mine().is_some());
        let is_shown = game.field().opened() > 0 || session.is_over();
        Some(match action {
            Autoplay if self.show.is_some() => return None,
            Autoplay if is_replay => "not-in-a-replay",
            Autoplay if session.is_paused => "game-is-paused",
            Autoplay if session.is_over() && session.occasion.is_some() => "game-is-over",
            Undo | Hint | Sweep if is_replay => "not-in-a-replay",
            Retry | CopyCode | CopySpoilers if session.setup.deal.is_none() => "not-dealt",
            Pencil | WhatIf if is_replay => "not-in-a-replay",
            Pencil | WhatIf if session.is_over() => "game-is-over",
            Pencil | WhatIf if session.is_paused => "game-is-paused",
            Pencil | WhatIf if !is_shown => "not-begun",
            Undo if !hit_a_mine && !self.table.can_go_back() => "no-mine-hit",
            Pause if is_replay || session.is_paused => return None,
            Explain if hit_a_mine => return None,
            Pause | Explain | Ask | Odds | Hint | Sweep if session.is_over() => "game-is-over",
            Explain | Ask | Odds | Sweep if session.is_paused => "game-is-paused",
            Pause if !session.is_playing() => "not-begun",
            Explain | Ask | Odds | Sweep if !is_shown => "not-begun",
            Hint if game.hints_left() == 0 && game.hints_used() == 0 => "too-few-mines-for-hints",
            Hint if game.hints_left() == 0 => "no-hints-left",
            ShowMines if game.status() != Status::Lost => "not-lost",
            ShowMines if self.table.shows_mines() => "mines-are-shown",
            Summary if self.coach.summary().is_none() => "not-over",
            NextMark | PreviousMark | NextGuess if is_replay => return None,
            NextMark | PreviousMark | NextGuess if session.is_playing() => "review-comes-later",
            Watch | NextMark | PreviousMark | NextGuess if self.records.last_game().is_none() => {
                "no-last-game"
            }
            Levels | NextLevel
                if session.occasion.as_ref().and_then(LevelContext::level).is_none() =>
            {
                "not-in-a-campaign"
            }
            Leave if session.occasion.is_none() => "not-in-a-level",
            CopyResult if self.daily_score().is_none() => "no-result",
            Redo | ShapeLevel | MakeFair | MakeHarder | TryLevel | SaveLevel | CloseEditor => {
                "only-in-the-editor"
            }
            SwitchMode if !self.settings.mode_buttons => "no-modes",
            _ => return None,
        })
    }
}
