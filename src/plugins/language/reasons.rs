//! The premises of a step in words, with what each label means under the rule.

use super::Words;
use crate::logic::rules::{Counts, KindFact, LabelId, Rulebook, Slant, TotalLabel, TotalPlace};
use crate::logic::rules::{Tiling, Vector};
use crate::logic::solver::{Local, Premise, Reason};

/// More clues than this are counted, not named.
const MOST_NAMED: usize = 6;
/// More numbers than this are given by the least and the greatest.
const MOST_LISTED: usize = 5;

/// All that words say of a reason's premises. Under one rulebook, equal evidence reads the same.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Evidence {
    clues: Vec<(LabelId, Option<Counts>)>,
    /// Each total of a line or a region, with the text of its label.
    totals: Vec<(TotalPlace, String)>,
    /// Each law, with the number of places at which it is used.
    laws: Vec<(usize, usize)>,
    /// Each kind of mine whose count is used, with that count.
    kinds: Vec<(u8, u32)>,
    /// If the total is used, the mines that are not yet proved.
    mines_left: Option<usize>,
}

impl Evidence {
    pub fn of(book: &Rulebook, reason: &Reason) -> Self {
        let clues = reason.clues.iter().zip(&reason.labels);
        let total = |&(number, label): &(u32, _)| {
            (book.totals.get(number).place, book.totals.get(number).text(label))
        };
        Self {
            clues: clues.map(|(&cell, &label)| (label, book.clue(cell, label).counts())).collect(),
            totals: reason.totals.iter().map(total).collect(),
            laws: reason.laws.iter().map(|&law| (law, reason.places_of(book, law))).collect(),
            kinds: reason.kind_counts.clone(),
            mines_left: reason.total.then_some(reason.mines_left),
        }
    }
}

impl Words {
    /// Why a cell is a mine or safe, as the end of a sentence.
    pub fn reason(&self, book: &Rulebook, evidence: &Evidence, is_mine: bool) -> String {
        self.citing(if is_mine { "reason-mine" } else { "reason-safe" }, book, evidence, &[])
    }

    /// Why a mine is of a kind or is not, as the end of a sentence.
    pub fn reason_for_kind(&self, book: &Rulebook, evidence: &Evidence, fact: KindFact) -> String {
        let name = self.said(book.mine_kinds.name(fact.kind));
        let key = if fact.is_so { "reason-kind" } else { "reason-not-kind" };
        self.citing(key, book, evidence, &[("name", name.into())])
    }

    /// A message that names `$evidence`, and takes the form of its verb from `$parts`.
    pub fn citing(
        &self,
        key: &str,
        book: &Rulebook,
        Evidence { clues, totals, laws, kinds, mines_left }: &Evidence,
        more: &[super::Argument],
    ) -> String {
        let mut parts = Vec::from_iter((!clues.is_empty()).then(|| self.clues(book, clues)));
        parts.extend(self.totals(totals));
        parts.extend(laws.iter().map(|&(law, places)| {
            let says = self.said(&book.laws[law].says);
            self.with("evidence-law", &[("says", says.into()), ("places", places.into())])
        }));
        parts.extend(kinds.iter().map(|&(kind, mines)| {
            let name = self.said(book.mine_kinds.name(kind));
            self.with("evidence-kind", &[("name", name.into()), ("mines", mines.into())])
        }));
        parts.extend(mines_left.map(|left| {
            let key = if left == book.mines as usize { "evidence-total" } else { "evidence-rest" };
            self.with(key, &[("mines", book.mines.into()), ("left", left.into())])
        }));
        let listed = clues.len() + totals.len() + laws.len() + kinds.len();
        let count = listed + usize::from(mines_left.is_some());
        let own = [("evidence", self.list(&parts, "and").into()), ("parts", count.into())];
        self.with(key, &[&own, more].concat())
    }

    /// The short name of one of a reason's premises, and what it means if the name does not tell.
    pub fn premise(
        &self,
        book: &Rulebook,
        reason: &Reason,
        premise: Premise,
    ) -> (String, Option<String>) {
        let law = |law: usize| {
            let says =
                self.with("premise-law-says", &[("says", self.said(&book.laws[law].says).into())]);
            (self.get("premise-law"), Some(says))
        };
        match premise {
            Premise::Local(Local::Clue(cell)) => {
                let shown =
                    reason.clues.iter().zip(&reason.labels).find(|(clue, _)| **clue == cell);
                let label = shown.map(|(_, label)| *label).unwrap_or_default();
                let name =
                    self.with("premise-clue", &[("label", book.label(label).as_str().into())]);
                (name, self.meaning(book, label, book.clue(cell, label).counts().as_ref()))
            }
            Premise::Local(Local::GroupTotal(number)) => {
                let shown = reason.totals.iter().find(|total| total.0 == number);
                self.total(book, shown.copied().unwrap_or((number, TotalLabel::Count(0))))
            }
            Premise::Local(Local::Law(group)) => {
                law(book.law_groups.all[group as usize].law as usize)
            }
            Premise::Connected(index) => law(index),
            Premise::KindCount(kind) => (
                self.with(
                    "premise-kind",
                    &[("name", self.said(book.mine_kinds.name(kind)).into())],
                ),
                None,
            ),
            Premise::Total => (self.get("premise-total"), None),
        }
    }

    /// A region goes by its color if it has one, and a line by its direction.
    fn total(
        &self,
        book: &Rulebook,
        (number, label): (u32, TotalLabel),
    ) -> (String, Option<String>) {
        let (total, mut color) = (book.totals.get(number), String::new());
        let key = match total.place {
            TotalPlace::Row(_) => "premise-row",
            TotalPlace::Column(_) => "premise-column",
            TotalPlace::Diagonal(Slant::Right, _) => "premise-line-right",
            TotalPlace::Diagonal(Slant::Left, _) => "premise-line-left",
            TotalPlace::Line(_) => direction_of(book, number),
            TotalPlace::Region(_) => "premise-region",
            TotalPlace::Colored(named) => {
                color = named.to_phrase().text_in(self);
                "premise-colored"
            }
        };
        let name = self.with(key, &[("label", total.text(label).into()), ("color", color.into())]);
        // Runs speak for themselves.
        let counts =
            matches!(label, TotalLabel::Listed(_)).then(|| total.clue(&total.show(label)).counts());
        let (counts, text) = (counts.flatten(), total.text(label));
        // Where places matter, the rule's words for a cell's label of that text tell how.
        let has_places = counts.as_ref().is_some_and(|counts| counts.has_places);
        let twins =
            (0..).zip(book.labels()).filter(|(_, twin)| has_places && twin.as_str() == text);
        let said = { twins }
            .find_map(|(id, _)| book.meaning(LabelId(id)))
            .map(|said| self.said_of(&text, said));
        (name, said.or_else(|| self.counts(&text, counts.as_ref())))
    }

    /// What a label means, unless it is simply the number of mines or nothing short can be said.
    pub fn meaning(
        &self,
        book: &Rulebook,
        label: LabelId,
        counts: Option<&Counts>,
    ) -> Option<String> {
        let text = book.label(label).text();
        if let Some(own) = book.meaning(label) {
            return Some(self.said_of(text, own));
        }
        self.counts(text, counts)
    }

    fn counts(&self, text: &str, counts: Option<&Counts>) -> Option<String> {
        let Counts { fitting, has_places } = counts?;
        let (least, most) = (fitting[0], fitting[fitting.len() - 1]);
        let ends = [("least", least.into()), ("most", most.into())];
        let counts = match fitting.len() {
            1 if !has_places && text == least.to_string() => return None,
            1 => self.with("means-count", &[("count", least.into())]),
            length @ 3.. if length == most - least + 1 => self.with("means-range", &ends),
            length if length > MOST_LISTED => {
                let step = fitting[1] - least;
                let is_even = fitting.windows(2).all(|two| two[1] - two[0] == step);
                let key = if is_even { "means-steps" } else { "means-some-of-range" };
                self.with(key, &[&ends[..], &[("next", fitting[1].into())]].concat())
            }
            _ => {
                let numbers: Vec<String> = fitting.iter().map(usize::to_string).collect();
                let counts = self.list(&numbers, "or");
                self.with("means-counts", &[("counts", counts.into()), ("most", most.into())])
            }
        };
        Some(match has_places {
            true => self.with("means-in-places", &[("counts", counts.into())]),
            false => counts,
        })
    }

    /// A meaning is given the first time that it comes up.
    fn clues(&self, book: &Rulebook, clues: &[(LabelId, Option<Counts>)]) -> String {
        let count = ("count", clues.len().into());
        if clues.len() > MOST_NAMED {
            return self.with("evidence-many-clues", &[count]);
        }
        let mut names: Vec<String> = Vec::new();
        for (label, counts) in clues {
            let text = book.label(*label).to_string();
            let meaning = self.meaning(book, *label, counts.as_ref());
            let name = meaning.map(|meaning| format!("{text} ({meaning})"));
            // Equal clues stand together, so that one meaning after the last serves them all.
            match names.iter().position(|told| Some(told) == name.as_ref()) {
                Some(twin) => names.insert(twin, text),
                None => names.push(name.unwrap_or(text)),
            }
        }
        self.with("evidence-clues", &[count, ("labels", self.list(&names, "and").into())])
    }

    /// The window numbers neither rows nor regions, so a total is named by its label.
    fn totals(&self, totals: &[(TotalPlace, String)]) -> Vec<String> {
        if totals.len() > MOST_NAMED {
            return vec![self.with("evidence-many-totals", &[("count", totals.len().into())])];
        }
        let of_kind = |key: &str, is_own: fn(&TotalPlace) -> bool| {
            let own = totals.iter().filter(|(place, _)| is_own(place));
            let mines: Vec<String> = own.map(|(_, mines)| mines.to_string()).collect();
            let values =
                [("count", mines.len().into()), ("mines", self.list(&mines, "and").into())];
            (!mines.is_empty()).then(|| self.with(key, &values))
        };
        let kinds = [
            of_kind("evidence-rows", |place| matches!(place, TotalPlace::Row(_))),
            of_kind("evidence-columns", |place| matches!(place, TotalPlace::Column(_))),
            of_kind("evidence-lines", |place| {
                matches!(place, TotalPlace::Diagonal(..) | TotalPlace::Line(_))
            }),
            of_kind("evidence-regions", |place| matches!(place, TotalPlace::Region(_))),
        ];
        let colored = totals.iter().filter_map(|(place, label)| {
            let TotalPlace::Colored(color) = place else { return None };
            let color = color.to_phrase().text_in(self);
            Some(self.with(
                "evidence-colored",
                &[("color", color.into()), ("mines", label.clone().into())],
            ))
        });
        kinds.into_iter().flatten().chain(colored).collect()
    }

    /// `joiner` is the key of the word before the last item.
    pub fn list(&self, items: &[String], joiner: &str) -> String {
        match items {
            [all @ .., last] if !all.is_empty() => {
                format!("{} {} {last}", all.join(", "), self.get(joiner))
            }
            _ => items.concat(),
        }
    }
}

/// The message that names one of a board's own lines, by the way from its first cell to its last.
fn direction_of(book: &Rulebook, number: u32) -> &'static str {
    let middle = |cell| match &book.board.tiling {
        Tiling::Polygons(mesh) => mesh.outline(cell).map(|outline| outline.center),
        _ => Some(book.size().point(cell)).map(|at| Vector::new(at.x.into(), at.y.into())),
    };
    let cells = book.totals.get(number).cells();
    let ends = cells.clone().next().and_then(middle).zip(cells.last().and_then(middle));
    match ends.map(|(first, last)| last - first).filter(|way| way.length() > 0.0) {
        None => "premise-line",
        Some(way) if way.y.abs() < 0.2 * way.x.abs() => "premise-row",
        Some(way) if way.x.abs() < 0.2 * way.y.abs() => "premise-column",
        Some(way) if way.x * way.y > 0.0 => "premise-line-right",
        Some(_) => "premise-line-left",
    }
}
