"""The bots as a server uses them: off the event loop, and never keeping a table waiting."""

import asyncio
import secrets
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import ParamSpec, TypeVar

from kingclub.bots.choice import choose
from kingclub.bots.dos1993 import dos1993_move
from kingclub.bots.lag import Lag
from kingclub.bots.levels import SIMULATIONS
from kingclub.bots.loader import Loader
from kingclub.bots.pool import Pool, core_count
from kingclub.king.cards import Hand
from kingclub.king.moves import Move
from kingclub.king.view import View

PATIENCE = 0.12
"""Seconds after which rules of thumb answer instead. It is less than a table's pause."""

_STAND_IN = "regular"
_LONGEST_QUEUE = 3
"""For each thread. Behind a longer one a search is too hurried to be worth its overhead."""
_FEWEST_SIMULATIONS = min(SIMULATIONS.values())

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Thinkers:
    def __init__(self, threads: int | None = None) -> None:
        self._pool = Pool(threads or core_count())
        self._loader = Loader()
        self._lag = Lag()

    @property
    def is_warm(self) -> bool:
        return self._loader.is_ready

    def warm(self) -> None:
        """Starts loading the search in the background, and returns at once."""
        self._loader.start()

    async def warmed(self) -> None:
        """Waits until the search is loaded."""
        if not self.is_warm:
            self.warm()
            await asyncio.wrap_future(self._loader.loaded)

    def close(self) -> None:
        self._loader.close()
        self._pool.close()

    async def move(self, level: str, view: View, *, seed: int | None = None) -> Move:
        """An honest bot's move.

        With a seed it depends only on the seed, the level and the view, however long that takes.
        Without one it comes in time, with less thought if need be.
        """
        if level not in SIMULATIONS or len(view.legal) == 1:
            return choose(level, view, secrets.randbits(63) if seed is None else seed)
        if seed is not None:
            await self.warmed()
            return await self._run(partial(choose, level, view, seed), urgent=True)
        if await self._has_room():
            work = partial(self._timely_move, level, view, time.monotonic())
            try:
                return await asyncio.wait_for(self._run(work, urgent=True), PATIENCE)
            except TimeoutError:
                pass
        self.warm()
        return choose(_STAND_IN, view, seed=0)

    async def peeking_move(self, view: View, hands: tuple[Hand, ...]) -> Move:
        """The move of `dos1993`, the one bot that is shown the hands."""
        return await self._run(partial(dos1993_move, view, hands, Random()), urgent=True)

    async def analyse(
        self,
        work: Callable[_Arguments, _Result],
        *arguments: _Arguments.args,
        **keywords: _Arguments.kwargs,
    ) -> _Result:
        """Runs work that needs the search, whenever no table is waiting for a thread.

        Work is not interrupted once begun, so give it in small pieces: one decision, not a game.
        """
        await self.warmed()
        return await self._run(partial(work, *arguments, **keywords), urgent=False)

    async def _has_room(self) -> bool:
        if not self.is_warm or await self._lag.is_lasting():
            return False
        return self._pool.backlog < _LONGEST_QUEUE * self._pool.size

    def _run(self, work: Callable[[], _Result], *, urgent: bool) -> asyncio.Future[_Result]:
        return asyncio.wrap_future(self._pool.submit(work, urgent=urgent))

    def _timely_move(self, level: str, view: View, asked: float) -> Move:
        """Shares the thread with the moves queued behind, and hurries if this one is late."""
        time_left = max(0, 1 - (time.monotonic() - asked) / PATIENCE)
        share = time_left / (1 + self._pool.backlog / self._pool.size)
        simulations = max(_FEWEST_SIMULATIONS, round(SIMULATIONS[level] * share))
        return choose(level, view, secrets.randbits(63), simulations)
