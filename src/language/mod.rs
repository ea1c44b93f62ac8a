//! The words of the window, through Fluent. English stands in for whatever a translation lacks.

mod english;
mod errors;
mod phrases;
mod reasons;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use self::english::English;
use self::errors::Pattern;
pub use self::reasons::Evidence;
use crate::problem::{Problem, Result};
use crate::script::Source;

pub type Argument<'a> = (&'a str, FluentValue<'a>);

type Bundle = FluentBundle<FluentResource>;

pub struct Words {
    translation: Bundle,
    english: English,
    errors: Vec<Pattern>,
}

impl Words {
    pub fn english() -> Self {
        Self { translation: bundle("en"), english: English::new(bundle("en")), errors: Vec::new() }
    }

    /// The source's id names the language, as in `de`, for its plural rules.
    pub fn translated(source: &Source) -> Result<Self> {
        let messages = parse(&source.text).map_err(|problem| problem.in_file(&source.file))?;
        let mut translation = bundle(&source.id);
        translation.add_resource_overriding(messages);
        Ok(Self { translation, errors: Pattern::all(keys_of(&source.text)), ..Self::english() })
    }

    /// What the language calls itself.
    pub fn own_name(&self) -> Option<String> {
        self.translation.has_message("language-name").then(|| self.get("language-name"))
    }

    pub fn message_count() -> usize {
        keys().count()
    }

    /// The keys of the messages for which English stands in.
    pub fn untranslated(&self) -> impl Iterator<Item = &'static str> {
        keys().filter(|key| !self.translation.has_message(key))
    }

    /// Why English stands in for some messages that the translation does have.
    pub fn faulty(&self) -> Vec<Problem> {
        let errors = |bundle: &Bundle, key| {
            let mut errors = Vec::new();
            if let Some(pattern) = bundle.get_message(key).and_then(|message| message.value()) {
                bundle.format_pattern(pattern, None, &mut errors);
            }
            errors.iter().map(ToString::to_string).collect::<Vec<_>>()
        };
        // No arguments are given here, so a variable is amiss only if English has none of its name.
        let is_known = |error: &String| {
            error
                .rsplit_once('$')
                .is_some_and(|(_, name)| english::TEXT.contains(&format!("${name}")))
        };
        let fault = |key| {
            let error =
                errors(&self.translation, key).into_iter().find(|error| !is_known(error))?;
            let cause = error.trim_start_matches("Resolver error: ");
            Some(Problem::new(format!("`{key}` will be shown in English: {cause}")))
        };
        keys().filter_map(fault).collect()
    }

    pub fn get(&self, key: &str) -> String {
        self.with(key, &[])
    }

    pub fn with(&self, key: &str, arguments: &[Argument]) -> String {
        self.find(key, None, arguments).unwrap_or_else(|| key.to_owned())
    }

    /// The message's `.help` attribute.
    pub fn help(&self, key: &str) -> String {
        self.find(key, Some("help"), &[]).unwrap_or_default()
    }

    /// For names that come from plugins: only the shipped ones have a message.
    pub fn get_or(&self, key: &str, otherwise: &str) -> String {
        self.find(key, None, &[]).unwrap_or_else(|| otherwise.to_owned())
    }

    /// A plugin's own words. Each sentence is the key of its translation, so one that its author
    /// changes is never shown with the old meaning.
    pub fn said(&self, text: &str) -> String {
        let translate = |sentence: &str| self.get_or(&said_key(sentence), sentence.trim_end());
        text.split_inclusive(". ").map(translate).collect::<Vec<_>>().join(" ")
    }

    /// A rule's words for a label. In the key `n` stands for the label, so one message serves all.
    fn said_of(&self, label: &str, text: &str) -> String {
        let key = said_key(&text.replacen(label, "n", 1));
        self.find(&key, None, &[("n", label.into())]).unwrap_or_else(|| self.said(text))
    }

    fn find(&self, key: &str, attribute: Option<&str>, arguments: &[Argument]) -> Option<String> {
        let arguments: FluentArgs = arguments.iter().cloned().collect();
        let find_in = |bundle: &Bundle| {
            let message = bundle.get_message(key)?;
            let pattern = match attribute {
                Some(attribute) => message.get_attribute(attribute)?.value(),
                None => message.value()?,
            };
            let mut errors = Vec::new();
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            errors.is_empty().then(|| text.replace('\n', " "))
        };
        find_in(&self.translation).or_else(|| find_in(&self.english.bundle_with(key)))
    }
}

fn keys() -> impl Iterator<Item = &'static str> {
    keys_of(english::TEXT)
}

fn keys_of(messages: &str) -> impl Iterator<Item = &str> {
    let keys = messages.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    keys.filter(|key| key.starts_with(char::is_alphabetic))
}

fn said_key(sentence: &str) -> String {
    let words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("said".to_owned(), |key, word| key + "-" + word).to_lowercase()
}

fn parse(messages: &str) -> Result<FluentResource> {
    FluentResource::try_new(messages.to_owned()).map_err(|(_, errors)| {
        Problem::new(&errors[0])
            .at_line(crate::text::line_at(messages, errors[0].pos.start))
            .remedy("write each message as `key = text`")
    })
}

fn bundle(code: &str) -> Bundle {
    let mut bundle = Bundle::new(vec![code.parse::<LanguageIdentifier>().unwrap_or_default()]);
    // The bitmap fonts have no glyphs for the marks that isolate right-to-left text.
    bundle.set_use_isolating(false);
    bundle.add_builtins().expect("a new bundle has no function to clash with");
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_english_message_parsed_alone_reads_as_it_does_in_the_whole_file() {
        let whole = Words::translated(&Source::new("en", "en.ftl", english::TEXT)).unwrap();
        let names = english::TEXT.split('$').skip(1);
        let names = names.filter_map(|rest| rest.split([' ', ',', ')']).next());
        let arguments: Vec<Argument> = names.map(|name| (name, 2.into())).collect();
        for key in keys() {
            assert_eq!(Words::english().with(key, &arguments), whole.with(key, &arguments));
            assert_eq!(Words::english().help(key), whole.help(key));
        }
    }
}
