//! Words that are not yet in any language: the id of a message in `en.ftl`, and its arguments.

use std::fmt;

use fluent_bundle::FluentValue;
use serde::{Deserialize, Deserializer, Serialize};

use crate::base::english::{English, Language};

/// `phrase!("not-a-size", text = excerpt(text), most)` stands for the message `error-not-a-size`.
/// An argument is a phrase, or anything that can be displayed.
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:literal) => { $crate::base::phrase::Phrase::Message($id, Box::default()) };
    ($id:literal $(, $name:ident $(= $value:expr)?)+ $(,)?) => {{
        #[allow(unused_imports, reason = "a phrase has the method itself")]
        use $crate::base::phrase::ToPhrase as _;
        let arguments = [$((stringify!($name), phrase!(@value $name $($value)?).to_phrase())),+];
        $crate::base::phrase::Phrase::Message($id, Box::new(arguments))
    }};
}

/// `report!("won", won, games)` gives the text of the message `report-won`, for a command to print.
macro_rules! report {
    ($($phrase:tt)+) => { phrase!($($phrase)+).as_report() };
}

/// Making one looks nothing up. It is displayed in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Phrase {
    Message(
        #[serde(deserialize_with = "read_name")] Name,
        #[serde(deserialize_with = "read_arguments")] Box<[(Name, Phrase)]>,
    ),
    /// The same in every language, as a number, a name or the system's own words are.
    Text(String),
    /// A plugin's own sentence.
    Said(String),
}

/// The name of a message or of an argument. Serde would borrow a `&str` that it could see.
pub type Name = &'static str;

/// Reads a name in a job's answer. The few bytes are never freed.
pub fn read_name<'de, D: Deserializer<'de>>(input: D) -> Result<Name, D::Error> {
    Ok(String::deserialize(input)?.leak())
}

fn read_arguments<'de, D: Deserializer<'de>>(input: D) -> Result<Box<[(Name, Phrase)]>, D::Error> {
    let arguments = Vec::<(String, Phrase)>::deserialize(input)?;
    Ok(arguments.into_iter().map(|(name, value)| (&*name.leak(), value)).collect())
}

impl Phrase {
    /// Takes the place of [`ToPhrase::to_phrase`], so that a nested phrase stays translatable.
    pub fn to_phrase(&self) -> Self {
        self.clone()
    }

    /// Whether it is one of these messages, or has one among its arguments.
    pub fn holds(&self, ids: &[&str]) -> bool {
        let Self::Message(id, arguments) = self else { return false };
        ids.contains(id) || arguments.iter().any(|(_, argument)| argument.holds(ids))
    }

    pub fn text_in(&self, language: &impl Language) -> String {
        match self {
            Self::Message(id, _) => {
                self.part("error", None, language).unwrap_or_else(|| (*id).to_owned())
            }
            Self::Text(text) => text.clone(),
            Self::Said(text) => language.said(text),
        }
    }

    /// The message's `.remedy`. That of an argument called `cause` is more exact, and comes first.
    pub fn remedy_in(&self, language: &impl Language) -> Option<String> {
        let Self::Message(_, arguments) = self else { return None };
        let cause = arguments.iter().find(|(name, _)| *name == "cause");
        cause
            .and_then(|(_, cause)| cause.remedy_in(language))
            .or_else(|| self.part("error", Some("remedy"), language))
    }

    /// It is in English, since scripts read what a command prints.
    pub fn as_report(&self) -> String {
        self.part("report", None, &English).expect("en.ftl has every report")
    }

    fn part(
        &self,
        group: &str,
        attribute: Option<&str>,
        language: &impl Language,
    ) -> Option<String> {
        let Self::Message(id, arguments) = self else { return None };
        let values = arguments.iter().map(|(name, it)| (*name, value(it.text_in(language))));
        language.message(&format!("{group}-{id}"), attribute, &values.collect())
    }
}

/// A count becomes a number, for the plural rules. Fluent would respell `007`, or round a long one.
fn value(text: String) -> FluentValue<'static> {
    let count = text.parse::<u32>().ok().filter(|count| count.to_string() == text);
    count.map_or_else(|| text.into(), FluentValue::from)
}

impl fmt::Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(&self.text_in(&English))
    }
}

pub trait ToPhrase: fmt::Display {
    fn to_phrase(&self) -> Phrase {
        Phrase::Text(self.to_string())
    }
}

impl<T: fmt::Display + ?Sized> ToPhrase for T {}

#[cfg(test)]
mod tests {
    #[test]
    fn an_argument_is_shown_as_it_was_given() {
        for text in ["007", "1.50", "-0", "18446744073709551615", " { $text } ", ""] {
            assert_eq!(phrase!("not-a-size", text).to_string(), format!("`{text}` is not a size"));
        }
    }

    #[test]
    fn a_count_chooses_its_plural() {
        let shown = phrase!("mine-count", cells = 1, mines = 1000).to_string();
        assert_eq!(shown, "a board of 1 cell cannot have 1000 mines");
    }
}
