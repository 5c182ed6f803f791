"""Each language is offered its own King first."""

from kingclub.king.rulebook import rule_set_names
from kingclub.words import topic

DEFAULT_RULES = "dos"


def first_offered(language: str, otherwise: str = DEFAULT_RULES) -> str:
    """The rule set that Play starts, and that a form opens on."""
    return next(iter(_own(language)), otherwise)


def offered_in(language: str) -> list[str]:
    """Every rule set, the language's own at the head."""
    return list(dict.fromkeys([*_own(language), *rule_set_names()]))


def _own(language: str) -> list[str]:
    return [name for name in topic(language, "site")["own_rules"] if name in rule_set_names()]
