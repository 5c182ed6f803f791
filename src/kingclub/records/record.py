"""A record, and how it is written."""

import json
from dataclasses import dataclass
from typing import Any

from kingclub.king.game import Game

FORMAT_NAME = "king-record"
FORMAT_VERSION = 1
STORED_RULES = "rules_in_full"
DEFAULT_PLAYERS = ("West", "North", "East", "South")


@dataclass(frozen=True)
class Record:
    game: Game
    names: tuple[str, ...] = ()

    @property
    def players(self) -> tuple[str, ...]:
        """The names given, or else points of the compass."""
        return self.names or DEFAULT_PLAYERS[: len(self.game.seats)]

    def as_data(self) -> dict[str, Any]:
        game = self.game
        deals = [
            {
                "dealer": deal.board.dealer,
                "hands": [" ".join(hand) for hand in deal.dealt],
                "moves": " ".join(deal.board.moves),
            }
            | ({"scores": list(deal.board.scores)} if deal.is_over else {})
            for deal in game.deals
        ]
        return {
            "format": f"{FORMAT_NAME}/{FORMAT_VERSION}",
            "rules": game.rules.name,
            "options": game.rules.changed_options,
            "players": list(self.players),
            "totals": list(game.totals),
            "deals": deals,
        }

    def as_stored(self) -> dict[str, Any]:
        """With the rules in full, so that it replays whatever becomes of the rule files."""
        return self.as_data() | {STORED_RULES: self.game.rules.in_full()}

    def as_text(self) -> str:
        """JSON with a line for each deal, to be easy on the eye."""
        data = self.as_data()
        deals = ",\n".join(json.dumps(deal) for deal in data.pop("deals"))
        return f'{json.dumps(data, ensure_ascii=False)[:-1]}, "deals": [\n{deals}\n]}}\n'
