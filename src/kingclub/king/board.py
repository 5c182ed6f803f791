"""All that is public in one deal, and how a move changes it. A board holds no hand."""

from enum import StrEnum
from typing import NamedTuple

from kingclub.king.cards import RANK_OF, Card
from kingclub.king.contracts import ITEM_CARDS, Contract, Item, Trumps
from kingclub.king.moves import AUCTION, DOWN, PASS, Move, price_of, trump_of
from kingclub.king.rules import Rules
from kingclub.king.scoring import Sale, Scores, Tally, score


class Phase(StrEnum):
    CONTRACT = "contract"
    OPENING = "opening"
    BIDDING = "bidding"
    TRUMP = "trump"
    DIRECTION = "direction"
    PLAY = "play"
    OVER = "over"


class Call(NamedTuple):
    """A move made before the first card."""

    seat: int
    move: Move


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...] = ()
    seat_count: int = 4

    @property
    def to_come(self) -> list[int]:
        """The seats that have yet to play to it, in turn."""
        return [self.seat_at(index) for index in range(len(self.cards), self.seat_count)]

    @property
    def awaits_last_card(self) -> bool:
        return len(self.cards) == self.seat_count - 1

    def seat_at(self, index: int) -> int:
        return (self.leader + index) % self.seat_count

    def with_cards(self, *cards: Card) -> "Trick":
        return Trick(self.leader, self.cards + cards, self.seat_count)

    def plays(self) -> list[tuple[int, Card]]:
        return [(self.seat_at(index), card) for index, card in enumerate(self.cards)]

    def winner(self, trump: str | None) -> int:
        """The seat that takes the trick as it stands."""
        best, best_index = self.cards[0], 0
        for index, card in enumerate(self.cards):
            if RANK_OF[card] > RANK_OF[best] if card[1] == best[1] else card[1] == trump:
                best, best_index = card, index
        return self.seat_at(best_index)


class Board(NamedTuple):
    rules: Rules
    dealer: int
    offered: tuple[Contract, ...]
    phase: Phase
    turn: int | None
    trick: Trick
    tally: Tally
    contract: Contract | None = None
    calls: tuple[Call, ...] = ()
    trump: str | None = None
    sale: Sale | None = None
    """The best bid so far, and once bidding has closed, the sale."""
    down: bool = False
    tricks: tuple[Trick, ...] = ()

    @property
    def seats(self) -> range:
        return self.rules.seats

    @property
    def chooser(self) -> int:
        """The seat left of the dealer, which names the contract where one is named, and leads."""
        return self.rules.left_of(self.dealer)

    @property
    def played(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def moves(self) -> list[Move]:
        return [call.move for call in self.calls] + self.played

    @property
    def move_count(self) -> int:
        return len(self.calls) + len(self.tricks) * self.rules.seat_count + len(self.trick.cards)

    @property
    def still_out(self) -> dict[Item, int]:
        return {item: self.rules.supply[item] - sum(taken) for item, taken in self.tally.items()}

    @property
    def is_settled(self) -> bool:
        """Whether nothing is left at stake."""
        for item, taken in self.tally.items():
            if sum(taken) != self.rules.supply[item]:
                return False
        return self.contract is not None

    @property
    def scores(self) -> Scores:
        """What each seat would score if the deal were counted now."""
        if self.contract is None:
            return (0,) * self.rules.seat_count
        return score(self.contract, self.tally, self.sale, self.down)

    def after(self, move: Move) -> "Board":
        """The board after a move that is known to be legal."""
        assert self.turn is not None
        if self.phase is Phase.PLAY:
            return _after_card(self, self.turn, move)
        return _after_call(self._replace(calls=(*self.calls, Call(self.turn, move))))


def new_board(rules: Rules, dealer: int, offered: tuple[Contract, ...]) -> Board:
    chooser = rules.left_of(dealer)
    board = Board(
        rules, dealer, offered, Phase.CONTRACT, chooser, Trick(chooser, (), rules.seat_count), {}
    )
    if not rules.schedule:
        return board
    board = _under(board, offered[0])
    if offered[0].trumps is Trumps.AUCTION:
        return board._replace(phase=Phase.OPENING, turn=dealer)
    return board._replace(phase=Phase.TRUMP if offered[0].trumps else Phase.PLAY)


def _under(board: Board, contract: Contract) -> Board:
    tally = dict.fromkeys(contract.prices, (0,) * board.rules.seat_count)
    return board._replace(contract=contract, tally=tally)


def _after_call(board: Board) -> Board:
    seat, move = board.calls[-1]
    if board.phase is Phase.CONTRACT:
        named = next(c for c in board.offered if (c.trumps if trump_of(move) else c.name == move))
        return _under(board, named)._replace(phase=Phase.PLAY, trump=trump_of(move))
    if board.phase is Phase.BIDDING:
        return _after_bid(board, seat, move)
    if board.phase is Phase.DIRECTION:
        return board._replace(phase=Phase.PLAY, turn=board.chooser, down=move == DOWN)
    if move == AUCTION:
        return board._replace(phase=Phase.BIDDING, turn=board.chooser)
    if board.contract and board.contract.down:
        return board._replace(phase=Phase.DIRECTION, turn=board.dealer, trump=trump_of(move))
    return board._replace(phase=Phase.PLAY, turn=board.chooser, trump=trump_of(move))


def _after_bid(board: Board, seat: int, move: Move) -> Board:
    if price := price_of(move):
        board = board._replace(sale=Sale(board.dealer, seat, price))
    closing_passes = board.rules.seat_count - (2 if board.sale else 1)
    if all(call.move == PASS for call in board.calls[-closing_passes:]):
        namer = board.sale.buyer if board.sale else board.dealer
        return board._replace(phase=Phase.TRUMP, turn=namer)
    following = board.rules.left_of(seat)
    return board._replace(turn=board.chooser if following == board.dealer else following)


def _after_card(board: Board, seat: int, card: Card) -> Board:
    trick = board.trick.with_cards(card)
    if len(trick.cards) < trick.seat_count:
        return board._replace(trick=trick, turn=board.rules.left_of(seat))
    winner = trick.winner(board.trump)
    tricks_left = board.rules.hand_size - len(board.tricks) - 1
    tally = {}
    for item, counts in board.tally.items():
        taken = counts[winner] + _count_in(trick, item, tricks_left)
        tally[item] = (*counts[:winner], taken, *counts[winner + 1 :])
    board = board._replace(
        trick=Trick(winner, (), trick.seat_count),
        tricks=(*board.tricks, trick),
        tally=tally,
        turn=winner,
    )
    if not tricks_left or (board.is_settled and not board.rules.play_out):
        return board._replace(phase=Phase.OVER, turn=None)
    return board


def _count_in(trick: Trick, item: Item, tricks_left: int) -> int:
    if item is Item.TRICKS:
        return 1
    if item is Item.LAST_TWO:
        return int(tricks_left < 2)
    return len(ITEM_CARDS[item].intersection(trick.cards))
