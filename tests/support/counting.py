"""The least game that a table can host, to test tables without any real game's rules."""

import asyncio
import json
import time
from contextlib import asynccontextmanager, closing
from functools import partial
from typing import Literal

from sqlalchemy import insert

from kingclub.hosting import DAY, BotTurn, HostedGame, Listing, Person
from kingclub.log_format import LogFormat, stored
from kingclub.storage.connect import open_database
from kingclub.storage.schema import members
from kingclub.tables import uptime
from kingclub.tables.registry import TableRegistry
from kingclub.tables.subscriber import Subscriber
from tests.support.server import PATIENCE

ANNA, BORIS = Person("anna", "Anna"), Person("boris", "Boris")


@stored
class Opened:
    pass


@stored
class Counted:
    type: Literal["count"] = "count"
    who: str


def counted(who):
    """The event as it is stored."""
    return {"type": "count", "who": who}


class Counting(HostedGame):
    """The state is the list of who counted. After "call", the game itself counts, as "bot"."""

    kind = "counting"
    log_format = LogFormat(Opened, Counted)
    idle_seconds = DAY
    reactions = frozenset({"hello"})

    def __init__(self):
        self.thoughts = 0

    async def think(self):
        return "bot"

    def open(self, setup, host, context):
        return Opened()

    def begin(self, opening, table_id):
        return ()

    def decide(self, state, command, by, context):
        return Counted(who=command.get("as", by.id))

    def apply(self, state, event):
        return (*state, event.who)

    def public_view(self, state, context):
        return {"counted": state, "present": sorted(context.present)}

    def own_view(self, state, viewer_id, context):
        return {}

    def listing(self, state):
        return Listing(frozenset({ANNA.id}), {})

    def is_unordered(self, command):
        return "unordered" in command

    def reacting_seat(self, state, person_id):
        return 0

    def due(self, state, context):
        return 0.0 if state[-1:] == ("call",) else None

    def act(self, state, context):
        self.thoughts += 1
        return BotTurn(seat=1, not_before=context.now)

    def bot_moved(self, move, context):
        return Counted(who=move)

    def expire(self, state, context):
        return Counted(who="expiry")

    def outcomes(self, before, after, at):
        return [after[-1]] if after[-1] in ("expiry", "unbookable") else []


def keep(db, outcomes):
    """Leaves a row in `members` for each outcome."""
    return [partial(_leave_row, outcome=outcome) for outcome in outcomes]


def _leave_row(db, outcome):
    if outcome == "unbookable":
        raise OverflowError
    number = len(db.execute(members.select()).all())
    db.execute(insert(members).values(id=f"{outcome} {number}", created_at=0))


@asynccontextmanager
async def counting_registry(folder, url, beat_seconds=0.05):
    with closing(open_database(folder, url)) as database:
        game = Counting()
        registry = TableRegistry(database, [game], keep, lambda turn: game.think())
        registry.database, registry.game = database, game
        # A table opened before the first record of uptime would expire a little later.
        await database.write(uptime.record, time.time())
        async with registry.running(beat_seconds):
            yield registry


class Listener(Subscriber):
    def __init__(self, person):
        self.inbox = asyncio.Queue()
        super().__init__(person, self.inbox.put_nowait)


@asynccontextmanager
async def watching(registry, table_id, person):
    async with registry.use(table_id) as table:
        subscriber = Listener(person)
        table.subscribe(subscriber)
        try:
            yield table, subscriber
        finally:
            table.unsubscribe(subscriber)


async def told(subscriber, **wanted):
    """The next message that has these values, either in itself or in its view."""
    async with asyncio.timeout(PATIENCE):
        while True:
            message = json.loads(await subscriber.inbox.get())
            if wanted.items() <= (message | message.get("view", {})).items():
                return message
