//! What passes between the program and a web page, beyond what a window has too.

use serde::{Deserialize, Serialize};

use super::description::Part;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PageEffect {
    /// Asks for one HTML file with the program and a mod in it, which opens as the window would with these arguments.
    Save {
        title: String,
        arguments: Vec<String>,
        files: Vec<PageFile>,
    },
    /// What the page's address is to have after its `#`.
    Address {
        fragment: String,
    },
    OpenEditor {
        title: String,
        scripts: Vec<Script>,
        buttons: Vec<EditorButton>,
        close: String,
    },
    /// What came of the editor's texts. A fault has its script and its line, where those are known.
    Verdict {
        text: String,
        is_fault: bool,
        script: Option<usize>,
        line: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageFile {
    pub path: String,
    pub base64: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Script {
    pub name: String,
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct EditorButton {
    pub label: String,
    pub help: String,
    pub action: &'static str,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PageEvent {
    /// It comes first, with the address that links begin with. A page on disk may have none.
    ServedAt {
        site: String,
    },
    /// A screen reader has moved its focus there.
    Reach {
        part: Part,
    },
    /// As a click on it would.
    Work {
        part: Part,
    },
    /// A keyboard on the screen gives the whole text of a box, and no keys.
    Fill {
        part: Part,
        text: String,
    },
    Edited {
        script: usize,
        text: String,
    },
    /// A button of the editor was pressed.
    Act {
        action: String,
    },
    EditorClosed,
}
