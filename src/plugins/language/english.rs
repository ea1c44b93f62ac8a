//! The English messages. A run shows few of them, so each is parsed when it is first needed.

use std::cell::{Ref, RefCell};

use fluent_bundle::{FluentBundle, FluentResource};
use rustc_hash::FxHashMap;

pub const TEXT: &str = include_str!("../../../scripts/languages/en.ftl");

pub struct English {
    /// The text of each message and term, by its key.
    unparsed: RefCell<FxHashMap<&'static str, &'static str>>,
    parsed: RefCell<FluentBundle<FluentResource>>,
}

impl English {
    pub fn new(empty: FluentBundle<FluentResource>) -> Self {
        let starts_an_entry = |c: char| c == '-' || c.is_ascii_alphabetic();
        let lines = TEXT.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]);
        let mut end = TEXT.len();
        let entries = lines.filter(|&at| TEXT[at..].starts_with(starts_an_entry)).map(|start| {
            let entry = &TEXT[start..std::mem::replace(&mut end, start)];
            (first_word(entry), entry)
        });
        Self { unparsed: RefCell::new(entries.collect()), parsed: RefCell::new(empty) }
    }

    /// A bundle that has this message, if there is such a one.
    pub fn bundle_with(&self, key: &str) -> Ref<'_, FluentBundle<FluentResource>> {
        self.parse(key);
        self.parsed.borrow()
    }

    fn parse(&self, key: &str) {
        let Some(entry) = self.unparsed.borrow_mut().remove(key) else { return };
        let resource = FluentResource::try_new(entry.to_owned());
        let resource = resource.expect("the English messages are well formed");
        self.parsed.borrow_mut().add_resource_overriding(resource);
        // A placeable may name another message or a term.
        entry.split('{').skip(1).for_each(|placeable| self.parse(first_word(placeable)));
    }
}

fn first_word(text: &str) -> &str {
    text.trim_start().split([' ', '.', '}']).next().unwrap_or_default()
}
