"""Reviews on a server: a decision at a time, on threads that the tables can spare."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence

from kingclub.bots.pool import core_count
from kingclub.bots.thinkers import Thinkers
from kingclub.coach import keeping
from kingclub.coach.advice import advise
from kingclub.coach.review import DealReview, choices_in
from kingclub.king.game import Game
from kingclub.refusal import Refusal
from kingclub.storage.database import Database

MOST_AT_ONCE = 40


class Reviewer:
    def __init__(self, database: Database, thinkers: Thinkers) -> None:
        self._database = database
        self._thinkers = thinkers
        # Half the bots' threads stay free for moves and hints, however many reviews are waiting.
        self._lanes = asyncio.Semaphore(max(1, core_count() // 2))
        self._under_way = 0

    async def kept(
        self, game_id: str, game: Game, seat: int, numbers: Sequence[int]
    ) -> list[DealReview] | None:
        """None unless every one of these deals has been reviewed."""
        kept = await self._database.read(keeping.kept_options, game_id, game, seat)
        if not kept.keys() >= set(numbers):
            return None
        return await asyncio.to_thread(keeping.unpacked, game, seat, numbers, kept)

    async def missing(
        self, game_id: str, game: Game, seat: int, numbers: Sequence[int]
    ) -> list[int]:
        kept = await self._database.read(keeping.kept_options, game_id, game, seat)
        return [number for number in numbers if number not in kept]

    async def review(
        self, game_id: str, game: Game, seat: int, numbers: Sequence[int]
    ) -> AsyncIterator[float]:
        """Yields the share done. Each deal is kept as it ends, so stopping loses little."""
        if numbers and self._under_way >= MOST_AT_ONCE:
            raise Refusal("coach.refusal.busy")
        self._under_way += 1
        try:
            for done, number in enumerate(numbers):
                async with self._lanes:
                    choices = await self._thinkers.analyse(choices_in, game, number, seat)
                decisions = []
                for choice in choices:
                    async with self._lanes:
                        decisions.append(await self._thinkers.analyse(advise, *choice))
                    yield (done + len(decisions) / len(choices)) / len(numbers)
                review = DealReview(number, game.deals[number - 1].board, seat, tuple(decisions))
                await self._database.write(keeping.keep_review, game_id, review, time.time())
        finally:
            self._under_way -= 1
