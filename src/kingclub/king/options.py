"""The options in `options.toml`: which values they take, and what each does to a rule set."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from kingclub.king.rules import OptionValue, RuleData
from kingclub.refusal import Refusal, quoted

_FILE = Path(__file__).with_name("options.toml")


class Change(NamedTuple):
    named: tuple[str, ...] = ()
    counting: tuple[str, ...] = ()
    set: Mapping[str, Any] = {}
    leave_out: bool = False
    recount: str | None = None
    times: int = 1

    def applied(self, name: str, contract: RuleData) -> RuleData | None:
        if name not in self.named and contract["prices"].keys().isdisjoint(self.counting):
            return contract
        prices = dict(
            (self.recount, price * self.times)
            if self.recount and item in self.counting
            else (item, price)
            for item, price in contract["prices"].items()
        )
        return None if self.leave_out else {**contract, "prices": prices, **self.set}


class Effect(NamedTuple):
    rules: RuleData
    changes: tuple[Change, ...]


@cache
def declared_options() -> dict[str, dict[OptionValue, Effect]]:
    return {
        option: {
            each["value"]: Effect(
                each.get("rules", {}), tuple(Change(**change) for change in each.get("changes", ()))
            )
            for each in values
        }
        for option, values in tomllib.loads(_FILE.read_text(encoding="utf-8")).items()
    }


def values_of(option: str) -> tuple[OptionValue, ...]:
    if option not in declared_options():
        known = ", ".join(declared_options())
        raise Refusal("rules.unknown_option", option=quoted(option), known=known)
    return tuple(declared_options()[option])


def spelled(value: OptionValue) -> str:
    """As in a file, a form or a link."""
    return str(value).lower()


def value_spelled(text: str) -> OptionValue:
    return {"true": True, "false": False}.get(text, text)


def checked_value(option: str, value: object) -> OptionValue:
    values = values_of(option)
    if not isinstance(value, OptionValue) or value not in values:
        known = ", ".join(map(spelled, values))
        raise Refusal("rules.option_value", option=option, value=quoted(value), known=known)
    return value


def with_options(source: RuleData, chosen: Mapping[str, OptionValue]) -> RuleData:
    """A rule file's data, as these options change it."""
    contracts = source["contracts"]
    for option, value in chosen.items():
        effect = declared_options()[option][value]
        source = source | effect.rules
        for change in effect.changes:
            changed = {name: change.applied(name, each) for name, each in contracts.items()}
            contracts = {name: each for name, each in changed.items() if each}
    return source | {"contracts": contracts}
