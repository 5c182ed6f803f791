"""Who the computer opponents are."""

from kingclub.king.cards import FULL_DECK
from kingclub.king.rules import Rules
from kingclub.refusal import Refusal, quoted

LEVELS = ("random", "novice", "regular", "expert", "master")
"""The honest bots, weakest first."""
CHEAT = "dos1993"
"""The 1993 program, which sees every hand."""

SIMULATIONS = {"expert": 4, "master": 2000}
"""How many deals of the unseen cards each searching level tries its moves in."""
_FULL_DECK_SIMULATIONS = {"expert": 16, "master": 1000}
"""A longer deal has more luck to see through, and costs four times as much to play out."""
PRIOR_WEIGHT = {"expert": 0.25, "master": 25}
"""The weight of the policy prior, in simulations. `expert` is set halfway down to `regular`."""


def simulations_of(level: str, rules: Rules) -> int:
    return (_FULL_DECK_SIMULATIONS if rules.deck_size == len(FULL_DECK) else SIMULATIONS)[level]


def can_play(level: str, rules: Rules) -> bool:
    if level == CHEAT:
        return _are_of_1993(rules)
    return level in LEVELS


def _are_of_1993(rules: Rules) -> bool:
    """Of the built-in rules, only that program's own are played for dollars."""
    return rules.unit == "dollars" and not rules.changed and not rules.own_title


def check_level(level: str, rules: Rules | None = None) -> None:
    """Refuses a bot that does not exist, or that does not know these rules."""
    if level not in (*LEVELS, CHEAT):
        raise Refusal("bots.unknown", name=quoted(level), known=", ".join((*LEVELS, CHEAT)))
    if rules and not can_play(level, rules):
        raise Refusal("bots.only_1993", name=level)
