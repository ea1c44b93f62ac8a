//! The commands that have a name, and the keys that stand for them.

macro_rules! actions {
    ($($action:ident $name:literal $($key:literal)*,)+) => {
        /// A command that a key can stand for.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Action { $($action),+ }

        /// Each action's name, in messages and in profiles, and its usual keys.
        const ACTIONS: &[(Action, &str, &[&str])] = &[$((Action::$action, $name, &[$($key),*])),+];
    };
}

actions! {
    Restart "restart" "f2",
    NewGame "new-game" "ctrl+n",
    Retry "retry" "f3",
    Undo "undo" "ctrl+z",
    Pause "pause" "p",
    ShowMines "show-mines",
    Summary "summary" "f5",
    Times "times" "f4",
    Statistics "statistics" "f7",
    Watch "watch" "f6",
    OpenReplay "open-replay" "ctrl+l",
    NextMark "next-mark" "n",
    PreviousMark "previous-mark" "b",
    NextGuess "next-guess" "g",
    CopyCode "copy-code" "ctrl+c",
    CopySpoilers "copy-spoilers",
    PasteCode "paste-code" "ctrl+v",
    Options "options" "ctrl+o",
    ChangeKeys "change-keys",
    Exit "exit" "ctrl+q",
    Daily "daily" "ctrl+d",
    Levels "levels" "l",
    NextLevel "next-level",
    Leave "leave",
    CopyResult "copy-result",
    Editor "editor" "ctrl+e",
    Redo "redo" "ctrl+y",
    ShapeLevel "shape-level",
    MakeFair "make-fair",
    MakeHarder "make-harder",
    TryLevel "try-level" "ctrl+t",
    SaveLevel "save-level" "ctrl+s",
    CloseEditor "close-editor",
    Explain "explain" "e",
    Ask "ask" "q",
    Odds "odds" "o",
    Hint "hint" "h",
    Autoplay "autoplay",
    Pencil "pencil" "c",
    WhatIf "what-if" "w",
    Sweep "sweep" "a",
    SwitchMode "switch-mode" "m",
    Combine "combine",
    SidePanel "side-panel",
    ZoomIn "zoom-in" "+" "=",
    ZoomOut "zoom-out" "-",
    FullScreen "full-screen" "f11",
    Import "import",
    Volume "volume",
    Menu "menu" "f10",
    Keys "keys" "f1",
    About "about",
}

impl Action {
    pub fn name(self) -> &'static str {
        ACTIONS[self as usize].1
    }

    pub fn all() -> impl Iterator<Item = Action> {
        ACTIONS.iter().map(|action| action.0)
    }

    pub(super) fn usual_keys(self) -> &'static [&'static str] {
        ACTIONS[self as usize].2
    }
}
