"""A deal and a score sheet as a browser gets them. Only public things pass through here."""

from kingclub.king.board import Board, Trick
from kingclub.king.contracts import Contract
from kingclub.king.game import Game
from kingclub.king.legality import naming_moves
from kingclub.king.moves import Phase
from kingclub.king.rules import Rules
from kingclub.play import wire


def rules_view(rules: Rules) -> wire.RuleSet:
    return {
        "name": rules.name,
        "own_title": rules.own_title,
        "unit": rules.unit,
        "deal_count": rules.deal_count,
    }


def board_view(board: Board) -> wire.Board:
    sale = board.sale
    shown: wire.Board = {
        "dealer": board.dealer,
        "phase": board.phase,
        "turn": board.turn,
        "move_count": board.move_count,
        "contract": _contract_view(board.contract) if board.contract else None,
        "calls": [(call.seat, call.move) for call in board.calls],
        "trump": board.trump,
        "sale": {"seller": sale.seller, "buyer": sale.buyer, "price": sale.price} if sale else None,
        "down": board.down,
        "trick": _trick_view(board.trick, board.trump),
        # Each trick's winner led the next, which saves judging them all again.
        "tricks": [
            {"leader": trick.leader, "cards": trick.cards, "winner": following.leader}
            for trick, following in zip(board.tricks, (*board.tricks, board.trick)[1:], strict=True)
        ],
        "tally": board.tally,
        "still_out": board.still_out,
        "scores": board.scores,
    }
    if board.phase is Phase.CONTRACT:
        shown["offers"] = [
            {
                **_contract_view(contract),
                "moves": naming_moves(contract),
                "open": contract in board.offered,
            }
            for contract in board.rules.contracts.values()
        ]
    return shown


def sheet_view(game: Game) -> list[wire.SheetRow]:
    """A row for each finished deal."""
    return [
        {"contract": board.contract.name, "trump": board.trump, "down": board.down, "scores": row}
        for deal, row in zip(game.deals, game.scores, strict=False)
        if (board := deal.board).contract
    ]


def _contract_view(contract: Contract) -> wire.Contract:
    down = contract.down
    return {
        "name": contract.name,
        "prices": contract.prices,
        "duties": contract.duties,
        "down": {"base": down.base, "per_trick": down.per_trick} if down else None,
    }


def _trick_view(trick: Trick, trump: str | None) -> wire.Trick:
    winner = trick.winner(trump) if trick.cards else None
    return {"leader": trick.leader, "cards": trick.cards, "winner": winner}
