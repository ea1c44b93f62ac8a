//! How a board gets its mines: at the first click, or at once if it is a puzzle.

use super::deck::Delivery;
use super::{Message, News, Table};
use crate::app::Ticket;
use crate::base::problem::Result;
use crate::logic::dealer::{self, Deal, DealKind, Difficulty, Request};
use crate::logic::grid::Cell;
use crate::store::Standing;

impl Table {
    /// Deals the puzzle in view if it has not been asked for yet, and else makes the next one.
    pub fn keep_puzzles_coming(&mut self) {
        if self.settings.deal != DealKind::Puzzle || self.replay.is_some() {
            return;
        }
        if self.session.setup.deal.is_none() && !self.session.was_ordered {
            self.order_deal(Cell(0));
        }
        if self.session.setup.deal.is_some() && self.next.deal.is_none() {
            self.news.extend(self.deck.order_ahead(&self.next, &self.settings).map(News::Work));
        }
    }

    pub(super) fn order_deal(&mut self, start: Cell) {
        self.session.was_ordered = true;
        let mut settings = self.settings.clone();
        if self.session.is_dealt_at_random {
            (settings.deal, settings.difficulty) = (DealKind::Random, Difficulty::Any);
        }
        self.session.has_sure_opening = settings.has_sure_opening();
        if self.settings.safe_edges {
            self.session.demote(Standing::Unranked);
        }
        let job = self.deck.order(&self.session.setup, &settings, start);
        self.news.extend(job.map(News::Work));
        self.lay_out_the_deal();
    }

    /// Holds for the board in view alone, whose next click then deals it.
    pub fn deal_at_random(&mut self) {
        self.session.is_dealt_at_random = true;
        self.say(Message::Key("may-need-a-guess"));
    }

    pub fn take_deal(&mut self, ticket: &Ticket, deal: Result<Deal>) {
        self.deck.take(ticket, deal);
        self.lay_out_the_deal();
    }

    fn lay_out_the_deal(&mut self) {
        let Some(Delivery { request, deal, mut intents }) = self.deck.deliver() else { return };
        let deal = match deal {
            Ok(deal) => deal,
            Err(problem) if dealer::needs_a_guess(&problem) => {
                return self.news.push(News::NotDealt(problem));
            }
            Err(problem) => return self.news.push(News::Failed(problem)),
        };
        let shortfall = self.shortfall(&request, &deal);
        if deal.is_puzzle() {
            // They were aimed at a board that the player could not see.
            intents.clear();
        }
        self.session.set_deal(deal);
        // The givens of a puzzle were opened by no move, and get no sound or effect.
        self.session.game.take_news();
        self.set_switches();
        intents.into_iter().for_each(|intent| self.intend(intent));
        if let Some(message) = shortfall.filter(|_| !self.session.is_over()) {
            self.say(message);
        }
    }

    /// How a deal falls short of what was asked for.
    fn shortfall(&self, request: &Request, deal: &Deal) -> Option<Message> {
        match request.difficulty {
            _ if self.session.is_dealt_at_random => Some(Message::Key("may-need-a-guess")),
            Difficulty::Any => None,
            asked if asked != deal.difficulty => Some(Message::Nearest(deal.difficulty)),
            _ => self.session.setup.hides_clues(deal).then_some(Message::Key("grade-sees-all")),
        }
    }
}
