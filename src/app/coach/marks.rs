//! Lessons and odds, as marks on the board.

use rustc_hash::{FxHashMap, FxHashSet};

use super::lesson::{Portion, Stage, brief_line, highlight_of, highlight_of_group};
use super::study::Odds;
use crate::app::board_view::{
    BoardView, CellMark, Highlight, OddsMark, Sample, Sign, TextPart, Verdict,
};
use crate::engine::sprite::{Canvas, Color};
use crate::logic::game::{Cover, Field};
use crate::logic::grid::Cell;
use crate::logic::rules::KindFact;
use crate::logic::solver::{ArgumentLine, Basis, Claim, Local, Premise, Reader, Step, Turn};

/// The patterns of more premises than this would only be a blur, until the lines take them in turn.
const MOST_HATCHED: usize = 4;

/// A cell that `is_marked` shows no odds.
pub fn draw_odds(
    canvas: &mut Canvas,
    view: BoardView,
    field: &Field,
    (odds, marks): (&Odds, &StageMarks),
    in_color: bool,
) {
    let hatched = marks.groups.iter().flat_map(|group| &group.hatched);
    let marked: FxHashSet<Cell> = hatched.chain(marks.signs.keys()).copied().collect();
    let has_odds = |cell: &Cell| field.cover(*cell).can_open() && !marked.contains(cell);
    for point in view.points_in_sight() {
        if let Some(cell) = field.book().board.cell(point).filter(has_odds) {
            let is_unsure = field.cover(cell) == Cover::Unsure;
            OddsMark { chance: odds.chances[cell], is_unsure, in_color }
                .draw(canvas, &view.figure(point));
        }
    }
}

/// The cells of one premise.
struct Group {
    highlight: Highlight,
    /// Those that are in doubt.
    hatched: Vec<Cell>,
    /// The mines that it has already.
    outlined: Vec<Cell>,
    /// The rest of a line, a region or a law's group.
    tinted: Vec<Cell>,
}

/// All that a stage shows on the board.
#[derive(Default)]
pub struct StageMarks {
    /// No other cell is marked, so that a frame takes no longer on a large board.
    in_sight: FxHashSet<Cell>,
    groups: Vec<Group>,
    pub frames: Vec<(Cell, CellMark)>,
    /// By the numbers of the totals.
    pub totals: Vec<(u32, CellMark)>,
    pub signs: FxHashMap<Cell, Vec<Sign>>,
}

impl StageMarks {
    pub fn of(stage: Stage, field: &Field, in_sight: impl Iterator<Item = Cell>) -> Self {
        let mut marks = Self { in_sight: in_sight.collect(), ..Self::default() };
        match stage {
            Stage::Remark(remark) => {
                let shows =
                    |&cell: &Cell| matches!(field.cover(cell), Cover::Spared | Cover::Exploded);
                for cell in marks.in_sight.clone().into_iter().filter(|cell| !shows(cell)) {
                    if let Some(kind) = remark.layout.as_ref().and_then(|mines| mines.kind(cell)) {
                        let claim = Claim {
                            cell,
                            is_mine: true,
                            kind: Some(KindFact { kind, is_so: true }),
                        };
                        marks.claim(field, &[claim], false, false);
                    }
                }
                marks.frames.extend(remark.guess.map(|guess| (guess.cell, CellMark::Evidence)));
            }
            Stage::Premises(step) => marks.overview(step, field, &[]),
            Stage::Verdict(step) if brief_line(step).is_some() => {
                marks.line(step, (0, Portion::Whole), field)
            }
            Stage::Verdict(step) | Stage::Review(step, _) => {
                marks.overview(step, field, &step.argument.settled)
            }
            Stage::Line(step, index, portion) => marks.line(step, (index, portion), field),
        }
        if let Stage::Premises(step) | Stage::Verdict(step) | Stage::Review(step, _) = stage {
            let further = step.argument.pattern.iter().flat_map(|pattern| &pattern.clues[2..]);
            marks.frames.extend(further.map(|&(clue, _)| (clue, CellMark::Evidence)));
        }
        for (cell, letter) in stage.lettered() {
            marks.signs.entry(cell).or_default().push(Sign::Letter(letter));
        }
        marks
    }

    pub fn has_patterns(&self) -> bool {
        !self.groups.is_empty()
    }

    pub fn hatched(&self) -> impl Iterator<Item = Cell> {
        self.groups.iter().flat_map(|group| &group.hatched).copied()
    }

    /// While a part of the text is `pointed` at, the patterns of the others fade, and its cells stand out.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        view: BoardView,
        field: &Field,
        pointed: Option<&TextPart>,
        accent: Color,
    ) {
        let size = field.book().size();
        let figure =
            |cell: &Cell| self.in_sight.contains(cell).then(|| view.figure(size.point(*cell)));
        let is_faint = |group: &Group| {
            pointed.is_some_and(|part| part.sample != Sample::Highlight(group.highlight))
        };
        for group in &self.groups {
            group.highlight.hatch(canvas, group.hatched.iter().filter_map(figure), is_faint(group));
            for figure in group.tinted.iter().filter(|_| !is_faint(group)).filter_map(figure) {
                figure.fill(canvas, 0, group.highlight.color().with_alpha(70));
            }
        }
        let mut ranks = FxHashMap::<Cell, i32>::default();
        for group in self.groups.iter().filter(|group| !is_faint(group)) {
            for cell in group.hatched.iter().chain(&group.outlined) {
                if let Some(figure) = figure(cell) {
                    let rank = ranks.entry(*cell).or_default();
                    group.highlight.outline(canvas, &figure, *rank);
                    *rank += 1;
                }
            }
        }
        let lit =
            pointed.into_iter().flat_map(|part| &part.cells).map(|&cell| (cell, CellMark::Lit));
        for (cell, mark) in self.frames.iter().copied().chain(lit) {
            if let Some(figure) = figure(&cell) {
                mark.draw(canvas, &figure, accent);
            }
        }
    }

    fn overview(&mut self, step: &Step, field: &Field, settled: &[Claim]) {
        self.granted(step, field);
        self.claim(field, settled, true, true);
        let premises = &step.argument.premises;
        for reader in premises {
            let has_a_place =
                matches!(reader.premise, Premise::Local(Local::Clue(_) | Local::GroupTotal(_)));
            let is_hatched =
                premises.len() <= MOST_HATCHED || !has_a_place && reader.premise != Premise::Total;
            self.premise(step, reader, is_hatched, field);
        }
    }

    /// A line that fails shows what it was that failed, and leaves the conclusion to the words.
    fn line(&mut self, step: &Step, (index, portion): (usize, Portion), field: &Field) {
        let line = &step.argument.lines[index];
        self.granted(step, field);
        self.claim(field, &line.proved, true, false);
        self.claim(field, &line.supposed, false, false);
        if !matches!(line.turn, Turn::RulesOut | Turn::Fails)
            && matches!(portion, Portion::Whole | Portion::Rest)
        {
            self.claim(field, &line.found, is_for_good(line), true);
        }
        let Basis::Link(link) = &line.basis else {
            for reader in readers(line, portion) {
                self.premise(step, &reader, true, field);
            }
            return;
        };
        // The groups lie within the premise, so they are drawn over it.
        self.premise(step, &line.premises[0], true, field);
        let carried = link.carried.iter().map(|holding| (holding, index - 1));
        let next =
            link.next.iter().filter(|_| link.carried.is_some()).map(|holding| (holding, index));
        for (holding, from) in carried.chain(next) {
            let (highlight, hatched) = (highlight_of_group(step, from), holding.cells.clone());
            self.groups.push(Group {
                highlight,
                hatched,
                outlined: Vec::new(),
                tinted: Vec::new(),
            });
        }
    }

    /// A flag needs no second sign that its cell is a mine.
    fn granted(&mut self, step: &Step, field: &Field) {
        for (cell, is_mine) in step.granted.iter().copied() {
            if !self.in_sight.contains(&cell) {
                continue;
            }
            let kind = step.granted_kinds.iter().find(|known| known.0 == cell).map(|known| known.1);
            let is_told = is_mine
                && field.cover(cell) == Cover::Flag
                && kind.is_none_or(|kind| field.flag_kind(cell) == Some(kind));
            let claim =
                Claim { cell, is_mine, kind: kind.map(|kind| KindFact { kind, is_so: true }) };
            self.claim(field, (!is_told).then_some(claim).as_slice(), true, false);
        }
    }

    /// It takes the place of what was said of those cells before.
    fn claim(&mut self, field: &Field, claims: &[Claim], is_proved: bool, is_news: bool) {
        let kinds = &field.book().mine_kinds;
        for &Claim { cell, is_mine, kind } in
            claims.iter().filter(|claim| self.in_sight.contains(&claim.cell))
        {
            let kind = kind.filter(|_| kinds.are_several());
            let kind =
                kind.map(|fact| Sign::Kind { number: kinds.sign(fact.kind), is_so: fact.is_so });
            let verdict = Sign::Verdict { verdict: Verdict { is_mine, is_proved }, is_news };
            self.signs.insert(cell, [verdict].into_iter().chain(kind).collect());
            let is_wrong_flag =
                is_news && is_proved && !is_mine && field.cover(cell) == Cover::Flag;
            self.frames.extend(is_wrong_flag.then_some((cell, CellMark::Blamed)));
        }
    }

    /// The signs must be in place, since they tell which of its other cells are mines.
    fn premise(&mut self, step: &Step, reader: &Reader, is_hatched: bool, field: &Field) {
        let (book, highlight) = (field.book(), highlight_of(step, reader.premise));
        let all: Vec<Cell> = match reader.premise {
            Premise::Local(Local::Clue(clue)) => {
                self.frames.push((clue, CellMark::Cited(highlight)));
                field.sight(clue)
            }
            Premise::Local(Local::GroupTotal(number)) => {
                self.totals.push((number, CellMark::Cited(highlight)));
                book.totals.get(number).cells().collect()
            }
            Premise::Local(Local::Law(group)) => book.law_group(group).cells().collect(),
            Premise::Connected(_) | Premise::KindCount(_) | Premise::Total => Vec::new(),
        };
        let is_mine = |cell: &Cell| match self.signs.get(cell).and_then(|signs| signs.first()) {
            Some(Sign::Verdict { verdict, .. }) => verdict.is_mine,
            _ => matches!(field.cover(*cell), Cover::Flag | Cover::Spared),
        };
        let is_in_sight = |cell: &Cell| self.in_sight.contains(cell);
        let hatched: Vec<Cell> = reader.cells.iter().copied().filter(is_in_sight).collect();
        let mut tinted: Vec<Cell> =
            all.into_iter().filter(|cell| is_in_sight(cell) && !hatched.contains(cell)).collect();
        let outlined = tinted.iter().copied().filter(is_mine).collect();
        tinted.retain(|_| !matches!(reader.premise, Premise::Local(Local::Clue(_))));
        if is_hatched {
            self.groups.push(Group { highlight, hatched, outlined, tinted });
        }
    }
}

/// Tells whether what a line finds holds without any supposition.
pub fn is_for_good(line: &ArgumentLine) -> bool {
    line.turn == Turn::Follows && line.supposed.is_empty()
}

/// The premises that this much of a line speaks of.
fn readers(line: &ArgumentLine, portion: Portion) -> Vec<Reader> {
    let Basis::Count(count) = &line.basis else { return line.premises.clone() };
    let terms = count.terms().take(if portion == Portion::Needs {
        count.at_least.len()
    } else {
        usize::MAX
    });
    terms.map(|term| Reader { premise: term.premise, cells: term.cells.clone() }).collect()
}
