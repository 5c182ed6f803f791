"""A record, and how it is written."""

import json
from dataclasses import dataclass
from typing import Any, NotRequired, TypedDict

from kingclub.king.deal import Deal
from kingclub.king.game import Game
from kingclub.king.rules import OptionValue, RuleData

FORMAT_NAME = "king-record"
FORMAT_VERSION = 2
"""The newest. It is written only under house rules, so that older clubs read all other games."""
STORED_RULES = "rules_in_full"
DEFAULT_PLAYERS = ("West", "North", "East", "South")


class DealData(TypedDict):
    dealer: int
    hands: list[str]
    moves: str
    scores: NotRequired[list[int]]


class RecordData(TypedDict):
    """A record as the club writes it. One that is read may be much looser."""

    format: str
    rules: str | RuleData
    options: NotRequired[dict[str, OptionValue]]
    players: list[str]
    totals: list[int]
    deals: list[DealData]


@dataclass(frozen=True)
class Record:
    game: Game
    names: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """The names given, or else points of the compass."""
        return self.names or DEFAULT_PLAYERS[: len(self.game.seats)]

    def as_data(self) -> RecordData:
        game = self.game
        data: RecordData = {
            "format": f"{FORMAT_NAME}/{FORMAT_VERSION if game.rules.house else 1}",
            "rules": game.rules.house or game.rules.name,
            "options": game.rules.changed_options,
            "players": list(self.players),
            "totals": list(game.totals),
            "deals": list(map(_deal_data, game.deals)),
        }
        if game.rules.house:
            del data["options"]
        return data

    def as_stored(self) -> dict[str, Any]:
        """With the rules in full, so that it replays whatever becomes of the rule files."""
        return {**self.as_data(), STORED_RULES: self.game.rules.in_full()}

    def as_text(self) -> str:
        """JSON with a line for each deal, to be easy on the eye."""
        data: dict[str, Any] = {**self.as_data()}
        deals = ",\n".join(json.dumps(deal) for deal in data.pop("deals"))
        return f'{json.dumps(data, ensure_ascii=False)[:-1]}, "deals": [\n{deals}\n]}}\n'


def _deal_data(deal: Deal) -> DealData:
    hands, board = [" ".join(hand) for hand in deal.dealt], deal.board
    data = DealData(dealer=board.dealer, hands=hands, moves=" ".join(board.moves))
    if deal.is_over:
        data["scores"] = list(board.scores)
    return data
