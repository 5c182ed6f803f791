"""Rules that no built-in set has, for testing what only such rules can reach."""

from kingclub.king.rulebook import own_rules


def ours(base, options=None, **changes):
    return own_rules({"title": "Ours", "extends": base} | changes, options)


def for_three(base="russian", deck_size=36, **changes):
    return ours(base, seat_count=3, deck_size=deck_size, **changes)


def with_redeals_and_an_early_win(wins_at=7):
    """`turkish`, where some deals are void and enough tricks in one deal win the game."""
    trumps = {"prices": {"tricks": 50}, "trumps": "named", "discard": "trump"}
    contracts = {
        "no-girls": {"prices": {"girls": -100}, "redeal": "one-each"},
        "no-king": {"prices": {"king": -320}, "redeal": "bare-king"},
        "trumps": trumps | {"redeal": "no-honours", "wins_at": wins_at},
    }
    return ours("turkish", contracts=contracts)
