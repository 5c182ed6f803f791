"""All that is public in one deal, and how a move changes it. A board holds no hand."""

from enum import StrEnum
from typing import NamedTuple

from kingclub.king.cards import RANK_OF, SEATS, Card, left_of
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

    def plays(self) -> list[tuple[int, Card]]:
        return [(left_of(self.leader, place), card) for place, card in enumerate(self.cards)]

    def winner(self, trump: str | None) -> int:
        """The seat that takes the trick as it stands."""
        best, best_place = self.cards[0], 0
        for place, card in enumerate(self.cards):
            if RANK_OF[card] > RANK_OF[best] if card[1] == best[1] else card[1] == trump:
                best, best_place = card, place
        return left_of(self.leader, best_place)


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
    def chooser(self) -> int:
        """The seat left of the dealer, which names the contract where one is named, and leads."""
        return left_of(self.dealer)

    @property
    def played(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def moves(self) -> list[Move]:
        return [call.move for call in self.calls] + self.played

    @property
    def move_count(self) -> int:
        return len(self.calls) + len(self.tricks) * len(SEATS) + len(self.trick.cards)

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
            return (0,) * len(SEATS)
        return score(self.contract, self.tally, self.sale, self.down)

    def after(self, move: Move) -> "Board":
        """The board after a move that is known to be legal."""
        assert self.turn is not None
        if self.phase is Phase.PLAY:
            return _after_card(self, self.turn, move)
        return _after_call(self._replace(calls=(*self.calls, Call(self.turn, move))))


def new_board(rules: Rules, dealer: int, offered: tuple[Contract, ...]) -> Board:
    chooser = left_of(dealer)
    board = Board(rules, dealer, offered, Phase.CONTRACT, chooser, Trick(chooser), {})
    if not rules.schedule:
        return board
    board = _under(board, offered[0])
    if offered[0].trumps is Trumps.AUCTION:
        return board._replace(phase=Phase.OPENING, turn=dealer)
    return board._replace(phase=Phase.TRUMP if offered[0].trumps else Phase.PLAY)


def _under(board: Board, contract: Contract) -> Board:
    tally = dict.fromkeys(contract.prices, (0,) * len(SEATS))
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
    closing_passes = 2 if board.sale else 3
    if all(call.move == PASS for call in board.calls[-closing_passes:]):
        namer = board.sale.buyer if board.sale else board.dealer
        return board._replace(phase=Phase.TRUMP, turn=namer)
    return board._replace(turn=board.chooser if left_of(seat) == board.dealer else left_of(seat))


def _after_card(board: Board, seat: int, card: Card) -> Board:
    trick = Trick(board.trick.leader, (*board.trick.cards, card))
    if len(trick.cards) < len(SEATS):
        return board._replace(trick=trick, turn=left_of(seat))
    winner = trick.winner(board.trump)
    tricks_left = board.rules.hand_size - len(board.tricks) - 1
    tally = {}
    for item, counts in board.tally.items():
        taken = counts[winner] + _count_in(trick, item, tricks_left)
        tally[item] = (*counts[:winner], taken, *counts[winner + 1 :])
    board = board._replace(
        trick=Trick(winner), tricks=(*board.tricks, trick), tally=tally, turn=winner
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
