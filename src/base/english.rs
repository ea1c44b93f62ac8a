//! The English messages. A run shows few of them, so each is parsed when it is first needed.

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
    /// The text of each message and term, by its key.
    unparsed: FxHashMap<&'static str, &'static str>,
    parsed: Bundle,
}

impl Messages {
    fn new() -> Self {
        let starts_an_entry = |c: char| c == '-' || c.is_ascii_alphabetic();
        let lines = TEXT.rmatch_indices('\n').map(|(at, _)| at + 1).chain([0]);
        let mut end = TEXT.len();
        let entries = lines.filter(|&at| TEXT[at..].starts_with(starts_an_entry)).map(|start| {
            let entry = &TEXT[start..std::mem::replace(&mut end, start)];
            (first_word(entry), entry)
        });
        let mut parsed = bundle("en");
        parsed.add_function("NUMBER", builtins::NUMBER).expect("a new bundle has no function");
        Self { unparsed: entries.collect(), parsed }
    }

    fn parse(&mut self, key: &str) {
        let Some(entry) = self.unparsed.remove(key) else { return };
        let resource = FluentResource::try_new(entry.to_owned());
        let resource = resource.expect("the English messages are well formed");
        self.parsed.add_resource_overriding(resource);
        // A placeable may name another message or a term.
        for placeable in entry.split('{').skip(1) {
            self.parse(first_word(placeable));
        }
    }
}

fn first_word(text: &str) -> &str {
    text.trim_start().split([' ', '.', '}']).next().unwrap_or_default()
}
