"""Cards. A card is its text form: a rank and a suit, such as `QS`."""

from collections.abc import Iterable

Card = str
Hand = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
HEARTS = "H"
_BLACK = "CS"
KING_OF_HEARTS = "KH"

FULL_DECK: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
RANK_OF: dict[Card, int] = {card: RANKS.index(card[0]) for card in FULL_DECK}

# Colours alternate, so that neighbouring suits are easy to tell apart in a fan.
_FAN_ORDER = {card: ("CDSH".index(card[1]), RANK_OF[card]) for card in FULL_DECK}


def deck_of(size: int) -> tuple[Card, ...]:
    """The highest `size` cards: 32 runs from the sevens up, and 30 lacks the black sevens."""
    highest = sorted(FULL_DECK, key=lambda card: (-RANK_OF[card], card[1] in _BLACK))[:size]
    return tuple(card for card in FULL_DECK if card in highest)


def of_suit(cards: Iterable[Card], suit: str | None) -> Hand:
    return tuple([card for card in cards if card[1] == suit])


def fanned(cards: Iterable[Card]) -> Hand:
    """In the order a player holds them."""
    return tuple(sorted(cards, key=_FAN_ORDER.__getitem__))
