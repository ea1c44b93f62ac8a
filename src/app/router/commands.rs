//! Takes each command to its part.

use super::App;
use crate::app::overlays::{Dialog, dialogs};
use crate::app::{Action, Command, Effect, Job, MenuId, Message, Model, Order, Playback, Steer};
use crate::store::{CUSTOM, Change, Density, Number, Page, Resize};

impl App {
    /// Asks first, if the command would abandon a game and the player wants to be asked.
    pub(super) fn request(&mut self, command: Command) {
        let command = self.meant_for_the_editor(command);
        let Model { settings, table, .. } = &self.model;
        let session = table.own_session();
        let is_at_stake = session.is_playing() && !session.keeps_progress();
        if is_at_stake && command.needs_confirming(settings.confirm_restart) {
            self.open(dialogs::Confirm(command));
        } else {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        if matches!(command, Command::Play(_) | Command::Edit(_)) && self.orders.is_board_unseen() {
            return;
        }
        // The click that takes over was aimed at a board that has changed since, so it does no more.
        if matches!(command, Command::Play(_) | Command::Dismiss) && self.stop_show() {
            return;
        }
        let Model { table, aids, coach, records, editor, notices, .. } = &mut self.model;
        match command {
            Command::Act(action) => self.act(action),
            Command::Play(intent) => self.play_or_ask(intent),
            Command::Edit(edit) => self.edit(edit),
            Command::EditBoardInPlay => self.edit_board_in_play(),
            Command::Order(order) => self.place_order(order),
            Command::Set(changes) => self.change_settings(changes),
            Command::Steer(steer) => self.steer(steer),
            Command::Playback(playback) => table.play_back(playback),
            Command::Confirmed(command) => self.obey(*command),
            Command::Resume => table.pause(false),
            Command::DealAtRandom => table.deal_at_random(),
            Command::Say(message) => self.say(message),
            Command::Dismiss => {
                table.dismiss();
                aids.put_away();
                coach.dismiss();
                editor.iter_mut().for_each(|editor| editor.call_off());
                notices.pop();
            }
            Command::DismissNotice => drop(notices.pop()),
            Command::OpenMenu(menu) => self.open_menu(menu, None, false),
            Command::SummonMenu(corner) => self.open_menu(MenuId::Quick, Some(corner), false),
            Command::OpenFolder(kind) => self.work(Job::OpenFolder(kind)),
            Command::Sound(name) => self.sound(name),
            Command::Hear(name, volume) => self.hear(name, volume),
            Command::Audition(pack) => self.work(Job::Audition(pack)),
            Command::NameLastGame(name) => self.name_last_game(name),
            Command::OpenImport(set) => self.work(Job::OpenImport(set)),
            Command::SaveImport(set, choices) => self.work(Job::SaveImport(set, choices)),
            Command::SaveTimes => records.save_times(),
            Command::Quit => self.quit(),
        }
    }

    fn act(&mut self, action: Action) {
        if let Some(key) = self.model.refusal(action) {
            return self.say(Message::Key(key));
        }
        if self.act_in_the_editor(action) || self.act_in_a_level(action) {
            return;
        }
        let Model { table, aids, coach, records, .. } = &mut self.model;
        match action {
            Action::Restart => self.restart(),
            Action::Retry => table.start_over(),
            Action::Undo => table.undo(),
            Action::Pause if table.replay().is_some() => table.play_back(Playback::Toggle),
            Action::Pause => table.pause(!table.session().is_paused),
            Action::ShowMines => table.give_away_mines(),
            Action::Watch => {
                let order = records.last_game().map(|last| Order::Replay(last.record.clone()));
                order.into_iter().for_each(|order| self.place_order(order));
            }
            Action::CopyCode => {
                let code = table.session().code().map(str::to_owned);
                code.into_iter().for_each(|code| self.copy_board(code, "code-copied"));
            }
            Action::CopySpoilers => self.copy_spoilers(),
            Action::PasteCode => self.effects.push(Effect::Paste),
            Action::Exit if records.has_unsaved_times() => self.open(dialogs::UnsavedTimes),
            Action::Exit => self.quit(),
            Action::Explain => self.explain(),
            Action::Autoplay => self.toggle_show(),
            Action::Ask => coach.toggle_asking(),
            Action::Odds => {
                table.count_as_assisted();
                coach.toggle_odds();
            }
            Action::Daily => self.play_daily(),
            Action::Editor => self.open_editor(),
            // Outside a level or the editor, these have been refused.
            Action::Levels | Action::NextLevel | Action::Leave | Action::CopyResult => {}
            Action::Redo | Action::ShapeLevel | Action::MakeFair | Action::MakeHarder => {}
            Action::TryLevel | Action::SaveLevel | Action::CloseEditor => {}
            Action::Hint => table.toggle_hint(),
            Action::Pencil => {
                table.dismiss();
                aids.take_next_pencil();
            }
            Action::WhatIf => {
                table.dismiss();
                aids.toggle_what_if();
            }
            Action::Sweep => table.sweep(),
            Action::SwitchMode => table.switch_mode(),
            Action::Combine => self.overlays.toggle_combining(),
            Action::ZoomIn => self.step_zoom(1),
            Action::ZoomOut => self.step_zoom(-1),
            Action::FullScreen => self.effects.push(Effect::ToggleFullScreen),
            Action::ChangeKeys => self.open(dialogs::Keys::new(&self.model)),
            Action::Menu => self.open_menu(MenuId::Game, None, true),
            Action::NewGame => self.open(dialogs::NewGame::new(&self.model)),
            Action::Options => self.open(dialogs::Options::at(Some(Page::Controls))),
            Action::Import => self.open(dialogs::ChooseImport),
            Action::Volume => self.open(dialogs::Options::at(None)),
            Action::Times => self.open(dialogs::BestTimes(self.model.contest().board)),
            Action::Statistics => {
                // The log is read each time that it is looked at, as other windows add to it.
                self.work(Job::PlotHistory);
                self.open(dialogs::Statistics::of(self.model.contest().board));
            }
            Action::OpenReplay => self.place_order(Order::Open(self.folder.clone())),
            Action::NextMark | Action::PreviousMark | Action::NextGuess => {
                self.step_to_mark(action)
            }
            Action::SidePanel => {
                self.open(dialogs::SidePanel(self.model.settings.side_panel.clone()))
            }
            Action::Summary => self.open(dialogs::Summary::default()),
            Action::Keys => self.open(dialogs::HowToPlay),
            Action::About => self.open(dialogs::About),
        }
    }

    /// The copy gives away the mines of a game that is still to be played.
    fn copy_board(&mut self, text: String, done: &'static str) {
        let table = &mut self.model.table;
        let gives_away = !table.session().is_over();
        if gives_away {
            table.count_as_assisted();
        }
        table.say(Message::Key(if gives_away { "code-copied-early" } else { done }));
        self.effects.push(Effect::Copy(text));
    }

    pub(super) fn open(&mut self, dialog: impl Dialog + 'static) {
        self.pointer.let_go();
        self.overlays.open_dialog(Box::new(dialog));
    }

    fn open_menu(&mut self, menu: MenuId, corner: Option<(i32, i32)>, by_keys: bool) {
        self.pointer.let_go();
        self.model.notices.clear();
        self.overlays.open_menu(menu, corner, by_keys);
    }

    /// A window that is closed again with the question open saves its times, which loses nothing.
    pub(super) fn close_window(&mut self) {
        if self.model.records.has_unsaved_times() && self.overlays.shows::<dialogs::UnsavedTimes>()
        {
            self.model.records.save_times();
        }
        self.act(Action::Exit);
    }

    fn quit(&mut self) {
        let size = self.model.view.size_to_remember(&self.model.contents());
        self.change_settings(Vec::from_iter(size));
        self.model.table.end_trial();
        self.model.table.let_go();
        self.follow_the_table();
        self.model.records.tidy();
        self.model.records.save_game(self.model.table.own_session(), self.model.now);
        self.effects.push(Effect::Quit);
    }

    pub(super) fn steer(&mut self, steer: Steer) {
        let mut view = self.model.view.clone();
        view.steer(steer, self.model.geometry().board);
        self.model.view = view;
    }

    /// What lies under the pointer stays there, or else what lies under the cursor or in the middle.
    fn step_zoom(&mut self, step: i32) {
        let (before, settings) = (self.model.geometry(), &self.model.settings);
        let (zoom, board) = (before.zoom_after(step, settings), before.board);
        let cursor = self.model.view.shown_cursor().map(|at| board.area(at).centered(0, 0));
        let is_in_sight = |&(x, y): &(i32, i32)| board.visible.contains(x, y);
        let middle = board.visible.centered(0, 0);
        let anchor = cursor.map(|cursor| (cursor.x, cursor.y)).filter(is_in_sight);
        let anchor =
            anchor.or(self.pointer.place().filter(is_in_sight)).unwrap_or((middle.x, middle.y));
        let place = board.place_at(anchor);
        self.change_settings(vec![Change::Zoom(zoom)]);
        self.steer(Steer::ScrollTo(self.model.geometry().board.scroll_putting(place, anchor)));
    }

    /// A board on which nothing has been opened follows the window at once.
    pub(super) fn grow_board_if_due(&mut self) {
        let Model { settings, table, view, now, .. } = &mut self.model;
        if view.has_settled(*now)
            && settings.resize == Resize::Board
            && table.session().setup.deal.is_none()
            && self.model.editing().is_none()
        {
            self.order_filling_board();
        }
    }

    pub(super) fn restart(&mut self) {
        if !self.order_filling_board() {
            self.model.table.start_new(None);
        }
    }

    /// Under `resize = board`, a window that the player has resized gets a board that fills it.
    /// Returns whether one was ordered.
    fn order_filling_board(&mut self) -> bool {
        let Model { settings, table, view, .. } = &self.model;
        let (book, size) = (&table.next().book, self.model.geometry().filling_size());
        if settings.resize != Resize::Board || !view.is_sized_by_hand() || size == book.size() {
            return false;
        }
        let mut changes = vec![Change::Level(CUSTOM.into()), Change::Size(size)];
        if settings.level != CUSTOM {
            let density = Density::of(book.mines, book.board.cell_count());
            let mines = Number(density.mines_among(size.area()));
            changes.extend([Change::Density(density), Change::Mines(mines)]);
        }
        self.place_order(Order::Board(changes));
        true
    }
}
