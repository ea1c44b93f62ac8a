//! The screens, and the stack in which they lie. No other code asks which one is on top.

mod board;
mod cards;
mod common;
mod editor;
mod gallery;
mod game;
mod home;
mod play;
mod profiles;
mod puzzles;
mod replay;
#[cfg(test)]
pub mod testing;

use std::any::{Any, TypeId};
use std::sync::{Arc, LazyLock};

use cards::Cards;
pub use play::{Campaigns, Play};

use super::board_view::Contents;
use super::context::{Action, AnyScreen, Attention, Availability, Context, Offer, Screen, Signal};
use super::runner::Session;
use crate::engine::input::UsualKeys;
use crate::plugins::script::Rule;

/// The screens that can lie over the game.
const KINDS: &[Kind] = &[
    Kind::of::<replay::Replay>(replay::OPENERS, "not-in-a-replay"),
    Kind::of::<editor::Editor>(editor::OPENERS, "only-in-the-editor"),
    Kind::of::<Cards<home::Home>>(home::OPENERS, "not-on-this-screen"),
    Kind::of::<Cards<puzzles::Puzzles>>(puzzles::OPENERS, "not-on-this-screen"),
    Kind::of::<Cards<gallery::Gallery>>(gallery::OPENERS, "not-on-this-screen"),
    Kind::of::<Cards<profiles::Profiles>>(profiles::OPENERS, "not-on-this-screen"),
];

type Keys = (&'static str, &'static [&'static str]);

struct Kind {
    keys: fn() -> Vec<Keys>,
    /// The actions that lead to it from the game.
    openers: &'static [Action<Play>],
    /// The key of the message for an action that only it has, while it is not open.
    elsewhere: &'static str,
}

impl Kind {
    const fn of<S: Screen>(openers: &'static [Action<Play>], elsewhere: &'static str) -> Self {
        Self { keys: || keys_in(S::actions()), openers, elsewhere }
    }
}

fn keys_in<S>(tables: &[&[Action<S>]]) -> Vec<Keys> {
    tables.iter().copied().flatten().map(|action| (action.name, action.keys)).collect()
}

/// Every action's name, once, with its usual keys.
pub fn usual_keys() -> &'static UsualKeys {
    static ALL: LazyLock<Vec<Keys>> = LazyLock::new(|| {
        let mut all = [keys_in(&[common::ACTIONS]), keys_in(Play::actions())].concat();
        for kind in KINDS {
            all.extend(keys_in(&[kind.openers]).into_iter().chain((kind.keys)()));
        }
        all.sort_by_key(|&(name, keys)| (name, keys.is_empty()));
        all.dedup_by_key(|&mut (name, _)| name);
        all
    });
    &ALL
}

/// Who carries out an action.
enum Owner {
    Common(&'static Action<()>),
    /// By its place from the top.
    Screen(usize),
    Opener(&'static Action<Play>),
    Nobody,
}

pub struct Screens {
    play: Play,
    /// The topmost is the last.
    above: Vec<Box<dyn AnyScreen>>,
    /// Those that are closed, and kept as they were.
    kept: Vec<Box<dyn AnyScreen>>,
    /// What the screens were last told, while nothing has been opened or closed since.
    attention: Option<Attention>,
}

fn type_of(screen: &dyn AnyScreen) -> TypeId {
    (screen as &dyn Any).type_id()
}

impl Screens {
    pub fn new(play: Play) -> Self {
        Self { play, above: Vec::new(), kept: Vec::new(), attention: None }
    }

    pub fn play(&self) -> &Play {
        &self.play
    }

    fn open_ones(&self) -> impl Iterator<Item = &dyn AnyScreen> {
        self.above.iter().rev().map(Box::as_ref).chain([&self.play as &dyn AnyScreen])
    }

    fn open_ones_mut(&mut self) -> impl Iterator<Item = &mut dyn AnyScreen> {
        self.above.iter_mut().rev().map(Box::as_mut).chain([&mut self.play as &mut dyn AnyScreen])
    }

    pub fn top(&self) -> &dyn AnyScreen {
        self.above.last().map_or(&self.play, Box::as_ref)
    }

    pub fn top_mut(&mut self) -> &mut dyn AnyScreen {
        self.above.last_mut().map_or(&mut self.play, Box::as_mut)
    }

    /// The topmost board, which the window is sized for.
    pub fn contents<'a>(&'a self, cx: &'a Context) -> Option<Contents<'a>> {
        self.open_ones().find_map(|screen| screen.contents(cx))
    }

    /// The game that the menus speak of.
    pub fn game(&self) -> &Session {
        self.open_ones().find_map(Screen::game).expect("the lowest screen has a game")
    }

    /// The rule that the Rules menu would change.
    pub fn rule(&self) -> &Arc<Rule> {
        self.open_ones().find_map(Screen::rule).expect("the lowest screen has a rule")
    }

    /// The screen of a type, if it is open or kept.
    pub fn find(&mut self, wanted: TypeId) -> Option<&mut dyn Any> {
        let others = self.above.iter_mut().chain(&mut self.kept).map(Box::as_mut);
        let mut all = others.chain([&mut self.play as &mut dyn AnyScreen]);
        all.find(|screen| type_of(*screen) == wanted).map(|screen| screen as &mut dyn Any)
    }

    /// It takes the place of any other of its type.
    pub fn open(&mut self, screen: Box<dyn AnyScreen>) {
        for screens in [&mut self.above, &mut self.kept] {
            screens.retain(|other| type_of(&**other) != type_of(&*screen));
        }
        self.above.push(screen);
        self.attention = None;
    }

    /// Tells whether one of that type was kept. Its files may have changed since.
    pub fn reopen(&mut self, wanted: TypeId, cx: &mut Context) -> bool {
        let Some(place) = self.kept.iter().position(|screen| type_of(&**screen) == wanted) else {
            return false;
        };
        let mut screen = self.kept.remove(place);
        screen.hear(Signal::FilesChanged, cx);
        self.open(screen);
        true
    }

    /// Closes the topmost screens, so many of them at most.
    pub fn close(&mut self, most: usize) {
        let first = self.above.len().saturating_sub(most);
        self.kept.extend(self.above.drain(first..).filter(|screen| screen.is_kept()));
        self.attention = None;
    }

    /// Tells the screens what keeps the player from each, and returns whether that is news.
    pub fn attend(&mut self, attention: Attention, cx: &mut Context) -> bool {
        let is_news = self.attention.replace(attention) != Some(attention);
        for (depth, screen) in self.open_ones_mut().enumerate().filter(|_| is_news) {
            screen.hear(Signal::Attention(Attention { is_covered: depth > 0, ..attention }), cx);
        }
        is_news
    }

    pub fn signal(&mut self, signal: Signal, cx: &mut Context) {
        for screen in self.open_ones_mut() {
            screen.hear(signal, cx);
        }
    }

    pub fn offer(&mut self, offer: Offer, cx: &mut Context) {
        let left = self.open_ones_mut().try_fold(offer, |offer, screen| screen.accept(offer, cx));
        if let Some(Offer::Replay(setup, game)) = left {
            replay::Replay::open(setup, *game, cx);
        }
    }

    pub fn advance(&mut self, cx: &mut Context) -> bool {
        self.open_ones_mut().any(|screen| screen.advance(cx))
    }

    fn look_up(&self, action: &str, cx: &Context) -> (Owner, Availability) {
        let of_screens = || {
            self.open_ones()
                .enumerate()
                .find_map(|(depth, screen)| Some((depth, screen.availability(action, cx)?)))
        };
        let mut openers = KINDS.iter().flat_map(|kind| kind.openers);
        if let Some(common) = Action::find(&[common::ACTIONS], action) {
            (Owner::Common(common), common.availability(&(), cx))
        } else if let Some((depth, availability)) = of_screens() {
            (Owner::Screen(depth), availability)
        } else if let Some(opener) = openers.find(|opener| opener.name == action) {
            (Owner::Opener(opener), opener.availability(&self.play, cx))
        } else {
            let kind =
                KINDS.iter().find(|kind| (kind.keys)().iter().any(|&(name, _)| name == action));
            let refusal = Some(kind.expect("an action is in some table").elsewhere);
            (Owner::Nobody, Availability { refusal, is_on: None })
        }
    }

    pub fn availability(&self, action: &str, cx: &Context) -> Availability {
        self.look_up(action, cx).1
    }

    /// Gives the key of the message that says why, if the action is refused.
    pub fn act(&mut self, action: &str, cx: &mut Context) -> Option<&'static str> {
        let (owner, Availability { refusal, .. }) = self.look_up(action, cx);
        match owner {
            Owner::Common(common) if refusal.is_none() => common.perform(&mut (), cx),
            Owner::Screen(depth) if refusal.is_none() => {
                self.open_ones_mut().nth(depth)?.perform(action, cx)
            }
            Owner::Opener(opener) if refusal.is_none() => opener.perform(&mut self.play, cx),
            _ => {}
        }
        refusal
    }
}
