"""The one door to a game's open cards: find this game for this visitor, or refuse.

Reviews, replays, downloads and practice all come through `find_game`.
"""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from typing import Annotated, NamedTuple

from fastapi import Depends, Request

from kingclub.club.archive import stored_games
from kingclub.coach import keeping
from kingclub.daily.days import PLAYER_SEAT
from kingclub.daily.replays import open_game
from kingclub.hosting import Person
from kingclub.king.cards import SEATS
from kingclub.king.game import Game
from kingclub.play.practice import PracticeTable
from kingclub.play.sitting import Seat, Sitting, Stage
from kingclub.play.table import KingTable
from kingclub.refusal import Missing, Refusal
from kingclub.web.services import Club, Services
from kingclub.web.visitor import Visitor, language_of
from kingclub.words import say

OPEN_KINDS = (KingTable.kind, PracticeTable.kind)
"""The kinds of table whose finished deals may be studied straight from the table."""

_GAME_ID = re.compile("[0-9a-z-]{1,40}")


class FoundGame(NamedTuple):
    id: str
    game: Game
    """Only deals that may be shown with all hands open."""
    names: tuple[str, ...]
    characters: tuple[str | None, ...] = (None,) * len(SEATS)
    own_seat: int | None = None
    home: tuple[str, str] | None = None
    """Where the game came from: a link's label, as a message key, and its path."""
    withheld: int | None = None
    """The number of a finished deal that is not shown, since it may yet be taken back."""
    expires_at: float | None = None

    def seat_or_usual(self, seat: int | None) -> int:
        """The seat asked for, or else the visitor's own, or else the first that a person held."""
        people = (place for place in SEATS if self.characters[place] is None)
        return next(one for one in (seat, self.own_seat, *people, 0) if one is not None)

    def deal_numbers(self, only: int | None = None) -> list[int]:
        """From 1. Refuses a deal that is not to be had."""
        numbers = list(range(1, len(self.game.deals) + 1))
        if only is not None and only == self.withheld:
            raise Refusal("coach.refusal.withheld", number=only)
        if only is not None and only not in numbers:
            raise Missing("coach.refusal.no_such_deal", number=only)
        return numbers if only is None else [only]


Source = Callable[[Services, str, Person | None, str], Awaitable[FoundGame | None]]
"""Given a game's id, the visitor and the language. It raises a Refusal to forbid a game."""


async def find_game(request: Request, game_id: str, club: Club, visitor: Visitor) -> FoundGame:
    for source in _SOURCES if _GAME_ID.fullmatch(game_id) else ():
        if found := await source(club, game_id, visitor, language_of(request)):
            return found
    raise Missing("club.no_such_game")


Found = Annotated[FoundGame, Depends(find_game)]


def names_at(sitting: Sitting, language: str) -> tuple[str, ...]:
    def name(seat: Seat) -> str:
        if seat.person:
            return seat.name or say(language, "site.guest")
        return say(language, f"cast.{seat.character}.name")

    return tuple(map(name, sitting.seats))


def withheld_deal(sitting: Sitting) -> int | None:
    """Friends may allow an undo until the next deal, and the game stays in the books.

    Alone, an undo takes the game off the books, so nothing can be won by looking first.
    """
    may_be_undone = sitting.terms.friends and sitting.stage is Stage.SUMMARY
    return len(sitting.game.deals) if may_be_undone else None


async def _in_archive(
    club: Services, game_id: str, visitor: Person | None, language: str
) -> FoundGame | None:
    for stored in await club.database.read(stored_games, [game_id]):
        return FoundGame(
            game_id,
            (await asyncio.to_thread(stored.record)).game,
            names=tuple(sitter.called(language) for sitter in stored.sitters),
            characters=tuple(sitter.character for sitter in stored.sitters),
            own_seat=stored.seat_of(visitor.id) if visitor else None,
            home=("table.summary.paper", f"/games/{game_id}"),
        )
    return None


async def _at_table(
    club: Services, game_id: str, visitor: Person | None, language: str
) -> FoundGame | None:
    table_id = await club.database.read(keeping.table_of, game_id)
    if table_id is None:
        return None
    async with club.hall.visit(table_id) as table:
        sitting: Sitting = table.state
        if sitting.game_id != game_id:
            return None
        if not table.game.admits(sitting, visitor.id if visitor else ""):
            raise Refusal("tables.private")
    game, withheld = sitting.game, withheld_deal(sitting)
    seat = sitting.seat_of(visitor.id) if visitor else None
    return FoundGame(
        game_id,
        (game.rewound(withheld - 1, 0) if withheld else game).finished_deals(),
        names=names_at(sitting, language),
        characters=tuple(None if seat.person else seat.character for seat in sitting.seats),
        own_seat=seat,
        home=None if seat is None else ("coach.back_to_table", f"/table/{table_id}"),
        withheld=withheld,
    )


async def _uploaded(
    club: Services, game_id: str, visitor: Person | None, language: str
) -> FoundGame | None:
    upload = await club.database.read(keeping.kept_upload, game_id, time.time())
    if upload is None:
        return None
    record = await asyncio.to_thread(upload.record)
    return FoundGame(game_id, record.game, record.players, expires_at=upload.expires_at)


async def _of_the_day(
    club: Services, game_id: str, visitor: Person | None, language: str
) -> FoundGame | None:
    visitor_id = visitor.id if visitor else None
    played = await club.database.read(open_game, game_id, visitor_id, time.time())
    if played is None:
        return None
    opponents = played.day.plan.opponents
    player = played.name or say(language, "daily.master_name")
    return FoundGame(
        game_id,
        (await asyncio.to_thread(played.replayed)).game,
        names=(player, *(say(language, f"cast.{character}.name") for character in opponents)),
        characters=(None, *opponents),
        own_seat=PLAYER_SEAT if visitor_id and visitor_id == played.member_id else None,
        home=("table.summary.ranking", f"/daily/{played.day.date}"),
    )


_SOURCES: tuple[Source, ...] = (_in_archive, _of_the_day, _at_table, _uploaded)
