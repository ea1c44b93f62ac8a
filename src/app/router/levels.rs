//! Takes what concerns campaigns, the daily puzzle and the editor to their parts.

use std::sync::Arc;

use super::App;
use crate::app::editor::{Deed, Editor};
use crate::app::frame::daily_result;
use crate::app::overlays::dialogs;
use crate::app::{
    Action, Answer, Arrival, Command, Edit, Effect, Job, LevelContext, Message, Model, Order,
    Picture, Playback, Setup, Task,
};
use crate::base::problem::Result;
use crate::logic::game::Status;
use crate::plugins::campaign::{Daily, Original, Sketch};
use crate::plugins::library::PluginKind;
use crate::store::{Change, LevelDraft};

impl App {
    /// Carries out the actions that are for a level or mean something else in one. Returns whether
    /// this was one of them.
    pub(super) fn act_in_a_level(&mut self, action: Action) -> bool {
        let Model { table, .. } = &mut self.model;
        let Some(occasion) = table.session().occasion.clone() else { return false };
        let is_won = table.session().game.status() == Status::Won;
        match (action, occasion) {
            (Action::Restart, LevelContext::Level(..)) if is_won => {
                return self.act_in_a_level(Action::NextLevel);
            }
            (Action::Restart | Action::Retry, _) => table.start_over(),
            (Action::NextLevel, LevelContext::Level(campaign, place))
                if place + 1 < campaign.levels.len() =>
            {
                self.place_order(Order::LevelContext(LevelContext::Level(campaign, place + 1)));
            }
            (Action::NextLevel | Action::Levels, LevelContext::Level(campaign, _)) => {
                self.place_order(Order::Map(campaign.id.clone()));
            }
            (Action::Leave, LevelContext::Trial(_)) => table.end_trial(),
            (Action::Leave, _) => table.start_new(None),
            (Action::CopyResult, _) => {
                self.effects.extend(daily_result(&self.model).map(Effect::Copy));
                self.say(Message::Key("result-copied"));
            }
            _ => return false,
        }
        true
    }

    /// The offer to a newcomer ends with the first board that is dealt.
    pub(super) fn keep_levels_up(&mut self) {
        if self.model.session().setup.deal.is_some() {
            self.model.campaigns.withdraw_offer();
        }
        self.effects.extend(self.model.editor.iter_mut().flat_map(Editor::keep_up));
    }

    pub(super) fn play_daily(&mut self) {
        let today = Daily(self.model.local_time().date_naive());
        self.say(Message::Key("daily-dealing"));
        self.place_order(Order::LevelContext(LevelContext::Daily(today)));
    }

    /// Looks again at the level in play and at the editor's rule, whose files may have changed.
    pub(super) fn reload_level(&mut self) {
        self.model.editor.iter_mut().for_each(Editor::look_again);
        if let Some(LevelContext::Level(campaign, place)) = &self.model.table.own_session().occasion
        {
            let job = Job::ReloadLevel(self.orders.level_ticket(), Arc::clone(campaign), *place);
            self.work(job);
        }
    }

    pub(super) fn take_level(&mut self, reloaded: Result<(Setup, LevelContext)>) {
        let Model { plugins, table, .. } = &mut self.model;
        if let Some((setup, occasion)) = plugins.unless_broken(PluginKind::Campaign, reloaded) {
            table.take_edited_level(setup, occasion);
            self.refit();
        }
    }

    /// As `act_in_a_level`, for the editor.
    pub(super) fn act_in_the_editor(&mut self, action: Action) -> bool {
        let Some(editor) = self.model.editor.as_mut().filter(|own| own.is_open()) else {
            return false;
        };
        let draft = editor.draft().clone();
        match action {
            Action::Undo => editor.undo(),
            Action::Redo => editor.redo(),
            Action::MakeFair => self.effects.push(editor.ask(Task::MakeFair)),
            Action::MakeHarder => self.effects.push(editor.ask(Task::MakeHarder)),
            Action::CopyCode => self.effects.push(editor.ask(Task::Code)),
            Action::ShapeLevel => self.open(dialogs::LevelShape::new(draft.sketch.size())),
            Action::SaveLevel => self.open(dialogs::SaveLevel::new(draft, &self.model)),
            Action::TryLevel => {
                self.place_order(Order::LevelContext(LevelContext::Trial(draft.into())))
            }
            Action::CloseEditor | Action::Editor => self.show_editor(false),
            _ => return false,
        }
        true
    }

    pub(super) fn open_editor(&mut self) {
        match self.model.editor {
            Some(_) => self.show_editor(true),
            None => self.place_order(Order::Editor),
        }
    }

    pub(super) fn start_editor(&mut self, draft: LevelDraft, picture: Picture) {
        self.model.editor = Some(Editor::new(draft, picture));
        self.show_editor(true);
    }

    /// For a game that is about to come into view.
    pub(super) fn leave_editor(&mut self) {
        self.model.editor.iter_mut().for_each(|editor| editor.set_open(false));
    }

    fn show_editor(&mut self, is_open: bool) {
        let Model { table, aids, coach, motion, .. } = &mut self.model;
        table.play_back(Playback::Close);
        aids.put_away();
        (*coach, *motion) = Default::default();
        // A trial has no life of its own.
        self.model.table.end_trial();
        self.follow_the_table();
        self.model.editor.iter_mut().for_each(|editor| editor.set_open(is_open));
        self.model.view.enter(Arrival::NewBoard, self.model.board().size);
        self.pointer.let_go();
        self.refit();
    }

    /// In the editor the Rules menu changes the level's rule, and not the game's.
    pub(super) fn meant_for_the_editor(&self, command: Command) -> Command {
        match &command {
            _ if self.model.editing().is_none() => command,
            Command::Order(Order::Board(changes)) if let [Change::Rule(rule)] = &changes[..] => {
                Command::Edit(Edit::Rule(rule.clone()))
            }
            _ => command,
        }
    }

    pub(super) fn edit(&mut self, edit: Edit) {
        self.model.editor.iter_mut().for_each(|editor| editor.edit(edit.clone()));
    }

    /// Puts a board into the editor. One that is a level keeps its words, and can replace itself.
    pub(super) fn edit_board(&mut self, setup: &Setup, occasion: Option<&LevelContext>) {
        let Some((deal, editor)) = setup.deal.as_ref().zip(self.model.editor.as_mut()) else {
            return;
        };
        let original = match occasion {
            Some(LevelContext::Level(campaign, place)) => Some(Original::of(campaign, *place)),
            _ => None,
        };
        let says = occasion.map_or("", LevelContext::says).to_owned();
        match Sketch::of(&setup.rule.id, &setup.book, deal) {
            Ok(sketch) => editor.replace(LevelDraft { says, original, ..LevelDraft::of(sketch) }),
            Err(problem) => self.notify(problem),
        }
    }

    pub(super) fn edit_board_in_play(&mut self) {
        if !self.model.table.session().is_over() {
            self.model.table.count_as_assisted();
        }
        let session = self.model.table.session();
        self.edit_board(&session.setup.clone(), session.occasion.clone().as_ref());
    }

    pub(super) fn take_answer(&mut self, sketch: Sketch, answer: Answer) {
        let Some(editor) = &mut self.model.editor else { return };
        match editor.take(sketch, answer) {
            Some(Answer::Code(code)) => {
                editor.tell(Deed::Said(Message::Key("code-copied")));
                self.effects.push(Effect::Copy(code));
            }
            Some(Answer::Failed(_, problem)) => self.notify(problem),
            _ => self.refit(),
        }
    }

    /// In the help line of the editor, if that is open, and else of the game.
    pub(super) fn say(&mut self, message: Message) {
        match self.model.editor.as_mut().filter(|own| own.is_open()) {
            Some(editor) => editor.tell(Deed::Said(message)),
            None => self.model.table.say(message),
        }
    }
}
