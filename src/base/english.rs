//! The English messages. A run shows few of them, so each is found and parsed when it is first needed.

use std::cell::RefCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, builtins};
use rustc_hash::FxHashMap;

pub const TEXT: &str = include_str!("../../scripts/languages/en.ftl");

pub type Bundle = FluentBundle<FluentResource>;

pub trait Language {
    fn message(&self, key: &str, attribute: Option<&str>, arguments: &FluentArgs)
    -> Option<String>;

    fn said(&self, text: &str) -> String;
}

pub struct English;

impl English {
    /// Lends a bundle that has this message, if there is such a one.
    pub fn with<T>(key: &str, read: impl FnOnce(&Bundle) -> T) -> T {
        thread_local!(static MESSAGES: RefCell<Messages> = RefCell::new(Messages::new()));
        MESSAGES.with_borrow_mut(|messages| {
            messages.parse(key);
            read(&messages.parsed)
        })
    }
}

impl Language for English {
    fn message(
        &self,
        key: &str,
        attribute: Option<&str>,
        arguments: &FluentArgs,
    ) -> Option<String> {
        Self::with(key, |bundle| {
            let message = bundle.get_message(key)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            Some(bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned())
        })
    }

    fn said(&self, text: &str) -> String {
        text.to_owned()
    }
}

/// An empty bundle with the plural rules of a language, such as `de`.
pub fn bundle(code: &str) -> Bundle {
    let mut bundle =
        Bundle::new(vec![code.parse::<unic_langid::LanguageIdentifier>().unwrap_or_default()]);
    // The bitmap fonts have no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle
}

struct Messages {
    /// The file is searched from its end, where the reports of the quickest commands are.
    unsearched: &'static str,
    /// The text of each message and term that the search has met, by its key, until it is parsed.
    found: FxHashMap<&'static str, Option<&'static str>>,
    parsed: Bundle,
}

impl Messages {
    fn new() -> Self {
        let mut parsed = bundle("en");
        parsed.add_function("NUMBER", builtins::NUMBER).expect("a new bundle has no function");
        Self { unsearched: TEXT, found: FxHashMap::default(), parsed }
    }

    fn take_unparsed(&mut self, key: &str) -> Option<&'static str> {
        if let Some(entry) = self.found.get_mut(key) {
            return entry.take();
        }
        loop {
            let text = self.unsearched;
            let mut lines = text.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]);
            let (rest, entry) = text.split_at(lines.find(|&at| begins_as_a_key(&text[at..]))?);
            let name = first_word(entry);
            self.unsearched = rest;
            self.found.insert(name, (name != key).then_some(entry));
            if name == key {
                return Some(entry);
            }
        }
    }

    fn parse(&mut self, key: &str) {
        let Some(entry) = self.take_unparsed(key) else { return };
        let resource = FluentResource::try_new(entry.to_owned());
        let resource = resource.expect("the English messages are well formed");
        self.parsed.add_resource_overriding(resource);
        // A placeable may name another message or a term.
        for name in entry.split('{').skip(1).map(first_word).filter(|word| begins_as_a_key(word)) {
            self.parse(name);
        }
    }
}

fn begins_as_a_key(text: &str) -> bool {
    text.starts_with(|c: char| c == '-' || c.is_ascii_lowercase())
}

fn first_word(text: &str) -> &str {
    text.trim_start().split([' ', '.', '}']).next().unwrap_or_default()
}
