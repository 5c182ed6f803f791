"""Playing deals out to their end."""

from typing import NamedTuple

import numpy as np

from kingclub.bots.kernel.bits import CARD_BITS, either
from kingclub.bots.kernel.compiling import Floats, Integers, compiled, entry_point, inlined
from kingclub.bots.kernel.dice import Dice, new_dice
from kingclub.bots.kernel.policy import policy_card, rate_cards
from kingclub.bots.kernel.position import (
    Position,
    Terms,
    after,
    before_lead,
    distinct_cards,
    is_settled,
    legal_cards,
    replayed,
)

NO_CARD = -1
"""In place of a first card: whoever is to move plays by the policy."""


class Desk(NamedTuple):
    """Room for one thread to work in."""

    dice: Dice
    liking: Floats


def new_desk(chance: np.random.Generator) -> Desk:
    return Desk(new_dice(chance), np.zeros(CARD_BITS, np.float32))


@inlined
def _step(
    terms: Terms, weights: Floats, position: Position, hands: Integers, whims: Floats, desk: Desk
) -> tuple[Position, int]:
    hand, whim = hands[position.turn] & ~position.played, whims[position.turn]
    card = policy_card(terms, weights, position, hand, whim, desk.dice, desk.liking)
    return after(terms, position, card)


@compiled
def play_out(
    terms: Terms,
    weights: Floats,
    position: Position,
    hands: Integers,
    whims: Floats,
    first_card: int,
    seat: int,
    desk: Desk,
) -> int:
    """What the seat takes from here on. `hands` may still hold cards that have been played."""
    taken = 0
    if first_card != NO_CARD:
        position, prize = after(terms, position, first_card)
        taken += either(position.turn == seat, prize, 0)
    while position.place:
        position, prize = _step(terms, weights, position, hands, whims, desk)
        taken += either(position.turn == seat, prize, 0)
    while not is_settled(terms, position):
        # Spelled out, so that each place in the trick is compiled for itself.
        position = before_lead(position.turn, position.tricks_left, position.played, position.voids)
        position, _ = _step(terms, weights, position, hands, whims, desk)
        position, _ = _step(terms, weights, position, hands, whims, desk)
        position, _ = _step(terms, weights, position, hands, whims, desk)
        position, prize = _step(terms, weights, position, hands, whims, desk)
        taken += either(position.turn == seat, prize, 0)
    return taken


@entry_point
def play_worlds(
    terms: Terms,
    weights: Floats,
    plays: Integers,
    worlds: Integers,
    whims: Floats,
    first_cards: Integers,
    seat: int,
    desk: Desk,
    taken: Floats,
) -> None:
    """Sets `taken[world, index]` to what the seat takes after each of the first cards."""
    position = replayed(terms, plays)
    for world in range(len(worlds)):
        # Every card meets the same luck, which makes their differences less noisy.
        luck = desk.dice[0]
        for index in range(len(first_cards)):
            desk.dice[0] = luck
            taken[world, index] = play_out(
                terms,
                weights,
                position,
                worlds[world],
                whims[world],
                first_cards[index],
                seat,
                desk,
            )


@entry_point
def survey(
    terms: Terms, weights: Floats, plays: Integers, hand: int, liking: Floats
) -> tuple[int, int]:
    """The legal cards and those of them that really differ, with the policy's liking for each."""
    position = replayed(terms, plays)
    legal = legal_cards(terms, position, hand)
    rate_cards(terms, weights, position, hand, legal, liking)
    return legal, distinct_cards(terms, position, legal)
