//! A level as the editor holds it: a rule's name, and a board file's symbol for each cell. Unlike a
//! deal, it need not be lawful, or even have a mine.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::problem::{Problem, Result};
use crate::base::text;
use crate::logic::dealer::{self, Deal, FixedBoard, Picks};
use crate::logic::grid::{Cell, Size};
use crate::logic::position::Rows;
use crate::logic::rules::{Board, Rulebook};
use crate::plugins::script::{Rule, RuleId};

const SAFE: char = '.';
const HOLE: char = '_';
/// The symbol of each kind of mine that rows can tell.
const MINES: [char; 9] = ['*', '2', '3', '4', '5', '6', '7', '8', '9'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A mine of this kind, counted from 0.
    Mine(u8),
    Given,
    Clueless,
    ShownMine,
    Hole,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "StoredSketch", into = "StoredSketch")]
pub struct Sketch {
    pub rule: RuleId,
    size: Size,
    symbols: Vec<char>,
    /// The code holds what symbols cannot, such as the picked labels, while they agree with it.
    code: Option<String>,
    /// These outlive the code. A draft of the second release has none until it is first dealt.
    picks: Option<Arc<Picks>>,
}

impl Brush {
    /// The brushes of a rule with so many kinds of mine.
    pub fn all(kinds: u8) -> impl Iterator<Item = Self> {
        (0..kinds).map(Self::Mine).chain([Self::Given, Self::Clueless, Self::ShownMine, Self::Hole])
    }

    /// What a symbol becomes under the brush, and what it becomes if that is taken off again.
    fn put_on_and_off(self, symbol: char) -> (char, char) {
        match (self, symbol) {
            (Self::Mine(kind), _) => (*MINES.get(usize::from(kind)).unwrap_or(&MINES[0]), SAFE),
            (Self::ShownMine, _) => ('!', '*'),
            (Self::Hole, _) => (HOLE, SAFE),
            (Self::Given, '~' | '-') => ('-', '~'),
            (Self::Given, _) => ('o', SAFE),
            (Self::Clueless, 'o' | '-') => ('-', 'o'),
            (Self::Clueless, _) => ('~', SAFE),
        }
    }
}

impl Sketch {
    /// The editor judges a board at every stroke, which takes too long on larger ones.
    pub const LONGEST_SIDE: u32 = 50;

    pub fn blank(rule: RuleId, size: Size) -> Self {
        let symbols = vec![SAFE; size.area()];
        Self { rule, size, symbols, code: None, picks: Some(Arc::default()) }
    }

    /// A first click becomes a given.
    pub fn of(rule: &RuleId, book: &Rulebook, deal: &Deal) -> Result<Self> {
        let sketch = Self::read(rule.clone(), &dealer::board_rows(book, deal).join("\n"))?;
        let plain = sketch.board()?.deal(book, 0)?;
        let whole = Deal { start: None, givens: plain.givens.clone(), ..deal.clone() };
        let says_it_all =
            Deal { seed: 0, no_guess: false, difficulty: plain.difficulty, ..whole.clone() }
                == plain;
        let code = (!says_it_all).then(|| dealer::code(rule, book, &whole));
        Ok(Self { code, ..sketch }.with_picks_of(book, deal))
    }

    /// Takes the picks of a deal, unless the sketch has some already.
    pub fn with_picks_of(mut self, book: &Rulebook, deal: &Deal) -> Self {
        self.picks.get_or_insert_with(|| Picks::of(book, deal).into());
        self
    }

    fn read(rule: RuleId, board: &str) -> Result<Self> {
        let rows = Rows::next(&mut text::lines(board))?.ok_or(problem!("no-board"))?;
        if rows.size.width().max(rows.size.height()) > Self::LONGEST_SIDE {
            return Err(problem!("editor-too-large", most = Self::LONGEST_SIDE));
        }
        let symbol = |(_, cell): (usize, &str)| {
            cell.parse().ok().filter(|&symbol| FixedBoard::is_symbol(symbol)).unwrap_or(SAFE)
        };
        let code = board.lines().find_map(|line| line.strip_prefix("# ")).map(str::to_owned);
        let code = code.filter(|code| FixedBoard::is_inline(code) && !code.contains(['"', '\\']));
        let symbols = rows.cells().map(symbol).collect();
        Ok(Self { rule, size: rows.size, symbols, code, picks: None })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn is_blank(&self) -> bool {
        self.symbols.iter().all(|&symbol| symbol == SAFE)
    }

    /// The text of a board file.
    pub fn text(&self) -> String {
        let row =
            |row: &[char]| row.iter().map(char::to_string).collect::<Vec<_>>().join(" ") + "\n";
        let rows = self.symbols.chunks(self.size.width() as usize).map(row);
        rows.chain(self.code.iter().map(|code| format!("# {code}\n"))).collect()
    }

    fn board(&self) -> Result<FixedBoard> {
        let mut board = FixedBoard::parse(&self.text())?;
        board.put_under(&self.rule);
        Ok(board.keeping(self.picks.as_deref().cloned()))
    }

    /// Whether the cell is as the brush would leave it.
    pub fn has(&self, brush: Brush, cell: Cell) -> bool {
        brush.put_on_and_off(self.symbols[cell]).0 == self.symbols[cell]
    }

    pub fn paint(&mut self, brush: Brush, cell: Cell, is_on: bool) {
        if self.has(brush, cell) != is_on {
            let (on, off) = brush.put_on_and_off(self.symbols[cell]);
            self.put(cell, if is_on { on } else { off });
        }
    }

    /// Makes the cell a plain safe one.
    pub fn wipe(&mut self, cell: Cell) {
        self.put(cell, SAFE);
    }

    fn put(&mut self, cell: Cell, symbol: char) {
        if std::mem::replace(&mut self.symbols[cell], symbol) != symbol {
            self.code = None;
        }
    }

    /// Keeps what lies at the top left.
    pub fn reshaped(&self, rule: RuleId, size: Size) -> Self {
        if (&rule, size) == (&self.rule, self.size) {
            return self.clone();
        }
        let kept = |cell| self.size.cell(size.point(cell)).map_or(SAFE, |old| self.symbols[old]);
        let picks = self.picks.as_ref().map(|picks| picks.resized(self.size, size).into());
        Self { rule, size, symbols: size.cells().map(kept).collect(), code: None, picks }
    }

    /// Every cell that the rule has at this size, whatever holes are painted.
    pub fn ground(&self, rule: &Rule) -> Result<Board> {
        rule.board(self.size, &vec![true; self.size.area()])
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
    picks: Option<Picks>,
}

impl TryFrom<StoredSketch> for Sketch {
    type Error = Problem;

    fn try_from(written: StoredSketch) -> Result<Self> {
        let sketch = Self::read(written.rule.as_str().into(), &written.board)?;
        Ok(Self { picks: written.picks.map(Arc::new), ..sketch })
    }
}

impl From<Sketch> for StoredSketch {
    fn from(sketch: Sketch) -> Self {
        let picks = sketch.picks.as_deref().cloned();
        Self { rule: sketch.rule.to_string(), board: sketch.text(), picks }
    }
}
