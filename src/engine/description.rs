//! What a frame shows, as plain data for a screen reader. It is made only when a platform asks.

use serde::{Deserialize, Serialize};

use super::sprite::Rect;

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description {
    /// As in `de`.
    pub language: String,
    /// The window, in the units that the areas of the nodes are in.
    pub size: (i32, i32),
    /// In the order of reading.
    pub nodes: Vec<Node>,
    /// What the latest move did. It is to be read whenever `moves` changes.
    pub last_move: String,
    pub moves: u32,
    /// What the program has to say. It is to be read whenever it or `answers` changes.
    pub news: String,
    pub answers: u32,
    /// A problem, which is to be read at once.
    pub alert: String,
}

/// They are serialized as the roles of ARIA, except for `Text`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum NodeRole {
    #[default]
    Text,
    Heading,
    /// Text that is read whenever it changes.
    Status,
    #[serde(rename = "img")]
    Picture,
    Group,
    Button,
    CheckBox,
    /// Left and Right step through its values.
    Slider,
    TextBox,
    TabList,
    Tab,
    MenuBar,
    Menu,
    MenuItem,
    MenuItemCheckBox,
    MenuItemRadio,
    Dialog,
    Grid,
    Row,
    GridCell,
}

/// Names a node that a reader can go to or work. Each number is a place among its like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Part {
    /// A title of the menu bar, or the button beside them.
    Bar(usize),
    Entry(usize),
    /// The box of the open menu that takes what is typed.
    Search,
    Control(usize),
    /// One that the keys do not reach.
    Button(usize),
    /// A card or a button of a page, which the keys do reach.
    Target(usize),
    /// By its column and its row.
    Cell(i32, i32),
}

#[derive(Clone, Debug, Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Node {
    pub role: NodeRole,
    pub name: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub help: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub value: Option<String>,
    /// Where it shows. One that is out of sight has an empty area.
    #[serde(serialize_with = "as_numbers")]
    pub area: Rect,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub part: Option<Part>,
    /// Whether a switch is on, or a tab or a button is the one in force.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub is_on: Option<bool>,
    #[serde(skip_serializing_if = "is_false")]
    pub is_disabled: bool,
    #[serde(skip_serializing_if = "is_false")]
    pub has_focus: bool,
    /// The columns and the rows of a whole grid, whose nodes may be only those near the focus.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub extent: Option<(u32, u32)>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub children: Vec<Node>,
}

impl Node {
    pub fn new(role: NodeRole, name: impl Into<String>, area: Rect) -> Self {
        Self { role, name: name.into(), area, ..Self::default() }
    }

    pub fn text(text: impl Into<String>, area: Rect) -> Self {
        Self::new(NodeRole::Text, text, area)
    }

    pub fn holding(self, children: Vec<Node>) -> Self {
        Self { children, ..self }
    }
}

fn is_false(flag: &bool) -> bool {
    !flag
}

fn as_numbers<S: serde::Serializer>(area: &Rect, out: S) -> Result<S::Ok, S::Error> {
    [area.x, area.y, area.width, area.height].serialize(out)
}
