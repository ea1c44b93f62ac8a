//! The words of the window, through Fluent. English stands in for whatever a translation lacks.

mod limits;
mod reasons;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use itertools::Itertools;

pub use self::reasons::Evidence;
use crate::base::english::{self, Bundle, English, Language};
use crate::base::phrase::Phrase;
use crate::base::problem::{Call, Problem, Result, unless_panic};
use crate::engine::lua::Source;
use crate::logic::dealer::Rating;
use crate::logic::solver::Grade;

pub type Argument<'a> = (&'a str, FluentValue<'a>);

pub struct Words {
    translation: Bundle,
    /// A touch screen has no keys to name, so a message may have other words for it.
    pub is_for_touch: bool,
}

impl Words {
    pub fn english() -> Self {
        Self { translation: bundle("en"), is_for_touch: false }
    }

    /// The source's id names the language, as in `de`, for its plural rules.
    pub fn translated(source: &Source) -> Result<Self> {
        let messages = parse(&source.text).map_err(|problem| problem.in_file(&source.file))?;
        let mut translation = bundle(&source.id);
        translation.add_resource_overriding(messages);
        Ok(Self { translation, is_for_touch: false })
    }

    /// As in `de`.
    pub fn code(&self) -> String {
        self.translation.locales.iter().join("")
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
        // No arguments are given here, so a variable is amiss only if English has none of its name.
        let is_known = |error: &String| {
            let variable = error.rfind('$').map(|start| &error[start..]);
            variable.is_some_and(|variable| english::TEXT.contains(variable))
        };
        let fault = |key| {
            let errors = format(&self.translation, key, None, &FluentArgs::new())?.err()?;
            let error = errors.into_iter().find(|error| !is_known(error))?;
            let cause = error.trim_start_matches("Resolver error: ");
            Some(problem!("shown-in-english", key, cause))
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

    /// A board has no rating if it needs a guess.
    pub fn grade(&self, rating: Option<Rating>) -> String {
        let name = rating.map_or("guess", |rating| rating.grade().map_or("unknown", Grade::name));
        self.get(&format!("grade-{name}"))
    }

    /// Levels are named by rules and profiles, so only the common words in a name are translated.
    pub fn level(&self, name: &str) -> String {
        let translate = |word: &str| self.get_or(&format!("level-{}", word.to_lowercase()), word);
        name.split(' ').map(translate).join(" ")
    }

    /// `ctrl+h` as it is printed on the keys: `Ctrl+H`.
    pub fn key_name(&self, name: &str) -> String {
        match name.strip_prefix("ctrl+") {
            // Tests read the same words on every system.
            Some(rest) if cfg!(all(target_os = "macos", not(test))) => {
                format!("Cmd+{}", self.key_name(rest))
            }
            Some(rest) => format!("{}+{}", self.get("key-ctrl"), self.key_name(rest)),
            None => self.get_or(&format!("key-{name}"), &name.to_uppercase()),
        }
    }

    /// A plugin's own words. Each sentence is the key of its translation, so one that its author
    /// changes is never shown with the old meaning.
    pub fn said(&self, text: &str) -> String {
        let translate = |sentence: &str| {
            let number = sentence.split(|c: char| !c.is_ascii_digit()).find(|run| !run.is_empty());
            self.translation_of(sentence, &FluentArgs::new())
                .or_else(|| self.translation_with(number?, sentence))
                .unwrap_or_else(|| sentence.trim_end().to_owned())
        };
        text.split_inclusive(". ").map(translate).join(" ")
    }

    /// A plugin's name. Those of combined rules are translated one by one, and a number after one stays.
    pub fn name(&self, name: &str) -> String {
        let translate = |part: &str| {
            let stem = part.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' ');
            let key = format!("named-{}", stem.to_lowercase().replace(' ', "-"));
            match format(&self.translation, &key, None, &FluentArgs::new()) {
                Some(Ok(translated)) => translated + &part[stem.len()..],
                _ => part.to_owned(),
            }
        };
        name.split(" + ").map(|mix| mix.split(", ").map(translate).join(", ")).join(" + ")
    }

    /// A level's name, which is its campaign's own words or the name of its rule.
    pub fn level_name(&self, name: &str) -> String {
        self.translation_of(name, &FluentArgs::new()).unwrap_or_else(|| self.name(name))
    }

    /// A rule's words for a label. In the key `n` stands for the label, so one message serves all.
    fn said_of(&self, label: &str, text: &str) -> String {
        self.translation_with(label, text).unwrap_or_else(|| self.said(text))
    }

    fn translation_with(&self, n: &str, sentence: &str) -> Option<String> {
        self.translation_of(&sentence.replacen(n, "n", 1), &[("n", n)].into_iter().collect())
    }

    /// English never stands in here: it has these messages only for translators to copy.
    fn translation_of(&self, sentence: &str, arguments: &FluentArgs) -> Option<String> {
        format(&self.translation, &said_key(sentence), None, arguments)?.ok()
    }

    /// The same problem, with its words in this language.
    pub fn problem(&self, problem: &Problem) -> Problem {
        let translate = |phrase: &Phrase| Phrase::Text(phrase.text_in(self));
        let calls = problem.traceback.iter().map(|call| match call {
            Call::At(line, function) => Call::At(*line, translate(function)),
            Call::Gap => Call::Gap,
        });
        Problem {
            cause: translate(&problem.cause_with_line()),
            line: problem.line.filter(|_| problem.file.is_some()),
            remedy: problem.remedy_in(self).map(|text| Box::new(Phrase::Text(text))),
            traceback: calls.collect(),
            ..problem.clone()
        }
    }

    fn find(&self, key: &str, attribute: Option<&str>, arguments: &[Argument]) -> Option<String> {
        self.message(key, attribute, &arguments.iter().cloned().collect())
    }
}

impl Language for Words {
    fn message(
        &self,
        key: &str,
        attribute: Option<&str>,
        arguments: &FluentArgs,
    ) -> Option<String> {
        let for_touch = match attribute {
            None if self.is_for_touch => Some("touch"),
            Some("help") if self.is_for_touch => Some("touch-help"),
            _ => None,
        };
        let find_in = |bundle: &Bundle| {
            let touched = for_touch.and_then(|name| format(bundle, key, Some(name), arguments));
            touched.or_else(|| format(bundle, key, attribute, arguments))?.ok()
        };
        find_in(&self.translation).or_else(|| English::with(key, find_in))
    }

    fn said(&self, text: &str) -> String {
        Words::said(self, text)
    }
}

/// A message as one line, or what is wrong with it. Nothing, if the bundle lacks it.
fn format(
    bundle: &Bundle,
    key: &str,
    attribute: Option<&str>,
    arguments: &FluentArgs,
) -> Option<std::result::Result<String, Vec<String>>> {
    let message = bundle.get_message(key)?;
    let pattern = match attribute {
        Some(attribute) => message.get_attribute(attribute)?.value(),
        None => message.value()?,
    };
    let mut errors = Vec::new();
    // The plural rules panic on a number with too many digits.
    Some(match unless_panic(|| bundle.format_pattern(pattern, Some(arguments), &mut errors)) {
        _ if !errors.is_empty() => Err(errors.iter().map(ToString::to_string).collect()),
        Some(text) if text.len() <= limits::LONGEST_MESSAGE => Ok(text.replace('\n', " ")),
        _ => Err(vec![phrase!("shown-too-long").to_string()]),
    })
}

fn keys() -> impl Iterator<Item = &'static str> {
    let keys = english::TEXT.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    keys.filter(|key| key.starts_with(char::is_alphabetic))
}

fn said_key(sentence: &str) -> String {
    let words = sentence.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.fold("said".to_owned(), |key, word| key + "-" + word).to_lowercase()
}

fn parse(messages: &str) -> Result<FluentResource> {
    limits::check(messages)?;
    let problem = match unless_panic(|| FluentResource::try_new(messages.to_owned())) {
        Some(Ok(resource)) => return Ok(resource),
        Some(Err((_, errors))) => Problem::outside(&errors[0])
            .at_line(crate::base::text::line_at(messages, errors[0].pos.start)),
        None => problem!("not-messages"),
    };
    Err(problem.remedy(phrase!("write-messages")))
}

fn bundle(code: &str) -> Bundle {
    let mut bundle = english::bundle(code);
    let added = bundle.add_function("NUMBER", limits::number);
    added.expect("a new bundle has no function to clash with");
    bundle
}

#[cfg(test)]
mod tests {
    use super::*;

    fn translated(text: &str) -> Result<Words> {
        Words::translated(&Source::new("it", "it.ftl", format!("menu-game = Gioco\n{text}")))
    }

    #[test]
    fn a_message_that_asks_too_much_is_refused_at_its_line() {
        let nested = |open: &str| format!("a = {{ {}", open.repeat(800));
        for text in [
            r#"a = { "\u00é" }"#,
            r#"a = { "\U00語" }"#,
            "a = { NUMBER(1, minimumFractionDigits: 99999999999) }",
            "a = { NUMBER($n, minimumFractionDigits :\n 19) }",
            &nested("{"),
            &nested("F("),
            &nested(r#"F("\")","#),
            &format!("a = {}", "long ".repeat(2000)),
        ] {
            let problem = translated(text).err().unwrap();
            assert_eq!(
                (problem.file.as_deref(), problem.line),
                (Some("it.ftl"), Some(2)),
                "{text}"
            );
        }
        let words = translated(r#"a = { "\u00e9" }é { NUMBER(1, minimumFractionDigits: 2) }"#);
        assert_eq!(words.unwrap().get("a"), "éé 1.00");
        let frowns = ":( ".repeat(20);
        assert!(translated(&format!("a = {frowns}{{ 1 ->\n *[other] {frowns}\n }}")).is_ok());
    }

    /// The program's threads have 8 MiB.
    #[test]
    fn the_longest_chain_of_the_deepest_messages_fits_on_half_the_stack() {
        let link =
            |n: usize| format!("a{n} = {{ {}a{}{} }}\n", "NUMBER(".repeat(7), n + 1, ")".repeat(7));
        let text = "menu-help = { a0 }\n".to_owned() + &(0..500).map(link).collect::<String>();
        let show = move || translated(&text).unwrap().get("menu-help");
        let shown = std::thread::Builder::new().stack_size(4 << 20).spawn(show).unwrap().join();
        assert_eq!(shown.unwrap(), Words::english().get("menu-help"));
    }

    #[test]
    fn english_stands_in_for_a_message_that_cannot_be_shown() {
        for text in [
            format!("-a = {}\nmenu-help = {}", "a".repeat(8000), "{ -a }".repeat(90)),
            format!("menu-help = {{ 0.{} ->\n [one] a\n *[other] b\n }}", "1".repeat(25)),
        ] {
            let words = translated(&text).unwrap();
            assert_eq!(words.get("menu-help"), Words::english().get("menu-help"));
            assert_eq!((words.get("menu-game").as_str(), words.faulty().len()), ("Gioco", 1));
        }
    }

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
