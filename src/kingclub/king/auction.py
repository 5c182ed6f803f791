"""Auctions. Each kind owns its steps, its legal calls, who leads, and the payment."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from kingclub.king.moves import (
    AUCTION,
    DOWN,
    NO_TRUMPS,
    PASS,
    TRUMP_MOVES,
    UP,
    Limit,
    Move,
    Phase,
    bid,
    price_of,
    trump_of,
)

if TYPE_CHECKING:
    from kingclub.king.board import Board
    from kingclub.king.rules import Rules


@dataclass(frozen=True)
class Down:
    """How a deal played `down` is scored."""

    base: int
    per_trick: int


class Sale(NamedTuple):
    """The buyer pays the seller `price` tricks."""

    seller: int
    buyer: int
    price: int


@dataclass(frozen=True)
class Auction(ABC):
    """The rules of an auction. How far one has got is on the board, in its calls and its sale."""

    trick_price: int
    down: Down | None
    """None if the deal cannot be played down."""

    trump_choices = (*TRUMP_MOVES, NO_TRUMPS)

    @abstractmethod
    def opened(self, board: "Board") -> "Board":
        """The board before the first call."""

    @abstractmethod
    def limits(self, board: "Board") -> Iterator[Limit]:
        """Every call of the present step, and then ever fewer, down to the legal ones."""

    @abstractmethod
    def after_call(self, board: "Board") -> "Board":
        """Acts on the board's last call. It ends in `Board.playing` or `Board.unplayed`."""

    @abstractmethod
    def bids(self, rules: "Rules") -> tuple[Move, ...]:
        """Every bid there is, from the lowest."""

    @abstractmethod
    def seller(self, rules: "Rules", dealer: int) -> int: ...

    @abstractmethod
    def payment(self, sale: Sale, down: bool, seat_count: int) -> tuple[int, ...]:
        """What the sale adds to each seat's score."""

    def buyers(self, rules: "Rules", dealer: int) -> list[int]:
        """The seats that may bid, in their order."""
        seller = self.seller(rules, dealer)
        return [rules.left_of(seller, steps) for steps in rules.seats[1:]]

    def sale(self, rules: "Rules", dealer: int, buyer: int, price: int) -> Sale:
        return Sale(self.seller(rules, dealer), buyer, price)

    def scores(self, tricks: Sequence[int], sale: Sale | None, down: bool) -> tuple[int, ...]:
        base = self.down.base if down and self.down else 0
        paid = self.payment(sale, down, len(tricks)) if sale else (0,) * len(tricks)
        each = self.per_trick(down)
        return tuple(base + each * taken + gain for taken, gain in zip(tricks, paid, strict=True))

    def per_trick(self, down: bool) -> int:
        return self.down.per_trick if down and self.down else self.trick_price


class DealersAuction(Auction):
    """The dealer names trumps or sells that right for tricks, and then says up or down."""

    def opened(self, board: "Board") -> "Board":
        return board._replace(phase=Phase.OPENING, turn=board.dealer)

    def limits(self, board: "Board") -> Iterator[Limit]:
        match board.phase:
            case Phase.OPENING:
                yield Limit((*self.trump_choices, AUCTION), "open_deal")
            case Phase.BIDDING:
                bids = self.bids(board.rules)
                yield Limit((PASS, *bids), "bid_or_pass")
                yield Limit((PASS, *bids[board.sale.price if board.sale else 0 :]), "bid_higher")
            case Phase.TRUMP:
                yield Limit(self.trump_choices, "name_trump")
            case _:
                yield Limit((UP, DOWN), "up_or_down")

    def after_call(self, board: "Board") -> "Board":
        seat, move = board.calls[-1]
        if board.phase is Phase.BIDDING:
            return self._after_bid(board, seat, move)
        if board.phase is Phase.DIRECTION:
            return board._replace(down=move == DOWN).playing(leader=board.chooser)
        if move == AUCTION:
            return board._replace(phase=Phase.BIDDING, turn=board.chooser)
        return board._replace(phase=Phase.DIRECTION, turn=board.dealer, trump=trump_of(move))

    def bids(self, rules: "Rules") -> tuple[Move, ...]:
        return tuple(bid(price) for price in range(1, rules.hand_size + 1))

    def seller(self, rules: "Rules", dealer: int) -> int:
        return dealer

    def payment(self, sale: Sale, down: bool, seat_count: int) -> tuple[int, ...]:
        """The tricks themselves change hands, so in a deal played down the buyer gains."""
        worth = sale.price * self.per_trick(down)
        gains = {sale.seller: worth, sale.buyer: -worth}
        return tuple(gains.get(seat, 0) for seat in range(seat_count))

    def _after_bid(self, board: "Board", seat: int, move: Move) -> "Board":
        bidders = self.buyers(board.rules, board.dealer)
        if price := price_of(move):
            board = board._replace(sale=self.sale(board.rules, board.dealer, seat, price))
        closing_passes = len(bidders) - 1 if board.sale else len(bidders)
        if all(call.move == PASS for call in board.calls[-closing_passes:]):
            namer = board.sale.buyer if board.sale else board.dealer
            return board._replace(phase=Phase.TRUMP, turn=namer)
        return board._replace(turn=bidders[(bidders.index(seat) + 1) % len(bidders)])
