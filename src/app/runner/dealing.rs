//! How a board gets its mines: at the first click, or at once if it is a puzzle.

use super::GameRunner;
use super::deal_queue::Delivery;
use super::news::News;
use crate::app::message::Message;
use crate::logic::dealer::{self, Deal, DealKind, Difficulty, Request};
use crate::logic::game::Move;
use crate::logic::grid::Cell;
use crate::store::{Settings, Standing};

impl GameRunner {
    /// Deals the puzzle in view if it has not been asked for yet, and else makes the next one.
    pub fn order_puzzles(&mut self) {
        if !self.next.deals_at_once(&self.settings) {
            return;
        }
        if self.session.setup.deal.is_none() && !self.session.dealing.was_ordered {
            self.order_deal(None);
        }
        if self.session.setup.deal.is_some() && self.next.deal.is_none() {
            self.deals.order_ahead(&self.next, &self.settings);
        }
    }

    /// `first` is the move that needs the deal, with the cell that it opens.
    pub(super) fn order_deal(&mut self, first: Option<(Move, Cell)>) {
        let settings = self.dealing_settings();
        self.deals.order(&self.session.setup, &settings, first);
    }

    /// Notes that the board in view is being dealt, and gives the settings to deal it by.
    pub(super) fn dealing_settings(&mut self) -> Settings {
        self.session.dealing.was_ordered = true;
        let mut settings = self.settings.clone();
        if self.session.dealing.is_at_random {
            (settings.deal, settings.difficulty) = (DealKind::Random, Difficulty::Any);
        }
        if self.session.setup.deal.is_none() {
            self.session.dealing.has_sure_opening = settings.has_sure_opening();
        }
        if self.settings.safe_edges {
            self.session.demote(Standing::Unranked);
        }
        settings
    }

    /// Holds for the board in view alone, whose next click then deals it.
    pub fn deal_at_random(&mut self) {
        self.session.dealing.is_at_random = true;
        self.session.say(Message::Key("may-need-a-guess"));
    }

    pub(super) fn take_deal(&mut self, delivery: Delivery) {
        let Delivery { request, deal, first_move } = delivery;
        let deal = match deal {
            Ok(deal) => deal,
            Err(problem) if dealer::needs_a_guess(&problem) => {
                return self.news.extend([News::Interrupted, News::NotDealt(problem)]);
            }
            Err(problem) => return self.news.extend([News::Interrupted, News::Failed(problem)]),
        };
        let (shortfall, is_puzzle) =
            (self.shortfall(&request, &deal), deal.is_puzzle(self.session.book()));
        self.session.set_deal(deal, &mut self.news);
        // The givens of a puzzle were opened by no move, and get no sound or effect.
        self.session.game.take_news();
        self.set_switches();
        if is_puzzle {
            // Each click so far was aimed at a board that the player could not see.
            self.news.push(News::Interrupted);
        } else if let Some(first_move) = first_move {
            self.begin_move(first_move);
        }
        if let Some(message) = shortfall.filter(|_| !self.session.is_over()) {
            self.session.say(message);
        }
    }

    /// How a deal falls short of what was asked for.
    fn shortfall(&self, request: &Request, deal: &Deal) -> Option<Message> {
        match request.difficulty {
            _ if self.session.dealing.is_at_random => Some(Message::Key("may-need-a-guess")),
            Difficulty::Any => None,
            asked if asked != deal.difficulty => Some(Message::Nearest(deal.difficulty)),
            _ => self.session.setup.hides_clues(deal).then_some(Message::Key("grade-sees-all")),
        }
    }
}
