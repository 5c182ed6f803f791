"""Shuffling, drawing for the first dealer, and checking that hands make up the deck."""

from collections import Counter
from random import Random

from kingclub.king.cards import KING_OF_HEARTS, Card, Hand
from kingclub.king.rules import Rules
from kingclub.refusal import Refusal


def shuffled_hands(rules: Rules, chance: Random) -> tuple[Hand, ...]:
    cards = list(rules.deck)
    chance.shuffle(cards)
    return tuple(tuple(cards[seat :: rules.seat_count]) for seat in rules.seats)


def draw_for_dealer(rules: Rules, chance: Random) -> list[tuple[int, Card]]:
    """Cards turned up round the table until the king of hearts; whoever gets it deals first."""
    cards = list(rules.deck)
    chance.shuffle(cards)
    turned = cards[: cards.index(KING_OF_HEARTS) + 1]
    return [(rules.left_of(0, index), card) for index, card in enumerate(turned)]


def first_dealer(rules: Rules, hands: tuple[Hand, ...]) -> int | None:
    """Where the first hands settle it and nobody draws: the seat before the opening card's."""
    holders = (seat for seat, hand in enumerate(hands) if rules.opening_card in hand)
    return next((rules.left_of(holder, -1) for holder in holders), None)


def check_hands(rules: Rules, hands: tuple[Hand, ...]) -> None:
    if len(hands) != rules.seat_count:
        raise Refusal("rules.deal.hand_count", wanted=rules.seats_in_words, found=len(hands))
    counts = Counter(card for hand in hands for card in hand)
    missing = " ".join(card for card in rules.deck if card not in counts)
    for card, count in counts.items():
        if count == 1 and card in rules.deck:
            continue
        seats = ", ".join(str(seat) for seat in rules.seats for held in hands[seat] if held == card)
        if card not in rules.deck:
            raise Refusal("rules.deal.foreign_card", card=card, seats=seats, size=rules.deck_size)
        key = "rules.deal.duplicate_and_missing" if missing else "rules.deal.duplicate"
        raise Refusal(key, card=card, seats=seats, missing=missing)
    for seat, hand in enumerate(hands):
        if len(hand) < rules.hand_size:
            key = "rules.deal.missing" if missing else "rules.deal.uneven"
            raise Refusal(key, seat=seat, found=len(hand), size=rules.hand_size, missing=missing)
