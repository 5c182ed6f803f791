"""The long-lived parts of a server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kingclub.bots.runner import BotRunner
from kingclub.club.guests import keep_forgetting_guests
from kingclub.coach.cleanup import delete_expired_daily
from kingclub.coach.reviewer import Reviewer
from kingclub.cup.game import KingsCup
from kingclub.daily.master_games import MasterGames
from kingclub.daily.table import DailyTable
from kingclub.hosting import AnyGame
from kingclub.pad.game import ScorePad
from kingclub.play.lesson import LessonTable
from kingclub.play.practice import PracticeTable
from kingclub.play.table import KingBotTurn, KingTable
from kingclub.puzzles import mistakes
from kingclub.puzzles.tables import DrillTable, PuzzleTable
from kingclub.rating.mistakes import MistakeKeeper
from kingclub.rating.rater import Rater
from kingclub.storage.database import Database
from kingclub.tables.registry import TableRegistry
from kingclub.web.limits import Limits
from kingclub.web.outcomes import prepare_writes
from kingclub.web.settings import Settings
from kingclub.web.unfinished_games import unfinished_plays

_MISTAKE_KEEPERS: tuple[MistakeKeeper, ...] = (mistakes.keep,)


class Services:
    def __init__(self, database: Database, settings: Settings, bots: BotRunner) -> None:
        self.database = database
        self.settings = settings
        self.limits = Limits(enabled=settings.rate_limits)
        self.bots = bots
        self.master_games = MasterGames(database, bots)
        self.reviewer = Reviewer(database, bots)
        games: list[AnyGame] = [
            KingTable(settings.timing),
            LessonTable(settings.timing),
            DailyTable(settings.timing),
            PracticeTable(settings.timing),
            PuzzleTable(settings.timing),
            DrillTable(settings.timing),
            KingsCup(),
            ScorePad(),
        ]
        self.tables = TableRegistry(database, games, prepare_writes, self._ask_bot)
        unfinished = partial(unfinished_plays, database, self.tables)
        self.rater = Rater(database, self.reviewer, _MISTAKE_KEEPERS, unfinished)

    async def _ask_bot(self, turn: KingBotTurn) -> str:
        if turn.hands:
            return await self.bots.peeking_move(turn.view, turn.hands)
        return await self.bots.move(turn.level, turn.view, seed=turn.seed)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores = [
            self.bots.warm_soon(),
            keep_forgetting_guests(self.database),
            delete_expired_daily(self.database),
        ]
        if self.settings.rates_games:
            chores.append(self.rater.keep_rating())
        tasks = list(map(asyncio.create_task, chores))
        try:
            has_commands = not self.settings.in_pocket
            async with self.tables.running(self.settings.beat_seconds, has_commands):
                yield
        finally:
            for task in tasks:
                task.cancel()
            self.master_games.close()
            self.bots.close()


async def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


AppServices = Annotated[Services, Depends(services_of)]
