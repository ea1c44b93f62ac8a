//! Saves the editor's level into one of the player's campaigns. Nothing has to be typed.

use crate::app::overlays::dialog::{Dialog, Role, titled, with_buttons};
use crate::app::overlays::draft::{edit_text, stepped};
use crate::app::{Command, Model, Order};
use crate::base::problem::Result;
use crate::engine::widgets::{Form, Gesture, Widget};
use crate::plugins::campaign::{LONGEST_NAME, LONGEST_SAYING, NewLevel, Original};
use crate::plugins::library::{Listing, Origin, PluginKind};
use crate::store::LevelDraft;

const CAMPAIGN: Role = Role::Own(0);
const TITLE: Role = Role::Own(1);
const NAME: Role = Role::Own(2);
const SAYS: Role = Role::Own(3);
const REPLACES: Role = Role::Own(4);

pub struct SaveLevel {
    draft: LevelDraft,
    /// Nothing stands for a new one.
    campaign: Option<String>,
    title: String,
    name: String,
    says: String,
    replaces: bool,
}

fn own_campaigns(model: &Model) -> impl Iterator<Item = &Listing> {
    let campaigns = model.plugins.catalog().of(PluginKind::Campaign);
    campaigns.filter(|listing| listing.origin == Origin::User)
}

impl SaveLevel {
    pub fn new(draft: LevelDraft, model: &Model) -> Self {
        let Original { campaign: source, name, .. } = draft.original.clone().unwrap_or_default();
        let chosen = own_campaigns(model).min_by_key(|listing| listing.id != source);
        let (campaign, title) = (chosen.map(|own| own.id.clone()), model.words().get("my-levels"));
        Self { says: draft.says.clone(), draft, campaign, title, name, replaces: true }
    }

    /// The level of the chosen campaign that the draft came from.
    fn original(&self) -> Option<&Original> {
        self.draft.original.as_ref().filter(|it| self.campaign.as_ref() == Some(&it.campaign))
    }
}

impl Dialog for SaveLevel {
    fn form(&self, model: &Model) -> Form<Role> {
        let words = model.words();
        let mut form = titled("title-save-level", words);
        let chosen = own_campaigns(model).find(|own| self.campaign.as_ref() == Some(&own.id));
        let value = chosen.map_or_else(|| words.get("new-campaign"), |own| own.about.name.clone());
        let choice = Widget::Choice { label: words.get("editor-campaign"), value };
        form.add(choice, words.help("editor-campaign"), CAMPAIGN);
        let entries = [
            ("new-campaign", &self.title, TITLE),
            ("editor-name", &self.name, NAME),
            ("editor-says", &self.says, SAYS),
        ];
        for (key, text, role) in entries.into_iter().skip(usize::from(self.campaign.is_some())) {
            let (label, text) = (words.get(key), text.clone());
            form.add(Widget::Entry { label, text, is_number: false }, words.help(key), role);
        }
        // The entry shows only the end of a sentence.
        form.show(Widget::Text(self.says.clone()));
        if let Some(Original { name, .. }) = self.original() {
            let label = words.with("editor-replaces", &[("name", name.as_str().into())]);
            form.add(
                Widget::Check { label, on: self.replaces },
                words.help("editor-replaces"),
                REPLACES,
            );
        }
        with_buttons(
            form,
            &[("button-save-level", Role::Confirm), ("button-cancel", Role::Cancel)],
            words,
        )
    }

    fn edit(&mut self, role: Role, gesture: Gesture, model: &Model) {
        match role {
            CAMPAIGN => {
                let own = own_campaigns(model).map(|listing| Some(listing.id.clone()));
                self.campaign =
                    stepped(&Vec::from_iter(own.chain([None])), &self.campaign, gesture);
            }
            TITLE => edit_text(&mut self.title, gesture, LONGEST_NAME),
            NAME => edit_text(&mut self.name, gesture, LONGEST_NAME),
            SAYS => edit_text(&mut self.says, gesture, LONGEST_SAYING),
            _ => {
                self.replaces ^= true;
                if !self.replaces && self.original().is_some_and(|it| it.name == self.name) {
                    self.name.clear();
                }
            }
        }
    }

    fn result(&self, is_confirmed: bool) -> Result<Vec<Command>> {
        let original = self.original().filter(|_| self.replaces);
        let level = NewLevel {
            name: self.name.clone(),
            says: self.says.clone(),
            sketch: self.draft.sketch.clone(),
            replaces: original.map(|original| (original.clone(), self.draft.says.clone())),
        };
        let campaign = self.campaign.clone().unwrap_or(self.title.trim().to_owned());
        let save = Command::Order(Order::SaveLevel(campaign, level.into()));
        Ok(if is_confirmed { vec![save] } else { Vec::new() })
    }
}
