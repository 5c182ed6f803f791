"""All that is public in one deal, and how a move changes it. A board hides nothing."""

from typing import NamedTuple

from kingclub.king.auction import Bidding, Sale
from kingclub.king.cards import RANK_OF, Card, Hand
from kingclub.king.contracts import ITEM_CARDS, Contract, Item, Redeal
from kingclub.king.moves import NULOS, Move, Phase, trump_of
from kingclub.king.rules import Rules
from kingclub.king.scoring import Scores, Tally, score


class Call(NamedTuple):
    """A move made before the first card."""

    seat: int
    move: Move


class Trick(NamedTuple):
    leader: int
    cards: tuple[Card, ...]
    seat_count: int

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
    bidding: Bidding = Bidding()
    down: bool = False
    tricks: tuple[Trick, ...] = ()
    agreed_scores: Scores | None = None
    """Only in a deal that ended unplayed."""
    void: Redeal | None = None
    """Why the deal does not count, if it does not."""
    shown: tuple[tuple[int, Hand], ...] = ()
    """The seats and hands that made it void."""
    trumps_wait: bool = False
    """It is too early in the game for trumps to be named."""

    @property
    def seats(self) -> range:
        return self.rules.seats

    @property
    def chooser(self) -> int:
        """The seat left of the dealer, which names the contract where one is named."""
        return self.rules.left_of(self.dealer)

    @property
    def leader(self) -> int:
        """Of the first trick: as the rules have it, unless an auction has said otherwise."""
        return (self.tricks[0] if self.tricks else self.trick).leader

    @property
    def is_void(self) -> bool:
        return self.void is not None

    @property
    def is_nulos(self) -> bool:
        """Played down, under an auction that calls it so."""
        auction = self.contract.auction if self.down and self.contract else None
        return auction is not None and auction.down_name == NULOS

    @property
    def outright_winner(self) -> int | None:
        """The seat that has won the whole game by this deal, once it is over."""
        if self.contract is None or self.turn is not None or self.void:
            return None
        return self.contract.outright_winner(self.tally)

    @property
    def played(self) -> list[Card]:
        return [card for trick in (*self.tricks, self.trick) for card in trick.cards]

    @property
    def shown_voids(self) -> tuple[frozenset[str], ...]:
        """For each seat, the suits it has failed to follow."""
        voids: list[set[str]] = [set() for _ in self.seats]
        for trick in (*self.tricks, self.trick):
            for index, card in enumerate(trick.cards):
                if card[1] != (led := trick.cards[0][1]):
                    voids[trick.seat_at(index)].add(led)
        return tuple(map(frozenset, voids))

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
        if self.contract is None or self.void:
            return (0,) * self.rules.seat_count
        return self.agreed_scores or score(self.contract, self.tally, self.sale, self.down)

    def after(self, move: Move) -> "Board":
        """The board after a move that is known to be legal."""
        assert self.turn is not None
        if self.phase is Phase.PLAY:
            return _after_card(self, self.turn, move)
        return _after_call(self._replace(calls=(*self.calls, Call(self.turn, move))))

    def playing(self, leader: int) -> "Board":
        """With the calls over, and the first card to come."""
        return self._replace(
            phase=Phase.PLAY, turn=leader, trick=self.trick._replace(leader=leader)
        )

    def unplayed(self, scores: Scores) -> "Board":
        """Over without a card being played. Unlike a void deal, it counts."""
        return self._replace(phase=Phase.OVER, turn=None, agreed_scores=scores)


def new_board(
    rules: Rules, dealer: int, offered: tuple[Contract, ...], trumps_wait: bool = False
) -> Board:
    chooser, leader = rules.left_of(dealer), rules.first_leader(dealer)
    board = Board(
        rules, dealer, offered, Phase.CONTRACT, chooser, Trick(leader, (), rules.seat_count), {}
    )
    if not rules.schedule:
        return board._replace(trumps_wait=trumps_wait)
    board = _under(board, offered[0])
    if auction := offered[0].auction:
        return auction.opened(board)
    return board._replace(phase=Phase.TRUMP) if offered[0].trumps else board.playing(leader)


def _under(board: Board, contract: Contract) -> Board:
    tally = dict.fromkeys(contract.prices, (0,) * board.rules.seat_count)
    return board._replace(contract=contract, tally=tally)


def _after_call(board: Board) -> Board:
    move = board.calls[-1].move
    if board.contract is None:
        board = _under(board, next(each for each in board.offered if move in each.naming_moves))
        if board.contract and board.contract.auction:
            return board.contract.auction.opened(board)
    elif board.contract.auction:
        return board.contract.auction.after_call(board)
    return board._replace(trump=trump_of(move)).playing(board.leader)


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
