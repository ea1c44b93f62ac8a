//! The map of a campaign: its chapters, and a card for each level with its board and its medal.

use std::sync::Arc;

use super::Play;
use super::story::Story;
use crate::app::context::{Command, Context, Hotspot};
use crate::app::level_context::LevelContext;
use crate::app::medal::draw_medal;
use crate::app::screens::cards::{Card, Cards, Content, Grid, Page, Pictures};
use crate::app::services::LevelMap;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::sprite::Rect;
use crate::engine::widgets::{Align, ButtonState, Painter, text_width};
use crate::plugins::campaign::{Campaign, Level};
use crate::store::{Medal, Solved};

const MEDAL: i32 = 18;

pub struct CampaignMap {
    map: LevelMap,
    solved: Solved,
    /// The key of the level in play.
    in_play: Option<String>,
    next_map: Pending<LevelMap>,
}

impl CampaignMap {
    pub fn open(map: LevelMap, in_play: Option<&Level>, solved: Solved, cx: &mut Context) {
        let in_play = in_play.map(|level| level.key.clone());
        let page = Self { map, solved, in_play, next_map: Pending::default() };
        Cards::open(page, Pictures::default(), cx);
    }

    /// The level in play, or else the first that is not solved.
    fn current(&self) -> usize {
        let campaign = &self.map.campaign;
        let place =
            campaign.levels.iter().position(|level| Some(&level.key) == self.in_play.as_ref());
        place.or(self.solved.first_unsolved(campaign)).unwrap_or(0)
    }

    fn play(&self, place: usize) -> Command {
        let level = LevelContext::Level(Arc::clone(&self.map.campaign), place);
        Command::to(|play: &mut Play, cx| play.order_level(level, cx))
    }

    fn tally(&self, levels: &[Level], least: Medal) -> usize {
        levels.iter().filter(|level| self.solved.medal(&level.key) >= Some(least)).count()
    }

    /// The ending is kept back until the last level is solved.
    fn tools(&self, cx: &Context) -> Vec<Hotspot> {
        let campaign = &self.map.campaign;
        let has_ended =
            self.tally(&campaign.levels[campaign.levels.len() - 1..], Medal::Solved) > 0;
        let stories = [
            ("map-intro", Story::intro(campaign)),
            ("map-ending", Story::ending(campaign).filter(|_| has_ended)),
        ];
        let tell = |(key, story): (&str, Option<Story>)| {
            let story = story?;
            Some(Hotspot::titled(key, Command::run(|cx| cx.open_dialog(story)), cx))
        };
        let mut tools: Vec<Hotspot> = stories.into_iter().filter_map(tell).collect();
        tools.extend([
            Hotspot::titled("map-back", Command::Act("dismiss"), cx),
            Hotspot::titled("button-play", self.play(self.current()), cx)
                .in_state(ButtonState::Lit, true),
        ]);
        tools
    }
}

impl Page for CampaignMap {
    const HELP: &'static str = "map-help";
    const GRID: Grid = Grid { beside_title: 130, ..Grid::LEVELS };

    fn content(&self, cx: &Context) -> Content {
        let (campaign, words) = (&self.map.campaign, cx.words());
        let medal = |place: usize| self.solved.medal(&campaign.levels[place].key);
        let states = ["medal-none", "medal-solved", "medal-flawless"].map(|key| words.get(key));
        let state = |place| states[medal(place).map_or(0, |medal| 1 + medal as usize)].as_str();
        let mut cards =
            Card::of_levels(&self.map, self.current(), |place| self.play(place), state, cx);
        for (place, card) in cards.iter_mut().enumerate() {
            card.medal = medal(place);
            if let Some(section) = &mut card.section {
                let mut chapters =
                    campaign.levels[place..].chunk_by(|one, next| one.chapter == next.chapter);
                let levels = chapters.next().unwrap_or_default();
                section.note = format!("{}/{}", self.tally(levels, Medal::Solved), levels.len());
            }
        }
        Content {
            title: words.said(&campaign.about.name),
            tabs: Vec::new(),
            cards,
            tools: self.tools(cx),
        }
    }

    fn help(&self, cx: &Context) -> String {
        let (levels, words) = (&self.map.campaign.levels, cx.words());
        let figures = [
            ("solved", self.tally(levels, Medal::Solved).into()),
            ("flawless", self.tally(levels, Medal::Flawless).into()),
            ("levels", levels.len().into()),
        ];
        format!("{} {}", words.get(Self::HELP), words.with("map-tally", &figures))
    }

    fn draw_beside_title(&self, painter: &mut Painter, area: Rect) {
        let (levels, mut right) = (&self.map.campaign.levels, area.right());
        let flawless = self.tally(levels, Medal::Flawless).to_string();
        let solved = format!("{}/{}", self.tally(levels, Medal::Solved), levels.len());
        for (medal, count) in [(Medal::Flawless, flawless), (Medal::Solved, solved)] {
            let width = text_width(&count);
            let text = Rect { x: right - width, width, ..area };
            painter.text(&count, text, Align::Right, painter.colors.text_on_window());
            let place = Rect { x: text.x - MEDAL - 3, width: MEDAL, ..area };
            draw_medal(painter, medal, place.centered(MEDAL, MEDAL));
            right = place.x - 10;
        }
    }

    fn campaign(&self) -> Option<&Arc<Campaign>> {
        Some(&self.map.campaign)
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match self.next_map.take() {
            Some(Ok(map)) => self.map = map,
            Some(Err(problem)) => cx.notify(problem),
            None => return false,
        }
        true
    }

    fn reload(&mut self, cx: &Context) {
        let id = self.map.campaign.id.clone();
        self.next_map = cx.jobs.start(Lane::Later, move |services, _| services.level_map(&id));
    }
}
