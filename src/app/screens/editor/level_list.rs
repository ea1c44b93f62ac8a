//! The levels of one of the player's campaigns, to edit, reorder and delete. Each change is written at once.

use std::sync::Arc;

use super::Editor;
use super::question::Question;
use crate::app::context::{Command, Context, Hotspot, Request};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::screens::cards::{Card, Cards, Content, Grid, Page, Pictures};
use crate::app::services::{LevelMap, Services};
use crate::base::problem::Result;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::widgets::ButtonState;
use crate::plugins::campaign::{Campaign, Original, Rearrangement};
use crate::store::LevelDraft;

const MOST_UNDONE: usize = 100;

/// A change that was written, with the place that was chosen before it.
struct Step {
    before: Arc<Campaign>,
    after: Arc<Campaign>,
    place: usize,
}

pub struct LevelList {
    map: LevelMap,
    chosen: usize,
    has_other_campaigns: bool,
    steps: Vec<Step>,
    next_map: Pending<LevelMap>,
}

impl LevelList {
    /// On the level that the draft came from, if that is one of the player's.
    pub fn open(draft: &LevelDraft, cx: &mut Context) {
        let (original, says) = (draft.original.clone().unwrap_or_default(), draft.says.clone());
        Self::order(original, says, 0, cx);
    }

    /// Opens the campaign that comes so many `steps` after the original's.
    fn order(original: Original, says: String, steps: usize, cx: &mut Context) {
        let id = original.campaign.clone();
        cx.order(
            move |services, _| services.own_level_map(&id, steps),
            move |found, cx| {
                let Some((map, has_other_campaigns)) = found else {
                    return cx.call(|editor: &mut Editor, _| editor.note_no_campaign());
                };
                let chosen = original.place_in(&map.campaign.levels, &says).unwrap_or(0);
                let (steps, next_map) = (Vec::new(), Pending::default());
                let list = Self { map, chosen, has_other_campaigns, steps, next_map };
                Cards::open(list, Pictures::default(), cx);
            },
        );
    }

    fn can_undo(&self) -> bool {
        self.steps.last().is_some_and(|step| step.after.text() == self.map.campaign.text())
    }

    fn take_map(&mut self, map: LevelMap, chosen: usize) {
        self.chosen = chosen.min(map.campaign.levels.len() - 1);
        self.map = map;
        self.next_map.cancel();
    }

    fn rearrange(&self, change: Rearrangement) -> Command {
        let (before, place) = (Arc::clone(&self.map.campaign), self.chosen);
        let done = if change == Rearrangement::Delete { "list-deleted" } else { "list-moved" };
        Command::run(move |cx| {
            let old = Arc::clone(&before);
            let note = move |list: &mut Self| {
                list.steps.drain(..list.steps.len().saturating_sub(MOST_UNDONE - 1));
                list.steps.push(Step { before, after: Arc::clone(&list.map.campaign), place });
            };
            write(move |services| services.rearrange(&old, place, change), note, done, cx);
        })
    }

    fn undo(&mut self, cx: &mut Context) {
        let Some(Step { before, after, place }) = self.steps.last() else { return };
        let (before, after, place) = (Campaign::clone(before), Arc::clone(after), *place);
        let restore =
            move |services: &Services| Ok((services.replace_campaign(&after, before)?, place));
        write(restore, |list| drop(list.steps.pop()), "list-undone", cx);
    }

    fn delete(&self, cx: &Context) -> Command {
        let name = self.map.campaign.levels[self.chosen].name.as_str();
        let text = cx.words().with("list-delete-question", &[("name", name.into())]);
        let command = self.rearrange(Rearrangement::Delete);
        Command::run(|cx| {
            cx.open_dialog(Question {
                title: "title-delete-level",
                yes: "button-delete-level",
                text,
                command,
            })
        })
    }

    /// Asks first, if the editor holds work that no campaign has.
    fn edit(&self) -> Command {
        let (campaign, place) = (Arc::clone(&self.map.campaign), self.chosen);
        let command = Command::run(move |cx| {
            let level = LevelContext::Level(campaign, place);
            cx.order(
                |services, progress| Ok((services.setup_for(&level, progress)?, level)),
                |(setup, level), cx| {
                    cx.request(Request::Back);
                    cx.call(move |editor: &mut Editor, cx| {
                        editor.take_board(&setup, Some(&level), cx)
                    });
                },
            );
        });
        Command::to(|editor: &mut Editor, cx| {
            if editor.history.draft().is_saved() {
                return cx.send(command);
            }
            let text = cx.words().get("list-unsaved-question");
            cx.open_dialog(Question {
                title: "title-unsaved-level",
                yes: "button-open-level",
                text,
                command,
            });
        })
    }

    fn tools(&self, cx: &Context) -> Vec<Hotspot> {
        let tool = |key, command, refusal: Option<&'static str>| {
            let refuse = |why| Command::run(move |cx| cx.say(Message::Key(why)));
            Hotspot::titled(key, refusal.map_or(command, refuse), cx)
                .in_state(ButtonState::Disabled, refusal.is_some())
        };
        let unless = |change, why| (!self.map.campaign.allows(self.chosen, change)).then_some(why);
        let step = |key, change, why| tool(key, self.rearrange(change), unless(change, why));
        let undo =
            Command::to(|cards: &mut Cards<Self>, cx| cards.change(|list, cx| list.undo(cx), cx));
        vec![
            tool("list-edit", self.edit(), None),
            step("list-earlier", Rearrangement::Earlier, "list-is-first"),
            step("list-later", Rearrangement::Later, "list-is-last"),
            tool("list-delete", self.delete(cx), unless(Rearrangement::Delete, "list-is-only")),
            tool("tool-undo", undo, (!self.can_undo()).then_some("nothing-to-undo")),
            tool("button-done", Command::Act("dismiss"), None),
        ]
    }
}

/// Changes the file, shows it as it is then, and says the message `done`.
fn write(
    change: impl FnOnce(&Services) -> Result<(LevelMap, usize)> + Send + 'static,
    note: impl FnOnce(&mut LevelList) + Send + 'static,
    done: &'static str,
    cx: &mut Context,
) {
    cx.order_save(change, move |(map, chosen), cx| {
        let show = move |list: &mut LevelList, cx: &mut Context| {
            list.take_map(map, chosen);
            note(list);
            cx.say(Message::Key(done));
        };
        cx.call(|cards: &mut Cards<LevelList>, cx| cards.change(show, cx));
    });
}

impl Page for LevelList {
    const HELP: &'static str = "list-help";
    const GRID: Grid = Grid::LEVELS;

    fn content(&self, cx: &Context) -> Content {
        let choose = |place| match place == self.chosen {
            true => self.edit(),
            false => Command::to(move |cards: &mut Cards<Self>, cx| {
                cards.change(|list, _| list.chosen = place, cx)
            }),
        };
        let hint = cx.words().get("list-card");
        let cards = Card::of_levels(&self.map, self.chosen, choose, |_| &hint, cx);
        let mut tabs = Vec::new();
        if self.has_other_campaigns {
            let mut original = Original::default();
            original.campaign.clone_from(&self.map.campaign.id);
            let next = Command::run(|cx| Self::order(original, String::new(), 1, cx));
            tabs.push(Hotspot::titled("list-other-campaign", next, cx));
        }
        Content { title: self.map.campaign.about.name.clone(), tabs, cards, tools: self.tools(cx) }
    }

    fn advance(&mut self, cx: &mut Context) -> bool {
        match self.next_map.take() {
            Some(Ok(map)) => {
                let (old, new) = (&self.map.campaign, &map.campaign);
                let found = Original::of(old, self.chosen)
                    .place_in(&new.levels, &old.levels[self.chosen].says);
                self.take_map(map, found.unwrap_or(self.chosen));
            }
            Some(Err(problem)) => cx.notify(problem),
            None => return false,
        }
        true
    }

    /// It waits its turn behind the changes that are being written.
    fn reload(&mut self, cx: &Context) {
        let id = self.map.campaign.id.clone();
        self.next_map = cx.jobs.start(Lane::Disk, move |services, _| services.level_map(&id));
    }
}
