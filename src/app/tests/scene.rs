//! A whole game with a folder of its own, driven by events as a player would drive it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use crate::app::board_view::Geometry;
use crate::app::coach::Coach;
use crate::app::context::{Command, Context};
use crate::app::menus::title_places;
use crate::app::message::Message;
use crate::app::runner::Session;
use crate::app::screens::Screens;
use crate::app::screens::testing::Spot;
use crate::app::{App, Services};
use crate::engine::input::{Button, Input, Key, ScreenMetrics};
use crate::engine::jobs::Lane;
use crate::engine::page::PageEffect;
use crate::engine::program::{Effect, Event, Program, System};
use crate::engine::sprite::{Canvas, Color, Rect};
use crate::engine::widgets::scaled;
use crate::logic::game::{Cover, Game, Millis, Status};
use crate::logic::grid::{Cell, Point};
use crate::plugins::library::Library;
use crate::store::{BestTime, Change, Times};

pub struct Scene {
    pub app: App,
    pub heard: Vec<String>,
    pub clipboard: String,
    pub told_page: Vec<PageEffect>,
    pub has_quit: bool,
    pub services: Services,
    pub home: TempDir,
    now: Duration,
}

fn words(arguments: &str) -> Vec<&str> {
    arguments.split(' ').filter(|word| !word.is_empty()).collect()
}

impl Scene {
    pub fn new(arguments: &str) -> Self {
        Self::in_home(TempDir::new().unwrap(), &words(arguments), "en-US")
    }

    /// On a board whose rows are separated by spaces.
    pub fn on_board(rows: &str, arguments: &str) -> Self {
        let home = TempDir::new().unwrap();
        let board = home.path().join("scene.board");
        std::fs::write(&board, rows.replace(' ', "\n")).unwrap();
        Self::in_home(
            home,
            &[&["--board", board.to_str().unwrap()], &words(arguments)[..]].concat(),
            "en-US",
        )
    }

    pub fn in_home(home: TempDir, arguments: &[&str], locale: &str) -> Self {
        Self::with_services(Services::new(Library::with_home(home.path())), home, arguments, locale)
    }

    /// Another window on the same folder.
    pub fn second_window(&self) -> Self {
        let services = Services::new(Library::with_home(self.home.path()));
        Self::with_services(services, TempDir::new().unwrap(), &[], "en-US")
    }

    fn with_services(services: Services, home: TempDir, arguments: &[&str], locale: &str) -> Self {
        let mut launch = crate::cli::launch_with(&services, arguments).unwrap();
        if !arguments.contains(&"--seed") {
            launch.runner.reseed(7);
        }
        let system = System {
            user: "ada".into(),
            locale: locale.into(),
            screen: ScreenMetrics::imagined((1920, 1080)),
            launched: "2023-11-14T20:13:20-05:00".parse().unwrap(),
            ..System::default()
        };
        let app = App::new(launch, system);
        let mut scene = Self {
            app,
            heard: Vec::new(),
            clipboard: String::new(),
            told_page: Vec::new(),
            has_quit: false,
            services,
            home,
            now: Duration::ZERO,
        };
        scene.send(Event::Tick);
        scene
    }

    /// Closes the window and starts the game again.
    pub fn restart(mut self, arguments: &str) -> Self {
        self.input(Input::Close);
        self.restart_after_a_kill(arguments)
    }

    pub fn restart_after_a_kill(self, arguments: &str) -> Self {
        drop((self.app, self.services));
        Self::in_home(self.home, &words(arguments), "en-US")
    }

    /// What a second window would open on, while this one runs.
    pub fn second_window_resumes(&self) -> bool {
        let services = Services::new(Library::with_home(self.home.path()));
        crate::cli::launch_with(&services, &[]).unwrap().runner.session().is_playing()
    }

    /// Moves from the imagined screen of the tests to a real one, and opens the window there.
    pub fn open_on(&mut self, screen: ScreenMetrics) {
        self.input(Input::Screen(screen));
        let (width, height) = self.app.window_size();
        self.input(Input::Resized(width, height));
    }

    /// Changes a setting, given as `key=value`.
    pub fn set(&mut self, assignment: &str) {
        let (key, value) = assignment.split_once('=').unwrap();
        self.give(Command::Set(vec![Change::parse(key, value).unwrap()]));
    }

    pub fn cx(&self) -> &Context {
        self.app.cx()
    }

    pub fn screens(&self) -> &Screens {
        self.app.screens()
    }

    pub fn geometry(&self) -> Geometry<'_> {
        self.screens().geometry(self.cx())
    }

    pub fn coach(&self) -> &Coach {
        self.screens().coach()
    }

    pub fn session(&self) -> &Session {
        self.screens().game()
    }

    pub fn game(&self) -> &Game {
        &self.session().game
    }

    pub fn spot(&self) -> Spot {
        self.screens().spot(self.cx())
    }

    pub fn sunken_cells(&self) -> Vec<Cell> {
        self.screens().pane().pointer.sunken_cells(self.spot(), self.session())
    }

    pub fn face(&self) -> crate::plugins::skin::Face {
        let panel = self.screens().play().shown_panel(self.cx());
        let is_pressed = self.cx().window.is_pressing(panel.areas(&self.app.regions()).face);
        if is_pressed { crate::plugins::skin::Face::Pressed } else { panel.face }
    }

    pub fn has_dialog(&self) -> bool {
        self.app.has_overlay() && self.app.open_menu().is_none()
    }

    pub fn help_text(&self) -> String {
        self.app.help_text()
    }

    pub fn dialog_help(&self) -> String {
        self.app.dialog_help().expect("a dialog is open")
    }

    pub fn give(&mut self, command: Command) {
        self.app.give(command);
        self.send(Event::Tick);
    }

    pub fn send(&mut self, event: Event) {
        let effects = self.app.update(event, self.now);
        self.carry_out(effects);
    }

    pub fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in self.app.work_through(effects, self.now, |lane| lane != Lane::Desktop) {
            match effect {
                Effect::Play(sample, volume) => {
                    let name = self.cx().plugins.looks().pack.name_of(&sample).unwrap_or("?");
                    self.heard.push(if volume == 60 {
                        name.into()
                    } else {
                        format!("{name} at {volume}")
                    });
                }
                Effect::Music(music) => self.heard.push(match music {
                    Some((sample, volume)) => {
                        format!("loop of {:?} at {volume}", sample.duration())
                    }
                    None => "no loop".into(),
                }),
                Effect::Copy(text) => self.clipboard = text,
                Effect::Paste => self.send(Event::Pasted(self.clipboard.clone())),
                Effect::Page(message) => self.told_page.push(message),
                Effect::Quit => self.has_quit = true,
                Effect::Choose(_)
                | Effect::Resize(..)
                | Effect::ToggleFullScreen
                | Effect::Work(_) => {}
            }
        }
    }

    pub fn input(&mut self, input: Input) {
        self.send(Event::Input(input));
    }

    /// Gives the effects of some input without carrying them out, as if the workers were slow.
    pub fn withhold(&mut self, inputs: &[Input]) -> Vec<Effect> {
        inputs.iter().flat_map(|&input| self.app.update(Event::Input(input), self.now)).collect()
    }

    pub fn wait(&mut self, millis: u64) {
        for step in (0..millis).step_by(500) {
            self.sleep((millis - step).min(500));
        }
    }

    /// Time passes with no event at all.
    pub fn sleep(&mut self, millis: u64) {
        self.now += Duration::from_millis(millis);
        self.send(Event::Tick);
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for &key in keys.iter() {
            self.input(Input::Key(key));
        }
    }

    pub fn type_text(&mut self, text: &str) {
        for character in text.chars() {
            self.keys(&[Key::Char(character)]);
        }
    }

    /// Clicks the topmost place where this text is written, or else the icon whose help names it.
    #[track_caller]
    pub fn click_text(&mut self, text: &str) {
        let lines = crate::engine::widgets::written(|| drop(self.frame()));
        let name = format!("{}: ", text.trim_end_matches('.'));
        let icon = || {
            let mut hotspots = self.app.all_hotspots().into_iter();
            Some(
                hotspots
                    .find(|hotspot| hotspot.help.text(self.cx().words()).starts_with(&name))?
                    .area,
            )
        };
        let area = lines.iter().rfind(|line| line.text == text).map(|line| line.area).or_else(icon);
        let Some(area) = area else { panic!("`{text}` is not in: {}", self.text()) };
        let middle = scaled(area, self.app.regions().scale).centered(0, 0);
        self.input(Input::Pointer(middle.x, middle.y));
        self.click(Button::Left);
    }

    pub fn cell_area(&self, x: i32, y: i32) -> Rect {
        self.geometry().board.area(Point::new(x, y))
    }

    pub fn pointer_over(&self, x: i32, y: i32) -> Input {
        let middle = self.cell_area(x, y).centered(0, 0);
        Input::Pointer(middle.x, middle.y)
    }

    pub fn point_at_cell(&mut self, x: i32, y: i32) {
        self.input(self.pointer_over(x, y));
    }

    pub fn point_at(&mut self, spot: Spot) {
        let (width, height) = self.app.window_size();
        let (geometry, book) = (self.geometry(), self.session().book());
        let is_there =
            |&place: &(i32, i32)| Spot::at(place, &geometry, &book.board, Some(book)) == spot;
        let mut grid =
            (0..height).step_by(6).flat_map(|y| (0..width).step_by(12).map(move |x| (x, y)));
        let (x, y) = grid.find(is_there).unwrap_or_else(|| panic!("{spot:?} is not in the window"));
        self.input(Input::Pointer(x, y));
    }

    /// At the control whose help is the message with this key.
    pub fn point_at_control(&mut self, help: &'static str) {
        let found =
            self.app.all_hotspots().into_iter().find(|hotspot| hotspot.help == Message::Key(help));
        self.point_into(found.unwrap_or_else(|| panic!("{help} is not in the window")).area);
    }

    pub fn point_at_title(&mut self, title: &str) {
        let index =
            crate::app::menus::menu_titles(self.cx()).iter().position(|other| other == title);
        self.point_into(title_places(&self.app.regions(), self.cx())[index.unwrap()]);
    }

    fn point_into(&mut self, area: Rect) {
        let area = scaled(area, self.app.regions().scale);
        self.input(Input::Pointer(area.x + 2, area.y + 2));
    }

    pub fn press(&mut self, button: Button) {
        self.input(Input::Press { button, shift: false, ctrl: false });
    }

    pub fn click(&mut self, button: Button) {
        self.press(button);
        self.input(Input::Release(button));
    }

    pub fn left(&mut self, x: i32, y: i32) {
        self.point_at_cell(x, y);
        self.click(Button::Left);
    }

    pub fn right(&mut self, x: i32, y: i32) {
        self.point_at_cell(x, y);
        self.click(Button::Right);
    }

    pub fn open_menu(&mut self, title: &str) {
        self.point_at_title(title);
        self.click(Button::Left);
    }

    /// Moves down the open menu to an entry, and gives its help.
    pub fn select(&mut self, label: &str) -> String {
        for _ in 0..60 {
            self.keys(&[Key::Down]);
            let menu = self.app.menu().expect("a menu is open");
            if let Some(item) = menu.selected().filter(|item| item.label.starts_with(label)) {
                return item.help.clone();
            }
        }
        panic!("the menu has no {label}");
    }

    pub fn choose(&mut self, title: &str, labels: &[&str]) {
        self.open_menu(title);
        for label in labels {
            self.select(label);
            self.keys(&[Key::Enter]);
        }
    }

    pub fn choose_rules(&mut self, labels: &[&str]) {
        self.type_text("r");
        for label in labels {
            self.select(label);
            self.keys(&[Key::Enter]);
        }
    }

    /// Turns the page of cards until one with this title shows, and points at its picture.
    #[track_caller]
    pub fn point_at_card(&mut self, title: &str) {
        for _ in 0..20 {
            let lines = crate::engine::widgets::written(|| drop(self.frame()));
            let below_heading = scaled(Rect::new(0, 0, 0, 70), self.app.regions().scale).height;
            let is_title = |text: &str| text.starts_with(title);
            if let Some(line) =
                lines.iter().find(|line| is_title(&line.text) && line.area.y > below_heading)
            {
                return self.input(Input::Pointer(line.area.x + 2, line.area.y - 10));
            }
            self.keys(&[Key::PageDown]);
        }
        panic!("there is no card {title}: {}", self.text());
    }

    #[track_caller]
    pub fn click_card(&mut self, title: &str) {
        self.point_at_card(title);
        self.click(Button::Left);
    }

    pub fn open_sets(&mut self) {
        self.keys(&[Key::Ctrl('g'), Key::Char('2')]);
    }

    pub fn choose_set(&mut self, name: &str) {
        self.open_sets();
        self.click_card(name);
        self.click_text(&self.cx().words().get("button-done"));
    }

    pub fn play_like(&mut self, name: &str) {
        self.keys(&[Key::Function(8)]);
        self.click_card("Play like");
        self.click_card(name);
    }

    /// Finds a switch in Options by its key, and turns it.
    pub fn toggle(&mut self, key: &str) {
        self.keys(&[Key::Ctrl('o')]);
        self.type_text(key);
        self.focus(&format!("setting-{key}"));
        self.keys(&[Key::Char(' '), Key::Enter]);
    }

    /// Tabs through the open dialog to the control with this message.
    pub fn focus(&mut self, key: &str) {
        self.input(Input::PointerLeft);
        for _ in 0..30 {
            if self.dialog_help() == self.cx().words().help(key) {
                return;
            }
            self.keys(&[Key::Tab]);
        }
        panic!("the dialog has no {key}");
    }

    pub fn fill_in(&mut self, key: &str, text: &str) {
        self.focus(&format!("setting-{key}"));
        self.type_text(text);
    }

    pub fn frame(&mut self) -> Canvas {
        let (width, height) = self.app.window_size();
        let (mut canvas, stale) = (Canvas::new(width, height), Color::hex(0xfd01fb));
        canvas.fill(canvas.bounds(), stale);
        self.app.present(&mut canvas);
        let left = canvas.bounds().points().find(|&(x, y)| canvas.pixel(x, y) == stale);
        assert_eq!(left, None, "the last frame shows through");
        canvas
    }

    pub fn tile(&mut self, x: i32, y: i32) -> crate::engine::sprite::Image {
        self.frame().to_image().crop(self.cell_area(x, y))
    }

    /// Every text in the frame, with a bar between one and the next.
    pub fn text(&mut self) -> String {
        crate::engine::widgets::written(|| drop(self.frame()))
            .iter()
            .map(|line| line.text.replace('\u{a0}', " "))
            .collect::<Vec<_>>()
            .join(" | ")
    }

    #[track_caller]
    pub fn sees(&mut self, expected: &str) {
        let text = self.text();
        assert!(text.replace(" | ", " ").contains(expected), "`{expected}` is not in: {text}");
    }

    pub fn board(&self) -> String {
        self.game()
            .rows(self.session().shows_mines(self.cx().settings()))
            .iter()
            .map(|row| row.concat())
            .collect::<Vec<_>>()
            .join(" ")
    }

    pub fn status(&self) -> Status {
        self.game().status()
    }

    pub fn clock(&self) -> Millis {
        self.game().field().clock()
    }

    /// The size and the mines, as in `9x9/10`.
    pub fn level(&self) -> String {
        let book = self.game().field().book();
        format!("{}/{}", book.size(), book.mines)
    }

    pub fn covered(&self, is_mine: bool) -> Vec<Point> {
        let field = self.game().field();
        let suits =
            |&cell: &Cell| field.cover(cell) == Cover::Plain && field.is_mine(cell) == is_mine;
        field
            .book()
            .board
            .cells()
            .filter(suits)
            .map(|cell| field.book().size().point(cell))
            .collect()
    }

    /// Starts a game that is not over at its first click.
    pub fn begin(&mut self) {
        for _ in 0..200 {
            if self.status() == Status::Playing {
                return;
            }
            if self.has_dialog() {
                self.keys(&[Key::Escape]);
                continue;
            }
            if self.status().is_over() {
                self.keys(&[Key::Function(2)]);
            }
            self.app.screens_mut().play_mut().runner_mut().session_mut().pause(false);
            let middle = self.screens().pane().cursor();
            self.left(middle.x, middle.y);
        }
        panic!("no game begins: {}", self.text());
    }

    pub fn win_after(&mut self, millis: u64) {
        self.begin();
        self.wait(millis);
        for Point { x, y } in self.covered(false) {
            if !self.session().is_open(Point::new(x, y)) {
                self.left(x, y);
            }
        }
        assert_eq!(self.status(), Status::Won);
    }

    /// Wins without a guess, by opening only what the solver proves.
    pub fn solve(&mut self) {
        while !self.session().is_over() {
            let (book, position) = (self.session().book().clone(), self.game().position());
            let found = crate::logic::solver::deductions(&book, &position, &Default::default())
                .unwrap()
                .found;
            let Point { x, y } =
                book.size().point(found.iter().find(|step| !step.is_mine).unwrap().cell);
            self.left(x, y);
        }
    }

    pub fn lose(&mut self) {
        self.begin();
        let Point { x, y } = self.covered(true)[0];
        self.left(x, y);
    }

    pub fn stored_times(&self) -> Times {
        self.services.store.read_times().unwrap()
    }

    pub fn best_times(&self) -> Vec<BestTime> {
        self.stored_times().boards.into_iter().flat_map(|board| board.best).collect()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    /// Saves a file in the user's folder, and tells the game as the watcher would.
    pub fn save(&mut self, name: &str, content: impl AsRef<[u8]>) {
        write(&self.path(name), content);
        self.send(Event::FilesChanged);
    }

    pub fn banner(&self) -> String {
        self.cx().problems().map(ToString::to_string).collect::<Vec<_>>().join("\n")
    }
}

pub fn write(path: &Path, content: impl AsRef<[u8]>) {
    std::fs::create_dir_all(path.parent().unwrap()).unwrap();
    std::fs::write(path, content).unwrap();
}
