"""A deal and a score sheet as a browser gets them. Only public things pass through here."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import TypeVar

from kingclub.king.auction import Auction, Sale
from kingclub.king.board import Board, Trick
from kingclub.king.cards import RANK_OF, SUITS, Card, of_suit
from kingclub.king.contracts import Contract, Item
from kingclub.king.game import Game
from kingclub.king.legality import call_choices, naming_moves
from kingclub.king.moves import NULOS, SPLIT, Phase
from kingclub.king.rules import Rules
from kingclub.play import wire

_Figure = TypeVar("_Figure")
_Ranks = Mapping[str, str]
_Voids = Sequence[Sequence[str]]


def rules_view(rules: Rules) -> wire.RuleSet:
    return {
        "name": rules.name,
        "own_title": rules.own_title,
        "unit": rules.unit,
        "deal_count": rules.deal_count,
        "deck": _ranks_by_suit(rules.deck),
        "hand_size": rules.hand_size,
        "anticlockwise": rules.anticlockwise,
        "opening_card": rules.opening_card,
    }


def board_view(board: Board) -> wire.Board:
    auction = board.contract.auction if board.contract else None
    rules = board.rules
    unplayed = _ranks_by_suit(rules.deck)
    voids: _Voids = [[] for _ in rules.seats]
    for trick in (*board.tricks, board.trick):
        for index in range(len(trick.cards)):
            unplayed, voids = _after_card(unplayed, voids, trick, index)
    shown: wire.Board = {
        "dealer": board.dealer,
        "phase": board.phase,
        "turn": board.turn,
        "move_count": board.move_count,
        "contract": _contract_view(board.contract) if board.contract else None,
        "choices": call_choices(board),
        "calls": [(call.seat, call.move) for call in board.calls],
        "trump": board.trump,
        "sale": _sale_view(auction, board.sale) if auction and board.sale else None,
        "down": board.down,
        "trick": _trick_view(board.trick, board.trump),
        "tricks": [_trick_view(trick, board.trump) for trick in board.tricks],
        "unplayed": unplayed,
        "voids": voids,
        "tally": _by_name(board.tally),
        "still_out": _by_name(board.still_out),
        "scores": board.scores,
    }
    if board.phase is Phase.CONTRACT:
        shown["offers"] = [
            {
                **_contract_view(contract),
                "moves": naming_moves(contract),
                "open": contract in board.offered,
            }
            for contract in rules.contracts.values()
        ]
    elif auction and board.phase not in (Phase.PLAY, Phase.OVER):
        shown["bargaining"] = _bargaining(auction, board)
    if board.shown:
        shown["shown"] = [{"seat": seat, "cards": cards} for seat, cards in board.shown]
    _mark(shown, board)
    return shown


def board_view_after_card(earlier: wire.Board, board: Board) -> wire.Board:
    """A quick way to `board_view`, after a card that has not ended the deal."""
    shown, trick = earlier.copy(), board.trick
    shown["turn"] = board.turn
    shown["move_count"] += 1
    shown["trick"] = _trick_view(trick, board.trump)
    if not trick.cards:
        trick = board.tricks[-1]
        shown["tricks"] = [*earlier["tricks"], _trick_view(trick, board.trump)]
        shown["tally"] = _by_name(board.tally)
        shown["still_out"] = _by_name(board.still_out)
        shown["scores"] = board.scores
    last = len(trick.cards) - 1
    shown["unplayed"], shown["voids"] = _after_card(shown["unplayed"], shown["voids"], trick, last)
    return shown


def sheet_view(game: Game) -> list[wire.SheetRow]:
    """A row for each finished deal."""
    rows: list[wire.SheetRow] = [
        {"contract": board.contract.name, "trump": board.trump, "down": board.down, "scores": row}
        for deal, row in zip(game.deals, game.scores, strict=False)
        if (board := deal.board).contract
    ]
    for shown, deal in zip(rows, game.deals, strict=False):
        _mark(shown, deal.board)
    return rows


def _by_name(by_item: Mapping[Item, _Figure]) -> dict[str, _Figure]:
    """Keys that are plain texts dump far faster."""
    return {str(item): figure for item, figure in by_item.items()}


def _mark(shown: wire.DealMarks, board: Board) -> None:
    if board.void:
        shown["void"] = board.void
    elif board.agreed_scores:
        shown["known_as"] = SPLIT
    elif board.is_nulos:
        shown["known_as"] = NULOS


def _sale_view(auction: Auction, sale: Sale) -> wire.Sale:
    return {
        "seller": sale.seller,
        "buyer": sale.buyer,
        "price": sale.price,
        "bid": sale.move,
        "nulos": sale.nulos,
        "cost": auction.cost(sale.move),
    }


def _bargaining(auction: Auction, board: Board) -> wire.Bargaining:
    gains = {move: auction.gain(board, move) for move in call_choices(board)}
    return {
        "owner": auction.seller(board.rules, board.dealer),
        "accepted": board.bidding.accepted,
        "gains": {move: gain for move, gain in gains.items() if gain},
        "split": auction.split_scores(board.rules, board.dealer),
    }


def _contract_view(contract: Contract) -> wire.Contract:
    shown: wire.Contract = {
        "name": contract.name,
        "prices": _by_name(contract.prices),
        "duties": contract.duties,
        "auction": _auction_view(contract.auction) if contract.auction else None,
    }
    if contract.wins_at:
        shown["wins_at"] = contract.wins_at
    return shown


def _auction_view(auction: Auction) -> wire.Auction:
    down = auction.down
    return {
        "kind": auction.kind,
        "down": {"base": down.base, "per_trick": down.per_trick} if down else None,
    }


@lru_cache(maxsize=16)
def _ranks_by_suit(deck: tuple[Card, ...]) -> _Ranks:
    falling = sorted(deck, key=RANK_OF.__getitem__, reverse=True)
    return {suit: "".join(card[0] for card in of_suit(falling, suit)) for suit in SUITS}


def _after_card(unplayed: _Ranks, voids: _Voids, trick: Trick, index: int) -> tuple[_Ranks, _Voids]:
    card, led = trick.cards[index], trick.cards[0][1]
    rank, suit = card[0], card[1]
    if suit != led:
        seat, voids = trick.seat_at(index), list(voids)
        voids[seat] = sorted({*voids[seat], led})
    return {**unplayed, suit: unplayed[suit].replace(rank, "")}, voids


def _trick_view(trick: Trick, trump: str | None) -> wire.Trick:
    winner = trick.winner(trump) if trick.cards else None
    return {"leader": trick.leader, "cards": trick.cards, "winner": winner}
