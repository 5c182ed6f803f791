"""An auction answers for its own steps, and the rest of the engine only asks it."""

from random import Random

import pytest

from kingclub.king.auction import Auction, Sale
from kingclub.king.contracts import AUCTIONS, Trumps
from kingclub.king.game import Game
from kingclub.king.legality import call_choices
from kingclub.king.moves import IllegalMove, Limit, Phase, price_of, trump_of
from kingclub.king.rulebook import load_rules
from tests.support.own_rules import ours


class OneOffer(Auction):
    """The seat before the dealer buys from the chooser and leads, or splits the deal."""

    def opened(self, board):
        return board._replace(phase=Phase.BIDDING, turn=board.rules.left_of(board.dealer, -1))

    def limits(self, board):
        calls = self.trump_choices if board.sale else ("split", *self.bids(board.rules))
        yield Limit(calls, "bid_or_pass")

    def after_call(self, board):
        seat, move = board.calls[-1]
        if move == "split":
            return board.unplayed(tuple(100 if s == board.chooser else 75 for s in board.seats))
        if price := price_of(move):
            sale = self.sale(board.rules, board.dealer, seat, price)
            return board._replace(phase=Phase.TRUMP, sale=sale)
        return board._replace(trump=trump_of(move)).playing(leader=seat)

    def bids(self, rules):
        return ("bid:1", "bid:2")

    def seller(self, rules, dealer):
        return rules.left_of(dealer)

    def payment(self, sale, down, seat_count):
        sides = {sale.seller: 1000, sale.buyer: -1000}
        return tuple(sides.get(seat, 0) * sale.price for seat in range(seat_count))


def dealt_by_seat_0(rules, moves=""):
    game = Game(rules).with_deal(0, [rules.deck[seat :: rules.seat_count] for seat in rules.seats])
    for move in moves.split():
        game = game.play(move)
    return game


@pytest.fixture
def one_offer(monkeypatch):
    monkeypatch.setitem(AUCTIONS, Trumps.AUCTION, OneOffer)
    return ours("international", schedule=["trumps", "no-king"])


def test_another_auction_has_its_own_steps_leader_and_payment(one_offer):
    game = dealt_by_seat_0(one_offer)
    assert (game.turn, game.legal_moves()) == (3, ("split", "bid:1", "bid:2"))
    game = game.play("bid:2").play("trump:S")
    assert game.turn == 3
    while game.turn is not None:
        game = game.play(game.legal_moves()[0])
    board = game.deal.board
    paid = [
        score - 25 * taken for score, taken in zip(game.totals, board.tally["tricks"], strict=True)
    ]
    assert (board.leader, paid) == (3, [0, 2000, 0, -2000])


def test_an_unplayed_deal_is_scored_and_counts(one_offer):
    game = dealt_by_seat_0(one_offer, "split")
    assert (game.turn, game.scores, game.deal.board.played) == (None, ((75, 100, 75, 75),), [])
    with pytest.raises(IllegalMove, match="already ended"):
        game.play("AS")
    assert game.rewound(0, 0) == dealt_by_seat_0(one_offer)
    game = game.with_shuffled_deal(Random(1))
    board = game.deal.board
    assert (game.deal_number, board.dealer, board.contract.name) == (2, 1, "no-king")


def test_a_page_is_given_every_bid_though_some_are_outbid():
    game = dealt_by_seat_0(ours("international", schedule=["trumps"]), "auction bid:11")
    assert game.legal_moves() == ("pass", "bid:12", "bid:13")
    assert call_choices(game.deal.board) == ("pass", *(f"bid:{n}" for n in range(1, 14)))


def test_a_pad_is_given_the_buyers_and_the_payment():
    rules = load_rules("international")
    auction = rules.contracts["trumps"].auction
    sale = auction.sale(rules, dealer=2, buyer=0, price=3)
    assert (auction.buyers(rules, dealer=2), sale) == ([3, 0, 1], Sale(2, 0, 3))
    assert auction.payment(sale, down=False, seat_count=4) == (-75, 0, 75, 0)
    assert auction.payment(sale, down=True, seat_count=4) == (225, 0, -225, 0)
    assert rules.contracts["no-king"].auction is None


@pytest.mark.parametrize(("calls", "namer"), [("pass pass", 0), ("pass bid:1 bid:2 pass", 1)])
def test_at_a_table_of_three_bidding_closes_a_pass_sooner(calls, namer):
    rules = ours("international", seat_count=3, deck_size=36, schedule=["trumps"])
    board = dealt_by_seat_0(rules, f"auction {calls}").deal.board
    assert (board.phase, board.turn) == (Phase.TRUMP, namer)
