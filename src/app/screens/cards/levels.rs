//! The cards of a campaign's levels.

use std::sync::Arc;

use super::pictures::LevelOf;
use super::{Card, Section, Subject};
use crate::app::context::{Command, Context};
use crate::app::services::LevelMap;

impl Card {
    /// Each chapter is a section. A level's help has its `remark`, or else why it cannot be played.
    pub fn of_levels<'a>(
        map: &LevelMap,
        marked: usize,
        command: impl Fn(usize) -> Command,
        remark: impl Fn(usize) -> &'a str,
        cx: &Context,
    ) -> Vec<Self> {
        let (campaign, words) = (&map.campaign, cx.words());
        let card = |place: usize| {
            let (level, number) = (&campaign.levels[place], place + 1);
            let name = words.level_name(&level.name);
            let help = match &map.problems[place] {
                Some(problem) => format!("{number}. {name}: {}", words.problem(problem)),
                None => format!("{number}. {name}: {}", remark(place)),
            };
            let picture = Subject::Level(LevelOf(Arc::clone(campaign), place));
            let section = || Section { name: words.said(&level.chapter), note: String::new() };
            Self {
                number: Some(number),
                section: campaign.begins_chapter(place).then(section),
                is_marked: place == marked,
                ..Self::new(name, String::new(), help, picture, command(place))
            }
        };
        (0..campaign.levels.len()).map(card).collect()
    }
}
