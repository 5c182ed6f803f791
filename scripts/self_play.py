"""The compiled half of `train_policy.py`: playing deals, and the gradient that they give."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from kingclub.bots.kernel.bits import count, lowest, whole_suit, without_lowest
from kingclub.bots.kernel.features import (
    OUTPUT_ROW,
    OWN_SUIT_SHIFT,
    card_rows,
    suit_rows,
    table_rows,
)
from kingclub.bots.kernel.interface import (
    FIRST_SUIT,
    SUIT_BITS,
    SUIT_COUNT,
    DealRules,
    Floats,
    Integers,
    Scratch,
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
from kingclub.bots.kernel.simd import WIDTH

# The weight that cards which the policy has given up on still get in the gradient.
_EXPLORATION = 0.03

_compiled: Callable[[Callable[..., Any]], Any] = numba.njit(nogil=True, fastmath=True)


@_compiled
def self_play_gradient(
    rules: DealRules,
    weights: Floats,
    worlds: Integers,
    temperatures: Floats,
    entropy_weight: float,
    scratch: Scratch,
    gradient: Floats,
) -> None:
    """Plays each world. At every choice, plays out each card and adds what that shows."""
    for world in range(len(worlds)):
        hands, position = worlds[world], first_position(rules)
        while not is_settled(rules, position):
            hand, temperature = (
                hands[position.turn] & ~position.played,
                temperatures[world, position.turn],
            )
            cards = distinct_cards(rules, position, legal_cards(rules, position, hand))
            if without_lowest(cards):
                choices = np.empty(count(cards), np.int64)
                for index in range(len(choices)):
                    choices[index], cards = lowest(cards), without_lowest(cards)
                results = _results(
                    rules, weights, position, hands, temperatures[world], choices, scratch
                )
                logit_gradients = _logit_gradients(
                    rules, weights, position, hand, choices, results / entropy_weight, scratch
                )
                _add_gradient(rules, weights, position, hand, choices, logit_gradients, gradient)
            card = policy_card(
                rules, weights, position, hand, temperature, scratch.rng, scratch.logits
            )
            position, _ = after(rules, position, card)


@_compiled
def _results(
    rules: DealRules,
    weights: Floats,
    position: Position,
    hands: Integers,
    temperatures: Floats,
    choices: Integers,
    scratch: Scratch,
) -> Any:
    """What the seat to move takes after each choice, if it plays its best from then on."""
    seat, seed, results = position.turn, scratch.rng[0], np.empty(len(choices))
    own_temperature, temperatures[seat] = temperatures[seat], 0
    for index, card in enumerate(choices):
        scratch.rng[0] = seed
        results[index] = play_out(
            rules, weights, position, hands, temperatures, card, seat, scratch
        )
    temperatures[seat] = own_temperature
    return results


@_compiled
def _logit_gradients(
    rules: DealRules,
    weights: Floats,
    position: Position,
    hand: int,
    choices: Integers,
    targets: Floats,
    scratch: Scratch,
) -> Any:
    """The policy gradient over all choices at once, with a bonus for entropy."""
    card_logits(rules, weights, position, hand, legal_cards(rules, position, hand), scratch.logits)
    logits = scratch.logits[choices]
    odds = np.exp(logits - logits.max())
    shares = (1 - _EXPLORATION) * odds / odds.sum() + _EXPLORATION / len(choices)
    advantage = targets - logits
    return shares * (advantage - (shares * advantage).sum())


@_compiled
def _add_gradient(
    rules: DealRules,
    weights: Floats,
    position: Position,
    hand: int,
    choices: Integers,
    logit_gradients: Floats,
    gradient: Floats,
) -> None:
    """Back-propagation through `card_logits`."""
    unseen = rules.deck & ~position.played & ~hand
    shared_rows = list(table_rows(rules, position, hand, unseen))
    for index in range(SUIT_COUNT):
        shared_rows.extend(suit_rows(rules, FIRST_SUIT << index * SUIT_BITS, hand, unseen))
    shared, shared_delta = np.zeros(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    layer, delta = np.zeros(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    for row in shared_rows:
        _add(shared, weights[row])
    for index, card in enumerate(choices):
        in_suit = suit_rows(rules, whole_suit(card), hand, unseen)
        own_rows = card_rows(rules, position, card, hand, unseen)
        layer[:] = 0
        _add(layer, shared)
        for row in in_suit:
            _add(layer, weights[row + OWN_SUIT_SHIFT])
        for row in own_rows:
            _add(layer, weights[row])
        for neuron in range(WIDTH):
            slope = logit_gradients[index] * (layer[neuron] > 0)
            gradient[OUTPUT_ROW, neuron] += slope * layer[neuron]
            delta[neuron] = slope * weights[OUTPUT_ROW, neuron]
        _add(shared_delta, delta)
        for row in in_suit:
            _add(gradient[row + OWN_SUIT_SHIFT], delta)
        for row in own_rows:
            _add(gradient[row], delta)
    for row in shared_rows:
        _add(gradient[row], shared_delta)


@_compiled
def _add(total: Floats, part: Floats) -> None:
    for neuron in range(len(total)):
        total[neuron] += part[neuron]
