//! What a web page has beyond a window: a screen reader, a keyboard on the screen, and an editor.

use super::{App, Overlay};
use crate::app::board_view::Regions;
use crate::app::context::{Command, Hotspot, MenuId, Opening};
use crate::app::menus::{Entries, home_button, menu_titles, title_places};
use crate::app::screens::Play;
use crate::engine::description::{Description, Node, NodeRole, Part};
use crate::engine::input::{Input, Key};
use crate::engine::page::PageEvent;

impl App {
    pub(super) fn description(&self) -> Description {
        let (regions, cx, screen) = (&self.regions(), &self.cx, self.screens.top());
        let (nodes, warning) = match &self.overlay {
            Overlay::None => {
                ([self.describe_bar(regions), screen.describe(regions, cx)].concat(), None)
            }
            Overlay::Menu(menu) => {
                let menu = menu.describe(Entries::new(&self.screens, cx), regions);
                ([self.describe_bar(regions), menu].concat(), None)
            }
            Overlay::Dialog(dialog) => {
                (vec![dialog.describe(regions, cx)], dialog.warning.as_ref())
            }
        };
        let problem = warning.or(cx.problems().next());
        let (moves, last_move) = screen.last_move(cx).unwrap_or_default();
        let news = if self.is_overlaid() { String::new() } else { screen.news(cx) };
        Description {
            language: cx.words().code(),
            size: (regions.window.width, regions.window.height),
            nodes,
            last_move,
            moves,
            news: news.split_whitespace().collect::<Vec<_>>().join(" "),
            answers: self.answers,
            alert: problem
                .map(|problem| cx.words().problem(problem).to_string())
                .unwrap_or_default(),
        }
    }

    /// The button for Home has the place after the titles.
    fn describe_bar(&self, regions: &Regions) -> Vec<Node> {
        let (cx, count) = (&self.cx, MenuId::BAR.len());
        let titles = menu_titles(cx).into_iter().zip(title_places(regions, cx)).enumerate();
        let titles = titles.map(|(place, (title, area))| Node {
            help: cx.words().help(&MenuId::BAR[place].key()),
            part: Some(Part::Bar(place)),
            ..Node::new(NodeRole::MenuItem, title, area)
        });
        let bar =
            Node::new(NodeRole::MenuBar, "Pennant", regions.menu_bar).holding(titles.collect());
        let home = home_button(regions, cx).and_then(|home| home.describe(Part::Bar(count), cx));
        home.into_iter().chain([bar]).collect()
    }

    pub(super) fn take_from_page(&mut self, event: PageEvent) {
        match event {
            PageEvent::ServedAt { site } => self.cx.served_at = site,
            PageEvent::Reach { part } => drop(self.reach(part)),
            PageEvent::Work { part } => self.work(part),
            PageEvent::Fill { part, text } => {
                let regions = self.regions();
                match (&mut self.overlay, part) {
                    (Overlay::Dialog(dialog), Part::Control(control)) => {
                        dialog.fill(control, &text, &self.cx)
                    }
                    (Overlay::Menu(menu), Part::Search) => {
                        menu.search_for(&text, Entries::new(&self.screens, &self.cx), &regions)
                    }
                    _ => {}
                }
            }
            PageEvent::Edited { script, text } => {
                self.cx.call(move |play: &mut Play, cx| play.take_remix(script, text, cx))
            }
            PageEvent::Act { action } => {
                let known = self.cx.plugins.actions().iter().find(|(name, _)| *name == action);
                if let Some(&(action, _)) = known {
                    self.lay_over(Overlay::None);
                    self.cx.call(move |play: &mut Play, cx| {
                        play.after_remix(Command::Act(action), cx)
                    });
                }
            }
            PageEvent::EditorClosed => self
                .cx
                .call(|play: &mut Play, cx| play.after_remix(Command::to(Play::end_remix), cx)),
        }
    }

    /// Moves the focus of the keys to a part, and tells whether they can now work it. The page may
    /// name a part of what has just been closed.
    fn reach(&mut self, part: Part) -> bool {
        match (&mut self.overlay, part) {
            (Overlay::Dialog(dialog), Part::Control(control)) => {
                return dialog.reach(control, &self.cx);
            }
            (Overlay::Menu(menu), Part::Entry(_)) => menu.reach(part),
            (Overlay::None, Part::Target(_) | Part::Cell(..)) => {
                self.screens.top_mut().reach(part, &mut self.cx)
            }
            _ => return false,
        }
        true
    }

    fn work(&mut self, part: Part) {
        let command_of = |hotspot: Option<Hotspot>| Some(hotspot?.command?.1);
        let command = match (&self.overlay, part) {
            (Overlay::None | Overlay::Menu(_), Part::Bar(place)) => match MenuId::BAR.get(place) {
                Some(&menu) => Some(Command::OpenMenu(menu, Opening::ByKeys)),
                None => Some(Command::Act("home")),
            },
            (Overlay::None, Part::Button(place)) => {
                let hotspots = self.screens.top().hotspots(&self.regions(), &self.cx);
                command_of(hotspots.into_iter().nth(place))
            }
            (Overlay::None, _) => {
                (!self.is_waiting() && self.reach(part)).then_some(Command::Act("open"))
            }
            // Space would be typed into the search of a menu.
            (overlay, _) => {
                let key =
                    if matches!(overlay, Overlay::Menu(_)) { Key::Enter } else { Key::Char(' ') };
                if self.reach(part) {
                    self.take_input(Input::Key(key));
                }
                None
            }
        };
        if let Some(command) = command {
            self.cx.send(command);
        }
    }
}
