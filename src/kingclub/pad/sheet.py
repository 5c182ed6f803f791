"""The score sheet: the names, the deals written so far, and all that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kingclub.checked import clean_name, name_key
from kingclub.king.auction import Sale
from kingclub.king.rules import Rules
from kingclub.king.schedule import History, offered
from kingclub.king.scoring import Scores, totals_of
from kingclub.pad.written_deal import WrittenDeal, check_deal
from kingclub.refusal import Refusal, quoted
from kingclub.words import Phrase


@dataclass(frozen=True)
class Sheet:
    """Deals are counted from 0."""

    rules: Rules
    names: tuple[str, ...]
    first_dealer: int
    deals: tuple[WrittenDeal, ...] = ()
    moved_from: tuple[int, ...] = ()
    """Once players have been reseated: the seat that each one had when the pad began."""

    @property
    def player_ids(self) -> tuple[int, ...]:
        """For each seat, a number that stays with its player through new seats and names."""
        return self.moved_from or tuple(self.rules.seats)

    @property
    def finished(self) -> bool:
        return len(self.deals) == self.rules.deal_count

    def dealer(self, deal: int) -> int:
        return self.rules.left_of(self.first_dealer, deal)

    def chooser(self, deal: int) -> int:
        return self.rules.left_of(self.dealer(deal))

    def sale(self, deal: int) -> Sale | None:
        return self.deals[deal].sale(self.rules, self.dealer(deal))

    @cached_property
    def history(self) -> History:
        return [(self.chooser(deal), written.contract) for deal, written in enumerate(self.deals)]

    @cached_property
    def scores(self) -> list[Scores]:
        return [
            written.scores(self.rules, self.dealer(deal)) for deal, written in enumerate(self.deals)
        ]

    @property
    def totals(self) -> Scores:
        return totals_of(self.scores, self.rules.seat_count)

    def open_contracts(self, deal: int) -> list[str]:
        """What a deal may be written as, given all the other deals on the sheet."""
        later = () if self.rules.schedule else self.history[deal + 1 :]
        others = [*self.history[:deal], *later]
        return [contract.name for contract in offered(self.rules, others, self.chooser(deal))]

    @cached_property
    def exchanges(self) -> list[list[int]]:
        """For each written deal, the others that it may exchange contracts with."""
        if self.rules.schedule:
            return [[] for _ in self.deals]
        # An exchange leaves the table's quotas as they were, so only each chooser's own matter.
        own_open = []
        for deal, (chooser, _) in enumerate(self.history):
            own = [
                named for at, named in enumerate(self.history) if at != deal and named[0] == chooser
            ]
            own_open.append({contract.name for contract in offered(self.rules, own, chooser)})

        def may_exchange(one: int, other: int) -> bool:
            (seat, name), (other_seat, other_name) = self.history[one], self.history[other]
            fit = other_name in own_open[one] and name in own_open[other]
            return name != other_name and (seat == other_seat or fit)

        numbers = range(len(self.deals))
        return [[other for other in numbers if may_exchange(one, other)] for one in numbers]

    def with_deal(self, deal: int, written: WrittenDeal) -> "Sheet":
        return replace(self, deals=(*self.deals[:deal], written, *self.deals[deal + 1 :]))

    def reseated(
        self, names: Sequence[str], first_dealer: int, from_seats: Sequence[int]
    ) -> "Sheet":
        """Each seat takes the scores of the one that `from_seats` gives for it."""
        deals = tuple(written.reseated(from_seats) for written in self.deals)
        moved_from = tuple(self.player_ids[was] for was in from_seats)
        return Sheet(self.rules, tuple(names), first_dealer, deals, moved_from)

    def check_buyers(self) -> None:
        """Other seats or another first dealer mean other sellers in the auctions written."""
        for deal in range(len(self.deals)):
            if (sale := self.sale(deal)) and sale.buyer == sale.seller:
                name = self.names[sale.seller]
                raise Refusal("pad.refusal.dealer_bought", deal=deal + 1, name=name)

    def check_contract(self, deal: int, name: str) -> None:
        if name not in self.rules.contracts:
            raise Refusal("pad.refusal.no_such_contract", contract=quoted(name))
        if name not in self.open_contracts(deal):
            raise Refusal(
                "pad.refusal.out_of_order" if self.rules.schedule else "pad.refusal.spent",
                contract=Phrase(f"rules.contract.{name}"),
                name=self.names[self.chooser(deal)],
                deal=deal + 1,
            )

    def check(self, deal: int, written: WrittenDeal) -> None:
        self.check_contract(deal, written.contract)
        check_deal(written, self.rules, self.dealer(deal), self.names)


def clean_names(typed: Sequence[str], rules: Rules) -> tuple[str, ...]:
    if len(typed) != rules.seat_count or not all(map(name_key, typed)):
        raise Refusal("pad.refusal.every_name", count=rules.seat_count)
    names = tuple(map(clean_name, typed))
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("pad.refusal.same_name", name=name)
    return names
