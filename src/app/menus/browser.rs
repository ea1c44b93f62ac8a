//! The Rules menu, which is a browser: rules in groups, a search, and a picture of each.

use super::entries::{Entries, Entry};
use crate::app::board_view::Regions;
use crate::app::context::{Command, Offer, Request};
use crate::app::illustration::Subject;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::input::Key;
use crate::engine::sprite::{Image, Rect};
use crate::engine::widgets::{
    FIELD, Item, ItemMark, Menu, Painter, Plate, Room, Widget, WidgetState, draw_search,
};
use crate::plugins::library::{Listing, PluginKind};
use crate::plugins::script::{RuleId, Topic};

const WIDTH: i32 = 398;
const PADDING: i32 = 4;
const MOST_HEIGHT: i32 = 374;
/// In characters.
const ROOM_FOR_A_SENTENCE: usize = 140;
const LONGEST_SEARCH: usize = 40;

#[derive(Clone, Debug)]
pub struct Browser {
    pub combines: bool,
    search: String,
}

impl Browser {
    pub fn new(combines: bool) -> Self {
        Self { combines, search: String::new() }
    }

    pub fn search_for(&mut self, text: &str) {
        self.search = text.chars().take(LONGEST_SEARCH).collect();
    }

    /// Whether the key changes the search.
    pub fn types(&mut self, key: Key) -> bool {
        match key {
            Key::Char(' ') | Key::Escape | Key::Backspace if self.search.is_empty() => {
                return false;
            }
            Key::Char(_) if self.search.chars().count() >= LONGEST_SEARCH => {}
            Key::Char(character) => self.search.push(character),
            Key::Backspace => drop(self.search.pop()),
            Key::Escape => self.search.clear(),
            _ => return false,
        }
        true
    }

    /// The rule that Enter should choose: one whose name begins as typed, or else the first found.
    pub fn best_match(&self, menu: &Menu<Command>) -> Option<usize> {
        let search = self.search.trim().to_lowercase();
        let rules = menu.items.iter().enumerate().skip(menu.pinned_count());
        let rules = rules.filter(|(_, item)| item.mark != ItemMark::Heading && !search.is_empty());
        let rank = |item: &Entry| item.label.to_lowercase().find(&search).unwrap_or(usize::MAX);
        rules.min_by_key(|(_, item)| (rank(item), item.label.len())).map(|(index, _)| index)
    }

    pub fn laid_out(
        &self,
        entries: Entries,
        regions: &Regions,
        left: i32,
        selected: Option<usize>,
        shown: usize,
    ) -> Menu<Command> {
        let Room { area: room, target } = regions.overlay_room();
        let width = WIDTH.min(room.width);
        let height = if target > 0 { room.height } else { MOST_HEIGHT.min(room.height) };
        let frame = Rect::new(left.min(room.right() - width), room.y, width, height);
        let [search, grid, plate] = divided(frame, target);
        let combine = Rect {
            x: search.right() + PADDING,
            width: grid.width - search.width - PADDING,
            ..search
        };
        let mut tools =
            vec![(entries.action("combine").marked(ItemMark::Check(self.combines)), combine)];
        if !plate.is_empty() {
            let (key, open_folder) = Command::open_folder("open-folder", Some(PluginKind::Rule));
            let folder = entries.entry(key, open_folder);
            tools.push((folder, Rect { x: combine.x, y: plate.bottom() - FIELD, ..combine }));
        }
        let (listed, columns) = (self.rules(entries, !plate.is_empty()), columns(target));
        Menu::in_grid(tools, listed, (frame, Room { area: grid, target }, columns), selected, shown)
    }

    pub fn describe_search(&self, menu: &Menu<Command>, target: i32, entries: Entries) -> Node {
        let (name, [area, ..]) =
            (entries.cx.words().get("rules-search"), divided(menu.frame, target));
        let search = Node::new(NodeRole::TextBox, name, area);
        Node { value: Some(self.search.clone()), part: Some(Part::Search), ..search }
    }

    /// Draws what is no entry of the menu.
    pub fn draw(
        &self,
        painter: &mut Painter,
        menu: &Menu<Command>,
        (picture, target): (Option<Image>, i32),
        entries: Entries,
    ) {
        let ([search, grid, area], words) = (divided(menu.frame, target), entries.cx.words());
        draw_search(painter, search, &self.search, &words.get("rules-search"));
        if menu.items.len() == menu.pinned_count() {
            let text = Widget::Text(words.get("rules-none-found"));
            text.draw(painter, grid.inset(PADDING), 0, WidgetState::None);
        }
        if area.is_empty() {
            return;
        }
        let rule = entries.screens.rule();
        let (title, sentence) = match self.selected(menu, entries) {
            Some(listing) => (&listing.about.name, &listing.about.help),
            None => (&rule.name, &rule.about),
        };
        let plate =
            Plate { picture, title: words.name(title), paragraphs: vec![words.said(sentence)] };
        plate.draw(painter, Rect { height: area.height - FIELD, ..area });
    }

    pub fn subject(&self, menu: &Menu<Command>, entries: Entries) -> Subject {
        match self.selected(menu, entries) {
            Some(listing) => Subject::Installed(RuleId::joining([listing.id.as_str()])),
            None => Subject::InForce(entries.screens.rule().clone()),
        }
    }

    fn selected<'a>(&self, menu: &Menu<Command>, entries: Entries<'a>) -> Option<&'a Listing> {
        let up_to = menu.items.get(menu.pinned_count()..=menu.selected_index()?)?;
        let place =
            up_to.iter().filter(|item| item.mark != ItemMark::Heading).count().checked_sub(1)?;
        self.found(entries).get(place).copied()
    }

    /// The rules that have each word of the search in their name, their sentence or their group.
    fn found<'a>(&self, entries: Entries<'a>) -> Vec<&'a Listing> {
        let (search, words) = (self.search.to_lowercase(), entries.cx.words());
        let suits = |listing: &&Listing| {
            let (about, group) = (&listing.about, words.get(&topic(listing).message_id()));
            let (name, help) = (words.name(&about.name), words.said(&about.help));
            let text = format!("{} {} {name} {help} {group}", listing.id, about.name);
            let text = text.to_lowercase();
            search.split_whitespace().all(|word| text.contains(word))
        };
        let mut found: Vec<_> =
            entries.cx.plugins.catalog().of(PluginKind::Rule).filter(suits).collect();
        found.sort_by_key(|listing| topic(listing));
        found
    }

    fn rules(&self, entries: Entries, has_plate: bool) -> Vec<Entry> {
        let (found, mut items) = (self.found(entries), Vec::new());
        for group in found.chunk_by(|one, next| topic(one) == topic(next)) {
            let title = entries.cx.words().get(&topic(group[0]).message_id());
            let heading = Item::new(title, String::new(), Command::Act("dismiss"));
            items.push(heading.marked(ItemMark::Heading));
            items.extend(group.iter().map(|listing| self.entry(listing, entries, has_plate)));
        }
        items
    }

    /// While combining, an entry adds its rule to those in force or takes it away.
    fn entry(&self, listing: &Listing, entries: Entries, has_plate: bool) -> Entry {
        let in_force = entries.screens.rule();
        // A guest may bear the name of an installed rule.
        let is_in_force =
            in_force.sources.iter().any(|source| source.id == listing.id && !source.is_guest);
        let rule = match (self.combines, is_in_force) {
            (false, _) => RuleId::joining([listing.id.as_str()]),
            (true, true) => in_force.id.without(&listing.id),
            (true, false) => in_force.id.without(&listing.id).with(&listing.id),
        };
        let order = Command::run(|cx| cx.request(Request::Offer(Offer::Rule(rule))));
        let mark = if self.combines { ItemMark::Check } else { ItemMark::Radio };
        let entry = entries.listing(listing, order).marked(mark(is_in_force));
        let refusal = (self.combines && !is_in_force).then(|| refusal(listing, entries)).flatten();
        match refusal {
            Some(help) => Entry { help, is_enabled: false, ..entry },
            // The sentence stands beside the picture, unless it is too long for that.
            None if !has_plate || !entry.is_enabled => entry,
            None if entry.help.chars().count() > ROOM_FOR_A_SENTENCE => entry,
            None => Entry { help: entries.cx.words().get(self.help()), ..entry },
        }
    }

    fn help(&self) -> &'static str {
        if self.combines { "rules-click-to-combine" } else { "rules-click-to-play" }
    }
}

fn columns(target: i32) -> i32 {
    if target > 0 { 2 } else { 4 }
}

/// The search, the rules, and the picture with its text. A finger chooses a rule without pointing
/// at it first, so it has no use for the picture.
fn divided(frame: Rect, target: i32) -> [Rect; 3] {
    let inside = frame.inset(PADDING);
    let search = Rect { width: inside.width / 2, height: FIELD.max(target), ..inside };
    let height = if target > 0 { 0 } else { Plate::LEAST_HEIGHT };
    let plate = Rect { y: inside.bottom() - height, height, ..inside };
    let grid = Rect { y: search.bottom(), height: plate.y - search.bottom() - 1, ..inside };
    [search, grid, plate]
}

/// A broken rule says nothing of itself.
fn topic(listing: &Listing) -> Topic {
    listing.claims.as_ref().map_or(Topic::Broken, |claims| claims.topic)
}

/// Why a rule cannot join those in force.
fn refusal(listing: &Listing, entries: Entries) -> Option<String> {
    let (in_force, words) = (entries.screens.rule(), entries.cx.words());
    let claims = listing.claims.as_ref()?;
    if in_force.is_full() {
        return Some(words.get("conflict-too-many"));
    }
    let conflict = in_force.claims.conflict(claims)?;
    let others = entries.cx.plugins.catalog().of(PluginKind::Rule);
    let mut others =
        others.filter(|other| in_force.sources.iter().any(|source| source.id == other.id));
    let rival = others.find(|other| {
        other.claims.iter().any(|claimed| claimed.conflict(claims) == Some(conflict))
    });
    let names = [
        ("rule", words.name(&listing.about.name).into()),
        ("other", words.name(rival.map_or(&in_force.name, |rival| &rival.about.name)).into()),
    ];
    Some(format!("{} {}", words.with("conflict", &names), words.get(&conflict.message_id())))
}
