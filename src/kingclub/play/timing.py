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
