"""Dealing the unseen cards in ways that agree with all that the play has proved."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from kingclub.bots.kernel.bits import (
    LARGEST_HAND,
    SEAT_COUNT,
    count,
    highest,
    lowest,
    without_lowest,
)
from kingclub.bots.kernel.compiling import Integers, compiled, entry_point, inlined
from kingclub.bots.kernel.dice import Dice, any_card, fraction
from kingclub.bots.kernel.position import Terms, after, legal_cards, opening

_OTHERS = SEAT_COUNT - 1


class Ledger(NamedTuple):
    """Room to work out what each seat has played and may hold."""

    shown: Integers
    possible: Integers
    ways: NDArray[np.float64]
    """`ways[a, b, c]` to share the lowest `a + b + c` unseen cards among the three other seats."""


def new_ledger() -> Ledger:
    shown, possible = np.zeros((2, SEAT_COUNT), np.int64)
    return Ledger(shown, possible, np.zeros((LARGEST_HAND + 1,) * _OTHERS))


@compiled
def _read_plays(terms: Terms, plays: Integers, hand: int, ledger: Ledger) -> int:
    """Fills in `shown` and `possible`, and returns the unseen cards.

    A seat cannot hold a card that would have made one of its plays illegal.
    """
    for seat in range(SEAT_COUNT):
        ledger.shown[seat], ledger.possible[seat] = 0, terms.deck
    position = opening(terms)
    for index in range(len(plays)):
        seat, played = position.turn, 1 << plays[index]
        suspects = ledger.possible[seat]
        while suspects:
            suspect = 1 << lowest(suspects)
            if not legal_cards(terms, position, played | suspect) & played:
                ledger.possible[seat] &= ~suspect
            suspects = without_lowest(suspects)
        ledger.shown[seat] |= played
        position, _ = after(terms, position, plays[index])
    return terms.deck & ~position.played & ~hand


@inlined
def _next_seats(seat: int) -> tuple[int, int, int]:
    return (seat + 1) % SEAT_COUNT, (seat + 2) % SEAT_COUNT, (seat + 3) % SEAT_COUNT


@inlined
def _ways_by_holder(
    ledger: Ledger, seat: int, card: int, to_left: int, to_across: int, to_right: int
) -> tuple[float, float, float]:
    """In how many ways the rest can be dealt if each of the other seats gets the card."""
    left, across, right = _next_seats(seat)
    ways, possible = ledger.ways, ledger.possible
    # An index of -1 reads some other count, which the factors in front make harmless.
    return (
        (to_left > 0) * (possible[left] >> card & 1) * ways[to_left - 1, to_across, to_right],
        (to_across > 0) * (possible[across] >> card & 1) * ways[to_left, to_across - 1, to_right],
        (to_right > 0) * (possible[right] >> card & 1) * ways[to_left, to_across, to_right - 1],
    )


@compiled
def _count_ways(ledger: Ledger, seat: int, unseen: int) -> None:
    ledger.ways[0, 0, 0] = 1
    for dealt in range(1, count(unseen) + 1):
        card, unseen = lowest(unseen), without_lowest(unseen)
        for to_left in range(min(dealt, LARGEST_HAND) + 1):
            rest = dealt - to_left
            for to_across in range(max(0, rest - LARGEST_HAND), min(rest, LARGEST_HAND) + 1):
                to_right = rest - to_across
                ways = _ways_by_holder(ledger, seat, card, to_left, to_across, to_right)
                ledger.ways[to_left, to_across, to_right] = ways[0] + ways[1] + ways[2]


@compiled
def _share_out(
    ledger: Ledger, seat: int, unseen: int, hand_size: int, dice: Dice, hands: Integers
) -> None:
    left, across, right = _next_seats(seat)
    while unseen:
        card = highest(unseen)
        unseen &= ~(1 << card)
        if_left, if_across, if_right = _ways_by_holder(
            ledger,
            seat,
            card,
            hand_size - count(hands[left]),
            hand_size - count(hands[across]),
            hand_size - count(hands[right]),
        )
        draw = fraction(dice) * (if_left + if_across + if_right)
        places = 1 + (draw >= if_left) + (draw >= if_left + if_across)
        hands[(seat + places) % SEAT_COUNT] |= 1 << card


@entry_point
def deal_worlds(
    terms: Terms,
    plays: Integers,
    seat: int,
    hand: int,
    dice: Dice,
    ledger: Ledger,
    worlds: Integers,
) -> None:
    """Fills each world with four whole hands, as dealt. All possible deals are equally likely."""
    unseen = _read_plays(terms, plays, hand, ledger)
    _count_ways(ledger, seat, unseen)
    hand_size = count(terms.deck) // SEAT_COUNT
    for world in range(len(worlds)):
        hands = worlds[world]
        for other in range(SEAT_COUNT):
            hands[other] = ledger.shown[other]
        hands[seat] |= hand
        # The seat's own hand is short only before the play, when `ways` holds for any cards.
        while count(hands[seat]) < hand_size:
            hands[seat] |= 1 << any_card(dice, unseen & ~hands[seat])
        _share_out(ledger, seat, unseen & ~hands[seat], hand_size, dice, hands)
