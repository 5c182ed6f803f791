"""The can in the middle: the more cards under its tab, the likelier the next is to pop it."""

SAFE_CARDS = 12
_MOST_CARDS = 52
_WORST_CHANCE = 0.09


def strain(wedged: int) -> float:
    """From 0 for an untouched can to 1 for the whole deck."""
    return wedged / _MOST_CARDS


def pop_chance(wedged: int) -> float:
    """The chance that one more card pops a can that already holds so many."""
    past_safe = max(0, wedged + 1 - SAFE_CARDS) / (_MOST_CARDS - SAFE_CARDS)
    return _WORST_CHANCE * past_safe**3
