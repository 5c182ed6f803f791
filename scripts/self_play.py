"""The compiled half of `train_policy.py`: playing deals, and the gradient that they teach."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np

from kingclub.bots.kernel.bits import (
    FIRST_SUIT,
    SUIT_BITS,
    SUIT_COUNT,
    count,
    lowest,
    whole_suit,
    without_lowest,
)
from kingclub.bots.kernel.compiling import Floats, Integers
from kingclub.bots.kernel.features import (
    OUTPUT_ROW,
    OWN_SUIT_SHIFT,
    card_rows,
    suit_rows,
    table_rows,
)
from kingclub.bots.kernel.neurons import WIDTH
from kingclub.bots.kernel.playouts import Desk, play_out
from kingclub.bots.kernel.policy import policy_card, rate_cards
from kingclub.bots.kernel.position import (
    Position,
    Terms,
    after,
    distinct_cards,
    is_settled,
    legal_cards,
    opening,
)

# Cards that the policy has given up on still get this share of its attention.
_CURIOSITY = 0.03

_compiled: Callable[[Callable[..., Any]], Any] = numba.njit(nogil=True, fastmath=True)


@_compiled
def practise(
    terms: Terms,
    weights: Floats,
    worlds: Integers,
    whims: Floats,
    temperature: float,
    desk: Desk,
    gradient: Floats,
) -> None:
    """Plays each world. At every choice, plays out each card and adds what that shows."""
    for world in range(len(worlds)):
        hands, position = worlds[world], opening(terms)
        while not is_settled(terms, position):
            hand, whim = hands[position.turn] & ~position.played, whims[world, position.turn]
            cards = distinct_cards(terms, position, legal_cards(terms, position, hand))
            if without_lowest(cards):
                choices = np.empty(count(cards), np.int64)
                for index in range(len(choices)):
                    choices[index], cards = lowest(cards), without_lowest(cards)
                results = _results(terms, weights, position, hands, whims[world], choices, desk)
                pulls = _pulls(terms, weights, position, hand, choices, results / temperature, desk)
                _add_gradient(terms, weights, position, hand, choices, pulls, gradient)
            card = policy_card(terms, weights, position, hand, whim, desk.dice, desk.liking)
            position, _ = after(terms, position, card)


@_compiled
def _results(
    terms: Terms,
    weights: Floats,
    position: Position,
    hands: Integers,
    whims: Floats,
    choices: Integers,
    desk: Desk,
) -> Any:
    """What the seat to move takes after each choice, if it plays its best from then on."""
    seat, luck, results = position.turn, desk.dice[0], np.empty(len(choices))
    own_whim, whims[seat] = whims[seat], 0
    for index, card in enumerate(choices):
        desk.dice[0] = luck
        results[index] = play_out(terms, weights, position, hands, whims, card, seat, desk)
    whims[seat] = own_whim
    return results


@_compiled
def _pulls(
    terms: Terms,
    weights: Floats,
    position: Position,
    hand: int,
    choices: Integers,
    targets: Floats,
    desk: Desk,
) -> Any:
    """The policy gradient over all choices at once, with a bonus for entropy."""
    rate_cards(terms, weights, position, hand, legal_cards(terms, position, hand), desk.liking)
    liking = desk.liking[choices]
    odds = np.exp(liking - liking.max())
    attention = (1 - _CURIOSITY) * odds / odds.sum() + _CURIOSITY / len(choices)
    surprise = targets - liking
    return attention * (surprise - (attention * surprise).sum())


@_compiled
def _add_gradient(
    terms: Terms,
    weights: Floats,
    position: Position,
    hand: int,
    choices: Integers,
    pulls: Floats,
    gradient: Floats,
) -> None:
    """Back-propagation through `rate_cards`."""
    unseen = terms.deck & ~position.played & ~hand
    shared_rows = list(table_rows(terms, position, hand, unseen))
    for index in range(SUIT_COUNT):
        shared_rows.extend(suit_rows(terms, FIRST_SUIT << index * SUIT_BITS, hand, unseen))
    shared, shared_blame = np.zeros(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    layer, blame = np.zeros(WIDTH, np.float32), np.zeros(WIDTH, np.float32)
    for row in shared_rows:
        _add(shared, weights[row])
    for index, card in enumerate(choices):
        in_suit = suit_rows(terms, whole_suit(card), hand, unseen)
        own_rows = card_rows(terms, position, card, hand, unseen)
        layer[:] = 0
        _add(layer, shared)
        for row in in_suit:
            _add(layer, weights[row + OWN_SUIT_SHIFT])
        for row in own_rows:
            _add(layer, weights[row])
        for neuron in range(WIDTH):
            pull = pulls[index] * (layer[neuron] > 0)
            gradient[OUTPUT_ROW, neuron] += pull * layer[neuron]
            blame[neuron] = pull * weights[OUTPUT_ROW, neuron]
        _add(shared_blame, blame)
        for row in in_suit:
            _add(gradient[row + OWN_SUIT_SHIFT], blame)
        for row in own_rows:
            _add(gradient[row], blame)
    for row in shared_rows:
        _add(gradient[row], shared_blame)


@_compiled
def _add(total: Floats, part: Floats) -> None:
    for neuron in range(len(total)):
        total[neuron] += part[neuron]
