//! A game with its figures, for a screen reader.

use super::GameScreen;
use super::display::translated_hud;
use super::panel::status_lines;
use crate::app::board_view::Panel;
use crate::app::board_view::hud::item_text;
use crate::app::context::Context;
use crate::app::screens::board::Picture;
use crate::engine::description::{Node, NodeRole, Part};
use crate::engine::sprite::Rect;

/// The rule's sentence, the figures and the board. A board that is hidden is a button that shows it.
pub fn describe_game(
    screen: &impl GameScreen,
    panel: &Panel,
    picture: &Picture,
    cx: &Context,
) -> Vec<Node> {
    let (geometry, session, words) = (screen.geometry(cx), screen.session(), cx.words());
    let (regions, areas) = (&geometry.regions, panel.areas(&geometry.regions));
    let mut nodes = vec![Node::text(screen.strips(cx).sentence, regions.sentence)];
    nodes.extend(panel.mines_left.map(|left| {
        Node::text(words.with("aloud-mines-left", &[("mines", left.into())]), areas.counter)
    }));
    if panel.has_clock {
        let seconds = [("seconds", (panel.clock.0 / 1000).into())];
        nodes.push(Node::text(words.with("aloud-clock", &seconds), areas.clock));
    }
    if screen.is_hidden() {
        let key = if session.is_playing() { "curtain-paused" } else { "curtain-waiting" };
        let at = screen.pane().cursor();
        nodes.push(Node {
            help: words.help(key),
            part: Some(Part::Cell(at.x, at.y)),
            has_focus: true,
            ..Node::new(NodeRole::Button, words.get(key), regions.board)
        });
        return nodes;
    }
    let hud: Vec<String> = translated_hud(screen, words).iter().filter_map(item_text).collect();
    // Where a script has keys of its own, those may move a sprite and not the cursor.
    let of_sprites =
        if session.setup.rule.play.keys.is_empty() { NodeRole::Text } else { NodeRole::Status };
    let more = [
        Node::new(NodeRole::Status, status_lines(&session.game, words).join(", "), regions.status),
        Node::new(NodeRole::Status, hud.join(", "), regions.hud),
        Node::new(of_sprites, picture.places_of_sprites(), Rect::default()),
        Node::text(picture.places_of(&picture.marks), Rect::default()),
    ];
    nodes.extend(more.into_iter().filter(|node| !node.name.is_empty()));
    nodes.push(picture.describe(&geometry));
    nodes
}
