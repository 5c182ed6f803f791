"""`master` plays each day's game too, to give the members something to measure against."""

import asyncio
import logging

from kingclub.bots.choice import choose
from kingclub.bots.runner import BotRunner
from kingclub.club.cast import CAST
from kingclub.daily.days import Day, save_master_record
from kingclub.daily.plan import DayPlan
from kingclub.king.game import Game
from kingclub.records.record import Record
from kingclub.refusal import Refusal
from kingclub.storage.database import Database

log = logging.getLogger(__name__)


class MasterGames:
    def __init__(self, database: Database, bots: BotRunner) -> None:
        self._database = database
        self._bots = bots
        self._playing: dict[str, asyncio.Task[None]] = {}

    def request(self, day: Day) -> None:
        """Starts the game in the background, unless it is done or under way."""
        if day.master_record is None and day.date not in self._playing:
            self._playing[day.date] = asyncio.create_task(self._play_and_save(day))

    def close(self) -> None:
        for task in self._playing.values():
            task.cancel()

    async def _play_and_save(self, day: Day) -> None:
        try:
            record = Record(await self._play(day.plan))
            await self._database.write(save_master_record, day.date, record)
        except Refusal as refusal:
            log.warning("The master's game of %s was not saved: %s", day.date, refusal)
        finally:
            del self._playing[day.date]

    async def _play(self, plan: DayPlan) -> Game:
        levels = ["master", *(CAST[name].level for name in plan.opponents)]
        game = Game(plan.rules)
        for number, hands in enumerate(plan.hands):
            game = game.with_deal(plan.rules.left_of(plan.draw[-1][0], number), hands)
            while (seat := game.turn) is not None:
                move = await self._bots.analyse(choose, levels[seat], game.view(seat), plan.seed)
                game = game.play(move)
        return game
