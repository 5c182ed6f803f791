"""A game: the whole truth, as a series of deals. It never leaves the server."""

from collections.abc import Sequence
from random import Random
from sys import intern
from typing import NamedTuple

from kingclub.king.board import new_board
from kingclub.king.cards import Card, fanned
from kingclub.king.deal import Deal
from kingclub.king.dealing import check_hands, shuffled_hands
from kingclub.king.legality import legal_moves
from kingclub.king.moves import IllegalMove, Move
from kingclub.king.rules import Rules
from kingclub.king.schedule import offered
from kingclub.king.scoring import Scores, totals_of
from kingclub.king.view import View
from kingclub.refusal import Refusal


class Game(NamedTuple):
    rules: Rules
    deals: tuple[Deal, ...] = ()
    scores: tuple[Scores, ...] = ()
    """A row for each finished deal."""
    history: tuple[tuple[int, str], ...] = ()
    """For each deal before the current one: the seat left of its dealer, and its contract."""

    @property
    def seats(self) -> range:
        return self.rules.seats

    @property
    def deal(self) -> Deal:
        """The current deal, or the one just finished."""
        return self.deals[-1]

    @property
    def turn(self) -> int | None:
        return self.deals[-1].board.turn if self.deals else None

    @property
    def finished(self) -> bool:
        return len(self.scores) == self.rules.deal_count

    @property
    def totals(self) -> Scores:
        return totals_of(self.scores, self.rules.seat_count)

    def legal_moves(self) -> tuple[Move, ...]:
        return self.deal.legal_moves() if self.deals else ()

    def play(self, move: Move) -> "Game":
        if not self.deals:
            raise IllegalMove("rules.refusal.deal_over")
        return self._with_current(self.deal.play(move))

    def with_deal(self, dealer: int, hands: Sequence[Sequence[Card]]) -> "Game":
        """The game with its next deal on the table."""
        if self.finished:
            raise Refusal("rules.deal.too_many", count=self.rules.deal_count)
        history = self.history
        if self.deals:
            last = self.deal.board
            if last.turn is not None or last.contract is None:
                raise Refusal("rules.deal.previous_unfinished")
            if dealer != last.chooser:
                raise Refusal("rules.deal.wrong_dealer", dealer=dealer, expected=last.chooser)
            history = (*history, (last.chooser, last.contract.name))
        dealt = tuple(tuple(map(intern, hand)) for hand in hands)
        check_hands(self.rules, dealt)
        board = new_board(
            self.rules, dealer, offered(self.rules, history, self.rules.left_of(dealer))
        )
        return Game(self.rules, (*self.deals, Deal(board, dealt, dealt)), self.scores, history)

    def with_shuffled_deal(self, chance: Random) -> "Game":
        dealer = self.deal.board.chooser if self.deals else chance.choice(self.seats)
        return self.with_deal(dealer, shuffled_hands(self.rules, chance))

    def rewound(self, deal_index: int, moves_kept: int) -> "Game":
        """The game as it stood after the first moves of one of its deals."""
        deals = self.deals[: deal_index + 1]
        earlier = Game(self.rules, deals, self.scores[:deal_index], self.history[:deal_index])
        return earlier._with_current(earlier.deal.rewound(moves_kept))

    def finished_deals(self) -> "Game":
        """Without a deal in progress, whose hands are still secret."""
        count = len(self.scores)
        return Game(self.rules, self.deals[:count], self.scores, self.history[: max(0, count - 1)])

    def view(self, seat: int) -> View:
        board, hand = self.deal.board, fanned(self.deal.seen_by(seat))
        legal = legal_moves(board, hand) if seat == board.turn else ()
        return View(seat, hand, legal, board, self.history, self.totals)

    def _with_current(self, deal: Deal) -> "Game":
        scores = (*self.scores, deal.board.scores) if deal.is_over else self.scores
        return Game(self.rules, (*self.deals[:-1], deal), scores, self.history)
