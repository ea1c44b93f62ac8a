//! A link: a board, a level or a rule, as the part of an address after its `#`.
//!
//! That part is pairs such as `board=CODE`, with `&` between them. A script that is not shipped is
//! `lua.NAME=` or `lib.NAME=` and its text, deflated and then written in base 64 for addresses.

use std::io::Read;

use chrono::NaiveDate;
use data_encoding::BASE64URL_NOPAD as BASE64;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use itertools::Itertools;
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::base::problem::{Result, excerpt, one_line, steers_terminal};
use crate::base::text;
use crate::engine::files::folded;
use crate::engine::lua::Source;
use crate::logic::grid::Point;
use crate::plugins::campaign::{Campaign, LONGEST_NAME, LONGEST_SAYING};
use crate::plugins::library::{Library, PluginKind};
use crate::plugins::script::Rule;

/// Chromium opens no longer address.
const LIMIT: u64 = 2 * text::MIB;
/// As many as a rule can combine and require.
const MOST_SCRIPTS: usize = 40;
const MOST_POINTS: usize = 1000;
const KEYS: [&str; 7] = ["board", "rule", "campaign", "level", "daily", "says", "points"];
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b':').remove(b'+').remove(b',');

/// It names a day, or else a campaign, or else a board, a rule or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    pub daily: Option<NaiveDate>,
    pub campaign: Option<String>,
    /// In a campaign, its name is all that counts, and may be a number.
    pub level: Option<LinkedLevel>,
    pub board: Option<String>,
    pub rule: Option<String>,
    pub scripts: Vec<Source>,
    pub libraries: Vec<Source>,
}

/// What a level has beyond its board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedLevel {
    pub name: String,
    pub says: String,
    pub points: Vec<Point>,
}

impl Link {
    pub fn to_rule(rule: &Rule) -> Self {
        let is_own = |source: &&Source| !is_shipped(PluginKind::Rule, &source.id, &source.text);
        let scripts: Vec<_> =
            rule.sources.iter().filter(is_own).unique_by(|source| &source.id).collect();
        let libraries = scripts.iter().flat_map(|script| &script.libraries);
        Self {
            rule: Some(rule.id.to_string()),
            libraries: libraries.unique_by(|library| &library.id).map(bare).collect(),
            scripts: scripts.into_iter().map(bare).collect(),
            ..Self::default()
        }
    }

    /// The code names its rule.
    pub fn to_board(rule: &Rule, code: String) -> Self {
        Self { board: Some(code), rule: None, ..Self::to_rule(rule) }
    }

    /// Nothing, unless every player has that level and its rule.
    pub fn to_shipped_level(campaign: &Campaign, place: usize, rule: &Rule) -> Option<Self> {
        let is_common = is_shipped(PluginKind::Campaign, &campaign.id, campaign.text())
            && Self::to_rule(rule).scripts.is_empty();
        let level = LinkedLevel { name: (place + 1).to_string(), ..LinkedLevel::default() };
        is_common.then(|| {
            Self { campaign: Some(campaign.id.clone()), ..Self::default() }.with_level(level)
        })
    }

    pub fn with_level(self, level: LinkedLevel) -> Self {
        Self { level: Some(level), ..self }
    }

    /// Whether a pasted text is meant as a link, sound or not.
    pub fn is_in(pasted: &str) -> bool {
        let first = pasted.rsplit_once('#').and_then(|(_, fragment)| fragment.split_once('='));
        first.is_some_and(|(key, _)| {
            let key = key.to_lowercase();
            KEYS.contains(&key.as_str()) || key.starts_with("lua.") || key.starts_with("lib.")
        })
    }

    /// Reads a whole address or its fragment, even one that a mail program has broken into lines. A
    /// key that it does not know is passed over.
    pub fn parse(pasted: &str) -> Result<Self> {
        let fragment = pasted.rsplit('#').next().unwrap_or_default();
        if fragment.len() as u64 > LIMIT {
            return Err(problem!("link-too-long"));
        }
        let fragment = fragment.replace(char::is_whitespace, "");
        let mut link = Self::default();
        for pair in fragment.trim_end_matches(['>', '"', '\'', '`', ')', '.']).split('&') {
            let Some((key, value)) = pair.split_once('=') else { continue };
            link.take(&folded(&unescaped(key)?), unescaped(value)?)?;
        }
        if link.daily.is_none()
            && link.campaign.is_none()
            && link.board.is_none()
            && link.rule.is_none()
        {
            link.rule =
                Some(link.scripts.first().ok_or_else(|| problem!("link-altered"))?.id.clone());
        }
        Ok(link)
    }

    fn take(&mut self, key: &str, value: String) -> Result<()> {
        match (key, key.split_once('.')) {
            ("board", _) => self.board = Some(value),
            ("rule", _) => self.rule = Some(folded(&value)),
            ("campaign", _) => self.campaign = Some(value),
            ("daily", _) => self.daily = Some(value.parse().map_err(|_| problem!("link-altered"))?),
            ("level", _) => {
                self.level.get_or_insert_default().name = one_line(&value, LONGEST_NAME)
            }
            ("says", _) => {
                self.level.get_or_insert_default().says = one_line(&value, LONGEST_SAYING)
            }
            ("points", _) => {
                let numbers = value.split([',', '+']).map_while(|number| number.parse().ok());
                let points = numbers.tuples().map(|(x, y)| Point::new(x, y)).take(MOST_POINTS);
                self.level.get_or_insert_default().points = points.collect();
            }
            (_, Some(("lua" | "lib", _)))
                if self.scripts.len() + self.libraries.len() >= MOST_SCRIPTS =>
            {
                return Err(problem!("link-too-long"));
            }
            (_, Some(("lua", name))) => self.scripts.push(unpacked(name, &value)?),
            (_, Some(("lib", name))) => self.libraries.push(unpacked(name, &value)?),
            _ => {}
        }
        Ok(())
    }

    /// Without the `#`.
    pub fn fragment(&self) -> String {
        let level = self.level.as_ref();
        let points =
            level.map(|level| level.points.iter().map(|at| format!("{},{}", at.x, at.y)).join("+"));
        let plain = [
            ("daily", self.daily.map(|date| date.to_string())),
            ("campaign", self.campaign.clone()),
            ("rule", self.rule.clone()),
            ("board", self.board.clone()),
            ("level", level.map(|level| level.name.clone())),
            ("says", level.map(|level| level.says.clone()).filter(|says| !says.is_empty())),
            ("points", points.filter(|points| !points.is_empty())),
        ];
        let plain = plain
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{key}={}", escaped(&value?))));
        let script = |kind: &str, source: &Source| {
            format!("{kind}.{}={}", escaped(&source.id), packed(source))
        };
        let scripts = self.scripts.iter().map(|source| script("lua", source));
        plain
            .chain(scripts)
            .chain(self.libraries.iter().map(|source| script("lib", source)))
            .join("&")
    }
}

/// Whether every player has this very text under this name.
fn is_shipped(kind: PluginKind, id: &str, text: &str) -> bool {
    let library = Library::embedded();
    let shipped = library.named(kind, id).and_then(|(_, file)| library.read(kind, &file).ok());
    shipped.is_some_and(|shipped| shipped.text.trim_end() == text.trim_end())
}

/// With nothing that tells of the player's disk.
fn bare(source: &Source) -> Source {
    Source::new(&source.id, format!("{}.lua", source.id), source.text.clone())
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, ESCAPED).to_string()
}

fn unescaped(text: &str) -> Result<String> {
    Ok(percent_decode_str(text).decode_utf8().map_err(|_| problem!("link-altered"))?.into_owned())
}

fn packed(source: &Source) -> String {
    let mut bytes = Vec::new();
    let read =
        DeflateEncoder::new(source.text.as_bytes(), Compression::best()).read_to_end(&mut bytes);
    read.expect("memory can be read");
    BASE64.encode(&bytes)
}

fn unpacked(name: &str, digits: &str) -> Result<Source> {
    let is_unfit = |sign: char| steers_terminal(sign) || "/\\:".contains(sign);
    if name.is_empty() || name.contains(is_unfit) || name.chars().count() > LONGEST_NAME {
        return Err(problem!("link-name", name = excerpt(name)));
    }
    let (file, altered) = (format!("{name}.lua"), || problem!("link-altered"));
    let bytes = BASE64.decode(digits.trim_end_matches('=').as_bytes()).map_err(|_| altered())?;
    let text =
        text::read_all(DeflateDecoder::new(&bytes[..]), Source::LIMIT).map_err(|problem| {
            if problem.cause.holds(&["too-large"]) { problem.in_file(&file) } else { altered() }
        })?;
    Ok(Source::new(name, file, text::decode(&text).map_err(|_| altered())?))
}
