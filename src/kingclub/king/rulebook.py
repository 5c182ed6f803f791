"""Reads the rule sets in `rulesets/` and applies options to them."""

import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from kingclub.king.contracts import Contract, Discard, Item, LeadBan
from kingclub.king.rules import OptionValue, Quota, Rules, contract_from
from kingclub.refusal import Refusal, quoted

_FOLDER = Path(__file__).parent / "rulesets"

OPTIONS: dict[str, tuple[OptionValue, ...]] = {
    "boys": ("jacks-and-kings", "jacks"),
    "lead_hearts": (False, True),
    "hold_king": (False, True),
    "everything": (False, True),
    "play_out": (False, True),
}


@cache
def rule_set_names() -> tuple[str, ...]:
    """In the order they are offered to players."""
    names = (file.stem for file in _FOLDER.glob("*.toml"))
    return tuple(sorted(names, key=lambda name: _source(name)["position"]))


def load_rules(name: str, options: Mapping[str, object] | None = None) -> Rules:
    """The rule set with these options; the ones left out keep their defaults."""
    if name not in rule_set_names():
        raise Refusal("rules.unknown_set", name=quoted(name), known=", ".join(rule_set_names()))
    chosen = dict(_source(name)["options"])
    for option, value in (options or {}).items():
        if option not in OPTIONS:
            raise Refusal("rules.unknown_option", option=quoted(option), known=", ".join(OPTIONS))
        if option not in chosen:
            raise Refusal("rules.option_not_here", option=option, name=name)
        if not isinstance(value, OptionValue) or value not in OPTIONS[option]:
            known = ", ".join(str(choice).lower() for choice in OPTIONS[option])
            raise Refusal("rules.option_value", option=option, value=quoted(value), known=known)
        chosen[option] = value
    return _built(name, tuple(chosen.items()))


def changed_options(rules: Rules) -> dict[str, OptionValue]:
    """The options that differ from the rule set's defaults."""
    defaults = _source(rules.name)["options"]
    return {option: value for option, value in rules.options.items() if value != defaults[option]}


def our_readings(name: str) -> list[str]:
    """The points of a rule set that players disagree about, by their names in `words`."""
    return list(_source(name).get("readings", ()))


@cache
def _source(name: str) -> dict[str, Any]:
    own = tomllib.loads((_FOLDER / f"{name}.toml").read_text(encoding="utf-8"))
    base = _source(own["extends"]) if "extends" in own else {}
    return base | own | {"contracts": base.get("contracts", {}) | own.get("contracts", {})}


@cache
def _built(name: str, chosen: tuple[tuple[str, OptionValue], ...]) -> Rules:
    source, options = _source(name), dict(chosen)
    contracts = {
        title: _with_options(contract_from(fields | {"name": title}), options)
        for title in dict.fromkeys(source["schedule"] or source["contracts"])
        if len((fields := source["contracts"][title])["prices"]) == 1
        or options.get("everything", True)
    }
    return Rules(
        name=name,
        options=options,
        deck_size=source["deck_size"],
        unit=source["unit"],
        dollars_per_point=source["dollars_per_point"],
        play_out=options["play_out"] is True,
        contracts=contracts,
        schedule=tuple(title for title in source["schedule"] if title in contracts),
        quotas=tuple(_quotas(source.get("quotas", []), tuple(contracts))),
    )


def _with_options(contract: Contract, options: dict[str, OptionValue]) -> Contract:
    if options.get("boys") == "jacks":
        prices = dict(
            (Item.JACKS, price * 2) if item is Item.BOYS else (item, price)
            for item, price in contract.prices.items()
        )
        contract = replace(contract, prices=prices)
    if options.get("lead_hearts") is False and {Item.HEARTS, Item.KING} & set(contract.prices):
        contract = replace(contract, lead_ban=LeadBan.HEARTS)
    if options.get("hold_king") is False and Item.KING in contract.prices:
        contract = replace(contract, discard=Discard.KING)
    return contract


def _quotas(declared: list[dict[str, Any]], everything: tuple[str, ...]) -> Iterator[Quota]:
    for quota in declared:
        names = tuple(quota.get("contracts", everything))
        groups = [(name,) for name in names] if quota.get("each") else [names]
        for group in groups:
            yield Quota(group, quota["limit"], quota["scope"])
