"""Playing deals, and the policy gradient that they give."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from kingclub.bots.kernel.bits import count, lowest, whole_suit, without_lowest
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
    CARD_BITS,
    SUIT_BITS,
    SUIT_COUNT,
    WEIGHT_ONE,
    WIDTH,
    DealRules,
    Floats,
    Integers,
    Scratch,
    Weights,
)
from kingclub.bots.kernel.playouts import play_out
from kingclub.bots.kernel.policy import card_logits, policy_card
from kingclub.bots.kernel.position import (
    Position,
    after,
    distinct_cards,
    first_position,
    is_settled,
    legal_cards,
)
from kingclub.bots.kernel.rng import next_luck, uniform

CAREFUL = 0.5
"""The temperature of the seats that learn."""
# The weight that cards which the policy has given up on still get in the gradient.
_EXPLORATION = 0.05
# A card is played out with this many times its chance of being played.
_CURIOSITY = 4.0

_njit: Any = numba.njit
jit: Callable[[Callable[..., Any]], Any] = _njit(fastmath=True, error_model="numpy")
_step: Callable[[Callable[..., Any]], Any] = _njit(
    fastmath=True, error_model="numpy", _nrt=False, no_cpython_wrapper=True
)


@jit
def self_play_gradient(
    rules: DealRules,
    weights: Weights,
    worlds: Integers,
    temperatures: Floats,
    logit_worth: float,
    scratch: Scratch,
    gradient: Floats,
) -> None:
    """Plays each world, and then goes back to try other cards with the same luck."""
    plays, to_come = np.empty(CARD_BITS, np.int64), np.empty(rules.seats, np.int64)
    tried, room = np.empty((2, CARD_BITS), np.float32), np.empty((4, WIDTH), np.float32)
    for world in range(len(worlds)):
        hands, heats, luck = worlds[world], temperatures[world], next_luck(scratch.rng)
        position, length, to_come[:] = first_position(rules), 0, 0
        while not is_settled(rules, position):
            hand, heat = hands[position.turn] & ~position.played, heats[position.turn]
            plays[length] = policy_card(rules, weights, position, hand, heat, luck, scratch.logits)
            position, prize = after(rules, position, plays[length])
            to_come[position.turn] += prize
            length += 1
        position = first_position(rules)
        for played in plays[:length]:
            seat, hand = position.turn, hands[position.turn] & ~position.played
            cards = distinct_cards(rules, position, legal_cards(rules, position, hand))
            if without_lowest(cards) and heats[seat] == CAREFUL:
                card_logits(rules, weights, position, hand, cards, scratch.logits)
                left = cards = _cards_to_try(cards, played, scratch, tried)
                while left and without_lowest(cards):
                    card, left = lowest(left), without_lowest(left)
                    if card != played:
                        taken = play_out(
                            rules, weights, position, hands, heats, card, seat, luck, scratch.logits
                        )
                        tried[1, card] += (taken - to_come[seat]) / logit_worth
                if without_lowest(cards):
                    _to_slopes(cards, tried)
                    _add_gradient(rules, weights, position, hand, cards, tried[1], room, gradient)
            position, prize = after(rules, position, played)
            to_come[position.turn] -= prize


@_step
def _cards_to_try(cards: int, played: int, scratch: Scratch, tried: Floats) -> int:
    """Likely cards always, and unlikely ones now and then but with more weight.

    Sets each one's weight in `tried[0]`, and starts its advantage in `tried[1]` from the bonus for
    entropy.
    """
    logits, total, left, chosen = scratch.logits, 0.0, cards, 0
    while left:
        card, left = lowest(left), without_lowest(left)
        tried[1, card] = logits[played] - logits[card]
        tried[0, card] = np.exp(-tried[1, card])
        total += tried[0, card]
    left = cards
    while left:
        card, left = lowest(left), without_lowest(left)
        share = (1 - _EXPLORATION) * tried[0, card] / total + _EXPLORATION / count(cards)
        chance = 1.0 if card == played else min(1.0, _CURIOSITY * share)
        tried[0, card] = share / chance
        chosen |= (uniform(scratch.rng) < chance) << card
    return chosen


@_step
def _to_slopes(cards: int, tried: Floats) -> None:
    """From advantages to the gradient of each card's logit, by comparing every pair."""
    weight, weighted, left = 0.0, 0.0, cards
    while left:
        card, left = lowest(left), without_lowest(left)
        weight += tried[0, card]
        weighted += tried[0, card] * tried[1, card]
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        tried[1, card] = tried[0, card] * (weight * tried[1, card] - weighted)


@_step
def _add_gradient(
    rules: DealRules,
    weights: Weights,
    position: Position,
    hand: int,
    cards: int,
    slopes: Floats,
    room: Floats,
    gradient: Floats,
) -> None:
    """Back-propagation through `card_logits`."""
    unseen = rules.deck & ~position.played & ~hand
    shared, shared_delta, layer, delta = room[0], room[1], room[2], room[3]
    for neuron in range(WIDTH):
        shared[neuron] = shared_delta[neuron] = 0
    of_table = table_rows(rules, position, hand, unseen)
    by_suit = rows_by_suit(rules, position, hand, unseen)
    _gather(shared, weights, of_table, 0)
    for index in range(SUIT_COUNT):
        _gather(shared, weights, suit_rows(by_suit, index * SUIT_BITS), 0)
    while cards:
        card, cards = lowest(cards), without_lowest(cards)
        suit, last = whole_suit(card), output_row(rules, position, card)
        of_suit = suit_rows(by_suit, card)
        of_card = card_rows(rules, position, card, hand, unseen) + mark_rows(rules, position, suit)
        for neuron in range(WIDTH):
            layer[neuron] = shared[neuron]
        _gather(layer, weights, of_suit, OWN_SUIT_SHIFT)
        _gather(layer, weights, of_card, 0)
        slope = slopes[card] / np.float32(WEIGHT_ONE)
        for neuron in range(WIDTH):
            gradient[last, neuron] += slope * max(layer[neuron], np.float32(0))
        for neuron in range(WIDTH):
            delta[neuron] = slope * np.float32(layer[neuron] > 0) * weights[last, neuron]
        for neuron in range(WIDTH):
            shared_delta[neuron] += delta[neuron]
        _scatter(gradient, delta, of_suit, OWN_SUIT_SHIFT)
        _scatter(gradient, delta, of_card, 0)
    _scatter(gradient, shared_delta, of_table, 0)
    for index in range(SUIT_COUNT):
        _scatter(gradient, shared_delta, suit_rows(by_suit, index * SUIT_BITS), 0)


@_step
def _gather(layer: Floats, weights: Weights, rows: Rows, shift: int) -> None:
    for row in rows:
        for neuron in range(WIDTH):
            layer[neuron] += np.float32(weights[row + shift, neuron])


@_step
def _scatter(gradient: Floats, delta: Floats, rows: Rows, shift: int) -> None:
    for row in rows:
        for neuron in range(WIDTH):
            gradient[row + shift, neuron] += delta[neuron]
