//! Saves the editor's level into one of the player's campaigns. Nothing has to be typed.

use crate::app::context::{Command, Context, Dialog, FormBuilder, Plugins, Role};
use crate::app::dialogs::fields::{edit_text, stepped};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::plugins::campaign::{LONGEST_NAME, LONGEST_SAYING, NewLevel, Original};
use crate::plugins::library::{Listing, PluginKind, PluginOrigin};
use crate::store::LevelDraft;

const CAMPAIGN: usize = 0;
const TITLE: usize = 1;
const NAME: usize = 2;
const SAYS: usize = 3;
const REPLACES: usize = 4;

pub struct SaveLevel {
    draft: LevelDraft,
    /// Nothing stands for a new one.
    campaign: Option<String>,
    title: String,
    name: String,
    says: String,
    replaces: bool,
    save: fn(String, NewLevel, &mut Context),
}

fn own_campaigns(plugins: &Plugins) -> impl Iterator<Item = &Listing> {
    let campaigns = plugins.catalog().of(PluginKind::Campaign);
    campaigns.filter(|listing| listing.origin == PluginOrigin::User)
}

impl SaveLevel {
    pub fn new(
        draft: LevelDraft,
        plugins: &Plugins,
        save: fn(String, NewLevel, &mut Context),
    ) -> Self {
        let Original { campaign: source, name, .. } = draft.original.clone().unwrap_or_default();
        let chosen = own_campaigns(plugins).min_by_key(|listing| listing.id != source);
        let (campaign, title) =
            (chosen.map(|listing| listing.id.clone()), plugins.words().get("my-levels"));
        Self { says: draft.says.clone(), draft, campaign, title, name, replaces: true, save }
    }

    /// The level of the chosen campaign that the draft came from.
    fn original(&self) -> Option<&Original> {
        let original = self.draft.original.as_ref()?;
        (self.campaign.as_ref() == Some(&original.campaign)).then_some(original)
    }
}

impl Dialog for SaveLevel {
    fn form(&self, plugins: &Plugins) -> Form<Role> {
        let words = plugins.words();
        let mut form = FormBuilder::new("title-save-level", words);
        let chosen =
            own_campaigns(plugins).find(|listing| self.campaign.as_ref() == Some(&listing.id));
        let value =
            chosen.map_or_else(|| words.get("new-campaign"), |listing| listing.about.name.clone());
        form.choice("editor-campaign", value, CAMPAIGN);
        if self.campaign.is_none() {
            form.entry("new-campaign", &self.title, false, TITLE);
        }
        form.entry("editor-name", &self.name, false, NAME);
        form.entry("editor-says", &self.says, false, SAYS);
        // The entry shows only the end of a sentence.
        form.show(Widget::Text(self.says.clone()));
        if let Some(Original { name, .. }) = self.original() {
            let label = words.with("editor-replaces", &[("name", name.as_str().into())]);
            form.control("editor-replaces", Widget::Check { label, on: self.replaces }, REPLACES);
        }
        form.with_buttons(&[("button-save-level", Role::Confirm), ("button-cancel", Role::Cancel)])
    }

    fn edit(&mut self, role: Role, gesture: Gesture, plugins: &Plugins) {
        match role {
            Role::Control(CAMPAIGN) => {
                let ids = own_campaigns(plugins).map(|listing| Some(listing.id.clone()));
                self.campaign =
                    stepped(&ids.chain([None]).collect::<Vec<_>>(), &self.campaign, gesture);
            }
            Role::Control(TITLE) => edit_text(&mut self.title, gesture, LONGEST_NAME),
            Role::Control(NAME) => edit_text(&mut self.name, gesture, LONGEST_NAME),
            Role::Control(SAYS) => edit_text(&mut self.says, gesture, LONGEST_SAYING),
            _ => {
                self.replaces ^= true;
                let keeps_name = self.original().is_some_and(|original| original.name == self.name);
                if keeps_name && !self.replaces {
                    self.name.clear();
                }
            }
        }
    }

    fn awaits_order(&self) -> bool {
        true
    }

    fn confirm(&self) -> Result<Option<Command>> {
        let original = self.original().filter(|_| self.replaces);
        let level = NewLevel {
            name: self.name.clone(),
            says: self.says.clone(),
            points: self.draft.points.clone(),
            sketch: self.draft.sketch.clone(),
            replaces: original.map(|original| (original.clone(), self.draft.says.clone())),
        };
        let campaign = self.campaign.clone().unwrap_or(self.title.trim().to_owned());
        let save = self.save;
        Ok(Some(Command::run(move |cx| save(campaign, level, cx))))
    }
}
