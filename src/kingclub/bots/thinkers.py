"""The old name of `BotRunner`."""

from kingclub.bots.runner import BotRunner as Thinkers

__all__ = ["Thinkers"]
