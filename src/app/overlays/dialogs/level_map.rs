//! The map of a campaign: a small board for each level, with its medal.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::overlays::draft::stepped;
use crate::app::{Command, LevelContext, LevelMap, Model, Order};
use crate::base::problem::Result;
use crate::engine::widgets::{Badge, Card, Form, Gesture, Widget};
use crate::store::{Medal, Solved};

const COLUMNS: usize = 6;
const PAGE: usize = 4 * COLUMNS;

pub struct Levels {
    map: LevelMap,
    /// The level in play, or else the first that is not solved.
    current: usize,
    page: usize,
}

impl Levels {
    pub fn new(map: LevelMap, model: &Model) -> Self {
        let in_play = model.session().occasion.as_ref().and_then(|own| own.level());
        let in_play = in_play.filter(|_| !model.session().is_over());
        let place = |key: &String| map.campaign.levels.iter().position(|level| level.key == *key);
        let current = (in_play.and_then(|level| place(&level.key)))
            .or(model.campaigns.solved().first_unsolved(&map.campaign))
            .unwrap_or(0);
        Self { map, current, page: current / PAGE }
    }

    fn order(&self, place: usize) -> Command {
        Command::Order(Order::LevelContext(LevelContext::Level(self.map.campaign.clone(), place)))
    }

    fn add_card(&self, form: &mut Form<Role>, place: usize, model: &Model) {
        let (words, level) = (model.words(), &self.map.campaign.levels[place]);
        let (badge, state) = match model.campaigns.solved().medal(&level.key) {
            Some(Medal::Flawless) => (Some(Badge::Star), "medal-flawless"),
            Some(Medal::Solved) => (Some(Badge::Tick), "medal-solved"),
            None => (None, "medal-none"),
        };
        let board = &self.map.boards[place];
        let state = board.as_ref().map_or_else(ToString::to_string, |_| words.get(state));
        let card = Card {
            board: board.clone().ok(),
            open: level.board.givens().to_vec(),
            caption: (place + 1).to_string(),
            badge,
            is_current: place == self.current,
        };
        let help = format!("{}. {}: {state}", place + 1, words.said(&level.name));
        form.add(Widget::Card(card.into()), help, Role::CloseWith(self.order(place)));
    }

    fn tally(&self, solved: &Solved, least: Medal) -> usize {
        let levels = self.map.campaign.levels.iter();
        levels.filter(|level| solved.medal(&level.key) >= Some(least)).count()
    }
}

impl Dialog for Levels {
    fn form(&self, model: &Model) -> Form<Role> {
        let (words, campaign, solved) =
            (model.words(), &self.map.campaign, model.campaigns.solved());
        let mut form = titled(&words.said(&campaign.about.name), words);
        let (count, first) = (campaign.levels.len(), self.page * PAGE);
        let figures = [
            ("solved", self.tally(solved, Medal::Solved).into()),
            ("flawless", self.tally(solved, Medal::Flawless).into()),
            ("levels", count.into()),
        ];
        form.show(Widget::Text(words.with("map-tally", &figures)));
        for place in first..count.min(first + PAGE) {
            if place % COLUMNS == 0 {
                form.show(Widget::Gap(0));
            }
            self.add_card(&mut form, place, model);
        }
        let pages = [("button-page-back", Role::Own(0)), ("button-page-on", Role::Own(1))];
        let pages = &pages[..if count > PAGE { 2 } else { 0 }];
        let ends = [("button-play", Role::Confirm), ("button-close", Role::Cancel)];
        with_buttons(form, &[pages, &ends].concat(), words)
    }

    fn edit(&mut self, role: Role, _: Gesture, _: &Model) {
        let pages = Vec::from_iter(0..self.map.campaign.levels.len().div_ceil(PAGE));
        let step = if role == Role::Own(0) { -1 } else { 1 };
        self.page = stepped(&pages, &self.page, Gesture::Step(step));
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        Ok(Vec::from_iter(is_confirmed.then(|| self.order(self.current))))
    }
}
