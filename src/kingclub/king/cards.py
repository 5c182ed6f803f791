"""Cards and seats. A card is its text form: a rank and a suit, such as `QS`."""

from collections.abc import Iterable
from random import Random

Card = str
Hand = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "CDHS"
HEARTS = "H"
_BLACK = "CS"
KING_OF_HEARTS = "KH"
SEATS = range(4)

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


def left_of(seat: int, places: int = 1) -> int:
    return (seat + places) % len(SEATS)


def shuffled_hands(deck: Iterable[Card], chance: Random) -> tuple[Hand, ...]:
    cards = list(deck)
    chance.shuffle(cards)
    return tuple(tuple(cards[seat :: len(SEATS)]) for seat in SEATS)


def draw_for_dealer(deck: Iterable[Card], chance: Random) -> list[tuple[int, Card]]:
    """Cards turned up round the table until the king of hearts; whoever gets it deals first."""
    cards = list(deck)
    chance.shuffle(cards)
    turned = cards[: cards.index(KING_OF_HEARTS) + 1]
    return [(left_of(0, place), card) for place, card in enumerate(turned)]
