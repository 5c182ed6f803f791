"""`master` plays each day's game too, to give the members something to measure against."""

import asyncio
import logging

from kingclub.bots.choice import choose
from kingclub.bots.thinkers import Thinkers
from kingclub.club.cast import CAST
from kingclub.daily.days import Day, Plan, keep_master_record
from kingclub.king.cards import left_of
from kingclub.king.game import Game
from kingclub.king.rules import Rules
from kingclub.records.record import Record
from kingclub.refusal import Refusal
from kingclub.storage.database import Database

log = logging.getLogger(__name__)


class MasterResults:
    def __init__(self, database: Database, thinkers: Thinkers) -> None:
        self._database = database
        self._thinkers = thinkers
        self._playing: dict[str, asyncio.Task[None]] = {}

    def request(self, day: Day) -> None:
        """Starts the game in the background, unless it is done or under way."""
        if day.master_record is None and day.date not in self._playing:
            self._playing[day.date] = asyncio.create_task(self._play_and_keep(day))

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    async def _play_and_keep(self, day: Day) -> None:
        try:
            record = Record(await self._play(day.plan)).as_data()
            await self._database.write(keep_master_record, day.date, record)
        except Refusal as refusal:
            log.warning("The master's game of %s was not kept: %s", day.date, refusal)
        finally:
            del self._playing[day.date]

    async def _play(self, plan: Plan) -> Game:
        levels = ["master", *(CAST[name].level for name in plan.opponents)]
        game = Game(Rules.from_full(plan.rules))
        for number, hands in enumerate(plan.hands):
            game = game.with_deal(left_of(plan.draw[-1][0], number), hands)
            while (seat := game.turn) is not None:
                move = await self._thinkers.analyse(
                    choose, levels[seat], game.view(seat), plan.seed
                )
                game = game.play(move)
        return game
