//! Remix: the page's editor has the text of the rule, and the board follows each edit.

use super::{Play, Reloads};
use crate::app::context::{Command, Context, Request};
use crate::app::screens::board::BoardScreen;
use crate::app::services::{BoardSoFar, Remixed, remixed};
use crate::app::setup::Setup;
use crate::base::problem::Problem;
use crate::engine::jobs::{Lane, Pending};
use crate::engine::lua::Source;
use crate::engine::page::{EditorButton, PageEffect, Script};
use crate::store::Link;

const BUTTONS: [&str; 3] = ["copy-link", "install-rule", "save-page"];

pub struct Remix {
    /// As the editor has them, whether they load or not.
    sources: Vec<Source>,
    /// The board as it was when the editor opened.
    board: Option<BoardSoFar>,
    next: Pending<Remixed>,
    /// What the editor has asked for since, which waits for that answer.
    waiting: Vec<Command>,
}

impl Remix {
    fn verdict(&self, fault: Option<&Problem>, cx: &Context) -> PageEffect {
        let Some(fault) = fault else {
            let text = cx.words().get("remix-works");
            return PageEffect::Verdict { text, is_fault: false, script: None, line: None };
        };
        let script =
            self.sources.iter().position(|source| fault.file.as_ref() == Some(&source.file));
        let text = cx.words().problem(fault).to_string();
        PageEffect::Verdict { text, is_fault: true, script, line: script.and(fault.line) }
    }
}

impl Play {
    pub(super) fn begin_remix(&mut self, cx: &mut Context) {
        let (session, words) = (self.session(), cx.words());
        let guest = |source: &Source| Source {
            file: format!("{}.lua", source.id),
            is_guest: true,
            ..source.clone()
        };
        let sources: Vec<Source> = session.setup.rule.sources.iter().map(guest).collect();
        let script =
            |source: &Source| Script { name: source.file.clone(), text: source.text.to_string() };
        let button = |action| {
            let key = format!("action-{action}");
            EditorButton { label: words.get(&key), help: words.help(&key), action }
        };
        let editor = PageEffect::OpenEditor {
            title: words
                .with("remix-title", &[("rule", words.name(&session.setup.rule.name).into())]),
            scripts: sources.iter().map(script).collect(),
            buttons: BUTTONS.map(button).into(),
            close: words.get("button-close"),
        };
        let text = words.get("remix-how");
        let board = BoardSoFar::of(&session.game);
        self.remix = Some(Remix { sources, board, next: Pending::default(), waiting: Vec::new() });
        cx.tell_page(editor);
        cx.tell_page(PageEffect::Verdict { text, is_fault: false, script: None, line: None });
    }

    /// Gives a command once the latest text has been tried.
    pub fn after_remix(&mut self, command: Command, cx: &mut Context) {
        match self.remix.as_mut().filter(|remix| remix.next.is_awaited()) {
            Some(remix) => remix.waiting.push(command),
            None => cx.send(command),
        }
    }

    pub fn end_remix(&mut self, _: &mut Context) {
        self.remix = None;
    }

    /// It calls off the work on the last text.
    pub fn take_remix(&mut self, script: usize, text: String, cx: &mut Context) {
        let choices = self.choices(cx);
        let Some(remix) = self.remix.as_mut().filter(|remix| script < remix.sources.len()) else {
            return;
        };
        remix.sources[script].text = text.into();
        let (sources, board) = (remix.sources.clone(), remix.board.clone());
        remix.next = cx
            .jobs
            .start(Lane::Answer, move |_, progress| remixed(&sources, board, choices, progress));
    }

    /// A hook has failed in play.
    pub(super) fn show_fault_in_remix(&self, fault: &Problem, cx: &mut Context) {
        if let Some(remix) = self.remix.as_ref().filter(|_| self.session().is_guest()) {
            cx.tell_page(remix.verdict(Some(fault), cx));
        }
    }

    /// A text with a fault leaves the last good one in play. Tells whether there was an answer.
    pub(super) fn advance_remix(&mut self, cx: &mut Context) -> bool {
        let Some(remix) = &mut self.remix else { return false };
        let Some(answer) = remix.next.take() else { return false };
        cx.tell_page(remix.verdict(answer.as_ref().err(), cx));
        let waiting = std::mem::take(&mut remix.waiting);
        if let Ok(remixed) = answer {
            self.show_remixed(remixed, cx);
        }
        for command in waiting {
            cx.send(command);
        }
        true
    }

    fn show_remixed(&mut self, Remixed { setup, moves }: Remixed, cx: &mut Context) {
        self.reloads = Reloads::default();
        cx.request(Request::Close);
        cx.close_dialog();
        // The board shows the mines of the game that it was made from.
        if self.remix.as_ref().is_some_and(|remix| remix.board.is_some())
            && !self.session().is_over()
        {
            self.runner.session_mut().count_as_assisted();
        }
        self.show_address(Link::to_rule(&setup.rule).fragment(), cx);
        self.runner.set_next(Setup { deal: None, ..setup.clone() });
        match setup.deal {
            Some(_) => self.runner.start_after(setup, &moves),
            None => self.runner.start_new(),
        }
        self.drain_game_events(cx);
        self.show_to_modder();
    }
}
