"""The bots as a server uses them: off the event loop, and never keeping a table waiting."""

import asyncio
import secrets
from random import Random

from kingclub.bots.choice import choose
from kingclub.bots.dos1993 import dos1993_move
from kingclub.king.cards import Hand
from kingclub.king.moves import Move
from kingclub.king.view import View


class Thinkers:
    def warm(self) -> None:
        """Starts loading the search in the background, and returns at once."""

    def close(self) -> None:
        """Ends the background work."""

    async def move(self, level: str, view: View, *, seed: int | None = None) -> Move:
        """An honest bot's move. With a seed, it depends only on seed, level and view."""
        return choose(level, view, secrets.randbits(63) if seed is None else seed)

    async def peeking_move(self, view: View, hands: tuple[Hand, ...]) -> Move:
        """The move of `dos1993`, the one bot that is shown the hands."""
        return await asyncio.to_thread(dos1993_move, view, hands, Random())
