"""How long a table waits, in seconds."""

from typing import NamedTuple


class Timing(NamedTuple):
    bot_pause: float = 0.15
    """Every bot move takes this long, so that a forced card comes no sooner than a chosen one."""
    grace: float = 30
    """For an absent player, before a bot stands in."""
    between_deals: float = 30
    """For the last reader of a summary, once somebody else is ready."""
    vote: float = 20
    """For consent to an undo."""
    lead_in: float = 5
    """Before a turn's clock starts, while the page shows the moves that led to the turn."""
    reading: float = 60
    """Before the clock starts for a player with a contract's explanation open, once a deal."""
    idle: float = 60
    """With no clock, before the others may hand a player's turn to a bot."""
    still_idle: float = 10
    """The same, for a player who has not moved since a turn of theirs was handed over."""
    host: float = 120
    """For the host to start the game, before a seated guest may."""
    seat_kept: float = 300
    """Before a newcomer to a full table may take the seat of somebody who is not there."""
