"""A rule set with its options applied: frozen data that everything else is driven by."""

import json
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any, Literal, Self

from kingclub.king.cards import Card, deck_of
from kingclub.king.contracts import ITEM_CARDS, Contract, Discard, Down, Item, LeadBan, Trumps
from kingclub.refusal import Refusal
from kingclub.words import Phrase

OptionValue = bool | str

DECK_SIZES = {3: (30, 36), 4: (32, 36, 52)}
"""By the number of seats."""
MOST_SEATS = max(DECK_SIZES)


@dataclass(frozen=True)
class Quota:
    """How often the given contracts, together, may be named by one seat or at the table."""

    contracts: tuple[str, ...]
    limit: int
    scope: Literal["seat", "table"]


@dataclass(frozen=True)
class Rules:
    name: str
    options: dict[str, OptionValue]
    """Every option that the rule set has, with the value in force."""
    deck_size: int
    unit: Literal["dollars", "points"]
    dollars_per_point: int
    play_out: bool
    contracts: dict[str, Contract]
    schedule: tuple[str, ...]
    """The contract of each deal; empty where players name them, within the quotas."""
    quotas: tuple[Quota, ...]
    seat_count: int = 4

    def __post_init__(self) -> None:
        mentioned = {*self.schedule, *(name for quota in self.quotas for name in quota.contracts)}
        if mentioned != set(self.contracts) or bool(self.schedule) == bool(self.quotas):
            raise ValueError(f"{self.name}: either a schedule or quotas must cover every contract")
        if self.deck_size not in DECK_SIZES.get(self.seat_count, ()):
            raise ValueError(f"{self.name}: no deck of that size for that many seats")

    @cached_property
    def seats(self) -> range:
        return range(self.seat_count)

    @property
    def seats_in_words(self) -> Phrase:
        """Their number, as in "a list of four names"."""
        return Phrase(f"rules.seat_count.{self.seat_count}")

    def left_of(self, seat: int, steps: int = 1) -> int:
        """The next seat in the order of play, or one further on."""
        return (seat + steps) % self.seat_count

    def check_seat(self, seat: int) -> None:
        if seat not in self.seats:
            raise Refusal("rules.no_such_seat", seat=seat, last=self.seats[-1])

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return deck_of(self.deck_size)

    @cached_property
    def hand_size(self) -> int:
        return self.deck_size // self.seat_count

    @cached_property
    def deal_count(self) -> int:
        named_by_each = sum(quota.limit for quota in self.quotas if quota.scope == "seat")
        return len(self.schedule) or named_by_each * self.seat_count

    @cached_property
    def supply(self) -> dict[Item, int]:
        """How many of each item there are in one deal."""
        cards = {item: len(counted.intersection(self.deck)) for item, counted in ITEM_CARDS.items()}
        return {Item.TRICKS: self.hand_size, Item.LAST_TWO: 2, **cards}

    def worth(self, contract: Contract) -> int:
        """What the scores of a deal under this contract add up to."""
        return sum(price * self.supply[item] for item, price in contract.prices.items())

    def in_full(self) -> dict[str, Any]:
        """As plain data, so that a stored game does not depend on today's rule files."""
        plain: dict[str, Any] = json.loads(json.dumps(asdict(self)))
        if self.seat_count == 4:
            del plain["seat_count"]
        return plain

    @classmethod
    def from_full(cls, data: dict[str, Any]) -> Self:
        contracts = {name: contract_from(fields) for name, fields in data["contracts"].items()}
        quotas = tuple(
            Quota(tuple(quota["contracts"]), quota["limit"], quota["scope"])
            for quota in data["quotas"]
        )
        typed = dict(data)
        typed.update(contracts=contracts, quotas=quotas, schedule=tuple(data["schedule"]))
        return cls(**typed)


def contract_from(fields: dict[str, Any]) -> Contract:
    typed = dict(fields)
    typed["prices"] = {Item(item): price for item, price in fields["prices"].items()}
    for name, vocabulary in (("lead_ban", LeadBan), ("discard", Discard), ("trumps", Trumps)):
        if typed.get(name):
            typed[name] = vocabulary(typed[name])
    if typed.get("down"):
        typed["down"] = Down(**typed["down"])
    return Contract(**typed)
