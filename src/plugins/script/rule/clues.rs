//! The keys that say what a clue sees and shows, and the kinds of clue that they add up to.

use super::labels::{self, Given};
use super::shapes::Neighbors;
use crate::base::problem::{Problem, Result, excerpt};
use crate::engine::lua::{Callback, Fields};
use crate::logic::rules::{Probe, Shows, Tag};

/// The keys of an entry of `clues`.
pub const KEYS: &[&str] = &[
    "tag",
    "about",
    "neighbors",
    "clue",
    "reads_far",
    "rises_with",
    "relabel",
    "means",
    "shows",
    "counts_self",
];
const MOST_KINDS: usize = 16;

/// A kind of clue, or as much of one as a script states.
#[derive(Clone, Default)]
pub struct StatedClue {
    /// A rule that has only one kind gives it no tag.
    pub tag: Option<Tag>,
    pub neighbors: Option<Neighbors>,
    pub clue: Option<Callback>,
    /// Whether `clue` is false.
    is_silenced: bool,
    pub shows: Option<Shows>,
    pub counts_self: Option<bool>,
    pub reads_far: bool,
    /// The state (`true` is a mine) that a cell can take without lowering the number of `clue`.
    pub rises_with: Option<bool>,
    /// The functions apply in this order.
    pub relabels: Vec<Callback>,
    pub means: Option<Callback>,
}

impl StatedClue {
    /// Reads the keys that a rule shares with an entry of its `clues`.
    pub fn read(fields: &Fields) -> Result<Self> {
        let is_silenced = fields.value("clue") == mlua::Value::Boolean(false);
        Ok(Self {
            tag: None,
            neighbors: Neighbors::read(fields)?,
            clue: if is_silenced { None } else { fields.function("clue")? },
            is_silenced,
            shows: fields.choice("shows", &Shows::ALL.map(|shows| (shows.name(), shows)))?,
            counts_self: fields.boolean("counts_self")?,
            reads_far: fields.boolean("reads_far")?.unwrap_or(false),
            rises_with: fields.choice("rises_with", &[("mines", true), ("safe", false)])?,
            relabels: fields.function("relabel")?.into_iter().collect(),
            means: fields.function("means")?,
        })
    }

    /// Reads a rule's `clues`.
    pub fn read_list(rule: &Fields, of_rule: &Self) -> Result<Vec<Self>> {
        let mut kinds: Vec<Self> = Vec::new();
        for fields in rule.list("clues", MOST_KINDS)? {
            fields.allow(KEYS)?;
            let mark = fields.text("tag")?.unwrap_or_default();
            if mark.chars().count() > 2 || mark.contains(|c: char| c.is_whitespace() || c == ':') {
                return Err(fields.problem("tag", phrase!("not-a-tag", mark = excerpt(&mark))));
            }
            let about = fields.text("about")?.or(rule.text("about")?).unwrap_or_default();
            let kind = Self::read(&fields)?.tagged(mark, about);
            let whole = |kind: &Self| kind.clone().within(of_rule);
            if kinds.iter().any(|earlier| whole(earlier).looks_like(&whole(&kind))) {
                let cause = match kind.mark() {
                    "" => phrase!("clues-without-tag"),
                    mark => phrase!("clues-same-tag", mark),
                };
                return Err(fields.problem("tag", cause).remedy(phrase!("own-tag")));
            }
            kinds.push(kind);
        }
        if kinds.is_empty() && rule.is_set("clues") {
            return Err(rule.problem("clues", phrase!("clues-empty")));
        }
        Ok(kinds)
    }

    pub fn tagged(self, mark: String, about: String) -> Self {
        Self { tag: Some(Tag { mark, about, shows: Shows::Open }), ..self }
    }

    pub fn shows(&self) -> Shows {
        self.shows.unwrap_or_default()
    }

    /// Whether its cells show no label. `clue = false` speaks only of cells that open.
    pub fn is_blank(&self) -> bool {
        self.is_silenced && self.shows() == Shows::Open
    }

    /// Whether a player could take a label of one kind for one of the other.
    pub fn looks_like(&self, other: &Self) -> bool {
        let are_on_other_cells =
            self.shows() != other.shows() && ![self.shows(), other.shows()].contains(&Shows::Start);
        self.mark() == other.mark() && !are_on_other_cells && !self.is_blank() && !other.is_blank()
    }

    /// The tag that its labels carry, which only the usual clue of a rule with one kind goes without.
    pub fn full_tag(&self) -> Option<Tag> {
        let is_usual = self.shows() == Shows::Open && self.counts_self != Some(true);
        let tag = self.tag.clone().or((!is_usual).then(Tag::default))?;
        Some(Tag { shows: self.shows(), ..tag })
    }

    pub fn mark(&self) -> &str {
        self.tag.as_ref().map_or("", |tag| &tag.mark)
    }

    /// Takes from `outer` what this kind leaves out. The outer `relabel` has the last word.
    pub fn within(mut self, outer: &StatedClue) -> Self {
        self.neighbors = self.neighbors.or_else(|| outer.neighbors.clone());
        self.reads_far |= outer.reads_far;
        if self.clue.is_none() && !self.is_silenced {
            (self.clue, self.is_silenced) = (outer.clue.clone(), outer.is_silenced);
            self.rises_with = outer.rises_with;
        }
        self.shows = self.shows.or(outer.shows);
        self.counts_self = self.counts_self.or(outer.counts_self);
        self.means = self.means.or_else(|| outer.means.clone());
        self.relabels.extend(outer.relabels.iter().cloned());
        self
    }

    /// `clue`, and then each `relabel`.
    pub fn functions(&self) -> impl Iterator<Item = &Callback> {
        self.clue.iter().chain(&self.relabels)
    }

    /// `means`, unless another script has a hand in the labels and so may have changed their meaning.
    pub fn wording(&self) -> Option<&Callback> {
        self.means.as_ref().filter(|means| {
            self.functions().all(|function| function.sandbox().source() == means.sandbox().source())
        })
    }

    /// The labels that the clue may show. `arounds` has the `around` for each of the `functions`.
    pub fn labels(&self, probe: &Probe, arounds: &[mlua::AnyUserData]) -> Result<Vec<Given>> {
        let (mut given, arounds) = match &self.clue {
            Some(clue) => (labels::read(clue, &clue.call(&arounds[0])?)?, &arounds[1..]),
            None => (vec![Given::Number(probe.weight())], arounds),
        };
        let floor = probe.floor();
        for label in &given {
            if self.rises_with.is_some() && matches!(label, Given::Number(..0)) {
                return Err(self.locate(problem!("does-not-rise")));
            }
            if let (&Given::Number(number), Some(floor)) = (label, floor)
                && number < floor
            {
                return Err(self.locate(problem!("below-floor", number, floor)));
            }
        }
        for (relabel, around) in self.relabels.iter().zip(arounds) {
            given = labels::replace(given, relabel, around)?;
            if probe.floor() != floor {
                return Err(relabel.locate(problem!("at-least-misplaced")));
            }
        }
        Ok(given)
    }

    /// Places a problem that has no place yet at the first function, or else at `neighbors`.
    pub fn locate(&self, problem: Problem) -> Problem {
        match (self.functions().next(), &self.neighbors) {
            (Some(function), _) => function.locate(problem),
            (None, Some(neighbors)) => neighbors.locate(problem),
            (None, None) => problem,
        }
    }
}

/// A tag for each of the rules in a mix: the first letter of its name, or two where that is shared.
pub fn tags_for(names: &[&str], mut taken: Vec<String>) -> Vec<String> {
    let start = |name: &str, length| -> String {
        let mut letters = name.chars().filter(|letter| letter.is_alphanumeric());
        let first = letters.next().and_then(|first| first.to_uppercase().next()).unwrap_or('R');
        [first].into_iter().chain(letters).take(length).collect()
    };
    let tag_for = |name: &&str| {
        let initial = start(name, 1);
        let is_alone = names.iter().filter(|other| start(other, 1) == initial).count() == 1;
        let numbered = (2..=9).map(|number| format!("{initial}{number}"));
        let wanted = is_alone.then(|| initial.clone()).into_iter().chain([start(name, 2)]);
        let mut candidates = wanted.chain(numbered).chain((10..).map(|number| number.to_string()));
        let tag = candidates.find(|tag| !taken.contains(tag)).unwrap_or_default();
        taken.push(tag.clone());
        tag
    };
    names.iter().map(tag_for).collect()
}
