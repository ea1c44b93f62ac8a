//! Copies and opens links, installs the rule that one has brought, and saves the game as a page.

use data_encoding::BASE64;

use super::{Play, Reloads};
use crate::app::context::{Action, Context, Hotspot, Refusal};
use crate::app::level_context::LevelContext;
use crate::app::message::Message;
use crate::app::screens::board::BoardScreen;
use crate::app::screens::game::copy_board_link;
use crate::app::services::{LookNames, Start};
use crate::app::setup::Setup;
use crate::engine::page::{PageEffect, PageFile};
use crate::plugins::campaign::Daily;
use crate::store::{Change, Link};

type Row = Action<Play>;

const NO_PAGE: Refusal<Play> = (|_, cx| !cx.system.is_browser, "only-in-a-page");

pub const ACTIONS: &[Row] = &[
    Row::new("copy-link", &["ctrl+k"], |play, cx| match play.link_without_mines() {
        Some(link) => cx.copy_link(&link.fragment(), false),
        None => copy_board_link(play, cx),
    }),
    Row::new("install-rule", &[], Play::install_rule)
        .unless(&[(|play, _| !play.next().rule.is_guest(), "rule-is-installed")]),
    Row::new("remix", &[], Play::begin_remix).unless(&[NO_PAGE]),
    Row::new("save-page", &[], Play::save_page).unless(&[NO_PAGE]),
];

impl Play {
    /// Nothing, if only the board's code can tell what is in play.
    pub(super) fn link_without_mines(&self) -> Option<Link> {
        let session = self.session();
        match &session.level {
            _ if self.remix.is_some() && self.next().rule.is_guest() => {
                Some(Link::to_rule(&self.next().rule))
            }
            Some(LevelContext::Daily(Daily(date))) => {
                Some(Link { daily: Some(*date), ..Link::default() })
            }
            Some(LevelContext::Level(campaign, place)) => {
                Link::to_shipped_level(campaign, *place, &session.setup.rule)
            }
            None if session.setup.deal.is_none() || session.is_untouched() => {
                Some(Link::to_rule(&session.setup.rule))
            }
            _ => None,
        }
    }

    /// Those beside the rule's sentence.
    pub(super) fn rule_buttons(&self, cx: &Context) -> Vec<Hotspot> {
        let wanted = [
            ("install-rule", self.next().rule.is_guest() && self.session().is_guest()),
            // A level has words of its own there.
            ("remix", cx.system.is_browser && self.session().campaign().is_none()),
        ];
        let shown = wanted.into_iter().filter(|&(_, shows)| shows && self.remix.is_none());
        shown.map(|(action, _)| Hotspot::for_action(action, None, cx)).collect()
    }

    pub(super) fn order_link(&mut self, text: String, cx: &mut Context) {
        self.leave_game(false, cx, |play, cx| {
            play.reloads = Reloads::default();
            let choices = play.choices(cx);
            cx.order(
                move |services, progress| {
                    let link = Link::parse(&text)?;
                    let is_lasting = link.rule.is_none() || link.board.is_some();
                    Ok((
                        services.start_link(&link, choices, progress)?,
                        link.fragment(),
                        is_lasting,
                    ))
                },
                |((start, notices), fragment, is_lasting), cx| {
                    Self::once_dealt(start, cx, move |play, start, cx| {
                        let is_guest = matches!(start, Start::Guest(..));
                        play.start_linked(start, cx);
                        // To load the page again must not deal another board in place of this one.
                        play.show_address(
                            if is_lasting || is_guest { fragment } else { String::new() },
                            cx,
                        );
                        cx.notices.extend(notices);
                    })
                },
            );
        });
    }

    /// The page may have been loaded again, in the middle of the game that its link began.
    fn start_linked(&mut self, start: Start, cx: &mut Context) {
        let session = self.session();
        let is_in_play = matches!(&start, Start::Known(setup, None) if setup.code().as_deref() == session.code());
        if is_in_play && session.is_unfinished() && !session.is_guest() {
            return;
        }
        let is_guest = matches!(start, Start::Guest(..));
        self.start(start, cx);
        if is_guest {
            cx.say(Message::Key("link-has-a-rule"));
        }
    }

    pub(super) fn start_guest(&mut self, setup: Setup, level: Option<LevelContext>) {
        self.runner.set_next(Setup { deal: None, ..setup.clone() });
        match setup.deal {
            Some(_) => self.runner.start_for(setup, level),
            None => self.runner.start_new(),
        }
    }

    pub(super) fn show_address(&mut self, fragment: String, cx: &mut Context) {
        self.is_at_link = !fragment.is_empty();
        cx.tell_page(PageEffect::Address { fragment });
    }

    /// Another game has come into view. Only the address keeps a rule that is not installed.
    pub(super) fn leave_link(&mut self, cx: &mut Context) {
        if self.is_at_link && !self.next().rule.is_guest() {
            self.show_address(String::new(), cx);
        }
    }

    /// The page opens on the campaign in play, or else on the rule, and looks as the game does now.
    fn save_page(&mut self, cx: &mut Context) {
        let (session, settings, words) = (self.session(), cx.settings(), cx.words());
        let (rule, campaign) = (session.setup.rule.clone(), session.campaign().cloned());
        let theme = campaign.as_ref().and_then(|campaign| campaign.theme.clone());
        let looks = LookNames {
            theme: theme.unwrap_or_else(|| settings.theme.clone()),
            set: cx.plugins.looks().set_name(settings),
            pack: cx.plugins.looks().pack_name(settings),
        };
        let (title, game) = match &campaign {
            Some(campaign) => {
                (words.said(&campaign.about.name), ("campaign", campaign.id.as_str()))
            }
            None => (words.name(&rule.name), ("rule", &*rule.id)),
        };
        let options = [
            game,
            ("theme", &looks.theme),
            ("graphics", &settings.graphics),
            ("sounds", &settings.sounds),
        ];
        let options = options.into_iter().filter(|(_, value)| !value.is_empty());
        let arguments = options.map(|(option, value)| format!("--{option}={value}")).collect();
        cx.order(
            move |services, _| {
                let files = services.page_mod(&rule, campaign.as_deref(), &looks)?.0.into_iter();
                Ok(files
                    .map(|(path, bytes)| PageFile { path, base64: BASE64.encode(&bytes) })
                    .collect())
            },
            |files, cx| {
                cx.tell_page(PageEffect::Save { title, arguments, files });
                cx.say(Message::Key("page-under-way"));
            },
        );
    }

    /// A board that has been dealt is played to its end as a guest.
    fn install_rule(&mut self, cx: &mut Context) {
        let (guest, mut choices) = (self.next().rule.clone(), self.choices(cx));
        cx.order_save(
            move |services| {
                let rule = services.rule(&services.install_guest(&guest)?)?;
                Setup::suiting(rule, &choices.profile, &mut choices.settings, &Default::default())
            },
            |setup, cx| {
                cx.call(|play: &mut Self, cx| {
                    let name = [("name", setup.rule.id.to_string().into())];
                    cx.change_settings(vec![Change::Rule(setup.rule.id.clone())]);
                    cx.plugins.load_catalog();
                    play.runner.set_next(setup);
                    if play.session().setup.deal.is_none() || play.session().is_untouched() {
                        play.runner.start_new();
                    }
                    play.leave_link(cx);
                    // The help of what takes the button's place would hide the answer.
                    cx.window.pointer = None;
                    cx.say(Message::Text(cx.words().with("rule-installed", &name)));
                })
            },
        );
    }
}
