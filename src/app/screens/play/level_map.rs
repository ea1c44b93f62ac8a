//! The map of a campaign: a small board for each level, with its medal.

use super::Play;
use crate::app::board_view::Miniature;
use crate::app::context::{Command, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::turned;
use crate::app::level_context::LevelContext;
use crate::app::services::LevelMap;
use crate::base::problem::Result;
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, Badge, Card, Form, Gesture, Painter, Widget};
use crate::plugins::campaign::Level;
use crate::store::{Medal, Solved};

const COLUMNS: usize = 6;
const PAGE: usize = 4 * COLUMNS;

pub struct Levels {
    map: LevelMap,
    /// For each level.
    medals: Vec<Option<Medal>>,
    /// The level in play, or else the first that is not solved.
    current: usize,
    page: usize,
}

impl Levels {
    pub fn new(map: LevelMap, in_play: Option<&Level>, solved: &Solved) -> Self {
        let place = |key: &String| map.campaign.levels.iter().position(|level| level.key == *key);
        let in_play = in_play.and_then(|level| place(&level.key));
        let current = in_play.or(solved.first_unsolved(&map.campaign)).unwrap_or(0);
        let medals = map.campaign.levels.iter().map(|level| solved.medal(&level.key)).collect();
        Self { map, medals, current, page: current / PAGE }
    }

    fn order(&self, place: usize) -> Command {
        let level = LevelContext::Level(self.map.campaign.clone(), place);
        Command::to(|play: &mut Play, cx| play.order_level(level, cx))
    }

    fn add_card(&self, form: &mut FormBuilder, place: usize, plugins: &Plugins) {
        let (words, level) = (plugins.words(), &self.map.campaign.levels[place]);
        let (badge, state) = match self.medals[place] {
            Some(Medal::Flawless) => (Some(Badge::Star), "medal-flawless"),
            Some(Medal::Solved) => (Some(Badge::Tick), "medal-solved"),
            None => (None, "medal-none"),
        };
        let board = &self.map.boards[place];
        let state = board.as_ref().map_or_else(ToString::to_string, |_| words.get(state));
        let (board, open) = (board.clone().ok(), level.board.givens().to_vec());
        let picture = move |painter: &mut Painter, area: Rect| {
            let colors = painter.colors;
            let covered =
                if badge.is_some() { colors.accent } else { colors.panel.mix(colors.text, 110) };
            let color =
                |cell| if open.binary_search(&cell).is_ok() { colors.field } else { covered };
            match &board {
                Some(board) => Miniature::new(board).draw(painter, area, color),
                None => painter.bold("?", area, Align::Center, colors.text),
            }
        };
        let card = Card {
            picture: Box::new(picture),
            caption: (place + 1).to_string(),
            badge,
            is_current: place == self.current,
        };
        let help = format!("{}. {}: {state}", place + 1, words.said(&level.name));
        form.add(Widget::Card(card.into()), help, Role::CloseWith(self.order(place)));
    }

    fn tally(&self, least: Medal) -> usize {
        self.medals.iter().filter(|&&medal| medal >= Some(least)).count()
    }
}

impl Dialog for Levels {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let (words, campaign) = (plugins.words(), &self.map.campaign);
        let mut form = FormBuilder::titled(words.said(&campaign.about.name), Role::Cancel, words);
        let (count, first) = (campaign.levels.len(), self.page * PAGE);
        let figures = [
            ("solved", self.tally(Medal::Solved).into()),
            ("flawless", self.tally(Medal::Flawless).into()),
            ("levels", count.into()),
        ];
        form.show(Widget::Text(words.with("map-tally", &figures)));
        for place in first..count.min(first + PAGE) {
            if place % COLUMNS == 0 {
                form.show(Widget::Gap(0));
            }
            self.add_card(&mut form, place, plugins);
        }
        let pages = [("button-page-back", Role::Control(0)), ("button-page-on", Role::Control(1))];
        let pages = &pages[..if count > PAGE { 2 } else { 0 }];
        let ends = [("button-play", Role::Confirm), ("button-close", Role::Cancel)];
        form.with_buttons(&[pages, &ends].concat())
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Plugins) {
        let pages = self.map.campaign.levels.len().div_ceil(PAGE);
        let step = if role == Role::Control(0) { -1 } else { 1 };
        self.page = turned(self.page, pages, Gesture::Step(step));
    }

    fn awaits_order(&self) -> bool {
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        Ok(Some(self.order(self.current)))
    }
}
