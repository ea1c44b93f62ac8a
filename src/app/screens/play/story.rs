//! What a campaign tells before its first level and after its last.

use super::Play;
use crate::app::context::{Context, Dialog, FormBuilder, Plugins, Role};
use crate::app::level_context::LevelContext;
use crate::app::screens::board::BoardScreen;
use crate::engine::widgets::{Form, Widget};
use crate::plugins::campaign::Campaign;

const WIDTH: i32 = 320;

#[derive(Clone)]
pub struct Story {
    title: String,
    pub text: String,
}

impl Story {
    pub fn intro(campaign: &Campaign) -> Option<Self> {
        Self::of(campaign, &campaign.intro)
    }

    pub fn ending(campaign: &Campaign) -> Option<Self> {
        Self::of(campaign, &campaign.ending)
    }

    fn of(campaign: &Campaign, text: &str) -> Option<Self> {
        (!text.is_empty())
            .then(|| Self { title: campaign.about.name.clone(), text: text.to_owned() })
    }
}

impl Dialog for Story {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::titled(words.said(&self.title), Role::Cancel, words);
        form.show(Widget::Text(words.said(&self.text)));
        form.with_buttons(&[("story-continue", Role::Confirm)]).with_width(WIDTH)
    }
}

impl Play {
    /// Once in a run, to one who has not begun the campaign. Tells whether it did.
    pub(super) fn tell_intro_if_due(&mut self, cx: &mut Context) -> bool {
        let session = self.runner.session();
        let is_free = !self.presence.attention.is_overlaid && !session.is_playing();
        let campaign = session.campaign();
        let intro = campaign.filter(|campaign| is_free && self.campaigns.introduce(campaign));
        intro
            .and_then(|campaign| Story::intro(campaign))
            .map(|intro| cx.open_dialog(intro))
            .is_some()
    }

    /// The campaign, if the level that was just won is its last, or the last that was not solved.
    pub(super) fn ended_campaign(&self) -> Option<&Campaign> {
        let Some(LevelContext::Level(campaign, place)) = &self.session().level else { return None };
        let is_last = place + 1 == campaign.levels.len() || self.round.has_completed_campaign;
        (self.is_won() && is_last).then_some(campaign)
    }
}
