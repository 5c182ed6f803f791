"""Which contract comes next, or may be named next. Shared by play and the score pad."""

from collections.abc import Sequence

from kingclub.king.contracts import Contract
from kingclub.king.rules import Quota, Rules

History = Sequence[tuple[int, str]]
"""For each earlier deal that counts: the seat left of its dealer, and its contract's name."""


def offered(rules: Rules, history: History, chooser: int) -> tuple[Contract, ...]:
    """The contracts open for the next deal: just one where the order is fixed."""
    if rules.schedule:
        return (rules.contracts[rules.schedule[len(history)]],)
    spent = {
        name
        for quota in rules.quotas
        if remaining(quota, history, chooser) <= 0
        for name in quota.contracts
    }
    return tuple(contract for name, contract in rules.contracts.items() if name not in spent)


def remaining(quota: Quota, history: History, chooser: int) -> int:
    """How many more times this seat may draw on the quota."""
    return quota.limit - sum(
        name in quota.contracts and (quota.scope == "table" or seat == chooser)
        for seat, name in history
    )


def final_sum(rules: Rules, history: History = (), first_chooser: int = 0) -> int:
    """What the totals add up to after a whole game, in whatever order its deals are named."""
    whole = _completed(rules, history, first_chooser)
    return sum(rules.worth(rules.contracts[name]) for _, name in whole)


def can_be_completed(rules: Rules) -> bool:
    return 0 < rules.deal_count == len(_completed(rules, (), 0))


def _completed(rules: Rules, history: History, first_chooser: int) -> History:
    """With each deal still to come under the first contract open, for as long as there is one."""
    deals = list(history)
    for index in range(len(deals), rules.deal_count):
        chooser = rules.left_of(first_chooser, index)
        if not (contracts := offered(rules, deals, chooser)):
            break
        deals.append((chooser, contracts[0].name))
    return deals
