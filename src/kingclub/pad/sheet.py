"""The score sheet: the names, the deals written so far, and all that follows from them."""

from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kingclub.checked import clean_name, name_key
from kingclub.king.auction import Sale
from kingclub.king.rules import Rules
from kingclub.king.schedule import History, offered
from kingclub.king.scoring import Scores, came_out, places, totals_of
from kingclub.pad.written_deal import WrittenDeal, check_deal
from kingclub.refusal import Refusal, quoted
from kingclub.words import Phrase

MAX_VOID_DEALS = 100


@dataclass(frozen=True)
class Sheet:
    """Deals are counted from 0, void ones among them."""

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

    @cached_property
    def counted(self) -> list[int]:
        """The deals that are not void."""
        return [deal for deal, written in enumerate(self.deals) if not written.void(self.rules)]

    @property
    def outright_winner(self) -> int | None:
        return self.deals[-1].outright_winner(self.rules) if self.deals else None

    @property
    def deals_left(self) -> int:
        return self.rules.deal_count - len(self.counted) if self.outright_winner is None else 0

    @property
    def finished(self) -> bool:
        return not self.deals_left

    def turn(self, deal: int) -> int:
        """How many deals before this one count. Those to come are taken to."""
        return bisect_left(self.counted, deal) + max(0, deal - len(self.deals))

    def number(self, deal: int) -> int:
        """As the players count, from 1. A void deal and its redeal have the same."""
        return self.turn(deal) + 1

    def dealer(self, deal: int) -> int:
        return self.rules.left_of(self.first_dealer, self.turn(deal))

    def chooser(self, deal: int) -> int:
        return self.rules.left_of(self.dealer(deal))

    def sale(self, deal: int) -> Sale | None:
        return self.deals[deal].sale(self.rules, self.dealer(deal))

    @cached_property
    def history(self) -> History:
        return [(self.chooser(deal), self.deals[deal].contract) for deal in self.counted]

    @cached_property
    def scores(self) -> list[Scores]:
        return [
            written.scores(self.rules, self.dealer(deal)) for deal, written in enumerate(self.deals)
        ]

    @property
    def totals(self) -> Scores:
        return totals_of(self.scores, self.rules.seat_count)

    @property
    def places(self) -> tuple[int, ...]:
        return places(self.totals, self.outright_winner)

    @property
    def came_out(self) -> tuple[bool, ...] | None:
        return came_out(self.totals) if self.finished and self.rules.comes_out else None

    def open_contracts(self, deal: int) -> list[str]:
        """What a deal may be written as, given all the other deals on the sheet."""
        turn = self.turn(deal)
        # A void deal used up nothing, so the later deals took nothing from it.
        later = self.history[turn + 1 :] if deal in self.counted else ()
        return self._offered([*self.history[:turn], *later], deal)

    def _offered(self, others: History, deal: int) -> list[str]:
        contracts = offered(self.rules, others, self.chooser(deal), self.turn(deal))
        return [contract.name for contract in contracts]

    @cached_property
    def exchanges(self) -> list[list[int]]:
        """For each written deal, the others that it may exchange contracts with."""
        named = {} if self.rules.schedule else dict(zip(self.counted, self.history, strict=True))
        # An exchange leaves the table's quotas as they were, so only each chooser's own matter.
        own_open = {
            deal: self._offered(
                [it for at, it in named.items() if at != deal and it[0] == chooser], deal
            )
            for deal, (chooser, _) in named.items()
        }

        ever_open = {deal: self._offered([], deal) for deal in named}

        def may_take(one: int, other: int) -> bool:
            (seat, name), (other_seat, other_name) = named[one], named[other]
            is_open = ever_open[one] if seat == other_seat else own_open[one]
            return name != other_name and other_name in is_open

        return [
            [it for it in named if one in named and may_take(one, it) and may_take(it, one)]
            for one in range(len(self.deals))
        ]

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
                who = "dealer" if sale.seller == self.dealer(deal) else "owner"
                name = self.names[sale.seller]
                raise Refusal(f"pad.refusal.{who}_bought", deal=self.number(deal), name=name)

    def check_contract(self, deal: int, name: str) -> None:
        if name not in self.rules.contracts:
            raise Refusal("pad.refusal.no_such_contract", contract=quoted(name))
        if name not in self.open_contracts(deal):
            is_spent = not self.rules.schedule and name in self._offered([], deal)
            raise Refusal(
                "pad.refusal.spent" if is_spent else "pad.refusal.out_of_order",
                contract=Phrase(f"rules.contract.{name}"),
                name=self.names[self.chooser(deal)],
                deal=self.number(deal),
            )

    def check(self, deal: int, written: WrittenDeal) -> None:
        self.check_contract(deal, written.contract)
        check_deal(written, self.rules, self.dealer(deal), self.names)
        if deal < len(self.deals) - 1:
            self.check_later_deals_stand(deal, written)
        elif written.void(self.rules) and deal - self.turn(deal) >= MAX_VOID_DEALS:
            raise Refusal("pad.refusal.too_many_void", count=MAX_VOID_DEALS)

    def check_later_deals_stand(self, deal: int, written: WrittenDeal) -> None:
        """A correction may not give the deals after it other dealers, or end the game early."""
        if bool(written.void(self.rules)) == (deal in self.counted):
            raise Refusal("pad.refusal.moves_dealers")
        if written.outright_winner(self.rules) is not None:
            raise Refusal("pad.refusal.ends_game")


def clean_names(typed: Sequence[str], rules: Rules) -> tuple[str, ...]:
    if len(typed) != rules.seat_count or not all(map(name_key, typed)):
        raise Refusal("pad.refusal.every_name", count=rules.seat_count)
    names = tuple(map(clean_name, typed))
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("pad.refusal.same_name", name=name)
    return names
