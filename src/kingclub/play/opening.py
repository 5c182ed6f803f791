"""The first event of a table, and of each game at it."""

from random import Random
from typing import Any, Literal, get_args

from pydantic import Field, TypeAdapter

from kingclub.bots.levels import CHEAT, can_play
from kingclub.checked import Shape, checked, clean_text
from kingclub.club.cast import CAST
from kingclub.hosting import Json, Moment, Person
from kingclub.king.cards import SEATS, draw_for_dealer
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.play.sitting import Seat, Terms
from kingclub.refusal import Refusal, quoted

MAX_TITLE_LENGTH = 40
_Clock = Literal[15, 30, 60]
CLOCKS: tuple[int, ...] = get_args(_Clock)
STAND_IN = "rabbit"
"""Whose level a bot plays at in a seat that was opened for a person."""


class _Setup(Shape):
    rules: str = "dos"
    options: dict[str, Any] = Field(default_factory=dict)
    opponents: list[str] = Field(default_factory=list)
    friends: bool = False
    public: bool = False
    title: str = ""
    clock: _Clock | None = None


_SETUP = TypeAdapter(_Setup)


def opening_from(given: Json, host: Person, moment: Moment) -> Json:
    setup = checked(_SETUP, given)
    rules = load_rules(setup.rules, setup.options)
    terms = Terms(host.id)
    if setup.friends:
        title = clean_text(setup.title, MAX_TITLE_LENGTH)
        terms = Terms(host.id, friends=True, public=setup.public, title=title, clock=setup.clock)
    opponents = _opponents(setup.opponents, rules, setup.friends, moment.chance)
    seats = [Seat(STAND_IN, host.id, host.name), *map(Seat, opponents)]
    return opening(rules, terms, seats, None if setup.friends else start_event(rules, moment))


def opening(rules: Rules, terms: Terms, seats: list[Seat], start: Json | None) -> Json:
    return {
        "rules": rules.in_full(),
        "terms": terms._asdict(),
        "seats": [seat._asdict() for seat in seats],
        "start": start,
    }


def start_event(rules: Rules, moment: Moment) -> Json:
    return {
        "type": "start",
        "game_id": f"{moment.chance.getrandbits(80):020x}",
        "draw": draw_for_dealer(rules.deck, moment.chance),
        "at": moment.now,
    }


def _opponents(picked: list[str], rules: Rules, friends: bool, chance: Random) -> list[str]:
    """The ones picked, and as many more as are needed by lot. The cheat is never drawn."""
    wanted = len(SEATS) - 1
    for name in picked:
        if name not in CAST:
            raise Refusal("play.no_such_character", name=quoted(name))
        level = CAST[name].level
        if not can_play(level, rules) or (friends and level == CHEAT):
            raise Refusal("play.cheat_not_here")
    if len(set(picked)) != len(picked) or len(picked) > wanted:
        raise Refusal("play.three_opponents")
    others = [name for name, other in CAST.items() if name not in picked and other.level != CHEAT]
    return picked + chance.sample(others, wanted - len(picked))
