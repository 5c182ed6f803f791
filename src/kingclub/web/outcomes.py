"""How each kind of outcome is stored, in the transaction of the event that led to it."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Connection

from kingclub.club import books, cup_settings, seasons
from kingclub.club.archive import pack_game
from kingclub.club.results import Booking, EndedGame
from kingclub.cup.settings import SavedSettings
from kingclub.daily import attempts
from kingclub.daily.progress import AttemptProgress
from kingclub.pad.season_game import SeasonGame
from kingclub.rating import jobs
from kingclub.rating.own_moves import OwnPlay
from kingclub.tables.event_log import Write

_STORED_AS_THEY_ARE: dict[type, Callable[[Connection, Any], None]] = {
    SavedSettings: cup_settings.save,
    AttemptProgress: attempts.note_progress,
    SeasonGame: seasons.note_game,
}


def prepare_writes(db: Connection, outcomes: Sequence[object]) -> Iterator[Write]:
    if results := [outcome for outcome in outcomes if isinstance(outcome, Booking)]:
        yield partial(books.book, results=results)
    for outcome in outcomes:
        if not isinstance(outcome, Booking):
            yield _write_of(db, outcome)


def _write_of(db: Connection, outcome: object) -> Write:
    if isinstance(outcome, EndedGame):
        return partial(books.close_game, packed=pack_game(outcome))
    if isinstance(outcome, OwnPlay):
        return partial(jobs.store, packed=jobs.pack(db, outcome))
    store = _STORED_AS_THEY_ARE[type(outcome)]
    return lambda writing: store(writing, outcome)
