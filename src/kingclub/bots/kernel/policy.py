"""The learned policy: a network with one hidden layer, which says how much it likes each card."""

from typing import Any

from kingclub.bots.kernel.bits import (
    FIRST_SUIT,
    SUIT_BITS,
    SUIT_COUNT,
    lowest,
    whole_suit,
    without_lowest,
)
from kingclub.bots.kernel.compiling import Floats, compiled, inlined
from kingclub.bots.kernel.dice import Dice, any_card, gumbel
from kingclub.bots.kernel.features import (
    OUTPUT_ROW,
    OWN_SUIT_SHIFT,
    Rows,
    card_rows,
    suit_rows,
    table_rows,
)
from kingclub.bots.kernel.neurons import blank_layer, output, plus_row
from kingclub.bots.kernel.position import Position, Terms, distinct_cards, legal_cards

AT_RANDOM = 1000.0
"""The whim of a player who pays the policy no heed. At 0 a player always takes its advice."""


@inlined
def _plus_rows(layer: Any, weights: Floats, rows: Rows, shift: int) -> Any:
    for row in rows:
        layer = plus_row(layer, weights, row + shift)
    return layer


@compiled
def rate_cards(
    terms: Terms, weights: Floats, position: Position, hand: int, cards: int, liking: Floats
) -> None:
    """Sets `liking[card]` for each of the cards."""
    unseen = terms.deck & ~position.played & ~hand
    shared = _plus_rows(blank_layer(), weights, table_rows(terms, position, hand, unseen), 0)
    for index in range(SUIT_COUNT):
        rows = suit_rows(terms, FIRST_SUIT << index * SUIT_BITS, hand, unseen)
        shared = _plus_rows(shared, weights, rows, 0)
    while cards:
        suit = whole_suit(lowest(cards))
        in_suit = _plus_rows(shared, weights, suit_rows(terms, suit, hand, unseen), OWN_SUIT_SHIFT)
        while cards & suit:
            card = lowest(cards)
            layer = _plus_rows(in_suit, weights, card_rows(terms, position, card, hand, unseen), 0)
            liking[card] = output(layer, weights, OUTPUT_ROW)
            cards = without_lowest(cards)


@inlined
def policy_card(
    terms: Terms,
    weights: Floats,
    position: Position,
    hand: int,
    whim: float,
    dice: Dice,
    liking: Floats,
) -> int:
    """A draw from the softmax of the policy's liking, with `whim` as its temperature."""
    legal = legal_cards(terms, position, hand)
    if whim >= AT_RANDOM:
        return any_card(dice, legal)
    return _liked_card(terms, weights, position, hand, legal, whim, dice, liking)


@compiled
def _liked_card(
    terms: Terms,
    weights: Floats,
    position: Position,
    hand: int,
    legal: int,
    whim: float,
    dice: Dice,
    liking: Floats,
) -> int:
    cards = distinct_cards(terms, position, legal)
    best: int = lowest(cards)
    if not without_lowest(cards):
        return best
    rate_cards(terms, weights, position, hand, cards, liking)
    most = -AT_RANDOM * AT_RANDOM
    while cards:
        card = lowest(cards)
        appeal = liking[card] + whim * gumbel(dice)
        best, most = (card if appeal > most else best), max(appeal, most)
        cards = without_lowest(cards)
    return best
