//! A page of cards, for a screen reader. It has every card, in sight or not.

use super::layout::Layout;
use crate::app::context::Context;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::sprite::Rect;

impl Layout {
    /// Until the keys have chosen a target, the one that Enter would take has the focus.
    pub fn describe(&self, help: String, focus: Option<usize>, cx: &Context) -> Vec<Node> {
        let focus = focus.unwrap_or(self.first_target());
        let node_at = |index: usize| {
            let (target, row) = &self.targets[index];
            let node = target.describe(Part::Target(index), cx)?;
            let shows = row.is_none_or(|row| self.shows(row));
            let area = if shows { node.area } else { Rect::default() };
            Some(Node { area, has_focus: index == focus, ..node })
        };
        let (mut cards, mut first) = (Vec::new(), 0);
        for placed in &self.cards {
            // A card's buttons come before it among the targets.
            let is_card = |&index: &usize| self.targets[index].0.area == placed.area;
            let Some(own) = (first..self.targets.len()).find(is_card) else { break };
            cards.extend(placed.card.section.iter().map(|section| {
                let name = format!("{} {}", section.name, section.note);
                Node::new(NodeRole::Heading, name.trim(), Rect::default())
            }));
            let is_on = (placed.card.is_current || placed.card.is_marked).then_some(true);
            cards.extend(node_at(own).map(|card| Node { is_on, ..card }));
            let of_card = |button: Node| Node {
                name: format!("{}, {}", placed.card.title, button.name),
                ..button
            };
            cards.extend((first..own).filter_map(node_at).map(of_card));
            first = own + 1;
        }
        let buttons = (first..self.targets.len()).filter_map(node_at);
        let (tabs, tools): (Vec<_>, Vec<_>) = buttons.partition(|node| node.area.y < self.room.y);
        let heading = Node::new(NodeRole::Heading, &self.title, self.heading);
        let cards =
            Node { help, ..Node::new(NodeRole::Group, &self.title, self.room).holding(cards) };
        [vec![heading], tabs, vec![cards], tools].concat()
    }
}
