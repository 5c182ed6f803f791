"""What a daily table reports to the ranking."""

from dataclasses import dataclass

from kingclub.king.game import Game


@dataclass(frozen=True)
class AttemptProgress:
    """Reported after each deal, and when the game is abandoned."""

    game_id: str
    game: Game
    abandoned: bool
    at: float
