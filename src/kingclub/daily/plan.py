"""A day's plan: all that is the same for everybody on one day. It is secret."""

from functools import cache
from random import Random
from typing import Annotated, Any

from pydantic import PlainSerializer, PlainValidator, TypeAdapter

from kingclub.club.cast import CAST
from kingclub.king.cards import Card, Hand
from kingclub.king.dealing import draw_for_dealer, shuffled_hands
from kingclub.king.rulebook import load_rules
from kingclub.king.rules import Rules
from kingclub.log_format import stored

PLAYER_SEAT = 0
_OPPONENT_LEVELS = ("regular", "expert", "master")


@stored
class DayPlan:
    rules: Annotated[Rules, PlainValidator(Rules.from_full), PlainSerializer(Rules.in_full)]
    opponents: tuple[str, ...]
    draw: tuple[tuple[int, Card], ...]
    """The draw for the first dealer: each seat and its card. The last seat deals."""
    hands: tuple[tuple[Hand, ...], ...]
    """By deal and seat."""
    seed: int
    """For the bots, so that the same play meets the same answers."""

    @staticmethod
    def from_data(data: object) -> "DayPlan":
        return _adapter().validate_python(data)

    def as_data(self) -> Any:
        return _adapter().dump_python(self, mode="json", warnings="error")


def new_plan(chance: Random) -> DayPlan:
    rules = load_rules("dos")
    opponents = tuple(
        chance.choice([name for name, character in CAST.items() if character.level == level])
        for level in chance.sample(_OPPONENT_LEVELS, rules.seat_count - 1)
    )
    hands = tuple(shuffled_hands(rules, chance) for _ in range(rules.deal_count))
    draw = tuple(draw_for_dealer(rules, chance))
    seed = chance.getrandbits(62)
    return DayPlan(rules=rules, opponents=opponents, draw=draw, hands=hands, seed=seed)


@cache
def _adapter() -> TypeAdapter[DayPlan]:
    return TypeAdapter(DayPlan)
