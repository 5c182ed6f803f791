"""The learned policy: a network with one hidden layer, which gives each card a logit."""

from typing import Any

from kingclub.bots.kernel.bits import lowest, whole_suit, without_lowest
from kingclub.bots.kernel.compiling import compiled, entry_point, inlined
from kingclub.bots.kernel.features import (
    OUTPUT_ROW,
    OWN_SUIT_SHIFT,
    Rows,
    card_rows,
    suit_rows,
    table_rows,
)
from kingclub.bots.kernel.interface import (
    AT_RANDOM,
    FIRST_SUIT,
    SUIT_BITS,
    SUIT_COUNT,
    DealRules,
    Floats,
    Integers,
    Rng,
)
from kingclub.bots.kernel.position import Position, distinct_cards, legal_cards, position_after
from kingclub.bots.kernel.rng import gumbel, random_card
from kingclub.bots.kernel.simd import output, plus_row, zero_layer


@inlined
def _plus_rows(layer: Any, weights: Floats, rows: Rows, shift: int) -> Any:
    for row in rows:
        layer = plus_row(layer, weights, row + shift)
    return layer


@compiled
def card_logits(
    rules: DealRules, weights: Floats, position: Position, hand: int, cards: int, logits: Floats
) -> None:
    """Sets `logits[card]` for each of the cards."""
    unseen = rules.deck & ~position.played & ~hand
    shared = _plus_rows(zero_layer(), weights, table_rows(rules, position, hand, unseen), 0)
    for index in range(SUIT_COUNT):
        rows = suit_rows(rules, FIRST_SUIT << index * SUIT_BITS, hand, unseen)
        shared = _plus_rows(shared, weights, rows, 0)
    while cards:
        suit = whole_suit(lowest(cards))
        in_suit = _plus_rows(shared, weights, suit_rows(rules, suit, hand, unseen), OWN_SUIT_SHIFT)
        while cards & suit:
            card = lowest(cards)
            layer = _plus_rows(in_suit, weights, card_rows(rules, position, card, hand, unseen), 0)
            logits[card] = output(layer, weights, OUTPUT_ROW)
            cards = without_lowest(cards)


@entry_point
def legal_logits(
    rules: DealRules, weights: Floats, plays: Integers, hand: int, logits: Floats, found: Integers
) -> None:
    position = position_after(rules, plays)
    legal = legal_cards(rules, position, hand)
    card_logits(rules, weights, position, hand, legal, logits)
    found[0], found[1] = legal, distinct_cards(rules, position, legal)


@inlined
def policy_card(
    rules: DealRules,
    weights: Floats,
    position: Position,
    hand: int,
    temperature: float,
    rng: Rng,
    logits: Floats,
) -> int:
    """A draw from the softmax of the policy's logits, at this temperature."""
    legal = legal_cards(rules, position, hand)
    if temperature >= AT_RANDOM:
        return random_card(rng, legal)
    return _sampled_card(rules, weights, position, hand, legal, temperature, rng, logits)


@compiled
def _sampled_card(
    rules: DealRules,
    weights: Floats,
    position: Position,
    hand: int,
    legal: int,
    temperature: float,
    rng: Rng,
    logits: Floats,
) -> int:
    cards = distinct_cards(rules, position, legal)
    best: int = lowest(cards)
    if not without_lowest(cards):
        return best
    card_logits(rules, weights, position, hand, cards, logits)
    most = -AT_RANDOM * AT_RANDOM
    while cards:
        card = lowest(cards)
        utility = logits[card] + temperature * gumbel(rng)
        best, most = (card if utility > most else best), max(utility, most)
        cards = without_lowest(cards)
    return best
