//! A close view of a board in mid-game, for a card.

use std::sync::Arc;

use super::cells::draw_cells;
use crate::app::board_view::{BoardView, Surroundings, board_extent};
use crate::app::context::Looks;
use crate::app::runner::Session;
use crate::app::setup::Setup;
use crate::engine::sprite::{Canvas, Image, Rect};
use crate::logic::dealer::Deal;
use crate::logic::game::{Cover, Game, Move};
use crate::logic::rules::Rulebook;

/// A larger board shows covered, since its moves would take too long to make again.
const MOST_CELLS: usize = 10_000;
/// A board of up to this many rows shows whole, with its surroundings. Any other fills the picture.
const FEW_ROWS: u32 = 3;
/// The game in play shows whole up to this many cells a side, so that its player knows it.
const LONGEST_WHOLE_SIDE: u32 = 16;
const ROWS_IN_SIGHT: i32 = 4;

/// It has no hooks, which may hide clues or end the game.
#[derive(Clone)]
pub struct Thumbnail {
    book: Arc<Rulebook>,
    deal: Option<Arc<Deal>>,
    moves: Vec<Move>,
    shows_clues: bool,
    /// All of the board shows, however small that makes its cells.
    is_whole: bool,
}

impl Thumbnail {
    /// The board as it starts, after some moves.
    pub fn of(setup: Setup, moves: Vec<Move>) -> Self {
        Self { book: setup.book, deal: setup.deal, moves, shows_clues: true, is_whole: false }
    }

    /// All of the board, as it starts.
    pub fn whole(setup: Setup) -> Self {
        Self { is_whole: true, ..Self::of(setup, Vec::new()) }
    }

    /// Solved from the left, up to a slanted line through its middle.
    pub fn half_solved(book: Arc<Rulebook>, deal: Arc<Deal>) -> Self {
        let (size, middle) = (book.size(), book.size().center());
        let solve = |cell| {
            let at = size.point(cell);
            let is_solved = 2 * (at.x - middle.x) + (at.y - middle.y) <= 0;
            is_solved.then(|| if deal.mines[cell] { Move::Flag(at) } else { Move::Open(at) })
        };
        let moves = book.board.cells().filter_map(solve).collect();
        Self { book, deal: Some(deal), moves, shows_clues: true, is_whole: false }
    }

    /// A game under way must not be studied off the clock, so its clues are left out.
    pub fn of_game(session: &Session) -> Self {
        let (field, book) = (session.game.field(), Arc::clone(session.book()));
        let again = |cell| match field.cover(cell) {
            Cover::Open => Some(Move::Open(book.size().point(cell))),
            Cover::Flag => Some(Move::Flag(book.size().point(cell))),
            _ => None,
        };
        let is_small = book.size().area() <= MOST_CELLS;
        let is_whole = book.size().width().max(book.size().height()) <= LONGEST_WHOLE_SIDE;
        let moves = book.board.cells().take_while(|_| is_small).filter_map(again).collect();
        Self {
            book,
            deal: field.deal().cloned(),
            moves,
            shows_clues: !session.is_playing(),
            is_whole,
        }
    }

    /// `size` is in pixels.
    pub fn picture(&self, looks: &Looks, size: (i32, i32)) -> Image {
        let mut game = Game::new(Arc::clone(&self.book), None);
        if let Some(deal) = &self.deal {
            game.set_deal(Arc::clone(deal));
        }
        for &next in &self.moves {
            game.play(next);
        }
        let mut canvas = Canvas::new(size.0.max(1), size.1.max(1));
        let (room, board) = (canvas.bounds(), &self.book.board);
        let (cell, zoom) = self.cell_size(looks, room);
        let (width, height) = board_extent(board, cell);
        // The picture starts with a whole cell, so that few digits are cut in half.
        let middle = |spare: i32, side: i32| (spare / 2 + side / 2) / side * side;
        let scroll = (middle(width - room.width, cell.0), middle(height - room.height, cell.1));
        let view = BoardView::new(board, cell, room, scroll);
        let surroundings =
            Surroundings { scenery: looks.skin.scenery(), colors: looks.colors, zoom };
        surroundings.draw(&mut canvas, view, Some(board));
        draw_cells(&mut canvas, view, &game, looks, self.shows_clues);
        canvas.scanlines(view.visible, looks.theme.scanlines);
        canvas.to_image()
    }

    /// With the zoom that is nearest to it. Pixel art is sharp at a whole zoom, so one that is near is taken.
    fn cell_size(&self, looks: &Looks, room: Rect) -> ((i32, i32), i32) {
        let tile = looks.skin.tile_size();
        let (width, height) = board_extent(&self.book.board, tile);
        let rows = self.book.size().height();
        let in_sight = f64::from(room.height * rows as i32) / f64::from(height * ROWS_IN_SIGHT);
        let (across, down) =
            (f64::from(room.width) / f64::from(width), f64::from(room.height) / f64::from(height));
        if self.is_whole {
            let zoom = (0.86 * across.min(down)).min(in_sight);
            let side = |pixels: i32| ((f64::from(pixels) * zoom) as i32).max(1);
            return ((side(tile.0), side(tile.1)), (zoom as i32).max(1));
        }
        let zoom = if rows <= FEW_ROWS { 0.8 * across.min(down) } else { in_sight.max(across) };
        let whole = if rows <= FEW_ROWS { zoom.floor() } else { zoom.ceil() };
        let zoom = if (0.75..1.25).contains(&(whole / zoom)) { whole } else { zoom };
        let side = |pixels: i32| ((f64::from(pixels) * zoom).ceil() as i32).max(1);
        ((side(tile.0), side(tile.1)), (zoom as i32).max(1))
    }
}
