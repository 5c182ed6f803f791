"""The score sheet: four names, the deals written so far, and all that follows from them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from kingclub.checked import clean_name, name_key
from kingclub.king.cards import left_of
from kingclub.king.rules import Rules
from kingclub.king.schedule import History, offered
from kingclub.king.scoring import Scores, totals_of
from kingclub.pad.written_deal import WrittenDeal, check_entry
from kingclub.refusal import Refusal, quoted
from kingclub.words import Phrase


@dataclass(frozen=True)
class Sheet:
    """Deals are counted from 0."""

    rules: Rules
    names: tuple[str, ...]
    first_dealer: int
    entries: tuple[WrittenDeal, ...] = ()

    @property
    def finished(self) -> bool:
        return len(self.entries) == self.rules.deal_count

    def dealer(self, deal: int) -> int:
        return left_of(self.first_dealer, deal)

    def chooser(self, deal: int) -> int:
        return left_of(self.dealer(deal))

    @cached_property
    def history(self) -> History:
        return [(self.chooser(deal), entry.contract) for deal, entry in enumerate(self.entries)]

    @cached_property
    def scores(self) -> list[Scores]:
        return [
            entry.scores(self.rules, self.dealer(deal)) for deal, entry in enumerate(self.entries)
        ]

    @property
    def totals(self) -> Scores:
        return totals_of(self.scores)

    def open_contracts(self, deal: int) -> list[str]:
        """What a deal may be written as, given all the other deals on the sheet."""
        later = () if self.rules.schedule else self.history[deal + 1 :]
        others = [*self.history[:deal], *later]
        return [contract.name for contract in offered(self.rules, others, self.chooser(deal))]

    def final_sum(self) -> int:
        """What the four totals must add up to at the end, in whatever order deals are named."""
        history = list(self.history)
        for deal in range(len(history), self.rules.deal_count):
            chooser = self.chooser(deal)
            history.append((chooser, offered(self.rules, history, chooser)[0].name))
        return sum(self.rules.worth(self.rules.contracts[name]) for _, name in history)

    def with_entry(self, deal: int, entry: WrittenDeal) -> "Sheet":
        return replace(self, entries=(*self.entries[:deal], entry, *self.entries[deal + 1 :]))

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

    def check(self, deal: int, entry: WrittenDeal) -> None:
        self.check_contract(deal, entry.contract)
        check_entry(entry, self.rules, self.dealer(deal), self.names)


def clean_names(typed: Sequence[str]) -> list[str]:
    if not all(map(name_key, typed)):
        raise Refusal("pad.refusal.four_names")
    names = [clean_name(name) for name in typed]
    keys = [name_key(name) for name in names]
    for name, key in zip(names, keys, strict=True):
        if keys.count(key) > 1:
            raise Refusal("pad.refusal.same_name", name=name)
    return names
