"""The learned policy: a network with one hidden layer, which gives each card a logit."""

from typing import Any

import numpy as np

from kingclub.bots.kernel.bits import lowest, select, whole_suit, without_lowest
from kingclub.bots.kernel.compiling import entry_point, inlined, inlined_natively
from kingclub.bots.kernel.features import (
    OWN_SUIT_SHIFT,
    Rows,
    card_rows,
    mark_rows,
    output_row,
    rows_by_suit,
    suit_rows,
    table_rows,
)
from kingclub.bots.kernel.interface import (
    AT_RANDOM,
    MAX_SEATS,
    SUIT_BITS,
    SUIT_COUNT,
    WEIGHT_ONE,
    DealRules,
    Floats,
    Integers,
    Weights,
)
from kingclub.bots.kernel.position import Position, distinct_cards, legal_cards, position_after
from kingclub.bots.kernel.rng import gumbel, luck_at, random_card
from kingclub.bots.kernel.simd import output, plus_row, zero_layer

_PER_LOGIT = np.float32(1 / WEIGHT_ONE**2)


@inlined
def _plus_rows(layer: Any, weights: Weights, rows: Rows, shift: int) -> Any:
    for row in rows:
        layer = plus_row(layer, weights, row + shift)
    return layer


@inlined_natively
def card_logits(
    rules: DealRules, weights: Weights, position: Position, hand: int, cards: int, logits: Floats
) -> None:
    """Sets `logits[card]` for each of the cards."""
    unseen = rules.deck & ~position.played & ~hand
    shared = _plus_rows(zero_layer(), weights, table_rows(rules, position, hand, unseen), 0)
    by_suit = rows_by_suit(rules, position, hand, unseen)
    for index in range(SUIT_COUNT):
        shared = _plus_rows(shared, weights, suit_rows(by_suit, index * SUIT_BITS), 0)
    while cards:
        suit = whole_suit(lowest(cards))
        in_suit = _plus_rows(shared, weights, suit_rows(by_suit, lowest(cards)), OWN_SUIT_SHIFT)
        in_suit = _plus_rows(in_suit, weights, mark_rows(rules, position, suit), 0)
        while cards & suit:
            card = lowest(cards)
            layer = _plus_rows(in_suit, weights, card_rows(rules, position, card, hand, unseen), 0)
            total = output(layer, weights, output_row(rules, position, card))
            logits[card] = np.float32(total) * _PER_LOGIT
            cards = without_lowest(cards)


@entry_point
def legal_logits(
    rules: DealRules, weights: Weights, plays: Integers, hand: int, logits: Floats, found: Integers
) -> None:
    position = position_after(rules, plays)
    legal = legal_cards(rules, position, hand)
    card_logits(rules, weights, position, hand, legal, logits)
    found[0], found[1] = legal, distinct_cards(rules, position, legal)


@inlined
def policy_card(
    rules: DealRules,
    weights: Weights,
    position: Position,
    hand: int,
    temperature: float,
    luck: np.uint64,
    logits: Floats,
) -> int:
    """A draw from the softmax of the policy's logits, at this temperature."""
    legal = legal_cards(rules, position, hand)
    luck = luck_at(luck, position.tricks_left * MAX_SEATS + position.trick_size)
    if temperature >= AT_RANDOM:
        return random_card(luck, legal)
    cards = distinct_cards(rules, position, legal)
    best: int = lowest(cards)
    if not without_lowest(cards):
        return best
    card_logits(rules, weights, position, hand, cards, logits)
    most = -AT_RANDOM * AT_RANDOM
    while cards:
        card = lowest(cards)
        utility = logits[card] + temperature * gumbel(luck, card)
        best, most = select(utility > most, card, best), max(utility, most)
        cards = without_lowest(cards)
    return best
