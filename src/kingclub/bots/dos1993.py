"""The computer player of the 1993 program, faults and all. It sees every hand."""

from random import Random

from kingclub.king.board import Board, Trick
from kingclub.king.cards import HEARTS, RANK_OF, Card, Hand, of_suit
from kingclub.king.contracts import Item
from kingclub.king.moves import Move, Phase
from kingclub.king.view import View

_SMALL = ("tricks", "hearts", "boys")
_BIG = ("girls", "last-two", "king", "everything")
_SMALL_NO, _BIG_NO, _SMALL_TAKE, _BIG_TAKE = (
    tuple(f"{aim}-{name}" for name in names) for aim in ("no", "take") for names in (_SMALL, _BIG)
)
# The least sum of ranks for each order of preference, where a seven is 5 and an ace 12.
_PREFERENCES = (
    (78, (_BIG_TAKE, _SMALL_TAKE, _SMALL_NO + _BIG_NO)),
    (68, (_SMALL_TAKE, _BIG_TAKE, _SMALL_NO + _BIG_NO)),
    (59, (_SMALL_NO, _BIG_NO, _SMALL_TAKE, _BIG_TAKE)),
    (0, (_BIG_NO, _SMALL_NO, _SMALL_TAKE, _BIG_TAKE)),
)
# How many tricks it looks ahead during each trick, that one included.
_HORIZONS = (2, 2, 2, 2, 3, 3, 2, 1)


def dos1993_move(view: View, hands: tuple[Hand, ...], chance: Random) -> Move:
    """`hands` are in the order dealt, which breaks its ties."""
    if view.board.phase is Phase.CONTRACT:
        return chance.choice(contracts_considered(view))
    board = view.board
    legal = tuple(card for card in hands[view.seat] if card in view.legal)
    if len(legal) == 1:
        return legal[0]
    if board.trick.cards and legal[0][1] == board.trick.cards[0][1]:
        highest = max(legal, key=RANK_OF.__getitem__)
        if any(RANK_OF[card] > RANK_OF[highest] for card in of_suit(board.trick.cards, highest[1])):
            return highest
    assert board.contract is not None
    if not board.contract.prices.keys() & {Item.TRICKS, Item.LAST_TWO}:
        # It misreads the cards in an imagined trick, so here every line of play costs nothing.
        return legal[0]
    return _LookAhead(board, view.seat, hands).cheapest(legal)


def contracts_considered(view: View) -> list[Move]:
    """The contracts among which it draws lots."""
    strength = sum(RANK_OF[card] for card in view.hand)
    groups = next(groups for least, groups in _PREFERENCES if strength >= least)
    unused = ([name for name in group if name in view.legal] for group in groups)
    return next(names for names in unused if names)


class _LookAhead:
    """Minimax over the real hands, with the others united against this seat."""

    def __init__(self, board: Board, seat: int, hands: tuple[Hand, ...]) -> None:
        assert board.contract is not None
        self.seat = seat
        self.rival = board.rules.left_of(seat)
        self.hands = list(hands)
        self.trick = board.trick
        self.horizon = _HORIZONS[len(board.tricks)]
        self.hearts_banned = board.contract.lead_ban is not None
        self.trick_cost = 1 if board.contract.is_penalty else -1
        self.tally_passes_for_heart = (
            board.contract.is_penalty and Item.HEARTS in board.contract.prices
        )

    def cheapest(self, legal: Hand) -> Card:
        ideal, worst = self._cost_range(())
        best, least = legal[0], worst
        for card in legal:
            cost = self._cost_after(card, self.seat, self.trick, (), ideal, least)
            if cost < least:
                best, least = card, cost
            if least <= ideal:
                break
        return best

    def _cost_after(
        self, card: Card, seat: int, trick: Trick, takers: tuple[int, ...], low: int, high: int
    ) -> int:
        """This seat's cost once `seat` has played the card; exact between low and high."""
        trick = trick.with_cards(card)
        if len(trick.cards) == trick.seat_count:
            takers = (*takers, trick.winner(None))
            least, most = self._cost_range(takers)
            if least == most or least >= high or most <= low:
                return min(max(low, least), most)
            low, high = max(low, least), min(high, most)
            trick = Trick(takers[-1], (), trick.seat_count)
        held = self.hands[seat]
        self.hands[seat] = tuple([other for other in held if other != card])
        turn = trick.seat_at(len(trick.cards))
        for reply in self._legal(self.hands[turn], trick):
            cost = self._cost_after(reply, turn, trick, takers, low, high)
            low, high = (low, min(high, cost)) if turn == self.seat else (max(low, cost), high)
            if low >= high:
                break
        self.hands[seat] = held
        return high if turn == self.seat else low

    def _legal(self, hand: Hand, trick: Trick) -> Hand:
        if trick.cards:
            return of_suit(hand, trick.cards[0][1]) or hand
        if self.hearts_banned:
            return tuple([card for card in hand if card[1] != HEARTS]) or hand
        return hand

    def _cost_range(self, takers: tuple[int, ...]) -> list[int]:
        """The least and the most that the line can still cost."""
        open_tricks = self.horizon - len(takers)
        none, every = ((*takers, *[seat] * open_tricks) for seat in (self.rival, self.seat))
        return sorted((self._cost_of(none), self._cost_of(every)))

    def _cost_of(self, takers: tuple[int, ...]) -> int:
        taken = takers.count(self.seat)
        # After two tricks one seat's tally is 40, which the program mistakes for a heart.
        if self.tally_passes_for_heart and takers[2:] == (self.seat,) and takers[0] == takers[1]:
            taken += 1
        return taken * self.trick_cost
