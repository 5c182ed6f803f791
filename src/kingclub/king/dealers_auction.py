"""The auction of international King."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kingclub.king.auction import Auction
from kingclub.king.moves import AUCTION, DOWN, PASS, UP, Limit, Move, Phase, price_of, trump_of

if TYPE_CHECKING:
    from kingclub.king.board import Board


class DealersAuction(Auction):
    """The dealer names trumps or sells that right for tricks, and then says up or down."""

    kind = "dealers"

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
            return self._playing(board, board.trump, down=move == DOWN)
        if move == AUCTION:
            return board._replace(phase=Phase.BIDDING, turn=board.chooser)
        return board._replace(phase=Phase.DIRECTION, turn=board.dealer, trump=trump_of(move))

    def _paid_per_trick(self, down: bool) -> int:
        """The tricks themselves change hands, so in a deal played down the buyer gains."""
        return self.per_trick(down)

    def _after_bid(self, board: "Board", seat: int, move: Move) -> "Board":
        bidders = self.buyers(board.rules, board.dealer)
        if price := price_of(move):
            board = board._replace(sale=self.sale(board.rules, board.dealer, seat, price))
        closing_passes = len(bidders) - 1 if board.sale else len(bidders)
        if all(call.move == PASS for call in board.calls[-closing_passes:]):
            namer = board.sale.buyer if board.sale else board.dealer
            return board._replace(phase=Phase.TRUMP, turn=namer)
        return board._replace(turn=bidders[(bidders.index(seat) + 1) % len(bidders)])
