//! A level as the editor holds it: a rule's name, a board file's symbol for each cell, and the board's
//! own design. Unlike a deal, it need not be lawful, or even have a mine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::brush::{Brush, HOLE, MINES, SAFE};
use super::{Coloring, digest};
use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::logic::dealer::{self, Deal, FixedBoard, Picks};
use crate::logic::grid::{Cell, Size};
use crate::logic::position::Rows;
use crate::logic::rules::{Board, Design, Rulebook};
use crate::plugins::script::{Rule, RuleId};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSketch", into = "StoredSketch")]
pub struct Sketch {
    pub rule: RuleId,
    size: Size,
    symbols: Vec<char>,
    /// It always suits the cells that are no holes.
    design: Arc<Design>,
    /// The code holds what symbols cannot, such as the picked labels, while they agree with it.
    code: Option<String>,
    /// These outlive the code. A draft of the second release has none until it is first dealt.
    picks: Option<Arc<Picks>>,
}

impl Sketch {
    /// The editor judges a board at every stroke, which takes too long on larger ones.
    pub const LONGEST_SIDE: u32 = 50;

    pub fn blank(rule: RuleId, size: Size) -> Self {
        let symbols = vec![SAFE; size.area()];
        Self {
            rule,
            size,
            symbols,
            design: Arc::default(),
            code: None,
            picks: Some(Arc::default()),
        }
    }

    /// A first click becomes a given.
    pub fn of(rule: &RuleId, book: &Rulebook, deal: &Deal) -> Result<Self> {
        let sketch = Self::read(rule.clone(), &dealer::board_rows(book, deal).join("\n"))?;
        let sketch = Self { design: Arc::clone(&book.design), ..sketch };
        let plain = sketch.board()?.deal(book, 0)?;
        let whole = Deal { start: None, givens: plain.givens.clone(), ..deal.clone() };
        let says_it_all =
            Deal { seed: 0, no_guess: false, difficulty: plain.difficulty, ..whole.clone() }
                == plain;
        let has_only_colors =
            *book.design == Design { colors: book.design.colors.clone(), ..Design::default() };
        let code = (!says_it_all || !has_only_colors).then(|| dealer::code(rule, book, &whole));
        Ok(Self { code, ..sketch }.with_picks_of(book, deal))
    }

    /// Takes the picks of a deal, unless the sketch has some already.
    pub fn with_picks_of(mut self, book: &Rulebook, deal: &Deal) -> Self {
        self.picks.get_or_insert_with(|| Picks::of(book, deal).into());
        self
    }

    /// Reads the rows and the code, and passes over the colors.
    fn read(rule: RuleId, board: &str) -> Result<Self> {
        let mut lines = text::lines(board).filter(|(_, line)| !line.contains(':'));
        let rows = Rows::next(&mut lines)?.ok_or(problem!("no-board"))?;
        if rows.size.width().max(rows.size.height()) > Self::LONGEST_SIDE {
            return Err(problem!("editor-too-large", most = Self::LONGEST_SIDE));
        }
        let symbol = |(_, cell): (usize, &str)| {
            cell.parse().ok().filter(|&symbol| FixedBoard::is_symbol(symbol)).unwrap_or(SAFE)
        };
        let code = board.lines().find_map(|line| line.strip_prefix("# ")).map(str::to_owned);
        let code = code.filter(|code| FixedBoard::is_inline(code) && !code.contains(['"', '\\']));
        let symbols = rows.cells().map(symbol).collect();
        Ok(Self { rule, size: rows.size, symbols, design: Arc::default(), code, picks: None })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_blank(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == SAFE) && self.design.is_empty()
    }

    /// Whether it has the outline of another game's level, which can be neither cut nor resized.
    pub fn has_own_cells(&self) -> bool {
        self.design.has_own_cells()
    }

    /// The same for all sketches that are drawn alike.
    pub(super) fn digest(&self) -> String {
        let drawing = StoredSketch::from(Self { code: None, ..self.clone() });
        digest(&serde_json::to_string(&drawing).expect("a sketch is plain data"))
    }

    /// The text of a board file. It has the picks and any own cells only until the first stroke, so
    /// a sketch is made anew from its deal before it is saved.
    pub fn text(&self) -> String {
        let row =
            |row: &[char]| row.iter().map(char::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let rows = self.symbols.chunks(self.size.width() as usize).map(row);
        let colors = dealer::color_lines(self.size, &self.design).into_iter();
        let code = self.code.iter().map(|code| format!("# {code}"));
        rows.chain(colors.chain(code).map(|line| line + "\n")).collect()
    }

    fn board(&self) -> Result<FixedBoard> {
        let mut board = FixedBoard::parse(&self.text())?;
        board.put_under(&self.rule);
        board.design = Arc::clone(&self.design);
        Ok(board.keeping(self.picks.as_deref().cloned()))
    }

    /// Whether the cell is as the brush would leave it.
    pub fn has(&self, brush: Brush, cell: Cell) -> bool {
        match self.is_beyond_symbols(brush, cell) {
            true => self.picks().is_clueless_mine(cell),
            false => brush.is_on(self.symbols[cell]),
        }
    }

    pub fn paint(&mut self, brush: Brush, cell: Cell, is_on: bool) {
        if self.has(brush, cell) == is_on {
            return;
        }
        match self.is_beyond_symbols(brush, cell) {
            true => self.picks_mut().set_clueless_mine(cell, is_on),
            false => self.put(cell, brush.toggled(self.symbols[cell])),
        }
    }

    /// A mine of a further kind has only one symbol, with its clue or without.
    fn is_beyond_symbols(&self, brush: Brush, cell: Cell) -> bool {
        brush == Brush::NoClue && MINES[1..].contains(&self.symbols[cell])
    }

    /// Makes the cell a plain safe one.
    pub fn wipe(&mut self, cell: Cell) {
        self.put(cell, SAFE);
    }

    fn put(&mut self, cell: Cell, symbol: char) {
        if std::mem::replace(&mut self.symbols[cell], symbol) == symbol {
            return;
        }
        self.code = None;
        if self.picks().is_clueless_mine(cell) {
            self.picks_mut().set_clueless_mine(cell, false);
        }
        if symbol == HOLE {
            self.set_coloring(&self.coloring());
        }
    }

    pub fn picks(&self) -> Arc<Picks> {
        self.picks.clone().unwrap_or_default()
    }

    pub fn picks_mut(&mut self) -> &mut Picks {
        self.code = None;
        Arc::make_mut(self.picks.get_or_insert_default())
    }

    /// Its own colors, without those of its rule.
    pub fn coloring(&self) -> Coloring {
        Coloring(self.design.colors.clone())
    }

    /// A hole takes no color.
    pub fn set_coloring(&mut self, coloring: &Coloring) {
        let has = |cell: Cell| self.symbols.get(cell.index()).is_some_and(|&symbol| symbol != HOLE);
        let Coloring(colors) = coloring.moved(|cell| has(cell).then_some(cell));
        if colors != self.design.colors {
            (Arc::make_mut(&mut self.design).colors, self.code) = (colors, None);
        }
    }

    /// Keeps what lies at the top left. A sketch that has its own cells keeps its size.
    pub fn reshaped(&self, rule: RuleId, size: Size) -> Self {
        if size == self.size || self.has_own_cells() {
            let code = self.code.clone().filter(|_| rule == self.rule);
            return Self { rule, code, ..self.clone() };
        }
        let kept = |cell| self.size.cell(size.point(cell)).map_or(SAFE, |old| self.symbols[old]);
        let picks = self.picks.as_ref().map(|picks| picks.resized(self.size, size).into());
        let Coloring(colors) = self.coloring().moved(|cell| size.cell(self.size.point(cell)));
        let design = Arc::new(Design { colors, ..Design::clone(&self.design) });
        Self { rule, size, symbols: size.cells().map(kept).collect(), design, code: None, picks }
    }

    /// Its own cells, or else every cell that the rule has at this size, whatever holes are painted.
    pub fn ground(&self, rule: &Rule) -> Result<Board> {
        match self.has_own_cells() {
            true => rule.board_of(&self.board()?),
            false => rule.board(self.size, &vec![true; self.size.area()]),
        }
    }

    /// The board, with a hole where the rule has no cell and a plain mine for a kind that it lacks.
    pub fn board_under(&self, rule: &Rule) -> Result<FixedBoard> {
        let (ground, kinds, mut sketch) = (self.ground(rule)?, rule.mine_kinds()?, self.clone());
        for cell in self.size.cells() {
            if !ground.has(cell) {
                sketch.put(cell, HOLE);
            } else if MINES[kinds.min(MINES.len())..].contains(&self.symbols[cell]) {
                sketch.put(cell, MINES[0]);
            }
        }
        sketch.board()
    }
}

#[derive(Serialize, Deserialize)]
struct StoredSketch {
    rule: String,
    board: String,
    /// As JSON, which holds many corners in less room.
    design: Option<String>,
    picks: Option<Picks>,
}

impl TryFrom<StoredSketch> for Sketch {
    type Error = Problem;

    fn try_from(written: StoredSketch) -> Result<Self> {
        let sketch = Self::read(written.rule.as_str().into(), &written.board)?;
        let design = written.design.as_deref().map(serde_json::from_str::<Design>);
        let design = Arc::new(design.transpose().map_err(Problem::outside)?.unwrap_or_default());
        let exists: Vec<bool> = sketch.symbols.iter().map(|&symbol| symbol != HOLE).collect();
        if !design.suits(&exists) {
            return Err(problem!("editor-design"));
        }
        Ok(Self { design, picks: written.picks.map(Arc::new), ..sketch })
    }
}

impl From<Sketch> for StoredSketch {
    fn from(sketch: Sketch) -> Self {
        let picks = sketch.picks.as_deref().cloned();
        let design = Some(&*sketch.design).filter(|design| !design.is_empty());
        let design =
            design.map(|design| serde_json::to_string(design).expect("a design is plain data"));
        Self { rule: sketch.rule.to_string(), board: sketch.text(), design, picks }
    }
}
