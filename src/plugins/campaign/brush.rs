//! What each of the editor's brushes makes of a board file's symbol.

use crate::logic::rules::Rulebook;

pub(super) const SAFE: char = '.';
pub(super) const HOLE: char = '_';
/// The symbol of each kind of mine that rows can tell.
pub(super) const MINES: [char; 9] = ['*', '2', '3', '4', '5', '6', '7', '8', '9'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    /// A mine of this kind, counted from 0.
    Mine(u8),
    Given,
    /// It makes a cell safe, and leaves its clue out.
    Clueless,
    /// Where mines have clues too, it leaves out that of any cell.
    NoClue,
    ShownMine,
    Hole,
}

impl Brush {
    /// Those that have a use under a rule, on its board.
    pub fn all(book: &Rulebook) -> impl Iterator<Item = Self> + use<> {
        let for_clues = match book.has_clues_on_mines() {
            true => Some(Self::NoClue),
            false => book.has_open_labels().then_some(Self::Clueless),
        };
        let hole = (!book.design.has_own_cells()).then_some(Self::Hole);
        let others = [Some(Self::Given), for_clues, Some(Self::ShownMine), hole];
        (0..book.mine_kinds.count()).map(Self::Mine).chain(others.into_iter().flatten())
    }

    pub(super) fn is_on(self, symbol: char) -> bool {
        self.put_on_and_off(symbol).0 == symbol
    }

    pub(super) fn toggled(self, symbol: char) -> char {
        let (on, off) = self.put_on_and_off(symbol);
        if on == symbol { off } else { on }
    }

    /// What a symbol becomes under the brush, and what it becomes if that is taken off again.
    fn put_on_and_off(self, symbol: char) -> (char, char) {
        match (self, symbol) {
            (Self::Mine(0), 'x' | '+') => ('x', SAFE),
            (Self::Mine(kind), _) => (*MINES.get(usize::from(kind)).unwrap_or(&MINES[0]), SAFE),
            (Self::ShownMine, 'x' | '+') => ('+', 'x'),
            (Self::ShownMine, _) => ('!', '*'),
            (Self::Hole, _) => (HOLE, SAFE),
            (Self::Given, '~' | '-') => ('-', '~'),
            (Self::Given, _) => ('o', SAFE),
            (Self::NoClue, '*' | 'x') => ('x', '*'),
            (Self::NoClue, '!' | '+') => ('+', '!'),
            (Self::Clueless | Self::NoClue, 'o' | '-') => ('-', 'o'),
            (Self::Clueless | Self::NoClue, _) => ('~', SAFE),
        }
    }
}
