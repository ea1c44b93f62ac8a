//! A row of a screen's table of actions: its name, its keys, and when it is refused and why.

use super::Context;

type Condition<S> = fn(&S, &Context) -> bool;

/// When an action can do nothing, and the key of the message that says so.
pub type Refusal<S> = (Condition<S>, &'static str);

pub struct Action<S: 'static> {
    /// As it is written under `[keys]`. Its message is `action-NAME`.
    pub name: &'static str,
    /// Of the screens that have an action of one name, one gives its usual keys.
    pub keys: &'static [&'static str],
    refusals: &'static [Refusal<S>],
    is_on: Option<Condition<S>>,
    run: fn(&mut S, &mut Context),
}

/// What a menu or a button shows of an action.
#[derive(Clone, Copy, Debug, Default)]
pub struct Availability {
    pub refusal: Option<&'static str>,
    /// Nothing, if it is no switch.
    pub is_on: Option<bool>,
}

impl<S> Action<S> {
    pub const fn new(
        name: &'static str,
        keys: &'static [&'static str],
        run: fn(&mut S, &mut Context),
    ) -> Self {
        Self { name, keys, refusals: &[], is_on: None, run }
    }

    /// The first refusal that holds is the one that is told.
    pub const fn unless(self, refusals: &'static [Refusal<S>]) -> Self {
        Self { refusals, ..self }
    }

    pub const fn checked(self, is_on: Condition<S>) -> Self {
        Self { is_on: Some(is_on), ..self }
    }

    pub fn find(tables: &'static [&'static [Self]], name: &str) -> Option<&'static Self> {
        tables.iter().copied().flatten().find(|action| action.name == name)
    }

    pub fn availability(&self, screen: &S, cx: &Context) -> Availability {
        let refusal = self.refusals.iter().find(|(holds, _)| holds(screen, cx));
        Availability {
            refusal: refusal.map(|&(_, why)| why),
            is_on: self.is_on.map(|is_on| is_on(screen, cx)),
        }
    }

    /// The caller has looked at its refusals.
    pub fn perform(&self, screen: &mut S, cx: &mut Context) {
        (self.run)(screen, cx);
    }
}
