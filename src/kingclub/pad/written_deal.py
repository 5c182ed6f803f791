"""One deal as it is written down, and the checks on its counts."""

from collections.abc import Sequence
from itertools import product
from typing import Annotated

from pydantic import Field

from kingclub.checked import Shape
from kingclub.king.cards import SEATS, Card
from kingclub.king.contracts import ITEM_CARDS, Contract, Item, Trumps
from kingclub.king.moves import NO_TRUMPS, TRUMP_MOVES
from kingclub.king.rules import Rules
from kingclub.king.scoring import Sale, Scores, Tally, score
from kingclub.refusal import Refusal
from kingclub.words import Phrase

SeatNumber = Annotated[int, Field(ge=0, lt=len(SEATS))]
Counts = Annotated[
    list[Annotated[int, Field(ge=0, le=99)]], Field(min_length=len(SEATS), max_length=len(SEATS))
]


class WrittenDeal(Shape):
    contract: str
    taken: dict[str, Counts]
    """For each item of the contract, how many each seat took."""
    trump: str | None = None
    """A `trump:` move. Only a reminder: it changes no score."""
    buyer: SeatNumber | None = None
    bid: int | None = None
    down: bool = False

    @property
    def tally(self) -> Tally:
        return {Item(item): tuple(counts) for item, counts in self.taken.items()}

    def reseated(self, from_seats: Sequence[int]) -> "WrittenDeal":
        taken = {item: [counts[was] for was in from_seats] for item, counts in self.taken.items()}
        buyer = None if self.buyer is None else from_seats.index(self.buyer)
        return self.model_copy(update={"taken": taken, "buyer": buyer})

    def scores(self, rules: Rules, dealer: int) -> Scores:
        sale = Sale(dealer, self.buyer, self.bid) if self.buyer is not None and self.bid else None
        return score(rules.contracts[self.contract], self.tally, sale, self.down)


def trump_choices(contract: Contract) -> tuple[str, ...]:
    if contract.trumps is Trumps.AUCTION:
        return (*TRUMP_MOVES, NO_TRUMPS)
    return TRUMP_MOVES if contract.trumps else ()


def check_deal(entry: WrittenDeal, rules: Rules, dealer: int, names: Sequence[str]) -> None:
    """Refuses an entry that no deal of its contract could have ended in."""
    contract = rules.contracts[entry.contract]
    if set(entry.taken) != set(contract.prices):
        raise Refusal("pad.refusal.other_items")
    _check_calls(entry, contract, rules, dealer)
    tally = entry.tally
    for item in contract.prices:
        _check_sum(item, sum(tally[item]), rules.supply[item])
    if Item.TRICKS in tally and len(tally) > 1:
        for seat, name in enumerate(names):
            _check_own_counts({item: counts[seat] for item, counts in tally.items()}, name)
        _check_cards_fit(tally, rules, names)


def _check_calls(entry: WrittenDeal, contract: Contract, rules: Rules, dealer: int) -> None:
    if entry.trump not in (None, *trump_choices(contract)):
        raise Refusal("pad.refusal.no_such_trump")
    if entry.down and not contract.down:
        raise Refusal("pad.refusal.no_down")
    if entry.buyer is None and entry.bid is None:
        return
    if contract.trumps is not Trumps.AUCTION:
        raise Refusal("pad.refusal.no_auction")
    if entry.buyer in (None, dealer):
        raise Refusal("pad.refusal.buyer")
    if entry.bid is None or not 1 <= entry.bid <= rules.hand_size:
        raise Refusal("pad.refusal.bid", most=rules.hand_size)


def _check_sum(item: Item, found: int, supply: int) -> None:
    if found == supply:
        return
    fault = "one_taker" if supply == 1 else "too_many" if found > supply else "too_few"
    raise Refusal(f"pad.refusal.{fault}", item=_heading(item), found=found, supply=supply)


def _check_own_counts(taken: dict[Item, int], name: str) -> None:
    """The slips that can be seen in one player's counts alone."""
    for item, count in taken.items():
        if count and not taken[Item.TRICKS]:
            raise Refusal("pad.refusal.without_tricks", name=name, item=_heading(item))
    if taken.get(Item.LAST_TWO, 0) > taken[Item.TRICKS]:
        raise Refusal("pad.refusal.last_two", name=name)
    for item in (Item.HEARTS, Item.BOYS):
        if taken.get(Item.KING) and taken.get(item) == 0:
            raise Refusal(f"pad.refusal.king_is.{item}", name=name)


def _check_cards_fit(tally: Tally, rules: Rules, names: Sequence[str]) -> None:
    """Cards must fit in their takers' tricks, whoever has those that count more than once."""
    items = [item for item in tally if item in ITEM_CARDS]
    shared = [card for card in rules.deck if sum(card in ITEM_CARDS[item] for item in items) > 1]

    def fits(seat: int, held: list[Card]) -> bool:
        others = [tally[item][seat] - len(ITEM_CARDS[item].intersection(held)) for item in items]
        return min(others) >= 0 and sum(others) + len(held) <= tally[Item.TRICKS][seat] * len(SEATS)

    def misfits(owners: tuple[int, ...]) -> list[int]:
        owned = list(zip(shared, owners, strict=True))
        return [
            seat for seat in SEATS if not fits(seat, [card for card, by in owned if by == seat])
        ]

    def badness(seats: list[int]) -> tuple[int, int]:
        """Prefers the assignment that overfills the fewest seats, then the fewest tricks."""
        return len(seats), sum(tally[Item.TRICKS][seat] for seat in seats)

    if seats := min(map(misfits, product(SEATS, repeat=len(shared))), key=badness):
        tricks = Phrase("rules.count.tricks", {"count": tally[Item.TRICKS][seats[0]]})
        raise Refusal("pad.refusal.overfull", name=names[seats[0]], tricks=tricks)


def _heading(item: Item) -> Phrase:
    return Phrase(f"rules.item.{item}")
