"""What one seat can be sure of about the present trick. Nothing here is a guess."""

from collections.abc import Collection
from itertools import combinations

from kingclub.bots.knowledge import possible_cards, unseen_cards
from kingclub.king.cards import HEARTS, KING_OF_HEARTS, RANK_OF, Card, of_suit
from kingclub.king.contracts import Item, Redeal
from kingclub.king.view import View


class TrickFacts:
    def __init__(self, view: View) -> None:
        board = view.board
        assert board.contract is not None
        self.view = view
        self.contract = board.contract
        self.trump = board.trump
        self.on_table = board.trick.cards
        self.avoiding = board.contract.is_penalty or board.down
        self.later_seats = [
            view.rules.left_of(view.seat, step)
            for step in range(1, view.rules.seat_count - len(self.on_table))
        ]
        self.unseen = unseen_cards(view)
        self._possible = possible_cards(view)
        self._voids = board.shown_voids

    def suit_led(self, card: Card) -> str:
        return (*self.on_table, card)[0][1]

    def counts(self, card: Card) -> bool:
        return bool(self.contract.card_values.get(card))

    def is_ahead(self, card: Card, *after: Card) -> bool:
        """Whether the card would hold the trick, with these played after it."""
        trick = self.view.board.trick.with_cards(card, *after)
        return trick.winner(self.trump) == self.view.seat

    def must_win(self, card: Card) -> bool:
        threats = {threat for seat in self.later_seats for threat in self._possible[seat]}
        return self.is_ahead(card) and all(self.is_ahead(card, threat) for threat in threats)

    def must_lose(self, card: Card) -> bool:
        if self.on_table:
            return not self.is_ahead(card)
        # Whoever holds one of the suit has to follow with it.
        out = of_suit(self.unseen, card[1])
        return bool(out) and all(RANK_OF[other] > RANK_OF[card] for other in out)

    def is_empty(self, card: Card) -> bool:
        """Whether this card would end a trick in which nothing counts."""
        prices = self.contract.prices
        counts_itself = Item.TRICKS in prices or (
            Item.LAST_TWO in prices and len(self.view.hand) <= 2
        )
        holds_any = any(map(self.counts, (*self.on_table, card)))
        return not (self.later_seats or counts_itself or holds_any)

    def void_later(self, card: Card) -> list[int]:
        """The seats still to play that have failed to follow this trick's suit before."""
        return [seat for seat in self.later_seats if self.suit_led(card) in self._voids[seat]]

    def may_hold(self, seat: int, card: Card) -> bool:
        if card != KING_OF_HEARTS or self.contract.redeal is not Redeal.BARE_KING:
            return self._may_hold_all(seat, {card})
        # The deal is being played, so the King was dealt with a lower heart.
        board = self.view.board
        plays = [play for trick in (*board.tricks, board.trick) for play in trick.plays()]
        lower = [low for low in of_suit(board.rules.deck, HEARTS) if RANK_OF[low] < RANK_OF[card]]
        return any(
            self._may_hold_all(seat, {card} if (seat, low) in plays else {card, low})
            for low in lower
        )

    def _may_hold_all(self, seat: int, cards: Collection[Card]) -> bool:
        """Whether the other unseen cards would then still fit the other hands (Hall's theorem)."""
        if not self._possible[seat].issuperset(cards):
            return False
        others = [other for other in self.view.seats if other != self.view.seat]
        room = {other: len(self.view.hand) - (other not in self.later_seats) for other in others}
        room[seat] -= len(cards)
        return room[seat] >= 0 and all(
            sum(room[other] for other in group)
            <= len(frozenset().union(*(self._possible[other] for other in group)) - {*cards})
            for size in range(1, len(others) + 1)
            for group in combinations(others, size)
        )
