"""A deal and a score sheet as a browser gets them. Only public things pass through here."""

from kingclub.hosting import Json
from kingclub.king.board import Board, Phase, Trick
from kingclub.king.contracts import Contract
from kingclub.king.game import Game
from kingclub.king.legality import naming_moves
from kingclub.king.rules import Rules


def rules_json(rules: Rules) -> Json:
    return {"name": rules.name, "unit": rules.unit, "deal_count": rules.deal_count}


def contract_json(contract: Contract) -> Json:
    return {
        "name": contract.name,
        "prices": contract.prices,
        "duties": contract.duties,
        "down": contract.down,
    }


def board_json(board: Board) -> Json:
    shown = {
        "dealer": board.dealer,
        "phase": board.phase,
        "turn": board.turn,
        "move_count": board.move_count,
        "contract": board.contract and contract_json(board.contract),
        "calls": [tuple(call) for call in board.calls],
        "trump": board.trump,
        "sale": board.sale and board.sale._asdict(),
        "down": board.down,
        "trick": _trick_json(board.trick, board.trump),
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
            contract_json(contract)
            | {"moves": naming_moves(contract), "open": contract in board.offered}
            for contract in board.rules.contracts.values()
        ]
    return shown


def sheet_json(game: Game) -> list[Json]:
    """A row for each finished deal."""
    return [
        {
            "contract": deal.board.contract and deal.board.contract.name,
            "trump": deal.board.trump,
            "down": deal.board.down,
            "scores": scores,
        }
        for deal, scores in zip(game.deals, game.scores, strict=False)
    ]


def _trick_json(trick: Trick, trump: str | None) -> Json:
    winner = trick.winner(trump) if trick.cards else None
    return {"leader": trick.leader, "cards": trick.cards, "winner": winner}
