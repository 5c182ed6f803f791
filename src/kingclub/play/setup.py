"""The first event of a table, and of each game at it."""

from collections.abc import Iterable
from random import Random
from typing import Literal, get_args

from pydantic import Field, InstanceOf, TypeAdapter

from kingclub.bots.levels import CHEAT, can_play
from kingclub.checked import Shape, clean_text
from kingclub.club.cast import CAST
from kingclub.hosting import Context, Person
from kingclub.king.dealing import draw_for_dealer
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.play.events import FirstOccupant, Opened, Started, TableConfig
from kingclub.refusal import Refusal, quoted

MAX_TITLE_LENGTH = 40
_Clock = Literal[15, 30, 60]
CLOCKS: tuple[int, ...] = get_args(_Clock)
STAND_IN = "rabbit"
"""Whose level a bot plays at in a seat that was opened for a person."""


class KingSetup(Shape):
    rules: InstanceOf[Rules] = Field(default_factory=lambda: load_rules("dos"))
    opponents: list[str] = Field(default_factory=list)
    friends: bool = False
    public: bool = False
    title: str = ""
    clock: _Clock | None = None


SETUP = TypeAdapter(KingSetup)


def opening_from(setup: KingSetup, host: Person, context: Context) -> Opened:
    config = TableConfig(host=host.id)
    if setup.friends:
        title = clean_text(setup.title, MAX_TITLE_LENGTH)
        config = TableConfig(
            host=host.id, friends=True, public=setup.public, title=title, clock=setup.clock
        )
    opponents = _opponents(setup.opponents, setup.rules, setup.friends, context.chance)
    return Opened(
        rules=setup.rules.in_full(),
        terms=config,
        seats=first_occupants(host, opponents),
        start=None if setup.friends else start_event(setup.rules, context),
    )


def first_occupants(
    host: Person, characters: Iterable[str], host_seat: int = 0
) -> tuple[FirstOccupant, ...]:
    occupants = [FirstOccupant(character=character) for character in characters]
    occupants.insert(host_seat, FirstOccupant(character=STAND_IN, person=host.id, name=host.name))
    return tuple(occupants)


def start_event(rules: Rules, context: Context, absent: Iterable[int] = ()) -> Started:
    return Started(
        game_id=f"{context.chance.getrandbits(80):020x}",
        draw=() if rules.opening_card else tuple(draw_for_dealer(rules, context.chance)),
        absent=tuple(absent),
        at=context.now,
    )


def _opponents(picked: list[str], rules: Rules, friends: bool, chance: Random) -> list[str]:
    """The ones picked, and as many more as are needed by lot. The cheat is never drawn."""
    wanted = rules.seat_count - 1
    for name in picked:
        if name not in CAST:
            raise Refusal("play.no_such_character", name=quoted(name))
        level = CAST[name].level
        if not can_play(level, rules) or (friends and level == CHEAT):
            raise Refusal("play.cheat_not_here")
    if len(set(picked)) != len(picked) or len(picked) > wanted:
        raise Refusal("play.too_many_opponents", count=wanted)
    others = [name for name, other in CAST.items() if name not in picked and other.level != CHEAT]
    return picked + chance.sample(others, wanted - len(picked))
